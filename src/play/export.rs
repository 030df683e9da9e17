//! The history as CSV or JSON.

use serde_json::{Value, json};

use crate::game::{Played, Status};
use crate::lists::csv;
use crate::store::{self, Finished, Profile, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryFormat {
    Csv,
    Json,
}

type Column = (&'static str, fn(&Finished) -> Value);

/// A new column goes last.
const COLUMNS: &[Column] = &[
    ("finished_at", |it| json!(format!("{:.0}", it.at))),
    ("word", |it| json!(it.record.round.spelling().as_str())),
    ("rules", |it| json!(it.record.round.rules().id())),
    ("won", |it| json!(it.record.round.status() == Status::Won)),
    ("guesses", |it| {
        it.record
            .round
            .board()
            .letters()
            .map(|key| key.as_char())
            .map(String::from)
            .collect()
    }),
    ("misses", |it| json!(it.record.round.board().misses())),
    ("lang", |it| json!(it.record.round.alphabet().code())),
    ("mode", |it| json!(it.record.about.mode)),
    ("category", |it| json!(it.record.about.category)),
    ("helped", |it| json!(it.record.about.helped())),
    ("gave_up", |it| {
        json!(
            it.record.gave_up()
                && it
                    .record
                    .about
                    .spelling
                    .as_ref()
                    .is_none_or(|tried| tried.typed.is_empty())
        )
    }),
    ("word_guesses", |it| {
        it.record
            .round
            .history()
            .iter()
            .filter_map(Played::word)
            .collect()
    }),
    ("lives", |it| json!(it.record.round.rules().lives())),
    ("spelled", |it| {
        json!(it.record.about.spelling.as_ref().map(|tried| &tried.typed))
    }),
];

fn cell(column: &str, value: Value) -> String {
    let between = if column == "guesses" { "" } else { " | " };
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        Value::Array(all) => all
            .iter()
            .filter_map(Value::as_str)
            .collect::<Vec<_>>()
            .join(between),
        other => other.to_string(),
    }
}

/// Every finished round, oldest first.
pub fn history_text(
    reader: &Reader,
    profile: &Profile,
    format: HistoryFormat,
) -> store::Result<String> {
    if format == HistoryFormat::Csv {
        let rows = reader.map_history(profile, |round| {
            COLUMNS
                .iter()
                .map(|(name, value)| cell(name, value(&round)))
                .collect::<Vec<_>>()
        })?;
        let header = COLUMNS.iter().map(|&(name, _)| name.to_owned()).collect();
        return Ok(csv(
            [header].into_iter().chain(rows),
            csv::Terminator::Any(b'\n'),
        ));
    }
    let rows = reader.map_history(profile, |round| {
        let fields: Vec<String> = COLUMNS
            .iter()
            .map(|(name, value)| format!("\"{name}\":{}", value(&round)))
            .collect();
        format!("{{{}}}", fields.join(","))
    })?;
    Ok(format!("[{}]\n", rows.join(",")))
}
