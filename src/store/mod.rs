//! The stored data, and keeping the game going when it cannot be written.
//!
//! `items` makes damage impossible to miss, `disk` keeps two copies so that it costs nothing, and `merge` joins
//! copies that differ. While the disk fails, a copy in memory answers every question and the changes queue up, to be
//! written as soon as they can be.

mod contents;
mod data;
mod disk;
mod erase;
mod error;
mod ids;
mod items;
mod merge;
mod reader;
mod shapes;
mod shelves;
#[cfg(test)]
mod tests;
mod upgrade;

use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::Connection;

pub use data::bin::Binned;
pub use data::class::{Fact, How, PastMatch, Work, Year};
pub use data::ledger::{Brief, Card, CatchUp, Ledger};
pub use data::lock::RoundLock;
pub use data::rounds::Marks;
pub use data::tries::Tested;
use disk::copies::{Check, Disk, PATIENCE};
use disk::database;
pub use disk::files::{is_database, write_export};
pub use disk::folder::Clock;
use disk::folder::Folder;
pub use disk::rebuild::RecoveredFrom;
pub use disk::restore::{Backup, Restore};
pub use disk::settle::{News, Recovery};
pub use error::{Error, Result};
pub use ids::{daily_uid, is_list, stable_id};
use items::Head;
pub use merge::Gains;
use reader::Alarm;
pub use reader::Reader;
pub use shapes::bin::BIN_DAYS;
pub use shapes::lists::{Edition, ListInfo, NewList};
pub use shapes::marks::Mark;
pub use shapes::profiles::{Profile, flatten};
pub use shapes::record::{About, Answer, Attempt, Dealt, Record, Run, Spelling};
pub use shapes::rounds::{Finished, Open, PAPER_TEST, TEST};

/// How long to wait for a write while saving is already failing, when a wait at every key would spoil the game.
const SHORT_PATIENCE: Duration = Duration::from_millis(50);
/// How often saving is tried again while it fails.
const RETRY: Duration = Duration::from_secs(3);

/// It is made in each copy, perhaps much later, so it must go by nothing but what it finds there.
type Change = Box<dyn Fn(&Connection) -> Result<()> + Send>;

/// The copy that stands in for the disk.
struct Memory {
    db: Connection,
    writer: i64,
    trouble: Error,
    /// Whether it began as a copy of what is on disk, and so holds the whole record.
    whole: bool,
}

enum Backing {
    Disk(Box<Disk>),
    Memory(Memory),
}

impl Backing {
    fn memory(copy: Option<Connection>, trouble: Error) -> Result<Self> {
        Ok(Self::Memory(Memory {
            whole: copy.is_some(),
            db: copy.map_or_else(database::empty, Ok)?,
            writer: ids::random_id(),
            trouble,
        }))
    }
}

pub struct Store {
    folder: Option<Folder>,
    backing: Backing,
    /// The changes since the last commit, and those that only the copy in memory has.
    pending: Vec<Change>,
    unsaved: Vec<Change>,
    /// The files of the locks whose rounds the pending changes close.
    spent_locks: Vec<PathBuf>,
    alarm: Alarm,
    news: Vec<News>,
    /// The head as this store last left it. `None` once something else has changed it.
    seen: Option<Head>,
    has_written: bool,
    clock: Clock,
    retried: Timestamp,
    backed_up: Timestamp,
}

impl Store {
    /// Opens the data in `dir`. Trouble with the disk is no error here: see [`Store::trouble`].
    pub fn open(dir: Option<PathBuf>, clock: Clock) -> Result<Self> {
        let now = clock().timestamp();
        let mut store = Self {
            folder: dir.map(|dir| Folder::new(dir, clock.clone())),
            backing: Backing::memory(None, Error::NoFolder)?,
            pending: Vec::new(),
            unsaved: Vec::new(),
            spent_locks: Vec::new(),
            alarm: Alarm::default(),
            news: Vec::new(),
            seen: None,
            has_written: false,
            clock,
            retried: now,
            backed_up: now,
        };
        store.reopen(Check::Quick)?;
        store.changed_elsewhere().map(|_| store)
    }

    /// Why nothing is being saved, if that is so.
    pub fn trouble(&self) -> Option<&Error> {
        match &self.backing {
            Backing::Memory(memory) => Some(&memory.trouble),
            Backing::Disk(_) => None,
        }
    }

    /// An error if nothing is being saved.
    pub fn saving(&mut self) -> Result<()> {
        self.commit()?;
        self.trouble().cloned().map_or(Ok(()), Err)
    }

    /// Whether anything would be lost if the game ended now. It tries to save it first.
    pub fn has_unsaved(&mut self) -> bool {
        self.retry();
        !self.unsaved.is_empty()
    }

    /// An error if the stored record could not even be read, so that figures would be false.
    pub fn readable(&self) -> Result<()> {
        match &self.backing {
            Backing::Memory(memory) if !memory.whole => Err(memory.trouble.clone()),
            _ => Ok(()),
        }
    }

