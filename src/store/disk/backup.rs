//! Backups: the daily ones, the one of the latest record, and those that the player makes.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use super::database::{self, Format};
use super::files;
use super::folder::{BACK_UP, Folder, LATEST, name_of, newest_first};
use crate::store::items::{self, Head};
use crate::store::shelves::{BIN, ERASED, FINISHED, LISTS, is_precious};
use crate::store::{Error, PATIENCE, Reader, Result, Store};

/// How many daily backups are kept.
const KEPT: usize = 7;
/// A file that has been unfinished for this long was left by a program that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);
/// While the game runs, it spends no more than this many bytes a second on keeping the latest record.
const BYTES_A_SECOND: u64 = 1 << 20;

/// The total of the shelves whose loss would matter. It is 0 while there is neither a round nor a list.
fn worth(db: &Connection) -> Result<i64> {
    let shelves = items::shelves(&*db.unchecked_transaction()?)?;
    let total = |wanted: fn(&str) -> bool| {
        let wanted = shelves.iter().filter(|(_, name, _)| wanted(name));
        wanted.map(|(.., total)| total).sum()
    };
    Ok(
        match total(|name| [FINISHED, LISTS, ERASED].contains(&name)) {
            0 => 0,
            _ => total(|name| is_precious(name) || [BIN, ERASED].contains(&name)),
        },
    )
}

impl Folder {
    fn back_up_daily(&self) -> Result<()> {
        let _alone = self.lock(BACK_UP, PATIENCE)?;
        let path = self.todays_backup();
        if path.exists() {
            return Ok(());
        }
        // A damaged database must not push a sound backup out of the rotation, nor a damaged second copy go unnoticed.
        let [main, second] = self.copies();
        database::checked_copy(&database::read_only(&second)?)?;
        let db = database::checked_copy(&database::read_only(&main)?)?;
        if worth(&db)? == 0 {
            return Ok(());
        }
        files::put_database(self.prepare(&db, &path)?, &path)?;
        self.rotate()
    }

    fn rotate(&self) -> Result<()> {
        let backups = newest_first(self.dated("db"));
        for old in backups.iter().skip(KEPT) {
            fs::remove_file(&old.path)?;
        }
        // The journals of format 1 go once they have no backup to go with.
        if backups
            .get(KEPT - 1)
            .is_some_and(|it| it.format != Format::One)
        {
            self.dated("jsonl").iter().try_for_each(fs::remove_file)?;
        }
        for path in self.all_files() {
            let is_old = || Ok::<_, Error>(fs::metadata(&path)?.modified()?.elapsed());
            if name_of(&path).starts_with(files::UNFINISHED)
                && is_old()?.is_ok_and(|age| age > ABANDONED)
            {
                fs::remove_file(&path)?;
            }
        }
        Ok(())
    }

    /// Writes the record to a file in `latest`, in place of those that it has outgrown.
    pub(in crate::store) fn keep_latest(&self) -> Result<()> {
        let _alone = self.lock(BACK_UP, PATIENCE)?;
        let [main, _] = self.copies();
        let main = database::read_only(&main)?;
        let earlier = newest_first(self.files_in(LATEST));
        let kept = match earlier.first() {
            Some(latest) => worth(&database::read_only(&latest.path)?),
            None => Ok(0),
        };
        if kept == Ok(worth(&main)?) {
            return Ok(());
        }
        let db = database::checked_copy(&main)?;
        let last = Head::read(&db)?.last;
        let name = format!("{:x}-{}.db", last.writer, last.revision);
        let path = self.dir().join(LATEST).join(name);
        files::put_database(self.prepare(&db, &path)?, &path)?;
        for other in earlier {
            if other.path != path && other.last.is_in(&db)? {
                fs::remove_file(other.path)?;
            }
        }
        Ok(())
    }
}

impl Reader {
    /// Writes everything to one file, which may replace an earlier backup but nothing else.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        let path = files::target(path)?;
        let occupied = fs::metadata(&path).is_ok_and(|file| file.len() > 0 || !file.is_file());
        let is_backup = || database::read_only(&path).and_then(|db| database::format(&db));
        if occupied && is_backup().is_err() {
            return Err(Error::InTheWay);
        }
        let db = self.read(database::checked_copy)?;
        files::put_database(database::prepare(&db, &path)?, &path)
    }
}

impl Store {
    /// The job that makes the backups that are due, if any are. It can run on another thread.
    pub fn backups_due(&mut self) -> Option<impl FnOnce() -> Result<()> + Send + use<>> {
        if self.trouble().is_some() {
            return None;
        }
        let folder = self.folder.clone()?;
        let size = fs::metadata(&folder.copies()[0]).map_or(0, |file| file.len());
        let now = (self.clock)().timestamp();
        let waited = now.duration_since(self.backed_up).unsigned_abs();
        if waited.as_secs() < size / BYTES_A_SECOND && folder.todays_backup().exists() {
            return None;
        }
        self.backed_up = now;
        let alarm = self.alarm.clone();
        Some(
            move || match folder.back_up_daily().and_then(|()| folder.keep_latest()) {
                // Another window is seeing to it.
                Err(Error::Busy) => Ok(()),
                Err(Error::Damaged) => {
                    alarm.raise();
                    Ok(())
                }
                done => done,
            },
        )
    }
}
