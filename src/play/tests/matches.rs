//! Teams, a friend's word and the computer.

use super::*;

fn word(word: &str) -> Secret {
    Secret {
        word: word.into(),
        clue: String::new(),
    }
}

/// The seconds that are left of the turn, and whether they are paused.
fn timer(session: &mut Session) -> Option<(u64, bool)> {
    session
        .standings()
        .timer
        .map(|it| (it.seconds(), it.paused))
}

#[test]
fn teams_take_turns_through_the_whole_list_and_a_restart() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .play_list("toot\notto")
        .begin(MatchKind::Teams, &["Red", "Blue", "Green"], None, None);
    assert_eq!(session.type_in("t").seats(), (0, vec![2, 0, 0]));
    assert_eq!(session.type_in("zzt1").seats(), (1, vec![2, 0, 0]));
    assert_eq!(
        session.type_in("y").must(Act::TakeBack).seats(),
        (1, vec![2, 0, 0])
    );
    assert_eq!(
        session.type_in("o").must(Act::TakeBack).seats(),
        (1, vec![2, 0, 0])
    );
    assert_eq!(session.totals().unwrap().rounds, 0);
    drop(session);

    let mut session = computer.start();
    assert_eq!(
        (session.view().slot, session.board().guesses),
        (Slot::Modes, 5)
    );
    assert_eq!(
        session.type_in("yo").must(Act::Next).seats(),
        (1, vec![2, 0, 2 + SOLVE_BONUS])
    );
    let missed = session.must(Act::GiveUp).answer();
    let standings = session.must(Act::Next).standings();
    assert!(matches!(session.scene(), Scene::Standings(_)) && standings.missed == [missed]);
    assert_eq!(
        standings.ranked(),
        [(1, "Green", 5), (2, "Red", 2), (3, "Blue", 0)]
    );
    assert_eq!((session.solo().0, session.totals().unwrap().rounds), (0, 2));
    let again = Start::Match(standings.plan, Secret::default());
    assert_eq!(session.must(again).seats(), (0, vec![0, 0, 0]));
    assert!(matches!(
        session.must(SlotCommand::Leave).scene(),
        Scene::Menu
    ));
    assert_eq!(computer.start().view().slot, Slot::Play);
}

#[test]
fn the_timer_passes_the_turn_at_no_cost_unless_it_is_paused() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.begin(MatchKind::Teams, &["Red", "Blue"], Some(20), None);
    computer.wait(15);
    session.must(Act::Pause(true));
    computer.wait(600);
    assert_eq!(
        (session.seats().0, timer(&mut session)),
        (0, Some((5, true)))
    );
    session.must(Act::Pause(false));
    computer.wait(5);
    assert_eq!(
        (
            session.seats().0,
            timer(&mut session),
            session.board().guesses
        ),
        (1, Some((20, false)), 6)
    );
    let miss = session.wrong_letters()[..1].to_owned();
    session.type_in(&miss);
    computer.wait(20);
    assert_eq!(session.seats().0, 1);
    assert_eq!(
        (
            session.must(Act::TakeBack).seats().0,
            session.board().guesses
        ),
        (0, 5)
    );
}

#[test]
fn friends_swap_and_keep_a_running_score() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.begin(MatchKind::Friend, &["Ana", "Bo"], None, Some("кот"));
    assert_eq!(session.board().alphabet.code(), "ru");
    assert_eq!(session.type_in("якот").seats(), (1, vec![0, 1]));
    assert_eq!(session.ending().next, Next::Secret("Bo".into()));
    assert_eq!(
        session.apply(Act::Secret(word("123"))),
        Err(Problem::Word(crate::game::WordError::NoLetters))
    );
    assert_eq!(
        session
            .must(Act::Secret(word("ox")))
            .must(Act::GiveUp)
            .seats(),
        (0, vec![0, 2])
    );
}

#[test]
fn the_computer_guesses_by_itself_one_letter_at_a_time() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.begin(
        MatchKind::Computer,
        &["Me", "Computer"],
        None,
        Some("elephant"),
    );
    for moves in 0..26 {
        let view = session.type_in("z").stage();
        assert_eq!(view.board.history.len(), moves);
        if !session.is_guessing() {
            break;
        }
        computer.wait(3);
    }
    assert_eq!(session.seats(), (1, vec![0, 1]));
}

