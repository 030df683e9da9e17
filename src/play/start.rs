//! What a player can start, and the slot in which each is played.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Choice, Filter, Mode};
use crate::challenge::Challenge;
use crate::game::{Alphabet, Rules, Word};

pub const MAX_SEATS: usize = 8;

/// A place where an activity can wait while the player is at another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Slot {
    #[default]
    Play,
    Daily,
    Modes,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// Ordinary play, on the chosen category or list.
    Words,
    /// The words that the album lacks in the category with this id.
    Missing(String),
    /// Set work that is to be played.
    Work,
    Chosen(Word, Alphabet),
    /// The word of a day gone by, or else today's.
    Daily(Option<Date>),
    Evil,
    Voyage,
    DailyVoyage,
    Challenge(Box<Challenge>),
    /// A new word, to play and then to send.
    Rematch(Alphabet, Rules),
    FirstWords,
    Learn(Lesson),
    /// On the list or the category with this id.
    Test(String),
    /// With the first word, where the players set the words.
    Match(MatchPlan, Secret),
}

/// Which words a sitting of Learn is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    /// The chosen category or list.
    Chosen,
    /// Those that are due, whatever they are from.
    Due,
    /// Those too, and the words that were lost or needed help in the rounds that the filter shows.
    Missed(Filter),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchKind {
    /// Any number of teams share dealt words. A hit keeps the turn and a miss passes it.
    #[default]
    Teams,
    /// Two players set words for each other.
    Friend,
    /// The player sets each word, and the coach guesses it.
    Computer,
}

/// A match as its host set it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchPlan {
    #[serde(default)]
    pub kind: MatchKind,
    pub names: Vec<String>,
    pub choice: Choice,
    /// `None` goes on to the end of the list, or for as long as the players like.
    pub rounds: Option<usize>,
    pub turn_seconds: Option<u32>,
    /// Each team's pupils, if they were drawn from the class.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Vec<String>>,
}

/// A word as a player typed it for another to guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Secret {
    pub word: String,
    pub clue: String,
}

impl Slot {
    /// What is played here unless the player starts something else.
    pub(super) fn usual(self) -> Option<Start> {
        match self {
            Self::Play => Some(Start::Words),
            Self::Daily => Some(Start::Daily(None)),
            Self::Modes => None,
        }
    }
}

impl MatchKind {
    pub fn mode(self) -> Mode {
        match self {
            Self::Teams => Mode::Teams,
            Self::Friend => Mode::Friend,
            Self::Computer => Mode::Computer,
        }
    }
}

impl Start {
    /// What its rounds are stored as.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Words => Mode::Solo,
            Self::Missing(_) => Mode::Album,
            Self::Work => Mode::Work,
            Self::Chosen(..) => Mode::Chosen,
            Self::Daily(None) => Mode::Daily,
            Self::Daily(Some(_)) => Mode::Past,
            Self::Evil => Mode::Evil,
            Self::FirstWords => Mode::FirstWords,
            Self::Voyage => Mode::Voyage,
            Self::DailyVoyage => Mode::DailyVoyage,
            Self::Challenge(_) | Self::Rematch(..) => Mode::Challenge,
            Self::Learn(Lesson::Chosen) => Mode::Learn,
            Self::Learn(_) => Mode::Review,
            Self::Test(_) => Mode::Test,
            Self::Match(plan, _) => plan.kind.mode(),
        }
    }

    pub fn slot(&self) -> Slot {
        match self {
            Self::Words | Self::FirstWords | Self::Missing(_) | Self::Work | Self::Chosen(..) => {
                Slot::Play
            }
            // Not among the modes, where starting one would end a match.
            Self::Challenge(_) | Self::Rematch(..) | Self::Test(_) => Slot::Play,
            Self::Daily(_) | Self::DailyVoyage => Slot::Daily,
            Self::Evil | Self::Voyage | Self::Learn(_) | Self::Match(..) => Slot::Modes,
        }
    }
}
