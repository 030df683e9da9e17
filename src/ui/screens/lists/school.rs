//! The English school lists, of which a teacher or a parent takes a copy to set, print or change.

use egui::Ui;

use crate::i18n::dotted;
use crate::play::View;
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::button;
use crate::ui::kit::{Pressed, layout, text};
use crate::ui::screens::dialogs::close;
use crate::ui::theme::CONTROL;
use crate::words::courses;

pub struct SchoolLists;

impl Dialog for SchoolLists {
    fn title(&self, _: &View<'_>) -> String {
        t!("school-lists")
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let lists = courses::school(cx.view.profiles.is_american());
        layout::dialog_body(ui, |ui| {
            text::muted(ui, t!("school-lists-about"));
            for (place, list) in layout::grid(ui, lists.len(), 280.0, CONTROL)
                .into_iter()
                .zip(lists)
            {
                let first: Vec<_> = list
                    .entries
                    .iter()
                    .take(4)
                    .map(|it| it.word.as_str())
                    .collect();
                let tip = dotted([t!("word-count", n = list.entries.len()), first.join(", ")]);
                let open = button(&list.name)
                    .id(egui::Id::unique(&list.id))
                    .tip(tip)
                    .at(ui, place);
                if open.pressed() {
                    cx.act(Action::EditList(list.id.clone()));
                }
            }
        });
        close(ui, cx);
    }
}
