//! The players' own word lists, which all profiles share.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::game::{Alphabet, Word};
use crate::store::ids::new_list_id;
use crate::store::items::shelf;
use crate::store::shelves::{BIN, ENTRIES, EVERYONE, LISTS};
use crate::store::{Error, Result, Store};

/// A list's id, and a mark of the words that it had when an edit began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition(pub String, u32);

/// A list without its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub id: String,
    /// Its name on the command line, such as `list-week-9`, which a later list may have again.
    pub handle: String,
    pub name: String,
    pub alphabet: Alphabet,
    pub words: u32,
    /// The size of its longest answer.
    pub longest: u32,
    pub edition: Edition,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::store) struct Stored {
    pub handle: String,
    pub name: String,
    pub lang: String,
    words: u32,
    longest: u32,
    /// The checksum of its entries.
    pub edition: u32,
    /// The editions that it was edited from, by which a merge tells a later version from a rival.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<u32>,
}

impl Stored {
    /// With `list-x-2` or `list-x-3` for `list-x`, if one of the others has that.
    pub fn beside(mut self, others: &[Self]) -> Self {
        let wanted = self.handle.clone();
        let mut number = 1;
        while others.iter().any(|other| other.handle == self.handle) {
            number += 1;
            self.handle = format!("{wanted}-{number}");
        }
        self
    }

    /// The same for a rival version of one of the others, which must be told from it by name too.
    pub fn rival_of(mut self, others: &[Self]) -> Self {
        let wanted = self.name.clone();
        let mut number = 1;
        while others.iter().any(|other| other.name == self.name) {
            number += 1;
            self.name = format!("{wanted} ({number})");
        }
        self.beside(others)
    }

    fn info(self, id: String) -> ListInfo {
        ListInfo {
            edition: Edition(id.clone(), self.edition),
            id,
            handle: self.handle,
            name: self.name,
            alphabet: Alphabet::stored(&self.lang, None),
            words: self.words,
            longest: self.longest,
        }
    }
}

/// An entry: its word, its clue, and any alternatives.
#[derive(Serialize, Deserialize)]
struct Line<T>(
    T,
    Option<T>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")] Vec<T>,
);

/// A list, ready to be stored.
pub struct NewList {
    pub(in crate::store) list: Stored,
    pub(in crate::store) entries: String,
}

impl NewList {
    pub fn new<'a>(
        handle: String,
        name: String,
        lang: &str,
        entries: impl Iterator<Item = (&'a Word, Option<&'a str>, &'a [Word])> + Clone,
    ) -> Result<Self> {
        let longest = entries.clone().map(|(word, ..)| word.size()).max();
        let lines: Vec<_> = entries
            .map(|(word, clue, also)| {
                Line(word.as_str(), clue, also.iter().map(Word::as_str).collect())
            })
            .collect();
        let entries = serde_json::to_string(&lines)?;
        let list = Stored {
            handle,
            name,
            lang: lang.into(),
            words: lines.len() as u32,
            longest: longest.unwrap_or(0) as u32,
            edition: crc32fast::hash(entries.as_bytes()),
            earlier: Vec::new(),
        };
        Ok(Self { list, entries })
    }
}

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
        self.write(move |db| {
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

    pub fn rename_list(&mut self, id: String, name: String) -> Result<()> {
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
