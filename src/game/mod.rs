//! The rules of the game, with no clock, randomness or I/O.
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
mod language;
mod round;
mod rules;
mod word;

pub use alphabet::{Alphabet, Letter};
pub use board::{Board, Move, Place, Status, display};
pub use guess::{Guess, Played, Refusal};
pub use round::{Round, Turn, check_guess, reveal_letter};
pub use rules::Rules;
pub use word::{Word, WordError};

pub(crate) use board::MASK;
pub(crate) use rules::RuleSet;
pub(crate) use word::is_invisible;
