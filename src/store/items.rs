//! All that is stored is an item: a JSON value under a key, on a shelf that belongs to a profile or to everyone.
//!
//! Each item has a checksum, each shelf the total of its items' checksums, and the head the total of the shelves'.
//! Every read here checks them, so nothing above this file can be handed a wrong value or a shelf with a gap.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::shelves::{EVERYONE, SEEN};
use super::{Error, Result};

/// The format version. It is part of the head's checksum, which tells a later format from a flipped bit.
pub(super) const VERSION: i64 = 3;

const COLUMNS: &str =
    "SELECT revision, born, writer, written, owner, shelf, key, topic, value, sum FROM item";

/// How many items a long read takes at a time. Nothing can be saved while it holds the file.
const STRETCH: u32 = 200;

/// Never 0, so that only an empty shelf has a total of 0.
pub(super) fn checksum(numbers: &[i64], texts: &[&str]) -> i64 {
    let mut crc = crc32fast::Hasher::new();
    for number in numbers {
        crc.update(&number.to_le_bytes());
    }
    for text in texts {
        crc.update(text.as_bytes());
        crc.update(&[0xff]);
    }
    i64::from(crc.finalize()) + 1
}

/// Names one change in every copy that it reaches. A writer is one run of the game on one copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stamp {
    pub writer: i64,
    pub revision: i64,
}

impl Stamp {
    /// The writer of an empty record, whose changes every copy has.
    pub const NOBODY: i64 = 0;

    /// Whether a database has taken in this change, and with it all that came before.
    pub fn is_in(self, db: &Connection) -> Result<bool> {
        let last = Head::read(db)?.last;
        let reached = if self.writer == last.writer {
            Some(last.revision)
        } else {
            shelf(db, EVERYONE, SEEN).get(&self.writer.to_string())?
        };
        Ok(self.writer == Self::NOBODY || reached >= Some(self.revision))
    }
}

/// How far a database has got. Two with the same head hold the same items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Head {
    /// Numbers the rows, and goes on counting across restores and merges.
    pub revision: i64,
    pub last: Stamp,
    pub total: i64,
}

impl Head {
    fn sum(self) -> i64 {
        let Stamp { writer, revision } = self.last;
        checksum(&[VERSION, self.revision, writer, revision, self.total], &[])
    }

    pub fn read(db: &Connection) -> Result<Self> {
        let (revision, writer, written, total, sum): (_, _, _, _, i64) = db
            .prepare_cached("SELECT revision, writer, written, total, sum FROM head")?
            .query_row([], |row| row.try_into())?;
        let last = Stamp {
            writer,
            revision: written,
        };
        let head = Self {
            revision,
            last,
            total,
        };
        if head.sum() == sum {
            Ok(head)
        } else {
            Err(Error::Damaged)
        }
    }

    pub fn write(self, db: &Connection) -> Result<()> {
        let Stamp { writer, revision } = self.last;
        db.prepare_cached(
            "REPLACE INTO head (rowid, revision, writer, written, total, sum) VALUES (1, ?, ?, ?, ?, ?)",
        )?
        .execute([self.revision, writer, revision, self.total, self.sum()])?;
        Ok(())
    }

    /// Makes the changes that follow this writer's.
    pub fn sign(db: &Connection, writer: i64) -> Result<()> {
        let before = Self::read(db)?.last;
        if before.writer == writer {
            return Ok(());
        }
        shelf(db, EVERYONE, SEEN).put(&before.writer.to_string(), &before.revision)?;
        let mut head = Self::read(db)?;
        head.last.writer = writer;
        head.write(db)
    }
}

pub(super) struct Item<'a> {
    /// The revision that last changed it in this copy, and its place in the order of its shelf.
    pub revision: i64,
    pub born: i64,
    pub stamp: Stamp,
    pub owner: i64,
    pub shelf: &'a str,
    pub key: &'a str,
    /// What it can be looked up by across shelves.
    pub topic: Option<&'a str>,
    pub value: &'a str,
}

impl<'a> Item<'a> {
    pub fn sum(&self) -> i64 {
        let Stamp { writer, revision } = self.stamp;
        let topic = self.topic.unwrap_or_default();
        checksum(
            &[self.revision, self.born, writer, revision, self.owner],
            &[self.shelf, self.key, topic, self.value],
        )
    }

    fn checked(row: &'a Row<'_>) -> Result<(Self, i64)> {
        let text = |column| -> Result<&'a str> { Ok(row.get_ref(column)?.as_str()?) };
        let item = Self {
            revision: row.get(0)?,
            born: row.get(1)?,
            stamp: Stamp {
                writer: row.get(2)?,
                revision: row.get(3)?,
            },
            owner: row.get(4)?,
            shelf: text(5)?,
            key: text(6)?,
            topic: row.get_ref(7)?.as_str_or_null()?,
            value: text(8)?,
        };
        let sum = row.get(9)?;
        if item.sum() == sum {
            Ok((item, sum))
        } else {
            Err(Error::Damaged)
        }
    }

