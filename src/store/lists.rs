//! The players' own word lists, which all profiles share.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::items::{EVERYONE, shelf};
use super::{Error, Result, Store, marks};
use crate::game::{Alphabet, Word};

/// Both by the list's id. Its entries are apart so that listing it is quick.
pub(super) const LISTS: &str = "list";
pub(super) const ENTRIES: &str = "entries";

/// A list's id, and a mark of the words that it had when an edit began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition(pub String, u32);

/// A list without its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub id: String,
    pub name: String,
    pub alphabet: Alphabet,
    pub words: u32,
    /// The size of its longest answer.
    pub longest: u32,
    pub edition: Edition,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stored {
    pub name: String,
    lang: String,
    words: u32,
    longest: u32,
    edition: u32,
}

/// An entry: its word, its clue, and any alternatives.
#[derive(Serialize, Deserialize)]
struct Line<T>(
    T,
    Option<T>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")] Vec<T>,
);

/// A list, ready to be stored.
pub struct NewList(Stored, String);

impl NewList {
    pub fn new<'a>(
        name: String,
        lang: &str,
        entries: impl Iterator<Item = (&'a Word, Option<&'a str>, &'a [Word])> + Clone,
    ) -> Result<Self> {
        let longest = entries
            .clone()
            .map(|(word, ..)| word.size())
            .max()
            .unwrap_or(0) as u32;
        let pairs: Vec<_> = entries
            .map(|(word, clue, also)| {
                Line(word.as_str(), clue, also.iter().map(Word::as_str).collect())
            })
            .collect();
        let json = serde_json::to_string(&pairs)?;
        Ok(Self(
            Stored {
                name,
                lang: lang.into(),
                words: pairs.len() as u32,
                longest,
                edition: crc32fast::hash(json.as_bytes()),
            },
            json,
        ))
    }

    pub(super) fn put(&self, db: &Connection, id: &str) -> Result<()> {
        shelf(db, EVERYONE, ENTRIES).put_json(id, &self.1)?;
        shelf(db, EVERYONE, LISTS).put(id, &self.0)
    }
}

/// `id` itself if no list has it, else `id-2`, `id-3`…
pub(super) fn free_id(db: &Connection, id: &str) -> Result<String> {
    let mut free = id.to_owned();
    let mut number = 1;
    while shelf(db, EVERYONE, LISTS).has(&free)? {
        number += 1;
        free = format!("{id}-{number}");
    }
    Ok(free)
}

pub(super) fn drop_those_without_words(db: &Connection) -> Result<()> {
    for (id, _) in shelf(db, EVERYONE, LISTS).all::<Stored>()? {
        if !shelf(db, EVERYONE, ENTRIES).has(&id)? {
            shelf(db, EVERYONE, LISTS).remove(&id)?;
        }
    }
    Ok(())
}

impl Store {
    /// The newest first.
    pub fn lists(&mut self) -> Result<Vec<ListInfo>> {
        let info = |(
            id,
            Stored {
                name,
                lang,
                words,
                longest,
                edition,
            },
        ): (String, Stored)| ListInfo {
            edition: Edition(id.clone(), edition),
            id,
            name,
            alphabet: Alphabet::stored(&lang, None),
            words,
            longest,
        };
        Ok(self
            .read(|db| shelf(db, EVERYONE, LISTS).all())?
            .into_iter()
            .rev()
            .map(info)
            .collect())
    }

    /// A list's entries, each made from a word, its clue and its alternatives.
    pub fn list_entries<T>(
        &mut self,
        id: &str,
        entry: impl Fn(Word, Option<String>, Box<[Word]>) -> T,
    ) -> Result<Option<Vec<T>>> {
        let pairs =
            self.read(
                |db| match shelf(db, EVERYONE, ENTRIES).get::<Vec<Line<String>>>(id)? {
                    None if shelf(db, EVERYONE, LISTS)
                        .all::<Stored>()?
                        .iter()
                        .any(|(listed, _)| listed == id) =>
                    {
                        Err(Error::Damaged)
                    }
                    pairs => Ok(pairs),
                },
            )?;
        let word = |text: &String| Word::new(text).map_err(|_| Error::Newer);
        let read = |Line(answer, clue, also)| {
            Ok(entry(
                word(&answer)?,
                clue,
                also.iter().map(word).collect::<Result<_>>()?,
            ))
        };
        pairs
            .map(|pairs| pairs.into_iter().map(read).collect())
            .transpose()
    }

    /// Stores a list and gives its id. It replaces the edition that was `edited`, unless another window has changed
    /// that list since: then both are kept, and this one gets a free id like `id`, as a new list does.
    pub fn save_list(
        &mut self,
        id: String,
        edited: Option<Edition>,
        list: NewList,
    ) -> Result<String> {
        self.write(move |db| {
            if let Some(Edition(id, edition)) = &edited
                && shelf(db, EVERYONE, LISTS)
                    .get::<Stored>(id)?
                    .is_none_or(|stored| stored.edition == *edition)
            {
                return list.put(db, id).map(|()| id.clone());
            }
            let id = free_id(db, &id)?;
            marks::forget(db, &id)?;
            list.put(db, &id).map(|()| id)
        })
    }

    pub fn rename_list(&mut self, id: String, name: String) -> Result<()> {
        self.write(move |db| {
            let lists = shelf(db, EVERYONE, LISTS);
            lists.get::<Stored>(&id)?.map_or(Ok(()), |list| {
                lists.put(
                    &id,
                    &Stored {
                        name: name.clone(),
                        ..list
                    },
                )
            })
        })
    }
}
