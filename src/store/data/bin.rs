//! The bin, where deleted lists and profiles wait before they are erased. Their items stay where they are.

use rusqlite::Connection;

use super::{lists, profiles};
use crate::store::ids::is_list;
use crate::store::items::shelf;
use crate::store::shapes::{self, bin::Stored};
use crate::store::shelves::{BIN, EVERYONE, LISTS, PROFILES};
use crate::store::{Result, Store};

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
    let named = shelf(db, EVERYONE, kind).get::<shapes::profiles::Stored>(id)?;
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
    pub fn delete(&mut self, id: String) {
        let stored = Stored::new(&id, (self.clock)().date());
        self.write(move |db| match name(db, &id)? {
            Some(_) => shelf(db, EVERYONE, BIN).put(&id, &stored),
            None => Ok(()),
        })
    }

    pub fn bring_back(&mut self, id: String) {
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
                }),
            }
        }
        Ok(overdue)
    }
}
