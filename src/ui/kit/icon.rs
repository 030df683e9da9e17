//! The signs on buttons, for a child who cannot read the label or where there is no room for one.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::emoji;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Speaker,
    Arrow,
    Back,
    Down,
    Gear,
    Calendar,
    Emoji(&'static str),
    Pencil,
    Cross,
    Plus,
    Tick,
}

impl Icon {
    pub fn paint(self, ui: &Ui, place: Rect, ink: Color32) {
        let side = place.size().min_elem();
        let at = |&(x, y): &(f32, f32)| place.center() + vec2(x, y) * side;
        let line = |points: &[(f32, f32)]| {
            ui.painter()
                .line(points.iter().map(at).collect(), (2.0, ink));
        };
        match self {
            Self::Speaker => emoji::paint(ui, place, "🔊"),
            Self::Emoji(emoji) => emoji::paint(ui, place, emoji),
            Self::Back => line(&[(0.12, -0.3), (-0.18, 0.0), (0.12, 0.3)]),
            Self::Down => line(&[(-0.24, -0.1), (0.0, 0.14), (0.24, -0.1)]),
            Self::Tick => line(&[(-0.36, 0.02), (-0.1, 0.28), (0.38, -0.28)]),
            Self::Cross => {
                line(&[(-0.28, 0.28), (0.28, -0.28)]);
                line(&[(-0.28, -0.28), (0.28, 0.28)]);
            }
            Self::Plus => {
                line(&[(-0.34, 0.0), (0.34, 0.0)]);
                line(&[(0.0, -0.34), (0.0, 0.34)]);
            }
            Self::Calendar => {
                let page = Rect::from_min_max(at(&(-0.38, -0.3)), at(&(0.38, 0.38)));
                ui.painter()
                    .rect_stroke(page, 3.0, (2.0, ink), StrokeKind::Inside);
                line(&[(-0.36, -0.04), (0.36, -0.04)]);
                line(&[(-0.17, -0.44), (-0.17, -0.22)]);
                line(&[(0.17, -0.44), (0.17, -0.22)]);
            }
            Self::Pencil => line(&[
                (-0.36, 0.36),
                (-0.3, 0.1),
                (0.18, -0.38),
                (0.38, -0.18),
                (-0.1, 0.3),
                (-0.36, 0.36),
            ]),
            Self::Arrow => {
                let corners = [(-0.22, -0.32), (0.36, 0.0), (-0.22, 0.32)].iter().map(at);
                ui.painter()
                    .add(Shape::convex_polygon(corners.collect(), ink, Stroke::NONE));
            }
            Self::Gear => {
                ui.painter()
                    .circle_stroke(place.center(), side * 0.15, (side * 0.2, ink));
                for tooth in 0..8 {
                    let out = Vec2::angled(TAU * tooth as f32 / 8.0) * side;
                    let ends = [0.3, 0.47].map(|reach| place.center() + out * reach);
                    ui.painter().line_segment(ends, (side * 0.19, ink));
                }
            }
        }
    }
}
