//! The players' own word lists.

use rusqlite::{OptionalExtension, params};

use super::{Error, Result, Store};
use crate::game::{Alphabet, Word};

/// A list without its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub id: String,
    pub name: String,
    pub alphabet: Alphabet,
    pub words: u32,
    /// The size of its longest answer.
    pub longest: u32,
}

impl Store {
    /// The newest first.
    pub fn lists(&mut self) -> Result<Vec<ListInfo>> {
        self.read(|db| {
            let mut query = db.prepare("SELECT id, name, lang, words, longest FROM list ORDER BY rowid DESC")?;
            let rows = query.query_and_then([], |row| {
                let alphabet = Alphabet::new(row.get_ref(2)?.as_str()?).ok_or(Error::Damaged)?;
                Ok(ListInfo { id: row.get(0)?, name: row.get(1)?, alphabet, words: row.get(3)?, longest: row.get(4)? })
            })?;
            rows.collect()
        })
    }

    /// A list's entries, each made from a word and its clue.
    pub fn list_entries<T>(&mut self, id: &str, entry: impl Fn(Word, Option<String>) -> T) -> Result<Option<Vec<T>>> {
        self.read(|db| {
            let json = db
                .query_row("SELECT entries FROM list WHERE id = ?", [id], |row| row.get::<_, String>(0))
                .optional()?;
            let Some(json) = json else { return Ok(None) };
            let pairs: Vec<(String, Option<String>)> = serde_json::from_str(&json)?;
            pairs
                .into_iter()
                .map(|(word, clue)| Ok(Some(entry(Word::new(&word).map_err(|_| Error::Damaged)?, clue))))
                .collect()
        })
    }

    /// Stores a list and gives its id: `id` itself if `replace` is set or no list has it, else `id-2`, `id-3`…
    pub fn save_list<'a>(
        &mut self,
        (id, replace): (String, bool),
        name: String,
        alphabet: &Alphabet,
        entries: impl Iterator<Item = (&'a Word, Option<&'a str>)> + Clone,
    ) -> Result<String> {
        let longest = entries.clone().map(|(word, _)| word.size()).max().unwrap_or(0) as u32;
        let pairs: Vec<_> = entries.map(|(word, clue)| (word.as_str(), clue)).collect();
        let (lang, words, json) = (alphabet.code(), pairs.len() as u32, serde_json::to_string(&pairs)?);
        self.write(move |db| {
            let (mut free, mut number) = (id.clone(), 1);
            while !replace && db.prepare_cached("SELECT 1 FROM list WHERE id = ?")?.exists([&free])? {
                number += 1;
                free = format!("{id}-{number}");
            }
            if !replace {
                db.execute("DELETE FROM word_mark WHERE scope = ?", [&free])?;
            }
            db.execute("REPLACE INTO list VALUES (?, ?, ?, ?, ?, ?)", params![free, name, lang, words, longest, json])?;
            Ok(free)
        })
    }

    pub fn rename_list(&mut self, id: String, name: String) -> Result<()> {
        self.write(move |db| Ok(db.execute("UPDATE list SET name = ? WHERE id = ?", [&name, &id]).map(drop)?))
    }

    pub fn delete_list(&mut self, id: String) -> Result<()> {
        self.write(move |db| Ok(db.execute("DELETE FROM list WHERE id = ?", [&id]).map(drop)?))
    }
}
