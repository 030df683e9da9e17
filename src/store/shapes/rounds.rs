//! An open activity and a finished round as they are stored.

use jiff::Timestamp;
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
    pub(in crate::store) fn new(record: Attempt, at: Timestamp, skill: Option<u8>) -> Self {
        Self {
            won: record.found() == Some(true),
            misses: record.misses(),
            skill,
            par: None,
            at,
            record,
        }
    }
}

/// What the rounds on a word are looked up by.
pub(in crate::store) fn topic(word: &str) -> String {
    word.to_lowercase()
}
