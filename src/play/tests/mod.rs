//! Sittings on a real data folder, with a clock that the test moves.

mod class;
mod daily;
mod learning;
mod matches;
mod rewards;
mod rounds;
mod words;

use std::sync::{Arc, Mutex};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::game::{Guess, RuleSet, Rules, Status, Word};
use crate::lists::Options;
use crate::store::Clock;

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

    /// The stored data, opened for this profile, with no round dealt yet.
    pub fn open(&self, profile: Option<&str>) -> Session {
        let (now, zone) = (self.now.clone(), self.zone.clone());
        let clock: Clock = Arc::new(move || now.lock().unwrap().to_zoned_datetime(zone.clone()));
        let system = Setup::system(Some(self.dir.path().into()), Vec::new(), "Player 1".into());
        Session::open(Setup {
            clock,
            seed: Some(7),
            profile: profile.map(str::to_owned),
            ..system
        })
        .unwrap()
    }

    pub fn launch(&self, launch: Launch) -> Session {
        let mut session = self.open(None);
        assert_eq!(
            notices(session.events(SlotCommand::Launch(Launch {
                matches: true,
                ..launch
            }))),
            []
        );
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

/// What the card of this mode on the menu does.
fn offer(tag: &str) -> &'static Begin {
    &modes::info(tag).offer.as_ref().unwrap().begin
}

impl Session {
    pub fn answer(&self) -> String {
        self.rounds
            .current()
            .unwrap()
            .record
            .round
            .spelling()
            .to_string()
    }

    /// The letters that the answer lacks.
    pub fn wrong_letters(&self) -> String {
        let round = &self.rounds.current().unwrap().record.round;
        round
            .alphabet()
            .keys()
            .iter()
            .filter(|&&key| !crate::game::check_guess(round.answer(), key))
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
            session.must(RoundCommand::Guess(Guess::Letter(key)))
        })
    }

    fn say(&mut self, word: &str) -> Vec<Event> {
        self.events(RoundCommand::Guess(Guess::Word(word.into())))
    }

    fn go_evil(&mut self) -> &mut Self {
        let Begin::AtOnce(start) = offer("evil") else {
            panic!("it has a form")
        };
        self.must(start())
    }

    fn begin(
        &mut self,
        mode: &str,
        names: &[&str],
        turn_seconds: Option<u32>,
        secret: Option<&str>,
    ) -> &mut Self {
        let Begin::Form(form) = offer(mode) else {
            panic!("it has no form")
        };
        let choice = Choice {
            set: RuleSet::Lives,
            ..self.view().profiles.choice().clone()
        };
        let plan = Plan {
            names: names.iter().map(|&name| name.into()).collect(),
            choice,
            rounds: None,
            turn_seconds,
            members: Vec::new(),
        };
        self.must((form.start)(
            plan,
            Secret {
                word: secret.unwrap_or_default().into(),
                clue: String::new(),
            },
        ))
    }

    /// Whose turn it is, and the scores.
    fn seats(&mut self) -> (usize, Vec<u32>) {
        let standings = self.seen().standings.unwrap();
        (standings.turn, standings.scores)
    }

    fn calendar(&mut self) -> Calendar {
        self.tick().unwrap();
        self.view().calendar().into_owned()
    }

    fn id(&self, handle: &str) -> String {
        self.view().library.id_for(handle).unwrap()
    }

    fn pack(&mut self, handle: &str) -> Result<Arc<crate::words::Pack>> {
        let (library, store) = self.library();
        library.pack(&library.id_for(handle)?, store)
    }

    fn list_text(&mut self, handle: &str) -> Result<String> {
        let languages = self.profiles().own_languages();
        let (library, store) = self.library();
        library.text(&library.id_for(handle)?, store, languages)
    }

    fn win(&mut self) -> &mut Self {
        let answer = self.answer();
        assert_eq!(self.type_in(&answer).seen().board.status, Status::Won);
        self
    }

    fn seen(&mut self) -> RoundView {
        self.tick().unwrap();
        self.view().round.unwrap()
    }

    /// Played, won and the streak.
    fn solo(&mut self) -> (u32, u32, u32) {
        let totals = self.totals().unwrap();
        (totals.solo.played, totals.solo.won, totals.streak)
    }

    fn play_list(&mut self, text: &str) -> &mut Self {
        self.must(ListCommand::Read(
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
