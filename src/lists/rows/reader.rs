//! Makes entries of the rows, once it is known what each row and column is.

use crate::game::Word;
use crate::lists::sheet::{Kind, Row};
use crate::lists::{Concern, Fate, ImportError, Item, Limit, Line, MAX_CLUE_CHARS, Reason};
use crate::lists::{plain, tidy};
use crate::words::Entry;

pub struct Reader {
    pub pairs: Vec<(usize, Option<usize>)>,
    pub also: Option<usize>,
    /// A row of more cells than this has a comma in its last clue that nothing marks.
    pub cut: Option<usize>,
    /// Whether each cell gets a line of its own.
    pub is_run: bool,
    /// Whether a note in brackets is a word's clue, however short.
    pub notes_are_clues: bool,
}

impl Reader {
    /// `verdicts` has for each row why it is no entry.
    pub fn lines(
        &self,
        rows: Vec<Row>,
        verdicts: Vec<Option<Reason>>,
        report: impl Fn(usize) -> Result<(), ImportError>,
    ) -> Result<Vec<Line>, ImportError> {
        let mut lines = Vec::with_capacity(rows.len());
        for (index, (row, verdict)) in rows.into_iter().zip(verdicts).enumerate() {
            report(index)?;
            if self.is_run && verdict.is_none() {
                for cell in row.filled().take(Limit::Rows.most() + 1) {
                    let alone = Row::typed(row.line, "", vec![cell.into()], row.kind);
                    lines.push(self.line(&alone, None));
                }
            } else {
                lines.push(self.line(&row, verdict));
            }
            Limit::Rows.allows(lines.len())?;
        }
        Ok(lines)
    }

    fn line(&self, row: &Row, verdict: Option<Reason>) -> Line {
        let texts =
            |word, clue: Option<usize>| [row.cell(word), clue.map_or("", |it| row.cell(it))];
        let filled: Vec<_> = self
            .pairs
            .iter()
            .take_while(|&&(word, clue)| word.min(clue.unwrap_or(word)) < row.cells.len())
            .filter(|&&(word, clue)| texts(word, clue) != ["", ""])
            .collect();
        let left_out = |reason, text: &str| Fate::LeftOut(reason, plain::label(text));
        let mut items = Vec::with_capacity(filled.len());
        for &&(word, clue) in &filled {
            let fate = match verdict.map_or_else(|| self.entry(row, word, clue), Err) {
                Ok(fate) => fate,
                Err(reason) if filled.len() > 1 => left_out(reason, &texts(word, clue).join(" ")),
                Err(reason) => left_out(reason, &row.text()),
            };
            items.push(Item::new(word, fate));
        }
        if items.is_empty()
            && let Some(reason) = verdict
        {
            items.push(Item::new(0, left_out(reason, &row.text())));
        }
        Line::new(row, items)
    }

    fn entry(&self, row: &Row, word: usize, clue: Option<usize>) -> Result<Fate, Reason> {
        let read = match row.kind {
            Kind::Exact => Word::new(row.cell(word)).map(|word| Entry::new(word, None)),
            _ => tidy::answer(row.cell(word)),
        };
        let mut entry = read.map_err(Reason::Word)?;
        let written = clue.map_or("", |clue| row.cell(clue));
        let text = match written {
            "" if self.notes_are_clues => tidy::note(row.cell(word)).unwrap_or(""),
            written => written,
        };
        entry.clue = plain::clue(text).or(entry.clue);
        let also = self.also.map_or("", |also| row.cell(also));
        if !also.is_empty() {
            entry.also = tidy::also(also);
        }
        let is_its = |column: u16| [Some(word), clue].contains(&Some(column.into()));
        let is_cut = |width| row.cells.len() > width && clue == Some(width - 1);
        let concern = if row.truth_value.is_some_and(is_its) {
            Some(Concern::TrueOrFalse)
        } else if self.cut.is_some_and(is_cut) || written.chars().nth(MAX_CLUE_CHARS).is_some() {
            Some(Concern::ClueCut)
        } else {
            None
        };
        Ok(Fate::Entry(entry, concern.map(Box::new)))
    }
}
