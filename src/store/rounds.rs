//! Saving and loading rounds, open and finished.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use super::{Ledger, Profile, Reader, Record, Result, RoundLock, Store, profiles};
use crate::game::Status;

/// A round in play, or the latest round of a match in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Open {
    pub record: Record,
    /// What its mode keeps from one round to the next.
    pub state: Option<serde_json::Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub record: Record,
    pub at: Timestamp,
}

fn finished(row: &Row<'_>) -> rusqlite::Result<Finished> {
    let millisecond = row.get(1)?;
    let at = Timestamp::from_millisecond(millisecond)
        .map_err(|_| rusqlite::Error::IntegralValueOutOfRange(1, millisecond))?;
    Ok(Finished { record: row.get(0)?, at })
}

fn open(row: &Row<'_>) -> rusqlite::Result<Open> {
    let state = row.get::<_, Option<String>>(1)?.map(|json| serde_json::from_str(&json).unwrap_or_default());
    Ok(Open { record: row.get(0)?, state })
}

/// Adds a round to the history, unless it is there, and says whether it did.
pub(super) fn finish(db: &Connection, profile: &Profile, Finished { record, at }: &Finished) -> Result<bool> {
    let Record { about, round } = record;
    profiles::ensure(db, profile)?;
    db.execute("DELETE FROM open_round WHERE slot = ? AND contest IS NULL", [about.uid])?;
    let added = db.prepare_cached("INSERT INTO round (uid, profile, finished_at, figures, rules, lang, category, answer, day, won, misses, facts)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (uid) DO NOTHING",
    )?
    .execute(params![
        about.uid,
        profile.id,
        at.as_millisecond(),
        0,
        round.rules().id(),
        round.alphabet().code(),
        about.category,
        round.spelling().as_str(),
        about.day.map(|day| day.to_string()),
        round.status() == Status::Won,
        round.board().misses() as u32,
        serde_json::to_string(record)?])?;
    Ok(added > 0)
}

impl Store {
    /// Stores a round as it stands. One that has ended joins the history in the same transaction.
    pub fn save(&mut self, profile: &Profile, claim: &mut RoundLock, open: Open) -> Result<()> {
        self.renew(claim);
        let over = open.record.over();
        let ended = over.then(|| Finished { record: open.record.clone(), at: (self.clock)().timestamp() });
        let closes = over && open.state.is_none();
        let (slot, owner, result) = (claim.slot, profile.clone(), ended.clone());
        self.write(move |db| {
            profiles::ensure(db, &owner)?;
            let uid = open.record.about.uid;
            match &result {
                Some(result) => drop(finish(db, &owner, result)?),
                // A match's host can take back the guess that ended a round.
                None if open.state.is_some() => drop(db.execute("DELETE FROM round WHERE uid = ?", [uid])?),
                None => {}
            }
            db.execute(
                "REPLACE INTO open_round (slot, profile, facts, contest)
                 SELECT ?1, ?2, ?3, ?4 WHERE ?4 IS NOT NULL OR NOT EXISTS (SELECT 1 FROM round WHERE uid = ?5)",
                params![
                    slot,
                    owner.id,
                    serde_json::to_string(&open.record)?,
                    open.state.as_ref().map(|state| state.to_string()),
                    uid
                ],
            )?;
            Ok(())
        })?;
        if let (Some(ended), Some(folder), None) = (ended, &self.folder, self.trouble()) {
            // The database has the round; the journal is only its spare.
            folder.journal(profile, &ended).ok();
            if closes {
                claim.retire();
            }
        }
        Ok(())
    }

    /// Forgets an open round or match.
    pub fn discard(&mut self, _: &Profile, claim: &RoundLock) -> Result<()> {
        let slot = claim.slot;
        self.write(move |db| Ok(db.execute("DELETE FROM open_round WHERE slot = ?", [slot])?))?;
        claim.retire();
        Ok(())
    }

    /// The profile's open rounds with their ids, the one saved last first.
    pub fn open_rounds(&mut self, profile: &Profile) -> Result<Vec<(i64, Open)>> {
        self.read(|db| {
            let mut query =
                db.prepare("SELECT facts, contest, slot FROM open_round WHERE profile = ? ORDER BY id DESC")?;
            Ok(query.query_map([profile.id], |row| Ok((row.get(2)?, open(row)?)))?.collect::<rusqlite::Result<_>>()?)
        })
    }

    /// Takes over an open round, unless a running copy is playing it.
    pub fn resume(&mut self, _: &Profile, id: i64) -> Result<Option<(RoundLock, Open)>> {
        let Some(lock) = self.lock_round(id) else { return Ok(None) };
        // Read again under the lock: its last owner may have moved, or finished, since.
        let query = "SELECT facts, contest FROM open_round WHERE slot = ?";
        let open = self.read(|db| Ok(db.query_row(query, [id], open).optional()?))?;
        if open.is_none() {
            lock.retire();
        }
        Ok(open.map(|open| (lock, open)))
    }

    pub fn finished(&mut self, _: &Profile, uid: i64) -> Result<Option<Finished>> {
        let query = "SELECT facts, finished_at FROM round WHERE uid = ?";
        self.read(|db| Ok(db.query_row(query, [uid], finished).optional()?))
    }

    /// Keeps the coach's mark for a round, which is too slow to work out for a whole chart.
    pub fn set_skill(&mut self, _: &Profile, uid: i64, skill: u8) -> Result<()> {
        self.write(move |db| {
            Ok(db.execute("UPDATE round SET skill = ? WHERE uid = ?", params![skill, uid]).map(drop)?)
        })
    }
}

impl Reader {
    /// The whole history, oldest first, each round reduced to what the caller keeps of it.
    pub fn map_history<T>(&self, profile: &Profile, reduce: impl Fn(Finished) -> T) -> Result<Vec<T>> {
        let mut query = self.0.prepare("SELECT facts, finished_at FROM round WHERE profile = ? ORDER BY id")?;
        Ok(query.query_map([profile.id], |row| finished(row).map(&reduce))?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn ledger(&self, profile: &Profile) -> Result<Ledger> {
        Ledger::read(&self.0, profile)
    }
}
