//! What a pupil may not do, what the report says of each pupil, and that a list is not its name.

use super::learning::DAY;
use super::*;

const WEEK: &str = "rhythm - a beat\nisland - land in the sea";

impl Session {
    pub(super) fn id_of(&self, name: &str) -> i64 {
        self.profiles().named(name).unwrap().id
    }

    pub(super) fn set_work(&mut self, list: &str, how: How, given: &[&str]) -> Work {
        let work = Work::new(self.id(list), how, self.view().now.date());
        let pupils = given.iter().map(|name| self.id_of(name)).collect();
        self.go_on_as("Player 1")
            .must(ClassCommand::SetWork(work.clone(), pupils));
        work
    }

    pub(super) fn go_on_as(&mut self, name: &str) -> &mut Self {
        let id = self.id_of(name);
        self.must(ClassCommand::Unlock("2468".into()))
            .must(ProfileCommand::Switch(id))
            .must(SlotCommand::Work)
    }

    /// A line for each pupil: their name, and the tries, the right ones and the state of "rhythm".
    fn report(&mut self) -> Vec<String> {
        let asked = ReportCommand::Words(self.id("list-week-9"), Span::Always);
        self.go_on_as("Player 1").must(asked);
        let report = self.view().reports.words.ready.as_ref().unwrap();
        let lines = (0..report.pupils.len()).flat_map(|pupil| report.lines(pupil));
        lines
            .filter(|line| line.word == "rhythm")
            .map(|it| format!("{} {} {} {:?}", it.profile, it.tries, it.right, it.state))
            .collect()
    }
}

/// Amy, Ben, Cleo and Dev, of whom those named are to learn a list.
pub(super) fn class(computer: &Computer, given: &[&str]) -> Session {
    let mut session = computer.start();
    let names = ["Amy", "Ben", "Cleo", "Dev"].map(String::from).into();
    let pin = Some("2468".into());
    session
        .must(ClassCommand::Add { names, pin })
        .play_list(WEEK);
    session.set_work("list-week-9", How::Learn, given);
    session
}

#[test]
fn a_class_needs_a_pin_and_then_asks_who_is_playing() {
    let computer = Computer::new();
    let mut session = computer.start();
    let names = vec!["Amy".into()];
    assert_eq!(
        session.apply(ClassCommand::Add { names, pin: None }),
        Err(Problem::BadPin)
    );
    assert!(session.profiles().named("Amy").is_none());
    let session = class(&computer, &[]);
    assert_eq!(session.profiles().class.asking(), Asking::AfterEachSet);
}

#[test]
fn a_pupil_is_refused_what_is_the_teachers_even_with_the_pin() {
    let computer = Computer::new();
    let mut session = class(&computer, &[]);
    let (list, ben) = (session.id("list-week-9"), session.id_of("Ben"));
    let file = computer.dir.path().join("copy.db");
    let commands: [Command; 17] = [
        ReportCommand::Words(list.clone(), Span::Always).into(),
        ListCommand::Rename(list.clone(), "Ha".into()).into(),
        ListCommand::Delete(list.clone()).into(),
        FileCommand::ExportList(list, file.clone()).into(),
        FileCommand::BackUp(file.clone()).into(),
        FileCommand::Restore(file.clone()).into(),
        PostCommand::Merge(vec![file], None).into(),
        ReportCommand::Page(ben, Span::Always).into(),
        ReportCommand::Marks(None).into(),
        ClassCommand::NewYear(None).into(),
        ClassCommand::UseSecrets(false).into(),
        ProfileCommand::Add("Ha".into()).into(),
        ProfileCommand::Rename(ben, "Ha".into()).into(),
        ProfileCommand::Delete(ben).into(),
        BinCommand::Erase(ben.to_string()).into(),
        ClassCommand::SetPin(Some("1111".into())).into(),
        ClassCommand::Teacher(None).into(),
    ];
    session.go_on_as("Amy");
    let switch = ProfileCommand::Switch(session.id_of("Player 1"));
    assert_eq!(session.apply(switch), Err(Problem::TeacherOnly));
    session.must(ClassCommand::Unlock("2468".into()));
    for command in commands {
        assert_eq!(session.apply(command), Err(Problem::TeacherOnly));
    }
}

