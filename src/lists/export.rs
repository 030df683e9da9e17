//! Writes a list as JSON, CSV or text that imports back unchanged.

use std::path::Path;

use serde_json::json;

use super::formats::exported::{self, BEFORE_ALSO, CSV_HEADER, LANGUAGE, NAME};
use super::sheet::Kind;
use super::spreadsheet::{AS_TEXT, csv, guarded, in_quotes, starts_formula};
use super::tidy;
use crate::game::{Alphabet, Word};
use crate::lists::plain;
use crate::words::Entry;

const JSON_START: &str = "{\n  \"name\": ";
/// Without it, Excel takes the file for a Windows code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Endings that promise a format which the game does not write.
const OTHER_ENDINGS: &str = "apkg bmp colpkg db doc docm docx epub exe gif gz htm html jpeg jpg key kvtml markdown md numbers odg odp ods odt pages \
    pdf png ppt pptx ps rtf sql sqlite svg tex toml xls xlsb xlsm xlsx xml yaml yml zip";

/// The forms that a list can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Csv,
    /// A word a line, with a tab before its clue.
    Text,
    /// The same for a message, which may not keep a tab.
    Note,
}

impl Format {
    pub fn ending(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Text | Self::Note => "txt",
        }
    }

    /// The format that a file's name asks for: JSON, if it names none. The error holds an ending that names another.
    pub fn for_path(path: &Path) -> Result<Self, String> {
        match super::extension(path).as_str() {
            "csv" => Ok(Self::Csv),
            "txt" | "tsv" => Ok(Self::Text),
            ending if OTHER_ENDINGS.split(' ').any(|other| other == ending) => Err(ending.into()),
            _ => Ok(Self::Json),
        }
    }
}

/// Whether a file opens as an export does.
pub(super) fn opens(start: &[u8]) -> bool {
    let csv = format!("{BYTE_ORDER_MARK}{}", CSV_HEADER[..3].join(","));
    [JSON_START, NAME, &csv]
        .iter()
        .any(|opening| start.starts_with(opening.as_bytes()))
}

/// The list as the text of a file.
pub fn export(name: &str, alphabet: &Alphabet, entries: &[Entry], format: Format) -> String {
    let name = plain::label(name);
    let code = alphabet.code();
    match format {
        Format::Json => {
            let lines = entries
                .iter()
                .map(json_line)
                .collect::<Vec<_>>()
                .join(",\n");
            format!(
                "{JSON_START}{},\n  \"lang\": \"{code}\",\n  \"entries\": [\n{lines}\n  ]\n}}\n",
                json!(name)
            )
        }
        Format::Csv => {
            let width = if entries.iter().all(|entry| entry.also.is_empty()) {
                3
            } else {
                4
            };
            let rows = std::iter::once(CSV_HEADER.map(String::from))
                .chain(entries.iter().map(|entry| csv_row(entry, code)));
            BYTE_ORDER_MARK.to_owned()
                + &csv(
                    rows.map(|row| row.into_iter().take(width)),
                    csv::Terminator::CRLF,
                )
        }
        Format::Text | Format::Note => {
            let between = if format == Format::Text { "\t" } else { " - " };
            let top = format!("{NAME} {name}\n{LANGUAGE} {code}\n");
            std::iter::once(top)
                .chain(entries.iter().map(|entry| text_line(entry, between)))
                .map(|lines| guarded(&lines))
                .collect()
        }
    }
}

fn clue(entry: &Entry) -> Option<String> {
    entry.clue.as_deref().and_then(plain::clue)
}

fn also(entry: &Entry) -> Vec<&str> {
    entry.also.iter().map(Word::as_str).collect()
}

fn json_line(entry: &Entry) -> String {
    let more = if entry.also.is_empty() {
        String::new()
    } else {
        format!(", \"also\": {}", json!(also(entry)))
    };
    format!(
        "    {{\"word\": {}, \"clue\": {}{more}}}",
        json!(entry.word.as_str()),
        json!(clue(entry))
    )
}

fn csv_row(entry: &Entry, code: &str) -> [String; 4] {
    // The importer takes one mark off the start of a cell, and then leaves its word exactly as it stands.
    let exact = |text: &str| {
        if starts_formula(text) {
            text.into()
        } else {
            format!("{AS_TEXT}{text}")
        }
    };
    let cell = |text: &str| {
        if text.starts_with(AS_TEXT) {
            exact(text)
        } else {
            text.into()
        }
    };
    let word = entry.word.as_str();
    let survives_tidying = tidy::answer(word) == Ok(Entry::new(entry.word.clone(), None));
    [
        if survives_tidying {
            cell(word)
        } else {
            exact(word)
        },
        cell(&clue(entry).unwrap_or_default()),
        code.into(),
        cell(&also(entry).join(" / ")),
    ]
}

/// Puts the word in quotes only if the forgiving reader would otherwise change it.
fn text_line(entry: &Entry, between: &str) -> String {
    let clue = clue(entry).unwrap_or_default();
    let with_clue = |word: &str| {
        if clue.is_empty() {
            word.into()
        } else {
            format!("{word}{between}{clue}")
        }
    };
    let plain = with_clue(&entry.answers());
    let bare = Entry {
        also: entry.also.clone(),
        ..Entry::new(entry.word.clone(), None)
    };
    let reads_back = matches!(&exported::line(1, &plain)[..], [row]
        if row.kind == Kind::Plain && tidy::answer(row.cell(0)) == Ok(bare) && row.cell(1) == clue);
    let exact = in_quotes(entry.word.as_str());
    if reads_back {
        plain + "\n"
    } else if !entry.also.is_empty() {
        format!("{exact}\t{clue}{BEFORE_ALSO}{}\n", also(entry).join(" / "))
    } else if clue.is_empty() || clue.starts_with(char::is_alphanumeric) {
        with_clue(&exact) + "\n"
    } else {
        format!("{exact}\t{clue}\n")
    }
}
