//! What a class needs stored: its set work and its past matches, and every profile's rounds on one word.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::items::{self, EVERYONE, Head, shelf};
use super::{Finished, Profile, Reader, Result, Store, profiles};
use crate::game::{RuleSet, Word};

/// By the pupil's id.
const WORK: &str = "work";
/// By the match's id, on its host's shelf.
const MATCHES: &str = "match";
/// The index `answer` holds this much of a round, from the start of its answer.
const INDEXED: &str = "lower(substr(value, instr(value, '\"answer\":\"') + 10, 16))";
const INDEXED_CHARS: usize = 16;

/// A list that a pupil has been given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub list: String,
    /// With the number of lives. `None` if it is to be learned.
    pub rules: Option<(RuleSet, u32)>,
    /// How far the database had got when it was set. Only later rounds count.
    pub since: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastMatch {
    pub mode: String,
    /// When it was last played.
    pub at: Timestamp,
    pub rounds: usize,
    pub scores: Vec<(String, u32)>,
}

impl Store {
    pub fn revision(&mut self) -> Result<i64> {
        Ok(self.read(Head::read)?.revision)
    }

    /// Each pupil's id and work.
    pub fn work(&mut self) -> Result<Vec<(i64, Work)>> {
        let all = self.read(|db| shelf(db, EVERYONE, WORK).all())?;
        Ok(all
            .into_iter()
            .filter_map(|(id, work)| Some((id.parse().ok()?, work)))
            .collect())
    }

    pub fn set_work(&mut self, changes: Vec<(i64, Option<Work>)>) -> Result<()> {
        self.write(move |db| {
            changes.iter().try_for_each(|(id, work)| match work {
                Some(work) => shelf(db, EVERYONE, WORK).put(&id.to_string(), work),
                None => shelf(db, EVERYONE, WORK).remove(&id.to_string()).map(drop),
            })
        })
    }

    /// All of them or none.
    pub fn add_profiles(&mut self, all: Vec<Profile>) -> Result<()> {
        self.write(move |db| {
            all.iter()
                .try_for_each(|profile| profiles::ensure(db, profile))
        })
    }

    /// The latest first.
    pub fn matches(&mut self, host: &Profile) -> Result<Vec<PastMatch>> {
        Ok(self
            .read(|db| shelf(db, host.id, MATCHES).map(|item| item.parse()))?
            .into_iter()
            .rev()
            .collect())
    }

    pub fn keep_match(&mut self, host: &Profile, id: i64, played: PastMatch) -> Result<()> {
        let owner = host.id;
        self.write(move |db| shelf(db, owner, MATCHES).put(&id.to_string(), &played))
    }
}

impl Reader {
    /// For each word, everyone's finished rounds on it, oldest first, each with its profile's id.
    pub fn rounds_on<'a>(
        &self,
        words: impl Iterator<Item = &'a Word>,
    ) -> Result<Vec<Vec<(i64, Finished)>>> {
        let db = self.0.unchecked_transaction()?;
        let condition = format!(
            "INDEXED BY answer WHERE shelf = 'round' AND {INDEXED} BETWEEN lower(?1) AND lower(?1) || char(1114111)"
        );
        let rounds = |word: &Word| {
            let start: String = serde_json::to_string(word.as_str())?
                .chars()
                .skip(1)
                .take(INDEXED_CHARS)
                .collect();
            let mut found = Vec::new();
            items::scan(&db, &condition, [start], |item| {
                let (item, _) = item?;
                found.push((item.born, item.owner, item.parse::<Finished>()?));
                Ok(())
            })?;
            found.retain(|(.., round)| {
                round
                    .record
                    .round
                    .spelling()
                    .as_str()
                    .eq_ignore_ascii_case(word.as_str())
            });
            found.sort_by_key(|&(born, ..)| born);
            Ok(found
                .into_iter()
                .map(|(_, owner, round)| (owner, round))
                .collect())
        };
        words.map(rounds).collect()
    }
}
