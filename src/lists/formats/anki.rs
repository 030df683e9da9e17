//! Reads what Anki adds to delimited text: the `#key:value` lines at the top, HTML, and cloze notes.

use std::borrow::Cow;

use super::delimited::Records;
use super::{html, text};
use crate::lists::plain;
use crate::lists::rows::style::Style;
use crate::lists::sheet::{Budget, Document, Kind, Makeup, Row, SAMPLE, Sheet};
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
                    let name = if value.len() > 1 { value.trim() } else { value };
                    preamble.separator = Some(Separator::parse(name));
                }
                "html" => preamble.html = Some(value.trim().eq_ignore_ascii_case("true")),
                "deck" => preamble.deck = Some(value),
                "columns" => preamble.columns = Some(value),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    if let Ok(column @ 1..) = value.trim().parse::<usize>() {
                        preamble.reserved.push(column - 1);
                    }
                }
                key if OTHER_KEYS.contains(&key) => {}
                _ => continue,
            }
            preamble.lines = number;
        }
        preamble
    }

    /// The notes in the `body` below it.
    fn cards(
        &self,
        body: &'a str,
        separator: Separator,
        progress: &Progress,
    ) -> Result<Sheet<'a>, ImportError> {
        let mut records = Records::new(&separator);
        let names = match self.columns {
            Some(names) => Row::new(1, records.next(names, 1)?.0).names(),
            None => Vec::new(),
        };
        let mut rows = records.rows(body, self.lines + 1, progress)?;
        for comment in rows.iter_mut().filter(|row| row.raw.starts_with('#')) {
            comment.kind = Kind::Aside(Reason::Remark);
        }
        Ok(Sheet {
            rows,
            form: Makeup::Cards,
            separator: Some(separator),
            names,
            reserved: self.reserved.clone(),
            ..Sheet::default()
        })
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
    let has_clozes = start().any(|line| clozes(line).next().is_some());
    let is_export = preamble.html.is_some()
        || preamble.columns.is_some()
        || !preamble.reserved.is_empty()
        || has_clozes;
    let stated = options
        .separator
        .clone()
        .or(preamble.separator.clone())
        .or(has_clozes.then_some(Separator::Char('\t')));
    let body = text::after_lines(text, preamble.lines);
    let mut document = if is_export {
        let separator = stated.unwrap_or_else(|| Style::of(body, 1, None, options).0.separator);
        Document::of(vec![preamble.cards(body, separator, progress)?])
    } else {
        let line = preamble.lines + 1;
        text::read(body, line, extension, stated, options, progress)?
    };
    if preamble.html.unwrap_or_else(|| start().any(html::is_in)) {
        let rows = document.sheets.iter_mut().flat_map(|it| &mut it.rows);
        for cell in rows.flat_map(|row| &mut row.cells) {
            if let Cow::Owned(plain) = html::plain(cell) {
                *cell = plain.into();
            }
        }
    }
    if is_export {
        document.sheets = with_clozes_apart(document.sheets)?;
    }
    document.name = preamble.deck.map(String::from);
    Ok(document)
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

/// A note with gaps.
struct Cloze<'a> {
    note: &'a Row<'a>,
    /// The field that has them, and how it reads whole.
    field: usize,
    sentence: String,
    /// Each after its place.
    answers: Vec<(usize, &'a str)>,
}

impl<'a> Cloze<'a> {
    fn of(note: &'a Row) -> Option<Self> {
        let has_clozes = |cell: &Cow<str>| clozes(cell).next().is_some();
        let Some(field) = note.cells.iter().position(has_clozes) else {
            return Some(Self {
                note,
                field: 1,
                answers: gaps(note.cell(0), note.cell(1))?,
                sentence: note.cell(1).into(),
            });
        };
        let text = &note.cells[field];
        Some(Self {
            note,
            field,
            // Anki nests gaps three deep at most.
            sentence: filled(&filled(&filled(text))),
            answers: clozes(text).map(|(at, it)| (at.start, it)).collect(),
        })
    }

    /// The row of one gap. Its clue is the whole sentence or, if the gap is all of that, the note's next field.
    fn row(&self, answer: &str, reserved: &[usize]) -> Row<'static> {
        let mut cells = vec![Cow::from(answer.to_owned())];
        if self.sentence.trim() != answer.trim() {
            cells.push(self.sentence.chars().take(MAX_CLUE_CHARS + 1).collect());
        }
        let mut others: Vec<usize> = (0..self.note.cells.len()).collect();
        others.retain(|&column| column != self.field);
        others.sort_by_key(|column| reserved.contains(column));
        cells.extend(
            others
                .iter()
                .map(|&it| self.note.cell(it).to_owned().into()),
        );
        let mut row = Row::new(self.note.line, cells);
        if answer.starts_with("image-occlusion:") {
            row.kind = Kind::Aside(Reason::Remark);
        }
        row
    }
}

/// Makes a row of each gap in a cloze note, in the order of its sentence.
pub fn with_clozes_apart(mut sheets: Vec<Sheet<'_>>) -> Result<Vec<Sheet<'_>>, ImportError> {
    let (mut rows, mut budget) = (Vec::new(), Budget::default());
    for sheet in &mut sheets {
        let notes = sheet.rows.extract_if(.., |row| Cloze::of(row).is_some());
        let notes: Vec<Row> = notes.collect();
        let clozes: Vec<Cloze> = notes.iter().filter_map(Cloze::of).collect();
        for cards in clozes.chunk_by(|one, other| one.sentence == other.sentence) {
            let mut gaps: Vec<_> = cards
                .iter()
                .flat_map(|card| card.answers.iter().map(move |gap| (gap, card)))
                .collect();
            gaps.sort_by_key(|((place, _), _)| place);
            for ((_, answer), card) in gaps {
                budget.push(&mut rows, card.row(answer, &sheet.reserved))?;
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
