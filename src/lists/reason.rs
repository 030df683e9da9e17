//! What is left out of a list, and why.

use crate::game::WordError;

/// A line that gave no entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The line of the file or the row of the sheet, from 1.
    pub line: usize,
    pub text: String,
    pub reason: Reason,
}

/// Why something gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Title,
    Header,
    Task,
    /// A greeting, a signature or a mail's header.
    Letter,
    /// A comment, or anything else that is unlike the entries.
    Remark,
    /// Its sheet is switched off.
    Sheet,
    /// An earlier line has the same word.
    Duplicate,
    /// Its word is missing or cannot be played.
    Word(WordError),
    NoName,
}
