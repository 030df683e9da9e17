//! Past matches in the Record, and the host's dialog for the scores of the present one.

use egui::{Align2, Ui, vec2};

use crate::i18n;
use crate::play::{HistoryPage, RoundCommand, Standings, ranked};
use crate::ui::action::Cx;
use crate::ui::theme::{self, BODY, CONTROL, GAP, LEAD, ROW, palette};
use crate::ui::widgets::button::button;
use crate::ui::widgets::layout::{self, take_top};
use crate::ui::widgets::text;

pub fn past(ui: &mut Ui, cx: &Cx<'_>, page: &HistoryPage) {
    let colours = palette(ui);
    for (index, (title, past)) in page.matches.iter().enumerate() {
        let (_, rect) = ui.allocate_space(vec2(
            ui.available_width(),
            ROW + 26.0 * past.scores.len() as f32 + 2.0 * GAP,
        ));
        // One more at each end, for the Tab key to reach.
        if !ui.clip_rect().expand(300.0).intersects(rect) {
            continue;
        }
        let mut room = layout::card_at(ui, rect);
        let day = i18n::date(cx.view.now.time_zone().to_datetime(past.at).date());
        let about = title
            .map(i18n::caption)
            .into_iter()
            .chain([day, t!("rounds-played", n = past.rounds)])
            .collect::<Vec<_>>()
            .join(" · ");
        text::paint(
            ui,
            take_top(&mut room, ROW - 4.0, 4.0),
            Align2::LEFT_CENTER,
            &about,
            theme::bold(BODY + 1.0),
            colours.text,
        );
        let mut said = vec![about];
        for (place, name, score) in ranked(
            past.scores
                .iter()
                .map(|(name, score)| (name.as_str(), *score)),
        ) {
            let [rank, who, points] = layout::cells(
                take_top(&mut room, 26.0, 0.0).with_max_x(room.left() + room.width().min(420.0)),
                [0.5, 5.0, 1.0],
            );
            let (font, ink) = if place == 1 {
                (theme::bold(BODY), colours.accent)
            } else {
                (theme::regular(BODY), colours.text)
            };
            text::paint(
                ui,
                rank,
                Align2::LEFT_CENTER,
                &place.to_string(),
                font.clone(),
                colours.muted,
            );
            text::paint(ui, who, Align2::LEFT_CENTER, name, font.clone(), ink);
            text::paint(
                ui,
                points,
                Align2::RIGHT_CENTER,
                &score.to_string(),
                font,
                ink,
            );
            said.push(t!("seat-score", name = name, n = score));
        }
        text::describe_stop(ui, rect.shrink(4.0), index, || said.join(". "));
    }
}

pub fn scores(ui: &mut Ui, cx: &mut Cx<'_>, standings: &Standings) {
    for (seat, &score) in standings.scores.iter().enumerate() {
        let name = standings.name(seat);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
        let (who, controls) = row.split_left_right_at_x(row.right() - 156.0);
        let [less, points, more] = layout::cells(controls, [1.0; 3]);
        text::paint(
            ui,
            who,
            Align2::LEFT_CENTER,
            name,
            theme::bold(LEAD),
            palette(ui).text,
        );
        text::paint(
            ui,
            points,
            Align2::CENTER_CENTER,
            &score.to_string(),
            theme::bold(LEAD),
            palette(ui).text,
        );
        text::announce(&text::describe(
            ui,
            who,
            &t!("seat-score", name = name, n = score),
        ));
        for (label, said, rect, change) in [
            ("−", t!("point-less", name = name), less, -1),
            ("+", t!("point-more", name = name), more, 1),
        ] {
            // Each click of a double click counts.
            cx.send(
                button(label)
                    .name(said)
                    .at(ui, rect)
                    .clicked()
                    .then_some(RoundCommand::Adjust(seat, change)),
            );
        }
        for member in standings
            .plan
            .members
            .get(seat)
            .into_iter()
            .filter(|members| !members.is_empty())
        {
            text::muted(ui, member.join(", "));
        }
    }
}
