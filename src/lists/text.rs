//! Reads plain text, Markdown and CSV into rows.

use std::borrow::Cow;

use super::lines::{close_gaps, is_rule, pair_alternate_lines, underline};
use super::sheet::{Budget, Form, Kind, Row, SAMPLE, Sheet, Source, share};
use super::sniff::{self, Guess};
use super::tidy::{is_capitalised, is_short, word_count};
use super::{
    Doubt, ImportError, Options, Progress, Separator, anki, asides, delimited, marker, names,
};

/// How much of a line a guess looks at.
const LINE_BYTES: usize = 2_000;

/// How the lines of one file are written.
struct Style {
    separator: Separator,
    /// Whether a line without the separator may have another one.
    mixed: bool,
    /// Whether items are numbered with bare numbers.
    counted: bool,
    /// Whether the numbers are a column of the table, to be left in place.
    number_column: bool,
    /// What ends each card, if they are all on one line.
    card_end: Option<Separator>,
    /// Whether whatever stands before a run of words is its label.
    any_label: bool,
    /// Whether the player has said that each line is one answer.
    whole_lines: bool,
}

pub(super) fn read<'a>(
    text: &'a str,
    extension: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Source<'a>, ImportError> {
    let preamble = anki::preamble(text);
    let body = text
        .splitn(preamble.lines + 1, '\n')
        .nth(preamble.lines)
        .unwrap_or("");
    let lines = (preamble.lines + 1..)
        .zip(body.lines())
        .filter(|(_, line)| line.contains(char::is_alphabetic));
    let sample: Vec<_> = lines
        .take(SAMPLE)
        .map(|(at, line)| (at, &line[..line.floor_char_boundary(LINE_BYTES)]))
        .collect();
    let is_anki = preamble.html.is_some() || !preamble.reserved.is_empty();
    let (style, doubt) = Style::of(
        &sample,
        options.separator.clone().or(preamble.separator),
        options,
    );
    let mut rows = style.rows(body, preamble.lines + 1, is_anki, progress)?;

    let tabbed = style.separator == Separator::Char('\t');
    if preamble
        .html
        .unwrap_or(sample.iter().any(|(_, line)| anki::has_html(line)))
    {
        rows.iter_mut()
            .flat_map(|row| &mut row.cells)
            .for_each(|cell| *cell = anki::plain(cell).into());
    }
    if tabbed && !is_anki {
        close_gaps(&mut rows);
    }
    let form = match extension {
        _ if is_anki => Form::Pairs,
        "csv" | "tsv" => Form::Table,
        _ => Form::Typed,
    };
    let mut sheet = Sheet {
        rows,
        form,
        separator: Some(style.separator),
        reserved: preamble.reserved,
        names: Vec::new(),
    };
    let paired =
        options.separator.is_none() && !options.all_columns && pair_alternate_lines(&mut sheet);
    let doubt = doubt.filter(|_| !paired);
    Ok(Source {
        name: preamble.deck.map(String::from),
        sheets: vec![sheet],
        doubt,
        ..Source::default()
    })
}

