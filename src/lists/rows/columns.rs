//! Decides which columns hold the words and which the clues.

use std::collections::HashSet;

use super::names::{self, Role};
use super::share::{HALF, NEARLY_ALL, half, most, nearly_all, share};
use super::{Separator, prose};
use crate::lists::sheet::{ALSO, Kind, MAX_COLUMNS, Makeup, Row, SAMPLE, Sheet};
use crate::lists::tidy::{self, is_capitalised, is_short, word_count};
use crate::lists::{Choice, Options, Question, Topic, Use, language};

/// The most words that the cells of a column of answers have on average, and the fewest in one of sentences.
const ANSWER: f32 = 2.0;
const SENTENCE: f32 = 2.5;
/// Fewer rows of a spreadsheet than this are not taken for words that are laid out in two columns.
const LAID_OUT: usize = 6;

pub struct Plan {
    /// One for each column.
    pub uses: Vec<Use>,
    /// Whether every cell is a word.
    pub is_all: bool,
    pub question: Option<Question>,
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
    /// Whether its cells repeat a cell to their left, as an example repeats its word.
    echoes: bool,
    /// Times, shares, fractions or prices, which say more than a count does.
    values: bool,
}

impl Column {
    fn is_language(&self) -> bool {
        matches!(self.role, Some(Role::Language(_))) && self.filled > HALF
    }

