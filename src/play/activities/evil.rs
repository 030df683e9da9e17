//! Evil mode: the word changes to dodge each guess.

use std::collections::HashSet;
use std::time::Duration;

use rand::RngExt;

use super::{Activity, Flow};
use crate::game::{Alphabet, Round, Word};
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
    Playing(Box<Table>, Dodger),
}

/// So many of a player's last answers do not come again.
const RESTING: usize = 50;

/// Changes the word of a round that has a seed. It is made at the first guess.
#[derive(Default)]
pub(super) struct Dodger(Option<Adversary>);

impl Dodger {
    pub fn first(words: &[Word], alphabet: &Alphabet, letters: usize, seed: u64) -> Option<Word> {
        Adversary::new(words, alphabet, letters, seed).first()
    }

    /// Does an act at the table, dodging among these `words`.
    pub fn act(
        &mut self,
        table: &mut Table,
        act: Act,
        dealer: &mut Dealer,
        words: impl FnOnce(&Dealer) -> Vec<Word>,
    ) {
        let Record { about, round, .. } = &mut table.record;
        let Some(seed) = about.seed else {
            return table.act(act, dealer);
        };
        if let Act::Guess(guess) = &act {
            let new = || Adversary::new(&words(dealer), round.alphabet(), round.size(), seed);
            let dodged = self.0.get_or_insert_with(new).swap(round, guess);
            about.dodged.extend(dodged.map(|word| word.to_string()));
        }
        table.act(act, dealer);
        // Only now is there a word to have a clue.
        if table.is_over() {
            let Record { about, round, .. } = &mut table.record;
            let found = words::find(round.alphabet().code(), round.spelling());
            about.clue = found.and_then(|(_, entry)| entry.clue.clone());
        }
    }
}

/// The words that a round of this mode may end on.
pub(super) fn rested(mode: Mode, alphabet: &Alphabet, dealer: &Dealer) -> Vec<Word> {
    let latest: HashSet<&str> = dealer.figures.answers(mode).take(RESTING).collect();
    let mut words = dealer.unhidden(alphabet);
    words.retain(|word| !latest.contains(word.as_str()));
    words
}

impl Evil {
    pub fn new(record: Record) -> Self {
        Self::Playing(Box::new(Table::new(record)), Dodger::default())
    }

    pub fn begin(dealer: &mut Dealer) -> Result<Self> {
        dealer.ledger()?;
        let choice = dealer.profiles.choice(Mode::Evil);
        let (alphabet, rules) = (choice.language(), choice.rules());
        let words = rested(Mode::Evil, &alphabet, dealer);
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
        Ok(evil)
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
        if matches!(act, Act::Next) {
            return Ok(Flow::Again);
        }
        let Self::Playing(table, dodger) = self else {
            return Ok(Flow::Stay);
        };
        dealer.ledger()?;
        let alphabet = table.record.round.alphabet().clone();
        dodger.act(table, act, dealer, |dealer| {
            rested(Mode::Evil, &alphabet, dealer)
        });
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
