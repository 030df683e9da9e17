//! How the stage is shared out. A word stays where it is from guess to guess, and at its result.

use egui::{Align2, Rect, Ui, vec2};

use super::tiles;
use crate::game::Place;
use crate::ui::art::backdrop::Lie;
use crate::ui::kit::layout::{is_narrow, take_top};

/// With less height than this under the header, the page scrolls.
const LOWEST: f32 = 232.0;
/// A sky lower than this has no room for anyone.
const LOWEST_SKY: f32 = 64.0;
/// The sky at which the land is drawn at its own size.
const FULL_SKY: f32 = 205.0;

/// The share of the sky's width that is kept for the picture of the word.
const BEFORE_LANE: f32 = 0.21;

/// The width that the header leaves for the counter.
pub fn corner_width(ui: &Ui) -> f32 {
    if is_narrow(ui) { 104.0 } else { 150.0 }
}

pub struct Parts {
    /// The counter's, at the top right.
    pub corner: Rect,
    /// From the header down to the word.
    pub sky: Rect,
    /// Where the bear flies: after the picture of the word, and up beside the header if that is short.
    pub lane: Rect,
    pub word: Rect,
    /// What the last key did, and the clue.
    pub lines: Rect,
    pub keys: Rect,
    pub buttons: Rect,
}

impl Parts {
    /// Takes what the header has left of `room`. `note` is the height that the second of the lines needs.
    pub fn new(
        ui: &mut Ui,
        room: Rect,
        header: Rect,
        word: &[Place],
        key_rows: usize,
        note: f32,
    ) -> Self {
        let (full, narrow) = (room.height(), is_narrow(ui));
        let gap = (full * 0.016).clamp(4.0, 10.0);
        let buttons = (full * 0.07).clamp(34.0, 42.0);
        let keys = (full * 0.25).clamp(88.0, 190.0) * (key_rows as f32 / 3.0).powf(0.6);
        let usual_lines = if narrow && full > 400.0 {
            62.0
        } else {
            (full * 0.085).clamp(40.0, 52.0)
        };
        let lines = usual_lines.max(Self::FIRST_LINE + note);
        let height =
            (room.bottom() - ui.cursor().top()).max(LOWEST + lines - usual_lines + (keys - 88.0));
        let (_, mut rest) = ui.allocate_space(vec2(room.width(), height));
        let above = height - lines - keys - buttons - 3.0 * gap;
        let is_long = tiles::is_long(word, vec2(room.width(), above * 0.3));
        let most = if is_long {
            above * 0.55
        } else {
            (above * 0.31).min(104.0)
        };
        let tall = tiles::height(word, vec2(room.width(), most.max(above.min(48.0))));
        let sky = take_top(&mut rest, above - tall, 0.0);
        let lane = sky.with_min_x(sky.left() + sky.width() * BEFORE_LANE);
        let beside = lane
            .with_min_x(lane.left().max(header.right()))
            .with_min_y(room.top());
        let corner_height = if sky.height() < LOWEST_SKY {
            sky.bottom() - room.top()
        } else if narrow {
            76.0
        } else {
            122.0
        };
        Self {
            corner: Align2::RIGHT_TOP
                .align_size_within_rect(vec2(corner_width(ui), corner_height), room),
            sky,
            lane: if beside.width() > sky.width() * 0.6 {
                beside
            } else {
                lane
            },
            word: take_top(&mut rest, tall, gap),
            lines: take_top(&mut rest, lines, gap * 0.6),
            keys: take_top(&mut rest, keys, gap * 1.4),
            buttons: rest,
        }
    }

    pub const FIRST_LINE: f32 = 24.0;

    pub fn has_sky(&self) -> bool {
        self.sky.height() >= LOWEST_SKY
    }

    /// The room of the lines and the keys together, for what takes their place.
    pub fn below(&self) -> Rect {
        self.lines | self.keys
    }

    pub fn lie(&self) -> Lie {
        lie(self.sky, self.word.bottom() + 4.0)
    }
}

/// The land under this sky, with plain ground from `plain` down.
pub fn lie(sky: Rect, plain: f32) -> Lie {
    let scale = (sky.height() / FULL_SKY)
        .min(sky.width() / 620.0)
        .clamp(0.2, 1.4);
    Lie {
        footing: sky.bottom() - 2.0,
        plain,
        scale,
    }
}
