//! The Voyage: a balloon flight of ten words, each harder than the last, on one bunch of balloons.
//! `benches/voyage.rs` is what its numbers were tuned with.

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Activity, Flow};
use crate::game::{Alphabet, Rules, Status, Word};
use crate::play::dealer::{Dealer, words_of};
use crate::play::scene::{Company, Count, Flight, Landscape, Leg, Next};
use crate::play::table::{Framing, Table};
use crate::play::{Act, Event, Mode, Offer, Result, Scene, Start};
use crate::store::{Open, Record};
use crate::words;

pub const LEGS: usize = 10;
const FIRST_BALLOONS: u32 = 8;
pub const MOST_BALLOONS: u32 = 10;
/// What a solved word earns back. One without a miss earns one more.
const EARNED: u32 = 2;
const CLUES: u32 = 3;
/// The share of a language's words, the hardest to guess, that no flight deals.
const TOO_HARD: f32 = 0.12;

/// The points for the first word, and how many more each later one is worth.
const FIRST_POINTS: u32 = 50;
const MORE_POINTS: u32 = 10;
/// For each letter still hidden when the whole word is guessed. After a clue it is half.
const PER_HIDDEN: u32 = 20;
/// For each balloon and each clue that is left on arrival.
const PER_SPARE: u32 = 25;

const LANDSCAPES: [Landscape; 5] = [
    Landscape::Meadows,
    Landscape::Coast,
    Landscape::Mountains,
    Landscape::Desert,
    Landscape::Night,
];

pub(super) struct Voyage {
    table: Table,
    state: State,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct State {
    /// The words before the one on the table.
    legs: Vec<Leg>,
    /// The best score before this flight.
    best: u32,
    landed: bool,
}

/// The words for a leg: a tenth of the language's, from the easiest to guess on.
fn stage(leg: usize, alphabet: &Alphabet, dealer: &Dealer) -> HashSet<Word> {
    let mut words = dealer.unhidden(alphabet);
    words::hardest_first(&mut words, alphabet, |word| word);
    let size = (words.len() as f32 * (1.0 - TOO_HARD)) as usize / LEGS;
    words
        .into_iter()
        .rev()
        .skip(size * leg)
        .take(size.max(1))
        .collect()
}

impl Voyage {
    pub fn begin(dealer: &mut Dealer) -> Result<Self> {
        let alphabet = dealer.profiles.choice(Mode::Voyage).language();
        dealer.ledger()?;
        let bests = dealer.figures.totals().map(|totals| &totals.best_flights);
        let best = bests
            .and_then(|bests| bests.get(alphabet.code()))
            .copied()
            .unwrap_or(0);
        Self::deal(
            State {
                best,
                ..State::default()
            },
            &alphabet,
            dealer,
        )
    }

    pub fn resume(record: Record, state: Value) -> Option<Self> {
        Some(Self::new(record, serde_json::from_value(state).ok()?))
    }

    fn new(record: Record, state: State) -> Self {
        let used = state.legs.iter().filter(|leg| leg.clued).count() as u32;
        let table = Table::rationed(record, CLUES.saturating_sub(used));
        Self { table, state }
    }

    fn deal(state: State, alphabet: &Alphabet, dealer: &mut Dealer) -> Result<Self> {
        let stage = stage(state.legs.len(), alphabet, dealer);
        let all = words_of(words::builtin(alphabet.code()));
        let pool: Vec<_> = all
            .filter(|(_, entry)| stage.contains(&entry.word))
            .collect();
        let fixed = state.legs.last().map_or(FIRST_BALLOONS, |leg| leg.balloons);
        let record = dealer.draw(
            &pool,
            Rules {
                fixed,
                ..Rules::LIVES
            },
            Mode::Voyage,
        )?;
        Ok(Self::new(record, state))
    }

