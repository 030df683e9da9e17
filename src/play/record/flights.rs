//! What the finished words of the Voyage add up to.

use std::collections::HashMap;

use crate::flight::HEIGHTS;
use crate::store::Brief;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flights {
    pub begun: usize,
    /// The highest height that is open, from 0.
    pub highest: u8,
    /// By language, the best score at each height.
    bests: HashMap<String, [u32; HEIGHTS]>,
}

impl Flights {
    /// A flight from before there were heights counts as one at the first.
    pub(super) fn add(&mut self, round: &Brief, lang: &str) {
        let height = usize::from(round.height.unwrap_or(0)).min(HEIGHTS - 1);
        let best = &mut self.bests.entry(lang.into()).or_default()[height];
        *best = round.score.unwrap_or(0).max(*best);
        self.begun += usize::from(round.run.is_some_and(|run| run.number == 1));
        if round.won && round.run.is_some_and(|run| run.is_at_end()) {
            self.highest = self.highest.max((height + 1).min(HEIGHTS - 1) as u8);
        }
    }

    pub fn bests(&self, lang: &str) -> [u32; HEIGHTS] {
        self.bests.get(lang).copied().unwrap_or_default()
    }

    /// In any language. `None` if there has been no flight.
    pub fn overall(&self) -> Option<[u32; HEIGHTS]> {
        self.bests
            .values()
            .copied()
            .reduce(|a, b| std::array::from_fn(|at| a[at].max(b[at])))
    }
}
