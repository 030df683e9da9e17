//! One round: its state and the turn that changes it.

use super::{Alphabet, Board, Guess, Letter, Move, Place, Played, Refusal, Rules, Status, Word};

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

/// What came of a key. Only [`Turn::Played`] changes the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// A hit or a miss.
    Played(Move),
    /// This letter had been tried.
    Repeated(Letter),
    /// This letter is not on the keyboard; most likely it is from another script.
    Foreign(Letter),
    /// A digit, a space or a mark.
    NotALetter,
    /// The round had ended.
    Over,
}

/// A word being guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    answer: Vec<Place>,
    word: Vec<Place>,
    size: usize,
    guesses: u32,
    revealed: usize,
    guess: Option<Letter>,
    status: Status,
    moves: Vec<Move>,
    history: Vec<Played>,
    spelling: Word,
    alphabet: Alphabet,
    rules: Rules,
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
        let word = answer
            .iter()
            .map(|place| {
                if place.key().is_some() {
                    Place::Hidden
                } else {
                    place.clone()
                }
            })
            .collect();
        let size = spelling.size();
        let guesses = rules.budget(size);
        let status = Status::Playing;
        let moves = Vec::new();
        let history = Vec::new();
        Self {
            answer,
            word,
            size,
            guesses,
            revealed: 0,
            guess: None,
            status,
            moves,
            history,
            spelling,
            alphabet,
            rules,
        }
    }

    /// A new round with these keys played in order.
    pub fn replay(
        spelling: Word,
        alphabet: &Alphabet,
        rules: Rules,
        keys: impl IntoIterator<Item = char>,
    ) -> Self {
        let mut round = Self::new(spelling, alphabet, rules);
        for key in keys {
            round.turn(key);
        }
        round
    }

    /// The body of the main loop: check the guess, reveal on a hit, charge the counter, test for the end.
    pub fn turn(&mut self, typed: char) -> Turn {
        let guess = match self.admit(typed) {
            Ok(guess) => guess,
            Err(not_a_turn) => return not_a_turn,
        };
        self.guess = Some(guess);
        let before = self.revealed;
        let hit = check_guess(&self.answer, guess);
        if hit {
            reveal_letter(&self.answer, &mut self.word, guess, &mut self.revealed);
        }
        let played = Move {
            letter: guess,
            places: self.revealed - before,
        };
        self.moves.push(played);
        self.charge(Guess::Letter(guess.as_char()), played.places);
        Turn::Played(played)
    }

    /// Plays a letter, as [`Round::turn`] does, or the whole word, which wins or misses.
    pub fn play(&mut self, guess: &Guess) -> Result<Played, Refusal> {
        if self.status == Status::Playing
            && matches!(guess, Guess::Word(word) if self.is_answer(word))
        {
            let places = self.size - self.revealed;
            self.word.clone_from(&self.answer);
            self.revealed = self.size;
            return Ok(self.charge(Guess::Word(self.spelling.to_string()), places));
        }
        let guess = self.board().admit(guess)?;
        let before = self.revealed;
        let Guess::Letter(key) = guess else {
            return Ok(self.charge(guess, 0));
        };
        self.turn(key);
        Ok(Played {
            guess,
            places: self.revealed - before,
        })
    }

    /// Whether the text has the answer's letters. Few keyboards have œ or æ, so oe and ae do as well.
    pub(crate) fn is_answer(&self, text: &str) -> bool {
        let spelled_out = self
            .spelling
            .as_str()
            .chars()
            .map(|c| match self.alphabet.lower(c) {
                'œ' => "oe".into(),
                'æ' if self.alphabet.keys().iter().all(|key| key.as_char() != 'æ') => "ae".into(),
                _ => c.to_string(),
            });
        let keys = self.alphabet.keys_of(text);
        keys == self.alphabet.keys_of(self.spelling.as_str())
            || keys == self.alphabet.keys_of(&spelled_out.collect::<String>())
    }

    /// Ends a turn: charges the counter, and tests for the end.
    fn charge(&mut self, guess: Guess, places: usize) -> Played {
        self.guesses = self.guesses.saturating_sub(self.rules.cost(places > 0));
        if self.revealed == self.size {
            self.status = Status::Won;
        } else if self.guesses == 0 {
            self.status = Status::Lost;
        }
        let played = Played { guess, places };
        self.history.push(played.clone());
        played
    }

    /// The guess that `typed` would be, or why it would not be a turn.
    pub(crate) fn admit(&self, typed: char) -> Result<Letter, Turn> {
        match self.alphabet.fold(typed) {
            _ if self.status != Status::Playing => Err(Turn::Over),
            None => Err(Turn::NotALetter),
            Some(key) if !self.alphabet.has(key) => Err(Turn::Foreign(key)),
            Some(key) if self.moves.iter().any(|tried| tried.letter == key) => {
                Err(Turn::Repeated(key))
            }
            Some(key) => Ok(key),
        }
    }

    /// Ends an open round as a loss.
    pub fn give_up(&mut self) {
        if self.status == Status::Playing {
            self.status = Status::Lost;
        }
    }

    /// What the player can see.
    pub fn board(&self) -> Board {
        Board {
            alphabet: self.alphabet.clone(),
            rules: self.rules,
            word: self.word.clone(),
            moves: self.moves.clone(),
            history: self.history.clone(),
            guesses: self.guesses,
            status: self.status,
        }
    }

    /// This round as it stood after its first `guesses`.
    pub(crate) fn rewound(&self, guesses: usize) -> Self {
        self.replayed(self.spelling.clone(), guesses)
    }

    /// This round's first `guesses`, played on another answer that must fit them as well.
    pub(crate) fn replayed(&self, answer: Word, guesses: usize) -> Self {
        let mut round = Self::new(answer, &self.alphabet, self.rules);
        for played in self.history.iter().take(guesses) {
            let again = round.play(&played.guess);
            debug_assert_eq!(again.map(|again| again.places), Ok(played.places));
        }
        round
    }

    /// The board before the first guess, and after each.
    pub(crate) fn boards(&self) -> Vec<Board> {
        (0..=self.history.len())
            .map(|guesses| self.rewound(guesses).board())
            .collect()
    }

    /// The letters guessed so far, as [`Round::replay`] takes them.
    pub(crate) fn keys_played(&self) -> impl Iterator<Item = char> {
        self.moves.iter().map(|played| played.letter.as_char())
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
        &self.word
    }

    /// How many letters there are to find in all.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The counter.
    pub fn guesses(&self) -> u32 {
        self.guesses
    }

    /// How many places have been found.
    pub fn revealed(&self) -> usize {
        self.revealed
    }

    /// The last letter that counted.
    pub fn guess(&self) -> Option<Letter> {
        self.guess
    }

    /// The letters guessed so far, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Every guess so far, letters and words, in order.
    pub fn history(&self) -> &[Played] {
        &self.history
    }

    /// Whether the round goes on, or how it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The keyboard.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }
}
