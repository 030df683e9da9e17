//! Stars, the album of built-in words found, and its medals. All are worked out from the finished rounds.

use std::collections::HashMap;

use crate::game::{Place, RuleSet, Status};
use crate::play::Mode;
use crate::store::{Brief, Card, Record, is_list};
use crate::words::Pack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars {
    solved: bool,
    helped: bool,
    misses: usize,
    /// The misses that the coach makes on the same word under the same rules, once that is known.
    pub par: Option<u8>,
    /// The most misses with which letters alone still win. `None` where the rules are not at hand, or cannot be lost.
    allowed: Option<usize>,
}

impl Stars {
    pub(in crate::play) fn of(record: &Record, par: Option<u8>) -> Self {
        let round = &record.round;
        let letters: std::collections::HashSet<_> =
            round.answer().iter().filter_map(Place::key).collect();
        let allowed = match round.rules().set {
            RuleSet::Countdown => Some(round.board().budget() as usize - letters.len()),
            RuleSet::Lives => Some(round.board().budget() as usize - 1),
            RuleSet::Gentle => None,
        };
        Self {
            allowed,
            solved: round.status() == Status::Won,
            helped: record.help.any(),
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
            allowed: None,
        }
    }

    /// Whether the coach's misses add up to a loss, so that they are no figure to aim at.
    pub fn coach_loses(self) -> bool {
        self.par
            .zip(self.allowed)
            .is_some_and(|(par, allowed)| usize::from(par) > allowed)
    }

    /// For solving the word, doing so without help, and meeting par.
    pub fn earned(self) -> [bool; 3] {
        [
            true,
            !self.helped,
            self.misses <= usize::from(self.par.unwrap_or(0)) || self.coach_loses(),
        ]
        .map(|met| met && self.solved)
    }

    pub fn count(self) -> u8 {
        self.earned().into_iter().map(u8::from).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    /// For every word of a category.
    Crown,
}

/// A medal of a category, and how many of the words that it takes have been found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub medal: Medal,
    pub words: usize,
    pub found: usize,
}

impl Goal {
    fn new(medal: Medal, words: usize, found: usize) -> Self {
        Self {
            medal,
            words,
            found: found.min(words),
        }
    }

    /// A small category has only the medals that come before its crown.
    pub fn all(pack: &Pack, found: usize) -> impl Iterator<Item = Self> {
        let size = pack.entries.len();
        let lesser = [(Medal::Bronze, 10), (Medal::Silver, 25), (Medal::Gold, 50)].into_iter();
        let medals = lesser
            .filter(move |&(_, words)| words < size)
            .chain([(Medal::Crown, size)]);
        medals.map(move |(medal, words)| Self::new(medal, words, found))
    }

    /// The first that is still to reach, or else the crown.
    pub fn next(pack: &Pack, found: usize) -> Self {
        let crown = Self::new(Medal::Crown, pack.entries.len(), found);
        Self::all(pack, found)
            .find(|goal| !goal.is_reached())
            .unwrap_or(crown)
    }

    pub fn is_reached(self) -> bool {
        self.found == self.words
    }
}

/// A word that has been found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    /// The most that it has had.
    pub stars: u8,
    /// The uid of the round that first found it.
    pub first: i64,
    /// Its wins with the fewest misses, without help and with, while their par is not known: the misses and the uid.
    unrated: [Option<(u8, i64)>; 2],
}

#[derive(Debug, Default)]
pub struct Album {
    /// By language, then by word.
    found: HashMap<String, HashMap<String, Find>>,
}

impl Album {
    /// Takes in a round, or takes it in again once it has its par.
    pub(super) fn add(&mut self, round: &Brief, card: &Card) {
        if !round.won
            || !Mode::tagged(&card.mode).fills_album()
            || card.pack.as_deref().is_some_and(is_list)
        {
            return;
        }
        let words = self.found.entry(card.lang.clone()).or_default();
        let new = Find {
            stars: 0,
            first: round.uid,
            unrated: [None; 2],
        };
        let find = words.entry(card.answer.clone()).or_insert(new);
        find.stars = find.stars.max(Stars::of_brief(round).count());
        let closest = &mut find.unrated[usize::from(round.helped)];
        if closest.is_none_or(|(misses, uid)| round.misses < misses || round.uid == uid) {
            *closest = round.par.is_none().then_some((round.misses, round.uid));
        }
    }

    /// Some rounds, all in one language, whose par is not known and could add a star to their word.
    pub(in crate::play) fn unrated(&self, most: usize) -> Vec<i64> {
        let could_gain = |find: &Find| {
            let wins = find.unrated.into_iter().zip([3, 2]);
            let stars = find.stars;
            wins.filter(move |&(_, best)| best > stars)
                .filter_map(|(win, _)| Some(win?.1))
        };
        let mut languages = self.found.values().map(|words| {
            words
                .values()
                .flat_map(could_gain)
                .take(most)
                .collect::<Vec<_>>()
        });
        languages
            .find(|rounds| !rounds.is_empty())
            .unwrap_or_default()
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