    /// Adds the row, and gives its checksum, which its shelf's total must gain.
    pub fn insert(&self, db: &Connection) -> Result<i64> {
        let sum = self.sum();
        db.prepare_cached("INSERT INTO item VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![
                self.revision,
                self.born,
                self.stamp.writer,
                self.stamp.revision,
                self.owner,
                self.shelf,
                self.key,
                self.topic,
                self.value,
                sum
            ])?;
        Ok(sum)
    }

    pub fn parse<T: serde::Deserialize<'a>>(&self) -> Result<T> {
        parse(self.value)
    }
}

/// Its checksum held, so a value that does not parse is not damage but the work of a later release.
pub(super) fn parse<'a, T: serde::Deserialize<'a>>(value: &'a str) -> Result<T> {
    serde_json::from_str(value).map_err(|_| Error::Newer)
}

pub(super) fn delete_row(db: &Connection, revision: i64) -> Result<()> {
    db.prepare_cached("DELETE FROM item WHERE revision = ?")?
        .execute([revision])?;
    Ok(())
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

/// Reads every item, just as the game would.
pub(super) fn check(db: &Connection) -> Result<()> {
    let mut totals = BTreeMap::new();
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

    pub fn set_total(self, total: i64) -> Result<()> {
        if total == 0 {
            self.db
                .prepare_cached("DELETE FROM shelf WHERE owner = ? AND name = ?")?
                .execute(params![self.owner, self.name])?;
        } else {
            self.db
                .prepare_cached("REPLACE INTO shelf VALUES (?, ?, ?)")?
                .execute(params![self.owner, self.name, total])?;
        }
        Ok(())
    }

    /// Every key and value, the oldest first.
    pub fn all<T: DeserializeOwned>(self) -> Result<Vec<(String, T)>> {
        self.map(|item| Ok((item.key.to_owned(), item.parse()?)))
    }

    pub fn keys(self) -> Result<Vec<String>> {
        self.map(|item| Ok(item.key.to_owned()))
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

    /// Visits the items changed since a revision, a stretch at a time, so that moves can be saved meanwhile. Gives
    /// the database's revision and the shelf's total as they were at the end.
    pub fn follow(
        self,
        mut since: i64,
        mut visit: impl FnMut(&Item<'_>, i64) -> Result<()>,
    ) -> Result<(i64, i64)> {
        loop {
            let _holding_still = if self.db.is_autocommit() {
                Some(self.db.unchecked_transaction()?)
            } else {
                None
            };
            let end: Option<i64> = self
                .db
                .prepare_cached(
                    "SELECT max(revision) FROM (SELECT revision FROM item WHERE revision > ? ORDER BY revision LIMIT ?)",
                )?
                .query_row(params![since, STRETCH], |row| row.get(0))?;
            let Some(end) = end.filter(|&end| end > since) else {
                return Ok((Head::read(self.db)?.revision, self.total()?));
            };
            scan(
                self.db,
                "NOT INDEXED WHERE revision > ? AND revision <= ? AND owner = ? AND shelf = ?",
                params![since, end, self.owner, self.name],
                |item| item.and_then(|(item, sum)| visit(&item, sum)),
            )?;
            since = end;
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
        self.put_json(key, None, &serde_json::to_string(value)?)
    }

    pub fn put_json(self, key: &str, topic: Option<&str>, value: &str) -> Result<()> {
        let born = self.remove(key)?;
        let head = Head::read(self.db)?;
        let revision = head.revision + 1;
        let item = Item {
            revision,
            born: born.unwrap_or(revision),
            stamp: Stamp {
                revision,
                ..head.last
            },
            owner: self.owner,
            shelf: self.name,
            key,
            topic,
            value,
        };
        self.account(item.insert(self.db)?)
    }

    /// Gives the item's place in the order, if there was one.
    pub fn remove(self, key: &str) -> Result<Option<i64>> {
        let found = self.with_item(key, |item, sum| Ok((item.revision, item.born, sum)))?;
        let Some((revision, born, sum)) = found else {
            return Ok(None);
        };
        delete_row(self.db, revision)?;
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
        self.set_total(self.total()?.wrapping_add(change))?;
        let mut head = Head::read(self.db)?;
        head.revision += 1;
        head.last.revision = head.revision;
        head.total = head.total.wrapping_add(change);
        head.write(self.db)
    }
}
