//! A file as the preview shows it. Each column has a use and each line a fate, so no cell is unaccounted for.

use super::plain::label;
use super::reason::Reason;
use super::sheet::{Row, SAMPLE, Sheet};
use crate::game::WordError;
use crate::words::Entry;

/// What parts the cells of a [`Line`]. No cell holds it.
const BETWEEN: char = '\x1f';

/// A sheet of a workbook, or all of a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Its place among the file's sheets, from 1.
    pub number: usize,
    pub title: Option<String>,
    /// If not, each of its lines is left out.
    pub is_read: bool,
    /// One for each column that any line reaches.
    pub uses: Vec<Use>,
    /// The names of the first columns, where the file has any.
    pub names: Vec<String>,
    pub lines: Vec<Line>,
    /// Whether each column of words is a list of its own, to be taken before the next.
    pub by_column: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Word,
    Clue,
    /// The word's alternatives, in an export.
    Also,
    /// A part of a pupil's name: the first, or the rest.
    Name,
    Surname,
    Unused,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The line of the file or the row of the sheet, from 1.
    pub number: usize,
    cells: Box<str>,
    /// One for each of its words, and at least one.
    pub items: Box<[Item]>,
}

/// A word with its clue, or what stands in their place.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// The word's, from 0.
    pub column: u32,
    /// Whether the player has taken it out.
    pub is_dropped: bool,
    pub fate: Fate,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    Entry(Entry, Option<Box<Concern>>),
    Pupil(String),
    /// With the text that is left out.
    LeftOut(Reason, String),
}

/// Why an entry may be mistyped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
    StrayMark(char),
    OpenBracket,
    ClueCut,
    /// Holds the likely spelling.
    Misspelt(String),
    /// A spreadsheet has stored true or false for what was typed.
    TrueOrFalse,
}

impl Table {
    pub(super) fn new(number: usize, sheet: &Sheet, uses: Vec<Use>, lines: Vec<Line>) -> Self {
        Self {
            number,
            title: sheet.title.as_deref().map(label),
            is_read: true,
            uses,
            names: sheet.names.clone(),
            lines,
            by_column: false,
        }
    }

    pub fn items(&self) -> impl Iterator<Item = (&Line, &Item)> {
        let lines = self.lines.iter();
        lines.flat_map(|line| line.items.iter().map(move |item| (line, item)))
    }

    pub(super) fn kept(&self) -> impl Iterator<Item = &Item> {
        let items = self.items().map(|(_, item)| item);
        items.filter(|item| item.is_kept())
    }

    /// The column that has the clues of this column's words.
    pub fn clue_column(&self, word: usize) -> Option<usize> {
        let pairs = pairs(&self.uses);
        pairs.into_iter().find(|pair| pair.0 == word)?.1
    }

    /// The columns that hold something and are not used, each with its name or else its first cell.
    pub fn unused(&self) -> Vec<(usize, String)> {
        if !self.is_read {
            return Vec::new();
        }
        let mut firsts = vec![None; self.uses.len()];
        for line in &self.lines {
            for (column, cell) in line.cells.split(BETWEEN).enumerate() {
                if self.uses[column] == Use::Unused && !cell.is_empty() {
                    let name = self.names.get(column).filter(|name| !name.is_empty());
                    firsts[column]
                        .get_or_insert_with(|| name.cloned().unwrap_or_else(|| label(cell)));
                }
            }
        }
        let firsts = firsts.into_iter().enumerate();
        firsts
            .filter_map(|(column, first)| Some((column, first?)))
            .collect()
    }
}

/// Entries from all over a list.
pub fn sample(tables: &[Table]) -> Vec<&Entry> {
    let entries = || tables.iter().flat_map(Table::kept).filter_map(Item::entry);
    entries().step_by(entries().count() / SAMPLE + 1).collect()
}

pub fn items_mut(tables: &mut [Table]) -> impl Iterator<Item = &mut Item> {
    let lines = tables.iter_mut().flat_map(|table| &mut table.lines);
    lines.flat_map(|line| &mut line.items)
}

/// Each column of words with its column of clues: in turn if they are as many, and else the one that follows it.
pub fn pairs(uses: &[Use]) -> Vec<(usize, Option<usize>)> {
    let columns = |wanted| (0..uses.len()).filter(move |&column| uses[column] == wanted);
    if columns(Use::Word).count() == columns(Use::Clue).count() {
        return columns(Use::Word)
            .zip(columns(Use::Clue).map(Some))
            .collect();
    }
    let clue = |word: usize| {
        let next = (word + 1..uses.len()).find(|&column| uses[column] != Use::Unused);
        next.filter(|&column| uses[column] == Use::Clue)
    };
    columns(Use::Word).map(|word| (word, clue(word))).collect()
}

impl Line {
    /// A row that has no `items` is left out as having no word.
    pub(super) fn new(row: &Row, mut items: Vec<Item>) -> Self {
        if items.is_empty() {
            let fate = Fate::LeftOut(Reason::Word(WordError::NoLetters), label(&row.text()));
            items.push(Item::new(0, fate));
        }
        let mut cells = String::with_capacity(row.cells.iter().map(|cell| cell.len() + 1).sum());
        for cell in row.cells.iter() {
            cells.extend(cell.trim().split(BETWEEN));
            cells.push(BETWEEN);
        }
        cells.pop();
        Self {
            number: row.line,
            cells: cells.into(),
            items: items.into(),
        }
    }

    pub(super) fn width(&self) -> usize {
        self.cells.matches(BETWEEN).count() + 1
    }

    /// Fit to be shown.
    pub fn cells(&self) -> impl Iterator<Item = String> {
        self.cells.split(BETWEEN).map(label)
    }

    /// Whole, as the file has it.
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.split(BETWEEN).nth(column).unwrap_or("")
    }
}

impl Item {
    pub(super) fn new(column: usize, fate: Fate) -> Self {
        Self {
            column: column as u32,
            is_dropped: false,
            fate,
        }
    }

    /// Its word, its name or its text, by which a change finds it.
    pub fn key(&self) -> &str {
        match &self.fate {
            Fate::Entry(entry, _) => entry.word.as_str(),
            Fate::Pupil(text) | Fate::LeftOut(_, text) => text,
        }
    }

    pub fn is_kept(&self) -> bool {
        !self.is_dropped && self.reason().is_none()
    }

    pub fn entry(&self) -> Option<&Entry> {
        match &self.fate {
            Fate::Entry(entry, _) if !self.is_dropped => Some(entry),
            _ => None,
        }
    }

    pub fn concern(&self) -> Option<&Concern> {
        match &self.fate {
            Fate::Entry(_, concern) if !self.is_dropped => concern.as_deref(),
            _ => None,
        }
    }

    pub fn reason(&self) -> Option<Reason> {
        match self.fate {
            Fate::LeftOut(reason, _) => Some(reason),
            _ => None,
        }
    }
}
