//! Set work: a pupil plays through the list that the teacher gave, or learns it.

use std::collections::HashSet;
use std::sync::Arc;

use rand::seq::IteratorRandom;

use super::{Controls, Deal, Info, Mode, learn, solo};
use crate::play::dealer::{Dealer, round_on};
use crate::play::{Choice, Result, SlotCommand, Source};
use crate::store::{Open, Record, Work};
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

/// The player's work, and the places in its list of the words that are still to do.
pub struct Left(pub Work, pub Arc<Pack>, pub Vec<usize>);

impl Left {
    /// A word is done once it has been played since it was set or, in Learn, while it is not due.
    pub fn of(dealer: &mut Dealer<'_>) -> Result<Option<Self>> {
        let (profile, today) = (dealer.profiles.current(), dealer.today());
        let Some(work) = dealer
            .profiles
            .class
            .work(profile.id)
            .filter(|work| dealer.library.list(&work.list).is_some())
            .cloned()
        else {
            return Ok(None);
        };
        let (pack, hidden) = (
            dealer.library.pack(&work.list, &mut dealer.world.store)?,
            dealer.world.store.hidden(profile)?,
        );
        let ledger = dealer.history.current_ledger(dealer.world, profile)?;
        let since = ledger
            .rounds()
            .iter()
            .rev()
            .take_while(|round| round.born > work.since);
        let cards = since
            .map(|round| &ledger.cards()[round.card as usize])
            .filter(|card| card.mode == INFO.tag && card.pack.as_ref() == Some(&work.list));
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
        let left = (0..pack.entries.len())
            .filter(|&at| is_left(pack.entries[at].word.as_str()))
            .collect();
        Ok(Some(Self(work, pack, left)))
    }

    /// What starts on the work, unless it is done.
    pub fn start(&self, dealer: &mut Dealer<'_>) -> Option<SlotCommand> {
        if self.2.is_empty() {
            return None;
        } else if self.0.rules.is_some() {
            return Some(super::start(|_| Ok(SetWork)));
        }
        dealer.profiles.choose_for_now(Choice {
            source: Source::Pack(self.0.list.clone()),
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
        let Some(Left(
            Work {
                rules: Some((set, lives)),
                ..
            },
            pack,
            left,
        )) = Left::of(dealer)?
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
                .is_some_and(|work| holds(work, record))
    }
}
