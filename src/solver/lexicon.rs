//! The words that the solver knows, indexed one length at a time.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::game::{Alphabet, Word};

/// A list of words to reason from.
#[derive(Debug)]
pub struct Lexicon {
    alphabet: Alphabet,
    public: &'static str,
    words: Vec<Word>,
    /// Whether `words` are built-in ones, which may be shown to the player.
    familiar: bool,
    shelves: Vec<OnceLock<Shelf>>,
}

/// The words with one number of places, folded to keys, sorted and distinct.
#[derive(Debug)]
pub(super) struct Shelf {
    /// The keys and given characters that occur.
    pub symbols: Vec<char>,
    /// Each word's places in turn, as indices into `symbols`.
    pub places: Vec<u16>,
    /// Each word's spelling, if it is a built-in one.
    pub familiar: Vec<Option<Word>>,
}

impl Lexicon {
    /// Exactly these words. Those that the same keys reveal, such as `Café` and `cafe`, count once.
    pub fn new(alphabet: &Alphabet, words: impl IntoIterator<Item = Word>) -> Self {
        let shelves = (0..Word::MAX_CHARS).map(|_| OnceLock::new()).collect();
        Self {
            alphabet: alphabet.clone(),
            public: "",
            words: words.into_iter().collect(),
            familiar: false,
            shelves,
        }
    }

    /// The language's public list, if it has one, and its built-in words.
    pub fn for_language(alphabet: &Alphabet, familiar: &[Word]) -> Self {
        let public = crate::words::lexicon(alphabet.code());
        Self {
            public,
            familiar: true,
            ..Self::new(alphabet, familiar.iter().cloned())
        }
    }

    /// The words with this many places, or `None` if no word can have that many.
    pub(super) fn shelf(&self, length: usize) -> Option<&Shelf> {
        Some(
            self.shelves
                .get(length.checked_sub(1)?)?
                .get_or_init(|| self.index(length)),
        )
    }

    fn index(&self, length: usize) -> Shelf {
        let mut symbols = Vec::new();
        let mut known = HashMap::new();
        let mut symbol = |c: char| {
            *known.entry(c).or_insert_with(|| {
                let folded = self.alphabet.fold(c).map_or(c, |key| key.as_char());
                let at = symbols
                    .iter()
                    .position(|&other| other == folded)
                    .unwrap_or(symbols.len());
                if at == symbols.len() {
                    symbols.push(folded);
                }
                // A word admits only a few thousand different characters.
                at as u16
            })
        };
        let mut rows: Vec<(Vec<u16>, Option<&Word>)> = Vec::new();
        for word in self
            .words
            .iter()
            .filter(|word| word.as_str().len() >= length && word.places().count() == length)
        {
            let row = word
                .places()
                .filter_map(|place| place.chars().next())
                .map(&mut symbol)
                .collect();
            rows.push((row, self.familiar.then_some(word)));
        }
        for line in self
            .public
            .lines()
            .filter(|line| line.chars().count() == length)
        {
            rows.push((line.chars().map(&mut symbol).collect(), None));
        }
        // Sorting by character makes the shelf the same whatever order the list came in. The sort is
        // stable, so that of two duplicates the built-in one stays.
        let text = |at: &u16| symbols[usize::from(*at)];
        rows.sort_by(|(a, _), (b, _)| a.iter().map(text).cmp(b.iter().map(text)));
        rows.dedup_by(|(a, _), (b, _)| a == b);
        Shelf {
            places: rows.iter().flat_map(|(row, _)| row).copied().collect(),
            familiar: rows.iter().map(|(_, word)| word.cloned()).collect(),
            symbols,
        }
    }
}
