//! How a word is said to someone who is to spell it.

use crate::game::{Alphabet, Word};

pub(super) const HOMOPHONES: &str = include_str!("../../assets/courses/homophones.txt");
const OPENINGS: &str = include_str!("../../assets/courses/dictation.txt");

/// A sentence that tells a word from the others that sound like it.
pub fn homophone_sentence(word: &Word, alphabet: &Alphabet) -> Option<&'static str> {
    let lines = || {
        HOMOPHONES.lines().filter_map(|line| {
            line.strip_prefix(alphabet.code())?
                .strip_prefix(" | ")?
                .split_once(" | ")
        })
    };
    let plain = |text: &str| alphabet.small(text).replace('’', "'");
    let exact = lines().find(|(known, _)| *known == word.as_str());
    Some(
        exact
            .or_else(|| lines().find(|(known, _)| plain(known) == plain(word.as_str())))?
            .1,
    )
}

/// As a teacher does it: "The word is …", any sentence, and the word again.
pub fn dictation(word: &Word, lang: &str, sentence: Option<&str>) -> String {
    let opening = OPENINGS
        .lines()
        .find_map(|line| line.strip_prefix(lang)?.strip_prefix(" | "));
    let first = opening.map_or(word.to_string(), |opening| format!("{opening}, {word}"));
    let parts = [Some(first.as_str()), sentence, Some(word.as_str())]
        .into_iter()
        .flatten();
    let closed = |part: &str| {
        if part.ends_with(['.', '!', '?']) {
            part.into()
        } else {
            format!("{part}.")
        }
    };
    parts.map(closed).collect::<Vec<String>>().join(" ")
}
