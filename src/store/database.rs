//! One SQLite file: telling its format, checking it, and copying it to and from memory.

use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use tempfile::TempPath;

use super::items::{self, Head, VERSION};
use super::{Error, Result, files, version_1};

const SCHEMA: &str = include_str!("v2.sql");

/// "WVEL", which tells this game's databases from other programs'.
const APPLICATION_ID: i64 = 0x5756_454c;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    One,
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

pub(super) fn format(db: &Connection) -> Result<Format> {
    let number = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let application = number("application_id")?;
    let version = number("user_version")?;
    let ours = || has_our_tables(db) == Ok(true) && Head::read(db).is_ok();
    match (application, version) {
        (APPLICATION_ID, 1) => Ok(Format::One),
        (APPLICATION_ID, VERSION) if has_our_tables(db)? => Ok(Format::Current),
        (APPLICATION_ID, _) if (version ^ VERSION).count_ones() == 1 && ours() => {
            Err(Error::Damaged)
        }
        (APPLICATION_ID, _) if version > VERSION => Err(Error::Newer),
        (APPLICATION_ID, _) => Err(Error::Damaged),
        _ => Err(Error::Foreign),
    }
}

pub(super) fn check_pages(db: &Connection) -> Result<()> {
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
pub(super) fn empty() -> Result<Connection> {
    let db = Connection::open_in_memory()?;
    db.execute_batch(SCHEMA)?;
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    db.pragma_update(None, "user_version", VERSION)?;
    Head::default().write(&db).map(|()| db)
}

fn copy(from: &Connection, mut to: Connection) -> Result<Connection> {
    let done = rusqlite::backup::Backup::new(from, &mut to)?.step(-1)?
        == rusqlite::backup::StepResult::Done;
    if done { Ok(to) } else { Err(Error::Busy) }
}

pub(super) fn to_memory(db: &Connection) -> Result<Connection> {
    copy(db, Connection::open_in_memory()?)
}

/// A whole copy, synced, under a passing name in the folder of `path`.
pub(super) fn prepare(db: &Connection, path: &Path) -> Result<TempPath> {
    let file = files::beside(path)?.into_temp_path();
    let new = Connection::open(&file)?;
    new.execute_batch(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON",
    )?;
    // A copy of a live database takes its mode along.
    copy(db, new)?.pragma_update(None, "journal_mode", "DELETE")?;
    Ok(file)
}

/// Opens a file that exists, and leaves it as it is on closing.
pub(super) fn connect(name: impl AsRef<Path>, flags: OpenFlags) -> Result<Connection> {
    let db = Connection::open_with_flags(name, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    leave_untouched(&db, true).map(|()| db)
}

/// Whether to keep SQLite from writing its log into the file on closing.
pub(super) fn leave_untouched(db: &Connection, untouched: bool) -> Result<()> {
    Ok(db
        .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, untouched)
        .map(drop)?)
}

/// Opens a file to read, with its log, even where nothing can be written.
pub(super) fn read_only(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY;
    let usual = connect(path, flags)?;
    match usual.pragma_query_value(None, "user_version", |_| Ok(())) {
        Err(error) if Error::from(&error) != Error::Damaged => drop(usual),
        _ => return Ok(usual),
    }
    // SQLite wants to make files beside a database. It reads a log without them if it takes no locks and has
    // the file to itself, and a file with no log if it is told that nothing can change.
    let escaped: String = path
        .as_os_str()
        .as_encoded_bytes()
        .iter()
        .map(|byte| format!("%{byte:02x}"))
        .collect();
    let unlocked = if cfg!(windows) {
        "vfs=win32-none"
    } else {
        "vfs=unix-none"
    };
    let how = if files::with_suffix(path, "-wal").exists() {
        unlocked
    } else {
        "immutable=1"
    };
    let db = connect(
        format!("file:{escaped}?{how}"),
        flags | OpenFlags::SQLITE_OPEN_URI,
    )?;
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(db)
}

/// One of this game's databases in memory, in today's format and checked throughout. The file is not changed.
pub(super) fn load(path: &Path) -> Result<Connection> {
    let file = read_only(path)?;
    match format(&file)? {
        Format::One => version_1::convert(&file, empty()?),
        Format::Current => to_memory(&file).and_then(|db| check(&db).map(|()| db)),
    }
}

/// Puts a database ahead of every other that has got no further than `revision`.
pub(super) fn advance_past(db: &Connection, revision: i64) -> Result<()> {
    let head = Head::read(db)?;
    Head {
        revision: head.revision.max(revision) + 1,
        ..head
    }
    .write(db)
}
