//! The past matches.

use egui::Ui;

use crate::i18n::{self, dotted, rounds};
use crate::play::HistoryPage;
use crate::play::scene::ranked;
use crate::ui::action::Cx;
use crate::ui::kit::rows::{self, Row};
use crate::ui::kit::{Style, layout};

/// A row each: the winner first.
pub fn show(ui: &mut Ui, cx: &Cx<'_>, page: &HistoryPage) {
    rows::table(ui, |ui| {
        rows::in_view(ui, page.matches.len(), |ui, in_view| {
            for index in in_view {
                let (mode, past) = &page.matches[index];
                let day = i18n::date(cx.view.now.time_zone().to_datetime(past.at).date());
                let about = dotted([
                    rounds::origin(*mode, None),
                    t!("rounds-played", n = past.rounds),
                ]);
                let places = ranked(
                    past.scores
                        .iter()
                        .map(|(name, score)| (name.as_str(), *score)),
                );
                let scores = places
                    .into_iter()
                    .map(|(_, name, n)| crate::i18n::matches::seat_score(name, n));
                let scores = scores.collect::<Vec<_>>().join(". ");
                let row = Row::default()
                    .cell(5.0, Style::Strong.of(&scores))
                    .cell(
                        if layout::is_narrow(ui) { 0.0 } else { 2.4 },
                        Style::Muted.of(about),
                    )
                    .cell(2.0, Style::Muted.of(day).right());
                row.show(ui, index).0.on_hover_text(scores);
            }
        });
    });
}
