//! One SQLite file: telling its format, checking it, and copying it to and from memory.

use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use tempfile::TempPath;

use super::files;
use crate::store::contents::Contents;
use crate::store::items::{self, Head, Stamp, VERSION};
use crate::store::upgrade::{Old, version_1, version_2};
use crate::store::{Error, Result};

const SCHEMA: &str = include_str!("../v3.sql");

/// "WVEL", which tells this game's databases from other programs'.
const APPLICATION_ID: i64 = 0x5756_454c;

/// How many pages are copied at a time. Nothing can be saved meanwhile.
const PAGES_AT_ONCE: i32 = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::store) enum Format {
    One,
    Two,
    Current,
}

fn has_our_tables(db: &Connection) -> Result<bool> {
    let mut query =
        db.prepare("SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY rowid")?;
    let found: Vec<String> = query
        .query_map([], |row| row.get(0))?
        .collect::<rusqlite::Result<_>>()?;
    Ok(found.iter().eq(SCHEMA
        .split(';')
        .map(str::trim)
        .filter(|table| !table.is_empty())))
}

pub(in crate::store) fn format(db: &Connection) -> Result<Format> {
    let number = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    if number("application_id")? != APPLICATION_ID {
        return Err(Error::Foreign);
    }
    let version = number("user_version")?;
    let is_flipped = (version ^ VERSION).count_ones() == 1
        && has_our_tables(db) == Ok(true)
        && Head::read(db).is_ok();
    match version {
        _ if is_flipped => Err(Error::Damaged),
        1 => Ok(Format::One),
        2 => Ok(Format::Two),
        VERSION if has_our_tables(db)? => Ok(Format::Current),
        _ if version > VERSION => Err(Error::Newer),
        _ => Err(Error::Damaged),
    }
}

/// A database's format and its latest change. Format 1 has only a measure of how much it holds.
pub(super) fn last_change(db: &Connection) -> Result<(Format, Stamp)> {
    let format = format(db)?;
    let last = match format {
        Format::One => Stamp {
            writer: Stamp::NOBODY,
            revision: version_1::size(db)?,
        },
        Format::Two => version_2::stamp(db)?,
        Format::Current => Head::read(db)?.last,
    };
    Ok((format, last))
}

fn check_pages(db: &Connection) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(Error::Damaged)
    }
}

/// Checks every page, index and item.
pub(super) fn check(db: &Connection) -> Result<()> {
    let snapshot = db.unchecked_transaction()?;
    check_pages(&snapshot).and_then(|()| items::check(&snapshot))
}

/// A database in memory, with no items.
pub(in crate::store) fn empty() -> Result<Connection> {
    let db = Connection::open_in_memory()?;
    db.execute_batch(SCHEMA)?;
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    db.pragma_update(None, "user_version", VERSION)?;
    Head::default().write(&db).map(|()| db)
}

/// A database in memory that holds this, and no trace of anything else.
pub(super) fn holding(contents: &Contents) -> Result<Connection> {
    let db = empty()?;
    let change = db.unchecked_transaction()?;
    contents.save(&change)?;
    change.commit()?;
    Ok(db)
}

fn copy(from: &Connection, mut to: Connection) -> Result<Connection> {
    let copying = Backup::new(from, &mut to)?;
    loop {
        match copying.step(PAGES_AT_ONCE)? {
            StepResult::More => {}
            StepResult::Done => break,
            _ => return Err(Error::Busy),
        }
    }
    drop(copying);
    Ok(to)
}

pub(in crate::store) fn to_memory(db: &Connection) -> Result<Connection> {
    copy(db, Connection::open_in_memory()?)
}

/// A database of today's format in memory, checked throughout.
pub(super) fn checked_copy(db: &Connection) -> Result<Connection> {
    if format(db)? != Format::Current {
        return Err(Error::Damaged);
    }
    let copy = to_memory(db)?;
    check(&copy).map(|()| copy)
}

/// A whole copy, synced, under a passing name in the folder of `path`.
pub(super) fn prepare(db: &Connection, path: &Path) -> Result<TempPath> {
    let file = files::beside(path)?.into_temp_path();
    let new = Connection::open(&file)?;
    new.execute_batch(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    )?;
    copy(db, new)?;
    Ok(file)
}

/// Opens a file that exists. One that an earlier release left with a write-ahead log stays as it is on closing.
pub(super) fn connect(name: impl AsRef<Path>, flags: OpenFlags) -> Result<Connection> {
    let db = Connection::open_with_flags(name, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(db)
}

/// Opens a file to read, with SQLite told `how` to do so without making files beside it.
fn alone(path: &Path, how: &str) -> Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = connect(format!("file:{escaped}?{how}"), flags)?;
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(db)
}

/// Opens a file to read, even where nothing can be written.
pub(in crate::store) fn read_only(path: &Path) -> Result<Connection> {
    if !path.try_exists()? || !path.is_file() {
        return Err(Error::Damaged);
    }
    if files::has_log(path) {
        return with_log(path);
    }
    let usual = connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    match usual.pragma_query_value(None, "user_version", |_| Ok(())) {
        Err(error) if ![Error::Damaged, Error::Busy].contains(&Error::from(&error)) => {
            alone(path, "immutable=1")
        }
        _ => Ok(usual),
    }
}

/// SQLite lays a write-ahead log over whatever file is beside it, even a later one that was copied there.
fn with_log(path: &Path) -> Result<Connection> {
    let bare = alone(path, "immutable=1")?;
    if !files::keeps_log(path)? {
        return Ok(bare);
    }
    let unlocked = if cfg!(windows) {
        "vfs=win32-none"
    } else {
        "vfs=unix-none"
    };
    let logged = alone(path, unlocked)?;
    let revision = |db| version_2::stamp(db).map(|stamp| stamp.revision);
    match (revision(&bare), revision(&logged)) {
        (Ok(without), Ok(with)) if without > with => Ok(bare),
        _ => Ok(logged),
    }
}

/// All that a sound file of an earlier format holds. `None` if it is of today's.
pub(super) fn load_old(file: &Connection) -> Result<Option<Old>> {
    let read = match format(file)? {
        Format::One => version_1::read,
        Format::Two => version_2::read,
        Format::Current => return Ok(None),
    };
    check_pages(file).and_then(|()| read(file)).map(Some)
}

/// All that one of this game's databases holds, in today's format and checked throughout. The file is not changed.
pub(super) fn load(path: &Path) -> Result<Contents> {
    let file = read_only(path)?;
    match load_old(&file)? {
        Some(old) => version_2::convert(&old),
        None => Contents::read(&checked_copy(&file)?),
    }
}
