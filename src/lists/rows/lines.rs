//! Reads what the lines of a typed list say about their neighbours.

use super::names;
use super::share::{NEARLY_ALL, most, nearly_all, share};
use crate::lists::sheet::{self, Kind, Makeup, Row, SAMPLE, Sheet};
use crate::lists::tidy::{is_capitalised, is_short, is_variant, word_count};
use crate::lists::{Options, Reason, Separator, plain};
use crate::words;

/// A line of more bytes than this may have been wrapped.
const WRAPPED: usize = 60;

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
        .is_none_or(|row| row.line + 2 < line || row.is_aside());
    match rows
        .last_mut()
        .filter(|above| above.line + 1 == line && above.kind == Kind::Plain)
    {
        Some(above) if rule.contains('|') => above.kind = Kind::Header,
        Some(above) if opens_block && above.is_single() && !rule.contains('`') => {
            above.kind = Kind::Aside(Reason::Title)
        }
        _ => {}
    }
}

/// Joins what belongs together. Gives true if that has settled which part of a line is its word.
pub fn join(sheet: &mut Sheet, options: &Options) -> bool {
    let rows = sheet::sample(&sheet.rows);
    let is_open = sheet.form == Makeup::Typed
        && options.separator.is_none()
        && !options.all_columns
        && !options.is_register;
    let labels = if is_open { labels(&rows) } else { Vec::new() };
    let in_turn = is_open && alternates(&rows);
    let below = is_open && clues_are_below(&sheet.rows);
    let run_on = clues_run_on(sheet, &rows);
    let is_wrapped = is_open && most(&rows, |row| !row.is_single());
    if is_tabbed(sheet) && tabs_only_line_up(&rows) {
        for row in &mut sheet.rows {
            row.cells.retain(|cell| !cell.trim().is_empty());
        }
    }
    if !labels.is_empty() {
        fold_labels(sheet, labels);
    } else if in_turn {
        fold_clues(sheet, |word, clue| !word.is_aside() && !clue.is_aside());
    } else if below {
        fold_clues(sheet, is_word_and_clue);
    } else {
        fold_rests(sheet, |above, row| {
            run_on || is_wrapped && goes_on(above, row)
        });
        return false;
    }
    true
}

fn is_tabbed(sheet: &Sheet) -> bool {
    sheet.separator == Some(Separator::Char('\t'))
}

/// Adds to each row the lines under it that are another spelling of its word, or the rest of its clue.
fn fold_rests(sheet: &mut Sheet, is_rest: impl Fn(&Row, &Row) -> bool) {
    // The row that the next line may belong to, and the line that it has reached.
    let mut open: Option<(usize, usize)> = None;
    for row in std::mem::take(&mut sheet.rows) {
        if row.is_aside() {
            sheet.rows.push(row);
            continue;
        }
        if let Some((at, reached)) = &mut open
            && row.line == *reached + 1
            && row.is_single()
        {
            let above = &mut sheet.rows[*at];
            *reached = row.line;
            if let Some(other) = other_spelling(above, &row) {
                above.cells[0].to_mut().extend([" / ", other]);
                continue;
            }
            if is_rest(above, &row)
                && let [_, .., clue] = &mut above.cells[..]
            {
                clue.to_mut().extend([" ", row.raw.trim()]);
                continue;
            }
        }
        open = Some((sheet.rows.len(), row.line));
        sheet.rows.push(row);
    }
}

/// The word of a line such as `OR harbor`, under `harbour`.
fn other_spelling<'a>(above: &Row, row: &'a Row) -> Option<&'a str> {
    let (or, word) = row.cell(0).split_once(' ')?;
    (or.eq_ignore_ascii_case("or") && is_variant(above.cell(0), word)).then_some(word)
}

/// Whether a line is the rest of the clue above, which was too long for its own.
fn goes_on(above: &Row, row: &Row) -> bool {
    let is_unfinished =
        !above.raw.trim_end().ends_with(['.', '!', '?']) && !is_capitalised(row.raw);
    row.kind == Kind::Plain
        && is_unfinished
        && (word_count(row.raw) > 2 || above.raw.len() > WRAPPED && word_count(row.raw) > 1)
}

/// What opens many lines in place of a word, as `Meaning:` and `Example:` do under each.
fn labels(rows: &[&Row]) -> Vec<String> {
    let label = |row: &Row| {
        (row.cells.len() == 2 && row.raw.contains(':'))
            .then(|| row.cell(0).trim_matches('*').to_owned())
    };
    let all: Vec<String> = rows.iter().filter_map(|row| label(row)).collect();
    let mut labels = Vec::new();
    for label in all.iter().filter(|label| is_short(label)) {
        let count = all.iter().filter(|other| *other == label).count();
        if count >= 3 && count * 8 >= rows.len() && !labels.contains(label) {
            labels.push(label.clone());
        }
    }
    // One label on every line, one after another, is a category.
    let is_category = most(rows.windows(2), |two| {
        label(two[0]).is_some() && label(two[0]) == label(two[1])
    });
    if is_category { Vec::new() } else { labels }
}

