//! A match: its seats, whose turn it is, the turn's timer and the scores. The modes with seats are each a [`Seating`].

use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::modes::{Deal, Form, Info, Mode};
use super::problem::tidy_name;
use super::{After, Choice, Problem, Result, RoundView, Standings};
use crate::game::{Played, Round, Status, Word};
use crate::store::{Open, PastMatch, Record};

pub const MAX_SEATS: usize = 8;
/// What the team that completes a word gets, besides a point for each letter.
pub const SOLVE_BONUS: u32 = 3;

/// A match as its host set it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub names: Vec<String>,
    pub choice: Choice,
    /// `None` goes on to the end of the list, or for as long as the players like.
    pub rounds: Option<usize>,
    pub turn_seconds: Option<u32>,
    /// Each team's pupils, if they were drawn from the class.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Vec<String>>,
}

/// A word as a player typed it for another to guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Secret {
    pub word: String,
    pub clue: String,
}

/// How one kind of match differs from the others.
pub(super) struct Seating {
    pub info: &'static Info,
    pub form: &'static Form,
    /// Who guesses first in a round, both counted from 0.
    pub starter: fn(usize) -> usize,
    /// The length of a turn, where the host has no say in it.
    pub pace: Option<Duration>,
    pub deal: fn(&Match, &Choice, &mut Dealer<'_>) -> Result<Record>,
    /// The points that the round on the table has earned so far, by seat.
    pub points: fn(&Match, &Round) -> Vec<(usize, u32)>,
}

/// All of a match that is stored.
#[derive(Clone, Serialize, Deserialize)]
struct State {
    /// Names it among the past matches.
    #[serde(default)]
    id: i64,
    plan: Plan,
    /// What the host has added to each seat's score, or taken from it, in this round.
    #[serde(default)]
    adjusted: Vec<i32>,
    /// How many rounds there will be, if that is known.
    total: Option<usize>,
    /// The scores before this round.
    banked: Vec<u32>,
    /// The earlier rounds' words, and whether each was found.
    words: Vec<(String, bool)>,
    /// The seat that made each guess of this round.
    by: Vec<usize>,
    turn: usize,
    ended: bool,
}

#[derive(Clone)]
pub(super) struct Match {
    pub seating: &'static Seating,
    /// The word for the next round, where the seats set them.
    pub secret: Secret,
    state: State,
    /// What was left of the turn when the timer last started or stopped.
    left: Duration,
    /// When the timer started; `None` while it is paused.
    since: Option<Timestamp>,
}

impl Match {
    pub fn new(seating: &'static Seating, mut plan: Plan, total: Option<usize>) -> Result<Self> {
        let mut seen = HashSet::new();
        for name in &mut plan.names {
            *name = tidy_name(name)?;
            if !seen.insert(name.to_lowercase()) {
                return Err(Problem::NameTaken(name.clone()));
            }
        }
        let banked = vec![0; plan.names.len()];
        Ok(Self::paused(
            seating,
            State {
                id: rand::random_range(1..i64::MAX),
                plan,
                adjusted: vec![],
                total,
                banked,
                words: vec![],
                by: vec![],
                turn: 0,
                ended: false,
            },
        ))
    }

    pub fn resume(seating: &'static Seating, open: &Open) -> Option<Box<dyn Mode>> {
        Some(Box::new(Self::paused(
            seating,
            State::deserialize(open.state.as_ref()?).ok()?,
        )))
    }

    fn paused(seating: &'static Seating, state: State) -> Self {
        let mut seats = Self {
            seating,
            secret: Secret::default(),
            state,
            left: Duration::ZERO,
            since: None,
        };
        seats.left = seats.turn_time().unwrap_or_default();
        seats
    }

    pub fn turn(&self) -> usize {
        self.state.turn
    }

    pub fn after(&self, seat: usize) -> usize {
        (seat + 1) % self.state.banked.len().max(1)
    }

    fn starter(&self, round: usize) -> usize {
        (self.seating.starter)(round) % self.state.banked.len().max(1)
    }

    /// The seat that made each guess of this round.
    pub fn guessers(&self) -> &[usize] {
        &self.state.by
    }

    pub fn has_had(&self, word: &Word) -> bool {
        self.state
            .words
            .iter()
            .any(|(earlier, _)| earlier == word.as_str())
    }

    pub fn choice(&self) -> &Choice {
        &self.state.plan.choice
    }

    pub fn ended(&self) -> bool {
        self.state.ended
    }

    pub fn set_ended(&mut self, ended: bool) {
        self.state.ended = ended;
    }

    /// The round's number, and how many there will be.
    fn number(&self) -> (usize, Option<usize>) {
        (self.state.words.len() + 1, self.state.total)
    }

    fn is_last_round(&self) -> bool {
        self.state
            .total
            .is_some_and(|total| self.number().0 >= total)
    }

    /// Gives true if the turn has passed, as it does between teams after a miss.
    pub fn played(&mut self, played: &Played, now: Timestamp) -> bool {
        self.state.by.push(self.state.turn);
        let passes = self.seating.form.teams && !played.hit();
        if passes {
            self.pass(now);
        }
        self.wind(now);
        passes
    }

    pub fn pass(&mut self, now: Timestamp) {
        self.state.turn = self.after(self.state.turn);
        self.wind(now);
    }

    /// Gives the turn back to the seat that ran out of time.
    pub fn pass_back(&mut self) {
        self.state.turn = self
            .state
            .turn
            .checked_sub(1)
            .unwrap_or(self.state.banked.len().saturating_sub(1));
    }

    /// Gives the turn back to the seat that made the last guess.
    pub fn take_back(&mut self) {
        self.state.turn = self.state.by.pop().unwrap_or(self.state.turn);
    }

