//! What an import gives back: the list, how it was read, and what was left out or unclear.

use encoding_rs::Encoding;

use super::{MAX_BYTES, MAX_ENTRIES, Separator};
use crate::game::{Alphabet, WordError};
use crate::words::Entry;

/// A list as it was read. No text in it holds a control character.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The list's name, if the file states one.
    pub name: Option<String>,
    /// The language's own keys, without any that only these words need.
    pub alphabet: Alphabet,
    /// At least one.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    pub reading: Reading,
    /// If set, the entries are only the best guess.
    pub doubt: Option<Doubt>,
}

/// The choices that were made, in the terms of [`Options`](super::Options).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// Unset for pasted text and workbooks.
    pub encoding: Option<&'static Encoding>,
    /// Unset for formats that have none.
    pub separator: Option<Separator>,
    /// The header or the first cell of each column.
    pub columns: Vec<String>,
    /// From 1.
    pub word_column: usize,
    /// From 1, or 0 for no clues.
    pub clue_column: usize,
    pub header: bool,
    pub all_columns: bool,
}

/// A line that gave no entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The line of the file or the row of the sheet, from 1.
    pub line: usize,
    pub text: String,
    pub reason: Reason,
}

/// Why a line gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is a title, a header, an instruction or a comment.
    Heading,
    /// An earlier line has the same word.
    Duplicate,
    /// Its word is missing or cannot be played.
    Word(WordError),
}

/// An ambiguity that no option has settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The bytes fit no encoding well. `encoding` settles it.
    Encoding,
    /// This line could be one answer, or have parts. `separator` settles it.
    Separator { line: usize },
    /// This line could be a header or an entry. `header` settles it.
    Header { line: usize },
    /// The words could be in either of two columns. `word_column` settles it.
    WordColumn,
    /// The other columns could be clues or more words. `all_columns`, `word_column` or `clue_column` settles it.
    Columns,
}

/// Why there is no list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the file cannot be read: {0}")]
    Unreadable(std::io::ErrorKind),
    #[error("the file is empty")]
    Empty,
    #[error("the file is not text")]
    Binary,
    /// Holds the format's usual short name, such as `PDF`.
    #[error("{0} files are not supported")]
    Unsupported(&'static str),
    #[error("the file is cut off or damaged")]
    CutOff,
    /// Holds the words of the library that reads workbooks.
    #[error("the workbook cannot be read: {0}")]
    Workbook(String),
    #[error("line {line} is malformed")]
    Malformed { line: usize },
    #[error("the file is over {MAX_BYTES} bytes")]
    TooLarge,
    #[error("the list has over {MAX_ENTRIES} entries")]
    TooMany,
    /// An option names a column that the file lacks.
    #[error("there is no column {0}")]
    NoColumn(usize),
    /// Every line was skipped, and this one shows why.
    #[error("no line has a word that can be played")]
    NoWords(Skipped),
    #[error("the import was cancelled")]
    Cancelled,
}
