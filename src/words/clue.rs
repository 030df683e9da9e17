//! Keeps a clue from showing its own answer.

use unicode_normalization::UnicodeNormalization;

use crate::game::{Alphabet, MASK, Word};

/// An answer this short turns up inside unrelated words, as "cat" does in "educate".
const SHORT: usize = 3;
/// The longest ending that still makes a short answer's own form, as in "boxes".
const ENDING: usize = 3;

/// The articles and the like that have more letters than a short word.
const LONGER_ARTICLES: [&str; 6] = ["eine", "einen", "sich", "unos", "unas", "umas"];

/// The clue with `*` for the letters of the answer wherever it stands there, in any case or accents. The answer
/// counts without the article or the "to" that it opens with, too.
pub fn masked(clue: &str, answer: &Word, alphabet: &Alphabet) -> String {
    let is_article = |word: &str| word.chars().count() <= SHORT || LONGER_ARTICLES.contains(&word);
    let forms = std::iter::successors(Some(answer.as_str()), |text| {
        let (first, rest) = text.split_once([' ', '\'', '’'])?;
        (is_article(first) && rest.chars().count() > 1).then_some(rest)
    });
    forms.fold(clue.into(), |clue, form| with_masked(&clue, form, alphabet))
}

fn with_masked(clue: &str, answer: &str, alphabet: &Alphabet) -> String {
    let fold = |c: char| alphabet.fold(c);
    let mut shown: Vec<char> = clue.nfc().collect();
    let text: Vec<_> = shown.iter().copied().map(fold).collect();
    let core = answer.trim_matches(|c| fold(c).is_none());
    let needle: Vec<_> = core.chars().map(fold).collect();
    for (start, window) in text.windows(needle.len().max(1)).enumerate() {
        let end = start + needle.len();
        let stands_alone = || {
            let ending = text[end..].iter().take_while(|key| key.is_some()).count();
            (start == 0 || text[start - 1].is_none()) && ending <= ENDING.min(needle.len() - 1)
        };
        if window == needle && (needle.iter().flatten().count() > SHORT || stands_alone()) {
            for (c, _) in shown[start..end]
                .iter_mut()
                .zip(window)
                .filter(|(_, key)| key.is_some())
            {
                *c = MASK;
            }
        }
    }
    shown.into_iter().collect()
}
