//! What stands between a word and its clue, and where it is in a line.

use std::fmt;
use std::ops::Range;

use super::names;
use crate::lists::plain::label;

/// What splits a line into cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Separator {
    /// Each line is one answer.
    #[default]
    None,
    Char(char),
    /// A long dash, or a hyphen with a space beside it.
    Dash,
    /// Two spaces or more.
    Spaces,
    /// The space after the first word.
    FirstSpace,
    /// A part of speech in brackets, as in `otter (n.) a mammal`, or the end of bold type.
    Note,
    Text(String),
}

const NAMED: [(&str, Separator); 12] = [
    ("none", Separator::None),
    ("tab", Separator::Char('\t')),
    ("comma", Separator::Char(',')),
    ("semicolon", Separator::Char(';')),
    ("colon", Separator::Char(':')),
    ("pipe", Separator::Char('|')),
    ("equals", Separator::Char('=')),
    ("space", Separator::Char(' ')),
    ("dash", Separator::Dash),
    ("spaces", Separator::Spaces),
    ("first-space", Separator::FirstSpace),
    ("note", Separator::Note),
];

/// The longest note in brackets that a separator can hide in.
const NOTE_BYTES: usize = 60;

impl Separator {
    /// Reads a name such as `tab` or `dash`. Any other text stands for itself.
    pub fn parse(text: &str) -> Self {
        let name = if text == "\\t" { "tab" } else { text };
        let named = NAMED
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name));
        let mut chars = text.chars();
        match (named, chars.next(), chars.next()) {
            (Some((_, separator)), ..) => separator.clone(),
            (_, None, _) => Self::None,
            (_, Some(c), None) => Self::Char(c),
            _ => Self::Text(text.into()),
        }
    }

    /// Whether a line has any number of cells, and not just a word and the rest.
    pub fn makes_columns(&self) -> bool {
        matches!(
            self,
            Self::Char('\t' | ',' | ';' | '|' | ' ' | '•' | '·' | '/') | Self::Spaces
        )
    }

    /// The parts of a line between separators, with no regard to quotes.
    pub(in crate::lists) fn split<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        let mut rest = Some(line);
        std::iter::from_fn(move || {
            let text = rest?;
            let found = self.find(text);
            rest = found.as_ref().map(|found| &text[found.end..]);
            Some(found.map_or(text, |found| &text[..found.start]))
        })
    }

    /// Where it first is in the line. An arrow that it is part of counts whole: `=` finds `=>` and `<=>`.
    pub(in crate::lists) fn find(&self, line: &str) -> Option<Range<usize>> {
        let found = self.find_alone(line)?;
        if self.makes_columns() || matches!(self, Self::FirstSpace | Self::Note) {
            return Some(found);
        }
        let before = line[..found.start].trim_end_matches(['<', '=']);
        let after = &line[found.end..];
        let rest = after.trim_start_matches(['>', '=', ':', '-']);
        let rest = if rest.starts_with(' ') {
            rest
        } else {
            after.trim_start_matches('>')
        };
        Some(before.len()..line.len() - rest.len())
    }

    fn find_alone(&self, line: &str) -> Option<Range<usize>> {
        let all = |(at, found): (usize, &str)| at..at + found.len();
        let outside = |found: &Range<usize>| !in_note(line, found);
        match self {
            Self::None => None,
            Self::Char(':') => line
                .match_indices(':')
                .filter_map(|(at, _)| colon(line, at))
                .find(outside),
            Self::Char('\t') => line.match_indices('\t').map(all).next(),
            Self::Char(c) => line.match_indices(*c).map(all).find(outside),
            Self::Text(text) => line
                .match_indices(text.as_str())
                .map(all)
                .find(|found| !found.is_empty()),
            Self::Dash => line
                .match_indices(['-', '–', '—', '−'])
                .filter_map(|(at, _)| dash(line, at))
                .find(outside),
            Self::FirstSpace => line.match_indices(' ').map(all).next(),
            Self::Spaces => {
                let indent = line.len() - line.trim_start().len();
                let at = indent + line[indent..].find("  ")?;
                Some(at..line.len() - line[at..].trim_start().len())
            }
            Self::Note => after_note(line),
        }
    }
}

/// Gives the text that [`Separator::parse`] reads back.
impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|(_, known)| known == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (_, Self::Char(c)) => f.write_str(&label(&c.to_string())),
            (_, Self::Text(text)) => f.write_str(&label(text)),
            _ => Ok(()),
        }
    }
}

/// The space after a word in bold type, or after its part of speech.
fn after_note(line: &str) -> Option<Range<usize>> {
    let end = if let Some(bold) = line.strip_prefix("**") {
        bold.find("** ")? + 4
    } else {
        let (before, rest) = line.split_once('(')?;
        let (note, _) = rest.split_once(") ")?;
        if !before.ends_with(' ') || !names::is_label(note) {
            return None;
        }
        before.len() + note.len() + 2
    };
    let has_clue = line[end..].trim_start().starts_with(char::is_alphanumeric);
    has_clue.then_some(end..end + 1)
}

fn colon(line: &str, at: usize) -> Option<Range<usize>> {
    let before = &line[..at];
    let after = &line[at + 1..];
    let is_time = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
    let bold = if after.starts_with("** ") { 2 } else { 0 };
    (!is_time && !after.starts_with("//")).then_some(at..at + 1 + bold)
}

fn dash(line: &str, at: usize) -> Option<Range<usize>> {
    let length: usize = line[at..]
        .chars()
        .take(3)
        .take_while(|c| "-–—−".contains(*c))
        .map(char::len_utf8)
        .sum();
    let before = &line[..at];
    let after = &line[at + length..];
    let spaced = before.ends_with(char::is_whitespace) || after.starts_with(char::is_whitespace);
    let years = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
    // German lists give plurals as in "Hund, -e".
    let ending =
        (before.ends_with(", ") || before.ends_with("/ ")) && !after.starts_with([' ', '>']);
    ((spaced || length > 1 || after.starts_with('>')) && at > 0 && !years && !ending)
        .then_some(at..at + length)
}

/// Whether the separator is punctuation inside brackets, as in `otter (n., pl. otters)` or `happen (–ed)`.
fn in_note(line: &str, found: &Range<usize>) -> bool {
    let is_bracket = |byte: &&u8| b"()[]".contains(byte);
    let bytes = line.as_bytes();
    // A comma with no space after it is a program's, whatever surrounds it.
    (bytes.get(found.end) == Some(&b' ') || !line[found.start..].starts_with([',', ';', '|', ' ']))
        && matches!(
            bytes[..found.start]
                .iter()
                .rev()
                .take(NOTE_BYTES)
                .find(is_bracket),
            Some(b'(' | b'[')
        )
        && matches!(
            bytes[found.end..].iter().take(NOTE_BYTES).find(is_bracket),
            Some(b')' | b']')
        )
}
