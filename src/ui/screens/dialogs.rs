//! What the dialogs share, and those that belong to no one screen.

use std::path::PathBuf;

use egui::{Id, Ui};

use crate::i18n::problems;
use crate::play::{Access, Command, Role, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::forms::Ask;
use crate::ui::kit::button::{self, Button, button};
use crate::ui::kit::{Pressed, field, make_home, text};

pub fn cancel() -> (Button, Action) {
    (
        button(t!("cancel")).id(Id::unique("cancel")),
        Action::CloseDialog,
    )
}

/// One Enter too many must not say yes.
fn start_at_cancel(ui: &Ui) {
    if let Some(cancel) = ui.read_response(Id::unique("cancel")) {
        make_home(&cancel);
    }
}

/// It has the focus at first, since a screen reader reads the rest of a dialog by itself.
pub fn close(ui: &mut Ui, cx: &mut Cx<'_>) {
    let close = ui.add(button(t!("close")).primary());
    make_home(&close);
    if close.pressed() {
        cx.act(Action::CloseDialog);
    }
}

/// The end of a dialog: what went wrong, the button that says yes, and Cancel.
pub fn finish(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    yes: Button,
    entered: bool,
    action: impl FnOnce() -> Option<Action>,
) {
    cx.show_problem(ui);
    match button::wrapped(ui, vec![(yes, true), (cancel().0, false)]).or(entered.then_some(true)) {
        Some(true) => cx.send(action()),
        Some(false) => cx.act(Action::CloseDialog),
        None => {}
    }
}

/// "Export: Week 9".
pub fn about_list(label: String, list: &str, view: &View<'_>) -> String {
    t!(
        "labelled",
        label = label,
        value = view.library.pack_name(list).unwrap_or_default()
    )
}

/// Asks before something that cannot be taken back.
pub struct Confirm {
    pub title: String,
    pub warning: String,
    pub yes: String,
    pub command: Command,
}

impl Dialog for Confirm {
    fn title(&self, _: &View<'_>) -> String {
        self.title.clone()
    }

    fn access(&self, view: &View<'_>) -> Access {
        view.access(&self.command)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        text::body(ui, &self.warning);
        finish(ui, cx, button(&self.yes).danger(), false, || {
            Some(Action::Submit(self.command.clone()))
        });
        start_at_cancel(ui);
    }
}

/// The window is to close while something is unsaved.
pub struct Closing;

impl Dialog for Closing {
    fn title(&self, _: &View<'_>) -> String {
        t!("closing")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let cause = cx.view.trouble.map(problems::cause).unwrap_or_default();
        text::body(ui, format!("{cause} {}", t!("closing-about")));
        let mut buttons = vec![
            (button(t!("closing-anyway")).danger(), Action::Quit),
            cancel(),
        ];
        // A backup holds the lists, and everyone's record.
        if matches!(cx.view.profiles.role(), Role::Pupil | Role::Child) {
            text::body(ui, t!("closing-pupil"));
        } else {
            let back_up = button(t!("closing-backup")).primary();
            buttons.insert(0, (back_up, Action::Ask(Ask::Rescue)));
        }
        cx.send(button::wrapped(ui, buttons));
        start_at_cancel(ui);
    }
}

/// Stands in for the system's file chooser where there is none.
pub struct TypePath {
    pub ask: Ask,
    pub typed: String,
    /// Set once the player has been told that the file exists.
    pub replacing: bool,
}

impl TypePath {
    /// As people type or paste one: perhaps in quotes, perhaps from `~`.
    fn path(&self) -> PathBuf {
        let text = self.typed.trim().trim_matches(['"', '\'']);
        let from_home = text.strip_prefix("~/").zip(directories::UserDirs::new());
        from_home.map_or_else(|| text.into(), |(rest, dirs)| dirs.home_dir().join(rest))
    }
}

impl Dialog for TypePath {
    fn title(&self, _: &View<'_>) -> String {
        self.ask.title()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        text::muted(ui, t!("type-path"));
        if self.ask == Ask::BringIn {
            text::muted(ui, t!("type-folder"));
        }
        let input = field::show(
            ui,
            &t!("path"),
            ui.available_width(),
            field::line(&mut self.typed, 4096),
        );
        field::start_here(&input);
        self.replacing &= !input.changed();
        let writes = self.ask.file_name(cx.view).is_some();
        let yes = if self.replacing {
            text::warning(ui, t!("file-exists"));
            button(t!("replace")).danger()
        } else {
            button(if writes { t!("save") } else { t!("open") }).primary()
        };
        let yes = yes.id(Id::unique("yes"));
        finish(ui, cx, yes, field::submitted(&input), || {
            if writes && !self.replacing && self.path().exists() {
                self.replacing = true;
                return None;
            }
            Some(Action::Picked(self.ask.clone(), self.path()))
        });
    }
}