    /// Whether it could hold clues.
    fn is_text(&self) -> bool {
        !self.codes && !self.repeats && self.role != Some(Role::Other)
    }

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
                || is_pronunciation(cell)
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
            playable: half(&cells, |cell| tidy::answer(cell).is_ok())
                || rows.iter().any(|row| row.kind == Kind::Exact),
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

fn is_pronunciation(cell: &str) -> bool {
    let is_enclosed = cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']);
    is_enclosed
        || (word_count(cell) <= 3
            && cell.contains(['ˈ', 'ˌ', 'ː', 'ɪ', 'ʊ', 'ʃ', 'ɔ', 'ʌ', 'ɑ', 'ɜ']))
}

/// The rows from `start` on that say most about the columns: no titles, and no sentences that commas have split.
fn sample<'a>(sheet: &'a Sheet, start: usize) -> Vec<&'a Row<'a>> {
    let mut rows: Vec<&Row> = sheet.rows[start..]
        .iter()
        .filter(|row| !row.is_aside())
        .take(SAMPLE)
        .collect();
    let is_sentence = |row: &Row| {
        row.cells.get(1).is_some_and(|cell| cell.starts_with(' '))
            && prose::is_instruction(row.cell(0), row.raw)
    };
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
    let rows = sample(sheet, start);
    let narrowest = rows
        .iter()
        .map(|row| row.cells.len())
        .min()
        .unwrap_or(0)
        .max(2);
    let width = if sheet.names.is_empty() {
        narrowest
    } else {
        sheet.names.len()
    };
    let is_padded = rows
        .iter()
        .any(|row| row.raw.trim_end().ends_with([',', ';']));
    if matches!(sheet.form, Makeup::Pairs | Makeup::Cards) {
        return None;
    }
    for Row { cells, .. } in sheet.rows[start..]
        .iter_mut()
        .filter(|row| row.cells.len() <= MAX_COLUMNS)
    {
        while let Some(at) =
            (1..cells.len()).rfind(|&at| cells.len() > width && cells[at].starts_with(' '))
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
        let (rows, names) = (sample(sheet, start), &sheet.names);
        let width = rows
            .iter()
            .map(|row| row.cells.len())
            .fold(names.len(), usize::max);
        let free = (0..width.clamp(1, MAX_COLUMNS)).filter(|index| !sheet.reserved.contains(index));
        let columns: Vec<Column> = free
            .map(|index| Column::of(index, &rows, names.get(index)))
            .collect();
        let is_prose = sheet
            .separator
            .as_ref()
            .is_some_and(|it| !it.makes_columns());
        let has_names = columns
            .iter()
            .any(|column| column.role.is_some_and(|role| role != Role::Other));
        // Columns named "Week 1" and "Week 2" are lists of their own.
        let are_lists = names.len() > 1
            && names
                .iter()
                .all(|name| name.is_empty() || names::is_unit(name));
        let all = match () {
            () if options.has_columns() => options.all_columns.then_some(true),
            () if are_lists || sheet.separator == Some(Separator::Char(' ')) => Some(true),
            () if matches!(sheet.form, Makeup::Pairs | Makeup::Cards) || is_prose || has_names => {
                None
            }
            () => all_words(sheet, &rows, &columns),
        };
        let Some(is_sure) = all else {
            return Self::paired(sheet, &columns, is_prose, options);
        };
        let is_numbers = |index| {
            columns
                .iter()
                .any(|it| it.index == index && it.words == 0.0 && it.filled > 0.0)
        };
        let of = |index| {
            if is_numbers(index) || sheet.reserved.contains(&index) {
                Use::Unused
            } else {
                Use::Word
            }
        };
        let texts = columns
            .iter()
            .filter(|column| !column.codes)
            .map(|column| Choice::WordColumn(column.index + 1));
        Self {
            uses: (0..sheet.width()).map(of).collect(),
            is_all: true,
            question: (!is_sure).then(|| {
                Question::new(
                    Topic::Columns,
                    [Choice::AllColumns].into_iter().chain(texts.take(3)),
                )
            }),
        }
    }

    fn paired(sheet: &Sheet, columns: &[Column], is_prose: bool, options: &Options) -> Self {
        let chosen_clue = options.clue_column.map(|column| column.checked_sub(1));
        let open: Vec<&Column> = columns
            .iter()
            .filter(|column| Some(Some(column.index)) != chosen_clue)
            .collect();
        let (word, rival) = match options.word_column {
            Some(column) => (column.saturating_sub(1), None),
            None => words(sheet.form, &open, is_prose),
        };
        let others: Vec<&Column> = columns
            .iter()
            .filter(|column| column.index != word)
            .collect();
        let clue = chosen_clue.unwrap_or_else(|| clues(sheet, &others, word, is_prose));
        let (names, mut uses) = (&sheet.names, vec![Use::Unused; sheet.width()]);
        // A sheet can have two lists side by side, under the same names.
        let is_again = |&index: &usize| {
            !options.has_columns()
                && names[index] == names[word]
                && names::role(&names[word]).is_some()
        };
        let again: Vec<usize> = (word + 1..names.len()).filter(is_again).collect();
        let also = names.iter().position(|name| name == ALSO);
        let pairs = [word].into_iter().chain(again).flat_map(|index| {
            [
                (clue.map(|clue| clue + index - word), Use::Clue),
                (Some(index), Use::Word),
            ]
        });
        for (index, purpose) in [(also, Use::Also)].into_iter().chain(pairs) {
            if let Some(place) = index.and_then(|index| uses.get_mut(index)) {
                *place = purpose;
            }
        }
        let filled = |index| {
            others
                .iter()
                .find(|it| Some(it.index) == index)
                .map_or(0.0, |it| it.filled)
        };
        let is_fuller = |it: &&&Column| {
            uses[it.index] == Use::Unused && it.is_text() && it.filled > HALF && filled(clue) < HALF
        };
        // With no names to go by, a translation beside the word and a longer text after it are equally likely.
        let is_unnamed = others
            .iter()
            .any(|it| Some(it.index) == clue && it.role.is_none());
        let texts = likeliest_clues(&others, word);
        let is_passed = |it: &&&Column| {
            is_unnamed && it.role.is_none() && it.index > word && Some(it.index) < clue
        };
        let other_clue = others
            .iter()
            .find(is_fuller)
            .or(texts.iter().find(is_passed));
        let question = match (rival, other_clue) {
            _ if options.has_columns() => None,
            (Some(rival), _) => Some(Question::new(
                Topic::WordColumn,
                [word, rival].map(|it| Choice::WordColumn(it + 1)),
            )),
            (None, Some(fuller)) => Some(Question::new(
                Topic::ClueColumn,
                [clue, Some(fuller.index)].map(|it| Choice::ClueColumn(it.map_or(0, |it| it + 1))),
            )),
            (None, None) => None,
        };
        Self {
            uses,
            is_all: false,
            question,
        }
    }
}

