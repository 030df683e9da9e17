//! Sittings on a real data folder, with a clock that the test moves.

mod daily;
mod matches;
mod rounds;

use std::sync::{Arc, Mutex};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::game::Status;
use crate::lists::Options;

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
        Self { dir: tempfile::tempdir().unwrap(), now, zone: TimeZone::posix(posix_zone).unwrap() }
    }

    pub fn wait(&self, seconds: i64) {
        *self.now.lock().unwrap() += SignedDuration::from_secs(seconds);
    }

    pub fn launch(&self, launch: Launch) -> Session {
        let (now, zone) = (self.now.clone(), self.zone.clone());
        let clock: Clock = Arc::new(move || now.lock().unwrap().to_zoned_datetime(zone.clone()));
        let setup = Setup {
            clock,
            seed: Some(7),
            ..Setup::system(Some(self.dir.path().into()), "en".into(), "Player 1".into())
        };
        let mut session = Session::open(setup).unwrap();
        session.start_where_left(launch).unwrap();
        session
    }

    pub fn start(&self) -> Session {
        self.launch(Launch::default())
    }
}

impl Session {
    pub fn answer(&self) -> String {
        self.table().unwrap().record.round.spelling().to_string()
    }

    /// The letters that the answer lacks.
    pub fn wrong_letters(&self) -> String {
        let round = &self.table().unwrap().record.round;
        round
            .alphabet()
            .keys()
            .iter()
            .filter(|&&key| !crate::game::check_guess(round.answer(), key))
            .map(|key| key.as_char())
            .collect()
    }

    fn must(&mut self, command: Command) -> &mut Self {
        self.apply(command).unwrap();
        self
    }

    fn type_in(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |session, key| session.must(Command::Guess(key)))
    }

    fn win(&mut self) -> &mut Self {
        let answer = self.answer();
        assert_eq!(self.type_in(&answer).seen().board.status, Status::Won);
        self
    }

    fn seen(&mut self) -> View {
        self.tick().unwrap();
        self.view().unwrap()
    }

    /// Played, won and the streak.
    fn solo(&mut self) -> (u32, u32, u32) {
        let tally = self.summary(Filter::default()).unwrap().solo;
        (tally.score.played, tally.score.won, tally.streak)
    }

    fn play_list(&mut self, text: &str) -> &mut Self {
        self.must(Command::Read(Input::Text(text.into()), Options::default()));
        self.must(Command::SaveDraft { id: None, name: "Week 9".into(), play: true })
    }
}
