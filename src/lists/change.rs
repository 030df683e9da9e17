//! What the player does to single rows in the preview. A change names its row by the text, so that it still holds
//! when the list is read again.

use serde::{Deserialize, Serialize};

use super::rows::sniff;
use super::{Fate, Import, Item, Line, Table, Use, plain, table, tidy};
use crate::game::{Word, WordError};
use crate::words::Entry;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Drops the entry with this word, or brings it back.
    Drop(String, bool),
    /// Gives the entry with the first word another word and clue.
    Edit(String, [String; 2]),
    /// Makes an entry of what was left out with this text.
    Restore(String, [String; 2]),
}

/// Why a change was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Word(WordError),
    Duplicate,
    /// It would leave the list with no word.
    LastWord,
}

impl Change {
    fn is_about(&self, item: &Item) -> bool {
        let is_left_out = item.reason().is_some();
        match self {
            Self::Drop(key, dropped) => {
                item.key() == key && !is_left_out && item.is_dropped != *dropped
            }
            Self::Edit(key, _) => item.key() == key && !is_left_out,
            Self::Restore(key, _) => item.key() == key && is_left_out,
        }
    }
}

impl Import {
    /// What a change would make of its row, if that is there.
    pub fn try_change(&self, change: &Change) -> Result<Option<Item>, Refusal> {
        let Some((_, item)) = self.items().find(|(_, item)| change.is_about(item)) else {
            return Ok(None);
        };
        let fate = match change {
            Change::Drop(_, true) if self.kept().len() == 1 => return Err(Refusal::LastWord),
            &Change::Drop(_, is_dropped) => {
                return Ok(Some(Item {
                    is_dropped,
                    ..item.clone()
                }));
            }
            Change::Edit(_, typed) | Change::Restore(_, typed) => self.typed(typed, item)?,
        };
        Ok(Some(Item::new(item.column as usize, fate)))
    }

    pub fn change(&mut self, change: &Change) -> Result<(), Refusal> {
        if let Some(changed) = self.try_change(change)?
            && let Some(item) = table::items_mut(&mut self.tables).find(|it| change.is_about(it))
        {
            *item = changed;
        }
        Ok(())
    }

    /// The entry as typed, with any alternatives after a slash between spaces. It is not tidied any further.
    fn typed(&self, [word, clue]: &[String; 2], own: &Item) -> Result<Fate, Refusal> {
        if self
            .tables
            .iter()
            .any(|table| table.uses.contains(&Use::Name))
        {
            return Ok(Fate::Pupil(plain::label(word)));
        }
        let (word, also) = word.split_once(" / ").unwrap_or((word, ""));
        let word = Word::new(word).map_err(Refusal::Word)?;
        let entry = Entry {
            also: tidy::also(also),
            ..Entry::new(word, plain::clue(clue))
        };
        let same = tidy::identity(&entry.word, &self.alphabet);
        let is_twin = |other: &Entry| {
            tidy::identity(&other.word, &self.alphabet) == same
                && !tidy::is_other_word(other, &entry)
        };
        let others = self.items().filter(|(_, item)| !std::ptr::eq(*item, own));
        if others.filter_map(|(_, item)| item.entry()).any(is_twin) {
            return Err(Refusal::Duplicate);
        }
        Ok(Fate::Entry(entry, None))
    }
}

impl Table {
    /// The word and the clue that an item has, or that it would have if it were brought back.
    pub fn typed(&self, line: &Line, item: &Item) -> [String; 2] {
        let column = item.column as usize;
        let clue = self.clue_column(column).map_or("", |clue| line.cell(clue));
        let [word, clue] = match &item.fate {
            Fate::Entry(entry, _) => {
                return [entry.answers(), entry.clue.clone().unwrap_or_default()];
            }
            Fate::LeftOut(..)
                if !line.cell(column).is_empty() && !self.uses.contains(&Use::Name) =>
            {
                let word = line.cell(column).trim_start_matches(['#', ' ']);
                sniff::split_clear(word)
                    .filter(|_| clue.is_empty())
                    .unwrap_or([word, clue])
            }
            _ => return [item.key().into(), String::new()],
        };
        let word = tidy::answer(word).map_or_else(|_| plain::label(word), |entry| entry.answers());
        [word, plain::clue(clue).unwrap_or_default()]
    }
}
