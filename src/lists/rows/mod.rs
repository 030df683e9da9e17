//! The second step: what each row and each column of a sheet is, and what is left to ask.

mod classify;
mod columns;
mod header;
pub mod lines;
pub mod marker;
pub mod names;
pub mod prose;
mod regular;
mod separator;
pub mod share;
pub mod sniff;
pub mod style;

use super::sheet::{Kind, MAX_COLUMNS, Row, SAMPLE, Sheet};
use super::{Choice, Concern, Fate, ImportError, Item, Limit, Line, MAX_CLUE_CHARS, Options};
use super::{Question, Reason, Table, Topic, Use, language, plain, table, tidy};
use crate::game::Word;
use crate::words::Entry;
use classify::Usual;
use columns::Plan;
use header::Header;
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
        sheet.names = sheet.rows[row]
            .cells
            .iter()
            .take(MAX_COLUMNS)
            .map(|name| plain::label(name))
            .collect();
    }
    let (mut plan, mut cut) = (Plan::of(&sheet, start, options), None);
    if !plan.is_all
        && let Some(Separator::Char(comma @ (',' | ';'))) = sheet.separator
    {
        cut = columns::mend_commas(&mut sheet, start, comma);
        plan = Plan::of(&sheet, start, options);
    }
    let column = plan
        .uses
        .iter()
        .position(|it| *it == Use::Word)
        .unwrap_or(0);
    let usual = Usual::of(&sheet.rows[start..], column, sheet.form, start > 0);
    let verdicts = verdicts(&sheet, start, &usual);
    let first = verdicts.iter().position(Option::is_none);
    let is_common = |word: &str| language::listing(&word.to_lowercase()).is_some();
    let doubtful = match header {
        Header::Perhaps(row) => Some((row, [true, false])),
        _ => first
            .filter(|&row| {
                options.header.is_none() && usual.may_be_title(&sheet.rows, row, is_common)
            })
            .map(|row| (row, [false, true])),
    };
    let heading = doubtful.map(|(row, answers)| {
        Question::new(
            Topic::Header {
                line: sheet.rows[row].line,
            },
            answers.map(Choice::Header),
        )
    });

    let is_run = plan.uses.len() > WIDEST && plan.is_all && start == 0;
    if let Some(uses) = options.uses.get(&number).filter(|_| !is_run) {
        plan = Plan::stated(uses, sheet.width());
    }
    let reader = Reader {
        pairs: table::pairs(&plan.uses),
        also: plan.uses.iter().position(|it| *it == Use::Also),
        cut,
        notes_are_clues: share::nearly_all(
            sheet
                .rows
                .iter()
                .zip(&verdicts)
                .filter(|(_, it)| it.is_none())
                .take(SAMPLE),
            |(row, _)| tidy::note(row.cell(column)).is_some(),
        ),
    };
    let mut lines = Vec::with_capacity(sheet.rows.len());
    for (index, (row, verdict)) in std::mem::take(&mut sheet.rows)
        .into_iter()
        .zip(verdicts)
        .enumerate()
    {
        report(index)?;
        if is_run && verdict.is_none() {
            let alone = |cell: &str| {
                reader.line(
                    &Row {
                        kind: row.kind,
                        ..Row::new(row.line, vec![cell.into()])
                    },
                    None,
                )
            };
            lines.extend(row.filled().take(Limit::Rows.most() + 1).map(alone));
        } else {
            lines.push(reader.line(&row, verdict));
        }
        Limit::Rows.allows(lines.len())?;
    }
    plan.uses.truncate(
        lines
            .iter()
            .map(Line::width)
            .max()
            .unwrap_or(0)
            .max(sheet.names.len()),
    );
    let title = sheet.title.as_deref().map(plain::label);
    let table = Table {
        number,
        title,
        is_read: true,
        uses: plan.uses,
        names: sheet.names.clone(),
        lines,
        by_column: plan.is_all && start > 0,
    };
    let question = plan
        .question
        .or(heading)
        .or_else(|| regular::question(&table, &sheet, options));
    Ok(Read { table, question })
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
    let reason = |row: &Row| {
        if let Kind::Aside(reason) = row.kind {
            reason
        } else {
            Reason::Title
        }
    };
    let all = above
        .iter()
        .map(|row| Some(reason(row)))
        .chain(usual.judge(body));
    all.zip(&sheet.rows)
        .map(|(verdict, row)| {
            if is_header(row) {
                Some(Reason::Header)
            } else {
                verdict
            }
        })
        .collect()
}

struct Reader {
    pairs: Vec<(usize, Option<usize>)>,
    also: Option<usize>,
    /// A row of more cells than this has a comma in its last clue that nothing marks.
    cut: Option<usize>,
    /// Whether a note in brackets is a word's clue, however short.
    notes_are_clues: bool,
}

impl Reader {
    fn line(&self, row: &Row, verdict: Option<Reason>) -> Line {
        let is_filled = |&&(word, clue): &&(usize, Option<usize>)| {
            [Some(word), clue]
                .into_iter()
                .flatten()
                .any(|it| !row.cell(it).is_empty())
        };
        let reached = self
            .pairs
            .iter()
            .take_while(|&&(word, clue)| word.min(clue.unwrap_or(word)) < row.cells.len());
        let filled: Vec<_> = reached.filter(is_filled).collect();
        let item = |&&(word, clue): &&(usize, Option<usize>)| {
            let fate = verdict
                .map_or_else(|| self.entry(row, word, clue), Err)
                .unwrap_or_else(|reason| {
                    let own = [row.cell(word), clue.map_or("", |clue| row.cell(clue))].join(" ");
                    Fate::LeftOut(
                        reason,
                        plain::label(&if filled.len() > 1 {
                            own.into()
                        } else {
                            row.text()
                        }),
                    )
                });
            Item::new(word, fate)
        };
        let mut items: Vec<Item> = filled.iter().map(item).collect();
        if let Some(reason) = verdict.filter(|_| items.is_empty()) {
            items.push(Item::new(
                0,
                Fate::LeftOut(reason, plain::label(&row.text())),
            ));
        }
        Line::new(row, items)
    }

    fn entry(&self, row: &Row, word: usize, clue: Option<usize>) -> Result<Fate, Reason> {
        let read = match row.kind {
            Kind::Exact => Word::new(row.cell(word)).map(|word| Entry::new(word, None)),
            _ => tidy::answer(row.cell(word)),
        };
        let (mut entry, written) = (
            read.map_err(Reason::Word)?,
            clue.map_or("", |clue| row.cell(clue)),
        );
        let note =
            tidy::note(row.cell(word)).filter(|_| self.notes_are_clues && written.is_empty());
        entry.clue = plain::clue(note.unwrap_or(written)).or(entry.clue);
        if let Some(also) = self
            .also
            .map(|column| row.cell(column))
            .filter(|also| !also.is_empty())
        {
            entry.also = tidy::also(also);
        }
        let is_cut = self
            .cut
            .is_some_and(|width| row.cells.len() > width && clue == Some(width - 1));
        let concern = if row
            .truth_value
            .is_some_and(|at| [Some(word), clue].contains(&Some(at.into())))
        {
            Some(Concern::TrueOrFalse)
        } else {
            (is_cut || written.chars().nth(MAX_CLUE_CHARS).is_some()).then_some(Concern::ClueCut)
        };
        Ok(Fate::Entry(entry, concern.map(Box::new)))
    }
}
