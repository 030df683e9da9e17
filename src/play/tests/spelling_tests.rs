//! Tests on the screen and on paper, their marks, and what becomes of the words that were missed.

use std::collections::BTreeSet;

use super::class::class;
use super::learning::DAY;
use super::*;

pub(super) const FIVE: &str =
    "otter - it swims\nnewt - it crawls\nheron - it wades\ntoad - it hops\nvole - it digs";

impl Session {
    pub(super) fn add_list(&mut self, name: &str, text: &str) -> &mut Self {
        self.must(DraftCommand::Read(
            Input::Text(text.into()),
            Options::default(),
        ));
        self.must(ListCommand::Save {
            edited: None,
            name: name.into(),
            play: false,
        })
    }

    /// To its end, with an x after each of these words. Gives the words as they were asked.
    pub(super) fn take_test(&mut self, missed: &[&str]) -> Vec<String> {
        let mut asked = Vec::new();
        while let Scene::Spelling(_) = self.scene() {
            let word = self.answer();
            self.must(Act::Spell(if missed.contains(&&*word) {
                format!("{word}x")
            } else {
                word.clone()
            }));
            asked.push(word);
        }
        asked
    }

    pub(super) fn page(&mut self, name: &str) -> Arc<Page> {
        let id = self.id_of(name);
        self.go_on_as("Player 1")
            .must(ReportCommand::Page(id, Span::Always));
        self.view().reports.page.ready.clone().unwrap()
    }

    pub(super) fn marks(&mut self, name: &str) -> Vec<String> {
        let line = |it: &TestMark| format!("{} {}/{}", it.day, it.right, it.total);
        self.page(name).tests.iter().map(line).collect()
    }

    pub(super) fn progress_of(&mut self, name: &str) -> (usize, usize) {
        self.go_on_as("Player 1").must(ReportCommand::Week);
        let progress = self.view().reports.week.ready.as_ref().unwrap()[&self.id_of(name)];
        (progress.done, progress.right)
    }
}

pub(super) fn pond(computer: &Computer, how: How) -> (Session, Work) {
    let mut session = class(computer, &[]);
    let work = session
        .add_list("Pond", FIVE)
        .set_work("list-pond", how, &["Amy", "Ben", "Cleo"]);
    (session, work)
}

#[test]
fn a_test_gives_no_letter_and_no_correction_until_its_mark() {
    let computer = Computer::new();
    let (mut session, _) = pond(&computer, How::Test);
    let asked = session.go_on_as("Amy").dictation();
    assert_eq!(
        (&*asked.start, asked.pattern, asked.unspoken),
        ("", None, None)
    );
    assert_eq!(
        session.view().offers,
        [Offer::Spell, Offer::Hear, Offer::GiveUp]
    );
    let first = session.answer();
    let events = session.events(Act::Spell("wrong".into()));
    assert!(
        events
            .iter()
            .all(|event| matches!(event, Event::Dealt | Event::Say { .. })),
        "{events:?}"
    );
    assert_eq!(session.view().asking, Some(Slot::Play));

    let second = session.answer();
    drop(session);
    let mut session = computer.start();
    let rest = session.go_on_as("Amy").take_test(&[]);
    assert!(
        rest.len() == 4 && rest[0] == second && !rest.contains(&first),
        "{rest:?}"
    );
    let recap = session.recap();
    assert_eq!(
        (recap.right, recap.total, recap.day.to_string()),
        (4, 5, "2027-03-14".into())
    );
    assert_eq!(
        (&recap.words[0].word, recap.words[0].typed.as_deref()),
        (&first, Some("wrong"))
    );
    assert!(
        session
            .profiles()
            .class
            .had_turn(session.id_of("Amy"), recap.day)
    );
    assert!(
        session
            .must(Act::Next)
            .must(SlotCommand::Work)
            .is_guessing()
    );
    assert_eq!(session.marks("Amy"), ["2027-03-14 4/5"]);
    assert_eq!(
        (session.progress_of("Amy"), session.progress_of("Ben")),
        ((5, 4), (0, 0))
    );
}

#[test]
fn each_pupil_has_an_order_of_their_own_and_half_a_test_is_no_mark() {
    let computer = Computer::new();
    let (mut session, _) = pond(&computer, How::Test);
    assert_ne!(
        session.go_on_as("Amy").take_test(&[]),
        session.go_on_as("Ben").take_test(&[])
    );
    session.go_on_as("Cleo").must(Act::GiveUp);
    assert!(session.marks("Cleo").is_empty());
}

