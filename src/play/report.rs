//! How a class got on with a list: pupils by words, worked out from their finished rounds.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::worker::Job;
use super::world::World;
use super::{Figures, Library, Pending, Problem, Profiles, Result, modes};
use crate::game::Status;
use crate::lists::csv;
use crate::store::{self, Finished, Profile, Reader};
use crate::words::Pack;

/// The most words that are named as needing to be taught again.
const TO_TEACH: usize = 3;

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
    fn days(self, today: Date) -> (Option<Date>, Date) {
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
    /// The last try was wrong.
    Missed,
    Untried,
}

impl State {
    pub const ALL: [Self; 4] = [Self::Known, Self::Learning, Self::Missed, Self::Untried];

    fn of(tries: &[Try]) -> Self {
        let mut spellings = tries.iter().rev().filter(|tried| tried.spelled.is_some());
        let is_clean = |tried: &Try| tried.right && !tried.helped;
        match (spellings.next(), spellings.next(), tries.last()) {
            (Some(last), Some(before), _)
                if is_clean(last) && is_clean(before) && last.day != before.day =>
            {
                Self::Known
            }
            (.., Some(last)) if last.right => Self::Learning,
            (.., Some(_)) => Self::Missed,
            (.., None) => Self::Untried,
        }
    }
}

/// A finished solo round, or a spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    pub day: Date,
    pub right: bool,
    pub helped: bool,
    /// What was typed, if it was a spelling.
    pub spelled: Option<String>,
    /// The letters and whole words that missed, if it was a round.
    pub wrong_guesses: Vec<String>,
}

impl Try {
    fn of(Finished { record, at, .. }: Finished, zone: &TimeZone) -> Option<Self> {
        let mode = modes::info(&record.about.mode);
        let helped = record.about.helped();
        let round = record.round;
        let missed = round.history().iter().filter(|played| !played.hit());
        let (day, spelled) = record
            .about
            .spelling
            .map(|spelling| (spelling.day, spelling.typed))
            .unzip();
        (mode.counts == Some(Figures::Solo) || mode.teaches).then(|| Self {
            day: day.flatten().unwrap_or_else(|| zone.to_datetime(at).date()),
            right: round.status() == Status::Won,
            helped,
            spelled,
            wrong_guesses: missed.map(|played| played.guess.to_string()).collect(),
        })
    }
}

/// A line of the exported report.
#[derive(Serialize)]
pub struct Line<'a> {
    pub profile: &'a str,
    pub word: &'a str,
    pub tries: usize,
    pub right: usize,
    pub state: State,
    pub misspellings: Vec<&'a str>,
}

#[derive(Debug)]
pub struct Report {
    pub name: String,
    pub days: (Option<Date>, Date),
    pub pupils: Vec<Profile>,
    /// The hardest first.
    pub words: Vec<String>,
    /// By pupil, then by word.
    tries: Vec<HashMap<usize, Vec<Try>>>,
}

impl Report {
    /// The `idle` profile is a pupil only if it has tried the list.
    fn of(
        reader: &Reader,
        pack: &Pack,
        (mut pupils, idle): (Vec<Profile>, Option<i64>),
        days: (Option<Date>, Date),
        zone: &TimeZone,
    ) -> store::Result<Self> {
        let rounds = reader.rounds_on(pack.entries.iter().map(|entry| &entry.word))?;
        pupils.retain(|pupil| {
            Some(pupil.id) != idle || rounds.iter().flatten().any(|(owner, _)| *owner == pupil.id)
        });
        let by_pupil = |rounds: Vec<(i64, Finished)>| {
            let mut tries: HashMap<usize, Vec<Try>> = HashMap::new();
            for (owner, round) in rounds
                .into_iter()
                .filter(|(_, round)| round.record.round.alphabet().code() == pack.alphabet.code())
            {
                let tried = Try::of(round, zone).filter(|tried| {
                    days.0
                        .is_none_or(|first| (first..=days.1).contains(&tried.day))
                });
                if let Some((pupil, tried)) =
                    pupils.iter().position(|pupil| pupil.id == owner).zip(tried)
                {
                    tries.entry(pupil).or_default().push(tried);
                }
            }
            tries
        };
        let mut words: Vec<_> = pack
            .entries
            .iter()
            .map(|entry| entry.word.to_string())
            .zip(rounds.into_iter().map(by_pupil))
            .collect();
        words.sort_by_cached_key(|(_, tries)| {
            let count =
                |test: fn(&[Try]) -> bool| tries.values().filter(|tries| test(tries)).count();
            let wrong = tries
                .values()
                .flatten()
                .filter(|tried| !tried.right)
                .count();
            (
                std::cmp::Reverse((
                    count(struggles),
                    count(|tries| State::of(tries) == State::Missed),
                    wrong,
                )),
                tries.is_empty(),
                count(|tries| State::of(tries) == State::Known),
            )
        });
        let mut tries = vec![HashMap::new(); pupils.len()];
        for (word, (_, by_pupil)) in words.iter_mut().enumerate() {
            for (pupil, own) in by_pupil.drain() {
                drop(tries[pupil].insert(word, own));
            }
        }
        Ok(Self {
            name: pack.name.clone(),
            days,
            pupils,
            words: words.into_iter().map(|(word, _)| word).collect(),
            tries,
        })
    }

    pub fn tries(&self, pupil: usize, word: usize) -> &[Try] {
        self.tries
            .get(pupil)
            .and_then(|own| own.get(&word))
            .map_or(&[], Vec::as_slice)
    }

