//! All that is stored is an item: a JSON value under a key, on a shelf that belongs to a profile or to everyone.
//!
//! Each item has a checksum, each shelf the total of its items' checksums, and the head the total of the shelves'.
//! Every read here checks them, so nothing above this file can be handed a wrong value or a shelf with a gap.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Error, Result};

/// The format version. It is part of the head's checksum, which tells a later format from a flipped bit.
pub(super) const VERSION: i64 = 2;

/// The owner of the shelves that all profiles share.
pub(super) const EVERYONE: i64 = 0;

const COLUMNS: &str = "SELECT revision, born, owner, shelf, key, value, sum FROM item";

/// Never 0, so that only an empty shelf has a total of 0.
fn checksum(numbers: [i64; 3], texts: &[&str]) -> i64 {
    let mut crc = crc32fast::Hasher::new();
    for number in numbers.iter() {
        crc.update(&number.to_le_bytes());
    }
    for text in texts {
        crc.update(text.as_bytes());
        crc.update(&[0xff]);
    }
    i64::from(crc.finalize()) + 1
}

/// How far a database has got. Two with the same head hold the same items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Head {
    /// Counts every change ever made, and goes on counting across restores. It alone says which copy is newer.
    pub revision: i64,
    pub total: i64,
}

impl Head {
    fn sum(self) -> i64 {
        checksum([VERSION, self.revision, self.total], &[])
    }

    pub fn read(db: &Connection) -> Result<Self> {
        let (revision, total, sum): (_, _, i64) = db
            .prepare_cached("SELECT revision, total, sum FROM head")?
            .query_row([], |row| row.try_into())?;
        Some(Self { revision, total })
            .filter(|head| head.sum() == sum)
            .ok_or(Error::Damaged)
    }

    pub fn write(self, db: &Connection) -> Result<()> {
        let mut query = db.prepare_cached(
            "REPLACE INTO head (rowid, revision, total, sum) VALUES (1, ?, ?, ?)",
        )?;
        Ok(query
            .execute([self.revision, self.total, self.sum()])
            .map(drop)?)
    }
}

pub(super) struct Item<'a> {
    /// The revision that last changed it, and the one that first stored it.
    pub revision: i64,
    pub born: i64,
    pub owner: i64,
    pub shelf: &'a str,
    pub key: &'a str,
    pub value: &'a str,
}

impl<'a> Item<'a> {
    pub fn sum(&self) -> i64 {
        checksum(
            [self.revision, self.born, self.owner],
            &[self.shelf, self.key, self.value],
        )
    }

    fn checked(row: &'a Row<'_>) -> Result<(Self, i64)> {
        let text = |column| -> Result<&'a str> { Ok(row.get_ref(column)?.as_str()?) };
        let revision = row.get(0)?;
        let born = row.get(1)?;
        let owner = row.get(2)?;
        let sum = row.get(6)?;
        let item = Self {
            revision,
            born,
            owner,
            shelf: text(3)?,
            key: text(4)?,
            value: text(5)?,
        };
        if item.sum() == sum {
            Ok((item, sum))
        } else {
            Err(Error::Damaged)
        }
    }

    /// Its checksum held, so a value that does not parse is not damage but the work of a later release.
    pub fn parse<T: serde::Deserialize<'a>>(&self) -> Result<T> {
        serde_json::from_str(self.value).map_err(|_| Error::Newer)
    }
}

