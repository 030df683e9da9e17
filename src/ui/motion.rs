//! How far the animations are. Events start them, and they never hold the round up.

use std::time::Duration;

use egui::Context;
use egui::emath::easing::quadratic_out;

use crate::play::Event;

/// How many seconds each takes, in the order of [`Motion`]'s fields.
const SECONDS: [f32; 6] = [0.26, 0.32, 0.45, 1.3, 1.5, 0.8];
/// No display gains from frames that come sooner, and one without a fixed rate would be given all that it can take.
const FRAME: Duration = Duration::from_millis(25);

/// Each runs from 0 to 1, and rests at 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub deal: f32,
    pub guess: f32,
    pub ending: f32,
    /// These three run evenly.
    pub stars: f32,
    pub party: f32,
    pub tickle: f32,
    /// Whether the bear is giggling, which it does even where nothing may move.
    pub is_tickled: bool,
}

impl Motion {
    pub const STILL: Self = Self {
        deal: 1.0,
        guess: 1.0,
        ending: 1.0,
        stars: 1.0,
        party: 1.0,
        tickle: 1.0,
        is_tickled: false,
    };
}

/// Swings to either side so many times as `progress` goes to 1, and dies away.
pub fn wobble(progress: f32, swings: f32) -> f32 {
    (progress * swings * std::f32::consts::TAU).sin() * (1.0 - progress)
}

#[derive(Default)]
pub struct Tracker {
    /// When each animation began.
    began: [Option<f64>; 6],
}

impl Tracker {
    pub fn hear(&mut self, event: &Event, now: f64) {
        let [deal, guess, ending, stars, party, _] = &mut self.began;
        match event {
            Event::Moved(_) | Event::TakenBack(_) => *self = Self::default(),
            Event::Dealt => {
                (*deal, *guess, *ending, *stars, *party) = (Some(now), None, None, None, None)
            }
            Event::Revealed(_) | Event::Missed(_) => *guess = Some(now),
            Event::Won | Event::Ended => (*ending, *party) = (Some(now), Some(now)),
            Event::Lost => *ending = Some(now),
            Event::Starred(_) => *stars = Some(now),
            _ => {}
        }
    }

    pub fn tickle(&mut self, now: f64) {
        self.began[5] = Some(now);
    }

    pub fn advance(&self, ctx: &Context, reduced: bool) -> Motion {
        let now = ctx.input(|input| input.time);
        let progress = |at: usize| {
            self.began[at].map_or(1.0, |began| ((now - began) as f32 / SECONDS[at]).min(1.0))
        };
        let all @ [deal, guess, ending, stars, party, tickle] = std::array::from_fn(progress);
        let is_tickled = tickle < 1.0;
        if reduced {
            if is_tickled {
                ctx.request_repaint_after_secs((1.0 - tickle) * SECONDS[5]);
            }
            return Motion {
                is_tickled,
                ..Motion::STILL
            };
        }
        if all.iter().any(|&progress| progress < 1.0) {
            ctx.request_repaint_after(FRAME);
        }
        let [deal, guess, ending] = [deal, guess, ending].map(quadratic_out);
        Motion {
            deal,
            guess,
            ending,
            stars,
            party,
            tickle,
            is_tickled,
        }
    }
}
