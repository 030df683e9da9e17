//! What a class needs stored: its pictures, its set work and its past matches, and every profile's rounds on one word.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::{RuleSet, Word};
use crate::store::items::{self, Head, shelf};
use crate::store::shapes::profiles::Profile;
use crate::store::shapes::rounds::{Finished, topic};
use crate::store::shelves::{EVERYONE, FACES, GIVEN, MATCHES, WORK};
use crate::store::{Reader, Result, Store};

/// A list that a pupil has been given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub list: String,
    /// With the number of lives. `None` if it is to be learned.
    pub rules: Option<(RuleSet, u32)>,
    /// How far the database had got when it was set. It is the id of the run in which it is played.
    pub since: i64,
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
    pub fn revision(&mut self) -> Result<i64> {
        Ok(self.read(Head::read)?.revision)
    }

    /// Each profile's picture, if it has been given one for good.
    pub fn faces(&mut self) -> Result<BTreeMap<i64, String>> {
        self.read(|db| by_profile(db, FACES))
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

    /// Each pupil's work.
    pub fn work(&mut self) -> Result<BTreeMap<i64, Work>> {
        self.read(|db| by_profile(db, WORK))
    }

    /// Work that is taken back counts as never given. Work that is replaced does not.
    pub fn set_work(&mut self, changes: Vec<(i64, Option<Work>)>) {
        self.write(move |db| {
            let all = shelf(db, EVERYONE, WORK);
            for (pupil, work) in &changes {
                let given = shelf(db, *pupil, GIVEN);
                let pupil = pupil.to_string();
                if let Some(work) = work {
                    all.put(&pupil, work)?;
                    given.put(&work.list, &())?;
                } else if let Some(before) = all.get::<Work>(&pupil)? {
                    all.remove(&pupil)?;
                    given.remove(&before.list)?;
                }
            }
            Ok(())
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

    /// Everyone's finished rounds on a word, oldest first, each with its profile's id.
    pub fn rounds_on(&self, word: &Word) -> Result<Vec<(i64, Finished)>> {
        let mut found = self.read(|db| {
            let mut found = Vec::new();
            items::scan(db, "WHERE topic = ?", [topic(word.as_str())], |item| {
                let (item, _) = item?;
                found.push((item.born, item.owner, item.value.to_owned()));
                Ok(())
            })?;
            Ok(found)
        })?;
        found.sort_unstable();
        // Replayed only now, when the file is free again.
        found
            .into_iter()
            .map(|(_, owner, round)| Ok((owner, items::parse(&round)?)))
            .collect()
    }
}
