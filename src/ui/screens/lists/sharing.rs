//! The dialogs that send a list out of the game: as text, as a file or on paper.

use egui::Ui;

use crate::lists::Format;
use crate::play::View;
use crate::print::{Paper, Sheet};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::forms::Ask;
use crate::ui::kit::button::{self, button};
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::text;
use crate::ui::screens::dialogs::{about_list, cancel, finish};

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

pub struct Print {
    list: String,
    /// With none, the class report is printed.
    sheet: Option<Sheet>,
    paper: Paper,
}

impl Print {
    pub fn report(list: String) -> Self {
        Self {
            list,
            sheet: None,
            paper: Paper::usual(),
        }
    }

    pub fn list(list: String) -> Self {
        Self {
            sheet: Some(Sheet::List),
            ..Self::report(list)
        }
    }
}

impl Dialog for Print {
    fn title(&self, view: &View<'_>) -> String {
        about_list(t!("print"), &self.list, view)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Self { list, sheet, paper } = self;
        if let Some(sheet) = sheet {
            let sheets = vec![
                (Sheet::List, t!("list")),
                (Sheet::Practice, t!("sheet-practice-short")),
                (Sheet::WordSearch, t!("sheet-wordsearch")),
            ];
            *sheet = segmented(ui, &t!("sheet"), sheet, sheets).unwrap_or(*sheet);
        }
        text::muted(
            ui,
            match sheet {
                Some(Sheet::List) => t!("sheet-list-about"),
                Some(Sheet::Practice) => t!("sheet-practice-about"),
                Some(Sheet::WordSearch) => t!("sheet-wordsearch-about"),
                None => t!("sheet-report-about"),
            },
        );
        *paper = segmented(
            ui,
            &t!("paper"),
            paper,
            vec![(Paper::A4, "A4".into()), (Paper::Letter, "Letter".into())],
        )
        .unwrap_or(*paper);
        let ask = sheet.map_or_else(
            || Ask::Report(list.clone(), Some(*paper)),
            |sheet| Ask::Sheet(list.clone(), sheet, *paper),
        );
        finish(ui, cx, button(t!("save-pdf")).primary(), false, || {
            Some(Action::Ask(ask))
        });
    }
}
