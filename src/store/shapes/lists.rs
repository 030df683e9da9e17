//! A word list as it is stored.

use serde::{Deserialize, Serialize};

use crate::game::{Alphabet, Word};
use crate::store::Result;

/// A list's id, and a mark of the words that it had when an edit began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition(pub String, pub(in crate::store) u32);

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
    /// Its first few words.
    pub first: Vec<String>,
    pub edition: Edition,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::store) struct Stored {
    pub handle: String,
    pub name: String,
    pub lang: String,
    pub words: u32,
    pub longest: u32,
    #[serde(default)]
    pub first: Vec<String>,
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

    pub fn info(self, id: String) -> ListInfo {
        ListInfo {
            edition: Edition(id.clone(), self.edition),
            id,
            handle: self.handle,
            name: self.name,
            alphabet: Alphabet::stored(&self.lang, None),
            words: self.words,
            longest: self.longest,
            first: self.first,
        }
    }
}

/// An entry: its word, its clue, and any alternatives.
#[derive(Serialize, Deserialize)]
pub(in crate::store) struct Line<T>(
    pub T,
    pub Option<T>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")] pub Vec<T>,
);

pub(in crate::store) fn first_words(lines: &[Line<impl ToString>]) -> Vec<String> {
    lines
        .iter()
        .take(6)
        .map(|Line(word, ..)| word.to_string())
        .collect()
}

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
            first: first_words(&lines),
            edition: crc32fast::hash(entries.as_bytes()),
            earlier: Vec::new(),
        };
        Ok(Self { list, entries })
    }

    pub fn has_the_words_of(&self, other: &ListInfo) -> bool {
        (self.list.edition, self.list.lang.as_str()) == (other.edition.1, other.alphabet.code())
    }
}
