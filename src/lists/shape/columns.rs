//! Decides which columns hold the words and which the clues.

use std::borrow::Cow;
use std::collections::HashSet;

use super::names::{self, Role};
use super::share::{HALF, NEARLY_ALL, half, most, nearly_all, share};
use super::{Separator, asides};
use crate::lists::sheet::{ALSO, Kind, MAX_COLUMNS, Makeup, Row, SAMPLE, Sheet};
use crate::lists::tidy::{self, is_capitalised, is_short, word_count};
use crate::lists::{Doubt, Options};

/// The most words that the cells of a column of answers have on average, and the fewest in one of sentences.
const ANSWER: f32 = 2.0;
const SENTENCE: f32 = 2.5;

/// Where the entries of a sheet are. Columns count from 0.
#[derive(Default)]
pub struct Plan {
    /// Each column of words, with its column of clues.
    pub pairs: Vec<(usize, Option<usize>)>,
    /// Whether every cell is a word.
    pub all: bool,
    /// The column of alternatives.
    pub also: Option<usize>,
    /// The other columns that could hold a clue.
    pub spare: Vec<usize>,
    /// How many cells a row has when no unquoted comma splits its clue.
    width: usize,
    /// That comma, or semicolon.
    comma: Option<char>,
    /// Whether empty cells fill rows up to one width, so that a longer row is no accident.
    padded: bool,
    pub doubt: Option<Doubt>,
}

/// What a column's name and cells say about it.
struct Column {
    index: usize,
    role: Option<Role>,
    filled: f32,
    words: f32,
    playable: bool,
    /// Numbers, ids, levels or parts of speech.
    codes: bool,
    /// A few values that come again and again.
    repeats: bool,
    sentences: bool,
    questions: bool,
    /// Times, shares, fractions or prices, which say more than a count does.
    values: bool,
}

impl Column {
    fn of(index: usize, rows: &[&Row], name: Option<&String>) -> Self {
        let cells: Vec<&str> = rows
            .iter()
            .map(|row| row.cell(index))
            .filter(|cell| !cell.is_empty())
            .collect();
        let is_code = |cell: &&str| {
            let is_id = cell.contains(|c: char| c.is_ascii_digit())
                && word_count(cell) <= 1
                && !cell.contains(". ");
            is_id
                || word_count(cell) == 0
                || cell.len() == 1
                || cell.contains("://")
                || names::is_label(cell)
        };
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
            playable: half(&cells, |cell| tidy::answer(cell).is_ok()),
            codes: cells.is_empty() || nearly_all(&cells, is_code),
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
            questions: most(&cells, |cell| cell.ends_with('?')),
        }
    }
}

