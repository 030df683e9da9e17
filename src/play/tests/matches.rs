//! Teams, a friend's word and the computer.

use super::*;

fn begin(session: &mut Session, mode: Mode, names: &[&str], turn_seconds: Option<u32>, secret: Option<&str>) {
    let choice = Choice { rules: Rules::LIVES, ..session.choice().clone() };
    let plan =
        Plan { mode, names: names.iter().map(|&name| name.into()).collect(), choice, rounds: None, turn_seconds };
    session.must(Command::StartMatch(plan, secret.map(word)));
}

fn word(word: &str) -> Secret {
    Secret { word: word.into(), clue: String::new() }
}

fn state(session: &mut Session) -> (usize, Vec<u32>) {
    let standings = session.seen().standings.unwrap();
    (standings.turn, standings.scores)
}

#[test]
fn teams_take_turns_through_the_whole_list_and_a_restart() {
    let computer = Computer::new();
    let mut session = computer.start();
    begin(session.play_list("toot\notto"), Mode::Teams, &["Red", "Blue", "Green"], None, None);
    assert_eq!(state(session.type_in("t")), (0, vec![2, 0, 0]));
    assert_eq!(state(session.type_in("zzt1")), (1, vec![2, 0, 0]));
    assert_eq!(state(session.type_in("y").must(Command::TakeBack)), (1, vec![2, 0, 0]));
    assert_eq!(state(session.type_in("o").must(Command::TakeBack)), (1, vec![2, 0, 0]));
    assert_eq!(session.summary(Filter::default()).unwrap().rounds, 0);
    drop(session);

    let mut session = computer.start();
    assert_eq!((session.desk(), session.seen().board.guesses), (Desk::Together, 5));
    assert_eq!(state(session.type_in("yo").must(Command::Next)), (1, vec![2, 0, 2 + SOLVE_BONUS]));
    let missed = session.must(Command::GiveUp).answer();
    let standings = session.must(Command::Next).seen().standings.unwrap();
    assert!(standings.ended && standings.missed == [missed]);
    assert_eq!(standings.ranked(), [(1, "Green", 5), (2, "Red", 2), (3, "Blue", 0)]);
    assert_eq!((session.solo().0, session.summary(Filter::default()).unwrap().rounds), (0, 2));
    assert_eq!(state(session.must(Command::Next)), (0, vec![0, 0, 0]));
    assert_eq!((session.must(Command::LeaveMatch).view(), computer.start().desk()), (None, Desk::Play));
}

#[test]
fn the_timer_passes_the_turn_at_no_cost_unless_it_is_paused() {
    let computer = Computer::new();
    let mut session = computer.start();
    begin(&mut session, Mode::Teams, &["Red", "Blue"], Some(20), None);
    computer.wait(15);
    session.must(Command::Pause(true));
    computer.wait(600);
    assert_eq!((state(&mut session).0, session.seen().timer), (0, Some((5, true))));
    session.must(Command::Pause(false));
    computer.wait(5);
    assert_eq!((state(&mut session).0, session.seen().timer, session.seen().board.guesses), (1, Some((20, false)), 6));
    let miss = session.wrong_letters()[..1].to_owned();
    session.type_in(&miss);
    computer.wait(20);
    assert_eq!(state(&mut session).0, 1);
    assert_eq!((state(session.must(Command::TakeBack)).0, session.seen().board.guesses), (0, 5));
}

#[test]
fn friends_swap_and_keep_a_running_score() {
    let computer = Computer::new();
    let mut session = computer.start();
    begin(&mut session, Mode::Friend, &["Ana", "Bo"], None, Some("кот"));
    assert_eq!(session.seen().board.alphabet.code(), "ru");
    assert_eq!(state(session.type_in("якот")), (1, vec![0, 1]));
    assert_eq!(session.seen().ending.unwrap().after, After::Secret(1));
    assert_eq!(session.apply(Command::Secret(word("123"))), Err(Problem::Word(crate::game::WordError::NoLetters)));
    assert_eq!(state(session.must(Command::Secret(word("ox"))).must(Command::GiveUp)), (0, vec![0, 2]));
}

#[test]
fn the_computer_guesses_by_itself_one_letter_at_a_time() {
    let computer = Computer::new();
    let mut session = computer.start();
    begin(&mut session, Mode::Computer, &["Me", "Computer"], None, Some("elephant"));
    for moves in 0..26 {
        let view = session.type_in("z").seen();
        assert_eq!(view.board.moves.len(), moves);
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
    std::fs::write(computer.dir.path().join("wordveil.db"), include_bytes!("../../../tests/formats/v1.db")).unwrap();
    let mut session = computer.start();
    assert_eq!(
        (session.desk(), session.seen().timer, session.seen().board.moves.len()),
        (Desk::Together, Some((20, true)), 2)
    );
    assert_eq!(session.seen().standings.unwrap().plan.names, ["Team 1", "Team 2"]);
    assert_eq!((session.look().theme, session.look().picture), (Theme::Dark, Picture::Gallows));
    assert_eq!((session.window_size(), session.take_notice()), (Some([900.0, 640.0]), None));
}

#[test]
fn the_open_match_and_rounds_of_a_released_folder_go_on() {
    let computer = Computer::new();
    let released = include_bytes!("../../../tests/formats/v1/data/wordveil.db");
    std::fs::write(computer.dir.path().join("wordveil.db"), released).unwrap();
    let mut session = computer.start();
    assert_eq!((state(&mut session), session.seen().board.guesses), ((1, vec![0, 2]), 1));
    assert_eq!(state(session.must(Command::Pause(false)).type_in("ü")), (1, vec![0, 3 + SOLVE_BONUS]));
    assert_eq!((session.must(Command::Go(Desk::Play)).answer().as_str(), session.hidden_words()), ("sprain", 1));
}
