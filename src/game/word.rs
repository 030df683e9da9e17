//! An answer that is known to be playable.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// What stands for a letter that is still to find.
pub(crate) const MASK: char = '*';

/// Why a text cannot be an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// There is nothing to guess.
    #[error("the word has no letters")]
    NoLetters,
    /// It is longer than [`Word::MAX_CHARS`].
    #[error("the word is over {} characters long", Word::MAX_CHARS)]
    TooLong,
    /// This letter's script runs from right to left.
    #[error("right-to-left scripts are not supported")]
    RightToLeft(char),
    /// This character's script writes syllables or whole words, not single letters.
    #[error("scripts that write syllables are not supported")]
    Syllabic(char),
    /// This is a control character, a pictograph or the mask itself.
    #[error("the character {0:?} cannot be on a tile")]
    Symbol(char),
}

/// A word or phrase with at least one letter, composed (NFC), with single spaces.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(Box<str>);

impl Word {
    /// The most characters that an answer can have.
    pub const MAX_CHARS: usize = 80;

    /// Tidies the text as typed or pasted, and checks that it can be played.
    pub fn new(text: &str) -> Result<Self, WordError> {
        // Far more than 80 characters can take up, decomposed: refuse it unread.
        if text.trim().len() > Self::MAX_CHARS * 32 {
            return Err(WordError::TooLong);
        }
        let text = tidy(text);
        if text.chars().count() > Self::MAX_CHARS {
            return Err(WordError::TooLong);
        }
        let mut after_letter = false;
        for c in text.chars() {
            after_letter = is_letter(c) || (after_letter && is_accent(c));
            if !after_letter && !is_given(c) {
                return Err(refusal(c));
            }
        }
        if !text.chars().any(is_letter) {
            return Err(WordError::NoLetters);
        }
        Ok(Self(text.into()))
    }

    /// The word as it is spelled.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// How many letters there are to find.
    pub fn size(&self) -> usize {
        self.0.chars().filter(|&c| is_letter(c)).count()
    }

    /// The text of each place: a character, with any accents that Unicode cannot compose onto it.
    pub(crate) fn places(&self) -> impl Iterator<Item = &str> {
        let mut rest = self.as_str();
        std::iter::from_fn(move || {
            let end = rest
                .char_indices()
                .skip(1)
                .find(|&(_, c)| !is_accent(c))
                .map_or(rest.len(), |(at, _)| at);
            let (place, tail) = rest.split_at(end);
            rest = tail;
            (!place.is_empty()).then_some(place)
        })
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Drops invisible characters, splits ligatures such as ﬁ, composes accents and evens out spaces.
fn tidy(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            c if is_invisible(c) => {}
            c if c.is_whitespace() => {
                if !plain.is_empty() && !plain.ends_with(' ') {
                    plain.push(' ');
                }
            }
            c if !c.is_ascii() && is_letter(c) => decompose_compatible(c, |part| plain.push(part)),
            c => plain.push(c),
        }
    }
    plain.truncate(plain.trim_end().len());
    if plain.is_ascii() {
        plain
    } else {
        plain.nfc().collect()
    }
}

/// Whether `c` leaves no mark: a soft hyphen, a filler, a space of no width, or a sign for the direction of text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{2800}' | '\u{feff}'
    ) || matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// Whether `c` is something to guess. Scripts with capitals are the ones written letter by letter.
pub(super) fn is_letter(c: char) -> bool {
    (c.is_lowercase() || c.is_uppercase())
        && !matches!(c, 'ª' | 'º')
        && !is_accent(c)
        && !is_right_to_left(c)
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Whether `c` is shown from the start: a space, a digit or a punctuation mark.
fn is_given(c: char) -> bool {
    c != MASK
        && matches!(c, ' '..='~' | '¡'..='¿' | '×' | '÷' | 'ʹ'..='ʿ' | '‐'..='‧' | '‰'..='›' | '₀'..='₉' | '€' | '№' | '−')
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

fn refusal(c: char) -> WordError {
    if is_right_to_left(c) {
        WordError::RightToLeft(c)
    } else if c > '\u{8ff}' && c.is_alphabetic() && !is_combining_mark(c) {
        WordError::Syllabic(c)
    } else {
        WordError::Symbol(c)
    }
}
