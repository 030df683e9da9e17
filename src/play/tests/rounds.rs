//! Solo rounds, lists and profiles.

use std::collections::HashSet;

use super::*;

#[test]
fn changing_the_choice_cannot_dodge_a_round() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.must(Command::Choose(Choice { rules: Rules::LIVES, ..Choice::default() }));
    assert_eq!((session.seen().board.guesses, session.seen().number), (6, Some((1, None))));
    let (answer, birds) = (session.answer(), Choice { source: Source::Pack("en-birds".into()), ..Choice::default() });
    let view = session.type_in("q").must(Command::Choose(birds)).must(Command::Next).seen();
    assert!(view.choice_waits && view.board.rules == Rules::LIVES);
    drop(session);

    let mut session = computer.start();
    assert_eq!((session.answer(), session.seen().board.moves.len()), (answer, 1));
    let view = session.must(Command::GiveUp).must(Command::Next).seen();
    assert_eq!(
        (view.board.rules, view.category.as_deref(), session.solo()),
        (Rules::COUNTDOWN, Some("Birds"), (1, 0, 0))
    );
}

#[test]
fn countdown_deals_no_built_in_word_that_cannot_be_lost() {
    let computer = Computer::new();
    let mut session = computer.start();
    let sizes = || crate::words::familiar("en").into_iter().map(|word| word.size());
    assert!(sizes().any(|size| size >= 13));
    assert_eq!(session.dealable(&Choice::default()).unwrap(), sizes().filter(|&size| size < 13).count());
    assert_eq!(session.dealable(&Choice { rules: Rules::LIVES, ..Choice::default() }).unwrap(), sizes().count());
}

#[test]
fn no_word_comes_again_until_its_pack_is_used_up_across_restarts() {
    let computer = Computer::new();
    computer.start().play_list("otter\nheron\nbadger\nstoat\nnewt");
    let dealt: Vec<String> = (0..15).map(|_| computer.start().win().answer()).collect();
    assert!(dealt.chunks(5).all(|cycle| cycle.iter().collect::<HashSet<_>>().len() == 5), "{dealt:?}");
}

#[test]
fn a_hidden_word_is_never_dealt_until_it_is_brought_back() {
    let computer = Computer::new();
    let mut session = computer.start();
    let hidden = session.play_list("otter\nheron").must(Command::GiveUp).must(Command::HideWord).answer();
    assert_eq!(session.summary(Filter::default()).unwrap().missed, [0; 0]);
    for _ in 0..4 {
        assert_ne!(session.must(Command::Next).win().answer(), hidden);
    }
    assert_eq!(session.must(Command::HideWord).apply(Command::Next), Err(Problem::NoWordsLeft));
    assert_eq!(computer.start().vacancy(), Some(&Problem::NoWordsLeft));
    assert_eq!(session.must(Command::UnhideWords).must(Command::Next).seen().board.status, Status::Playing);
}

#[test]
fn missed_words_are_dealt_until_each_is_won() {
    let computer = Computer::new();
    let mut session = computer.start();
    let missed: HashSet<String> = (0..3).map(|_| session.must(Command::Next).must(Command::GiveUp).answer()).collect();
    session.must(Command::Practise).must(Command::GiveUp);
    let won: HashSet<String> = (0..3).map(|_| session.must(Command::Next).win().answer()).collect();
    assert_eq!(won, missed);
    assert_eq!(
        (session.must(Command::Next).seen().mode, session.take_notice()),
        (Mode::Solo, Some(Notice::PracticeDone))
    );
}

#[test]
fn an_open_round_belongs_to_one_copy() {
    let computer = Computer::new();
    let (mut first, mut second) = (computer.start(), computer.start());
    let (uid, other) = (first.type_in("q").seen().uid, second.seen().uid);
    assert_ne!(uid, other);
    drop(first);
    assert_eq!(second.win().must(Command::Next).seen().uid, uid);
}

#[test]
fn a_hint_marks_the_round_and_a_second_try_is_off_the_record() {
    let computer = Computer::new();
    let mut session =
        computer.launch(Launch { word: Word::new("walrus").ok(), rules: Some(Rules::LIVES), ..Launch::default() });
    let view = session.type_in("asl").must(Command::Hint).seen();
    assert!(view.helped && view.advice.ready().is_some_and(|advice| (1..20).contains(&advice.fitting)));
    let review = session.type_in("qzxjbk").seen().ending.unwrap().review;
    let worst = review.ready().unwrap().worst.unwrap();
    assert!(worst >= 3);
    assert_eq!(session.must(Command::Retry).seen().board.moves.len(), worst);
    assert_eq!(session.win().map_history(|finished| finished.record.about.hinted).unwrap(), [true]);
}

