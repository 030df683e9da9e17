//! What an import gives back: the list, how it was read, and what was left out or unclear.

use encoding_rs::Encoding;

use super::Separator;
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
    /// One for each entry.
    pub origins: Vec<Origin>,
    pub skipped: Vec<Skipped>,
    /// At most one for each entry, in their order.
    pub warnings: Vec<Warning>,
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

/// Where an entry came from, and whether the player still wants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub line: usize,
    pub dropped: bool,
}

/// An entry that looks wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The entry's index.
    pub entry: usize,
    /// `None` once the player has corrected it.
    pub concern: Option<Concern>,
}

/// What looks wrong about an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
    Title,
    Task,
    /// A greeting or a signature.
    Letter,
    Header,
    StrayMark(char),
    OpenBracket,
    Sentence,
    /// It has no clue, and may be the end of the one above.
    RestOfClue,
    ClueCut,
    /// Like most of the list it has no clue, though its row has more text.
    CluesLost,
    /// Holds the likely spelling.
    Misspelt(String),
    /// A spreadsheet has stored true or false for what was typed.
    TrueOrFalse,
    /// No alphabet has the letters of the list.
    NoAlphabet,
}

/// A bound on what is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// In bytes, as are the next three.
    File,
    Unpacked,
    /// The words and clues of a list together.
    Text,
    /// A file that the game has written.
    Export,
    Entries,
    Rows,
    Cells,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::File | Self::Unpacked => 50_000_000,
            Self::Text => 100_000_000,
            // Escapes can double the text, and each entry has its frame.
            Self::Export => 250_000_000,
            Self::Entries => 500_000,
            // Room for a heading or a duplicate beside every entry.
            Self::Rows => 1_000_000,
            Self::Cells => 6_000_000,
        }
    }

    pub(super) fn allows(self, count: usize) -> Result<(), ImportError> {
        if count > self.most() {
            Err(ImportError::Over(self))
        } else {
            Ok(())
        }
    }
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
    /// Holds the words of the library that reads the format.
    #[error("the file cannot be read: {0}")]
    Damaged(String),
    #[error("the file has a password")]
    Locked,
    #[error("line {line} is malformed")]
    Malformed { line: usize },
    #[error("the file is over a limit: {0:?}")]
    Over(Limit),
    /// An option names a column that the file lacks.
    #[error("there is no column {0}")]
    NoColumn(usize),
    /// Every line was skipped, and this one shows why.
    #[error("no line has a word that can be played")]
    NoWords(Skipped),
    #[error("the import was cancelled")]
    Cancelled,
}

impl ImportError {
    pub(super) fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(super::plain::label(&cause.to_string()))
    }
}
