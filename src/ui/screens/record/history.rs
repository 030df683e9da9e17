//! Finished rounds, newest first. Only the rows in view are loaded and drawn.

use egui::Ui;
use jiff::ZonedDateTime;

use crate::i18n::{self, rounds};
use crate::play::{
    HistoryCommand, HistoryFormat, HistoryPage, HistoryRow, Lesson, Mode, Start, View,
};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::forms::Ask;
use crate::ui::kit::button::{self, button};
use crate::ui::kit::rows::{self, Row};
use crate::ui::kit::{Pressed, Style, layout, text};
use crate::ui::screens::dialogs::cancel;
use crate::ui::theme::palette;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, page: &HistoryPage, title: &str, count: usize) {
    rows::table(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            text::heading(ui, title);
            let missed = page.summary.missed.len();
            if missed > 0
                && ui
                    .add(button(t!("learn-these", n = missed)).quiet())
                    .pressed()
            {
                cx.act(Start::Learn(Lesson::Missed(page.summary.filter)));
            }
        });
        ui.add_space(crate::ui::theme::GAP / 2.0);
        rows::in_view(ui, count, |ui, in_view| {
            if !page.holds(&in_view) {
                cx.act(HistoryCommand::TurnTo(in_view.clone()));
            }
            for finished in in_view.map_while(|index| page.row(index)) {
                let (response, _) = row(ui, finished, &cx.view.now).show(ui, finished.uid);
                if response.pressed() {
                    cx.act(HistoryCommand::Inspect(Some(finished.uid)));
                }
            }
        });
    });
}

fn row(ui: &Ui, row: &HistoryRow, now: &ZonedDateTime) -> Row {
    let then = now.time_zone().to_datetime(row.at);
    let when = match then.date() {
        day if day == now.date() => t!("today-at", time = then.strftime("%H:%M").to_string()),
        day if day.tomorrow().is_ok_and(|next| next == now.date()) => t!("yesterday"),
        day => i18n::date(day),
    };
    let ink = if row.outcome.is_success() {
        palette(ui).accent
    } else {
        palette(ui).warning
    };
    let rules = match row.rules {
        // Its lives were the balloons that were left.
        Some(_) if matches!(row.mode, Mode::Voyage | Mode::DailyVoyage) => String::new(),
        Some(rules) => rounds::rules(rules),
        None => t!("spell-it"),
    };
    let if_wide = |share| if layout::is_narrow(ui) { 0.0 } else { share };
    Row::default()
        .cell(3.0, Style::Strong.of(row.word.as_str()))
        .cell(2.6, Style::Muted.of(rounds::outcome(row.outcome)).ink(ink))
        .cell(if_wide(2.0), Style::Muted.of(rules))
        .cell(
            if_wide(3.4),
            Style::Muted.of(rounds::origin(row.mode, row.category.as_ref())),
        )
        .cell(2.6, Style::Muted.of(when).right())
        .button()
}

pub struct Export;

impl Dialog for Export {
    fn title(&self, _: &View<'_>) -> String {
        t!("export-history")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        text::body(ui, t!("export-history-about"));
        let file = |label, format| (button(label).primary(), Action::Ask(Ask::History(format)));
        cx.send(button::wrapped(
            ui,
            vec![
                file("CSV", HistoryFormat::Csv),
                file("JSON", HistoryFormat::Json),
                cancel(),
            ],
        ));
    }
}
