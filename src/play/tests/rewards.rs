//! Stars and the album.

use super::*;
use crate::game::Alphabet;

fn stars(session: &mut Session) -> [bool; 3] {
    session.ending().stars.unwrap().earned()
}

/// Plays the coach's letters without asking it in the game.
fn play_as_the_coach(session: &mut Session) {
    let mut solver = solver_for(&Alphabet::english());
    while let Some(advice) = solver.advise(&session.board()) {
        session.type_in(&advice.letter.to_string());
    }
}

#[test]
fn stars_are_for_solving_without_help_and_within_par() {
    let computer = Computer::new();
    let play = || {
        computer.launch(Launch {
            word: Word::new("walnut").ok(),
            rules: Some(Rules::GENTLE),
            ..Launch::default()
        })
    };
    let mut session = play();
    play_as_the_coach(&mut session);
    let par = session.board().misses();
    assert_eq!(session.ending().stars.unwrap().par, Some(par as u8));
    assert_eq!(stars(&mut session), [true; 3]);
    let wrong = session.wrong_letters();
    assert_eq!(
        stars(play().type_in(&wrong[..=par]).win()),
        [true, true, false]
    );
    assert_eq!(
        stars(play().must(Act::ShowLetter).win()),
        [true, false, true]
    );
    assert_eq!(stars(play().must(Act::GiveUp)), [false; 3]);
    let mut session = play();
    session.say("walnut");
    assert_eq!(session.tick().unwrap().0, [Event::Starred(3)]);
}

#[test]
fn the_album_gives_rounds_that_have_no_par_their_stars() {
    let computer = Computer::new();
    let mut session = computer.launch(Launch {
        rules: Some(Rules::GENTLE),
        ..Launch::default()
    });
    // Without a tick the coach never sees the round, as in the terminal and in format 1.
    let mut solver = solver_for(&Alphabet::english());
    let word = loop {
        while let Some(advice) = solver.advise(&session.view().scene.stage().unwrap().board) {
            session.type_in(&advice.letter.to_string());
        }
        let (word, misses) = (
            session.answer(),
            session.view().scene.stage().unwrap().board.misses(),
        );
        session.must(Act::Next);
        if misses > 0 {
            break word;
        }
    };
    let mut best = |command| {
        session.must(command).tick().unwrap();
        session.view().album.find("en", &word).unwrap().stars
    };
    assert_eq!(
        [
            best(HistoryCommand::Open(Filter::default())),
            best(HistoryCommand::ShowAlbum(true))
        ],
        [2, 3]
    );
}

#[test]
fn a_category_is_finished_by_finding_its_missing_words_and_a_list_adds_nothing() {
    let computer = Computer::new();
    let (mut session, pack) = (computer.start(), crate::words::pack("de-body").unwrap());
    session
        .play_list(&format!("#language: de\n{}", pack.entries[0].word))
        .win()
        .must(Start::Missing(pack.id.clone()));
    for found in 1..=pack.entries.len() {
        session.say(&session.answer());
        let entry = session.ending().album.unwrap();
        assert_eq!(
            (entry.found, entry.new, entry.goal().is_reached()),
            (
                found,
                true,
                [10, 25, 50, pack.entries.len()].contains(&found)
            )
        );
        session.must(Act::Next);
    }
    assert_eq!(session.stage().heading.mode, Mode::Solo);
}

#[test]
fn countdown_says_when_only_the_whole_word_can_win() {
    let computer = Computer::new();
    let mut session = computer.launch(Launch {
        word: Word::new("cat").ok(),
        ..Launch::default()
    });
    assert_eq!(
        [
            session.type_in("xyz").guessing().needs_word,
            session.type_in("q").guessing().needs_word
        ],
        [false, true]
    );
    assert_eq!(session.say("cat").last(), Some(&Event::Won));
}
