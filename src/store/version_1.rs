//! Reads format 1, which had a table for each kind of thing, and a journal of finished rounds beside its backups.

use std::collections::HashSet;
use std::fs;

use jiff::Timestamp;
use rusqlite::{Connection, Row};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::database::{self, Format};
use super::disk::Source;
use super::folder::Folder;
use super::items::{EVERYONE, shelf};
use super::{Error, Finished, Mark, Open, Profile, Result, lists, marks, profiles, rounds};
use crate::game::Word;

/// How to store one row of a table as items.
type Convert = fn(&Row<'_>, &Connection) -> Result<()>;

const TABLES: [(&str, Convert); 6] = [
    ("SELECT id, name, settings FROM profile", |row, new| {
        let profile = Profile {
            id: row.get(0)?,
            name: row.get(1)?,
        };
        profiles::put(new, &profile)?;
        let settings = shelf(new, profile.id, profiles::SETTINGS);
        profiles::flatten(json(row, 2)?)
            .iter()
            .try_for_each(|(name, value)| settings.put(name, value))
    }),
    ("SELECT key, value FROM app", |row, new| {
        shelf(new, EVERYONE, profiles::APP).put(&row.get::<_, String>(0)?, &json::<Value>(row, 1)?)
    }),
    (
        "SELECT profile, facts, finished_at, skill FROM round ORDER BY id",
        |row, new| {
            let at = Timestamp::from_millisecond(row.get(2)?).map_err(|_| Error::Damaged)?;
            rounds::finish(
                new,
                row.get(0)?,
                &Finished {
                    record: json(row, 1)?,
                    at,
                    par: None,
                },
                row.get(3)?,
            )
        },
    ),
    (
        "SELECT profile, slot, facts, coalesce(contest, 'null') FROM open_round ORDER BY id",
        |row, new| {
            rounds::put_open(
                new,
                row.get(0)?,
                row.get(1)?,
                &Open {
                    record: json(row, 2)?,
                    state: json(row, 3)?,
                },
            )
        },
    ),
    (
        "SELECT profile, mark, scope, word FROM word_mark",
        |row, new| {
            let mark = if row.get(1)? {
                Mark::Hidden
            } else {
                Mark::Dealt
            };
            shelf(
                new,
                row.get(0)?,
                &marks::shelf_name(mark, &row.get::<_, String>(2)?),
            )
            .put(&row.get::<_, String>(3)?, &())
        },
    ),
    (
        "SELECT id, name, lang, entries FROM list ORDER BY rowid",
        |row, new| {
            let pairs: Vec<(String, Option<String>)> = json(row, 3)?;
            let words = pairs
                .iter()
                .map(|(word, _)| Word::new(word).map_err(|_| Error::Damaged));
            let words = words.collect::<Result<Vec<_>>>()?;
            let entries = words
                .iter()
                .zip(&pairs)
                .map(|(word, (_, clue))| (word, clue.as_deref(), &[][..]));
            lists::NewList::new(row.get(1)?, &row.get::<_, String>(2)?, entries)?
                .put(new, &row.get::<_, String>(0)?)
        },
    ),
];

fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|_| Error::Damaged)
}

fn each_row(
    old: &Connection,
    query: &str,
    mut convert: impl FnMut(&Row<'_>) -> Result<()>,
) -> Result<()> {
    old.prepare(query)?
        .query_and_then([], |row| convert(row))?
        .collect()
}

/// Fills an empty database with everything in a sound one of format 1.
pub(super) fn convert(old: &Connection, new: Connection) -> Result<Connection> {
    database::check_pages(old)?;
    let change = new.unchecked_transaction()?;
    TABLES
        .iter()
        .try_for_each(|(query, convert)| each_row(old, query, |row| convert(row, &change)))?;
    change.commit()?;
    Ok(new)
}

/// Takes each row that can still be read from a damaged database, if it is of format 1.
pub(super) fn salvage(old: &Connection, new: &Connection) -> Result<()> {
    let readable = |result: Result<()>| {
        result.or_else(|error| {
            if error == Error::Damaged {
                Ok(())
            } else {
                Err(error)
            }
        })
    };
    TABLES.iter().try_for_each(|(query, convert)| {
        readable(each_row(old, query, |row| readable(convert(row, new))))
    })
}

/// A measure that grows as a database is used.
pub(super) fn size(old: &Connection) -> Result<i64> {
    Ok(old.query_row(
        "SELECT (SELECT count(*) FROM round) + (SELECT count(*) FROM list)",
        [],
        |row| row.get(0),
    )?)
}

/// The folder's database in today's format, if it is a sound one of format 1. With it comes what there is to
/// tell, if its log had lost rounds that the journal still has.
pub(super) fn upgrade(folder: &Folder) -> Result<(Connection, Option<Source>)> {
    let [path, _] = folder.copies();
    if !path.is_file() || database::format(&database::read_only(&path)?)? != Format::One {
        return Err(Error::Foreign);
    }
    let db = database::load(&path)?;
    // A match's round does not tell: it may have been taken back.
    let latest = journals(folder)?
        .into_iter()
        .rfind(|line| !["teams", "friend"].contains(&line.round.record.about.mode.as_str()));
    let Some(Line { profile, round }) = latest else {
        return Ok((db, None));
    };
    if shelf(&db, profile.id, rounds::FINISHED).has(&round.record.about.uid.to_string())? {
        return Ok((db, None));
    }
    replay_journals(folder, &db)?;
    Ok((db, Some(Source::Backup(None))))
}

#[derive(serde::Deserialize)]
struct Line {
    profile: Profile,
    round: Finished,
}

/// A line that does not read was cut short by a crash.
fn journals(folder: &Folder) -> Result<Vec<Line>> {
    let files = folder
        .dated("jsonl")
        .iter()
        .map(fs::read)
        .collect::<std::io::Result<Vec<_>>>()?;
    Ok(files
        .iter()
        .flat_map(|bytes| bytes.split(|&byte| byte == b'\n'))
        .flat_map(serde_json::from_slice)
        .collect())
}

/// Adds the journals' rounds that the database lacks.
pub(super) fn replay_journals(folder: &Folder, db: &Connection) -> Result<()> {
    // A round that was taken back and ended again has two lines, and the later one holds.
    let mut seen = HashSet::new();
    let latest: Vec<Line> = journals(folder)?
        .into_iter()
        .rev()
        .filter(|line| seen.insert(line.round.record.about.uid))
        .collect();
    for Line { profile, round } in latest.iter().rev() {
        let open = shelf(db, profile.id, rounds::OPEN).all::<Open>()?;
        let taken_back = |Open { record, state }: &Open| {
            state.is_some()
                && record.about.uid == round.record.about.uid
                && !record.over()
                && record.touched()
        };
        if !open.iter().any(|(_, open)| taken_back(open)) {
            profiles::ensure(db, profile)?;
            rounds::finish(db, profile.id, round, None)?;
        }
    }
    Ok(())
}
