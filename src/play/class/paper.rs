//! Marks from a test on paper. They are stored as spellings, so that they count wherever a test on the screen does.

use jiff::civil::Date;

use super::PaperMark;
use crate::play::dealer::{Dealer, Packed, about};
use crate::play::{Mode, Problem, Result};
use crate::store::{Answer, Attempt, Finished, Run, Spelling, stable_id};

pub(super) fn enter(mark: &PaperMark, dealer: &mut Dealer) -> Result<()> {
    let pack = dealer.pack(&mark.list)?;
    let pupil = dealer
        .profiles
        .with_id(mark.pupil)
        .ok_or(Problem::PupilGone)?
        .clone();
    let id = stable_id(format!("paper {} {} {}", mark.list, mark.day, pupil.id));
    let uid = |number: usize| stable_id(format!("{id} {number}"));
    let now = dealer.world.now();
    let at = now
        .time_zone()
        .to_timestamp(mark.day.to_datetime(now.time()))
        .unwrap_or(now.timestamp());
    let store = &mut dealer.world.store;
    // The list may have had more words then.
    let before = store
        .finished(&pupil, uid(1))?
        .and_then(|first| first.record.about().run);
    let old = (1..=before.map_or(0, |run| run.total)).map(uid).collect();
    let mut new = Vec::new();
    if let Some(missed) = &mark.missed {
        let total = pack.entries.len();
        for (place, entry) in pack.entries.iter().enumerate() {
            let number = place + 1;
            let mut spelling = marked((&pack, entry), !missed.contains(&place), mark.day);
            spelling.about.uid = uid(number);
            spelling.about.run = Some(Run { id, number, total });
            new.push(Finished::new(Attempt::Spelled(spelling), at));
        }
    }
    store.replace_rounds(&pupil, old, new);
    Ok(())
}

/// What the pupil wrote is known only where it was right.
fn marked(word @ (pack, entry): Packed<'_>, right: bool, day: Date) -> Spelling {
    let typed = if right { entry.word.as_str() } else { "" };
    Spelling {
        about: about(word, Mode::PaperTest),
        word: entry.word.clone(),
        alphabet: pack.alphabet.clone(),
        shown: 0,
        answer: Some(Answer {
            typed: typed.into(),
            right,
            day,
            nearly: false,
            overruled: false,
        }),
    }
}
