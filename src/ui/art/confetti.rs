//! Confetti, which falls through the window from above it to below it.

use egui::epaint::RectShape;
use egui::{Pos2, Rect, Ui, lerp, pos2, vec2};

use crate::ui::theme::BRIGHTS;

const PIECES: usize = 72;
const SIZE: f32 = 11.0;

/// Evenly spread from 0 to 1, and the same every time.
fn scatter(piece: usize, step: f32) -> f32 {
    (piece as f32 * step).fract()
}

fn place(piece: usize, window: Rect, progress: f32) -> Pos2 {
    let start = window.top() - SIZE - window.height() * 0.55 * scatter(piece, 0.414_214);
    let end = window.bottom() + SIZE + window.height() * 0.3 * scatter(piece, 0.732_051);
    let sway = 22.0 * (7.0 * progress + piece as f32).sin();
    pos2(
        lerp(window.x_range(), scatter(piece, 0.618_034)) + sway,
        lerp(start..=end, progress),
    )
}

pub fn confetti(ui: &Ui, progress: f32) {
    if progress >= 1.0 {
        return;
    }
    let window = ui.content_rect();
    let painter = ui.layer_painter(egui::LayerId::background());
    for (piece, colour) in (0..PIECES).zip(BRIGHTS.into_iter().cycle()) {
        let spin = piece as f32 + progress * lerp(-9.0..=9.0, scatter(piece, 0.236_068));
        let size = vec2(SIZE, SIZE * 0.6 * (0.3 + spin.cos().abs()));
        let rect = Rect::from_center_size(place(piece, window, progress), size);
        painter.add(RectShape::filled(rect, 1.5, colour).with_angle(spin));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_starts_above_the_window_and_ends_below_it() {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(960.0, 680.0));
        for piece in 0..PIECES {
            assert!(
                place(piece, window, 0.0).y <= -SIZE && place(piece, window, 1.0).y >= 680.0 + SIZE
            );
        }
    }
}
