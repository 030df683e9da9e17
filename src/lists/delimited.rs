//! Splits CSV and its relatives into cells.
//!
//! The `csv` crate takes only one byte for a separator, loses a quote that has padding before it, and reads an
//! unclosed quote to the end of the file without a word.

use std::borrow::Cow;

use super::sheet::Budget;
use super::{ImportError, Separator};

/// The content of the quoted cell that the text opens with, and the text after it.
pub(super) fn quoted(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let cell = &inside[..end];
    Some((
        if cell.contains('"') {
            cell.replace("\"\"", "\"").into()
        } else {
            cell.into()
        },
        &inside[end + 1..],
    ))
}

/// The parts of a line between separators, with no regard to quotes.
pub(super) fn pieces<'a>(line: &'a str, separator: &Separator) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let found = separator.find(text);
        rest = found.as_ref().map(|found| &text[found.end..]);
        Some(found.map_or(text, |found| &text[..found.start]))
    })
}

/// The cells of the record that `text` opens with on `line`, and the text from that record's line end on.
pub(super) fn record<'a>(
    mut text: &'a str,
    separator: &Separator,
    line: usize,
) -> Result<(Vec<Cow<'a, str>>, &'a str), ImportError> {
    let line_end = |text: &str| text.find('\n').unwrap_or(text.len());
    let mut cells = Vec::new();
    let mut end = line_end(text);
    while cells.len() <= Budget::ROWS {
        let mut whole = None;
        if let Some((cell, rest)) = quoted(text) {
            let padded = rest.trim_start_matches(' ');
            let closes = padded.is_empty()
                || padded.starts_with('\n')
                || matches!(separator, Separator::Char(c) if rest.starts_with(*c) || padded.starts_with(*c));
            if closes {
                end = end
                    .checked_sub(text.len() - rest.len())
                    .unwrap_or_else(|| line_end(rest));
                (whole, text) = (Some(cell), rest);
            }
        } else if text.starts_with('"') && matches!(separator, Separator::Char(',' | ';')) {
            let is_last = text[end..].trim().is_empty();
            return Err(if is_last {
                ImportError::CutOff
            } else {
                ImportError::Malformed { line }
            });
        }
        let Some(found) = separator.find(&text[..end]) else {
            cells.push(whole.unwrap_or(text[..end].into()));
            return Ok((cells, &text[end..]));
        };
        cells.push(whole.unwrap_or(text[..found.start].into()));
        (text, end) = (&text[found.end..], end - found.end);
    }
    Err(ImportError::TooMany)
}