/// Makes a column of each label, in the row of the word that its lines follow.
fn fold_labels(sheet: &mut Sheet, labels: Vec<String>) {
    let mut open: Option<usize> = None;
    for mut row in std::mem::take(&mut sheet.rows) {
        let label = labels
            .iter()
            .position(|label| row.cells.len() == 2 && label == row.cell(0).trim_matches('*'));
        let Some(column) = label.map(|label| label + 2) else {
            open = if row.is_aside() {
                None
            } else {
                Some(sheet.rows.len())
            };
            sheet.rows.push(row);
            continue;
        };
        let at = open
            .filter(|&at| sheet.rows[at].cell(column).is_empty())
            .unwrap_or_else(|| {
                sheet.rows.push(Row::new(row.line, Vec::new()));
                sheet.rows.len() - 1
            });
        let cells = &mut sheet.rows[at].cells;
        cells.resize(cells.len().max(column + 1), "".into());
        cells[column] = row.cells.remove(1);
        open = Some(at);
    }
    let own = |column: usize, name: &str| {
        if most(&sheet.rows, |row| !row.cell(column).is_empty()) {
            name.into()
        } else {
            String::new()
        }
    };
    sheet.names = [own(0, "word"), own(1, "clue")]
        .into_iter()
        .chain(labels.iter().map(|it| plain::label(it)))
        .collect();
}

fn tabs_only_line_up(rows: &[&Row]) -> bool {
    let split = || rows.iter().filter(|row| !row.is_single());
    let width = split().next().map(|row| row.cells.len());
    split().all(|row| row.filled().count() == 2)
        && split().any(|row| Some(row.cells.len()) != width)
}

/// Whether the second row is the first one's clue: it stands under a heading, or is the longer by far.
fn is_word_and_clue(word: &Row, clue: &Row) -> bool {
    let (words, clue_words) = (word_count(&word.text()), word_count(&clue.text()));
    let is_longer = clue_words > words.max(1) * 2 || (words <= 2 && clue_words > 2);
    let is_word = match word.kind {
        Kind::Aside(reason) => reason == Reason::Title && !names::is_unit(word.raw),
        _ => word.is_single() && is_longer,
    };
    is_word
        && words <= 5
        && word
            .raw
            .contains(|c: char| c.is_lowercase() || c.is_uppercase())
        && clue.kind == Kind::Plain
}

/// Whether nearly all the rows are in such pairs.
fn clues_are_below(rows: &[Row]) -> bool {
    let rows = &rows[..rows.len().min(SAMPLE)];
    let pairs: Vec<&[Row]> = rows
        .windows(2)
        .filter(|two| is_word_and_clue(&two[0], &two[1]))
        .collect();
    let is_run = |two: &&[Row]| {
        two[0].is_aside() && two[1].filled().count() > 2 && two[1].filled().all(is_short)
    };
    let fewest = if rows.first().is_some_and(|row| row.kind == Kind::Marked) {
        2
    } else {
        3
    };
    pairs.len() >= fewest && pairs.len() * 5 >= rows.len() * 2 && !most(&pairs, is_run)
}

/// Whether words and clues take turns, by their length or by their language.
fn alternates(rows: &[&Row]) -> bool {
    let (pairs, []) = rows.as_chunks::<2>() else {
        return false;
    };
    let listed = |side: usize, code| {
        share(pairs, |two| {
            words::is_listed(code, &two[side].raw.trim().to_lowercase())
        })
    };
    let is_one_side = |code| (listed(0, code) - listed(1, code)).abs() > NEARLY_ALL;
    pairs.len() > 2
        && pairs.iter().all(|two| two[0].is_single())
        && (nearly_all(pairs, |two| is_word_and_clue(two[0], two[1]))
            || words::languages().any(|it| is_one_side(it.code())))
}

/// Makes a row of each word with the clue under it. What is in no such pair is no entry.
fn fold_clues(sheet: &mut Sheet, is_pair: fn(&Row, &Row) -> bool) {
    let mut rows = std::mem::take(&mut sheet.rows).into_iter().peekable();
    while let Some(mut row) = rows.next() {
        if let Some(clue) = rows.next_if(|clue| is_pair(&row, clue)) {
            let word = row.cell(0).trim_start_matches(['#', ' ']).to_owned();
            row.cells = vec![word.into(), clue.text()];
            row.kind = Kind::Plain;
        } else if !row.is_aside() {
            row.kind = Kind::Aside(Reason::Remark);
        }
        sheet.rows.push(row);
    }
    sheet.form = Makeup::Pairs;
}

/// Whether blank lines part the cards, as Quizlet can write them, so that a card's other lines are the rest of its clue.
fn clues_run_on(sheet: &Sheet, rows: &[&Row]) -> bool {
    let cards: Vec<&[&Row]> = rows
        .chunk_by(|above, row| row.line <= above.line + 1)
        .filter(|card| !card[0].is_single())
        .collect();
    let rest = || cards.iter().flat_map(|card| &card[1..]);
    cards.len() > 1
        && rest().all(|row| row.is_single() && row.kind == Kind::Plain)
        && (is_tabbed(sheet) || cards.len() > 2 || most(rest(), |row| word_count(row.raw) > 1))
}
