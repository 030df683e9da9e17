use super::*;
use crate::solver::{Review, Verdict};

fn review(list: &[Word], answer: &str, keys: &str) -> Review {
    let round = Round::replay(words(answer).remove(0), &Alphabet::english(), Rules::LIVES, keys.chars());
    solver(list).review(&round.boards())
}

fn verdicts(review: &Review) -> Vec<Verdict> {
    review.steps.iter().map(|step| step.verdict).collect()
}

#[test]
fn following_the_hints_is_full_skill_whatever_the_result() {
    let list = random_words(4, 50, 3, "abcdefghijkl");
    for word in list.iter().step_by(10) {
        let round = play_out(&mut solver(&list), Round::new(word.clone(), &Alphabet::english(), Rules::LIVES));
        let review = review(&list, word.as_str(), &round.keys_played().collect::<String>());
        assert_eq!((review.skill, review.worst), (Some(100), None));
    }
}

#[test]
fn losing_among_rhymes_is_bad_luck_and_not_poor_play() {
    let (lost, won) = (review(&words(RHYMES), "vat", "atbcfhmp"), review(&words(RHYMES), "vat", "atv"));
    assert_eq!(verdicts(&lost)[2..], [Verdict::BestButUnlucky; 6]);
    assert_eq!((lost.skill, won.skill), (Some(100), Some(100)));
    assert!(lost.luck < Some(25) && won.luck > Some(75));
}

#[test]
fn a_letter_in_no_fitting_word_is_wasted_and_is_the_one_to_retry() {
    let review = review(&words(RHYMES), "vat", "atbzv");
    let step = &review.steps[3];
    assert_eq!((step.board.as_str(), step.fitting, step.holding, step.verdict), ("*at", 8, 0, Verdict::Wasted));
    assert_eq!(review.worst, Some(3));
}

#[test]
fn a_long_shot_is_marked_down_even_when_the_win_is_safe() {
    let list = words("bread break dream cream great treat tread quick");
    assert_eq!(verdicts(&review(&list, "bread", "q")), [Verdict::Poor]);
    assert_eq!(verdicts(&review(&list, "quick", "q")), [Verdict::Lucky]);
    assert_eq!(review(&list, "quick", "q").worst, None);
}

#[test]
fn an_answer_outside_the_lexicon_is_not_held_against_the_player() {
    let review = review(&words(RHYMES), "jab", "aeqjb");
    let expected = [Verdict::Best, Verdict::GoodButUnlucky, Verdict::Poor, Verdict::Unjudged, Verdict::Unjudged];
    assert_eq!(verdicts(&review), expected);
    assert_eq!((review.skill, review.luck, review.worst), (None, None, None));
}

#[test]
fn a_round_without_guesses_has_no_figures() {
    let nothing = Review { steps: Vec::new(), skill: None, luck: None, worst: None };
    assert_eq!(review(&words(RHYMES), "cat", ""), nothing);
    assert_eq!(solver(&[]).review(&[]), nothing);
}

#[test]
fn a_wrong_word_is_a_step_and_no_longer_fits() {
    let mut round = Round::replay(words("vat").remove(0), &Alphabet::english(), Rules::LIVES, "at".chars());
    for word in ["cat", "vat"] {
        round.play(&crate::game::Guess::Word(word.into())).unwrap();
    }
    let review = solver(&words(RHYMES)).review(&round.boards());
    assert_eq!(verdicts(&review)[2..], [Verdict::WrongWord, Verdict::Solved]);
    assert_eq!((review.steps[2].fitting, review.steps[3].fitting), (9, 8));
}
