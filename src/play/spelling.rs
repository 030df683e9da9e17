//! Spelling a word whole: what counts as right, and how a mistake is laid beside the right spelling.

use std::collections::BTreeSet;

use similar::algorithms::{Capture, Compact, Replace, myers};
use unicode_normalization::UnicodeNormalization;

use super::{Profiles, prompt};
use crate::game::{Alphabet, Round, Status};
use crate::store::Record;
use crate::words::{self, Pack};

/// A letter as it was typed, over the one that belongs there. One is missing where a letter was left out or added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub typed: Option<char>,
    pub right: Option<char>,
    pub same: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpellingView {
    /// The first letters, if the player has asked for them or has nothing else to go by.
    pub start: String,
    /// How many letters the word has, if there is nothing else to go by.
    pub letters: Option<usize>,
    /// The keys that it may need besides the alphabet's.
    pub keys: Vec<char>,
    /// Empty unless it was misspelled.
    pub mistake: Vec<Column>,
    pub comes_again: bool,
}

impl SpellingView {
    pub(super) fn of(record: &Record, profiles: &Profiles) -> Option<Self> {
        let spelling = record.about.spelling.as_ref()?;
        let round = &record.round;
        let word = round.spelling().as_str();
        let bare = !prompt::exists(record, profiles);
        let misspelled = round.status() == Status::Lost && !spelling.typed.is_empty();
        Some(Self {
            start: word
                .chars()
                .take(spelling.shown + usize::from(bare && round.size() > 1))
                .collect(),
            letters: bare.then(|| round.size()),
            mistake: if misspelled {
                compare(&spelling.typed, word, round.alphabet())
            } else {
                Vec::new()
            },
            ..Self::default()
        })
    }
}

/// Each character that counts, with the form that it is compared in. Accents count. Case does not, nor a space
/// for a hyphen, nor any mark but an apostrophe.
fn counted(text: &str, alphabet: &Alphabet) -> Vec<(char, char)> {
    let form = |c: char| match alphabet.lower(c) {
        '-' | '‐' | '–' => Some(' '),
        '\'' | '’' | 'ʼ' => Some('\''),
        'ς' => Some('σ'),
        // Many Romanian keyboards still type the cedilla.
        'ş' if alphabet.code() == "ro" => Some('ș'),
        'ţ' if alphabet.code() == "ro" => Some('ț'),
        c if c.is_whitespace() => Some(' '),
        c => {
            (c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c)).then_some(c)
        }
    };
    let mut all: Vec<_> = text
        .nfc()
        .filter_map(|c| Some((c, form(c)?)))
        .skip_while(|&(_, form)| form == ' ')
        .collect();
    all.dedup_by(|a, b| (a.1, b.1) == (' ', ' '));
    all.pop_if(|(_, form)| *form == ' ');
    all
}

fn forms(text: &str, alphabet: &Alphabet) -> Vec<char> {
    counted(text, alphabet)
        .into_iter()
        .map(|(_, form)| form)
        .collect()
}

/// The word may have its own article before it, or be one of its list's alternatives.
pub(super) fn is_right(typed: &str, record: &Record) -> bool {
    let alphabet = record.round.alphabet();
    let with_article = prompt::gloss(record, "en").map(words::Gloss::headword);
    let mut right = with_article
        .iter()
        .chain(&record.about.also)
        .map(String::as_str)
        .chain([record.round.spelling().as_str()]);
    right.any(|right| forms(right, alphabet) == forms(typed, alphabet))
}

fn compare(typed: &str, right: &str, alphabet: &Alphabet) -> Vec<Column> {
    let old = forms(typed, alphabet);
    let new = forms(right, alphabet);
    // `capture_diff_slices` does the same, but links every other algorithm too.
    let mut changes = Compact::new(Replace::new(Capture::new()), &old, &new);
    let Ok(()) = myers::diff(&mut changes, &old, 0..old.len(), &new, 0..new.len());
    let changes = changes.into_inner().into_inner().into_ops();
    let typed = counted(typed, alphabet);
    let right = counted(right, alphabet);
    let mut columns = Vec::new();
    for (_, old, new) in changes.iter().map(similar::DiffOp::as_tag_tuple) {
        let old = &typed[old];
        let new = &right[new];
        columns.extend((0..old.len().max(new.len())).map(|at| Column {
            typed: old.get(at).map(|&(c, _)| c),
            right: new.get(at).map(|&(c, _)| c),
            same: old.get(at).map(|&(_, form)| form) == new.get(at).map(|&(_, form)| form),
        }));
    }
    columns
}

/// What must be typed, besides the alphabet's keys, to spell any word of the language or of the list. So no key
/// gives this word away.
pub(super) fn more_keys(round: &Round, list: Option<&Pack>) -> String {
    let alphabet = round.alphabet();
    let packs = words::builtin(alphabet.code())
        .iter()
        .map(|pack| &**pack)
        .chain(list);
    let words = packs
        .flat_map(|pack| &pack.entries)
        .map(|entry| &entry.word)
        .chain([round.spelling()]);
    let letters = words
        .flat_map(|word| word.as_str().chars())
        .filter(|c| !c.is_ascii_alphabetic());
    let letters: BTreeSet<char> = letters.filter(|c| c.is_alphanumeric()).collect();
    let small: BTreeSet<char> = letters.into_iter().map(|c| alphabet.lower(c)).collect();
    small
        .into_iter()
        .filter(|&c| alphabet.keys().iter().all(|key| key.as_char() != c))
        .chain(['\'', '-', ' '])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_apostrophes_count_but_not_case_or_other_marks() {
        let same = |lang, a, b| {
            Alphabet::new(lang)
                .map(|alphabet| forms(a, &alphabet) == forms(b, &alphabet))
                .unwrap()
        };
        assert!(
            same("fr", " E\u{301}COLE ", "école")
                && same("en", "ice  cream", "Ice-cream!")
                && same("en", "it's", "it’s")
        );
        assert!(
            same("el", "ΉΛΙΟΣ", "ήλιος")
                && same("tr", "ILIK", "ılık")
                && same("ro", "peşte", "pește")
        );
        assert!(
            !same("fr", "ecole", "école")
                && !same("en", "its", "it's")
                && !same("en", "icecream", "ice cream")
        );
        assert!(!same("de", "Strasse", "Straße") && !same("ru", "еж", "ёж"));
    }

    #[test]
    fn a_slip_does_not_shift_the_letters_after_it() {
        let columns = compare("neccesery", "necessary", &Alphabet::english());
        let row = |side: fn(&Column) -> Option<char>| {
            columns
                .iter()
                .map(|column| side(column).unwrap_or('_'))
                .collect::<String>()
        };
        assert_eq!(row(|column| column.typed).replace('_', ""), "neccesery");
        assert_eq!(row(|column| column.right).replace('_', ""), "necessary");
        assert_eq!(columns.iter().filter(|column| column.same).count(), 7);
    }
}
