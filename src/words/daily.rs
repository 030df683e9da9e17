//! The daily word. Its schedules in `assets/daily` are frozen copies, apart from the packs, and
//! no generator is involved: nothing but the date and the language decides the word.

use include_dir::{Dir, include_dir};
use jiff::civil::{Date, date};

use super::Entry;
use crate::game::Word;

pub(super) static SCHEDULES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/daily");

/// The day of each schedule's first line.
pub const FIRST_DAY: Date = date(2026, 1, 1);

/// The first day's word is number 1.
pub fn number(day: Date) -> i64 {
    day.duration_since(FIRST_DAY).as_hours() / 24 + 1
}

/// The category and the entry for a calendar date, if the language has a daily word.
pub fn word(code: &str, day: Date) -> Option<(&'static str, Entry)> {
    let mut lines = super::text(&SCHEDULES, code).lines();
    let today = (number(day) - 1).checked_rem_euclid(lines.clone().count() as i64)?;
    let (category, line) = lines.nth(today as usize)?.split_once(" | ")?;
    let (word, clue) = line.split_once(" | ")?;
    Some((
        category,
        Entry::new(Word::new(word).ok()?, Some(clue.into())),
    ))
}
