//! The rules, through the library's public surface.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_normalization::UnicodeNormalization;
use wordveil::game::{
    Alphabet, Guess, Place, Played, Refusal, Round, Rules, Status, Turn, Word, WordError,
    check_guess, display, reveal_letter,
};

fn played(
    word: Word,
    alphabet: &Alphabet,
    rules: Rules,
    keys: impl Iterator<Item = char>,
) -> Round {
    let mut round = Round::new(word, alphabet, rules);
    for key in keys {
        round.turn(key);
    }
    round
}

fn outcome(turn: Turn) -> Result<Played, Refusal> {
    match turn {
        Turn::Played(played) => Ok(played),
        Turn::Refused(refusal) => Err(refusal),
    }
}

#[test]
fn every_case_in_the_table_of_rules_holds() {
    let cases: Vec<&str> = include_str!("rules.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    assert!(cases.len() > 40);
    for case in cases {
        let [lang, rules, answer, keys, board, counter, status] =
            case.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("malformed: {case}");
        };
        let (alphabet, rules) = (Alphabet::new(lang).unwrap(), Rules::from_id(rules).unwrap());
        for answer in [answer.to_owned(), answer.nfd().collect()] {
            let mut round = Round::new(Word::new(&answer).unwrap(), &alphabet, rules);
            let words_are_odd = keys.split(['[', ']']).enumerate();
            for (index, part) in words_are_odd {
                if index % 2 == 1 {
                    round.turn(Guess::Word(part.into()));
                } else {
                    part.chars().for_each(|key| _ = round.turn(key));
                }
            }
            let found = (
                display(round.word()),
                round.guesses().to_string(),
                format!("{:?}", round.status()).to_lowercase(),
            );
            assert_eq!(
                found,
                (board.into(), counter.into(), status.into()),
                "{case}"
            );
        }
    }
}

#[test]
fn reveal_letter_advances_revealed_once_for_each_place() {
    let alphabet = Alphabet::english();
    let round = Round::new(Word::new("banana").unwrap(), &alphabet, Rules::LIVES);
    let (mut word, mut revealed, a) = (round.word().to_vec(), 0, alphabet.fold('A').unwrap());
    assert!(
        check_guess(round.answer(), a) && !check_guess(round.answer(), alphabet.fold('z').unwrap())
    );
    for _ in 0..2 {
        reveal_letter(round.answer(), &mut word, a, &mut revealed);
        assert_eq!((display(&word).as_str(), revealed), ("*a*a*a", 3));
    }
}

#[test]
fn a_word_that_is_not_a_turn_says_why_and_changes_nothing() {
    let (english, word) = (Alphabet::english(), |text: &str| Guess::Word(text.into()));
    let key = |c| english.fold(c).unwrap();
    let mut round = played(
        Word::new("yo-yo").unwrap(),
        &english,
        Rules::LIVES,
        "oz".chars(),
    );
    assert_eq!(
        outcome(round.turn(word("SÓSO"))).unwrap().guess,
        word("so-so")
    );
    let before = round.clone();
    for (text, refusal) in [
        ("so so!", Refusal::Repeated(word("so-so"))),
        ("yoyos", Refusal::Length(5)),
        ("", Refusal::Length(0)),
        ("yaya", Refusal::Contradicts(key('a'))),
        ("zozo", Refusal::Contradicts(key('z'))),
        ("oooo", Refusal::Contradicts(key('o'))),
        ("жoжo", Refusal::Foreign(key('ж'))),
    ] {
        assert_eq!(
            (outcome(round.turn(word(text))), &round),
            (Err(refusal), &before),
            "{text}"
        );
    }
    assert_eq!(
        outcome(round.turn(word("YoYo"))).map(|played| played.places),
        Ok(2)
    );
    assert_eq!(
        (
            round.board().misses(),
            round.board().letters().count(),
            round.history().len()
        ),
        (2, 2, 4)
    );
    assert_eq!(outcome(round.turn(word("yoyo"))), Err(Refusal::Over));
}

#[test]
fn lives_run_from_1_to_20_and_each_rule_set_has_its_own_id() {
    assert_eq!(
        [0, 1, 20, 21].map(|n| Rules::with_lives(n).map(|rules| rules.budget(5))),
        [None, Some(1), Some(20), None]
    );
    assert_eq!(Rules::with_lives(6), Some(Rules::LIVES));
    let all = [
        Rules::COUNTDOWN,
        Rules::with_lives(3).unwrap(),
        Rules::GENTLE,
    ];
    assert_eq!(
        all.map(|rules| (rules.id(), rules.lives())),
        [("countdown", None), ("lives", Some(3)), ("gentle", None)]
    );
}

