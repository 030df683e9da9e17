//! The rows and cells that every format is read into.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{ImportError, Limit, Question, Reason, Separator, plain};
use crate::game::Alphabet;

/// How many rows a guess looks at, so that guessing takes no longer for a long list.
pub const SAMPLE: usize = 500;

/// How many columns are weighed. A wider sheet is a row of words.
pub const MAX_COLUMNS: usize = 64;
/// The name of the column in which an export keeps an answer's alternatives.
pub const ALSO: &str = "also";

/// A file's content, before anything is taken for a word.
#[derive(Default)]
pub struct Document<'a> {
    pub name: Option<String>,
    pub alphabet: Option<Alphabet>,
    /// The language that the file claims for its first column, which the words may belie.
    pub claimed: Option<Alphabet>,
    pub sheets: Vec<Sheet<'a>>,
    pub question: Option<Question>,
}

impl<'a> Document<'a> {
    pub fn of(sheets: Vec<Sheet<'a>>) -> Self {
        Self {
            sheets,
            ..Self::default()
        }
    }
}

/// How much a format itself says about its rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Makeup {
    /// Typed by hand: anything goes.
    #[default]
    Typed,
    /// From a spreadsheet, where a header is likely.
    Table,
    /// From a program: no titles or instructions.
    Data,
    /// Like `Data`, with no header row, the word first and the clue second.
    Pairs,
    /// Like `Pairs`, but a card can open with a number or a sound, or with the question.
    Cards,
}

impl Makeup {
    /// Whether it may have titles, instructions and the like among its entries.
    pub fn is_by_hand(self) -> bool {
        matches!(self, Self::Typed | Self::Table)
    }

    /// Whether the order of the columns says which is which.
    pub fn is_in_order(self) -> bool {
        matches!(self, Self::Pairs | Self::Cards)
    }
}

/// Rows that share their columns.
#[derive(Default)]
pub struct Sheet<'a> {
    pub title: Option<String>,
    pub rows: Vec<Row<'a>>,
    pub form: Makeup,
    /// Whether it is from a word processor, whose tables may only lay the words out.
    pub is_page: bool,
    pub separator: Option<Separator>,
    /// The columns' names, where the format keeps them apart from the rows.
    pub names: Vec<String>,
    /// Columns that the format uses for its own purposes.
    pub reserved: Vec<usize>,
}

impl Sheet<'_> {
    pub fn width(&self) -> usize {
        self.rows
            .iter()
            .map(|row| row.cells.len())
            .fold(self.names.len(), usize::max)
    }

    /// Whether each line is only a word and the rest.
    pub fn is_prose(&self) -> bool {
        self.separator
            .as_ref()
            .is_some_and(|it| !it.makes_columns())
    }
}

/// The rows that a guess looks at.
pub fn sample<'a, 'b>(rows: &'a [Row<'b>]) -> Vec<&'a Row<'b>> {
    rows.iter()
        .filter(|row| !row.is_aside())
        .take(SAMPLE)
        .collect()
}

/// What a row is known to be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Plain,
    /// It had a number or a bullet.
    Marked,
    /// Its word is to be taken as it stands.
    Exact,
    Header,
    /// The format itself shows that it is no entry.
    Aside(Reason),
}

#[derive(Default)]
pub struct Row<'a> {
    pub line: usize,
    /// The line as it was typed, in formats that have lines.
    pub raw: &'a str,
    pub cells: Vec<Cow<'a, str>>,
    pub kind: Kind,
    /// The first cell that a spreadsheet has made true or false.
    pub truth_value: Option<u16>,
}

impl<'a> Row<'a> {
    pub fn new(line: usize, cells: Vec<Cow<'a, str>>) -> Self {
        Self {
            line,
            cells,
            ..Self::default()
        }
    }

    pub fn typed(line: usize, raw: &'a str, cells: Vec<Cow<'a, str>>, kind: Kind) -> Self {
        Self {
            raw,
            kind,
            ..Self::new(line, cells)
        }
    }

    pub fn aside(line: usize, raw: &'a str, reason: Reason) -> Self {
        Self::typed(line, raw, vec![raw.into()], Kind::Aside(reason))
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(|cell| cell.trim())
            .filter(|cell| !cell.is_empty())
    }

