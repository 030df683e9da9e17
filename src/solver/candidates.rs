//! The words that fit a board, laid out for the search.

use std::cmp::Reverse;

use super::lexicon::{Lexicon, Shelf};
use crate::game::{Board, Letter, Place, Word};

/// How many letters the search tells apart. If more are in play, the rarest wait for a later move.
pub(super) const SEARCHED: usize = u64::BITS as usize;

/// One word that fits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    /// A bit for each of the first [`SEARCHED`] letters that it holds.
    pub holds: u64,
    /// The number of further misses at which it is lost: 0 if it cannot be finished even now.
    pub lives: u32,
}

/// The words that fit a board. Letters are numbered from the one that most of them hold.
#[derive(Debug, Default)]
pub(super) struct Candidates<'a> {
    pub words: Vec<Candidate>,
    /// The untried letters that occur, and how many words hold each.
    pub letters: Vec<(Letter, usize)>,
    /// For each searched letter and each word, a bit for each place that the letter would reveal.
    places: Vec<u32>,
    familiar: Vec<Option<&'a Word>>,
}

impl<'a> Candidates<'a> {
    pub fn new(lexicon: &'a Lexicon, board: &Board) -> Self {
        let Some(shelf) = lexicon.shelf(board.word.len()) else {
            return Self::default();
        };
        let untried = super::untried(board);
        let open: Vec<Option<usize>> = shelf
            .symbols
            .iter()
            .map(|&symbol| untried.iter().position(|key| key.as_char() == symbol))
            .collect();
        let hidden: Vec<usize> = (0..board.word.len())
            .filter(|&at| board.word[at] == Place::Hidden)
            .collect();
        let fitting = fitting(shelf, board, &hidden, &open);
        let keys_of = |word: usize| {
            let row = &shelf.places[word * board.word.len()..];
            let open = &open;
            hidden
                .iter()
                .filter_map(move |&at| open[usize::from(row[at])])
        };

        let (holding, needed) = tally(&fitting, untried.len(), keys_of);
        // Hits cost the same whenever they are played, so they are paid for here and the search counts
        // only misses. The last hit wins even if it empties the counter.
        let candidate = |needed: u32| {
            let cost = board.rules.cost(true) * needed.saturating_sub(1);
            let lives = board.guesses.saturating_sub(cost);
            Candidate { holds: 0, lives }
        };
        let mut words: Vec<Candidate> = needed.into_iter().map(candidate).collect();

        let mut ranked: Vec<usize> = (0..untried.len()).filter(|&key| holding[key] > 0).collect();
        ranked.sort_by_key(|&key| Reverse(holding[key]));
        let number: Vec<Option<usize>> = (0..untried.len())
            .map(|key| ranked.iter().take(SEARCHED).position(|&other| other == key))
            .collect();
        let mut places = vec![0; ranked.len().min(SEARCHED) * words.len()];
        for (index, &word) in fitting.iter().enumerate() {
            for (at, key) in keys_of(word).enumerate() {
                if let Some(letter) = number[key] {
                    words[index].holds |= 1 << letter;
                    // Past 32 hidden places two families may look alike, which only makes the search cautious.
                    places[letter * fitting.len() + index] |= 1_u32.rotate_left(at as u32);
                }
            }
        }
        let letter = |key: usize| (untried[key], holding[key]);
        let familiar = |word: usize| shelf.familiar[word].as_ref();
        Self {
            words,
            letters: ranked.into_iter().map(letter).collect(),
            places,
            familiar: fitting.into_iter().map(familiar).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// How many of the words hold the letter.
    pub fn holding(&self, letter: Letter) -> usize {
        self.letters
            .iter()
            .find(|&&(other, _)| other == letter)
            .map_or(0, |&(_, holding)| holding)
    }

    /// The letter's number in the search, if it has one.
    pub fn number(&self, letter: Letter) -> Option<usize> {
        self.letters
            .iter()
            .take(SEARCHED)
            .position(|&(other, _)| other == letter)
    }

    /// What the letter with this number would reveal in each word: 0 for a miss.
    pub fn places(&self, letter: usize) -> &[u32] {
        &self.places[letter * self.len()..][..self.len()]
    }

    /// The word, if just one fits and it is a built-in one. The public lists have words that must not be shown.
    pub fn only(&self) -> Option<&'a Word> {
        if let [only] = self.familiar[..] {
            only
        } else {
            None
        }
    }

    /// The built-in words among those that hold the letter.
    pub fn familiar_holding(&self, letter: Letter) -> Vec<&'a Word> {
        let Some(letter) = self.number(letter) else {
            return Vec::new();
        };
        self.familiar
            .iter()
            .zip(self.places(letter))
            .filter(|&(_, &places)| places != 0)
            .filter_map(|(word, _)| *word)
            .collect()
    }
}

/// How many of the words hold each of so many `keys`, and how many different keys each word needs.
fn tally<K: Iterator<Item = usize>>(
    words: &[usize],
    keys: usize,
    keys_of: impl Fn(usize) -> K,
) -> (Vec<usize>, Vec<u32>) {
    let mut holding = vec![0; keys];
    let mut last_holder = vec![usize::MAX; keys];
    let mut needed = vec![0; words.len()];
    for (&word, needed) in words.iter().zip(&mut needed) {
        for key in keys_of(word) {
            if std::mem::replace(&mut last_holder[key], word) != word {
                holding[key] += 1;
                *needed += 1;
            }
        }
    }
    (holding, needed)
}

/// The shelf's words that match every shown place, have an untried key in every hidden one, and were not guessed.
fn fitting(shelf: &Shelf, board: &Board, hidden: &[usize], open: &[Option<usize>]) -> Vec<usize> {
    let mut shown = Vec::new();
    for (at, place) in board.word.iter().enumerate() {
        let wanted = match place {
            Place::Hidden => continue,
            Place::Letter(_, key) => Some(key.as_char()),
            Place::Given(text) => text.chars().next(),
        };
        let Some(symbol) = shelf
            .symbols
            .iter()
            .position(|&symbol| Some(symbol) == wanted)
        else {
            return Vec::new();
        };
        shown.push((at, symbol));
    }
    let wrong: Vec<Vec<Letter>> = board
        .wrong_words()
        .map(|word| board.alphabet.keys_of(word))
        .collect();
    let keys = |row: &[u16]| -> Vec<Letter> {
        row.iter()
            .filter_map(|&symbol| board.alphabet.fold(shelf.symbols[usize::from(symbol)]))
            .collect()
    };
    let fits = |row: &[u16]| {
        shown
            .iter()
            .all(|&(at, symbol)| usize::from(row[at]) == symbol)
            && hidden
                .iter()
                .all(|&at| open[usize::from(row[at])].is_some())
            && (wrong.is_empty() || !wrong.contains(&keys(row)))
    };
    shelf
        .places
        .chunks_exact(board.word.len())
        .enumerate()
        .filter(|(_, row)| fits(row))
        .map(|(word, _)| word)
        .collect()
}
