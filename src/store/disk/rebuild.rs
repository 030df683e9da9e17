//! The last resort, when neither copy is whole: what can still be read of them, laid over the newest backup.

use std::collections::BTreeMap;
use std::path::Path;
use std::path::PathBuf;

use rusqlite::Connection;

use super::database::{self, Format};
use super::folder::Folder;
use crate::store::contents::{Address, Contents, Held};
use crate::store::erase::erase;
use crate::store::ids::random_id;
use crate::store::items::{self, Head};
use crate::store::shelves::{ERASED, SEEN};
use crate::store::upgrade::version_1::{self, Journal};
use crate::store::upgrade::{Old, version_2};
use crate::store::{Result, merge};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecoveredFrom {
    /// Nothing was lost.
    SecondCopy,
    /// Neither copy was whole. What could be read of them was laid over this backup, if there was one.
    Backup(Option<PathBuf>),
}

/// Each item with its revision and its checksum.
type Found = BTreeMap<Address, (i64, i64, Held)>;

/// Takes the items whose checksums hold, as far as the file can be read from either end.
fn gather(db: &Connection, found: &mut Found) {
    for order in ["ORDER BY revision", "ORDER BY revision DESC"] {
        let read = items::scan(db, order, [], |item| {
            let Ok((item, sum)) = item else { return Ok(()) };
            let (address, held) = Held::of(&item);
            let kept = found.entry(address).or_default();
            if item.revision > kept.0 {
                *kept = (item.revision, sum, held);
            }
            Ok(())
        });
        if read.is_ok() {
            break;
        }
    }
}

/// Adds the items that are news to the record. What their copy had taken in is not added: some of it is lost, and
/// a later merge would take that for deleted.
fn lay_over(record: &mut Contents, found: Found) -> Result<()> {
    let mut found: Vec<_> = found.into_iter().collect();
    found.retain(|(at, (.., held))| at.shelf != SEEN && !record.has_seen(held.stamp));
    found.sort_by_key(|(_, (.., held))| held.born);
    record.sign(random_id());
    for (address, (.., held)) in found {
        record.insert(address, held);
    }
    erase(record, &record.keys(ERASED))?;
    merge::tidy(record)
}

/// Gives true if a damaged copy had got further than the record, which then gains what can be read of it.
pub(super) fn add_what_is_ahead(path: &Path, record: &mut Contents) -> Result<bool> {
    let is_ahead = |db: &Connection| Head::read(db).is_ok_and(|head| !record.has_seen(head.last));
    let Some(db) = database::read_only(path).into_iter().find(is_ahead) else {
        return Ok(false);
    };
    let mut found = Found::new();
    gather(&db, &mut found);
    lay_over(record, found).map(|()| true)
}

pub(super) fn rebuild(folder: &Folder) -> Result<(Contents, RecoveredFrom)> {
    let copies = folder.copies();
    let damaged: Vec<Connection> = copies
        .iter()
        .flat_map(|it| database::read_only(it))
        .collect();
    let mut found = Found::new();
    for db in &damaged {
        gather(db, &mut found);
    }
    let heads: Vec<Head> = damaged.iter().flat_map(Head::read).collect();
    let total: i64 = found.values().map(|&(_, sum, _)| sum).sum();
    if let [one, other] = heads[..]
        && one == other
        && one.total == total
    {
        let all = found.into_iter().map(|(at, (.., held))| (at, held));
        return Ok((Contents::of(all, one)?, RecoveredFrom::SecondCopy));
    }

    let mut others = folder.others().into_iter();
    let backup = others.find(|other| database::load(&other.path).is_ok());
    let mut record = match &backup {
        Some(backup) if backup.format == Format::Current => database::load(&backup.path)?,
        _ => of_earlier_formats(folder, backup.as_ref().map(|it| &*it.path), &damaged)?,
    };
    lay_over(&mut record, found)?;
    Ok((
        record,
        RecoveredFrom::Backup(backup.map(|backup| backup.path)),
    ))
}

/// A backup of an earlier format, with what can be read of the damaged copies if they are of one too.
fn of_earlier_formats(
    folder: &Folder,
    backup: Option<&Path>,
    damaged: &[Connection],
) -> Result<Contents> {
    let mut old = Old::default();
    let mut format = Format::One;
    if let Some(backup) = backup {
        let file = database::read_only(backup)?;
        format = database::format(&file)?;
        old = database::load_old(&file)?.unwrap_or_default();
    }
    if format == Format::One {
        for db in damaged {
            version_1::salvage(db, &mut old)?;
        }
        Journal::read(&folder.dated("jsonl"))?.replay(&mut old)?;
    }
    for db in damaged {
        version_2::salvage(db, &mut old);
    }
    version_2::convert(&old)
}
