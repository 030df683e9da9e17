//! Reads what the lines of a typed list say about their neighbours.

use super::share::{most, nearly_all};
use crate::lists::sheet::{Kind, Makeup, Row, SAMPLE, Sheet};
use crate::lists::tidy::{is_short, word_count};
use crate::lists::{Options, Separator};

pub fn is_rule(line: &str) -> bool {
    line.chars()
        .all(|c| matches!(c, '-' | '=' | '|' | ':' | '+' | '`' | ' ' | '\t'))
        && ["---", "===", "|-", "-|", ":-", "```"]
            .iter()
            .any(|rule| line.contains(rule))
}

/// Marks the row above a rule: a table's header, or a title.
pub fn underline(rows: &mut [Row], line: usize, rule: &str) {
    let opens_block = rows
        .iter()
        .rev()
        .nth(1)
        .is_none_or(|row| row.line + 2 < line || row.kind == Kind::Aside);
    match rows
        .last_mut()
        .filter(|above| above.line + 1 == line && above.kind == Kind::Plain)
    {
        Some(above) if rule.contains('|') => above.kind = Kind::Header,
        Some(above) if opens_block && above.is_single() && !rule.contains('`') => {
            above.kind = Kind::Aside
        }
        _ => {}
    }
}

/// Joins what belongs together. Gives true if each clue was on the line below its word.
pub fn join(sheet: &mut Sheet, options: &Options) -> bool {
    let rows: Vec<&Row> = sheet
        .rows
        .iter()
        .filter(|row| row.kind != Kind::Aside)
        .take(SAMPLE)
        .collect();
    let tabbed = sheet.separator == Some(Separator::Char('\t'));
    let below = sheet.form == Makeup::Typed
        && options.separator.is_none()
        && !options.all_columns
        && clues_are_below(&rows);
    let run_on = !below && clues_run_on(&rows, tabbed);
    if tabbed && tabs_only_line_up(&rows) {
        for row in sheet.rows.iter_mut() {
            row.cells.retain(|cell| !cell.trim().is_empty());
        }
    }
    // The row that the next line may belong to, and the line that it has reached.
    let mut open: Option<(usize, usize)> = None;
    for row in if below || run_on {
        std::mem::take(&mut sheet.rows)
    } else {
        Vec::new()
    } {
        match open.filter(|_| row.kind != Kind::Aside) {
            Some((word, _)) if below => {
                sheet.rows[word].cells.push(row.text());
                open = None;
            }
            Some((word, line))
                if row.line == line + 1
                    && row.is_single()
                    && let [_, .., clue] = &mut sheet.rows[word].cells[..] =>
            {
                clue.to_mut().extend([" ", row.raw]);
                open = Some((word, row.line));
            }
            _ => {
                open = if row.kind == Kind::Aside {
                    open
                } else {
                    Some((sheet.rows.len(), row.line))
                };
                sheet.rows.push(row);
            }
        }
    }
    sheet.form = if below { Makeup::Pairs } else { sheet.form };
    below
}

fn tabs_only_line_up(rows: &[&Row]) -> bool {
    let split = || rows.iter().filter(|row| !row.is_single());
    let width = split().next().map(|row| row.cells.len());
    split().all(|row| row.filled().count() == 2)
        && split().any(|row| Some(row.cells.len()) != width)
}

fn clues_are_below(rows: &[&Row]) -> bool {
    let is_pair = |pair: &[&Row]| matches!(pair, [word, clue] if word.is_single() && is_short(word.cell(0)) && clue.kind == Kind::Plain && !is_short(&clue.text()));
    let fewest = if rows.first().is_some_and(|row| row.kind == Kind::Marked) {
        4
    } else {
        6
    };
    rows.len() >= fewest && nearly_all(rows, |row| row.is_single()) && rows.chunks(2).all(is_pair)
}

/// Whether blank lines part the cards, as Quizlet can write them, so that a card's other lines are the rest of its clue.
fn clues_run_on(rows: &[&Row], tabbed: bool) -> bool {
    let cards: Vec<&[&Row]> = rows
        .chunk_by(|above, row| row.line <= above.line + 1)
        .filter(|card| !card[0].is_single())
        .collect();
    let rest = || cards.iter().flat_map(|card| &card[1..]);
    cards.len() > 1
        && rest().all(|row| row.is_single() && row.kind == Kind::Plain)
        && (tabbed || cards.len() > 2 || most(rest(), |row| word_count(row.raw) > 1))
}
