//! Erasing a thing from every file in the folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::copies::Disk;
use super::database::{self, Format};
use super::files;
use super::folder::{BACK_UP, Folder, name_of};
use crate::store::contents::{Address, rework};
use crate::store::erase::erase;
use crate::store::ids::{self, is_list};
use crate::store::items::{Stamp, shelf};
use crate::store::shapes::lists;
use crate::store::shelves::{ALIASES, BIN, ERASED, EVERYONE, LISTS};
use crate::store::{Error, Result, Store};

/// A backup that is being written may still hold what was erased, so it is waited for.
const LONG_PATIENCE: Duration = Duration::from_secs(120);

/// The ids of what has been erased, and of the lists that have not.
struct Erased {
    ids: BTreeSet<String>,
    kept_lists: BTreeSet<String>,
}

impl Erased {
    /// Whether a list in a backup is one of them, perhaps under the id of an earlier version or of its rival.
    fn includes(&self, id: &str, list: &lists::Stored) -> bool {
        let mut lists = self.ids.iter().filter(|erased| is_list(erased));
        self.ids.contains(&ids::twin(id, list.edition))
            || (!self.kept_lists.contains(id)
                && lists.any(|erased| ids::family(erased) == ids::family(id)))
    }
}

fn is_set_aside(path: &Path) -> bool {
    name_of(path).starts_with("damaged-")
}

impl Folder {
    /// Gives the files that could not be read, and so not cleaned.
    fn scrub(&self, erased: &Erased) -> Result<Vec<PathBuf>> {
        let _alone = self.lock(BACK_UP, LONG_PATIENCE)?;
        self.dated("jsonl").iter().try_for_each(fs::remove_file)?;
        let mut unreadable = Vec::new();
        for path in self.all_files() {
            if name_of(&path).starts_with(files::UNFINISHED) {
                fs::remove_file(&path)?;
            } else if is_set_aside(&path) {
                unreadable.push(path);
            } else if path.extension() == Some("db".as_ref()) {
                match self.scrub_file(&path, erased) {
                    // Someone else's file, in a folder that is not the game's alone.
                    Err(Error::Foreign) if path.parent() == Some(self.dir()) => {}
                    Err(error) if error.is_unsound() => {
                        unreadable.push(self.set_aside(&path, "damaged")?);
                    }
                    done => done?,
                }
            }
        }
        Ok(unreadable)
    }

    fn scrub_file(&self, path: &Path, erased: &Erased) -> Result<()> {
        if !files::is_database(path)? {
            return Err(Error::Foreign);
        }
        let file = database::read_only(path)?;
        let format = database::format(&file)?;
        if format == Format::Current {
            let marked = BTreeSet::from_iter(shelf(&file, EVERYONE, ERASED).keys()?);
            if marked.is_superset(&erased.ids) {
                return Ok(());
            }
        }
        drop(file);
        let mut contents = database::load(path)?;
        let mut ids = erased.ids.clone();
        for (id, list) in contents.all(LISTS)? {
            if erased.includes(&id, &list) {
                ids.insert(id);
            }
        }
        erase(&mut contents, &ids)?;
        for id in &erased.ids {
            contents.put(Address::shared(ERASED, id), &())?;
        }
        // In today's format it must not pass for a copy with news.
        if format != Format::Current {
            contents.last.writer = Stamp::NOBODY;
        }
        files::put_database(self.prepare(&database::holding(&contents)?, path)?, path)
    }
}

impl Store {
    /// Erases those of these things that are in the bin from both copies. [`Store::scrub`] sees to the backups.
    pub fn erase(&mut self, ids: Vec<String>) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        self.saving()?;
        self.commit_with(move |db| {
            rework(db, |contents| {
                let mut ids: BTreeSet<String> = ids.iter().cloned().collect();
                ids.retain(|id| contents.has(BIN, id));
                for (alias, id) in contents.all::<String>(ALIASES)? {
                    if ids.contains(&id) {
                        ids.insert(alias);
                    }
                }
                for id in &ids {
                    contents.put(Address::shared(ERASED, id), &())?;
                }
                erase(contents, &ids)
            })
        })?;
        self.on_disk(Disk::compact)?;
        self.saving()
    }

    /// The ids of all that has been erased.
    pub fn erased(&mut self) -> Result<Vec<String>> {
        self.read(|db| shelf(db, EVERYONE, ERASED).keys())
    }

    /// The job that cleans the backups of all that has been erased, and gives the files that it cannot clean. It can
    /// run on another thread.
    pub fn scrub(&mut self) -> Result<impl FnOnce() -> Result<Vec<PathBuf>> + Send + use<>> {
        let erased = Erased {
            ids: self.erased()?.into_iter().collect(),
            kept_lists: BTreeSet::from_iter(self.read(|db| shelf(db, EVERYONE, LISTS).keys())?),
        };
        let needed = !erased.ids.is_empty() && self.trouble().is_none();
        let folder = self.folder.clone().filter(|_| needed);
        Ok(move || folder.map_or(Ok(Vec::new()), |folder| folder.scrub(&erased)))
    }

    /// Deletes the damaged files that were set aside, and says how many there were.
    pub fn delete_damaged(&self) -> Result<usize> {
        let mut damaged = self.folder.as_ref().ok_or(Error::NoFolder)?.all_files();
        damaged.retain(|path| is_set_aside(path));
        damaged.iter().try_for_each(fs::remove_file)?;
        Ok(damaged.len())
    }
}
