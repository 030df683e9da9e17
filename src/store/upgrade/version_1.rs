//! Reads format 1, which had a table for each kind of thing, and a journal of finished rounds beside its backups.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use rusqlite::{Connection, Row};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Old;
use super::rounds::replayed;
use crate::game::Word;
use crate::store::contents::Address;
use crate::store::shapes::lists::NewList;
use crate::store::shapes::marks::{self, Mark};
use crate::store::shapes::profiles::flatten;
use crate::store::shelves::{APP, ENTRIES, FINISHED, LISTS, OPEN, PROFILES, SETTINGS};
use crate::store::{Error, Result};

/// How to store one row of a table as items.
type Convert = fn(&Row<'_>, &mut Old) -> Result<()>;

const TABLES: [(&str, Convert); 6] = [
    ("SELECT id, name, settings FROM profile", profile),
    ("SELECT key, value FROM app", app_value),
    (
        "SELECT profile, facts, finished_at, skill FROM round ORDER BY id",
        finished_round,
    ),
    (
        "SELECT profile, slot, facts, coalesce(contest, 'null') FROM open_round ORDER BY id",
        open_round,
    ),
    ("SELECT profile, mark, scope, word FROM word_mark", mark),
    (
        "SELECT id, name, lang, entries FROM list ORDER BY rowid",
        list,
    ),
];

fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|_| Error::Damaged)
}

fn profile(row: &Row<'_>, old: &mut Old) -> Result<()> {
    let id: i64 = row.get(0)?;
    let name: String = row.get(1)?;
    let address = Address::shared(PROFILES, &id.to_string());
    old.put(address, &json!({ "name": name }))?;
    flatten(json(row, 2)?)
        .iter()
        .try_for_each(|(name, value)| old.put(Address::new(id, SETTINGS, name), value))
}

fn app_value(row: &Row<'_>, old: &mut Old) -> Result<()> {
    let key: String = row.get(0)?;
    old.put(Address::shared(APP, &key), &json::<Value>(row, 1)?)
}

fn finished_round(row: &Row<'_>, old: &mut Old) -> Result<()> {
    let at = Timestamp::from_millisecond(row.get(2)?).map_err(|_| Error::Damaged)?;
    finish(old, row.get(0)?, json(row, 1)?, at, row.get(3)?)
}

fn finish(
    old: &mut Old,
    owner: i64,
    record: Value,
    at: Timestamp,
    skill: Option<u8>,
) -> Result<()> {
    let played = replayed(&record)?;
    let address = Address::new(owner, FINISHED, &played.about().uid.to_string());
    if old.items.contains_key(&address) {
        return Ok(());
    }
    let (won, misses) = (played.found() == Some(true), played.misses());
    let round = json!({ "record": record, "won": won, "misses": misses, "skill": skill, "par": null, "at": at });
    old.put(address, &round)
}

/// The uid of a match's round that is open. If it was taken back, it is no longer finished.
fn open_in_match(open: &Value) -> Result<Option<i64>> {
    let played = replayed(&open["record"])?;
    Ok((!open["state"].is_null() && !played.is_over()).then_some(played.about().uid))
}

fn open_round(row: &Row<'_>, old: &mut Old) -> Result<()> {
    let owner = row.get(0)?;
    let open = json!({ "record": json::<Value>(row, 2)?, "state": json::<Value>(row, 3)? });
    if let Some(uid) = open_in_match(&open)? {
        old.items
            .remove(&Address::new(owner, FINISHED, &uid.to_string()));
    }
    let id: i64 = row.get(1)?;
    old.put(Address::new(owner, OPEN, &id.to_string()), &open)
}

fn mark(row: &Row<'_>, old: &mut Old) -> Result<()> {
    let mark = if row.get(1)? {
        Mark::Hidden
    } else {
        Mark::Dealt
    };
    let shelf = marks::shelf_name(mark, &row.get::<_, String>(2)?);
    let word: String = row.get(3)?;
    old.put(Address::new(row.get(0)?, &shelf, &word), &())
}

