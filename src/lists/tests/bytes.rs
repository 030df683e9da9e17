//! Encodings, damaged files and limits.

use encoding_rs::{
    MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
};

use super::*;
use crate::game::WordError;

/// Checks that the bytes give these words, and says whether that took a question.
fn settled(bytes: &[u8], options: &Options, words: &str) -> bool {
    let read = |options: &Options| read_bytes(bytes, "", options, &Progress::default()).unwrap();
    let (import, words) = (read(options), words.replace('\n', " ¦ "));
    let Some(Question { topic, readings }) = import.question else {
        assert_eq!(shown(&import), words);
        return false;
    };
    assert_eq!(topic, Topic::Encoding, "{words}");
    assert!(
        readings
            .iter()
            .any(|it| shown(&read(&options.with(&it.choice))) == words),
        "{words}: {readings:?}"
    );
    true
}

#[test]
fn a_code_page_is_never_guessed_wrong_and_the_players_own_needs_no_question() {
    for (page, code, words) in [
        (WINDOWS_1250, "pl", "żółw\nłoś\nwąż"),
        (WINDOWS_1250, "pl", "ząb\npociąg\nkot"),
        (WINDOWS_1250, "cs", "kůň\nřeka\nžába"),
        (WINDOWS_1251, "ru", "выдра\nцапля\nбарсук\nёж"),
        (WINDOWS_1251, "ru", "кот\nёж"),
        (WINDOWS_1252, "es", "niño\ncamión"),
        (WINDOWS_1252, "fr", "œuf\nélève"),
        (WINDOWS_1252, "en", "café\notter"),
        (WINDOWS_1252, "en", "don’t\notter"),
        (WINDOWS_1252, "da", "blåbær\nløve"),
        (WINDOWS_1253, "el", "γάτα\nσκύλος"),
        (WINDOWS_1254, "tr", "ağaç\nkuş\nayı"),
        (MACINTOSH, "de", "Brücke\nKäse\nLöffel"),
    ] {
        settled(&page.encode(words).0, &own("en"), words);
        assert!(
            !settled(&page.encode(words).0, &own(code), words),
            "{words}"
        );
    }
}

#[test]
fn utf_16_without_its_mark_is_asked_about() {
    for words in ["otter\nheron", "выдра\nцапля"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = words.encode_utf16().flat_map(order).collect();
            assert!(settled(&bytes, &Options::default(), words));
        }
    }
}

#[test]
fn mixed_encodings_are_asked_about() {
    let import = open(b"K\xc3\xa4se\nT\xfcr\nL\xc3\xb6ffel\n").unwrap();
    assert_eq!(topic(&import), Some(Topic::Encoding));
}

#[test]
fn a_file_that_is_no_list_names_the_cause() {
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    let cases: [(&[u8], ImportError); 16] = [
        (b"", ImportError::Empty),
        (b"\xef\xbb\xbf \r\n", ImportError::Empty),
        (b"[]", ImportError::Empty),
        (&[0; 64], ImportError::Binary),
        (
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01",
            ImportError::Binary,
        ),
        (b"%PDF-1.7\n", ImportError::Unsupported("PDF")),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ImportError::CutOff),
        (
            b"<!DOCTYPE html><html><p>otter",
            ImportError::Unsupported("HTML"),
        ),
        (b"[\"otter\", \"her", ImportError::CutOff),
        (b"otter,Swims\nheron,\"Tall, gr", ImportError::CutOff),
        (b"K\xc3\xa4se\nT\xc3", ImportError::CutOff),
        (b"<kvtml><e><o>otter</o></e>", ImportError::CutOff),
        (b"<kvtml><e><o>otter</o></e><e", ImportError::CutOff),
        (
            b"[\"otter\"\n\"heron\"]",
            ImportError::Malformed { line: 2 },
        ),
        (
            b"otter,\"Swims\nheron,Wades\n",
            ImportError::Malformed { line: 1 },
        ),
        (deep.as_bytes(), ImportError::Malformed { line: 1 }),
    ];
    for (bytes, error) in cases {
        assert_eq!(open(bytes), Err(error), "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_list_with_no_playable_word_shows_a_line_that_says_why() {
    let Err(ImportError::NoWords(line)) = open("# Animals\n犬\n猫".as_bytes()) else {
        panic!("no error")
    };
    assert_eq!(
        (line.line, line.reason),
        (2, Reason::Word(WordError::Syllabic('犬')))
    );
}

#[test]
fn xml_never_expands_an_entity() {
    let folder = tempfile::tempdir().unwrap();
    let outside = folder.path().join("outside.txt");
    std::fs::write(&outside, "otter").unwrap();
    for entity in [
        format!("SYSTEM \"file://{}\"", outside.display()),
        "\"otter\"".into(),
    ] {
        let xml =
            format!("<!DOCTYPE kvtml [<!ENTITY x {entity}>]>\n<kvtml><e><o>&x;</o></e></kvtml>");
        assert_eq!(
            open(xml.as_bytes()),
            Err(ImportError::Malformed { line: 2 })
        );
    }
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file()
        .set_len(Limit::File.most() as u64 + 1)
        .unwrap();
    assert_eq!(
        read_file(file.path(), &Options::default(), &Progress::default()),
        Err(ImportError::Over(Limit::File))
    );
}

#[test]
fn rows_and_cells_have_limits_of_their_own() {
    assert_eq!(
        open("#\n".repeat(Limit::Rows.most() + 1).as_bytes()),
        Err(ImportError::Over(Limit::Rows))
    );
    assert_eq!(
        open(format!("sep=,\n{}", "a,".repeat(Limit::Cells.most() + 1)).as_bytes()),
        Err(ImportError::Over(Limit::Cells))
    );
}

#[test]
fn every_export_may_be_larger_than_any_other_file() {
    let list = paste("otter\tSwims");
    for format in [Format::Json, Format::Csv, Format::Text] {
        let text = export("Pond", &list.alphabet, &list.clone().into_entries(), format);
        assert_eq!(limit_for(text.as_bytes()), Limit::Export);
    }
    assert_eq!(limit_for(b"otter\tSwims"), Limit::File);
}

#[test]
fn an_ending_that_names_another_format_is_refused() {
    assert_eq!(
        Format::for_path(Path::new("week9.DOCX")),
        Err("docx".into())
    );
    assert_eq!(Format::for_path(Path::new("week.9")), Ok(Format::Json));
}

#[test]
fn a_long_clue_is_cut_and_shows_it() {
    let clue = paste(&format!("otter\t{}", "swims ".repeat(200)))
        .into_entries()
        .remove(0)
        .clue
        .unwrap();
    assert_eq!(
        (clue.chars().count(), clue.ends_with('…')),
        (MAX_CLUE_CHARS, true)
    );
}

#[test]
fn progress_reaches_one_and_a_cancel_stops_every_format() {
    for name in [
        "dash.txt",
        "array.json",
        "version-2.kvtml",
        "title-and-numbers.xlsx",
    ] {
        let (progress, bytes) = (Progress::default(), sample(name));
        read_bytes(&bytes, "", &Options::default(), &progress).unwrap();
        assert_eq!(progress.fraction(), 1.0);
        progress.cancel();
        assert_eq!(
            read_bytes(&bytes, "", &Options::default(), &progress),
            Err(ImportError::Cancelled)
        );
    }
}

#[test]
fn a_cancel_is_not_taken_for_a_file_that_is_no_text() {
    let bytes: Vec<u8> = "otter\nheron"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(
        read_bytes(&bytes, "", &Options::default(), &progress),
        Err(ImportError::Cancelled)
    );
}
