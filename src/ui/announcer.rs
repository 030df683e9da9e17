//! The live regions, which a screen reader speaks whenever their text changes.

use egui::accesskit::Role;
use egui::{Id, Rect, Sense, Ui, Vec2, WidgetInfo};

use super::speech::{advice, feedback, headline, missed_words, round_number, scores, whose_turn, winners};
use super::widgets::text;
use crate::game::display;
use crate::i18n::rounds;
use crate::play::View;

#[derive(Default)]
pub struct Announcer {
    /// Flips an invisible difference, so that the same sentence is spoken again.
    again: bool,
    /// Whether a screen reader has been seen. It says nothing of what is there when it first looks.
    heard: bool,
    /// The round on screen and its moves when it came, for as long as it needs introducing.
    arrival: Option<(i64, usize)>,
    /// What the repeat key asked for. It has a region of its own, so that it can go without a word.
    repeated: Option<String>,
    repeats: usize,
}

impl Announcer {
    pub fn say_again(&mut self) {
        self.again = !self.again;
    }

    pub fn repeat(&mut self, screen: String, view: Option<&View>) {
        self.repeats += 1;
        self.repeated = Some(view.map_or(screen, |view| sentences(view, true, true)));
    }

    pub fn forget_repeat(&mut self) {
        self.repeated = None;
    }

    /// `screen` is what to say when no round is showing.
    pub fn show(&mut self, ui: &Ui, screen: impl Fn() -> String, view: Option<&View>) {
        let state = view.map(|view| (view.uid, view.board.moves.len()));
        if self.arrival.map(|(uid, _)| uid) != state.map(|(uid, _)| uid) {
            self.arrival = state;
        }
        let said = || view.map_or_else(&screen, |view| sentences(view, self.arrival == state, false));
        let listening = region(ui, "status", self.again && view.is_some(), said);
        if let Some(repeated) = &self.repeated {
            region(ui, "repeat", self.repeats.is_multiple_of(2), || repeated.clone());
        }
        if listening && !std::mem::replace(&mut self.heard, true) {
            self.say_again();
            ui.request_repaint();
        }
    }
}

/// Gives true if there is an accessibility tree for it to be in.
fn region(ui: &Ui, id: &str, flipped: bool, said: impl Fn() -> String) -> bool {
    let response =
        ui.interact(Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)), Id::unique(id), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, said() + if flipped { "\u{a0}" } else { "" }));
    text::announce(&response);
    ui.has_accesskit_node(response.id)
}

fn sentences(view: &View, introduce: bool, in_full: bool) -> String {
    let (board, standings) = (&view.board, view.standings.as_ref());
    let mut parts = Vec::new();
    if let Some(standings) = standings.filter(|standings| standings.ended) {
        parts.extend([winners(standings), scores(standings).join(", "), missed_words(standings)]);
    } else if let Some(ending) = &view.ending {
        parts.extend([headline(view), t!("the-word-was", word = display(&ending.answer))]);
        parts.extend(view.clue.clone().into_iter().chain(standings.map(|standings| scores(standings).join(", "))));
    } else {
        parts.extend(view.timer.filter(|&(_, paused)| paused).map(|_| t!("paused")));
        if introduce {
            parts.extend([round_number(view), rounds::origin(view.mode, view.category.as_deref())]);
        }
        parts.extend([feedback(view), rounds::board(board), rounds::counter(board)]);
        parts.extend(standings.filter(|standings| view.can_guess && (standings.shared || introduce)).map(whose_turn));
        if in_full {
            let missed =
                board.moves.iter().filter(|played| !played.hit()).map(|played| board.alphabet.label(played.letter));
            let missed = missed.collect::<Vec<_>>().join(", ");
            parts.extend((!missed.is_empty()).then(|| t!("missed-letters", letters = missed)));
            parts.extend(view.timer.filter(|_| view.can_guess).map(|(seconds, _)| t!("seconds", n = seconds)));
            parts.extend(standings.map(|standings| scores(standings).join(", ")));
            parts.extend(view.clue.clone().into_iter().chain(advice(view)));
        }
    }
    let sentence = |part: String| if part.ends_with(['.', '!', '?', '…']) { part } else { part + "." };
    parts.into_iter().filter(|part| !part.is_empty()).map(sentence).collect::<Vec<_>>().join(" ")
}
