//! The SQLite database, and keeping the game going when it cannot be written.
//!
//! While the disk fails, a copy in memory answers every question and the changes queue up, to be
//! written together as soon as the disk takes them.

mod backup;
mod error;
mod folder;
mod journal;
mod ledger;
mod lists;
mod lock;
mod marks;
mod profiles;
mod record;
mod rounds;
mod schema;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

pub use backup::{Backup, write_export};
pub use error::{Error, Result};
pub use folder::Recovery;
use folder::{Check, Disk, Folder};
pub use ledger::{Brief, Card, Ledger, Progress};
pub use lists::ListInfo;
pub use lock::RoundLock;
pub use marks::Mark;
pub use profiles::{Profile, flatten};
pub use record::{About, Record};
pub use rounds::{Finished, Open};

/// The local date and time.
pub type Clock = Arc<dyn Fn() -> jiff::ZonedDateTime + Send + Sync>;

/// How long to wait for another copy's write.
const PATIENCE: Duration = Duration::from_secs(5);
/// The same while saving is already failing, when a wait at every key would spoil the game.
const SHORT_PATIENCE: Duration = Duration::from_millis(50);

/// How often saving is tried again while it fails.
const RETRY: Duration = Duration::from_secs(3);

/// The stored data, to read on any thread.
pub struct Reader(Connection);

type Change = Box<dyn Fn(&Connection) -> Result<()>>;

enum Backing {
    Disk(Disk),
    Memory {
        db: Connection,
        trouble: Error,
        /// Whether it began as a copy of what is on disk, and so holds the whole record.
        whole: bool,
    },
}

pub struct Store {
    folder: Option<Folder>,
    backing: Backing,
    unsaved: Vec<Change>,
    recovery: Option<Recovery>,
    clock: Clock,
    retried: jiff::Timestamp,
}

impl Store {
    /// Opens the database in `dir`. Trouble with the disk is no error here: see [`Store::trouble`].
    pub fn open(dir: Option<PathBuf>, clock: Clock) -> Result<Self> {
        let folder = dir.map(|dir| Folder::new(dir, clock.clone()));
        let mut recovery = None;
        let opened = folder.as_ref().ok_or(Error::NoFolder);
        let backing = match opened.and_then(|folder| folder.open(Check::Quick, PATIENCE, &mut recovery)) {
            Ok(disk) => Backing::Disk(disk),
            Err(trouble) => Self::fallback(folder.as_ref().and_then(Folder::snapshot), trouble)?,
        };
        Ok(Self { folder, backing, unsaved: Vec::new(), recovery, retried: clock().timestamp(), clock })
    }

    fn fallback(copy: Option<Connection>, trouble: Error) -> Result<Backing> {
        let whole = copy.is_some();
        Ok(Backing::Memory { db: copy.map_or_else(|| schema::in_memory(None), Ok)?, trouble, whole })
    }

    /// Why nothing is being saved, if that is so.
    pub fn trouble(&self) -> Option<&Error> {
        match &self.backing {
            Backing::Disk(_) => None,
            Backing::Memory { trouble, .. } => Some(trouble),
        }
    }

    /// An error if the stored record could not even be read, so that figures would be false.
    pub fn readable(&self) -> Result<()> {
        match &self.backing {
            Backing::Memory { trouble, whole: false, .. } => Err(trouble.clone()),
            _ => Ok(()),
        }
    }

    /// The news that a damaged database was replaced, once.
    pub fn take_recovery(&mut self) -> Option<Recovery> {
        self.recovery.take()
    }

    pub fn dir(&self) -> Option<&std::path::Path> {
        self.folder.as_ref().map(Folder::dir)
    }

    pub fn reader(&mut self) -> Result<Reader> {
        Ok(Reader(match (&self.backing, &self.folder) {
            (Backing::Disk(_), Some(folder)) => Connection::open(folder.database())?,
            _ => schema::in_memory(Some(self.db()))?,
        }))
    }

    /// Reads here and now, and once more on a mended database if that meets damage.
    pub fn with_reader<T>(&mut self, read: impl Fn(&Reader) -> Result<T>) -> Result<T> {
        let result = match read(&self.reader()?) {
            Err(Error::Damaged) => self.mend().and_then(|()| read(&self.reader()?)),
            result => result,
        };
        self.readable().and(result)
    }

