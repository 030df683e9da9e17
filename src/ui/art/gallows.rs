//! The classic drawing, for those who choose it.

use egui::{Color32, Painter, Rect, Stroke, vec2};

use crate::game::{Board, Status};
use crate::ui::theme::{Palette, rgb, shade};

type Line = [(f32, f32); 2];

const WOOD: Color32 = rgb(0xC08A4E);
const ROPE: Line = [(0.16, 0.1), (0.16, 0.23)];
const FRAME: [Line; 4] = [
    [(-0.38, 0.97), (0.1, 0.97)],
    [(-0.26, 0.97), (-0.26, 0.1)],
    [(-0.275, 0.1), (0.175, 0.1)],
    [(-0.26, 0.26), (-0.1, 0.1)],
];
const BODY: [Line; 5] = [
    [(0.16, 0.38), (0.16, 0.61)],
    [(0.16, 0.44), (0.04, 0.54)],
    [(0.16, 0.44), (0.28, 0.54)],
    [(0.16, 0.6), (0.06, 0.78)],
    [(0.16, 0.6), (0.26, 0.78)],
];

/// Of the figure's six parts. Only a miss adds one, the last comes only with a loss, and a win frees it.
fn parts(board: &Board) -> usize {
    let misses = board.misses();
    match board.status {
        Status::Won => 0,
        Status::Playing => (6 * misses).div_ceil(board.budget().max(6) as usize).min(5),
        Status::Lost => 6,
    }
}

pub fn gallows(painter: &Painter, rect: Rect, board: &Board, colours: &Palette) {
    let unit = rect.height();
    let at = |(x, y): (f32, f32)| rect.center_top() + vec2(x, y) * unit;
    let rounded = |line: Line, stroke: Stroke| {
        painter.line_segment(line.map(at), stroke);
        for end in line {
            painter.circle_filled(at(end), stroke.width / 2.0, stroke.color);
        }
    };
    for (width, wood) in [(0.062, shade(WOOD)), (0.044, WOOD)] {
        for beam in FRAME {
            rounded(beam, Stroke::new(unit * width, wood));
        }
    }
    rounded(ROPE, Stroke::new(unit * 0.016, shade(WOOD)));
    let ink = Stroke::new(unit * 0.028, colours.text);
    for limb in BODY.into_iter().take(parts(board).saturating_sub(1)) {
        rounded(limb, ink);
    }
    if parts(board) > 0 {
        painter.circle(at((0.16, 0.3)), unit * 0.068, colours.surface, ink);
    }
}

#[test]
fn a_right_guess_adds_nothing_to_the_figure() {
    use crate::game::{Round, Rules};
    let after = |rules, keys| parts(Round::after("otter", rules, keys).board());
    assert_eq!(after(Rules::COUNTDOWN, "toe"), 0);
    assert_eq!(
        after(Rules::COUNTDOWN, "xtoe"),
        after(Rules::COUNTDOWN, "x")
    );
    assert_eq!(after(Rules::LIVES, "xyt"), 2);
}
