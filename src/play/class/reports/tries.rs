//! A pupil's tries at one word, and how the word stands after them.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Serialize;

use crate::play::record::known::Knowing;
use crate::play::{Mode, Tally};
use crate::store::{Attempt, Finished};

/// The first day, if there is one, and the last.
pub type Days = (Option<Date>, Date);

pub(super) fn is_within((first, last): Days, day: Date) -> bool {
    first.is_none_or(|first| (first..=last).contains(&day))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Span {
    #[default]
    Always,
    /// So many, up to today.
    Days(u16),
    /// From Monday.
    ThisWeek,
    LastWeek,
}

impl Span {
    /// Its first day, if it has one, and its last.
    pub(super) fn days(self, today: Date) -> Days {
        let back = |days: i64| today.saturating_sub(days.days());
        let into_week = i64::from(today.weekday().to_monday_zero_offset());
        match self {
            Self::Always => (None, today),
            Self::Days(days) => (Some(back(i64::from(days) - 1)), today),
            Self::ThisWeek => (Some(back(into_week)), today),
            Self::LastWeek => (Some(back(into_week + 7)), back(into_week + 1)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Known,
    Learning,
    /// The spelling that counts, or else the last round, was wrong or helped.
    Missed,
    Untried,
}

impl State {
    pub const ALL: [Self; 4] = [Self::Known, Self::Learning, Self::Missed, Self::Untried];

    /// A round of guesses counts only where there is no spelling.
    pub(super) fn of(tries: &[Try]) -> Self {
        let mut knowing = Knowing::default();
        for spelling in tries.iter().filter(|tried| tried.spelled.is_some()) {
            knowing.spelled(spelling.day, spelling.is_right());
        }
        match knowing.was_right().or(tries.last().map(Try::is_right)) {
            _ if knowing.is_known() => Self::Known,
            Some(true) => Self::Learning,
            Some(false) => Self::Missed,
            None => Self::Untried,
        }
    }
}

/// A finished solo round, or a spelling. A round in which Learn only shows a word is no try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    pub day: Date,
    /// Whether it ended on the word, with help or without.
    pub found: bool,
    pub helped: bool,
    /// Whether it was found but for a capital or the like.
    nearly: bool,
    pub on_paper: bool,
    /// What was typed, if it was a spelling.
    pub spelled: Option<String>,
    /// The letters and whole words that missed, if it was a round.
    pub wrong_guesses: Vec<String>,
}

impl Try {
    /// `before` are the same pupil's earlier tries at the word.
    pub(super) fn of(finished: &Finished, before: &[Self], zone: &TimeZone) -> Option<Self> {
        let (record, day) = (&finished.record, finished.day(zone));
        let mode = Mode::of(record.about());
        let wrong_guesses = match record {
            Attempt::Spelled(_) => Vec::new(),
            Attempt::Guessed(it) if mode.tally() == Some(Tally::Solo) => {
                let missed = it.round.history().iter().filter(|played| !played.hit());
                missed.map(|it| it.guess.to_string()).collect()
            }
            Attempt::Guessed(_) => return None,
        };
        let was_corrected = |it: &Self| it.day == day && it.spelled.is_some() && !it.is_right();
        Some(Self {
            day,
            found: record.found()?,
            helped: record.was_helped() || before.iter().any(was_corrected),
            nearly: record.answer().is_some_and(|answer| answer.nearly),
            on_paper: mode == Mode::PaperTest,
            spelled: record.answer().map(|answer| answer.typed.clone()),
            wrong_guesses,
        })
    }

    pub fn is_right(&self) -> bool {
        self.found && !self.helped
    }
}

/// The wrong spellings, and the wrong guesses at the whole word.
pub(super) fn misspellings(tries: &[Try]) -> impl Iterator<Item = &str> {
    let typed = tries.iter().flat_map(|tried| {
        tried
            .spelled
            .iter()
            .filter(|_| !tried.found || tried.nearly)
            .chain(
                tried
                    .wrong_guesses
                    .iter()
                    .filter(|guess| guess.chars().count() > 1),
            )
    });
    typed.map(String::as_str).filter(|typed| !typed.is_empty())
}

/// Each way of writing a word once, the commonest first.
pub(super) fn commonest(mut all: Vec<&str>) -> Vec<&str> {
    all.sort_by_cached_key(|typed| typed.to_lowercase());
    let mut ways: Vec<&[&str]> = all
        .chunk_by(|a, b| a.to_lowercase() == b.to_lowercase())
        .collect();
    ways.sort_by_key(|way| std::cmp::Reverse(way.len()));
    ways.into_iter().map(|way| way[0]).collect()
}