impl Plan {
    /// `body` is the rows below the header, and `names` the header's cells.
    pub fn of(sheet: &Sheet, body: &[Row], names: &[String], options: &Options) -> Self {
        let mut rows: Vec<&Row> = body
            .iter()
            .filter(|row| row.kind != Kind::Aside)
            .take(SAMPLE)
            .collect();
        let is_sentence = |row: &Row| {
            row.cells.get(1).is_some_and(|cell| cell.starts_with(' '))
                && asides::is_instruction(row.cell(0), row.raw)
        };
        if !most(&rows, |row| is_sentence(row)) {
            rows.retain(|row| !is_sentence(row));
        }
        if half(&rows, |row| !row.is_single()) {
            rows.retain(|row| !row.is_single());
        }
        let width = rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
            .max(names.len());
        let free = (0..width.clamp(1, MAX_COLUMNS)).filter(|index| !sheet.reserved.contains(index));
        let columns: Vec<Column> = free
            .map(|index| Column::of(index, &rows, names.get(index)))
            .collect();

        let chosen_clue = options.clue_column.map(|column| column.checked_sub(1));
        let chosen_word = options.word_column.map(|column| column.saturating_sub(1));
        let settled = chosen_word.is_some() || chosen_clue.is_some();
        let in_order = matches!(sheet.form, Makeup::Pairs | Makeup::Cards);
        let is_prose = sheet
            .separator
            .as_ref()
            .is_some_and(|separator| !separator.makes_columns());
        let has_names = columns
            .iter()
            .any(|column| column.role.is_some_and(|role| role != Role::Other));
        // Columns named "Week 1" and "Week 2" are lists of their own.
        let are_lists = names.len() > 1
            && names
                .iter()
                .all(|name| name.is_empty() || names::is_unit(name));
        let all = match () {
            () if options.all_columns || (are_lists && !settled) => Some(None),
            () if settled || in_order || is_prose || has_names => None,
            () => all_words(sheet, &rows, &columns, !names.is_empty()),
        };
        if let Some(doubt) = all {
            let first = columns
                .iter()
                .find(|column| column.words > 0.0)
                .map_or(0, |column| column.index);
            return Self {
                pairs: vec![(first, None)],
                all: true,
                doubt,
                ..Self::default()
            };
        }

        let open: Vec<&Column> = columns
            .iter()
            .filter(|column| Some(Some(column.index)) != chosen_clue)
            .collect();
        let named = open
            .iter()
            .filter(|column| matches!(column.role, Some(Role::Word { .. })));
        let named = named
            .min_by_key(|column| (column.filled == 0.0, column.role))
            .map(|column| column.index);
        let (word, doubt) = match (chosen_word.or(named), sheet.form) {
            (Some(word), _) => (word, None),
            (None, Makeup::Pairs) => (open.first().map_or(0, |column| column.index), None),
            (None, Makeup::Cards) => (answer_side(&open), None),
            (None, _) => likeliest_words(&open, is_prose),
        };
        let others: Vec<&Column> = columns
            .iter()
            .filter(|column| column.index != word)
            .collect();
        let clue = chosen_clue.unwrap_or_else(|| {
            let mut sides = others.iter().filter(|column| {
                sheet.form != Makeup::Cards
                    || (column.filled > 0.0 && (column.index > word || !column.codes))
            });
            let next = sides
                .next()
                .map(|column| column.index)
                .filter(|_| in_order || (is_prose && names.is_empty()));
            let values = others
                .first()
                .filter(|column| column.values && others.len() == 1 && column.role.is_none())
                .map(|column| column.index);
            let unseen = (others.is_empty() && names.is_empty()).then_some(word + 1);
            named_clues(&others)
                .or(next)
                .or_else(|| likeliest_clues(&others, word))
                .or(values)
                .or(unseen)
        });
        // A sheet can have two lists side by side, under the same names.
        let again = (word + 1..names.len())
            .filter(|&index| !settled && named.is_some() && names[index] == names[word]);
        let pairs: Vec<_> = std::iter::once(word)
            .chain(again)
            .map(|index| (index, clue.map(|clue| clue + index - word)))
            .collect();
        let is_spare = |column: &&&Column| {
            !column.codes
                && !column.repeats
                && column.role != Some(Role::Other)
                && !settled
                && pairs.len() == 1
        };
        Self {
            spare: others
                .iter()
                .filter(is_spare)
                .map(|column| column.index)
                .collect(),
            pairs,
            all: false,
            also: names.iter().position(|name| name == ALSO),
            width: if names.is_empty() {
                rows.iter()
                    .map(|row| row.cells.len())
                    .min()
                    .unwrap_or(0)
                    .max(2)
            } else {
                names.len()
            },
            comma: match sheet.separator {
                Some(Separator::Char(c @ (',' | ';'))) if !in_order => Some(c),
                _ => None,
            },
            padded: rows
                .iter()
                .any(|row| row.raw.trim_end().ends_with([',', ';'])),
            doubt: doubt.filter(|_| !settled),
        }
    }

    /// The word and the clue of a row, with a clue that its own commas split put together again.
    pub fn pick<'a>(
        &self,
        row: &'a Row,
        (word, clue): (usize, Option<usize>),
    ) -> (&'a str, Cow<'a, str>) {
        let Some(clue) = clue else {
            return (row.cell(word), "".into());
        };
        let after = row
            .cells
            .iter()
            .skip(clue + 1)
            .take(row.cells.len().saturating_sub(self.width));
        match (
            self.comma,
            after.take_while(|cell| cell.starts_with(' ')).count(),
        ) {
            (Some(comma), spilled @ 1..) => {
                let word = if word > clue { word + spilled } else { word };
                (
                    row.cell(word),
                    row.cells[clue..=clue + spilled]
                        .join(&comma.to_string())
                        .into(),
                )
            }
            _ => (row.cell(word), row.cell(clue).into()),
        }
    }

    /// Whether a comma with no space after it has cut the row's clue short.
    pub fn cuts(&self, row: &Row, clue: Option<usize>) -> bool {
        let is_rest = |cell: &Cow<'_, str>| !cell.starts_with(' ') && !cell.trim().is_empty();
        self.comma.is_some()
            && !self.padded
            && clue == Some(self.width - 1)
            && row.cells.get(self.width).is_some_and(is_rest)
    }
}

