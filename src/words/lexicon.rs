//! The public word lists, which the coach reasons from and spellings are checked against.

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
