//! Saving and loading rounds, open and finished.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use super::{Claim, Error, Profile, Record, Result, Store, Summary, profiles};
use crate::game::Status;

/// A round in play, or the latest round of a match in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Open {
    pub record: Record,
    /// The match's own state, as JSON.
    pub contest: Option<String>,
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
    Ok(Open { record: row.get(0)?, contest: row.get(1)? })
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
        about.mode.figures() as u8,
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
    pub fn save(&mut self, profile: &Profile, claim: &mut Claim, open: Open) -> Result<()> {
        self.renew(claim);
        let over = open.record.over();
        let ended = over.then(|| Finished { record: open.record.clone(), at: (self.clock)().timestamp() });
        let closes = over && open.contest.is_none();
        let (slot, owner, result) = (claim.slot, profile.clone(), ended.clone());
        self.write(move |db| {
            profiles::ensure(db, &owner)?;
            let uid = open.record.about.uid;
            match &result {
                Some(result) => drop(finish(db, &owner, result)?),
                // A match's host can take back the guess that ended a round.
                None if open.contest.is_some() => drop(db.execute("DELETE FROM round WHERE uid = ?", [uid])?),
                None => {}
            }
            db.execute(
                "REPLACE INTO open_round (slot, profile, facts, contest)
                 SELECT ?1, ?2, ?3, ?4 WHERE ?4 IS NOT NULL OR NOT EXISTS (SELECT 1 FROM round WHERE uid = ?5)",
                params![slot, owner.id, serde_json::to_string(&open.record)?, open.contest, uid],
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
    pub fn discard(&mut self, claim: &Claim) -> Result<()> {
        let slot = claim.slot;
        self.write(move |db| Ok(db.execute("DELETE FROM open_round WHERE slot = ?", [slot])?))?;
        claim.retire();
        Ok(())
    }

    /// Takes over the latest open round that is `wanted` and that no running copy is playing.
    pub fn resume(&mut self, profile: &Profile, wanted: impl Fn(&Open) -> bool) -> Result<Option<(Claim, Open)>> {
        let all: Vec<(Open, i64)> = self.read(|db| {
            let mut query =
                db.prepare("SELECT facts, contest, slot FROM open_round WHERE profile = ? ORDER BY id DESC")?;
            Ok(query.query_map([profile.id], |row| Ok((open(row)?, row.get(2)?)))?.collect::<rusqlite::Result<_>>()?)
        })?;
        for (_, slot) in all.into_iter().filter(|(open, _)| wanted(open)) {
            let Some(claim) = self.claim(slot) else { continue };
            // Read again under the lock: its last owner may have moved, or finished, since.
            let query = "SELECT facts, contest FROM open_round WHERE slot = ?";
            match self.read(|db| Ok(db.query_row(query, [slot], open).optional()?))? {
                Some(open) => return Ok(Some((claim, open))),
                None => claim.retire(),
            }
        }
        Ok(None)
    }

    /// Whether the last thing that this profile saved was a match.
    pub fn left_off_in_match(&mut self, profile: &Profile) -> Result<bool> {
        let query = "SELECT contest IS NOT NULL FROM open_round WHERE profile = ? ORDER BY id DESC LIMIT 1";
        self.read(|db| Ok(db.query_row(query, [profile.id], |row| row.get(0)).optional()? == Some(true)))
    }

    pub fn finished(&mut self, uid: i64) -> Result<Option<Finished>> {
        self.read(|db| {
            Ok(db.query_row("SELECT facts, finished_at FROM round WHERE uid = ?", [uid], finished).optional()?)
        })
    }

    /// A stretch of the history that `summary` sums up, newest first.
    pub fn history(&mut self, profile: &Profile, summary: &Summary, rows: Range<usize>) -> Result<Vec<Finished>> {
        let ((from, skip), count, filter) = (summary.locate(rows.start as u32), rows.len() as u32, summary.filter);
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT facts, finished_at FROM round WHERE id IN (
                     SELECT id FROM round INDEXED BY round_figures
                     WHERE profile = ?1 AND id <= ?6 AND (?2 IS NULL OR rules = ?2) AND (?3 IS NULL OR lang = ?3)
                     ORDER BY id DESC LIMIT ?4 OFFSET ?5)
                 ORDER BY id DESC",
            )?;
            let rows =
                query.query_map(params![profile.id, filter.rules_id(), filter.lang, count, skip, from], finished)?;
            Ok(rows.collect::<rusqlite::Result<_>>()?)
        })
    }

    /// The whole history, oldest first, each round reduced to what the caller keeps of it.
    pub fn map_history<T>(&mut self, profile: &Profile, reduce: impl Fn(Finished) -> T) -> Result<Vec<T>> {
        self.read(|db| {
            let mut query = db.prepare("SELECT facts, finished_at FROM round WHERE profile = ? ORDER BY id")?;
            Ok(query.query_map([profile.id], |row| finished(row).map(&reduce))?.collect::<rusqlite::Result<_>>()?)
        })
    }

    /// The round with a row id from [`super::Summary::missed`].
    pub fn missed_round(&mut self, id: i64) -> Result<Record> {
        self.read(|db| Ok(db.query_row("SELECT facts FROM round WHERE id = ?", [id], |row| row.get(0))?))
    }

    /// The days whose word was played in a language, and whether it was won.
    pub fn daily_results(&mut self, profile: &Profile, lang: &str) -> Result<BTreeMap<Date, bool>> {
        self.read(|db| {
            let mut query = db.prepare(
                "SELECT day, won FROM round INDEXED BY round_daily WHERE profile = ? AND lang = ? AND day IS NOT NULL",
            )?;
            let rows = query.query_and_then(params![profile.id, lang], |row| {
                Ok((row.get_ref(0)?.as_str()?.parse().map_err(|_| Error::Damaged)?, row.get(1)?))
            })?;
            rows.collect()
        })
    }

    /// Keeps the coach's mark for a round, which is too slow to work out for a whole chart.
    pub fn set_skill(&mut self, uid: i64, skill: u8) -> Result<()> {
        self.write(move |db| {
            Ok(db.execute("UPDATE round SET skill = ? WHERE uid = ?", params![skill, uid]).map(drop)?)
        })
    }
}
