//! A profile's finished rounds in brief, small enough to keep in memory and to sum up between two frames.

use std::collections::HashMap;

use jiff::civil::Date;
use rusqlite::Connection;
use serde::Deserialize;

use super::profiles::Profile;
use super::record::{About, rule_set};
use super::rounds::Finished;
use crate::game::RuleSet;
use crate::store::items::{Head, shelf};
use crate::store::shelves::FINISHED;
use crate::store::{Reader, Result, Store};

/// More changes than this, of any kind, are too many to look through between two frames.
const AT_ONCE: i64 = 40_000;

/// What was dealt. Rounds on the same word share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    pub mode: String,
    pub lang: String,
    pub pack: Option<String>,
    pub category: Option<String>,
    pub answer: String,
}

/// How a round went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brief {
    pub uid: i64,
    /// Its place in [`Ledger::cards`].
    pub card: u32,
    pub rules: RuleSet,
    pub day: Option<Date>,
    pub won: bool,
    pub misses: u8,
    pub skill: Option<u8>,
    pub par: Option<u8>,
    pub helped: bool,
    pub score: Option<u32>,
    /// The date, if it was a spelling.
    pub spelled: Option<Date>,
    /// The set work that it was played for.
    pub work: Option<i64>,
    /// Its place in the order.
    born: i64,
    /// Its item's checksum less one.
    sum: u32,
}

/// As much of a stored round as a ledger needs.
#[derive(Deserialize)]
struct Facts {
    about: About,
    answer: String,
    lang: String,
    rules: (u32, u32, bool),
    #[serde(default)]
    gentle: bool,
}

#[derive(Default)]
pub struct Ledger {
    cards: Vec<Card>,
    /// In the order in which they ended.
    rounds: Vec<Brief>,
    /// Each card's place in `cards`.
    places: HashMap<Card, u32>,
    /// How far the database had got, and the total of the rounds' checksums.
    revision: i64,
    total: i64,
}

/// What came of bringing a ledger up to date.
pub enum Progress {
    Unchanged,
    CaughtUp,
    /// It must be read afresh, with [`Reader::ledger`].
    FarBehind,
}

impl Ledger {
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// For each card, the place of the first card with the same word. One word can be on several, as when it was
    /// lost in play and won in practice.
    pub fn words(&self) -> Vec<usize> {
        let mut first = HashMap::new();
        self.cards
            .iter()
            .enumerate()
            .map(|(at, card)| *first.entry((&card.lang, &card.answer)).or_insert(at))
            .collect()
    }

    pub fn rounds(&self) -> &[Brief] {
        &self.rounds
    }

    /// Takes in the rounds stored or changed since it was last read. Gives false if that does not make it whole,
    /// as when a round was taken back.
    fn read_on(&mut self, db: &Connection, profile: &Profile) -> Result<bool> {
        let finished = shelf(db, profile.id, FINISHED);
        let (revision, total) = finished.follow(self.revision, |item, sum| {
            let round = self.brief(item.parse()?, item.born, sum);
            self.take(round);
            Ok(())
        })?;
        self.revision = revision;
        Ok(self.total == total)
    }

    fn brief(&mut self, finished: Finished<Facts>, born: i64, sum: i64) -> Brief {
        let about = &finished.record.about;
        let card = Card {
            mode: about.mode.clone(),
            lang: finished.record.lang,
            pack: about.pack.clone(),
            category: about.category.clone(),
            answer: finished.record.answer,
        };
        let card = *self.places.entry(card).or_insert_with_key(|card| {
            self.cards.push(card.clone());
            self.cards.len() as u32 - 1
        });
        Brief {
            uid: about.uid,
            card,
            rules: rule_set(finished.record.rules, finished.record.gentle),
            day: about.day,
            won: finished.won,
            misses: finished.misses.min(255) as u8,
            skill: finished.skill,
            par: finished.par,
            helped: about.helped(),
            score: about.score,
            spelled: about.spelling.as_ref().and_then(|spelling| spelling.day),
            work: about.work,
            born,
            sum: (sum - 1) as u32,
        }
    }

    fn take(&mut self, round: Brief) {
        let sum = |round: &Brief| i64::from(round.sum) + 1;
        self.total += sum(&round);
        match self.rounds.binary_search_by_key(&round.born, |it| it.born) {
            Ok(at) => self.total -= sum(&std::mem::replace(&mut self.rounds[at], round)),
            Err(at) => self.rounds.insert(at, round),
        }
    }
}

impl Reader {
    pub fn ledger(&self, profile: &Profile) -> Result<Ledger> {
        self.until_whole(|db| {
            let mut ledger = Ledger::default();
            Ok(ledger.read_on(db, profile)?.then_some(ledger))
        })
    }
}

impl Store {
    pub fn catch_up(&mut self, profile: &Profile, ledger: &mut Ledger) -> Result<Progress> {
        let ledger = std::cell::RefCell::new(ledger);
        self.read(|db| {
            let mut ledger = ledger.borrow_mut();
            let revision = Head::read(db)?.revision;
            if ledger.total == shelf(db, profile.id, FINISHED).total()? {
                ledger.revision = revision;
                return Ok(Progress::Unchanged);
            }
            let caught_up = revision - ledger.revision <= AT_ONCE && ledger.read_on(db, profile)?;
            Ok(if caught_up {
                Progress::CaughtUp
            } else {
                Progress::FarBehind
            })
        })
    }
}
