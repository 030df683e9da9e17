//! Words sent to a friend, with how the sender did. They travel as a code in a chat message, with no network of ours.

mod code;
#[cfg(test)]
mod tests;

use crate::game::{Alphabet, Guess, Round, Rules, Status, Turn, Word};
pub use code::Unreadable;

pub const MOST_WORDS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub alphabet: Alphabet,
    pub rules: Rules,
    /// Empty unless the sender typed one.
    pub name: String,
    pub words: Vec<Riddle>,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Kind {
    ToPlay,
    /// Each word has the challenger's try, if they played it, and then the answering one.
    Reply,
    ReplyToSecondTry,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Riddle {
    pub word: Word,
    pub clue: Clue,
    pub tries: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    None,
    /// The word was dealt by the game, so its category and its clue are looked up, and need not travel.
    Builtin,
    Own(String),
}

/// One that stops short of the end was given up.
#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    pub guesses: Vec<Guess>,
    pub helped: bool,
}

impl Try {
    pub fn of(round: &Round, helped: bool) -> Self {
        let guesses = round
            .history()
            .iter()
            .map(|played| played.guess.clone())
            .collect();
        Self { guesses, helped }
    }
}

impl Challenge {
    pub fn new(alphabet: &Alphabet, rules: Rules, words: Vec<Riddle>) -> Self {
        let alphabet = Alphabet::stored(alphabet.code(), None);
        Self {
            alphabet,
            rules,
            name: String::new(),
            words,
            kind: Kind::ToPlay,
        }
    }

    pub fn round(&self, riddle: &Riddle) -> Round {
        Round::new(
            riddle.word.clone(),
            &self.alphabet.for_typed(&riddle.word),
            self.rules,
        )
    }

    /// The round as it ended. `None` if nobody could have guessed like that.
    pub fn replay(&self, riddle: &Riddle, tried: &Try) -> Option<Round> {
        // A list's keyboard may have had keys for its other words.
        let typed: Vec<Word> = tried
            .guesses
            .iter()
            .filter_map(|it| Word::new(&it.to_string()).ok())
            .collect();
        let alphabet = self.alphabet.covering(typed.iter().chain([&riddle.word]));
        let mut round = Round::new(riddle.word.clone(), &alphabet, self.rules);
        for guess in &tried.guesses {
            if let Turn::Refused(_) = round.turn(guess.clone()) {
                return None;
            }
        }
        if round.status() == Status::Playing {
            round.give_up();
        }
        Some(round)
    }
}

impl Riddle {
    pub fn new(word: Word, clue: Clue) -> Self {
        Self {
            word,
            clue,
            tries: Vec::new(),
        }
    }
}
