//! The words that a pupil missed in earlier tests, a few of which go into their next work.

use std::collections::HashMap;

use jiff::civil::Date;

use crate::play::Mode;
use crate::store::{Brief, How, Ledger, Work};

/// The most words that one work takes over.
pub(super) const MOST: usize = 3;

pub(super) struct Missed<'a> {
    pub list: &'a str,
    pub word: &'a str,
    /// Whether it has been tried since the work was begun.
    pub is_done: bool,
    /// When it was last misspelled, and the place of the last try at it.
    day: Date,
    last: usize,
}

/// The words in a language that were still wrong when the pupil began the work, the longest untried first. So they
/// stay the same while it is being done.
pub(super) fn missed<'a>(work: &Work, lang: &str, ledger: &'a Ledger) -> Vec<Missed<'a>> {
    let rounds = ledger.rounds();
    let mode = |round: &Brief| Mode::tagged(&ledger.card(round).mode);
    let is_test: Vec<bool> = ledger
        .cards()
        .iter()
        .map(|card| Mode::tagged(&card.mode).is_test())
        .collect();
    let is_test = |round: &Brief| is_test[round.card as usize];
    let is_of_the_work = |round: &Brief| match work.how {
        How::Learn => {
            mode(round) == Mode::Learn && round.spelled.is_some() && round.spelled >= work.day
        }
        How::Play(..) | How::Test => round.run.is_some_and(|run| run.id == work.id),
    };
    let Some(last_test) = rounds.iter().rposition(is_test) else {
        return Vec::new();
    };
    let begun = rounds[last_test..].iter().position(is_of_the_work);
    let (before, since) = rounds.split_at(begun.map_or(rounds.len(), |at| last_test + at));

    let mut wrong: HashMap<&str, Missed<'_>> = HashMap::new();
    for (last, round) in before.iter().enumerate() {
        let (card, is_right) = (ledger.card(round), round.won && !round.helped);
        let word = card.answer.as_str();
        match (round.spelled, wrong.get_mut(word), &card.pack) {
            _ if card.lang != lang => {}
            // Later on the same day, it may have been copied from the correction.
            (Some(day), Some(missed), _) if is_right && day != missed.day => _ = wrong.remove(word),
            (day, Some(missed), _) => (missed.day, missed.last) = (day.unwrap_or(missed.day), last),
            (Some(day), None, Some(list)) if is_test(round) && !is_right => {
                wrong.insert(
                    word,
                    Missed {
                        list,
                        word,
                        is_done: false,
                        day,
                        last,
                    },
                );
            }
            _ => {}
        }
    }
    for round in since.iter().filter(|round| is_of_the_work(round)) {
        if let Some(missed) = wrong.get_mut(ledger.card(round).answer.as_str()) {
            missed.is_done = true;
        }
    }
    let mut wrong: Vec<_> = wrong.into_values().collect();
    wrong.sort_by_key(|missed| missed.last);
    wrong
}
