//! Evil mode's opponent: it changes the answer to dodge each guess, on a board that can still be won.

use std::collections::BTreeMap;

use super::candidates::Candidates;
use super::{Lexicon, scramble, search};
use crate::game::{Alphabet, Board, Guess, Letter, Place, Round, Rules, Word};

/// How many words the proof for one length may visit.
const PROOF_BUDGET: u64 = 60_000;
/// A length is dealt by preference if it has at least one word for this many of the commonest length.
const ROOMY: usize = 3;
/// Shorter words are a last resort: they have so many neighbours outside the packs that a win is a lottery.
const FAIR_LENGTH: usize = 6;
/// A round keeps half of the words of its length, but no fewer than this.
const FEWEST_KEPT: usize = 16;
/// How many words of a family that is hit weigh as much as one of the family that is missed.
const MISS_WEIGHT: u64 = 3;

/// The words that one evil round can end on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adversary {
    /// Built-in words of the length dealt, shuffled.
    words: Vec<Word>,
    seed: u64,
}

impl Adversary {
    /// The word to start on, of a length at which best play wins however the answer changes, if there is one.
    /// The proof of that is slow.
    pub fn opening(
        familiar: &[Word],
        alphabet: &Alphabet,
        rules: Rules,
        seed: u64,
    ) -> Option<Word> {
        let by_length = by_length(familiar, alphabet);
        let most = by_length.values().map(Vec::len).max()?;
        let mut lengths: Vec<(usize, Vec<&Word>)> = by_length
            .into_iter()
            .filter(|(_, words)| words.len() > 1)
            .collect();
        lengths.sort_by_key(|(length, words)| {
            let shortfall = most.saturating_sub(words.len() * ROOMY);
            let fair = *length >= FAIR_LENGTH && !rules.too_long(*length, alphabet.keys().len());
            (!fair, shortfall, draw(seed, *length as u64))
        });
        let (length, _) = lengths
            .into_iter()
            .find(|(_, words)| can_be_won(words, alphabet, rules))?;
        Self::new(familiar, alphabet, length, seed).first()
    }

    /// The word to start on.
    pub fn first(&self) -> Option<Word> {
        self.words.first().cloned()
    }

    /// Swaps the answer for one that the guess does worse on, if there is one, and gives the one that it had.
    pub fn swap(&self, round: &mut Round, guess: &Guess) -> Option<Word> {
        let guess = round.board().admit(guess).ok()?;
        let swapped = round.with_answer(self.dodge(round.board(), &guess)?, round.history().len());
        let shown = |round: &Round| {
            let mut round = round.clone();
            round.turn(guess.clone());
            round.word().to_vec()
        };
        // A change that this guess would not notice is no dodge.
        if shown(&swapped) == shown(round) {
            return None;
        }
        Some(std::mem::replace(round, swapped).spelling().clone())
    }

    /// The adversary of a round whose word has this length.
    pub fn new(familiar: &[Word], alphabet: &Alphabet, length: usize, seed: u64) -> Self {
        let mut words = by_length(familiar, alphabet)
            .remove(&length)
            .unwrap_or_default();
        // With every word in play, the same guesses would always corner the same few. The proof covers any part.
        words.sort_by_cached_key(|word| {
            word.as_str()
                .chars()
                .fold(seed, |hash, c| draw(hash, c.into()))
        });
        words.truncate((words.len() / 2).max(FEWEST_KEPT));
        Self {
            words: words.into_iter().cloned().collect(),
            seed,
        }
    }

    /// The answer to swap in before `guess` is played, or `None` if the answer has to stay.
    pub fn dodge(&self, board: &Board, guess: &Guess) -> Option<Word> {
        match guess {
            Guess::Letter(letter) => self.dodge_letter(board, board.alphabet.fold(*letter)?),
            Guess::Word(guessed) => {
                let keys = board.alphabet.keys_of(guessed);
                let other = |word: &&Word| {
                    fits(word, board) && board.alphabet.keys_of(word.as_str()) != keys
                };
                self.words.iter().find(other).cloned()
            }
        }
    }

    fn dodge_letter(&self, board: &Board, guess: Letter) -> Option<Word> {
        let mut families: BTreeMap<Vec<(usize, &str)>, Vec<&Word>> = BTreeMap::new();
        for word in self.words.iter().filter(|word| fits(word, board)) {
            let revealed = word
                .places()
                .enumerate()
                .filter(|(_, place)| key(place, board) == Some(guess));
            families.entry(revealed.collect()).or_default().push(word);
        }
        let turn = draw(
            self.seed,
            (board.letters().count() as u64) << 32 | u64::from(guess.as_char()),
        );
        let hidden = board.hidden();
        let (_, (_, family)) = (0..)
            .zip(families)
            .max_by_key(|(index, (revealed, family))| {
                let miss = revealed.is_empty();
                let beaten = board.guesses <= board.rules.cost(!miss) && revealed.len() < hidden;
                // Up to a third more by chance, to settle ties and near ties.
                let weight = family.len() as u64
                    * if miss { MISS_WEIGHT } else { 1 }
                    * (96 + draw(turn, *index) % 32);
                (beaten, weight)
            })?;
        Some(family[(turn % family.len() as u64) as usize].clone())
    }
}

fn by_length<'a>(familiar: &'a [Word], alphabet: &Alphabet) -> BTreeMap<usize, Vec<&'a Word>> {
    // A space or a borrowed key would show on the first board and pin the answer down.
    let plain = |word: &&Word| {
        word.as_str()
            .chars()
            .all(|c| alphabet.fold(c).is_some_and(|key| alphabet.has(key)))
    };
    let mut by_length: BTreeMap<usize, Vec<&Word>> = BTreeMap::new();
    for word in familiar.iter().filter(plain) {
        by_length.entry(word.size()).or_default().push(word);
    }
    for words in by_length.values_mut() {
        words.sort_unstable();
        words.dedup();
    }
    by_length
}

/// A play that wins on every word wins against any adversary, since the round ends on one of them.
fn can_be_won(words: &[&Word], alphabet: &Alphabet, rules: Rules) -> bool {
    let Some(&first) = words.first() else {
        return false;
    };
    let lexicon = Lexicon::new(alphabet, words.iter().copied().cloned());
    let board = Round::new(first.clone(), alphabet, rules).board().clone();
    search::wins_all(&Candidates::new(&lexicon, &board), PROOF_BUDGET)
}

/// Whether the word would show exactly this board, down to its accents and capitals.
fn fits(word: &Word, board: &Board) -> bool {
    word.places().count() == board.word.len()
        && word
            .places()
            .zip(&board.word)
            .all(|(text, place)| match place {
                Place::Hidden => key(text, board).is_some_and(|key| board.tried(key).is_none()),
                Place::Letter(shown, _) | Place::Given(shown) => shown == text,
            })
        && board
            .wrong_words()
            .all(|wrong| board.alphabet.keys_of(wrong) != board.alphabet.keys_of(word.as_str()))
}

fn key(place: &str, board: &Board) -> Option<Letter> {
    board.alphabet.fold(place.chars().next()?)
}

fn draw(seed: u64, what: u64) -> u64 {
    scramble(scramble(seed) ^ what)
}
