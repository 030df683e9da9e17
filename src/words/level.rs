//! What words can be chosen by: how familiar they are, and how long.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Easy words are known at six or seven, medium ones at ten, and hard ones later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    #[default]
    Any,
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Any, Self::Easy, Self::Medium, Self::Hard];

    /// As the packs, the command line and JSON write it.
    pub fn id(self) -> Option<&'static str> {
        [None, Some("easy"), Some("medium"), Some("hard")][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == Some(id))
    }

    pub fn admits(self, level: Self) -> bool {
        self == Self::Any || self == level
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    #[default]
    Any,
    Short,
    Medium,
    Long,
}

impl Length {
    pub const ALL: [Self; 4] = [Self::Any, Self::Short, Self::Medium, Self::Long];

    pub fn letters(self) -> RangeInclusive<usize> {
        match self {
            Self::Any => 0..=usize::MAX,
            Self::Short => 0..=5,
            Self::Medium => 6..=8,
            Self::Long => 9..=usize::MAX,
        }
    }
}
