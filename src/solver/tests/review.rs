use super::*;
use crate::solver::{Knowledge, Reason, Review, Verdict};

fn review(list: &[Word], answer: &str, keys: &str) -> Review {
    let round = Round::after(answer, Rules::LIVES, keys);
    solver(list).review(&round.boards(), &Knowledge::default())
}

fn verdicts(review: &Review) -> Vec<Verdict> {
    review.steps.iter().map(|step| step.verdict).collect()
}

#[test]
fn following_the_hints_is_full_skill_whatever_the_result() {
    let list = random_words(4, 50, 3, "abcdefghijkl");
    for word in list.iter().step_by(10) {
        let round = play_out(
            &mut solver(&list),
            Round::new(word.clone(), &Alphabet::english(), Rules::LIVES),
        );
        let review = review(
            &list,
            word.as_str(),
            &round
                .board()
                .letters()
                .map(|key| key.as_char())
                .collect::<String>(),
        );
        assert_eq!(review.skill, Some(100));
    }
}

#[test]
fn losing_among_rhymes_is_bad_luck_and_not_poor_play() {
    let (lost, won) = (
        review(&words(RHYMES), "vat", "atbcfhmp"),
        review(&words(RHYMES), "vat", "atv"),
    );
    assert_eq!(verdicts(&lost)[2..], [Verdict::BestButUnlucky; 6]);
    assert_eq!((lost.skill, won.skill), (Some(100), Some(100)));
    assert!(lost.luck < Some(25) && won.luck > Some(75));
}

#[test]
fn a_letter_in_no_fitting_word_is_wasted() {
    let review = review(&words(RHYMES), "vat", "atbzv");
    let step = &review.steps[3];
    assert_eq!(
        (
            step.board.as_str(),
            step.fitting,
            step.holding,
            step.verdict
        ),
        ("*at", 8, 0, Verdict::Wasted)
    );
}

#[test]
fn a_long_shot_is_marked_down_even_when_the_win_is_safe() {
    let list = words("bread break dream cream great treat tread quick");
    assert_eq!(verdicts(&review(&list, "bread", "q")), [Verdict::Poor]);
    assert_eq!(verdicts(&review(&list, "quick", "q")), [Verdict::Lucky]);
}

#[test]
fn an_answer_outside_the_lexicon_is_not_held_against_the_player() {
    let review = review(&words(RHYMES), "jab", "aeqjb");
    let expected = [
        Verdict::Best,
        Verdict::GoodButUnlucky,
        Verdict::Poor,
        Verdict::Known,
        Verdict::Known,
    ];
    assert_eq!(verdicts(&review), expected);
    assert_eq!((review.skill, review.luck), (None, None));
}

#[test]
fn a_round_without_guesses_has_no_figures() {
    let nothing = Review {
        steps: Vec::new(),
        skill: None,
        luck: None,
    };
    assert_eq!(review(&words(RHYMES), "cat", ""), nothing);
    assert_eq!(solver(&[]).review(&[], &Knowledge::default()), nothing);
}

#[test]
fn a_wrong_word_is_a_step_and_no_longer_fits() {
    let mut round = Round::after("vat", Rules::LIVES, "at");
    for word in ["cat", "vat"] {
        round.turn(crate::game::Guess::Word(word.into()));
    }
    let review = solver(&words(RHYMES)).review(&round.boards(), &Knowledge::default());
    assert_eq!(
        verdicts(&review)[2..],
        [Verdict::WrongWord, Verdict::Solved]
    );
    assert_eq!((review.steps[2].fitting, review.steps[3].fitting), (9, 8));
}

fn in_english(answer: &str, keys: &str, knowledge: Knowledge) -> Review {
    let round = Round::after(&answer.replace('+', " "), Rules::LIVES, keys);
    Solver::new(Lexicon::for_language(&Alphabet::english(), &words(answer)))
        .review(&round.boards(), &knowledge)
}

#[test]
fn spelling_the_word_from_its_clue_is_knowledge_and_not_luck() {
    let review = in_english(
        "sphinx",
        "sphinx",
        Knowledge {
            clue_from: Some(0),
            ..Knowledge::default()
        },
    );
    assert!(
        verdicts(&review)
            .iter()
            .all(|verdict| [Verdict::Known, Verdict::Best].contains(verdict))
    );
    assert_eq!(
        (review.skill, review.luck, review.steps[1].reason),
        (Some(100), None, Reason::Clue)
    );
}

#[test]
fn a_letter_that_anyone_would_try_is_never_a_long_shot() {
    let sound = [
        Verdict::Best,
        Verdict::BestButUnlucky,
        Verdict::Good,
        Verdict::GoodButUnlucky,
    ];
    for (answer, keys) in [
        ("butterfly", "ea"),
        ("chocolate", "ea"),
        ("crocodile", "ea"),
        ("knot", "ots"),
    ] {
        let review = in_english(answer, keys, Knowledge::default());
        assert!(
            verdicts(&review)
                .iter()
                .all(|verdict| sound.contains(verdict)),
            "{answer}: {review:?}"
        );
    }
}

#[test]
fn a_common_letter_is_a_fair_try_even_if_the_coach_alone_can_see_the_word() {
    assert_eq!(
        verdicts(&in_english("black+widow", "ez", Knowledge::default())),
        [Verdict::Fair, Verdict::Wasted]
    );
}

#[test]
fn the_category_is_a_reason_and_a_shown_letter_is_not_judged() {
    let birds = Knowledge {
        topic: words("quail heron robin"),
        shown: vec![1],
        ..Knowledge::default()
    };
    let review = in_english("quail", "qu", birds);
    assert_eq!(
        (verdicts(&review), review.steps[0].reason),
        (vec![Verdict::Good, Verdict::Shown], Reason::Topic)
    );
}

#[test]
fn giving_up_is_not_full_skill() {
    let list = words(RHYMES);
    assert_eq!(
        [
            review(&list, "vat", "a").skill,
            review(&list, "vat", "atb").skill
        ],
        [None, Some(75)]
    );
}
