//! Solo rounds, lists and profiles.

use std::collections::HashSet;

use super::*;

#[test]
fn changing_the_choice_cannot_dodge_a_round() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.must(SlotCommand::Choose(Choice {
        set: RuleSet::Lives,
        ..Choice::default()
    }));
    assert_eq!(
        (session.seen().board.guesses, session.seen().number),
        (6, Some((1, None)))
    );
    let (answer, birds) = (
        session.answer(),
        Choice {
            source: Source::Pack("en-birds".into()),
            ..Choice::default()
        },
    );
    let view = session
        .type_in("q")
        .must(SlotCommand::Choose(birds))
        .must(SlotCommand::Next)
        .seen();
    assert!(view.choice_waits && view.board.rules == Rules::LIVES);
    drop(session);

    let mut session = computer.start();
    assert_eq!(
        (session.answer(), session.seen().board.history.len()),
        (answer, 1)
    );
    let view = session
        .must(RoundCommand::GiveUp)
        .must(SlotCommand::Next)
        .seen();
    assert_eq!(
        (
            view.board.rules,
            view.category.as_ref().map(|category| category.name("en")),
            session.solo()
        ),
        (Rules::COUNTDOWN, Some("Birds"), (1, 0, 0))
    );
}

#[test]
fn countdown_deals_no_built_in_word_that_cannot_be_lost() {
    let computer = Computer::new();
    let mut session = computer.start();
    let mut count = |choice| session.for_dealing().1.count(&choice).unwrap();
    let sizes = || {
        crate::words::familiar("en")
            .into_iter()
            .map(|word| word.size())
    };
    assert!(sizes().any(|size| size >= 13));
    assert_eq!(
        count(Choice::default()),
        sizes().filter(|&size| size < 13).count()
    );
    for rules in [Rules::LIVES, Rules::GENTLE] {
        assert_eq!(count(Choice::default().with_rules(rules)), sizes().count());
    }
}

#[test]
fn no_word_comes_again_until_its_pack_is_used_up_across_restarts() {
    let computer = Computer::new();
    computer
        .start()
        .play_list("otter\nheron\nbadger\nstoat\nnewt");
    let dealt: Vec<String> = (0..15).map(|_| computer.start().win().answer()).collect();
    assert!(
        dealt
            .chunks(5)
            .all(|cycle| cycle.iter().collect::<HashSet<_>>().len() == 5),
        "{dealt:?}"
    );
}

#[test]
fn a_hidden_word_is_never_dealt_until_it_is_brought_back() {
    let computer = Computer::new();
    let mut session = computer.start();
    let hidden = session
        .play_list("otter\nheron")
        .must(RoundCommand::GiveUp)
        .must(RoundCommand::HideWord)
        .answer();
    assert_eq!(session.totals().unwrap().missed, [0; 0]);
    for _ in 0..4 {
        assert_ne!(session.must(SlotCommand::Next).win().answer(), hidden);
    }
    assert_eq!(
        session
            .must(RoundCommand::HideWord)
            .apply(SlotCommand::Next),
        Err(Problem::NoWordsLeft)
    );
    assert_eq!(computer.start().view().vacancy, Some(&Problem::NoWordsLeft));
    assert_eq!(
        session
            .must(ProfileCommand::UnhideWords)
            .must(SlotCommand::Next)
            .seen()
            .board
            .status,
        Status::Playing
    );
}

#[test]
fn round_options_are_not_stored_when_something_else_is_chosen() {
    let computer = Computer::new();
    let german = crate::game::Alphabet::new("de");
    let mut session = computer.launch(Launch {
        rules: Rules::with_lives(3),
        lang: german,
        ..Launch::default()
    });
    let food = Choice {
        source: Source::Pack("de-food".into()),
        ..session.profiles().choice().clone()
    };
    assert_eq!(
        session
            .must(SlotCommand::Choose(food.clone()))
            .seen()
            .board
            .guesses,
        3
    );
    assert_eq!(
        *computer.open(None).view().profiles.choice(),
        Choice {
            set: RuleSet::Countdown,
            lives: 6,
            ..food
        }
    );
}

