//! Writes a list as JSON, CSV or text that imports back unchanged.

use std::path::Path;

use super::exported::{self, CSV_HEADER, LANGUAGE, NAME};
use super::sheet::Kind;
use super::spreadsheet::{AS_TEXT, csv_cell, guarded, in_quotes, starts_formula};
use super::tidy;
use crate::game::{Alphabet, Word};
use crate::words::Entry;

/// The forms that a list can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Csv,
    /// A word a line, with a tab before its clue.
    Text,
}

impl Format {
    /// The format that a file's name asks for: JSON, unless it ends in `.csv`, `.txt` or `.tsv`.
    pub fn for_path(path: &Path) -> Self {
        match super::extension(path).as_str() {
            "csv" => Self::Csv,
            "txt" | "tsv" => Self::Text,
            _ => Self::Json,
        }
    }
}

/// The list as the bytes of a file, in UTF-8.
pub fn export(name: &str, alphabet: &Alphabet, entries: &[Entry], format: Format) -> Vec<u8> {
    let (name, code) = (tidy::label(name), alphabet.code());
    let entries = entries
        .iter()
        .map(|entry| (&entry.word, entry.clue.as_deref().and_then(tidy::clue)));
    match format {
        Format::Json => {
            let line = |(word, clue): (&Word, Option<String>)| {
                format!("    {{\"word\": {}, \"clue\": {}}}", json(Some(word.as_str())), json(clue.as_deref()))
            };
            let (name, lines) = (json(Some(&name)), entries.map(line).collect::<Vec<_>>().join(",\n"));
            format!("{{\n  \"name\": {name},\n  \"lang\": \"{code}\",\n  \"entries\": [\n{lines}\n  ]\n}}\n")
        }
        // Without the byte order mark, Excel takes the file for a Windows code page.
        Format::Csv => std::iter::once(format!("\u{feff}{}\r\n", CSV_HEADER.join(",")))
            .chain(entries.map(|(word, clue)| csv_line(word, clue.as_deref().unwrap_or(""), code)))
            .collect(),
        Format::Text => std::iter::once(format!("{NAME} {name}\n{LANGUAGE} {code}\n"))
            .chain(entries.map(|(word, clue)| text_line(word, clue.as_deref()) + "\n"))
            .map(|lines| guarded(&lines))
            .collect(),
    }
    .into_bytes()
}

fn json(text: Option<&str>) -> serde_json::Value {
    text.into()
}

fn survives_tidying(cell: &str, word: &Word) -> bool {
    tidy::word(cell).is_ok_and(|(read, note)| read == *word && note.is_none())
}

fn csv_line(word: &Word, clue: &str, code: &str) -> String {
    // The importer takes one mark off the start of a cell, and then leaves its word exactly as it stands.
    let cell = |text: &str, exact: bool| {
        csv_cell(
            &if (exact || text.starts_with(AS_TEXT)) && !starts_formula(text) {
                format!("{AS_TEXT}{text}")
            } else {
                text.into()
            },
        )
    };
    format!(
        "{},{},{code}\r\n",
        cell(word.as_str(), !survives_tidying(word.as_str(), word)),
        cell(clue, false)
    )
}

/// Puts the word in quotes only if the forgiving reader would otherwise change it.
fn text_line(word: &Word, clue: Option<&str>) -> String {
    let with_clue = |word: &str| clue.map_or_else(|| word.into(), |clue| format!("{word}\t{clue}"));
    let plain = with_clue(word.as_str());
    let reads_back = matches!(&exported::line(1, &plain)[..], [row]
        if row.kind == Kind::Plain && survives_tidying(row.cell(0), word) && row.cell(1) == clue.unwrap_or(""));
    if reads_back {
        plain
    } else {
        with_clue(&in_quotes(word.as_str()))
    }
}
