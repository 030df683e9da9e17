//! Reads the text and the CSV that `export` writes, along with lines that someone has added by hand.

use std::borrow::Cow;

use super::delimited::Records;
use crate::game::Alphabet;
use crate::lists::rows::{marker, prose, sniff};
use crate::lists::sheet::{ALSO, Budget, Document, Kind, Makeup, Row, Sheet};
use crate::lists::spreadsheet::{AS_TEXT, starts_formula, unguarded};
use crate::lists::{ImportError, Limit, Options, Progress, Separator, tidy};

pub const NAME: &str = "#name:";
pub const LANGUAGE: &str = "#language:";
/// The last is left out if no entry has alternatives.
pub const CSV_HEADER: [&str; 4] = ["word", "clue", "lang", ALSO];
/// What stands between a clue and the alternatives in the text form.
pub const BEFORE_ALSO: &str = "\t/ ";

/// The list, if the text is an export.
pub fn read<'a>(
    text: &'a str,
    options: &Options,
    progress: &Progress,
) -> Result<Option<Document<'a>>, ImportError> {
    let first = text.lines().next().unwrap_or("");
    let is_header = |c: char| {
        let names = || first.split(c).map(|name| name.trim_matches('"'));
        names().eq(CSV_HEADER) || names().eq(CSV_HEADER.into_iter().take(3))
    };
    let allows = |c| options.separator.is_none() || options.separator == Some(Separator::Char(c));
    if options.header != Some(false)
        && let Some(c) = [',', ';'].into_iter().find(|&c| is_header(c) && allows(c))
    {
        return csv(&text[first.len()..], Separator::Char(c), progress).map(Some);
    }
    let value = |key| {
        text.lines()
            .find_map(|line| Some(line.strip_prefix(key)?.trim()))
    };
    if allows('\t')
        && let Some(language) = value(LANGUAGE)
    {
        return Ok(Some(Document {
            name: value(NAME).map(unguarded),
            alphabet: Alphabet::new(language),
            ..Document::of(vec![lines(text, progress)?])
        }));
    }
    Ok(None)
}

/// The entries of the text form.
fn lines<'a>(text: &'a str, progress: &Progress) -> Result<Sheet<'a>, ImportError> {
    let mut rows = Vec::new();
    let mut budget = Budget::default();
    let mut done = 0;
    for (number, raw) in (1..).zip(text.lines()) {
        done += raw.len();
        progress.reading(done, text.len())?;
        if raw.starts_with(NAME) || raw.starts_with(LANGUAGE) {
            continue;
        }
        for row in line(number, &unguarded(raw)) {
            let cells = row.cells.into_iter().map(|it| it.into_owned().into());
            budget.push(
                &mut rows,
                Row::typed(number, raw, cells.collect(), row.kind),
            )?;
        }
    }
    Ok(Sheet {
        rows,
        form: Makeup::Pairs,
        separator: Some(Separator::Char('\t')),
        names: ["word", "clue", ALSO].map(String::from).into(),
        ..Sheet::default()
    })
}

/// The rows of one line of the text form. Each line is read by itself, so that no edit changes another entry.
pub fn line(line: usize, raw: &str) -> Vec<Row<'_>> {
    let with_also = raw
        .split_once('\t')
        .and_then(|(word, rest)| Some((word.len() + 1, rest.split_once(BEFORE_ALSO)?)));
    let (raw, also) = with_also.map_or((raw, None), |(start, (clue, also))| {
        (&raw[..start + clue.len()], Some(also))
    });
    let row = |mut cells: Vec<_>, kind| {
        if let Some(also) = also {
            cells.resize(2, Cow::from(""));
            cells.push(also.into());
        }
        Row::typed(line, raw, cells, kind)
    };
    if let Some((word, rest)) = exact(raw) {
        let typed = || {
            rest.trim_start()
                .trim_start_matches(['-', '–', '—', ':', '=', ',', ';'])
        };
        return vec![row(
            vec![word, rest.strip_prefix('\t').unwrap_or_else(typed).into()],
            Kind::Exact,
        )];
    }
    if let Some(reason) = prose::remark(raw.split('\t').next().unwrap_or(raw)) {
        return vec![row(vec![raw.into()], Kind::Aside(reason))];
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

/// The word in quotes that a line opens with, and the rest of the line.
fn exact(line: &str) -> Option<(Cow<'_, str>, &str)> {
    let inside = line.trim_start_matches(' ').strip_prefix('"')?;
    let end = inside.replace("\"\"", "  ").find('"')?;
    Some((
        inside[..end].replace("\"\"", "\"").into(),
        &inside[end + 1..],
    ))
}

/// Several words, a word and its clue, or a saying with a comma in it.
fn by_commas(item: &str) -> Vec<Vec<Cow<'_, str>>> {
    let comma = Separator::Char(if item.contains(';') { ';' } else { ',' });
    let parts: Vec<&str> = comma.split(item).take(Limit::Rows.most() + 1).collect();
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
) -> Result<Document<'a>, ImportError> {
    let mut rows = Records::new(&separator).rows(body, 1, progress)?;
    let alphabet = rows.iter().find_map(|row| Alphabet::new(row.cell(2)));
    for row in &mut rows {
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
    }
    let names = CSV_HEADER.map(String::from).into();
    let sheet = Sheet {
        rows,
        form: Makeup::Pairs,
        separator: Some(separator),
        names,
        reserved: vec![2],
        ..Sheet::default()
    };
    Ok(Document {
        alphabet,
        ..Document::of(vec![sheet])
    })
}
