//! How far the animations are. They follow the round and never hold it up.

use egui::Context;

use super::theme::MOTION_SECONDS;
use crate::play::View;

/// Each runs from 0 to 1, and rests at 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub deal: f32,
    pub guess: f32,
    pub ending: f32,
}

impl Motion {
    pub const STILL: Self = Self { deal: 1.0, guess: 1.0, ending: 1.0 };
}

#[derive(Default)]
pub struct Tracker {
    /// The round last seen, its number of moves, and whether it was over.
    seen: Option<(i64, usize, bool)>,
    /// When each animation began, in the order of [`Motion`]'s fields.
    began: [Option<f64>; 3],
}

impl Tracker {
    pub fn advance(&mut self, ctx: &Context, view: Option<&View>, reduced: bool) -> Motion {
        let now = ctx.input(|input| input.time);
        let state = view.map(|view| (view.uid, view.board.moves.len(), view.ending.is_some()));
        match (std::mem::replace(&mut self.seen, state), state) {
            (Some(before), Some(after)) if !reduced && before.0 != after.0 => self.began = [Some(now), None, None],
            (Some(before), Some(after)) if !reduced => {
                if after.1 > before.1 {
                    self.began[1] = Some(now);
                }
                if after.2 && !before.2 {
                    self.began[2] = Some(now);
                }
            }
            _ => self.began = [None; 3],
        }
        let linear =
            self.began.map(|began| began.map_or(1.0, |began| ((now - began) as f32 / MOTION_SECONDS).min(1.0)));
        let [deal, guess, ending] = linear.map(egui::emath::easing::quadratic_out);
        if linear.iter().any(|&progress| progress < 1.0) {
            ctx.request_repaint();
        }
        Motion { deal, guess, ending }
    }
}
