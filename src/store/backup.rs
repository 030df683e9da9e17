//! Backups: the automatic daily ones, and those that the player makes and restores.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use tempfile::TempPath;

use super::disk::{self, Check, Copy};
use super::folder::Folder;
use super::items::{self, Head};
use super::{Error, PATIENCE, Reader, Result, Store, database, files, lists, rounds};

/// How many daily backups are kept.
const KEPT: usize = 7;
/// A file that has been unfinished for this long was left by a program that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);

/// A backup in memory, in today's format and checked throughout.
pub struct Backup(Connection);

impl Backup {
    pub fn check(path: &Path) -> Result<Self> {
        if !files::is_sqlite(path)? {
            return Err(Error::Foreign);
        }
        database::load(&std::path::absolute(path)?).map(Self)
    }
}

/// A backup that is written out and ready to take the place of the stored data.
pub struct Restore {
    /// The two copies, and today's backup: the earlier ones are of the record that is replaced.
    files: Vec<(TempPath, PathBuf)>,
    /// Whether the first copy alone holds all that is to be replaced.
    main_is_sound: bool,
}

impl Folder {
    fn back_up_daily(&self) -> Result<()> {
        let _alone = match self.lock("backup", Duration::ZERO) {
            Err(Error::Busy) => return Ok(()),
            lock => lock?,
        };
        // A damaged database must not push a sound backup out of the rotation, nor a damaged second copy go unnoticed.
        let [main, second] = self
            .copies()
            .map(|path| Copy::open(&path, Check::Thorough, PATIENCE));
        let db = second.and(main)?.db;
        let path = self.todays_backup();
        if path.exists()
            || items::count(&db, rounds::FINISHED)? + items::count(&db, lists::LISTS)? == 0
        {
            return Ok(());
        }
        files::put_database(self.prepare(&db, &path)?, &path)?;
        self.tidy()
    }

    fn tidy(&self) -> Result<()> {
        let backups = self.backups();
        backups
            .iter()
            .skip(KEPT)
            .try_for_each(|(_, path)| fs::remove_file(path))?;
        // The journals of format 1 go once they have no backup to go with.
        if backups
            .get(KEPT - 1)
            .is_some_and(|&(revision, _)| revision > 0)
        {
            self.dated("jsonl").iter().try_for_each(fs::remove_file)?;
        }
        for folder in ["", "backups", "second-copy"] {
            for entry in fs::read_dir(self.dir().join(folder))?.flatten() {
                let old = || {
                    entry
                        .metadata()
                        .and_then(|file| file.modified())
                        .is_ok_and(|at| at.elapsed().is_ok_and(|age| age > ABANDONED))
                };
                if entry
                    .file_name()
                    .to_string_lossy()
                    .starts_with(files::UNFINISHED)
                    && old()
                {
                    fs::remove_file(entry.path())?;
                }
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
        let is_backup = || {
            path.is_file()
                && database::read_only(&path)
                    .and_then(|db| database::format(&db))
                    .is_ok()
        };
        if occupied && !is_backup() {
            return Err(Error::InTheWay);
        }
        database::check(&self.0)?;
        files::put_database(database::prepare(&self.0, &path)?, &path)
    }
}

impl Store {
    /// The job that checks both copies and makes today's backup, if there is none yet. It can run on another thread.
    pub fn daily_backup(&self) -> Option<impl FnOnce() -> Result<()> + Send + use<>> {
        let folder = self
            .folder
            .clone()
            .filter(|folder| self.trouble().is_none() && !folder.todays_backup().exists())?;
        Some(move || folder.back_up_daily())
    }

    /// The slow half of a restore, which changes nothing. It can run on another thread.
    pub fn prepare_restore(&self) -> impl FnOnce(Backup) -> Result<Restore> + Send + use<> {
        let folder = self.folder.clone();
        move |Backup(db)| {
            let folder = folder.ok_or(Error::NoFolder)?;
            let [main, second] = folder.copies();
            let revisions = [&main, &second].map(|path| {
                database::load(path)
                    .and_then(|live| Head::read(&live))
                    .map(|head| head.revision)
            });
            let newest = revisions
                .iter()
                .flatten()
                .copied()
                .chain(folder.backups().first().map(|&(revision, _)| revision))
                .max();
            database::advance_past(&db, newest.unwrap_or(0))?;
            let files = [main, second, folder.todays_backup()]
                .into_iter()
                .map(|path| Ok((folder.prepare(&db, &path)?, path)));
            let main_is_sound = revisions[0]
                .as_ref()
                .is_ok_and(|main| revisions[1].as_ref().map_or(true, |second| second <= main));
            Ok(Restore {
                files: files.collect::<Result<_>>()?,
                main_is_sound,
            })
        }
    }

    /// Replaces everything, whatever state it is in, and says where what it replaced is kept.
    pub fn restore(&mut self, restore: Restore) -> Result<PathBuf> {
        let folder = self.folder.clone().ok_or(Error::NoFolder)?;
        self.retry();
        let swapped = {
            let _alone = folder.lock(disk::WRITE, PATIENCE)?;
            // Closed first: Windows cannot move a file that is open.
            self.close()?;
            swap(&folder, restore)
        };
        if swapped.is_ok() {
            self.unsaved.clear();
        }
        self.reopen(Check::Quick)?;
        swapped
    }
}

/// Stopped at any point, it leaves a sound copy of the old data or of the new.
fn swap(
    folder: &Folder,
    Restore {
        files,
        main_is_sound,
    }: Restore,
) -> Result<PathBuf> {
    let [main, second] = folder.copies();
    let kept = folder.fresh_path("backups/before-restore");
    files::move_database(&main, &kept)?;
    for (file, path) in files {
        if path == second && !main_is_sound {
            files::move_database(&second, &folder.fresh_path("backups/before-restore"))?;
        }
        files::put_database(file, &path)?;
    }
    Ok(kept)
}
