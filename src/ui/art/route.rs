//! The Voyage's ten stops: ticked, crossed, numbered for the one in hand, or still to come. The last is the dragon.

use egui::{Align2, Rect, Shape, Stroke, Ui, lerp, pos2, vec2};

use crate::flight::LEGS;
use crate::play::scene::Flight;
use crate::ui::kit::emoji;
use crate::ui::theme::{self, palette};

pub fn route(ui: &Ui, rect: Rect, flight: &Flight) {
    let colours = palette(ui);
    let painter = ui.painter();
    let radius = (rect.height() * 0.32).min(rect.width() / LEGS as f32 * 0.3);
    let stop = |leg: usize| {
        let x = lerp(
            rect.shrink(1.3 * radius).x_range(),
            leg as f32 / (LEGS - 1) as f32,
        );
        pos2(
            x,
            rect.center().y
                + (leg as f32 * 1.05).sin() * (rect.height() / 2.0 - 1.25 * radius).max(0.0),
        )
    };
    painter.extend(Shape::dotted_line(
        &(0..LEGS).map(stop).collect::<Vec<_>>(),
        colours.muted,
        7.0,
        1.1,
    ));
    for leg in 0..LEGS {
        let centre = stop(leg);
        let mark = Stroke::new(radius * 0.2, colours.on_accent);
        let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
        match flight.log.legs.get(leg) {
            None if leg + 1 == LEGS => emoji::paint(
                ui,
                Rect::from_center_size(centre, vec2(3.4, 3.4) * radius),
                "🐉",
            ),
            Some(done) if done.solved => {
                painter.circle_filled(centre, radius, colours.accent);
                painter.line(vec![at(-0.45, 0.0), at(-0.12, 0.35), at(0.45, -0.35)], mark);
            }
            Some(_) => {
                painter.circle_filled(centre, radius, colours.warning);
                painter.line_segment([at(-0.38, -0.38), at(0.38, 0.38)], mark);
                painter.line_segment([at(-0.38, 0.38), at(0.38, -0.38)], mark);
            }
            None if leg == flight.leg => {
                painter.circle(
                    centre,
                    radius * 1.15,
                    colours.surface,
                    (radius * 0.24, colours.accent),
                );
                painter.text(
                    centre,
                    Align2::CENTER_CENTER,
                    leg + 1,
                    theme::bold(radius * 1.3),
                    colours.accent,
                );
            }
            None => {
                painter.circle(centre, radius * 0.85, colours.surface, (1.3, colours.muted));
            }
        }
    }
}
