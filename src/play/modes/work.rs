//! Set work: a pupil plays through the list that the teacher gave, or learns it.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;
use rand::seq::IteratorRandom;

use super::{Controls, Deal, Info, Mode, learn, solo};
use crate::play::dealer::{Dealer, round_on};
use crate::play::{Choice, Result, SlotCommand, Source};
use crate::store::{Edition, Open, Record, Work};
use crate::words::Pack;

pub const INFO: Info = Info {
    tag: "work",
    hiding: false,
    controls: Controls::NONE,
    resume: Some(|_| Some(Box::new(SetWork))),
    ..solo::INFO
};

/// How far a pupil is with their work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkView {
    pub name: String,
    pub left: usize,
    pub total: usize,
    /// Whether the round on the table is part of it.
    pub here: bool,
}

/// The work, its list's edition, the date and the number of finished rounds.
type Basis = (Work, Edition, Date, usize);

/// How far the player's work is. It is kept for as long as what it was worked out from stays the same.
pub struct Measured {
    basis: Basis,
    name: String,
    left: usize,
    total: usize,
    /// In work that is to be learned, the words that were misspelled today.
    shaky: usize,
}

impl Measured {
    /// `None` if the player has no work.
    pub fn renewed(before: Option<Self>, dealer: &mut Dealer<'_>) -> Result<Option<Self>> {
        let profile = dealer.profiles.current();
        let work = dealer.profiles.class.work(profile.id);
        let Some((work, list)) =
            work.and_then(|work| Some((work, dealer.library.list(&work.list)?)))
        else {
            return Ok(None);
        };
        let finished = dealer
            .history
            .current_ledger(dealer.world, profile)?
            .rounds()
            .len();
        let today = dealer.today();
        let basis = (work.clone(), list.edition.clone(), today, finished);
        if before
            .as_ref()
            .is_some_and(|before| before.basis == basis && before.name == list.name)
        {
            return Ok(before);
        }
        let shaky = match work.rules {
            Some(_) => 0,
            None => dealer.history.studies.shaky(&work.list, today),
        };
        Ok(Left::of(dealer)?.map(|Left { pack, places, .. }| Self {
            basis,
            name: pack.name.clone(),
            left: places.len(),
            total: pack.entries.len(),
            shaky,
        }))
    }

    pub fn view(&self, here: bool, mid_sitting: bool) -> WorkView {
        // A misspelled word is not due until tomorrow, but it is not done while the sitting brings it back.
        let shaky = if here && mid_sitting { self.shaky } else { 0 };
        WorkView {
            name: self.name.clone(),
            left: (self.left + shaky).min(self.total),
            total: self.total,
            here,
        }
    }
}

/// What is left of the player's work.
pub struct Left {
    work: Work,
    pack: Arc<Pack>,
    /// Where the words that are still to do stand in the list.
    places: Vec<usize>,
}

impl Left {
    /// A word is done once it has been played since it was set or, in Learn, while it is not due.
    pub fn of(dealer: &mut Dealer<'_>) -> Result<Option<Self>> {
        let profile = dealer.profiles.current();
        let today = dealer.today();
        let Some(work) = dealer
            .profiles
            .class
            .work(profile.id)
            .filter(|work| dealer.library.list(&work.list).is_some())
            .cloned()
        else {
            return Ok(None);
        };
        let pack = dealer.library.pack(&work.list, &mut dealer.world.store)?;
        let hidden = dealer.world.store.hidden(profile)?;
        let ledger = dealer.history.current_ledger(dealer.world, profile)?;
        let rounds = ledger.rounds().iter();
        let cards = rounds
            .filter(|round| round.work == Some(work.since))
            .map(|round| &ledger.cards()[round.card as usize])
            .filter(|card| card.pack.as_ref() == Some(&work.list));
        let played: HashSet<String> = cards.map(|card| card.answer.clone()).collect();
        let is_left = |word: &str| match work.rules {
            Some(_) => !played.contains(word),
            None => {
                dealer
                    .history
                    .studies
                    .due_on(&work.list, word, today)
                    .is_none_or(|day| day <= today)
                    && !hidden.contains(&(work.list.clone(), word.into()))
            }
        };
        let places = (0..pack.entries.len())
            .filter(|&at| is_left(pack.entries[at].word.as_str()))
            .collect();
        Ok(Some(Self { work, pack, places }))
    }

    /// What starts on the work, unless it is done.
    pub fn start(&self, dealer: &mut Dealer<'_>) -> Option<SlotCommand> {
        if self.places.is_empty() {
            return None;
        } else if self.work.rules.is_some() {
            return Some(super::start(|_| Ok(SetWork)));
        }
        dealer.profiles.choose_for_now(Choice {
            source: Source::Pack(self.work.list.clone()),
            ..dealer.choice().clone()
        });
        Some(learn::start())
    }
}

/// Whether a round is part of this work.
pub fn holds(work: &Work, record: &Record) -> bool {
    let mode = if work.rules.is_some() {
        INFO.tag
    } else {
        learn::INFO.tag
    };
    record.about.mode == mode && record.about.pack.as_ref() == Some(&work.list)
}

struct SetWork;

impl Mode for SetWork {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, _: Option<&Record>) -> Result<Deal> {
        let Some(Left {
            work:
                Work {
                    rules: Some((set, lives)),
                    since,
                    ..
                },
            pack,
            places: left,
        }) = Left::of(dealer)?
        else {
            return Ok(Deal::Done);
        };
        let Some(&at) = left.iter().choose(&mut dealer.world.rng) else {
            return Ok(Deal::Done);
        };
        let mut record = round_on(
            (&pack, &pack.entries[at]),
            Choice {
                set,
                lives,
                ..Choice::default()
            }
            .rules(),
            &INFO,
        );
        record.about.work = Some(since);
        record.about.place = Some((pack.entries.len() - left.len() + 1, pack.entries.len()));
        Ok(record.into())
    }

    /// One that has not been begun may be from before the work was changed.
    fn takes_up(&self, Open { record, .. }: &Open, dealer: &Dealer<'_>) -> bool {
        record.touched()
            && dealer
                .profiles
                .class
                .work(dealer.profiles.current().id)
                .is_some_and(|work| holds(work, record) && record.about.work == Some(work.since))
    }
}
