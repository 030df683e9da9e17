//! Pictures, the finish line of a list, and Learn.

use std::collections::HashSet;

use super::*;
use crate::game::Alphabet;
use crate::words::{self, Length, Level};

pub const DAY: i64 = 86_400;

impl Session {
    pub(super) fn learn_list(&mut self, text: &str) -> &mut Self {
        let list = self.play_list(text).id("list-week-9");
        self.must(SlotCommand::StartOn(
            Start::Learn(Lesson::Chosen),
            Source::Pack(list),
        ))
    }

    /// Plays a sitting to its summary, and gives each word that was to be spelled.
    pub(super) fn sit(&mut self, mut spell: impl FnMut(&str) -> String) -> Vec<String> {
        let mut asked = Vec::new();
        while !matches!(self.scene(), Scene::Recap(_) | Scene::Empty(_)) {
            if self.view().offers(Offer::Spell) {
                asked.push(self.answer());
                self.must(Act::Spell(spell(&self.answer())));
            } else {
                self.win();
            }
            self.must(Act::Next);
        }
        asked
    }

    pub(super) fn progress(&mut self) -> (usize, usize, usize) {
        self.tick().unwrap();
        let Learned {
            known,
            learning,
            due,
        } = self
            .view()
            .studies
            .progress(&self.id("list-week-9"))
            .unwrap();
        (known, learning, due)
    }
}

fn learn_on(computer: &Computer) -> Session {
    computer.launch(Launch {
        learn: true,
        pack: Some("list-week-9".into()),
        ..Launch::default()
    })
}

#[test]
fn a_word_in_a_list_gets_its_picture_article_and_meaning() {
    let computer = Computer::new();
    let mut session = computer.start();
    assert_eq!(
        session.play_list("#language: de\nGÜRTEL").stage().prompt,
        Prompt::default()
    );
    let prompt = session.must(Act::ShowClue).stage().prompt;
    assert_eq!(
        (prompt.picture, prompt.meaning.as_deref(), prompt.headword),
        (None, Some("belt"), None)
    );
    assert_eq!(
        session.win().stage().prompt.headword.as_deref(),
        Some("der Gürtel")
    );
    let prompt = session
        .play_list("#language: de\nFROSCH")
        .must(Act::ShowClue)
        .stage()
        .prompt;
    assert_eq!(
        (prompt.picture, prompt.meaning.as_deref(), prompt.headword),
        (Some("🐸"), Some("frog"), None)
    );
    session.must(ProfileCommand::SetLook(Look {
        meanings: Some("pl".into()),
        ..Look::default()
    }));
    let prompt = session.win().stage().prompt;
    assert_eq!(
        (prompt.meaning.as_deref(), prompt.headword.as_deref()),
        (Some("żaba"), Some("der Frosch"))
    );
}

#[test]
fn a_meaning_that_is_the_word_itself_waits_for_the_end() {
    let computer = Computer::new();
    let mut session = computer.start();
    assert_eq!(
        session
            .play_list("#language: de\nZebra")
            .must(Act::ShowClue)
            .stage()
            .prompt
            .meaning,
        None
    );
    assert_eq!(
        session.win().stage().prompt.meaning.as_deref(),
        Some("zebra")
    );
}

#[test]
fn every_language_has_a_daily_word_and_a_voyage() {
    for lang in words::languages() {
        let computer = Computer::new();
        computer
            .launch(Launch {
                daily: true,
                lang: Some(lang.clone()),
                ..Launch::default()
            })
            .win();
        let mut session = computer.launch(Launch {
            voyage: true,
            lang: Some(lang.clone()),
            ..Launch::default()
        });
        assert_eq!(&session.win().board().alphabet, lang);
    }
}

#[test]
fn a_clue_that_is_always_shown_is_help_but_does_not_tie_the_player_to_the_word() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .must(ProfileCommand::SetLook(Look {
            always_clue: true,
            ..Look::default()
        }))
        .stage();
    let long = Choice {
        length: Length::Long,
        level: Level::Easy,
        ..session.profiles().choice(Mode::Solo)
    };
    let view = session.choose(long).guessing();
    assert!(
        view.stage.prompt.clue.is_some()
            && view.note != Some(Note::ChoiceWaits)
            && view.stage.board.size() >= 9
    );
    assert!(!session.win().ending().stars.unwrap().earned()[1]);
    let voyage = computer
        .launch(Launch {
            voyage: true,
            ..Launch::default()
        })
        .stage();
    assert_eq!(voyage.prompt, Prompt::default());
}

