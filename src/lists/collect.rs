//! Makes a list of the rows: picks the words, merges duplicates and notes what is left out.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;

use super::layout::Layout;
use super::names::{self, Role};
use super::sheet::{Budget, Form, Kind, Row, Sheet, Source};
use super::{Import, ImportError, MAX_ENTRIES, Options, Progress, Reason, Skipped, language, tidy};
use crate::game::{Alphabet, Word};
use crate::words::Entry;

#[derive(Default)]
struct Collector {
    entries: Vec<Entry>,
    /// The sheet and the line of each entry.
    origins: Vec<(usize, usize)>,
    skipped: Vec<(usize, Skipped)>,
    sheet: usize,
}

pub(super) fn entries(
    mut source: Source,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    source.sheets.retain(|sheet| !sheet.rows.is_empty());
    let mut layouts = Vec::new();
    for sheet in &mut source.sheets {
        progress.collecting(0, 1)?;
        layouts.push(Layout::of(sheet, options));
    }
    let sheets = || source.sheets.iter().zip(&layouts);
    // A workbook's cover or notes have no header where its lists do, and sentences where they have words.
    let has_headers = layouts.iter().any(|layout| layout.start > 0);
    let has_words = layouts.iter().any(|layout| !layout.pattern.phrases);
    let is_notes = |sheet: &Sheet, layout: &Layout| {
        let brief = sheet.rows.len() <= 3 && sheet.rows.iter().all(Row::is_single);
        let differs = if has_headers {
            brief || layout.pattern.phrases
        } else {
            has_words && layout.pattern.phrases
        };
        sheet.form == Form::Table && layout.start == 0 && differs
    };
    let (main, layout) = sheets()
        .find(|(sheet, layout)| !is_notes(sheet, layout))
        .ok_or(ImportError::Empty)?;
    let reading = layout.reading(main);
    let width = source
        .sheets
        .iter()
        .flat_map(|sheet| &sheet.rows)
        .map(|row| row.cells.len())
        .max()
        .unwrap_or(0);
    let chosen = options
        .word_column
        .into_iter()
        .chain(options.clue_column.filter(|&column| column > 0));
    if let Some(missing) = chosen
        .into_iter()
        .find(|&column| column == 0 || column > width.max(layout.names.len()))
    {
        return Err(ImportError::NoColumn(missing));
    }

    let total: usize = source.sheets.iter().map(|sheet| sheet.rows.len()).sum();
    let (mut collector, mut done, mut doubt) = (Collector::default(), 0, source.doubt);
    for (sheet, layout) in sheets() {
        if is_notes(sheet, layout) {
            sheet
                .rows
                .iter()
                .for_each(|row| collector.skip(row.line, &row.text(), Reason::Heading));
        } else {
            doubt = doubt.or(layout.doubt);
            collector.read(sheet, layout, |index| {
                progress.collecting(done + index, total + total / 4)
            })?;
        }
        done += sheet.rows.len();
        collector.sheet += 1;
    }

    let in_header =
        layout
            .names
            .get(reading.word_column - 1)
            .and_then(|name| match names::role(name)? {
                Role::Language(code) => Alphabet::new(code),
                _ => None,
            });
    let claimed = source
        .claimed
        .filter(|_| reading.word_column == 1)
        .or(in_header);
    let likely = claimed
        .or(options.fallback.clone())
        .unwrap_or_else(Alphabet::english);
    let stated = options.alphabet.clone().or(source.alphabet);
    let alphabet = stated.unwrap_or_else(|| language::detect(&collector.entries, likely));
    drop(source.sheets);
    let (entries, skipped) = collector.merge(&alphabet, progress)?;
    if entries.is_empty() {
        let telling = skipped
            .iter()
            .find(|line| line.reason != Reason::Heading)
            .or(skipped.first());
        return Err(telling
            .cloned()
            .map_or(ImportError::Empty, ImportError::NoWords));
    }
    progress.collecting(1, 1)?;
    let name = source
        .name
        .map(|name| tidy::label(&name))
        .filter(|name| !name.is_empty());
    Ok(Import {
        name,
        alphabet,
        entries,
        skipped,
        reading,
        doubt,
    })
}

