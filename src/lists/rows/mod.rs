//! The second step: what each row and each column of a sheet is, and what is left to ask.

mod classify;
mod columns;
mod header;
pub mod lines;
pub mod marker;
pub mod names;
pub mod prose;
mod reader;
mod regular;
mod separator;
pub mod share;
pub mod sniff;
pub mod style;

use super::sheet::{Kind, Row, SAMPLE, Sheet};
use super::{Choice, ImportError, Line, Options, Question, Reason, Table, Topic, Use};
use super::{language, table, tidy};
use classify::Usual;
use columns::Plan;
use header::Header;
use reader::Reader;
pub use separator::Separator;

/// A line of more words than this is shown as a column.
const WIDEST: usize = 12;

pub struct Read {
    pub table: Table,
    pub question: Option<Question>,
}

/// `report` is told of each row that is reached.
pub fn read(
    mut sheet: Sheet,
    number: usize,
    options: &Options,
    report: impl Fn(usize) -> Result<(), ImportError>,
) -> Result<Read, ImportError> {
    let header = header::find(&sheet, options);
    let start = header.row().map_or(0, |row| row + 1);
    if let Some(row) = header.row() {
        sheet.names = sheet.rows[row].names();
    }
    let mut plan = Plan::of(&sheet, start, options);
    let mut cut = None;
    if !plan.is_all
        && let Some(Separator::Char(comma @ (',' | ';'))) = sheet.separator
    {
        cut = columns::mend_commas(&mut sheet, start, comma);
        plan = Plan::of(&sheet, start, options);
    }
    let column = plan.column(Use::Word).unwrap_or(0);
    let usual = Usual::of(&sheet.rows[start..], column, sheet.form, start > 0);
    let verdicts = verdicts(&sheet, start, &usual);
    let heading = heading_question(&sheet.rows, header, &usual, &verdicts, options);

    let is_run = plan.uses.len() > WIDEST && plan.is_all && start == 0;
    if !is_run && let Some(uses) = options.uses.get(&number) {
        plan = Plan::stated(uses, sheet.width());
    }
    let reader = Reader {
        pairs: table::pairs(&plan.uses),
        also: plan.column(Use::Also),
        cut,
        is_run,
        notes_are_clues: all_have_notes(&sheet.rows, &verdicts, column),
    };
    let lines = reader.lines(std::mem::take(&mut sheet.rows), verdicts, report)?;
    let width = lines
        .iter()
        .map(Line::width)
        .fold(sheet.names.len(), usize::max);
    plan.uses.truncate(width);
    let table = Table {
        by_column: plan.is_all && start > 0,
        ..Table::new(number, &sheet, plan.uses, lines)
    };
    let irregular = || regular::question(&table, &sheet, options);
    let question = plan.question.or(heading).or_else(irregular);
    Ok(Read { table, question })
}

/// Asks about a header that could be an entry, or a first entry that could be a title.
fn heading_question(
    rows: &[Row],
    header: Header,
    usual: &Usual,
    verdicts: &[Option<Reason>],
    options: &Options,
) -> Option<Question> {
    let ask = |row: usize, answers: [bool; 2]| {
        let line = rows[row].line;
        Some(Question::new(
            Topic::Header { line },
            answers.map(Choice::Header),
        ))
    };
    if let Header::Perhaps(row) = header {
        return ask(row, [true, false]);
    }
    let first = verdicts.iter().position(Option::is_none)?;
    let is_common = |word: &str| language::listing(&word.to_lowercase()).is_some();
    if options.header.is_none() && usual.may_be_title(rows, first, is_common) {
        return ask(first, [false, true]);
    }
    None
}

/// Whether nearly every entry has a note in brackets in this column.
fn all_have_notes(rows: &[Row], verdicts: &[Option<Reason>], column: usize) -> bool {
    let entries = rows.iter().zip(verdicts).filter(|(_, it)| it.is_none());
    share::nearly_all(entries.take(SAMPLE), |(row, _)| {
        tidy::note(row.cell(column)).is_some()
    })
}

/// For each row, why it is no entry. The entries begin at `start`, under any header.
fn verdicts(sheet: &Sheet, start: usize, usual: &Usual) -> Vec<Option<Reason>> {
    let (above, body) = sheet.rows.split_at(start);
    // The header may be padded with any number of empty cells, so it is gone through once.
    let header: Option<Vec<&str>> = above.last().map(|header| header.filled().collect());
    let is_header = |row: &Row| {
        header
            .as_ref()
            .is_some_and(|names| row.filled().eq(names.iter().copied()))
    };
    let reason = |row: &Row| match row.kind {
        Kind::Aside(reason) => Some(reason),
        _ => Some(Reason::Title),
    };
    let mut verdicts: Vec<_> = above.iter().map(reason).chain(usual.judge(body)).collect();
    for (verdict, row) in verdicts.iter_mut().zip(&sheet.rows) {
        if is_header(row) {
            *verdict = Some(Reason::Header);
        }
    }
    verdicts
}
