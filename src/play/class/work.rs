//! Set work: how much of it a pupil has left, and what goes on with it.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;
use rand::seq::IndexedRandom;

use super::carried;
use crate::game::Rules;
use crate::play::dealer::{Dealer, round_on};
use crate::play::{Lesson, Mode, Result, Role, Source, Start};
use crate::store::{About, How, ListInfo, Record, Run, Work};
use crate::words::Pack;

/// How far a pupil is with their work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkView {
    pub name: String,
    /// It never falls: in Learn, a word that has once been right stays done.
    pub done: usize,
    pub total: usize,
    /// What there is to do today, and how much of that is done words that have come back.
    pub left: usize,
    pub again: usize,
    /// Whether the activity on show is the work.
    pub here: bool,
    /// Whether its results go back in a file.
    pub is_from_file: bool,
}

/// A word of another list, by its place there.
type Carried = (Arc<Pack>, usize);

#[derive(PartialEq)]
struct Basis {
    work: Work,
    list: ListInfo,
    today: Date,
    /// How many the player has finished.
    rounds: usize,
}

/// Where a word of the list stands. In Learn, one that is done comes back.
struct Standing {
    is_done: bool,
    is_for_today: bool,
}

/// What is left of the player's work. It is kept for as long as what it was worked out from stays the same.
pub(in crate::play) struct Left {
    basis: Basis,
    pack: Arc<Pack>,
    /// Where the words that are still to do stand in the list.
    places: Vec<usize>,
    /// The missed words of other lists that are still to do.
    carried: Vec<Carried>,
    done: usize,
    again: usize,
    total: usize,
}

/// The player's work, unless its list is gone. A child in First words has none.
pub(in crate::play) fn given(dealer: &Dealer) -> Option<(Work, ListInfo)> {
    if dealer.profiles.role() == Role::Child {
        return None;
    }
    let work = dealer.profiles.class.work(dealer.profiles.current().id)?;
    Some((work.clone(), dealer.library.list(&work.list)?.clone()))
}

/// Whether a word on paper stands for the test that was set.
pub(super) fn is_on_paper(
    work: &Work,
    mode: Mode,
    list: Option<&String>,
    day: Option<Date>,
) -> bool {
    work.how == How::Test && mode == Mode::PaperTest && list == Some(&work.list) && day >= work.day
}

/// The words that a work takes over, each with whether it is done. A test takes none: it is the same for everyone.
fn taken_over(work: &Work, own: &Pack, dealer: &mut Dealer) -> Result<Vec<(Carried, bool)>> {
    if work.how == How::Test {
        return Ok(Vec::new());
    }
    let missed = carried::missed(work, own.alphabet.code(), dealer.ledger()?);
    let missed: Vec<_> = missed
        .iter()
        .map(|it| (it.list.to_owned(), it.word.to_owned(), it.is_done))
        .collect();
    let place = |pack: &Pack, word: &str| {
        pack.entries
            .iter()
            .position(|entry| entry.word.as_str() == word)
    };
    let mut taken = Vec::new();
    for (list, word, is_done) in missed {
        if taken.len() < carried::MOST
            && place(own, &word).is_none()
            && dealer.library.pack_name(&list).is_some()
        {
            let pack = dealer.pack(&list)?;
            taken.extend(place(&pack, &word).map(|at| ((pack, at), is_done)));
        }
    }
    Ok(taken)
}

/// For each word of the list.
fn standing(work: &Work, pack: &Pack, dealer: &mut Dealer) -> Result<Vec<Standing>> {
    let words = pack.entries.iter().map(|entry| entry.word.as_str());
    if work.how == How::Learn {
        let (studies, today) = (&dealer.figures.studies, dealer.world.study_day());
        let of = |word| {
            let is_due = studies
                .due_on(&work.list, word, today)
                .is_none_or(|day| day <= today);
            Standing {
                is_done: studies.was_ever_right(&work.list, word),
                is_for_today: is_due && !dealer.profiles.hidden().has(&work.list, word),
            }
        };
        return Ok(words.map(of).collect());
    }
    let ledger = dealer.ledger()?;
    let mut tried = HashSet::new();
    for round in ledger.rounds().iter().filter(|round| round.run.is_some()) {
        let card = ledger.card(round);
        let mode = Mode::tagged(&card.mode);
        // The run may have begun on another copy of the list, before a corrected file came.
        let is_in_run = round.run.is_some_and(|run| run.id == work.id);
        if is_in_run || is_on_paper(work, mode, card.pack.as_ref(), round.spelled) {
            tried.insert(card.answer.as_str());
        }
    }
    Ok(words
        .map(|word| Standing {
            is_done: tried.contains(word),
            is_for_today: !tried.contains(word),
        })
        .collect())
}