    fn turn_time(&self) -> Option<Duration> {
        self.seating.pace.or(self
            .state
            .plan
            .turn_seconds
            .map(|seconds| Duration::from_secs(seconds.into())))
    }

    /// Gives the turn its full time again, leaving a paused timer paused.
    pub fn wind(&mut self, now: Timestamp) {
        self.left = self.turn_time().unwrap_or_default();
        self.since = self.since.map(|_| now);
    }

    /// What is left of the turn, and whether the timer is paused. `None` if turns are not timed.
    pub fn timer(&self, now: Timestamp) -> Option<(Duration, bool)> {
        // A clock that was set back has run for no time.
        let run = self
            .since
            .map(|since| Duration::try_from(now.duration_since(since)).unwrap_or_default());
        self.turn_time().map(|_| {
            (
                self.left.saturating_sub(run.unwrap_or_default()),
                run.is_none(),
            )
        })
    }

    pub fn pause(&mut self, paused: bool, now: Timestamp) {
        if let Some((left, _)) = self.timer(now) {
            self.left = left;
            self.since = (!paused).then_some(now);
        }
    }

    fn scores(&self, round: &Round) -> Vec<u32> {
        let points = (self.seating.points)(self, round);
        let earned = |seat: usize| {
            points
                .iter()
                .filter(|&&(by, _)| by == seat)
                .map(|(_, points)| points)
                .sum::<u32>()
        };
        let adjusted = |seat: usize| self.state.adjusted.get(seat).copied().unwrap_or(0);
        self.state
            .banked
            .iter()
            .enumerate()
            .map(|(seat, banked)| (banked + earned(seat)).saturating_add_signed(adjusted(seat)))
            .collect()
    }

    /// No score goes below nought.
    pub fn adjust(&mut self, seat: usize, points: i32, round: &Round) {
        if self
            .scores(round)
            .get(seat)
            .is_some_and(|score| score.checked_add_signed(points).is_some())
        {
            self.state.adjusted.resize(self.state.banked.len(), 0);
            self.state.adjusted[seat] += points;
        }
    }

    /// Its id and how it stands, at the end of a round that people have played.
    pub fn as_past(&self, round: &Round, at: Timestamp) -> Option<(i64, PastMatch)> {
        let rounds = self.state.words.len() + usize::from(round.status() != Status::Playing);
        let scores: Vec<_> = self
            .state
            .plan
            .names
            .iter()
            .cloned()
            .zip(self.scores(round))
            .collect();
        let is_result = (self.ended() || round.status() != Status::Playing)
            && (rounds > 0 || scores.iter().any(|&(_, score)| score > 0));
        (self.seating.form.people && is_result).then(|| {
            (
                self.state.id,
                PastMatch {
                    mode: self.seating.info.tag.into(),
                    at,
                    // Points may have been won in a round that was left.
                    rounds: rounds.max(1),
                    scores,
                },
            )
        })
    }

    fn standings(&self, round: &Round) -> Standings {
        let earlier = self
            .state
            .words
            .iter()
            .filter(|(_, found)| !found)
            .map(|(word, _)| word.clone());
        Standings {
            form: self.seating.form,
            plan: self.state.plan.clone(),
            scores: self.scores(round),
            turn: self.state.turn,
            ended: self.state.ended,
            missed: earlier
                .chain((round.status() == Status::Lost).then(|| round.spelling().to_string()))
                .collect(),
        }
    }
}

impl Mode for Match {
    fn info(&self) -> &'static Info {
        self.seating.info
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, last: Option<&Record>) -> Result<Deal> {
        let mut next = self.clone();
        if let Some(Record { round, .. }) = last {
            next.state.banked = self.scores(round);
            next.state.by = Vec::new();
            next.state.adjusted = Vec::new();
            next.state
                .words
                .push((round.spelling().to_string(), round.status() == Status::Won));
        }
        let lang = self.choice().lang.clone().or(dealer.choice().lang.clone());
        let dealt = match last {
            Some(_) if self.is_last_round() || self.ended() => Err(Problem::NoWordsLeft),
            _ => (self.seating.deal)(
                &next,
                &Choice {
                    lang,
                    ..self.choice().clone()
                },
                dealer,
            ),
        };
        // Besides running its course, a match ends if its list was shortened or deleted in the middle.
        if last.is_some() && matches!(dealt, Err(Problem::NoWordsLeft | Problem::ListGone)) {
            self.state.ended = true;
            return Ok(Deal::Summary);
        }
        let record = dealt?;
        next.state.turn = next.starter(next.state.words.len());
        *self = Self {
            since: Some(dealer.world.now().timestamp()),
            ..Self::paused(self.seating, next.state)
        };
        Ok(record.into())
    }

    /// Each match deals its own words.
    fn takes_up(&self, _: &Open, _: &Dealer<'_>) -> bool {
        false
    }

    fn after(&self, _: &Record, _: Date) -> After {
        if !self.seating.form.teams {
            After::Secret(Self::after(self, self.starter(self.number().0)))
        } else if self.is_last_round() {
            After::Standings
        } else {
            After::NextRound
        }
    }

    fn dress(&self, record: &Record, view: &mut RoundView) {
        view.number = Some(self.number());
        view.standings = Some(self.standings(&record.round));
    }

    fn ends_on_leaving(&self) -> bool {
        true
    }

    fn state(&self) -> Option<serde_json::Value> {
        Some(serde_json::json!(self.state))
    }

    fn seats(&self) -> Option<&Match> {
        Some(self)
    }

    fn seats_mut(&mut self) -> Option<&mut Match> {
        Some(self)
    }
}
