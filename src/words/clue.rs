//! Keeps a clue from showing its own answer.

use unicode_normalization::UnicodeNormalization;

use crate::game::{Alphabet, Word};

/// An answer this short turns up inside unrelated words, as "cat" does in "educate".
const SHORT: usize = 3;
/// The longest ending that still makes a short answer's own form, as in "boxes".
const ENDING: usize = 3;

/// The articles and the like that have more letters than a short word.
const LONGER_ARTICLES: [&str; 6] = ["eine", "einen", "sich", "unos", "unas", "umas"];

/// It says nothing of the word's length.
pub const BLANK: &str = "_____";
/// Marks a letter of the answer until its run is made a blank. No clue has it.
const MASK: char = '\0';

/// The clue with a blank for the answer wherever it stands there, in any case or accents. The answer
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
    // In a sentence for "to", "top" is another word.
    let longest_ending = if needle.len() < SHORT {
        0
    } else {
        ENDING.min(needle.len() - 1)
    };
    let is_long = needle.iter().flatten().count() > SHORT;
    for (start, window) in text.windows(needle.len().max(1)).enumerate() {
        let end = start + needle.len();
        let stands_alone = || {
            let ending = text[end..].iter().take_while(|key| key.is_some()).count();
            (start == 0 || text[start - 1].is_none()) && ending <= longest_ending
        };
        if window == needle && (is_long || stands_alone()) {
            for at in (start..end).filter(|&at| text[at].is_some()) {
                shown[at] = MASK;
            }
        }
    }
    shown.dedup_by(|a, b| (*a, *b) == (MASK, MASK));
    String::from_iter(shown).replace(MASK, BLANK)
}
