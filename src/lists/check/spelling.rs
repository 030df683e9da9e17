//! Finds a likely misspelling: a word that the lexicon lacks, one of the usual slips away from a word that it has.
//! A lexicon lacks most rare words too, so being unknown is not enough.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::game::{Alphabet, Word};
use crate::lists::shape::share::{half, nearly_all};
use crate::lists::sheet::SAMPLE;
use crate::lists::tidy::is_capitalised;
use crate::words::{self, Entry};

/// Shorter words are too often one slip from each other.
const SHORTEST: usize = 5;
/// From this length on, a wrong vowel or a missing letter seldom makes another word.
const LONG: usize = 8;
const VOWELS: &str = "aeiouаеиояу";
/// British spellings, and the American ones that the lexicon has.
const BRITISH: [(&str, &str); 17] = [
    ("our", "or"),
    ("is", "iz"),
    ("ys", "yz"),
    ("tre", "ter"),
    ("bre", "ber"),
    ("ae", "e"),
    ("oe", "e"),
    ("ence", "ense"),
    ("lled", "led"),
    ("lling", "ling"),
    ("ller", "ler"),
    ("llo", "lo"),
    ("llen", "len"),
    ("lment", "llment"),
    ("lful", "llful"),
    ("mme", "m"),
    ("oul", "ol"),
];

pub struct Speller {
    /// In the order of their bytes.
    known: Arc<[&'static str]>,
    alphabet: Alphabet,
    /// Whether capitals are the list's habit, and not the sign of a name.
    any_case: bool,
}

/// The word that someone probably meant, if this one looks misspelled.
pub fn likely_spelling(word: &str, alphabet: &Alphabet) -> Option<String> {
    Speller {
        any_case: true,
        ..Speller::new(alphabet)?
    }
    .likely(word.trim())
}

impl Speller {
    pub fn new(alphabet: &Alphabet) -> Option<Self> {
        // Typed text is read again at every key.
        static SORTED: Mutex<BTreeMap<&str, Arc<[&str]>>> = Mutex::new(BTreeMap::new());
        let sorted = || {
            let mut known: Vec<_> = words::lexicon(alphabet.code()).lines().collect();
            known.sort();
            known.into()
        };
        let known = SORTED
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(alphabet.code())
            .or_insert_with(sorted)
            .clone();
        (!known.is_empty()).then(|| Self {
            known,
            alphabet: alphabet.clone(),
            any_case: false,
        })
    }

    /// None for a list of words that the lexicon mostly lacks, such as one in another language.
    pub fn for_list(entries: &[Entry], alphabet: &Alphabet) -> Option<Self> {
        let sample = entries
            .iter()
            .step_by(entries.len() / SAMPLE + 1)
            .map(|entry| entry.word.as_str());
        let speller = Self {
            any_case: nearly_all(sample.clone(), is_capitalised),
            ..Self::new(alphabet)?
        };
        let is_near = |word: &str| {
            speller.knows(&alphabet.small(word))
                || (entries.len() <= SAMPLE && speller.likely(word).is_some())
        };
        half(sample.flat_map(|text| text.split(' ')), is_near).then_some(speller)
    }

    fn has(&self, word: &str) -> bool {
        self.known.binary_search(&word).is_ok()
    }

    pub fn knows(&self, word: &str) -> bool {
        let is_english = self.alphabet.code() == "en";
        let is_plural = ["s", "es"]
            .iter()
            .any(|ending| word.strip_suffix(ending).is_some_and(|stem| self.has(stem)));
        let is_british = |(british, american): &(&str, &str)| {
            word.match_indices(british).any(|(at, _)| {
                self.has(&[&word[..at], american, &word[at + british.len()..]].concat())
            })
        };
        self.has(word) || is_plural || (is_english && BRITISH.iter().any(is_british))
    }

    /// The text with its first misspelled word put right. A name is left alone.
    pub fn likely(&self, text: &str) -> Option<String> {
        let text = &if self.any_case {
            self.alphabet.small(text)
        } else {
            text.into()
        };
        let plain = text.split(' ').filter(|word| {
            word.chars().nth(SHORTEST - 1).is_some() && word.chars().all(char::is_lowercase)
        });
        plain.filter(|word| !self.knows(word)).find_map(|word| {
            let right = slips(word).find(|right| self.has(right))?;
            let is_built_in = Word::new(word)
                .is_ok_and(|word| words::find(self.alphabet.code(), &word).is_some());
            (!is_built_in).then(|| text.replacen(word, &right, 1))
        })
    }
}

/// What the word would be without one slip.
fn slips(word: &str) -> impl Iterator<Item = String> {
    let letters: Vec<char> = word.chars().collect();
    let length = letters.len();
    let mut all = Vec::<String>::new();
    let with = |at: usize, gone: usize, new: &[char]| {
        letters[..at]
            .iter()
            .chain(new)
            .chain(&letters[at + gone..])
            .collect()
    };
    for (at, &letter) in letters.iter().enumerate().skip(1) {
        let before = letters[at - 1];
        let inside = at + 2 < length;
        let is_vowel = VOWELS.contains(letter);
        if letter == before && !is_vowel {
            // The wrong one of two letters is often doubled, as in "tommorow".
            let single = (at + 1..length).filter(|&other| !VOWELS.contains(letters[other]));
            let others = single.map(|other| {
                letters[..at]
                    .iter()
                    .chain(&letters[at + 1..=other])
                    .chain(&letters[other..])
                    .collect()
            });
            all.extend([with(at, 1, &[])].into_iter().chain(others));
        } else if !is_vowel && length > SHORTEST {
            all.push(with(at, 0, &[letter]));
        }
        if is_vowel && VOWELS.contains(before) && at + 1 < length {
            all.push(with(at - 1, 2, &[letter, before]));
        }
        // Only a weak vowel is misheard, which the first one seldom is.
        if length >= LONG
            && inside
            && is_vowel
            && letters[..at - 1].iter().any(|&c| VOWELS.contains(c))
        {
            all.extend(VOWELS.chars().map(|vowel| with(at, 1, &[vowel])));
        }
        if length > SHORTEST && inside && at > 1 {
            all.extend(
                (if length >= LONG { "nrdce" } else { "r" })
                    .chars()
                    .map(|silent| with(at, 0, &[silent])),
            );
            all.extend(
                (letter == 'e' && (word.ends_with("ely") || word.ends_with("eing")))
                    .then(|| with(at, 1, &[])),
            );
        }
    }
    all.into_iter()
}
