//! Splits CSV and its relatives into cells.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::lists::sheet::{Budget, Kind, Row};
use crate::lists::{ImportError, Limit, Progress, Separator};

type Cells<'a> = Vec<Cow<'a, str>>;

/// A CSV parser reads the cells in quotes. The others end at the separator, which can be more than a parser takes:
/// several bytes, or a comma that is not inside a note in brackets.
pub struct Records {
    separator: Separator,
    parser: Reader,
}

impl Records {
    pub fn new(separator: &Separator) -> Self {
        let delimiter = match *separator {
            Separator::Char(c) if c.is_ascii() => c as u8,
            _ => b'\n',
        };
        Self {
            separator: separator.clone(),
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
        }
    }

    /// Every record of a text that starts on `line`.
    pub fn rows<'a>(
        &mut self,
        text: &'a str,
        mut line: usize,
        progress: &Progress,
    ) -> Result<Vec<Row<'a>>, ImportError> {
        let mut rows = Vec::new();
        let mut budget = Budget::default();
        let mut rest = text;
        while !rest.is_empty() {
            progress.reading(text.len() - rest.len(), text.len())?;
            let (cells, after) = self.next(rest, line)?;
            let raw = &rest[..rest.len() - after.len()];
            budget.push(&mut rows, Row::typed(line, raw, cells, Kind::Plain))?;
            line += 1 + raw.matches('\n').count();
            rest = after.strip_prefix('\n').unwrap_or(after);
        }
        Ok(rows)
    }

    /// The cells of the record that `text` opens with on `line`, and the text from that record's line end on.
    pub fn next<'a>(
        &mut self,
        mut text: &'a str,
        line: usize,
    ) -> Result<(Cells<'a>, &'a str), ImportError> {
        let line_end = |text: &str| text.find('\n').unwrap_or(text.len());
        let mut cells = Vec::new();
        let mut end = line_end(text);
        loop {
            let mut whole = None;
            if let Some((cell, rest)) = self.quoted(text, line)? {
                end = end
                    .checked_sub(text.len() - rest.len())
                    .unwrap_or_else(|| line_end(rest));
                whole = Some(cell);
                text = rest;
            }
            let found = self.separator.find(&text[..end]);
            let length = found.as_ref().map_or(end, |found| found.start);
            cells.push(whole.unwrap_or(text[..length].into()));
            Limit::Cells.allows(cells.len())?;
            let Some(found) = found else {
                return Ok((cells, &text[end..]));
            };
            text = &text[found.end..];
            end -= found.end;
        }
    }

    /// The cell in quotes that the text opens with, and the text after it. A cell that only starts with a
    /// quotation is not one.
    fn quoted<'a>(
        &mut self,
        text: &'a str,
        line: usize,
    ) -> Result<Option<(Cow<'a, str>, &'a str)>, ImportError> {
        let field = text.trim_start_matches(' ');
        if !field.starts_with('"') {
            return Ok(None);
        }
        let (content, end) = self.parse_field(field);
        let raw = field[..end].trim_end_matches(' ');
        if raw.ends_with('"') && raw.matches('"').count().is_multiple_of(2) {
            let inside = &raw[1..raw.len() - 1];
            // A stray quote has met another, with whole rows between them.
            let is_row = |line: &str| {
                self.separator
                    .find(line)
                    .is_some_and(|at| !line[at.end..].starts_with(' ') && at.start > 0)
            };
            if inside.contains('\n') && inside.lines().skip(1).all(is_row) {
                return Ok(None);
            }
            let cell = if inside.contains('"') {
                String::from_utf8_lossy(&content)
                    .trim_end()
                    .to_owned()
                    .into()
            } else {
                inside.into()
            };
            return Ok(Some((cell, &field[raw.len()..])));
        }
        let never_closed = end == field.len() && !field[1..].replace("\"\"", "").contains('"');
        if never_closed
            && text.starts_with('"')
            && matches!(self.separator, Separator::Char(',' | ';'))
        {
            return Err(if field.trim_end().contains('\n') {
                ImportError::Malformed { line }
            } else {
                ImportError::CutOff
            });
        }
        Ok(None)
    }

    /// The first field without its quotes, and where it ends.
    fn parse_field(&mut self, field: &str) -> (Vec<u8>, usize) {
        self.parser.reset();
        let mut content = Vec::new();
        let mut read = 0;
        let mut buffer = [0; 256];
        let end = loop {
            let (result, taken, written) = self
                .parser
                .read_field(&field.as_bytes()[read..], &mut buffer);
            content.extend_from_slice(&buffer[..written]);
            read += taken;
            match result {
                ReadFieldResult::OutputFull => {}
                ReadFieldResult::Field { .. } => break read - taken.min(1),
                ReadFieldResult::InputEmpty | ReadFieldResult::End => break read,
            }
        };
        (content, end)
    }
}
