//! Tests of the importer and the exporter.

mod bytes;
mod properties;
mod shapes;
mod workbooks;

use super::*;
use crate::game::Alphabet;

const LISTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lists");

fn paste(text: &str) -> Import {
    paste_with(text, &Options::default())
}

fn paste_with(text: &str, options: &Options) -> Import {
    read_text(text, options, &Progress::default()).unwrap()
}

fn open(bytes: &[u8]) -> Result<Import, ImportError> {
    read_bytes(bytes, "", &Options::default(), &Progress::default())
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(LISTS).join(name)).unwrap()
}

/// The entries as `word=clue ¦ word`.
fn shown(import: &Import) -> String {
    let entries = import.entries.iter().map(|entry| match &entry.clue {
        Some(clue) => format!("{}={clue}", entry.word),
        None => entry.word.to_string(),
    });
    entries.collect::<Vec<_>>().join(" ¦ ")
}
