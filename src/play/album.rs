//! Stars, and the album of built-in words found. Both are worked out from the finished rounds.

use std::collections::HashMap;

use super::library::scope;
use super::modes;
use crate::game::Status;
use crate::store::{Brief, Ledger, Record};
use crate::words::Pack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars {
    solved: bool,
    helped: bool,
    misses: usize,
    /// The misses that the coach makes on the same word under the same rules, once that is known.
    pub par: Option<u8>,
}

impl Stars {
    pub(super) fn of(record: &Record, par: Option<u8>) -> Self {
        let round = &record.round;
        Self {
            solved: round.status() == Status::Won,
            helped: record.about.helped(),
            misses: round.board().misses(),
            par,
        }
    }

    fn of_brief(round: &Brief) -> Self {
        Self {
            solved: round.won,
            helped: round.helped,
            misses: round.misses.into(),
            par: round.par,
        }
    }

    /// For solving the word, doing so without help, and meeting par.
    pub fn earned(self) -> [bool; 3] {
        [
            true,
            !self.helped,
            self.misses <= usize::from(self.par.unwrap_or(0)),
        ]
        .map(|met| met && self.solved)
    }

    pub fn count(self) -> u8 {
        self.earned().into_iter().map(u8::from).sum()
    }
}

/// A word that has been found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    /// The most that it has had.
    pub stars: u8,
    /// The uid of the round that first found it.
    pub first: i64,
}

#[derive(Debug, Default)]
pub struct Album {
    /// By language, then by word.
    found: HashMap<String, HashMap<String, Find>>,
    /// The rounds whose par is not known, and could add a star to their word.
    pub(super) unrated: Vec<i64>,
}

impl Album {
    pub(super) fn of(ledger: &Ledger) -> Self {
        let counts = |card: &crate::store::Card| {
            modes::info(&card.mode).album && scope(card.pack.as_deref(), "").is_empty()
        };
        let counted: Vec<bool> = ledger.cards().iter().map(counts).collect();
        let words = ledger.words();
        // Each word's find, and its wins with the fewest misses, without help and with.
        let mut best = vec![None; words.len()];
        for round in ledger
            .rounds()
            .iter()
            .filter(|round| round.won && counted[round.card as usize])
        {
            let (find, closest) = best[words[round.card as usize]].get_or_insert((
                Find {
                    stars: 0,
                    first: round.uid,
                },
                [None::<&Brief>; 2],
            ));
            find.stars = find.stars.max(Stars::of_brief(round).count());
            let closest = &mut closest[usize::from(round.helped)];
            *closest = closest
                .filter(|closest| closest.misses <= round.misses)
                .or(Some(round));
        }
        let mut album = Self::default();
        for (card, (find, closest)) in ledger
            .cards()
            .iter()
            .zip(best)
            .filter_map(|(card, best)| Some((card, best?)))
        {
            let could_gain =
                |round: &&Brief| round.par.is_none() && 3 - u8::from(round.helped) > find.stars;
            album.unrated.extend(
                closest
                    .into_iter()
                    .flatten()
                    .filter(could_gain)
                    .map(|round| round.uid),
            );
            album
                .found
                .entry(card.lang.clone())
                .or_default()
                .insert(card.answer.clone(), find);
        }
        album
    }

    pub fn find(&self, lang: &str, word: &str) -> Option<Find> {
        self.found.get(lang)?.get(word).copied()
    }

    /// The finds among a pack's words.
    pub fn finds(&self, pack: &Pack) -> impl Iterator<Item = Find> {
        pack.entries
            .iter()
            .filter_map(|entry| self.find(pack.alphabet.code(), entry.word.as_str()))
    }
}
