//! Giving the teacher's PIN, and choosing one.

use egui::{Response, Ui};

use crate::play::{Access, ClassCommand, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::button;
use crate::ui::kit::{field, text};
use crate::ui::screens::dialogs::finish;

#[track_caller]
fn digits(ui: &mut Ui, name: &str, typed: &mut String) -> Response {
    field::show(
        ui,
        name,
        ui.available_width(),
        field::line(typed, 40).password(true).hint_text(name),
    )
}

#[derive(Default)]
pub struct Unlock(String);

impl Dialog for Unlock {
    fn title(&self, _: &View<'_>) -> String {
        t!("pin")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        text::muted(ui, t!("pin-ask"));
        let input = digits(ui, &t!("pin"), &mut self.0);
        field::start_here(&input);
        let unlock = button(t!("pin-unlock")).primary();
        finish(ui, cx, unlock, field::submitted(&input), || {
            let pin = std::mem::take(&mut self.0);
            Some(Action::Pin(ClassCommand::Unlock(pin)))
        });
    }
}

/// As typed, and typed again.
#[derive(Default)]
pub struct NewPin([String; 2]);

impl NewPin {
    /// Gives the first box, and whether Enter was pressed in the second.
    pub fn boxes(&mut self, ui: &mut Ui) -> (Response, bool) {
        let [first, again] = &mut self.0;
        text::muted(ui, t!("pin-new-about"));
        let one = digits(ui, &t!("pin"), first);
        let two = digits(ui, &t!("pin-again"), again);
        if field::submitted(&one) {
            two.request_focus();
        }
        if !first.starts_with(again.as_str()) {
            text::warning(ui, t!("pin-differs"));
        }
        (one, field::submitted(&two))
    }

    /// Once it has been typed the same twice.
    pub fn pin(&self) -> Option<String> {
        (self.0[0] == self.0[1]).then(|| self.0[0].clone())
    }
}

impl Dialog for NewPin {
    fn title(&self, _: &View<'_>) -> String {
        t!("pin")
    }

    fn access(&self, view: &View<'_>) -> Access {
        view.access(&ClassCommand::SetPin(Some(String::new())).into())
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if cx.view.profiles.must_choose_pin() {
            text::body(ui, t!("pin-needed"));
        }
        let (first_box, entered) = self.boxes(ui);
        field::start_here(&first_box);
        let save = button(t!("save")).primary().enabled(self.pin().is_some());
        finish(ui, cx, save, entered, || {
            Some(Action::Pin(ClassCommand::SetPin(Some(self.pin()?))))
        });
    }
}
