//! Reads what the lines of a typed list say about their neighbours.

use super::sheet::{Form, Kind, Row, SAMPLE, Sheet};
use super::tidy;

pub(super) fn is_rule(line: &str) -> bool {
    line.chars()
        .all(|c| matches!(c, '-' | '=' | '|' | ':' | '+' | '`' | ' ' | '\t'))
        && ["---", "===", "|-", "-|", ":-", "```"]
            .iter()
            .any(|rule| line.contains(rule))
}

/// Marks the row above a rule: a table's header, or a title.
pub(super) fn underline(rows: &mut [Row], line: usize, rule: &str) {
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

/// Treats a run of tabs as one where they only line up two columns.
pub(super) fn close_gaps(rows: &mut [Row]) {
    let sample = || rows.iter().take(SAMPLE).filter(|row| !row.is_single());
    let width = sample().next().map(|row| row.cells.len());
    if sample().all(|row| row.filled().count() == 2)
        && sample().any(|row| Some(row.cells.len()) != width)
    {
        rows.iter_mut()
            .for_each(|row| row.cells.retain(|cell| !cell.trim().is_empty()));
    }
}

/// Joins the rows of a list that has each clue on the line below its word, and says whether it was one.
pub(super) fn pair_alternate_lines(sheet: &mut Sheet) -> bool {
    let rows: Vec<&Row> = sheet
        .rows
        .iter()
        .filter(|row| row.kind != Kind::Aside)
        .take(SAMPLE)
        .collect();
    let is_pair = |pair: &[&Row]| match pair {
        [word, clue] => {
            let is_clue = clue.kind == Kind::Plain && !tidy::is_short(&clue.text());
            word.is_single() && tidy::is_short(word.cell(0)) && is_clue
        }
        _ => false,
    };
    let no_separator = rows.iter().filter(|row| row.is_single()).count() * 4 >= rows.len() * 3;
    let fewest = if rows.first().is_some_and(|row| row.kind == Kind::Marked) {
        4
    } else {
        6
    };
    if sheet.form != Form::Typed
        || rows.len() < fewest
        || !no_separator
        || !rows.chunks(2).all(is_pair)
    {
        return false;
    }
    let mut waiting: Option<usize> = None;
    for row in std::mem::take(&mut sheet.rows) {
        if row.kind == Kind::Aside {
            sheet.rows.push(row);
        } else if let Some(word) = waiting.take() {
            sheet.rows[word].cells.push(row.text());
        } else {
            waiting = Some(sheet.rows.len());
            sheet.rows.push(row);
        }
    }
    sheet.form = Form::Pairs;
    true
}

/// The code block that is the whole text, or that holds JSON, on the lines where it stood.
pub(super) fn fenced(text: &str) -> Option<String> {
    let (before, rest) = text
        .split_once("```")
        .filter(|(before, _)| before.is_empty() || before.ends_with('\n'))?;
    let (tag, rest) = rest.split_once('\n')?;
    let (block, after) = rest.split_once("\n```")?;
    let is_all = before.trim().is_empty() && after.trim().is_empty();
    (is_all || tag.trim() == "json").then(|| "\n".repeat(before.matches('\n').count() + 1) + block)
}
