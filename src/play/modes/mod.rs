//! The ways to play. Each is one file: an [`Info`] with its fixed facts, and a [`Mode`] that deals its rounds.

pub(super) mod chosen;
pub(super) mod collect;
mod computer;
pub(super) mod daily;
mod evil;
mod friend;
pub mod learn;
pub(super) mod past;
mod practice;
pub(super) mod solo;
mod teams;
pub mod voyage;
pub(super) mod work;

use std::rc::Rc;

use jiff::civil::Date;

use super::dealer::Dealer;
use super::matches::Match;
use super::{After, Caption, Choice, Figures, Plan, Result, RoundView, Secret, SlotCommand};
use crate::game::{Guess, Status};
use crate::store::{Open, Record};

pub use teams::form as teams_form;

/// Every mode, those on the menu in the menu's order.
const ALL: &[&Info] = &[
    &voyage::INFO,
    &learn::INFO,
    &teams::INFO,
    &friend::INFO,
    &computer::INFO,
    &evil::INFO,
    &solo::INFO,
    &practice::INFO,
    &daily::INFO,
    &chosen::INFO,
    &collect::INFO,
    &past::INFO,
    &learn::REVIEW,
    &work::INFO,
];

/// The mode with this stored tag. One from a later release counts toward nothing, and is never resumed.
pub(super) fn info(tag: &str) -> &'static Info {
    ALL.iter()
        .find(|info| info.tag == tag)
        .unwrap_or(&&Info::PLAIN)
}

/// The menu of modes, each with its name.
pub fn offers() -> impl Iterator<Item = (Caption, &'static Offer)> {
    ALL.iter()
        .filter_map(|info| info.name.zip(info.offer.as_ref()))
}

/// A place where a round can wait while the player is at another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Slot {
    #[default]
    Play,
    Daily,
    Modes,
}

impl Slot {
    /// What is played here unless the player starts something else.
    pub(super) fn usual_mode(self) -> Option<Box<dyn Mode>> {
        match self {
            Self::Play => Some(Box::new(solo::Solo)),
            Self::Daily => Some(Box::new(daily::Daily)),
            Self::Modes => None,
        }
    }
}

/// Brings a mode back for a round that it left open. `None` if its stored state cannot be read.
type Resume = fn(&Open) -> Option<Box<dyn Mode>>;

pub(super) struct Info {
    /// What its rounds are stored under. It never changes.
    pub tag: &'static str,
    /// `None` for ordinary play.
    pub name: Option<Caption>,
    pub slot: Slot,
    /// The figures that its rounds count toward.
    pub counts: Option<Figures>,
    /// Advice and shown letters during a round, and a review after it.
    pub coach: bool,
    /// Whether the built-in words that are won go in the album.
    pub album: bool,
    /// "Never show this word again".
    pub hiding: bool,
    /// Whether a list that is played through ends on a summary.
    pub runs: bool,
    /// Whether the clue is always shown, and the word can be heard and its letters shown.
    pub teaches: bool,
    /// The computer guesses, and the player wins if it fails.
    pub computer: bool,
    pub controls: Controls,
    /// What stands under the word while there is nothing else to say.
    pub note: Option<Caption>,
    pub offer: Option<Offer>,
    /// `None` for a mode that this release does not have.
    pub resume: Option<Resume>,
}

impl Info {
    pub const PLAIN: Self = Self {
        tag: "",
        name: None,
        slot: Slot::Play,
        counts: None,
        coach: false,
        album: false,
        hiding: false,
        runs: false,
        teaches: false,
        computer: false,
        controls: Controls::NONE,
        note: None,
        offer: None,
        resume: None,
    };

    pub fn has_stars(&self) -> bool {
        self.coach && !self.has_seats()
    }

    pub fn has_seats(&self) -> bool {
        matches!(
            self.offer,
            Some(Offer {
                begin: Begin::Form(_),
                ..
            })
        )
    }

    /// Whether a finished round went as the player would wish.
    pub fn is_success(&self, record: &Record) -> bool {
        (record.round.status() == Status::Won) != self.computer
    }

    pub fn outcome(&self, record: &Record) -> Caption {
        match (self.is_success(record), record.about.helped()) {
            (true, _) if self.computer => Caption("outcome-stumped"),
            (false, _) if self.computer => Caption("outcome-found"),
            (true, false) => Caption("outcome-won"),
            (true, true) => Caption("outcome-won-helped"),
            (false, false) => Caption("outcome-lost"),
            (false, true) => Caption("outcome-lost-helped"),
        }
    }
}

