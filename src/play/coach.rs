//! Puts the solver to work on the worker: hints, the computer's guesses and reviews.

use std::sync::{Arc, Mutex, PoisonError};

use super::worker::{Job, Worker};
use super::{Pending, Result, modes};
use crate::game::{Alphabet, Board};
use crate::solver::{Advice, Lexicon, Review, Solver};
use crate::store::Record;
use crate::words;

/// The solver that the game uses for a language. It never sees a player's list, which would give
/// the answer away.
pub fn solver_for(alphabet: &Alphabet) -> Solver {
    let plain = Alphabet::new(alphabet.code()).unwrap_or_else(|| alphabet.clone());
    Solver::new(Lexicon::for_language(&plain, &words::familiar(plain.code())))
}

#[derive(Default)]
pub(super) struct Coach {
    /// The solver of the last language asked about, with what it has worked out.
    kept: Arc<Mutex<Option<(&'static str, Solver)>>>,
    /// The reviews under way, by their rounds' uids. They are finished even if the player moves on.
    reviews: Vec<(i64, Job<Review>)>,
}

impl Coach {
    fn run<T: Send + 'static>(
        &self,
        worker: &Worker,
        alphabet: Alphabet,
        work: impl FnOnce(&mut Solver) -> T + Send + 'static,
    ) -> Job<T> {
        let kept = self.kept.clone();
        worker.run(move || {
            let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
            kept.take_if(|(code, _)| *code != alphabet.code());
            Ok(work(&mut kept.get_or_insert_with(|| (alphabet.code(), solver_for(&alphabet))).1))
        })
    }

    pub fn advise(&self, worker: &Worker, board: Board) -> Job<Option<Advice>> {
        self.run(worker, board.alphabet.clone(), move |solver| solver.advise(&board))
    }

    /// Starts on the review of a finished round, if it is to have one and has none.
    pub fn review(&mut self, worker: &Worker, record: &Record, review: &mut Pending<Review>) {
        let Record { about, round } = record;
        if review.is_absent() && record.over() && modes::info(&about.mode).coach && !round.history().is_empty() {
            let boards = round.boards();
            let job = self.run(worker, round.alphabet().clone(), move |solver| solver.review(&boards));
            self.reviews.retain(|&(uid, _)| uid != about.uid);
            self.reviews.push((about.uid, job));
            *review = Pending::Waiting;
        }
    }

    /// A review that is done, with its round's uid.
    pub fn collect(&mut self) -> Option<(i64, Result<Review>)> {
        let (at, review) = self.reviews.iter().enumerate().find_map(|(at, (_, job))| Some((at, job.poll()?)))?;
        Some((self.reviews.remove(at).0, review))
    }
}
