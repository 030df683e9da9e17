//! The ways of playing. Each owns its state, says what it shows and offers, and does the acts that it offers.

mod challenge;
mod daily;
mod evil;
mod first_words;
mod learn;
mod lesson;
mod marking;
mod match_log;
mod matches;
mod run;
mod spelling;
mod test;
mod voyage;
mod words;

use std::time::Duration;

use super::dealer::Dealer;
use super::scene::Next;
use super::table::{Framing, Table};
use super::{Act, Lesson, Mode, Offer, Result, Scene, Secret, Start};
use crate::store::{Attempt, Finished, Open};

pub use match_log::SOLVE_BONUS;

pub(super) trait Activity: Send {
    fn scene(&self, dealer: &Dealer) -> Scene;

    fn offers(&self, dealer: &Dealer) -> Vec<Offer>;

    /// Does one of the acts on offer.
    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow>;

    /// Takes in finished jobs and the passing of time, and says how soon it must be called again.
    fn tick(&mut self, dealer: &mut Dealer) -> Result<Option<Duration>>;

    /// What it is resumed from. `None` while its first word is being dealt.
    fn open(&self) -> Option<Open>;

    /// Whether it can go on as what was started, given the player's choice, the lists and the date.
    fn suits(&mut self, start: &Start, dealer: &mut Dealer) -> Result<bool>;

    /// Whether it waits in the store when the player leaves it, and is not dropped.
    fn waits(&self) -> bool;
}

/// What follows an act.
pub(super) enum Flow {
    Stay,
    /// What was started here is started again.
    Again,
    /// The slot's usual activity takes over.
    Done,
    /// This stays as it is, and the player goes on to ordinary play.
    Elsewhere,
    /// It is stored as it stands, and goes on by itself.
    Onward,
}

/// `None` if there is nothing left of it to play.
pub(super) fn begin(start: &Start, dealer: &mut Dealer) -> Result<Option<Box<dyn Activity>>> {
    Ok(Some(match start {
        Start::Words | Start::Missing(_) | Start::Work | Start::Chosen(..) => {
            let Some(record) = words::deal(start, dealer)? else {
                return Ok(None);
            };
            Box::new(words::Words::new(record))
        }
        Start::Daily(day) => Box::new(daily::Daily::begin(*day, dealer)?),
        Start::Evil => Box::new(evil::Evil::begin(dealer)?),
        Start::Voyage | Start::DailyVoyage => {
            Box::new(voyage::Voyage::begin(start.mode(), dealer)?)
        }
        Start::Challenge(it) => Box::new(challenge::Contest::begin(it, dealer)?),
        Start::Rematch(alphabet, rules) => {
            Box::new(challenge::Contest::rematch(alphabet, *rules, dealer)?)
        }
        Start::FirstWords => Box::new(first_words::FirstWords::begin(dealer)?),
        Start::Learn(lesson) => Box::new(learn::Learn::begin(*lesson, dealer)?),
        Start::Test(list) if dealer.library.pack_name(list).is_none() => return Ok(None),
        Start::Test(list) => Box::new(test::Test::begin(list, dealer)?),
        Start::Match(plan, secret) => {
            Box::new(matches::Match::begin(plan.clone(), secret, dealer)?)
        }
    }))
}

