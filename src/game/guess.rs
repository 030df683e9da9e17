//! A guess, which is a letter or the whole word, and what can come of one.

use std::fmt;

use super::Letter;

/// What a player tries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guess {
    /// One letter.
    Letter(char),
    /// The whole word or phrase. Only its letters matter.
    Word(String),
}

impl From<char> for Guess {
    fn from(letter: char) -> Self {
        Self::Letter(letter)
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// What came of a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A hit or a miss.
    Played(Played),
    /// It was no turn, and the round is as it was.
    Refused(Refusal),
}

/// A guess that counted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The key that was pressed, or the word as it would stand on the board.
    pub guess: Guess,
    /// How many places it revealed: 0 for a miss.
    pub places: usize,
}

impl Played {
    /// Whether it revealed anything.
    pub fn hit(&self) -> bool {
        self.places > 0
    }

    /// The key that was pressed, unless it was a word.
    pub fn letter(&self) -> Option<Letter> {
        match self.guess {
            Guess::Letter(key) => Some(Letter(key)),
            Guess::Word(_) => None,
        }
    }

    /// The word that was guessed, unless it was a letter.
    pub fn word(&self) -> Option<&str> {
        match &self.guess {
            Guess::Word(word) => Some(word),
            Guess::Letter(_) => None,
        }
    }
}

/// Why a guess is not a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The round had ended.
    Over,
    /// A digit, a space or a mark.
    NotALetter,
    /// This letter is not on the keyboard; most likely it is from another script.
    Foreign(Letter),
    /// This letter or word had been tried.
    Repeated(Guess),
    /// The word has this many letters, and the answer has not.
    Length(usize),
    /// The word has this letter where the board shows that it cannot be.
    Contradicts(Letter),
}
