//! The courses, and questions that can be answered fairly.

use std::collections::HashSet;

use super::learning::DAY;
use super::*;
use crate::game::Alphabet;

impl Session {
    /// Goes on to the first spelling of this word, and gets the others right.
    pub(super) fn until_asked(&mut self, word: &str) -> &mut Self {
        loop {
            match self.scene() {
                Scene::Spelling(_) if self.answer() == word => return self,
                Scene::Spelling(_) => self.must(Act::Spell(self.answer())),
                _ => self.win(),
            }
            .must(Act::Next);
        }
    }

    fn correction(&mut self) -> Correction {
        let Scene::Correction(it) = self.scene() else {
            panic!("no spelling is marked")
        };
        *it
    }
}

fn spoken(events: Vec<Event>) -> Vec<String> {
    events
        .into_iter()
        .filter_map(|event| {
            if let Event::Say { text, .. } = event {
                Some(text)
            } else {
                None
            }
        })
        .collect()
}

#[test]
fn a_beginner_is_shown_the_first_words_in_order_a_topic_at_a_time() {
    let computer = Computer::new();
    let mut session = computer.launch(Launch {
        learn: true,
        lang: Alphabet::new("de"),
        ..Launch::default()
    });
    let Scene::Showing(new) = session.scene() else {
        panic!("nothing is on show")
    };
    assert_eq!(
        (
            &*new.word,
            new.prompt.meaning.as_deref(),
            new.heading.category.unwrap().name("en")
        ),
        ("hallo", Some("hello"), "Greetings")
    );
    assert_eq!(spoken(session.events(Act::Hear)), ["hallo"]);
    assert_eq!(
        session
            .must(Act::Next)
            .guessing()
            .stage
            .prompt
            .meaning
            .unwrap(),
        "hello"
    );
    assert_eq!(
        HashSet::from_iter(session.sit(str::to_owned)),
        HashSet::from(["hallo", "auf Wiedersehen", "ja", "nein", "bitte"].map(String::from))
    );
    assert_eq!(session.recap().next_due, Some((1, 5)));
    let mut topics = HashSet::new();
    for _ in 0..5 {
        session.must(Act::Next);
        let topic = |word: &String| {
            crate::words::courses::Basic::of(&Word::new(word).unwrap(), "de")
                .unwrap()
                .topic[0]
        };
        let sitting: HashSet<_> = session.sit(str::to_owned).iter().map(topic).collect();
        assert_eq!(sitting.len(), 1);
        topics.extend(sitting);
    }
    assert_eq!(topics.len(), 2);
}

#[test]
fn a_homophone_gets_a_sentence_and_is_dictated_in_it() {
    let computer = Computer::new();
    let mut session = computer.start();
    let asked = session
        .learn_list("their\nthere\n")
        .until_asked("their")
        .dictation();
    assert_eq!(
        (asked.prompt.clue.unwrap(), asked.unspoken.unwrap()),
        ("The twins lost _____ mittens.".into(), "t _ e _ r".into())
    );
    assert_eq!(
        spoken(session.events(Act::Hear)),
        ["The word is, their. The twins lost their mittens. their."]
    );
}

#[test]
fn words_with_the_same_cue_are_told_apart_and_the_other_is_no_miss() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.learn_list("#language: en\nbig\tnot small\nlarge\tnot small\nthan\t\nthat\t\n");
    assert_eq!(session.until_asked("large").dictation().start, "l");
    assert_eq!(
        notices(session.events(Act::Spell("big".into()))),
        [Notice::OtherWord("big".into())]
    );
    assert_eq!(
        session.must(Act::Spell("large".into())).correction().mark,
        Mark::Right
    );
    let computer = Computer::new();
    let asked = computer
        .start()
        .learn_list("from\nform\nfrog\n")
        .until_asked("from")
        .dictation();
    assert_eq!(asked.pattern.unwrap(), "f r _ m");
}

#[test]
fn a_missing_capital_is_nearly_right_where_the_list_tells_capitals_apart() {
    for (list, mark, helped) in [
        ("February\nlibrary\n", Mark::Capital, true),
        ("February\nLibrary\n", Mark::Right, false),
    ] {
        let computer = Computer::new();
        let mut session = computer.start();
        let marked = session
            .learn_list(list)
            .until_asked("February")
            .must(Act::Spell("february".into()))
            .correction();
        assert_eq!(
            (marked.mark, marked.helped, marked.comes_again),
            (mark, helped, helped)
        );
    }
}

#[test]
fn a_slip_of_the_finger_can_be_overruled_and_the_day_turns_at_four() {
    let computer = Computer::at("2027-03-14T23:55:00Z", "UTC0");
    let mut session = computer.start();
    session
        .learn_list("necessary\n")
        .until_asked("necessary")
        .must(Act::Spell("necessarz".into()));
    let marked = session.must(Act::Overrule).correction();
    assert_eq!((marked.mark, marked.next), (Mark::Right, Next::Summary));
    assert_eq!(session.must(Act::Next).recap().right, 1);
    computer.wait(7 * 60);
    assert_eq!(session.progress(), (0, 1, 0));
    computer.wait(4 * 3_600);
    assert_eq!(session.must(Act::Next).sit(str::to_owned), ["necessary"]);
    assert_eq!(session.progress(), (1, 0, 0));
}

#[test]
fn a_list_is_spelled_in_a_new_order_each_day() {
    let computer = Computer::new();
    let mut session = computer.start();
    let mut orders = HashSet::from([session
        .learn_list("one\ntwo\nthree\nfour\nfive\n")
        .sit(str::to_owned)]);
    for days in [1, 10] {
        computer.wait(days * DAY);
        orders.insert(session.must(Act::Next).sit(str::to_owned));
    }
    assert!(
        orders.len() == 3 && orders.iter().all(|order| order.len() == 5),
        "{orders:?}"
    );
}

#[test]
fn every_school_list_can_be_taken_into_ones_own_lists_whole() {
    for list in [false, true]
        .into_iter()
        .flat_map(crate::words::courses::school)
    {
        let text = crate::lists::editable(list, Vec::new());
        let read = crate::lists::read_text(&text, &Options::default(), &Default::default());
        assert_eq!(read.unwrap().into_entries(), list.entries, "{}", list.id);
    }
}
