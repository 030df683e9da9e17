//! Decides which columns hold the words and which the clues.

use std::borrow::Cow;
use std::collections::HashSet;

use super::names::{self, Role};
use super::sheet::{Form, Kind, Row, SAMPLE, Sheet, mean, share};
use super::tidy::{self, is_capitalised, is_short, word_count};
use super::{Doubt, Options, Separator, asides};

/// How many columns are weighed. A wider sheet is a row of words.
pub(super) const MAX_COLUMNS: usize = 64;

/// Where the entries of a sheet are. Columns count from 0.
#[derive(Default)]
pub(super) struct Plan {
    /// Each column of words, with its column of clues.
    pub pairs: Vec<(usize, Option<usize>)>,
    /// Whether every cell is a word.
    pub all: bool,
    /// How many cells a row has when no unquoted comma splits its clue.
    width: usize,
    /// That comma, or semicolon.
    comma: Option<char>,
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
        let words = mean(&cells, |cell| word_count(cell));
        Self {
            index,
            role: name.and_then(|name| names::role(name)),
            filled: cells.len() as f32 / rows.len().max(1) as f32,
            words,
            playable: share(&cells, |cell| tidy::word(cell).is_ok()) >= 0.5,
            codes: cells.is_empty() || share(&cells, is_code) > 0.8,
            repeats: cells.len() > 2
                && words < 3.0
                && cells.iter().collect::<HashSet<_>>().len() * 3 <= cells.len() * 2,
            sentences: share(&cells, |cell| {
                is_capitalised(cell) || cell.ends_with(['.', '?'])
            }) > 0.7,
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
        if share(&rows, |row| is_sentence(row)) <= 0.5 {
            rows.retain(|row| !is_sentence(row));
        }
        if share(&rows, |row| !row.is_single()) >= 0.5 {
            rows.retain(|row| !row.is_single());
        }
        let width = rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
            .max(names.len());
        let free =
            || (0..width.clamp(1, MAX_COLUMNS)).filter(|index| !sheet.reserved.contains(index));
        let in_order = sheet.form == Form::Pairs;
        let columns: Vec<Column> = free()
            .map(|index| Column::of(index, if in_order { &[] } else { &rows }, names.get(index)))
            .collect();
        let every = |doubt| {
            let pairs = (0..width.max(1))
                .filter(|&index| columns.get(index).is_none_or(|column| column.words > 0.0));
            Self {
                pairs: pairs.map(|index| (index, None)).collect(),
                all: true,
                doubt,
                ..Self::default()
            }
        };
        if options.all_columns {
            return every(None);
        }
        let chosen_clue = options.clue_column.map(|column| column.checked_sub(1));
        let chosen_word = options.word_column.map(|column| column.saturating_sub(1));
        let settled = chosen_word.is_some() || chosen_clue.is_some();
        let open: Vec<&Column> = columns
            .iter()
            .filter(|column| Some(Some(column.index)) != chosen_clue)
            .collect();
        let is_prose = sheet
            .separator
            .as_ref()
            .is_some_and(|separator| !separator.makes_columns());
        let named = best_named(&open, |role| {
            if let Role::Word { rank } = role {
                Some(rank)
            } else {
                None
            }
        });
        let has_names = columns
            .iter()
            .any(|column| column.role.is_some_and(|role| role != Role::Other));

        // Columns named "Week 1" and "Week 2" are lists of their own.
        if !settled
            && names.len() > 1
            && names
                .iter()
                .all(|name| name.is_empty() || names::is_unit(name))
        {
            return every(None);
        }
        if !settled
            && !in_order
            && !is_prose
            && !has_names
            && let Some(doubt) = all_words(sheet, &rows, &columns, !names.is_empty())
        {
            return every(doubt);
        }
        let (word, doubt) = match chosen_word.or(named) {
            Some(word) => (word, None),
            None if in_order => (open.first().map_or(0, |column| column.index), None),
            None => likeliest_words(&open, is_prose),
        };
        let others: Vec<&Column> = columns
            .iter()
            .filter(|column| column.index != word)
            .collect();
        let clue = chosen_clue.unwrap_or_else(|| {
            let named = best_named(&others, |role| {
                if let Role::Clue { rank } = role {
                    Some(rank)
                } else {
                    None
                }
            });
            let next = others
                .first()
                .map(|column| column.index)
                .filter(|_| in_order || (is_prose && names.is_empty()));
            let unseen = (others.is_empty() && names.is_empty()).then_some(word + 1);
            named
                .or(next)
                .or_else(|| likeliest_clues(&others, word))
                .or(unseen)
        });

        // A sheet can have two lists side by side, under the same names.
        let same = |index: usize| {
            names
                .get(index)
                .is_some_and(|name| Some(name) == names.get(word))
        };
        let again =
            (word + 1..names.len()).filter(|&index| !settled && named.is_some() && same(index));
        let pairs = std::iter::once(word)
            .chain(again)
            .map(|index| (index, clue.map(|clue| clue + index - word)));
        let narrowest = rows
            .iter()
            .map(|row| row.cells.len())
            .min()
            .unwrap_or(0)
            .max(2);
        Self {
            pairs: pairs.collect(),
            all: false,
            width: if names.is_empty() {
                narrowest
            } else {
                names.len()
            },
            comma: match sheet.separator {
                Some(Separator::Char(c @ (',' | ';'))) if !in_order => Some(c),
                _ => None,
            },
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
}

fn best_named(columns: &[&Column], rank: fn(Role) -> Option<usize>) -> Option<usize> {
    let ranked = columns
        .iter()
        .filter_map(|column| Some((column.filled == 0.0, rank(column.role?)?, column.index)));
    ranked.min().map(|(.., index)| index)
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
            short > 0.5 && lettered > 2
        } else {
            listed && short == 1.0
        };
        return (is_run && !row.is_single()).then_some(None);
    }
    if sheet.separator == Some(Separator::Char(' ')) {
        return Some(None);
    }
    if texts.len() < 2 || short < 0.85 || texts.iter().any(|column| column.words > 2.0) {
        return None;
    }
    let numbered = |column: &&Column| {
        column
            .index
            .checked_sub(1)
            .and_then(|before| columns.get(before))
            .is_some_and(|c| c.words == 0.0 && c.filled > 0.0)
    };
    if texts.iter().all(numbered) {
        return Some(None);
    }
    // A run of words that was typed over several lines has spaces after its commas, and uneven lines.
    let spaced = share(rows, |row| {
        row.cells.get(1).is_some_and(|cell| cell.starts_with(' '))
    }) > 0.5;
    let uneven = rows
        .iter()
        .any(|row| row.cells.len() != rows[0].cells.len() || row.raw.trim_end().ends_with(','));
    let wide = share(rows, |row| row.filled().count() > 2) >= 0.5;
    let is_run = listed && spaced && !has_header && (uneven || texts.len() > 3);
    (texts.len() > 2 && wide).then_some((!is_run).then_some(Doubt::Columns))
}

