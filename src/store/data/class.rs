//! What a class needs stored: the facts about each pupil, their set work, and past matches.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::{RuleSet, Rules};
use crate::store::ids::random_id;
use crate::store::items::{self, shelf};
use crate::store::shapes::profiles::{Profile, Stored};
use crate::store::shelves::{
    EVERYONE, FACES, GIVEN, GROUPS, MATCHES, PROFILES, SECRETS, TURNS, WORK, WRONG_SECRETS, YEARS,
};
use crate::store::{Reader, Result, Store};

/// A list that a pupil has been given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    /// That of the run in which it is played or tested.
    #[serde(rename = "since")]
    pub id: i64,
    pub list: String,
    #[serde(rename = "rules")]
    pub how: How,
    /// When it was set. Format 2 does not say.
    pub day: Option<Date>,
    /// For work from a file: the id that its list has on the teacher's computer.
    pub sent_as: Option<String>,
}

impl Work {
    pub fn new(list: String, how: How, today: Date) -> Self {
        Self {
            id: random_id(),
            list,
            how,
            day: Some(today),
            sent_as: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum How {
    Test,
    /// With the number of lives.
    #[serde(untagged)]
    Play(RuleSet, u32),
    #[serde(untagged)]
    Learn,
}

impl How {
    pub fn play(rules: Rules) -> Self {
        Self::Play(rules.set, rules.lives().unwrap_or_default())
    }

    /// `None` unless the words are guessed.
    pub fn rules(self) -> Option<Rules> {
        match self {
            Self::Play(RuleSet::Lives, lives) => Rules::with_lives(lives),
            Self::Play(set, _) => Some(set.usual()),
            Self::Test | Self::Learn => None,
        }
    }
}

/// A class that has been put away: when that was, and what tells it from another of that day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Year {
    pub day: Date,
    id: i64,
}

impl Year {
    pub fn ending(today: Date) -> Self {
        Self {
            day: today,
            id: random_id(),
        }
    }
}

/// Something that is kept of each profile.
#[derive(Clone, Copy)]
pub enum Fact {
    Face,
    Work,
    Group,
    Secret,
    WrongSecrets,
    Turn,
    Year,
}

impl Fact {
    fn shelf(self) -> &'static str {
        match self {
            Self::Face => FACES,
            Self::Work => WORK,
            Self::Group => GROUPS,
            Self::Secret => SECRETS,
            Self::WrongSecrets => WRONG_SECRETS,
            Self::Turn => TURNS,
            Self::Year => YEARS,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastMatch {
    pub mode: String,
    /// When it was last played.
    pub at: Timestamp,
    pub rounds: usize,
    pub scores: Vec<(String, u32)>,
}

fn by_profile<T: DeserializeOwned>(db: &Connection, name: &str) -> Result<BTreeMap<i64, T>> {
    let all = shelf(db, EVERYONE, name).map(|item| Ok((items::parse(item.key)?, item.parse()?)))?;
    Ok(all.into_iter().collect())
}

impl Store {
    /// By the profile's id.
    pub fn facts<T: DeserializeOwned>(&mut self, fact: Fact) -> Result<BTreeMap<i64, T>> {
        self.read(|db| by_profile(db, fact.shelf()))
    }

    pub fn set_fact<T: Serialize + Send + 'static>(&mut self, fact: Fact, profile: i64, value: T) {
        self.write(move |db| shelf(db, EVERYONE, fact.shelf()).put(&profile.to_string(), &value))
    }

    pub fn forget_fact(&mut self, fact: Fact, profile: i64) {
        self.write(move |db| {
            shelf(db, EVERYONE, fact.shelf())
                .remove(&profile.to_string())
                .map(drop)
        })
    }

    /// Gives these pictures to the profiles that have none.
    pub fn keep_faces(&mut self, faces: BTreeMap<i64, String>) {
        self.write(move |db| {
            let kept = shelf(db, EVERYONE, FACES);
            for (id, face) in &faces {
                if !kept.has(&id.to_string())? {
                    kept.put(&id.to_string(), face)?;
                }
            }
            Ok(())
        })
    }

    /// Work that is taken back counts as never given. Work that is replaced does not.
    pub fn set_work(&mut self, pupil: i64, work: Option<Work>) {
        self.write(move |db| {
            let (all, given) = (shelf(db, EVERYONE, WORK), shelf(db, pupil, GIVEN));
            let pupil = pupil.to_string();
            if let Some(work) = &work {
                all.put(&pupil, work)?;
                given.put(&work.list, &())?;
            } else if let Some(before) = all.get::<Work>(&pupil)? {
                all.remove(&pupil)?;
                given.remove(&before.list)?;
            }
            Ok(())
        })
    }

    /// The ids of the lists that are a pupil's work, or have been.
    pub fn given(&mut self, pupil: &Profile) -> Result<Vec<String>> {
        self.read(|db| shelf(db, pupil.id, GIVEN).keys())
    }

    /// The classes that have been put away, each with its pupils.
    pub fn years(&mut self) -> Result<BTreeMap<Year, Vec<Profile>>> {
        self.read(|db| {
            let mut years: BTreeMap<Year, Vec<Profile>> = BTreeMap::new();
            for (id, year) in by_profile(db, YEARS)? {
                if let Some(Stored { name }) = shelf(db, EVERYONE, PROFILES).get(&id.to_string())? {
                    years.entry(year).or_default().push(Profile { id, name });
                }
            }
            Ok(years)
        })
    }

    /// The latest first.
    pub fn matches(&mut self, host: &Profile) -> Result<Vec<PastMatch>> {
        let mut all = self.read(|db| shelf(db, host.id, MATCHES).map(|item| item.parse()))?;
        all.reverse();
        Ok(all)
    }

    pub fn keep_match(&mut self, host: &Profile, id: i64, played: PastMatch) {
        self.write_for(host, move |db, owner| {
            shelf(db, owner, MATCHES).put(&id.to_string(), &played)
        })
    }
}

impl Reader {
    /// Whether a list is a pupil's work, or has been.
    pub fn was_given(&self, pupil: &Profile, list: &str) -> Result<bool> {
        self.read(|db| shelf(db, pupil.id, GIVEN).has(list))
    }
}
