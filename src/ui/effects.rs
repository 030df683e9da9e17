//! Which sound goes with which event.

use crate::play::{Event, Look};
use crate::sound::{Effect, Speaker};

#[derive(Default)]
pub struct Effects {
    /// `None` in tests and benchmarks.
    speaker: Option<Speaker>,
}

impl Effects {
    pub fn audible() -> Self {
        Self {
            speaker: Some(Speaker::default()),
        }
    }

    pub fn hear(&mut self, event: &Event, look: &Look) {
        match event {
            Event::Revealed(_) => self.play(Effect::Hit, look),
            Event::Missed(_) => self.play(Effect::Pop, look),
            Event::Won => self.play(Effect::Win, look),
            Event::Lost => self.play(Effect::Loss, look),
            Event::Starred(count) => self.play(Effect::Stars(*count), look),
            _ => {}
        }
    }

    pub fn play(&mut self, effect: Effect, look: &Look) {
        if let Some(speaker) = self.speaker.as_mut().filter(|_| !look.muted) {
            speaker.play(effect, look.volume);
        }
    }
}
