//! Finds a likely misspelling: a word that the lexicon lacks, one of the usual slips away from a word that it has.
//! A lexicon lacks most rare words too, so being unknown is not enough.

use super::rows::share::{half, nearly_all};
use super::tidy::is_capitalised;
use crate::game::{Alphabet, Word};
use crate::words;

/// Shorter words are too often one slip from each other.
const SHORTEST: usize = 5;
/// From this length on, a wrong vowel or a missing letter seldom makes another word.
const LONG: usize = 8;
/// How many words tell whether a list is in the lexicon's language.
const JUDGED: usize = 60;
const VOWELS: &str = "aeiouаеиояу";
/// The real English words that are one slip from a word of the lexicon.
const LOOKALIKES: &str = include_str!("../../assets/lexicons/en-lookalikes.txt");

pub struct Speller {
    alphabet: Alphabet,
    /// Whether capitals are the list's habit, and not the sign of a name.
    any_case: bool,
}

/// The word that someone probably meant, if this one looks misspelled.
pub fn likely_spelling(word: &str, alphabet: &Alphabet) -> Option<String> {
    Speller {
        alphabet: alphabet.clone(),
        any_case: true,
    }
    .likely(word.trim())
}

impl Speller {
    /// None for a list of words that the lexicon mostly lacks, such as one in another language.
    pub fn for_list(sample: &[&str], alphabet: &Alphabet) -> Option<Self> {
        let any_case = nearly_all(sample, |word| is_capitalised(word));
        let speller = Self {
            alphabet: alphabet.clone(),
            any_case,
        };
        let is_near =
            |word: &str| speller.has(&alphabet.small(word)) || speller.likely(word).is_some();
        half(
            sample.iter().flat_map(|text| text.split(' ')).take(JUDGED),
            is_near,
        )
        .then_some(speller)
    }

    fn has(&self, word: &str) -> bool {
        words::is_listed(self.alphabet.code(), word)
    }

    /// Whether it is a plain word that the lexicon lacks, and no plural of one that it has.
    fn is_suspect(&self, word: &str) -> bool {
        let is_plain =
            word.chars().nth(SHORTEST - 1).is_some() && word.chars().all(char::is_lowercase);
        let forms = ["", "s", "es"]
            .into_iter()
            .filter_map(|end| word.strip_suffix(end));
        is_plain && !forms.into_iter().any(|form| self.has(form))
    }

    /// The text with its first misspelled word put right. A name is left alone.
    pub fn likely(&self, text: &str) -> Option<String> {
        let (code, small) = (self.alphabet.code(), self.alphabet.small(text));
        let text = if self.any_case { &small } else { text };
        let is_real = |word: &str| {
            LOOKALIKES.lines().any(|real| real == word)
                || Word::new(word).is_ok_and(|it| words::find(code, &it).is_some())
        };
        let mut unknown = text.split(' ').filter(|word| self.is_suspect(word));
        unknown.find_map(|word| {
            let right = slips(word, code == "en").find(|right| self.has(right))?;
            (!is_real(word)).then(|| text.replacen(word, &right, 1))
        })
    }
}

/// What the word would be without one slip. The lexicons of other languages than English lack too many forms of their
/// words to tell more than a wrongly doubled letter.
fn slips(word: &str, is_english: bool) -> impl Iterator<Item = String> {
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
        if !is_english {
            continue;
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
            let silent = if length >= LONG { "nrdce" } else { "r" };
            all.extend(silent.chars().map(|silent| with(at, 0, &[silent])));
            if letter == 'e' && (word.ends_with("ely") || word.ends_with("eing")) {
                all.push(with(at, 1, &[]));
            }
        }
    }
    all.into_iter()
}

#[test]
#[ignore = "rewrites the list of lookalikes from Debian's scowl"]
fn lookalikes() {
    let speller = Speller {
        alphabet: Alphabet::english(),
        any_case: false,
    };
    let mut real = std::collections::BTreeSet::new();
    for file in std::fs::read_dir("/usr/share/dict/scowl")
        .unwrap()
        .map(|it| it.unwrap().path())
    {
        let name = file.to_string_lossy();
        if name
            .rsplit_once("-words.")
            .is_some_and(|(_, size)| size <= "70")
            && !name.contains("variant_3")
        {
            let text = String::from_utf8_lossy(&std::fs::read(&file).unwrap()).into_owned();
            let is_near = |word: &&str| {
                speller.is_suspect(word) && slips(word, true).any(|it| speller.has(&it))
            };
            real.extend(text.lines().filter(is_near).map(|word| format!("{word}\n")));
        }
    }
    assert!(real.contains("ingenuous\n"));
    std::fs::write("assets/lexicons/en-lookalikes.txt", String::from_iter(real)).unwrap();
}
