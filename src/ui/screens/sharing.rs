//! The dialogs that send a list out of the game: as text, as a file or on paper.

use egui::Ui;

use super::dialogs::finish;
use crate::lists::Format;
use crate::print::{Paper, Sheet};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Ask;
use crate::ui::widgets::button::{self, button};
use crate::ui::widgets::segmented::segmented;
use crate::ui::widgets::text;

pub fn export(ui: &mut Ui, cx: &mut Cx<'_>, id: &str) {
    text::muted(ui, t!("copy-list-about"));
    cx.send(button::wrapped(
        ui,
        vec![(
            button(t!("copy-list")).primary(),
            Action::CopyList(id.into()),
        )],
    ));
    text::muted(ui, t!("export-list-about"));
    let formats = [
        (t!("format-text"), Format::Text),
        ("CSV".into(), Format::Csv),
        ("JSON".into(), Format::Json),
    ];
    let files = formats.map(|(label, format)| {
        (
            button(label),
            Action::Ask(Ask::ExportList(id.into(), format)),
        )
    });
    cx.send(button::wrapped(
        ui,
        files
            .into_iter()
            .chain([(button(t!("cancel")).quiet(), Action::CloseDialog)])
            .collect(),
    ));
}

pub fn print(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    list: &str,
    sheet: &mut Option<Sheet>,
    paper: &mut Paper,
) {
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
        || Ask::Report(list.into(), Some(*paper)),
        |sheet| Ask::Sheet(list.into(), sheet, *paper),
    );
    finish(ui, cx, button(t!("save-pdf")).primary(), false, || {
        Some(Action::Ask(ask))
    });
}
