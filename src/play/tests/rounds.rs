//! Solo rounds, lists and profiles.

use std::collections::HashSet;

use super::*;

#[test]
fn changing_the_choice_cannot_dodge_a_round() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.choose(Choice {
        set: RuleSet::Lives,
        ..Choice::default()
    });
    assert_eq!(
        (session.board().guesses, session.count()),
        (6, Count::Round(1, None))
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
        .choose(birds)
        .must(Act::Next)
        .guessing();
    assert_eq!(
        (view.note, view.stage.board.rules),
        (Some(Note::ChoiceWaits), Rules::LIVES)
    );
    drop(session);

    let mut session = computer.start();
    assert_eq!(
        (session.answer(), session.board().history.len()),
        (answer, 1)
    );
    let view = session.must(Act::GiveUp).must(Act::Next).stage();
    assert_eq!(
        (
            view.board.rules,
            view.heading
                .category
                .as_ref()
                .map(|category| category.name("en")),
            session.solo()
        ),
        (Rules::COUNTDOWN, Some("Birds"), (1, 0, 0))
    );
}

#[test]
fn countdown_deals_no_built_in_word_that_cannot_be_lost() {
    let computer = Computer::new();
    let mut session = computer.start();
    let mut count = |choice| session.words_in(&choice);
    let sizes = || {
        crate::words::familiar("en")
            .into_iter()
            .map(|word| word.size())
    };
    assert!(sizes().any(|size| size >= 13));
    assert_eq!(
        count(Choice::default()),
        sizes().filter(|&size| size < 13).count() - 1,
        "all but the daily word"
    );
    for rules in [Rules::LIVES, Rules::GENTLE] {
        assert_eq!(
            count(Choice::default().with_rules(rules)),
            sizes().count() - 1
        );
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
        .must(Act::GiveUp)
        .must(Act::HideWord)
        .answer();
    assert_eq!(session.summary().missed, [0; 0]);
    for _ in 0..4 {
        while !session.is_guessing() {
            session.must(Act::Next);
        }
        assert_ne!(session.win().answer(), hidden);
    }
    assert_eq!(
        session
            .must(Act::HideWord)
            .must(Act::Next)
            .must(Act::Next)
            .problem(),
        Problem::NoWordsLeft
    );
    assert_eq!(computer.start().problem(), Problem::NoWordsLeft);
    assert_eq!(
        session
            .must(ProfileCommand::UnhideWords)
            .must(Act::Next)
            .board()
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
        ..session.profiles().choice(Mode::Solo)
    };
    assert_eq!(session.choose(food.clone()).board().guesses, 3);
    assert_eq!(
        computer.open(None).profiles().choice(Mode::Solo),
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
    session.play_list("#language: fr\nchat").must(Act::GiveUp);
    session
        .play_list("#language: en\nchat")
        .must(Act::GiveUp)
        .must(Act::HideWord);
    assert_eq!(session.summary().missed.len(), 1);
    assert_eq!(
        session
            .must(Start::Learn(Lesson::Missed(Filter::default())))
            .must(Act::Next)
            .board()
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
        .profiles()
        .current()
        .id;
    let mut session = computer.open(Some("Ana"));
    session
        .must(SlotCommand::Launch(Launch {
            rules: Some(Rules::LIVES),
            ..Launch::default()
        }))
        .win()
        .must(Act::Next);
    let view = session.must(ProfileCommand::Delete(bo)).guessing();
    assert_eq!(
        (view.stage.heading.count, view.stage.board.rules, view.note),
        (Some(Count::Round(2, None)), Rules::LIVES, None)
    );
    assert_eq!(computer.open(None).profiles().current().name, "Player 1");
}

#[test]
fn figures_come_from_the_solo_rounds_in_the_order_they_ended() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.choose(Choice::default().with_rules(Rules::LIVES));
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
            .must(Start::Evil)
            .must(Act::GiveUp);
        session
            .begin(MatchKind::Teams, &["Red", "Blue"], None, None)
            .must(Act::GiveUp);
    }
    let Summary {
        totals,
        categories,
        missed,
        ..
    } = session.summary();
    assert_eq!((session.solo(), totals.best_streak), ((6, 4, 1), 3));
    assert_eq!(
        (totals.rounds, totals.evil.played, &totals.misses[..2]),
        (18, 6, &[3, 1][..])
    );
    assert_eq!(
        categories,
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
            missed.len(),
            session
                .must(Start::Learn(Lesson::Missed(Filter::default())))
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
    assert_eq!(page.row(5).unwrap().word.as_str(), "ox");
}

#[test]
fn slow_work_is_done_on_the_worker() {
    let computer = Computer::new();
    let (mut session, (wake, woken)) = (computer.start(), std::sync::mpsc::channel());
    session.work_in_background(Arc::new(move || {
        wake.send(std::thread::current().id()).unwrap_or_default()
    }));
    let mut until = |command: Command, done: &dyn Fn(&Scene, &[Notice]) -> bool| {
        let mut told = notices(session.events(command));
        loop {
            let worker = woken.recv_timeout(std::time::Duration::from_secs(120));
            assert_ne!(worker.unwrap(), std::thread::current().id());
            told.extend(notices(session.tick().unwrap().0));
            if done(&session.view().scene, &told) {
                break;
            }
        }
    };
    let path = computer.dir.path().join("mine.db");
    until(
        Act::Advice.into(),
        &|scene, _| matches!(scene, Scene::Guessing(it) if it.advice.ready().is_some()),
    );
    until(Start::Evil.into(), &|scene, _| scene.stage().is_some());
    until(FileCommand::BackUp(path.clone()).into(), &|_, told| {
        told == [Notice::Wrote(path.clone())]
    });
    until(FileCommand::Restore(path.clone()).into(), &|_, told| {
        matches!(told, [Notice::Restored(_)])
    });
}

#[test]
fn a_command_is_one_transaction() {
    let computer = Computer::new();
    // SQLite counts a file's transactions in its header.
    let count = || {
        let file = std::fs::read(computer.dir.path().join("wordveil.db")).unwrap();
        u32::from_be_bytes(file[24..28].try_into().unwrap())
    };
    let mut session = computer.start();
    let answer = session.answer();
    let commands: [Command; 5] = [
        Act::ShowClue.into(),
        Act::Guess(Guess::Word(answer)).into(),
        Act::HideWord.into(),
        Act::Next.into(),
        Start::Voyage.into(),
    ];
    let counts = commands.map(|command| {
        let before = count();
        session.must(command);
        count() - before
    });
    assert_eq!(counts, [1; 5]);
}

#[test]
fn each_way_of_playing_remembers_its_own_choice() {
    let computer = Computer::new();
    computer
        .start()
        .must(Start::Evil)
        .choose(Choice::default().with_rules(Rules::LIVES));
    let mut session = computer.start();
    let rules = [Start::Words, Start::Daily(None), Start::Evil].map(|start| {
        (
            session.profiles().choice(start.mode()).rules(),
            session.must(start).board().rules,
        )
    });
    assert_eq!(
        rules,
        [Rules::COUNTDOWN, Rules::COUNTDOWN, Rules::LIVES].map(|rules| (rules, rules))
    );
}

#[test]
fn a_round_keeps_its_number_across_a_restart() {
    let computer = Computer::new();
    computer.start().win().must(Act::Next).win().must(Act::Next);
    assert_eq!(computer.start().count(), Count::Round(3, None));
}

#[test]
fn an_open_round_belongs_to_one_copy() {
    let computer = Computer::new();
    let (mut first, mut second) = (computer.start(), computer.start());
    let (uid, other) = (first.type_in("q").stage().uid, second.stage().uid);
    assert_ne!(uid, other);
    drop(first);
    assert_eq!(second.win().must(Act::Next).stage().uid, uid);
}

#[test]
fn advice_and_a_shown_letter_each_mark_the_round_as_helped() {
    for aid in [Act::Advice, Act::ShowLetter] {
        let computer = Computer::new();
        let mut session = computer.launch(Launch {
            word: Word::new("walrus").ok(),
            rules: Some(Rules::LIVES),
            ..Launch::default()
        });
        let view = session.type_in("asl").must(aid).guessing();
        let advised = view
            .advice
            .ready()
            .is_some_and(|advice| (1..20).contains(&advice.fitting));
        assert_ne!(
            advised,
            crate::game::display(&view.stage.board.word) == "wal**s"
        );
        assert_eq!(
            session.type_in("qzxjbk").ending().outcome,
            Outcome::Lost { helped: true }
        );
    }
}

#[test]
fn evil_mode_dodges_survives_a_restart_and_has_its_own_figures() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.must(Start::Evil);
    let mut answers = HashSet::from([session.answer()]);
    while session.is_guessing() {
        let view = session.stage();
        assert_eq!(
            (view.heading.mode, session.view().offers),
            (Mode::Evil, vec![Offer::Guess, Offer::GiveUp])
        );
        let fair_hit = session
            .answer()
            .chars()
            .filter_map(|c| view.board.alphabet.fold(c))
            .find(|&key| view.board.tried(key).is_none());
        let after = session
            .must(Act::Guess(Guess::Letter(fair_hit.unwrap().as_char())))
            .stage();
        assert_eq!(
            after.board.history[..view.board.history.len()],
            view.board.history
        );
        answers.insert(session.answer());
        if session.is_guessing() {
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
    let open = session.win().must(Act::Next).type_in("q").stage().uid;
    session
        .must(ProfileCommand::Add(" Ana'); DROP TABLE round; ".into()))
        .must(ProfileCommand::SetLook(Look {
            text_size: 200,
            ..Look::default()
        }));
    assert_eq!(
        (session.solo(), session.board().history.len()),
        ((0, 0, 0), 0)
    );
    assert_eq!(
        session.apply(ProfileCommand::Add("player 1".into())),
        Err(Problem::NameTaken("player 1".into()))
    );
    let second = session.win().profiles().current().id;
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
            session.stage().uid,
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
        .must(Act::ShowClue);
    assert!(session.stage().prompt.clue.unwrap().contains("_____"));
    let list = session.list("list-week-9");
    session.must(ListCommand::Delete(list.id.clone())).win();
    assert_eq!(
        (session.solo(), session.view().library.list(&list.id)),
        ((1, 1, 1), None)
    );
    let key = session.view().library.just_deleted().unwrap().id.clone();
    assert_eq!(
        session.must(BinCommand::BringBack(key)).list("list-week-9"),
        list
    );
}

#[test]
fn a_begun_round_comes_back_before_any_other_category() {
    let computer = Computer::new();
    let begun = computer.start().type_in("q").stage().uid;
    let mut session = computer.launch(Launch {
        pack: Some("de-food".into()),
        ..Launch::default()
    });
    assert_eq!(session.stage().uid, begun);
    assert_eq!(session.play_list("otter").answer(), "otter");
    let birds = Choice {
        source: Source::Pack("en-birds".into()),
        ..Choice::default()
    };
    assert_eq!(session.choose(birds).stage().uid, begun);
}

#[test]
fn a_chosen_word_stays_when_the_rules_change() {
    let computer = Computer::new();
    let mut session = computer.launch(Launch {
        word: Word::new("hello").ok(),
        ..Launch::default()
    });
    session.choose(Choice {
        set: RuleSet::Lives,
        ..Choice::default()
    });
    assert_eq!(
        (session.answer().as_str(), session.board().guesses),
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
            .list_text("list-week-9"),
        "otter - Swims\nheron - Wades\n"
    );
    assert!(
        session
            .play_list("#language: de\nHund")
            .list_text("list-week-9-2")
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
    assert_eq!(second.list_text("list-week-9"), "otter\n");
    second.must(ProfileCommand::SetLook(Look {
        theme: second.profiles().look().theme,
        ..large
    }));
    second.choose(Choice::default().with_rules(Rules::GENTLE));
    let stored = computer.open(None);
    let (look, choice) = (
        stored.profiles().look(),
        stored.profiles().choice(Mode::Solo),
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
        session.must(DraftCommand::Read(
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
    assert_eq!(second.list_text("list-week-9"), "heron\n");
}
