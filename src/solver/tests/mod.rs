//! The solver's tests, and the word lists that they share.

mod adversary;
mod advice;
mod pattern;
mod review;

use super::{Lexicon, Solver, parse_board, scramble};
use crate::game::{Alphabet, Board, Round, Rules, Word};

const RHYMES: &str = "bat cat fat hat mat pat rat sat vat";

fn words(text: &str) -> Vec<Word> {
    text.split(' ')
        .map(|word| Word::new(&word.replace('+', " ")).unwrap())
        .collect()
}

/// Distinct random words of one length.
fn random_words(seed: u64, count: u64, length: u64, letters: &str) -> Vec<Word> {
    let letters: Vec<char> = letters.chars().collect();
    let letter = |at: u64| letters[(scramble(scramble(seed) ^ at) % letters.len() as u64) as usize];
    let word = |index: u64| {
        Word::new(
            &(0..length)
                .map(|at| letter(index * length + at))
                .collect::<String>(),
        )
        .unwrap()
    };
    (0..count)
        .map(word)
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect()
}

fn solver(words: &[Word]) -> Solver {
    Solver::new(Lexicon::new(&Alphabet::english(), words.to_vec()))
}

fn board(pattern: &str, missed: &str) -> Board {
    parse_board(pattern, missed, &Alphabet::english(), Rules::LIVES).unwrap()
}

fn play_out(solver: &mut Solver, mut round: Round) -> Round {
    while let Some(advice) = solver.advise(round.board()) {
        let turn = round.turn(advice.letter.as_char());
        assert!(matches!(turn, crate::game::Turn::Played(_)));
    }
    round
}
