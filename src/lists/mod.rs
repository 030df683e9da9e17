//! Reads word lists as people keep them, and writes lists that read back unchanged.
//!
//! Each format's file turns its input into sheets of rows. `header`, `columns` and `asides` work out what the rows
//! mean, the same way for every format, and `collect` makes the entries.

mod anki;
mod asides;
mod collect;
mod columns;
mod decode;
mod delimited;
mod export;
mod exported;
mod header;
mod json;
mod json_tree;
mod kvtml;
mod language;
mod layout;
mod lines;
mod marker;
mod names;
mod options;
mod outcome;
mod separator;
mod sheet;
mod sniff;
mod spreadsheet;
mod text;
mod tidy;
mod xlsx;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use export::{Format, export};
pub use options::{Options, Progress};
pub use outcome::{Doubt, Import, ImportError, Reading, Reason, Skipped};
pub use separator::Separator;
pub use spreadsheet::csv_cell;

/// The most bytes that a file can have, or a workbook once it is unpacked.
pub const MAX_BYTES: usize = 50_000_000;
/// The most entries that a list can have.
pub const MAX_ENTRIES: usize = 500_000;
/// The most characters that a clue keeps.
pub const MAX_CLUE_CHARS: usize = 500;

/// Reads a list from a file, in whichever format its content is.
pub fn read_file(
    path: &Path,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    let unreadable = |error: std::io::Error| ImportError::Unreadable(error.kind());
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > MAX_BYTES as u64 {
        return Err(ImportError::TooLarge);
    }
    // A pipe does not know its length.
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1)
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
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    read_decoded(text, "", options, progress)
}

fn read_bytes(
    bytes: &[u8],
    extension: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return collect::entries(xlsx::read(bytes, progress)?, options, progress);
    }
    let decoded = decode::decode(bytes, options)?;
    let mut import = read_decoded(&decoded.text, extension, options, progress)?;
    import.reading.encoding = Some(decoded.encoding);
    if !decoded.sure {
        import.doubt = Some(Doubt::Encoding);
    }
    Ok(import)
}

fn read_decoded(
    text: &str,
    extension: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    let text = decode::with_plain_line_ends(text);
    let text = lines::fenced(&text).map_or(text, Into::into);
    let source = if text.trim().is_empty() {
        return Err(ImportError::Empty);
    } else if kvtml::is_markup(&text) {
        kvtml::read(&text, progress)?
    } else if json::is_json(&text, extension) {
        json::read(&text, progress)?
    } else if let Some(source) = exported::read(&text, options, progress)? {
        source
    } else {
        text::read(&text, extension, options, progress)?
    };
    collect::entries(source, options, progress)
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}
