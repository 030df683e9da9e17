//! Makes word searches: hides the words, and fills the rest with letters that spell nothing rude.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use unicode_normalization::char::is_combining_mark;

use crate::game::{Alphabet, Letter, Word};

/// The most letters in a row of the grid.
pub const MAX_SIDE: usize = 26;
const MIN_SIDE: usize = 10;
/// A phrase with more letters than this is hidden word by word.
const WHOLE_PHRASE: usize = 16;
const MOST_WORDS: usize = 20;
const TRIES: usize = 80;
/// Across, down, and down to the right: the ways in which a child reads.
const STEPS: [(usize, usize); 3] = [(0, 1), (1, 0), (1, 1)];

/// A row and a column.
pub type Cell = (usize, usize);

pub struct Puzzle {
    pub side: usize,
    /// Row by row, in capitals.
    pub letters: Vec<String>,
    /// Each word, with the cells that it takes.
    pub words: Vec<(String, Vec<Cell>)>,
}

/// What is to be hidden: its text, and the capital in each of its cells.
type Hidden = (String, Vec<String>);

fn hidden(text: &str, alphabet: &Alphabet) -> Option<Hidden> {
    // THEYRE would teach a misspelling. The filler takes in the list's own cells, so these point to no word.
    let is_spelled = |c: char| c.is_alphanumeric() || "'’-".contains(c);
    let text = text.trim_matches(|c: char| !is_spelled(c) && !is_combining_mark(c));
    let word = Word::new(text).ok()?;
    let cells = word.places().filter(|place| place.starts_with(is_spelled));
    Some((
        text.into(),
        cells.map(|place| alphabet.upper(place)).collect(),
    ))
}

/// The puzzles for a list, and the words that fit in none.
pub fn puzzles<'a>(
    words: impl Iterator<Item = &'a Word>,
    alphabet: &Alphabet,
    rng: &mut StdRng,
) -> (Vec<Puzzle>, Vec<String>) {
    let mut all: Vec<Hidden> = Vec::new();
    for word in words {
        let parts = if word.size() > WHOLE_PHRASE {
            word.as_str().split(' ').collect()
        } else {
            vec![word.as_str()]
        };
        let whole = parts.len() == 1;
        let parts = parts.into_iter().filter_map(|part| hidden(part, alphabet));
        for part in parts.filter(|(_, cells)| whole || cells.len() > 2) {
            if all.iter().all(|(_, cells)| *cells != part.1) {
                all.push(part);
            }
        }
    }
    let mut left_out: Vec<String> = all
        .extract_if(.., |(_, cells)| cells.len() > MAX_SIDE)
        .map(|(text, _)| text)
        .collect();
    let rude = rude(alphabet);
    let each = all
        .len()
        .div_ceil(all.len().div_ceil(MOST_WORDS).max(1))
        .max(1);
    let make = |words: &[Hidden]| {
        let (longest, letters) = words.iter().fold((0, 0), |(longest, sum), (_, cells)| {
            (cells.len().max(longest), sum + cells.len())
        });
        let side = longest.max(MIN_SIDE).max((letters * 2).isqrt() + 1);
        // Each few tries get a larger grid, in which the words need not touch.
        (0..TRIES)
            .find_map(|tries| Puzzle::try_with(words, side + tries / 8, alphabet, &rude, rng))
            .ok_or_else(|| words.to_vec())
    };
    let mut puzzles = Vec::new();
    for made in all.chunks(each).map(make) {
        match made {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(words) => left_out.extend(words.into_iter().map(|(text, _)| text)),
        }
    }
    (puzzles, left_out)
}

/// The stems of the language and of English, as keys.
fn rude(alphabet: &Alphabet) -> Vec<Vec<Letter>> {
    let lines = include_str!("../../assets/rude.txt")
        .lines()
        .filter_map(|line| line.split_once(' '));
    let own = lines.filter(|(code, _)| ["en", alphabet.code()].contains(code));
    own.flat_map(|(_, stems)| stems.split(' '))
        .map(|stem| alphabet.keys_of(stem))
        .collect()
}

