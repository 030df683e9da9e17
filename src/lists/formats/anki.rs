//! Reads what Anki adds to delimited text: the `#key:value` lines at the top, HTML, and cloze notes.

use std::borrow::Cow;

use super::delimited::Records;
use super::{html, text};
use crate::lists::plain;
use crate::lists::rows::style::Style;
use crate::lists::sheet::{Budget, Document, Kind, MAX_COLUMNS, Makeup, Row, SAMPLE, Sheet};
use crate::lists::{ImportError, MAX_CLUE_CHARS, Options, Progress, Reason, Separator};

const CLOZE: &str = "{{c";
const OTHER_KEYS: [&str; 4] = ["tags", "notetype", "if matches", "match scope"];

/// What the lines at the top of a file say about the rest.
#[derive(Default)]
struct Preamble<'a> {
    /// How many lines they are.
    lines: usize,
    separator: Option<Separator>,
    html: Option<bool>,
    deck: Option<&'a str>,
    columns: Option<&'a str>,
    /// The columns, from 0, that hold ids, tags and the like.
    reserved: Vec<usize>,
}

impl<'a> Preamble<'a> {
    /// Anki takes every leading `#` line for its own, and its keys in any case.
    fn of(text: &'a str) -> Self {
        let mut preamble = Self::default();
        let leading = text
            .lines()
            .take_while(|line| line.starts_with('#') || line.trim().is_empty());
        for (number, line) in (1..).zip(leading.take(SAMPLE)) {
            let (key, value) = line
                .strip_prefix('#')
                .and_then(|line| line.split_once(':'))
                .unwrap_or_default();
            match key.trim().to_ascii_lowercase().as_str() {
                "separator" if value == "\t" || plain::label(value) == value.trim() => {
                    preamble.separator = Some(Separator::parse(if value.len() > 1 {
                        value.trim()
                    } else {
                        value
                    }));
                }
                "html" => preamble.html = Some(value.trim().eq_ignore_ascii_case("true")),
                "deck" => preamble.deck = Some(value),
                "columns" => preamble.columns = Some(value),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    preamble.reserved.extend(
                        value
                            .trim()
                            .parse()
                            .ok()
                            .and_then(|column: usize| column.checked_sub(1)),
                    );
                }
                key if OTHER_KEYS.contains(&key) => {}
                _ => continue,
            }
            preamble.lines = number;
        }
        preamble
    }
}

/// Text that Anki did not write is passed on.
pub fn read<'a>(
    text: &'a str,
    extension: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Document<'a>, ImportError> {
    let preamble = Preamble::of(text);
    let start = || text.lines().take(SAMPLE);
    let tabbed_clozes = start()
        .any(|line| clozes(line).next().is_some())
        .then_some(Separator::Char('\t'));
    let is_export = preamble.html.is_some()
        || preamble.columns.is_some()
        || !preamble.reserved.is_empty()
        || tabbed_clozes.is_some();
    let stated = options
        .separator
        .clone()
        .or(preamble.separator)
        .or(tabbed_clozes);
    let body = text::after_lines(text, preamble.lines);
    let mut source = if is_export {
        let separator = stated.unwrap_or_else(|| Style::of(body, 1, None, options).0.separator);
        let mut records = Records::new(&separator);
        let names = preamble
            .columns
            .map(|names| records.next(names, 1))
            .transpose()?
            .unwrap_or_default()
            .0;
        let names = names
            .iter()
            .take(MAX_COLUMNS)
            .map(|name| plain::label(name))
            .collect();
        let mut rows = records.rows(body, preamble.lines + 1, progress)?;
        for comment in rows.iter_mut().filter(|row| row.raw.starts_with('#')) {
            comment.kind = Kind::Aside(Reason::Remark);
        }
        let sheet = Sheet {
            rows,
            form: Makeup::Cards,
            separator: Some(separator),
            names,
            reserved: preamble.reserved,
            ..Sheet::default()
        };
        Document {
            sheets: vec![sheet],
            ..Document::default()
        }
    } else {
        text::read_from(
            body,
            preamble.lines + 1,
            extension,
            stated,
            options,
            progress,
        )?
    };
    if preamble.html.unwrap_or_else(|| start().any(html::is_in)) {
        for cell in source
            .sheets
            .iter_mut()
            .flat_map(|sheet| &mut sheet.rows)
            .flat_map(|row| &mut row.cells)
        {
            if let Cow::Owned(plain) = html::plain(cell) {
                *cell = plain.into();
            }
        }
    }
    if is_export {
        source.sheets = with_clozes_apart(source.sheets)?;
    }
    Ok(Document {
        name: preamble.deck.map(String::from),
        ..source
    })
}