/// The column of words, and another that it could as well be.
fn words(form: Makeup, columns: &[&Column], is_prose: bool) -> (usize, Option<usize>) {
    let named = columns
        .iter()
        .filter(|column| matches!(column.role, Some(Role::Word { .. })));
    let languages = || columns.iter().filter(|column| column.is_language());
    let first_language = || languages().find(|it| it.playable && languages().count() > 1);
    match (
        named
            .min_by_key(|column| (column.filled == 0.0, column.role))
            .or_else(first_language),
        form,
    ) {
        (Some(named), Makeup::Cards) => answer_side(&[&[*named], columns].concat()),
        (Some(named), _) if named.playable || columns.iter().all(|it| !it.playable || it.codes) => {
            (named.index, None)
        }
        (_, Makeup::Pairs) => (columns.first().map_or(0, |column| column.index), None),
        (_, Makeup::Cards) => answer_side(columns),
        _ => likeliest_words(columns, is_prose),
    }
}

fn clues(sheet: &Sheet, others: &[&Column], word: usize, is_prose: bool) -> Option<usize> {
    let in_order =
        matches!(sheet.form, Makeup::Pairs | Makeup::Cards) || (is_prose && sheet.names.is_empty());
    let is_side = |it: &Column| sheet.form != Makeup::Cards || it.filled > 0.0;
    let is_plain =
        |it: &Column| sheet.form != Makeup::Cards || (!it.codes && it.role != Some(Role::Other));
    let sides = narrowed(
        others,
        &[&is_side, &is_plain, &|it| it.index > word || it.words > 0.0],
    );
    let next = sides
        .first()
        .filter(|it| in_order && (it.index > word || it.words > 0.0))
        .map(|it| it.index);
    let values = others
        .first()
        .filter(|it| it.values && others.len() == 1 && it.role.is_none());
    let unseen = (others.is_empty() && sheet.names.is_empty()).then_some(word + 1);
    let translation = others.iter().find(|it| in_order && it.is_language());
    named_clues(others)
        .or(translation.map(|it| it.index))
        .or(next)
        .or_else(|| likeliest_clues(others, word).first().map(|it| it.index))
        .or(values.map(|it| it.index))
        .or(unseen)
}

