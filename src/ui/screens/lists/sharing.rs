//! The dialog that sends a list out of the game, as text or as a file.

use egui::Ui;

use crate::lists::Format;
use crate::play::View;
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::forms::Ask;
use crate::ui::kit::button::{self, button};
use crate::ui::kit::text;
use crate::ui::screens::dialogs::{about_list, cancel};

/// For the list with this id.
pub struct Export(pub String);

impl Dialog for Export {
    fn title(&self, view: &View<'_>) -> String {
        about_list(t!("export"), &self.0, view)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        text::muted(ui, t!("copy-list-about"));
        let copy = (
            button(t!("copy-list")).primary(),
            Action::CopyList(self.0.clone()),
        );
        cx.send(button::wrapped(ui, vec![copy]));
        text::muted(ui, t!("export-list-about"));
        let file = |label: &str, format| {
            (
                button(label),
                Action::Ask(Ask::ExportList(self.0.clone(), format)),
            )
        };
        let buttons = vec![
            file(&t!("format-text"), Format::Text),
            file("CSV", Format::Csv),
            file("JSON", Format::Json),
            cancel(),
        ];
        cx.send(button::wrapped(ui, buttons));
    }
}
