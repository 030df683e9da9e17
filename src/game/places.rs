//! A word as a row of places, and the spec's three functions on one.

use super::{Letter, MASK};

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

/// True if the answer holds the guess.
pub fn check_guess(answer: &[Place], guess: Letter) -> bool {
    answer.iter().any(|place| place.key() == Some(guess))
}

/// Copies each match from `answer` into `word`, and advances `revealed` once for each place.
pub fn reveal_letter(answer: &[Place], word: &mut [Place], guess: Letter, revealed: &mut usize) {
    for (truth, shown) in answer.iter().zip(word) {
        if truth.key() == Some(guess) && *shown == Place::Hidden {
            shown.clone_from(truth);
            *revealed += 1;
        }
    }
}
