//! Making one record of whatever the folder holds, when its copies are missing, old, damaged or different.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::database::{self, Format};
use super::files;
use super::folder::Folder;
use super::rebuild::{self, RecoveredFrom};
use crate::store::contents::Contents;
use crate::store::ids::random_id;
use crate::store::items::Stamp;
use crate::store::merge::{Gains, Origin, merge};
use crate::store::shelves::FINISHED;
use crate::store::upgrade::version_1::Journal;
use crate::store::upgrade::version_2;
use crate::store::{Error, Result};

/// What the player must be told of the folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Recovered(Recovery),
    /// A copy or a backup had things that the database lacked.
    Merged(Gains),
}

/// What happened to a damaged database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    /// Where it is now; `None` if it had gone altogether.
    pub set_aside: Option<PathBuf>,
    pub source: RecoveredFrom,
    /// How many finished rounds came back.
    pub rounds: usize,
}

/// One of the two copies, as it was found.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Found {
    /// No file, or an empty one.
    Nothing,
    Damaged,
    Foreign,
    Earlier,
    /// With its latest change.
    Sound(Stamp),
}

/// All that the folder holds, as one record.
pub(super) struct Gathered {
    pub record: Contents,
    copies: [Found; 2],
    /// Set if the first copy had to be recovered.
    source: Option<RecoveredFrom>,
    gains: Gains,
}

impl Gathered {
    /// Changes no file. A copy of today's format that is not `usable` counts as damaged.
    pub fn from(folder: &Folder, usable: [bool; 2]) -> Result<Self> {
        let [main_path, second_path] = folder.copies();
        let mut source = None;
        let (main_found, main) = examine(folder, &main_path, usable[0], &mut source)?;
        let (second_found, mut second) = examine(folder, &second_path, usable[1], &mut None)?;
        let is_new = second_found == Found::Nothing && !folder.has_backups();
        let record = match (main, main_found) {
            (Some(main), _) => main,
            _ if let Some(second) = second.take() => {
                // A first start that was cut short has lost nothing.
                source = (!second.items.is_empty()).then_some(RecoveredFrom::SecondCopy);
                second
            }
            (_, Found::Nothing) if is_new => Contents::default(),
            (_, Found::Foreign) if is_new => return Err(Error::Foreign),
            _ => {
                let (record, from) = rebuild::rebuild(folder)?;
                source = Some(from);
                record
            }
        };
        let mut gathered = Self {
            record,
            copies: [main_found, second_found],
            source,
            gains: Gains::default(),
        };
        gathered.merge_the_rest(folder, second)?;
        gathered.salvage(folder)?;
        Ok(gathered)
    }

