//! The scope that a word is marked in, and the words that a player has hidden.

use std::collections::{HashMap, HashSet};

use crate::store::{Dealt, is_list};

/// Where a word is marked as dealt or hidden: in its list, or in its language.
pub(super) fn scope<'a>(pack: Option<&'a str>, lang: &'a str) -> &'a str {
    pack.filter(|id| is_list(id)).unwrap_or(lang)
}

pub(super) fn scope_of(dealt: Dealt<'_>) -> &str {
    scope(dealt.about.pack.as_deref(), dealt.alphabet.code())
}

/// The words that a player is never to be dealt again, by scope.
#[derive(Default)]
pub struct Hidden(HashMap<String, HashSet<String>>);

impl Hidden {
    pub(super) fn has(&self, scope: &str, word: &str) -> bool {
        self.0.get(scope).is_some_and(|words| words.contains(word))
    }

    pub fn count(&self) -> usize {
        self.0.values().map(HashSet::len).sum()
    }

    /// Gives true if the word is hidden now.
    pub(super) fn toggle(&mut self, scope: String, word: String) -> bool {
        let words = self.0.entry(scope).or_default();
        !words.remove(&word) && words.insert(word)
    }
}
