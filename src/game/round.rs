//! One round: its state, and the turn that changes it.

use super::{Alphabet, Board, Guess, Place, Played, Rules, Status, Turn, Word};
use super::{check_guess, reveal_letter};

/// A word being guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    answer: Vec<Place>,
    size: usize,
    revealed: usize,
    /// Has the masked `word` and the counter, `guesses`.
    board: Board,
    spelling: Word,
}

impl Round {
    /// Masks the word. The keyboard gains a key for any letter of it that the alphabet lacks.
    pub fn new(spelling: Word, alphabet: &Alphabet, rules: Rules) -> Self {
        let alphabet = alphabet.covering([&spelling]);
        let place = |text: &str| match text.chars().next().and_then(|c| alphabet.fold(c)) {
            Some(key) => Place::Letter(text.into(), key),
            None => Place::Given(text.into()),
        };
        let answer: Vec<Place> = spelling.places().map(place).collect();
        let mask = |place: &Place| match place {
            Place::Letter(..) => Place::Hidden,
            given => given.clone(),
        };
        let size = spelling.size();
        let board = Board {
            word: answer.iter().map(mask).collect(),
            guesses: rules.budget(size),
            history: Vec::new(),
            status: Status::Playing,
            alphabet,
            rules,
        };
        Self {
            answer,
            size,
            revealed: 0,
            board,
            spelling,
        }
    }

    /// The body of the main loop, for a letter or for the whole word.
    pub fn turn(&mut self, guess: impl Into<Guess>) -> Turn {
        let Self {
            answer,
            size,
            revealed,
            board,
            spelling,
        } = self;

        // Check the guess.
        let mut guess = match board.admit(&guess.into()) {
            Ok(guess) => guess,
            Err(refusal) => return Turn::Refused(refusal),
        };
        let letters = board.alphabet.keys_of(&guess.to_string());
        let hit = match guess {
            Guess::Letter(_) => check_guess(answer, letters[0]),
            Guess::Word(_) => letters == board.alphabet.keys_of(spelling.as_str()),
        };

        // Reveal on a hit.
        let before = *revealed;
        if hit {
            for letter in letters {
                reveal_letter(answer, &mut board.word, letter, revealed);
            }
            if let Guess::Word(word) = &mut guess {
                *word = spelling.to_string();
            }
        }

        // Charge the counter.
        board.guesses = board.guesses.saturating_sub(board.cost(&guess, hit));

        // Test for the end.
        if revealed == size {
            board.status = Status::Won;
        } else if board.guesses == 0 {
            board.status = Status::Lost;
        }

        let places = *revealed - before;
        let played = Played { guess, places };
        board.history.push(played.clone());
        Turn::Played(played)
    }

    /// Ends an open round as a loss.
    pub fn give_up(&mut self) {
        if self.board.status == Status::Playing {
            self.board.status = Status::Lost;
        }
    }

    /// What the player can see.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// This round as it stood after its first `guesses`.
    pub(crate) fn rewound(&self, guesses: usize) -> Self {
        self.with_answer(self.spelling.clone(), guesses)
    }

    /// This round's first `guesses`, played on another answer that must fit them as well.
    pub(crate) fn with_answer(&self, answer: Word, guesses: usize) -> Self {
        let mut round = Self::new(answer, self.alphabet(), self.rules());
        for played in self.history().iter().take(guesses) {
            let again = round.turn(played.guess.clone());
            debug_assert!(matches!(again, Turn::Played(again) if again.places == played.places));
        }
        round
    }

    /// The board before the first guess, and after each.
    pub(crate) fn boards(&self) -> Vec<Board> {
        let boards = (0..=self.history().len()).map(|guesses| self.rewound(guesses).board);
        boards.collect()
    }

    /// Every place of the answer.
    pub fn answer(&self) -> &[Place] {
        &self.answer
    }

    /// The answer as it was given.
    pub fn spelling(&self) -> &Word {
        &self.spelling
    }

    /// The masked word.
    pub fn word(&self) -> &[Place] {
        &self.board.word
    }

    /// How many letters there are to find in all.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The counter.
    pub fn guesses(&self) -> u32 {
        self.board.guesses
    }

    /// How many places have been found.
    pub fn revealed(&self) -> usize {
        self.revealed
    }

    /// Every guess so far, letters and words, in order.
    pub fn history(&self) -> &[Played] {
        &self.board.history
    }

    /// Whether the round goes on, or how it ended.
    pub fn status(&self) -> Status {
        self.board.status
    }

    /// The keyboard.
    pub fn alphabet(&self) -> &Alphabet {
        &self.board.alphabet
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.board.rules
    }
}

#[cfg(test)]
impl Round {
    /// An English round with these keys played.
    pub(crate) fn after(word: &str, rules: Rules, keys: &str) -> Self {
        let mut round = Self::new(Word::new(word).unwrap(), &Alphabet::english(), rules);
        for key in keys.chars() {
            round.turn(key);
        }
        round
    }
}
