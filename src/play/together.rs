//! Running a match at the Together desk.

use std::collections::HashSet;
use std::time::Duration;

use super::contest::{Contest, Plan, Secret};
use super::dealing::fresh;
use super::profiles::tidy_name;
use super::table::{Table, Timer};
use super::{Desk, Launch, Notice, Pending, Problem, Result, Session};
use crate::game::{Round, Word};
use crate::store::{About, Mode, Record};

impl Session {
    pub(super) fn start_match(&mut self, mut plan: Plan, secret: Option<Secret>) -> Result<()> {
        let mut seen = HashSet::new();
        for name in &mut plan.names {
            *name = tidy_name(name)?;
            if !seen.insert(name.to_lowercase()) {
                return Err(Problem::NameTaken(name.clone()));
            }
        }
        let (record, total) = match secret {
            Some(secret) => (self.secret_round(&plan, &secret)?, None),
            None => {
                let available = self.dealable(&plan.choice)?;
                let total = plan.rounds.map_or(available, |rounds| rounds.min(available));
                (self.deal(&plan.choice, plan.mode, &HashSet::new())?, Some(total))
            }
        };
        self.desk = Desk::Together;
        self.leave_match()?;
        let mut table = Table { contest: Some(Contest::new(plan, total)), ..self.seat(record) };
        table.wind_timer(self.now().timestamp());
        self.lay(table)
    }

    pub(super) fn resume_match(&mut self) -> Result<()> {
        if self.table().is_none()
            && let Some((claim, open)) = self.store.resume(&self.profile, |open| open.contest.is_some())?
        {
            let Some(contest) = open.contest.and_then(|json| serde_json::from_str(&json).ok()) else {
                self.notice = Some(Notice::MatchLost);
                return Ok(self.store.discard(&claim)?);
            };
            let mut table = Table { contest: Some(contest), ..Table::new(open.record, Some(claim)) };
            table.timer = table.contest.as_ref().and_then(Contest::turn_time).map(|time| Timer::new(time, None));
            self.tables.insert(Desk::Together, table);
        }
        Ok(())
    }

    /// Like [`Session::start`], but with no round options it returns to a match that was under way.
    pub fn start_where_left(&mut self, launch: Launch) -> Result<()> {
        if launch == Launch::default() && self.store.left_off_in_match(&self.profile)? {
            self.go(Desk::Together)?;
            if self.table().is_some() {
                return Ok(());
            }
            self.desk = Desk::Play;
        }
        self.start(launch)
    }

    fn secret_round(&self, plan: &Plan, secret: &Secret) -> Result<Record> {
        let word = Word::new(&secret.word)?;
        let chosen = plan.choice.lang.as_deref().and_then(crate::game::Alphabet::new);
        let alphabet = chosen.unwrap_or_else(|| self.language(&plan.choice)).or_better_for(word.as_str());
        let clue = secret.clue.split(|c: char| c.is_whitespace() || c.is_control()).filter(|part| !part.is_empty());
        let clue = Some(clue.collect::<Vec<_>>().join(" ")).filter(|clue| !clue.is_empty());
        Ok(Record { about: About { clue, ..fresh(plan.mode) }, round: Round::new(word, &alphabet, plan.choice.rules) })
    }

    /// The match as it would be after the finished round on the table.
    fn advanced(&self) -> Option<Contest> {
        let table = self.table().filter(|table| table.record.over())?;
        Some(table.contest.as_ref().filter(|contest| !contest.ended)?.advanced(&table.record.round))
    }

    fn continue_with(&mut self, contest: Contest, record: Record) -> Result<()> {
        let claim = self.tables.remove(&Desk::Together).and_then(|table| table.claim);
        let mut table = Table { contest: Some(contest), ..Table::new(record, claim) };
        table.wind_timer(self.now().timestamp());
        self.lay(table)
    }

    pub(super) fn next_secret(&mut self, secret: &Secret) -> Result<()> {
        let Some(contest) = self.advanced().filter(|contest| !contest.dealt()) else { return Ok(()) };
        let record = self.secret_round(&contest.plan, secret)?;
        self.continue_with(contest, record)
    }

