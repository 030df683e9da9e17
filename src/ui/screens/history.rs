//! Finished rounds, newest first. Only the rows in view are loaded and drawn.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, Sense, Stroke, Ui, WidgetInfo, vec2};
use jiff::ZonedDateTime;

use crate::i18n::{self, rounds};
use crate::play::{HistoryCommand, HistoryPage, HistoryRow, learn};
use crate::ui::action::Cx;
use crate::ui::theme::{self, BODY, CORNER, GAP, ROW, palette};
use crate::ui::widgets::Pressed;
use crate::ui::widgets::button::button;
use crate::ui::widgets::{layout, plate, show_focus, text, touched};

/// Rows drawn beyond the edges, for the Tab key to move on to.
const SPARE: usize = 2;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, page: &HistoryPage, title: &str, count: usize) {
    let colours = palette(ui);
    let (_, rect) = ui.allocate_space(vec2(
        ui.available_width(),
        ROW * (count as f32 + 1.0) + 2.0 * GAP,
    ));
    let mut room = layout::card_at(ui, rect);
    let head = layout::take_top(&mut room, ROW - 4.0, 4.0);
    let [name, link] = layout::cells(head, [1.0, 1.7]);
    text::put(
        ui,
        name,
        Align2::LEFT_CENTER,
        title,
        theme::bold(BODY + 1.0),
        colours.text,
    );
    if !page.summary.missed.is_empty() {
        let practise = button(t!("learn-these", n = page.summary.missed.len())).quiet();
        let place = link
            .translate(vec2(GAP, 0.0))
            .with_min_x(link.left().max(link.right() + GAP - practise.width(ui)));
        cx.send(
            practise
                .at(ui, place)
                .pressed()
                .then(|| learn::missed(page.summary.filter)),
        );
    }
    let index_at = |y: f32| (((y - room.top()) / ROW).max(0.0) as usize).min(count);
    let rows = index_at(ui.clip_rect().top()).saturating_sub(SPARE)
        ..(index_at(ui.clip_rect().bottom()) + SPARE + 1).min(count);
    cx.send((!page.holds(&rows)).then(|| HistoryCommand::TurnTo(rows.clone())));
    for (index, finished) in rows.filter_map(|index| Some((index, page.row(index)?))) {
        let rect = Rect::from_min_size(
            room.min + vec2(0.0, ROW * index as f32),
            vec2(room.width(), ROW),
        );
        cx.send(
            row(ui, rect, finished, &cx.view.now)
                .then_some(HistoryCommand::Inspect(Some(finished.uid))),
        );
    }
}

fn row(ui: &Ui, rect: Rect, row: &HistoryRow, now: &ZonedDateTime) -> bool {
    let colours = palette(ui);
    let round = &row.round;
    let then = now.time_zone().to_datetime(row.at);
    let when = match then.date() {
        day if day == now.date() => t!("today-at", time = then.strftime("%H:%M").to_string()),
        day if day.tomorrow().is_ok_and(|next| next == now.date()) => t!("yesterday"),
        day => i18n::date(day),
    };
    let texts = [
        round.spelling().to_string(),
        i18n::caption(row.outcome),
        rounds::rules(round.rules()),
        rounds::origin(row.title, row.category.as_ref()),
        when,
    ];
    let response = ui
        .interact(
            rect.expand2(vec2(6.0, -2.0)),
            ui.scope_id().with(row.uid),
            Sense::click(),
        )
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, texts.join(", ")));
    ui.painter()
        .hline(rect.x_range(), rect.top(), (1.0, colours.line));
    plate(
        ui,
        response.rect,
        CORNER,
        touched(ui, &response, colours.surface),
        Stroke::NONE,
    );
    let shares = if layout::is_narrow(ui) {
        [3.0, 3.0, 0.0, 0.0, 3.0]
    } else {
        [3.0, 2.6, 2.0, 3.4, 2.4]
    };
    let inks = [
        colours.text,
        if row.success {
            colours.accent
        } else {
            colours.warning
        },
        colours.muted,
        colours.muted,
        colours.muted,
    ];
    for (column, cell) in layout::cells(rect, shares)
        .into_iter()
        .enumerate()
        .filter(|(_, cell)| cell.width() > 0.0)
    {
        let font = if column == 0 {
            theme::bold(BODY)
        } else {
            theme::regular(BODY - 1.0)
        };
        text::paint(
            ui,
            cell,
            if column == 4 {
                Align2::RIGHT_CENTER
            } else {
                Align2::LEFT_CENTER
            },
            &texts[column],
            font,
            inks[column],
        );
    }
    show_focus(ui, &response, CORNER);
    response.pressed()
}