    fn prize(&self, hidden: usize) -> u32 {
        hidden as u32 * PER_HIDDEN
            / if self.table.record.help.clue_shown {
                2
            } else {
                1
            }
    }

    fn ends_here(&self) -> bool {
        self.table.record.round.status() == Status::Lost || self.state.legs.len() + 1 >= LEGS
    }

    /// The word on the table, once it is over.
    fn leg(&self) -> Leg {
        let Record { round, help, .. } = &self.table.record;
        let (misses, solved) = (round.board().misses(), round.status() == Status::Won);
        let call = round
            .history()
            .last()
            .filter(|played| played.hit() && played.word().is_some());
        let points = FIRST_POINTS
            + MORE_POINTS * self.state.legs.len() as u32
            + call.map_or(0, |call| self.prize(call.places));
        let room = MOST_BALLOONS.saturating_sub(round.guesses());
        let earned = if self.ends_here() {
            0
        } else {
            room.min(EARNED + u32::from(misses == 0))
        };
        Leg {
            word: round.spelling().to_string(),
            solved,
            called: call.is_some(),
            clued: help.clue_shown,
            misses,
            points: if solved { points } else { 0 },
            earned,
            balloons: round.guesses() + earned,
        }
    }

    fn flight(&self) -> Flight {
        let (round, leg) = (&self.table.record.round, self.state.legs.len());
        let mut legs = self.state.legs.clone();
        legs.extend(self.table.is_over().then(|| self.leg()));
        let arrived = legs.get(LEGS - 1).filter(|last| last.solved);
        let spare = arrived.map_or(0, |last| {
            PER_SPARE * (last.balloons + self.table.clues_left().unwrap_or(0))
        });
        Flight {
            language: round.alphabet().name(),
            score: legs.iter().map(|leg| leg.points).sum::<u32>() + spare,
            legs,
            leg,
            landscape: LANDSCAPES[leg.min(LEGS - 1) * LANDSCAPES.len() / LEGS],
            spare,
            best: self.state.best,
            prize: self.prize(round.board().hidden()),
        }
    }
}

impl Activity for Voyage {
    fn scene(&self, dealer: &Dealer) -> Scene {
        if self.state.landed {
            return Scene::Flight(self.flight());
        }
        let framing = Framing {
            count: Some(Count::Word(self.state.legs.len() + 1, LEGS)),
            company: Company::Flight(self.flight()),
            note: None,
            next: if self.ends_here() {
                Next::Landing
            } else {
                Next::Leg
            },
        };
        self.table.scene(framing, dealer)
    }

    fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        if self.state.landed {
            vec![Offer::Next]
        } else {
            self.table.offers(dealer)
        }
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        match act {
            Act::Next if self.state.landed => return Ok(Flow::Again),
            Act::Next if self.ends_here() => {
                self.state.landed = true;
                dealer.tell(Event::Ended);
            }
            Act::Next => {
                let state = State {
                    legs: self.flight().legs,
                    ..self.state.clone()
                };
                let alphabet = dealer.profiles.choice(Mode::Voyage).language();
                *self = Self::deal(state, &alphabet, dealer)?;
            }
            act => {
                self.table.act(act, dealer);
                self.table.record.about.score = self.table.is_over().then(|| self.flight().score);
            }
        }
        Ok(Flow::Stay)
    }

    fn tick(&mut self, dealer: &mut Dealer) -> Result<Option<Duration>> {
        self.table.tick(dealer).map(|()| None)
    }

    fn open(&self) -> Option<Open> {
        Some(self.table.open(self.waits().then(|| json!(self.state))))
    }

    /// Each language has its own flight.
    fn suits(&mut self, _: &Start, dealer: &mut Dealer) -> Result<bool> {
        let chosen = dealer.profiles.choice(Mode::Voyage).language();
        Ok(self.table.record.round.alphabet().code() == chosen.code())
    }

    fn waits(&self) -> bool {
        !self.state.landed
    }
}
