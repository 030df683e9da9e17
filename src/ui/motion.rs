//! How far the animations are. Events start them, and they never hold the round up.

use egui::Context;

use super::theme::{MOTION_SECONDS, STAR_SECONDS};
use crate::play::Event;

/// Each runs from 0 to 1, and rests at 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub deal: f32,
    pub guess: f32,
    pub ending: f32,
    /// The stars come one after another, so this one is longer, and even.
    pub stars: f32,
}

impl Motion {
    pub const STILL: Self = Self {
        deal: 1.0,
        guess: 1.0,
        ending: 1.0,
        stars: 1.0,
    };
}

#[derive(Default)]
pub struct Tracker {
    /// When each animation began, in the order of [`Motion`]'s fields.
    began: [Option<f64>; 4],
}

impl Tracker {
    pub fn hear(&mut self, event: &Event, now: f64) {
        match event {
            Event::Moved(_) | Event::TakenBack(_) => self.began = [None; 4],
            Event::Dealt => self.began = [Some(now), None, None, None],
            Event::Revealed(_) | Event::Missed(_) => self.began[1] = Some(now),
            Event::Won | Event::Lost => self.began[2] = Some(now),
            Event::Starred(_) => self.began[3] = Some(now),
            _ => {}
        }
    }

    pub fn advance(&self, ctx: &Context, reduced: bool) -> Motion {
        if reduced {
            return Motion::STILL;
        }
        let now = ctx.input(|input| input.time);
        let lengths = [MOTION_SECONDS, MOTION_SECONDS, MOTION_SECONDS, STAR_SECONDS];
        let linear: [f32; 4] = std::array::from_fn(|at| {
            self.began[at].map_or(1.0, |began| ((now - began) as f32 / lengths[at]).min(1.0))
        });
        let [deal, guess, ending, _] = linear.map(egui::emath::easing::quadratic_out);
        if linear.iter().any(|&progress| progress < 1.0) {
            ctx.request_repaint();
        }
        Motion {
            deal,
            guess,
            ending,
            stars: linear[3],
        }
    }
}
