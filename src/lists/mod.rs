//! Reads word lists as people keep them, and writes lists that read back unchanged.
//!
//! An import has three steps. `formats` turns a file into sheets of rows. `shape` says which rows and columns hold
//! the words and clues, and `collect` makes entries of them. `check` then warns of the entries that look wrong.

mod change;
mod check;
mod collect;
mod export;
mod formats;
mod options;
mod outcome;
mod plain;
mod register;
mod shape;
mod sheet;
mod spreadsheet;
mod tidy;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use change::{Change, Refusal};
pub use check::likely_spelling;
pub use export::{Format, export};
pub use options::{Options, Progress};
pub use outcome::{
    Concern, Doubt, Import, ImportError, Limit, Origin, Reading, Reason, Skipped, Warning,
};
pub use plain::MAX_CLUE_CHARS;
pub use register::register;
pub use shape::Separator;
pub use spreadsheet::csv;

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
    limit.allows(file.metadata().map_err(unreadable)?.len() as usize)?;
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
    formats::read_text(text, "", options, progress)
}

fn read_bytes(
    bytes: &[u8],
    extension: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    limit_for(bytes).allows(bytes.len())?;
    formats::read_bytes(bytes, extension, options, progress)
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
pub fn editable(list: &crate::words::Pack, own: Vec<crate::game::Alphabet>) -> String {
    let line = |entry: &crate::words::Entry| match &entry.clue {
        Some(clue) => format!("{} - {clue}\n", entry.answers()),
        None => format!("{}\n", entry.answers()),
    };
    let plain: String = list.entries.iter().map(line).collect();
    let options = Options {
        own,
        ..Options::default()
    };
    let is_the_same = |read: Import| {
        read.entries == list.entries
            && read.alphabet.code() == list.alphabet.code()
            && read.doubt.is_none()
    };
    if plain.len() <= READ_AT_ONCE
        && read_text(&plain, &options, &Progress::default()).is_ok_and(is_the_same)
    {
        plain
    } else {
        export(&list.name, &list.alphabet, &list.entries, Format::Text)
    }
}
