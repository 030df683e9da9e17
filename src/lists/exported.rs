//! Reads the text and the CSV that `export` writes, along with lines that someone has added by hand.

use std::borrow::Cow;

use super::sheet::{Budget, Form, Kind, Row, Sheet, Source};
use super::spreadsheet::{AS_TEXT, starts_formula, unguarded};
use super::{ImportError, Options, Progress, Separator, asides, delimited, marker, sniff, tidy};
use crate::game::Alphabet;

pub(super) const NAME: &str = "#name:";
pub(super) const LANGUAGE: &str = "#language:";
pub(super) const CSV_HEADER: [&str; 3] = ["word", "clue", "lang"];

/// The list, if the text is an export.
pub(super) fn read<'a>(
    text: &'a str,
    options: &Options,
    progress: &Progress,
) -> Result<Option<Source<'a>>, ImportError> {
    let first = text.lines().next().unwrap_or("");
    let is_header = |c: &char| {
        first
            .split(*c)
            .map(|name| name.trim_matches('"'))
            .eq(CSV_HEADER)
    };
    let allows = |c: char| {
        options
            .separator
            .as_ref()
            .is_none_or(|chosen| *chosen == Separator::Char(c))
    };
    if let Some(c) = [',', ';']
        .into_iter()
        .find(is_header)
        .filter(|&c| allows(c) && options.header != Some(false))
    {
        return csv(&text[first.len()..], Separator::Char(c), progress).map(Some);
    }
    let value = |key| {
        text.lines()
            .find_map(|line| line.strip_prefix(key))
            .map(str::trim)
    };
    let Some(language) = value(LANGUAGE).filter(|_| allows('\t')) else {
        return Ok(None);
    };
    let (mut rows, mut budget, mut done) = (Vec::new(), Budget::default(), 0);
    for (number, text_line) in (1..).zip(text.lines()) {
        done += text_line.len();
        progress.reading(done, text.len())?;
        if text_line.starts_with(NAME) || text_line.starts_with(LANGUAGE) {
            continue;
        }
        let plain = unguarded(text_line);
        for Row { cells, kind, .. } in line(number, &plain) {
            let cells = cells
                .into_iter()
                .map(|cell| cell.into_owned().into())
                .collect();
            budget.push(
                &mut rows,
                Row {
                    line: number,
                    raw: text_line,
                    cells,
                    kind,
                },
            )?;
        }
    }
    let sheet = Sheet {
        rows,
        form: Form::Pairs,
        separator: Some(Separator::Char('\t')),
        ..Sheet::default()
    };
    let name = value(NAME).map(unguarded);
    Ok(Some(Source {
        name,
        alphabet: Alphabet::new(language),
        sheets: vec![sheet],
        ..Source::default()
    }))
}

/// The rows of one line of the text form. Each line is read by itself, so that no edit changes another entry.
pub(super) fn line(line: usize, raw: &str) -> Vec<Row<'_>> {
    let row = |cells, kind| Row {
        line,
        raw,
        cells,
        kind,
    };
    if let Some((word, rest)) = delimited::quoted(raw) {
        let typed = || {
            rest.trim_start()
                .trim_start_matches(['-', '–', '—', ':', '=', ',', ';'])
        };
        return vec![row(
            vec![word, rest.strip_prefix('\t').unwrap_or_else(typed).into()],
            Kind::Exact,
        )];
    }
    if asides::is_remark(raw.split('\t').next().unwrap_or(raw)) {
        return vec![row(vec![raw.into()], Kind::Aside)];
    }
    let split = |item| {
        let item = marker::strip(item).unwrap_or(item).trim();
        let tabbed = item.split_once('\t').map(<[&str; 2]>::from);
        match tabbed.or_else(|| sniff::split_clear(item)) {
            Some(cells) => vec![row(cells.map(Cow::from).into(), Kind::Plain)],
            None => by_commas(item)
                .into_iter()
                .map(|cells| row(cells, Kind::Plain))
                .collect(),
        }
    };
    marker::items(raw)
        .unwrap_or_else(|| vec![raw])
        .into_iter()
        .flat_map(split)
        .collect()
}

/// Several words, a word and its clue, or a saying with a comma in it.
fn by_commas(item: &str) -> Vec<Vec<Cow<'_, str>>> {
    let comma = Separator::Char(if item.contains(';') { ';' } else { ',' });
    let parts: Vec<&str> = delimited::pieces(item, &comma)
        .take(Budget::ROWS + 1)
        .collect();
    match parts[..] {
        [_, _, _, ..] if parts.iter().all(|part| tidy::is_short(part)) => {
            parts.into_iter().map(|word| vec![word.into()]).collect()
        }
        [word, _, ..] if tidy::is_short(word) => {
            vec![vec![word.into(), item[word.len() + 1..].into()]]
        }
        _ => vec![vec![item.into()]],
    }
}

/// `body` starts with the header's line end.
fn csv<'a>(
    body: &'a str,
    separator: Separator,
    progress: &Progress,
) -> Result<Source<'a>, ImportError> {
    let (mut rows, mut budget, mut rest, mut line, mut alphabet) =
        (Vec::new(), Budget::default(), body, 1, None);
    while let Some(text) = rest.strip_prefix('\n') {
        progress.reading(body.len() - text.len(), body.len())?;
        let (cells, after) = delimited::record(text, &separator, line + 1)?;
        let mut row = Row::new(line + 1, cells);
        alphabet = alphabet.or_else(|| Alphabet::new(row.cell(2)));
        if row.cell(0).starts_with(AS_TEXT) {
            row.kind = Kind::Exact;
        }
        for cell in row.cells.iter_mut().filter(|cell| cell.contains(AS_TEXT)) {
            *cell = unguarded(
                cell.strip_prefix(AS_TEXT)
                    .filter(|rest| !starts_formula(rest))
                    .unwrap_or(cell),
            )
            .into();
        }
        budget.push(&mut rows, row)?;
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    let names = CSV_HEADER.map(String::from).into();
    let sheet = Sheet {
        rows,
        form: Form::Pairs,
        separator: Some(separator),
        names,
        reserved: vec![2],
    };
    Ok(Source {
        alphabet,
        sheets: vec![sheet],
        ..Source::default()
    })
}
