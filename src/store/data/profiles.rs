//! Profiles, their settings, and the few values that belong to the computer.

use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::store::ids::random_id;
use crate::store::items::{self, shelf};
use crate::store::shelves::{ALIASES, APP, BIN, ERASED, EVERYONE, PROFILES, SETTINGS};
use crate::store::{Result, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The owner of its own shelves.
    pub id: i64,
    pub name: String,
}

impl Profile {
    pub fn new(name: String) -> Self {
        Self {
            id: random_id(),
            name,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct Stored {
    pub name: String,
}

/// Those that are not in the bin.
pub(super) fn all(db: &Connection) -> Result<Vec<Profile>> {
    let binned = shelf(db, EVERYONE, BIN).keys()?;
    let all = shelf(db, EVERYONE, PROFILES).all()?.into_iter();
    all.filter(|(id, _)| !binned.contains(id))
        .map(|(id, Stored { name })| {
            let id = items::parse(&id)?;
            Ok(Profile { id, name })
        })
        .collect()
}

/// The name, with a number after it if another profile has it.
pub(in crate::store) fn free_name(name: &str, taken: &[String]) -> String {
    let is_taken = |name: &str| {
        let name = name.to_lowercase();
        taken.iter().any(|other| other.to_lowercase() == name)
    };
    let mut free = name.to_owned();
    let mut number = 1;
    while is_taken(&free) {
        number += 1;
        free = format!("{name} {number}");
    }
    free
}

/// Takes a profile out of the bin, under its own name if that is still free.
pub(super) fn bring_back(db: &Connection, id: &str) -> Result<()> {
    let profiles = shelf(db, EVERYONE, PROFILES);
    if let Some(Stored { name }) = profiles.get(id)? {
        let taken: Vec<String> = all(db)?.into_iter().map(|other| other.name).collect();
        let name = free_name(&name, &taken);
        profiles.put(id, &Stored { name })?;
    }
    shelf(db, EVERYONE, BIN).remove(id).map(drop)
}

/// The id that a profile's things are stored under, which makes the profile if it is new. `None` if it was erased.
pub(super) fn owner(db: &Connection, profile: &Profile) -> Result<Option<i64>> {
    let id = profile.id.to_string();
    if shelf(db, EVERYONE, PROFILES).has(&id)? {
        // Another window has deleted it, and this one plays on.
        if shelf(db, EVERYONE, BIN).has(&id)? {
            bring_back(db, &id)?;
        }
        return Ok(Some(profile.id));
    }
    if shelf(db, EVERYONE, ERASED).has(&id)? {
        return Ok(None);
    }
    // Two windows that make a profile of one name at the same moment make one.
    let name = profile.name.clone();
    let same = |other: &Profile| other.name.to_lowercase() == name.to_lowercase();
    if let Some(other) = all(db)?.into_iter().find(same) {
        shelf(db, EVERYONE, ALIASES).put(&id, &other.id.to_string())?;
        return Ok(Some(other.id));
    }
    shelf(db, EVERYONE, PROFILES).put(&id, &Stored { name })?;
    Ok(Some(profile.id))
}

impl Store {
    /// Makes a change to a profile's own shelves, given their owner.
    pub(super) fn write_for(
        &mut self,
        profile: &Profile,
        change: impl Fn(&Connection, i64) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let profile = profile.clone();
        self.write(move |db| owner(db, &profile)?.map_or(Ok(()), |owner| change(db, owner)))
    }

    /// By name.
    pub fn profiles(&mut self) -> Result<Vec<Profile>> {
        let mut all = self.read(all)?;
        all.sort_by_cached_key(|profile| profile.name.to_lowercase());
        Ok(all)
    }

    /// All of them or none.
    pub fn add_profiles(&mut self, all: Vec<Profile>) -> Result<()> {
        self.write(move |db| {
            all.iter()
                .try_for_each(|profile| owner(db, profile).map(drop))
        })
    }

    pub fn rename_profile(&mut self, profile: &Profile, name: String) -> Result<()> {
        let renamed = Stored { name };
        self.write_for(profile, move |db, id| {
            shelf(db, EVERYONE, PROFILES).put(&id.to_string(), &renamed)
        })
    }

    /// Each of the profile's settings, under a name such as `look.theme`.
    pub fn settings(&mut self, profile: &Profile) -> Result<Vec<(String, Value)>> {
        self.read(|db| shelf(db, profile.id, SETTINGS).all())
    }

    pub fn change_settings(
        &mut self,
        profile: &Profile,
        changes: Vec<(String, Value)>,
    ) -> Result<()> {
        self.write_for(profile, move |db, owner| {
            changes
                .iter()
                .try_for_each(|(name, value)| shelf(db, owner, SETTINGS).put(name, value))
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
        self.write(move |db| shelf(db, EVERYONE, APP).put_json(key, None, &value))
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
