//! A profile's finished rounds in brief, small enough to keep in memory and to sum up between two frames.

use std::collections::HashMap;

use jiff::civil::Date;
use rusqlite::Connection;

use super::{Profile, Record, Result, Store};
use crate::game::{RuleSet, Status};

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
}

#[derive(Default)]
pub struct Ledger {
    cards: Vec<Card>,
    /// In the order in which they ended.
    rounds: Vec<Brief>,
    stamp: (i64, i64),
}

/// What came of bringing a ledger up to date.
pub enum Progress {
    Unchanged,
    CaughtUp,
    /// It must be read afresh, with [`super::Reader::ledger`].
    FarBehind,
}

fn stamp(db: &Connection, profile: &Profile) -> Result<(i64, i64)> {
    let query = "SELECT count(*), coalesce(sum(skill + 1), 0) FROM round WHERE profile = ?";
    Ok(db.query_row(query, [profile.id], |row| row.try_into())?)
}

impl Ledger {
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn rounds(&self) -> &[Brief] {
        &self.rounds
    }

    pub(super) fn read(db: &Connection, profile: &Profile) -> Result<Self> {
        let (mut ledger, mut known) = (Self { stamp: stamp(db, profile)?, ..Self::default() }, HashMap::new());
        let mut query = db.prepare("SELECT facts, skill FROM round WHERE profile = ? ORDER BY id")?;
        for row in query.query_map([profile.id], |row| <(Record, Option<u8>)>::try_from(row))? {
            let (Record { about, round }, skill) = row?;
            let (lang, answer) = (round.alphabet().code().into(), round.spelling().to_string());
            let card = Card { mode: about.mode, lang, pack: about.pack, category: about.category, answer };
            let card = *known.entry(card).or_insert_with_key(|card| {
                ledger.cards.push(card.clone());
                ledger.cards.len() as u32 - 1
            });
            let (won, misses) = (round.status() == Status::Won, round.board().misses().min(255) as u8);
            ledger.rounds.push(Brief {
                uid: about.uid,
                card,
                rules: round.rules().set,
                day: about.day,
                won,
                misses,
                skill,
            });
        }
        Ok(ledger)
    }
}

impl Store {
    pub fn catch_up(&mut self, profile: &Profile, ledger: &mut Ledger) -> Result<Progress> {
        Ok(match self.read(|db| stamp(db, profile))? {
            stamp if stamp == ledger.stamp => Progress::Unchanged,
            (..1000, _) => {
                *ledger = self.read(|db| Ledger::read(db, profile))?;
                Progress::CaughtUp
            }
            _ => Progress::FarBehind,
        })
    }
}
