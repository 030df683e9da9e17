//! The stored data, and keeping the game going when it cannot be written.
//!
//! `items` makes damage impossible to miss, and `disk` keeps two copies so that it costs nothing. While the disk
//! fails, a copy in memory answers every question and the changes queue up, to be written as soon as they can be.

mod backup;
mod bin;
mod class;
mod database;
mod disk;
mod error;
mod files;
mod folder;
mod items;
mod ledger;
mod lists;
mod lock;
mod marks;
mod profiles;
mod rebuild;
mod record;
mod rounds;
#[cfg(test)]
mod tests;
mod version_1;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::Connection;

pub use backup::{Backup, Restore};
pub use bin::{BIN_DAYS, Binned};
pub use class::{PastMatch, Work};
use disk::{Check, Disk};
pub use disk::{Recovery, Source};
pub use error::{Error, Result};
pub use files::write_export;
use folder::Folder;
use items::Head;
pub use ledger::{Brief, Card, Ledger, Progress};
pub use lists::{Edition, ListInfo, NewList};
pub use lock::RoundLock;
pub use marks::Mark;
pub use profiles::{Profile, flatten};
pub use record::{About, Record, Spelling};
pub use rounds::{Finished, Marks, Open};

/// The local date and time.
pub type Clock = Arc<dyn Fn() -> jiff::ZonedDateTime + Send + Sync>;

/// How long to wait for another program's write.
const PATIENCE: Duration = Duration::from_secs(5);
/// The same while saving is already failing, when a wait at every key would spoil the game.
const SHORT_PATIENCE: Duration = Duration::from_millis(50);
/// How often saving is tried again while it fails.
const RETRY: Duration = Duration::from_secs(3);

/// The stored data, to read on any thread.
pub struct Reader(Connection);

/// It is made in each copy, perhaps much later, so it must go by nothing but what it finds there.
type Change = Box<dyn Fn(&Connection) -> Result<()> + Send>;

enum Backing {
    Disk(Box<Disk>),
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
    /// The head as this store last left it. `None` once something else has changed it.
    seen: Option<Head>,
    clock: Clock,
    retried: Timestamp,
}

impl Store {
    /// Opens the data in `dir`. Trouble with the disk is no error here: see [`Store::trouble`].
    pub fn open(dir: Option<PathBuf>, clock: Clock) -> Result<Self> {
        let folder = dir.map(|dir| Folder::new(dir, clock.clone()));
        let backing = Backing::Memory {
            db: Connection::open_in_memory()?,
            trouble: Error::NoFolder,
            whole: false,
        };
        let retried = clock().timestamp();
        let mut store = Self {
            folder,
            backing,
            unsaved: Vec::new(),
            recovery: None,
            seen: None,
            clock,
            retried,
        };
        store.reopen(Check::Quick)?;
        store.changed_elsewhere().map(|_| store)
    }

    /// Why nothing is being saved, if that is so.
    pub fn trouble(&self) -> Option<&Error> {
        if let Backing::Memory { trouble, .. } = &self.backing {
            Some(trouble)
        } else {
            None
        }
    }

    /// An error if the stored record could not even be read, so that figures would be false.
    pub fn readable(&self) -> Result<()> {
        if let Backing::Memory {
            trouble,
            whole: false,
            ..
        } = &self.backing
        {
            Err(trouble.clone())
        } else {
            Ok(())
        }
    }

    /// The news that a damaged database was replaced, once.
    pub fn take_recovery(&mut self) -> Option<Recovery> {
        self.recovery.take()
    }

    pub fn dir(&self) -> Option<&Path> {
        self.folder.as_ref().map(Folder::dir)
    }

    /// Whether anything but this store has changed the data since the last call.
    pub fn changed_elsewhere(&mut self) -> Result<bool> {
        let head = self.read(Head::read)?;
        Ok(self.seen.replace(head) != Some(head))
    }

