//! Adding a class: its register, pasted or from a file, and its PIN if it has none yet.

use egui::{Ui, vec2};

use super::pin::NewPin;
use crate::play::{Access, ClassCommand, Input, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::forms::{Ask, Editor};
use crate::ui::kit::button::button;
use crate::ui::kit::{Pressed, text};
use crate::ui::screens::dialogs::finish;
use crate::ui::screens::lists::{editor, preview};

/// The share of the window's height that the names have, and the least.
const PANES: f32 = 0.4;
const LOWEST: f32 = 210.0;

pub struct Register {
    editor: Editor,
    is_read: bool,
    pin: NewPin,
}

impl Default for Register {
    fn default() -> Self {
        Self::of(Input::Text(String::new()))
    }
}

impl Register {
    pub fn of(input: Input) -> Self {
        let mut editor = Editor::new(input);
        editor.options.is_register = true;
        Self {
            editor,
            is_read: false,
            pin: NewPin::default(),
        }
    }
}

impl Dialog for Register {
    fn title(&self, _: &View<'_>) -> String {
        t!("add-class")
    }

    fn access(&self, view: &View<'_>) -> Access {
        view.profiles.teaching()
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let is_new = !std::mem::replace(&mut self.is_read, true);
        let editor = &mut self.editor;
        let before = editor.options.clone();
        preview::question(ui, cx.view, &mut editor.options);
        let (_, panes) = ui.allocate_space(vec2(
            ui.available_width(),
            (ui.content_rect().height() * PANES).max(LOWEST),
        ));
        let (changed, rest) = editor::source(
            ui,
            panes,
            &mut editor.input,
            t!("register-about"),
            t!("pupils"),
        );
        ui.horizontal_wrapped(|ui| {
            if ui.add(button(t!("open-file"))).pressed() {
                cx.act(Action::Ask(Ask::OpenRegister));
            }
            preview::read_as(ui, cx.view, editor);
        });
        let mut entered = false;
        if !cx.view.profiles.class.door.has_pin() {
            text::body(ui, t!("pin-needed"));
            entered = self.pin.boxes(ui).1;
        }
        let import =
            preview::import(cx.view).filter(|it| it.question.is_none() && !changed && !is_new);
        let names = import.map(|it| it.names()).unwrap_or_default();
        let pin = self.pin.pin();
        let new = names
            .iter()
            .filter(|name| cx.view.profiles.named(name).is_none())
            .count();
        // Profiles that are there already can be the class.
        let has_players = !cx.view.profiles.teaches() && cx.view.profiles.all().len() > 1;
        let is_ready = (new > 0 || has_players) && pin.is_some();
        let label = if new == 0 && has_players {
            t!("register-existing")
        } else {
            t!("register-add", n = new)
        };
        let add = button(label).primary().enabled(is_ready);
        finish(ui, cx, add, entered && is_ready, || {
            Some(Action::submit(ClassCommand::Add { names, pin }))
        });
        if !is_new {
            preview::show(ui, cx, rest, editor);
        }
        cx.send(editor.read_again(&before, changed || is_new));
    }
}
