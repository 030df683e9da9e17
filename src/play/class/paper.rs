//! Marks from a test on paper. They are stored as spellings, so that they count wherever a test on the screen does.

use jiff::civil::Date;

use crate::play::dealer::{Dealer, about};
use crate::play::{Mode, Problem, Result};
use crate::store::{About, Answer, Attempt, Finished, Run, Spelling, stable_id};

/// How one pupil did. It replaces what was entered for them with the same list and day.
#[derive(Clone)]
pub struct PaperMark {
    pub list: String,
    pub day: Date,
    pub pupil: i64,
    /// The places of the words in the list. `None` for a pupil who did not take the test.
    pub missed: Option<Vec<usize>>,
}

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
    for (at_place, entry) in pack.entries.iter().enumerate() {
        let Some(missed) = &mark.missed else { break };
        let (number, right) = (at_place + 1, !missed.contains(&at_place));
        let spelling = Spelling {
            about: About {
                uid: uid(number),
                run: Some(Run {
                    id,
                    number,
                    total: pack.entries.len(),
                }),
                ..about((&pack, entry), Mode::PaperTest)
            },
            word: entry.word.clone(),
            alphabet: pack.alphabet.clone(),
            shown: 0,
            answer: Some(Answer {
                typed: if right {
                    entry.word.to_string()
                } else {
                    String::new()
                },
                right,
                day: mark.day,
                nearly: false,
                overruled: false,
            }),
        };
        new.push(Finished::new(Attempt::Spelled(spelling), at));
    }
    store.replace_rounds(&pupil, old, new);
    Ok(())
}
