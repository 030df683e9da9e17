//! The tabs, and the parts of the Record screen, of Settings and of the Class screen.

use crate::play::{Profiles, Role, Slot};

/// A part of the Record screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Overview,
    Album,
    History,
    Matches,
    Tests,
}

/// A part of the Class screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Week,
    Words,
    Marks,
    Pupils,
}

/// A part of Settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Appearance,
    Sound,
    Words,
    Profiles,
    Data,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Play,
    Daily,
    Modes,
    Lists,
    Record,
    Settings,
    Class,
}

impl Tab {
    pub const ALL: [Self; 7] = [
        Self::Play,
        Self::Daily,
        Self::Modes,
        Self::Lists,
        Self::Record,
        Self::Settings,
        Self::Class,
    ];

    pub fn shown(profiles: &Profiles) -> Vec<Self> {
        let is_shown = |tab: &Self| match tab {
            Self::Lists => profiles.role() != Role::Pupil,
            Self::Class => profiles.teaches(),
            _ => true,
        };
        Self::ALL.into_iter().filter(is_shown).collect()
    }

    pub fn of(slot: Slot) -> Self {
        match slot {
            Slot::Play => Self::Play,
            Slot::Daily => Self::Daily,
            Slot::Modes => Self::Modes,
        }
    }

    pub fn slot(self) -> Option<Slot> {
        [Slot::Play, Slot::Daily, Slot::Modes]
            .into_iter()
            .find(|&slot| Self::of(slot) == self)
    }

    pub fn label(self) -> String {
        match self {
            Self::Play => t!("tab-play"),
            Self::Daily => t!("tab-daily"),
            Self::Modes => t!("tab-modes"),
            Self::Lists => t!("tab-lists"),
            Self::Record => t!("tab-record"),
            Self::Settings => t!("tab-settings"),
            Self::Class => t!("class"),
        }
    }
}