    pub fn reader(&mut self) -> Result<Reader> {
        self.read(|db| match db.path().filter(|path| !path.is_empty()) {
            Some(path) => database::read_only(Path::new(path)),
            None => database::to_memory(db),
        })
        .map(Reader)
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
    fn retry(&mut self) {
        let (Backing::Memory { trouble, .. }, Some(folder)) = (&mut self.backing, &self.folder)
        else {
            return;
        };
        let check = if *trouble == Error::Damaged {
            Check::Thorough
        } else {
            Check::Quick
        };
        match Disk::open(
            folder,
            check,
            SHORT_PATIENCE,
            &mut self.unsaved,
            &mut self.recovery,
        ) {
            Ok(disk) => self.backing = Backing::Disk(Box::new(disk)),
            Err(error) => *trouble = error,
        }
    }

    /// Checks both copies throughout, and replaces one that is damaged.
    pub fn mend(&mut self) -> Result<()> {
        if self.trouble().is_some() {
            return Ok(());
        }
        self.close()?.map_or(Ok(()), |disk| disk.abandon())?;
        self.reopen(Check::Thorough)
    }

    /// Lets go of the files. [`Store::reopen`] must follow.
    fn close(&mut self) -> Result<Option<Box<Disk>>> {
        let closed = Backing::Memory {
            db: database::empty()?,
            trouble: Error::Damaged,
            whole: false,
        };
        Ok(
            if let Backing::Disk(disk) = std::mem::replace(&mut self.backing, closed) {
                Some(disk)
            } else {
                None
            },
        )
    }

    fn reopen(&mut self, check: Check) -> Result<()> {
        let folder = self.folder.as_ref().ok_or(Error::NoFolder);
        match folder.and_then(|folder| {
            Disk::open(
                folder,
                check,
                PATIENCE,
                &mut self.unsaved,
                &mut self.recovery,
            )
        }) {
            Ok(disk) => self.backing = Backing::Disk(Box::new(disk)),
            Err(trouble) => self.go_to_memory(trouble)?,
        }
        Ok(())
    }

    fn go_to_memory(&mut self, trouble: Error) -> Result<()> {
        let copy = self.folder.as_ref().and_then(disk::snapshot);
        let whole = copy.is_some();
        let db = copy.map_or_else(database::empty, Ok)?;
        self.unsaved.iter().try_for_each(|change| change(&db))?;
        self.backing = Backing::Memory { db, trouble, whole };
        Ok(())
    }

    /// Does `work` on the disk, and again after mending it if it is damaged. `None` if it has to be done in memory.
    fn on_disk<T>(&mut self, work: impl Fn(&mut Disk, &Folder) -> Result<T>) -> Result<Option<T>> {
        for mended in [false, true] {
            let (Backing::Disk(disk), Some(folder)) = (&mut self.backing, &self.folder) else {
                break;
            };
            match work(disk, folder) {
                Ok(value) => return Ok(Some(value)),
                Err(Error::Damaged) if !mended => self.mend()?,
                Err(Error::Newer) => return Err(Error::Newer),
                Err(trouble) => self.go_to_memory(trouble)?,
            }
        }
        Ok(None)
    }

    fn memory(&mut self) -> Result<&mut Connection> {
        if let Backing::Memory { db, .. } = &mut self.backing {
            Ok(db)
        } else {
            Err(Error::Damaged)
        }
    }

    fn read<T>(&mut self, query: impl Fn(&Connection) -> Result<T>) -> Result<T> {
        let on_disk = self.on_disk(|disk, _| query(&*disk.main()?.transaction()?))?;
        on_disk.map_or_else(|| query(self.memory()?), Ok)
    }

    /// Makes a change in one transaction.
    fn write<T>(
        &mut self,
        change: impl Fn(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let watched = |db: &Connection| Ok((Head::read(db)?, change(db)?, Head::read(db)?));
        let (before, value, after) =
            match self.on_disk(|disk, folder| disk.write(folder, &watched))? {
                Some((done, true)) => done,
                // The first copy has it, so opening them again brings the second level or says why it cannot.
                Some((done, false)) => self.mend().map(|()| done)?,
                None => {
                    let done = disk::transact(self.memory()?, &watched)?;
                    self.unsaved.push(Box::new(move |db| change(db).map(drop)));
                    self.retry();
                    done
                }
            };
        self.seen = (self.seen == Some(before)).then_some(after);
        Ok(value)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.retry();
    }
}

/// An id that is the same in every copy and every release for the same text (FNV-1a).
pub fn stable_id(text: impl AsRef<[u8]>) -> i64 {
    let hash = text
        .as_ref()
        .iter()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    (hash >> 2) as i64
}