impl Left {
    pub fn renewed(before: Option<Self>, dealer: &mut Dealer) -> Result<Option<Self>> {
        let Some((work, list)) = given(dealer) else {
            return Ok(None);
        };
        let basis = Basis {
            work: work.clone(),
            list,
            today: dealer.world.study_day(),
            rounds: dealer.ledger()?.rounds().len(),
        };
        if before.as_ref().is_some_and(|before| before.basis == basis) {
            return Ok(before);
        }
        let pack = dealer.pack(&work.list)?;
        let own = standing(&work, &pack, dealer)?;
        let (done, carried): (Vec<_>, Vec<_>) = taken_over(&work, &pack, dealer)?
            .into_iter()
            .partition(|(_, is_done)| *is_done);
        Ok(Some(Self {
            basis,
            places: (0..own.len()).filter(|&at| own[at].is_for_today).collect(),
            done: own.iter().filter(|word| word.is_done).count() + done.len(),
            again: own
                .iter()
                .filter(|word| word.is_done && word.is_for_today)
                .count(),
            total: own.len() + done.len() + carried.len(),
            carried: carried.into_iter().map(|(word, _)| word).collect(),
            pack,
        }))
    }

    /// `None` if the player has no work, or has done it.
    fn of(dealer: &mut Dealer) -> Result<Option<Self>> {
        Ok(Self::renewed(None, dealer)?.filter(|left| left.count() > 0))
    }

    fn count(&self) -> usize {
        self.places.len() + self.carried.len()
    }

    /// `on_table` is the word that is being played.
    pub fn view(
        &self,
        started: Option<&Start>,
        on_table: Option<&About>,
        mid_sitting: bool,
        dealer: &Dealer,
    ) -> WorkView {
        let Basis {
            work, list, today, ..
        } = &self.basis;
        let here = started == Some(&start_for(work))
            && match work.how {
                How::Learn => {
                    dealer.profiles.choice(Mode::Learn).source == Source::Pack(work.list.clone())
                }
                How::Play(..) => true,
                How::Test => on_table.is_some_and(|about| is_of(work, about)),
            };
        // A misspelled word is not due until tomorrow, but it is not done with while the sitting brings it back.
        let shaky = match work.how {
            How::Learn if here && mid_sitting => dealer.figures.studies.shaky(&work.list, *today),
            _ => 0,
        };
        WorkView {
            name: list.name.clone(),
            done: self.done,
            total: self.total,
            left: self.count() + shaky,
            again: self.again,
            here,
            is_from_file: work.sent_as.is_some(),
        }
    }
}

fn start_for(work: &Work) -> Start {
    match work.how {
        How::Learn => Start::Learn(Lesson::Chosen),
        How::Play(..) => Start::Work,
        How::Test => Start::Test(work.list.clone()),
    }
}

/// What starts on the work, and the work, unless it is done.
pub(in crate::play) fn start(dealer: &mut Dealer) -> Result<Option<(Start, Work)>> {
    let work = Left::of(dealer)?.map(|left| left.basis.work);
    Ok(work.map(|work| (start_for(&work), work)))
}

/// The next round of work that is to be played. The words that it has taken over come last.
pub(in crate::play) fn deal(dealer: &mut Dealer) -> Result<Option<Record>> {
    let Some(left) = Left::of(dealer)? else {
        return Ok(None);
    };
    let work = &left.basis.work;
    let own = left
        .places
        .choose(&mut dealer.world.rng)
        .map(|&at| (left.pack.clone(), at));
    let Some((rules, (pack, at))) = work.how.rules().zip(own.or(left.carried.first().cloned()))
    else {
        return Ok(None);
    };
    let mut record = round_on((&pack, &pack.entries[at]), rules, Mode::Work);
    record.about.run = Some(Run {
        id: work.id,
        number: left.done + 1,
        total: left.total,
    });
    Ok(Some(record))
}

/// The words that a sitting of Learn on this source takes over, if it is the player's work.
pub(in crate::play) fn carried_into(source: &Source, dealer: &mut Dealer) -> Result<Vec<Record>> {
    let is_it = |(work, _): (Work, _)| work.how == How::Learn && *source == Source::Pack(work.list);
    if !given(dealer).is_some_and(is_it) {
        return Ok(Vec::new());
    }
    let carried = Left::of(dealer)?.into_iter().flat_map(|left| left.carried);
    Ok(carried
        .map(|(pack, at)| round_on((&pack, &pack.entries[at]), Rules::GENTLE, Mode::Learn))
        .collect())
}

fn is_of(work: &Work, about: &About) -> bool {
    about.run.is_some_and(|run| run.id == work.id)
}

/// Whether a round is of the work that the player has now.
pub(in crate::play) fn is_of_the_work(record: &Record, dealer: &Dealer) -> bool {
    given(dealer).is_some_and(|(work, _)| is_of(&work, &record.about))
}
