//! The coach: the best letter for a board, the review of a round, and evil mode's adversary.
//!
//! Everything here works from a [`Board`], so nothing here can leak an answer. `docs/coach.md` gives the method.

mod adversary;
mod candidates;
mod lexicon;
mod pattern;
mod review;
mod search;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use adversary::Adversary;
pub use lexicon::Lexicon;
pub use pattern::{PatternError, parse_board};
pub use review::{Knowledge, Reason, Review, Step, Verdict};

use crate::game::{Board, Letter, Rules, Status, Word, display};
use candidates::Candidates;

/// How many words the search for one move may visit.
const BUDGET: u64 = 6_000_000;
/// How many boards' advice is kept.
const REMEMBERED: usize = 1 << 15;
/// With fewer words than this a board is quick to solve again, and unlikely to come again.
const WORTH_KEEPING: usize = 30;
/// How many examples are shown.
const EXAMPLES: usize = 3;
/// The answer is often a built-in word, so examples are shown only if it can hide among this many.
const CROWD: usize = 12;

/// The best letter for a board, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The letter to play.
    pub letter: Letter,
    /// How many words fit the board. At 0 the letter is the language's commonest untried one.
    pub fitting: usize,
    /// How many of them hold the letter.
    pub holding: usize,
    /// Built-in words that fit and hold the letter; none if they would give the answer away.
    pub examples: Vec<Word>,
    /// The word, if just one fits. It is for the computer's own play: advice must not show it.
    pub only: Option<String>,
}

/// All of a board that advice depends on: the order of the guesses is not part of it.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Question {
    word: String,
    untried: Vec<Letter>,
    wrong_words: Vec<String>,
    guesses: u32,
    rules: Rules,
}

/// Advises on boards and reviews rounds, from one lexicon.
#[derive(Debug)]
pub struct Solver {
    lexicon: Lexicon,
    // Only whole answers outlive a move. Positions kept from one search would stretch the next one's
    // budget, and advice would depend on what had been asked before.
    answered: HashMap<Question, Advice>,
}

impl Solver {
    /// A solver that takes each of the lexicon's words to be equally likely.
    pub fn new(lexicon: Lexicon) -> Self {
        Self {
            lexicon,
            answered: HashMap::new(),
        }
    }

    /// The letter with the best chance of winning the round, or `None` if the round is over.
    pub fn advise(&mut self, board: &Board) -> Option<Advice> {
        if board.status != Status::Playing {
            return None;
        }
        let question = Question {
            word: display(&board.word),
            untried: untried(board),
            wrong_words: board.wrong_words().map(str::to_owned).collect(),
            guesses: board.guesses,
            rules: board.rules,
        };
        if let Some(advice) = self.answered.get(&question) {
            return Some(advice.clone());
        }
        let candidates = Candidates::new(&self.lexicon, board);
        let letter =
            search::best_letter(&candidates, BUDGET).or(question.untried.first().copied())?;
        let advice = Advice {
            letter,
            fitting: candidates.len(),
            holding: candidates.holding(letter),
            examples: examples(&candidates, letter),
            only: candidates.only().map(Word::to_string),
        };
        if self.answered.len() >= REMEMBERED {
            self.answered.clear();
        }
        if advice.fitting >= WORTH_KEEPING {
            self.answered.insert(question, advice.clone());
        }
        Some(advice)
    }
}

/// The keys still to try, from the language's commonest to its rarest.
fn untried(board: &Board) -> Vec<Letter> {
    let mut keys = board.alphabet.by_frequency();
    keys.retain(|&key| board.tried(key).is_none());
    keys
}

fn examples(candidates: &Candidates, letter: Letter) -> Vec<Word> {
    let familiar = candidates.familiar_holding(letter);
    if familiar.len() < CROWD {
        return Vec::new();
    }
    familiar
        .chunks_exact(familiar.len() / EXAMPLES)
        .map(|part| part[part.len() / 2].clone())
        .collect()
}

/// Scrambles a number (SplitMix64). Unlike a library's generator it never changes, so stored seeds keep their meaning.
fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
