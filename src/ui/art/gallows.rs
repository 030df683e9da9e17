//! The classic drawing, for those who choose it.

use egui::{Painter, Rect, Stroke, vec2};

use crate::game::{Board, Status};
use crate::ui::theme::Palette;

type Line = [(f32, f32); 2];

const FRAME: [Line; 5] = [
    [(-0.38, 0.92), (0.1, 0.92)],
    [(-0.26, 0.92), (-0.26, 0.1)],
    [(-0.275, 0.1), (0.175, 0.1)],
    [(-0.26, 0.26), (-0.1, 0.1)],
    [(0.16, 0.1), (0.16, 0.22)],
];
const BODY: [Line; 5] = [
    [(0.16, 0.38), (0.16, 0.61)],
    [(0.16, 0.44), (0.04, 0.54)],
    [(0.16, 0.44), (0.28, 0.54)],
    [(0.16, 0.6), (0.06, 0.78)],
    [(0.16, 0.6), (0.26, 0.78)],
];

/// The figure's six parts appear as the counter runs down. The last comes only with a loss, and a win frees it.
pub fn gallows(painter: &Painter, rect: Rect, board: &Board, colours: &Palette) {
    let unit = rect.height();
    let at = |(x, y): (f32, f32)| rect.center_top() + vec2(x, y) * unit;
    let spent = board.budget().saturating_sub(board.guesses);
    let parts = match board.status {
        Status::Won => 0,
        Status::Playing => (6 * spent).div_ceil(board.budget().max(1)).min(5) as usize,
        Status::Lost => 6,
    };
    for line in FRAME {
        painter.line_segment(line.map(at), (unit * 0.04, crate::ui::theme::rgb(0x9A6B3C)));
    }
    let ink = Stroke::new(unit * 0.024, colours.text);
    if parts > 0 {
        painter.circle_stroke(at((0.16, 0.3)), unit * 0.068, ink);
    }
    for line in BODY.into_iter().take(parts.saturating_sub(1)) {
        painter.line_segment(line.map(at), ink);
    }
}
