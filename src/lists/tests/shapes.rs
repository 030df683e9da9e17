//! How lists of every shape are read, and what the options change.

use super::*;
use crate::game::WordError;

#[test]
fn every_sample_file_gives_its_entries() {
    let expected: serde_json::Value = serde_json::from_slice(&sample("expected.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let import = read_file(
            &Path::new(LISTS).join(name),
            &Options::default(),
            &Progress::default(),
        )
        .unwrap();
        let pairs: Vec<_> = import
            .entries
            .iter()
            .map(|entry| (entry.word.as_str(), &entry.clue))
            .collect();
        assert_eq!(serde_json::json!(pairs), expected["entries"], "{name}");
        assert_eq!(
            import.doubt.is_some(),
            expected.get("or_a_message").is_some(),
            "{name}"
        );
    }
}

#[test]
fn every_kind_of_fault_gives_its_entries_or_says_what_is_in_doubt() {
    let expected: serde_json::Value =
        serde_json::from_slice(&sample("faults/expected.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let options = own(expected["locale"].as_str().unwrap_or("en"));
        let import = match read_file(
            &Path::new(LISTS).join("faults").join(name),
            &options,
            &Progress::default(),
        ) {
            Err(ImportError::Unsupported("YAML")) if expected.get("or_a_message").is_some() => {
                continue;
            }
            read => read.unwrap(),
        };
        // Whatever is too much must have a warning.
        let warned = |index: usize| {
            expected.get("or_a_warning").is_some()
                && import.warnings.iter().any(|warning| warning.entry == index)
        };
        let wanted = expected["entries"].as_array().unwrap();
        let is_wanted =
            |entry: &crate::words::Entry| wanted.iter().any(|pair| pair[0] == entry.word.as_str());
        let kept = import
            .entries
            .iter()
            .enumerate()
            .filter(|&(index, entry)| is_wanted(entry) || !warned(index));
        let pair = |(nth, (_, entry)): (usize, (_, &crate::words::Entry))| {
            let any_clue =
                wanted.get(nth).is_some_and(|pair| pair[1] == "*") && entry.clue.is_some();
            serde_json::json!([
                entry.word.as_str(),
                if any_clue {
                    Some("*")
                } else {
                    entry.clue.as_deref()
                }
            ])
        };
        assert_eq!(
            (
                &kept.enumerate().map(pair).collect::<Vec<_>>(),
                import.doubt
            ),
            (wanted, None),
            "{name}"
        );
        assert!(
            expected["lang"]
                .as_str()
                .is_none_or(|lang| lang == import.alphabet.code()),
            "{name}"
        );
    }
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
                    + &import
                        .doubt
                        .map(|doubt| format!("\n??? {doubt:?}"))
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
        .skipped
        .iter()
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
            (1, Reason::Heading),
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
fn each_doubt_is_settled_by_its_option() {
    let settled = |text: &str, options: Options| {
        assert!(paste(text).doubt.is_some(), "{text}");
        let import = paste_with(text, &options);
        assert_eq!(import.doubt, None, "{text}");
        shown(&import)
    };
    let none = Options::default;
    let grid = "cat,Katze,gato\ndog,Hund,perro";
    assert_eq!(
        settled(
            grid,
            Options {
                word_column: Some(3),
                clue_column: Some(2),
                ..none()
            }
        ),
        "gato=Katze ¦ perro=Hund"
    );
    assert_eq!(
        settled(
            grid,
            Options {
                clue_column: Some(0),
                ..none()
            }
        ),
        "cat ¦ dog"
    );
    assert_eq!(
        settled(
            grid,
            Options {
                all_columns: true,
                ..none()
            }
        ),
        "cat ¦ Katze ¦ gato ¦ dog ¦ Hund ¦ perro"
    );
    assert_eq!(
        settled(
            "over the moon",
            Options {
                separator: Some(Separator::None),
                ..none()
            }
        ),
        "over the moon"
    );
    assert_eq!(
        settled(
            "elm oak ash",
            Options {
                separator: Some(Separator::parse("space")),
                ..none()
            }
        ),
        "elm ¦ oak ¦ ash"
    );
    assert_eq!(
        settled(
            "over the moon,glad\nunder the weather,ill",
            Options {
                word_column: Some(1),
                ..none()
            }
        ),
        "over the moon=glad ¦ under the weather=ill"
    );
    assert_eq!(
        settled(
            "Trees: oak, elm, ash",
            Options {
                all_columns: true,
                ..none()
            }
        ),
        "oak ¦ elm ¦ ash"
    );
    let headed = "Tier,Translation\nHund,Dog";
    assert_eq!(
        settled(
            headed,
            Options {
                header: Some(true),
                ..none()
            }
        ),
        "Hund=Dog"
    );
    assert_eq!(
        settled(
            headed,
            Options {
                header: Some(false),
                ..none()
            }
        ),
        "Tier=Translation ¦ Hund=Dog"
    );
}

#[test]
fn the_reading_states_the_choices_as_options_would() {
    let reading = open(&sample("clue-first.csv")).unwrap().reading;
    assert_eq!(reading.columns, ["Hint", "Word"]);
    assert_eq!(
        (reading.word_column, reading.clue_column, reading.header),
        (2, 1, true)
    );
    assert_eq!(
        (reading.separator, reading.encoding),
        (Some(Separator::Char(',')), Some(encoding_rs::UTF_8))
    );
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
fn the_letters_tell_the_language_and_a_borrowed_word_does_not() {
    for (words, code) in [
        ("Brücke, Straße, Hund", "de"),
        ("niño, camión, gato", "es"),
        ("école, élève, chat", "fr"),
        ("maçã, coração, gato", "pt"),
        ("città, perché, però", "it"),
        ("выдра, ёж, цапля", "ru"),
        ("їжак, кіт, чапля", "uk"),
        ("żółw, łoś, kot", "pl"),
        ("café, otter, heron, badger", "en"),
        ("þorskur, fjörður, bók", "is"),
        ("ćup, đak, kuća", "hr"),
        ("ĉevalo, ŝipo, aŭto", "eo"),
        ("воўк, ліса, мядзведзь", "be"),
        ("ђак, ћуран, њива", "sr"),
        ("ľad, kôň, päť", "sk"),
        ("dŵr, tŷ, cath", "cy"),
        ("nước, mèo, đường", "vi"),
    ] {
        assert_eq!(paste(words).alphabet.code(), code, "{words}");
    }
}

#[test]
fn the_players_language_holds_while_it_can_spell_the_list() {
    assert_eq!(
        paste_with("coördinatie, reünie, fiets", &own("nl"))
            .alphabet
            .code(),
        "nl"
    );
    assert_eq!(
        paste_with("hestur, hundur", &own("is")).alphabet.code(),
        "is"
    );
    assert_eq!(paste_with("gato, perro", &own("es")).alphabet.code(), "es");
    assert_eq!(paste_with("otter, heron", &own("ru")).alphabet.code(), "en");
}

#[test]
fn a_stated_language_holds_unless_the_letters_belie_it() {
    assert_eq!(paste("Español,English\ngato,cat").alphabet.code(), "es");
    assert_eq!(
        paste("<kvtml><e><o l='en'>выдра</o></e></kvtml>")
            .alphabet
            .code(),
        "ru"
    );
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
    let text = export("Pond", &list.alphabet, &list.entries, Format::Text);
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
        &list.entries,
        Format::for_path(Path::new("list.CSV")).unwrap(),
    );
    assert_eq!(
        csv,
        "\u{feff}word,clue,lang\r\n'=SUM(A1),'@home,en\r\n'-ing,'+1,en\r\n"
    );
}