/// Each innermost `{{c1::answer::hint}}` of a field: where it is, and its answer.
fn clozes(field: &str) -> impl Iterator<Item = (std::ops::Range<usize>, &str)> {
    let mut starts = field.match_indices(CLOZE).map(|(at, _)| at).peekable();
    let each = std::iter::from_fn(move || {
        Some(starts.next()?..starts.peek().copied().unwrap_or(field.len()))
    });
    each.filter_map(|part| {
        let (inside, _) = field[part.clone()][CLOZE.len()..].split_once("}}")?;
        let mut pieces = inside.split("::");
        pieces
            .next()
            .filter(|number| number.starts_with(|c: char| c.is_ascii_digit()))?;
        Some((
            part.start..part.start + CLOZE.len() + inside.len() + 2,
            pieces.next()?,
        ))
    })
}

/// The field as it reads with its innermost gaps filled.
fn filled(field: &str) -> String {
    let mut text = String::new();
    let mut from = 0;
    for (place, answer) in clozes(field) {
        text.extend([&field[from..place.start], answer]);
        from = place.end;
    }
    text + &field[from..]
}

/// What the gaps of a card's front stand for, as in `A [...] is tall.`, with their places in its back.
fn gaps<'a>(front: &str, back: &'a str) -> Option<Vec<(usize, &'a str)>> {
    let mut pieces = front.split('[');
    let mut rest = back.strip_prefix(pieces.next()?)?;
    let gap = |piece: &str| {
        let after = piece.split_once(']')?.1;
        let length = if after.is_empty() {
            rest.find("  ").unwrap_or(rest.len())
        } else {
            rest.find(after)?
        };
        let found = (back.len() - rest.len(), &rest[..length]);
        rest = &rest[length + after.len()..];
        Some(found).filter(|(_, answer)| !answer.is_empty() && !answer.starts_with('['))
    };
    pieces
        .map(gap)
        .collect::<Option<Vec<_>>>()
        .filter(|gaps| !gaps.is_empty())
}

/// Which field of a note has gaps, how it reads whole, and the answers with their places.
type Cloze = (usize, String, Vec<(usize, String)>);

fn cloze(note: &Row) -> Option<Cloze> {
    let Some(at) = note
        .cells
        .iter()
        .position(|cell| clozes(cell).next().is_some())
    else {
        let answers = gaps(note.cell(0), note.cell(1))?
            .into_iter()
            .map(|(at, answer)| (at, answer.into()));
        return Some((1, note.cell(1).into(), answers.collect()));
    };
    let answers = clozes(&note.cells[at]).map(|(place, answer)| (place.start, answer.into()));
    // Anki nests gaps three deep at most.
    Some((
        at,
        filled(&filled(&filled(&note.cells[at]))),
        answers.collect(),
    ))
}

/// Makes a row of each gap in a cloze note, in the order of its sentence.
pub fn with_clozes_apart(mut sheets: Vec<Sheet<'_>>) -> Result<Vec<Sheet<'_>>, ImportError> {
    let (mut rows, mut budget) = (Vec::new(), Budget::default());
    for sheet in sheets.iter_mut() {
        let notes: Vec<Row> = sheet
            .rows
            .extract_if(.., |row| cloze(row).is_some())
            .collect();
        let clozes: Vec<_> = notes
            .iter()
            .filter_map(|note| Some((note, cloze(note)?)))
            .collect();
        for cards in clozes.chunk_by(|(_, one), (_, other)| one.1 == other.1) {
            let mut gaps: Vec<_> = cards
                .iter()
                .flat_map(|card| card.1.2.iter().map(move |gap| (gap, card)))
                .collect();
            gaps.sort_by_key(|((place, _), _)| place);
            for ((_, answer), (note, (field, sentence, _))) in gaps {
                budget.push(
                    &mut rows,
                    gap_row(note, *field, sentence, answer, &sheet.reserved),
                )?;
            }
        }
    }
    sheets.push(Sheet {
        rows,
        form: Makeup::Pairs,
        ..Sheet::default()
    });
    Ok(sheets)
}

/// Its clue is the whole sentence or, if the gap is all of that, the note's next field.
fn gap_row(
    note: &Row,
    field: usize,
    sentence: &str,
    answer: &str,
    reserved: &[usize],
) -> Row<'static> {
    let clue = (sentence.trim() != answer.trim())
        .then(|| sentence.chars().take(MAX_CLUE_CHARS + 1).collect());
    let mut others: Vec<usize> = (0..note.cells.len())
        .filter(|&column| column != field)
        .collect();
    others.sort_by_key(|column| reserved.contains(column));
    let cells = [answer.to_owned()]
        .into_iter()
        .chain(clue)
        .chain(others.into_iter().map(|it| note.cell(it).into()));
    let kind = if answer.starts_with("image-occlusion:") {
        Kind::Aside(Reason::Remark)
    } else {
        Kind::Plain
    };
    Row {
        kind,
        ..Row::new(note.line, cells.map(Cow::from).collect())
    }
}
