//! Wordveil, a word-guessing game.

pub mod game;
