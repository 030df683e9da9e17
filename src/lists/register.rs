//! Reads a class register from the same sheets as a list, and keeps only the names.

use super::rows::share::{most, nearly_all};
use super::rows::{Read, names, prose};
use super::sheet::{Kind, MAX_COLUMNS, Row, SAMPLE, Sheet};
use super::{
    Choice, Fate, Item, Line, Options, Question, Reason, Separator, Table, Topic, Use, plain,
};

/// The most words of a name.
const LONGEST: usize = 6;
const PARTS: [Use; 2] = [Use::Name, Use::Surname];

pub fn read(mut sheet: Sheet, number: usize, options: &Options) -> Read {
    unfold(&mut sheet);
    let header = sheet.rows.iter().take(SAMPLE).position(is_header);
    if let Some(row) = header {
        sheet.names = sheet.rows[row].names();
    }
    let start = header.map_or(0, |row| row + 1);
    let readings = match (&options.name_columns, named(&sheet.names)) {
        (Some(stated), _) => vec![stated.iter().map(|column| column - 1).collect()],
        (None, Some(named)) => vec![named],
        (None, None) => by_looks(&sheet, start),
    };
    let uses = uses(sheet.width(), options.uses.get(&number), &readings[0]);
    let lines = lines(&sheet.rows, start, &uses);
    let table = Table::new(number, &sheet, uses, lines);
    let choice =
        |columns: &Vec<usize>| Choice::NameColumns(columns.iter().map(|it| it + 1).collect());
    let question = if readings.len() > 1 && options.uses.is_empty() {
        Some(Question::new(Topic::Names, readings.iter().map(choice)))
    } else {
        None
    };
    Read { table, question }
}

/// As the player has `stated` them, or else with the parts of a name in the `likely` columns.
fn uses(width: usize, stated: Option<&Vec<Use>>, likely: &[usize]) -> Vec<Use> {
    let mut uses = stated.cloned().unwrap_or_default();
    uses.resize(width, Use::Unused);
    if stated.is_none() {
        for (&column, purpose) in likely.iter().zip(PARTS) {
            if let Some(place) = uses.get_mut(column) {
                *place = purpose;
            }
        }
    }
    uses
}

/// The pupils begin at `start`, under any header.
fn lines(rows: &[Row], start: usize, uses: &[Use]) -> Vec<Line> {
    let column = |wanted| uses.iter().position(|it| it == wanted);
    let columns: Vec<usize> = PARTS.iter().filter_map(column).collect();
    let first = columns.first().copied().unwrap_or(0);
    let line = |(index, row): (usize, &Row)| {
        let parts: Vec<String> = columns.iter().map(|&it| name(row.cell(it))).collect();
        let name = plain::label(&parts.join(" "));
        let fate = match reason(row, &name).or((index < start).then_some(Reason::Title)) {
            Some(reason) => Fate::LeftOut(reason, plain::label(&row.text())),
            None => Fate::Pupil(name),
        };
        Line::new(row, vec![Item::new(first, fate)])
    };
    rows.iter().enumerate().map(line).collect()
}

/// Gives each name a row, where the lines are runs of them. On lines of their own, `Smith, Amy` is one name.
fn unfold(sheet: &mut Sheet) {
    let is_listed = matches!(
        sheet.separator,
        Some(Separator::Char(',' | ';') | Separator::None)
    );
    let rows: Vec<&Row> = sheet.rows.iter().filter(|row| !row.is_single()).collect();
    let is_person = |cell: &str| is_name(&name(cell)) && !names::has("person", cell);
    let are_runs = rows
        .iter()
        .all(|row| row.filled().all(is_person) && !is_header(row))
        && (rows.len() <= 1 || most(&rows, |row| row.filled().count() > 2 && row.is_spaced()));
    if is_listed && are_runs {
        let unfolded = |row: Row<'_>| {
            row.filled()
                .flat_map(|cell| cell.split(';'))
                .map(|cell| Row::new(row.line, vec![cell.to_owned().into()]))
                .collect::<Vec<_>>()
        };
        sheet.rows = std::mem::take(&mut sheet.rows)
            .into_iter()
            .flat_map(unfolded)
            .collect();
    }
}

