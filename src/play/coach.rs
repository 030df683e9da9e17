//! Puts the solver to work on the worker: advice, the computer's guesses and reviews.

use std::sync::{Arc, Mutex, PoisonError};

use super::jobs::{Job, Worker};
use super::world::World;
use super::{Album, Pending, Result};
use crate::game::{Alphabet, Board, Round, Status};
use crate::solver::{Advice, Knowledge, Lexicon, Review, Solver};
use crate::store::{Marks, Profile, Record};
use crate::words;

/// How many rounds are given their par in one job, during which advice has to wait.
const RATED_AT_ONCE: usize = 25;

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

/// The misses that following the advice from the start would have made. If it loses, any win meets its par.
fn par(solver: &mut Solver, round: &Round) -> u8 {
    let mut round = round.rewound(0);
    while let Some(advice) = solver.advise(round.board()) {
        round.turn(advice.letter.as_char());
    }
    if round.status() == Status::Won {
        round.board().misses() as u8
    } else {
        u8::MAX
    }
}

fn knowledge(Record { about, round, help }: &Record) -> Knowledge {
    let named = |pack: &&Arc<words::Pack>| match &about.pack {
        Some(id) => pack.id == *id,
        None => about.category.as_ref() == Some(&pack.name),
    };
    let topic = words::builtin(round.alphabet().code())
        .iter()
        .filter(named)
        .flat_map(|pack| &pack.entries);
    Knowledge {
        // Format 1 did not keep when the clue was shown.
        clue_from: (help.clue_shown || help.cued).then_some(help.clue_at.unwrap_or(0)),
        shown: help.shown.clone(),
        topic: topic.map(|entry| entry.word.clone()).collect(),
    }
}

#[derive(Default)]
pub(super) struct Coach {
    /// The solver of the last language asked about, with what it has worked out.
    kept: Arc<Mutex<Option<(&'static str, Solver)>>>,
    /// The reviews under way. They are finished even if the player moves on.
    reviews: Vec<(Record, Job<Judgement>)>,
    /// Those that are done, until they have had a chance to be fetched.
    judged: Vec<(Record, Judgement)>,
    rating: Option<Job<Vec<Marks>>>,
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
            let (_, solver) = kept.get_or_insert_with(|| (alphabet.code(), solver_for(&alphabet)));
            Ok(work(solver))
        })
    }

    pub fn advise(&self, worker: &Worker, board: Board) -> Job<Option<Advice>> {
        self.run(worker, board.alphabet.clone(), move |solver| {
            solver.advise(&board)
        })
    }

    /// Drops the work under way, which was for another player.
    pub fn forget(&mut self) {
        *self = Self {
            kept: self.kept.clone(),
            ..Self::default()
        };
    }

    /// Gives their par to the rounds that could add a star to the album. Gives true if there may be more to do now.
    pub fn rate(&mut self, album: &Album, world: &mut World, player: &Profile) -> Result<bool> {
        if self.rating.is_none() {
            let mut rounds = Vec::new();
            for uid in album.unrated(RATED_AT_ONCE) {
                let finished = world.store.listed(player, uid)?;
                rounds.extend(finished.and_then(|it| it.record.record().cloned()));
            }
            let Some(alphabet) = rounds.first().map(|first| first.round.alphabet().clone()) else {
                return Ok(false);
            };
            self.rating = Some(self.run(&world.worker, alphabet, move |solver| {
                let marks = |it: &Record| Marks {
                    uid: it.about.uid,
                    skill: None,
                    par: Some(par(solver, &it.round)),
                };
                rounds.iter().map(marks).collect()
            }));
        }
        let Some(marks) = Job::collect(&mut self.rating)? else {
            return Ok(false);
        };
        world.store.set_marks(player, marks);
        Ok(true)
    }

    /// The review of a finished round, which is begun if need be. A par that the round has is kept.
    pub fn judge(
        &mut self,
        record: &Record,
        kept: Option<u8>,
        world: &mut World,
        player: &Profile,
    ) -> Result<Pending<Judgement>> {
        let is_known = |(other, _): &(Record, _)| other == record;
        if !self.reviews.iter().any(|(other, _)| other == record)
            && !self.judged.iter().any(is_known)
        {
            let round = record.round.clone();
            let knowledge = knowledge(record);
            let job = self.run(&world.worker, round.alphabet().clone(), move |solver| {
                Judgement {
                    review: solver.review(&round.boards(), &knowledge),
                    par: kept.or_else(|| Some(par(solver, &round))),
                }
            });
            self.reviews.push((record.clone(), job));
        }
        self.collect(world, player)?;
        let judged = self.judged.iter().find(|it| is_known(it));
        Ok(judged.map_or(Pending::Waiting, |(_, it)| Pending::Ready(it.clone())))
    }

    /// Stores the marks of the reviews that are done. One that failed counts as empty, and is not asked for again.
    pub fn collect(&mut self, world: &mut World, player: &Profile) -> Result<()> {
        let done = |(at, (_, job)): (usize, &(Record, Job<_>))| Some((at, job.poll()?));
        while let Some((at, judged)) = self.reviews.iter().enumerate().find_map(done) {
            let (record, _) = self.reviews.remove(at);
            let uid = record.about.uid;
            self.judged
                .insert(0, (record, judged.clone().unwrap_or_default()));
            self.judged.truncate(4);
            let Judgement { review, par } = judged?;
            let skill = review.skill;
            world
                .store
                .set_marks(player, vec![Marks { uid, skill, par }]);
        }
        Ok(())
    }
}
