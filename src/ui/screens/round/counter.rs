//! The counter: large, and always in the same corner.

use egui::{Align2, Rect, Ui};

use crate::game::RuleSet;
use crate::i18n::rounds;
use crate::play::scene::Stage;
use crate::ui::kit::{Style, text};
use crate::ui::theme::palette;

/// With no more than this left, the end is near.
const FEW: u32 = 2;
const UNIT: f32 = 22.0;

pub fn is_low(Stage { board, .. }: &Stage) -> bool {
    board.guesses <= FEW && board.rules.set != RuleSet::Gentle
}

pub fn show(ui: &mut Ui, corner: Rect, stage: &Stage) {
    let ink = if is_low(stage) {
        palette(ui).warning
    } else {
        palette(ui).text
    };
    let (count, unit, said) = rounds::counter(stage);
    let (figure, words, unit) = if corner.height() > 3.0 * UNIT {
        let (figure, words) = corner.split_top_bottom_at_y(corner.bottom() - UNIT);
        (
            figure,
            words,
            Style::Strong.of(unit).align(Align2::CENTER_TOP),
        )
    } else {
        let (figure, words) = corner.split_left_right_at_fraction(0.42);
        (
            figure,
            words.with_min_x(words.left() + 3.0),
            Style::Small.of(unit),
        )
    };
    let size = (figure.height() * 0.86).min(figure.width() * 0.8);
    Style::Display
        .of(count.to_string())
        .sized(size)
        .centred()
        .ink(ink)
        .paint(ui, figure);
    unit.ink(ink).paint(ui, words);
    text::describe(ui, corner, &said);
}