    pub fn state(&self, pupil: usize, word: usize) -> State {
        State::of(self.tries(pupil, word))
    }

    pub fn known(&self, pupil: usize) -> usize {
        self.tries[pupil]
            .values()
            .filter(|tries| State::of(tries) == State::Known)
            .count()
    }

    pub fn has_started(&self, pupil: usize) -> bool {
        !self.tries[pupil].is_empty()
    }

    /// The hardest words, as far as a quarter of those who tried them struggle with them.
    pub fn to_teach(&self) -> impl Iterator<Item = usize> {
        (0..self.words.len().min(TO_TEACH)).filter(|word| {
            let tried = || self.tries.iter().filter_map(|own| own.get(word));
            let struggling = tried().filter(|tries| struggles(tries)).count();
            struggling > 0 && struggling * 4 >= tried().count()
        })
    }

    /// The ways in which the class misspelled a word, the commonest first.
    pub fn misspellings(&self, word: usize) -> Vec<&str> {
        let mut all: Vec<&str> = (0..self.pupils.len())
            .flat_map(|pupil| misspellings(self.tries(pupil, word)))
            .collect();
        all.sort_by_cached_key(|typed| typed.to_lowercase());
        let mut ways: Vec<&[&str]> = all
            .chunk_by(|a, b| a.to_lowercase() == b.to_lowercase())
            .collect();
        ways.sort_by_key(|way| std::cmp::Reverse(way.len()));
        ways.into_iter().map(|way| way[0]).collect()
    }

    /// Pupil by pupil, the hardest word first.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let line = |pupil: usize, word: usize| {
            let tries = self.tries(pupil, word);
            let profile = self.pupils[pupil].name.as_str();
            let right = tries.iter().filter(|tried| tried.right).count();
            Line {
                profile,
                word: &self.words[word],
                tries: tries.len(),
                right,
                state: State::of(tries),
                misspellings: misspellings(tries).collect(),
            }
        };
        (0..self.pupils.len())
            .flat_map(move |pupil| (0..self.words.len()).map(move |word| line(pupil, word)))
    }

    pub fn csv(&self) -> String {
        let header =
            ["profile", "word", "tries", "right", "state", "misspellings"].map(String::from);
        let row = |line: Line| {
            let state = serde_json::json!(line.state)
                .as_str()
                .unwrap_or_default()
                .into();
            [
                line.profile.into(),
                line.word.into(),
                line.tries.to_string(),
                line.right.to_string(),
                state,
                line.misspellings.join(" | "),
            ]
        };
        csv(
            [header].into_iter().chain(self.lines().map(row)),
            csv::Terminator::Any(b'\n'),
        )
    }
}

/// Whether a pupil has got the word wrong, and does not know it yet.
fn struggles(tries: &[Try]) -> bool {
    tries.iter().any(|tried| !tried.right) && State::of(tries) != State::Known
}

/// The wrong spellings, and the wrong guesses at the whole word.
fn misspellings(tries: &[Try]) -> impl Iterator<Item = &str> {
    let typed = tries.iter().flat_map(|tried| {
        tried.spelled.iter().filter(|_| !tried.right).chain(
            tried
                .wrong_guesses
                .iter()
                .filter(|guess| guess.chars().count() > 1),
        )
    });
    typed.map(String::as_str).filter(|typed| !typed.is_empty())
}

/// Asks for the report on a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportCommand(pub String, pub Span);

/// The report that was last asked for.
#[derive(Default)]
pub struct Reports {
    pub asked: Option<ReportCommand>,
    pub report: Pending<Arc<Report>>,
    job: Option<Job<Report>>,
    /// Whether the job under way is already the second try.
    mended: bool,
}

impl Reports {
    pub(super) fn ask(
        &mut self,
        asked: ReportCommand,
        world: &mut World,
        profiles: &Profiles,
        library: &mut Library,
    ) -> Result<()> {
        *self = Self {
            asked: Some(asked.clone()),
            ..Self::default()
        };
        world.store.readable()?;
        let pack = library.pack(&asked.0, &mut world.store)?;
        let reader = world.store.reader()?;
        let now = world.now();
        // Where no teacher is named, it is most likely the profile that the data folder started with.
        let pupils = (
            profiles.pupils().cloned().collect(),
            profiles
                .class
                .teacher
                .is_none()
                .then(|| Profile::first(String::new()).id),
        );
        self.job = Some(world.worker.run(move || {
            Ok(Report::of(
                &reader,
                &pack,
                pupils,
                asked.1.days(now.date()),
                now.time_zone(),
            )?)
        }));
        self.report = Pending::Waiting;
        Ok(())
    }

    pub(super) fn collect(
        &mut self,
        world: &mut World,
        profiles: &Profiles,
        library: &mut Library,
    ) -> Result<()> {
        match (Job::collect(&mut self.job), self.asked.clone()) {
            (Ok(None), _) => {}
            (Ok(Some(report)), _) => self.report = Pending::Ready(Arc::new(report)),
            (Err(Problem::Storage(store::Error::Damaged)), Some(asked)) if !self.mended => {
                world.store.mend()?;
                self.ask(asked, world, profiles, library)?;
                self.mended = true;
                self.collect(world, profiles, library)?;
            }
            (Err(problem), _) => {
                self.report = Pending::Absent;
                return Err(problem);
            }
        }
        Ok(())
    }
}
