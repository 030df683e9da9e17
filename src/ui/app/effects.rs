//! Which sound goes with which event.

use crate::play::{Event, Look};
use crate::sound::{Effect, Speaker, Voice};

#[derive(Default)]
pub struct Effects {
    /// `None` in tests and benchmarks.
    speaker: Option<Speaker>,
    pub voice: Voice,
    /// Whether the player asked for what was last to be spoken.
    pub was_asked: bool,
}

impl Effects {
    pub fn audible() -> Self {
        Self {
            speaker: Some(Speaker::default()),
            ..Self::default()
        }
    }

    pub fn hear(&mut self, ctx: &egui::Context, event: &Event, look: &Look) {
        match event {
            // What is asked for is spoken even when the sound is off, or a screen reader is speaking.
            Event::Say { text, lang, asked } if self.speaker.is_some() => {
                let is_welcome = !look.muted
                    && Voice::is_installed()
                    && !ctx.has_accesskit_node(egui::accesskit_root_id());
                if *asked || is_welcome {
                    self.was_asked = *asked;
                    let ctx = ctx.clone();
                    self.voice
                        .say(text, lang, look.volume, move || ctx.request_repaint());
                }
            }
            Event::Revealed(_) => self.play(Effect::Hit, look),
            Event::Missed(_) => self.play(Effect::Pop, look),
            Event::Won => self.play(Effect::Win, look),
            Event::Lost => self.play(Effect::Loss, look),
            Event::Starred(count) => self.play(Effect::Stars(*count), look),
            _ => {}
        }
    }

    pub fn play(&mut self, effect: Effect, look: &Look) {
        if !look.muted
            && let Some(speaker) = &mut self.speaker
        {
            speaker.play(effect, look.volume);
        }
    }
}
