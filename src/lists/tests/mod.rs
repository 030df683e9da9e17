//! Tests of the importer and the exporter.

mod archives;
mod bytes;
mod changes;
mod fuzz;
mod properties;
mod shapes;
mod warnings;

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

fn own(code: &str) -> Options {
    Options {
        own: Alphabet::new(code).into_iter().collect(),
        ..Options::default()
    }
}

/// Each warning as `word: concern`.
fn warned(import: &Import) -> Vec<String> {
    let open = import.warnings.iter().filter_map(|warning| {
        Some((
            &import.entries[warning.entry].word,
            warning.concern.as_ref()?,
        ))
    });
    open.map(|(word, concern)| format!("{word}: {concern:?}"))
        .collect()
}

/// The entries as `word=clue ¦ word / alternative`.
fn shown(import: &Import) -> String {
    let entries = import.entries.iter().map(|entry| match &entry.clue {
        Some(clue) => format!("{}={clue}", entry.answers()),
        None => entry.answers(),
    });
    entries.collect::<Vec<_>>().join(" ¦ ")
}
