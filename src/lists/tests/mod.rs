//! Tests of the importer and the exporter.

mod accounted;
mod archives;
mod bytes;
mod changes;
mod fuzz;
mod languages;
mod properties;
mod registers;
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
    let warning = |(_, item): (_, &Item)| Some(format!("{}: {:?}", item.key(), item.concern()?));
    import.items().filter_map(warning).collect()
}

fn topic(import: &Import) -> Option<Topic> {
    import.question.as_ref().map(|question| question.topic)
}

/// The entries as `word=clue ¦ word / alternative`.
fn shown(import: &Import) -> String {
    let entries = import.entries().map(|entry| match &entry.clue {
        Some(clue) => format!("{}={clue}", entry.answers()),
        None => entry.answers(),
    });
    entries.collect::<Vec<_>>().join(" ¦ ")
}
