//! The history as CSV or JSON, and writing files for the player.

use std::path::PathBuf;

use serde::Serialize;

use super::{Notice, Problem, Result, Session};
use crate::game::Status;
use crate::lists::looks_like_formula;
use crate::store::{self, Finished, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryFormat {
    Csv,
    Json,
}

const COLUMNS: [&str; 11] =
    ["finished_at", "word", "rules", "won", "guesses", "misses", "lang", "mode", "category", "helped", "gave_up"];

/// One finished round. The fields are in the order of [`COLUMNS`].
#[derive(Serialize)]
struct Row<Guesses> {
    finished_at: String,
    word: String,
    rules: &'static str,
    won: bool,
    guesses: Guesses,
    misses: usize,
    lang: &'static str,
    mode: Mode,
    category: Option<String>,
    helped: bool,
    gave_up: bool,
}

fn row<Guesses: FromIterator<char>>(Finished { record, at }: Finished, text: fn(&str) -> String) -> Row<Guesses> {
    Row {
        finished_at: format!("{at:.0}"),
        word: text(record.round.spelling().as_str()),
        rules: record.round.rules().id(),
        won: record.round.status() == Status::Won,
        guesses: record.round.keys_played().collect(),
        misses: record.round.board().misses(),
        lang: record.round.alphabet().code(),
        mode: record.about.mode,
        category: record.about.category.as_deref().map(text),
        helped: record.about.helped(),
        gave_up: record.gave_up(),
    }
}

/// Keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: &str) -> String {
    if looks_like_formula(cell) { format!("'{cell}") } else { cell.into() }
}

impl Session {
    /// Every finished round, oldest first, as the caller wants it.
    pub fn map_history<T>(&mut self, reduce: impl Fn(Finished) -> T) -> Result<Vec<T>> {
        Ok(self.store.map_history(&self.profile, reduce)?)
    }

    pub fn history_text(&mut self, format: HistoryFormat) -> Result<String> {
        let other = |error: &dyn std::fmt::Display| store::Error::Other(error.to_string());
        match format {
            HistoryFormat::Json => {
                let rows = self.map_history(|finished| row::<Vec<char>>(finished, str::to_owned))?;
                Ok(serde_json::to_string(&rows).map_err(|error| other(&error))? + "\n")
            }
            HistoryFormat::Csv => {
                let rows = self.map_history(|finished| row::<String>(finished, as_text))?;
                let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
                csv.write_record(COLUMNS)
                    .and_then(|()| rows.iter().try_for_each(|row| csv.serialize(row)))
                    .map_err(|error| other(&error))?;
                Ok(String::from_utf8_lossy(&csv.into_inner().map_err(|error| other(&error))?).into_owned())
            }
        }
    }

    pub(super) fn export_history(&mut self, format: HistoryFormat, path: PathBuf) -> Result<()> {
        // Without the mark, Excel reads a UTF-8 file in the Windows code page.
        let mark = if format == HistoryFormat::Csv { "\u{feff}" } else { "" };
        let text = format!("{mark}{}", self.history_text(format)?);
        self.write_file(path, text.as_bytes())
    }

    pub(super) fn write_file(&mut self, path: PathBuf, bytes: &[u8]) -> Result<()> {
        let written = if self.store.is_database(&path) { Err(store::Error::InTheWay) } else { Ok(()) };
        written.and_then(|()| Ok(std::fs::write(&path, bytes)?)).map_err(|error| Problem::File(path.clone(), error))?;
        self.notice = Some(Notice::Wrote(path));
        Ok(())
    }
}
