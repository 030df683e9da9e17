//! The history as CSV or JSON.

use serde::Serialize;

use crate::game::{Played, Status};
use crate::lists::looks_like_formula;
use crate::store::{self, Finished, Profile, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryFormat {
    Csv,
    Json,
}

const COLUMNS: &str = "finished_at,word,rules,won,guesses,misses,lang,mode,category,helped,gave_up,word_guesses,lives";

/// One finished round. The fields are in the order of [`COLUMNS`].
#[derive(Serialize)]
struct Row<Letters, Words> {
    finished_at: String,
    word: String,
    rules: &'static str,
    won: bool,
    guesses: Letters,
    misses: usize,
    lang: &'static str,
    mode: String,
    category: Option<String>,
    helped: bool,
    gave_up: bool,
    word_guesses: Words,
    lives: Option<u32>,
}

fn row<Letters: FromIterator<char>, Words>(
    Finished { record, at }: Finished,
    text: fn(&str) -> String,
    words: fn(Vec<String>) -> Words,
) -> Row<Letters, Words> {
    let round = &record.round;
    Row {
        finished_at: format!("{at:.0}"),
        word: text(round.spelling().as_str()),
        rules: round.rules().id(),
        won: round.status() == Status::Won,
        guesses: round.keys_played().collect(),
        misses: round.board().misses(),
        lang: round.alphabet().code(),
        category: record.about.category.as_deref().map(text),
        helped: record.about.helped(),
        gave_up: record.gave_up(),
        word_guesses: words(round.history().iter().filter_map(Played::word).map(str::to_owned).collect()),
        lives: round.rules().lives(),
        mode: record.about.mode,
    }
}

/// Keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: &str) -> String {
    if looks_like_formula(cell) { format!("'{cell}") } else { cell.into() }
}

/// Every finished round, oldest first.
pub fn history_text(reader: &Reader, profile: &Profile, format: HistoryFormat) -> store::Result<String> {
    let other = |error: &dyn std::fmt::Display| store::Error::Other(error.to_string());
    match format {
        HistoryFormat::Json => {
            let rows =
                reader.map_history(profile, |finished| row::<Vec<char>, _>(finished, str::to_owned, |all| all))?;
            Ok(serde_json::to_string(&rows).map_err(|error| other(&error))? + "\n")
        }
        HistoryFormat::Csv => {
            let rows = reader.map_history(profile, |finished| {
                row::<String, _>(finished, as_text, |all| as_text(&all.join(" | ")))
            })?;
            let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(format!("{COLUMNS}\n").into_bytes());
            rows.iter().try_for_each(|row| csv.serialize(row)).map_err(|error| other(&error))?;
            Ok(String::from_utf8_lossy(&csv.into_inner().map_err(|error| other(&error))?).into_owned())
        }
    }
}
