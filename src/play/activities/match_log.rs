//! A round of a match as a log. Whose turn it is and the scores are folded from it, and Take back pops it.

use serde::{Deserialize, Serialize};

use crate::game::{Round, Status};
use crate::play::MatchKind;

/// What the team that completes a word gets, besides a point for each letter.
pub const SOLVE_BONUS: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    /// By this seat. The guess itself is the next of the round's.
    Guess(usize),
    Timeout(usize),
    GaveUp,
    /// The host has given a seat points, or taken them away.
    Adjust(usize, i32),
}

pub(super) struct Position {
    /// The seat to guess, or that finished the round.
    pub turn: usize,
    pub scores: Vec<u32>,
}

impl Position {
    /// As a round begins, counted from 0. With a word that is set, the first seat sets the first.
    pub fn at_start(kind: MatchKind, round: usize, scores: Vec<u32>) -> Self {
        let starter = match kind {
            MatchKind::Teams => round,
            MatchKind::Friend => round + 1,
            MatchKind::Computer => 1,
        };
        Self {
            turn: starter % scores.len().max(1),
            scores,
        }
    }

    pub fn after(&self, seat: usize) -> usize {
        (seat + 1) % self.scores.len().max(1)
    }

    fn add(&mut self, seat: usize, points: i32) {
        if let Some(score) = self.scores.get_mut(seat) {
            *score = score.saturating_add_signed(points);
        }
    }

    pub fn fold(mut self, kind: MatchKind, log: &[Entry], round: &Round) -> Self {
        let mut guesses = round.history().iter();
        for &entry in log {
            match entry {
                Entry::Guess(seat) if kind == MatchKind::Teams => {
                    let places = guesses.next().map_or(0, |played| played.places);
                    self.add(seat, places as i32);
                    self.turn = if places > 0 { seat } else { self.after(seat) };
                }
                Entry::Timeout(seat) => self.turn = self.after(seat),
                Entry::Guess(_) | Entry::GaveUp | Entry::Adjust(..) => {}
            }
        }
        match (kind, round.status()) {
            (_, Status::Playing) | (MatchKind::Teams, Status::Lost) => {}
            (MatchKind::Teams, Status::Won) => self.add(self.turn, SOLVE_BONUS as i32),
            (_, Status::Won) => self.add(self.turn, 1),
            (_, Status::Lost) => self.add(self.after(self.turn), 1),
        }
        // Last, since a point may be taken away as soon as it has been won.
        for &entry in log {
            if let Entry::Adjust(seat, points) = entry {
                self.add(seat, points);
            }
        }
        self
    }
}
