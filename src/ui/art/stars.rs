//! Stars: filled and golden when earned, hollow when not.

use std::f32::consts::PI;

use egui::{Align2, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::i18n::rounds;
use crate::play::Stars;
use crate::ui::access::narration;
use crate::ui::kit::Style;
use crate::ui::kit::text;
use crate::ui::theme::{GOLD, GOLD_EDGE, palette};

/// The share of the animation that passes before the first star, and that each star takes. The chimes keep step.
const FIRST: f32 = 0.4;
const EACH: f32 = 0.17;

pub fn star(ui: &Ui, centre: Pos2, radius: f32, earned: bool) {
    let point = |at: usize| {
        centre + Vec2::angled((at as f32 / 5.0 - 0.5) * PI) * radius * [1.0, 0.47][at % 2]
    };
    let (fill, edge) = if earned {
        (GOLD, GOLD_EDGE)
    } else {
        (palette(ui).surface, palette(ui).edge)
    };
    let mut mesh = egui::Mesh::default();
    for corner in std::iter::once(centre).chain((0..10).map(point)) {
        mesh.colored_vertex(corner, fill);
    }
    for at in 1..=10 {
        mesh.add_triangle(0, at, at % 10 + 1);
    }
    ui.painter().add(mesh);
    ui.painter().add(Shape::closed_line(
        (0..10).map(point).collect(),
        Stroke::new((radius * 0.07).max(1.0), edge),
    ));
}

/// Three small ones at the right of `rect`, with this many filled.
pub fn count(ui: &Ui, rect: Rect, earned: u8) {
    let radius = rect.height() / 2.0;
    for nth in 0..3 {
        star(
            ui,
            rect.right_center() - vec2((f32::from(2 - nth) * 2.1 + 1.0) * radius, 0.0),
            radius,
            nth < earned,
        );
    }
}

/// A round's three stars, with what each is for if there is room. They fill one by one as `progress` goes to 1.
pub fn stars(ui: &mut Ui, rect: Rect, stars: Stars, progress: f32) {
    let colours = palette(ui);
    let label_height = if rect.height() > 56.0 {
        (rect.height() * 0.36).min(34.0)
    } else {
        0.0
    };
    let width = (rect.width() / 3.0).min(if label_height > 0.0 {
        124.0
    } else {
        rect.height() * 1.1
    });
    let radius = ((rect.height() - label_height) * 0.5)
        .min(width * 0.44)
        .min(36.0);
    let top = rect.center().y - radius - label_height / 2.0;
    let mut lit = 0.0;
    for (at, (earned, label)) in stars
        .earned()
        .into_iter()
        .zip(rounds::star_labels(stars))
        .enumerate()
    {
        let centre = egui::pos2(rect.center().x + (at as f32 - 1.0) * width, top + radius);
        let grown = if earned && stars.par.is_some() {
            ((progress - FIRST - EACH * lit) / EACH).clamp(0.0, 1.0)
        } else {
            0.0
        };
        lit += f32::from(earned);
        star(ui, centre, radius, false);
        if grown > 0.0 {
            star(
                ui,
                centre,
                radius * egui::emath::easing::back_out(grown),
                true,
            );
        }
        let room = Rect::from_min_size(
            centre + vec2(2.0 - width / 2.0, radius + 2.0),
            vec2(width - 4.0, label_height),
        );
        if label_height > 0.0 {
            let ink = if earned { colours.text } else { colours.muted };
            Style::Muted
                .of(&label)
                .align(Align2::CENTER_TOP)
                .ink(ink)
                .paint(ui, room);
        }
    }
    if stars.par.is_some() {
        text::describe_stop(ui, rect, "stars", || narration::stars(stars))
            .on_hover_text(t!("stars-about"));
    }
}
