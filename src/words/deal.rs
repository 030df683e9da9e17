//! Which word comes next: difficulty, and drawing without repeats.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::game::{Alphabet, Word};

/// Each different letter of a word scores its place counted from the rare end of the alphabet, so short words
/// with rare letters score least, and are the hardest to guess.
pub fn hardest_first<T>(pool: &mut [T], alphabet: &Alphabet, word: impl Fn(&T) -> &Word) {
    let rarest_first: Vec<_> = alphabet.by_frequency().into_iter().rev().collect();
    pool.sort_by_cached_key(|item| {
        let keys: Vec<_> = word(item)
            .as_str()
            .chars()
            .filter_map(|c| alphabet.fold(c))
            .collect();
        (1..)
            .zip(&rarest_first)
            .filter(|(_, key)| keys.contains(key))
            .map(|(score, _)| score)
            .sum::<u32>()
    });
}

/// Draws evenly among the words not `dealt` yet. When there is none the pool starts over, which the
/// second value says. It is not the `last` one, if there is another.
pub fn draw<'a, T>(
    pool: &'a [T],
    word: impl Fn(&T) -> &Word,
    dealt: &HashSet<String>,
    last: Option<&str>,
    rng: &mut impl Rng,
) -> Option<(&'a T, bool)> {
    let mut fresh: Vec<&T> = pool
        .iter()
        .filter(|item| !dealt.contains(word(item).as_str()))
        .collect();
    let used_up = fresh.is_empty();
    if used_up {
        fresh = pool.iter().collect();
    }
    if fresh.len() > 1 {
        fresh.retain(|item| Some(word(item).as_str()) != last);
    }
    fresh.choose(rng).map(|&item| (item, used_up))
}
