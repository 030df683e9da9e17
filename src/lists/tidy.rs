//! Takes the notes and marks off a word, and makes any text safe to show.

use unicode_normalization::UnicodeNormalization;

use super::plain::{MAX_CLUE_CHARS, clue};
use super::shape::{marker, names};
use crate::game::{Alphabet, Word, WordError};
use crate::words::Entry;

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

/// The answer in a cell with its alternatives. A note beside it is its clue, if that is long enough to be one.
pub fn answer(cell: &str) -> Result<Entry, WordError> {
    let cell = cell.trim();
    if cell.chars().all(char::is_alphabetic) || cell.len() > MAX_CLUE_CHARS * 4 {
        return Ok(Entry::new(Word::new(cell)?, None));
    }
    let mut rest = marker::strip(cell).unwrap_or(cell);
    let mut kept = String::new();
    let mut note = None;
    while let Some((before, inside, after)) = bracket(rest) {
        kept.push_str(before);
        // The text of a Markdown link is the word.
        if after.starts_with("(http") {
            kept.push_str(inside);
        } else if word_count(inside) >= 3 && !names::is_label(inside) && !is_plural_note(inside) {
            note = note.or(Some(inside));
        }
        rest = after;
    }
    kept.push_str(rest);
    let kept = kept.replace("**", "");
    let word = |text| Word::new(without_marks(without_plural(text)));
    let text = without_marks(without_pronunciation(&kept));
    let parts = alternatives(text).and_then(|parts| {
        parts
            .into_iter()
            .map(word)
            .collect::<Result<Vec<_>, _>>()
            .ok()
    });
    let mut words = parts.map_or_else(|| word(text).map(|word| vec![word]), Ok)?;
    Ok(Entry {
        also: words.split_off(1).into(),
        ..Entry::new(words.remove(0), note.and_then(clue))
    })
}

/// The parts of `sofa / couch`, `rubbish; trash` or `grey/gray`, but not of `and/or` or of a sentence.
fn alternatives(text: &str) -> Option<Vec<&str>> {
    let mut parts: Vec<&str> = text.split(['/', ';']).collect();
    let letters = |word: Option<&str>| {
        word.map_or(0, |word| word.chars().filter(|c| c.is_alphabetic()).count())
    };
    // The ending of "bonito/a" is no word.
    parts.pop_if(|last| {
        text.contains('/')
            && names::is_ending(last.trim().trim_start_matches('-'))
            && letters(text.split('/').next()) > 3
    });
    let is_apart = |pair: &[&str]| {
        let (left, right) = (pair[0].rsplit(' ').next(), pair[1]);
        left == Some("")
            || right.starts_with(' ')
            || (letters(left) > 2 && letters(Some(right)) > 2 && !right.contains(' '))
            || (word_count(right) > 1
                && word_count(pair[0]) == word_count(right)
                && letters(left) > 3)
    };
    (parts[0].len() < text.len()
        && parts.iter().all(|part| word_count(part) <= 4)
        && parts.windows(2).all(is_apart))
    .then_some(parts)
}

/// The words of a cell of alternatives, as an export writes it.
pub fn also(cell: &str) -> Box<[Word]> {
    cell.split('/')
        .filter_map(|part| Word::new(part).ok())
        .collect()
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

fn is_plural_note(note: &str) -> bool {
    note.starts_with(['-', '–', '¨', '"', '=', '~', '+'])
        || ["pl.", "pl ", "plural"].iter().any(|mark| {
            note.get(..mark.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(mark))
        })
}

/// The text without the plural of `der Hund, -e`, `die Tür -en`, `der Tisch, die Tische` or `child, pl. children`.
fn without_plural(text: &str) -> &str {
    let text = text.trim();
    let (word, note) = match text.find(',') {
        Some(comma) => (&text[..comma], text[comma + 1..].trim_start()),
        None => text
            .rsplit_once(' ')
            .filter(|(_, note)| !note.starts_with('"') && note.chars().count() > 1)
            .unwrap_or((text, "")),
    };
    let noun = ["der ", "die ", "das "]
        .iter()
        .find_map(|article| word.strip_prefix(article))
        .filter(|_| text.contains(','));
    let initial = |word: &str| word.nfd().next();
    let is_german_plural = noun.is_some_and(|noun| {
        names::is_ending(note)
            || initial(note.strip_prefix("die ").unwrap_or(note)) == initial(noun)
    });
    if is_german_plural
        || (is_plural_note(note)
            && word_count(note) <= 3
            && (text.contains(',') || !note.starts_with(char::is_alphabetic)))
    {
        word
    } else {
        text
    }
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

/// How many words the text has before any bracket or alternative, counting no further than a long sentence.
pub fn word_count(text: &str) -> usize {
    let text = text
        .split_once('/')
        .map(|(first, _)| first)
        .filter(|first| first.ends_with(' '))
        .unwrap_or(text);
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
pub fn is_short(text: &str) -> bool {
    word_count(text) <= 2
}

/// Whether the first letter is a capital.
pub fn is_capitalised(text: &str) -> bool {
    text.chars()
        .find(|c| c.is_alphabetic())
        .is_some_and(char::is_uppercase)
}

/// What two spellings of one word have in common. Case and the shape of an apostrophe do not count.
pub fn identity(word: &Word, alphabet: &Alphabet) -> String {
    let form = |c| match alphabet.lower(c) {
        'ς' => 'σ',
        '’' => '\'',
        c => c,
    };
    word.as_str().chars().map(form).collect()
}
