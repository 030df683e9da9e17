//! How lists of every shape are read, and what the options change.

use super::*;
use crate::game::WordError;

/// Whether these are the `[word, clue]` pairs, where a clue of `*` stands for any.
fn has_entries(import: &Import, expected: &serde_json::Value) -> bool {
    let wanted = expected["entries"].as_array().unwrap();
    let is_same = |(entry, pair): (&crate::words::Entry, &serde_json::Value)| {
        pair[0] == entry.word.as_str()
            && (pair[1] == "*" || pair[1].as_str() == entry.clue.as_deref())
    };
    import.entries().count() == wanted.len() && import.entries().zip(wanted).all(is_same)
}

#[test]
fn every_sample_file_gives_its_entries_with_no_warning_or_has_them_among_its_readings() {
    let mut wrong = Vec::new();
    for folder in ["", "faults", "kinds"].map(|name| Path::new(LISTS).join(name)) {
        let expected = std::fs::read(folder.join("expected.json")).unwrap();
        let expected: serde_json::Value = serde_json::from_slice(&expected).unwrap();
        for (name, expected) in expected.as_object().unwrap() {
            let options = own(expected["locale"].as_str().unwrap_or("en"));
            let read =
                |options: &Options| read_file(&folder.join(name), options, &Progress::default());
            let may_ask = expected.get("or_a_message").is_some();
            let import = match read(&options) {
                Err(ImportError::Unsupported("YAML")) if may_ask => continue,
                read => read.unwrap(),
            };
            let is_right = |import: &Import| {
                let lang = expected["lang"].as_str().unwrap_or(import.alphabet.code());
                has_entries(import, expected)
                    && lang == import.alphabet.code()
                    && warned(import).is_empty()
                    && import.question.is_none()
            };
            let mut readings = import
                .question
                .iter()
                .flat_map(|it| &it.readings)
                .filter(|_| may_ask);
            if !is_right(&import)
                && !readings.any(|it| is_right(&read(&options.with(&it.choice)).unwrap()))
            {
                wrong.push(format!(
                    "{name}: {} {:?} {:?}",
                    shown(&import),
                    warned(&import),
                    import.question
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_typed_shape_gives_its_entries_with_any_line_ending() {
    let mut wrong = Vec::new();
    for case in String::from_utf8(sample("shapes.cases"))
        .unwrap()
        .split("\n@@@ ")
        .skip(1)
    {
        let (rule, case) = case.split_once('\n').unwrap();
        let (list, expected) = case.split_once("\n>>> ").unwrap();
        let read = |end| match open(list.replace('\n', end).as_bytes()) {
            Ok(import) => {
                shown(&import)
                    + &topic(&import)
                        .map(|it| format!("\n??? {it:?}"))
                        .unwrap_or_default()
            }
            Err(error) => format!("{error:?}"),
        };
        let differing = ["\n", "\r\n", "\r"]
            .map(read)
            .into_iter()
            .find(|read| read != expected.trim_end());
        wrong.extend(differing.map(|read| format!("{rule}: {read}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn skipped(text: &str) -> Vec<(usize, Reason)> {
    paste(text)
        .skipped()
        .map(|skipped| (skipped.line, skipped.reason))
        .collect()
}

#[test]
fn each_skipped_line_has_its_number_and_reason() {
    let long = "a".repeat(81);
    assert_eq!(
        skipped(&format!(
            "Word,Clue\notter,\"Swims\nwell\"\n\nOTTER,Again\n42,A number\n{long},Long\n"
        )),
        [
            (1, Reason::Header),
            (5, Reason::Duplicate),
            (6, Reason::Word(WordError::NoLetters)),
            (7, Reason::Word(WordError::TooLong))
        ]
    );
    assert_eq!(
        skipped("[\n\"otter\",\n\"otter\"\n]"),
        [(3, Reason::Duplicate)]
    );
    assert_eq!(
        skipped("<kvtml>\n<e><o>a</o></e>\n<e><o>A</o></e></kvtml>"),
        [(3, Reason::Duplicate)]
    );
}

#[test]
fn a_question_shows_each_reading_and_one_flag_settles_it() {
    for (text, readings) in [
        (
            "cat,Katze,gato\ndog,Hund,perro",
            &[
                "--all-columns: cat; Katze",
                "--word-column 1: cat → Katze; dog → Hund",
                "--word-column 2: Katze → cat; Hund → dog",
                "--word-column 3: gato → cat; perro → dog",
            ][..],
        ),
        (
            "over the moon",
            &[
                "--separator space: over; the",
                "--separator none: over the moon",
            ],
        ),
        (
            "over the moon,glad\nunder the weather,ill",
            &[
                "--word-column 2: glad → over the moon; ill → under the weather",
                "--word-column 1: over the moon → glad; under the weather → ill",
            ],
        ),
        (
            "Trees: oak, elm, ash",
            &[
                "--word-column 1: Trees → oak, elm, ash",
                "--all-columns: oak; elm",
            ],
        ),
        (
            "Tier,Translation\nHund,Dog",
            &[
                "--header yes: Hund → Dog",
                "--header no: Tier → Translation; Hund → Dog",
            ],
        ),
    ] {
        let question = paste(text).question.unwrap();
        let said = |it: &Reading| format!("{}: {}", it.choice, it.rows.join("; "));
        assert_eq!(
            question.readings.iter().map(said).collect::<Vec<_>>(),
            readings
        );
        for Reading { choice, count, .. } in question.readings {
            let settled = paste_with(text, &Options::default().with(&choice));
            assert_eq!(
                (topic(&settled), settled.kept().len()),
                (None, count),
                "{text}: {choice}"
            );
        }
    }
}

#[test]
fn each_column_has_a_use_and_those_that_have_none_are_named() {
    let table = paste("Level,Hint,Word\n1,Swims,otter").tables.remove(0);
    assert_eq!(table.uses, [Use::Unused, Use::Clue, Use::Word]);
    assert_eq!(table.unused(), [(0, "Level".into())]);
}

#[test]
fn a_column_that_is_not_there_is_an_error() {
    let options = Options {
        word_column: Some(3),
        ..Options::default()
    };
    assert_eq!(
        read_text("a,b\nc,d", &options, &Progress::default()),
        Err(ImportError::NoColumn(3))
    );
}

#[test]
fn a_separator_reads_back_from_its_name() {
    for name in [
        "none",
        "tab",
        "comma",
        "semicolon",
        "colon",
        "dash",
        "spaces",
        "~",
        "=>",
    ] {
        assert_eq!(Separator::parse(name).to_string(), name);
    }
}

#[test]
fn case_follows_the_language_when_duplicates_merge() {
    let turkish = Options {
        alphabet: Alphabet::new("tr"),
        ..Options::default()
    };
    assert_eq!(
        shown(&paste_with("ılık\nILIK\nilik\nİLİK", &turkish)),
        "ılık ¦ ilik"
    );
}

#[test]
fn lines_added_to_an_export_by_hand_need_no_tabs() {
    let list = paste("otter\tSwims");
    let text = export(
        "Pond",
        &list.alphabet,
        &list.clone().into_entries(),
        Format::Text,
    );
    assert_eq!(text, "#name: Pond\n#language: en\notter\tSwims\n");
    let edited = paste(&format!(
        "newt\n{text}3. heron - Tall, grey\n\nelm, oak, ash\nwren*\nswift, a fast bird"
    ));
    assert_eq!(
        shown(&edited),
        "newt ¦ otter=Swims ¦ heron=Tall, grey ¦ elm ¦ oak ¦ ash ¦ wren ¦ swift=a fast bird"
    );
    assert_eq!(edited.name.as_deref(), Some("Pond"));
}

#[test]
fn exported_csv_has_no_formulas() {
    let list = paste("#language: en\n\"=SUM(A1)\"\t@home\n\"-ing\"\t+1");
    let csv = export(
        "",
        &list.alphabet,
        &list.clone().into_entries(),
        Format::for_path(Path::new("list.CSV")).unwrap(),
    );
    assert_eq!(
        csv,
        "\u{feff}word,clue,lang\r\n'=SUM(A1),'@home,en\r\n'-ing,'+1,en\r\n"
    );
}

#[test]
fn a_json_key_is_one_column_however_it_is_padded() {
    for (word, clue) in [
        ("word", " clue"),
        ("\u{feff}word", "clue"),
        ("word ", "my\u{a0}clue"),
    ] {
        let records = [("otter", "Swims"), ("heron", "Wades"), ("mole", "Digs")]
            .map(|(one, other)| format!(r#"{{"{word}": "{one}", "{clue}": "{other}"}}"#));
        let import = paste(&format!("[{}]", records.join(",")));
        assert_eq!(shown(&import), "otter=Swims ¦ heron=Wades ¦ mole=Digs");
    }
}
