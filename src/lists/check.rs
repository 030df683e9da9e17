//! The last step: warns of the entries that may be mistyped.

use super::rows::share::{most, nearly_all};
use super::spelling::Speller;
use super::tidy::is_short;
use super::{Concern, Fate, Table, table};
use crate::game::Alphabet;
use crate::words::Entry;

/// Signs that no answer is written with.
const MARKS: &str = "*_|=\\<>#@~^;:+©®¶§¤¬¦¨¯´¸¼½¾±•";

pub fn warn(tables: &mut [Table], alphabet: &Alphabet) {
    let sample = table::sample(tables).into_iter();
    let words: Vec<&str> = sample.map(|entry| entry.word.as_str()).collect();
    // A mark that most of the list has is there on purpose, as is a saying's colon.
    let is_stray = |&mark: &char| {
        let is_habit = words.len() > 2 && nearly_all(&words, |word| word.contains(mark));
        !is_habit && (!":;".contains(mark) || most(&words, |word| is_short(word)))
    };
    let stray: String = MARKS.chars().filter(is_stray).collect();
    let speller = Speller::for_list(&words, alphabet);
    for item in table::items_mut(tables) {
        if let Fate::Entry(entry, concern @ None) = &mut item.fate {
            let misspelt = || {
                speller
                    .as_ref()?
                    .likely(entry.word.as_str())
                    .map(Concern::Misspelt)
            };
            *concern = marred(entry, &stray).or_else(misspelt).map(Box::new);
        }
    }
}

/// Whether something is left on the word, or missing from it.
fn marred(entry: &Entry, stray: &str) -> Option<Concern> {
    let word = entry.word.as_str();
    if word.chars().all(char::is_alphabetic) {
        return None;
    }
    if word.matches(['(', '[', '{']).count() != word.matches([')', ']', '}']).count() {
        return Some(Concern::OpenBracket);
    }
    let mut ends = word.chars().take(1).chain(word.chars().next_back());
    let at_an_end =
        ends.find(|&c| "–—,/".contains(c) || (c == '"' && word.matches(c).count() == 1));
    word.chars()
        .find(|&c| stray.contains(c))
        .or(at_an_end)
        .map(Concern::StrayMark)
}
