//! Which word comes next: drawing without repeats.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::game::Word;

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
