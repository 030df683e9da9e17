//! Guessing the whole word, in each mode.

use super::*;
use crate::game::Refusal;

#[test]
fn a_command_gives_what_happened() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.play_list("otter").type_in("t");
    assert_eq!(session.say("otters"), [Event::Refused(Refusal::Length(6))]);
    assert!(
        matches!(&session.say("utter")[..], [Event::Missed(played)] if played.word() == Some("utter"))
    );
    drop(session);

    let mut session = computer.start();
    assert!(matches!(
        session.say("UTTER")[..],
        [Event::Refused(Refusal::Repeated(_))]
    ));
    assert!(
        matches!(&session.say("Otter")[..], [Event::Revealed(played), Event::Won] if played.places == 3)
    );
    let view = session.ending();
    assert_eq!(
        (
            view.stage.board.guesses,
            view.review.ready().unwrap().review.steps.len()
        ),
        (7, 3)
    );
}

#[test]
fn a_team_scores_the_places_of_its_word_and_can_take_it_back() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .play_list("otter")
        .begin(MatchKind::Teams, &["Red", "Blue"], None, None)
        .type_in("t");
    assert!(matches!(session.say("utter")[..], [Event::Missed(_)]));
    session.say("otter");
    assert_eq!(
        (session.seats(), session.board().guesses),
        ((1, vec![2, 3 + SOLVE_BONUS]), 5)
    );
    assert_eq!(
        session.events(Act::TakeBack),
        [Event::TakenBack(Some(Guess::Word("otter".into())))]
    );
    assert_eq!(
        (session.seats(), session.totals().unwrap().rounds),
        ((1, vec![2, 0]), 0)
    );
    assert_eq!(
        (session.must(Act::TakeBack).seats(), session.board().guesses),
        ((0, vec![2, 0]), 6)
    );
}

#[test]
fn evil_mode_dodges_a_right_word_while_it_can() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .must(Start::Evil)
        .choose(Choice::default().with_rules(Rules::GENTLE))
        .type_in("e");
    let mut dodged = Vec::new();
    while session.is_guessing() {
        let answer = session.answer();
        assert!(!dodged.contains(&answer));
        session.say(&answer);
        dodged.push(answer);
    }
    let view = session.stage();
    assert!(
        dodged.len() > 1 && view.board.status == Status::Won && view.prompt.clue.is_some(),
        "{dodged:?}"
    );
    assert!(
        session
            .ending()
            .dodged
            .ends_with(&dodged[..dodged.len() - 1])
    );
}

#[test]
fn the_computer_says_the_word_once_only_one_fits_but_a_hint_never_does() {
    let computer = Computer::new();
    let mut session = computer.start();
    let hint = session
        .play_list("elephant")
        .type_in("elph")
        .must(Act::Advice)
        .guessing()
        .advice;
    assert_eq!(
        hint.ready().map(|hint| (hint.fitting, hint.only.clone())),
        Some((1, None))
    );
    session.begin(
        MatchKind::Computer,
        &["Me", "Computer"],
        None,
        Some("elephant"),
    );
    while session.is_guessing() {
        session.must(Act::Step);
    }
    assert_eq!(
        session.board().history.last().unwrap().word(),
        Some("elephant")
    );
}
