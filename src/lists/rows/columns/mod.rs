//! Decides which columns hold the words and which the clues.

mod column;
mod pick;
mod spread;

use super::share::{HALF, half, most};
use super::{names, prose};
use crate::lists::sheet::{self, ALSO, MAX_COLUMNS, Row, Sheet};
use crate::lists::{Choice, Options, Question, Topic, Use};
use column::Column;
use spread::AllWords;

pub struct Plan {
    /// One for each column.
    pub uses: Vec<Use>,
    /// Whether every cell is a word.
    pub is_all: bool,
    pub question: Option<Question>,
}

/// The rows from `start` on that say most about the columns: no titles, and no sentences that commas have split.
fn sample<'a>(sheet: &'a Sheet, start: usize) -> Vec<&'a Row<'a>> {
    let mut rows = sheet::sample(&sheet.rows[start..]);
    let is_sentence = |row: &Row| row.is_spaced() && prose::is_instruction(row.cell(0), row.raw);
    if !most(&rows, |row| is_sentence(row)) {
        rows.retain(|row| !is_sentence(row));
    }
    if half(&rows, |row| !row.is_single()) {
        rows.retain(|row| !row.is_single());
    }
    rows
}

/// Puts a clue together again that its own commas have split: a program writes no space after one. Gives the width of
/// the rows, if one that is wider even so is an accident.
pub fn mend_commas(sheet: &mut Sheet, start: usize, comma: char) -> Option<usize> {
    if sheet.form.is_in_order() {
        return None;
    }
    let rows = sample(sheet, start);
    let width = if sheet.names.is_empty() {
        let narrowest = rows.iter().map(|row| row.cells.len()).min();
        narrowest.unwrap_or(0).max(2)
    } else {
        sheet.names.len()
    };
    let is_padded = rows
        .iter()
        .any(|row| row.raw.trim_end().ends_with([',', ';']));
    for Row { cells, .. } in &mut sheet.rows[start..] {
        while (width + 1..=MAX_COLUMNS).contains(&cells.len())
            && let Some(at) = (1..cells.len()).rfind(|&at| cells[at].starts_with(' '))
        {
            let rest = cells.remove(at);
            cells[at - 1] = format!("{}{comma}{rest}", cells[at - 1]).into();
        }
    }
    (!is_padded).then_some(width)
}

impl Plan {
    /// As the player has set the columns.
    pub fn stated(uses: &[Use], width: usize) -> Self {
        let mut uses = uses.to_vec();
        uses.resize(width, Use::Unused);
        Self {
            uses,
            is_all: false,
            question: None,
        }
    }

    /// `start` is the first row below the header.
    pub fn of(sheet: &Sheet, start: usize, options: &Options) -> Self {
        let rows = sample(sheet, start);
        let widths = rows.iter().map(|row| row.cells.len());
        let width = widths.fold(sheet.names.len(), usize::max);
        let columns: Vec<Column> = (0..width.clamp(1, MAX_COLUMNS))
            .filter(|index| !sheet.reserved.contains(index))
            .map(|index| Column::of(index, &rows, sheet.names.get(index)))
            .collect();
        match AllWords::of(sheet, &rows, &columns, options) {
            AllWords::No => Self::paired(sheet, &columns, options),
            AllWords::Yes => Self::all_words(sheet, &columns),
            AllWords::Perhaps => {
                let texts = columns.iter().filter(|column| !column.codes).take(3);
                let others = texts.map(|column| Choice::WordColumn(column.index + 1));
                let choices = [Choice::AllColumns].into_iter().chain(others);
                Self {
                    question: Some(Question::new(Topic::Columns, choices)),
                    ..Self::all_words(sheet, &columns)
                }
            }
        }
    }

    /// The first that has this use.
    pub fn column(&self, wanted: Use) -> Option<usize> {
        self.uses.iter().position(|it| *it == wanted)
    }

    fn all_words(sheet: &Sheet, columns: &[Column]) -> Self {
        let purpose = |index| {
            let is_numbers = |it: &Column| it.index == index && it.words == 0.0 && it.filled > 0.0;
            if columns.iter().any(is_numbers) || sheet.reserved.contains(&index) {
                Use::Unused
            } else {
                Use::Word
            }
        };
        Self {
            uses: (0..sheet.width()).map(purpose).collect(),
            is_all: true,
            question: None,
        }
    }

    fn paired(sheet: &Sheet, columns: &[Column], options: &Options) -> Self {
        let all_but = |index: Option<usize>| -> Vec<&Column> {
            columns
                .iter()
                .filter(|it| Some(it.index) != index)
                .collect()
        };
        let chosen_clue = options.clue_column.map(|column| column.checked_sub(1));
        let (word, rival) = match options.word_column {
            Some(column) => (column.saturating_sub(1), None),
            None => pick::words(sheet, &all_but(chosen_clue.flatten())),
        };
        let others = all_but(Some(word));
        let clue = chosen_clue.unwrap_or_else(|| pick::clues(sheet, &others, word));
        let uses = paired_uses(sheet, word, clue, options);
        let question = if options.has_columns() {
            None
        } else if let Some(rival) = rival {
            let choices = [word, rival].map(|it| Choice::WordColumn(it + 1));
            Some(Question::new(Topic::WordColumn, choices))
        } else if let Some(rival) = rival_clues(&others, &uses, word, clue) {
            let choices = [clue.map_or(0, |it| it + 1), rival + 1].map(Choice::ClueColumn);
            Some(Question::new(Topic::ClueColumn, choices))
        } else {
            None
        };
        Self {
            uses,
            is_all: false,
            question,
        }
    }
}

fn paired_uses(sheet: &Sheet, word: usize, clue: Option<usize>, options: &Options) -> Vec<Use> {
    let names = &sheet.names;
    let mut uses = vec![Use::Unused; sheet.width()];
    let mut set = |index: usize, purpose| {
        if let Some(place) = uses.get_mut(index) {
            *place = purpose;
        }
    };
    if let Some(also) = names.iter().position(|name| name == ALSO) {
        set(also, Use::Also);
    }
    // A sheet can have two lists side by side, under the same names.
    let again = (word + 1..names.len()).filter(|&index| {
        !options.has_columns() && names[index] == names[word] && names::role(&names[word]).is_some()
    });
    for index in [word].into_iter().chain(again) {
        if let Some(clue) = clue {
            set(clue + index - word, Use::Clue);
        }
        set(index, Use::Word);
    }
    uses
}

/// Another column that could as well hold the clues.
fn rival_clues(
    others: &[&Column],
    uses: &[Use],
    word: usize,
    clue: Option<usize>,
) -> Option<usize> {
    let clues = others.iter().find(|it| Some(it.index) == clue);
    let is_sparse = clues.is_none_or(|it| it.filled < HALF);
    let is_full = |it: &&&Column| uses[it.index] == Use::Unused && it.is_text() && it.filled > HALF;
    if is_sparse && let Some(fuller) = others.iter().find(is_full) {
        return Some(fuller.index);
    }
    if clues?.role.is_some() {
        return None;
    }
    // With no names to go by, a translation beside the word and a longer text after it are equally likely.
    pick::likeliest_clues(others, word)
        .into_iter()
        .find(|it| it.role.is_none() && it.index > word && Some(it.index) < clue)
        .map(|it| it.index)
}