#[test]
fn a_filter_that_leaves_no_word_says_so() {
    let computer = Computer::new();
    let source = Source::Pack("en-little-words".into());
    let choice = Choice {
        source,
        level: Level::Hard,
        length: Length::Short,
        ..Choice::default()
    };
    assert_eq!(
        computer.start().choose(choice).problem(),
        Problem::NoWordsFit
    );
}

#[test]
fn a_list_counts_its_words_across_restarts_and_ends_on_a_summary() {
    let computer = Computer::new();
    let lost = computer
        .start()
        .play_list("otter\nheron\nnewt")
        .must(Act::GiveUp)
        .answer();
    let mut session = computer.start();
    assert_eq!(session.count(), Count::Word(2, 3));
    assert_eq!(
        session.win().must(Act::Next).win().ending().next,
        Next::Summary
    );
    let recap = session.must(Act::Next).recap();
    assert_eq!(
        (recap.right, recap.total, &recap.words[0].word),
        (2, 3, &lost)
    );
    assert_eq!(session.must(Act::Next).count(), Count::Word(1, 3));
}

#[test]
fn a_misspelled_word_is_shown_beside_the_right_one_and_comes_again() {
    let computer = Computer::new();
    let mut session = computer.start();
    let met = session
        .learn_list("#language: fr\nélève - pupil\nchou - cabbage")
        .must(Act::Next)
        .stage();
    assert_eq!(
        (met.board.rules, met.prompt.clue.as_deref()),
        (Rules::GENTLE, Some("pupil"))
    );
    let view = session.until_asked("élève").type_in("elv").dictation();
    assert!(['é', 'è', 'ç'].iter().all(|key| view.keys.contains(key)));
    let Scene::Correction(correction) = session.must(Act::Spell("éleve".into())).scene() else {
        panic!("it was not corrected")
    };
    let mistake = correction.mistake;
    assert_eq!(
        mistake
            .iter()
            .filter(|column| !column.same)
            .collect::<Vec<_>>(),
        [&Column {
            typed: Some('e'),
            right: Some('è'),
            same: false
        }]
    );
    drop(session);
    let mut session = computer.start();
    assert_eq!(
        session
            .must(Act::Next)
            .sit(str::to_uppercase)
            .last()
            .unwrap(),
        "élève"
    );
    let recap = session.recap();
    assert_eq!(
        (recap.right, recap.total, session.progress(), session.solo()),
        (1, 2, (0, 2, 0), (0, 0, 0))
    );
    assert_eq!(session.must(Act::Next).problem(), Problem::NothingDue);
}

#[test]
fn a_sitting_ends_even_if_a_word_is_never_spelled_right() {
    let computer = Computer::new();
    assert_eq!(
        computer
            .start()
            .learn_list("rhythm")
            .sit(|_| "rithm".into())
            .len(),
        3
    );
}

#[test]
fn known_takes_two_unaided_spellings_on_different_days() {
    let computer = Computer::new();
    computer.start().learn_list("rhythm").sit(str::to_owned);
    computer.wait(DAY);
    let mut session = learn_on(&computer);
    assert_eq!(session.must(Act::ShowLetter).dictation().start, "rh");
    assert_eq!(
        (session.sit(str::to_owned).len(), session.progress()),
        (2, (0, 1, 0))
    );
    for progress in [(0, 1, 0), (1, 0, 0)] {
        computer.wait(100 * DAY);
        assert_eq!(
            session.must(Start::Learn(Lesson::Due)).sit(str::to_owned),
            ["rhythm"]
        );
        assert_eq!(session.progress(), progress);
    }
    computer.wait(400 * DAY);
    assert_eq!(session.progress(), (1, 0, 1));
    session.must(Start::Learn(Lesson::Due)).must(Act::GiveUp);
    assert_eq!(session.progress(), (0, 1, 0));
}

