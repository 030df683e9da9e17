//! The history as CSV or JSON.

use serde_json::{Value, json};

use crate::game::{Played, Status};
use crate::lists::csv_cell;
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
        it.record.round.keys_played().map(String::from).collect()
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
        Value::String(text) => csv_cell(&text),
        Value::Array(all) => csv_cell(
            &all.iter()
                .filter_map(Value::as_str)
                .collect::<Vec<_>>()
                .join(between),
        ),
        other => other.to_string(),
    }
}

/// Every finished round, oldest first.
pub fn history_text(
    reader: &Reader,
    profile: &Profile,
    format: HistoryFormat,
) -> store::Result<String> {
    let rows = reader.map_history(profile, |round| {
        let field = |(name, value): &Column| match format {
            HistoryFormat::Csv => cell(name, value(&round)),
            HistoryFormat::Json => format!("\"{name}\":{}", value(&round)),
        };
        COLUMNS.iter().map(field).collect::<Vec<_>>().join(",")
    })?;
    Ok(match format {
        HistoryFormat::Json if rows.is_empty() => "[]\n".into(),
        HistoryFormat::Json => format!("[{{{}}}]\n", rows.join("},{")),
        HistoryFormat::Csv => {
            let header = COLUMNS
                .iter()
                .map(|&(name, _)| name)
                .collect::<Vec<_>>()
                .join(",");
            [header]
                .into_iter()
                .chain(rows)
                .map(|row| row + "\n")
                .collect()
        }
    })
}
