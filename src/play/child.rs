//! What First words has to show.

use crate::game::{Alphabet, Letter};
use crate::words::path::Sticker;

#[derive(Clone)]
pub struct Child {
    pub alphabet: Alphabet,
    pub place: Place,
    pub stops: Vec<Stop>,
    /// The first stop that is not done. Those after it are shut.
    pub at: usize,
    pub stickers: Vec<Sticker>,
    /// For a grown-up: the words that were hard the last time, and the letters that were wanted there, the hardest first.
    pub hard_words: Vec<String>,
    pub hard_letters: Vec<char>,
}

#[derive(Clone)]
pub enum Place {
    Path,
    Word(Building),
    /// The end of a stop, with its stickers.
    Party(Vec<Sticker>),
}

#[derive(Clone, Copy)]
pub struct Stop {
    pub picture: &'static str,
    pub done: bool,
}

#[derive(Clone)]
pub struct Building {
    pub sticker: Sticker,
    /// The first that is `None` is asked for.
    pub tiles: Vec<Option<String>>,
    pub choices: Vec<Letter>,
    /// Those that have been tried for it.
    pub wrong: Vec<Letter>,
    /// The right one, once help has come.
    pub shown: Option<Letter>,
    /// Once it is done, whether the child did most of it.
    pub earned: Option<bool>,
    /// How many more words the stop has.
    pub to_come: usize,
}
