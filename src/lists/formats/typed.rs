//! Splits the lines of a typed list into items, and the items into cells, once their style is known.

use std::borrow::Cow;

use super::delimited::Records;
use crate::lists::rows::lines::{is_rule, underline};
use crate::lists::rows::style::{Style, run_words};
use crate::lists::rows::{marker, sniff};
use crate::lists::sheet::{Budget, Kind, Row};
use crate::lists::tidy::word_count;
use crate::lists::{ImportError, Limit, Progress, Reason, Separator};

impl Style {
    pub fn rows<'a>(
        &self,
        text: &'a str,
        mut line: usize,
        progress: &Progress,
    ) -> Result<Vec<Row<'a>>, ImportError> {
        let mut rows = Vec::<Row>::new();
        let mut budget = Budget::default();
        let mut rest = text;
        let mut records = Records::new(&self.separator);
        while !rest.is_empty() {
            progress.reading(text.len() - rest.len(), text.len())?;
            let raw = rest.split('\n').next().unwrap_or(rest);
            if is_rule(raw) {
                underline(&mut rows, line, raw);
            }
            let push = |row| budget.push(&mut rows, row);
            let after = self.read_line(raw, rest, line, &mut records, push)?;
            line += 1 + rest[..rest.len() - after.len()].matches('\n').count();
            rest = after.strip_prefix('\n').unwrap_or(after);
        }
        Ok(rows)
    }

    /// Pushes the rows of the `raw` line that `rest` opens with, and gives what follows them.
    fn read_line<'a>(
        &self,
        raw: &'a str,
        rest: &'a str,
        line: usize,
        records: &mut Records,
        mut push: impl FnMut(Row<'a>) -> Result<(), ImportError>,
    ) -> Result<&'a str, ImportError> {
        if raw.trim().is_empty() || is_rule(raw) {
            push(Row::aside(line, raw, Reason::Remark))?;
        } else if let Some(reason) = self.remark(raw) {
            push(Row::aside(line, raw, reason))?;
        } else if let Some(items) = self.items(raw) {
            for item in items {
                let (cells, _) = self.cells(item, item, line, records)?;
                push(Row::typed(line, item, cells, Kind::Marked))?;
            }
        } else if !self.whole_lines
            && let Some((label, run)) = self.labelled_run(raw)
        {
            push(Row::aside(line, label, Reason::Title))?;
            for word in run_words(run) {
                push(Row::typed(line, word, vec![word.into()], Kind::Marked))?;
            }
        } else {
            let (item, kind) = match (self.unmarked(raw), raw.trim_start().strip_prefix('|')) {
                (Some(item), _) => (item, Kind::Marked),
                (None, Some(cells)) if self.separator == Separator::Char('|') => {
                    (cells, Kind::Plain)
                }
                _ => (raw, Kind::Plain),
            };
            let (cells, after) =
                self.cells(item, &rest[raw.len() - item.len()..], line, records)?;
            push(Row::typed(line, raw, cells, kind))?;
            return Ok(after);
        }
        Ok(&rest[raw.len()..])
    }

    /// The items of a line that has several. A piece with no separator is the rest of the card before it.
    fn items<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let Some(end) = self
            .card_end
            .as_ref()
            .filter(|end| end.find(line).is_some())
        else {
            return marker::items(line);
        };
        let mut cards = Vec::new();
        let mut start = 0;
        for piece in end
            .split(line)
            .filter(|piece| !piece.trim().is_empty())
            .take(Limit::Rows.most() + 1)
        {
            let at = piece.as_ptr().addr() - line.as_ptr().addr();
            if self.separator.find(piece).is_some() || cards.pop().is_none() {
                start = at;
            }
            cards.push(&line[start..at + piece.len()]);
        }
        Some(cards)
    }

    /// The cells of an item, and what follows them. `onwards` is the text from the item on, for a quote to run into.
    fn cells<'a>(
        &self,
        item: &'a str,
        onwards: &'a str,
        line: usize,
        records: &mut Records,
    ) -> Result<(Vec<Cow<'a, str>>, &'a str), ImportError> {
        let (cells, after) = if self.separator.makes_columns() {
            records.next(onwards, line)?
        } else {
            let text = item.trim_start();
            let cells = match self.separator.find(text) {
                Some(found) => vec![text[..found.start].into(), text[found.end..].into()],
                None => vec![text.into()],
            };
            (cells, &onwards[item.len()..])
        };
        match self.split_its_own_way(item, &cells) {
            Some(own) => Ok((own.map(Cow::from).into(), after)),
            None => Ok((cells, after)),
        }
    }

    /// The two parts of an item that has another separator than its list, which has split it into `cells`.
    fn split_its_own_way<'a>(&self, item: &'a str, cells: &[Cow<str>]) -> Option<[&'a str; 2]> {
        let first = cells.first()?.trim();
        if !self.mixed
            || first.chars().all(char::is_alphabetic)
            || item.trim_start().starts_with('"')
        {
            return None;
        }
        let [word, clue] = sniff::split_clear(item.trim())?;
        // It can still have the usual one in its clue.
        let is_in_clue = cells.len() == 2
            && !self.separator.makes_columns()
            && word.len() < first.len()
            && word_count(word) == 1;
        (cells.len() == 1 || is_in_clue).then_some([word, clue])
    }
}
