//! What can be checked of the built-in words, and the rules of dealing.

use std::collections::{HashMap, HashSet};

use jiff::civil::date;
use rand::SeedableRng;
use rand::rngs::StdRng;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::*;
use crate::game::{Alphabet, Word};

/// The words of a text, in lower case and without accents.
fn tokens(text: &str) -> Vec<String> {
    let plain: String = text
        .to_lowercase()
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .collect();
    plain
        .split(|c: char| !c.is_alphabetic())
        .filter(|token| !token.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Whether the clue holds the answer, its stem, or one end of it if it is a compound.
fn leaks(answer: &str, clue: &str) -> bool {
    let (parts, long) = (tokens(answer), |text: &str| text.chars().count() >= 4);
    let main_parts = parts
        .iter()
        .filter(|part| long(part) || !parts.iter().any(|other| long(other)));
    let clue = tokens(clue);
    main_parts.into_iter().any(|part| {
        let stem: String = part
            .chars()
            .take(part.chars().count().saturating_sub(3).max(4))
            .collect();
        clue.iter().any(|token| {
            token.starts_with(&stem)
                || (long(part) && token.contains(part))
                || (long(token) && (part.starts_with(token) || part.ends_with(token)))
        })
    })
}

#[test]
fn the_leak_check_catches_stems_and_compounds() {
    assert!(
        leaks("cat", "Cats purr.")
            && leaks("teacher", "They teach.")
            && leaks("sunflower", "A tall flower.")
    );
    assert!(leaks("sea lion", "No LION.") && !leaks("sea lion", "It barks by the sea."));
}

#[test]
fn every_language_has_enough_words_and_every_line_is_read() {
    assert_eq!(
        languages().map(Alphabet::code).collect::<Vec<_>>(),
        ["en", "es", "fr", "de", "pt", "it", "ru"]
    );
    for code in languages().map(Alphabet::code) {
        let (words, categories) = if code == "en" { (4000, 30) } else { (800, 10) };
        assert!(
            familiar(code).len() >= words && builtin(code).len() >= categories,
            "{code}"
        );
        assert!(
            builtin(code).iter().all(|pack| pack.entries.len() >= 60),
            "{code}"
        );
        let texts = pack::FILES
            .get_dir(code)
            .unwrap()
            .files()
            .map(|file| file.contents_utf8().unwrap());
        let lines = texts
            .flat_map(|text| text.lines().skip(1))
            .filter(|line| !line.trim().is_empty());
        assert_eq!(
            lines.count(),
            familiar(code).len(),
            "{code} has a line that is not `word | clue`"
        );
    }
}

#[test]
fn no_word_or_clue_comes_twice_and_no_clue_leaks_its_word() {
    for alphabet in languages() {
        let (mut words, mut clues) = (HashSet::new(), HashSet::new());
        for Entry { word, clue } in builtin(alphabet.code())
            .iter()
            .flat_map(|pack| &pack.entries)
        {
            let clue = clue.as_deref().unwrap();
            assert!(
                words.insert(tokens(word.as_str()).concat()),
                "{word} comes twice"
            );
            assert!(
                clues.insert(clue) && (10..=90).contains(&clue.chars().count()),
                "{word}: {clue}"
            );
            assert!(!leaks(word.as_str(), clue), "{word}: {clue}");
            assert_eq!(
                &alphabet.covering([word]),
                alphabet,
                "{word} has a letter with no key"
            );
        }
    }
}

#[test]
fn the_daily_word_is_pinned() {
    let word = |code, day| daily::word(code, day).unwrap().1.word.to_string();
    assert_eq!(word("en", date(2026, 1, 1)), "toiletries");
    assert_eq!(word("en", date(2027, 3, 14)), "brainteaser");
    assert_eq!(word("en", date(2025, 12, 31)), "shrimp");
    assert_eq!(word("ru", date(2028, 2, 29)), "листопад");
    // A clue may be corrected, but no word of any schedule may change or move.
    let days = || {
        date(2026, 1, 1)
            .series(jiff::Span::new().days(1))
            .take(1461)
    };
    let all: String = languages()
        .flat_map(|alphabet| days().map(|day| word(alphabet.code(), day)))
        .collect();
    assert_eq!(crate::store::stable_id(&all), 1_377_969_865_254_065_680);
}

fn pool(words: &[&str]) -> Vec<Word> {
    words.iter().map(|word| Word::new(word).unwrap()).collect()
}

#[test]
fn short_words_with_rare_letters_are_hard() {
    let all = pool(&["relation", "jazz", "table", "fox", "mountain", "chair"]);
    for (level, expected) in [
        (Level::Hard, ["fox", "jazz"]),
        (Level::Medium, ["chair", "table"]),
        (Level::Easy, ["mountain", "relation"]),
    ] {
        let mut third = all.clone();
        level.narrow(&mut third, &Alphabet::english(), |word| word);
        third.sort();
        assert_eq!(third, pool(&expected));
    }
}

#[test]
fn each_word_not_yet_dealt_is_equally_likely() {
    let (pool, mut rng) = (
        pool(&["a", "bb", "cccccccc", "dealt"]),
        StdRng::seed_from_u64(1),
    );
    let (dealt, mut counts) = (HashSet::from(["dealt".to_owned()]), HashMap::new());
    for _ in 0..3000 {
        *counts
            .entry(draw(&pool, |word| word, &dealt, None, &mut rng).unwrap().0)
            .or_insert(0) += 1;
    }
    assert!(
        counts.len() == 3 && counts.values().all(|count| (900..1100).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_clue_shows_its_answer_masked() {
    for (answer, clue, shown) in [
        (
            "otter",
            "OTTERS hold hands; an otter floats.",
            "*****S hold hands; an ***** floats.",
        ),
        ("café", "A cafe\u{301} or a cafe.", "A **** or a ****."),
        ("sea lion", "A sea-lion barks.", "A ***-**** barks."),
        (
            "cat",
            "Cats cannot educate a catalogue.",
            "***s cannot educate a catalogue.",
        ),
        ("a", "A letter and an article.", "* letter and an article."),
    ] {
        assert_eq!(
            masked(clue, &Word::new(answer).unwrap(), &Alphabet::english()),
            shown
        );
    }
}
