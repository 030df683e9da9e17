//! A match's seats and scores, with the seat whose turn it is marked.

use egui::accesskit::Role;
use egui::{Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

use crate::play::scene::Standings;
use crate::ui::kit::Style;
use crate::ui::kit::{Pressed, layout, plate, show_focus};
use crate::ui::theme::{BODY, CORNER, TITLE, palette};

/// Gives true if a seat was pressed, to change the scores.
pub fn scoreboard(ui: &mut Ui, standings: &Standings, playing: bool) -> bool {
    let mut pressed = false;
    let colours = palette(ui);
    let narrow = layout::is_narrow(ui);
    let (height, size) = if narrow {
        (32.0, BODY)
    } else if standings.scores.len() > 4 {
        (36.0, TITLE - 2.0)
    } else {
        (48.0, TITLE)
    };
    for (seat, rect) in layout::grid(
        ui,
        standings.scores.len(),
        if narrow { 100.0 } else { 170.0 },
        height,
    )
    .into_iter()
    .enumerate()
    {
        let name = standings.name(seat);
        let score = standings.scores[seat];
        let on = playing && seat == standings.turn;
        let (fill, edge, ink) = if on {
            (colours.accent, colours.accent, colours.on_accent)
        } else {
            (colours.surface, colours.line, colours.text)
        };
        plate(ui, rect, CORNER, fill, (1.5, edge));
        let mut inside = rect.shrink2(vec2(size * 0.55, 2.0));
        if on {
            let arrow = [vec2(0.0, -0.32), vec2(0.5, 0.0), vec2(0.0, 0.32)]
                .map(|corner| inside.left_center() + corner * size);
            ui.painter()
                .add(Shape::convex_polygon(arrow.into(), ink, Stroke::NONE));
            inside.min.x += size * 0.8;
        }
        let figure = Style::Strong
            .of(score.to_string())
            .sized(size * 1.25)
            .right()
            .ink(ink)
            .paint(ui, inside);
        Style::Strong
            .of(name)
            .sized(size)
            .ink(ink)
            .paint(ui, inside.with_max_x(figure.left() - 6.0));
        let response = ui.interact(
            rect,
            ui.scope_id().with(("seat", seat)),
            if seat == 0 {
                Sense::click()
            } else {
                Sense::CLICK
            },
        );
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, t!("seat-score", name = name, n = score))
        });
        show_focus(ui, &response, CORNER);
        pressed |= response.pressed();
        if let Some(members) = standings.plan.members.get(seat) {
            response.on_hover_text(members.join(", "));
        }
    }
    pressed
}
