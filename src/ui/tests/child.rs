//! A child left alone with the window, and the grown-up who comes back.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::play::child::{Child, Place};
use crate::play::{ClassCommand, Scene};

impl Window {
    fn with_child(computer: &Computer) -> Self {
        let mut window = Self::open(computer);
        window
            .win()
            .press("Modes")
            .press("First words")
            .type_in("Mia")
            .press("🐼")
            .press("Start");
        window
    }

    fn child(&self) -> Child {
        let Scene::Child(child) = self.session().view().scene else {
            panic!("First words has been left")
        };
        *child
    }

    fn pass_the_gate(&mut self) -> &mut Self {
        let numbers = [
            "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
        ];
        let digit = |name: &str| Some((numbers.iter().position(|it| *it == name)? + 1).to_string());
        let names = self.press("For grown-ups").names();
        let number: String = names
            .iter()
            .find_map(|line| line.split(", ").map(digit).collect())
            .unwrap();
        self.type_in(&number).tap(Key::Enter)
    }
}

#[test]
fn a_child_plays_a_stop_and_a_grown_up_finds_the_way_out() {
    let computer = Computer::new();
    let mut window = Window::with_child(&computer);
    window.lacks("Modes").lacks("Stop 2").press("Stop 1");
    while let Place::Word(word) = window.child().place {
        window
            .press(&word.sticker.word.as_str()[..1])
            .press("Next word");
    }
    window
        .shows("pig")
        .press("On to the next stop")
        .shows("Stop 1, done")
        .shows("Stop 2")
        .press("Sticker book")
        .shows("sun");
    window
        .press("For grown-ups")
        .type_in("0000")
        .tap(Key::Enter)
        .lacks("Go on as");
    window
        .pass_the_gate()
        .shows("Stickers: 5")
        .press("CAPITALS")
        .press("Go on as Player 1");
    window
        .press("Settings")
        .lacks("class")
        .press("Record")
        .lacks("class")
        .lacks("pupil");
    window
        .press("Player 1. Switch player")
        .press("Mia")
        .shows("Stop 2")
        .pass_the_gate()
        .press("Give Mia the whole game")
        .shows("Countdown");
}

#[test]
fn where_there_is_a_pin_it_is_the_gate() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .must(ClassCommand::SetPin(Some("2468".into())))
        .must(ProfileCommand::AddChild("Mia".into(), "🐼"));
    assert!(session.apply(ProfileCommand::LeaveFirstWords).is_err());
    let mut window = Window::sized(session, DEFAULT_WINDOW);
    window
        .press("For grown-ups")
        .lacks("whole game")
        .type_in("2468")
        .tap(Key::Enter)
        .shows("whole game");
    window
        .press("Close")
        .press("For grown-ups")
        .lacks("whole game");
}

#[test]
fn five_thousand_random_clicks_and_keys_leave_the_child_in_first_words_with_nothing_lost() {
    let computer = Computer::new();
    let mut window = Window::with_child(&computer);
    let (mut chance, look, mut stickers) = (
        StdRng::seed_from_u64(6),
        window.session().profiles().look().clone(),
        0,
    );
    let all_modifiers = [
        Modifiers::NONE,
        Modifiers::NONE,
        Modifiers::COMMAND,
        Modifiers::SHIFT,
        Modifiers::ALT,
    ];
    for _ in 0..5_000 {
        let (pos, modifiers) = (
            (DEFAULT_WINDOW * Vec2::new(chance.random(), chance.random())).to_pos2(),
            *all_modifiers.choose(&mut chance).unwrap(),
        );
        let key = *[Key::ALL, &[Key::Enter, Key::Tab, Key::Escape, Key::Space]]
            .choose(&mut chance)
            .unwrap()
            .choose(&mut chance)
            .unwrap();
        let click = |pressed| Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers,
        };
        let tap = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        window
            .0
            .input_mut()
            .events
            .extend(match chance.random_range(0..20) {
                0..10 => vec![Event::PointerMoved(pos), click(true), click(false)],
                10..15 => vec![tap(true), tap(false)],
                15..19 => vec![Event::Text(chance.random_range('0'..='z').into())],
                _ => vec![Event::Paste("otter\nheron".into())],
            });
        window.0.step();
        let child = window.child();
        assert!(child.alphabet.code() == "en" && child.stickers.len() >= stickers);
        stickers = child.stickers.len();
    }
    assert!(stickers > 0 && *window.session().profiles().look() == look);
    drop(window);
    assert!(Window::open(&computer).child().stickers.len() >= stickers);
    assert_eq!(
        computer.open(Some("Player 1")).totals().unwrap().solo.won,
        1
    );
}
