//! Reads a board from a typed pattern, such as `*a***`, and the letters that missed.

use unicode_normalization::UnicodeNormalization;

use crate::game::{
    Alphabet, Board, Guess, Letter, MASK, Place, Played, Rules, Status, Word, WordError,
};

/// What may stand for a hidden letter. Only the first that a pattern holds does, so `mr. ***` keeps its full stop.
const MASKS: [char; 4] = [MASK, '_', '?', '.'];

/// Why a pattern is not the board of an open round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    /// No word could look like this.
    #[error(transparent)]
    Word(#[from] WordError),
    /// Both `*` and `_` are used.
    #[error("the pattern hides letters in two ways")]
    MixedMasks,
    /// This character among the misses is not a letter.
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    /// This letter is both shown and missed.
    #[error("{0} is both in the word and missed")]
    Contradiction(Letter),
    /// No letter is hidden.
    #[error("the pattern hides no letter")]
    Complete,
    /// The guesses have used up the counter, or every key.
    #[error("no guesses are left")]
    Lost,
}

/// The board that shows `pattern` after the letters in `missed`, which commas or spaces may separate.
pub fn parse_board(
    pattern: &str,
    missed: &str,
    alphabet: &Alphabet,
    rules: Rules,
) -> Result<Board, PatternError> {
    let word = places(pattern, alphabet)?;
    let shown: Vec<Letter> = word.iter().filter_map(Place::key).collect();
    let missed = missed_keys(missed, alphabet)?;
    if let Some(&letter) = missed.iter().find(|letter| shown.contains(letter)) {
        return Err(PatternError::Contradiction(letter));
    }
    if !word.contains(&Place::Hidden) {
        return Err(PatternError::Complete);
    }
    let mut history: Vec<Played> = Vec::new();
    for &letter in shown.iter().chain(&missed) {
        if history.iter().all(|tried| tried.letter() != Some(letter)) {
            history.push(Played {
                guess: Guess::Letter(letter.as_char()),
                places: shown.iter().filter(|&&key| key == letter).count(),
            });
        }
    }
    let spent = history.iter().map(|tried| rules.cost(tried.hit())).sum();
    let letters = word.iter().filter(|it| !matches!(it, Place::Given(_)));
    let guesses = rules.budget(letters.count()).saturating_sub(spent);
    let foreign = shown
        .iter()
        .chain(&missed)
        .filter(|&&key| !alphabet.has(key));
    let foreign: Vec<Word> = foreign
        .flat_map(|key| Word::new(&key.to_string()))
        .collect();
    let alphabet = alphabet.covering(&foreign);
    if guesses == 0 || history.len() >= alphabet.keys().len() {
        return Err(PatternError::Lost);
    }
    Ok(Board {
        alphabet,
        rules,
        word,
        history,
        guesses,
        status: Status::Playing,
    })
}

fn places(pattern: &str, alphabet: &Alphabet) -> Result<Vec<Place>, PatternError> {
    if pattern.contains(MASK) && pattern.contains('_') {
        return Err(PatternError::MixedMasks);
    }
    let mask = MASKS
        .into_iter()
        .find(|&mask| pattern.contains(mask))
        .unwrap_or(MASK);
    // With a letter in each hidden place the pattern must be a word. Two different fillings show which they were.
    let filled = Word::new(&pattern.replace(mask, "q"))?;
    let other = Word::new(&pattern.replace(mask, "x"))?;
    let place =
        |(text, other): (&str, &str)| match text.chars().next().and_then(|c| alphabet.fold(c)) {
            _ if text != other => Place::Hidden,
            Some(key) => Place::Letter(text.into(), key),
            None => Place::Given(text.into()),
        };
    Ok(filled.places().zip(other.places()).map(place).collect())
}

fn missed_keys(missed: &str, alphabet: &Alphabet) -> Result<Vec<Letter>, PatternError> {
    let letters = missed.nfc().filter(|&c| c != ',' && !c.is_whitespace());
    letters
        .map(|c| alphabet.fold(c).ok_or(PatternError::NotALetter(c)))
        .collect()
}
