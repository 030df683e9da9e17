//! The last resort, when neither copy is whole: what can still be read of them, laid over the newest backup.

use std::collections::BTreeMap;

use rusqlite::Connection;

use super::disk::Source;
use super::folder::Folder;
use super::items::{self, Head, shelf};
use super::{Result, database, lists, version_1};

/// By owner, shelf and key: an item's revision, its place in the order, its checksum and its value.
type Found = BTreeMap<(i64, String, String), (i64, i64, i64, String)>;

/// Takes the items whose checksums hold, as far as the file can be read from either end.
fn gather(db: &Connection, found: &mut Found) {
    for order in ["ORDER BY revision", "ORDER BY revision DESC"] {
        let read = items::scan(db, order, [], |item| {
            let Ok((item, sum)) = item else { return Ok(()) };
            let this = (item.revision, item.born, sum, item.value.to_owned());
            let kept = found
                .entry((item.owner, item.shelf.into(), item.key.into()))
                .or_default();
            *kept = this.max(std::mem::take(kept));
            Ok(())
        });
        if read.is_ok() {
            break;
        }
    }
}

pub(super) fn rebuild(folder: &Folder) -> Result<(Connection, Source)> {
    let damaged: Vec<Connection> = folder
        .copies()
        .iter()
        .flat_map(|path| database::read_only(path))
        .collect();
    let mut found = Found::new();
    for db in damaged.iter() {
        gather(db, &mut found);
    }
    let heads: Vec<Head> = damaged.iter().flat_map(Head::read).collect();
    let total: i64 = found.values().map(|&(_, _, sum, _)| sum).sum();
    let whole = heads.len() == 2
        && heads
            .iter()
            .max_by_key(|head| head.revision)
            .is_some_and(|head| head.total == total);

    let backups = folder.backups();
    let sound = backups
        .iter()
        .filter(|_| !whole)
        .find_map(|(revision, path)| Some((*revision, path, database::load(path).ok()?)));
    let (revision, backup, db) = match sound {
        Some((revision, path, db)) => (revision, Some(path.clone()), db),
        None => (0, None, database::empty()?),
    };
    let change = db.unchecked_transaction()?;
    if revision == 0 && !whole {
        for old in &damaged {
            version_1::salvage(old, &change)?;
        }
        version_1::replay_journals(folder, &change)?;
    }
    let mut found: Vec<_> = found.into_iter().collect();
    found.sort_by_key(|&(_, (_, born, ..))| born);
    found
        .iter()
        .try_for_each(|((owner, name, key), (.., value))| {
            shelf(&change, *owner, name).put_json(key, value)
        })?;
    lists::drop_those_without_words(&change)?;
    let newest = heads
        .iter()
        .map(|head| head.revision)
        .chain(backups.first().map(|&(revision, _)| revision))
        .max();
    database::advance_past(&change, newest.unwrap_or(0))?;
    change.commit()?;
    Ok((
        db,
        if whole {
            Source::SecondCopy
        } else {
            Source::Backup(backup)
        },
    ))
}
