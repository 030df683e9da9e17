//! Profiles, their settings, and the few values that belong to the computer.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::{Result, Store, stable_id};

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

    /// A profile that is not among `others`. Its id comes from its name, so that two copies that
    /// make it at the same moment make one.
    pub fn new(name: String, others: &[Self]) -> Self {
        let mut id = stable_id(name.to_lowercase());
        while others.iter().any(|other| other.id == id) {
            id += 1;
        }
        Self { id, name }
    }
}

/// Makes the profile if it is missing, as it is when another copy deleted it in the middle of a round.
pub(super) fn ensure(db: &Connection, profile: &Profile) -> Result<()> {
    db.prepare_cached("INSERT OR IGNORE INTO profile (id, name) VALUES (?, ?)")?
        .execute(params![profile.id, profile.name])?;
    Ok(())
}

impl Store {
    pub fn profiles(&mut self) -> Result<Vec<Profile>> {
        self.read(|db| {
            let mut query = db.prepare("SELECT id, name FROM profile ORDER BY name COLLATE NOCASE")?;
            let rows = query.query_map([], |row| Ok(Profile { id: row.get(0)?, name: row.get(1)? }))?;
            Ok(rows.collect::<rusqlite::Result<_>>()?)
        })
    }

    pub fn add_profile(&mut self, profile: Profile) -> Result<()> {
        self.write(move |db| ensure(db, &profile))
    }

    pub fn rename_profile(&mut self, id: i64, name: String) -> Result<()> {
        self.write(move |db| Ok(db.execute("UPDATE profile SET name = ? WHERE id = ?", params![name, id]).map(drop)?))
    }

    /// Deletes the profile with its record, settings and open rounds.
    pub fn delete_profile(&mut self, id: i64) -> Result<()> {
        let folder = self.folder.clone();
        self.write(move |db| {
            // Only when the change reaches the disk, and before it is committed there.
            folder.iter().filter(|_| db.path() != Some("")).try_for_each(|folder| folder.purge_journals(id))?;
            Ok(db.execute("DELETE FROM profile WHERE id = ?", [id]).map(drop)?)
        })
    }

    /// The profile's settings, as JSON.
    pub fn settings(&mut self, profile: &Profile) -> Result<Option<String>> {
        self.read(|db| {
            Ok(db.query_row("SELECT settings FROM profile WHERE id = ?", [profile.id], |row| row.get(0)).optional()?)
        })
    }

    pub fn set_settings(&mut self, profile: Profile, settings: String) -> Result<()> {
        self.write(move |db| {
            ensure(db, &profile)?;
            Ok(db.execute("UPDATE profile SET settings = ? WHERE id = ?", params![settings, profile.id]).map(drop)?)
        })
    }

    pub fn app_value(&mut self, key: &str) -> Result<Option<String>> {
        self.read(|db| Ok(db.query_row("SELECT value FROM app WHERE key = ?", [key], |row| row.get(0)).optional()?))
    }

    pub fn set_app_value(&mut self, key: &'static str, value: String) -> Result<()> {
        self.write(move |db| Ok(db.execute("REPLACE INTO app VALUES (?, ?)", [key, &value]).map(drop)?))
    }
}