    pub fn is_aside(&self) -> bool {
        matches!(self.kind, Kind::Aside(_))
    }

    pub fn is_single(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    /// Whether a space follows its first separator, as a person types it and a program does not.
    pub fn is_spaced(&self) -> bool {
        self.cells.get(1).is_some_and(|cell| cell.starts_with(' '))
    }

    /// Its cells as the names of columns.
    pub fn names(&self) -> Vec<String> {
        let cells = self.cells.iter().take(MAX_COLUMNS);
        cells.map(|name| plain::label(name)).collect()
    }

    pub fn text(&self) -> Cow<'a, str> {
        if self.raw.is_empty() {
            self.filled().collect::<Vec<_>>().join(", ").into()
        } else {
            self.raw.into()
        }
    }
}

/// Stops a file of very many tiny rows or cells before it fills the memory.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Budget {
    /// Adds the row, unless it is blank.
    pub fn push<'a>(
        &mut self,
        rows: &mut Vec<Row<'a>>,
        mut row: Row<'a>,
    ) -> Result<(), ImportError> {
        // One shared or repeated text, even a blank one, can stand in any number of cells.
        self.bytes += row.cells.iter().map(|cell| cell.len()).sum::<usize>();
        if self.bytes > Limit::Export.most() {
            return Err(ImportError::Over(Limit::Text));
        }
        while row.cells.last().is_some_and(|cell| cell.trim().is_empty()) {
            row.cells.pop();
        }
        if row.cells.is_empty() {
            return Ok(());
        }
        row.cells.shrink_to_fit();
        self.rows += 1;
        self.cells += row.cells.len();
        rows.push(row);
        Limit::Rows.allows(self.rows)?;
        Limit::Cells.allows(self.cells)
    }
}

/// The lines and the columns that a sheet does not show.
#[derive(Default)]
pub struct Hidden {
    pub lines: HashSet<usize>,
    pub columns: Vec<RangeInclusive<usize>>,
}

impl Hidden {
    fn hides(&self, line: usize, column: usize) -> bool {
        let mut columns = self.columns.iter().take(MAX_COLUMNS);
        self.lines.contains(&line) || columns.any(|hidden| hidden.contains(&column))
    }
}

/// Builds a spreadsheet's sheets from cells that come in order, with any gaps between them.
#[derive(Default)]
pub struct Grid {
    /// Of the sheet that is being built.
    pub hidden: Hidden,
    sheets: Vec<Sheet<'static>>,
    rows: Vec<Row<'static>>,
    row: Row<'static>,
    budget: Budget,
    row_bytes: usize,
}

impl Grid {
    /// Lines count from 1, and columns from 0.
    pub fn put(
        &mut self,
        line: usize,
        column: usize,
        text: String,
        is_truth_value: bool,
    ) -> Result<(), ImportError> {
        if self.hidden.hides(line, column) {
            return Ok(());
        }
        if line != self.row.line {
            self.end_row()?;
            self.row.line = line;
        }
        self.row_bytes += text.len();
        // A far cell costs no more than a near one.
        let cells = &mut self.row.cells;
        let column = column.min(cells.len().max(MAX_COLUMNS));
        cells.resize(cells.len().max(column + 1), Cow::from(""));
        cells[column] = text.into();
        if is_truth_value && self.row.truth_value.is_none() {
            self.row.truth_value = u16::try_from(column).ok();
        }
        Limit::Cells.allows(cells.len())?;
        Limit::Text.allows(self.row_bytes)
    }

    fn end_row(&mut self) -> Result<(), ImportError> {
        self.row_bytes = 0;
        self.budget
            .push(&mut self.rows, std::mem::take(&mut self.row))
    }

    pub fn end_sheet(&mut self, title: &str) -> Result<(), ImportError> {
        self.end_row()?;
        self.hidden = Hidden::default();
        self.sheets.push(Sheet {
            rows: std::mem::take(&mut self.rows),
            title: Some(title.into()),
            form: Makeup::Table,
            ..Sheet::default()
        });
        Ok(())
    }

    pub fn into_document(self) -> Document<'static> {
        Document::of(self.sheets)
    }
}
