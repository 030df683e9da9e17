//! What a child's finished words on the path add up to.

use std::collections::HashMap;

use crate::store::{Brief, Card};

/// A word with so many wrong tries was hard.
const HARD: u8 = 2;

#[derive(Clone, Copy, Default)]
pub(in crate::play) struct Met {
    /// Whether the child has ever done it by themselves.
    pub earned: bool,
    /// Whether it was hard the last time, and that time's uid and place in the order.
    pub hard: bool,
    pub last: (usize, i64),
}

/// By language and word.
#[derive(Default)]
pub(in crate::play) struct Reading(HashMap<(String, String), Met>);

impl Reading {
    pub(super) fn add(&mut self, order: usize, round: &Brief, card: &Card) {
        let met = self
            .0
            .entry((card.lang.clone(), card.answer.clone()))
            .or_default();
        *met = Met {
            earned: met.earned || !round.helped,
            hard: round.helped || round.slips >= HARD,
            last: (order, round.uid),
        };
    }

    pub fn of(&self, lang: &str, word: &str) -> Met {
        self.0
            .get(&(lang.into(), word.into()))
            .copied()
            .unwrap_or_default()
    }
}