#[test]
fn wrong_pins_are_slowed_down_even_across_a_restart() {
    let computer = Computer::new();
    class(&computer, &[]);
    let unlock = |pin: &str| {
        computer
            .start()
            .apply(ClassCommand::Unlock(pin.into()))
            .err()
    };
    assert_eq!(
        ["1111", "2222", "3333"].map(unlock),
        [const { Some(Problem::WrongPin) }; 3]
    );
    assert_eq!(unlock("2468"), Some(Problem::Wait(5)));
    computer.wait(5);
    assert_eq!(
        ["4444", "2468"].map(unlock),
        [Some(Problem::WrongPin), Some(Problem::Wait(10))]
    );
    computer.wait(10);
    assert_eq!(
        ["2468", "5555"].map(unlock),
        [None, Some(Problem::WrongPin)]
    );
}

#[test]
fn the_report_tells_spelling_from_copying_from_only_meeting_a_word() {
    let computer = Computer::new();
    let mut session = class(&computer, &["Amy", "Ben", "Cleo"]);
    session.go_on_as("Amy").sit(str::to_owned);
    let mut corrected = std::collections::HashSet::new();
    let copy = |word: &str| {
        if corrected.insert(word.to_owned()) {
            "x"
        } else {
            word
        }
        .into()
    };
    session.go_on_as("Ben").sit(copy);
    session.go_on_as("Cleo").win().must(Act::Next).win();
    assert_eq!(
        session.report(),
        ["Amy 1 1 Learning", "Ben 2 0 Missed", "Cleo 0 0 Untried"]
    );
}

#[test]
fn neither_help_nor_a_round_of_guesses_overrules_a_spelling() {
    let computer = Computer::new();
    let mut session = class(&computer, &[]);
    let list = Source::Pack(session.id("list-week-9"));
    session.go_on_as("Amy").must(SlotCommand::StartOn(
        Start::Learn(Lesson::Chosen),
        list.clone(),
    ));
    let mut corrected = std::collections::HashSet::new();
    session.sit(|word| {
        if corrected.insert(word.to_owned()) {
            "x"
        } else {
            word
        }
        .into()
    });
    computer.wait(DAY);
    for name in ["Amy", "Ben"] {
        session
            .go_on_as(name)
            .must(SlotCommand::StartOn(Start::Words, list.clone()));
        for _ in 0..2 {
            if name == "Ben" {
                session.must(Act::ShowLetter);
            }
            session.win().must(Act::Next);
        }
    }
    assert_eq!(
        session.report(),
        [
            "Amy 3 1 Missed",
            "Ben 1 0 Missed",
            "Cleo 0 0 Untried",
            "Dev 0 0 Untried"
        ]
    );
}

#[test]
fn a_right_answer_in_a_second_list_leaves_a_word_known() {
    let computer = Computer::new();
    let mut session = class(&computer, &["Amy"]);
    session.play_list("rhythm - a pattern");
    for _ in 0..2 {
        computer.wait(DAY);
        session = computer.start();
        session.go_on_as("Amy").sit(str::to_owned);
    }
    session.tick().unwrap();
    let second = Source::Pack(session.id("list-week-9-2"));
    session
        .must(SlotCommand::StartOn(Start::Learn(Lesson::Chosen), second))
        .sit(str::to_owned);
    assert_eq!(session.progress(), (2, 0, 0));
    assert_eq!(session.report(), ["Amy 3 3 Known"]);
}

#[test]
fn a_new_list_inherits_nothing_from_a_deleted_one_of_its_name() {
    let computer = Computer::new();
    let mut session = class(&computer, &["Amy"]);
    let old = session.id("list-week-9");
    session.go_on_as("Amy").sit(str::to_owned);
    session
        .go_on_as("Player 1")
        .must(ListCommand::Delete(old.clone()));
    let new = session.play_list("otter - it swims").id("list-week-9");
    session.go_on_as("Amy").tick().unwrap();
    assert!(session.view().work.is_none());
    let asked = session
        .must(SlotCommand::StartOn(
            Start::Learn(Lesson::Chosen),
            Source::Pack(new),
        ))
        .sit(str::to_owned);
    assert_eq!(asked, ["otter"]);

    session
        .go_on_as("Player 1")
        .must(BinCommand::BringBack(old.clone()));
    assert_eq!(session.id("list-week-9-2"), old);
    session.go_on_as("Amy").tick().unwrap();
    assert_eq!(
        session.view().studies.progress(&old).map(|it| it.learning),
        Some(2)
    );
}

