//! An early reader's path: stops of five picture words, in the order in which reading is taught.

use std::collections::HashSet;

use super::{Thing, things};
use crate::game::{Alphabet, Word};

/// A stop on each line, in the order of English phonics.
const ENGLISH: &str = include_str!("../../assets/courses/path-en.txt");
/// The pictures that a child names with their own word.
const PLAIN: &str = include_str!("../../assets/pictures/plain.txt");

pub const PER_STOP: usize = 5;
const MOST_STOPS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sticker {
    pub picture: &'static str,
    pub word: Word,
    /// What the picture shows, in plain words.
    pub clue: Option<&'static str>,
}

impl Sticker {
    pub fn of(thing: Thing) -> Option<Self> {
        Some(Self {
            picture: thing.picture,
            word: Word::new(thing.word).ok()?,
            clue: Some(thing.clue),
        })
    }
}

/// Every picture word of a language.
pub fn pictured(lang: &str) -> impl Iterator<Item = Sticker> + use<> {
    things::all(lang).iter().copied().filter_map(Sticker::of)
}

/// In letters: one more for each that has a mark, and for each consonant that follows another.
fn effort(word: &Word, alphabet: &Alphabet) -> usize {
    let keys = alphabet.keys_of(word.as_str());
    let is_marked = |c: &char| unicode_normalization::UnicodeNormalization::nfd(*c).count() > 1;
    let clusters = keys
        .windows(2)
        .filter(|pair| !pair[0].is_vowel() && !pair[1].is_vowel());
    keys.len() + word.as_str().chars().filter(is_marked).count() + clusters.count()
}

/// The words of all its stops, in order.
pub fn words(alphabet: &Alphabet) -> Vec<Sticker> {
    if alphabet.code() == "en" {
        let sticker = |cell: &'static str| {
            let (picture, word) = cell.split_once(' ')?;
            let word = Word::new(word).ok()?;
            let clue = Thing::named(&word, "en", false)
                .filter(|it| it.picture == picture)
                .map(|thing| thing.clue);
            Some(Sticker {
                picture,
                word,
                clue,
            })
        };
        return ENGLISH
            .lines()
            .flat_map(|line| line.split(" | "))
            .filter_map(sticker)
            .collect();
    }
    let (plain, mut seen): (HashSet<&str>, _) = (PLAIN.lines().collect(), HashSet::new());
    let is_one_word = |word: &Word| word.size() > 1 && word.size() == word.places().count();
    let mut all: Vec<_> = pictured(alphabet.code())
        .filter(|it| {
            plain.contains(it.picture) && is_one_word(&it.word) && seen.insert(it.word.clone())
        })
        .collect();
    all.sort_by_cached_key(|it| effort(&it.word, alphabet));
    all.truncate(MOST_STOPS.min(all.len() / PER_STOP) * PER_STOP);
    all
}

#[test]
fn every_language_has_a_path_that_starts_on_short_words() {
    for alphabet in super::languages() {
        let all = words(alphabet);
        let different: HashSet<_> = all.iter().map(|it| &it.word).collect();
        assert!(
            all.len() >= 25 * PER_STOP
                && all.len().is_multiple_of(PER_STOP)
                && different.len() == all.len(),
            "{}",
            alphabet.code()
        );
        assert!(
            all[..PER_STOP].iter().all(|it| it.word.size() <= 4),
            "{:?}",
            &all[..PER_STOP]
        );
    }
    let english = words(&Alphabet::english());
    assert!(english[..30].iter().all(|it| it.word.size() == 3));
    assert!(
        ENGLISH
            .lines()
            .all(|line| line.split(" | ").count() == PER_STOP)
    );
}