impl Style {
    fn of(
        sample: &[(usize, &str)],
        stated: Option<Separator>,
        options: &Options,
    ) -> (Self, Option<Doubt>) {
        let mut lines = sample.to_vec();
        lines.retain(|(_, line)| !asides::is_remark(line));
        let counted = marker::counts_up(&lines.iter().map(|&(_, line)| line).collect::<Vec<_>>());
        let mut style = Self {
            separator: Separator::None,
            mixed: false,
            counted,
            number_column: false,
            card_end: None,
            any_label: options.all_columns,
            whole_lines: stated == Some(Separator::None),
        };
        let first_tabbed = lines.iter().find(|(_, line)| line.trim().contains('\t'));
        style.number_column = first_tabbed.is_some_and(|(_, line)| style.unmarked(line).is_none());

        // Titles and instructions have punctuation of their own.
        if share(&lines, |(_, line)| style.unmarked(line).is_some()) >= 0.5 {
            lines.retain(|(_, line)| style.unmarked(line).is_some());
        }
        let is_prose = |line: &str| {
            let opening = line
                .split([',', ';', ':', '\t', '|', '=', '-', '–', '—'])
                .next()
                .unwrap_or(line);
            names::is_unit(opening)
                || asides::is_instruction(opening, line)
                || asides::is_list_title(opening)
        };
        let is_run = |line: &str| style.labelled_run(line).is_some();
        if share(&lines, |(_, line)| is_prose(line)) < 0.7 {
            lines.retain(|(_, line)| !is_prose(line) || is_run(line));
        }
        let mut items: Vec<(usize, &str)> = Vec::new();
        for &(number, line) in &lines {
            let line = style.labelled_run(line).map_or(line, |(_, run)| run);
            let parts =
                marker::items(line).unwrap_or_else(|| vec![style.unmarked(line).unwrap_or(line)]);
            items.extend(parts.into_iter().map(|item| (number, item.trim())));
        }
        if let [(number, line)] = items[..] {
            style.card_end = sniff::card_end(line).filter(|end| Some(end) != stated.as_ref());
            style.card_end.take_if(|_| stated == Some(Separator::None));
            if let Some(end) = &style.card_end {
                items = delimited::pieces(line, end)
                    .map(|card| (number, card.trim()))
                    .collect();
                items.retain(|(_, card)| !card.is_empty());
            }
        }
        if let Some(separator) = stated {
            return (Self { separator, ..style }, None);
        }
        let texts: Vec<&str> = items.iter().map(|&(_, item)| item).collect();
        let (separator, doubt) = match sniff::guess(&texts) {
            Guess::Sure(separator) => (separator, None),
            Guess::Unsure(separator, index) => (
                separator,
                items.get(index).map(|&(line, _)| Doubt::Separator { line }),
            ),
        };
        let mixed = separator != Separator::None || share(&texts, |text| is_short(text)) > 0.5;
        // "Birds: heron, wren, swift" looks just like a word with its synonyms.
        let is_category = |(label, run)| is_capitalised(label) && !is_capitalised(run);
        let categories = share(&texts, |text| {
            run_after_colon(text).is_some_and(is_category)
        }) > 0.7;
        let settled = options.word_column.is_some() || options.clue_column.is_some();
        (
            Self {
                separator,
                mixed,
                ..style
            },
            doubt.or((categories && !settled).then_some(Doubt::Columns)),
        )
    }

