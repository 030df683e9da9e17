use super::*;
use crate::game::{Place, WordError, display};
use crate::solver::PatternError;

#[test]
fn a_pattern_gives_the_board_of_the_round_that_shows_it() {
    for rules in [Rules::COUNTDOWN, Rules::LIVES] {
        let round = Round::after("Ice-créam 2", rules, "iezt");
        assert_eq!(
            parse_board(
                &display(round.word()),
                "Z, t z",
                &Alphabet::english(),
                rules
            ),
            Ok(round.board().clone())
        );
    }
}

#[test]
fn any_one_mask_will_do_and_the_others_are_then_punctuation() {
    for pattern in ["_a__", "?a??", ".a.."] {
        assert_eq!(board(pattern, ""), board("*a**", ""));
    }
    assert_eq!(board("mr. *?", "").word[2], Place::Given(".".into()));
    assert_eq!(board("mr. *?", "").size(), 3);
}

#[test]
fn what_is_not_an_open_round_is_refused() {
    let a = Alphabet::english().fold('a').unwrap();
    let cases = [
        (
            "",
            "",
            Rules::LIVES,
            PatternError::Word(WordError::NoLetters),
        ),
        (
            &"*".repeat(81),
            "",
            Rules::LIVES,
            PatternError::Word(WordError::TooLong),
        ),
        (
            "*\u{7}*",
            "",
            Rules::LIVES,
            PatternError::Word(WordError::Symbol('\u{7}')),
        ),
        ("*a_", "", Rules::LIVES, PatternError::MixedMasks),
        ("*a*", "e1", Rules::LIVES, PatternError::NotALetter('1')),
        ("*A*", "á", Rules::LIVES, PatternError::Contradiction(a)),
        ("cat", "", Rules::LIVES, PatternError::Complete),
        ("*a*", "bcdefg", Rules::LIVES, PatternError::Lost),
        ("*a*", "bcdef", Rules::COUNTDOWN, PatternError::Lost),
        (
            &"*".repeat(20),
            "abcdefghijklmnopqrstuvwxyz",
            Rules::COUNTDOWN,
            PatternError::Lost,
        ),
    ];
    for (pattern, missed, rules, error) in cases {
        assert_eq!(
            parse_board(pattern, missed, &Alphabet::english(), rules),
            Err(error),
            "{pattern} {missed}"
        );
    }
}
