//! Sittings on a real data folder, with a clock that the test moves.

mod challenges;
mod class;
mod daily;
mod first_words;
mod learning;
mod lessons;
mod matches;
mod post;
mod rewards;
mod rounds;
mod spelling_tests;
mod voyage;
mod words;

use std::sync::{Arc, Mutex};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::scene::*;
use super::*;
use crate::game::{Board, Guess, RuleSet, Rules, Status, Word};
use crate::lists::Options;
use crate::store::{Attempt, Clock, How, Store, Work};

/// A computer: its data folder, its clock and its time zone.
pub struct Computer {
    pub dir: tempfile::TempDir,
    now: Arc<Mutex<Timestamp>>,
    zone: TimeZone,
}

impl Computer {
    pub fn new() -> Self {
        Self::at("2027-03-14T12:00:00Z", "UTC0")
    }

    fn at(time: &str, posix_zone: &str) -> Self {
        let now = Arc::new(Mutex::new(time.parse().unwrap()));
        Self {
            dir: tempfile::tempdir().unwrap(),
            now,
            zone: TimeZone::posix(posix_zone).unwrap(),
        }
    }

    pub fn wait(&self, seconds: i64) {
        *self.now.lock().unwrap() += SignedDuration::from_secs(seconds);
    }

    fn clock(&self) -> Clock {
        let (now, zone) = (self.now.clone(), self.zone.clone());
        Arc::new(move || now.lock().unwrap().to_zoned_datetime(zone.clone()))
    }

    pub fn store(&self) -> Store {
        Store::open(Some(self.dir.path().into()), self.clock()).unwrap()
    }

    /// The stored data, opened for this profile, with no round dealt yet.
    pub fn open(&self, profile: Option<&str>) -> Session {
        let system = Setup::system(Some(self.dir.path().into()), Vec::new(), "Player 1".into());
        Session::open(Setup {
            clock: self.clock(),
            seed: Some(7),
            profile: profile.map(str::to_owned),
            ..system
        })
        .unwrap()
    }

    pub fn launch(&self, launch: Launch) -> Session {
        let mut session = self.open(None);
        assert_eq!(notices(session.events(SlotCommand::Launch(launch))), []);
        session
    }

    pub fn start(&self) -> Session {
        self.launch(Launch::default())
    }
}

fn notices(events: Vec<Event>) -> Vec<Notice> {
    events
        .into_iter()
        .filter_map(|event| {
            if let Event::Notice(notice) = event {
                Some(notice)
            } else {
                None
            }
        })
        .collect()
}

impl Session {
    pub fn answer(&self) -> String {
        self.attempt().dealt().word.to_string()
    }

    fn attempt(&self) -> &Attempt {
        self.slots.attempt(self.slots.slot).unwrap()
    }

    /// The letters that the answer lacks.
    pub fn wrong_letters(&self) -> String {
        let round = &self.attempt().record().unwrap().round;
        let keys = round.alphabet().keys().iter();
        keys.filter(|&&key| !crate::game::check_guess(round.answer(), key))
            .map(|key| key.as_char())
            .collect()
    }

    fn events(&mut self, command: impl Into<Command>) -> Vec<Event> {
        self.apply(command).unwrap()
    }

    pub fn must(&mut self, command: impl Into<Command>) -> &mut Self {
        self.events(command);
        self
    }

