//! The two copies of the database. A change is saved once it is in both, so that either can stand in for the other.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::database::{self, Format};
use super::folder::Folder;
use super::items::{self, Head};
use super::{Change, Error, Result, files, rebuild, version_1};

/// Up to this size, checking everything at each start costs only a few milliseconds. A larger database is
/// checked as it is read, and throughout once a day.
const SMALL: u64 = 1 << 20;

/// The lock that is held to change, open or replace the copies.
pub(super) const WRITE: &str = "open";

/// What happened to a damaged database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// Where it is now; `None` if it had gone altogether.
    pub set_aside: Option<PathBuf>,
    pub source: Source,
    /// How many finished rounds came back.
    pub rounds: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// Nothing was lost.
    SecondCopy,
    /// Neither copy was whole. What could be read of them was laid over this backup, if there was one.
    Backup(Option<PathBuf>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Check {
    Quick,
    Thorough,
}

/// One of the two files, open and found sound.
pub(super) struct Copy {
    pub db: Connection,
    head: Head,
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
    /// A file that is missing or of format 1 counts as damaged here.
    pub fn open(path: &Path, check: Check, patience: Duration) -> Result<Self> {
        if !path.try_exists()? || !path.is_file() {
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
        if format == Format::One || db.is_readonly(rusqlite::MAIN_DB)? {
            return Err(Error::Damaged);
        }
        if check == Check::Thorough || fs::metadata(path)?.len() <= SMALL {
            database::check(&db)?;
        }
        Ok(Self {
            head: Head::read(&db)?,
            db,
            path: path.into(),
            identity,
        })
    }

    fn make_ready(self) -> Result<Self> {
        self.db.pragma_update(None, "journal_mode", "WAL")?;
        self.db.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON",
        )?;
        database::leave_untouched(&self.db, false).map(|()| self)
    }
}

/// Whether an error is about what is in a file, and not about the disk that it is on.
pub(super) fn is_unsound(error: &Error) -> bool {
    matches!(error, Error::Damaged | Error::Foreign)
}

pub(super) struct Disk([Copy; 2]);

impl Disk {
    /// Creates, upgrades or mends the copies as needed. The changes that are `unsaved` are then made, and taken
    /// off the queue once the first copy has them.
    pub fn open(
        folder: &Folder,
        check: Check,
        patience: Duration,
        unsaved: &mut Vec<Change>,
        recovery: &mut Option<Recovery>,
    ) -> Result<Self> {
        let _alone = folder.lock(WRITE, patience)?;
        let [main_path, second_path] = folder.copies();
        let open_both =
            |check| [&main_path, &second_path].map(|path| Copy::open(path, check, patience));
        let [main, second] = match open_both(check) {
            [Ok(main), Ok(second)] if main.head == second.head => [Ok(main), Ok(second)],
            // One is about to overwrite the other, so it must be sound throughout.
            _ if check == Check::Quick => open_both(Check::Thorough),
            both => both,
        };
        if let Some(error) = [&main, &second]
            .into_iter()
            .filter_map(|copy| copy.as_ref().err())
            .find(|error| !is_unsound(error))
        {
            return Err(error.clone());
        }
        let (mut main, second) = match (main, second.ok()) {
            (Ok(main), second)
                if second
                    .as_ref()
                    .is_none_or(|second| second.head.revision <= main.head.revision) =>
            {
                (main.make_ready()?, second)
            }
            (main, second) => {
                let foreign = main.err() == Some(Error::Foreign);
                let second = second.map(|second| second.db);
                *recovery = replace(folder, second, foreign)?.or(recovery.take());
                let [main, second] = open_both(Check::Quick);
                (main?.make_ready()?, Some(second?))
            }
        };
        let queue = |db: &Connection| unsaved.iter().try_for_each(|change| change(db));
        let level = main.head;
        transact(&mut main.db, &queue)?;
        let second = second.filter(|second| second.head == level).map(|second| {
            let mut second = second.make_ready()?;
            transact(&mut second.db, &queue).map(|()| second)
        });
        unsaved.clear();
        let second = match second {
            Some(second) => second?,
            None => {
                files::put_database(folder.prepare(&main.db, &second_path)?, &second_path)?;
                Copy::open(&second_path, Check::Quick, patience)?.make_ready()?
            }
        };
        [&main, &second]
            .iter()
            .try_for_each(|copy| copy.db.busy_timeout(super::PATIENCE))?;
        Ok(Self([main, second]))
    }

    /// An error if a file was set aside or deleted by someone else, so that writes would go astray.
    pub fn main(&mut self) -> Result<&mut Connection> {
        let in_place = self
            .0
            .iter()
            .all(|copy| identity(&copy.path) == copy.identity);
        if in_place {
            Ok(&mut self.0[0].db)
        } else {
            Err(Error::Damaged)
        }
    }

    /// Makes a change in the first copy, then in the second. Gives its value, and whether the second has it too.
    pub fn write<T>(
        &mut self,
        folder: &Folder,
        change: &impl Fn(&Connection) -> Result<T>,
    ) -> Result<(T, bool)> {
        let _alone = folder.lock(WRITE, super::PATIENCE)?;
        self.main()?;
        let level = |[main, second]: &[Copy; 2]| {
            Ok::<_, Error>(Head::read(&main.db)? == Head::read(&second.db)?)
        };
        if !level(&self.0)? {
            return Err(Error::Damaged);
        }
        let value = transact(&mut self.0[0].db, change)?;
        Ok((
            value,
            transact(&mut self.0[1].db, change).is_ok() && level(&self.0) == Ok(true),
        ))
    }

    /// Closes the files as they are, with their logs.
    pub fn abandon(self) -> Result<()> {
        self.0
            .iter()
            .try_for_each(|copy| database::leave_untouched(&copy.db, true))
    }
}

pub(super) fn transact<T>(
    db: &mut Connection,
    change: &impl Fn(&Connection) -> Result<T>,
) -> Result<T> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let value = change(&transaction)?;
    transaction.commit()?;
    Ok(value)
}

