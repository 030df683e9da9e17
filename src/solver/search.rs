//! Finds the letter that loses the fewest of the words that fit, by branch and bound.
//!
//! A position is a set of words and a number of misses. The search tries the commonest letter at each
//! position, then the two commonest, and so on, until it is exact or its budget is spent.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use super::candidates::{Candidates, SEARCHED};
use super::scramble;
use crate::game::Letter;

/// How many letters each pass tries at a position.
const WIDTHS: [usize; 9] = [1, 2, 3, 4, 6, 9, 14, 24, SEARCHED];
/// What opening a position is charged to the budget, beyond one for each of its words.
const OPENING_COST: u64 = 16;
/// The budget for each word that the first pass loses: where few can be saved, little is spent.
const PER_WORD_AT_STAKE: u64 = 100_000;

/// The letter that loses the fewest words, or `None` if no word fits.
pub(super) fn best_letter(candidates: &Candidates, budget: u64) -> Option<Letter> {
    let letter = Search::new(candidates, budget)
        .widen()
        .map_or(0, |(letter, _)| letter);
    candidates.letters.get(letter).map(|&(letter, _)| letter)
}

/// Whether the search finds a way to win whichever of the words is the answer.
pub(super) fn wins_all(candidates: &Candidates, budget: u64) -> bool {
    let mut search = Search::new(candidates, budget);
    let all = 0..search.stack.len();
    all.len() == candidates.len()
        && WIDTHS.into_iter().any(|width| {
            search.width = width;
            search.lost(all.clone(), 0, 0, 1) == Some(0)
        })
}

/// How many words are lost after each of two letters, searched equally hard; `None` if that is out of budget.
pub(super) fn compare(
    candidates: &Candidates,
    letters: [Letter; 2],
    budget: u64,
) -> Option<[usize; 2]> {
    let mut search = Search::new(candidates, budget);
    let all = 0..search.stack.len();
    let hopeless = candidates.len() - all.len();
    let passes = WIDTHS.into_iter().map_while(|width| {
        search.width = width;
        let [first, second] = letters.map(|letter| match candidates.number(letter) {
            Some(letter) => search.lost_after(letter, all.clone(), 0, 0, u32::MAX),
            None => search.lost_by_missing(|_| true, all.clone(), 0, 0, u32::MAX),
        });
        Some([hopeless + first? as usize, hopeless + second? as usize])
    });
    passes.last()
}

/// What is known of the words lost from a position.
#[derive(Clone, Copy)]
struct Bounds {
    /// Some play loses only this many.
    reached: u32,
    /// No play within `width` letters a position loses fewer.
    floor: u32,
    width: usize,
}

/// What one look at each word of a position shows.
struct Survey {
    key: u64,
    /// A bit for each letter that every word holds.
    in_all: u64,
    fewest_lives: u32,
    most_lives: u32,
}

/// Positions are keyed by a hash already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .iter()
            .fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A word in a set, with what the latest guess revealed of it in the high half, so that sorting makes families.
type Member = u64;

fn word(member: Member) -> usize {
    member as u32 as usize
}

/// One search. Its methods return `None` once the budget is spent, and any figure from `limit` up means only
/// "no fewer than `limit`". `tried` has a bit for each letter known to tell no words of the set apart.
struct Search<'a> {
    candidates: &'a Candidates<'a>,
    /// The sets of the positions being searched, one above the other. They hold only words that can still be won.
    stack: Vec<Member>,
    /// A random number for each word. Their sum over a set is its key.
    tags: Vec<u64>,
    memo: HashMap<u64, Bounds, BuildHasherDefault<Unhashed>>,
    width: usize,
    /// Whether the width has kept a letter out, so that a wider pass might do better.
    narrowed: bool,
    budget: u64,
}

