//! The bin, where deleted lists and profiles wait before they are erased. Their items stay where they are.

use jiff::civil::Date;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{lists, profiles};
use crate::store::ids::{is_list, stable_id};
use crate::store::items::shelf;
use crate::store::shelves::{BIN, EVERYONE, LISTS, PROFILES};
use crate::store::{Result, Store};

pub const BIN_DAYS: i64 = 30;
/// Two dates that are further apart than this many days are likelier to come from a wrong clock than from a wait.
const PLAUSIBLE: i64 = 366;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::store) struct Stored {
    /// What the command line calls it.
    ticket: String,
    deleted: Date,
    /// The day that its time is counted from while the date is not plausible beside `deleted`.
    #[serde(default)]
    doubted: Option<Date>,
    /// The day on which its time was first found to be up.
    expired: Option<Date>,
}

fn days(from: Date, to: Date) -> i64 {
    to.duration_since(from).as_hours() / 24
}

impl Stored {
    pub fn new(id: &str, today: Date) -> Self {
        Self {
            ticket: format!("{:08x}", stable_id(id) as u32),
            deleted: today,
            doubted: None,
            expired: None,
        }
    }

    fn days_left(&self, today: Date) -> i64 {
        let mut starts = [self.deleted].into_iter().chain(self.doubted);
        let start = starts.find(|&start| days(start, today).abs() <= PLAUSIBLE);
        (BIN_DAYS - days(start.unwrap_or(today), today)).clamp(0, BIN_DAYS)
    }

    /// As it stands today, or `None` if it is to be erased. Its time must be up on two different days, since a
    /// clock can be wrong for one.
    fn aged(&self, today: Date) -> Option<Self> {
        let is_plausible = |day: &Date| days(*day, today).abs() <= PLAUSIBLE;
        let mut aged = self.clone();
        aged.doubted = if is_plausible(&self.deleted) {
            None
        } else {
            self.doubted.filter(is_plausible).or(Some(today))
        };
        aged.expired = match self.expired {
            _ if self.days_left(today) > 0 => None,
            Some(first) if first < today => return None,
            _ => Some(today),
        };
        Some(aged)
    }
}

/// Something in the bin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binned {
    /// The list's or the profile's own.
    pub id: String,
    /// What the command line calls it.
    pub ticket: String,
    pub name: String,
    pub days_left: i64,
}

impl Binned {
    pub fn is_list(&self) -> bool {
        is_list(&self.id)
    }
}

/// The name of the list or the profile with this id.
fn name(db: &Connection, id: &str) -> Result<Option<String>> {
    let kind = if is_list(id) { LISTS } else { PROFILES };
    let named = shelf(db, EVERYONE, kind).get::<profiles::Stored>(id)?;
    Ok(named.map(|named| named.name))
}

impl Store {
    /// The latest first.
    pub fn bin(&mut self) -> Result<Vec<Binned>> {
        let today = (self.clock)().date();
        self.read(|db| {
            let mut all = Vec::new();
            for (id, stored) in shelf(db, EVERYONE, BIN).all::<Stored>()?.into_iter().rev() {
                all.push(Binned {
                    name: name(db, &id)?.unwrap_or_default(),
                    days_left: stored.days_left(today),
                    ticket: stored.ticket,
                    id,
                });
            }
            Ok(all)
        })
    }

    /// Puts the list or the profile with this id in the bin.
    pub fn delete(&mut self, id: String) -> Result<()> {
        let stored = Stored::new(&id, (self.clock)().date());
        self.write(move |db| match name(db, &id)? {
            Some(_) => shelf(db, EVERYONE, BIN).put(&id, &stored),
            None => Ok(()),
        })
    }

    pub fn bring_back(&mut self, id: String) -> Result<()> {
        self.write(move |db| {
            if !shelf(db, EVERYONE, BIN).has(&id)? {
                Ok(())
            } else if is_list(&id) {
                lists::bring_back(db, &id)
            } else {
                profiles::bring_back(db, &id)
            }
        })
    }

    /// Notes what today's date does to each thing in the bin, and gives the ids of those that have had their time.
    pub fn age_bin(&mut self) -> Result<Vec<String>> {
        let today = (self.clock)().date();
        let mut overdue = Vec::new();
        for (id, stored) in self.read(|db| shelf(db, EVERYONE, BIN).all::<Stored>())? {
            match stored.aged(today) {
                None => overdue.push(id),
                Some(aged) if aged == stored => {}
                Some(aged) => self.write(move |db| {
                    let bin = shelf(db, EVERYONE, BIN);
                    if bin.has(&id)? {
                        bin.put(&id, &aged)?;
                    }
                    Ok(())
                })?,
            }
        }
        Ok(overdue)
    }
}
