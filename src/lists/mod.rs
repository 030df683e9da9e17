//! Reads word lists as people keep them, and writes lists that read back unchanged.
//!
//! `formats` turns a file into sheets of rows. `rows` says what each row and column of a sheet is, and `collect` makes
//! one list of the sheets. Where more than one reading fits, `ask` tries each and the [`Import`] has a question.

mod ask;
mod change;
mod check;
mod collect;
mod encoding;
mod error;
mod export;
mod formats;
mod import;
mod language;
mod options;
mod plain;
mod question;
mod reason;
mod register;
mod rows;
mod sheet;
mod spelling;
mod spreadsheet;
mod table;
mod tidy;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use crate::game::Alphabet;
use crate::words::{Entry, Pack};
pub use change::{Change, Refusal};
pub use encoding::ENCODINGS;
pub use error::{ImportError, Limit};
pub use export::{Format, export};
pub use import::Import;
pub use options::{Options, Progress};
pub use plain::MAX_CLUE_CHARS;
pub use question::{Choice, Question, Reading, Topic};
pub use reason::{Reason, Skipped};
pub use rows::Separator;
pub use spelling::likely_spelling;
pub use spreadsheet::csv;
pub use table::{Concern, Fate, Item, Line, Table, Use};

/// Reads a list from a file, in whichever format its content is.
pub fn read_file(
    path: &Path,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    let unreadable = |error: std::io::Error| ImportError::Unreadable(error.kind());
    let file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    (&file)
        .take(64)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    let limit = limit_for(&bytes);
    let size = file.metadata().map_err(unreadable)?.len() as usize;
    if size > limit.most() {
        // A deck's sounds and pictures are not unpacked, so they do not count.
        let notes = formats::notes_of_deck(BufReader::new(file))?;
        let notes = notes.ok_or(ImportError::Over(limit))?;
        return read_bytes(&notes, "", options, progress);
    }
    // A pipe does not know its length.
    file.take(limit.most() as u64)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    read_bytes(&bytes, &extension(path), options, progress)
}

/// Reads a list that was typed or pasted.
pub fn read_text(
    text: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    limit_for(text.as_bytes()).allows(text.len())?;
    ask::with_readings(
        &|options| formats::read_text(text, "", options, progress),
        options,
    )
}

fn read_bytes(
    bytes: &[u8],
    extension: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    limit_for(bytes).allows(bytes.len())?;
    ask::with_readings(
        &|options| formats::read_bytes(bytes, extension, options, progress),
        options,
    )
}

/// An export can be larger than the file that its list came from, and must still come back.
fn limit_for(start: &[u8]) -> Limit {
    if export::opens(start) {
        Limit::Export
    } else {
        Limit::File
    }
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// Up to this many bytes, typed text can be read between two frames.
pub const READ_AT_ONCE: usize = 8_000;

/// A list as text to edit: as a person would type it, if that reads back the same. `own` are the player's languages.
pub fn editable(list: &Pack, own: Vec<Alphabet>) -> String {
    let line = |entry: &Entry| match &entry.clue {
        Some(clue) => format!("{} - {clue}\n", entry.answers()),
        None => format!("{}\n", entry.answers()),
    };
    let plain: String = list.entries.iter().map(line).collect();
    let options = Options {
        own,
        ..Options::default()
    };
    let is_the_same = |read: Import| {
        read.entries().eq(&list.entries)
            && read.alphabet.code() == list.alphabet.code()
            && read.question.is_none()
    };
    if plain.len() <= READ_AT_ONCE
        && read_text(&plain, &options, &Progress::default()).is_ok_and(is_the_same)
    {
        plain
    } else {
        export(&list.name, &list.alphabet, &list.entries, Format::Text)
    }
}
