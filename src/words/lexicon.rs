//! The public word lists, which the coach reasons from and spellings are checked against.

use std::cmp::Ordering;

/// A language's list, which is empty if it has none: one word a line, composed, a character to a place.
// Inlined, it would put a copy of every list in each caller's part of the program.
#[inline(never)]
pub fn lexicon(code: &str) -> &'static str {
    match code {
        "en" => concat!(
            include_str!("../../assets/lexicons/en-short.txt"),
            include_str!("../../assets/lexicons/en.txt")
        ),
        "fr" => include_str!("../../assets/lexicons/fr.txt"),
        "es" => include_str!("../../assets/lexicons/es.txt"),
        "ru" => include_str!("../../assets/lexicons/ru.txt"),
        _ => "",
    }
}

/// Whether the language's list has this word, in small letters.
pub fn is_listed(code: &str, word: &str) -> bool {
    const SHORT_ENGLISH: usize = include_str!("../../assets/lexicons/en-short.txt").len();
    let mut sorted = match (code, lexicon(code)) {
        ("en", both) if word.len() <= 3 => &both[..SHORT_ENGLISH],
        ("en", both) => &both[SHORT_ENGLISH..],
        (_, all) => all,
    };
    while !sorted.is_empty() {
        let middle = sorted.floor_char_boundary(sorted.len() / 2);
        let (before, rest) = sorted.split_at(sorted[..middle].rfind('\n').map_or(0, |end| end + 1));
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        sorted = match word.cmp(line) {
            Ordering::Less => before,
            Ordering::Equal => return true,
            Ordering::Greater => after,
        };
    }
    false
}

#[test]
fn every_word_of_a_list_is_found_in_it() {
    for code in ["en", "fr", "es", "ru"] {
        for word in lexicon(code).lines().step_by(7) {
            assert!(
                is_listed(code, word) && !is_listed(code, &format!("{word}!")),
                "{word}"
            );
        }
    }
}
