//! Wordveil, a word-guessing game. The rules in [`game`] are the library; the rest is the program.
//!
//! | Module | Job |
//! |---|---|
//! | [`game`] | the rules: rounds, words, alphabets |
//! | `words` | packs, dealing, the daily word |
//! | `lists` | importing and exporting the players' own lists |
//! | `solver` | best letters, reviews, the adversary |
//! | `challenge` | words sent to a friend, and their code |
//! | `flight` | the rules of the Voyage |
//! | `store` | SQLite, backups, merges, upgrades |
//! | `play` | one sitting: activities, commands, events, scenes |
//! | `i18n` | every sentence, in seven languages |
//! | `print` | the sheets and the class report, as PDF |
//! | `sound` | the effects, and the device that plays them |
//! | `ui` | the window |
//! | `cli` | arguments and the terminal commands |
//!
//! Imports point one way: `ui`, `cli` → `print`, `sound` → `i18n` → `play` → `flight`, `challenge` → `lists`, `words`, `solver`, `store` → `game`.

#[macro_use]
mod i18n;

mod challenge;
mod cli;
mod flight;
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

/// What the benchmarks play with. It is no part of the library.
#[doc(hidden)]
pub mod bench {
    pub use crate::flight::{HEIGHTS, Keepsake, LEGS, Log, Reward, Twist, Way};
    pub use crate::play::solver_for;
    pub use crate::solver::{Adversary, Knowledge, Solver};
    pub use crate::words::{Entry, builtin};
}
