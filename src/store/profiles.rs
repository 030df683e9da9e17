//! Profiles, their settings, and the few values that belong to the computer.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use serde_json::Value;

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

    /// Each of the profile's settings, under a name such as `look.theme`.
    pub fn settings(&mut self, profile: &Profile) -> Result<Vec<(String, Value)>> {
        let query = "SELECT settings FROM profile WHERE id = ?";
        let json: Option<String> =
            self.read(|db| Ok(db.query_row(query, [profile.id], |row| row.get(0)).optional()?))?;
        Ok(flatten(serde_json::from_str(json.as_deref().unwrap_or("{}"))?))
    }

    pub fn change_settings(&mut self, profile: Profile, changes: Vec<(String, Value)>) -> Result<()> {
        self.write(move |db| {
            ensure(db, &profile)?;
            for (name, value) in &changes {
                let query = "UPDATE profile SET settings = json_set(settings, '$.' || ?, json(?)) WHERE id = ?";
                db.execute(query, params![name, value.to_string(), profile.id])?;
            }
            Ok(())
        })
    }

    pub fn app_value<T: serde::de::DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>> {
        let query = "SELECT value FROM app WHERE key = ?";
        let json: Option<String> = self.read(|db| Ok(db.query_row(query, [key], |row| row.get(0)).optional()?))?;
        Ok(json.as_deref().map(serde_json::from_str).transpose()?)
    }

    pub fn set_app_value(&mut self, key: &'static str, value: impl Serialize) -> Result<()> {
        let value = serde_json::to_string(&value)?;
        self.write(move |db| Ok(db.execute("REPLACE INTO app VALUES (?, ?)", [key, &value]).map(drop)?))
    }
}

/// The values in groups of settings, each under a name such as `look.theme`.
pub fn flatten(groups: Value) -> Vec<(String, Value)> {
    let fields = |value: Value| if let Value::Object(fields) = value { fields } else { serde_json::Map::new() };
    let group =
        |(group, values)| fields(values).into_iter().map(move |(name, value)| (format!("{group}.{name}"), value));
    fields(groups).into_iter().flat_map(group).collect()
}