    fn merge_the_rest(&mut self, folder: &Folder, second: Option<Contents>) -> Result<()> {
        let start = self.record.last;
        if let Some(second) = second {
            self.take_in(second, folder)?;
        }
        for other in folder.others() {
            if other.may_be_ahead_of(start) && !self.record.has_seen(other.last) {
                match database::load(&other.path) {
                    Ok(contents) => self.take_in(contents, folder)?,
                    Err(Error::Damaged) => drop(folder.set_aside(&other.path, "damaged")?),
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }

    fn take_in(&mut self, other: Contents, folder: &Folder) -> Result<()> {
        if self.record.has_seen(other.last) {
            return Ok(());
        }
        self.record.sign_after(&other, random_id());
        let today = (folder.clock)().date();
        merge(
            &mut self.record,
            other,
            Origin::Copy,
            today,
            &mut self.gains,
        )
    }

    /// A damaged copy may have had changes that are in no other file.
    fn salvage(&mut self, folder: &Folder) -> Result<()> {
        for (path, found) in folder.copies().iter().zip(self.copies) {
            if found == Found::Damaged
                && !matches!(self.source, Some(RecoveredFrom::Backup(_)))
                && rebuild::add_what_is_ahead(path, &mut self.record)?
            {
                self.source = Some(RecoveredFrom::Backup(None));
            }
        }
        Ok(())
    }

    /// What the file of a copy that is about to be replaced is kept as, if it is worth keeping.
    fn kept_as(&self, found: Found) -> Option<&'static str> {
        match found {
            Found::Nothing => None,
            Found::Damaged | Found::Foreign => Some("damaged"),
            Found::Earlier => Some("backups/before-upgrade"),
            Found::Sound(_) => self.gains.left_out.then_some("backups/before-merge"),
        }
    }
}

/// What a copy is, and what it holds. `source` is set if a copy of format 1 needed its journal.
fn examine(
    folder: &Folder,
    path: &Path,
    is_usable: bool,
    source: &mut Option<RecoveredFrom>,
) -> Result<(Found, Option<Contents>)> {
    if !path.try_exists()? || fs::metadata(path)?.len() == 0 {
        return Ok((Found::Nothing, None));
    }
    let mut read = || {
        let file = database::read_only(path)?;
        let Some(mut old) = database::load_old(&file)? else {
            let contents = Contents::read(&database::checked_copy(&file)?)?;
            return Ok((Found::Sound(contents.last), Some(contents)));
        };
        if database::format(&file)? == Format::One {
            let journal = Journal::read(&folder.dated("jsonl"))?;
            if journal.is_ahead_of(&old) {
                journal.replay(&mut old)?;
                *source = Some(RecoveredFrom::Backup(None));
            }
        }
        Ok((Found::Earlier, Some(version_2::convert(&old)?)))
    };
    match read() {
        Ok((Found::Sound(_), _)) if !is_usable => Ok((Found::Damaged, None)),
        Err(Error::Damaged) => Ok((Found::Damaged, None)),
        Err(Error::Foreign) => Ok((Found::Foreign, None)),
        other => other,
    }
}

/// Puts the whole record in both copies. Nothing is moved until all that replaces it is written, so a failure
/// leaves the folder as it was.
pub(super) fn settle(folder: &Folder, usable: [bool; 2]) -> Result<Vec<News>> {
    let gathered = Gathered::from(folder, usable)?;
    let [main_path, second_path] = folder.copies();
    let [main, second] = gathered.copies;
    let main_stays = main == Found::Sound(gathered.record.last);
    let db = if main_stays {
        database::read_only(&main_path)?
    } else {
        database::holding(&gathered.record)?
    };
    let new_second = folder.prepare(&db, &second_path)?;
    let new_main = if main_stays {
        None
    } else {
        Some(folder.prepare(&db, &main_path)?)
    };

    let is_upgraded_twice = [main, second] == [Found::Earlier; 2];
    if !is_upgraded_twice && let Some(name) = gathered.kept_as(second) {
        folder.set_aside(&second_path, name)?;
    }
    files::put_database(new_second, &second_path)?;
    let mut set_aside = None;
    if let Some(new_main) = new_main {
        if let Some(name) = gathered.kept_as(main) {
            set_aside = Some(folder.set_aside(&main_path, name)?);
        }
        files::put_database(new_main, &main_path)?;
    }

    let recovered = gathered.source.map(|source| Recovery {
        set_aside,
        source,
        rounds: gathered.record.count(FINISHED),
    });
    let merged = Some(gathered.gains).filter(|gains| !gains.is_empty());
    let news = [recovered.map(News::Recovered), merged.map(News::Merged)];
    Ok(news.into_iter().flatten().collect())
}

/// The later of the copies that can be read, in memory, for when they cannot be written.
pub(in crate::store) fn snapshot(folder: &Folder) -> Option<Connection> {
    let load = |path: PathBuf| {
        let file = database::read_only(&path)?;
        let (format, last) = database::last_change(&file)?;
        let db = match format {
            Format::Current => database::checked_copy(&file)?,
            _ => database::holding(&database::load(&path)?)?,
        };
        Ok((last.revision, db))
    };
    let [main, second] = folder.copies().map(load);
    if [&main, &second]
        .iter()
        .any(|copy| matches!(copy, Err(Error::Newer)))
    {
        return None;
    }
    let readable = [second, main].into_iter().flatten();
    Some(readable.max_by_key(|&(revision, _)| revision)?.1)
}
