//! Measures one column of a sheet.

use std::collections::HashSet;

use crate::lists::rows::names::{self, Role};
use crate::lists::rows::share::{HALF, half, most, nearly_all, share};
use crate::lists::sheet::{Kind, Row};
use crate::lists::tidy::{self, is_capitalised, word_count};

/// The most words that the cells of a column of answers have on average, and the fewest in one of sentences.
pub const ANSWER: f32 = 2.0;
pub const SENTENCE: f32 = 2.5;

/// What a column's name and cells say about it.
pub struct Column {
    pub index: usize,
    pub role: Option<Role>,
    pub filled: f32,
    pub words: f32,
    pub playable: bool,
    /// Numbers, ids, levels or parts of speech.
    pub codes: bool,
    /// A few values that come again and again.
    pub repeats: bool,
    pub sentences: bool,
    pub questions: bool,
    /// Whether its cells repeat a cell to their left, as an example repeats its word.
    pub echoes: bool,
    /// Times, shares, fractions or prices, which say more than a count does.
    pub values: bool,
}

impl Column {
    pub fn is_language(&self) -> bool {
        matches!(self.role, Some(Role::Language(_))) && self.filled > HALF
    }

    /// Whether it could hold clues.
    pub fn is_text(&self) -> bool {
        !self.codes && !self.repeats && self.role != Some(Role::Other)
    }

    pub fn of(index: usize, rows: &[&Row], name: Option<&String>) -> Self {
        let cells: Vec<&str> = rows
            .iter()
            .map(|row| row.cell(index))
            .filter(|cell| !cell.is_empty())
            .collect();
        let without_notes = |cell: &&str| {
            tidy::answer(cell).map_or_else(
                |_| word_count(cell),
                |entry| word_count(entry.word.as_str()),
            )
        };
        let words =
            cells.iter().map(without_notes).sum::<usize>() as f32 / cells.len().max(1) as f32;
        Self {
            index,
            role: name.and_then(|name| names::role(name)),
            filled: share(rows, |row| !row.cell(index).is_empty()),
            words,
            playable: half(&cells, |cell| tidy::answer(cell).is_ok())
                || rows.iter().any(|row| row.kind == Kind::Exact),
            codes: cells.is_empty() || nearly_all(&cells, |cell| is_code(cell)),
            repeats: cells.len() > 2
                && words <= SENTENCE
                && cells.iter().collect::<HashSet<_>>().len() * 3 <= cells.len() * 2,
            sentences: nearly_all(&cells, |cell| {
                is_capitalised(cell) || cell.ends_with(['.', '?'])
            }),
            values: half(&cells, |cell| {
                word_count(cell) == 0
                    && (cell.contains(['%', ':', '$', '£', '€']) || cell.matches('/').count() == 1)
            }),
            echoes: most(rows, |row| echoes(row, index)),
            questions: most(&cells, |cell| cell.ends_with('?')),
        }
    }
}

fn echoes(row: &Row, column: usize) -> bool {
    let text = row.cell(column).to_lowercase();
    let has_its_word = |cell: &str| {
        let longest = cell
            .split(|c: char| !c.is_alphabetic())
            .max_by_key(|word| word.len());
        longest.is_some_and(|word| {
            word.len() > 2 && cell.len() < text.len() && text.contains(&word.to_lowercase())
        })
    };
    (0..column)
        .map(|other| row.cell(other))
        .filter(|cell| word_count(cell) <= 3)
        .any(has_its_word)
}

fn is_code(cell: &str) -> bool {
    let is_id = cell.contains(|c: char| c.is_ascii_digit())
        && word_count(cell) <= 1
        && !cell.contains(". ");
    is_id
        || word_count(cell) == 0
        || cell.len() == 1
        || cell.contains("://")
        || is_pronunciation(cell)
        || names::is_label(cell)
}

fn is_pronunciation(cell: &str) -> bool {
    let is_enclosed = cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']);
    is_enclosed
        || (word_count(cell) <= 3
            && cell.contains(['ˈ', 'ˌ', 'ː', 'ɪ', 'ʊ', 'ʃ', 'ɔ', 'ʌ', 'ɑ', 'ɜ']))
}