#[test]
fn the_match_and_settings_of_format_version_1_open_whole() {
    let computer = Computer::new();
    std::fs::write(
        computer.dir.path().join("wordveil.db"),
        include_bytes!("../../../tests/formats/v1.db"),
    )
    .unwrap();
    let mut session = computer.start();
    assert_eq!(
        (
            session.view().slot,
            timer(&mut session),
            session.board().history.len()
        ),
        (Slot::Modes, Some((20, true)), 2)
    );
    assert_eq!(session.standings().plan.names, ["Team 1", "Team 2"]);
    assert_eq!(
        (
            session.profiles().look().theme,
            session.profiles().look().picture
        ),
        (Theme::Dark, Scenery::Gallows)
    );
    assert_eq!(session.window().unwrap().0, Some([900.0, 640.0]));
}

#[test]
fn the_open_match_and_rounds_of_a_released_folder_go_on() {
    let computer = Computer::new();
    let released = include_bytes!("../../../tests/formats/v1/data/wordveil.db");
    std::fs::write(computer.dir.path().join("wordveil.db"), released).unwrap();
    let mut session = computer.start();
    assert_eq!(
        (session.seats(), session.board().guesses),
        ((1, vec![0, 2]), 1)
    );
    assert_eq!(
        session.must(Act::Pause(false)).type_in("ü").seats(),
        (1, vec![0, 3 + SOLVE_BONUS])
    );
    assert_eq!(
        (
            session.must(SlotCommand::Go(Slot::Play)).answer().as_str(),
            session.profiles().hidden().count()
        ),
        ("pour", 1)
    );
    assert_eq!(session.must(Start::Evil).board().history.len(), 1);
}

#[test]
fn a_paused_match_takes_no_move() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .play_list("otter - It swims")
        .begin(MatchKind::Teams, &["Red", "Blue"], Some(20), None)
        .must(Act::Pause(true));
    assert_eq!(session.say("otter"), []);
    let view = session
        .type_in("oz")
        .must(Act::ShowClue)
        .must(Act::GiveUp)
        .guessing()
        .stage;
    assert!(view.board.history.is_empty() && view.prompt.clue.is_none());
    assert_eq!(
        session.must(Act::Pause(false)).type_in("t").seats(),
        (0, vec![2, 0])
    );
}

#[test]
fn stumping_the_computer_is_a_win_on_screen_and_in_the_history() {
    let computer = Computer::new();
    let (mut session, mut events) = (computer.start(), Vec::new());
    session.begin(MatchKind::Computer, &["Me", "Computer"], None, Some("zzxq"));
    while session.is_guessing() {
        events = session.events(Act::Step);
    }
    assert!(events.last() == Some(&Event::Won) && session.ending().outcome.is_success());
    let view = session.must(HistoryCommand::Open(Filter::default())).view();
    assert_eq!(
        view.page.unwrap().row(0).map(|row| row.outcome),
        Some(Outcome::Stumped)
    );
}

#[test]
fn a_match_leaves_ordinary_play_at_the_start_of_its_list() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .play_list("otter\nheron\nbadger\nstoat\nnewt")
        .begin(MatchKind::Teams, &["Red", "Blue"], None, None);
    for _ in 0..3 {
        session.win().must(Act::Next);
    }
    session.must(SlotCommand::Leave);
    drop(session);
    assert_eq!(
        computer.start().must(Start::Words).count(),
        Count::Word(1, 5)
    );
}

#[test]
fn take_back_undoes_a_timeout_even_after_a_key_that_was_no_guess() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .play_list("heron")
        .begin(MatchKind::Teams, &["Red", "Blue"], Some(20), None)
        .type_in("e");
    computer.wait(20);
    assert_eq!(session.seats(), (1, vec![1, 0]));
    assert_eq!(
        session.type_in("7").events(Act::TakeBack),
        [Event::TakenBack(None)]
    );
    assert_eq!(
        (session.seats(), session.board().history.len()),
        ((0, vec![1, 0]), 1)
    );
}
