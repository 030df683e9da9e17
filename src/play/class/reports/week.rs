//! How far each pupil is with the work that they have now.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::play::Mode;
use crate::play::class::work::is_on_paper;
use crate::store::{self, Attempt, How, Reader, Work};
use crate::words::Pack;

/// Of the list's own words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub has_started: bool,
    pub done: usize,
    /// Of those done, at the first try and without help.
    pub right: usize,
    pub total: usize,
}

/// By the pupil's id.
pub type Week = HashMap<i64, Progress>;

/// Whether a try is at the work, and whether it gets its word done.
fn weigh(work: &Work, attempt: &Attempt, is_right: bool) -> (bool, bool) {
    let about = attempt.about();
    if work.how == How::Learn {
        let is_at_it = about.pack.as_ref() == Some(&work.list) && !Mode::of(about).is_match();
        return (is_at_it, is_at_it && attempt.answer().is_some() && is_right);
    }
    let day = attempt.answer().map(|answer| answer.day);
    let is_at_it = about.run.is_some_and(|run| run.id == work.id)
        || is_on_paper(work, Mode::of(about), about.pack.as_ref(), day);
    (is_at_it, is_at_it)
}

pub(super) fn read(
    reader: &Reader,
    packs: &[Arc<Pack>],
    works: &HashMap<i64, Work>,
) -> store::Result<Week> {
    let mut week = Week::new();
    for pack in packs {
        let work = |id: i64| works.get(&id).filter(|work| work.list == pack.id);
        for &id in works.keys().filter(|&&id| work(id).is_some()) {
            week.entry(id).or_default().total = pack.entries.len();
        }
        for entry in &pack.entries {
            let mut done = HashSet::new();
            for (id, finished) in reader.rounds_on(&entry.word)? {
                let Some((work, progress)) = work(id).zip(week.get_mut(&id)) else {
                    continue;
                };
                let is_right =
                    finished.record.found() == Some(true) && !finished.record.was_helped();
                let (is_at_it, is_done) = weigh(work, &finished.record, is_right);
                progress.has_started |= is_at_it;
                if is_done && done.insert(id) {
                    progress.done += 1;
                    progress.right += usize::from(is_right);
                }
            }
        }
    }
    Ok(week)
}
