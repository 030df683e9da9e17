//! Finds the row that names the columns.

use super::asides;
use super::names::{self, Role};
use super::share::{half, nearly_all};
use crate::lists::Options;
use crate::lists::sheet::{Kind, Makeup, Row, SAMPLE, Sheet};
use crate::lists::tidy::{is_capitalised, is_short, word_count};

/// How many rows of titles can stand above a header.
const MAX_TITLES: usize = 12;

pub enum Header {
    Absent,
    At(usize),
    /// The row at this index is probably a header, but could be an entry.
    Perhaps(usize),
}

pub fn find(sheet: &Sheet, options: &Options) -> Header {
    if options.header == Some(false)
        || !sheet.names.is_empty()
        || (matches!(sheet.form, Makeup::Pairs | Makeup::Cards) && options.header.is_none())
    {
        return Header::Absent;
    }
    let rows: Vec<(usize, &Row)> = sheet
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| row.kind != Kind::Aside)
        .take(SAMPLE)
        .collect();
    let Some(&(top, _)) = rows.first() else {
        return Header::Absent;
    };
    let is_table = half(rows.iter().skip(1), |(_, row)| !row.is_single());
    let is_title = |row: &Row| {
        let first = row.filled().next().unwrap_or("");
        let names_list =
            names::is_unit(first) || asides::is_list_title(first) || first.ends_with(':');
        (row.is_single() && (is_table || asides::is_instruction(first, first)))
            || (names_list && row.filled().count() <= 2 && !names_units(row))
    };

    // Rows above a header are narrower than it, or set apart from it.
    for (at, &(index, row)) in rows.iter().enumerate().take(MAX_TITLES) {
        let set_apart = at <= 3 && at > 0 && rows[at - 1].1.line + 1 < row.line;
        let above = |&(_, above): &(usize, &Row)| {
            is_title(above) || above.filled().count() < row.filled().count()
        };
        if row.kind == Kind::Header && rows[..at].iter().all(|(_, row)| row.is_single())
            || ((names_columns(row) || names_units(row))
                && (set_apart || rows[..at].iter().all(above)))
        {
            return Header::At(index);
        }
    }
    let at = rows
        .iter()
        .position(|(_, row)| !is_title(row))
        .filter(|&at| at < MAX_TITLES);
    let Some(at) = at else {
        return if options.header.is_some() {
            Header::At(top)
        } else {
            Header::Absent
        };
    };
    let (index, row) = rows[at];
    let body: Vec<&Row> = rows[at + 1..].iter().map(|&(_, row)| row).collect();
    if options.header.is_some() {
        return Header::At(index);
    }
    if body.is_empty()
        || row.kind == Kind::Marked
        || row
            .filled()
            .any(|cell| word_count(cell) > if row.cells.len() > 2 { 4 } else { 3 })
    {
        return Header::Absent;
    }

    let unlike_column = |test: fn(&str) -> bool| {
        let columns =
            (0..row.cells.len().min(SAMPLE)).filter(|&column| !row.cell(column).is_empty());
        let below = |column| {
            body.iter()
                .map(move |row| row.cell(column))
                .filter(|cell| !cell.is_empty())
        };
        columns
            .filter(|&column| {
                test(row.cell(column)) && nearly_all(below(column), |cell| !test(cell))
            })
            .count()
    };
    // A name stands over numbers, or over a script that has no letters to guess.
    let over_other = unlike_column(|cell| {
        cell.contains(|c: char| c.is_lowercase() || c.is_uppercase()) || cell == "#"
    }) > 0;
    let capitals = unlike_column(is_capitalised);
    let width = row.filled().count();
    let roles: Vec<Role> = row.filled().take(SAMPLE).filter_map(names::role).collect();
    let telling = roles.iter().filter(|role| **role != Role::Other).count();
    let is_header = match width {
        1 => {
            let is_name = matches!(roles[..], [Role::Word { .. } | Role::Language(_)]);
            let is_plainly = matches!(roles[..], [Role::Word { plainly: true, .. }]);
            let is_plural = row
                .filled()
                .all(|name| is_capitalised(name) && names::is_title(name));
            (is_name && capitals > 0) || (is_plainly && (is_plural || sheet.form == Makeup::Table))
        }
        _ if over_other && (body.len() > 1 || !roles.is_empty()) => true,
        // "Wort, word" is a translation.
        2 if telling != 1 => false,
        _ if telling > 0 && row.filled().all(is_short) => {
            let over_sentences = unlike_column(is_short) > 0;
            let names_clue = roles.iter().any(|role| matches!(role, Role::Clue { .. }));
            if capitals > 0 || (over_sentences && names_clue) || roles.len() > 1 {
                true
            } else if row.filled().all(is_capitalised) || sheet.form == Makeup::Table {
                return Header::Perhaps(index);
            } else {
                false
            }
        }
        _ => width > 2 && capitals == width,
    };
    if is_header {
        Header::At(index)
    } else {
        Header::Absent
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
