//! Backups: the automatic daily ones, and those that the player makes and restores.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::Date;
use rusqlite::{Connection, OpenFlags};

use super::folder::{self, Folder};
use super::{Error, Reader, Result, Store, schema};

/// How many daily backups are kept.
const KEPT: usize = 7;

/// Writes a copy that appears at `path` whole or not at all.
pub(super) fn write(db: &Connection, path: &Path) -> Result<()> {
    let partial = folder::with_suffix(path, ".partial");
    let written = (|| {
        File::create(&partial)?;
        let mut copy = Connection::open(&partial)?;
        schema::copy(db, &mut copy)?;
        copy.pragma_update(None, "journal_mode", "DELETE")?;
        drop(copy);
        Ok(fs::rename(&partial, path)?)
    })();
    if written.is_err() {
        fs::remove_file(partial).ok();
    }
    written
}

fn is_sqlite(path: &Path) -> Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(16).read_to_end(&mut start)?;
    Ok(start == b"SQLite format 3\0")
}

/// Writes a file for the player, but never over a database.
pub fn write_export(path: &Path, bytes: &[u8]) -> Result<()> {
    if path.is_file() && is_sqlite(path)? { Err(Error::InTheWay) } else { Ok(fs::write(path, bytes)?) }
}

impl Reader {
    /// Writes everything to one file, which may replace an earlier backup but nothing else.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        let path = std::path::absolute(path)?;
        let occupied = fs::metadata(&path).is_ok_and(|file| file.len() > 0 || !file.is_file());
        let live = || Path::new(self.0.path().unwrap_or_default()).canonicalize().ok() == path.canonicalize().ok();
        if occupied && (live() || !path.is_file() || folder::load(&path).is_err()) {
            return Err(Error::InTheWay);
        }
        schema::check_all(&self.0)?;
        write(&self.0, &path)
    }
}

/// A backup in memory, up to date and checked throughout.
pub struct Backup(pub(super) Connection);

impl Backup {
    pub fn check(path: &Path) -> Result<Self> {
        if !is_sqlite(path)? {
            return Err(Error::Foreign);
        }
        let db = folder::load(&std::path::absolute(path)?)?;
        schema::check_all(&db).map(|()| Self(db))
    }
}

impl Folder {
    pub(super) fn dated(&self, day: Date, extension: &str) -> PathBuf {
        self.dir().join("backups").join(format!("{day}.{extension}"))
    }

    /// The dated files of one kind, oldest first.
    pub(super) fn backups(&self, extension: &str) -> Vec<(Date, PathBuf)> {
        let paths = fs::read_dir(self.dir().join("backups")).into_iter().flatten().flatten().map(|entry| entry.path());
        let dated = |path: PathBuf| Some((path.file_stem()?.to_str()?.parse().ok()?, path));
        let mut found: Vec<_> =
            paths.filter(|path| path.extension() == Some(extension.as_ref())).filter_map(dated).collect();
        found.sort();
        found
    }

    /// Whether anything was ever stored here, so that a missing database is a loss and not a first start.
    pub(super) fn has_history(&self) -> bool {
        !self.backups("db").is_empty() || !self.backups("jsonl").is_empty()
    }

    /// Copies the database before a step that replaces it. Such copies are never rotated away.
    pub(super) fn keep_copy(&self, db: &Connection, reason: &str) -> Result<PathBuf> {
        fs::create_dir_all(self.dir().join("backups"))?;
        let path = self.fresh_path(&format!("backups/{reason}"));
        write(db, &path).map(|()| path)
    }

    fn back_up(&self, today: Date) -> Result<()> {
        let path = self.dated(today, "db");
        let _alone = match self.lock("backup", Duration::ZERO) {
            Err(Error::Busy) => return Ok(()),
            lock => lock?,
        };
        let db = Connection::open_with_flags(self.database(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        let anything = "SELECT EXISTS (SELECT 1 FROM round) OR EXISTS (SELECT 1 FROM list)";
        if path.exists() || !db.query_row(anything, [], |row| row.get::<_, bool>(0))? {
            return Ok(());
        }
        // A damaged database must not push a sound backup out of the rotation.
        schema::check_all(&db)?;
        fs::create_dir_all(self.dir().join("backups"))?;
        write(&db, &path)?;
        if let Some(&(oldest, _)) = self.backups("db").iter().rev().nth(KEPT - 1) {
            let files = self.backups("db").into_iter().chain(self.backups("jsonl"));
            files.filter(|&(day, _)| day < oldest.min(today)).try_for_each(|(_, path)| fs::remove_file(path))?;
        }
        Ok(())
    }
}

impl Store {
    /// The job that makes today's backup, if there is none yet. It can run on another thread.
    pub fn daily_backup(&self) -> Option<impl FnOnce() -> Result<()> + Send + use<>> {
        let today = (self.clock)().date();
        let folder =
            self.folder.clone().filter(|folder| self.trouble().is_none() && !folder.dated(today, "db").exists())?;
        Some(move || folder.back_up(today))
    }

    /// Replaces everything with a checked backup, and says where what it replaced is kept.
    pub fn restore(&mut self, Backup(backup): &Backup) -> Result<PathBuf> {
        self.retry();
        self.attempt(|db| schema::check_pages(db))?;
        if let Some(trouble) = self.trouble() {
            return Err(trouble.clone());
        }
        let folder = self.folder.clone().ok_or(Error::NoFolder)?;
        let kept = folder.keep_copy(self.db(), "before-restore")?;

        // The automatic backups are of the record that was replaced; recovery must start from this one.
        let today = (self.clock)().date();
        folder.backups("jsonl").into_iter().try_for_each(|(_, journal)| fs::remove_file(journal))?;
        schema::copy(backup, self.db())?;
        write(backup, &folder.dated(today, "db"))?;
        Ok(kept)
    }
}
