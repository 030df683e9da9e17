//! A profile's finished rounds in brief, small enough to keep in memory and to sum up between two frames.

use std::collections::HashMap;

use jiff::civil::Date;
use rusqlite::Connection;

use crate::game::RuleSet;
use crate::store::items::{Head, shelf};
use crate::store::shapes::profiles::Profile;
use crate::store::shapes::record::{Play, Run, Stored};
use crate::store::shapes::rounds::Finished;
use crate::store::shelves::FINISHED;
use crate::store::{Reader, Result, Store};

/// More changes than this, of any kind, are too many to look through between two frames.
const AT_ONCE: i64 = 2_000;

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
    /// `None` for a spelling.
    pub rules: Option<RuleSet>,
    pub day: Option<Date>,
    pub won: bool,
    pub misses: u8,
    pub par: Option<u8>,
    pub helped: bool,
    pub score: Option<u32>,
    pub height: Option<u8>,
    pub slips: u8,
    /// The date, if it was a spelling.
    pub spelled: Option<Date>,
    pub run: Option<Run>,
    /// Its place in the order.
    born: i64,
    /// Its item's checksum less one.
    sum: u32,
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
pub enum CatchUp {
    /// With the places of the rounds that are new, or have been given their marks.
    Done(Vec<usize>),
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

    pub fn run(&self, id: i64) -> impl Iterator<Item = &Brief> {
        let is_in_it = move |round: &&Brief| round.run.is_some_and(|run| run.id == id);
        self.rounds.iter().filter(is_in_it)
    }

    pub fn card(&self, round: &Brief) -> &Card {
        &self.cards[round.card as usize]
    }

    /// Takes in the rounds stored or changed since it was last read, and gives their places. `None` if that does not
    /// make it whole, as when a round was taken back.
    fn read_on(&mut self, db: &Connection, profile: &Profile) -> Result<Option<Vec<usize>>> {
        let mut places = Vec::new();
        let (revision, total) =
            shelf(db, profile.id, FINISHED).follow(self.revision, |item, sum| {
                let round = self.brief(item.parse()?, item.born, sum);
                places.push(self.take(round));
                Ok(())
            })?;
        self.revision = revision;
        Ok((self.total == total).then_some(places))
    }

    fn brief(&mut self, finished: Finished<Stored>, born: i64, sum: i64) -> Brief {
        let Stored {
            about,
            answer,
            lang,
            play,
            ..
        } = finished.record;
        let (rules, helped, spelled) = match play {
            Play::Guessed { rules, help, .. } => (Some(rules.0), help.any(), None),
            Play::Spelled { shown, answer } => (
                None,
                shown > 0 || answer.as_ref().is_some_and(|it| it.nearly),
                answer.map(|it| it.day),
            ),
        };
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
        Brief {
            uid: about.uid,
            card,
            rules,
            day: about.day,
            won: finished.won,
            misses: finished.misses.min(255) as u8,
            par: finished.par,
            helped,
            score: about.score,
            height: about.height,
            slips: about.slips.chars().count().min(255) as u8,
            spelled,
            run: about.run,
            born,
            sum: (sum - 1) as u32,
        }
    }

    /// Gives its place.
    fn take(&mut self, round: Brief) -> usize {
        let sum = |round: &Brief| i64::from(round.sum) + 1;
        self.total += sum(&round);
        match self.rounds.binary_search_by_key(&round.born, |it| it.born) {
            Ok(at) => {
                self.total -= sum(&std::mem::replace(&mut self.rounds[at], round));
                at
            }
            Err(at) => {
                self.rounds.insert(at, round);
                at
            }
        }
    }
}

impl Reader {
    pub fn ledger(&self, profile: &Profile) -> Result<Ledger> {
        self.until_whole(|db| {
            let mut ledger = Ledger::default();
            Ok(ledger.read_on(db, profile)?.map(|_| ledger))
        })
    }
}

impl Store {
    pub fn catch_up(&mut self, profile: &Profile, ledger: &mut Ledger) -> Result<CatchUp> {
        let known = ledger.rounds.len();
        let last = ledger.rounds.last().map(|round| round.uid);
        let ledger = std::cell::RefCell::new(ledger);
        let places = self.read(|db| {
            let mut ledger = ledger.borrow_mut();
            let revision = Head::read(db)?.revision;
            if ledger.total == shelf(db, profile.id, FINISHED).total()? {
                ledger.revision = revision;
                Ok(Some(Vec::new()))
            } else if revision - ledger.revision <= AT_ONCE {
                ledger.read_on(db, profile)
            } else {
                Ok(None)
            }
        })?;
        // Figures are added to in order, so a round that has come between two others starts them afresh.
        let is_in_order = ledger.borrow().rounds[..known]
            .last()
            .map(|round| round.uid)
            == last;
        Ok(match places {
            Some(places) if is_in_order => CatchUp::Done(places),
            _ => CatchUp::FarBehind,
        })
    }
}
