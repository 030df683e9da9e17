//! The rules of the game, with no clock, randomness or I/O.
//!
//! | In the spec | Here |
//! |---|---|
//! | The main loop's body | [`Round::turn`], in `round.rs`. The window and the terminal each loop round it. |
//! | `display`, `check_guess`, `reveal_letter` | [`display`], [`check_guess`] and [`reveal_letter`], in `places.rs` |
//! | `answer`, `word`, `size`, `guesses`, `revealed` | The methods of [`Round`] with those names |
//!
//! ```
//! use wordveil::game::{Alphabet, Round, Rules, Status, Word, display};
//!
//! let mut round = Round::new(Word::new("hello")?, &Alphabet::english(), Rules::COUNTDOWN);
//! round.turn('l');
//! assert_eq!(display(round.word()), "**ll*");
//! assert_eq!(round.guesses(), 9);
//! for letter in "heo".chars() {
//!     round.turn(letter);
//! }
//! assert_eq!(round.status(), Status::Won);
//! # Ok::<(), wordveil::game::WordError>(())
//! ```

mod alphabet;
mod board;
mod guess;
mod keyboard;
mod language;
mod places;
mod round;
mod rules;
mod word;

pub use alphabet::{Alphabet, Letter};
pub use board::{Board, Status};
pub use guess::{Guess, Played, Refusal, Turn};
pub use places::{Place, check_guess, display, reveal_letter};
pub use round::Round;
pub use rules::Rules;
pub use word::{Word, WordError};

pub(crate) use rules::{RuleSet, Tolls};
pub(crate) use word::{MASK, is_invisible};
