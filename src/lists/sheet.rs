//! The rows and cells that every format is read into.

use std::borrow::Cow;

use super::{Doubt, ImportError, MAX_ENTRIES, Separator};
use crate::game::Alphabet;

/// How many rows a guess looks at, so that guessing takes no longer for a long list.
pub(super) const SAMPLE: usize = 500;

/// A file's content, before anything is taken for a word.
#[derive(Default)]
pub(super) struct Source<'a> {
    pub name: Option<String>,
    pub alphabet: Option<Alphabet>,
    /// The language that the file claims for its first column, which the words may belie.
    pub claimed: Option<Alphabet>,
    pub sheets: Vec<Sheet<'a>>,
    pub doubt: Option<Doubt>,
}

/// How much a format itself says about its rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Form {
    /// Typed by hand: anything goes.
    #[default]
    Typed,
    /// From a spreadsheet, where a header is likely.
    Table,
    /// From a program: no titles or instructions.
    Data,
    /// Like `Data`, with no header row, the word first and the clue second.
    Pairs,
}

/// Rows that share their columns.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    pub form: Form,
    pub separator: Option<Separator>,
    /// The columns' names, where the format keeps them apart from the rows.
    pub names: Vec<String>,
    /// Columns that the format uses for its own purposes.
    pub reserved: Vec<usize>,
}

/// What a row is known to be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Plain,
    /// It had a number or a bullet.
    Marked,
    /// Its word is to be taken as it stands.
    Exact,
    Header,
    Aside,
}

#[derive(Default)]
pub(super) struct Row<'a> {
    pub line: usize,
    /// The line as it was typed, in formats that have lines.
    pub raw: &'a str,
    pub cells: Vec<Cow<'a, str>>,
    pub kind: Kind,
}

impl<'a> Row<'a> {
    pub fn new(line: usize, cells: Vec<Cow<'a, str>>) -> Self {
        Self {
            line,
            cells,
            ..Self::default()
        }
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

    pub fn is_single(&self) -> bool {
        self.filled().nth(1).is_none()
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
pub(super) struct Budget {
    rows: usize,
    cells: usize,
}

impl Budget {
    /// Leaves room for a heading or a duplicate beside every entry.
    pub const ROWS: usize = 2 * MAX_ENTRIES;
    pub const CELLS: usize = 12 * MAX_ENTRIES;

    /// Adds the row, unless it is blank.
    pub fn push<'a>(
        &mut self,
        rows: &mut Vec<Row<'a>>,
        mut row: Row<'a>,
    ) -> Result<(), ImportError> {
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
        if self.rows > Self::ROWS || self.cells > Self::CELLS {
            Err(ImportError::TooMany)
        } else {
            Ok(())
        }
    }
}

/// The share of the items that pass the test, or 0 if there are none.
pub(super) fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    mean(items, |item| usize::from(test(item)))
}

pub(super) fn mean<T>(items: impl IntoIterator<Item = T>, measure: impl Fn(T) -> usize) -> f32 {
    let (count, sum) = items.into_iter().fold((0, 0), |(count, sum), item| {
        (count + 1, sum + measure(item))
    });
    sum as f32 / count.max(1) as f32
}