/// What stands above a mode's rounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Controls {
    /// The button that leaves the mode.
    pub leave: Option<Caption>,
    pub rules: bool,
    /// The category, the level and the language.
    pub words: bool,
    /// The language alone.
    pub language: bool,
    pub calendar: bool,
    /// How far the chosen words have been learned.
    pub progress: bool,
}

impl Controls {
    pub const NONE: Self = Self {
        leave: None,
        rules: false,
        words: false,
        language: false,
        calendar: false,
        progress: false,
    };
}

/// A mode's card on the menu.
pub struct Offer {
    pub about: Caption,
    /// Three characters, on three tiles.
    pub emblem: &'static str,
    pub begin: Begin,
    /// Whether the words that are due are offered beside it.
    pub has_due: bool,
}

pub enum Begin {
    AtOnce(fn() -> SlotCommand),
    Form(&'static Form),
}

/// What a match's host fills in before it starts.
pub struct Form {
    pub title: Caption,
    /// What the seats are called at first; each is given its number.
    pub names: [Caption; 2],
    /// Any number of teams share dealt words. Otherwise two seats set words for each other.
    pub teams: bool,
    /// Whether people guess, so that they have names and can be given a clue.
    pub people: bool,
    pub start: fn(Plan, Secret) -> SlotCommand,
}

/// Makes a mode, or says why it cannot be played as it was set up.
#[derive(Clone)]
pub struct Start(pub(super) Rc<MakeMode>);

type MakeMode = dyn Fn(&mut Dealer<'_>) -> Result<Box<dyn Mode>>;

pub(super) fn start<M: Mode + 'static>(
    make: impl Fn(&mut Dealer<'_>) -> Result<M> + 'static,
) -> SlotCommand {
    SlotCommand::Start(Start(Rc::new(move |dealer| Ok(Box::new(make(dealer)?)))))
}

/// What a mode has to follow with.
pub(super) enum Deal {
    Now(Box<Record>),
    /// A round that takes too long to deal between two frames.
    Slow(Box<dyn FnOnce() -> Result<Record> + Send>),
    /// No other round, but something of its own to show after the last one.
    Summary,
    /// Nothing: the slot's usual mode takes over.
    Done,
    /// Nothing for now. Its last round stays, and the player goes on to ordinary play.
    Elsewhere,
}

impl From<Record> for Deal {
    fn from(record: Record) -> Self {
        Self::Now(Box::new(record))
    }
}

pub(super) trait Mode: Send {
    fn info(&self) -> &'static Info;

    /// The first round, or the one after `last`. On an error the mode must be as it was.
    fn deal(&mut self, dealer: &mut Dealer<'_>, last: Option<&Record>) -> Result<Deal>;

    /// Whether a round is one that it deals for this choice, whatever the rules.
    fn fits(&self, record: &Record, _: &Choice) -> bool {
        record.about.mode == self.info().tag
    }

    /// Whether it plays a round that was left open before it deals a new one.
    fn takes_up(&self, Open { record, .. }: &Open, dealer: &Dealer<'_>) -> bool {
        goes_on(self, record, dealer.choice())
    }

    /// Whether its round must make way for another, even if it has been begun.
    fn outdated(&self, _: &Record, _: &Dealer<'_>) -> bool {
        false
    }

    /// A chance to change the answer before this guess is played.
    fn before_guess(&mut self, _: &mut Record, _: &Guess, _: &mut Dealer<'_>) -> Result<()> {
        Ok(())
    }

    /// Adds what it has to add to a round that has just ended, before that is stored.
    fn finish(&self, _: &mut Record) {}

    /// How many more clues may be shown, if there is a limit.
    fn clues_left(&self, _: &Record) -> Option<u32> {
        None
    }

    /// Adds what it has to show besides the round.
    fn dress(&self, _: &Record, _: &mut RoundView) {}

    /// Whether leaving it ends it for good, and does not leave its round waiting.
    fn ends_on_leaving(&self) -> bool {
        false
    }

    /// What saying yes at the end of a round leads to.
    fn after(&self, _: &Record, _today: Date) -> After {
        After::Again
    }

    /// What it stores beside its round. A mode that has any stays open from one round to the next.
    fn state(&self) -> Option<serde_json::Value> {
        None
    }

    fn seats(&self) -> Option<&Match> {
        None
    }

    fn seats_mut(&mut self) -> Option<&mut Match> {
        None
    }
}

/// Whether an open round fits a mode, and has either been begun or has the chosen rules.
pub(super) fn goes_on(mode: &(impl Mode + ?Sized), record: &Record, choice: &Choice) -> bool {
    mode.fits(record, choice) && (record.touched() || record.round.rules() == choice.rules())
}