impl Collector {
    fn read(
        &mut self,
        sheet: &Sheet,
        layout: &Layout,
        report: impl Fn(usize) -> Result<(), ImportError>,
    ) -> Result<(), ImportError> {
        let (above, body) = sheet.rows.split_at(layout.start);
        above
            .iter()
            .for_each(|row| self.skip(row.line, &row.text(), Reason::Heading));
        let is_header_again = |row: &Row| {
            above
                .last()
                .is_some_and(|header| header.filled().eq(row.filled()))
        };
        let first = self.entries.len();
        let mut cells = Vec::new();
        for (index, row) in body.iter().enumerate() {
            report(index)?;
            let started = self.entries.len() > first || !cells.is_empty();
            if is_header_again(row) || layout.pattern.is_aside(body, index, started) {
                self.skip(row.line, &row.text(), Reason::Heading);
            } else if layout.plan.all {
                let words = (0..row.cells.len())
                    .filter(|&column| row.cell(column).contains(char::is_alphabetic));
                let before = cells.len();
                cells.extend(
                    words
                        .filter(|column| !sheet.reserved.contains(column))
                        .map(|column| (column, row)),
                );
                if cells.len() == before {
                    self.add(row, "", "", &row.text());
                }
            } else {
                for (nth, &pair) in layout.plan.pairs.iter().enumerate() {
                    let (word, clue) = layout.plan.pick(row, pair);
                    if !word.is_empty()
                        || !clue.is_empty()
                        || (nth == 0 && layout.plan.pairs.len() == 1)
                    {
                        self.add(row, word, &clue, &row.text());
                    }
                }
            }
            if cells.len() + self.entries.len() + self.skipped.len() > Budget::ROWS {
                return Err(ImportError::TooMany);
            }
        }
        // Under a header, each column is a list of its own.
        if layout.start > 0 {
            cells.sort_by_key(|&(column, _)| column);
        }
        for (column, row) in cells {
            report(body.len())?;
            self.add(row, row.cell(column), "", row.cell(column));
        }
        Ok(())
    }

    fn add(&mut self, row: &Row, word: &str, clue: &str, text: &str) {
        let exact = row.kind == Kind::Exact;
        match if exact {
            Word::new(word).map(|word| (word, None))
        } else {
            tidy::word(word)
        } {
            Ok((word, note)) => {
                self.entries.push(Entry::new(
                    word,
                    tidy::clue(clue).or_else(|| tidy::clue(note?)),
                ));
                self.origins.push((self.sheet, row.line));
            }
            Err(error) => self.skip(row.line, text, Reason::Word(error)),
        }
    }

    fn skip(&mut self, line: usize, text: &str, reason: Reason) {
        self.skipped.push((
            self.sheet,
            Skipped {
                line,
                text: tidy::label(text),
                reason,
            },
        ));
    }

    /// The entries without duplicates, and everything skipped in the file's order.
    fn merge(
        mut self,
        alphabet: &Alphabet,
        progress: &Progress,
    ) -> Result<(Vec<Entry>, Vec<Skipped>), ImportError> {
        let total = self.entries.len();
        let mut kept: Vec<Entry> = Vec::with_capacity(total);
        let mut seen: HashMap<String, usize> = HashMap::with_capacity(total);
        for (index, (entry, (sheet, line))) in
            self.entries.into_iter().zip(self.origins).enumerate()
        {
            progress.collecting(4 * total + index, 5 * total)?;
            match seen.entry(identity(&entry.word, alphabet)) {
                Slot::Vacant(_) if kept.len() == MAX_ENTRIES => return Err(ImportError::TooMany),
                Slot::Vacant(slot) => {
                    slot.insert(kept.len());
                    kept.push(entry);
                }
                Slot::Occupied(slot) => {
                    let first = &mut kept[*slot.get()];
                    first.clue = first.clue.take().or(entry.clue);
                    self.skipped.push((
                        sheet,
                        Skipped {
                            line,
                            text: entry.word.to_string(),
                            reason: Reason::Duplicate,
                        },
                    ));
                }
            }
        }
        self.skipped
            .sort_by_key(|(sheet, skipped)| (*sheet, skipped.line));
        Ok((
            kept,
            self.skipped
                .into_iter()
                .map(|(_, skipped)| skipped)
                .collect(),
        ))
    }
}

/// What two spellings of one word have in common. Case and the shape of an apostrophe do not count.
pub(super) fn identity(word: &Word, alphabet: &Alphabet) -> String {
    alphabet
        .upper(word.as_str())
        .chars()
        .map(|c| match c {
            'ẞ' => 'ß',
            '’' => '\'',
            c => c,
        })
        .collect()
}
