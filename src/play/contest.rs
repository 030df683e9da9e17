//! A match: its seats, whose turn it is, and the scores.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Choice;
use crate::game::{Move, Round, Status};
use crate::store::Mode;

pub const MAX_SEATS: usize = 8;
/// What the team that completes a word gets, besides a point for each letter.
pub const SOLVE_BONUS: u32 = 3;
/// Long enough to read the computer's reason.
const COMPUTER_PACE: Duration = Duration::from_millis(2500);

/// A match as its host set it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// `Teams` take turns on dealt words. In the others, one seat sets a word and the other guesses it.
    pub mode: Mode,
    pub names: Vec<String>,
    pub choice: Choice,
    /// `None` goes on to the end of the list, or for as long as the players like.
    pub rounds: Option<usize>,
    pub turn_seconds: Option<u32>,
}

/// A word as a player typed it for another to guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Secret {
    pub word: String,
    pub clue: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Contest {
    pub plan: Plan,
    /// How many rounds there will be, if that is known.
    pub total: Option<usize>,
    /// The scores before this round.
    banked: Vec<u32>,
    /// The earlier rounds' words, and whether each was found.
    pub words: Vec<(String, bool)>,
    /// The seat that made each guess of this round.
    by: Vec<usize>,
    pub turn: usize,
    pub ended: bool,
}

impl Contest {
    pub fn new(plan: Plan, total: Option<usize>) -> Self {
        let banked = vec![0; plan.names.len()];
        let mut contest = Self { plan, total, banked, words: Vec::new(), by: Vec::new(), turn: 0, ended: false };
        contest.turn = contest.starter(0);
        contest
    }

    /// Whether the seats share a dealt word, and do not set words for each other.
    pub fn dealt(&self) -> bool {
        self.plan.mode == Mode::Teams
    }

    fn after(&self, seat: usize) -> usize {
        (seat + 1) % self.banked.len().max(1)
    }

    /// Who guesses first in a round, counted from 0. The first seat sets the first secret word.
    pub fn starter(&self, round: usize) -> usize {
        match self.plan.mode {
            Mode::Computer => 1,
            Mode::Friend => self.after(round),
            _ => round % self.banked.len().max(1),
        }
    }

    /// The seat that sets the next round's word.
    pub fn next_setter(&self) -> usize {
        self.after(self.starter(self.words.len() + 1))
    }

    pub fn turn_time(&self) -> Option<Duration> {
        let timed = self.plan.turn_seconds.map(|seconds| Duration::from_secs(seconds.into()));
        if self.plan.mode == Mode::Computer { Some(COMPUTER_PACE) } else { timed }
    }

    /// A hit keeps the turn and a miss passes it.
    pub fn played(&mut self, played: Move) {
        self.by.push(self.turn);
        if !played.hit() {
            self.pass();
        }
    }

    pub fn pass(&mut self) {
        if self.dealt() {
            self.turn = self.after(self.turn);
        }
    }

    pub fn pass_back(&mut self) {
        self.turn = self.turn.checked_sub(1).unwrap_or(self.banked.len().saturating_sub(1));
    }

    /// Gives the turn back to the seat that made the last guess.
    pub fn take_back(&mut self) {
        self.turn = self.by.pop().unwrap_or(self.turn);
    }

    pub fn scores(&self, round: &Round) -> Vec<u32> {
        let mut scores = self.banked.clone();
        let mut award = |seat: usize, points: u32| scores.get_mut(seat).into_iter().for_each(|score| *score += points);
        if self.dealt() {
            self.by.iter().zip(round.moves()).for_each(|(&seat, played)| award(seat, played.places as u32));
        }
        match round.status() {
            Status::Won => award(self.turn, if self.dealt() { SOLVE_BONUS } else { 1 }),
            Status::Lost if !self.dealt() => award(self.after(self.turn), 1),
            Status::Lost | Status::Playing => {}
        }
        scores
    }

    pub fn missed(&self, round: &Round) -> Vec<String> {
        let earlier = self.words.iter().filter(|(_, found)| !found).map(|(word, _)| word.clone());
        earlier.chain((round.status() == Status::Lost).then(|| round.spelling().to_string())).collect()
    }

    pub fn is_last_round(&self) -> bool {
        self.total.is_some_and(|total| self.words.len() + 1 >= total)
    }

    /// The match as it stands once this finished round has given way to the next.
    pub fn advanced(&self, round: &Round) -> Self {
        let mut next = Self { banked: self.scores(round), by: Vec::new(), ..self.clone() };
        next.words.push((round.spelling().to_string(), round.status() == Status::Won));
        next.turn = next.starter(next.words.len());
        next
    }
}
