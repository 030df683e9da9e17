//! Picks the column of words and the column of clues.

use super::column::{ANSWER, Column, SENTENCE};
use crate::lists::rows::names::Role;
use crate::lists::rows::share::{HALF, NEARLY_ALL};
use crate::lists::sheet::{Makeup, Sheet};

/// The column of words, and another that it could as well be.
pub fn words(sheet: &Sheet, columns: &[&Column]) -> (usize, Option<usize>) {
    let languages = || columns.iter().filter(|column| column.is_language());
    let named = columns
        .iter()
        .filter(|column| matches!(column.role, Some(Role::Word { .. })))
        .min_by_key(|column| (column.filled == 0.0, column.role))
        .or_else(|| languages().find(|it| it.playable && languages().count() > 1));
    match (named, sheet.form) {
        (Some(named), Makeup::Cards) => answer_side(&[&[*named], columns].concat()),
        (Some(named), _) if named.playable || columns.iter().all(|it| !it.playable || it.codes) => {
            (named.index, None)
        }
        (_, Makeup::Pairs) => (columns.first().map_or(0, |column| column.index), None),
        (_, Makeup::Cards) => answer_side(columns),
        _ => likeliest_words(sheet, columns),
    }
}

pub fn clues(sheet: &Sheet, others: &[&Column], word: usize) -> Option<usize> {
    let in_order = sheet.form.is_in_order() || (sheet.is_prose() && sheet.names.is_empty());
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
    let mut left = columns.to_vec();
    for test in tests {
        if left.iter().any(|column| test(column)) {
            left.retain(|column| test(column));
        }
    }
    left
}

fn fullest(columns: &[&Column]) -> f32 {
    columns
        .iter()
        .filter(|column| !column.codes && column.role != Some(Role::Other))
        .map(|column| column.filled)
        .fold(0.0, f32::max)
}

fn likeliest_words(sheet: &Sheet, columns: &[&Column]) -> (usize, Option<usize>) {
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
        Some(short) if !sheet.is_prose() => (short.index, Some(first.index)),
        _ => (first.index, None),
    }
}

/// The best-named column of clues. A sparse one gives way to a full one of translations.
fn named_clues(columns: &[&Column]) -> Option<usize> {
    let mut meanings = columns.to_vec();
    meanings.retain(|it| matches!(it.role, Some(Role::Language(_) | Role::Clue { .. })));
    let has_translation = columns.iter().any(|it| it.is_language());
    let holds_its_own = |column: &Column| match column.role {
        Some(Role::Clue { .. }) if fullest(columns) == 0.0 => true,
        Some(Role::Clue { example: true, .. }) => {
            !has_translation && column.filled > fullest(columns) * NEARLY_ALL
        }
        Some(Role::Clue { .. }) => column.filled > fullest(&meanings) * HALF,
        _ => false,
    };
    columns
        .iter()
        .filter(|column| holds_its_own(column))
        .min_by_key(|column| (column.filled == 0.0, column.role))
        .map(|column| column.index)
}

/// The columns that could hold the clues, the likeliest first.
pub fn likeliest_clues<'a>(columns: &[&'a Column], word: usize) -> Vec<&'a Column> {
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
