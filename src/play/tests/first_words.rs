//! A child's way along the path.

use super::*;
use crate::play::child::{Building, Child, Place};

impl Session {
    fn child(&mut self) -> Child {
        let Scene::Child(child) = self.scene() else {
            panic!("First words is not shown")
        };
        *child
    }

    fn building(&mut self) -> Option<Building> {
        if let Place::Word(it) = self.child().place {
            Some(it)
        } else {
            None
        }
    }

    /// Builds the word on the table, with so many wrong tries at each place.
    fn build(&mut self, slips: usize) -> Building {
        let asked = self.building().unwrap();
        let keys = self.child().alphabet.keys_of(asked.sticker.word.as_str());
        for (key, _) in keys
            .into_iter()
            .zip(&asked.tiles)
            .filter(|(_, tile)| tile.is_none())
        {
            let wrong = asked.choices.iter().filter(|it| **it != key).take(slips);
            self.type_in(&wrong.map(|it| it.as_char()).collect::<String>());
            assert_eq!(self.building().unwrap().shown, (slips >= 2).then_some(key));
            self.type_in(&key.to_string());
        }
        self.must(Act::Next);
        asked
    }

    /// Gives each word as it was asked.
    fn play_stop(&mut self, stop: usize) -> Vec<Building> {
        self.must(Act::Choose(stop));
        let asked = std::iter::from_fn(|| self.building().map(|_| self.build(0))).collect();
        assert!(matches!(self.child().place, Place::Party(_)));
        self.must(Act::Next);
        asked
    }
}

fn with_child(computer: &Computer) -> Session {
    let mut session = computer.start();
    session.must(ProfileCommand::AddChild("Mia".into(), "🐼"));
    session
}

#[test]
fn the_path_grows_from_one_letter_of_three_to_the_whole_alphabet() {
    let computer = Computer::new();
    let mut session = with_child(&computer);
    assert!(session.must(Act::Choose(1)).building().is_none());
    let ask = |it: &Building| {
        (
            it.tiles.iter().filter(|tile| tile.is_none()).count(),
            it.choices.len(),
        )
    };
    let firsts: Vec<_> = (0..19)
        .map(|stop| session.play_stop(stop).remove(0))
        .collect();
    assert_eq!(
        (ask(&firsts[0]), ask(&firsts[4]), ask(&firsts[18])),
        ((1, 3), (3, 5), (firsts[18].tiles.len(), 26))
    );
    drop(session);
    let mut session = computer.start();
    assert_eq!(
        (
            session.child().at,
            session.child().stickers.len(),
            session.solo().0
        ),
        (19, 95, 0)
    );
}

#[test]
fn a_word_that_help_did_earns_nothing_and_a_hard_one_comes_back() {
    let computer = Computer::new();
    let mut session = with_child(&computer);
    let helped = session.must(Act::Choose(0)).build(2).sticker.word;
    let child = session.must(Act::GiveUp).child();
    assert_eq!(
        (child.stickers.len(), child.hard_words, child.hard_letters),
        (0, vec![helped.to_string()], vec!['c'])
    );
    session.must(Act::Choose(0)).build(2);
    (0..4).for_each(|_| _ = session.build(1));
    assert_eq!(session.build(0).sticker.word, helped);
    session.must(Act::Next);
    (1..4).for_each(|stop| _ = session.play_stop(stop));
    let hard = session.must(Act::Choose(4)).build(1).sticker.word;
    session.must(Act::GiveUp).play_stop(4);
    assert_eq!(session.play_stop(5).pop().unwrap().sticker.word, hard);
    assert_eq!(session.play_stop(6).len(), 5);
}

#[test]
fn a_released_early_reader_arrives_with_their_words_and_can_start_nothing_else() {
    let computer = Computer::new();
    let mut session = computer.start();
    let won = session
        .choose(Choice {
            source: Source::Pictures,
            ..Choice::default()
        })
        .win()
        .answer();
    let look = Look {
        first_words: true,
        ..session.profiles().look().clone()
    };
    session.must(ProfileCommand::SetLook(look));
    drop(session);
    let mut session = computer.launch(Launch {
        daily: true,
        ..Launch::default()
    });
    assert_eq!(session.child().stickers[0].word.as_str(), won);
    assert!(
        session.apply(Start::Voyage).is_err()
            && session.apply(SlotCommand::Go(Slot::Daily)).is_err()
    );
    assert!(session.must(ProfileCommand::LeaveFirstWords).is_guessing());
}