#[test]
fn hiding_a_word_leaves_its_twin_in_another_language_to_learn() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .play_list("#language: fr\nchat")
        .must(RoundCommand::GiveUp);
    session
        .play_list("#language: en\nchat")
        .must(RoundCommand::GiveUp)
        .must(RoundCommand::HideWord);
    assert_eq!(session.totals().unwrap().missed.len(), 1);
    assert_eq!(
        session
            .must(learn::missed(Filter::default()))
            .seen()
            .board
            .alphabet
            .code(),
        "fr"
    );
}

#[test]
fn deleting_another_profile_leaves_the_sitting_alone() {
    let computer = Computer::new();
    drop(computer.start());
    let bo = computer
        .open(Some("Bo"))
        .must(SlotCommand::Launch(Launch::default()))
        .view()
        .profiles
        .current()
        .id;
    let mut session = computer.open(Some("Ana"));
    session
        .must(SlotCommand::Launch(Launch {
            rules: Some(Rules::LIVES),
            ..Launch::default()
        }))
        .win()
        .must(SlotCommand::Next);
    let view = session.must(ProfileCommand::Delete(bo)).seen();
    assert_eq!(
        (view.number, view.board.rules, view.choice_waits),
        (Some((2, None)), Rules::LIVES, false)
    );
    assert_eq!(
        computer.open(None).view().profiles.current().name,
        "Player 1"
    );
}

#[test]
fn figures_come_from_the_solo_rounds_in_the_order_they_ended() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.must(SlotCommand::Choose(
        Choice::default().with_rules(Rules::LIVES),
    ));
    for (word, keys) in [
        ("cat", "cat"),
        ("cat", "zcat"),
        ("ox", "ox"),
        ("dog", "qwertyu"),
        ("ox", "qwertyu"),
        ("dog", "dog"),
    ] {
        // The clock runs backwards, and other modes come between.
        computer.wait(-86_400);
        session
            .play_list(word)
            .type_in(keys)
            .go_evil()
            .must(RoundCommand::GiveUp);
        session
            .begin("teams", &["Red", "Blue"], None, None)
            .must(RoundCommand::GiveUp);
    }
    let totals = session.totals().unwrap();
    assert_eq!((session.solo(), totals.best_streak), ((6, 4, 1), 3));
    assert_eq!(
        (totals.rounds.len(), totals.evil.played, &totals.misses[..2]),
        (18, 6, &[3, 1][..])
    );
    assert_eq!(totals.win_rate[2..5], [100.0, 75.0, 60.0]);
    assert_eq!(
        totals.categories,
        [(crate::words::Category::Named("Week 9".into()), totals.solo)]
    );
    for filter in [
        Filter {
            rules: Some(RuleSet::Countdown),
            lang: None,
        },
        Filter {
            rules: None,
            lang: Some("de"),
        },
    ] {
        assert!(
            session
                .must(HistoryCommand::Open(filter))
                .view()
                .page
                .unwrap()
                .row(0)
                .is_none()
        );
    }
    assert_eq!(
        (
            totals.missed.len(),
            session
                .must(learn::missed(Filter::default()))
                .answer()
                .as_str()
        ),
        (1, "ox")
    );
    let page = session
        .must(HistoryCommand::Open(Filter::default()))
        .must(HistoryCommand::TurnTo(5..6))
        .view()
        .page
        .unwrap();
    assert_eq!(page.row(5).unwrap().round.spelling().as_str(), "ox");
}

#[test]
fn slow_work_is_done_on_the_worker() {
    let computer = Computer::new();
    let (mut session, (wake, woken)) = (computer.start(), std::sync::mpsc::channel());
    session.work_in_background(Arc::new(move || {
        wake.send(std::thread::current().id()).unwrap_or_default()
    }));
    let mut until = |command: Command, done: &dyn Fn(&View<'_>, &[Event]) -> bool| {
        let mut events = session.events(command);
        while !done(&session.view(), &events) {
            woken.recv().unwrap();
            events.extend(session.tick().unwrap().0);
        }
    };
    let Begin::AtOnce(evil) = offer("evil") else {
        panic!("it has a form")
    };
    let (path, told) = (computer.dir.path().join("mine.db"), |notice: Notice| {
        Event::Notice(notice)
    });
    until(RoundCommand::Advice.into(), &|view, _| {
        view.round.as_ref().unwrap().advice.ready().is_some()
    });
    until(evil().into(), &|view, _| view.round.is_some());
    until(FileCommand::BackUp(path.clone()).into(), &|_, events| {
        events.contains(&told(Notice::Wrote(path.clone())))
    });
    until(FileCommand::Restore(path.clone()).into(), &|_, events| {
        matches!(notices(events.to_vec())[..], [Notice::Restored(_)])
    });
}

