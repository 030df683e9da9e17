//! One line of a pack or list.

use super::Level;
use crate::game::Word;

/// An answer and its clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub word: Word,
    pub clue: Option<String>,
    /// `Any` in a player's list.
    pub level: Level,
}

impl Entry {
    pub fn new(word: Word, clue: Option<String>) -> Self {
        Self {
            word,
            clue,
            level: Level::Any,
        }
    }
}
