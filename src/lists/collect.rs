//! Makes a list of a file's sheets: reads each, chooses those that hold words, and merges what is there twice.

use std::collections::hash_map::Entry as Slot;

use rustc_hash::FxHashMap;

use super::rows::names::{self, Role};
use super::rows::share::{most, nearly_all};
use super::rows::{self, Read};
use super::sheet::{Document, Makeup, SAMPLE, Sheet};
use super::tidy::{identity, is_other_word, is_short};
use super::{Choice, Fate, Import, ImportError, Item, Limit, Options, Progress, Question, Reason};
use super::{Table, Topic, Use, check, language, plain, register, table};
use crate::game::Alphabet;
use crate::words::Entry;

pub fn import(
    document: Document,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    let separator = document.sheets.first().and_then(|it| it.separator.clone());
    let is_workbook = document.sheets.iter().all(|it| it.form == Makeup::Table);
    check_options(&document.sheets, options)?;
    let mut sheets = read_sheets(document.sheets, options, progress)?;
    let is_aside = |table: &Table| is_contents(table) || (is_workbook && is_notes(table));
    choose_sheets(&mut sheets, is_aside, options);
    let mut question = document.question;
    if is_workbook && options.sheets.is_none() {
        question = question.or(sheets_question(&sheets, options));
    }
    let mut tables = Vec::new();
    for sheet in sheets {
        // An export is as its list was.
        if sheet.table.is_read && document.alphabet.is_none() {
            question = question.or(sheet.question);
        }
        tables.push(sheet.table);
    }
    let (alphabet, languages) = match (&options.alphabet, document.alphabet) {
        (Some(chosen), _) => (chosen.clone(), None),
        (None, Some(stated)) if options.uses.is_empty() => (stated, None),
        _ => {
            let claimed = claimed(&tables, document.claimed);
            language::of(&table::sample(&tables), claimed, &options.own)
        }
    };
    merge_duplicates(&mut tables, &alphabet, progress)?;
    check::warn(&mut tables, &alphabet);
    let name = document.name.as_deref().map(plain::label);
    let mut import = Import {
        name: name.filter(|name| !name.is_empty()),
        alphabet,
        tables,
        encoding: None,
        separator,
        question: question.or(languages),
    }
    .unless_empty()?;
    // Those that no longer fit are passed over. The preview shows what the list then is.
    for change in &options.changes {
        _ = import.change(change);
    }
    progress.collecting(1, 1)?;
    Ok(import)
}

/// Fails if they name a column or a sheet that is not there.
fn check_options(sheets: &[Sheet], options: &Options) -> Result<(), ImportError> {
    let width = sheets.iter().map(Sheet::width).max().unwrap_or(0);
    let columns = [
        options.word_column,
        options.clue_column.filter(|&column| column > 0),
    ];
    let mut columns = columns
        .into_iter()
        .flatten()
        .chain(options.name_columns.iter().flatten().copied());
    if let Some(missing) = columns.find(|column| width > 0 && !(1..=width).contains(column)) {
        return Err(ImportError::NoColumn(missing));
    }
    let mut wanted = options.sheets.iter().flatten();
    if let Some(&missing) = wanted.find(|number| !(1..=sheets.len()).contains(number)) {
        return Err(ImportError::NoSheet(missing));
    }
    Ok(())
}

fn read_sheets(
    sheets: Vec<Sheet>,
    options: &Options,
    progress: &Progress,
) -> Result<Vec<Read>, ImportError> {
    let total: usize = sheets.iter().map(|sheet| sheet.rows.len()).sum();
    let report = |done| progress.collecting(done, total + total / 4);
    let mut read = Vec::new();
    let mut done = 0;
    for (number, sheet) in (1..).zip(sheets).filter(|(_, it)| !it.rows.is_empty()) {
        let before = done;
        done += sheet.rows.len();
        report(before)?;
        read.push(if options.is_register {
            register::read(sheet, number, options)
        } else {
            rows::read(sheet, number, options, |index| report(before + index))?
        });
    }
    Ok(read)
}

/// Switches off the sheets that the player has not chosen, or else a cover and notes.
fn choose_sheets(sheets: &mut [Read], is_aside: impl Fn(&Table) -> bool, options: &Options) {
    let has_list = sheets.iter().any(|it| !is_aside(&it.table));
    for Read { table, .. } in sheets.iter_mut() {
        let is_read = match &options.sheets {
            Some(wanted) => wanted.contains(&table.number),
            None => !(has_list && is_aside(table)),
        };
        if !is_read {
            switch_off(table);
        }
    }
}

