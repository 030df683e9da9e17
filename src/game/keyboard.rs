//! The keys that words need beyond their language's own, and the orders that keys are put in.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Alphabet, Letter, Word};

/// The everyday letters of each script that has capitals. A word that needs one of them gets a key for them all.
const SCRIPTS: [RangeInclusive<char>; 6] = [
    'a'..='z',
    'α'..='ω',
    'а'..='я',
    'ա'..='ֆ',
    'ა'..='ჰ',
    'ⰰ'..='ⱞ',
];
/// Latin letters that fold onto no other. They come together too, where a word is played by itself.
const RARE_LATIN: &str = "ßðþŋəɛɔ";
/// The widest row that keys from outside a language's layout are put in.
const EXTRA_ROW: usize = 12;

impl Alphabet {
    /// The keys for a word that somebody typed, of which none gives it away.
    pub(crate) fn for_typed(&self, word: &Word) -> Self {
        let is_rare = |c: char| {
            self.fold(c)
                .is_some_and(|key| !self.has(key) && !key.0.is_ascii() && key.0 < 'Ͱ')
        };
        if word.as_str().chars().any(is_rare)
            && let Ok(decoys) = Word::new(RARE_LATIN)
        {
            return self.covering([&decoys, word]);
        }
        self.covering([word])
    }

    /// This alphabet with a key for every letter of the words, and for the rest of any other script that they use.
    pub fn covering<'a>(&self, words: impl IntoIterator<Item = &'a Word>) -> Self {
        let letters = words.into_iter().flat_map(|word| word.as_str().chars());
        let lacked = |c: char| self.fold(c).filter(|&key| !self.has(key));
        let mut extra: BTreeSet<Letter> = letters.filter_map(lacked).collect();
        for script in SCRIPTS {
            let is_own = self.keys.iter().any(|key| script.contains(&key.0));
            if !is_own && extra.iter().any(|key| script.contains(&key.0)) {
                extra.extend(script.filter_map(lacked));
            }
        }
        Self {
            language: self.language,
            keys: self.keys.iter().copied().chain(extra).collect(),
        }
    }

    /// The keys from the commonest in the language to the rarest.
    pub(crate) fn by_frequency(&self) -> Vec<Letter> {
        let mut keys = self.keys.to_vec();
        keys.sort_by_key(|key| self.language.common.find(key.0).unwrap_or(usize::MAX));
        keys
    }

    /// The rows of the language's usual keyboard, then any keys that it lacks.
    pub(crate) fn usual_rows(&self) -> Vec<Vec<Letter>> {
        let layout = self.language.layout;
        let extra: Vec<Letter> = self
            .keys
            .iter()
            .copied()
            .filter(|key| !layout.contains(key.0))
            .collect();
        let rows = layout.split(' ').map(|row| {
            row.chars()
                .map(Letter)
                .filter(|&key| self.has(key))
                .collect()
        });
        rows.chain(extra.chunks(EXTRA_ROW).map(<[Letter]>::to_vec))
            .collect()
    }

    /// The keys in alphabetical order, in rows of even length.
    pub(crate) fn alphabetical_rows(&self) -> Vec<Vec<Letter>> {
        let rows = self.keys.len().div_ceil(EXTRA_ROW).max(3);
        self.keys
            .chunks(self.keys.len().div_ceil(rows).max(1))
            .map(<[Letter]>::to_vec)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::language::LANGUAGES;

    fn sorted(keys: impl IntoIterator<Item = char>) -> String {
        let mut keys: Vec<char> = keys.into_iter().collect();
        keys.sort_unstable();
        keys.into_iter().collect()
    }

    #[test]
    fn every_list_in_a_section_holds_each_letter_once() {
        assert_eq!(LANGUAGES.len(), 36);
        for language in LANGUAGES.iter() {
            let letters = sorted(language.letters.chars());
            assert_eq!(
                sorted(language.layout.chars().filter(|&c| c != ' ')),
                letters,
                "{}",
                language.code
            );
            assert_eq!(
                sorted(language.common.chars()),
                letters,
                "{}",
                language.code
            );
        }
    }

    #[test]
    fn both_keyboard_orders_hold_every_key_even_borrowed_ones() {
        let word = Word::new("Straße привет ωμέγα quax").unwrap();
        for alphabet in Alphabet::all().map(|alphabet| alphabet.covering([&word])) {
            let keys = sorted(alphabet.keys().iter().map(|key| key.0));
            for rows in [alphabet.usual_rows(), alphabet.alphabetical_rows()] {
                assert_eq!(
                    sorted(rows.concat().iter().map(|key| key.0)),
                    keys,
                    "{}",
                    alphabet.code()
                );
            }
        }
    }

    #[test]
    fn no_extra_key_gives_a_word_away() {
        let extra = |text| {
            Alphabet::english()
                .for_typed(&Word::new(text).unwrap())
                .keys()[26..]
                .to_vec()
        };
        assert_eq!(
            (extra("ბავშვი").len(), extra("ბავშვი")),
            (33, extra("ძაღლი"))
        );
        assert_eq!(
            (extra("Straße").len(), extra("Straße"), extra("café").len()),
            (7, extra("þorn"), 0)
        );
    }
}
