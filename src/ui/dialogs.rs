//! The dialogs that open over a screen.

use std::path::PathBuf;

use egui::{Context, Ui, vec2};
use jiff::civil::Date;

use super::action::{Action, Cx};
use super::files::{self, Ask};
use super::motion::Motion;
use super::screens::{help, round, setup};
use super::widgets::button::{self, Button, button};
use super::widgets::{calendar, field, focus_on_arrival, layout, review, text, tiles};
use crate::i18n::rounds;
use crate::play::{Command, HistoryFormat, MAX_NAME, Secret, View};

const SMALL_DIALOG: f32 = 440.0;
const LARGE_DIALOG: f32 = 720.0;

#[derive(Clone, Debug)]
pub enum Dialog {
    Help,
    Calendar,
    ExportHistory,
    Name {
        of: Named,
        name: String,
    },
    Confirm {
        title: String,
        warning: String,
        yes: String,
        command: Command,
    },
    Secret {
        setter: String,
        secret: Secret,
    },
    /// `replacing` is set once the player has been told that the file exists.
    Path {
        ask: Ask,
        path: String,
        replacing: bool,
    },
}

#[derive(Clone, Debug)]
pub enum Named {
    NewProfile,
    Profile(i64),
    List(String),
}

impl Dialog {
    pub fn secret(setter: &str) -> Self {
        Self::Secret { setter: setter.into(), secret: Secret::default() }
    }

    pub fn restore(path: PathBuf) -> Self {
        let warning = t!("restore-warning", path = path.display().to_string());
        Self::Confirm { title: t!("restore"), warning, yes: t!("replace"), command: Command::Restore(path) }
    }

    fn title(&self) -> String {
        match self {
            Self::Help => t!("help"),
            Self::Calendar => t!("calendar"),
            Self::ExportHistory => t!("export-history"),
            Self::Name { of: Named::NewProfile, .. } => t!("add-profile"),
            Self::Name { .. } => t!("rename"),
            Self::Confirm { title, .. } => title.clone(),
            Self::Secret { setter, .. } => t!("secret-from", name = setter),
            Self::Path { ask, .. } => ask.title(),
        }
    }
}

pub fn show(ctx: &Context, cx: &mut Cx<'_>, dialog: Option<&mut Dialog>, month: &mut Option<Date>) {
    if let Some(view) = cx.session.inspected() {
        let closed = layout::dialog(ctx, &rounds::outcome(view.board.status, view.helped), LARGE_DIALOG, |ui| {
            past_round(ui, cx, &view)
        });
        cx.send(closed.then_some(Command::Inspect(None)));
    } else if let Some(dialog) = dialog {
        let width = if matches!(dialog, Dialog::Help) { LARGE_DIALOG } else { SMALL_DIALOG };
        let closed = layout::dialog(ctx, &dialog.title(), width, |ui| content(ui, cx, dialog, month));
        cx.send(closed.then_some(Action::CloseDialog));
    }
}

