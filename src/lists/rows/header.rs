//! Finds the row that names the columns.

use super::names::{self, Role};
use super::prose;
use super::share::{half, nearly_all};
use crate::lists::Options;
use crate::lists::sheet::{Kind, Makeup, Row, SAMPLE, Sheet};
use crate::lists::tidy::{is_capitalised, is_short, word_count};
use crate::words;

/// How many rows of titles can stand above a header.
const MAX_TITLES: usize = 12;

#[derive(Clone, Copy)]
pub enum Header {
    Absent,
    At(usize),
    /// The row at this index is probably a header, but could be an entry.
    Perhaps(usize),
}

impl Header {
    pub fn row(self) -> Option<usize> {
        match self {
            Self::Absent => None,
            Self::At(index) | Self::Perhaps(index) => Some(index),
        }
    }
}

pub fn find(sheet: &Sheet, options: &Options) -> Header {
    let has_none = sheet.form.is_in_order() && options.header.is_none();
    if options.header == Some(false) || !sheet.names.is_empty() || has_none {
        return Header::Absent;
    }
    let rows = sheet
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| !row.is_aside());
    let (indices, rows): (Vec<usize>, Vec<&Row>) = rows.take(SAMPLE).unzip();
    let is_table = half(rows.iter().skip(1), |row| !row.is_single());
    let is_title = |row: &Row| {
        let first = row.filled().next().unwrap_or("");
        let names_list =
            names::is_unit(first) || prose::is_list_title(first) || first.ends_with(':');
        (row.is_single() && (is_table || prose::is_instruction(first, first)))
            || (names_list && row.filled().count() <= 2 && !names_units(row))
    };
    // Rows above a header are narrower than it, or set apart from it.
    let is_named = |&at: &usize| {
        let (above, row) = (&rows[..at], rows[at]);
        let set_apart = at <= 3 && above.last().is_some_and(|last| last.line + 1 < row.line);
        let is_above =
            |other: &&Row| is_title(other) || other.filled().count() < row.filled().count();
        (row.kind == Kind::Header && above.iter().all(|row| row.is_single()))
            || ((names_columns(row) || names_units(row))
                && (set_apart || above.iter().all(is_above)))
    };
    let top = || 0..rows.len().min(MAX_TITLES);
    match (top().find(is_named), top().find(|&at| !is_title(rows[at]))) {
        (Some(at), _) => Header::At(indices[at]),
        (None, first) if options.header.is_some() => indices
            .get(first.unwrap_or(0))
            .map_or(Header::Absent, |&it| Header::At(it)),
        (None, Some(at)) => by_looks(rows[at], &rows[at + 1..], sheet.form, indices[at]),
        (None, None) => Header::Absent,
    }
}

/// Whether a row that has no two known names is a header, by how it differs from the `body` below it.
fn by_looks(row: &Row, body: &[&Row], form: Makeup, index: usize) -> Header {
    let looks = Looks::of(row, body);
    let most_words = if looks.width > 2 { 6 } else { 3 };
    if body.is_empty() || row.kind == Kind::Marked || looks.longest > most_words {
        return Header::Absent;
    }
    if looks.width == 1 {
        return if looks.heads_one_column(form) {
            Header::At(index)
        } else {
            Header::Absent
        };
    }
    let is_apart =
        body[0].line > row.line + 1 && body.windows(2).any(|two| two[1].line == two[0].line + 1);
    if looks.heads_columns() || (is_apart && looks.differs()) {
        Header::At(index)
    } else if looks.has_one_name(form) || looks.differs() {
        Header::Perhaps(index)
    } else {
        Header::Absent
    }
}

/// A row that may be a header, measured against those below it.
struct Looks<'a> {
    row: &'a Row<'a>,
    body: &'a [&'a Row<'a>],
    width: usize,
    /// The most words in a cell.
    longest: usize,
    roles: Vec<Role>,
    /// How many cells name words, clues or a language.
    telling: usize,
}

impl<'a> Looks<'a> {
    fn of(row: &'a Row, body: &'a [&Row]) -> Self {
        let roles = roles(row);
        Self {
            row,
            body,
            width: row.filled().count(),
            longest: row.filled().map(word_count).max().unwrap_or(0),
            telling: roles.iter().filter(|role| **role != Role::Other).count(),
            roles,
        }
    }

