//! The Voyage: a balloon flight of ten words, each harder than the last, on one bunch of balloons.
//! `benches/voyage.rs` is what its numbers were tuned with.

use std::collections::HashSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Begin, Controls, Deal, Info, Mode, Offer, Slot};
use crate::game::{RuleSet, Status, Word};
use crate::play::dealer::Dealer;
use crate::play::{After, Caption, Choice, Result, RoundView, SlotCommand};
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

const LANDSCAPES: [Caption; 5] = [
    Caption("land-meadows"),
    Caption("land-coast"),
    Caption("land-mountains"),
    Caption("land-desert"),
    Caption("land-night"),
];

pub(super) const INFO: Info = Info {
    tag: "voyage",
    name: Some(Caption("mode-voyage")),
    slot: Slot::Modes,
    album: true,
    controls: Controls {
        leave: Some(Caption("all-modes")),
        language: true,
        ..Controls::NONE
    },
    offer: Some(Offer {
        about: Caption("voyage-about"),
        emblem: "1›X",
        begin: Begin::AtOnce(start),
        has_due: false,
    }),
    resume: Some(|open| Some(Box::new(Voyage::deserialize(open.state.as_ref()?).ok()?))),
    ..Info::PLAIN
};

pub fn start() -> SlotCommand {
    super::start(|_| Ok(Voyage::default()))
}

/// A word of the flight that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub word: String,
    pub solved: bool,
    /// Whether it was won by guessing it whole.
    pub called: bool,
    pub clued: bool,
    pub misses: usize,
    pub points: u32,
    /// The balloons that it earned back, and how many there were then.
    pub earned: u32,
    pub balloons: u32,
}

/// A flight, to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    /// The word on the table among them, once it is over.
    pub legs: Vec<Leg>,
    /// The word on the table, from 0.
    pub leg: usize,
    /// Which of the landscapes it is over, and its name.
    pub landscape: (usize, Caption),
    pub score: u32,
    /// The part of the score that is for balloons and clues to spare.
    pub spare: u32,
    /// The best score before this flight.
    pub best: u32,
    /// What guessing the whole word now would add.
    pub prize: u32,
    /// Whether it has come to its summary.
    pub landed: bool,
}

impl Flight {
    pub fn solved(&self) -> usize {
        self.legs.iter().filter(|leg| leg.solved).count()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Voyage {
    /// The words before the one on the table.
    legs: Vec<Leg>,
    best: u32,
    landed: bool,
}

fn prize(hidden: usize, record: &Record) -> u32 {
    hidden as u32 * PER_HIDDEN / if record.about.clue_shown { 2 } else { 1 }
}

impl Voyage {
    fn leg(&self, record: &Record) -> Leg {
        let round = &record.round;
        let misses = record.round.board().misses();
        let solved = round.status() == Status::Won;
        let called = round
            .history()
            .last()
            .filter(|played| played.hit() && played.word().is_some());
        let points = FIRST_POINTS
            + MORE_POINTS * self.legs.len() as u32
            + called.map_or(0, |call| prize(call.places, record));
        let goes_on = solved && self.legs.len() + 1 < LEGS;
        let earned = (EARNED + u32::from(misses == 0))
            .min(MOST_BALLOONS.saturating_sub(round.guesses()))
            * u32::from(goes_on);
        let word = round.spelling().to_string();
        let clued = record.about.clue_shown;
        let balloons = round.guesses() + earned;
        Leg {
            word,
            solved,
            called: called.is_some(),
            clued,
            misses,
            points: points * u32::from(solved),
            earned,
            balloons,
        }
    }

    fn flight(&self, record: &Record) -> Flight {
        let legs: Vec<Leg> = self
            .legs
            .iter()
            .cloned()
            .chain(record.over().then(|| self.leg(record)))
            .collect();
        let arrived = legs.get(LEGS - 1).filter(|last| last.solved);
        let spare = arrived.map_or(0, |last| {
            PER_SPARE * (last.balloons + self.clues_left(record).unwrap_or(0))
        });
        let land = (self.legs.len() * LANDSCAPES.len() / LEGS).min(LANDSCAPES.len() - 1);
        Flight {
            score: legs.iter().map(|leg| leg.points).sum::<u32>() + spare,
            legs,
            leg: self.legs.len(),
            landscape: (land, LANDSCAPES[land]),
            spare,
            best: self.best,
            prize: prize(record.round.size() - record.round.revealed(), record),
            landed: self.landed,
        }
    }

    fn is_over(&self, record: &Record) -> bool {
        record.round.status() == Status::Lost || self.legs.len() + 1 >= LEGS
    }

    /// The words for the next leg: a tenth of the language's, from the easiest to guess on.
    fn stage(&self, dealer: &mut Dealer<'_>) -> Result<HashSet<Word>> {
        let alphabet = dealer.choice().language();
        let mut words = dealer.unhidden(&alphabet)?;
        words::hardest_first(&mut words, &alphabet, |word| word);
        let size = (words.len() as f32 * (1.0 - TOO_HARD)) as usize / LEGS;
        Ok(words
            .into_iter()
            .rev()
            .skip(size * self.legs.len())
            .take(size.max(1))
            .collect())
    }
}

impl Mode for Voyage {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, last: Option<&Record>) -> Result<Deal> {
        let lang = dealer.choice().language().code();
        let next = match last.filter(|_| !self.landed) {
            Some(last) if self.is_over(last) => {
                self.landed = true;
                return Ok(Deal::Summary);
            }
            Some(last) => Self {
                legs: self.flight(last).legs,
                ..self.clone()
            },
            None => Self {
                best: dealer.best_score(&INFO, lang)?,
                ..Self::default()
            },
        };
        let stage = next.stage(dealer)?;
        let lives = next.legs.last().map_or(FIRST_BALLOONS, |leg| leg.balloons);
        let choice = Choice {
            set: RuleSet::Lives,
            lives,
            lang: Some(lang.into()),
            ..Choice::default()
        };
        let record = dealer.draw(&choice, &INFO, None, |word| stage.contains(word))?;
        *self = next;
        Ok(record.into())
    }

    fn takes_up(&self, Open { record, .. }: &Open, dealer: &Dealer<'_>) -> bool {
        record.about.mode == INFO.tag && !self.outdated(record, dealer)
    }

    /// Each language has its own flight.
    fn outdated(&self, record: &Record, dealer: &Dealer<'_>) -> bool {
        record.round.alphabet().code() != dealer.choice().language().code()
    }

    fn clues_left(&self, record: &Record) -> Option<u32> {
        let used = self.legs.iter().filter(|leg| leg.clued).count() as u32
            + u32::from(record.about.clue_shown);
        Some(CLUES.saturating_sub(used))
    }

    fn finish(&self, record: &mut Record) {
        record.about.score = Some(self.flight(record).score);
    }

    fn after(&self, record: &Record, _: Date) -> After {
        if self.is_over(record) {
            After::Summary
        } else {
            After::NextWord
        }
    }

    fn dress(&self, record: &Record, view: &mut RoundView) {
        view.number = Some((self.legs.len() + 1, Some(LEGS)));
        view.flight = Some(self.flight(record));
    }

    fn state(&self) -> Option<serde_json::Value> {
        Some(serde_json::json!(self))
    }

    fn ends_on_leaving(&self) -> bool {
        self.landed
    }
}