    pub(super) fn next_in_match(&mut self) -> Result<()> {
        let Some(contest) = self.table().and_then(|table| table.contest.as_ref()).filter(|contest| contest.dealt())
        else {
            return Ok(());
        };
        if contest.ended {
            return self.start_match(contest.plan.clone(), None);
        }
        let Some(next) = self.advanced().filter(|_| !contest.is_last_round()) else { return self.set_ended(true) };
        let played = next.words.iter().map(|(word, _)| word.as_str()).collect();
        match self.deal(&next.plan.choice, Mode::Teams, &played) {
            Ok(record) => self.continue_with(next, record),
            // The list was shortened or deleted in the middle of the match.
            Err(Problem::NoWordsLeft | Problem::UnknownPack(_)) => self.set_ended(true),
            Err(problem) => Err(problem),
        }
    }

    pub(super) fn take_back(&mut self) -> Result<()> {
        let now = self.now().timestamp();
        let Some(table) = self.table_mut().filter(|table| table.can_take_back()) else { return Ok(()) };
        // Giving up, and running out of time, are taken back by themselves, without the guess before them.
        let timed_out = table.timed_out && table.live();
        let guesses = usize::from(!table.record.gave_up() && !timed_out);
        table.taken_back = table.record.round.guess().filter(|_| guesses > 0);
        table.contest.iter_mut().filter(|_| timed_out).for_each(Contest::pass_back);
        table.record.round = table.record.round.rewound(table.record.round.moves().len() - guesses);
        table.contest.iter_mut().take(guesses).for_each(Contest::take_back);
        (table.last, table.timed_out, table.advice, table.review) = (None, false, Pending::Absent, Pending::Absent);
        table.wind_timer(now);
        self.save()
    }

    pub(super) fn set_ended(&mut self, ended: bool) -> Result<()> {
        self.pause(true)?;
        self.table_mut().and_then(|table| table.contest.as_mut()).into_iter().for_each(|contest| contest.ended = ended);
        self.save()
    }

    pub(super) fn leave_match(&mut self) -> Result<()> {
        let claim = self.tables.remove(&Desk::Together).and_then(|table| table.claim);
        Ok(claim.map_or(Ok(()), |claim| self.store.discard(&claim))?)
    }

    pub(super) fn pause(&mut self, paused: bool) -> Result<()> {
        let now = self.now().timestamp();
        if let Some(timer) = self.table_mut().and_then(|table| table.timer.as_mut()) {
            *timer = Timer::new(timer.left(now), (!paused).then_some(now));
        }
        Ok(())
    }

    pub(super) fn computer_guesses(&mut self) -> Result<()> {
        let table = self.table().filter(|table| table.live() && !table.allows().guessing);
        match table.and_then(|table| table.advice.ready()) {
            Some(advice) => self.play(advice.letter.as_char()),
            None => Ok(()),
        }
    }

    /// When the timer runs out, the computer guesses or a team's turn passes, at no cost.
    pub(super) fn tick_timer(&mut self) -> Result<Option<Duration>> {
        let now = self.now().timestamp();
        let running =
            |table: &Table| table.timer.filter(|timer| table.live() && !timer.paused()).map(|timer| timer.left(now));
        if self.table().and_then(running) == Some(Duration::ZERO) {
            if let Some(table) = self.players_table() {
                table.contest.iter_mut().for_each(Contest::pass);
                table.timed_out = true;
                table.wind_timer(now);
                self.save()?;
            } else {
                self.computer_guesses()?;
            }
        }
        let to_next_second = |left: Duration| Duration::from_millis(u64::from(left.subsec_millis()) + 10);
        Ok(self.table().and_then(running).filter(|left| !left.is_zero()).map(to_next_second))
    }
}

impl Table {
    pub fn can_take_back(&self) -> bool {
        let in_match = self.allows().guessing && self.contest.as_ref().is_some_and(|contest| !contest.ended);
        in_match && (self.timed_out || self.record.gave_up() || !self.record.round.moves().is_empty())
    }
}
