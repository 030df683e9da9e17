//! The dialog that saves a PDF: which of a list's sheets, and on which paper.

use egui::Ui;

use super::dialogs::{about_list, finish};
use crate::play::View;
use crate::print::{Paper, Sheet};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::forms::{Ask, Printed};
use crate::ui::kit::button::button;
use crate::ui::kit::picker::pick;
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::text;

pub struct Print {
    what: Printed,
    paper: Paper,
}

impl Print {
    pub fn new(what: Printed) -> Self {
        Self {
            what,
            paper: Paper::usual(),
        }
    }

    fn about(&self) -> String {
        match self.what {
            Printed::Sheet(_, Sheet::List) => t!("sheet-list-about"),
            Printed::Sheet(_, Sheet::Practice) => t!("sheet-practice-about"),
            Printed::Sheet(_, Sheet::WordSearch) => t!("sheet-wordsearch-about"),
            Printed::Sheet(_, Sheet::Test) => t!("sheet-test-about"),
            Printed::Sheet(_, Sheet::Script) => t!("sheet-script-about"),
            Printed::Slips => t!("slips-about"),
            Printed::Words | Printed::Marks => t!("sheet-report-about"),
            Printed::Page => t!("sheet-page-about"),
        }
    }
}

impl Dialog for Print {
    fn title(&self, view: &View<'_>) -> String {
        match &self.what {
            Printed::Sheet(list, _) => about_list(t!("print"), list, view),
            Printed::Slips => t!("slips"),
            _ => t!("print"),
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if let Printed::Sheet(_, sheet) = &mut self.what {
            let sheets = vec![
                (Sheet::List, t!("list")),
                (Sheet::Practice, t!("sheet-practice-short")),
                (Sheet::WordSearch, t!("sheet-wordsearch")),
                (Sheet::Test, t!("sheet-test")),
                (Sheet::Script, t!("sheet-script")),
            ];
            *sheet = pick(ui, &t!("sheet"), sheet, sheets).unwrap_or(*sheet);
        }
        text::muted(ui, self.about());
        let papers = vec![(Paper::A4, "A4".into()), (Paper::Letter, "Letter".into())];
        self.paper = segmented(ui, &t!("paper"), &self.paper, papers).unwrap_or(self.paper);
        finish(ui, cx, button(t!("save-pdf")).primary(), false, || {
            Some(Action::Ask(Ask::Pdf(self.what.clone(), self.paper)))
        });
    }
}
