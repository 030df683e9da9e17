//! Seeded damage to each reader's input. An archive is packed again after it, so that the bytes reach the reader.
//! `WORDVEIL_TRIALS` sets how many files each reader gets, for a long run.

use std::io::{Cursor, Read};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::archives::{archive, collection};
use super::properties::{PIECES, assert_safe};
use super::*;

fn damage(bytes: &mut Vec<u8>, rng: &mut StdRng, keep_length: bool) {
    let pieces: Vec<&str> = PIECES
        .split('¦')
        .chain(["0", "4294967295", "99999999999999999999", "-1", "<", ">"])
        .collect();
    for _ in 0..rng.random_range(1..6) {
        let (at, from) = (
            rng.random_range(0..bytes.len()),
            rng.random_range(0..bytes.len()),
        );
        // Between two marks of XML or JSON, damage leaves more of the file readable.
        let after = |at: usize, mark: u8| {
            at + bytes[at..]
                .iter()
                .position(|&byte| byte == mark)
                .map_or(0, |found| found + 1)
        };
        let (tag, value, other) = (after(at, b'>'), after(at, b'"'), after(from, b'>'));
        let (copied, piece) = (
            bytes[other..after(other.min(bytes.len() - 1), b'>').max(other)].to_vec(),
            pieces.choose(rng).unwrap().bytes(),
        );
        match rng.random_range(0..if keep_length { 2 } else { 7 }) {
            0 => bytes[at] = rng.random(),
            1 => bytes[at] = *[0, 1, 0x7f, 0xff].choose(rng).unwrap(),
            2 => drop(bytes.splice(at..at, piece)),
            3 | 4 => drop(bytes.splice(tag..tag, piece)),
            5 => drop(bytes.splice(value..value, piece)),
            _ => drop(bytes.splice(tag..tag, copied)),
        }
    }
}

/// `pack` makes a file of a damaged sample.
fn fuzz(samples: &[Vec<u8>], keep_length: bool, pack: impl Fn(Vec<u8>) -> Vec<u8>) {
    let trials: u64 = std::env::var("WORDVEIL_TRIALS").map_or(100, |count| count.parse().unwrap());
    assert!(
        samples
            .iter()
            .any(|sample| open(&pack(sample.clone())).is_ok())
    );
    for seed in 0..trials {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut bytes = samples.choose(&mut rng).unwrap().clone();
        damage(&mut bytes, &mut rng, keep_length);
        let file = pack(bytes);
        assert!(
            std::panic::catch_unwind(|| assert_safe(&file, &Options::default())).is_ok(),
            "seed {seed}"
        );
        if seed % 1_000 == 999 {
            println!("{} files", seed + 1);
        }
    }
}

fn fuzz_part(part: &str, files: &[&str]) {
    let unpacked = |name: &&str| {
        let (mut zip, mut text) = (
            zip::ZipArchive::new(Cursor::new(sample(&format!("documents/{name}")))).unwrap(),
            String::new(),
        );
        zip.by_name(part)
            .unwrap()
            .read_to_string(&mut text)
            .unwrap();
        // The long declarations at the top would take most of the damage.
        let body = text
            .find("<w:body")
            .or(text.find("<office:automatic-styles"))
            .unwrap();
        format!(
            "<{}>{}",
            text.rsplit("</")
                .next()
                .unwrap()
                .trim()
                .trim_end_matches('>'),
            &text[body..]
        )
        .into_bytes()
    };
    fuzz(
        &files.iter().map(unpacked).collect::<Vec<_>>(),
        false,
        |bytes| archive(&[(part.into(), bytes)]),
    );
}

#[test]
fn no_damaged_docx_causes_a_panic() {
    fuzz_part("word/document.xml", &["list.docx", "table.docx"]);
}

#[test]
fn no_damaged_odt_causes_a_panic() {
    fuzz_part("content.xml", &["list.odt", "table.odt"]);
}

#[test]
fn no_damaged_ods_causes_a_panic() {
    fuzz_part("content.xml", &["values.ods"]);
}

#[test]
fn no_damaged_xls_causes_a_panic() {
    fuzz(&[sample("documents/values.xls")], true, |bytes| bytes);
}

#[test]
fn no_damaged_deck_causes_a_panic() {
    let notes = collection(&[
        (1, "<b>otter</b>[sound:o.mp3]|Swims&nbsp;well"),
        (2, "A {{c1::beaver {{c2::dam}}::hint}}.|"),
    ]);
    fuzz(&[notes], true, |bytes| {
        archive(&[("collection.anki2".into(), bytes)])
    });
}

#[test]
fn no_damaged_json_causes_a_panic() {
    fuzz(
        &["categories.json", "array.json", "faults/json-labels.json"].map(sample),
        false,
        |bytes| bytes,
    );
}

#[test]
fn no_damaged_text_causes_a_panic() {
    let cases = String::from_utf8(sample("shapes.cases")).unwrap();
    let lists = cases.split("\n@@@ ").skip(1).map(|case| {
        case.split_once('\n')
            .unwrap()
            .1
            .split("\n>>> ")
            .next()
            .unwrap()
            .into()
    });
    let files = [
        "anki-cloze.txt",
        "anki-html.txt",
        "anki-columns.txt",
        "front-matter.md",
        "quizlet-two-lines.txt",
        "plural-notes.tsv",
    ];
    fuzz(
        &lists
            .chain(files.map(|name| sample(&format!("faults/{name}"))))
            .collect::<Vec<_>>(),
        false,
        |bytes| bytes,
    );
}
