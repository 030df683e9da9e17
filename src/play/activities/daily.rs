//! The daily word: one round a day for each language, by the local calendar. A day gone by counts toward no streak.

use std::time::Duration;

use jiff::civil::Date;

use super::{Activity, Flow};
use crate::game::Round;
use crate::play::dealer::Dealer;
use crate::play::scene::{Next, Note};
use crate::play::table::{Framing, Table};
use crate::play::{Act, Mode, Offer, Problem, Result, Scene, Start};
use crate::store::{About, Attempt, Finished, Open, Record, daily_uid};
use crate::words;

/// How often the date is looked at. A timer set for midnight would sleep through a suspended computer.
const DATE_WATCH: Duration = Duration::from_secs(30);

pub(super) struct Daily(pub Table);

impl Daily {
    /// A day that has been played shows its result.
    pub fn begin(past: Option<Date>, dealer: &mut Dealer) -> Result<Self> {
        let choice = dealer.profiles.choice(Mode::Daily);
        let (alphabet, day) = (choice.language(), past.unwrap_or(dealer.today()));
        let uid = daily_uid(alphabet.code(), day);
        let played = dealer
            .world
            .store
            .finished(dealer.profiles.current(), uid)?;
        if let Some(Finished {
            record: Attempt::Guessed(record),
            par,
            ..
        }) = played
        {
            return Ok(Self(Table::finished(record, par)));
        }
        let (category, entry) = words::daily::word(alphabet.code(), day)
            .ok_or(Problem::NoBuiltinWords(alphabet.name()))?;
        let about = About {
            uid,
            clue: entry.clue.clone(),
            // The schedule is frozen, and the packs have since been put right.
            category: Some(
                words::find(alphabet.code(), &entry.word)
                    .map_or(category, |(pack, _)| &pack.name)
                    .into(),
            ),
            day: Some(day),
            ..Start::Daily(past).mode().about()
        };
        let round = Round::new(entry.word, &alphabet, choice.rules());
        Ok(Self(Table::new(Record::new(about, round))))
    }

    fn is_todays(&self, dealer: &Dealer) -> bool {
        self.0.record.about.day == Some(dealer.today())
    }
}

impl Activity for Daily {
    fn scene(&self, dealer: &Dealer) -> Scene {
        let next = if self.is_todays(dealer) {
            Next::Elsewhere
        } else {
            Next::TodaysWord
        };
        let is_late = !self.is_todays(dealer) && Mode::of(&self.0.record.about) == Mode::Daily;
        let framing = Framing {
            note: is_late.then_some(Note::TodayWaits),
            ..Framing::alone(next)
        };
        self.0.scene(framing, dealer)
    }

    fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        self.0.offers(dealer)
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        match act {
            Act::Next if self.is_todays(dealer) => return Ok(Flow::Elsewhere),
            Act::Next => return Ok(Flow::Done),
            act => self.0.act(act, dealer),
        }
        self.0.collect().map(|()| Flow::Stay)
    }

    fn tick(&mut self, dealer: &mut Dealer) -> Result<Option<Duration>> {
        self.0.tick(dealer).map(|()| Some(DATE_WATCH))
    }

    fn open(&self) -> Option<Open> {
        Some(self.0.open(None))
    }

    /// A round begun on an earlier day is finished first.
    fn suits(&mut self, start: &Start, dealer: &mut Dealer) -> Result<bool> {
        let (record, choice) = (&self.0.record, dealer.profiles.choice(Mode::Daily));
        let is_under_way = record.is_begun() && !record.is_over();
        Ok(record.round.alphabet().code() == choice.language().code()
            && (record.is_begun() || record.round.rules() == choice.rules())
            && (self.is_todays(dealer) || is_under_way || *start != Start::Daily(None)))
    }

    fn waits(&self) -> bool {
        self.0.record.is_begun()
    }
}
