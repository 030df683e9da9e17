//! The words that a profile is not to be dealt.

use std::collections::HashSet;

use rusqlite::Connection;

use crate::store::Profile;
use crate::store::items::{self, shelf};
use crate::store::shapes::marks::{Mark, shelf_name};
use crate::store::{Result, Store};

/// Each scope in which a profile has hidden words.
fn scopes_with_hidden_words(db: &Connection, profile: i64) -> Result<Vec<String>> {
    let prefix = shelf_name(Mark::Hidden, "");
    let own = items::shelves(db)?
        .into_iter()
        .filter(|&(owner, ..)| owner == profile);
    Ok(own
        .filter_map(|(_, name, _)| name.strip_prefix(&prefix).map(str::to_owned))
        .collect())
}

fn words(db: &Connection, profile: i64, mark: Mark, scope: &str) -> Result<Vec<String>> {
    shelf(db, profile, &shelf_name(mark, scope)).keys()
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
    ) {
        let name = shelf_name(mark, scope);
        self.write_for(profile, move |db, owner| {
            let marked = shelf(db, owner, &name);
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

    pub fn unhide_all(&mut self, profile: &Profile) {
        self.write_for(profile, |db, id| {
            scopes_with_hidden_words(db, id)?
                .iter()
                .try_for_each(|scope| shelf(db, id, &shelf_name(Mark::Hidden, scope)).clear())
        })
    }
}
