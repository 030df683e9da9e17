//! Which keys a language has, and the one function that says which key reveals a character.

use std::fmt;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::language::{LANGUAGES, Language};
use super::word::is_letter;

/// Letters whose mark Unicode does not count as one, with the key that they fold onto.
const FOLDS: [(char, char); 9] = [
    ('ς', 'σ'),
    ('ø', 'o'),
    ('ł', 'l'),
    ('đ', 'd'),
    ('ħ', 'h'),
    ('ı', 'i'),
    ('ґ', 'г'),
    ('œ', 'o'),
    ('æ', 'a'),
];

/// A key, in lower case. Only [`Alphabet::fold`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(pub(super) char);

impl Letter {
    pub(crate) fn is_vowel(self) -> bool {
        let is_plain_vowel = |c| "aeiouıæøаеиоуыэюяієαεηιουω".contains(c);
        !matches!(self.0, 'й' | 'ў' | 'ŭ') && self.0.nfd().next().is_some_and(is_plain_vowel)
    }

    /// The letter in lower case.
    pub fn as_char(self) -> char {
        self.0
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A language's keys, and any that a word or list needs beyond them. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    pub(super) language: &'static Language,
    pub(super) keys: Arc<[Letter]>,
}

impl Alphabet {
    fn of(language: &'static Language, keys: &str) -> Self {
        Self {
            language,
            keys: keys.chars().map(Letter).collect(),
        }
    }

    /// Every language's alphabet, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES
            .iter()
            .map(|language| Self::of(language, language.letters))
    }

    /// The alphabet of English.
    pub fn english() -> Self {
        Self::of(&LANGUAGES[0], LANGUAGES[0].letters)
    }

    /// The alphabet for a code such as `de`, `pt-BR` or `ru_RU.UTF-8`.
    pub fn new(code: &str) -> Option<Self> {
        let code = code.split(['-', '_', '.']).next()?.to_ascii_lowercase();
        let code = if matches!(code.as_str(), "nb" | "nn") {
            "no"
        } else {
            &code
        };
        LANGUAGES
            .iter()
            .find(|language| language.code == code)
            .map(|language| Self::of(language, language.letters))
    }

    /// The alphabet of something stored, with the `keys` that it had then. Its language may be one that only
    /// a later release has.
    pub(crate) fn stored(code: &str, keys: Option<&str>) -> Self {
        let language =
            Self::new(code).map_or_else(|| Language::unknown(code), |known| known.language);
        Self::of(language, keys.unwrap_or(language.letters))
    }

    /// This alphabet, unless another one has keys for more of the text: Russian for `привет`.
    pub(crate) fn or_better_for(&self, text: &str) -> Self {
        let keyless = |alphabet: &Self| {
            text.chars()
                .filter_map(|c| alphabet.fold(c))
                .filter(|&key| !alphabet.has(key))
                .count()
        };
        std::iter::once(self.clone())
            .chain(Self::all())
            .min_by_key(keyless)
            .unwrap_or_else(|| self.clone())
    }

    /// Whether this is a letter that the language does not write, with or without a key of its own.
    pub(crate) fn lacks(&self, c: char) -> bool {
        let small = if c == 'İ' { 'ı' } else { self.lower(c) };
        is_letter(c)
            && !matches!(c, 'ʹ'..='ʿ')
            && !self.language.letters.contains(small)
            && !self.language.accents.contains(small)
    }

    /// The domain of a country where the language is at home, or an empty one.
    pub(crate) fn domain(&self) -> &'static str {
        self.language.domain
    }

    /// The language's code, such as `en`.
    pub fn code(&self) -> &'static str {
        self.language.code
    }

    /// The language's name for itself.
    pub fn name(&self) -> &'static str {
        self.language.name
    }

    /// Every key, in alphabetical order.
    pub fn keys(&self) -> &[Letter] {
        &self.keys
    }

    /// Whether the keyboard has this key.
    pub fn has(&self, key: Letter) -> bool {
        self.keys.contains(&key)
    }

    /// The key that reveals `c`, or `None` if it is not a letter. A letter from outside the alphabet
    /// gives a key that the alphabet does not [have](Self::has) until a word needs it.
    pub fn fold(&self, c: char) -> Option<Letter> {
        if !is_letter(c) {
            return None;
        }
        let mut c = self.lower(c);
        // One mark comes off at a time, so that ǻ stops at å where that is a key.
        while !c.is_ascii() && !self.has(Letter(c)) {
            let listed = self
                .language
                .folds
                .iter()
                .chain(&FOLDS)
                .find(|&&(from, _)| from == c);
            match listed.map(|&(_, to)| to).or_else(|| without_last_mark(c)) {
                Some(plainer) => c = plainer,
                None => break,
            }
        }
        Some(Letter(c))
    }

    /// The small letter, with its marks.
    pub(crate) fn lower(&self, c: char) -> char {
        let special = self
            .language
            .capitals
            .iter()
            .find(|&&(_, capital)| capital == c);
        special.map_or_else(|| c.to_lowercase().next().unwrap_or(c), |&(small, _)| small)
    }

    /// The text in this language's small letters.
    pub(crate) fn small(&self, text: &str) -> String {
        text.chars().map(|c| self.lower(c)).collect()
    }

    /// The key of each letter of a text, in order.
    pub(crate) fn keys_of(&self, text: &str) -> Vec<Letter> {
        text.nfc().filter_map(|c| self.fold(c)).collect()
    }

    /// The text in this language's capitals. A letter with no single capital stays, such as ß or any Georgian one,
    /// and Greek drops the tonos.
    pub fn upper(&self, text: &str) -> String {
        let capital = |c: char| {
            let c = match c {
                'ა'..='ჿ' => return c,
                'Ά'..='ώ' => c
                    .nfd()
                    .filter(|&part| part != '\u{301}')
                    .nfc()
                    .next()
                    .unwrap_or(c),
                _ => c,
            };
            let mut special = self.language.capitals.iter();
            if let Some(&(_, capital)) = special.find(|&&(small, _)| small == c) {
                return capital;
            }
            let mut usual = c.to_uppercase();
            match (usual.next(), usual.next()) {
                (Some(capital), None) => capital,
                _ => c,
            }
        };
        text.chars().map(capital).collect()
    }

    /// What is written on a key.
    pub fn label(&self, key: Letter) -> String {
        self.upper(&key.to_string())
    }
}

fn without_last_mark(c: char) -> Option<char> {
    let mut parts: Vec<char> = c.nfd().collect();
    if parts.len() > 1 {
        parts.pop();
    }
    parts
        .into_iter()
        .nfc()
        .next()
        .filter(|&plainer| plainer != c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn greek_capitals_drop_the_tonos_and_keep_the_dialytika() {
        assert_eq!(
            Alphabet::new("el")
                .unwrap()
                .upper("Ήλιος γάτα μαϊμού πρωτεΐνη"),
            "ΗΛΙΟΣ ΓΑΤΑ ΜΑΪΜΟΥ ΠΡΩΤΕΪΝΗ"
        );
    }

    #[test]
    fn a_word_in_another_script_finds_its_alphabet() {
        for (text, code) in [
            ("привет", "ru"),
            ("їжак", "uk"),
            ("λόγος", "el"),
            ("Straße", "de"),
            ("café", "en"),
        ] {
            assert_eq!(Alphabet::english().or_better_for(text).code(), code);
        }
    }
}
