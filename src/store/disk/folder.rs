//! The data folder: where things are in it, who can read it, and its locks.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::database::{self, Format};
use super::files;
use crate::store::items::Stamp;
use crate::store::{Error, Result};

/// The local date and time.
pub type Clock = std::sync::Arc<dyn Fn() -> jiff::ZonedDateTime + Send + Sync>;

/// The lock that is held to change, open or replace the copies.
pub(in crate::store) const WRITE: &str = "open";
/// The lock that is held to write, clean or remove a backup.
pub(super) const BACK_UP: &str = "backup";

pub(super) const BACKUPS: &str = "backups";
/// Holds the record under a name that no other copy of the folder uses, so that copying over it does not replace it.
pub(super) const LATEST: &str = "latest";
const SUBFOLDERS: [&str; 4] = [BACKUPS, LATEST, "second-copy", "locks"];

#[derive(Clone)]
pub(in crate::store) struct Folder {
    dir: PathBuf,
    pub clock: Clock,
}

/// A file besides the two copies that holds the record as it was at some time.
pub(super) struct Other {
    pub path: PathBuf,
    pub format: Format,
    pub last: Stamp,
}

impl Other {
    /// The earlier formats kept no trace of what was deleted, so their backups count only if they are later.
    pub fn may_be_ahead_of(&self, record: Stamp) -> bool {
        match self.format {
            Format::One => false,
            Format::Two => self.last.revision > record.revision,
            Format::Current => true,
        }
    }
}

pub(super) fn name_of(path: &Path) -> std::borrow::Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

fn is_dated(path: &Path) -> bool {
    let name = name_of(path);
    name.get(..10)
        .is_some_and(|start| start.parse::<jiff::civil::Date>().is_ok())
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
        let today = (self.clock)().date();
        self.dir.join(BACKUPS).join(format!("{today}.db"))
    }

    /// What is in one of its subfolders, or in itself, in the order of their names.
    pub(super) fn files_in(&self, subfolder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.dir.join(subfolder)).into_iter().flatten();
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    /// Every file but the two copies.
    pub(super) fn all_files(&self) -> Vec<PathBuf> {
        let folders = [""].into_iter().chain(SUBFOLDERS);
        let mut all: Vec<_> = folders.flat_map(|name| self.files_in(name)).collect();
        all.retain(|path| path.is_file() && !self.copies().contains(path));
        all
    }

    /// The files among the backups that are named for a date and have this ending.
    pub fn dated(&self, extension: &str) -> Vec<PathBuf> {
        let mut found = self.files_in(BACKUPS);
        found.retain(|path| path.extension() == Some(extension.as_ref()) && is_dated(path));
        found
    }

    pub(super) fn has_backups(&self) -> bool {
        !self.others().is_empty() || !self.dated("db").is_empty() || !self.dated("jsonl").is_empty()
    }

    /// The daily backups, the latest record, and what a program that syncs folders has kept of either copy.
    pub(super) fn others(&self) -> Vec<Other> {
        let is_record = |path: &PathBuf| {
            let name = name_of(path);
            let is_rival = (name.starts_with("wordveil") && !name.starts_with("wordveil-backup"))
                || (name.starts_with("record") && path.parent() != Some(&self.dir));
            let is_latest = path.parent() == Some(&self.dir.join(LATEST));
            name.ends_with(".db") && (is_rival || is_latest)
        };
        let records = self.all_files().into_iter().filter(is_record);
        newest_first(records.chain(self.dated("db")))
    }

    /// A file for the lock of this name, which the system frees however the program ends.
    pub fn lock_file(&self, name: &str) -> Result<(File, PathBuf)> {
        let locks = self.dir.join("locks");
        fs::create_dir_all(&locks)?;
        let path = locks.join(name);
        let mut options = File::options();
        let file = options.create(true).append(true).read(true).open(&path)?;
        Ok((file, path))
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
    fn fresh_path(&self, prefix: &str) -> PathBuf {
        let stem = format!("{prefix}-{}", (self.clock)().strftime("%Y-%m-%d-%H%M%S"));
        let mut path = self.dir.join(format!("{stem}.db"));
        let mut number = 1;
        while path.exists() || files::has_log(&path) {
            number += 1;
            path = self.dir.join(format!("{stem}-{number}.db"));
        }
        path
    }

    /// Moves a database to a new name that starts with `prefix`.
    pub(super) fn set_aside(&self, path: &Path, prefix: &str) -> Result<PathBuf> {
        let aside = self.fresh_path(prefix);
        files::move_database(path, &aside).map(|()| aside)
    }

    /// An earlier release's write-ahead log stays behind when a later copy is put over its database.
    pub(super) fn set_aside_stale_logs(&self) -> Result<()> {
        for path in self.copies() {
            if files::has_log(&path) && path.is_file() && !files::keeps_log(&path)? {
                files::move_log(&path, &self.fresh_path("damaged"))?;
            }
        }
        Ok(())
    }

    /// Writes a database to a place in this folder, whole or not at all.
    pub(super) fn prepare(
        &self,
        db: &rusqlite::Connection,
        path: &Path,
    ) -> Result<tempfile::TempPath> {
        let folder = path.parent().unwrap_or(&self.dir);
        fs::create_dir_all(folder)?;
        let file = database::prepare(db, path)?;
        files::make_private(&file);
        Ok(file)
    }

    /// Keeps other accounts out of the folder or, if it holds other things too, out of the game's part of it.
    pub(super) fn make_private(&self) {
        let is_ours = |path: &PathBuf| {
            let name = name_of(path);
            let starts = [files::UNFINISHED, "wordveil", "damaged-"];
            SUBFOLDERS.contains(&&*name) || starts.iter().any(|start| name.starts_with(start))
        };
        let all = self.files_in("");
        if all.iter().all(is_ours) {
            files::make_private(&self.dir);
        }
        for path in all.iter().filter(|path| is_ours(path)) {
            files::make_private(path);
        }
    }
}

/// Those that can be read. Their names have no say in the order: a clock can be wrong.
pub(super) fn newest_first(paths: impl IntoIterator<Item = PathBuf>) -> Vec<Other> {
    let examine = |path: PathBuf| {
        let (format, last) = database::last_change(&database::read_only(&path)?)?;
        Ok::<_, Error>(Other { path, format, last })
    };
    let mut all: Vec<Other> = paths.into_iter().flat_map(examine).collect();
    all.sort_by_key(|other| (other.format != Format::One, other.last.revision));
    all.reverse();
    all
}
