//! The two copies of the database. A change is saved once it is in both, so that either can stand in for the other.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::database::{self, Format};
use super::folder::{Folder, WRITE};
use super::settle::{self, News};
use crate::store::ids::random_id;
use crate::store::items::{Head, Stamp};
use crate::store::{Error, Result};

/// How long to wait for another program's write.
pub const PATIENCE: Duration = Duration::from_secs(5);

/// Up to this size, checking everything at each start costs only a few milliseconds. A larger database is
/// checked as it is read, and throughout once a day.
const SMALL: u64 = 1 << 20;

/// The rollback journal needs no shared memory, and leaves no file behind that could be laid over another copy.
const SAFELY: &str =
    "PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::store) enum Check {
    Quick,
    Thorough,
}

/// One of the two files, open and found sound.
struct Copy {
    db: Connection,
    path: PathBuf,
    identity: Option<u64>,
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    fs::metadata(path)
        .ok()
        .as_ref()
        .map(std::os::unix::fs::MetadataExt::ino)
}

/// Elsewhere an open file cannot be moved.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<u64> {
    None
}

impl Copy {
    /// A file that is missing or of an earlier format counts as damaged here.
    fn open(path: &Path, check: Check, patience: Duration) -> Result<Self> {
        if !path.try_exists()? || !path.is_file() || super::files::has_log(path) {
            return Err(Error::Damaged);
        }
        let identity = identity(path);
        let db = database::connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        db.busy_timeout(patience)?;
        let protected = db.is_readonly(rusqlite::MAIN_DB)?;
        let format = database::format(&db)?;
        if protected {
            return Err(Error::ReadOnly);
        }
        // A file that turns out read-only once its header has been read has a damaged header.
        if format != Format::Current || db.is_readonly(rusqlite::MAIN_DB)? {
            return Err(Error::Damaged);
        }
        if check == Check::Thorough || fs::metadata(path)?.len() <= SMALL {
            database::check(&db)?;
        }
        Head::read(&db)?;
        db.execute_batch(SAFELY)?;
        Ok(Self {
            db,
            path: path.into(),
            identity,
        })
    }
}

pub(in crate::store) struct Disk {
    copies: [Copy; 2],
    /// Signs the changes made through it.
    writer: i64,
    /// The latest change that it has found or made.
    reached: Stamp,
}

impl Disk {
    /// Creates, upgrades, mends or merges the copies as needed.
    pub fn open(
        folder: &Folder,
        check: Check,
        patience: Duration,
        news: &mut Vec<News>,
    ) -> Result<Self> {
        let _alone = folder.lock(WRITE, patience)?;
        folder.set_aside_stale_logs()?;
        let open = |check| {
            folder
                .copies()
                .map(|path| Copy::open(&path, check, patience))
        };
        let copies = match open(check) {
            [Ok(main), Ok(second)] if is_settled(folder, &main.db, &second.db)? => [main, second],
            both => {
                let sound = both.map(|copy| copy.map(drop));
                let mut errors = sound.iter().filter_map(|copy| copy.as_ref().err());
                if let Some(error) = errors.find(|error| !error.is_unsound()) {
                    return Err(error.clone());
                }
                news.extend(settle::settle(folder, sound.map(|copy| copy.is_ok()))?);
                let [main, second] = open(Check::Quick);
                [main?, second?]
            }
        };
        folder.make_private();
        Ok(Self {
            reached: Head::read(&copies[0].db)?.last,
            copies,
            writer: random_id(),
        })
    }

    pub fn be_patient(&self) -> Result<()> {
        let mut copies = self.copies.iter();
        Ok(copies.try_for_each(|copy| copy.db.busy_timeout(PATIENCE))?)
    }

    /// An error if a file was set aside or deleted by someone else, so that writes would go astray.
    pub fn main(&mut self) -> Result<&mut Connection> {
        let is_in_place = |copy: &Copy| identity(&copy.path) == copy.identity;
        if self.copies.iter().all(is_in_place) {
            Ok(&mut self.copies[0].db)
        } else {
            Err(Error::Damaged)
        }
    }

    /// Makes a change in both copies, given its writer. Gives its value, and whether the second has it too.
    pub fn write<T>(
        &mut self,
        folder: &Folder,
        change: &impl Fn(&Connection, i64) -> Result<T>,
    ) -> Result<(T, bool)> {
        let _alone = folder.lock(WRITE, PATIENCE)?;
        self.main()?;
        // Both are held at once, so that they stay level even where the folder's own lock is not shared.
        let [main, second] = self.copies.each_mut().map(|copy| {
            copy.db
                .transaction_with_behavior(TransactionBehavior::Immediate)
        });
        let (main, second) = (main?, second?);
        // Either fails if another file has been copied over one of them.
        if Head::read(&main)? != Head::read(&second)? || !self.reached.is_in(&main)? {
            return Err(Error::Damaged);
        }
        let value = change(&main, self.writer)?;
        change(&second, self.writer)?;
        let head = Head::read(&main)?;
        let is_level = head == Head::read(&second)?;
        main.commit()?;
        self.reached = head.last;
        Ok((value, is_level && second.commit().is_ok()))
    }

    /// Writes both files afresh, which gives back the space of what was erased and leaves no trace of it.
    pub fn compact(&mut self, folder: &Folder) -> Result<()> {
        let _alone = folder.lock(WRITE, PATIENCE)?;
        self.main()?;
        let mut copies = self.copies.iter();
        Ok(copies.try_for_each(|copy| copy.db.execute_batch("VACUUM"))?)
    }
}

/// Whether the copies are level, and no other file in the folder has a change that they lack.
fn is_settled(folder: &Folder, main: &Connection, second: &Connection) -> Result<bool> {
    let head = Head::read(main)?;
    if head != Head::read(second)? {
        return Ok(false);
    }
    for other in folder.others() {
        if other.may_be_ahead_of(head.last) && !other.last.is_in(main)? {
            return Ok(false);
        }
    }
    Ok(true)
}
