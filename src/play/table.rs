//! A round in play, with all that goes with it but is not part of the rules.

use std::time::Duration;

use jiff::Timestamp;

use super::Pending;
use super::contest::Contest;
use crate::game::{Letter, Turn};
use crate::solver::{Adversary, Advice, Review};
use crate::store::{Claim, Mode, Record};
use crate::words::Level;

/// A place where a round can wait while the player is at another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Desk {
    Play,
    Daily,
    Together,
    /// A second try at a reviewed round.
    Retry,
}

/// What a mode allows.
#[derive(Clone, Copy)]
pub(super) struct Allows {
    /// False where the computer has the seat.
    pub guessing: bool,
    /// Hints during the round and a review after it.
    pub coach: bool,
    /// "Never show this word again".
    pub hiding: bool,
}

pub(super) fn allows(mode: Mode) -> Allows {
    Allows {
        guessing: mode != Mode::Computer,
        coach: !matches!(mode, Mode::Evil | Mode::Teams | Mode::Computer),
        hiding: matches!(mode, Mode::Solo | Mode::Practice | Mode::Evil),
    }
}

/// Counts down a team's turn, or the pause before the computer's guess.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timer {
    left: Duration,
    /// `None` while paused.
    since: Option<Timestamp>,
}

impl Timer {
    pub fn new(left: Duration, since: Option<Timestamp>) -> Self {
        Self { left, since }
    }

    pub fn left(self, now: Timestamp) -> Duration {
        let run = self.since.and_then(|since| Duration::try_from(now.duration_since(since)).ok());
        self.left.saturating_sub(run.unwrap_or_default())
    }

    pub fn paused(self) -> bool {
        self.since.is_none()
    }
}

pub(super) struct Table {
    pub record: Record,
    /// `None` for a round that is not to be stored.
    pub claim: Option<Claim>,
    pub contest: Option<Contest>,
    pub adversary: Option<Adversary>,
    pub timer: Option<Timer>,
    pub last: Option<Turn>,
    /// Whether the last thing to happen was a turn running out of time.
    pub timed_out: bool,
    /// The guess that the host has just undone.
    pub taken_back: Option<Letter>,
    pub advice: Pending<Advice>,
    pub review: Pending<Review>,
    pub word_hidden: bool,
    /// The difficulty that was chosen when the round was laid.
    pub level: Level,
}

impl Table {
    pub fn new(record: Record, claim: Option<Claim>) -> Self {
        Self {
            last: record.round.moves().last().copied().map(Turn::Played),
            record,
            claim,
            contest: None,
            adversary: None,
            timer: None,
            timed_out: false,
            taken_back: None,
            advice: Pending::Absent,
            review: Pending::Absent,
            word_hidden: false,
            level: Level::Any,
        }
    }

    pub fn allows(&self) -> Allows {
        allows(self.record.about.mode)
    }

    /// Whether moves are still taken: a match can be ended in the middle of a round.
    pub fn live(&self) -> bool {
        !self.record.over() && !self.contest.as_ref().is_some_and(|contest| contest.ended)
    }

    /// Gives the turn its full time again, leaving a paused timer paused.
    pub fn wind_timer(&mut self, now: Timestamp) {
        let since = Some(now).filter(|_| !self.timer.is_some_and(Timer::paused));
        self.timer = self.contest.as_ref().and_then(Contest::turn_time).map(|time| Timer::new(time, since));
    }
}
