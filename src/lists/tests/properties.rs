//! What holds for any input: no panic, no control characters, and exports that read back.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::Word;
use crate::lists::plain;
use crate::words::Entry;

/// What the readers give a meaning to, split at `¦`.
pub const PIECES: &str = "otter¦Word¦clue¦lang¦Week 9¦Name: __¦Learn these by Friday.¦é¦ß¦İ¦я¦a¦ ¦  ¦1¦1. ¦2. ¦a) ¦- ¦ - ¦—¦• ¦*¦**¦\
    (¦)¦ (n.) ¦[¦]¦{¦}¦\"¦'¦,¦, ¦;¦:¦: ¦=¦+¦@¦|¦---¦#¦//¦/¦\\¦.¦_¦<b>¦&amp;¦#language: de¦#name:¦#html:true¦sep=¦\
    #separator:¦#columns:¦{{c1::¦}}¦ / ¦=>¦, -e¦word,clue,lang¦\t¦\n¦\n¦\r¦\x1b¦\u{202e}¦\u{a0}¦\u{301}¦\u{feff}";

const SAMPLES: [&str; 7] = [
    "anki.txt",
    "categories.json",
    "header-padded.csv",
    "utf-16.txt",
    "version-1.kvtml",
    "version-2.kvtml",
    "title-and-numbers.xlsx",
];

fn text(pieces: usize) -> impl Strategy<Value = String> {
    vec(select(PIECES.split('¦').collect::<Vec<_>>()), 0..pieces).prop_map(|pieces| pieces.concat())
}

fn options() -> impl Strategy<Value = Options> {
    let column = || proptest::option::weighted(0.2, 0..4_usize);
    let separator =
        proptest::option::weighted(0.2, text(3).prop_map(|text| Separator::parse(&text)));
    (
        column(),
        column(),
        proptest::bool::weighted(0.1),
        any::<Option<bool>>(),
        separator,
    )
        .prop_map(
            |(word_column, clue_column, all_columns, header, separator)| Options {
                word_column,
                clue_column,
                all_columns,
                header,
                separator,
                ..Options::default()
            },
        )
}

pub fn assert_safe(bytes: &[u8], options: &Options) {
    let texts: Vec<String> = match read_bytes(bytes, "", options, &Progress::default()) {
        Ok(import) => {
            let lines = import
                .items()
                .flat_map(|(line, item)| line.cells().chain([item.key().into()]));
            let tables = import
                .tables
                .iter()
                .flat_map(|it| it.names.iter().chain(&it.title).cloned());
            let readings = import.question.iter().flat_map(|it| &it.readings);
            let readings = readings.map(|it| it.rows.concat() + &it.choice.to_string());
            lines
                .chain(tables)
                .chain(readings)
                .chain([shown(&import)])
                .chain(import.name.clone())
                .collect()
        }
        Err(ImportError::NoWords(skipped)) => vec![skipped.text],
        Err(_) => Vec::new(),
    };
    assert!(
        !texts
            .concat()
            .contains(|c: char| c.is_control() || c == '\u{202e}'),
        "{texts:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_cause_a_panic_or_give_a_control_character(
        bytes in vec(any::<u8>(), 0..60),
        text in text(40),
        options in options(),
    ) {
        assert_safe(&bytes, &options);
        assert_safe(text.as_bytes(), &options);
        assert_safe(text.as_bytes(), &Options::default());
        assert_safe(text.as_bytes(), &Options { is_register: true, ..Options::default() });
    }

    #[test]
    fn no_damage_to_a_file_causes_a_panic(
        name in select(&SAMPLES[..]),
        edits in vec((any::<Index>(), text(3)), 1..4),
    ) {
        let mut bytes = sample(name);
        for (at, text) in edits {
            let at = at.index(bytes.len().max(1));
            bytes.splice(at..(at + 2).min(bytes.len()), text.bytes());
        }
        assert_safe(&bytes, &Options::default());
    }

    #[test]
    fn export_then_import_is_the_identity(
        pairs in vec((text(5), text(6), text(2)), 1..30),
        name in text(4),
        alphabet in select(Alphabet::all().collect::<Vec<_>>()),
    ) {
        let mut seen = HashSet::new();
        let entry = |(word, clue, also): (String, String, String)| {
    Some(Entry { also: tidy::also(&also), ..Entry::new(Word::new(&word).ok()?, plain::clue(&clue)) })
};
        let mut entries: Vec<Entry> = pairs.into_iter().filter_map(entry).collect();
        entries.retain(|entry| seen.insert(tidy::identity(&entry.word, &alphabet)));
        for format in [Format::Json, Format::Csv, Format::Text, Format::Note].into_iter().filter(|_| !entries.is_empty()) {
            let import = open(export(&name, &alphabet, &entries, format).as_bytes()).unwrap();
            prop_assert_eq!(&import.clone().into_entries(), &entries, "{:?}", format);
            prop_assert_eq!((&import.alphabet, topic(&import), import.skipped().count()), (&alphabet, None, 0));
            if format != Format::Csv {
                prop_assert_eq!(import.name.unwrap_or_default(), plain::label(&name));
            }
        }
    }
}
