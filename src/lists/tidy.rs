//! Takes the notes and marks off a word, and says what a text is like.

use unicode_normalization::UnicodeNormalization;

use super::plain::{MAX_CLUE_CHARS, clue};
use super::rows::{marker, names};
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
    if let Some((first, others)) = cell.split_once('\n')
        && has_a_word_a_line(cell)
    {
        let also = others
            .lines()
            .filter_map(|line| Some(answer(line).ok()?.word));
        return Ok(Entry {
            also: also.collect(),
            ..answer(first)?
        });
    }
    let (kept, note) = without_brackets(marker::strip(cell).unwrap_or(cell));
    let kept = kept.replace('*', "").replace(" ~ ", " ");
    let word = |text| Word::new(without_marks(without_plural(text)));
    // What follows a plus is grammar, as in "helfen + Dat".
    let kept = kept
        .split_once(" + ")
        .filter(|(_, note)| is_short(note))
        .map_or(&*kept, |(word, _)| word);
    let text = &without_prefix_mark(without_marks(without_pronunciation(kept)));
    let all = |parts: Vec<_>| parts.into_iter().map(word).collect::<Result<Vec<_>, _>>();
    let mut words = match alternatives(text).map(all) {
        Some(Ok(words)) => words,
        // With a part that is no word, they are no alternatives.
        Some(Err(_)) | None => vec![word(text)?],
    };
    Ok(Entry {
        also: words.split_off(1).into(),
        ..Entry::new(words.remove(0), note.and_then(clue))
    })
}

/// The text outside any brackets, and the first note in them that could be a clue.
fn without_brackets(mut rest: &str) -> (String, Option<&str>) {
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
    (kept, note)
}

/// Whether a cell's lines are words of their own, and not one phrase that is wrapped.
fn has_a_word_a_line(cell: &str) -> bool {
    cell.lines().all(|line| word_count(line) <= 1)
        || cell
            .lines()
            .next()
            .is_some_and(|first| first.trim_end().ends_with(')'))
}

/// A German verb without the mark after its prefix, as in `ein/kaufen`.
fn without_prefix_mark(text: &str) -> String {
    let is_verb = |verb: &str| {
        verb.split(' ')
            .next()
            .is_some_and(|it| it.len() > 2 && it.ends_with('n') && !is_capitalised(it))
    };
    match text.split_once(['/', '|', '·']) {
        Some((before, verb))
            if names::has("prefix", before.rsplit(' ').next().unwrap_or(before))
                && is_verb(verb) =>
        {
            [before, verb].concat()
        }
        _ => text.into(),
    }
}

/// The parts of `sofa / couch`, `rubbish; trash`, `grey/gray` or `plough or plow`, but not of `and/or` or a sentence.
fn alternatives(text: &str) -> Option<Vec<&str>> {
    if let Some((one, other)) = text
        .split_once(" or ")
        .filter(|(one, other)| is_variant(one, other))
    {
        return Some(vec![one, other]);
    }
    let mut parts: Vec<&str> = text.split(['/', ';']).collect();
    let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
    // The ending of "bonito/a" or "der Stift / -e" is no word.
    let is_ending =
        |last: &str| last.trim().starts_with(['-', '¨']) || names::has("ending", last.trim());
    parts.pop_if(|last| {
        is_ending(last)
            && text
                .split_once('/')
                .is_some_and(|(word, _)| letters(word) > 3)
    });
    let is_apart = |pair: &[&str]| {
        pair[0].ends_with(' ')
            || pair[1].starts_with(' ')
            || pair.iter().all(|part| letters(part) > 2)
    };
    let is_list = parts.iter().all(|part| word_count(part) <= 4) && parts.windows(2).all(is_apart);
    (parts[0].len() < text.len() && is_list).then_some(parts)
}

/// Whether two words are so alike as to be spellings of one.
pub fn is_variant(one: &str, other: &str) -> bool {
    let same = || one.chars().zip(other.chars()).map(|(a, b)| a == b);
    let is_alike = same().take_while(|&same| same).count() >= 3
        || (one.len() == other.len() && one.len() > 3 && same().filter(|same| !same).count() == 1);
    is_alike && !one.contains(' ') && !other.contains(' ')
}

/// What stands in brackets after a word, unless that is grammar or a pronunciation.
pub fn note(cell: &str) -> Option<&str> {
    let (before, inside, _) =
        bracket(cell).filter(|(before, ..)| cell[before.len()..].starts_with('('))?;
    let is_grammar =
        names::is_label(inside) || is_plural_note(inside) || inside.chars().count() < 3;
    (before.ends_with(' ') && word_count(inside) > 0 && !is_grammar).then_some(inside)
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
        .find_map(|article| word.strip_prefix(article));
    let has_comma = text.contains(',');
    let initial = |word: &str| word.nfd().next();
    let is_german_plural = has_comma
        && noun.is_some_and(|noun| {
            names::has("ending", note)
                || initial(note.strip_prefix("die ").unwrap_or(note)) == initial(noun)
        });
    if is_german_plural
        || (is_plural_note(note)
            && word_count(note) <= 3
            && (has_comma || !note.starts_with(char::is_alphabetic)))
    {
        word
    } else {
        text
    }
}

fn without_marks(text: &str) -> &str {
    let is_mark = |c: char| {
        c.is_whitespace()
            || "*_†‡•·,;:|^~～〜=…¹²³–—\u{fe0f}\u{200d}\u{feff}".contains(c)
            || matches!(c, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
    };
    let text = text.trim_matches(is_mark).trim_start_matches(". ");
    let quoted = QUOTES
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    let text = quoted.unwrap_or(text);
    let text = [" / -", " -", " m", " f", " n", " m/f"]
        .iter()
        .find_map(|note| text.strip_suffix(note))
        .unwrap_or(text);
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

/// Whether two entries of one [`identity`] are two words even so, as `Weg` and `weg` with a clue each are.
pub fn is_other_word(one: &Entry, other: &Entry) -> bool {
    let opens_with_a_capital = |entry: &Entry| {
        let word = entry.word.as_str();
        word.contains(char::is_lowercase)
            .then(|| is_capitalised(word))
    };
    let clues = one.clue.as_ref().zip(other.clue.as_ref());
    opens_with_a_capital(one)
        .zip(opens_with_a_capital(other))
        .is_some_and(|(one, other)| one != other)
        && clues.is_some_and(|(one, other)| one != other)
}