/// Whether every cell looks like a word and, if so, whether that is in doubt.
fn all_words(
    sheet: &Sheet,
    rows: &[&Row],
    columns: &[Column],
    has_header: bool,
) -> Option<Option<Doubt>> {
    let texts: Vec<&Column> = columns
        .iter()
        .filter(|column| !column.codes && !column.repeats)
        .collect();
    let short = share(
        rows.iter().flat_map(|row| row.filled().take(SAMPLE)),
        is_short,
    );
    let listed = matches!(sheet.separator, Some(Separator::Char(c)) if c != '\t' && c != '|');
    if let ([row], false) = (rows, has_header) {
        let lettered = columns.iter().filter(|column| column.words > 0.0).count();
        let is_run = if row.filled().count() > 2 {
            short > HALF && lettered > 2
        } else {
            listed && short == 1.0
        };
        return (is_run && !row.is_single()).then_some(None);
    }
    let after_numbers = |column: &&Column| {
        column
            .index
            .checked_sub(1)
            .and_then(|before| columns.get(before))
            .is_some_and(|c| c.words == 0.0 && c.filled > 0.0)
    };
    // A run of words that was typed over several lines has spaces after its commas, and uneven lines.
    let spaced = most(rows, |row| {
        row.cells.get(1).is_some_and(|cell| cell.starts_with(' '))
    });
    let uneven = rows
        .iter()
        .any(|row| row.cells.len() != rows[0].cells.len() || row.raw.trim_end().ends_with(','));
    let is_run = listed && spaced && !has_header && (uneven || texts.len() > 3);
    match () {
        () if sheet.separator == Some(Separator::Char(' ')) => Some(None),
        () if texts.len() < 2
            || short <= NEARLY_ALL
            || texts.iter().any(|column| column.words > ANSWER) =>
        {
            None
        }
        () if texts.iter().all(after_numbers) => Some(None),
        () => (texts.len() > 2 && half(rows, |row| row.filled().count() > 2))
            .then_some((!is_run).then_some(Doubt::Columns)),
    }
}

/// A flashcard's first field of words, unless that asks a question which the next one answers.
fn answer_side(columns: &[&Column]) -> usize {
    let mut sides = columns.iter().filter(|column| column.words > 0.0);
    match (sides.next(), sides.next()) {
        (Some(front), Some(back))
            if (front.questions && !back.questions
                || front.codes && !back.codes
                || !front.playable)
                && back.playable =>
        {
            back.index
        }
        (front, _) => front.or(columns.first()).map_or(0, |column| column.index),
    }
}

/// Keeps the columns that pass each test in turn, passing over a test that none of them passes.
fn narrowed<'a>(columns: &[&'a Column], tests: &[&dyn Fn(&Column) -> bool]) -> Vec<&'a Column> {
    let narrow = |left: Vec<&'a Column>, test: &&dyn Fn(&Column) -> bool| {
        if left.iter().any(|column| test(column)) {
            left.into_iter().filter(|column| test(column)).collect()
        } else {
            left
        }
    };
    tests.iter().fold(columns.to_vec(), narrow)
}

fn fullest(columns: &[&Column]) -> f32 {
    columns
        .iter()
        .filter(|column| !column.codes && column.role != Some(Role::Other))
        .map(|column| column.filled)
        .fold(0.0, f32::max)
}

fn likeliest_words(columns: &[&Column], is_prose: bool) -> (usize, Option<Doubt>) {
    let left = narrowed(
        columns,
        &[
            &|column| column.words > 0.0,
            &|column| !matches!(column.role, Some(Role::Other | Role::Clue { .. })),
            &|column| column.playable,
            &|column| !column.codes,
            &|column| column.filled > fullest(columns) * HALF,
            // A category stands before the words only in a table that has more than words and clues.
            &|column| {
                !column.repeats
                    || columns.len() < 3 && columns.iter().any(|other| other.words > SENTENCE)
            },
        ],
    );
    let Some(first) = left.first() else {
        return (0, None);
    };
    match left.iter().find(|column| {
        column.words <= ANSWER && column.words * 2.0 <= first.words && first.words > SENTENCE
    }) {
        Some(short) if first.sentences => (short.index, None),
        // Idioms with their meanings look like clues with their words.
        Some(short) if !is_prose => (short.index, Some(Doubt::WordColumn)),
        _ => (first.index, None),
    }
}

/// The best-named column of clues. A sparse one gives way to a full one of translations.
fn named_clues(columns: &[&Column]) -> Option<usize> {
    let is_outdone = |column: &Column, example: bool| {
        let rivals = columns.iter().copied().filter(|other| {
            example || matches!(other.role, Some(Role::Language(_) | Role::Clue { .. }))
        });
        column.filled
            <= fullest(&rivals.collect::<Vec<_>>()) * if example { NEARLY_ALL } else { HALF }
    };
    let named = columns.iter().filter(|column| matches!(column.role, Some(Role::Clue { example, .. }) if !is_outdone(column, example) || fullest(columns) == 0.0));
    named
        .min_by_key(|column| (column.filled == 0.0, column.role))
        .map(|column| column.index)
}

fn likeliest_clues(columns: &[&Column], word: usize) -> Option<usize> {
    let could_be = |column: &&Column| !column.codes && column.role != Some(Role::Other);
    let texts: Vec<&Column> = columns
        .iter()
        .copied()
        .filter(could_be)
        .filter(|column| {
            column.index > word
                || column.words >= SENTENCE
                || (!column.repeats && column.filled > HALF)
        })
        .collect();
    let is_full = |column: &Column| column.filled > fullest(&texts) * NEARLY_ALL;
    narrowed(
        &texts,
        &[&|column| !column.repeats, &is_full, &|column| {
            column.words >= SENTENCE
        }],
    )
    .first()
    .map(|column| column.index)
}
