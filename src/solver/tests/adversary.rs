use std::collections::BTreeSet;

use super::*;
use crate::game::{Guess, Status, display};
use crate::solver::Adversary;

fn familiar() -> Vec<Word> {
    (3..9)
        .flat_map(|length| random_words(length, 40, length, "aábcdeEfghilmnoprstu"))
        .collect()
}

fn dealt(familiar: &[Word], rules: Rules, seed: u64) -> Option<(Adversary, Round)> {
    let english = Alphabet::english();
    let word = Adversary::opening(familiar, &english, rules, seed)?;
    Some((
        Adversary::new(familiar, &english, word.size(), seed),
        Round::new(word, &english, rules),
    ))
}

/// The round after a dodge and the guess; the swap must not show.
fn dodged(adversary: &Adversary, round: &Round, guess: Guess) -> Round {
    let word = adversary
        .dodge(round.board(), &guess)
        .unwrap_or_else(|| round.spelling().clone());
    let mut swapped = round.with_answer(word, usize::MAX);
    assert_eq!(swapped.board(), round.board());
    swapped.turn(guess);
    swapped
}

#[test]
fn best_play_wins_every_deal_and_it_ends_on_a_built_in_word() {
    let familiar = familiar();
    let mut solver = solver(&familiar);
    for rules in [Rules::COUNTDOWN, Rules::LIVES] {
        let mut endings = BTreeSet::new();
        for seed in 0..16 {
            let (adversary, mut round) = dealt(&familiar, rules, seed).unwrap();
            while let Some(advice) = solver.advise(round.board()) {
                round = dodged(&adversary, &round, Guess::Letter(advice.letter.as_char()));
            }
            assert_eq!(round.status(), Status::Won);
            assert!(familiar.contains(round.spelling()));
            endings.insert(round.spelling().clone());
        }
        assert!(endings.len() > 6);
    }
}

#[test]
fn a_length_that_cannot_be_won_is_never_dealt() {
    assert_eq!(dealt(&words(RHYMES), Rules::LIVES, 0), None);
    assert_eq!(dealt(&[], Rules::LIVES, 0), None);
    let list = words(&format!("{RHYMES} horse mouse"));
    assert!((0..8).all(|seed| dealt(&list, Rules::LIVES, seed).unwrap().1.size() == 5));
}

#[test]
fn it_dodges_until_one_word_is_left() {
    let (adversary, opening) = dealt(&words("bat cat hat"), Rules::LIVES, 0).unwrap();
    let round = "bch".chars().fold(opening, |round, guess| {
        dodged(&adversary, &round, Guess::Letter(guess))
    });
    assert_eq!(display(round.word()), "h**");
    assert_eq!(
        adversary.dodge(&board("z**", ""), &Guess::Letter('a')),
        None
    );
}

#[test]
fn it_dodges_whole_words_and_never_goes_back_to_one() {
    let (adversary, mut round) = dealt(&words("bat cat hat"), Rules::LIVES, 0).unwrap();
    for guess in [
        Guess::Word("BAT".into()),
        Guess::Word("hat".into()),
        Guess::Letter('c'),
    ] {
        round = dodged(&adversary, &round, guess);
    }
    assert_eq!(
        (display(round.word()).as_str(), round.guesses()),
        ("c**", 4)
    );
    assert_eq!(
        dodged(&adversary, &round, Guess::Word("cat".into())).status(),
        Status::Won
    );
}

#[test]
fn the_same_seed_and_words_give_the_same_adversary() {
    let mut familiar = familiar();
    let first = dealt(&familiar, Rules::LIVES, 7);
    familiar.reverse();
    assert_eq!(dealt(&familiar, Rules::LIVES, 7), first);
}
