//! Two friends, each at their own computer.

use std::cmp::Ordering;

use super::*;
use crate::challenge::{Challenge, Clue, Kind, Riddle};
use crate::game::Alphabet;

impl Session {
    /// As it arrives: through its code.
    fn paste(&mut self, challenge: &Challenge) -> &mut Self {
        self.must(Start::Challenge(Box::new(
            Challenge::read(&challenge.code()).unwrap(),
        )))
    }

    fn duel(&mut self) -> Duel {
        let Scene::Duel(it) = self.scene() else {
            panic!("no duel is shown")
        };
        *it
    }
}

#[test]
fn a_friend_plays_the_same_round_and_the_reply_shows_both() {
    let (here, there) = (Computer::new(), Computer::new());
    let mut ana = here.launch(Launch {
        rules: Rules::with_lives(4),
        lang: Alphabet::new("de"),
        ..Launch::default()
    });
    let (dealt, wrong) = (ana.stage(), ana.wrong_letters()[..2].to_owned());
    let sent = ana.type_in(&wrong).win().ending().challenge.unwrap();
    let mut ben = there.start();
    let stage = ben.paste(&sent).stage();
    assert_eq!(
        (stage.board, stage.heading.category),
        (dealt.board, dealt.heading.category)
    );
    let duel = ben.win().must(Act::Next).duel();
    assert_eq!(
        (duel.verdict(), duel.tally(1), ben.solo().0),
        (Some(Ordering::Greater), Some((1, 1, 2)), 0)
    );
    assert_eq!(
        ana.paste(&duel.answer.unwrap()).duel().verdict(),
        Some(Ordering::Less)
    );
    let again = ben.paste(&sent).win().must(Act::Next).duel();
    assert_eq!(
        ana.paste(&again.answer.unwrap()).duel().second_try,
        [false, true]
    );
    assert_eq!(
        ben.history(|it| it.record.about().mode.clone()).unwrap(),
        ["challenge", "challenge-again"]
    );
    let rematch = ben
        .must(again.rematch.unwrap())
        .win()
        .must(Act::Next)
        .duel()
        .answer
        .unwrap();
    assert_eq!((rematch.kind, rematch.rules), (Kind::ToPlay, sent.rules));
    assert_eq!(ana.paste(&rematch).answer(), ben.answer());
}

#[test]
fn words_of_ones_own_are_played_through_across_a_restart_and_end_no_match() {
    let riddle = |word| Riddle::new(Word::new(word).unwrap(), Clue::Own(format!("Not a {word}")));
    let sent = Challenge::new(
        &Alphabet::english(),
        Rules::LIVES,
        ["stoat", "otter", "mink"].map(riddle).into(),
    );
    let computer = Computer::new();
    let mut session = computer.start();
    session.begin(MatchKind::Teams, &["Red", "Blue"], None, None);
    assert_eq!(
        session
            .paste(&sent)
            .must(Act::ShowClue)
            .stage()
            .prompt
            .clue
            .unwrap(),
        "Not a _____"
    );
    session.win().must(Act::Next).type_in("x");
    drop(session);
    let mut session = computer.start();
    assert_eq!(
        (session.count(), session.board().misses()),
        (Count::Word(2, 3), 1)
    );
    let duel = session
        .win()
        .must(Act::Next)
        .must(Act::GiveUp)
        .must(Act::Next)
        .duel();
    assert_eq!(
        (duel.tally(0), duel.tally(1), duel.verdict()),
        (Some((2, 1, 1)), None, None)
    );
    assert_eq!(
        session.paste(&duel.answer.unwrap()).duel().tally(1),
        Some((2, 1, 1))
    );
    assert_eq!(
        session
            .must(SlotCommand::Go(Slot::Modes))
            .standings()
            .scores,
        [0, 0]
    );
}