fn likeliest_words(columns: &[&Column], is_prose: bool) -> (usize, Option<Doubt>) {
    let mut left = columns.to_vec();
    let fullest = columns
        .iter()
        .filter(|column| !column.codes)
        .map(|column| column.filled)
        .fold(0.0, f32::max);
    let tests: [&dyn Fn(&Column) -> bool; 6] = [
        &|column| column.words > 0.0,
        &|column| !matches!(column.role, Some(Role::Other | Role::Clue { .. })),
        &|column| column.playable,
        &|column| !column.codes,
        &|column| column.filled >= fullest * 0.6,
        // A category stands before the words only in a table that has more than words and clues.
        &|column| {
            !column.repeats || columns.len() < 3 && columns.iter().any(|other| other.words >= 3.0)
        },
    ];
    for test in tests {
        if left.iter().any(|column| test(column)) {
            left.retain(|column| test(column));
        }
    }
    let Some(first) = left.first() else {
        return (0, None);
    };
    match left.iter().find(|column| {
        column.words <= 2.0 && column.words * 2.0 <= first.words && first.words >= 3.0
    }) {
        Some(short) if first.sentences => (short.index, None),
        // Idioms with their meanings look like clues with their words.
        Some(short) if !is_prose => (short.index, Some(Doubt::WordColumn)),
        _ => (first.index, None),
    }
}

fn likeliest_clues(columns: &[&Column], word: usize) -> Option<usize> {
    let texts = || {
        columns
            .iter()
            .filter(|column| !column.codes && column.role != Some(Role::Other))
    };
    let sentences = texts().find(|column| column.words >= 2.5);
    let varied =
        || texts().find(|column| !column.repeats && (column.index > word || column.filled > 0.6));
    sentences
        .or_else(varied)
        .or_else(|| texts().find(|column| column.index > word))
        .map(|column| column.index)
}
