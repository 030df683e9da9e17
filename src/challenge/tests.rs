//! Codes as chat programs and strangers leave them.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::words;

fn otter() -> Challenge {
    let mut round = Round::after("otter", Rules::LIVES, "ex");
    round.turn(Guess::Word("other".into()));
    round.turn(Guess::Word("otter".into()));
    let clue = Clue::Own("It holds hands in its sleep".into());
    let riddle = Riddle {
        tries: vec![Try::of(&round, true)],
        ..Riddle::new(round.spelling().clone(), clue)
    };
    Challenge {
        name: "Zoë".into(),
        ..Challenge::new(round.alphabet(), round.rules(), vec![riddle])
    }
}

#[test]
fn a_code_survives_a_chat_program_a_line_break_and_a_change_of_case() {
    let code = otter().code();
    for at in 0..code.len() {
        let (start, end) = code.split_at(at);
        for glue in ["\r\n", "\n> ", "\u{200b}", "-\n"] {
            let message = format!("Ana, 10:41: try this! {start}{glue}{end}\nSee you at 8");
            assert_eq!(
                Challenge::read(&message.to_lowercase()),
                Ok(otter()),
                "{message}"
            );
        }
    }
    assert!(!code.contains("OTTER"));
}

#[test]
fn a_code_of_the_first_version_stays_readable() {
    assert_eq!(
        otter().code(),
        "WV1P4PND4TGXMTO27VTL5CVJ3L725OOMZ4HAKQU7HBDUQ526MM2ES5CXHAEFCLB5DIZXUOIWMUMF63BLCB4UFNN6VXKKTLG73CI3ZAQ"
    );
    // A code spells with the alphabets' keys, so a change to those of a language needs a new version.
    let keys = Alphabet::all()
        .flat_map(|it| it.keys().to_vec())
        .map(|key| key.as_char());
    assert_eq!(
        crc32fast::hash(keys.collect::<String>().as_bytes()),
        1_878_241_958
    );
}

#[test]
fn a_short_word_has_a_short_code_in_every_language() {
    for alphabet in words::languages() {
        for word in words::familiar(alphabet.code())
            .into_iter()
            .filter(|it| it.as_str().chars().count() <= 5)
        {
            let mut round = Round::new(word.clone(), alphabet, Rules::COUNTDOWN);
            alphabet
                .by_frequency()
                .into_iter()
                .for_each(|key| _ = round.turn(key.as_char()));
            let riddle = Riddle {
                tries: vec![Try::of(&round, false)],
                ..Riddle::new(word, Clue::Builtin)
            };
            let challenge = Challenge::new(alphabet, Rules::COUNTDOWN, vec![riddle]);
            assert!(challenge.code().len() <= 60, "{challenge:?}");
            assert_eq!(Challenge::read(&challenge.code()), Ok(challenge));
        }
    }
}

#[test]
fn a_damaged_code_a_newer_one_and_other_text_are_told_apart() {
    let code = otter().code();
    for at in 3..code.len() - 1 {
        let other = if &code[at..=at] == "Q" { "R" } else { "Q" };
        let changed = format!("{}{other}{}", &code[..at], &code[at + 1..]);
        assert_eq!(Challenge::read(&changed), Err(Unreadable::Damaged));
    }
    assert_eq!(
        Challenge::read(&code[..code.len() - 2]),
        Err(Unreadable::Damaged)
    );
    assert_eq!(
        Challenge::read(&code.replace("WV1", "WV2")),
        Err(Unreadable::Newer)
    );
    for text in ["", "our new v2 list of animals", "WV1", &code.repeat(2_000)] {
        assert_eq!(Challenge::read(text), Err(Unreadable::NoCode));
    }
}

#[test]
fn a_strangers_text_loses_what_could_steer_a_terminal() {
    let sent = Challenge {
        name: "\u{1b}[2J\u{202e}Eve".into(),
        ..otter()
    };
    assert_eq!(Challenge::read(&sent.code()).unwrap().name, "[2JEve");
}

/// The checksum is made right, so that each change reaches the reader.
#[test]
fn whatever_is_read_can_be_played_and_sent_on() {
    let (mut chance, mut read) = (StdRng::seed_from_u64(1), 0);
    for _ in 0..20_000 {
        let mut bytes = otter().bytes();
        for _ in 0..chance.random_range(1..4) {
            let at = chance.random_range(0..bytes.len());
            match chance.random_range(0..4) {
                0 => bytes.insert(at, chance.random()),
                1 => _ = bytes.remove(at),
                2 => bytes[at] = chance.random_range(0..4),
                _ => bytes[at] = chance.random(),
            }
        }
        let Ok(challenge) = Challenge::read(&code::written(&bytes)) else {
            continue;
        };
        read += 1;
        assert_eq!(
            challenge.round(&challenge.words[0]).status(),
            Status::Playing
        );
        assert!(
            !challenge.name.contains(char::is_control)
                && Challenge::read(&challenge.code()).is_ok()
        );
    }
    assert!(read > 1_000, "{read}");
}