/// Puts a sound database in place of a first copy that is not, or is behind. Nothing is moved until all that
/// replaces it is written, so a failure leaves the folder as it was.
fn replace(folder: &Folder, second: Option<Connection>, foreign: bool) -> Result<Option<Recovery>> {
    let [main_path, second_path] = folder.copies();
    let has_history =
        second_path.exists() || !folder.dated("db").is_empty() || !folder.dated("jsonl").is_empty();
    let is_blank = fs::metadata(&main_path).map_or(true, |file| file.len() == 0);
    let from_second = second.is_some();
    let (db, source) = match (second, version_1::upgrade(folder)) {
        (Some(second), _) => (second, Some(Source::SecondCopy)),
        (None, Ok((db, source))) => (db, source),
        (None, Err(error)) if !is_unsound(&error) && !is_blank => return Err(error),
        (None, Err(_)) if is_blank && !has_history => (database::empty()?, None),
        (None, Err(_)) if foreign && !has_history => return Err(Error::Foreign),
        (None, Err(_)) => rebuild::rebuild(folder).map(|(db, source)| (db, Some(source)))?,
    };
    let new_main = folder.prepare(&db, &main_path)?;
    if !from_second {
        let new_second = folder.prepare(&db, &second_path)?;
        files::move_database(&second_path, &folder.fresh_path("second-copy/damaged"))?;
        files::put_database(new_second, &second_path)?;
    }
    let aside = folder.fresh_path(if source.is_some() {
        "damaged"
    } else {
        "backups/before-upgrade"
    });
    let set_aside = (source.is_some() || !is_blank) && files::move_database(&main_path, &aside)?;
    files::put_database(new_main, &main_path)?;
    // A first start that was cut short has lost nothing.
    let source = source.filter(|_| !from_second || Head::read(&db) != Ok(Head::default()));
    let rounds = items::count(&db, super::rounds::FINISHED)?;
    Ok(source.map(|source| Recovery {
        set_aside: set_aside.then_some(aside),
        source,
        rounds,
    }))
}

/// The newer of the copies that can be read, in memory, for when they cannot be written.
pub(super) fn snapshot(folder: &Folder) -> Option<Connection> {
    let [main, second] = folder.copies().map(|path| database::load(&path));
    if [&main, &second]
        .iter()
        .any(|copy| matches!(copy, Err(Error::Newer)))
    {
        return None;
    }
    [second, main]
        .into_iter()
        .flatten()
        .max_by_key(|db| Head::read(db).map_or(0, |head| head.revision))
}