impl Puzzle {
    fn try_with(
        words: &[Hidden],
        side: usize,
        alphabet: &Alphabet,
        rude: &[Vec<Letter>],
        rng: &mut StdRng,
    ) -> Option<Self> {
        let mut puzzle = Self {
            side,
            letters: vec![String::new(); side * side],
            words: words
                .iter()
                .map(|(text, _)| (text.clone(), Vec::new()))
                .collect(),
        };
        let mut order: Vec<usize> = (0..words.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(words[index].1.len()));
        for (nth, index) in order.into_iter().enumerate() {
            puzzle.words[index].1 = puzzle.hide(&words[index].1, nth, rng)?;
        }
        // The list's own letters go in too, so that an accent does not point to its word.
        let common = alphabet
            .by_frequency()
            .into_iter()
            .map(|key| alphabet.label(key));
        let own = || words.iter().flat_map(|(_, cells)| cells.iter().cloned());
        let is_same_script =
            |letter: &String| own().any(|cell| (cell.as_str() < "Ͱ") == (letter.as_str() < "Ͱ"));
        let filler: Vec<String> = common.filter(is_same_script).chain(own()).collect();
        let taken: Vec<bool> = puzzle
            .letters
            .iter()
            .map(|letter| !letter.is_empty())
            .collect();
        let mut open: Vec<usize> = (0..side * side).filter(|&at| !taken[at]).collect();
        for _ in 0..50 {
            for &at in &open {
                puzzle.letters[at] = filler.choose(rng)?.clone();
            }
            let spelled = puzzle.rude_runs(alphabet, rude);
            if spelled.is_empty() {
                return Some(puzzle);
            }
            open = spelled
                .iter()
                .map(|run| {
                    run.iter()
                        .map(|(row, column)| row * side + column)
                        .find(|&at| !taken[at])
                })
                .collect::<Option<_>>()?;
        }
        None
    }

    /// Puts a word in, taking the directions in turn.
    fn hide(&mut self, letters: &[String], nth: usize, rng: &mut StdRng) -> Option<Vec<Cell>> {
        let side = self.side;
        let mut starts: Vec<Cell> = (0..side * side).map(|at| (at / side, at % side)).collect();
        starts.shuffle(rng);
        let steps = STEPS.into_iter().cycle().skip(nth).take(STEPS.len());
        let places = steps.flat_map(|(down, across)| {
            starts.iter().map(move |(row, column)| {
                (0..letters.len()).map(move |at| (row + at * down, column + at * across))
            })
        });
        let at = |(row, column): Cell| {
            (row < side && column < side).then(|| &self.letters[row * side + column])
        };
        let fits = |cells: &Vec<Cell>| {
            let shared = cells
                .iter()
                .filter(|&&cell| at(cell).is_some_and(|there| !there.is_empty()))
                .count();
            shared < letters.len().min(2)
                && cells.iter().zip(letters).all(|(&cell, letter)| {
                    at(cell).is_some_and(|there| there.is_empty() || there == letter)
                })
        };
        let cells = places.map(Iterator::collect).find(fits)?;
        for ((row, column), letter) in cells.iter().zip(letters) {
            self.letters[row * side + column] = letter.clone();
        }
        Some(cells)
    }