fn list(row: &Row<'_>, old: &mut Old) -> Result<()> {
    let id: String = row.get(0)?;
    let pairs: Vec<(String, Option<String>)> = json(row, 3)?;
    let words = pairs
        .iter()
        .map(|(word, _)| Word::new(word).map_err(|_| Error::Damaged));
    let words = words.collect::<Result<Vec<_>>>()?;
    let entries = words
        .iter()
        .zip(&pairs)
        .map(|(word, (_, clue))| (word, clue.as_deref(), &[][..]));
    let new = NewList::new(id.clone(), row.get(1)?, &row.get::<_, String>(2)?, entries)?;
    old.put(Address::shared(ENTRIES, &id), &pairs)?;
    old.put(Address::shared(LISTS, &id), &new.list)
}

fn each_row(
    db: &Connection,
    query: &str,
    mut convert: impl FnMut(&Row<'_>) -> Result<()>,
) -> Result<()> {
    db.prepare(query)?
        .query_and_then([], |row| convert(row))?
        .collect()
}

/// Everything in a sound database.
pub(in crate::store) fn read(db: &Connection) -> Result<Old> {
    let mut old = Old::default();
    for (query, convert) in TABLES {
        each_row(db, query, |row| convert(row, &mut old))?;
    }
    Ok(old)
}

/// Takes each row that can still be read from a damaged database, if it is of format 1.
pub(in crate::store) fn salvage(db: &Connection, old: &mut Old) -> Result<()> {
    let readable = |result: Result<()>| match result {
        Err(Error::Damaged) => Ok(()),
        other => other,
    };
    TABLES.iter().try_for_each(|(query, convert)| {
        readable(each_row(db, query, |row| readable(convert(row, old))))
    })
}

/// A measure that grows as a database is used.
pub(in crate::store) fn size(db: &Connection) -> Result<i64> {
    Ok(db.query_row(
        "SELECT (SELECT count(*) FROM round) + (SELECT count(*) FROM list)",
        [],
        |row| row.get(0),
    )?)
}

#[derive(Deserialize)]
struct Line {
    profile: Player,
    round: Ended,
}

impl Line {
    fn about(&self, field: &str) -> &Value {
        &self.round.record["about"][field]
    }
}

#[derive(Deserialize)]
struct Player {
    id: i64,
    name: String,
}

#[derive(Deserialize)]
struct Ended {
    record: Value,
    at: Timestamp,
}

/// The rounds that were written beside the backups as they ended.
pub(in crate::store) struct Journal(Vec<Line>);

impl Journal {
    /// A line that does not read was cut short by a crash.
    pub fn read(files: &[PathBuf]) -> Result<Self> {
        let mut lines = Vec::new();
        for file in files {
            let bytes = fs::read(file)?;
            let all = bytes.split(|&byte| byte == b'\n');
            lines.extend(all.flat_map(serde_json::from_slice::<Line>));
        }
        Ok(Self(lines))
    }

    /// Whether the record lacks the latest round, as it does when its log has been lost.
    pub fn is_ahead_of(&self, old: &Old) -> bool {
        // A match's round does not tell: it may have been taken back.
        let tells = |line: &&Line| line.about("mode") != "teams" && line.about("mode") != "friend";
        self.0.iter().rfind(tells).is_some_and(|line| {
            let uid = line.about("uid").to_string();
            let address = Address::new(line.profile.id, FINISHED, &uid);
            !old.items.contains_key(&address)
        })
    }

    /// Adds the rounds that the record lacks.
    pub fn replay(self, old: &mut Old) -> Result<()> {
        // A round that was taken back and ended again has two lines, and the later one holds.
        let mut passed_over = HashSet::new();
        for (_, item) in old.items.iter().filter(|(at, _)| at.shelf == OPEN) {
            let open: Value = crate::store::items::parse(&item.value)?;
            if open["record"]["moves"] != "" {
                passed_over.extend(open_in_match(&open)?.map(Some));
            }
        }
        let mut latest: Vec<Line> = self.0.into_iter().rev().collect();
        latest.retain(|line| {
            replayed(&line.round.record).is_ok() && passed_over.insert(line.about("uid").as_i64())
        });
        for Line { profile, round } in latest.into_iter().rev() {
            let address = Address::shared(PROFILES, &profile.id.to_string());
            if !old.items.contains_key(&address) {
                old.put(address, &json!({ "name": profile.name }))?;
            }
            finish(old, profile.id, round.record, round.at, None)?;
        }
        Ok(())
    }
}