#[test]
fn a_name_is_what_can_be_seen_of_it() {
    let mut session = Computer::new().start();
    let mut add = |name: &str| {
        let added = session.apply(ProfileCommand::Add(name.into()));
        added.map(|_| session.profiles().current().name.clone())
    };
    assert_eq!(add("\u{202e}Amy"), Ok("Amy".into()));
    assert_eq!(add("A\u{200b}my"), Err(Problem::NameTaken("Amy".into())));
    for blank in ["\u{200b}", "\u{200d} \u{3164}", "\u{301}"] {
        assert_eq!(add(blank), Err(Problem::BadName));
    }
}

#[test]
fn a_pupil_signs_in_with_their_picture_and_a_guesser_is_slowed_down() {
    let computer = Computer::new();
    class(&computer, &["Amy"]).go_on_as("Amy");
    let mut session = computer.start();
    let (amy, ben) = (session.id_of("Amy"), session.id_of("Ben"));
    let commands: [Command; 3] = [
        Act::Next.into(),
        HistoryCommand::Open(Filter::default()).into(),
        ProfileCommand::Switch(ben).into(),
    ];
    for command in commands {
        assert_eq!(session.apply(command), Err(Problem::TeacherOnly));
    }
    let secret = session.profiles().class.door.secret(amy);
    let mut pick = |off: usize| {
        session
            .apply(ClassCommand::SignIn(amy, (secret + off) % SECRETS.len()))
            .err()
    };
    assert_eq!(
        [1, 2, 0].map(&mut pick),
        [
            Problem::WrongSecret,
            Problem::WrongSecret,
            Problem::Wait(30)
        ]
        .map(Some)
    );
    computer.wait(30);
    assert_eq!(pick(0), None);
    assert!(!session.profiles().is_signed_out());
    assert!(
        session
            .must(ClassCommand::SignOut)
            .profiles()
            .is_signed_out()
    );

    let teacher = session.id_of("Player 1");
    let as_teacher = ClassCommand::SignIn(teacher, session.profiles().class.door.secret(teacher));
    assert_eq!(session.apply(as_teacher), Err(Problem::TeacherOnly));
    session
        .go_on_as("Player 1")
        .must(ClassCommand::NewSecret(amy));
    assert_ne!(session.profiles().class.door.secret(amy), secret);
    session
        .must(ClassCommand::UseSecrets(false))
        .must(ProfileCommand::Switch(amy))
        .must(ProfileCommand::Switch(ben));
}

#[test]
fn a_words_return_does_not_take_it_off_the_pupils_bar() {
    let computer = Computer::new();
    class(&computer, &["Amy"])
        .go_on_as("Amy")
        .sit(str::to_owned);
    computer.wait(DAY);
    let mut session = computer.start();
    session.go_on_as("Amy").tick().unwrap();
    let work = session.view().work.unwrap();
    assert_eq!((work.done, work.again, work.left, work.total), (2, 2, 2, 2));
}

#[test]
fn a_new_year_puts_the_class_away_and_a_namesake_starts_afresh() {
    let computer = Computer::new();
    let mut session = class(&computer, &["Amy"]);
    session.go_on_as("Amy").sit(|_| "rhithem".into());
    let old = session.id_of("Amy");
    let (name, pupils) = ("Owls".into(), vec![old]);
    session.go_on_as("Player 1").must(ClassCommand::Group {
        edited: None,
        name,
        pupils,
    });
    session
        .must(ClassCommand::NewYear(None))
        .must(ClassCommand::Add {
            names: vec!["Amy".into()],
            pin: None,
        });
    assert_eq!(session.report(), ["Amy 0 0 Untried"]);
    assert!(session.profiles().class.groups().is_empty());

    let year = |session: &Session| *session.profiles().class.years.keys().next().unwrap();
    session.must(ClassCommand::NewYear(Some(year(&session))));
    assert_eq!(session.report(), ["Amy 3 0 Missed"]);
    assert_eq!(session.profiles().class.group(old), Some("Owls"));

    session.must(ClassCommand::NewYear(Some(year(&session))));
    session.must(BinCommand::EraseYear(year(&session)));
    assert!(session.profiles().class.years.is_empty() && session.profiles().named("Amy").is_some());
    let stored = std::fs::read(computer.dir.path().join("wordveil.db")).unwrap();
    assert!(
        ["rhithem", "Cleo", "Owls"]
            .iter()
            .all(|gone| !String::from_utf8_lossy(&stored).contains(gone))
    );
}
