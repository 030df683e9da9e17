//! The daily word: one round a day for each language, by the local calendar.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::civil::Date;

use super::table::Table;
use super::{Desk, Problem, Result, Session};
use crate::game::Round;
use crate::store::{About, Mode, Record, stable_id};
use crate::words;

/// How often the date is looked at. A timer set for midnight would sleep through a suspended computer.
const WATCH: Duration = Duration::from_secs(30);

/// The days played in one language, and whether each was won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar(pub BTreeMap<Date, bool>);

impl Calendar {
    /// Days won in a row. Today does not break it until it is lost or gone.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.0.contains_key(&today))).take_while(|day| self.0.get(day) == Some(&true)).count()
    }
}

impl Session {
    pub fn calendar(&self) -> Option<&Calendar> {
        self.calendar.as_ref()
    }

    pub(super) fn load_calendar(&mut self) -> Result<()> {
        self.calendar = Some(Calendar(self.store.daily_results(&self.profile, self.language(&self.choice).code())?));
        Ok(())
    }

    /// Lays today's word, or its result. A round begun on an earlier day is finished first.
    pub(super) fn open_daily(&mut self) -> Result<()> {
        let (alphabet, rules, today) = (self.language(&self.choice), self.choice.rules, self.now().date());
        self.load_calendar()?;
        let ours =
            |record: &Record| record.about.mode == Mode::Daily && record.round.alphabet().code() == alphabet.code();
        let current =
            |record: &Record| record.about.day == Some(today) && (record.touched() || record.round.rules() == rules);
        let worth_keeping = |record: &Record| ours(record) && (current(record) || (record.touched() && !record.over()));
        if self.table().is_some_and(|table| worth_keeping(&table.record)) {
            return Ok(());
        }
        self.tables.remove(&Desk::Daily);
        while let Some(table) = self.resume(ours)? {
            match &table.claim {
                Some(claim) if !worth_keeping(&table.record) => self.store.discard(claim)?,
                _ => return self.lay(table),
            }
        }
        // Every copy arrives at the same uid, so a day can be neither played twice at once nor counted twice.
        let uid = stable_id(format!("daily {} {} {today}", self.profile.id, alphabet.code()));
        let mut finished = self.store.finished(uid)?;
        let claim = if finished.is_none() { self.store.claim(uid) } else { None };
        if claim.is_some() {
            finished = self.store.finished(uid)?;
        }
        if let Some(finished) = finished {
            return self.lay(Table::new(finished.record, None));
        }
        let claim = claim.ok_or(Problem::DailyElsewhere)?;
        let (category, entry) =
            words::daily::word(alphabet.code(), today).ok_or(Problem::NoBuiltinWords(alphabet.name()))?;
        let (mode, category, day) = (Mode::Daily, Some(category.into()), Some(today));
        let about = About { uid, mode, clue: entry.clue, category, day, ..About::default() };
        self.lay(Table::new(Record { about, round: Round::new(entry.word, &alphabet, rules) }, Some(claim)))
    }

    /// On to today's word after an earlier day's, else to ordinary rounds.
    pub(super) fn next_daily(&mut self) -> Result<()> {
        if self.daily_is_stale() {
            return self.go(Desk::Daily);
        }
        self.go(Desk::Play)?;
        self.next()
    }

    pub(super) fn daily_is_stale(&self) -> bool {
        self.table().and_then(|table| table.record.about.day).is_some_and(|day| day != self.now().date())
    }

    /// Turns to the new day's word at midnight, unless the player has begun on the old one.
    pub(super) fn tick_daily(&mut self) -> Result<Option<Duration>> {
        if self.daily_is_stale() && self.table().is_some_and(|table| !table.record.touched()) {
            self.go(Desk::Daily)?;
        }
        Ok((self.desk == Desk::Daily).then_some(WATCH))
    }
}
