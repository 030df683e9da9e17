//! What the player does to single rows in the preview. A change names its row by the text, so that it still holds
//! when the list is read again.

use serde::{Deserialize, Serialize};

use super::shape::sniff;
use super::tidy::identity;
use super::{Import, Origin, Skipped, tidy};
use crate::game::{Word, WordError};
use crate::lists::plain;
use crate::words::Entry;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// Drops the entry with this word, or brings it back.
    Drop(String, bool),
    /// Gives the entry with the first word another word and clue.
    Edit(String, [String; 2]),
    /// Makes an entry of the skipped line with this text.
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

impl Import {
    /// A change to a row that is not there does nothing.
    pub fn change(&mut self, change: &Change) -> Result<(), Refusal> {
        let index = |word: &str| {
            self.entries
                .iter()
                .position(|entry| entry.word.as_str() == word)
        };
        match change {
            Change::Drop(word, dropped) if let Some(index) = index(word) => {
                if *dropped && !self.origins[index].dropped && self.kept() == 1 {
                    return Err(Refusal::LastWord);
                }
                self.origins[index].dropped = *dropped;
            }
            Change::Edit(word, typed) if let Some(index) = index(word) => {
                self.entries[index] = self.entry(typed, Some(index))?;
                self.origins[index].dropped = false;
                for warning in self
                    .warnings
                    .iter_mut()
                    .filter(|warning| warning.entry == index)
                {
                    warning.concern = None;
                }
            }
            Change::Restore(text, typed)
                if let Some(at) = self
                    .skipped
                    .iter()
                    .position(|skipped| skipped.text == *text) =>
            {
                let entry = self.entry(typed, None)?;
                let line = self.skipped.remove(at).line;
                let index = self
                    .origins
                    .iter()
                    .take_while(|origin| origin.line <= line)
                    .count();
                self.entries.insert(index, entry);
                self.origins.insert(
                    index,
                    Origin {
                        line,
                        dropped: false,
                    },
                );
                for warning in self
                    .warnings
                    .iter_mut()
                    .filter(|warning| warning.entry >= index)
                {
                    warning.entry += 1;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Makes again those changes that still fit. The preview shows what the list then is.
    pub(super) fn replay(&mut self, changes: &[Change]) {
        changes.iter().for_each(|change| _ = self.change(change));
    }

    /// The entry as typed, with any alternatives after a slash between spaces. It is not tidied any further.
    fn entry(&self, [word, clue]: &[String; 2], own: Option<usize>) -> Result<Entry, Refusal> {
        let (word, also) = word.split_once(" / ").unwrap_or((word, ""));
        let word = Word::new(word).map_err(Refusal::Word)?;
        let same = identity(&word, &self.alphabet);
        let is_twin = |(index, entry): (usize, &Entry)| {
            Some(index) != own && identity(&entry.word, &self.alphabet) == same
        };
        if self.entries.iter().enumerate().any(is_twin) {
            return Err(Refusal::Duplicate);
        }
        Ok(Entry {
            also: tidy::also(also),
            ..Entry::new(word, plain::clue(clue))
        })
    }

    /// How many entries have not been dropped.
    pub fn kept(&self) -> usize {
        self.origins.iter().filter(|origin| !origin.dropped).count()
    }

    pub fn into_kept(mut self) -> Vec<Entry> {
        let mut origins = self.origins.iter();
        self.entries
            .retain(|_| origins.next().is_some_and(|origin| !origin.dropped));
        self.entries
    }
}

impl Skipped {
    /// The word and the clue that the line would give.
    pub fn as_entry(&self) -> [String; 2] {
        let text = self.text.trim_start_matches(['#', ' ']);
        let [word, clue] = sniff::split_clear(text)
            .or(text.split_once([',', ';']).map(Into::into))
            .unwrap_or([text, ""]);
        [
            tidy::answer(word).map_or_else(|_| word.trim().into(), |entry| entry.answers()),
            clue.trim().into(),
        ]
    }
}
