//! Puts the solver to work on the worker: hints, the computer's guesses and reviews.

use std::sync::{Arc, Mutex, PoisonError};

use super::dealing::fresh;
use super::table::Table;
use super::worker::{Reply, Ticket, Worker};
use super::{Desk, Pending, Result, Session};
use crate::game::Alphabet;
use crate::solver::{Advice, Lexicon, Review, Solver};
use crate::store::{About, Mode, Record};
use crate::words;

/// Keeps the solver of the last language asked about, with what it has worked out.
#[derive(Clone, Default)]
pub(super) struct Coach(Arc<Mutex<Option<(&'static str, Solver)>>>);

/// The solver that the game uses for a language. It never sees a player's list, which would give
/// the answer away.
pub fn solver_for(alphabet: &Alphabet) -> Solver {
    let plain = Alphabet::new(alphabet.code()).unwrap_or_else(|| alphabet.clone());
    Solver::new(Lexicon::for_language(&plain, &words::familiar(plain.code())))
}

impl Coach {
    fn with<T>(&self, alphabet: &Alphabet, work: impl FnOnce(&mut Solver) -> T) -> T {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(code, _)| *code != alphabet.code());
        work(&mut kept.get_or_insert_with(|| (alphabet.code(), solver_for(alphabet))).1)
    }

    fn advise(&self, worker: &mut Worker, table: &mut Table) {
        if table.advice.is_absent() {
            let (coach, board) = (self.clone(), table.record.round.board());
            let job = move || Reply::Advice(coach.with(&board.alphabet, |solver| solver.advise(&board)));
            table.advice = Pending::Waiting(worker.run(job));
        }
    }

    fn review(&self, worker: &mut Worker, table: &mut Table) {
        let Record { about, round } = &table.record;
        if table.review.is_absent() && table.record.over() && table.allows().coach && !round.moves().is_empty() {
            let boards = round.boards();
            let (coach, uid, alphabet) = (self.clone(), about.uid, round.alphabet().clone());
            let job = move || Reply::Review(uid, coach.with(&alphabet, |solver| solver.review(&boards)));
            table.review = Pending::Waiting(worker.run(job));
        }
    }
}

impl Session {
    pub(super) fn hint(&mut self) -> Result<()> {
        let Some(table) = self.tables.get_mut(&self.desk).filter(|table| table.live() && table.allows().coach) else {
            return Ok(());
        };
        table.record.about.hinted = true;
        self.coach.advise(&mut self.worker, table);
        self.save()?;
        self.collect()
    }

    /// Starts the jobs that what is on screen needs.
    pub(super) fn ask_coach(&mut self) {
        let inspected = self.book.as_mut().and_then(|book| book.inspected.as_mut());
        for table in self.tables.get_mut(&self.desk).into_iter().chain(inspected) {
            self.coach.review(&mut self.worker, table);
            if table.live() && !table.allows().guessing {
                self.coach.advise(&mut self.worker, table);
            }
        }
    }

    pub(super) fn take_advice(&mut self, ticket: Ticket, advice: Option<Advice>) {
        if let (Some(table), Some(advice)) =
            (self.tables.values_mut().find(|table| table.advice.awaits(ticket)), advice)
        {
            table.advice = Pending::Ready(advice);
        }
    }

    /// The skill is kept even if the player has moved on.
    pub(super) fn take_review(&mut self, ticket: Ticket, uid: i64, review: Review) -> Result<()> {
        let skill = review.skill;
        let inspected = self.book.as_mut().and_then(|book| book.inspected.as_mut());
        if let Some(table) = self.tables.values_mut().chain(inspected).find(|table| table.review.awaits(ticket)) {
            table.review = Pending::Ready(review);
        }
        Ok(skill.map_or(Ok(()), |skill| self.store.set_skill(uid, skill))?)
    }

    pub(super) fn retry_worst_guess(&mut self) -> Result<()> {
        let inspected = self.book.as_mut().and_then(|book| book.inspected.take());
        let Some(table) = inspected.as_ref().or(self.table()) else { return Ok(()) };
        let Some(worst) = table.review.ready().and_then(|review| review.worst) else { return Ok(()) };
        let About { clue, category, .. } = table.record.about.clone();
        let record =
            Record { about: About { clue, category, ..fresh(Mode::Retry) }, round: table.record.round.rewound(worst) };
        self.go(Desk::Retry)?;
        self.lay(Table::new(record, None))
    }
}