    /// The runs of cells that spell a stem in any of the eight directions, but for those inside one hidden word.
    fn rude_runs(&self, alphabet: &Alphabet, rude: &[Vec<Letter>]) -> Vec<Vec<Cell>> {
        let keys: Vec<Option<Letter>> = self
            .letters
            .iter()
            .map(|letter| alphabet.fold(letter.chars().next()?))
            .collect();
        let side = self.side as isize;
        let mut runs = Vec::new();
        for (start, key) in keys.iter().enumerate() {
            for stem in rude.iter().filter(|stem| stem.first() == key.as_ref()) {
                for step in (0..9).filter(|&step| step != 4) {
                    let cell = |at: isize| {
                        (
                            start as isize / side + at * (step / 3 - 1),
                            start as isize % side + at * (step % 3 - 1),
                        )
                    };
                    let holds = |&((row, column), key): &((isize, isize), &Letter)| {
                        (0..side).contains(&row)
                            && (0..side).contains(&column)
                            && keys[(row * side + column) as usize] == Some(*key)
                    };
                    let run: Vec<Cell> = (0..)
                        .map(cell)
                        .zip(stem)
                        .take_while(holds)
                        .map(|((row, column), _)| (row as usize, column as usize))
                        .collect();
                    if run.len() == stem.len()
                        && !self
                            .words
                            .iter()
                            .any(|(_, cells)| run.iter().all(|cell| cells.contains(cell)))
                    {
                        runs.push(run);
                    }
                }
            }
        }
        runs
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    fn made(words: &str, code: &str, seed: u64) -> (Vec<Puzzle>, Vec<String>) {
        let words: Vec<Word> = words
            .split(',')
            .map(|word| Word::new(word).unwrap())
            .collect();
        puzzles(
            words.iter(),
            &Alphabet::new(code).unwrap(),
            &mut StdRng::seed_from_u64(seed),
        )
    }

    /// Every line of the grid, both ways.
    fn lines(puzzle: &Puzzle) -> Vec<String> {
        let side = puzzle.side;
        let keys: [fn(usize, usize, usize) -> usize; 4] = [
            |row, _, _| row,
            |_, column, _| column,
            |row, column, _| row + column,
            |row, column, side| row + side - column,
        ];
        let line = |key: fn(usize, usize, usize) -> usize, nth| {
            (0..side * side)
                .filter(|at| key(at / side, at % side, side) == nth)
                .map(|at| puzzle.letters[at].as_str())
                .collect()
        };
        let forwards = keys
            .into_iter()
            .flat_map(|key| (0..2 * side).map(move |nth| line(key, nth)));
        forwards
            .flat_map(|line: String| [line.chars().rev().collect(), line])
            .collect()
    }

    #[test]
    fn every_word_is_there_and_nothing_rude_is() {
        // These letters spell rude words readily.
        for seed in 0..20 {
            let puzzle = made("sea,exit,fish,cup,duck,hiss,écart", "en", seed)
                .0
                .remove(0);
            let lines = lines(&puzzle).join(" ");
            assert!(
                ["SEA", "EXIT", "FISH", "CUP", "DUCK", "HISS", "ÉCART"]
                    .iter()
                    .all(|word| lines.contains(word)),
                "{seed}"
            );
            assert!(
                ["ASS", "SEX", "FUCK", "SHIT", "PISS", "CUM", "TIT"]
                    .iter()
                    .all(|word| !lines.replace('É', "E").contains(word)),
                "{seed}"
            );
        }
    }

    #[test]
    fn an_apostrophe_and_a_hyphen_have_a_cell() {
        let lines = lines(&made("they're,co-own,girls',Wow!", "en", 1).0[0]).join(" ");
        assert!(
            ["THEY'RE", "CO-OWN", "GIRLS'", "WOW"]
                .iter()
                .all(|word| lines.contains(word)),
            "{lines}"
        );
        assert!(!lines.contains('!'));
    }

    #[test]
    fn an_innocent_word_may_hold_a_stem() {
        assert_eq!(made("class,Essex", "en", 1).0[0].words.len(), 2);
    }

    #[test]
    fn a_long_phrase_is_hidden_word_by_word_and_a_longer_word_is_named() {
        let (puzzles, too_long) = made(
            "ice cream,a bird in the hand is worth two,Donaudampfschifffahrtsgesellschaft",
            "de",
            1,
        );
        let words: Vec<&str> = puzzles[0]
            .words
            .iter()
            .map(|(word, _)| word.as_str())
            .collect();
        assert_eq!(
            (words, too_long.len()),
            (vec!["ice cream", "bird", "the", "hand", "worth", "two"], 1)
        );
    }

    #[test]
    fn every_language_has_its_stems() {
        let english = rude(&Alphabet::english()).len();
        assert!(
            english > 50
                && Alphabet::all()
                    .skip(1)
                    .all(|alphabet| rude(&alphabet).len() > english + 10)
        );
    }
}
