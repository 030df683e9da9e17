//! The bin, where deleted lists and profiles wait before they are erased.

use jiff::civil::Date;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::items::{self, EVERYONE, Head, shelf};
use super::lists::{self, ENTRIES, LISTS};
use super::profiles::{self, PROFILES};
use super::{Profile, Result, Store};

pub const BIN_DAYS: i64 = 30;

const BIN: &str = "bin";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Thing {
    /// With the id that it had. Its entries wait under the bin's key, so that the id is free.
    List(String, lists::Stored),
    /// Its shelves stay where they are.
    Profile(Profile),
}

#[derive(Serialize, Deserialize)]
struct Stored {
    thing: Thing,
    deleted: Date,
    /// The day on which its time was first found to be up.
    expired: Option<Date>,
}

impl Stored {
    fn days_left(&self, today: Date) -> i64 {
        BIN_DAYS - today.duration_since(self.deleted).as_hours().max(0) / 24
    }
}

/// Something in the bin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binned {
    pub key: String,
    pub name: String,
    /// Its id, unless it is a list.
    pub profile: Option<i64>,
    /// At 0 or less it is as good as erased.
    pub days_left: i64,
}

fn throw_away(db: &Connection, thing: Thing, today: Date) -> Result<String> {
    let key = Head::read(db)?.revision.to_string();
    shelf(db, EVERYONE, BIN)
        .put(
            &key,
            &Stored {
                thing,
                deleted: today,
                expired: None,
            },
        )
        .map(|()| key)
}

fn move_entries(db: &Connection, from: &str, to: &str) -> Result<()> {
    let entries = shelf(db, EVERYONE, ENTRIES);
    let words: serde_json::Value = entries.get(from)?.ok_or(super::Error::Damaged)?;
    entries.remove(from).and_then(|_| entries.put(to, &words))
}

fn take(db: &Connection, key: &str) -> Result<Option<Thing>> {
    let found = shelf(db, EVERYONE, BIN).get::<Stored>(key)?;
    shelf(db, EVERYONE, BIN)
        .remove(key)
        .map(|_| found.map(|stored| stored.thing))
}

/// A profile is in use again if another window went on playing as it.
fn is_in_use(db: &Connection, profile: &Profile) -> Result<bool> {
    shelf(db, EVERYONE, PROFILES).has(&profile.id.to_string())
}

fn erase(db: &Connection, key: &str) -> Result<()> {
    match take(db, key)? {
        Some(Thing::List(..)) => shelf(db, EVERYONE, ENTRIES).remove(key).map(drop),
        Some(Thing::Profile(profile)) if !is_in_use(db, &profile)? => {
            let own = items::shelves(db)?
                .into_iter()
                .filter(|&(owner, ..)| owner == profile.id);
            own.into_iter()
                .try_for_each(|(owner, name, _)| shelf(db, owner, &name).clear())
        }
        _ => Ok(()),
    }
}

impl Store {
    /// The latest first.
    pub fn bin(&mut self) -> Result<Vec<Binned>> {
        let today = (self.clock)().date();
        self.read(|db| {
            let mut all = Vec::new();
            for (key, stored) in shelf(db, EVERYONE, BIN).all::<Stored>()?.into_iter().rev() {
                let days_left = stored.days_left(today);
                all.push(match stored.thing {
                    Thing::List(_, list) => Binned {
                        key,
                        name: list.name,
                        profile: None,
                        days_left,
                    },
                    Thing::Profile(profile) if is_in_use(db, &profile)? => continue,
                    Thing::Profile(Profile { id, name }) => Binned {
                        key,
                        name,
                        profile: Some(id),
                        days_left,
                    },
                });
            }
            Ok(all)
        })
    }

    /// Gives its key in the bin.
    pub fn delete_list(&mut self, id: String) -> Result<Option<String>> {
        let today = (self.clock)().date();
        self.write(move |db| {
            let Some(list) = shelf(db, EVERYONE, LISTS).get(&id)? else {
                return Ok(None);
            };
            shelf(db, EVERYONE, LISTS).remove(&id)?;
            let key = throw_away(db, Thing::List(id.clone(), list), today)?;
            move_entries(db, &id, &key).map(|()| Some(key))
        })
    }

    pub fn delete_profile(&mut self, id: i64) -> Result<()> {
        let today = (self.clock)().date();
        self.write(move |db| {
            let Some(profile) = shelf(db, EVERYONE, PROFILES).get(&id.to_string())? else {
                return Ok(());
            };
            shelf(db, EVERYONE, PROFILES).remove(&id.to_string())?;
            // An earlier deletion that another window undid would erase it too soon.
            for (key, stored) in shelf(db, EVERYONE, BIN).all::<Stored>()? {
                if matches!(stored.thing, Thing::Profile(earlier) if earlier.id == id) {
                    take(db, &key)?;
                }
            }
            throw_away(db, Thing::Profile(profile), today).map(drop)
        })
    }

    /// Brings it back under its own id or name if that is still free, and with a number if not.
    pub fn bring_back(&mut self, key: String) -> Result<()> {
        self.write(move |db| match take(db, &key)? {
            Some(Thing::List(id, list)) => {
                let id = lists::free_id(db, &id)?;
                move_entries(db, &key, &id)
                    .and_then(|()| shelf(db, EVERYONE, LISTS).put(&id, &list))
            }
            Some(Thing::Profile(Profile { id, name })) => {
                let others = profiles::all(db)?;
                let is_free = |name: &String| {
                    others
                        .iter()
                        .all(|other| other.name.to_lowercase() != name.to_lowercase())
                };
                let mut names = std::iter::once(name.clone())
                    .chain((2..).map(|number| format!("{name} {number}")));
                profiles::ensure(
                    db,
                    &Profile {
                        id,
                        name: names.find(is_free).unwrap_or_default(),
                    },
                )
            }
            None => Ok(()),
        })
    }

    pub fn erase(&mut self, key: String) -> Result<()> {
        self.write(move |db| erase(db, &key))
    }

    /// Erases what has had its time. That must be so on two different days, since a clock can be wrong for one.
    pub fn sweep_bin(&mut self) -> Result<()> {
        let today = (self.clock)().date();
        let all = self.read(|db| shelf(db, EVERYONE, BIN).all::<Stored>())?;
        let due = move |stored: &Stored| (stored.days_left(today) <= 0).then_some(today);
        if all
            .iter()
            .all(|(_, stored)| stored.expired == due(stored) && stored.deleted <= today)
        {
            return Ok(());
        }
        self.write(move |db| {
            for (key, stored) in shelf(db, EVERYONE, BIN).all::<Stored>()? {
                match (stored.expired, due(&stored)) {
                    (Some(first), Some(today)) if first != today => erase(db, &key)?,
                    (_, expired) => shelf(db, EVERYONE, BIN).put(
                        &key,
                        &Stored {
                            expired,
                            deleted: stored.deleted.min(today),
                            ..stored
                        },
                    )?,
                }
            }
            Ok(())
        })
    }
}
