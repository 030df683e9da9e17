//! Set work: how much of it a pupil has left, and what goes on with it.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;
use rand::seq::IndexedRandom;

use crate::play::dealer::{Dealer, round_on};
use crate::play::{Choice, Lesson, Mode, Result, Role, Source, Start};
use crate::store::{ListInfo, Record, Run, Work};
use crate::words::Pack;

/// How far a pupil is with their work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkView {
    pub name: String,
    pub left: usize,
    pub total: usize,
    /// Whether the activity on show is the work.
    pub here: bool,
}

/// What is left of the player's work. It is kept for as long as what it was worked out from stays the same.
pub(in crate::play) struct Left {
    /// The work, its list, the date and the number of finished rounds.
    basis: (Work, ListInfo, Date, usize),
    pack: Arc<Pack>,
    /// Where the words that are still to do stand in the list.
    places: Vec<usize>,
}

/// The player's work, unless its list is gone. A child in First words has none.
fn given(dealer: &Dealer) -> Option<(Work, ListInfo)> {
    let work = dealer
        .profiles
        .class
        .work(dealer.profiles.current().id)
        .filter(|_| dealer.profiles.role() != Role::Child)?;
    Some((work.clone(), dealer.library.list(&work.list)?.clone()))
}

impl Left {
    /// A word is done once it has been played since it was set or, in Learn, while it is not due.
    pub fn renewed(before: Option<Self>, dealer: &mut Dealer) -> Result<Option<Self>> {
        let Some((work, list)) = given(dealer) else {
            return Ok(None);
        };
        let today = dealer.world.study_day();
        let basis = (work.clone(), list, today, dealer.ledger()?.rounds().len());
        if before.as_ref().is_some_and(|before| before.basis == basis) {
            return Ok(before);
        }
        let pack = dealer.pack(&work.list)?;
        let ledger = dealer.ledger()?;
        let cards = ledger.run(work.since).map(|round| ledger.card(round));
        let cards = cards.filter(|card| card.pack.as_ref() == Some(&work.list));
        let played: HashSet<String> = cards.map(|card| card.answer.clone()).collect();
        let is_left = |word: &str| match work.rules {
            Some(_) => !played.contains(word),
            None => {
                let due = dealer.figures.studies.due_on(&work.list, word, today);
                due.is_none_or(|day| day <= today)
                    && !dealer.profiles.hidden().has(&work.list, word)
            }
        };
        let places = (0..pack.entries.len()).filter(|&at| is_left(pack.entries[at].word.as_str()));
        Ok(Some(Self {
            basis,
            places: places.collect(),
            pack,
        }))
    }

    pub fn view(&self, started: Option<&Start>, mid_sitting: bool, dealer: &Dealer) -> WorkView {
        let (work, list, today, _) = &self.basis;
        let is_learned =
            dealer.profiles.choice(Mode::Learn).source == Source::Pack(work.list.clone());
        let here = started == Some(&start_for(work)) && (work.rules.is_some() || is_learned);
        // A misspelled word is not due until tomorrow, but it is not done while the sitting brings it back.
        let shaky = match work.rules {
            None if here && mid_sitting => dealer.figures.studies.shaky(&work.list, *today),
            _ => 0,
        };
        let total = self.pack.entries.len();
        WorkView {
            name: list.name.clone(),
            left: total.min(self.places.len() + shaky),
            total,
            here,
        }
    }
}

fn start_for(work: &Work) -> Start {
    match work.rules {
        Some(_) => Start::Work,
        None => Start::Learn(Lesson::Chosen),
    }
}

/// What starts on the work, and its list, unless it is done.
pub(in crate::play) fn start(dealer: &mut Dealer) -> Result<Option<(Start, String)>> {
    let left = Left::renewed(None, dealer)?.filter(|left| !left.places.is_empty());
    Ok(left.map(
        |Left {
             basis: (work, ..), ..
         }| (start_for(&work), work.list),
    ))
}

/// The next round of work that is to be played.
pub(in crate::play) fn deal(dealer: &mut Dealer) -> Result<Option<Record>> {
    let Some(Left {
        basis: (work, ..),
        pack,
        places,
    }) = Left::renewed(None, dealer)?
    else {
        return Ok(None);
    };
    let Some(((set, lives), &at)) = work.rules.zip(places.choose(&mut dealer.world.rng)) else {
        return Ok(None);
    };
    let rules = Choice {
        set,
        lives,
        ..Choice::default()
    }
    .rules();
    let mut record = round_on((&pack, &pack.entries[at]), rules, Mode::Work);
    let total = pack.entries.len();
    record.about.run = Some(Run {
        id: work.since,
        number: total - places.len() + 1,
        total,
    });
    Ok(Some(record))
}

/// Whether a round is of the work that the player has now.
pub(in crate::play) fn is_of_the_work(record: &Record, dealer: &Dealer) -> bool {
    let is_of = |(work, _): (Work, _)| record.about.run.is_some_and(|run| run.id == work.since);
    given(dealer).is_some_and(is_of)
}
