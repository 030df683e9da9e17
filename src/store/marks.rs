//! The words that a profile is not to be dealt.

use std::collections::HashSet;

use rusqlite::Connection;

use super::items::{self, shelf};
use super::{Profile, Result, Store, profiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Not until its pack is used up.
    Dealt,
    /// Never again.
    Hidden,
}

/// `scope` is a language's code for built-in words, else a list's id. The words are the shelf's keys.
pub(super) fn shelf_name(mark: Mark, scope: &str) -> String {
    format!(
        "{}/{scope}",
        if mark == Mark::Dealt {
            "dealt"
        } else {
            "hidden"
        }
    )
}

/// Takes every profile's marks off a list's words.
pub(super) fn forget(db: &Connection, list: &str) -> Result<()> {
    let names = [Mark::Dealt, Mark::Hidden].map(|mark| shelf_name(mark, list));
    let marked = items::shelves(db)?
        .into_iter()
        .filter(|(_, name, _)| names.contains(name));
    marked
        .into_iter()
        .try_for_each(|(owner, name, _)| shelf(db, owner, &name).clear())
}

fn scopes_with_hidden_words(db: &Connection, profile: i64) -> Result<Vec<String>> {
    let own = items::shelves(db)?
        .into_iter()
        .filter(|&(owner, ..)| owner == profile);
    let prefix = shelf_name(Mark::Hidden, "");
    Ok(own
        .filter_map(|(_, name, _)| name.strip_prefix(&prefix).map(str::to_owned))
        .collect())
}

fn words(db: &Connection, profile: i64, mark: Mark, scope: &str) -> Result<Vec<String>> {
    shelf(db, profile, &shelf_name(mark, scope)).map(|item| Ok(item.key.to_owned()))
}

impl Store {
    pub fn marked(
        &mut self,
        profile: &Profile,
        mark: Mark,
        scope: &str,
    ) -> Result<HashSet<String>> {
        Ok(self
            .read(|db| words(db, profile.id, mark, scope))?
            .into_iter()
            .collect())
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
        let profile = profile.clone();
        let name = shelf_name(mark, scope);
        self.write(move |db| {
            profiles::ensure(db, &profile)?;
            let marked = shelf(db, profile.id, &name);
            off.iter()
                .try_for_each(|word| marked.remove(word).map(drop))?;
            on.iter().try_for_each(|word| marked.put(word, &()))
        })
    }

    /// The scope and the word of each hidden word.
    pub fn hidden(&mut self, profile: &Profile) -> Result<HashSet<(String, String)>> {
        self.read(|db| {
            let mut all = HashSet::new();
            for scope in scopes_with_hidden_words(db, profile.id)? {
                all.extend(
                    words(db, profile.id, Mark::Hidden, &scope)?
                        .into_iter()
                        .map(|word| (scope.clone(), word)),
                );
            }
            Ok(all)
        })
    }

    pub fn unhide_all(&mut self, profile: &Profile) -> Result<()> {
        let id = profile.id;
        self.write(move |db| {
            scopes_with_hidden_words(db, id)?
                .iter()
                .try_for_each(|scope| shelf(db, id, &shelf_name(Mark::Hidden, scope)).clear())
        })
    }
}
