//! A profile's finished rounds in brief, small enough to keep in memory and to sum up between two frames.

use std::collections::HashMap;

use jiff::civil::Date;
use rusqlite::{Connection, params};
use serde::Deserialize;

use super::items::{self, Head, shelf};
use super::record::rule_set;
use super::rounds::{FINISHED, Stored};
use super::{Error, Profile, Reader, Result, Store};
use crate::game::RuleSet;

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
    /// The revision at which it was stored.
    pub born: i64,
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

#[derive(Deserialize)]
struct About {
    uid: i64,
    mode: String,
    pack: Option<String>,
    category: Option<String>,
    day: Option<Date>,
    score: Option<u32>,
    clue_shown: bool,
    hinted: bool,
    #[serde(default)]
    cued: bool,
    spelling: Option<super::Spelling>,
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
    /// It must be read afresh, with [`super::Reader::ledger`].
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
        let since = "NOT INDEXED WHERE revision > ? AND owner = ? AND shelf = ?";
        items::scan(
            db,
            since,
            params![self.revision, profile.id, FINISHED],
            |item| {
                let (item, sum) = item?;
                let Stored {
                    record:
                        Facts {
                            about,
                            answer,
                            lang,
                            rules,
                            gentle,
                        },
                    won,
                    misses,
                    skill,
                    par,
                    ..
                } = item.parse()?;
                let card = Card {
                    mode: about.mode,
                    lang,
                    pack: about.pack,
                    category: about.category,
                    answer,
                };
                let card = *self.places.entry(card).or_insert_with_key(|card| {
                    self.cards.push(card.clone());
                    self.cards.len() as u32 - 1
                });
                let rules = rule_set(rules, gentle);
                let misses = misses.min(255) as u8;
                let helped = about.clue_shown || about.hinted || about.cued;
                let born = item.born;
                let short_sum = (sum - 1) as u32;
                let round = Brief {
                    uid: about.uid,
                    card,
                    rules,
                    day: about.day,
                    won,
                    misses,
                    skill,
                    par,
                    helped,
                    score: about.score,
                    spelled: about.spelling.and_then(|spelling| spelling.day),
                    born,
                    sum: short_sum,
                };
                self.total += sum;
                match self.rounds.binary_search_by_key(&born, |round| round.born) {
                    Ok(at) => {
                        self.total -=
                            i64::from(std::mem::replace(&mut self.rounds[at], round).sum) + 1
                    }
                    Err(at) => self.rounds.insert(at, round),
                }
                Ok(())
            },
        )?;
        self.revision = Head::read(db)?.revision;
        Ok(self.total == shelf(db, profile.id, FINISHED).total()?)
    }
}

impl Reader {
    pub fn ledger(&self, profile: &Profile) -> Result<Ledger> {
        let mut ledger = Ledger::default();
        if ledger.read_on(&*self.0.unchecked_transaction()?, profile)? {
            Ok(ledger)
        } else {
            Err(Error::Damaged)
        }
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
