//! The live regions, which a screen reader speaks whenever their text changes.

use egui::accesskit::Role;
use egui::{Id, Rect, Sense, Ui, Vec2, WidgetInfo};

use super::speech::{self, Detail};
use super::widgets::text;
use crate::play::{Event, RoundView};

#[derive(Default)]
pub struct Announcer {
    /// Flips an invisible difference, so that the same sentence is spoken again.
    again: bool,
    /// Whether a screen reader has been seen. It says nothing of what is there when it first looks.
    heard: bool,
    /// How much to say of the round, after the last thing that happened.
    detail: Detail,
    /// What the repeat key asked for. It has a region of its own, so that it can go without a word.
    repeated: Option<String>,
    repeats: usize,
}

impl Announcer {
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Moved(_) | Event::Dealt => self.detail = Detail::Arrival,
            Event::Revealed(_)
            | Event::Missed(_)
            | Event::Refused(_)
            | Event::TakenBack(_)
            | Event::TimedOut => {
                self.detail = Detail::Move;
                self.say_again();
            }
            Event::Paused => self.say_again(),
            _ => {}
        }
    }

    pub fn say_again(&mut self) {
        self.again = !self.again;
    }

    pub fn repeat(&mut self, screen: String, round: Option<&RoundView>) {
        self.repeats += 1;
        self.repeated =
            Some(round.map_or(screen, |round| speech::sentences(round, Detail::Everything)));
    }

    pub fn forget_repeat(&mut self) {
        self.repeated = None;
    }

    /// `otherwise` is what to say when there is no round to speak of.
    pub fn show(&mut self, ui: &Ui, otherwise: impl Fn() -> String, round: Option<&RoundView>) {
        let said = || round.map_or_else(&otherwise, |round| speech::sentences(round, self.detail));
        let listening = region(ui, "status", self.again && round.is_some(), said);
        if let Some(repeated) = &self.repeated {
            region(ui, "repeat", self.repeats.is_multiple_of(2), || {
                repeated.clone()
            });
        }
        if listening && !std::mem::replace(&mut self.heard, true) {
            self.say_again();
            ui.request_repaint();
        }
    }
}

/// Gives true if there is an accessibility tree for it to be in.
fn region(ui: &Ui, id: &str, flipped: bool, said: impl Fn() -> String) -> bool {
    let response = ui.interact(
        Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)),
        Id::unique(id),
        Sense::hover(),
    );
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Label,
            true,
            said() + if flipped { "\u{a0}" } else { "" },
        )
    });
    text::announce(&response);
    ui.has_accesskit_node(response.id)
}
