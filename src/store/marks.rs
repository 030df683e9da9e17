//! The words that a profile is not to be dealt.

use std::collections::HashSet;

use rusqlite::params;

use super::{Profile, Result, Store, profiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Not until its pack is used up.
    Dealt = 0,
    /// Never again.
    Hidden = 1,
}

impl Store {
    /// `scope` is a language's code for built-in words, else a list's id.
    pub fn marked(&mut self, profile: &Profile, mark: Mark, scope: &str) -> Result<HashSet<String>> {
        self.read(|db| {
            let mut query =
                db.prepare_cached("SELECT word FROM word_mark WHERE profile = ? AND mark = ? AND scope = ?")?;
            Ok(query
                .query_map(params![profile.id, mark as u8, scope], |row| row.get(0))?
                .collect::<rusqlite::Result<_>>()?)
        })
    }

    /// Takes the mark off some words, then puts it on one.
    pub fn mark(
        &mut self,
        profile: &Profile,
        mark: Mark,
        scope: &str,
        off: Vec<String>,
        on: Option<String>,
    ) -> Result<()> {
        let (profile, scope) = (profile.clone(), scope.to_owned());
        self.write(move |db| {
            profiles::ensure(db, &profile)?;
            let mut unmark =
                db.prepare_cached("DELETE FROM word_mark WHERE (profile, mark, scope, word) = (?, ?, ?, ?)")?;
            for word in &off {
                unmark.execute(params![profile.id, mark as u8, scope, word])?;
            }
            if let Some(word) = &on {
                db.execute("REPLACE INTO word_mark VALUES (?, ?, ?, ?)", params![profile.id, mark as u8, scope, word])?;
            }
            Ok(())
        })
    }

    /// The scope and the word of each hidden word.
    pub fn hidden(&mut self, profile: &Profile) -> Result<HashSet<(String, String)>> {
        self.read(|db| {
            let mut query = db.prepare_cached("SELECT scope, word FROM word_mark WHERE profile = ? AND mark = ?")?;
            let rows = query.query_map(params![profile.id, Mark::Hidden as u8], |row| row.try_into())?;
            Ok(rows.collect::<rusqlite::Result<_>>()?)
        })
    }

    pub fn unhide_all(&mut self, profile: &Profile) -> Result<()> {
        let (id, query) = (profile.id, "DELETE FROM word_mark WHERE profile = ? AND mark = ?");
        self.write(move |db| Ok(db.execute(query, params![id, Mark::Hidden as u8]).map(drop)?))
    }
}
