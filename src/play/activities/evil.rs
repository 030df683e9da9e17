//! Evil mode: the word changes to dodge each guess.

use std::time::Duration;

use rand::RngExt;

use super::{Activity, Flow};
use crate::game::{Guess, Round};
use crate::play::dealer::Dealer;
use crate::play::jobs::Job;
use crate::play::scene::{Next, Note};
use crate::play::table::{Framing, Table};
use crate::play::{Act, Choice, Mode, Offer, Problem, Result, Scene, Start};
use crate::solver::Adversary;
use crate::store::{About, Open, Record};
use crate::words;

pub(super) enum Evil {
    /// Finding a round that can be won is too slow to do between two frames.
    Dealing(Choice, Job<Record>),
    Unwinnable(Problem),
    /// The adversary is made at the first guess, from the seed that the round is stored with.
    Playing(Box<Table>, Option<Adversary>),
}

impl Evil {
    pub fn new(record: Record) -> Self {
        Self::Playing(Box::new(Table::new(record)), None)
    }

    pub fn begin(dealer: &mut Dealer) -> Self {
        let choice = dealer.profiles.choice(Mode::Evil);
        let (alphabet, rules) = (choice.language(), choice.rules());
        let words = dealer.unhidden(&alphabet);
        let seed = dealer.world.rng.random();
        let job = dealer.world.worker.run(move || {
            let word =
                Adversary::opening(&words, &alphabet, rules, seed).ok_or(Problem::Unwinnable)?;
            let about = About {
                seed: Some(seed),
                ..Mode::Evil.about()
            };
            Ok(Record::new(about, Round::new(word, &alphabet, rules)))
        });
        let mut evil = Self::Dealing(choice, job);
        evil.collect();
        evil
    }

    fn collect(&mut self) {
        if let Self::Dealing(_, job) = self
            && let Some(dealt) = job.poll()
        {
            *self = dealt.map_or_else(Self::Unwinnable, Self::new);
        }
    }

    fn table(&self) -> Option<&Table> {
        match self {
            Self::Playing(table, _) => Some(table),
            _ => None,
        }
    }
}

/// Swaps the answer for one that the guess does worse on, if there is one.
fn dodge(Record { about, round, .. }: &mut Record, adversary: &Adversary, guess: &Guess) {
    let Ok(guess) = round.board().admit(guess) else {
        return;
    };
    let Some(word) = adversary.dodge(round.board(), &guess) else {
        return;
    };
    let swapped = round.with_answer(word, round.history().len());
    let shown = |round: &Round| {
        let mut round = round.clone();
        round.turn(guess.clone());
        round.word().to_vec()
    };
    // A change that this guess would not notice is no dodge.
    if shown(&swapped) != shown(round) {
        let before = std::mem::replace(round, swapped);
        about.dodged.push(before.spelling().to_string());
    }
}

impl Activity for Evil {
    fn scene(&self, dealer: &Dealer) -> Scene {
        match self {
            Self::Dealing(..) => Scene::Dealing,
            Self::Unwinnable(problem) => Scene::Empty(problem.clone()),
            Self::Playing(table, _) => {
                let waits =
                    table.record.round.rules() != dealer.profiles.choice(Mode::Evil).rules();
                let note = Some(if waits {
                    Note::ChoiceWaits
                } else {
                    Note::Dodges
                });
                table.scene(
                    Framing {
                        note,
                        ..Framing::alone(Next::Again)
                    },
                    dealer,
                )
            }
        }
    }

    fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        self.table()
            .map_or(Vec::new(), |table| table.offers(dealer))
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        let (Self::Playing(table, adversary), false) = (self, matches!(act, Act::Next)) else {
            return Ok(Flow::Again);
        };
        if let Act::Guess(guess) = &act {
            let Record { about, round, .. } = &table.record;
            let adversary = adversary.get_or_insert_with(|| {
                let words = dealer.unhidden(round.alphabet());
                Adversary::new(
                    &words,
                    round.alphabet(),
                    round.size(),
                    about.seed.unwrap_or_default(),
                )
            });
            dodge(&mut table.record, adversary, guess);
        }
        table.act(act, dealer);
        // Only now is there a word to have a clue.
        if table.is_over() {
            let Record { about, round, .. } = &mut table.record;
            let found = words::find(round.alphabet().code(), round.spelling());
            about.clue = found.and_then(|(_, entry)| entry.clue.clone());
        }
        Ok(Flow::Stay)
    }

    fn tick(&mut self, _: &mut Dealer) -> Result<Option<Duration>> {
        self.collect();
        Ok(None)
    }

    fn open(&self) -> Option<Open> {
        self.table().map(|table| table.open(None))
    }

    /// Each language has its own round.
    fn suits(&mut self, _: &Start, dealer: &mut Dealer) -> Result<bool> {
        let choice = dealer.profiles.choice(Mode::Evil);
        Ok(match self {
            Self::Dealing(wanted, _) => *wanted == choice,
            Self::Unwinnable(_) => false,
            Self::Playing(table, _) => {
                let round = &table.record.round;
                round.alphabet().code() == choice.language().code()
                    && (table.record.is_begun() || round.rules() == choice.rules())
            }
        })
    }

    fn waits(&self) -> bool {
        self.table().is_some_and(|table| table.record.is_begun())
    }
}
