//! What the player has settled about a file, and the handle that follows or stops its import.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use encoding_rs::Encoding;

use super::{Change, ImportError, Separator};
use crate::game::Alphabet;

/// Choices that replace the importer's guesses.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The language of the words.
    pub alphabet: Option<Alphabet>,
    /// The player's own languages. The first that can spell the list is taken.
    pub own: Vec<Alphabet>,
    /// The column of words, from 1.
    pub word_column: Option<usize>,
    /// The column of clues, from 1, or 0 for no clues.
    pub clue_column: Option<usize>,
    /// Whether every cell is a word.
    pub all_columns: bool,
    /// Whether the first row names the columns.
    pub header: Option<bool>,
    pub separator: Option<Separator>,
    pub encoding: Option<&'static Encoding>,
    /// Whether the words and the clues change places.
    pub swap: bool,
    /// What the player has done to single rows, in order.
    pub changes: Vec<Change>,
}

/// Shared between the thread that imports and the one that watches.
#[derive(Debug, Default)]
pub struct Progress {
    fraction: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// How much is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction.load(Relaxed))
    }

    /// Makes the import end with [`ImportError::Cancelled`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Reports on the first half of the work: splitting the file into rows.
    pub fn reading(&self, done: usize, total: usize) -> Result<(), ImportError> {
        self.report(done, total * 2)
    }

    /// Reports on the second half: making entries of the rows.
    pub fn collecting(&self, done: usize, total: usize) -> Result<(), ImportError> {
        self.report(total + done, total * 2)
    }

    fn report(&self, done: usize, total: usize) -> Result<(), ImportError> {
        self.fraction.store(
            (done as f32 / total.max(1) as f32).min(1.0).to_bits(),
            Relaxed,
        );
        if self.cancelled.load(Relaxed) {
            Err(ImportError::Cancelled)
        } else {
            Ok(())
        }
    }
}
