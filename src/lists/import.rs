//! What an import gives back: the file's tables, how it was read, and what is left to ask.

use encoding_rs::Encoding;

use super::table::{Fate, Item, Line, Table};
use super::{ImportError, Question, Reason, Separator, Skipped};
use crate::game::Alphabet;
use crate::words::Entry;

/// A list or a register as it was read. No text that it gives holds a control character.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The list's name, if the file states one.
    pub name: Option<String>,
    /// The language's own keys, without any that only these words need.
    pub alphabet: Alphabet,
    pub tables: Vec<Table>,
    /// Unset for pasted text and workbooks.
    pub encoding: Option<&'static Encoding>,
    /// Unset for formats that have none.
    pub separator: Option<Separator>,
    /// If set, the entries are only the best guess.
    pub question: Option<Question>,
}

impl Import {
    pub fn items(&self) -> impl Iterator<Item = (&Line, &Item)> {
        self.tables.iter().flat_map(Table::items)
    }

    /// The entries or the pupils that would be stored, in their order.
    pub fn kept(&self) -> Vec<&Item> {
        let mut kept = Vec::new();
        for table in &self.tables {
            let from = kept.len();
            kept.extend(table.kept());
            if table.by_column {
                kept[from..].sort_by_key(|item| item.column);
            }
        }
        kept
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.kept().into_iter().filter_map(Item::entry)
    }

    pub fn into_entries(self) -> Vec<Entry> {
        let mut all = Vec::new();
        for Table {
            lines, by_column, ..
        } in self.tables
        {
            let items = lines.into_iter().flat_map(|line| line.items);
            let mut items: Vec<Item> = items.filter(Item::is_kept).collect();
            if by_column {
                items.sort_by_key(|item| item.column);
            }
            all.extend(items.into_iter().filter_map(|item| match item.fate {
                Fate::Entry(entry, _) => Some(entry),
                _ => None,
            }));
        }
        all
    }

    /// The names of a register.
    pub fn names(&self) -> Vec<String> {
        self.kept().iter().map(|item| item.key().into()).collect()
    }

    pub fn skipped(&self) -> impl Iterator<Item = Skipped> {
        self.items().filter_map(|(line, item)| {
            Some(Skipped {
                reason: item.reason()?,
                line: line.number,
                text: item.key().into(),
            })
        })
    }

    /// Fails with the line that best shows why, if nothing is kept.
    pub(super) fn unless_empty(self) -> Result<Self, ImportError> {
        if self.items().any(|(_, item)| item.is_kept()) {
            return Ok(self);
        }
        let telling = self
            .skipped()
            .min_by_key(|it| !matches!(it.reason, Reason::Word(_)));
        Err(telling.map_or(ImportError::Empty, ImportError::NoWords))
    }
}
