//! Makes a list of the rows: picks the words, merges duplicates and notes what is left out.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;

use super::check::{Fault, Found};
use super::shape::names::{self, Role};
use super::shape::{Layout, language};
use super::sheet::{Document, Kind, Makeup, Row, Sheet};
use super::tidy::identity;
use super::{
    Concern, Import, ImportError, Limit, MAX_CLUE_CHARS, Options, Origin, Progress, Reason,
    Skipped, check, tidy,
};
use crate::game::{Alphabet, Word};
use crate::lists::plain;
use crate::words::Entry;

#[derive(Default)]
struct Collector {
    entries: Vec<Entry>,
    found: Vec<Found>,
    /// Each with its sheet.
    skipped: Vec<(u32, Skipped)>,
    sheet: u32,
    bytes: usize,
}

pub fn entries(
    mut source: Document,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    source.sheets.retain(|sheet| !sheet.rows.is_empty());
    let layouts = source.sheets.iter().map(|sheet| {
        progress
            .collecting(0, 1)
            .map(|()| Layout::of(sheet, options))
    });
    let layouts = layouts.collect::<Result<Vec<_>, _>>()?;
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
        sheet.form == Makeup::Table && layout.start == 0 && differs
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
    let mut chosen = options
        .word_column
        .into_iter()
        .chain(options.clue_column.filter(|&column| column > 0));
    if let Some(missing) =
        chosen.find(|&column| column == 0 || column > width.max(layout.names.len()))
    {
        return Err(ImportError::NoColumn(missing));
    }

    let total: usize = source.sheets.iter().map(|sheet| sheet.rows.len()).sum();
    let mut collector = Collector::default();
    let mut done = 0;
    let mut doubt = source.doubt;
    for (sheet, layout) in sheets() {
        if is_notes(sheet, layout) {
            for row in sheet.rows.iter() {
                collector.skip(row.line, &row.text(), Reason::Heading);
            }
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
    let own: Vec<Alphabet> = claimed
        .into_iter()
        .chain(options.own.iter().cloned())
        .collect();
    let stated = options
        .alphabet
        .clone()
        .or(source.alphabet.filter(|_| !options.swap));
    let alphabet = stated
        .clone()
        .unwrap_or_else(|| language::detect(&collector.entries, &own));
    drop(source.sheets);

    collector.merge(&alphabet, progress)?;
    let Collector {
        entries,
        found,
        skipped,
        ..
    } = collector;
    let skipped: Vec<Skipped> = skipped.into_iter().map(|(_, skipped)| skipped).collect();
    if entries.is_empty() {
        let telling = skipped
            .iter()
            .find(|line| line.reason != Reason::Heading)
            .or(skipped.first());
        return Err(telling
            .cloned()
            .map_or(ImportError::Empty, ImportError::NoWords));
    }
    let foreign =
        (stated.is_none() && !language::spells(&alphabet, &entries)).then_some(Concern::NoAlphabet);
    let warnings = check::warnings(&entries, &found, &alphabet, reading.header, foreign);
    let origins = found
        .iter()
        .map(|found| Origin {
            line: found.line as usize,
            dropped: false,
        })
        .collect();
    let name = source
        .name
        .map(|name| plain::label(&name))
        .filter(|name| !name.is_empty());
    let mut import = Import {
        name,
        alphabet,
        entries,
        origins,
        skipped,
        warnings,
        reading,
        doubt,
    };
    import.replay(&options.changes);
    progress.collecting(1, 1).map(|()| import)
}

impl Collector {
    fn read(
        &mut self,
        sheet: &Sheet,
        layout: &Layout,
        report: impl Fn(usize) -> Result<(), ImportError>,
    ) -> Result<(), ImportError> {
        let (above, body) = sheet.rows.split_at(layout.start);
        let plan = &layout.plan;
        for row in above.iter() {
            self.skip(row.line, &row.text(), Reason::Heading);
        }
        let header: Option<Vec<&str>> = above.last().map(|header| header.filled().collect());
        let first = self.entries.len();
        let mut cells = Vec::new();
        for (index, row) in body.iter().enumerate() {
            report(index)?;
            let started = self.entries.len() > first || !cells.is_empty();
            let is_header_again = header
                .as_ref()
                .is_some_and(|header| row.filled().eq(header.iter().copied()));
            if is_header_again || layout.pattern.is_aside(body, index, started) {
                self.skip(row.line, &row.text(), Reason::Heading);
            } else if plan.all {
                let words = (0..row.cells.len())
                    .filter(|&column| row.cell(column).contains(char::is_alphabetic));
                let before = cells.len();
                cells.extend(
                    words
                        .filter(|column| !sheet.reserved.contains(column))
                        .map(|column| (column, row)),
                );
                if cells.len() == before {
                    self.add(row, "", "", None)?;
                }
            } else {
                for &pair in &plan.pairs {
                    let (word, clue) = plan.pick(row, pair);
                    let unused = clue.is_empty()
                        && plan
                            .spare
                            .iter()
                            .any(|&column| !row.cell(column).is_empty());
                    let cut = plan.cuts(row, pair.1) || clue.chars().nth(MAX_CLUE_CHARS).is_some();
                    let fault = cut
                        .then_some(Fault::ClueCut)
                        .or(unused.then_some(Fault::TextUnused));
                    if (!word.is_empty() || !clue.is_empty() || plan.pairs.len() == 1)
                        && let Some(entry) = self.add(row, word, &clue, fault)?
                        && let Some(also) = plan
                            .also
                            .map(|column| row.cell(column))
                            .filter(|also| !also.is_empty() && pair.0 == 0)
                    {
                        entry.also = tidy::also(also);
                    }
                }
            }
            Limit::Rows.allows(cells.len() + self.entries.len() + self.skipped.len())?;
        }
        // Under a header, each column is a list of its own.
        if layout.start > 0 {
            cells.sort_by_key(|&(column, _)| column);
        }
        for (column, row) in cells {
            report(body.len())?;
            let truth_value = row
                .truth_value
                .filter(|&at| usize::from(at) == column)
                .map(|_| 0);
            let alone = Row {
                kind: row.kind,
                truth_value,
                ..Row::new(row.line, vec![row.cell(column).into()])
            };
            self.add(&alone, alone.cell(0), "", None)?;
        }
        Ok(())
    }

    fn add(
        &mut self,
        row: &Row,
        word: &str,
        clue: &str,
        fault: Option<Fault>,
    ) -> Result<Option<&mut Entry>, ImportError> {
        let read = if row.kind == Kind::Exact {
            Word::new(word).map(|word| Entry::new(word, None))
        } else {
            tidy::answer(word)
        };
        let mut entry = match read {
            Ok(entry) => entry,
            Err(error) => {
                self.skip(row.line, &row.text(), Reason::Word(error));
                return Ok(None);
            }
        };
        entry.clue = plain::clue(clue).or(entry.clue);
        self.bytes += word.len() + entry.clue.as_ref().map_or(0, String::len);
        Limit::Text.allows(self.bytes)?;
        let is_truth_value = row
            .truth_value
            .is_some_and(|column| [word, clue].contains(&row.cell(column.into())));
        let fault = is_truth_value.then_some(Fault::TrueOrFalse).or(fault);
        self.found.push(Found {
            line: row.line as u32,
            sheet: self.sheet,
            fault,
        });
        Ok(Some(self.entries.push_mut(entry)))
    }

    fn skip(&mut self, line: usize, text: &str, reason: Reason) {
        self.skipped.push((
            self.sheet,
            Skipped {
                line,
                text: plain::label(text),
                reason,
            },
        ));
    }

    /// Takes the duplicates out of the entries, and puts everything skipped in the file's order.
    fn merge(&mut self, alphabet: &Alphabet, progress: &Progress) -> Result<(), ImportError> {
        let total = self.entries.len();
        let mut kept = 0;
        let mut seen: HashMap<Box<str>, usize> = HashMap::with_capacity(total);
        for index in 0..total {
            progress.collecting(4 * total + index, 5 * total)?;
            match seen.entry(identity(&self.entries[index].word, alphabet).into()) {
                Slot::Vacant(slot) => {
                    slot.insert(kept);
                    self.entries.swap(kept, index);
                    self.found.swap(kept, index);
                    kept += 1;
                    Limit::Entries.allows(kept)?;
                }
                Slot::Occupied(first) => {
                    let clue = self.entries[index].clue.take();
                    let Found { line, sheet, .. } = self.found[index];
                    let first = &mut self.entries[*first.get()];
                    first.clue = first.clue.take().or(clue);
                    let text = self.entries[index].word.to_string();
                    self.skipped.push((
                        sheet,
                        Skipped {
                            line: line as usize,
                            text,
                            reason: Reason::Duplicate,
                        },
                    ));
                }
            }
        }
        self.entries.truncate(kept);
        self.found.truncate(kept);
        self.skipped
            .sort_by_key(|(sheet, skipped)| (*sheet, skipped.line));
        Ok(())
    }
}
