//! A match's seats and scores, with the seat whose turn it is marked.

use egui::accesskit::Role;
use egui::{Rect, Sense, Ui, WidgetInfo, vec2};

use crate::play::scene::Standings;
use crate::ui::kit::button::Icon;
use crate::ui::kit::{Pressed, Style, layout, plate, show_focus};
use crate::ui::theme::{BRIGHTS, GAP, palette};

/// Gives true if a seat was pressed, to change the scores.
pub fn scoreboard(ui: &mut Ui, standings: &Standings, playing: bool) -> bool {
    let seats = standings.scores.len();
    let (narrowest, height) = if layout::is_narrow(ui) {
        (80.0, 28.0)
    } else {
        (if seats > 4 { 84.0 } else { 150.0 }, 40.0)
    };
    let mut pressed = false;
    for (seat, rect) in layout::grid(ui, seats, narrowest, height)
        .into_iter()
        .enumerate()
    {
        let said = crate::i18n::matches::seat_score(standings.name(seat), standings.scores[seat]);
        // They all open the same dialog, so only the first is a stop of the Tab key.
        let response = ui.interact(
            rect,
            ui.scope_id().with(("seat", seat)),
            if seat == 0 {
                Sense::click()
            } else {
                Sense::CLICK
            },
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &said));
        paint(ui, rect, standings, seat, playing && seat == standings.turn);
        show_focus(ui, &response, height / 2.0);
        pressed |= response.pressed();
        let members = standings
            .plan
            .members
            .get(seat)
            .map(|members| members.join(", "));
        response.on_hover_text(members.unwrap_or(said));
    }
    pressed
}

fn paint(ui: &Ui, rect: Rect, standings: &Standings, seat: usize, has_turn: bool) {
    let (colours, is_roomy) = (palette(ui), rect.width() > 140.0 && rect.height() > 30.0);
    let (fill, ink) = if has_turn {
        (colours.accent, colours.on_accent)
    } else {
        (colours.surface, colours.text)
    };
    plate(ui, rect, rect.height() / 2.0, fill, colours.outline);
    let (sign, room) = rect
        .shrink2(vec2(if is_roomy { GAP } else { 4.0 }, 2.0))
        .split_left_right_at_x(rect.left() + if is_roomy { 30.0 } else { 17.0 });
    if has_turn {
        Icon::Arrow.paint(ui, sign, ink);
    } else {
        ui.painter().circle_filled(
            sign.center(),
            sign.width() * 0.3,
            BRIGHTS[seat % BRIGHTS.len()],
        );
    }
    let (name, score) = if is_roomy {
        (Style::Heading, Style::Title)
    } else {
        (Style::Small, Style::Strong)
    };
    let room = room.shrink2(vec2(3.0, 0.0));
    let figure = score
        .of(standings.scores[seat].to_string())
        .right()
        .ink(ink)
        .paint(ui, room);
    name.of(standings.name(seat))
        .ink(ink)
        .paint(ui, room.with_max_x(figure.left() - 3.0));
}