impl<'a> Search<'a> {
    fn new(candidates: &'a Candidates, budget: u64) -> Self {
        let members = 0..candidates.len() as Member;
        let stack = members
            .clone()
            .filter(|&member| candidates.words[word(member)].lives > 0)
            .collect();
        let tags = members.map(scramble).collect();
        Self {
            candidates,
            stack,
            tags,
            memo: HashMap::default(),
            width: 1,
            narrowed: false,
            budget,
        }
    }

    /// The best first letter and the words that it loses. Of equals, the one found first stays.
    fn widen(&mut self) -> Option<(usize, u32)> {
        let all = 0..self.stack.len();
        let mut choices = self.choices(all.clone(), 0);
        let mut letters: Vec<usize> =
            std::iter::from_fn(|| choices.next().map(|(letter, _)| letter)).collect();
        let mut best = (*letters.first()?, u32::MAX);
        // A letter in every word has to be played some time, and playing it now can only help.
        if self
            .stack
            .iter()
            .all(|&member| self.candidates.places(best.0)[word(member)] != 0)
        {
            return Some(best);
        }
        for width in WIDTHS {
            // The first move is the only one that gets played, so it is searched more widely than the rest.
            let first_width = 2 * width;
            self.width = width;
            self.narrowed = letters.len() > first_width;
            for &letter in letters.iter().take(first_width) {
                match self.lost_after(letter, all.clone(), 0, 0, best.1) {
                    Some(0) => return Some((letter, 0)),
                    Some(lost) if lost < best.1 => best = (letter, lost),
                    Some(_) => {}
                    None => return Some(best),
                }
            }
            if !self.narrowed {
                break;
            }
            if width == 1 {
                self.budget = self.budget.min(u64::from(best.1) * PER_WORD_AT_STAKE);
            }
            // The leader goes first: if the next pass is cut short, no rival has had a better search.
            letters.sort_by_key(|&letter| letter != best.0);
        }
        Some(best)
    }

    /// The fewest words of the set that play from here loses.
    fn lost(&mut self, set: Range<usize>, misses: u32, mut tried: u64, limit: u32) -> Option<u32> {
        let size = set.len() as u32;
        let survey = self.survey(set.clone(), misses);
        // Each miss rules out a word at least, and the last word is never missed.
        if size <= survey.fewest_lives {
            return Some(0);
        }
        self.budget = self.budget.checked_sub(u64::from(size) + OPENING_COST)?;
        let unknown = Bounds {
            reached: size - 1,
            floor: 0,
            width: SEARCHED,
        };
        let known = self.memo.get(&survey.key).copied().unwrap_or(unknown);
        let floor = if known.width >= self.width {
            known.floor
        } else {
            0
        };
        let ceiling = limit.min(known.reached);
        if floor >= ceiling {
            self.narrowed |= known.reached > 0 && known.width < SEARCHED;
            return Some(floor);
        }

        let narrowed_before =
            std::mem::replace(&mut self.narrowed, floor > 0 && known.width < SEARCHED);
        let mut best = ceiling;
        if let Some(letter) = self.free_letter(set.clone(), survey.in_all, &mut tried) {
            best = best.min(self.lost_after(letter, set, misses, tried, best)?);
        } else {
            for (rank, (letter, holding)) in self.choices(set.clone(), tried).enumerate() {
                // On the last life every word without the letter is lost, and later letters are rarer still.
                if best <= floor || (survey.most_lives == 1 && size - holding >= best) {
                    break;
                }
                if rank == self.width {
                    self.narrowed = true;
                    break;
                }
                best = best.min(self.lost_after(letter, set.clone(), misses, tried, best)?);
            }
        }
        self.narrowed &= best > 0;
        let bounds = Bounds {
            reached: if best < ceiling { best } else { known.reached },
            floor: best,
            width: if self.narrowed { self.width } else { SEARCHED },
        };
        self.memo.insert(survey.key, bounds);
        self.narrowed |= narrowed_before;
        Some(best)
    }