#[test]
fn marks_on_paper_can_be_corrected_and_stand_for_the_test() {
    let computer = Computer::new();
    let (mut session, work) = pond(&computer, How::Test);
    let (pupil, day) = (session.id_of("Amy"), session.view().now.date());
    let enter = |missed| {
        ClassCommand::MarkPaper(PaperMark {
            list: work.list.clone(),
            day,
            pupil,
            missed,
        })
    };
    session
        .must(enter(Some(vec![0, 1])))
        .must(enter(Some(vec![2])));
    assert_eq!(session.marks("Amy"), ["2027-03-14 4/5"]);
    assert_eq!(session.page("Amy").still_wrong[0].word, "heron");
    assert_eq!(session.progress_of("Amy"), (5, 4));
    assert!(session.go_on_as("Amy").is_guessing());
    session.go_on_as("Player 1").must(enter(None));
    assert!(session.marks("Amy").is_empty());
    assert_eq!(session.go_on_as("Amy").take_test(&[]).len(), 5);
}

#[test]
fn marks_that_are_entered_late_do_not_outweigh_a_later_spelling() {
    let computer = Computer::new();
    let (session, work) = pond(&computer, How::Test);
    let (pupil, day) = (session.id_of("Amy"), session.view().now.date());
    drop(session);
    computer.wait(2 * DAY);
    let mut session = computer.start();
    session.go_on_as("Amy").take_test(&[]);
    session
        .go_on_as("Player 1")
        .must(ClassCommand::MarkPaper(PaperMark {
            list: work.list,
            day,
            pupil,
            missed: Some(vec![2]),
        }));
    assert_eq!(session.marks("Amy"), ["2027-03-14 4/5", "2027-03-16 5/5"]);
    assert_eq!(session.page("Amy").still_wrong, []);
}

#[test]
fn missed_words_are_carried_into_the_next_work_three_at_a_time_until_they_are_right() {
    let computer = Computer::new();
    let (mut session, _) = pond(&computer, How::Test);
    let missed = ["otter", "newt", "heron", "toad"];
    session.go_on_as("Amy").take_test(&missed);
    let mut next_work = |name: &str, word: &str| {
        computer.wait(7 * DAY);
        session = computer.start();
        session
            .go_on_as("Player 1")
            .add_list(name, &format!("{word} - a clue"));
        session.set_work(&format!("list-{name}"), How::Learn, &["Amy"]);
        let asked = BTreeSet::from_iter(session.go_on_as("Amy").sit(str::to_owned));
        session.tick().unwrap();
        let work = session.view().work.unwrap();
        assert_eq!(
            (work.done, work.total, work.left),
            (asked.len(), asked.len(), 0)
        );
        missed
            .into_iter()
            .filter(|word| asked.contains(*word))
            .collect::<Vec<_>>()
    };
    let carried = [
        next_work("a", "apple"),
        next_work("b", "berry"),
        next_work("c", "cherry"),
    ];
    assert_eq!(carried.each_ref().map(Vec::len), [3, 1, 0]);
    assert_eq!(BTreeSet::from_iter(carried.concat()), missed.into());
    assert!(session.page("Amy").still_wrong.is_empty());
}

#[test]
fn played_work_takes_missed_words_over_too_and_a_test_does_not() {
    let computer = Computer::new();
    let (mut session, _) = pond(&computer, How::Test);
    session.go_on_as("Amy").take_test(&["vole"]);
    session.set_work("list-week-9", How::Test, &["Amy"]);
    assert_eq!(session.go_on_as("Amy").take_test(&[]).len(), 2);
    session.set_work("list-week-9", How::play(Rules::LIVES), &["Amy"]);
    session
        .go_on_as("Amy")
        .win()
        .must(Act::Next)
        .win()
        .must(Act::Next);
    assert_eq!(
        (session.answer(), session.count()),
        ("vole".into(), Count::Word(3, 3))
    );
}

#[test]
fn a_term_has_each_weeks_marks_and_the_words_that_are_still_wrong() {
    let computer = Computer::new();
    let (mut session, _) = pond(&computer, How::Test);
    session.go_on_as("Amy").take_test(&["vole", "newt"]);
    session.go_on_as("Ben").take_test(&["vole"]);
    for _ in 0..2 {
        computer.wait(14 * DAY);
        session = computer.start();
        session.set_work("list-pond", How::Test, &["Amy"]);
        session.go_on_as("Amy").take_test(&["vole"]);
    }
    let march = Term::of(jiff::civil::date(2027, 3, 1));
    session
        .go_on_as("Player 1")
        .must(ReportCommand::Marks(Some(march)));
    let book = session.view().reports.marks.ready.clone().unwrap();
    assert_eq!(
        (
            book.terms.len(),
            book.weeks
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
        ),
        (2, vec!["2027-03-08".into(), "2027-03-22".into()])
    );
    assert_eq!(
        [book.in_week(0, 0), book.in_week(0, 1), book.in_week(1, 1)],
        [Some((3, 5)), Some((4, 5)), None]
    );
    assert_eq!(
        book.still_wrong,
        [StillWrong {
            word: "vole".into(),
            typed: vec!["volex".into()],
            pupils: 2
        }]
    );
}
