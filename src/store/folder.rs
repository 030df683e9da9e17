//! The data folder: where things are in it, and its locks.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::items::Head;
use super::{Clock, Error, Result, database, files, version_1};

#[derive(Clone)]
pub(super) struct Folder {
    dir: PathBuf,
    pub clock: Clock,
}

impl Folder {
    pub fn new(dir: PathBuf, clock: Clock) -> Self {
        Self {
            dir: std::path::absolute(&dir).unwrap_or(dir),
            clock,
        }
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// The database, and its second copy.
    pub fn copies(&self) -> [PathBuf; 2] {
        [files::MAIN, files::SECOND].map(|name| self.dir.join(name))
    }

    /// Where today's backup goes.
    pub fn todays_backup(&self) -> PathBuf {
        self.dir
            .join(format!("backups/{}.db", (self.clock)().date()))
    }

    /// The files among the backups that are named for a date and have this ending, in the order of their names.
    pub fn dated(&self, extension: &str) -> Vec<PathBuf> {
        let paths = fs::read_dir(self.dir.join("backups"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let is_date =
            |stem: &std::ffi::OsStr| stem.to_string_lossy().parse::<jiff::civil::Date>().is_ok();
        let mut found: Vec<_> = paths
            .filter(|path| {
                path.extension() == Some(extension.as_ref())
                    && path.file_stem().is_some_and(is_date)
            })
            .collect();
        found.sort();
        found
    }

    /// The daily backups with their revisions, the newest first. Their names have no say in that: a clock
    /// can be wrong. One of format 1 has revision 0, and those go by how much they hold.
    pub fn backups(&self) -> Vec<(i64, PathBuf)> {
        let age = |path: &Path| {
            let db = database::read_only(path)?;
            match database::format(&db)? {
                database::Format::One => Ok((0, version_1::size(&db)?)),
                database::Format::Current => Head::read(&db).map(|head| (head.revision, 0)),
            }
        };
        let mut all: Vec<_> = self
            .dated("db")
            .into_iter()
            .map(|path| (age(&path).unwrap_or((-1, 0)), path))
            .collect();
        all.sort();
        all.into_iter()
            .rev()
            .map(|((revision, _), path)| (revision, path))
            .collect()
    }

    /// A file for the lock of this name, which the system frees however the program ends.
    pub fn lock_file(&self, name: &str) -> Result<(File, PathBuf)> {
        let locks = self.dir.join("locks");
        fs::create_dir_all(&locks)?;
        let path = locks.join(name);
        Ok((
            File::options()
                .create(true)
                .append(true)
                .read(true)
                .open(&path)?,
            path,
        ))
    }

    /// Waits for a lock that other copies of the game hold only briefly.
    pub fn lock(&self, name: &str, patience: Duration) -> Result<File> {
        let (file, _) = self.lock_file(name)?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(fs::TryLockError::Error(error)) => return Err(error.into()),
                Err(_) if start.elapsed() > patience => return Err(Error::Busy),
                Err(_) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    /// A path that nothing has yet, such as `backups/before-restore-2026-03-01-140205.db`.
    pub fn fresh_path(&self, prefix: &str) -> PathBuf {
        let stem = format!("{prefix}-{}", (self.clock)().strftime("%Y-%m-%d-%H%M%S"));
        let mut path = self.dir.join(format!("{stem}.db"));
        let mut number = 1;
        while path.exists() || files::with_suffix(&path, "-wal").exists() {
            number += 1;
            path = self.dir.join(format!("{stem}-{number}.db"));
        }
        path
    }

    /// Writes a database to a place in this folder, whole or not at all.
    pub fn prepare(&self, db: &rusqlite::Connection, path: &Path) -> Result<tempfile::TempPath> {
        fs::create_dir_all(path.parent().unwrap_or(&self.dir))?;
        database::prepare(db, path)
    }
}
