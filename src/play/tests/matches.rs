//! Teams, a friend's word and the computer.

use super::*;

fn word(word: &str) -> Secret {
    Secret {
        word: word.into(),
        clue: String::new(),
    }
}

fn state(session: &mut Session) -> (usize, Vec<u32>) {
    session.seats()
}

#[test]
fn teams_take_turns_through_the_whole_list_and_a_restart() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .play_list("toot\notto")
        .begin("teams", &["Red", "Blue", "Green"], None, None);
    assert_eq!(state(session.type_in("t")), (0, vec![2, 0, 0]));
    assert_eq!(state(session.type_in("zzt1")), (1, vec![2, 0, 0]));
    assert_eq!(
        state(session.type_in("y").must(RoundCommand::TakeBack)),
        (1, vec![2, 0, 0])
    );
    assert_eq!(
        state(session.type_in("o").must(RoundCommand::TakeBack)),
        (1, vec![2, 0, 0])
    );
    assert_eq!(session.totals().unwrap().rounds.len(), 0);
    drop(session);

    let mut session = computer.start();
    assert_eq!(
        (session.view().slot, session.seen().board.guesses),
        (Slot::Modes, 5)
    );
    assert_eq!(
        state(session.type_in("yo").must(SlotCommand::Next)),
        (1, vec![2, 0, 2 + SOLVE_BONUS])
    );
    let missed = session.must(RoundCommand::GiveUp).answer();
    let standings = session.must(SlotCommand::Next).seen().standings.unwrap();
    assert!(standings.ended && standings.missed == [missed]);
    assert_eq!(
        standings.ranked(),
        [(1, "Green", 5), (2, "Red", 2), (3, "Blue", 0)]
    );
    assert_eq!(
        (session.solo().0, session.totals().unwrap().rounds.len()),
        (0, 2)
    );
    let again = (standings.form.start)(standings.plan, Secret::default());
    assert_eq!(state(session.must(again)), (0, vec![0, 0, 0]));
    assert!(session.must(SlotCommand::Leave).view().round.is_none());
    assert_eq!(computer.start().view().slot, Slot::Play);
}

#[test]
fn the_timer_passes_the_turn_at_no_cost_unless_it_is_paused() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.begin("teams", &["Red", "Blue"], Some(20), None);
    computer.wait(15);
    session.must(RoundCommand::Pause(true));
    computer.wait(600);
    assert_eq!(
        (state(&mut session).0, session.seen().timer),
        (0, Some((5, true)))
    );
    session.must(RoundCommand::Pause(false));
    computer.wait(5);
    assert_eq!(
        (
            state(&mut session).0,
            session.seen().timer,
            session.seen().board.guesses
        ),
        (1, Some((20, false)), 6)
    );
    let miss = session.wrong_letters()[..1].to_owned();
    session.type_in(&miss);
    computer.wait(20);
    assert_eq!(state(&mut session).0, 1);
    assert_eq!(
        (
            state(session.must(RoundCommand::TakeBack)).0,
            session.seen().board.guesses
        ),
        (0, 5)
    );
}

#[test]
fn friends_swap_and_keep_a_running_score() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.begin("friend", &["Ana", "Bo"], None, Some("кот"));
    assert_eq!(session.seen().board.alphabet.code(), "ru");
    assert_eq!(state(session.type_in("якот")), (1, vec![0, 1]));
    assert_eq!(session.seen().ending.unwrap().after, After::Secret(1));
    assert_eq!(
        session.apply(SlotCommand::Secret(word("123"))),
        Err(Problem::Word(crate::game::WordError::NoLetters))
    );
    assert_eq!(
        state(
            session
                .must(SlotCommand::Secret(word("ox")))
                .must(RoundCommand::GiveUp)
        ),
        (0, vec![0, 2])
    );
}

#[test]
fn the_computer_guesses_by_itself_one_letter_at_a_time() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.begin("computer", &["Me", "Computer"], None, Some("elephant"));
    for moves in 0..26 {
        let view = session.type_in("z").seen();
        assert_eq!(view.board.history.len(), moves);
        if view.ending.is_some() {
            break;
        }
        computer.wait(3);
    }
    assert_eq!(state(&mut session), (1, vec![0, 1]));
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
            session.seen().timer,
            session.seen().board.history.len()
        ),
        (Slot::Modes, Some((20, true)), 2)
    );
    assert_eq!(
        session.seen().standings.unwrap().plan.names,
        ["Team 1", "Team 2"]
    );
    assert_eq!(
        (
            session.profiles().look().theme,
            session.profiles().look().picture
        ),
        (Theme::Dark, Picture::Gallows)
    );
    assert_eq!(
        session.store().app_value("window"),
        Ok(Some([900.0, 640.0]))
    );
}

#[test]
fn the_open_match_and_rounds_of_a_released_folder_go_on() {
    let computer = Computer::new();
    let released = include_bytes!("../../../tests/formats/v1/data/wordveil.db");
    std::fs::write(computer.dir.path().join("wordveil.db"), released).unwrap();
    let mut session = computer.start();
    assert_eq!(
        (state(&mut session), session.seen().board.guesses),
        ((1, vec![0, 2]), 1)
    );
    assert_eq!(
        state(session.must(RoundCommand::Pause(false)).type_in("ü")),
        (1, vec![0, 3 + SOLVE_BONUS])
    );
    assert_eq!(
        (
            session.must(SlotCommand::Go(Slot::Play)).answer().as_str(),
            session.profiles().hidden_words()
        ),
        ("pour", 1)
    );
    assert_eq!(session.go_evil().seen().board.history.len(), 1);
}

#[test]
fn a_paused_match_takes_no_move() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .play_list("otter - It swims")
        .begin("teams", &["Red", "Blue"], Some(20), None)
        .must(RoundCommand::Pause(true));
    assert_eq!(session.say("otter"), [Event::Paused]);
    let view = session
        .type_in("oz")
        .must(RoundCommand::ShowClue)
        .must(RoundCommand::GiveUp)
        .seen();
    assert!(view.board.history.is_empty() && view.prompt.clue.is_none() && view.ending.is_none());
    assert_eq!(
        state(session.must(RoundCommand::Pause(false)).type_in("t")),
        (0, vec![2, 0])
    );
}

#[test]
fn stumping_the_computer_is_a_win_on_screen_and_in_the_history() {
    let computer = Computer::new();
    let (mut session, mut events) = (computer.start(), Vec::new());
    session.begin("computer", &["Me", "Computer"], None, Some("zzxq"));
    while session.seen().ending.is_none() {
        events = session.events(RoundCommand::Step);
    }
    assert!(events.last() == Some(&Event::Won) && session.seen().ending.unwrap().success);
    let view = session.must(HistoryCommand::Open(Filter::default())).view();
    assert_eq!(
        view.page
            .unwrap()
            .row(0)
            .map(|row| (row.success, row.outcome)),
        Some((true, Caption("outcome-stumped")))
    );
}
