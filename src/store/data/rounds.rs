//! Saving and loading rounds, open and finished.

use std::collections::BTreeMap;

use rusqlite::Connection;
use serde_json::Value;

use super::tries;
use crate::store::contents::Contents;
use crate::store::items::{self, shelf};
use crate::store::shapes::rounds::{Finished, Open, topic};
use crate::store::shelves::{FINISHED, OPEN};
use crate::store::{Error, Profile, Reader, Result, RoundLock, Store};

/// What the coach made of a round.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    pub uid: i64,
    pub skill: Option<u8>,
    pub par: Option<u8>,
}

/// Plays every round of a record again, and fails on one that the rules do not allow or that ends otherwise.
pub(in crate::store) fn replay_all(contents: &Contents) -> Result<()> {
    for (address, held) in &contents.items {
        let is_legal = match address.shelf.as_str() {
            OPEN => held.parse::<Open>().is_ok(),
            FINISHED => held.parse::<Finished>().is_ok_and(|stored| {
                let replayed = Finished::new(stored.record, stored.at);
                replayed.record.is_over()
                    && (replayed.won, replayed.misses) == (stored.won, stored.misses)
            }),
            _ => true,
        };
        if !is_legal {
            return Err(Error::IllegalRound);
        }
    }
    Ok(())
}

/// Adds a round to the history, unless it is there. A spelling that has been overruled replaces itself.
fn finish(db: &Connection, owner: i64, round: &Finished) -> Result<()> {
    let key = round.record.about().uid.to_string();
    let finished = shelf(db, owner, FINISHED);
    let is_overruled = round.record.answer().is_some_and(|it| it.overruled);
    if finished.has(&key)? && !is_overruled {
        return Ok(());
    }
    tries::put(db, owner, round)
}

/// A round that has been counted cannot be open again, unless its activity lets its end be taken back.
fn put_open(db: &Connection, owner: i64, id: i64, open: &Open) -> Result<()> {
    let uid = open.record.about().uid.to_string();
    let finished = shelf(db, owner, FINISHED);
    shelf(db, owner, OPEN).remove(&id.to_string())?;
    if open.state.is_none() && finished.has(&uid)? {
        return Ok(());
    }
    if !open.record.is_over() {
        finished.remove(&uid)?;
    }
    shelf(db, owner, OPEN).put(&id.to_string(), open)
}

impl Store {
    /// Stores an activity as it stands. A round that has ended joins the history.
    pub fn save(&mut self, profile: &Profile, lock: &mut RoundLock, open: Open) {
        self.renew(lock);
        if open.is_closed() {
            self.retire(lock);
        }
        let (id, now) = (lock.id, (self.clock)().timestamp());
        self.write_for(profile, move |db, owner| {
            if open.record.is_over() {
                finish(db, owner, &Finished::new(open.record.clone(), now))?;
            }
            put_open(db, owner, id, &open)
        });
    }

    /// Forgets an activity that is under way.
    pub fn discard(&mut self, profile: &Profile, lock: &RoundLock) {
        let id = lock.id.to_string();
        self.retire(lock);
        self.write_for(profile, move |db, owner| {
            shelf(db, owner, OPEN).remove(&id).map(drop)
        });
    }

    /// The profile's open rounds with their ids, the one saved last first.
    pub fn open_rounds(&mut self, profile: &Profile) -> Result<Vec<(i64, Open)>> {
        let all = self.read(|db| shelf(db, profile.id, OPEN).all::<Open>())?;
        all.into_iter()
            .rev()
            .map(|(id, open)| Ok((items::parse(&id)?, open)))
            .collect()
    }

    /// Takes over an open round, unless a running copy is playing it.
    pub fn resume(&mut self, profile: &Profile, id: i64) -> Result<Option<(RoundLock, Open)>> {
        let Some(lock) = self.lock_round(profile.id, id) else {
            return Ok(None);
        };
        // Read again under the lock: its last owner may have moved, or finished, since.
        let open = self.read(|db| shelf(db, profile.id, OPEN).get::<Open>(&id.to_string()))?;
        if open.is_none() {
            self.retire(&lock);
        }
        Ok(open.map(|open| (lock, open)))
    }

    pub fn finished(&mut self, profile: &Profile, uid: i64) -> Result<Option<Finished>> {
        self.read(|db| shelf(db, profile.id, FINISHED).get(&uid.to_string()))
    }

    /// The same for a round that the ledger has, so that an index that lacks it is damaged.
    pub fn listed(&mut self, profile: &Profile, uid: i64) -> Result<Option<Finished>> {
        match self.finished(profile, uid)? {
            None => self.mend().and_then(|()| self.finished(profile, uid)),
            found => Ok(found),
        }
    }

    /// A round keeps the first marks that it gets, so that its stars never change.
    pub fn set_marks(&mut self, profile: &Profile, marks: Vec<Marks>) {
        self.write_for(profile, move |db, owner| {
            for Marks { uid, skill, par } in &marks {
                let finished = shelf(db, owner, FINISHED);
                let key = uid.to_string();
                let Some(mut round) = finished.get::<Finished<Value>>(&key)? else {
                    continue;
                };
                let before = (round.skill, round.par);
                round.skill = round.skill.or(*skill);
                round.par = round.par.or(*par);
                if (round.skill, round.par) != before {
                    let topic = round.record["answer"].as_str().map(topic);
                    finished.put_json(&key, topic.as_deref(), &serde_json::to_string(&round)?)?;
                }
            }
            Ok(())
        })
    }
}

impl Reader {
    /// The whole history, oldest first, each round reduced to what the caller keeps of it.
    pub fn map_history<T>(
        &self,
        profile: &Profile,
        reduce: impl Fn(Finished) -> T,
    ) -> Result<Vec<T>> {
        self.until_whole(|db| {
            let mut rounds = BTreeMap::new();
            let (_, total) = shelf(db, profile.id, FINISHED).follow(0, |item, sum| {
                rounds.insert(item.born, (sum, reduce(item.parse()?)));
                Ok(())
            })?;
            let is_whole = rounds.values().map(|(sum, _)| sum).sum::<i64>() == total;
            Ok(is_whole.then(|| rounds.into_values().map(|(_, round)| round).collect()))
        })
    }
}
