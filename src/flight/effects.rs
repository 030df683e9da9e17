//! The twists and the keepsakes: rows of a table, over a few hooks.

use serde::{Deserialize, Serialize};

use crate::game::Tolls;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    #[default]
    None,
    Fog,
    Volcano,
    Thorns,
    Storm,
    Bridge,
    Ice,
    Cave,
    Ruins,
    Headwind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keepsake {
    Spyglass,
    Umbrella,
    Honey,
    Feather,
    Clover,
    Flag,
    Compass,
    Trumpet,
    Lantern,
    Shield,
    Net,
    Fiddle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hook {
    Toll(Tolls),
    /// A letter is there from the start.
    Show(Show),
    /// So many balloons pop before the word, come back after it, or fit in the bunch besides.
    Pop(u32),
    Back(u32),
    Room(u32),
    NoCategory,
    /// No clue, and no letter is shown.
    Dark,
    RareWord,
    /// The twist does nothing.
    Calm,
}

impl Hook {
    pub fn popped(self) -> u32 {
        if let Self::Pop(n) = self { n } else { 0 }
    }

    pub fn back(self) -> u32 {
        if let Self::Back(n) = self { n } else { 0 }
    }

    pub fn room(self) -> u32 {
        if let Self::Room(n) = self { n } else { 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Show {
    First,
    Last,
    Rarest,
}

/// When a keepsake works.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum When {
    Always,
    Twist,
    Dragon,
    /// After a word with one miss or none, and after one that was guessed whole while three letters were hidden.
    Clean,
    Called,
}

/// Far more than any miss costs.
const FREE: i8 = -9;

macro_rules! toll {
    ($which:ident, $extra:expr) => {
        Hook::Toll(Tolls {
            $which: $extra,
            ..Tolls::NONE
        })
    };
}

#[rustfmt::skip]
const TWISTS: [(Twist, &str, &[Hook]); 10] = [
    (Twist::None, "🌲", &[]),
    (Twist::Fog, "🌫️", &[Hook::NoCategory]),
    (Twist::Volcano, "🌋", &[toll!(wrong_vowel, 1)]),
    (Twist::Thorns, "🌵", &[toll!(first_miss, 1)]),
    (Twist::Storm, "⛈️", &[toll!(miss_again, 1)]),
    (Twist::Bridge, "🌉", &[toll!(right_vowel, 1)]),
    (Twist::Ice, "🧊", &[toll!(late_miss, 1)]),
    (Twist::Cave, "🦇", &[Hook::Dark]),
    (Twist::Ruins, "🏛️", &[Hook::RareWord]),
    (Twist::Headwind, "🌬️", &[Hook::Pop(1)]),
];

/// In the order in which a player finds them.
#[rustfmt::skip]
const KEEPSAKES: [(Keepsake, &str, When, &[Hook]); 12] = [
    (Keepsake::Spyglass, "🔭", When::Always, &[Hook::Show(Show::Last)]),
    (Keepsake::Umbrella, "☂️", When::Always, &[toll!(first_miss, FREE)]),
    (Keepsake::Honey, "🍯", When::Always, &[Hook::Back(1)]),
    (Keepsake::Feather, "🪶", When::Always, &[toll!(wrong_vowel, FREE)]),
    (Keepsake::Clover, "🍀", When::Clean, &[Hook::Back(2)]),
    (Keepsake::Flag, "🚩", When::Twist, &[Hook::Back(2)]),
    (Keepsake::Compass, "🧭", When::Always, &[Hook::Show(Show::First)]),
    (Keepsake::Trumpet, "🎺", When::Called, &[Hook::Back(2)]),
    (Keepsake::Lantern, "🏮", When::Twist, &[Hook::Show(Show::Rarest)]),
    (Keepsake::Shield, "🛡️", When::Twist, &[Hook::Calm, Hook::Back(1)]),
    (Keepsake::Net, "🕸️", When::Always, &[Hook::Room(4)]),
    (Keepsake::Fiddle, "🎻", When::Dragon, &[Hook::Show(Show::First), Hook::Show(Show::Last)]),
];

impl Twist {
    /// All but the ordinary way.
    pub fn all() -> impl Iterator<Item = Self> {
        TWISTS[1..].iter().map(|row| row.0)
    }

    pub fn emoji(self) -> &'static str {
        TWISTS[self as usize].1
    }

    pub(super) fn hooks(self) -> &'static [Hook] {
        TWISTS[self as usize].2
    }
}

impl Keepsake {
    pub fn all() -> impl Iterator<Item = Self> {
        KEEPSAKES.iter().map(|row| row.0)
    }

    pub fn emoji(self) -> &'static str {
        KEEPSAKES[self as usize].1
    }

    pub(super) fn hooks(self, holds: impl Fn(When) -> bool) -> &'static [Hook] {
        let (.., when, hooks) = KEEPSAKES[self as usize];
        if holds(when) { hooks } else { &[] }
    }
}

#[test]
fn each_row_stands_at_its_own_place() {
    assert!(Twist::all().map(|it| it as usize).eq(1..TWISTS.len()));
    assert!(Keepsake::all().map(|it| it as usize).eq(0..KEEPSAKES.len()));
}
