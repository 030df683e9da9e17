//! Wordveil, a word-guessing game. The rules in [`game`] are the library; the rest is the program.
//!
//! | Module | Job |
//! |---|---|
//! | [`game`] | the rules: rounds, words, alphabets |
//! | `words` | packs, dealing, the daily word |
//! | `lists` | importing and exporting the players' own lists |
//! | `solver` | best letters, reviews, the adversary |
//! | `store` | SQLite, backups, merges, upgrades |
//! | `play` | one sitting: activities, commands, events, scenes |
//! | `i18n` | every sentence, in seven languages |
//! | `print` | the sheets and the class report, as PDF |
//! | `sound` | the effects, and the device that plays them |
//! | `ui` | the window |
//! | `cli` | arguments and the terminal commands |
//!
//! Imports point one way: `ui`, `cli` → `print`, `sound` → `i18n` → `play` → `lists`, `words`, `solver`, `store` → `game`.

#[macro_use]
mod i18n;

mod cli;
pub mod game;
mod lists;
mod play;
mod print;
mod solver;
mod sound;
mod store;
mod ui;
mod words;

pub use cli::run;
pub use ui::headless;