    /// The line after its number or bullet, if it has one.
    fn unmarked<'a>(&self, line: &'a str) -> Option<&'a str> {
        let rest =
            marker::strip(line).or_else(|| marker::strip_bare(line).filter(|_| self.counted))?;
        let is_column =
            self.number_column && line[..line.len() - rest.len()].trim_start().contains('\t');
        (!is_column && !rest.is_empty()).then_some(rest)
    }

    fn rows<'a>(
        &self,
        text: &'a str,
        mut line: usize,
        only_cards: bool,
        progress: &Progress,
    ) -> Result<Vec<Row<'a>>, ImportError> {
        let (mut rows, mut budget, mut rest) = (Vec::<Row>::new(), Budget::default(), text);
        while !rest.is_empty() {
            progress.reading(text.len() - rest.len(), text.len())?;
            let raw = rest.split('\n').next().unwrap_or(rest);
            let mut after = &rest[raw.len()..];
            let mut push = |rows: &mut Vec<Row<'a>>, raw, cells, kind| {
                budget.push(
                    rows,
                    Row {
                        line,
                        raw,
                        cells,
                        kind,
                    },
                )
            };
            if raw.trim().is_empty() {
            } else if only_cards {
                let cells;
                (cells, after) = delimited::record(rest, &self.separator, line)?;
                push(&mut rows, raw, cells, Kind::Plain)?;
            } else if is_rule(raw) || asides::is_remark(raw) {
                if is_rule(raw) {
                    underline(&mut rows, line, raw);
                }
                push(&mut rows, raw, vec![raw.into()], Kind::Aside)?;
            } else if let Some(items) = self.items(raw) {
                for item in items {
                    push(
                        &mut rows,
                        item,
                        self.cells(item, item, line)?.0,
                        Kind::Marked,
                    )?;
                }
            } else if let Some((label, run)) = self.labelled_run(raw).filter(|_| !self.whole_lines)
            {
                push(&mut rows, label, vec![label.into()], Kind::Aside)?;
                for word in run_words(run) {
                    push(&mut rows, word, vec![word.into()], Kind::Marked)?;
                }
            } else {
                let item = self.unmarked(raw);
                let kind = if item.is_some() {
                    Kind::Marked
                } else {
                    Kind::Plain
                };
                let item = match item {
                    None if self.separator == Separator::Char('|') => {
                        raw.trim_start().strip_prefix('|').unwrap_or(raw)
                    }
                    item => item.unwrap_or(raw),
                };
                let cells;
                (cells, after) = self.cells(item, &rest[raw.len() - item.len()..], line)?;
                push(&mut rows, raw, cells, kind)?;
            }
            line += 1 + rest[raw.len()..rest.len() - after.len()]
                .matches('\n')
                .count();
            rest = after.strip_prefix('\n').unwrap_or(after);
        }
        Ok(rows)
    }

    /// The label and the words of a line such as `This week's words: otter, heron, badger`.
    fn labelled_run<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let names_list =
            |label| is_capitalised(label) && (names::is_title(label) || names::is_unit(label));
        run_after_colon(line).filter(|&(label, _)| self.any_label || names_list(label))
    }

    /// The items of a line that has several.
    fn items<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let end = self
            .card_end
            .as_ref()
            .filter(|end| end.find(line).is_some());
        end.map(|end| {
            delimited::pieces(line, end)
                .take(Budget::ROWS + 1)
                .collect()
        })
        .or_else(|| marker::items(line))
    }

    /// The cells of an item, and what follows them. `onwards` is the text from the item on, for a quote to run into.
    fn cells<'a>(
        &self,
        item: &'a str,
        onwards: &'a str,
        line: usize,
    ) -> Result<(Vec<Cow<'a, str>>, &'a str), ImportError> {
        let (cells, after) = if self.separator.makes_columns() {
            delimited::record(onwards, &self.separator, line)?
        } else {
            let item = item.trim_start();
            let parts = self
                .separator
                .find(item)
                .map(|found| vec![item[..found.start].into(), item[found.end..].into()]);
            let indent = onwards.len() - onwards.trim_start().len();
            (
                parts.unwrap_or_else(|| vec![item.into()]),
                onwards.get(indent + item.len()..).unwrap_or(""),
            )
        };
        let is_word = cells
            .first()
            .is_some_and(|first| first.trim().chars().all(char::is_alphabetic));
        let may_mix = self.mixed && !is_word && !item.trim_start().starts_with('"');
        let own = may_mix
            .then(|| sniff::split_clear(item.trim()))
            .flatten()
            .filter(|[word, _]| match &cells[..] {
                [_] => true,
                // A line with a separator of its own can still have the usual one in its clue.
                [first, _] if !self.separator.makes_columns() => {
                    word.len() < first.trim().len() && word_count(word) == 1
                }
                _ => false,
            });
        Ok((
            own.map_or(cells, |parts| parts.map(Cow::from).into()),
            after,
        ))
    }
}

/// The words of a run such as `otter, heron and badger.`
fn run_words(run: &str) -> impl Iterator<Item = &str> {
    let run = run.trim_end().trim_end_matches('.');
    let last = run.rfind([',', ';']).map_or(run.len(), |comma| comma + 1);
    let joined = [" and ", " & ", " y ", " et ", " und ", " e ", " и "]
        .iter()
        .find_map(|and| Some((last + run[last..].find(and)?, and.len())));
    let (most, final_word) = joined.map_or((run, None), |(at, length)| {
        (&run[..at], Some(&run[at + length..]))
    });
    most.split([',', ';'])
        .chain(final_word)
        .filter(|word| !word.trim().is_empty())
}

/// The two halves of a line that ends in several words, with commas between them.
fn run_after_colon(line: &str) -> Option<(&str, &str)> {
    let (label, run) = line
        .split_once(':')
        .filter(|(_, run)| run.starts_with(' '))?;
    let words = || run_words(run);
    let least = if names::is_title(label) && word_count(label) > 1 {
        2
    } else {
        3
    };
    (words().nth(least - 1).is_some()
        && words().take(SAMPLE).all(is_short)
        && !label.contains([',', ';', '\t']))
    .then_some((label, run))
}
