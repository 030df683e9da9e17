//! What the player can see of a round.

use unicode_normalization::UnicodeNormalization;

use super::{Alphabet, Guess, Letter, Place, Played, Refusal, Rules, display};

/// Whether a round goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There are letters to find and guesses to spend.
    Playing,
    /// Every letter was found.
    Won,
    /// The counter ran out, or the player gave up.
    Lost,
}

/// A round without its answer, so that whatever is given one cannot leak it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The keyboard.
    pub alphabet: Alphabet,
    /// The rules in force.
    pub rules: Rules,
    /// The masked word.
    pub word: Vec<Place>,
    /// Every guess so far, letters and words, in order.
    pub history: Vec<Played>,
    /// The counter.
    pub guesses: u32,
    /// Whether the round goes on.
    pub status: Status,
}

impl Board {
    /// How many letters the word has.
    pub fn size(&self) -> usize {
        self.word
            .iter()
            .filter(|place| !matches!(place, Place::Given(_)))
            .count()
    }

    /// What the counter started at.
    pub fn budget(&self) -> u32 {
        self.rules.budget(self.size())
    }

    /// What this key did, if it has been tried.
    pub fn tried(&self, key: Letter) -> Option<&Played> {
        self.history.iter().find(|it| it.letter() == Some(key))
    }

    /// The letters guessed so far, in order.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.history.iter().filter_map(Played::letter)
    }

    /// How many guesses revealed nothing.
    pub fn misses(&self) -> usize {
        self.history.iter().filter(|played| !played.hit()).count()
    }

    /// What the next guess takes off the counter.
    pub(crate) fn cost(&self, guess: &Guess, hit: bool) -> u32 {
        let (tolls, misses) = (self.rules.tolls, self.misses());
        if self.history.len() < tolls.given.into() {
            return 0;
        }
        let is_vowel = matches!(*guess, Guess::Letter(key) if Letter(key).is_vowel());
        let has_just_missed = self.history.last().is_some_and(|last| !last.hit());
        let due = [
            (tolls.right_vowel, hit && is_vowel),
            (tolls.wrong_vowel, !hit && is_vowel),
            (tolls.first_miss, !hit && misses == 0),
            (tolls.miss_again, !hit && has_just_missed),
            (tolls.late_miss, !hit && misses >= 2),
        ];
        let extra = due
            .into_iter()
            .filter(|(_, is_due)| *is_due)
            .map(|(toll, _)| i32::from(toll));
        self.rules.cost(hit).saturating_add_signed(extra.sum())
    }

    /// Whether the last guess revealed this place.
    pub(crate) fn just_revealed(&self, place: &Place) -> bool {
        let Some((key, last)) = place.key().zip(self.history.last()) else {
            return false;
        };
        match last.guess {
            Guess::Letter(letter) => key.as_char() == letter,
            Guess::Word(_) => self.tried(key).is_none(),
        }
    }

    /// How many places are still to find.
    pub(crate) fn hidden(&self) -> usize {
        self.word
            .iter()
            .filter(|&place| *place == Place::Hidden)
            .count()
    }

    /// The whole words that missed.
    pub(crate) fn wrong_words(&self) -> impl Iterator<Item = &str> {
        self.history
            .iter()
            .filter(|played| !played.hit())
            .filter_map(Played::word)
    }

    /// The one check: the guess as it would be played, or why it is not a turn. The answer has no say in that.
    pub(crate) fn admit(&self, guess: &Guess) -> Result<Guess, Refusal> {
        if self.status != Status::Playing {
            return Err(Refusal::Over);
        }
        match guess {
            Guess::Letter(typed) => {
                let key = self.key_for(*typed)?;
                let guess = Guess::Letter(key.as_char());
                if self.tried(key).is_some() {
                    Err(Refusal::Repeated(guess))
                } else {
                    Ok(guess)
                }
            }
            Guess::Word(typed) => {
                let word = self.filled_with(typed)?;
                let keys = self.alphabet.keys_of(&word);
                match self
                    .wrong_words()
                    .find(|wrong| self.alphabet.keys_of(wrong) == keys)
                {
                    Some(wrong) => Err(Refusal::Repeated(Guess::Word(wrong.into()))),
                    None => Ok(Guess::Word(word)),
                }
            }
        }
    }

    /// The key of the keyboard that a character stands for.
    pub(crate) fn key_for(&self, typed: char) -> Result<Letter, Refusal> {
        let key = self.alphabet.fold(typed).ok_or(Refusal::NotALetter)?;
        if self.alphabet.has(key) {
            Ok(key)
        } else {
            Err(Refusal::Foreign(key))
        }
    }

    /// Few keyboards have the œ and æ of French, so oe and ae stand for them in a word that is too long without.
    fn with_ligatures(&self, typed: &str) -> String {
        let joined = self
            .alphabet
            .small(typed)
            .replace("oe", "œ")
            .replace("ae", "æ");
        let fits = |text: &str| self.alphabet.keys_of(text).len() == self.size();
        if self.alphabet.code() == "fr" && !fits(typed) && fits(&joined) {
            joined
        } else {
            typed.into()
        }
    }

    /// The board's word with the letters of `typed` in its blanks, if they agree with all that it shows.
    fn filled_with(&self, typed: &str) -> Result<String, Refusal> {
        let typed = self.with_ligatures(typed);
        let letters = typed.nfc().filter(|&c| self.alphabet.fold(c).is_some());
        let letters: Vec<_> = letters
            .map(|c| Ok((c, self.key_for(c)?)))
            .collect::<Result<_, _>>()?;
        if letters.len() != self.size() {
            return Err(Refusal::Length(letters.len()));
        }
        let mut word = self.word.clone();
        let places = word
            .iter_mut()
            .filter(|place| !matches!(place, Place::Given(_)));
        for (place, (typed, key)) in places.zip(letters) {
            match place.key() {
                Some(shown) if shown == key => {}
                None if self.tried(key).is_none() => {
                    *place = Place::Letter(self.alphabet.lower(typed).into(), key)
                }
                _ => return Err(Refusal::Contradicts(key)),
            }
        }
        Ok(display(&word))
    }
}
