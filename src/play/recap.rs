//! The summary that a run of words ends on: a list played through, a set of five, or a sitting of Learn.

use super::dealer::{Dealer, scope_of};
use super::{Result, prompt};
use crate::store::Record;

/// The most words that a summary shows. It counts them all.
const SHOWN: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub word: String,
    pub picture: Option<&'static str>,
    pub right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recap {
    /// Those that went wrong first.
    pub words: Vec<Word>,
    pub right: usize,
    pub total: usize,
    /// Whether the words were spelled. Each then goes by its first try.
    pub spelled: bool,
    /// The list or the language that the last word is from.
    pub scope: String,
}

impl Recap {
    /// From the history, so that a run can be spread over days.
    pub(super) fn of(last: &Record, dealer: &mut Dealer<'_>) -> Result<Self> {
        let profile = dealer.profiles.current();
        let scope = scope_of(last);
        let spelled = last.about.spelling.is_some();
        let ledger = dealer.history.current_ledger(dealer.world, profile)?;
        let in_run = |round: &&crate::store::Brief| {
            let card = &ledger.cards()[round.card as usize];
            card.mode == last.about.mode
                && (spelled || super::library::scope(card.pack.as_deref(), &card.lang) == scope)
        };
        let count = last.about.place.map_or(1, |(number, _)| number);
        let mut run: Vec<_> = ledger
            .rounds()
            .iter()
            .rev()
            .filter(in_run)
            .take(count)
            .collect();
        run.reverse();
        let mut seen = std::collections::HashSet::new();
        run.retain(|round| round.spelled.is_some() == spelled && seen.insert(round.card));
        let mut run: Vec<_> = run
            .iter()
            .map(|round| (round.won && !(spelled && round.helped), round.uid))
            .collect();
        run.sort_by_key(|&(right, _)| right);
        let mut words = Vec::new();
        for &(right, uid) in run.iter().take(SHOWN) {
            words.extend(
                dealer
                    .world
                    .store
                    .finished(profile, uid)?
                    .map(|finished| Word {
                        word: finished.record.round.spelling().to_string(),
                        picture: prompt::thing(&finished.record).map(|thing| thing.picture),
                        right,
                    }),
            );
        }
        Ok(Self {
            words,
            right: run.iter().filter(|(right, _)| *right).count(),
            total: run.len(),
            spelled,
            scope: scope.into(),
        })
    }
}