    fn type_in(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |session, key| {
            session.must(Act::Guess(Guess::Letter(key)))
        })
    }

    fn say(&mut self, word: &str) -> Vec<Event> {
        self.events(Act::Guess(Guess::Word(word.into())))
    }

    fn begin(
        &mut self,
        kind: MatchKind,
        names: &[&str],
        turn_seconds: Option<u32>,
        secret: Option<&str>,
    ) -> &mut Self {
        let plan = MatchPlan {
            kind,
            names: names.iter().map(|&name| name.into()).collect(),
            choice: Choice {
                set: RuleSet::Lives,
                ..self.profiles().choice(Mode::Solo)
            },
            rounds: None,
            turn_seconds,
            members: Vec::new(),
        };
        let secret = Secret {
            word: secret.unwrap_or_default().into(),
            clue: String::new(),
        };
        self.must(Start::Match(plan, secret))
    }

    fn choose(&mut self, choice: Choice) -> &mut Self {
        let mode = self.view().started.unwrap().mode();
        self.must(SlotCommand::Choose(mode, choice))
    }

    /// Whose turn it is, and the scores.
    fn seats(&mut self) -> (usize, Vec<u32>) {
        let standings = self.standings();
        (standings.turn, standings.scores)
    }

    fn calendar(&mut self) -> Calendar {
        self.tick().unwrap();
        self.view().calendar().into_owned()
    }

    /// How many words a choice can deal.
    fn words_in(&mut self, choice: &Choice) -> usize {
        let packs = self.dealer.packs(choice).unwrap();
        self.dealer.pool(&packs, choice).unwrap().len()
    }

    fn id(&self, handle: &str) -> String {
        self.view().library.id_for(handle).unwrap()
    }

    fn list(&mut self, handle: &str) -> Arc<crate::words::Pack> {
        self.pack(&self.id(handle)).unwrap()
    }

    fn list_text(&mut self, handle: &str) -> String {
        crate::lists::editable(&self.list(handle), self.profiles().own_languages())
    }

    /// It passes over a new word on show.
    fn win(&mut self) -> &mut Self {
        if let Scene::Showing(_) = self.scene() {
            self.must(Act::Next);
        }
        let answer = self.answer();
        assert_eq!(self.type_in(&answer).board().status, Status::Won);
        self
    }

    /// The Record screen's figures, unfiltered.
    fn summary(&mut self) -> Summary {
        let opened = self.must(HistoryCommand::Open(Filter::default()));
        opened.view().page.unwrap().summary.clone()
    }

    /// Played, won and the streak.
    fn solo(&mut self) -> (u32, u32, u32) {
        let totals = self.totals().unwrap();
        (totals.solo.played, totals.solo.won, totals.streak)
    }

    fn play_list(&mut self, text: &str) -> &mut Self {
        self.must(DraftCommand::Read(
            Input::Text(text.into()),
            Options::default(),
        ));
        self.must(ListCommand::Save {
            edited: None,
            name: "Week 9".into(),
            play: true,
        })
    }
}

/// What is on show once time and the jobs have been taken in. Each fails on a scene that has no such thing.
impl Session {
    fn scene(&mut self) -> Scene {
        self.tick().unwrap();
        self.view().scene
    }

    fn stage(&mut self) -> Stage {
        self.scene().stage().unwrap().clone()
    }

    fn board(&mut self) -> Board {
        self.stage().board
    }

    fn count(&mut self) -> Count {
        self.stage().heading.count.unwrap()
    }

    fn is_guessing(&mut self) -> bool {
        matches!(self.scene(), Scene::Guessing(_))
    }

    fn guessing(&mut self) -> Guessing {
        let Scene::Guessing(it) = self.scene() else {
            panic!("no round is open")
        };
        *it
    }

    fn ending(&mut self) -> Ending {
        let Scene::Result(it) = self.scene() else {
            panic!("no result is shown")
        };
        *it
    }

    fn dictation(&mut self) -> Dictation {
        let Scene::Spelling(it) = self.scene() else {
            panic!("no word is asked")
        };
        *it
    }

    fn recap(&mut self) -> Recap {
        let Scene::Recap(it) = self.scene() else {
            panic!("no summary is shown")
        };
        it
    }

    fn flight(&mut self) -> Flight {
        self.scene().flight().unwrap().clone()
    }

    fn standings(&mut self) -> Standings {
        match self.scene() {
            Scene::Standings(it) => it,
            _ if let Company::Match(it) = self.stage().company => *it,
            _ => panic!("no match is shown"),
        }
    }

    /// Why there is nothing to play.
    fn problem(&mut self) -> Problem {
        let Scene::Empty(it) = self.scene() else {
            panic!("there is something to play")
        };
        it
    }
}