/// Asks about a table that does not say that it holds words, beside one that does.
fn sheets_question(sheets: &[Read], options: &Options) -> Option<Question> {
    let read = || {
        sheets
            .iter()
            .map(|it| &it.table)
            .filter(|table| table.is_read)
    };
    let names_words = |table: &&Table| {
        let mut roles = table.names.iter().filter_map(|name| names::role(name));
        options.is_register || roles.any(|role| role != Role::Other)
    };
    let is_alike = |table: &Table| {
        table.uses.len() <= 2 && table.names.is_empty() || !table.uses.contains(&Use::Unused)
    };
    let sure: Vec<usize> = read()
        .filter(|it| names_words(it) || is_alike(it))
        .map(|it| it.number)
        .collect();
    let all: Vec<usize> = read().map(|table| table.number).collect();
    if sure == all || !read().any(|it| names_words(&it)) {
        return None;
    }
    Some(Question::new(
        Topic::Sheets,
        [sure, all].map(Choice::Sheets),
    ))
}

/// Whether it has few rows that are entries, or only sentences with no clue.
fn is_notes(table: &Table) -> bool {
    let kept: Vec<&Item> = table.kept().take(SAMPLE).collect();
    let is_bare = |item: &&Item| item.entry().is_some_and(|entry| entry.clue.is_none());
    let is_mostly_titles = table.lines.len() > 3 * kept.len();
    let is_brief =
        kept.len() <= 3 && (table.names.is_empty() && kept.iter().all(is_bare) || is_mostly_titles);
    is_brief
        || kept.is_empty()
        || (table.names.is_empty()
            && nearly_all(&kept, |item| is_bare(item) && !is_short(item.key())))
}

/// Whether it only names the parts of the others, as `Chapter 1` does.
fn is_contents(table: &Table) -> bool {
    most(table.kept().take(SAMPLE), |item| names::is_unit(item.key()))
}

fn switch_off(table: &mut Table) {
    table.is_read = false;
    for line in table.lines.iter_mut() {
        let cells: Vec<String> = line.cells().filter(|cell| !cell.is_empty()).collect();
        let fate = Fate::LeftOut(Reason::Sheet, plain::label(&cells.join(", ")));
        line.items = [Item::new(0, fate)].into();
    }
}

/// The language that the file gives for its first column, or that the header gives for the words.
fn claimed(tables: &[Table], of_first_column: Option<Alphabet>) -> Option<Alphabet> {
    let table = tables.iter().find(|table| table.is_read)?;
    let column = table.uses.iter().position(|it| *it == Use::Word)?;
    if column == 0 && of_first_column.is_some() {
        return of_first_column;
    }
    match names::role(table.names.get(column)?)? {
        Role::Language(code) => Alphabet::new(code),
        _ => None,
    }
}

/// The first spelling stays, and takes the first clue that any of them has.
fn merge_duplicates(
    tables: &mut [Table],
    alphabet: &Alphabet,
    progress: &Progress,
) -> Result<(), ImportError> {
    let total: usize = tables.iter().map(|table| table.lines.len()).sum();
    let mut seen: FxHashMap<String, &mut Entry> =
        FxHashMap::with_capacity_and_hasher(total, Default::default());
    let mut bytes = 0;
    for (index, Item { fate, .. }) in table::items_mut(tables).enumerate() {
        progress.collecting(4 * total + index, 5 * total)?;
        let Fate::Entry(entry, _) = fate else {
            continue;
        };
        let mut key = identity(&entry.word, alphabet);
        bytes += key.len() + entry.clue.as_ref().map_or(0, String::len);
        if seen
            .get(&key)
            .is_some_and(|first| is_other_word(first, entry))
        {
            key.push('\n');
        }
        match seen.entry(key) {
            Slot::Occupied(mut first) => {
                first.get_mut().clue = first.get_mut().clue.take().or(entry.clue.take());
                *fate = Fate::LeftOut(Reason::Duplicate, entry.word.to_string());
            }
            Slot::Vacant(slot) => {
                if let Fate::Entry(entry, _) = fate {
                    slot.insert(entry);
                }
            }
        }
        Limit::Entries.allows(seen.len())?;
        Limit::Text.allows(bytes)?;
    }
    Ok(())
}
