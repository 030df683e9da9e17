//! Finds the row that names the columns.

use super::names::{self, Role};
use super::prose;
use super::share::{half, nearly_all};
use crate::lists::Options;
use crate::lists::sheet::{Kind, Makeup, Row, SAMPLE, Sheet};
use crate::lists::tidy::{is_capitalised, is_short, word_count};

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
    let has_none = matches!(sheet.form, Makeup::Pairs | Makeup::Cards) && options.header.is_none();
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
    let width = row.filled().count();
    let longest = row.filled().map(word_count).max().unwrap_or(0);
    if body.is_empty() || row.kind == Kind::Marked || longest > if width > 2 { 6 } else { 3 } {
        return Header::Absent;
    }
    let unlike = |test: &dyn Fn(&str) -> bool| {
        let below = |column| {
            body.iter()
                .map(move |row| row.cell(column))
                .filter(|cell| !cell.is_empty())
        };
        let columns =
            (0..row.cells.len().min(SAMPLE)).filter(|&column| !row.cell(column).is_empty());
        columns
            .filter(|&column| {
                test(row.cell(column))
                    && below(column).take(1).all(|cell| !test(cell))
                    && nearly_all(below(column), |cell| !test(cell))
            })
            .count()
    };
    // A name stands over numbers, over a script that has no letters to guess, or over pronunciations.
    let over_other = unlike(&|cell| {
        (cell.starts_with(char::is_alphanumeric) || !cell.ends_with(['/', ']']))
            && cell.contains(|c: char| c.is_lowercase() || c.is_uppercase())
            || cell == "#"
    }) > 0;
    let (capitals, over_sentences) = (unlike(&is_capitalised), unlike(&is_short));
    // "Country, Capital" has common nouns where the rows below it have names.
    let over_names = unlike(&|cell| {
        !is_capitalised(cell) || crate::words::is_listed("en", &cell.to_lowercase())
    });
    let roles: Vec<Role> = row.filled().take(SAMPLE).filter_map(names::role).collect();
    let telling = roles.iter().filter(|role| **role != Role::Other).count();
    // "Paris, Paris" above small letters is a name with its translation.
    let is_name = row.cell(0).chars().take(3).eq(row.cell(1).chars().take(3));
    let is_sure = match width {
        1 => {
            let names_words = matches!(roles[..], [Role::Word { .. } | Role::Language(_)]);
            let is_plainly = matches!(roles[..], [Role::Word { plainly: true, .. }]);
            let is_plural = row
                .filled()
                .all(|name| is_capitalised(name) && names::is_title(name));
            (names_words && capitals > 0) || (is_plainly && (is_plural || form == Makeup::Table))
        }
        _ if over_other && (body.len() > 1 || !roles.is_empty()) => true,
        _ if longest > 4 => false,
        // "Wort, word" is a translation.
        2 if telling == 2 => false,
        _ if telling > 0 && longest <= 2 => {
            let names_clue = roles.iter().any(|role| matches!(role, Role::Clue { .. }));
            capitals > 0
                || (over_sentences > 0 && (names_clue || row.filled().all(is_capitalised)))
                || roles.len() > 1
        }
        _ => width > 2 && capitals == width,
    };
    let has_one_name = telling > 0
        && telling < width
        && longest <= 2
        && (row.filled().all(is_capitalised) || form == Makeup::Table);
    let differs = body.len() > 1
        && !is_name
        && longest <= 3
        && (capitals + over_sentences + telling.min(1) >= 2 || over_names == width);
    let is_apart =
        body[0].line > row.line + 1 && body.windows(2).any(|two| two[1].line == two[0].line + 1);
    match (
        is_sure || width > 1 && differs && is_apart,
        width > 1 && (has_one_name || differs),
    ) {
        (true, _) => Header::At(index),
        (false, true) => Header::Perhaps(index),
        (false, false) => Header::Absent,
    }
}

fn names_units(row: &Row) -> bool {
    !row.is_single()
        && row.filled().all(names::is_unit)
        && row.cells.iter().all(|cell| !cell.starts_with(' '))
}

/// Whether the row has known names for two different things, such as a word and a clue.
fn names_columns(row: &Row) -> bool {
    let roles: Vec<Role> = row.filled().take(SAMPLE).filter_map(names::role).collect();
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
