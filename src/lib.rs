//! Wordveil, a word-guessing game. The rules in [`game`] are the library; the rest is the program.
//!
//! | Module | Job |
//! |---|---|
//! | [`game`] | the rules: rounds, words, alphabets |
//! | `words` | packs, dealing, the daily word, importing lists |
//! | `solver` | best letters, reviews, the adversary |
//! | `store` | SQLite, migrations, backups, figures |
//! | `play` | one sitting: modes, seats, commands, saving, the worker |
//! | `ui` | the window |
//! | `cli` | arguments and the terminal commands |
//! | `i18n` | the text of both, in seven languages |
//!
//! Imports point one way: `ui`, `cli` → `i18n` → `play` → `words`, `solver`, `store` → `game`.

#[macro_use]
mod i18n;

mod cli;
pub mod game;
mod lists;
mod play;
mod solver;
mod sound;
mod store;
mod ui;
mod words;

pub use cli::run;
pub use ui::headless;
