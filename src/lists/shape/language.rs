//! Tells a list's language from the letters that its words use.

use std::collections::BTreeMap;

use crate::game::Alphabet;
use crate::words::Entry;

/// Where several languages can spell a list, the first of these is likeliest.
const LIKELY: [&str; 10] = ["en", "de", "fr", "es", "it", "pt", "ru", "sv", "nl", "cs"];
/// How many entries are looked at, spread over the whole list.
const SAMPLE: usize = 2_000;
/// One word in so many can have foreign accents and say nothing of the list, and one in twice as many foreign keys.
const BORROWED: usize = 10;

fn sample(entries: &[Entry]) -> impl Iterator<Item = &Entry> + Clone {
    entries.iter().step_by(entries.len() / SAMPLE + 1)
}

/// Whether the language writes the words, but for a borrowed one such as café.
pub fn spells(alphabet: &Alphabet, entries: &[Entry]) -> bool {
    let words = || sample(entries).map(|entry| entry.word.as_str());
    let foreign = words()
        .filter(|word| word.chars().any(|c| alphabet.lacks(c)))
        .count();
    let keyless = words()
        .filter(|word| {
            word.chars()
                .filter_map(|c| alphabet.fold(c))
                .any(|key| !alphabet.has(key))
        })
        .count();
    (foreign * BORROWED < words().count() || (foreign == 1 && entries.len() > 3))
        && keyless * 2 * BORROWED < words().count()
}

/// The first of the `own` languages if it can spell the words, or else the one that lacks fewest of their letters.
pub fn detect(entries: &[Entry], own: &[Alphabet]) -> Alphabet {
    let likely = LIKELY.into_iter().filter_map(Alphabet::new);
    let first = own.first().cloned().unwrap_or_else(Alphabet::english);
    if spells(&first, entries) {
        return first;
    }
    let in_words = tally(sample(entries).flat_map(|entry| entry.word.as_str().chars()));
    let in_clues = tally(
        sample(entries)
            .filter_map(|entry| entry.clue.as_deref())
            .flat_map(str::chars)
            .filter(|c| !c.is_ascii()),
    );
    let lacking = |alphabet: &Alphabet, counts: &BTreeMap<char, usize>| -> usize {
        counts
            .iter()
            .filter(|&(&c, _)| alphabet.lacks(c))
            .map(|(_, count)| count)
            .sum()
    };
    let all = own.iter().cloned().chain(likely).chain(Alphabet::all());
    all.min_by_key(|alphabet| {
        (
            lacking(alphabet, &in_words),
            !own.contains(alphabet),
            lacking(alphabet, &in_clues),
        )
    })
    .unwrap_or(first)
}

fn tally(letters: impl Iterator<Item = char>) -> BTreeMap<char, usize> {
    let mut counts = BTreeMap::new();
    for c in letters {
        *counts.entry(c).or_default() += 1;
    }
    counts
}