/// Whether every cell looks like a word and, if so, whether that is sure.
fn all_words(sheet: &Sheet, rows: &[&Row], columns: &[Column]) -> Option<bool> {
    let has_header = !sheet.names.is_empty();
    let texts: Vec<&Column> = columns
        .iter()
        .filter(|column| !column.codes && !column.repeats)
        .collect();
    let cells = || rows.iter().flat_map(|row| row.filled().take(SAMPLE));
    let short = share(cells(), is_short);
    let listed = matches!(sheet.separator, Some(Separator::Char(c)) if c != '\t' && c != '|');
    if let ([row], false) = (rows, has_header) {
        let lettered = columns.iter().filter(|column| column.words > 0.0).count();
        let is_run = if row.filled().count() > 2 {
            short > HALF && lettered > 2
        } else {
            listed && short == 1.0
        };
        return (is_run && !row.is_single()).then_some(true);
    }
    let after_numbers = |column: &&Column| {
        let before = column
            .index
            .checked_sub(1)
            .and_then(|before| columns.get(before));
        let number = |row: &Row, at| {
            row.cell(at)
                .trim_end_matches(['.', ')'])
                .parse::<u32>()
                .ok()
        };
        let counts = |at| {
            half(rows.windows(2), |two| {
                number(two[0], at)
                    .zip(number(two[1], at))
                    .is_some_and(|(a, b)| a < b && b - a <= 8)
            })
        };
        before.is_some_and(|it| it.words == 0.0 && counts(it.index))
    };
    // A run of words that was typed over several lines has uneven lines, or spaces after its commas.
    let spaced = most(rows, |row| {
        row.cells.get(1).is_some_and(|cell| cell.starts_with(' '))
    });
    let commas = |row: &Row| row.raw.matches([',', ';']).count();
    let uneven = rows.iter().any(|row| commas(row) != commas(rows[0]));
    let wraps = rows.iter().any(|row| row.raw.trim_end().ends_with(','));
    let is_run = listed
        && !has_header
        && (spaced && (uneven || wraps || texts.len() > 3) || uneven && wraps && texts.len() > 4);
    // Two columns of one language's single words could be a layout, or opposites.
    let is_word = |cell: &str, code| crate::words::is_listed(code, &cell.to_lowercase());
    let code = cells().find_map(|cell| language::listing(&cell.to_lowercase()));
    let is_one_language = |column: &&Column| {
        code.is_some_and(|code| nearly_all(rows, |row| is_word(row.cell(column.index), code)))
    };
    match () {
        () if texts.len() < 2
            || short <= NEARLY_ALL
            || texts.iter().any(|column| column.words > ANSWER) =>
        {
            None
        }
        () if texts.iter().all(after_numbers) => Some(true),
        () if texts.len() > 2 && half(rows, |row| row.filled().count() > 2) => Some(is_run),
        () => (!has_header
            && (sheet.is_page || rows.len() >= LAID_OUT)
            && texts.iter().all(is_one_language))
        .then_some(false),
    }
}

/// A flashcard's first field of words, unless that asks a question which the next one answers. The next one is its
/// rival if it is much the shorter.
fn answer_side(columns: &[&Column]) -> (usize, Option<usize>) {
    let mut sides = columns.iter().filter(|column| column.words > 0.0);
    let Some(front) = sides.next() else {
        return (columns.first().map_or(0, |column| column.index), None);
    };
    let back = sides.find(|back| back.index != front.index && back.playable && !back.codes);
    match back {
        Some(back) if front.questions && !back.questions || front.codes || !front.playable => {
            (back.index, None)
        }
        Some(back) if front.words > SENTENCE && back.words <= ANSWER => {
            (front.index, Some(back.index))
        }
        _ => (front.index, None),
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

fn likeliest_words(columns: &[&Column], is_prose: bool) -> (usize, Option<usize>) {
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
        Some(short) if !is_prose => (short.index, Some(first.index)),
        _ => (first.index, None),
    }
}

/// The best-named column of clues. A sparse one gives way to a full one of translations.
fn named_clues(columns: &[&Column]) -> Option<usize> {
    let is_outdone = |column: &Column, example: bool| {
        if example && columns.iter().any(|it| it.is_language()) {
            return true;
        }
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

/// The columns that could hold the clues, the likeliest first.
fn likeliest_clues<'a>(columns: &[&'a Column], word: usize) -> Vec<&'a Column> {
    let could_be = |it: &&Column| {
        let is_placed =
            it.index > word || it.words >= SENTENCE || (!it.repeats && it.filled > HALF);
        !it.codes && it.role != Some(Role::Other) && is_placed
    };
    let texts: Vec<&Column> = columns.iter().copied().filter(could_be).collect();
    let is_full = |column: &Column| column.filled > fullest(&texts) * NEARLY_ALL;
    let mut left = narrowed(
        &texts,
        &[&|it| !it.repeats, &is_full, &Column::is_language, &|it| {
            !it.echoes
        }],
    );
    left.sort_by_key(|column| column.words < SENTENCE);
    left
}