/// The cell without an address or a note, and with `Smith, Amy` turned round.
fn name(cell: &str) -> String {
    let cell = cell.split(['<', '(']).next().unwrap_or(cell);
    let words: Vec<&str> = cell
        .split_whitespace()
        .filter(|word| !word.contains('@'))
        .collect();
    let text = words.join(" ");
    let text = text.trim_matches([' ', ',', ';', '"', '*']);
    text.split_once(',').map_or(text.into(), |(last, first)| {
        format!("{} {last}", first.trim())
    })
}

fn is_name(text: &str) -> bool {
    let is_part = |c: char| !c.is_numeric() && !":=/@_".contains(c);
    text.contains(char::is_alphabetic)
        && text.chars().all(is_part)
        && text.split(' ').count() <= LONGEST
}

/// Which part of a name a column's name stands for: `first`, `last` or `person`, for either or both.
fn part(name: &str) -> Option<&'static str> {
    let words = names::words(name);
    let has = |table| words.iter().any(|word| names::has(table, word));
    let is_known = |word: &String| {
        word.len() < 3
            || ["first", "last", "person"]
                .iter()
                .any(|table| names::has(table, word))
    };
    let part = match (has("first"), has("last")) {
        (true, false) => "first",
        (false, true) => "last",
        _ => "person",
    };
    ((has("person") || part != "person")
        && !name.starts_with(char::is_numeric)
        && words.iter().all(is_known))
    .then_some(part)
}

fn is_header(row: &Row) -> bool {
    !row.is_aside() && row.filled().any(|cell| part(cell).is_some()) && !row.raw.contains(": ")
}

/// The columns of the first name and the surname, by the header.
fn named(names: &[String]) -> Option<Vec<usize>> {
    let [first, last, either] = ["first", "last", "person"]
        .map(|wanted| names.iter().position(|name| part(name) == Some(wanted)));
    let columns = match (first, last) {
        (None, None) => [either, None],
        _ => [first.or(either), last.or(either)],
    };
    Some(columns.into_iter().flatten().collect()).filter(|columns: &Vec<_>| !columns.is_empty())
}

/// Each way in which the columns that look like names could be read.
fn by_looks(sheet: &Sheet, start: usize) -> Vec<Vec<usize>> {
    let rows: Vec<&Row> = sheet.rows[start..]
        .iter()
        .filter(|row| reason(row, "a").is_none())
        .take(SAMPLE)
        .collect();
    let is_names = |&column: &usize| {
        nearly_all(&rows, |row| {
            is_name(&name(row.cell(column)))
                && row.cell(column).chars().nth(1).is_some()
                && !names::has("sex", row.cell(column))
        })
    };
    let columns: Vec<usize> = (0..sheet.width().min(MAX_COLUMNS))
        .filter(is_names)
        .collect();
    let is_whole = |column: usize| most(&rows, |row| row.cell(column).contains(' '));
    let is_typed = sheet.separator == Some(Separator::Char(','))
        && most(&rows, |row| row.cells.len() == 2 && row.is_spaced());
    match columns[..] {
        [one, other, ..] if is_whole(one) && is_whole(other) => vec![vec![one], vec![other]],
        [whole, ..] if is_whole(whole) => vec![vec![whole]],
        [last, first] if is_typed => vec![vec![first, last]],
        [one, other, ..] => vec![vec![one, other], vec![other, one], vec![one]],
        _ => vec![vec![columns.first().copied().unwrap_or(0)]],
    }
}

/// Why a row is no pupil's.
fn reason(row: &Row, name: &str) -> Option<Reason> {
    let first = row.filled().next().unwrap_or("");
    let is_labelled = row
        .text()
        .split_once(':')
        .is_some_and(|(label, _)| label.trim().ends_with(first.trim_end_matches(':')));
    let is_title = names::is_unit(first)
        || names::words(first)
            .iter()
            .any(|word| names::has("roll", word));
    match row.kind {
        Kind::Aside(reason) => Some(reason),
        _ if is_header(row) => Some(Reason::Header),
        Kind::Marked if is_name(name) => None,
        _ if is_labelled && (row.is_single() || names::is_field(first))
            || is_title && (row.is_single() || name.starts_with(first)) =>
        {
            Some(Reason::Title)
        }
        _ if name.ends_with(['!', '?']) || prose::is_instruction(name, name) => {
            Some(Reason::Remark)
        }
        _ => (!is_name(name)).then_some(Reason::NoName),
    }
}