#[test]
fn over_a_month_a_known_word_comes_ever_less_often_and_a_weak_one_daily() {
    let computer = Computer::new();
    computer.start().play_list("island\nrhythm\nseparate");
    let mut days: [Vec<i64>; 3] = Default::default();
    for day in 0..30 {
        let slip = |word: &str| {
            if word == "rhythm" || (word == "separate" && day > 3 && day < 12) {
                "x".into()
            } else {
                word.into()
            }
        };
        let asked = learn_on(&computer).sit(slip);
        for (word, days) in ["island", "rhythm", "separate"].into_iter().zip(&mut days) {
            days.extend(asked.iter().any(|asked| asked == word).then_some(day));
        }
        computer.wait(DAY);
    }
    let [island, rhythm, separate] = days;
    assert_eq!((island, rhythm.len()), (vec![0, 1, 7, 28], 30));
    assert!(
        separate.starts_with(&[0, 1, 7, 8, 9])
            && separate.iter().filter(|&&day| day > 20).count() <= 3,
        "{separate:?}"
    );
    assert_eq!(computer.start().progress(), (2, 1, 1));
}

#[test]
fn a_clock_that_ran_ahead_does_not_put_a_word_off_for_years() {
    let computer = Computer::new();
    computer.wait(3650 * DAY);
    computer.start().learn_list("island").sit(str::to_owned);
    computer.wait(-3650 * DAY);
    assert_eq!(learn_on(&computer).sit(str::to_owned), ["island"]);
    assert_eq!(learn_on(&computer).problem(), Problem::NothingDue);
}

#[test]
fn words_lost_or_won_with_help_are_learned_and_then_leave_the_missed_ones() {
    let computer = Computer::new();
    let mut session = computer.launch(Launch {
        lang: Alphabet::new("de"),
        ..Launch::default()
    });
    let lost = session.must(Act::GiveUp).answer();
    let helped = session.must(Act::Next).must(Act::ShowClue).win().answer();
    session.must(Act::Next).win();
    let asked = session
        .must(Start::Learn(Lesson::Missed(Filter {
            rules: Some(RuleSet::Countdown),
            lang: None,
        })))
        .sit(str::to_owned);
    assert_eq!(HashSet::from_iter(asked), HashSet::from([lost, helped]));
    assert_eq!(
        (session.summary().missed.len(), session.solo()),
        (0, (3, 2, 2))
    );
    computer.wait(DAY);
    assert_eq!(
        session
            .must(Start::Learn(Lesson::Due))
            .sit(str::to_owned)
            .len(),
        2
    );
}

#[test]
fn a_deleted_list_has_nothing_due() {
    let computer = Computer::new();
    let mut session = computer.start();
    session.learn_list("island").sit(str::to_owned);
    computer.wait(DAY);
    assert_eq!(session.progress(), (0, 1, 1));
    let list = session.id("list-week-9");
    session
        .must(ListCommand::Delete(list.clone()))
        .tick()
        .unwrap();
    assert_eq!(
        session.view().studies.progress(&list),
        Some(Learned::default())
    );
    assert_eq!(session.view().studies.due(), []);
}

#[test]
fn an_edit_to_a_list_reaches_an_open_sitting() {
    let computer = Computer::new();
    let mut session = computer.start();
    session
        .learn_list("otter - it swims\nhreon - it wades\nnewt - it crawls")
        .win()
        .must(Act::Next);
    let edited = session
        .view()
        .library
        .lists
        .first()
        .map(|list| list.edition.clone());
    let text = Input::Text("otter - it dives\nnewt - it crawls".into());
    session.must(DraftCommand::Read(text, Options::default()));
    session.must(ListCommand::Save {
        edited,
        name: "Week 9".into(),
        play: false,
    });
    assert_eq!(session.answer(), "newt");
    assert_eq!(
        session
            .until_asked("otter")
            .dictation()
            .prompt
            .clue
            .as_deref(),
        Some("it dives")
    );
    session.sit(str::to_owned);
    assert_eq!(session.recap().total, 2);
}