    /// What has been recovered or merged since the last call.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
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
        let on_disk = |path: &PathBuf| database::read_only(path);
        self.commit()?;
        let copies = match (&self.backing, &self.folder) {
            (Backing::Disk(_), Some(folder)) => folder.copies().iter().flat_map(on_disk).collect(),
            _ => vec![database::to_memory(&self.memory()?.db)?],
        };
        let alarm = self.alarm.clone();
        Ok(Reader { copies, alarm })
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
        let check = match self.trouble() {
            None => return,
            Some(Error::Damaged) => Check::Thorough,
            Some(_) => Check::Quick,
        };
        if let Err(trouble) = self.go_to_disk(check, SHORT_PATIENCE)
            && let Backing::Memory(memory) = &mut self.backing
        {
            memory.trouble = trouble;
        }
    }

    /// Checks both copies throughout, and replaces one that is damaged.
    fn mend(&mut self) -> Result<()> {
        if self.trouble().is_some() {
            return Ok(());
        }
        self.close()?;
        self.reopen(Check::Thorough)
    }

    /// Lets go of the files. [`Store::reopen`] must follow.
    fn close(&mut self) -> Result<()> {
        self.backing = Backing::memory(None, Error::Damaged)?;
        Ok(())
    }

    fn reopen(&mut self, check: Check) -> Result<()> {
        self.go_to_disk(check, PATIENCE)
            .or_else(|trouble| self.go_to_memory(trouble))
    }

    /// The changes that are unsaved are taken off the queue once the first copy has them.
    fn go_to_disk(&mut self, check: Check, patience: Duration) -> Result<()> {
        let folder = self.folder.as_ref().ok_or(Error::NoFolder)?;
        let mut disk = Disk::open(folder, check, patience, &mut self.news)?;
        if !self.unsaved.is_empty() {
            let ((), in_both) =
                disk.write(folder, &|db, writer| catch_up(db, writer, &self.unsaved))?;
            self.unsaved.clear();
            if !in_both {
                drop(disk);
                disk = Disk::open(folder, check, patience, &mut self.news)?;
            }
        }
        self.has_written |= !self.news.is_empty();
        disk.be_patient()?;
        self.backing = Backing::Disk(Box::new(disk));
        Ok(())
    }

    fn go_to_memory(&mut self, trouble: Error) -> Result<()> {
        let copy = self.folder.as_ref().and_then(disk::settle::snapshot);
        self.backing = Backing::memory(copy, trouble)?;
        let Memory { db, writer, .. } = self.memory()?;
        catch_up(db, *writer, &self.unsaved)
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

    fn memory(&self) -> Result<&Memory> {
        match &self.backing {
            Backing::Memory(memory) => Ok(memory),
            Backing::Disk(_) => Err(Error::Damaged),
        }
    }

    fn read<T>(&mut self, query: impl Fn(&Connection) -> Result<T>) -> Result<T> {
        self.commit()?;
        let on_disk = self.on_disk(|disk, _| query(&*disk.main()?.transaction()?))?;
        on_disk.map_or_else(|| query(&self.memory()?.db), Ok)
    }

    /// Adds a change to the next commit.
    fn write(&mut self, change: impl Fn(&Connection) -> Result<()> + Send + 'static) {
        self.pending.push(Box::new(change));
    }

    /// Makes all the changes since the last call in one transaction. Any read does that first.
    pub fn commit(&mut self) -> Result<()> {
        if self.alarm.take() {
            self.mend()?;
        }
        if !self.pending.is_empty() {
            self.commit_with(|_| Ok(()))?;
        }
        Ok(())
    }

    /// The same with one more change, whose value is wanted.
    fn commit_with<T>(
        &mut self,
        last: impl Fn(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.has_written = true;
        let pending = std::mem::take(&mut self.pending);
        let change = move |db: &Connection| {
            pending.iter().try_for_each(|change| change(db))?;
            last(db)
        };
        let signed = |db: &Connection, writer| {
            let before = Head::read(db)?;
            Head::sign(db, writer)?;
            Ok((before, change(db)?, Head::read(db)?))
        };
        let (before, value, after) = match self.on_disk(|disk, at| disk.write(at, &signed))? {
            Some((done, true)) => done,
            // The first copy has it, so opening them again brings the second level or says why it cannot.
            Some((done, false)) => self.mend().map(|()| done)?,
            None => {
                let memory = self.memory()?;
                let transaction = memory.db.unchecked_transaction()?;
                let done = signed(&transaction, memory.writer)?;
                transaction.commit()?;
                self.unsaved.push(Box::new(move |db| change(db).map(drop)));
                self.retry();
                done
            }
        };
        self.seen = (self.seen == Some(before)).then_some(after);
        self.remove_spent_locks();
        Ok(value)
    }
}

fn catch_up(db: &Connection, writer: i64, changes: &[Change]) -> Result<()> {
    Head::sign(db, writer)?;
    changes.iter().try_for_each(|change| change(db))
}

impl Drop for Store {
    fn drop(&mut self) {
        // Nobody is left to hear of a failure.
        self.commit().unwrap_or_default();
        self.retry();
        if let Some(folder) = &self.folder
            && self.has_written
            && self.trouble().is_none()
        {
            folder.keep_latest().unwrap_or_default();
        }
    }
}
