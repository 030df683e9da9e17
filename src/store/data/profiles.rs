//! Profiles, their settings, and the few values that belong to the computer.

use std::collections::HashSet;

use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::store::items::{self, shelf};
use crate::store::shapes::profiles::{Profile, Stored, free_name};
use crate::store::shelves::{ALIASES, APP, BIN, ERASED, EVERYONE, PROFILES, SETTINGS, YEARS};
use crate::store::{Result, Store};

/// Those that are neither in the bin nor put away with their class.
pub(super) fn all(db: &Connection) -> Result<Vec<Profile>> {
    let mut gone = HashSet::<String>::from_iter(shelf(db, EVERYONE, BIN).keys()?);
    gone.extend(shelf(db, EVERYONE, YEARS).keys()?);
    let all = shelf(db, EVERYONE, PROFILES).all()?.into_iter();
    all.filter(|(id, _)| !gone.contains(id))
        .map(|(id, Stored { name })| {
            let id = items::parse(&id)?;
            Ok(Profile { id, name })
        })
        .collect()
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
    ) {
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
    pub fn add_profiles(&mut self, all: Vec<Profile>) {
        self.write(move |db| {
            all.iter()
                .try_for_each(|profile| owner(db, profile).map(drop))
        })
    }

    pub fn rename_profile(&mut self, profile: &Profile, name: String) {
        let renamed = Stored { name };
        self.write_for(profile, move |db, id| {
            shelf(db, EVERYONE, PROFILES).put(&id.to_string(), &renamed)
        })
    }

    /// Each of the profile's settings, under a name such as `look.theme`.
    pub fn settings(&mut self, profile: &Profile) -> Result<Vec<(String, Value)>> {
        self.read(|db| shelf(db, profile.id, SETTINGS).all())
    }

    pub fn change_settings(&mut self, profile: &Profile, changes: Vec<(String, Value)>) {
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

    pub fn set_app_value(&mut self, key: &'static str, value: impl Serialize + Send + 'static) {
        self.write(move |db| shelf(db, EVERYONE, APP).put(key, &value))
    }
}