#[test]
fn an_open_round_belongs_to_one_copy() {
    let computer = Computer::new();
    let (mut first, mut second) = (computer.start(), computer.start());
    let (uid, other) = (first.type_in("q").seen().uid, second.seen().uid);
    assert_ne!(uid, other);
    drop(first);
    assert_eq!(second.win().must(SlotCommand::Next).seen().uid, uid);
}

#[test]
fn advice_and_a_shown_letter_each_mark_the_round_as_helped() {
    for aid in [RoundCommand::Advice, RoundCommand::ShowLetter] {
        let computer = Computer::new();
        let mut session = computer.launch(Launch {
            word: Word::new("walrus").ok(),
            rules: Some(Rules::LIVES),
            ..Launch::default()
        });
        let view = session.type_in("asl").must(aid).seen();
        let advised = view
            .advice
            .ready()
            .is_some_and(|advice| (1..20).contains(&advice.fitting));
        assert_ne!(advised, crate::game::display(&view.board.word) == "wal**s");
        assert_eq!(
            session.type_in("qzxjbk").seen().ending.unwrap().outcome,
            Caption("outcome-lost-helped")
        );
    }
}

#[test]
fn evil_mode_dodges_survives_a_restart_and_has_its_own_figures() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.go_evil();
    let mut answers = HashSet::from([session.answer()]);
    while session.seen().ending.is_none() {
        let view = session.seen();
        assert!(!view.has_clue && !view.has_advice && view.title == Some(Caption("mode-evil")));
        let fair_hit = session
            .answer()
            .chars()
            .filter_map(|c| view.board.alphabet.fold(c))
            .find(|&key| view.board.tried(key).is_none());
        let after = session
            .must(RoundCommand::Guess(Guess::Letter(
                fair_hit.unwrap().as_char(),
            )))
            .seen();
        assert_eq!(
            after.board.history[..view.board.history.len()],
            view.board.history
        );
        answers.insert(session.answer());
        if after.ending.is_none() {
            drop(session);
            session = computer.start();
        }
    }
    assert!(
        answers.len() > 1
            && crate::words::familiar("en").contains(&Word::new(&session.answer()).unwrap())
    );
    assert_eq!(
        (session.solo().0, session.totals().unwrap().evil.played),
        (0, 1)
    );
}

#[test]
fn each_profile_has_its_own_record_settings_and_open_round() {
    let computer = Computer::new();
    let mut session = computer.start();
    let first = session.profiles().current().id;
    let open = session
        .win()
        .must(SlotCommand::Next)
        .type_in("q")
        .seen()
        .uid;
    session
        .must(ProfileCommand::Add(" Ana'); DROP TABLE round; ".into()))
        .must(ProfileCommand::SetLook(Look {
            text_size: 200,
            ..Look::default()
        }));
    assert_eq!(
        (session.solo(), session.seen().board.history.len()),
        ((0, 0, 0), 0)
    );
    assert_eq!(
        session.apply(ProfileCommand::Add("player 1".into())),
        Err(Problem::NameTaken("player 1".into()))
    );
    let second = session.win().view().profiles.current().id;
    session.must(ProfileCommand::Rename(second, "Ana".into()));
    drop(session);

    let mut session = computer.start();
    assert_eq!(
        (
            session.profiles().current().name.as_str(),
            session.profiles().look().text_size
        ),
        ("Ana", 200)
    );
    session.must(ProfileCommand::Delete(second));
    assert_eq!(
        (
            session.seen().uid,
            session.profiles().look().text_size,
            session.solo()
        ),
        (open, 100, (1, 1, 1))
    );
    assert_eq!(
        session.apply(ProfileCommand::Delete(first)),
        Err(Problem::LastProfile)
    );
    assert_eq!(
        session
            .must(ProfileCommand::Add("Ana'); DROP TABLE round;".into()))
            .solo(),
        (0, 0, 0)
    );
}

#[test]
fn a_deleted_list_comes_back_whole_and_its_rounds_never_left() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .play_list("otter - An otter swims\nheron - A heron wades")
        .must(RoundCommand::ShowClue);
    assert!(session.seen().prompt.clue.unwrap().contains("*****"));
    let list = session.pack("list-week-9").unwrap();
    session.must(ListCommand::Delete(list.id.clone())).win();
    assert_eq!(
        (session.solo(), session.view().library.list(&list.id)),
        ((1, 1, 1), None)
    );
    let key = session.view().library.just_deleted().unwrap().id.clone();
    assert_eq!(
        session.must(BinCommand::BringBack(key)).pack("list-week-9"),
        Ok(list)
    );
}

