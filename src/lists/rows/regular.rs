//! Whether a table, as it has been read, is regular enough to be taken without a question.

use super::Separator;
use super::share::nearly_all;
use crate::game::WordError;
use crate::lists::sheet::{SAMPLE, Sheet};
use crate::lists::tidy::word_count;
use crate::lists::{Choice, Fate, Item, Options, Question, Reason, Table, Topic, Use};

/// A table is irregular if at least so many of its rows are odd, and one in so many.
const FEWEST: usize = 3;
const ONE_IN: usize = 10;
/// More words than this are a sentence, and seldom an answer.
const SENTENCE: usize = 9;
/// The columns that are offered for the words.
const COLUMNS: usize = 6;

pub fn question(table: &Table, sheet: &Sheet, options: &Options) -> Option<Question> {
    if options.has_columns() || options.separator.is_some() || is_regular(table, sheet) {
        return None;
    }
    let mut columns: Vec<usize> = (0..table.uses.len().min(COLUMNS)).collect();
    columns.sort_by_key(|&column| table.uses[column] != Use::Word);
    let mut choices: Vec<Choice> = columns
        .iter()
        .map(|it| Choice::WordColumn(it + 1))
        .collect();
    let is_everywhere = |&sign: &char| {
        nearly_all(table.items().take(SAMPLE), |(_, item)| {
            item.key().contains(sign)
        })
    };
    if sheet.separator.is_some() {
        let signs = "_&@`-".chars().filter(is_everywhere).map(Separator::Char);
        let usual = ["tab", "dash", "colon", "space"].map(Separator::parse);
        choices.extend(signs.chain(usual).map(Choice::Separator));
    }
    Some(Question::new(Topic::Irregular, choices))
}

fn is_regular(table: &Table, sheet: &Sheet) -> bool {
    let all: Vec<&Item> = table.items().map(|(_, item)| item).collect();
    // Prose before and after a list says nothing against it.
    let first = all.iter().position(|item| item.is_kept()).unwrap_or(0);
    let end = all
        .iter()
        .rposition(|item| item.is_kept())
        .map_or(all.len(), |last| last + 1);
    let is_sparse = all.iter().filter(|item| item.is_kept()).count() * 2 < all.len();
    let is_odd = |&(index, item): &(usize, &&Item)| match &item.fate {
        Fate::LeftOut(Reason::Word(WordError::NoLetters), text) => {
            is_sparse && text.contains(char::is_alphabetic)
        }
        Fate::LeftOut(Reason::Word(_), _) => true,
        Fate::LeftOut(Reason::Task | Reason::Remark, _) => {
            (first..end).contains(&index) && sheet.separator.is_some()
        }
        Fate::LeftOut(..) => false,
        _ => is_no_answer(item.key()),
    };
    let sample = || all.iter().enumerate().step_by(all.len() / SAMPLE + 1);
    let odd = sample().filter(is_odd).count();
    // A document with clues for only a part of its words most likely holds more than one thing.
    let clues: Vec<bool> = sample()
        .filter_map(|(_, item)| Some(item.entry()?.clue.is_some()))
        .collect();
    let clued = clues.iter().filter(|&&has| has).count();
    let fewer = clued.min(clues.len() - clued);
    let is_many = |count: usize| count >= FEWEST && count * ONE_IN >= sample().count();
    !(is_many(odd) || sheet.is_page && is_many(fewer))
}

/// Whether it still holds what looks like a separator or a date, or is a whole sentence.
fn is_no_answer(word: &str) -> bool {
    word.contains(['=', '|', '<', '>', '{', '}', '_', '`', '"'])
        || word.matches(char::is_numeric).count() > 4
        || word_count(word) > SENTENCE
}
