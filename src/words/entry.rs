//! One line of a pack or list.

use crate::game::Word;

/// An answer and its clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub word: Word,
    pub clue: Option<String>,
}
