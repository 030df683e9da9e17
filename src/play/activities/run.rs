//! Runs of words, which end on a summary. How far one has got is known from its finished rounds.

use std::collections::HashSet;

use crate::play::dealer::Dealer;
use crate::play::hidden::scope_of;
use crate::play::scene::{Recap, RecapWord};
use crate::play::table::heading;
use crate::play::{Mode, Prompt, Result};
use crate::store::{Attempt, Card, Ledger, Run};

/// The most words that a summary shows. It counts them all.
const SHOWN: usize = 60;

pub(super) fn first(total: usize) -> Run {
    let id = rand::random_range(0..i64::MAX);
    Run {
        id,
        number: 1,
        total,
    }
}

/// The run of the latest such round, if that has words to go.
pub(super) fn under_way(ledger: &Ledger, is_such: impl Fn(&Card) -> bool) -> Option<Run> {
    let latest = ledger
        .rounds()
        .iter()
        .rfind(|round| is_such(ledger.card(round)))?;
    latest.run.filter(|run| !run.is_at_end())
}

/// The summary of the run that `last` has ended.
pub(super) fn recap(last: &Attempt, dealer: &mut Dealer) -> Result<Recap> {
    let spelled = last.record().is_none();
    let id = last.about().run.map_or(0, |run| run.id);
    let mut seen = HashSet::new();
    let tries = dealer.ledger()?.run(id);
    let firsts =
        tries.filter(|round| round.spelled.is_some() == spelled && seen.insert(round.card));
    let mut results: Vec<_> = firsts
        .map(|it| (it.won && !(spelled && it.helped), it.uid))
        .collect();
    results.sort_by_key(|&(right, _)| right);
    let mut words = Vec::new();
    for &(right, uid) in results.iter().take(SHOWN) {
        if let Some(finished) = dealer.world.store.listed(dealer.profiles.current(), uid)? {
            let dealt = finished.record.dealt();
            words.push(RecapWord {
                word: dealt.word.to_string(),
                prompt: Prompt::whole(dealt, dealer.profiles.meanings()),
                typed: finished.record.answer().map(|answer| answer.typed.clone()),
                right,
            });
        }
    }
    let today = dealer.world.study_day();
    let next_due = dealer
        .figures
        .studies
        .next_due(scope_of(last.dealt()), today)
        .filter(|_| Mode::of(last.about()).teaches());
    Ok(Recap {
        next_due: next_due.map(|(day, n)| (day.duration_since(today).as_hours() / 24, n)),
        heading: heading(last.dealt()),
        day: today,
        words,
        right: results.iter().filter(|(right, _)| *right).count(),
        total: results.len(),
        spelled,
        scope: scope_of(last.dealt()).into(),
    })
}
