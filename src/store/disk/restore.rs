//! Taking a backup in: in place of the record, or beside it.

use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::folder::{Folder, WRITE};
use super::{database, files};
use crate::store::contents::{Contents, Held, rework};
use crate::store::data::rounds::replay_all;
use crate::store::ids::random_id;
use crate::store::items::{self, shelf};
use crate::store::merge::{Gains, Origin, merge};
use crate::store::shapes::profiles;
use crate::store::shelves::{ALIASES, BIN, ERASED, EVERYONE, FINISHED, PROFILES, YEARS};
use crate::store::{Check, Error, Finished, PATIENCE, Result, Store};

/// A backup in memory, in today's format, with every item checked and every round played again.
pub struct Backup(Contents);

impl Backup {
    pub fn check(path: &Path) -> Result<Self> {
        if !files::is_database(path)? {
            return Err(Error::Foreign);
        }
        let contents = database::load(&std::path::absolute(path)?)?;
        replay_all(&contents).map(|()| Self(contents))
    }
}

/// A backup that is written out and ready to take the place of the stored data.
pub struct Restore {
    /// The two copies, and today's backup: the earlier ones are of the record that is replaced.
    files: Vec<(TempPath, PathBuf)>,
    /// Whether the first copy alone holds all that is to be replaced.
    main_is_whole: bool,
}

impl Folder {
    /// The backup becomes a change that comes after all that the folder holds, so that no merge undoes it.
    fn prepare_restore(&self, Backup(mut record): Backup) -> Result<Restore> {
        let [main, second] = self.copies().map(|path| database::load(&path));
        let main_is_whole = main.as_ref().is_ok_and(|main| {
            let mut second = second.iter();
            second.all(|second| main.has_seen(second.last))
        });
        let writer = random_id();
        for replaced in [main, second].iter().flatten() {
            record.sign_after(replaced, writer);
            record.see(replaced);
        }
        for other in self.others() {
            if !record.has_seen(other.last)
                && let Ok(replaced) = database::load(&other.path)
            {
                record.sign_after(&replaced, writer);
                record.see(&replaced);
            }
        }
        record.sign(writer);
        for held in record.items.values_mut() {
            held.stamp = record.last;
        }
        let db = database::holding(&record)?;
        let paths = self.copies().into_iter().chain([self.todays_backup()]);
        let files = paths.map(|path| Ok((self.prepare(&db, &path)?, path)));
        Ok(Restore {
            files: files.collect::<Result<_>>()?,
            main_is_whole,
        })
    }

    /// Stopped at any point, it leaves a sound copy of the old data or of the new.
    fn swap(&self, restore: Restore) -> Result<PathBuf> {
        let [main, second] = self.copies();
        let kept = self.set_aside(&main, "backups/before-restore")?;
        for (file, path) in restore.files {
            if path == second && !restore.main_is_whole {
                self.set_aside(&second, "backups/before-restore")?;
            }
            files::put_database(file, &path)?;
        }
        Ok(kept)
    }
}

impl Store {
    /// The slow half of a restore, which changes nothing. It can run on another thread.
    pub fn prepare_restore(&self) -> impl FnOnce(Backup) -> Result<Restore> + Send + use<> {
        let folder = self.folder.clone();
        move |backup| folder.ok_or(Error::NoFolder)?.prepare_restore(backup)
    }

    /// Replaces everything, whatever state it is in, and says where what it replaced is kept.
    pub fn restore(&mut self, restore: Restore) -> Result<PathBuf> {
        let folder = self.folder.clone().ok_or(Error::NoFolder)?;
        self.commit()?;
        self.retry();
        // The record after a restore is kept in `latest` only if it differs from what is there. The one before may be
        // too damaged to keep.
        folder.keep_latest().unwrap_or_default();
        let swapped = {
            let _alone = folder.lock(WRITE, PATIENCE)?;
            // Closed first: Windows cannot move a file that is open.
            self.close()?;
            folder.swap(restore)
        };
        if swapped.is_ok() {
            self.unsaved.clear();
            self.has_written = true;
        }
        self.reopen(Check::Quick)?;
        swapped
    }

    /// Takes the pupils whom this record knows neither by id nor by name out of a backup, each with their rounds.
    pub fn take_strangers(
        &mut self,
        Backup(theirs): &mut Backup,
    ) -> Result<Vec<(String, Vec<Finished>)>> {
        let names: Vec<String> = self
            .profiles()?
            .iter()
            .map(|it| it.name.to_lowercase())
            .collect();
        let ids = self.read(|db| {
            let all = [PROFILES, ALIASES, ERASED].map(|name| shelf(db, EVERYONE, name).keys());
            Ok(all.into_iter().collect::<Result<Vec<_>>>()?.concat())
        })?;
        let mut strangers = Vec::new();
        for (id, profiles::Stored { name }) in theirs.all(PROFILES)? {
            let is_gone = theirs.has(BIN, &id) || theirs.has(YEARS, &id);
            if is_gone || ids.contains(&id) || names.contains(&name.to_lowercase()) {
                continue;
            }
            let mut rounds: Vec<_> = theirs
                .shelf(items::parse(&id)?, FINISHED)
                .map(|(_, held)| held)
                .collect();
            rounds.sort_by_key(|held| held.born);
            strangers.push((
                name,
                rounds.into_iter().map(Held::parse).collect::<Result<_>>()?,
            ));
            theirs.items.retain(|address, _| address.thing() != id);
        }
        Ok(strangers)
    }

    /// Adds what a backup has and the record lacks.
    pub fn merge(&mut self, Backup(theirs): Backup) -> Result<Gains> {
        self.saving()?;
        let today = (self.clock)().date();
        let gains = self.commit_with(move |db| {
            rework(db, |ours| {
                let mut gains = Gains::default();
                merge(ours, theirs.clone(), Origin::File, today, &mut gains).map(|()| gains)
            })
        })?;
        self.saving().map(|()| gains)
    }
}
