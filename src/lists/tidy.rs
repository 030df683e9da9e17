//! Takes the notes and marks off a word, and makes any text safe to show.

use unicode_normalization::UnicodeNormalization;

use super::{MAX_CLUE_CHARS, marker, names};
use crate::game::{Word, WordError};

/// The most characters of a name, a column's name or a skipped line.
const MAX_LABEL_CHARS: usize = 100;

const QUOTES: [(char, char); 8] = [
    ('"', '"'),
    ('\'', '\''),
    ('“', '”'),
    ('‘', '’'),
    ('„', '“'),
    ('«', '»'),
    ('`', '`'),
    ('_', '_'),
];

/// The word in a cell, and the note beside it if that is long enough to be a clue.
pub(super) fn word(cell: &str) -> Result<(Word, Option<&str>), WordError> {
    let cell = cell.trim();
    if cell.chars().all(char::is_alphabetic) || cell.len() > MAX_CLUE_CHARS * 4 {
        return Ok((Word::new(cell)?, None));
    }
    let mut rest = marker::strip(cell).unwrap_or(cell);
    let (mut kept, mut note) = (String::new(), None);
    while let Some((before, inside, after)) = bracket(rest) {
        kept.push_str(before);
        // The text of a Markdown link is the word.
        if after.starts_with("(http") {
            kept.push_str(inside);
        } else if word_count(inside) >= 3 && !names::is_label(inside) {
            note = note.or(Some(inside));
        }
        rest = after;
    }
    kept.push_str(rest);
    let kept = kept.replace("**", "");
    Ok((
        Word::new(without_marks(without_ending(without_pronunciation(&kept))))?,
        note,
    ))
}

/// The text before, inside and after the first pair of brackets.
fn bracket(text: &str) -> Option<(&str, &str, &str)> {
    let start = text.find(['(', '[', '{'])?;
    let mut depth = 0;
    let end = text[start..].find(|c| {
        depth += i32::from(matches!(c, '(' | '[' | '{')) - i32::from(matches!(c, ')' | ']' | '}'));
        depth == 0
    })?;
    Some((
        &text[..start],
        &text[start + 1..start + end],
        &text[start + end + 1..],
    ))
}

fn without_pronunciation(text: &str) -> &str {
    text.trim_end()
        .strip_suffix('/')
        .and_then(|text| text.rsplit_once(" /"))
        .map_or(text, |(word, _)| word)
}

/// The text without a plural's ending, as in `der Hund, -e`.
fn without_ending(text: &str) -> &str {
    let is_ending =
        |ending: &str| ending.starts_with(['-', '¨']) && !ending.trim_end().contains(' ');
    text.rsplit_once(", ")
        .filter(|(_, ending)| is_ending(ending))
        .map_or(text, |(word, _)| word)
}

fn without_marks(text: &str) -> &str {
    let is_mark = |c: char| {
        c.is_whitespace()
            || "*_†‡•·,;:|^~=…¹²³–—\u{fe0f}\u{200d}\u{feff}".contains(c)
            || matches!(c, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
    };
    let text = text.trim_matches(is_mark);
    let quoted = QUOTES
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    let text = quoted.unwrap_or(text);
    let text = text.strip_suffix(" -").unwrap_or(text);
    // The last full stop of U.S.A. belongs to it.
    let stopless = text.trim_end_matches('.');
    if stopless.contains('.') {
        text
    } else {
        stopless
    }
    .trim_matches(is_mark)
}

/// The clue as written, on one line and within the limit.
pub(super) fn clue(text: &str) -> Option<String> {
    // A row of underscores is a line to write on.
    Some(one_line(text, MAX_CLUE_CHARS)).filter(|clue| !clue.trim_matches('_').is_empty())
}

/// A short piece of the file, fit to be shown.
pub(super) fn label(text: &str) -> String {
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

/// How many words the text has outside brackets, counting no further than a long sentence.
pub(super) fn word_count(text: &str) -> usize {
    let outside = text
        .split_once('(')
        .map(|(before, _)| before)
        .filter(|before| before.ends_with(' '))
        .unwrap_or(text);
    outside
        .split_whitespace()
        .take(40)
        .filter(|word| word.contains(char::is_alphabetic) && !word.starts_with('-'))
        .count()
}

/// Whether the text is short enough to be a word or a set phrase, rather than a clue.
pub(super) fn is_short(text: &str) -> bool {
    word_count(text) <= 2
}

/// Whether the first letter is a capital.
pub(super) fn is_capitalised(text: &str) -> bool {
    text.chars()
        .find(|c| c.is_alphabetic())
        .is_some_and(char::is_uppercase)
}
