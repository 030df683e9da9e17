//! Saving and loading rounds, open and finished.

use jiff::Timestamp;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::items::shelf;
use super::{Profile, Reader, Record, Result, RoundLock, Store, profiles};
use crate::game::Status;

/// By uid, in the order in which they ended, which a change of the clock cannot upset.
pub(super) const FINISHED: &str = "round";
/// By the id of their lock, in the order in which they were last saved.
pub(super) const OPEN: &str = "open";

/// A round in play, or the latest round of a match in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Open {
    pub record: Record,
    /// What its mode keeps from one round to the next.
    pub state: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Finished {
    pub record: Record,
    pub at: Timestamp,
    pub par: Option<u8>,
}

/// What the coach made of a round. It is kept because it is too slow to work out for a chart or an album.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    pub uid: i64,
    pub skill: Option<u8>,
    pub par: Option<u8>,
}

/// A finished round as it is stored. `won` and `misses` are there so that the figures need not replay it.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored<R> {
    pub record: R,
    pub won: bool,
    pub misses: usize,
    pub skill: Option<u8>,
    pub par: Option<u8>,
    #[serde(skip_deserializing)]
    at: Timestamp,
}

/// Adds a round to the history, unless it is there.
pub(super) fn finish(
    db: &Connection,
    owner: i64,
    Finished { record, at, .. }: &Finished,
    skill: Option<u8>,
) -> Result<()> {
    let key = record.about.uid.to_string();
    let open = shelf(db, owner, OPEN);
    if open
        .get::<Value>(&key)?
        .is_some_and(|open| open["state"].is_null())
    {
        open.remove(&key)?;
    }
    let won = record.round.status() == Status::Won;
    let misses = record.round.board().misses();
    let finished = shelf(db, owner, FINISHED);
    if finished.has(&key)? {
        Ok(())
    } else {
        finished.put(
            &key,
            &Stored {
                record,
                won,
                misses,
                skill,
                par: None,
                at: *at,
            },
        )
    }
}

/// A round that has been counted cannot be open again, unless its mode lets its end be taken back.
pub(super) fn put_open(db: &Connection, owner: i64, id: i64, open: &Open) -> Result<()> {
    let uid = open.record.about.uid.to_string();
    let finished = shelf(db, owner, FINISHED);
    if open.state.is_none() && finished.has(&uid)? {
        return Ok(());
    }
    if !open.record.over() {
        finished.remove(&uid)?;
    }
    shelf(db, owner, OPEN).remove(&id.to_string())?;
    shelf(db, owner, OPEN).put(&id.to_string(), open)
}

impl Store {
    /// Stores a round as it stands. One that has ended joins the history in the same transaction.
    pub fn save(&mut self, profile: &Profile, lock: &mut RoundLock, open: Open) -> Result<()> {
        self.renew(lock);
        let ended = open.record.over().then(|| Finished {
            record: open.record.clone(),
            at: (self.clock)().timestamp(),
            par: None,
        });
        let closes = ended.is_some() && open.state.is_none();
        let id = lock.id;
        let profile = profile.clone();
        self.write(move |db| {
            profiles::ensure(db, &profile)?;
            ended
                .iter()
                .try_for_each(|ended| finish(db, profile.id, ended, None))?;
            put_open(db, profile.id, id, &open)
        })?;
        if closes && self.trouble().is_none() {
            lock.retire();
        }
        Ok(())
    }

    /// Forgets an open round or match.
    pub fn discard(&mut self, profile: &Profile, lock: &RoundLock) -> Result<()> {
        let owner = profile.id;
        let id = lock.id.to_string();
        self.write(move |db| shelf(db, owner, OPEN).remove(&id))?;
        lock.retire();
        Ok(())
    }

    /// The profile's open rounds with their ids, the one saved last first.
    pub fn open_rounds(&mut self, profile: &Profile) -> Result<Vec<(i64, Open)>> {
        let all = self.read(|db| shelf(db, profile.id, OPEN).all::<Open>())?;
        Ok(all
            .into_iter()
            .rev()
            .filter_map(|(id, open)| Some((id.parse().ok()?, open)))
            .collect())
    }

    /// Takes over an open round, unless a running copy is playing it.
    pub fn resume(&mut self, profile: &Profile, id: i64) -> Result<Option<(RoundLock, Open)>> {
        let Some(lock) = self.lock_round(id) else {
            return Ok(None);
        };
        // Read again under the lock: its last owner may have moved, or finished, since.
        let open = self.read(|db| shelf(db, profile.id, OPEN).get::<Open>(&id.to_string()))?;
        if open.is_none() {
            lock.retire();
        }
        Ok(open.map(|open| (lock, open)))
    }

    pub fn finished(&mut self, profile: &Profile, uid: i64) -> Result<Option<Finished>> {
        self.read(|db| shelf(db, profile.id, FINISHED).get(&uid.to_string()))
    }

    /// A round keeps the first marks that it gets, so that its stars never change.
    pub fn set_marks(&mut self, profile: &Profile, marks: Vec<Marks>) -> Result<()> {
        let owner = profile.id;
        self.write(move |db| {
            for Marks { uid, skill, par } in &marks {
                let finished = shelf(db, owner, FINISHED);
                let key = uid.to_string();
                let Some(before) = finished.get::<Value>(&key)? else {
                    continue;
                };
                let mut round = before.clone();
                for (name, mark) in [("skill", skill), ("par", par)]
                    .into_iter()
                    .filter(|(name, _)| before[name].is_null())
                {
                    round[name] = (*mark).into();
                }
                if round != before {
                    finished.put(&key, &round)?;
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
        shelf(&*self.0.unchecked_transaction()?, profile.id, FINISHED)
            .map(|item| item.parse().map(&reduce))
    }
}
