//! The class: which profile is the teacher's, and each pupil's picture, group and work.

mod carried;
mod paper;
pub mod parcel;
pub(super) mod post;
pub(super) mod pupils;
pub(super) mod reports;
mod sign_in;
pub(super) mod work;

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::world::World;
use super::{MatchPlan, Result};
use crate::store::{Fact, Profile, Work, Year};
pub use sign_in::{Door, SECRETS};

/// The most profiles that can be made.
pub const MAX_CLASS: usize = 200;
/// Pictures that a child can tell apart and name, and would not mind being.
const FACES: &str = include_str!("../../../assets/pictures/faces.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Anyone, where nobody is the teacher.
    Player,
    Teacher,
    /// Everyone but the teacher.
    Pupil,
    /// An early reader, who has First words and nothing else.
    Child,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Open,
    /// Once the teacher's PIN has been given or, where a class has none, chosen.
    AfterPin,
    Never,
}

/// When the grid of names comes up by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Asking {
    #[default]
    Never,
    AtStart,
    /// At the start too.
    AfterEachSet,
}

#[derive(Clone)]
pub enum ClassCommand {
    /// Makes a profile for each name that has none. In the window, a class that has no PIN must be given one.
    Add {
        names: Vec<String>,
        pin: Option<String>,
    },
    /// Gives the work to these pupils, and takes it from any others who have it.
    SetWork(Work, Vec<i64>),
    /// Makes these pupils the group of this name, in place of the one that was `edited`. With none it is gone.
    Group {
        edited: Option<String>,
        name: String,
        pupils: Vec<i64>,
    },
    MarkPaper(PaperMark),
    Teacher(Option<i64>),
    Ask(Asking),
    SetPin(Option<String>),
    Unlock(String),
    Lock,
    UseSecrets(bool),
    /// Gives a pupil another secret picture.
    NewSecret(i64),
    /// Goes on as this pupil, if the picture at this place of [`SECRETS`] is theirs.
    SignIn(i64, usize),
    /// Locks, too.
    SignOut,
    /// Puts the class away, and brings out this earlier one if one is named.
    NewYear(Option<Year>),
}

/// How one pupil did on paper. It replaces what was entered for them with the same list and day.
#[derive(Clone)]
pub struct PaperMark {
    pub list: String,
    pub day: Date,
    pub pupil: i64,
    /// The places of the words in the list. `None` for a pupil who did not take the test.
    pub missed: Option<Vec<usize>>,
}

#[derive(Default)]
pub struct Class {
    /// The profile that pasted the register or set the work. All others are pupils.
    pub teacher: Option<i64>,
    asking: Asking,
    /// The last match between teams, whose names and timer the next one starts with.
    pub teams: Option<MatchPlan>,
    pub door: Door,
    /// The classes that have been put away, the earliest first.
    pub years: BTreeMap<Year, Vec<Profile>>,
    faces: BTreeMap<i64, String>,
    work: BTreeMap<i64, Work>,
    groups: BTreeMap<i64, String>,
    turns: BTreeMap<i64, Date>,
}

impl Class {
    pub(super) fn refresh(&mut self, all: &[Profile], world: &mut World) -> Result<()> {
        let store = &mut world.store;
        self.teacher = store
            .app_value::<Option<i64>>("teacher")?
            .flatten()
            .filter(|id| all.iter().any(|profile| profile.id == *id));
        self.asking = store.app_value("asking")?.unwrap_or_default();
        self.teams = store.app_value("teams")?.flatten();
        self.door.refresh(store)?;
        self.years = store.years()?;
        self.faces = store.facts(Fact::Face)?;
        self.work = store.facts(Fact::Work)?;
        self.turns = store.facts(Fact::Turn)?;
        self.groups = store.facts(Fact::Group)?;
        self.groups
            .retain(|id, _| all.iter().any(|profile| profile.id == *id));
        self.give_faces(all);
        Ok(())
    }

    /// Gives each profile that has no picture the one that is worn least.
    fn give_faces(&mut self, all: &[Profile]) {
        for profile in all {
            let wears = |other: &Profile, face: &str| {
                self.faces.get(&other.id).is_some_and(|it| it == face)
            };
            let worn = |face: &&str| all.iter().filter(|other| wears(other, face)).count();
            let face = Self::faces().min_by_key(worn).unwrap_or_default();
            self.faces.entry(profile.id).or_insert(face.into());
        }
    }

    /// Stores the pictures as they are now, so that no change to the class gives anyone another.
    pub(super) fn keep_faces(&self, world: &mut World) {
        world.store.keep_faces(self.faces.clone());
    }

    pub(super) fn keep_teams(&mut self, plan: &MatchPlan, world: &mut World) {
        self.teams = Some(plan.clone());
        world.store.set_app_value("teams", plan.clone());
    }

    pub fn faces() -> impl Iterator<Item = &'static str> {
        FACES.split_whitespace()
    }

    /// For a new profile, before the pictures are kept.
    pub(super) fn wear(&mut self, id: i64, face: &str) {
        self.faces.insert(id, face.into());
    }

    /// A profile's picture, as an emoji.
    pub fn face(&self, id: i64) -> &'static str {
        Self::faces()
            .find(|face| self.faces.get(&id).is_none_or(|worn| worn == face))
            .unwrap_or_default()
    }

    pub fn work(&self, id: i64) -> Option<&Work> {
        self.work.get(&id)
    }

    /// What giving a pupil this work would take from them. The same list, set in another way, is only its next step.
    pub fn displaced(&self, id: i64, by: &Work) -> Option<&Work> {
        let is_next_step =
            |old: &Work| old.list == by.list && (old.id == by.id || old.how != by.how);
        self.work(id).filter(|old| !is_next_step(old))
    }

    pub fn group(&self, id: i64) -> Option<&str> {
        self.groups.get(&id).map(String::as_str)
    }

    pub fn groups(&self) -> BTreeSet<&str> {
        self.groups.values().map(String::as_str).collect()
    }

    pub fn had_turn(&self, id: i64, today: Date) -> bool {
        self.turns.get(&id) == Some(&today)
    }

    /// Only a pupil has turns.
    pub(super) fn note_turn(&mut self, id: i64, world: &mut World) {
        let today = world.now().date();
        let is_pupil = self.teacher.is_some_and(|teacher| teacher != id);
        if is_pupil && !self.had_turn(id, today) {
            self.turns.insert(id, today);
            world.store.set_fact(Fact::Turn, id, today);
        }
    }

    /// With secret pictures it is at the start, at least.
    pub fn asking(&self) -> Asking {
        match self.asking {
            Asking::Never if self.has_secrets() => Asking::AtStart,
            asking => asking,
        }
    }

    /// Whether a pupil must know their picture. Without a PIN, anyone could switch that off.
    pub fn has_secrets(&self) -> bool {
        self.door.wants_secrets && self.door.has_pin() && self.teacher.is_some()
    }
}
