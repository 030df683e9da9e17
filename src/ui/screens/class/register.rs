//! Adding a class: its register, and its PIN if it has none yet.

use egui::{ScrollArea, TextEdit, Ui};

use super::pin::NewPin;
use crate::lists::register;
use crate::play::{Access, ClassCommand, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::button;
use crate::ui::kit::{focus_on_arrival, text};
use crate::ui::screens::dialogs::finish;

#[derive(Default)]
pub struct Register {
    pasted: String,
    pin: NewPin,
}

impl Dialog for Register {
    fn title(&self, _: &View<'_>) -> String {
        t!("add-class")
    }

    fn access(&self, view: &View<'_>) -> Access {
        view.profiles.teaching()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        text::muted(ui, t!("register-about"));
        let edit = TextEdit::multiline(&mut self.pasted)
            .id_salt("register")
            .char_limit(20_000);
        let edit = edit
            .desired_rows(5)
            .desired_width(f32::INFINITY)
            .margin(8.0);
        let names = ScrollArea::vertical().id_salt("names").max_height(130.0);
        focus_on_arrival(
            &names
                .show(ui, |ui| ui.add(edit).accessible_name(t!("pupils")))
                .inner,
        );
        let names = register(&self.pasted);
        if !names.is_empty() {
            text::muted(ui, names.join(" · "));
        }
        let mut entered = false;
        if !cx.view.profiles.class.has_pin() {
            text::body(ui, t!("pin-needed"));
            entered = self.pin.boxes(ui).1;
        }
        let pin = self.pin.pin();
        let is_ready = !names.is_empty() && pin.is_some();
        let add = button(t!("register-add", n = names.len()))
            .primary()
            .enabled(is_ready);
        finish(ui, cx, add, entered && is_ready, || {
            Some(Action::submit(ClassCommand::Add { names, pin }))
        });
    }
}
