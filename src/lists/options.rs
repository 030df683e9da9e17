//! What the player has settled about a file, and the handle that follows or stops its import.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use encoding_rs::Encoding;

use super::{Change, Choice, ImportError, Separator, Use};
use crate::game::Alphabet;

/// Choices that replace the importer's guesses.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The language of the words.
    pub alphabet: Option<Alphabet>,
    /// The player's own languages, the likeliest first.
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
    /// The sheets to read, from 1.
    pub sheets: Option<Vec<usize>>,
    /// By a sheet's number, what each of its columns is for. It comes before the choices of columns above.
    pub uses: BTreeMap<usize, Vec<Use>>,
    /// Whether the file is a class register, and not a list of words.
    pub is_register: bool,
    /// The columns of a pupil's first name and surname, from 1.
    pub name_columns: Option<Vec<usize>>,
    /// What the player has done to single rows, in order.
    pub changes: Vec<Change>,
}

impl Options {
    pub fn with(&self, choice: &Choice) -> Self {
        let mut options = self.clone();
        match choice.clone() {
            Choice::Encoding(encoding) => options.encoding = Some(encoding),
            Choice::Separator(separator) => options.separator = Some(separator),
            Choice::Header(header) => options.header = Some(header),
            Choice::WordColumn(column) => options.word_column = Some(column),
            Choice::ClueColumn(column) => options.clue_column = Some(column),
            Choice::AllColumns => options.all_columns = true,
            Choice::Sheets(sheets) => options.sheets = Some(sheets),
            Choice::Language(alphabet) => options.alphabet = Some(alphabet),
            Choice::NameColumns(columns) => options.name_columns = Some(columns),
        }
        options
    }

    /// Whether the player has said anything about the columns.
    pub(super) fn has_columns(&self) -> bool {
        self.word_column.or(self.clue_column).is_some() || self.all_columns || !self.uses.is_empty()
    }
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
