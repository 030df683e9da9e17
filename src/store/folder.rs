//! The data folder: opening the database in it, and replacing one that is damaged.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::schema::{self, MIGRATIONS};
use super::{Clock, Error, Result, backup};

/// Up to this size, checking every page at each start costs only a millisecond or two. A larger
/// database is checked by the daily backup, and whenever a query stumbles.
const SMALL: u64 = 1 << 20;

/// SQLite takes a file much shorter than its header for a new database.
const HEADER: u64 = 100;

/// What happened to a damaged database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recovery {
    Replaced {
        /// Where it is now; `None` if it had gone altogether.
        set_aside: Option<PathBuf>,
        /// The date of the backup that replaced it.
        backup: Option<jiff::civil::Date>,
        /// How many finished rounds came back.
        rounds: u32,
    },
    /// It was sound but for its latest rounds, of which this many were put back.
    Completed { rounds: u32 },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Check {
    Quick,
    Thorough,
}

/// The open database file.
pub(super) struct Disk {
    pub db: Connection,
    path: PathBuf,
    identity: Option<u64>,
}

impl Disk {
    /// Whether the file was set aside or deleted by someone else, so that writes would go astray.
    pub fn was_replaced(&self) -> bool {
        identity(&self.path) != self.identity
    }

    /// Keeps SQLite from writing its log into the file on closing.
    pub fn leave_untouched(&self, untouched: bool) -> Result<()> {
        self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, untouched)?;
        Ok(())
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().as_ref().map(std::os::unix::fs::MetadataExt::ino)
}

/// Elsewhere an open file cannot be moved.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<u64> {
    None
}

#[derive(Clone)]
pub(super) struct Folder {
    dir: PathBuf,
    pub clock: Clock,
}

impl Folder {
    pub fn new(dir: PathBuf, clock: Clock) -> Self {
        Self { dir: std::path::absolute(&dir).unwrap_or(dir), clock }
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    pub fn database(&self) -> PathBuf {
        self.dir.join("wordveil.db")
    }

    /// A file for the lock of this name, which the system frees however the program ends.
    pub fn lock_file(&self, name: &str) -> Result<(File, PathBuf)> {
        let locks = self.dir.join("locks");
        fs::create_dir_all(&locks)?;
        let path = locks.join(name);
        Ok((File::options().create(true).append(true).read(true).open(&path)?, path))
    }

    /// Waits for a lock that other copies hold only briefly.
    pub fn lock(&self, name: &str, patience: Duration) -> Result<File> {
        let ((file, _), start) = (self.lock_file(name)?, Instant::now());
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(fs::TryLockError::Error(error)) => return Err(error.into()),
                Err(_) if start.elapsed() > patience => return Err(Error::Busy),
                Err(_) => std::thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    /// A path that nothing has yet, such as `backups/before-restore-2026-03-01-140205.db`.
    pub fn fresh_path(&self, prefix: &str) -> PathBuf {
        let stem = format!("{prefix}-{}", (self.clock)().strftime("%Y-%m-%d-%H%M%S"));
        let (mut path, mut number) = (self.dir.join(format!("{stem}.db")), 1);
        while path.exists() {
            number += 1;
            path = self.dir.join(format!("{stem}-{number}.db"));
        }
        path
    }

    /// Creates, migrates or recovers the database as needed, one copy of the game at a time.
    pub fn open(&self, check: Check, patience: Duration, recovery: &mut Option<Recovery>) -> Result<Disk> {
        let _alone = self.lock("open", patience)?;
        let mut disk = match self.connect(check, patience, MIGRATIONS) {
            // Beside this game's backups, a file that does not look like its database was one once.
            Err(error) if error == Error::Damaged || (error == Error::Foreign && self.has_history()) => {
                *recovery = Some(self.recover()?);
                self.connect(Check::Quick, patience, MIGRATIONS)?
            }
            result => result?,
        };
        // SQLite drops the damaged end of its log without a word.
        if self.journal_is_ahead(&disk.db) {
            let rounds = super::transact(&mut disk.db, &|db| self.replay_journals(db))?;
            *recovery = Some(Recovery::Completed { rounds });
        }
        Ok(disk)
    }

    pub fn connect(&self, check: Check, patience: Duration, steps: &[&str]) -> Result<Disk> {
        let path = self.database();
        let size = fs::metadata(&path).map_or(0, |file| file.len());
        if size < HEADER && self.has_history() {
            return Err(Error::Damaged);
        }
        let mut disk = Disk { db: Connection::open(&path)?, identity: identity(&path), path };
        disk.leave_untouched(true)?;
        disk.db.busy_timeout(patience)?;
        let version = schema::version(&disk.db)?;
        if check == Check::Thorough && version == steps.len() {
            schema::check_all(&disk.db)?;
        } else if size <= SMALL {
            schema::check_pages(&disk.db)?;
        }
        if disk.db.is_readonly(rusqlite::MAIN_DB)? {
            return Err(Error::ReadOnly);
        }
        if (1..steps.len()).contains(&version) {
            self.keep_copy(&disk.db, "before-upgrade")?;
        }
        disk.leave_untouched(false)?;
        disk.db.pragma_update(None, "journal_mode", "WAL")?;
        disk.db.pragma_update(None, "synchronous", "FULL")?;
        schema::migrate(&mut disk.db, version, steps)?;
        Ok(disk)
    }

    /// A copy in memory of a database that can be read but not written.
    pub fn snapshot(&self) -> Option<Connection> {
        load(&self.database()).ok()
    }

    /// Builds the replacement first, so that a failure here leaves the damaged file where it was.
    fn recover(&self) -> Result<Recovery> {
        let sound = self
            .backups("db")
            .into_iter()
            .rev()
            .find_map(|(day, path)| Some((day, backup::Backup::check(&path).ok()?.0)));
        let (backup, mut db) = match sound {
            Some((day, db)) => (Some(day), db),
            None => (None, schema::in_memory(None)?),
        };
        super::transact(&mut db, &|db| self.replay_journals(db))?;
        let rounds = db.query_row("SELECT count(*) FROM round", [], |row| row.get(0))?;
        let (path, replacement, aside) = (self.database(), self.dir.join("recovered.db"), self.fresh_path("damaged"));
        backup::write(&db, &replacement)?;
        let set_aside = path.exists().then(|| aside.clone());
        for suffix in ["-wal", "-shm", ""] {
            if with_suffix(&path, suffix).exists() {
                fs::rename(with_suffix(&path, suffix), with_suffix(&aside, suffix))?;
            }
        }
        fs::rename(replacement, path)?;
        Ok(Recovery::Replaced { set_aside, backup, rounds })
    }
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Reads one of this game's databases into memory without changing it.
pub(super) fn load(path: &Path) -> Result<Connection> {
    let read = |db: rusqlite::Result<Connection>| {
        let db = db?;
        if schema::version(&db)? == 0 { Err(Error::Foreign) } else { schema::in_memory(Some(&db)) }
    };
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY;
    read(Connection::open_with_flags(path, flags)).or_else(|error| {
        // Even to read, SQLite wants to make files beside a database, unless told that it cannot change.
        let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
        read(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags | OpenFlags::SQLITE_OPEN_URI))
            .map_err(|_| error)
    })
}