#[test]
fn giving_up_is_a_loss_but_cannot_undo_a_win() {
    for (keys, status) in [("c", Status::Lost), ("cat", Status::Won)] {
        let mut round = played(
            Word::new("cat").unwrap(),
            &Alphabet::english(),
            Rules::LIVES,
            keys.chars(),
        );
        round.give_up();
        assert_eq!(
            (round.status(), round.turn('z')),
            (status, Turn::Refused(Refusal::Over))
        );
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    for (text, error) in [
        ("", WordError::NoLetters),
        (" 42 - ", WordError::NoLetters),
        (&"a".repeat(81), WordError::TooLong),
        ("שלום", WordError::RightToLeft('ש')),
        ("سلام", WordError::RightToLeft('س')),
        ("नमस्ते", WordError::Syllabic('न')),
        ("한글", WordError::Syllabic('한')),
        ("ไทย", WordError::Syllabic('ไ')),
        ("a*b", WordError::Symbol('*')),
        ("a\u{1b}b", WordError::Symbol('\u{1b}')),
    ] {
        assert_eq!(Word::new(text), Err(error), "{text}");
    }
    assert_eq!(
        Word::new(&"e\u{301}".repeat(80)).map(|word| word.size()),
        Ok(80)
    );
    assert_eq!(
        Word::new("  ﬁsh\u{a0}\tpo\u{ad}nd ").unwrap().as_str(),
        "fish pond"
    );
}

#[test]
fn capitals_follow_the_language() {
    for (lang, text, capitals) in [
        ("tr", "ılık iş", "ILIK İŞ"),
        ("de", "Straße", "STRAßE"),
        ("el", "σοφός", "ΣΟΦΟΣ"),
        ("en", "it", "IT"),
    ] {
        assert_eq!(Alphabet::new(lang).unwrap().upper(text), capitals);
    }
}

#[test]
fn every_letter_in_unicode_is_revealed_by_a_key_that_can_be_pressed() {
    let letters: Vec<Word> = ('\0'..'\u{2_0000}')
        .filter(|c| c.is_lowercase() || c.is_uppercase())
        .filter_map(|c| Word::new(&c.to_string()).ok())
        .collect();
    assert!(letters.len() > 3000);
    for alphabet in ["en", "tr", "ru", "el", "da"].map(|code| Alphabet::new(code).unwrap()) {
        for word in &letters {
            assert_eq!(
                won_from_the_keyboard(word, &alphabet),
                Status::Won,
                "{word} in {}",
                alphabet.code()
            );
        }
    }
}

/// Presses each key of the on-screen keyboard that the answer holds.
fn won_from_the_keyboard(word: &Word, alphabet: &Alphabet) -> Status {
    let round = Round::new(word.clone(), alphabet, Rules::COUNTDOWN);
    let keys = round
        .alphabet()
        .keys()
        .iter()
        .filter(|&&key| check_guess(round.answer(), key))
        .map(|key| key.as_char());
    played(word.clone(), alphabet, Rules::COUNTDOWN, keys).status()
}

const TEXT: &str = "[a-zA-ZÀ-ɏΆ-ώЀ-ӿḀ-ῼ\u{300}-\u{30c} '0-9-]{1,14}";

fn alphabets() -> impl Strategy<Value = Alphabet> {
    prop::sample::select(Alphabet::all().collect::<Vec<_>>())
}

fn words() -> impl Strategy<Value = Word> {
    prop_oneof![TEXT, "[a-h -]{1,10}"].prop_filter_map("not a word", |text| Word::new(&text).ok())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_accepted_word_can_be_won_from_the_keyboard(word in words(), alphabet in alphabets()) {
        prop_assert_eq!(won_from_the_keyboard(&word, &alphabet), Status::Won);
    }

    #[test]
    fn a_word_in_capitals_or_decomposed_is_a_right_guess(word in words(), alphabet in alphabets()) {
        for typed in [alphabet.upper(word.as_str()), word.as_str().nfd().collect()] {
            let mut round = Round::new(word.clone(), &alphabet, Rules::LIVES);
            prop_assert_eq!(outcome(round.turn(Guess::Word(typed))).map(|played| played.places), Ok(word.size()));
        }
    }

    #[test]
    fn a_word_is_the_same_composed_decomposed_and_stored(word in words()) {
        prop_assert_eq!(&Word::new(&word.as_str().nfd().collect::<String>())?, &word);
        prop_assert_eq!(&Word::new(word.as_str())?, &word);
    }

    #[test]
    fn any_round_keeps_its_accounts(word in words(), alphabet in alphabets(), lives: bool, keys in "[a-zA-Hа-дé0-3 ]{0,40}") {
        let rules = if lives { Rules::LIVES } else { Rules::COUNTDOWN };
        let mut round = Round::new(word.clone(), &alphabet, rules);
        for key in keys.chars() {
            let before = round.clone();
            if !matches!(round.turn(key), Turn::Played(_)) {
                prop_assert_eq!(&round, &before);
            }
            let charged: u32 = round.history().iter().map(|played| rules.cost(played.hit())).sum();
            prop_assert_eq!(round.guesses() + charged, rules.budget(word.size()));
            prop_assert_eq!(round.revealed(), round.word().iter().filter(|place| matches!(place, Place::Letter(..))).count());
            prop_assert_eq!(round.status() == Status::Playing, round.guesses() > 0 && round.revealed() < round.size());
        }
        prop_assert_eq!(display(round.answer()), word.as_str());
        prop_assert_eq!(&played(word, &alphabet, rules, round.board().letters().map(|key| key.as_char())), &round);
    }
}