#[test]
fn a_begun_round_comes_back_before_any_other_category() {
    let computer = Computer::new();
    let begun = computer.start().type_in("q").seen().uid;
    let mut session = computer.launch(Launch {
        pack: Some("de-food".into()),
        ..Launch::default()
    });
    assert_eq!(session.seen().uid, begun);
    assert_eq!(session.play_list("otter").answer(), "otter");
    let birds = Choice {
        source: Source::Pack("en-birds".into()),
        ..Choice::default()
    };
    assert_eq!(session.must(SlotCommand::Choose(birds)).seen().uid, begun);
}

#[test]
fn a_chosen_word_stays_when_the_rules_change() {
    let computer = Computer::new();
    let mut session = computer.launch(Launch {
        word: Word::new("hello").ok(),
        ..Launch::default()
    });
    session.must(SlotCommand::Choose(Choice {
        set: RuleSet::Lives,
        ..Choice::default()
    }));
    assert_eq!(
        (session.answer().as_str(), session.seen().board.guesses),
        ("hello", 6)
    );
}

#[test]
fn a_restore_keeps_the_player_who_is_playing() {
    let computer = Computer::new();
    drop(computer.start());
    let (mut session, path) = (
        computer.open(Some("Ann")),
        computer.dir.path().join("mine.db"),
    );
    session.must(SlotCommand::Launch(Launch::default()));
    session
        .win()
        .must(FileCommand::BackUp(path.clone()))
        .must(FileCommand::Restore(path));
    assert_eq!(
        (
            session.solo(),
            session.profiles().current().name.as_str(),
            session.profiles().all().len()
        ),
        ((1, 1, 1), "Ann", 2)
    );
}

#[test]
fn a_list_is_edited_as_it_would_be_typed_unless_that_would_change_it() {
    let computer = Computer::new();
    let mut session = computer.start();
    assert_eq!(
        session
            .play_list("1. otter: Swims\n2. heron: Wades")
            .list_text("list-week-9")
            .unwrap(),
        "otter - Swims\nheron - Wades\n"
    );
    assert!(
        session
            .play_list("#language: de\nHund")
            .list_text("list-week-9-2")
            .unwrap()
            .contains("#language: de")
    );
}

#[test]
fn two_windows_see_each_others_lists_and_keep_each_others_settings() {
    let computer = Computer::new();
    let (mut first, mut second) = (computer.start(), computer.start());
    let (dark, large) = (
        Look {
            theme: Theme::Dark,
            ..Look::default()
        },
        Look {
            text_size: 200,
            ..Look::default()
        },
    );
    first.play_list("otter").must(ProfileCommand::SetLook(dark));
    second.tick().unwrap();
    assert_eq!(second.list_text("list-week-9").unwrap(), "otter\n");
    second.must(ProfileCommand::SetLook(Look {
        theme: second.view().profiles.look().theme,
        ..large
    }));
    second.must(SlotCommand::Choose(
        Choice::default().with_rules(Rules::GENTLE),
    ));
    let stored = computer.open(None);
    let (look, choice) = (
        stored.view().profiles.look(),
        stored.view().profiles.choice(),
    );
    assert_eq!(
        (look.theme, look.text_size, choice.set),
        (Theme::Dark, 200, RuleSet::Gentle)
    );
    assert_eq!(choice.source, Source::Pack(stored.id("list-week-9")));

    let edited = second
        .view()
        .library
        .lists
        .first()
        .map(|list| list.edition.clone());
    let edit = |session: &mut Session, text: &str| {
        session.must(ListCommand::Read(
            Input::Text(text.into()),
            Options::default(),
        ));
        notices(session.events(ListCommand::Save {
            edited: edited.clone(),
            name: "Week 9".into(),
            play: false,
        }))
        .pop()
    };
    edit(&mut first, "heron");
    assert_eq!(
        edit(&mut second, "newt"),
        Some(Notice::BothKept("Week 9 (2)".into()))
    );
    assert_eq!(second.list_text("list-week-9").unwrap(), "heron\n");
}
