//! The second step: which rows and columns of a sheet hold its words and clues, and what is left to ask.

pub mod asides;
mod columns;
mod header;
pub mod language;
pub mod lines;
pub mod marker;
pub mod names;
mod separator;
pub mod share;
pub mod sniff;
pub mod style;

use super::sheet::{MAX_COLUMNS, Row, SAMPLE, Sheet};
use super::{Doubt, Options, Reading};
use crate::lists::plain;
use asides::Pattern;
use columns::Plan;
use header::Header;
pub use separator::Separator;

/// How one sheet is to be read.
pub struct Layout {
    /// The index of the first row below the header.
    pub start: usize,
    pub names: Vec<String>,
    pub plan: Plan,
    pub pattern: Pattern,
    pub doubt: Option<Doubt>,
}

impl Layout {
    pub fn of(sheet: &Sheet, options: &Options) -> Self {
        let (start, doubt) = match header::find(sheet, options) {
            Header::Absent => (0, None),
            Header::At(index) => (index + 1, None),
            Header::Perhaps(index) => (
                index + 1,
                Some(Doubt::Header {
                    line: sheet.rows[index].line,
                }),
            ),
        };
        let names = match sheet.rows[..start].last() {
            Some(header) => header
                .cells
                .iter()
                .take(MAX_COLUMNS)
                .map(|name| plain::label(name))
                .collect(),
            None => sheet.names.clone(),
        };
        let body = &sheet.rows[start..];
        let mut plan = Plan::of(sheet, body, &names, options);
        let pattern = Pattern::of(
            body,
            plan.pairs.first().map_or(0, |pair| pair.0),
            sheet.form,
            start > 0,
        );
        for (word, clue) in plan.pairs.iter_mut().filter(|_| options.swap) {
            for clue in clue.iter_mut() {
                std::mem::swap(word, clue);
            }
        }
        Self {
            start,
            names,
            doubt: plan.doubt.or(doubt),
            plan,
            pattern,
        }
    }

    pub fn reading(&self, sheet: &Sheet) -> Reading {
        let body = &sheet.rows[self.start..];
        let is_entry = |&(index, _): &(usize, &Row)| !self.pattern.is_aside(body, index, index > 2);
        let rows: Vec<&Row> = body
            .iter()
            .enumerate()
            .filter(is_entry)
            .take(SAMPLE)
            .map(|(_, row)| row)
            .collect();
        let width = rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(1)
            .max(self.names.len())
            .min(MAX_COLUMNS);
        let label = |column: usize| {
            let cells = rows.iter().map(|row| row.cell(column));
            let mut texts = self
                .names
                .get(column)
                .map(String::as_str)
                .into_iter()
                .chain(cells);
            plain::label(texts.find(|text| !text.is_empty()).unwrap_or(""))
        };
        let (word, clue) = self.plan.pairs.first().copied().unwrap_or_default();
        Reading {
            encoding: None,
            separator: sheet.separator.clone(),
            columns: (0..width).map(label).collect(),
            word_column: word + 1,
            clue_column: clue.filter(|&clue| clue < width).map_or(0, |clue| clue + 1),
            header: self.start > 0,
            all_columns: self.plan.all,
        }
    }
}
