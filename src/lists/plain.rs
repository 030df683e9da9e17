//! A file's text made fit to be shown: on one line, within a limit, and with nothing hidden in it.

use unicode_normalization::UnicodeNormalization;

/// The most characters that a clue keeps.
pub const MAX_CLUE_CHARS: usize = 500;
/// The most characters of a name, a column's name or a skipped line.
const MAX_LABEL_CHARS: usize = 100;

/// The clue as written, on one line and within the limit.
pub fn clue(text: &str) -> Option<String> {
    // A row of underscores is a line to write on.
    Some(one_line(text, MAX_CLUE_CHARS)).filter(|clue| !clue.trim_matches('_').is_empty())
}

/// A short piece of the file, fit to be shown.
pub fn label(text: &str) -> String {
    one_line(text, MAX_LABEL_CHARS)
}

fn one_line(text: &str, limit: usize) -> String {
    let is_hidden = |c: &char| {
        matches!(
            c,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}'
        ) || matches!(c, '\u{2066}'..='\u{2069}')
    };
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let plain_space = |c: char| if c == '\u{a0}' { ' ' } else { c };
    let text = text.trim();
    // Most text is Latin, Greek or Cyrillic that needs nothing done.
    if text.len() <= limit
        && text
            .chars()
            .all(|c| matches!(c, ' '..='~' | '¡'..='ɏ' | 'Έ'..='џ'))
    {
        return text.into();
    }
    let shown: String = text
        .chars()
        .take(limit * 8)
        .filter(|c| !is_hidden(c))
        .map(plain_space)
        .nfc()
        .collect();
    let parts: Vec<&str> = shown
        .split(breaks)
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .collect();
    let line = parts.join(" ");
    if line.chars().count() > limit {
        line.chars().take(limit - 1).chain(['…']).collect()
    } else {
        line
    }
}