/// `None` if its stored state cannot be read.
pub(super) fn resume(open: Open, dealer: &mut Dealer) -> Result<Option<Box<dyn Activity>>> {
    fn boxed(activity: impl Activity + 'static) -> Box<dyn Activity> {
        Box::new(activity)
    }
    let state = open.state.unwrap_or_default();
    Ok(match (Mode::of(open.record.about()), open.record) {
        (Mode::Learn | Mode::Review, step) => learn::Learn::resume(step, state, dealer)?.map(boxed),
        (Mode::Test, Attempt::Spelled(it)) => Some(boxed(test::Test::ask(it, dealer)?)),
        (Mode::Test, _) => None,
        (Mode::FirstWords, _) => Some(boxed(first_words::FirstWords::begin(dealer)?)),
        (_, Attempt::Spelled(_)) => None,
        (mode, Attempt::Guessed(record)) => match mode {
            Mode::Daily | Mode::Past => Some(boxed(daily::Daily(Table::new(record)))),
            Mode::Evil => Some(boxed(evil::Evil::new(record))),
            Mode::Voyage | Mode::DailyVoyage => voyage::Voyage::resume(record, state).map(boxed),
            Mode::Challenge | Mode::SecondTry => {
                challenge::Contest::resume(record, state).map(boxed)
            }
            _ if mode.is_match() => matches::Match::resume(record, state).map(boxed),
            _ => Some(boxed(words::Words::new(record))),
        },
    })
}

/// What would go on with an activity that was left open. `None` for one of a later release, or of a child.
pub(super) fn start_of(open: &Open) -> Option<Start> {
    let dealt = open.record.dealt();
    let state = || open.state.as_ref();
    Some(match Mode::of(dealt.about) {
        Mode::Solo => Start::Words,
        Mode::Album => Start::Missing(dealt.about.pack.clone()?),
        Mode::Work => Start::Work,
        Mode::Chosen => Start::Chosen(dealt.word.clone(), dealt.alphabet.clone()),
        Mode::Daily => Start::Daily(None),
        Mode::Past => Start::Daily(dealt.about.day),
        Mode::Evil => Start::Evil,
        Mode::Voyage => Start::Voyage,
        Mode::DailyVoyage => Start::DailyVoyage,
        Mode::Challenge | Mode::SecondTry => Start::Challenge(Box::new(challenge::of(state()?)?)),
        Mode::Learn => Start::Learn(Lesson::Chosen),
        Mode::Review if state()?["missed"] == true => {
            Start::Learn(Lesson::Missed(Default::default()))
        }
        Mode::Review => Start::Learn(Lesson::Due),
        Mode::Test => Start::Test(dealt.about.pack.clone()?),
        Mode::Teams | Mode::Friend | Mode::Computer => {
            let plan = serde_json::from_value(state()?["plan"].clone());
            Start::Match(plan.ok()?, Secret::default())
        }
        Mode::FirstWords | Mode::PaperTest | Mode::Unknown => return None,
    })
}

/// Whether starting this looks at an open activity first. That one goes on if it [suits](Activity::suits).
pub(super) fn looks_at(start: &Start, open: &Open, dealer: &Dealer) -> bool {
    let about = open.record.about();
    match start {
        Start::Words => open
            .record
            .record()
            .is_some_and(|it| words::comes_first(it, dealer)),
        // That day's word may have been begun on the day itself.
        Start::Daily(Some(day)) => about.day == Some(*day),
        Start::Learn(_) => Mode::of(about).teaches(),
        Start::Challenge(_) | Start::Test(_) => start_of(open).as_ref() == Some(start),
        Start::Match(..) | Start::Rematch(..) => false,
        _ => Mode::of(about) == start.mode(),
    }
}

/// A round or a spelling of the history, on show.
pub(super) enum Past {
    Round(Box<Table>),
    Spelling(Box<Scene>),
}

impl Past {
    pub fn new(finished: Finished, dealer: &Dealer) -> Self {
        match finished.record {
            Attempt::Guessed(record) => {
                Self::Round(Box::new(Table::finished(record, finished.par)))
            }
            Attempt::Spelled(it) => Self::Spelling(Box::new(spelling::scene(
                &it,
                &Default::default(),
                false,
                dealer,
            ))),
        }
    }

    pub fn scene(&self, dealer: &Dealer) -> Scene {
        match self {
            Self::Round(table) => table.scene(Framing::alone(Next::Again), dealer),
            Self::Spelling(scene) => Scene::clone(scene),
        }
    }
}