    /// How many of its cells pass a test that those below them fail.
    fn unlike(&self, test: fn(&str) -> bool) -> usize {
        let stands_out = |&column: &usize| {
            let cell = self.row.cell(column);
            let below = || {
                self.body
                    .iter()
                    .map(|row| row.cell(column))
                    .filter(|cell| !cell.is_empty())
            };
            !cell.is_empty()
                && test(cell)
                && below().take(1).all(|cell| !test(cell))
                && nearly_all(below(), |cell| !test(cell))
        };
        (0..self.row.cells.len().min(SAMPLE))
            .filter(stands_out)
            .count()
    }

    fn heads_one_column(&self, form: Makeup) -> bool {
        let names_words = matches!(self.roles[..], [Role::Word { .. } | Role::Language(_)]);
        let is_plainly = matches!(self.roles[..], [Role::Word { plainly: true, .. }]);
        let is_plural = self
            .row
            .filled()
            .all(|name| is_capitalised(name) && names::is_title(name));
        (names_words && self.unlike(is_capitalised) > 0)
            || (is_plainly && (is_plural || form == Makeup::Table))
    }

    fn heads_columns(&self) -> bool {
        // A name stands over numbers, over a script that has no letters to guess, or over pronunciations.
        let is_text = |cell: &str| {
            (cell.starts_with(char::is_alphanumeric) || !cell.ends_with(['/', ']']))
                && cell.contains(|c: char| c.is_lowercase() || c.is_uppercase())
                || cell == "#"
        };
        // As "Wort, word" is.
        let is_translation = self.width == 2 && self.telling == 2;
        if self.unlike(is_text) > 0 && (self.body.len() > 1 || !self.roles.is_empty()) {
            true
        } else if self.longest > 4 || is_translation {
            false
        } else if self.telling > 0 && self.longest <= 2 {
            let names_clue = self
                .roles
                .iter()
                .any(|role| matches!(role, Role::Clue { .. }));
            self.unlike(is_capitalised) > 0
                || (self.unlike(is_short) > 0
                    && (names_clue || self.row.filled().all(is_capitalised)))
                || self.roles.len() > 1
        } else {
            self.width > 2 && self.unlike(is_capitalised) == self.width
        }
    }

    fn has_one_name(&self, form: Makeup) -> bool {
        (1..self.width).contains(&self.telling)
            && self.longest <= 2
            && (self.row.filled().all(is_capitalised) || form == Makeup::Table)
    }

    fn differs(&self) -> bool {
        // "Paris, Paris" above small letters is a name with its translation.
        let opening = |column| self.row.cell(column).chars().take(3);
        let is_name = opening(0).eq(opening(1));
        // "Country, Capital" has common nouns where the rows below it have names.
        let is_common =
            |cell: &str| !is_capitalised(cell) || words::is_listed("en", &cell.to_lowercase());
        let signs = self.unlike(is_capitalised) + self.unlike(is_short) + self.telling.min(1);
        self.body.len() > 1
            && !is_name
            && self.longest <= 3
            && (signs >= 2 || self.unlike(is_common) == self.width)
    }
}

fn roles(row: &Row) -> Vec<Role> {
    row.filled().take(SAMPLE).filter_map(names::role).collect()
}

fn names_units(row: &Row) -> bool {
    !row.is_single()
        && row.filled().all(names::is_unit)
        && row.cells.iter().all(|cell| !cell.starts_with(' '))
}

/// Whether the row has known names for two different things, such as a word and a clue.
fn names_columns(row: &Row) -> bool {
    let roles = roles(row);
    let differ = |a: &Role, b: &Role| match (a, b) {
        (Role::Word { .. }, Role::Word { .. }) | (Role::Clue { .. }, Role::Clue { .. }) => false,
        _ => a != b,
    };
    let is_exact =
        |cell: &str| word_count(cell) <= 1 || is_capitalised(cell) || !cell.contains(' ');
    row.kind != Kind::Marked
        && roles.len() * 3 >= row.filled().count()
        && row
            .filled()
            .filter(|cell| names::role(cell).is_some())
            .all(is_exact)
        && roles.iter().any(|role| differ(role, &roles[0]))
}
