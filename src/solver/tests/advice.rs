use std::collections::BTreeMap;

use super::*;
use crate::game::{Status, display};

/// The most of these rounds that any one strategy wins, by trying every letter on the real engine.
fn exhaustive(
    rounds: &[Round],
    letters: &str,
    known: &mut BTreeMap<(String, Vec<char>), usize>,
) -> usize {
    let first = &rounds[0];
    if first.status() != Status::Playing {
        return usize::from(first.status() == Status::Won);
    }
    let untried: Vec<char> = letters
        .chars()
        .filter(|&letter| first.board().admit(&letter.into()).is_ok())
        .collect();
    let key = (display(first.word()), untried.clone());
    if let Some(&wins) = known.get(&key) {
        return wins;
    }
    let wins_after = |letter: char| {
        let mut families: BTreeMap<String, Vec<Round>> = BTreeMap::new();
        for mut round in rounds.iter().cloned() {
            round.turn(letter);
            families
                .entry(display(round.word()))
                .or_default()
                .push(round);
        }
        families
            .values()
            .map(|family| exhaustive(family, letters, known))
            .sum()
    };
    let wins = untried.into_iter().map(wins_after).max().unwrap();
    known.insert(key, wins);
    wins
}

#[test]
fn on_small_lists_it_wins_as_often_as_an_exhaustive_search() {
    let lives = |fixed| Rules {
        fixed,
        ..Rules::LIVES
    };
    let countdown = |fixed| Rules {
        per_letter: 1,
        fixed,
        ..Rules::COUNTDOWN
    };
    let mut lists_with_losses = 0;
    for seed in 0..36 {
        let rules = [
            lives(1),
            lives(2),
            lives(3),
            countdown(0),
            countdown(1),
            countdown(2),
        ][seed as usize % 6];
        let words = random_words(seed, 12 + seed, 3 + seed / 18, "abcdefg");
        let rounds: Vec<Round> = words
            .iter()
            .map(|word| Round::new(word.clone(), &Alphabet::english(), rules))
            .collect();
        let most = exhaustive(&rounds, "abcdefg", &mut BTreeMap::new());
        let mut solver = solver(&words);
        let won = |round: &Round| play_out(&mut solver, round.clone()).status() == Status::Won;
        assert_eq!(rounds.into_iter().filter(won).count(), most, "seed {seed}");
        lists_with_losses += usize::from(most < words.len());
    }
    assert!(lists_with_losses > 24);
}

#[test]
fn advice_does_not_depend_on_earlier_questions_or_on_the_order_of_the_list() {
    let mut words = random_words(1, 80, 3, "abcdefghijklmn");
    let mut warm = solver(&words);
    words.reverse();
    for word in words.iter().step_by(16) {
        let round = play_out(
            &mut warm,
            Round::new(word.clone(), &Alphabet::english(), Rules::LIVES),
        );
        for board in (1..round.history().len()).map(|moves| round.rewound(moves).board().clone()) {
            assert_eq!(warm.advise(&board), solver(&words).advise(&board));
        }
    }
}

#[test]
fn a_tried_letter_cannot_be_in_a_hidden_place() {
    let advice = solver(&words("cab caa cat cut cabs"))
        .advise(&board("*a*", "t"))
        .unwrap();
    assert_eq!((advice.fitting, advice.holding), (1, 1));
}

#[test]
fn words_that_fold_alike_count_once_and_phrases_match_their_spaces() {
    let mut solver = solver(&words("café Cafe cafe a+bc ab+c"));
    assert_eq!(solver.advise(&board("***e", "")).unwrap().fitting, 1);
    assert_eq!(solver.advise(&board("****", "")).unwrap().fitting, 1);
    assert_eq!(solver.advise(&board("* **", "")).unwrap().fitting, 1);
}

#[test]
fn when_no_word_fits_it_plays_the_commonest_untried_letter() {
    let by_frequency = Alphabet::english().by_frequency();
    let advice = solver(&[])
        .advise(&board("*****", &by_frequency[0].to_string()))
        .unwrap();
    assert_eq!((advice.letter, advice.fitting), (by_frequency[1], 0));
}

#[test]
fn a_round_that_is_over_gets_no_advice() {
    let round = Round::after("cat", Rules::LIVES, "cat");
    assert_eq!(solver(&words(RHYMES)).advise(round.board()), None);
}

#[test]
fn it_plays_with_hundreds_of_keys_and_with_the_longest_words() {
    let letters: String = ('a'..='z')
        .chain('α'..='ω')
        .chain('а'..='я')
        .chain('ա'..='ֆ')
        .chain('ɐ'..='ʒ')
        .collect();
    for length in [8, Word::MAX_CHARS as u64] {
        let words = random_words(2, 30, length, &letters);
        let alphabet = Alphabet::english().covering(&words);
        assert!(alphabet.keys().len() > 128);
        let rules = Rules {
            fixed: 30,
            ..Rules::LIVES
        };
        let round = play_out(
            &mut solver(&words),
            Round::new(words[7].clone(), &alphabet, rules),
        );
        assert_eq!(round.status(), Status::Won);
    }
}

#[test]
fn a_word_that_needs_a_key_off_the_keyboard_does_not_fit() {
    assert_eq!(
        solver(&words("кот"))
            .advise(&board("***", ""))
            .unwrap()
            .fitting,
        0
    );
}

#[test]
fn examples_are_built_in_words_and_only_come_from_a_crowd() {
    let familiar = random_words(3, 40, 14, "abc");
    let mut solver = Solver::new(Lexicon::for_language(&Alphabet::english(), &familiar));
    let advice = solver.advise(&board(&"*".repeat(14), "eio")).unwrap();
    assert_eq!(advice.examples.len(), 3);
    assert!(advice.examples.iter().all(|word| familiar.contains(word)));

    let mut solver = Solver::new(Lexicon::for_language(
        &Alphabet::english(),
        &words("walrus"),
    ));
    let advice = solver.advise(&board("*al**s", "")).unwrap();
    assert!(advice.fitting > 1 && advice.examples.is_empty());
    assert!(
        super::solver(&familiar)
            .advise(&board(&"*".repeat(14), ""))
            .unwrap()
            .examples
            .is_empty()
    );
}

#[test]
fn english_is_the_reference_list_with_the_short_words_and_spanish_and_french_have_lists() {
    let size = |lexicon: &Lexicon, length| lexicon.shelf(length).unwrap().familiar.len();
    let english = Lexicon::for_language(&Alphabet::english(), &[]);
    assert_eq!(
        (4..=20).map(|length| size(&english, length)).sum::<usize>(),
        38_414
    );
    assert!(
        size(
            &Lexicon::for_language(&Alphabet::new("fr").unwrap(), &[]),
            5
        ) > 1000
    );
    let mut solver = Solver::new(Lexicon::for_language(&Alphabet::english(), &[]));
    assert!(solver.advise(&board("wa*", "")).unwrap().fitting >= 6);
    assert_eq!(
        solver
            .advise(&board("*ou", ""))
            .map(|advice| advice.letter.as_char()),
        Some('y')
    );
    assert!(
        size(
            &Lexicon::for_language(&Alphabet::new("es").unwrap(), &[]),
            5
        ) > 1000
    );
}