fn content(ui: &mut Ui, cx: &mut Cx<'_>, dialog: &mut Dialog, month: &mut Option<Date>) {
    match dialog {
        Dialog::Help => {
            help::show(ui);
            cx.send(ui.add(button(t!("close")).primary()).clicked().then_some(Action::CloseDialog));
        }
        Dialog::Calendar => {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 300.0));
            cx.session
                .calendar()
                .into_iter()
                .for_each(|days| calendar::calendar(ui, rect, days, cx.session.now().date(), month));
            close(ui, cx, Action::CloseDialog);
        }
        Dialog::ExportHistory => {
            text::announce(&text::body(ui, t!("export-history-about")));
            let formats = [("CSV", HistoryFormat::Csv), ("JSON", HistoryFormat::Json)];
            let [csv, json] =
                formats.map(|(label, format)| (button(label).primary(), Action::Ask(Ask::History(format))));
            cx.send(button::wrapped(ui, vec![csv, json, cancel()]));
        }
        Dialog::Name { of, name } => {
            let input = field::show(ui, &t!("name"), ui.available_width(), field::line(name, MAX_NAME));
            field::start_here(&input);
            let command = || match of.clone() {
                Named::NewProfile => Command::AddProfile(name.clone()),
                Named::Profile(id) => Command::RenameProfile(id, name.clone()),
                Named::List(id) => Command::RenameList(id, name.clone()),
            };
            finish(ui, cx, button(t!("save")).primary(), field::submitted(&input), || Some(Action::Submit(command())));
        }
        Dialog::Confirm { warning, yes, command, .. } => {
            text::announce(&text::body(ui, warning.as_str()));
            finish(ui, cx, button(yes.as_str()).danger(), false, || Some(Action::Submit(command.clone())));
        }
        Dialog::Secret { setter, secret } => {
            let asked = text::describe(ui, ui.min_rect(), &t!("secret-from", name = &*setter));
            text::announce(&asked);
            let entered = setup::secret_fields(ui, secret, cx.session.view().is_some_and(|view| view.can_guess));
            finish(ui, cx, button(t!("start")).primary(), entered, || {
                Some(Action::Submit(Command::Secret(secret.clone())))
            });
        }
        Dialog::Path { ask, path, replacing } => typed_file(ui, cx, ask, path, replacing),
    }
}

fn cancel() -> (Button, Action) {
    (button(t!("cancel")), Action::CloseDialog)
}

fn close(ui: &mut Ui, cx: &mut Cx<'_>, action: Action) {
    let close = ui.add(button(t!("close")).primary());
    focus_on_arrival(&close);
    cx.send(close.clicked().then_some(action));
}

/// The end of a dialog: what went wrong, the button that says yes, and Cancel.
fn finish(ui: &mut Ui, cx: &mut Cx<'_>, yes: Button, entered: bool, action: impl FnOnce() -> Option<Action>) {
    cx.show_problem(ui);
    match button::wrapped(ui, vec![(yes, true), (cancel().0, false)]).or(entered.then_some(true)) {
        Some(true) => cx.send(action()),
        Some(false) => cx.send(Some(Action::CloseDialog)),
        None => {}
    }
}

fn typed_file(ui: &mut Ui, cx: &mut Cx<'_>, ask: &Ask, path: &mut String, replacing: &mut bool) {
    text::muted(ui, t!("type-path"));
    let input = field::show(ui, &t!("path"), ui.available_width(), field::line(path, 4096));
    field::start_here(&input);
    *replacing &= !input.changed();
    if *replacing {
        text::warning(ui, t!("file-exists"));
    }
    let writes = ask.file_name().is_some();
    let yes = if *replacing {
        button(t!("replace")).danger()
    } else {
        button(if writes { t!("save") } else { t!("open") }).primary()
    };
    finish(ui, cx, yes, field::submitted(&input), || {
        let path = files::typed_path(path);
        let must_warn = writes && path.exists() && !*replacing;
        *replacing |= must_warn;
        (!must_warn).then(|| Action::Picked(ask.clone(), path))
    });
}

/// A round from the history, with its guesses.
fn past_round(ui: &mut Ui, cx: &mut Cx<'_>, view: &View) {
    let width = ui.available_width();
    let about = [
        rounds::origin(view.mode, view.category.as_deref()),
        rounds::rules(view.board.rules),
        view.board.alphabet.name().into(),
    ];
    text::muted(ui, about.join(" · "));
    let (_, rect) =
        ui.allocate_space(vec2(width, if tiles::is_long(&view.board.word, vec2(width, 52.0)) { 100.0 } else { 52.0 }));
    tiles::tiles(ui, rect, view, Motion::STILL);
    view.clue.iter().for_each(|clue| drop(text::body(ui, clue)));
    if !view.board.moves.is_empty() {
        let (_, rect) =
            ui.allocate_space(vec2(width, review::height(view).min((ui.content_rect().height() - 300.0).max(170.0))));
        review::review(ui, rect, view);
    }
    ui.horizontal_wrapped(|ui| {
        close(ui, cx, Command::Inspect(None).into());
        cx.send(round::retry_button(view).is_some_and(|retry| ui.add(retry).clicked()).then_some(Command::Retry));
    });
}
