use std::collections::BTreeSet;

use super::*;
use crate::game::{Status, display};
use crate::solver::Adversary;

fn familiar() -> Vec<Word> {
    (3..9).flat_map(|length| random_words(length, 40, length, "aábcdeEfghilmnoprstu")).collect()
}

/// The round after a dodge and the guess; the swap must not show.
fn dodged(adversary: &Adversary, round: &Round, guess: char) -> Round {
    let word = adversary.dodge(&round.board(), round.admit(guess).unwrap()).unwrap();
    let mut swapped = Round::replay(word, &Alphabet::english(), round.rules(), round.keys_played());
    assert_eq!(swapped.board(), round.board());
    swapped.turn(guess);
    swapped
}

#[test]
fn best_play_wins_every_deal_and_it_ends_on_a_built_in_word() {
    let (familiar, english) = (familiar(), Alphabet::english());
    let mut solver = solver(&familiar);
    for rules in Rules::ALL {
        let mut endings = BTreeSet::new();
        for seed in 0..16 {
            let adversary = Adversary::new(&familiar, &english, rules, seed).unwrap();
            let mut round = Round::new(adversary.opening(), &english, rules);
            while let Some(advice) = solver.advise(&round.board()) {
                round = dodged(&adversary, &round, advice.letter.as_char());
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
    let english = Alphabet::english();
    assert_eq!(Adversary::new(&words(RHYMES), &english, Rules::LIVES, 0), None);
    assert_eq!(Adversary::new(&[], &english, Rules::LIVES, 0), None);
    let list = words(&format!("{RHYMES} horse mouse"));
    assert!((0..8).all(|seed| Adversary::new(&list, &english, Rules::LIVES, seed).unwrap().opening().size() == 5));
}

#[test]
fn it_dodges_until_one_word_is_left() {
    let adversary = Adversary::new(&words("bat cat hat"), &Alphabet::english(), Rules::LIVES, 0).unwrap();
    let opening = Round::new(adversary.opening(), &Alphabet::english(), Rules::LIVES);
    let round = "bch".chars().fold(opening, |round, guess| dodged(&adversary, &round, guess));
    assert_eq!(display(round.word()), "h**");
    assert_eq!(adversary.dodge(&board("z**", ""), round.admit('a').unwrap()), None);
}

#[test]
fn the_same_seed_and_words_give_the_same_adversary() {
    let mut familiar = familiar();
    let first = Adversary::new(&familiar, &Alphabet::english(), Rules::LIVES, 7);
    familiar.reverse();
    assert_eq!(Adversary::new(&familiar, &Alphabet::english(), Rules::LIVES, 7), first);
}