/// Visits the items that a condition selects, each with its checksum or with the damage that it has.
pub(super) fn scan(
    db: &Connection,
    condition: &str,
    values: impl rusqlite::Params,
    mut visit: impl FnMut(Result<(Item<'_>, i64)>) -> Result<()>,
) -> Result<()> {
    let mut query = db.prepare_cached(&format!("{COLUMNS} {condition}"))?;
    let mut rows = query.query(values)?;
    while let Some(row) = rows.next()? {
        visit(Item::checked(row))?;
    }
    Ok(())
}

/// Every shelf that has items: its owner, its name and its total.
pub(super) fn shelves(db: &Connection) -> Result<Vec<(i64, String, i64)>> {
    let mut query = db.prepare_cached("SELECT owner, name, total FROM shelf")?;
    let all: Vec<(i64, String, i64)> = query
        .query_map([], |row| row.try_into())?
        .collect::<rusqlite::Result<_>>()?;
    let total = all
        .iter()
        .fold(0_i64, |sum, (.., total)| sum.wrapping_add(*total));
    if total == Head::read(db)?.total {
        Ok(all)
    } else {
        Err(Error::Damaged)
    }
}

/// How many items there are on everyone's shelves of this name.
pub(super) fn count(db: &Connection, shelf: &str) -> Result<usize> {
    Ok(db.query_row(
        "SELECT count(*) FROM item WHERE shelf = ?",
        [shelf],
        |row| row.get::<_, u32>(0),
    )? as usize)
}

/// Reads every item, just as the game would.
pub(super) fn check(db: &Connection) -> Result<()> {
    let mut totals = std::collections::BTreeMap::new();
    scan(db, "", [], |item| {
        let (item, sum) = item?;
        *totals
            .entry((item.owner, item.shelf.to_owned()))
            .or_insert(0) += sum;
        Ok(())
    })?;
    let found = totals
        .into_iter()
        .map(|((owner, name), total)| (owner, name, total));
    if found.eq(shelves(db)?) {
        Ok(())
    } else {
        Err(Error::Damaged)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Shelf<'a> {
    db: &'a Connection,
    owner: i64,
    name: &'a str,
}

pub(super) fn shelf<'a>(db: &'a Connection, owner: i64, name: &'a str) -> Shelf<'a> {
    Shelf { db, owner, name }
}

impl Shelf<'_> {
    pub fn total(self) -> Result<i64> {
        let mut query = self
            .db
            .prepare_cached("SELECT total FROM shelf WHERE owner = ? AND name = ?")?;
        Ok(query
            .query_row(params![self.owner, self.name], |row| row.get(0))
            .optional()?
            .unwrap_or(0))
    }

    /// Every key and value, the oldest first.
    pub fn all<T: DeserializeOwned>(self) -> Result<Vec<(String, T)>> {
        self.map(|item| Ok((item.key.to_owned(), item.parse()?)))
    }

    /// Every item as the caller wants it, the oldest first.
    pub fn map<T>(self, mut reduce: impl FnMut(&Item<'_>) -> Result<T>) -> Result<Vec<T>> {
        let mut all = Vec::new();
        let mut total = 0;
        scan(
            self.db,
            "WHERE owner = ? AND shelf = ?",
            params![self.owner, self.name],
            |item| {
                let (item, sum) = item?;
                all.push((item.born, reduce(&item)?));
                total += sum;
                Ok(())
            },
        )?;
        all.sort_by_key(|&(born, _)| born);
        if total == self.total()? {
            Ok(all.into_iter().map(|(_, value)| value).collect())
        } else {
            Err(Error::Damaged)
        }
    }

    fn with_item<T>(
        self,
        key: &str,
        read: impl Fn(&Item<'_>, i64) -> Result<T>,
    ) -> Result<Option<T>> {
        let mut found = None;
        scan(
            self.db,
            "WHERE owner = ? AND shelf = ? AND key = ?",
            params![self.owner, self.name, key],
            |item| {
                let (item, sum) = item?;
                found = Some(read(&item, sum)?);
                if (item.owner, item.shelf, item.key) == (self.owner, self.name, key) {
                    Ok(())
                } else {
                    Err(Error::Damaged)
                }
            },
        )?;
        Ok(found)
    }

    /// One value. That there is none is taken on the index's word, which [`Shelf::all`] does not do.
    pub fn get<T: DeserializeOwned>(self, key: &str) -> Result<Option<T>> {
        self.with_item(key, |item, _| item.parse())
    }

    pub fn has(self, key: &str) -> Result<bool> {
        Ok(self.with_item(key, |_, _| Ok(()))?.is_some())
    }

    /// An item that is replaced keeps its place in the order.
    pub fn put(self, key: &str, value: &impl Serialize) -> Result<()> {
        self.put_json(key, &serde_json::to_string(value)?)
    }

    pub fn put_json(self, key: &str, value: &str) -> Result<()> {
        let born = self.remove(key)?;
        let revision = Head::read(self.db)?.revision + 1;
        let item = Item {
            revision,
            born: born.unwrap_or(revision),
            owner: self.owner,
            shelf: self.name,
            key,
            value,
        };
        let mut query = self
            .db
            .prepare_cached("INSERT INTO item VALUES (?, ?, ?, ?, ?, ?, ?)")?;
        let sum = item.sum();
        query.execute(params![
            revision, item.born, self.owner, self.name, key, value, sum
        ])?;
        self.account(sum)
    }

    /// Gives the revision that first stored the item, if there was one.
    pub fn remove(self, key: &str) -> Result<Option<i64>> {
        let found = self.with_item(key, |item, sum| Ok((item.revision, item.born, sum)))?;
        let Some((revision, born, sum)) = found else {
            return Ok(None);
        };
        self.db
            .prepare_cached("DELETE FROM item WHERE revision = ?")?
            .execute([revision])?;
        self.account(-sum).map(|()| Some(born))
    }

    pub fn clear(self) -> Result<()> {
        self.db.execute(
            "DELETE FROM item WHERE owner = ? AND shelf = ?",
            params![self.owner, self.name],
        )?;
        self.account(-self.total()?)
    }

    fn account(self, change: i64) -> Result<()> {
        let head = Head::read(self.db)?;
        let total = self.total()?.wrapping_add(change);
        self.db
            .prepare_cached("REPLACE INTO shelf VALUES (?, ?, ?)")?
            .execute(params![self.owner, self.name, total])?;
        if total == 0 {
            self.db.execute(
                "DELETE FROM shelf WHERE owner = ? AND name = ?",
                params![self.owner, self.name],
            )?;
        }
        Head {
            revision: head.revision + 1,
            total: head.total.wrapping_add(change),
        }
        .write(self.db)
    }
}