    /// While saving fails, tries again every so often, and says how soon to be called next.
    pub fn retry_if_due(&mut self) -> Option<Duration> {
        let now = (self.clock)().timestamp();
        if now.duration_since(self.retried).unsigned_abs() >= RETRY {
            self.retried = now;
            self.retry();
        }
        self.trouble().map(|_| RETRY)
    }

    /// Tries to write what has queued up, and goes back to the disk if that works.
    pub fn retry(&mut self) {
        let (Backing::Memory { trouble, .. }, Some(folder)) = (&mut self.backing, &self.folder) else { return };
        let check = if *trouble == Error::Damaged { Check::Thorough } else { Check::Quick };
        let saved = folder.open(check, SHORT_PATIENCE, &mut self.recovery).and_then(|mut disk| {
            transact(&mut disk.db, &|db| self.unsaved.iter().try_for_each(|change| change(db)))?;
            disk.db.busy_timeout(PATIENCE)?;
            Ok(disk)
        });
        match saved {
            Ok(disk) => {
                self.backing = Backing::Disk(disk);
                self.unsaved.clear();
            }
            Err(error) => *trouble = error,
        }
    }

    /// Opens the database afresh, which replaces it from the backups if it is damaged.
    pub fn mend(&mut self) -> Result<()> {
        let (Backing::Disk(disk), Some(folder)) = (&self.backing, &self.folder) else { return Ok(()) };
        disk.leave_untouched(true)?;
        // Closed first: Windows cannot move a file that is open.
        self.backing = Self::fallback(None, Error::Damaged)?;
        self.backing = match folder.open(Check::Thorough, PATIENCE, &mut self.recovery) {
            Ok(disk) => Backing::Disk(disk),
            Err(trouble) => Self::fallback(folder.snapshot(), trouble)?,
        };
        Ok(())
    }

    fn db(&mut self) -> &mut Connection {
        match &mut self.backing {
            Backing::Disk(Disk { db, .. }) | Backing::Memory { db, .. } => db,
        }
    }

    /// Runs `work`, and once more on a mended database if it meets damage.
    fn attempt<T>(&mut self, mut work: impl FnMut(&mut Connection) -> Result<T>) -> Result<T> {
        if matches!(&self.backing, Backing::Disk(disk) if disk.was_replaced()) {
            self.mend()?;
        }
        match work(self.db()) {
            Err(Error::Damaged) if self.trouble().is_none() => self.mend().and_then(|()| work(self.db())),
            result => result,
        }
    }

    fn read<T>(&mut self, query: impl Fn(&Connection) -> Result<T>) -> Result<T> {
        self.on_disk_or_in_memory(|db| transact_as(TransactionBehavior::Deferred, db, &query))
    }

    /// If the disk fails at `work`, goes over to a copy in memory and does it there.
    fn on_disk_or_in_memory<T>(&mut self, work: impl Fn(&mut Connection) -> Result<T>) -> Result<T> {
        let result = self.attempt(&work);
        let (Err(trouble), Backing::Disk(disk)) = (&result, &self.backing) else { return result };
        if let Ok(mut db) = schema::in_memory(Some(&disk.db))
            && let Ok(value) = work(&mut db)
        {
            self.backing = Self::fallback(Some(db), trouble.clone())?;
            return Ok(value);
        }
        self.backing = Self::fallback(None, trouble.clone())?;
        work(self.db())
    }

    /// Makes a change in one transaction. It may run again later, so it must not rely on what was read.
    fn write<T>(&mut self, change: impl Fn(&Connection) -> Result<T> + 'static) -> Result<T> {
        let result = self.on_disk_or_in_memory(|db| transact(db, &change));
        if result.is_ok() && self.trouble().is_some() {
            self.unsaved.push(Box::new(move |db| change(db).map(drop)));
            self.retry();
        }
        result
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            self.retry();
        }
    }
}

fn transact<T>(db: &mut Connection, change: &impl Fn(&Connection) -> Result<T>) -> Result<T> {
    transact_as(TransactionBehavior::Immediate, db, change)
}

fn transact_as<T>(
    kind: TransactionBehavior,
    db: &mut Connection,
    work: &impl Fn(&Connection) -> Result<T>,
) -> Result<T> {
    let transaction = db.transaction_with_behavior(kind)?;
    let value = work(&transaction)?;
    transaction.commit()?;
    Ok(value)
}

/// An id that is the same in every copy and every release for the same text (FNV-1a).
pub fn stable_id(text: impl AsRef<[u8]>) -> i64 {
    let hash = text
        .as_ref()
        .iter()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    (hash >> 2) as i64
}
