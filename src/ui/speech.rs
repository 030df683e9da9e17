//! The window's sentences about a round, and what a screen reader is told of it.

use egui::{Id, Rect, Sense, Ui, Vec2, WidgetInfo};

use super::screens::Tab;
use super::widgets::text;
use crate::game::{Status, Turn, display};
use crate::i18n::{self, rounds};
use crate::play::{Pending, Standings, View};

pub fn round_number(view: &View) -> String {
    match (view.number, view.day) {
        (Some((number, Some(total))), _) => t!("round-of", n = number, total = total),
        (Some((number, None)), _) => t!("round-n", n = number),
        (None, day) => day.map(i18n::date).unwrap_or_default(),
    }
}

pub fn headline(view: &View) -> String {
    match (&view.standings, view.board.status) {
        (Some(standings), Status::Won) => t!("found-by", name = standings.name(standings.turn)),
        (None, Status::Won) => t!("you-win"),
        _ if !view.can_guess => t!("stumped"),
        _ => t!("game-over"),
    }
}

/// What the last key did.
pub fn feedback(view: &View) -> String {
    let alphabet = &view.board.alphabet;
    match view.last {
        _ if view.timed_out => t!("time-up"),
        Some(Turn::Played(played)) if played.hit() => {
            let (letter, n) = (alphabet.label(played.letter), played.places);
            if view.can_guess { t!("hit", letter = letter, n = n) } else { t!("computer-hit", letter = letter, n = n) }
        }
        Some(turn) => rounds::turn(turn, alphabet).unwrap_or_default(),
        None if view.can_guess => t!("pick-a-letter"),
        None => String::new(),
    }
}

/// The hint, or what the computer is about to do.
pub fn advice(view: &View) -> Option<String> {
    match &view.advice {
        _ if view.ending.is_some() => None,
        Pending::Absent => None,
        Pending::Waiting(_) => Some(t!("thinking")),
        Pending::Ready(advice) => Some(rounds::advice(advice, view)),
    }
}

pub fn whose_turn(standings: &Standings) -> String {
    t!("turn-of", name = standings.name(standings.turn))
}

pub fn winners(standings: &Standings) -> String {
    let first: Vec<&str> =
        standings.ranked().into_iter().filter(|&(place, ..)| place == 1).map(|(_, name, _)| name).collect();
    match first[..] {
        [name] => t!("winner", name = name),
        _ => t!("tie", names = first.join(", ")),
    }
}

pub fn missed_words(standings: &Standings) -> String {
    if standings.missed.is_empty() {
        t!("no-missed-words")
    } else {
        t!("missed-words", words = standings.missed.join(", "))
    }
}

/// What Copy gives: a finished match's standings, or a finished round without its word.
pub fn to_copy(view: &View) -> Option<String> {
    let Some(standings) = view.standings.as_ref().filter(|standings| standings.ended) else {
        return view.ending.as_ref().map(|_| rounds::share(view));
    };
    let ranks = standings
        .ranked()
        .into_iter()
        .map(|(place, name, n)| format!("{place}. {}", t!("seat-score", name = name, n = n)));
    Some([winners(standings)].into_iter().chain(ranks).chain([missed_words(standings)]).collect::<Vec<_>>().join("\n"))
}

/// The live region. A screen reader speaks it whenever its text changes.
#[derive(Default)]
pub struct Speech {
    /// Flips an invisible difference, so that the same sentence is spoken again.
    again: bool,
    /// Adds the clue and the missed letters.
    in_full: bool,
}

impl Speech {
    pub fn say_again(&mut self, in_full: bool) {
        (self.again, self.in_full) = (!self.again, in_full);
    }

    pub fn show(&self, ui: &Ui, tab: Tab, view: Option<&View>) {
        let response =
            ui.interact(Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)), Id::unique("speech"), Sense::hover());
        response.widget_info(|| {
            let said = view.map_or_else(|| t!("screen", name = tab.label()), |view| self.sentences(view));
            WidgetInfo::labeled(egui::accesskit::Role::Label, true, said + if self.again { "\u{a0}" } else { "" })
        });
        text::announce(&response);
    }

    fn sentences(&self, view: &View) -> String {
        let board = &view.board;
        let mut parts = Vec::new();
        match (&view.standings, &view.ending) {
            (Some(standings), _) if standings.ended => parts.extend([winners(standings), missed_words(standings)]),
            (_, Some(ending)) => {
                parts.extend([headline(view), t!("the-word-was", word = display(&ending.answer))]);
                parts.extend(view.clue.clone());
            }
            (standings, None) => {
                if board.moves.is_empty() || self.in_full {
                    parts.extend([round_number(view), rounds::origin(view.mode, view.category.as_deref())]);
                }
                parts.extend([feedback(view), rounds::board(board), rounds::counter(board)]);
                parts.extend(standings.as_ref().filter(|standings| standings.shared).map(whose_turn));
                if self.in_full {
                    let missed: Vec<_> = board
                        .moves
                        .iter()
                        .filter(|played| !played.hit())
                        .map(|played| board.alphabet.label(played.letter))
                        .collect();
                    parts.extend((!missed.is_empty()).then(|| t!("missed-letters", letters = missed.join(", "))));
                    parts.extend(view.clue.clone().into_iter().chain(advice(view)));
                }
            }
        }
        let sentence = |part: String| if part.ends_with(['.', '!', '?', '…']) { part } else { part + "." };
        parts.into_iter().filter(|part| !part.is_empty()).map(sentence).collect::<Vec<_>>().join(" ")
    }
}
