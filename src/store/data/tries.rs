//! Finished rounds across profiles: finding them for a report, and adding those that were played elsewhere.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Connection, Params};
use serde::de::IgnoredAny;

use crate::game::Word;
use crate::store::items::{self, shelf};
use crate::store::merge::shuffled_in;
use crate::store::shapes::profiles::Profile;
use crate::store::shapes::record::{Play, Run, Stored};
use crate::store::shapes::rounds::{Finished, PAPER_TEST, TESTED, topic};
use crate::store::shelves::{EVERYONE, FINISHED, PROFILES};
use crate::store::{Reader, Result, Store};

/// That an item's topic starts with the first parameter.
const IS_TESTED: &str = "topic >= ?1 AND topic < ?1 || char(0x10ffff)";

/// One word of a test.
pub struct Tested {
    pub pupil: i64,
    pub run: Run,
    /// The id and the name that its list had.
    pub list: Option<String>,
    pub title: Option<String>,
    pub lang: String,
    pub word: String,
    pub typed: String,
    /// Wholly right, which a word that lacks its capital is not.
    pub right: bool,
    pub day: Date,
    pub on_paper: bool,
}

impl Tested {
    fn all(found: Vec<(i64, String)>) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for (pupil, round) in found {
            let round: Finished<Stored> = items::parse(&round)?;
            all.extend(Self::of(pupil, round.record));
        }
        Ok(all)
    }

    fn of(pupil: i64, stored: Stored) -> Option<Self> {
        let Play::Spelled {
            answer: Some(answer),
            ..
        } = stored.play
        else {
            return None;
        };
        Some(Self {
            pupil,
            run: stored.about.run?,
            list: stored.about.pack,
            title: stored.about.category,
            lang: stored.lang,
            word: stored.answer,
            typed: answer.typed,
            right: answer.right && !answer.nearly,
            day: answer.day,
            on_paper: stored.about.mode == PAPER_TEST,
        })
    }
}

/// Adds a round to the end of the history, or replaces it where it stands.
pub(super) fn put(db: &Connection, owner: i64, round: &Finished) -> Result<()> {
    let key = round.record.about().uid.to_string();
    shelf(db, owner, FINISHED).put_json(&key, Some(&round.topic()), &serde_json::to_string(round)?)
}

/// The union of a history and some rounds, as a merge makes it. Gives how many were new.
fn join(db: &Connection, owner: i64, rounds: &[Finished]) -> Result<usize> {
    let history = shelf(db, owner, FINISHED);
    let mine = history.keys()?;
    let mut known: HashSet<String> = mine.iter().cloned().collect();
    let new = rounds
        .iter()
        .filter(|round| known.insert(round.record.about().uid.to_string()));
    let new: Vec<(Timestamp, Finished)> = new.map(|round| (round.at, round.clone())).collect();
    let count = new.len();
    let mut latest_first = mine.iter().rev().peekable();
    let tail = shuffled_in(new, |at| {
        let Some(key) = latest_first.peek() else {
            return Ok(None);
        };
        if history
            .get::<Finished<IgnoredAny>>(key)?
            .is_none_or(|mine| mine.at <= at)
        {
            return Ok(None);
        }
        let later = history.get(key)?;
        history.remove(key)?;
        latest_first.next();
        Ok(later)
    })?;
    tail.iter().try_for_each(|round| put(db, owner, round))?;
    Ok(count)
}

impl Store {
    /// Adds rounds that were played elsewhere, all in one change, and says how many were new to each profile.
    pub fn add_rounds(&mut self, all: BTreeMap<i64, Vec<Finished>>) -> Result<Vec<usize>> {
        self.saving()?;
        let added = self.commit_with(move |db| {
            all.iter()
                .map(|(owner, rounds)| join(db, *owner, rounds))
                .collect()
        })?;
        self.saving().map(|()| added)
    }

    /// Takes these rounds out of a history, and then puts those in at their own time. It is for marks that a teacher corrects.
    pub fn replace_rounds(&mut self, profile: &Profile, old: Vec<i64>, new: Vec<Finished>) {
        self.write_for(profile, move |db, owner| {
            for uid in &old {
                shelf(db, owner, FINISHED).remove(&uid.to_string())?;
            }
            join(db, owner, &new).map(drop)
        })
    }

    /// The profile whose history has this round, be it in the bin or put away.
    pub fn owner_of(&mut self, uid: i64) -> Result<Option<i64>> {
        self.read(|db| {
            for id in shelf(db, EVERYONE, PROFILES).keys()? {
                let owner = items::parse(&id)?;
                if shelf(db, owner, FINISHED).has(&uid.to_string())? {
                    return Ok(Some(owner));
                }
            }
            Ok(None)
        })
    }
}

impl Reader {
    /// Each with its profile's id, the oldest first. They are only parsed once the file is free again.
    fn found(&self, condition: &str, values: impl Params + Copy) -> Result<Vec<(i64, String)>> {
        let mut found = self.read(|db| {
            let mut found = Vec::new();
            items::scan(db, condition, values, |item| {
                let (item, _) = item?;
                found.push((item.born, item.owner, item.value.to_owned()));
                Ok(())
            })?;
            Ok(found)
        })?;
        found.sort_unstable_by_key(|&(born, ..)| born);
        Ok(found
            .into_iter()
            .map(|(_, owner, round)| (owner, round))
            .collect())
    }

    /// Everyone's finished rounds on a word, oldest first, each with its profile's id.
    pub fn rounds_on(&self, word: &Word) -> Result<Vec<(i64, Finished)>> {
        let topic = topic(word.as_str());
        let found = self.found(
            "WHERE topic IN (?, ?)",
            [&topic, &format!("{TESTED}{topic}")],
        )?;
        found
            .into_iter()
            .map(|(owner, round)| Ok((owner, items::parse(&round)?)))
            .collect()
    }

    /// A profile's finished rounds, oldest first.
    pub fn rounds_of(&self, profile: &Profile) -> Result<Vec<Finished>> {
        let found = self.found("WHERE owner = ? AND shelf = ?", (profile.id, FINISHED))?;
        found.iter().map(|(_, round)| items::parse(round)).collect()
    }

    /// The words of everyone's tests, oldest first.
    pub fn tested(&self) -> Result<Vec<Tested>> {
        // The inner query has the rows read in the file's order, which is much quicker than the index's.
        let condition = format!("WHERE rowid IN (SELECT rowid FROM item WHERE {IS_TESTED})");
        Tested::all(self.found(&condition, [TESTED])?)
    }

    /// The words of one profile's tests, oldest first.
    pub fn tested_of(&self, profile: &Profile) -> Result<Vec<Tested>> {
        let condition = format!("WHERE {IS_TESTED} AND owner = ?2 AND shelf = ?3");
        Tested::all(self.found(&condition, (TESTED, profile.id, FINISHED))?)
    }
}
