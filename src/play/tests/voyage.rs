//! Flights from their first word to the dragon, and what the other modes may not deal.

use super::*;
use crate::flight::{LEGS, Reward, Twist};
use crate::game::Alphabet;
use crate::words;

fn fly(computer: &Computer, lang: &str, daily: bool) -> Session {
    computer.launch(Launch {
        voyage: true,
        daily,
        lang: Alphabet::new(lang),
        ..Launch::default()
    })
}

impl Session {
    fn fork(&mut self) -> Fork {
        let Scene::Fork(it) = self.scene() else {
            panic!("there is no fork")
        };
        *it
    }

    /// It peeks at the answer after each guess, so it catches a word that dodges.
    fn hunt(&mut self) -> &mut Self {
        while self.is_guessing() {
            let board = self.board();
            let untried = board
                .alphabet
                .keys_of(&self.answer())
                .into_iter()
                .filter(|&key| board.tried(key).is_none());
            let key = untried.min_by_key(|key| {
                board
                    .alphabet
                    .by_frequency()
                    .iter()
                    .position(|it| it == key)
            });
            self.type_in(&key.unwrap().to_string());
        }
        self
    }

    /// To the summary, by the ways without a twist. Gives the words.
    fn fly_safely(&mut self) -> Vec<String> {
        loop {
            if let Scene::Flight(flight) = self.hunt().must(Act::Next).scene() {
                return flight.log.legs.into_iter().map(|leg| leg.word).collect();
            }
            let safe = self
                .fork()
                .ways
                .iter()
                .position(|way| way.twist == Twist::None);
            self.must(Act::Choose(safe.unwrap()));
        }
    }
}

#[test]
fn a_fork_waits_across_a_restart_and_its_way_is_as_the_signpost_said() {
    let computer = Computer::new();
    let mut session = fly(&computer, "de", false);
    let (wrong, size, answer) = (
        session.wrong_letters()[..3].to_owned(),
        session.board().size() as u32,
        session.answer(),
    );
    session.type_in(&wrong).say(&answer);
    let first = session.flight().log.legs.remove(0);
    assert_eq!((first.points, first.balloons), (50 + 20 * size, 8));
    for _ in 0..5 {
        let fork = session.must(Act::Next).fork();
        drop(session);
        session = computer.start();
        assert_eq!(session.must(Act::Choose(2)).fork(), fork);
        let side = usize::from(fork.ways[1].twist != Twist::None);
        let (stage, way) = (session.must(Act::Choose(side)).stage(), &fork.ways[side]);
        assert_eq!(
            (&stage.heading.category, stage.board.size()),
            (&way.category, way.letters)
        );
        assert_eq!(session.guessing().last, None);
        let basket = session.hunt().flight().log.basket;
        assert!(!matches!(way.reward, Reward::Keepsake(it) if basket.last() != Some(&it)));
    }
}

#[test]
fn the_dragon_dodges_and_a_landing_opens_the_next_height() {
    let computer = Computer::new();
    let mut session = fly(&computer, "en", false);
    assert_eq!(session.fly_safely().len(), LEGS);
    let (flight, dragon) = (session.flight(), session.attempt().about().clone());
    assert!(flight.opened && !dragon.dodged.is_empty(), "{flight:?}");
    let next = session.must(Act::Next).flight();
    assert_eq!(
        (next.log.height, next.best, next.log.found, session.solo().0),
        (1, 0, 8, 0)
    );
    let lower = Choice {
        height: Some(0),
        ..session.profiles().choice(Mode::Voyage)
    };
    assert_eq!(session.choose(lower).flight().best, flight.log.score());
    drop(session);
    assert_eq!(fly(&computer, "en", false).flight().log.height, 0);
}

#[test]
fn a_flight_ends_with_its_last_balloon_in_every_language() {
    for alphabet in words::languages() {
        let computer = Computer::new();
        let mut session = fly(&computer, alphabet.code(), false);
        let wrong = session.wrong_letters();
        let landed = session.type_in(&wrong).must(Act::Next).scene();
        assert!(matches!(landed, Scene::Flight(it) if it.language == alphabet.name()));
        session.must(SlotCommand::Leave);
        drop(session);
        assert!(fly(&computer, alphabet.code(), false).is_guessing());
    }
}

#[test]
fn todays_voyage_is_the_same_for_everyone_and_is_flown_once() {
    let (mine, yours) = (Computer::new(), Computer::new());
    fly(&yours, "en", false).fly_safely();
    let words = fly(&mine, "en", true).fly_safely();
    assert_eq!(fly(&yours, "en", true).fly_safely(), words);
    assert!(mine.start().is_guessing());
    let mut again = fly(&mine, "en", true);
    assert!(matches!(again.scene(), Scene::Flight(_)) && again.view().offers.is_empty());
    assert_eq!(again.totals().unwrap().flights.overall(), None);
    mine.wait(24 * 3_600);
    assert!(again.is_guessing() && again.answer() != words[0]);
}

#[test]
fn no_other_mode_deals_the_daily_word_on_its_day() {
    let session = &mut Computer::new().start();
    let daily = words::daily::word("en", session.dealer.today())
        .unwrap()
        .1
        .word;
    let choice = Choice {
        set: RuleSet::Lives,
        ..Choice::default()
    };
    let packs = session.dealer.packs(&choice).unwrap();
    assert!(words::find("en", &daily).is_some());
    assert!(
        session
            .dealer
            .pool(&packs, &choice)
            .unwrap()
            .iter()
            .all(|(_, entry)| entry.word != daily)
    );
    assert!(
        !session
            .dealer
            .unhidden(&Alphabet::english())
            .contains(&daily)
    );
}

#[test]
fn the_last_evil_answers_do_not_come_again() {
    let (computer, mut answers) = (Computer::new(), std::collections::HashSet::new());
    for _ in 0..4 {
        // Each sitting has the same seed.
        let mut session = computer.start();
        session.must(Start::Evil).tick().unwrap();
        assert!(answers.insert(session.type_in("eaiou").must(Act::GiveUp).answer()));
    }
}

#[test]
fn a_par_that_is_a_loss_is_no_figure_to_aim_at() {
    let launch = |rules| Launch {
        word: Word::new("mummy").ok(),
        rules: Some(rules),
        ..Launch::default()
    };
    for (rules, loses) in [
        (Rules::with_lives(2).unwrap(), true),
        (Rules::with_lives(20).unwrap(), false),
    ] {
        let stars = Computer::new()
            .launch(launch(rules))
            .win()
            .ending()
            .stars
            .unwrap();
        assert_eq!((stars.coach_loses(), stars.count()), (loses, 3));
    }
}
