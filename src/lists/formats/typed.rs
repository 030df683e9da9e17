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
            let mut after = &rest[raw.len()..];
            if is_rule(raw) {
                underline(&mut rows, line, raw);
            }
            let mut push = |raw, cells, kind| {
                budget.push(
                    &mut rows,
                    Row {
                        raw,
                        kind,
                        ..Row::new(line, cells)
                    },
                )
            };
            let is_blank = raw.trim().is_empty() || is_rule(raw);
            if let Some(reason) = if is_blank {
                Some(Reason::Remark)
            } else {
                self.remark(raw)
            } {
                push(raw, vec![raw.into()], Kind::Aside(reason))?;
            } else if let Some(items) = self.items(raw) {
                for item in items {
                    push(
                        item,
                        self.cells(item, item, line, &mut records)?.0,
                        Kind::Marked,
                    )?;
                }
            } else if let Some((label, run)) = self.labelled_run(raw).filter(|_| !self.whole_lines)
            {
                push(label, vec![label.into()], Kind::Aside(Reason::Title))?;
                run_words(run).try_for_each(|word| push(word, vec![word.into()], Kind::Marked))?;
            } else {
                let unmarked = self.unmarked(raw);
                let in_table = raw
                    .trim_start()
                    .strip_prefix('|')
                    .filter(|_| self.separator == Separator::Char('|'));
                let item = unmarked.or(in_table).unwrap_or(raw);
                let cells;
                (cells, after) =
                    self.cells(item, &rest[raw.len() - item.len()..], line, &mut records)?;
                push(
                    raw,
                    cells,
                    if unmarked.is_some() {
                        Kind::Marked
                    } else {
                        Kind::Plain
                    },
                )?;
            }
            line += 1 + rest[raw.len()..rest.len() - after.len()]
                .matches('\n')
                .count();
            rest = after.strip_prefix('\n').unwrap_or(after);
        }
        Ok(rows)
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
            let parts = self
                .separator
                .find(text)
                .map(|found| vec![text[..found.start].into(), text[found.end..].into()]);
            (
                parts.unwrap_or_else(|| vec![text.into()]),
                &onwards[item.len()..],
            )
        };
        let is_word = cells
            .first()
            .is_some_and(|first| first.trim().chars().all(char::is_alphabetic));
        let may_mix = self.mixed && !is_word && !item.trim_start().starts_with('"');
        let own = may_mix
            .then(|| sniff::split_clear(item.trim()))
            .flatten()
            .filter(|[word, _]| match &cells[..] {
                [_] => true,
                // A line with a separator of its own can still have the usual one in its clue.
                [first, _] if !self.separator.makes_columns() => {
                    word.len() < first.trim().len() && word_count(word) == 1
                }
                _ => false,
            });
        Ok((
            own.map_or(cells, |parts| parts.map(Cow::from).into()),
            after,
        ))
    }
}