    fn survey(&self, set: Range<usize>, misses: u32) -> Survey {
        let mut survey = Survey {
            key: scramble(!u64::from(misses)),
            in_all: !0,
            fewest_lives: u32::MAX,
            most_lives: 0,
        };
        for &member in &self.stack[set] {
            let candidate = self.candidates.words[word(member)];
            survey.key = survey.key.wrapping_add(self.tags[word(member)]);
            survey.in_all &= candidate.holds;
            survey.fewest_lives = survey.fewest_lives.min(candidate.lives - misses);
            survey.most_lives = survey.most_lives.max(candidate.lives - misses);
        }
        survey
    }

    /// The fewest words of the set that play loses if it starts with this letter.
    fn lost_after(
        &mut self,
        letter: usize,
        set: Range<usize>,
        misses: u32,
        tried: u64,
        limit: u32,
    ) -> Option<u32> {
        let places = self.candidates.places(letter);
        let tried = tried | 1 << letter;
        // Most losses follow a miss, so this is where a poor letter is cut off soonest.
        let mut lost =
            self.lost_by_missing(|word| places[word] == 0, set.clone(), misses, tried, limit)?;
        if lost >= limit {
            return Some(lost);
        }
        let base = self.stack.len();
        for at in set {
            let word = word(self.stack[at]);
            if places[word] != 0 {
                self.stack
                    .push(Member::from(places[word]) << 32 | word as Member);
            }
        }
        let top = self.stack.len();
        self.budget = self.budget.checked_sub(2 * (top - base) as u64)?;
        self.stack[base..].sort_unstable();
        let mut start = base;
        while start < top && lost < limit {
            let family = self.stack[start] >> 32;
            let end = start
                + self.stack[start..]
                    .iter()
                    .take_while(|&&member| member >> 32 == family)
                    .count();
            if end - start > 1 {
                lost += self.lost(start..end, misses, tried, limit - lost)?;
            }
            start = end;
        }
        self.stack.truncate(base);
        Some(lost)
    }

    /// The fewest words lost among those of the set that a guess misses.
    fn lost_by_missing(
        &mut self,
        missed: impl Fn(usize) -> bool,
        set: Range<usize>,
        misses: u32,
        tried: u64,
        limit: u32,
    ) -> Option<u32> {
        self.budget = self.budget.checked_sub(set.len() as u64)?;
        let base = self.stack.len();
        let mut lost = 0;
        for at in set {
            let member = self.stack[at];
            if missed(word(member)) {
                if self.candidates.words[word(member)].lives > misses + 1 {
                    self.stack.push(member);
                } else {
                    lost += 1;
                }
            }
        }
        if lost < limit && self.stack.len() > base + 1 {
            lost += self.lost(base..self.stack.len(), misses + 1, tried, limit - lost)?;
        }
        self.stack.truncate(base);
        Some(lost)
    }

    /// A letter that is in every word and tells some apart. Those that tell none apart are marked as tried.
    fn free_letter(&self, set: Range<usize>, in_all: u64, tried: &mut u64) -> Option<usize> {
        bits(in_all & !*tried).find(|&letter| {
            *tried |= 1 << letter;
            let places = self.candidates.places(letter);
            self.stack[set.clone()]
                .windows(2)
                .any(|pair| places[word(pair[0])] != places[word(pair[1])])
        })
    }

    /// The untried letters in the set's words, each with how many hold it, commonest first.
    fn choices(&self, set: Range<usize>, tried: u64) -> impl Iterator<Item = (usize, u32)> + use<> {
        let mut holding = [0; SEARCHED];
        let mut left = 0;
        for &member in &self.stack[set] {
            let holds = self.candidates.words[word(member)].holds & !tried;
            left |= holds;
            for letter in bits(holds) {
                holding[letter] += 1;
            }
        }
        std::iter::from_fn(move || {
            let letter = bits(left).reduce(|best, letter| {
                if holding[letter] > holding[best] {
                    letter
                } else {
                    best
                }
            })?;
            left &= !(1 << letter);
            Some((letter, holding[letter]))
        })
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}
