//! An open activity and a finished round as they are stored.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::record::Attempt;

/// An activity that is under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Open {
    pub record: Attempt,
    /// What it keeps from one word to the next.
    pub state: Option<Value>,
}

impl Open {
    /// Whether there is nothing to come back to.
    pub fn is_closed(&self) -> bool {
        self.state.is_none() && self.record.is_over()
    }
}

/// A round or a spelling of the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished<R = Attempt> {
    pub record: R,
    /// These two follow from the record, and are there so that the figures need not replay it.
    pub(in crate::store) won: bool,
    pub(in crate::store) misses: usize,
    /// What the coach made of it, which is too slow to work out for a chart or an album.
    pub(in crate::store) skill: Option<u8>,
    pub par: Option<u8>,
    pub at: Timestamp,
}

impl Finished {
    pub fn new(record: Attempt, at: Timestamp) -> Self {
        Self {
            won: record.found() == Some(true),
            misses: record.misses(),
            skill: None,
            par: None,
            at,
            record,
        }
    }

    /// A spelling has the day of study on which it was typed.
    pub fn day(&self, zone: &TimeZone) -> Date {
        self.record
            .answer()
            .map_or_else(|| zone.to_datetime(self.at).date(), |answer| answer.day)
    }

    pub(in crate::store) fn topic(&self) -> String {
        let dealt = self.record.dealt();
        let word = topic(dealt.word.as_str());
        if [TEST, PAPER_TEST].contains(&dealt.about.mode.as_str()) {
            format!("{TESTED}{word}")
        } else {
            word
        }
    }
}

/// The modes of a test's words.
pub const TEST: &str = "test";
pub const PAPER_TEST: &str = "paper-test";
/// Their topics start with this, which no word does, so that a year of tests is found without reading the year.
pub(in crate::store) const TESTED: &str = "\t";

/// What the rounds on a word are looked up by.
pub(in crate::store) fn topic(word: &str) -> String {
    word.to_lowercase()
}
