//! The players' own word lists, which all profiles share.

use rusqlite::Connection;

use crate::game::Word;
use crate::store::ids::new_list_id;
use crate::store::items::shelf;
use crate::store::shapes::lists::{Edition, Line, ListInfo, NewList, Stored};
use crate::store::shelves::{BIN, ENTRIES, EVERYONE, LISTS};
use crate::store::{Error, Result, Store};

/// Those that are not in the bin, the oldest first.
fn all(db: &Connection) -> Result<Vec<(String, Stored)>> {
    let binned = shelf(db, EVERYONE, BIN).keys()?;
    let mut all = shelf(db, EVERYONE, LISTS).all()?;
    all.retain(|(id, _)| !binned.contains(id));
    Ok(all)
}

fn others(db: &Connection, id: &str) -> Result<Vec<Stored>> {
    let others = all(db)?.into_iter().filter(|(other, _)| other != id);
    Ok(others.map(|(_, list)| list).collect())
}

/// Takes a list out of the bin, under its own handle if that is still free.
pub(super) fn bring_back(db: &Connection, id: &str) -> Result<()> {
    let lists = shelf(db, EVERYONE, LISTS);
    if let Some(list) = lists.get::<Stored>(id)? {
        lists.put(id, &list.beside(&others(db, id)?))?;
    }
    shelf(db, EVERYONE, BIN).remove(id).map(drop)
}

impl Store {
    /// The newest first.
    pub fn lists(&mut self) -> Result<Vec<ListInfo>> {
        let all = self.read(all)?.into_iter().rev();
        Ok(all.map(|(id, list)| list.info(id)).collect())
    }

    /// A list's entries, each made from a word, its clue and its alternatives.
    pub fn list_entries<T>(
        &mut self,
        id: &str,
        entry: impl Fn(Word, Option<String>, Box<[Word]>) -> T,
    ) -> Result<Option<Vec<T>>> {
        let lines = self.read(|db| {
            let lines = shelf(db, EVERYONE, ENTRIES).get::<Vec<Line<String>>>(id)?;
            if lines.is_none() && all(db)?.iter().any(|(listed, _)| listed == id) {
                return Err(Error::Damaged);
            }
            Ok(lines)
        })?;
        let word = |text: &String| Word::new(text).map_err(|_| Error::Newer);
        let read = |Line(answer, clue, also)| {
            Ok(entry(
                word(&answer)?,
                clue,
                also.iter().map(word).collect::<Result<_>>()?,
            ))
        };
        lines
            .map(|lines| lines.into_iter().map(read).collect())
            .transpose()
    }

    /// Stores a list. It replaces the edition that was `edited`, unless another window has changed that list
    /// since: then both are kept.
    pub fn save_list(&mut self, edited: Option<Edition>, new: NewList) -> Result<ListInfo> {
        let new_id = new_list_id();
        self.commit_with(move |db| {
            let lists = shelf(db, EVERYONE, LISTS);
            let before = match &edited {
                Some(Edition(id, edition)) => lists.get::<Stored>(id)?.map(|it| (id, *edition, it)),
                None => None,
            };
            let mut list = new.list.clone();
            let (id, list) = match before {
                Some((id, edition, before)) if before.edition == edition => {
                    list.handle = before.handle;
                    list.earlier = [before.earlier, vec![edition]].concat();
                    (id, list.beside(&others(db, id)?))
                }
                Some(_) => (&new_id, list.rival_of(&others(db, &new_id)?)),
                None => (&new_id, list.beside(&others(db, &new_id)?)),
            };
            shelf(db, EVERYONE, BIN).remove(id)?;
            shelf(db, EVERYONE, ENTRIES).put_json(id, None, &new.entries)?;
            lists.put(id, &list)?;
            Ok(list.info(id.clone()))
        })
    }

    pub fn rename_list(&mut self, id: String, name: String) {
        self.write(move |db| {
            let lists = shelf(db, EVERYONE, LISTS);
            let Some(list) = lists.get::<Stored>(&id)? else {
                return Ok(());
            };
            let name = name.clone();
            lists.put(&id, &Stored { name, ..list })
        })
    }
}
