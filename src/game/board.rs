//! What the player can see of a round.

use super::{Alphabet, Letter, Rules};

/// What stands for a letter that is still to find.
pub(crate) const MASK: char = '*';

/// One position in a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// A letter that is still to find.
    Hidden,
    /// A letter as the word spells it, and the key that reveals it.
    Letter(String, Letter),
    /// A space, digit or punctuation mark, shown from the start.
    Given(String),
}

impl Place {
    /// The key that reveals this place, if it shows a letter.
    pub fn key(&self) -> Option<Letter> {
        match self {
            Self::Letter(_, key) => Some(*key),
            Self::Hidden | Self::Given(_) => None,
        }
    }
}

/// Turns a word into text, with `*` for each hidden letter.
pub fn display(word: &[Place]) -> String {
    let mut text = String::new();
    for place in word {
        match place {
            Place::Hidden => text.push(MASK),
            Place::Letter(shown, _) | Place::Given(shown) => text.push_str(shown),
        }
    }
    text
}

/// A guess that counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The key that was pressed.
    pub letter: Letter,
    /// How many places it revealed: 0 for a miss.
    pub places: usize,
}

impl Move {
    /// Whether it revealed anything.
    pub fn hit(self) -> bool {
        self.places > 0
    }
}

/// Whether a round goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There are letters to find and guesses to spend.
    Playing,
    /// Every letter was found.
    Won,
    /// The counter ran out, or the player gave up.
    Lost,
}

/// A round without its answer, so that whatever is given one cannot leak it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The keyboard.
    pub alphabet: Alphabet,
    /// The rules in force.
    pub rules: Rules,
    /// The masked word.
    pub word: Vec<Place>,
    /// The guesses so far, in order.
    pub moves: Vec<Move>,
    /// The counter.
    pub guesses: u32,
    /// Whether the round goes on.
    pub status: Status,
}

impl Board {
    /// How many letters the word has.
    pub fn size(&self) -> usize {
        self.word.iter().filter(|place| !matches!(place, Place::Given(_))).count()
    }

    /// What the counter started at.
    pub fn budget(&self) -> u32 {
        self.rules.budget(self.size())
    }

    /// What this key did, if it has been tried.
    pub fn tried(&self, key: Letter) -> Option<Move> {
        self.moves.iter().copied().find(|tried| tried.letter == key)
    }

    /// How many guesses revealed nothing.
    pub fn misses(&self) -> usize {
        self.moves.iter().filter(|tried| !tried.hit()).count()
    }
}
