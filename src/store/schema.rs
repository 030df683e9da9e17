//! The database's format: its versions, its migrations and the checks that it is whole.

use rusqlite::Connection;

use super::{Error, Record, Result};

/// Step `n` takes the database from version `n` to `n + 1`. A released step never changes.
pub(super) const MIGRATIONS: &[&str] = &[include_str!("v1.sql")];

/// "WVEL", which tells this game's databases from other programs'.
const APPLICATION_ID: i32 = 0x5756_454c;

/// The format version, or 0 for an empty database.
pub(super) fn version(db: &Connection) -> Result<usize> {
    let version: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let application: i32 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
    if application == APPLICATION_ID && version > MIGRATIONS.len() as i64 {
        return Err(Error::Newer);
    }
    let tables: i64 = db.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    match (application, version, tables) {
        (APPLICATION_ID, 1.., _) => Ok(version as usize),
        (0, 0, 0) => Ok(0),
        _ => Err(Error::Foreign),
    }
}

/// Runs the steps after version `from`, all or none.
pub(super) fn migrate(db: &mut Connection, from: usize, steps: &[&str]) -> Result<()> {
    if from < steps.len() {
        let transaction = db.transaction()?;
        steps[from..].iter().try_for_each(|step| transaction.execute_batch(step))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", steps.len() as i64)?;
        transaction.commit()?;
    }
    Ok(db.pragma_update(None, "foreign_keys", true)?)
}

/// An up-to-date database in memory: a copy of `source`, or an empty one.
pub(super) fn in_memory(source: Option<&Connection>) -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    if let Some(source) = source {
        version(source)?;
        copy(source, &mut db)?;
    }
    let from = version(&db)?;
    migrate(&mut db, from, MIGRATIONS)?;
    Ok(db)
}

/// Replaces all of `to` in one transaction, which is safe while other programs have it open.
pub(super) fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    match rusqlite::backup::Backup::new(from, to)?.step(-1)? {
        rusqlite::backup::StepResult::Done => Ok(()),
        _ => Err(Error::Busy),
    }
}

/// Checks every page and index.
pub(super) fn check_pages(db: &Connection) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Damaged) }
}

/// Also checks that every round replays and every list reads, which SQLite cannot know.
pub(super) fn check_all(db: &Connection) -> Result<()> {
    check_pages(db)?;
    let missing_table = |_| Error::Damaged;
    let mut rounds =
        db.prepare("SELECT facts FROM round UNION ALL SELECT facts FROM open_round").map_err(missing_table)?;
    rounds.query_map([], |row| row.get::<_, Record>(0))?.try_for_each(|record| record.map(drop))?;
    let unreadable = "SELECT EXISTS (SELECT 1 FROM list WHERE NOT json_valid(entries))";
    let unreadable: bool = db.prepare(unreadable).map_err(missing_table)?.query_row([], |row| row.get(0))?;
    if unreadable { Err(Error::Damaged) } else { Ok(()) }
}