#[test]
fn evil_mode_dodges_survives_a_restart_and_has_its_own_figures() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.must(Command::PlayNow(Source::Evil));
    let mut answers = HashSet::from([session.answer()]);
    while session.seen().ending.is_none() {
        let view = session.seen();
        assert!(!view.has_clue && !view.has_hints && view.mode == Mode::Evil);
        let fair_hit = session
            .answer()
            .chars()
            .filter_map(|c| view.board.alphabet.fold(c))
            .find(|&key| view.board.tried(key).is_none());
        let after = session.must(Command::Guess(fair_hit.unwrap().as_char())).seen();
        assert_eq!(after.board.moves[..view.board.moves.len()], view.board.moves);
        answers.insert(session.answer());
        if after.ending.is_none() {
            drop(session);
            session = computer.start();
        }
    }
    assert!(answers.len() > 1 && crate::words::familiar("en").contains(&Word::new(&session.answer()).unwrap()));
    assert_eq!((session.solo().0, session.summary(Filter::default()).unwrap().evil.played), (0, 1));
}

#[test]
fn each_profile_has_its_own_record_settings_and_open_round() {
    let computer = Computer::new();
    let mut session = computer.start();
    let first = session.profile().id;
    let open = session.win().must(Command::Next).type_in("q").seen().uid;
    session
        .must(Command::AddProfile(" Ana'); DROP TABLE round; ".into()))
        .must(Command::SetLook(Look { text_size: 200, ..Look::default() }));
    assert_eq!((session.solo(), session.seen().board.moves.len()), ((0, 0, 0), 0));
    assert_eq!(session.apply(Command::AddProfile("player 1".into())), Err(Problem::NameTaken("player 1".into())));
    let second = session.win().profile().id;
    session.must(Command::RenameProfile(second, "Ana".into()));
    drop(session);

    let mut session = computer.start();
    assert_eq!((session.profile().name.as_str(), session.look().text_size), ("Ana", 200));
    session.must(Command::DeleteProfile(second));
    assert_eq!((session.seen().uid, session.look().text_size, session.solo()), (open, 100, (1, 1, 1)));
    assert_eq!(session.apply(Command::DeleteProfile(first)), Err(Problem::LastProfile));
    assert_eq!(session.must(Command::AddProfile("Ana'); DROP TABLE round;".into())).solo(), (0, 0, 0));
}

#[test]
fn a_deleted_list_comes_back_whole_and_its_rounds_never_left() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.play_list("otter - An otter swims\nheron - A heron wades").must(Command::ShowClue);
    assert!(session.seen().clue.unwrap().contains("*****"));
    let list = session.pack("list-week-9").unwrap();
    session.must(Command::DeleteList(list.id.clone())).win();
    assert_eq!((session.solo(), session.list(&list.id)), ((1, 1, 1), None));
    assert_eq!(session.must(Command::UndoDelete).pack(&list.id), Ok(list));
}

#[test]
fn a_begun_round_comes_back_before_any_other_category() {
    let computer = Computer::new();
    let begun = computer.start().type_in("q").seen().uid;
    let mut session = computer.launch(Launch { pack: Some("de-food".into()), ..Launch::default() });
    assert_eq!(session.seen().uid, begun);
    assert_eq!(session.play_list("otter").answer(), "otter");
    let birds = Choice { source: Source::Pack("en-birds".into()), ..Choice::default() };
    assert_eq!(session.must(Command::Choose(birds)).seen().uid, begun);
}

#[test]
fn a_chosen_word_stays_when_the_rules_change() {
    let computer = Computer::new();
    let mut session = computer.launch(Launch { word: Word::new("hello").ok(), ..Launch::default() });
    session.must(Command::Choose(Choice { rules: Rules::LIVES, ..Choice::default() }));
    assert_eq!((session.answer().as_str(), session.seen().board.guesses), ("hello", 6));
}

#[test]
fn a_restore_keeps_the_player_who_is_playing() {
    let computer = Computer::new();
    let (mut session, path) = (computer.start(), computer.dir.path().join("mine.db"));
    session.load(Some("Ann")).unwrap();
    session.start(Launch::default()).unwrap();
    session.win().must(Command::BackUp(path.clone())).must(Command::Restore(path));
    assert_eq!((session.solo(), session.profile().name.as_str(), session.profiles().len()), ((1, 1, 1), "Ann", 2));
}

#[test]
fn a_list_is_edited_as_it_would_be_typed_unless_that_would_change_it() {
    let computer = Computer::new();
    let mut session = computer.start();
    assert_eq!(
        session.play_list("1. otter: Swims\n2. heron: Wades").list_text("list-week-9").unwrap(),
        "otter - Swims\nheron - Wades\n"
    );
    assert!(session.play_list("#language: de\nHund").list_text("list-week-9-2").unwrap().contains("#language: de"));
}
