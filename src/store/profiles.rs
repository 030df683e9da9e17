//! Profiles, their settings, and the few values that belong to the computer.

use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::items::{EVERYONE, shelf};
use super::{Result, Store, stable_id};

/// By id. A profile's id is the owner of its own shelves.
pub(super) const PROFILES: &str = "profile";
/// Each setting is an item of its own, so that a window that changes one cannot undo another window's change.
pub(super) const SETTINGS: &str = "setting";
pub(super) const APP: &str = "app";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: i64,
    pub name: String,
}

impl Profile {
    /// The profile that a new data folder starts with.
    pub fn first(name: String) -> Self {
        Self { id: 1, name }
    }

    /// Its id comes from its name, so that two copies that make it at the same moment make one.
    pub fn new(name: String, taken: &[i64]) -> Self {
        let mut id = stable_id(name.to_lowercase());
        while taken.contains(&id) {
            id += 1;
        }
        Self { id, name }
    }
}

pub(super) fn put(db: &Connection, profile: &Profile) -> Result<()> {
    shelf(db, EVERYONE, PROFILES).put(&profile.id.to_string(), profile)
}

pub(super) fn all(db: &Connection) -> Result<Vec<Profile>> {
    shelf(db, EVERYONE, PROFILES).map(|item| item.parse())
}

/// Makes the profile if it is missing, as it is when another copy deleted it in the middle of a round.
pub(super) fn ensure(db: &Connection, profile: &Profile) -> Result<()> {
    if shelf(db, EVERYONE, PROFILES).has(&profile.id.to_string())? {
        Ok(())
    } else {
        put(db, profile)
    }
}

impl Store {
    /// By name.
    pub fn profiles(&mut self) -> Result<Vec<Profile>> {
        let mut all = self.read(all)?;
        all.sort_by_cached_key(|profile| profile.name.to_lowercase());
        Ok(all)
    }

    pub fn rename_profile(&mut self, id: i64, name: String) -> Result<()> {
        self.write(move |db| {
            put(
                db,
                &Profile {
                    id,
                    name: name.clone(),
                },
            )
        })
    }

    /// Each of the profile's settings, under a name such as `look.theme`.
    pub fn settings(&mut self, profile: &Profile) -> Result<Vec<(String, Value)>> {
        self.read(|db| shelf(db, profile.id, SETTINGS).all())
    }

    pub fn change_settings(
        &mut self,
        profile: Profile,
        changes: Vec<(String, Value)>,
    ) -> Result<()> {
        self.write(move |db| {
            ensure(db, &profile)?;
            changes
                .iter()
                .try_for_each(|(name, value)| shelf(db, profile.id, SETTINGS).put(name, value))
        })
    }

    pub fn app_value<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>> {
        let found = self.read(|db| {
            shelf(db, EVERYONE, APP).map(|item| (item.key == key).then(|| item.parse()).transpose())
        })?;
        Ok(found.into_iter().flatten().next())
    }

    pub fn set_app_value(&mut self, key: &'static str, value: impl Serialize) -> Result<()> {
        let value = serde_json::to_string(&value)?;
        self.write(move |db| shelf(db, EVERYONE, APP).put_json(key, &value))
    }
}

/// The values in groups of settings, each under a name such as `look.theme`.
pub fn flatten(groups: Value) -> Vec<(String, Value)> {
    let fields = |value: Value| {
        if let Value::Object(fields) = value {
            fields
        } else {
            serde_json::Map::new()
        }
    };
    let group = |(group, values)| {
        fields(values)
            .into_iter()
            .map(move |(name, value)| (format!("{group}.{name}"), value))
    };
    fields(groups).into_iter().flat_map(group).collect()
}
