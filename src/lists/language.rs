//! Tells a list's language from the letters that its words use.

use std::collections::BTreeMap;

use super::sheet::share;
use crate::game::Alphabet;
use crate::words::Entry;

/// Letters that a language writes without giving them a key. A tie goes to the language listed first.
const ACCENTS: [(&str, &str); 12] = [
    ("en", ""),
    ("de", ""),
    ("fr", "àâçéèêëîïôœùûü"),
    ("es", "áéíóúü"),
    ("pt", "áàâãçéêíóôõú"),
    ("it", "àèéìòù"),
    ("ru", "ё"),
    ("sv", "é"),
    ("nl", "éèëï"),
    ("cs", "áďéěíňóťúůý"),
    ("ro", "şţ"),
    ("el", "άέήίόύώϊϋΐΰς"),
];

/// How many entries are looked at, spread over the whole list.
const SAMPLE: usize = 2_000;

/// The language of the words, which is `fallback` unless they speak against it.
pub(super) fn detect(entries: &[Entry], fallback: Alphabet) -> Alphabet {
    let sample = || entries.iter().step_by(entries.len() / SAMPLE + 1);
    let words = || sample().map(|entry| entry.word.as_str());
    let foreign = words()
        .filter(|word| letters(word).any(|c| !writes(&fallback, c)))
        .count();
    // A borrowed word or two, such as café, says nothing about a list.
    let telling = foreign * 10 >= words().count() && (foreign > 1 || entries.len() <= 3);
    if !telling && keyless(&fallback, words()) < 0.05 {
        return fallback;
    }
    let in_words = tally(words().flat_map(letters));
    let in_clues = tally(
        sample()
            .filter_map(|entry| entry.clue.as_deref())
            .flat_map(letters),
    );
    let listed = ACCENTS.iter().filter_map(|(code, _)| Alphabet::new(code));
    let candidates = std::iter::once(fallback.clone())
        .chain(listed)
        .chain(Alphabet::all());
    let accented = |c: &char| !c.is_ascii();
    let in_clues = in_clues.into_iter().filter(|(c, _)| accented(c)).collect();
    candidates
        .min_by_key(|alphabet| {
            (
                unwritten(alphabet, &in_words),
                unwritten(alphabet, &in_clues),
            )
        })
        .unwrap_or(fallback)
}

/// Whether the language writes every character beyond ASCII that the text has.
pub(super) fn spells(alphabet: &Alphabet, text: &str) -> bool {
    garbled(text) == 0 && letters(text).all(|c| c.is_ascii() || writes(alphabet, c))
}

/// How many characters of the text suggest that it was decoded wrongly.
pub(super) fn misfits(text: &str) -> usize {
    let accented = tally(letters(text).filter(|c| !c.is_ascii()));
    garbled(text)
        + Alphabet::all()
            .map(|alphabet| unwritten(&alphabet, &accented))
            .min()
            .unwrap_or(0)
}

fn garbled(text: &str) -> usize {
    let is_latin = |c: char| c < '\u{370}';
    let in_word = |word: &str| {
        let pairs = word.chars().zip(word.chars().skip(1));
        let odd = pairs.filter(|&(a, b)| {
            let (letter, other) = if a.is_alphabetic() { (a, b) } else { (b, a) };
            let symbol = !other.is_alphabetic() && !"’‘“”„«»–—…¿¡°\u{ad}".contains(other);
            let clash = is_latin(a) != is_latin(b)
                || (a.is_lowercase() && b.is_uppercase() && !b.is_ascii());
            letter.is_alphabetic() && if other.is_alphabetic() { clash } else { symbol }
        });
        let all_accents =
            word.chars().count() > 3 && word.chars().all(|c| is_latin(c) && !c.is_ascii());
        odd.count() + usize::from(all_accents)
    };
    text.split(|c: char| c.is_whitespace() || (c.is_ascii() && !c.is_ascii_alphabetic()))
        .map(in_word)
        .sum()
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    let small = |c: char| {
        if c == 'İ' {
            'ı'
        } else {
            c.to_lowercase().next().unwrap_or(c)
        }
    };
    text.chars()
        .filter(|&c| c.is_alphabetic() && !matches!(c, 'ª' | 'º' | 'ʹ'..='ʿ'))
        .map(small)
}

fn tally(letters: impl Iterator<Item = char>) -> BTreeMap<char, usize> {
    let mut counts = BTreeMap::new();
    letters.for_each(|c| *counts.entry(c).or_default() += 1);
    counts
}

fn writes(alphabet: &Alphabet, c: char) -> bool {
    alphabet.keys().iter().any(|key| key.as_char() == c)
        || ACCENTS
            .iter()
            .any(|&(code, accents)| code == alphabet.code() && accents.contains(c))
}

fn unwritten(alphabet: &Alphabet, counts: &BTreeMap<char, usize>) -> usize {
    counts
        .iter()
        .filter(|&(&c, _)| !writes(alphabet, c))
        .map(|(_, count)| count)
        .sum()
}

fn keyless<'a>(alphabet: &Alphabet, words: impl Iterator<Item = &'a str>) -> f32 {
    share(words, |word| {
        word.chars()
            .filter_map(|c| alphabet.fold(c))
            .any(|key| !alphabet.has(key))
    })
}
