//! A whole record in memory, for the changes that go through all of it: upgrading, merging, restoring and erasing.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Result;
use super::items::{self, Head, Item, Stamp};
use super::shelves::{EVERYONE, LISTS, PROFILES, SEEN};

/// Where an item is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Address {
    pub owner: i64,
    pub shelf: String,
    pub key: String,
}

impl Address {
    pub fn new(owner: i64, shelf: &str, key: &str) -> Self {
        Self {
            owner,
            shelf: shelf.into(),
            key: key.into(),
        }
    }

    pub fn shared(shelf: &str, key: &str) -> Self {
        Self::new(EVERYONE, shelf, key)
    }

    /// The id of the profile or the list that the item is part of, if it is part of one.
    pub fn thing(&self) -> String {
        if self.owner == EVERYONE {
            self.key.clone()
        } else {
            self.owner.to_string()
        }
    }
}

/// An item without its address.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Held {
    pub born: i64,
    pub stamp: Stamp,
    pub topic: Option<String>,
    pub value: String,
}

impl Held {
    pub fn of(item: &Item<'_>) -> (Address, Self) {
        let held = Self {
            born: item.born,
            stamp: item.stamp,
            topic: item.topic.map(str::to_owned),
            value: item.value.into(),
        };
        (Address::new(item.owner, item.shelf, item.key), held)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        items::parse(&self.value)
    }
}

#[derive(Clone, Default)]
pub(super) struct Contents {
    pub items: BTreeMap<Address, Held>,
    /// The latest change. Whatever is put in gets this stamp.
    pub last: Stamp,
    /// How far each other writer's changes have been taken in.
    seen: BTreeMap<i64, i64>,
    /// No item's place in the order is later than this.
    revision: i64,
}

impl Contents {
    pub fn read(db: &Connection) -> Result<Self> {
        let mut found = Vec::new();
        items::scan(db, "", [], |item| {
            found.push(Held::of(&item?.0));
            Ok(())
        })?;
        Self::of(found, Head::read(db)?)
    }

    pub fn of(all: impl IntoIterator<Item = (Address, Held)>, head: Head) -> Result<Self> {
        let mut contents = Self {
            last: head.last,
            revision: head.revision,
            ..Self::default()
        };
        for (address, held) in all {
            if address.shelf == SEEN {
                let writer = items::parse(&address.key)?;
                contents.seen.insert(writer, held.parse()?);
            } else {
                contents.revision = contents.revision.max(held.born);
                contents.items.insert(address, held);
            }
        }
        Ok(contents)
    }

    /// Makes a database hold exactly this. The rows that are right already stay as they are.
    pub fn save(&self, db: &Connection) -> Result<()> {
        let seen: BTreeMap<Address, Held> = self.seen.iter().map(seen_item).collect();
        let mut totals: BTreeMap<(i64, String), i64> = BTreeMap::new();
        let mut right = HashSet::new();
        let mut wrong = Vec::new();
        items::scan(db, "", [], |item| {
            let (item, sum) = item?;
            let (address, held) = Held::of(&item);
            let total = totals.entry((item.owner, item.shelf.into())).or_default();
            if self.items.get(&address).or(seen.get(&address)) == Some(&held) {
                *total += sum;
                right.insert(address);
            } else {
                wrong.push(item.revision);
            }
            Ok(())
        })?;
        for revision in wrong {
            items::delete_row(db, revision)?;
        }
        let mut missing: Vec<_> = self.items.iter().chain(&seen).collect();
        missing.retain(|(address, _)| !right.contains(address));
        missing.sort_by_key(|(_, held)| held.born);
        let mut revision = self.revision.max(Head::read(db)?.revision);
        for (address, held) in missing {
            revision += 1;
            let total = totals.entry((address.owner, address.shelf.clone()));
            *total.or_default() += row(revision, address, held).insert(db)?;
        }
        for ((owner, name), &total) in &totals {
            items::shelf(db, *owner, name).set_total(total)?;
        }
        let head = Head {
            revision,
            last: self.last,
            total: totals.values().sum(),
        };
        head.write(db)
    }

    /// Whether this change has been taken in, whatever has become of its item since.
    pub fn has_seen(&self, stamp: Stamp) -> bool {
        let reached = if stamp.writer == self.last.writer {
            Some(&self.last.revision)
        } else {
            self.seen.get(&stamp.writer)
        };
        stamp.writer == Stamp::NOBODY || reached >= Some(&stamp.revision)
    }

