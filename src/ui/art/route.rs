//! The Voyage's ten stops: ticked, crossed, numbered for the one in hand, or still to come. The last is the dragon.

use egui::{Align2, Pos2, Rect, Shape, Stroke, Ui, lerp, pos2, vec2};

use crate::flight::LEGS;
use crate::play::scene::Flight;
use crate::ui::kit::emoji;
use crate::ui::theme::{self, palette};

pub fn route(ui: &Ui, rect: Rect, flight: &Flight) {
    let radius = (rect.height() * 0.32).min(rect.width() / LEGS as f32 * 0.3);
    let across = rect.shrink(1.3 * radius).x_range();
    let swing = (rect.height() / 2.0 - 1.25 * radius).max(0.0);
    let centres: [Pos2; LEGS] = std::array::from_fn(|leg| {
        let x = lerp(across, leg as f32 / (LEGS - 1) as f32);
        pos2(x, rect.center().y + (leg as f32 * 1.05).sin() * swing)
    });
    ui.painter()
        .extend(Shape::dotted_line(&centres, palette(ui).muted, 7.0, 1.1));
    for (leg, centre) in centres.into_iter().enumerate() {
        stop(ui, centre, radius, flight, leg);
    }
}

fn stop(ui: &Ui, centre: Pos2, radius: f32, flight: &Flight, leg: usize) {
    let (colours, painter) = (palette(ui), ui.painter());
    let mark = Stroke::new(radius * 0.2, colours.on_accent);
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    match flight.log.legs.get(leg) {
        None if leg + 1 == LEGS => {
            let place = Rect::from_center_size(centre, vec2(3.4, 3.4) * radius);
            emoji::paint(ui, place, "🐉");
        }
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
            let (ring, font) = ((radius * 0.24, colours.accent), theme::bold(radius * 1.3));
            painter.circle(centre, radius * 1.15, colours.surface, ring);
            painter.text(centre, Align2::CENTER_CENTER, leg + 1, font, colours.accent);
        }
        None => {
            painter.circle(centre, radius * 0.85, colours.surface, (1.3, colours.muted));
        }
    }
}
