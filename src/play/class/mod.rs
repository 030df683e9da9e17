//! The class: which profile is the teacher's, each one's picture and work, and the teacher's PIN.

mod pin;
pub(super) mod pupils;
pub(super) mod report;
pub(super) mod work;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::world::World;
use super::{MatchPlan, Result};
use crate::game::Rules;
use crate::store::{Profile, Work};
use pin::Pin;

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
    /// Gives a list to these pupils and takes it from the others. With no rules it is to be learned.
    SetWork {
        list: String,
        rules: Option<Rules>,
        pupils: Vec<i64>,
    },
    Teacher(Option<i64>),
    Ask(Asking),
    SetPin(Option<String>),
    Unlock(String),
    Lock,
}

#[derive(Default)]
pub struct Class {
    /// The profile that pasted the register or set the work. All others are pupils.
    pub teacher: Option<i64>,
    pub asking: Asking,
    /// The last match between teams, whose names and timer the next one starts with.
    pub teams: Option<MatchPlan>,
    faces: BTreeMap<i64, String>,
    work: BTreeMap<i64, Work>,
    pin: Option<Pin>,
    unlocked: bool,
}

impl Class {
    pub(super) fn refresh(&mut self, all: &[Profile], world: &mut World) -> Result<()> {
        let store = &mut world.store;
        self.teacher = store
            .app_value::<Option<i64>>("teacher")?
            .flatten()
            .filter(|id| all.iter().any(|profile| profile.id == *id));
        self.asking = store.app_value("asking")?.unwrap_or_default();
        self.teams = store.app_value("teams")?;
        self.pin = store.app_value("pin")?.flatten();
        self.faces = store.faces()?;
        self.work = store.work()?;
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
            let face = FACES
                .split_whitespace()
                .min_by_key(worn)
                .unwrap_or_default();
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
        FACES
            .split_whitespace()
            .find(|face| self.faces.get(&id).is_none_or(|worn| worn == face))
            .unwrap_or_default()
    }

    pub fn work(&self, id: i64) -> Option<&Work> {
        self.work.get(&id)
    }

    pub fn has_pin(&self) -> bool {
        self.pin.is_some()
    }

    /// Whether there is a PIN, and it has not been given.
    pub fn is_locked(&self) -> bool {
        self.pin.is_some() && !self.unlocked
    }

    pub(super) fn lock(&mut self) {
        self.unlocked = false;
    }

    fn unlock(&mut self, typed: &str, world: &mut World) -> Result<()> {
        if let Some(pin) = &self.pin {
            pin.check(typed, world)?;
        }
        self.unlocked = true;
        Ok(())
    }

    fn set_pin(&mut self, pin: Option<Pin>, world: &mut World) {
        self.unlocked = true;
        world.store.set_app_value("pin", pin);
    }
}