    /// Counts all that another copy has taken in as taken in here.
    pub fn see(&mut self, other: &Self) {
        let last = (&other.last.writer, &other.last.revision);
        for (&writer, &revision) in other.seen.iter().chain([last]) {
            let reached = self.seen.entry(writer).or_default();
            *reached = revision.max(*reached);
        }
    }

    /// Begins a change by this writer.
    pub fn sign(&mut self, writer: i64) {
        if writer != self.last.writer {
            self.seen.insert(self.last.writer, self.last.revision);
        }
        self.last = Stamp {
            writer,
            revision: self.next_place(),
        };
    }

    /// Begins a change that comes after all of another copy's.
    pub fn sign_after(&mut self, other: &Self, writer: i64) {
        self.revision = self.revision.max(other.revision);
        self.sign(writer);
    }

    /// A place in the order after all others.
    pub fn next_place(&mut self) -> i64 {
        self.revision += 1;
        self.revision
    }

    /// An item that is replaced keeps its place in the order.
    pub fn insert(&mut self, address: Address, held: Held) {
        let born = match self.items.get(&address) {
            Some(before) => before.born,
            None => self.next_place(),
        };
        self.items.insert(address, Held { born, ..held });
    }

    pub fn put(&mut self, address: Address, value: &impl Serialize) -> Result<()> {
        let held = Held {
            stamp: self.last,
            value: serde_json::to_string(value)?,
            ..Held::default()
        };
        self.insert(address, held);
        Ok(())
    }

    /// Changes a value in a way that each copy works out for itself, so that it is no news to the others.
    pub fn amend(&mut self, address: &Address, value: &impl Serialize) -> Result<()> {
        if let Some(held) = self.items.get_mut(address) {
            held.value = serde_json::to_string(value)?;
        }
        Ok(())
    }

    pub fn shelf<'a>(
        &'a self,
        owner: i64,
        name: &'a str,
    ) -> impl Iterator<Item = (&'a Address, &'a Held)> {
        self.items
            .range(Address::new(owner, name, "")..)
            .take_while(move |(address, _)| address.owner == owner && address.shelf == name)
    }

    /// The keys and values on one of everyone's shelves, the oldest first.
    pub fn all<T: DeserializeOwned>(&self, name: &str) -> Result<Vec<(String, T)>> {
        let mut all: Vec<_> = self.shelf(EVERYONE, name).collect();
        all.sort_by_key(|(_, held)| held.born);
        all.into_iter()
            .map(|(address, held)| Ok((address.key.clone(), held.parse()?)))
            .collect()
    }

    pub fn keys(&self, name: &str) -> BTreeSet<String> {
        self.shelf(EVERYONE, name)
            .map(|(address, _)| address.key.clone())
            .collect()
    }

    pub fn has(&self, shelf: &str, key: &str) -> bool {
        self.items.contains_key(&Address::shared(shelf, key))
    }

    /// Whether there is a profile or a list with this id, in the bin or not.
    pub fn has_thing(&self, id: &str) -> bool {
        self.has(PROFILES, id) || self.has(LISTS, id)
    }

    /// How many items there are on all the shelves of this name.
    pub fn count(&self, shelf: &str) -> usize {
        let addresses = self.items.keys();
        addresses.filter(|address| address.shelf == shelf).count()
    }
}

fn seen_item((writer, revision): (&i64, &i64)) -> (Address, Held) {
    let held = Held {
        value: revision.to_string(),
        ..Held::default()
    };
    (Address::shared(SEEN, &writer.to_string()), held)
}

fn row<'a>(revision: i64, address: &'a Address, held: &'a Held) -> Item<'a> {
    Item {
        revision,
        born: held.born,
        stamp: held.stamp,
        owner: address.owner,
        shelf: &address.shelf,
        key: &address.key,
        topic: held.topic.as_deref(),
        value: &held.value,
    }
}

/// Changes the whole record, as the writer that the database is signed by.
pub(super) fn rework<T>(
    db: &Connection,
    change: impl FnOnce(&mut Contents) -> Result<T>,
) -> Result<T> {
    items::check(db)?;
    let mut contents = Contents::read(db)?;
    contents.sign(contents.last.writer);
    let value = change(&mut contents)?;
    contents.save(db).map(|()| value)
}
