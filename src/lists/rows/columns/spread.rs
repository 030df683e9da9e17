//! Tells words that are spread over several columns from words with their clues.

use super::column::{ANSWER, Column};
use crate::lists::rows::names::{self, Role};
use crate::lists::rows::share::{HALF, NEARLY_ALL, half, most, nearly_all, share};
use crate::lists::sheet::{Row, SAMPLE, Sheet};
use crate::lists::tidy::is_short;
use crate::lists::{Options, Separator, language};
use crate::words;

/// Fewer rows of a spreadsheet than this are not taken for words that are laid out in two columns.
const LAID_OUT: usize = 6;

/// Whether every cell is a word.
pub enum AllWords {
    No,
    Perhaps,
    Yes,
}

impl AllWords {
    pub fn of(sheet: &Sheet, rows: &[&Row], columns: &[Column], options: &Options) -> Self {
        if options.has_columns() {
            return if options.all_columns {
                Self::Yes
            } else {
                Self::No
            };
        }
        // Columns named "Week 1" and "Week 2" are lists of their own.
        let is_unit = |name: &String| name.is_empty() || names::is_unit(name);
        let are_lists = sheet.names.len() > 1 && sheet.names.iter().all(is_unit);
        let is_named = |column: &Column| column.role.is_some_and(|role| role != Role::Other);
        if are_lists || sheet.separator == Some(Separator::Char(' ')) {
            Self::Yes
        } else if sheet.form.is_in_order() || sheet.is_prose() || columns.iter().any(is_named) {
            Self::No
        } else if rows.len() == 1 && sheet.names.is_empty() {
            Self::of_one_row(sheet, rows[0], columns)
        } else {
            Self::by_looks(sheet, rows, columns)
        }
    }

    fn of_one_row(sheet: &Sheet, row: &Row, columns: &[Column]) -> Self {
        let short = share(row.filled().take(SAMPLE), is_short);
        let lettered = columns.iter().filter(|column| column.words > 0.0).count();
        match row.filled().count() {
            2 if is_listed(sheet) && short == 1.0 => Self::Yes,
            3.. if short > HALF && lettered > 2 => Self::Yes,
            _ => Self::No,
        }
    }

    fn by_looks(sheet: &Sheet, rows: &[&Row], columns: &[Column]) -> Self {
        let texts: Vec<&Column> = columns
            .iter()
            .filter(|it| !it.codes && !it.repeats)
            .collect();
        let are_short = share(cells(rows), is_short) > NEARLY_ALL
            && texts.iter().all(|column| column.words <= ANSWER);
        let is_bare = sheet.names.is_empty();
        if texts.len() < 2 || !are_short {
            Self::No
        } else if texts.iter().all(|it| is_numbered(it, rows, columns)) {
            Self::Yes
        } else if texts.len() > 2 && half(rows, |row| row.filled().count() > 2) {
            if is_bare && is_listed(sheet) && is_typed_run(rows, texts.len()) {
                Self::Yes
            } else {
                Self::Perhaps
            }
        } else if is_bare
            && (sheet.is_page || rows.len() >= LAID_OUT)
            && are_one_language(rows, &texts)
        {
            // That could be a layout, or opposites.
            Self::Perhaps
        } else {
            Self::No
        }
    }
}

fn cells<'a>(rows: &[&'a Row]) -> impl Iterator<Item = &'a str> {
    rows.iter().flat_map(|row| row.filled().take(SAMPLE))
}

/// Whether its separator is one that people put between words.
fn is_listed(sheet: &Sheet) -> bool {
    matches!(sheet.separator, Some(Separator::Char(c)) if c != '\t' && c != '|')
}

/// Whether the column before this one counts up.
fn is_numbered(column: &Column, rows: &[&Row], columns: &[Column]) -> bool {
    let Some(before) = column.index.checked_sub(1).and_then(|at| columns.get(at)) else {
        return false;
    };
    let number = |row: &Row| {
        row.cell(before.index)
            .trim_end_matches(['.', ')'])
            .parse::<u32>()
    };
    let counts_up = |two: &[&Row]| match (number(two[0]), number(two[1])) {
        (Ok(a), Ok(b)) => a < b && b - a <= 8,
        _ => false,
    };
    before.words == 0.0 && half(rows.windows(2), counts_up)
}

/// A run of words that was typed over several lines has uneven lines, or spaces after its commas.
fn is_typed_run(rows: &[&Row], width: usize) -> bool {
    let spaced = most(rows, |row| row.is_spaced());
    let commas = |row: &Row| row.raw.matches([',', ';']).count();
    let uneven = rows.iter().any(|row| commas(row) != commas(rows[0]));
    let wraps = rows.iter().any(|row| row.raw.trim_end().ends_with(','));
    spaced && (uneven || wraps || width > 3) || uneven && wraps && width > 4
}

fn are_one_language(rows: &[&Row], columns: &[&Column]) -> bool {
    let Some(code) = cells(rows).find_map(|cell| language::listing(&cell.to_lowercase())) else {
        return false;
    };
    let is_word = |cell: &str| words::is_listed(code, &cell.to_lowercase());
    columns
        .iter()
        .all(|column| nearly_all(rows, |row| is_word(row.cell(column.index))))
}
