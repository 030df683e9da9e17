//! Puts the solver to work on the worker: advice, the computer's guesses and reviews.

use std::sync::{Arc, Mutex, PoisonError};

use super::worker::{Job, Worker};
use super::{Pending, Result, modes};
use crate::game::{Alphabet, Board, Round};
use crate::solver::{Advice, Knowledge, Lexicon, Review, Solver};
use crate::store::{Marks, Record};
use crate::words;

/// The solver that the game uses for a language. It never sees a player's list, which would give
/// the answer away.
pub fn solver_for(alphabet: &Alphabet) -> Solver {
    let plain = Alphabet::new(alphabet.code()).unwrap_or_else(|| alphabet.clone());
    Solver::new(Lexicon::for_language(
        &plain,
        &words::familiar(plain.code()),
    ))
}

/// What the coach makes of a finished round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Judgement {
    pub review: Review,
    pub par: Option<u8>,
}

/// The misses that following the advice from the start would have made.
fn par(solver: &mut Solver, round: &Round) -> u8 {
    let mut round = round.rewound(0);
    while let Some(advice) = solver.advise(round.board()) {
        round.turn(advice.letter.as_char());
    }
    round.board().misses() as u8
}

fn knowledge(Record { about, round }: &Record) -> Knowledge {
    let named = |pack: &&std::sync::Arc<words::Pack>| match &about.pack {
        Some(id) => pack.id == *id,
        None => about.category.as_ref() == Some(&pack.name),
    };
    let topic = words::builtin(round.alphabet().code())
        .iter()
        .filter(named)
        .flat_map(|pack| &pack.entries);
    Knowledge {
        // Format 1 did not keep when the clue was shown.
        clue_from: (about.clue_shown || about.cued).then_some(about.clue_at.unwrap_or(0)),
        shown: about.shown.clone(),
        topic: topic.map(|entry| entry.word.clone()).collect(),
    }
}

#[derive(Default)]
pub(super) struct Coach {
    /// The solver of the last language asked about, with what it has worked out.
    kept: Arc<Mutex<Option<(&'static str, Solver)>>>,
    /// The reviews under way, by their rounds' uids. They are finished even if the player moves on.
    reviews: Vec<(i64, Job<Judgement>)>,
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
            Ok(work(
                &mut kept
                    .get_or_insert_with(|| (alphabet.code(), solver_for(&alphabet)))
                    .1,
            ))
        })
    }

    pub fn advise(&self, worker: &Worker, board: Board) -> Job<Option<Advice>> {
        self.run(worker, board.alphabet.clone(), move |solver| {
            solver.advise(&board)
        })
    }

    /// The par of each of these rounds, which are all in one language.
    pub fn rate(&self, worker: &Worker, rounds: Vec<Record>) -> Option<Job<Vec<Marks>>> {
        let alphabet = rounds.first()?.round.alphabet().clone();
        let marks = |solver: &mut Solver, it: &Record| Marks {
            uid: it.about.uid,
            skill: None,
            par: Some(par(solver, &it.round)),
        };
        Some(self.run(worker, alphabet, move |solver| {
            rounds.iter().map(|record| marks(solver, record)).collect()
        }))
    }

    /// Starts on the review of a finished round, if it is to have one and has none. A par that it has is kept.
    pub fn review(
        &mut self,
        worker: &Worker,
        record: &Record,
        kept: Option<u8>,
        review: &mut Pending<Judgement>,
    ) {
        let about = &record.about;
        let round = record.round.clone();
        if review.is_absent() && record.over() && modes::info(&about.mode).coach {
            let knowledge = knowledge(record);
            let job = self.run(worker, round.alphabet().clone(), move |solver| Judgement {
                review: solver.review(&round.boards(), &knowledge),
                par: kept.or_else(|| Some(par(solver, &round))),
            });
            self.reviews.retain(|&(uid, _)| uid != about.uid);
            self.reviews.push((about.uid, job));
            *review = Pending::Waiting;
        }
    }

    /// A review that is done, with its round's uid.
    pub fn collect(&mut self) -> Option<(i64, Result<Judgement>)> {
        let (at, review) = self
            .reviews
            .iter()
            .enumerate()
            .find_map(|(at, (_, job))| Some((at, job.poll()?)))?;
        Some((self.reviews.remove(at).0, review))
    }
}
