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
    /// Other answers that are as right when it is spelled.
    pub also: Box<[Word]>,
}

impl Entry {
    /// The answer with its alternatives, as a person would type them.
    pub fn answers(&self) -> String {
        self.also.iter().fold(self.word.to_string(), |text, other| {
            format!("{text} / {other}")
        })
    }

    pub fn new(word: Word, clue: Option<String>) -> Self {
        Self {
            word,
            clue,
            level: Level::Any,
            also: Box::default(),
        }
    }
}
