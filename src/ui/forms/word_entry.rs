//! The whole word, as it is typed into the board's blanks.

use crate::game::{Board, Guess, Place, Refusal, display};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKey {
    Open,
    Erase,
    Submit,
    Cancel,
}

/// The letters that the board shows already may be typed or left out. One of them is never in a blank, so
/// there is no doubt which was meant.
#[derive(Clone, Debug, Default)]
pub struct WordEntry {
    typed: Vec<char>,
    /// What was wrong with the last key, or with the word.
    pub refusal: Option<Refusal>,
}

impl WordEntry {
    /// The board's word with the typed letters in its blanks, and whether any were left over.
    pub fn filled(&self, board: &Board) -> (Vec<Place>, bool) {
        let as_typed = String::from_iter(&self.typed);
        let admitted = board.admit(&Guess::Word(as_typed.clone()));
        let text = admitted.map_or(as_typed, |word| word.to_string());
        let mut typed = text
            .chars()
            .filter_map(|c| Some((c, board.alphabet.fold(c)?)))
            .peekable();
        let fill = |place: &Place| match place {
            Place::Hidden => typed
                .next()
                .map_or(Place::Hidden, |(c, key)| Place::Letter(c.into(), key)),
            shown => {
                typed.next_if(|&(_, key)| shown.key() == Some(key));
                shown.clone()
            }
        };
        (
            board.word.iter().map(fill).collect(),
            typed.next().is_some(),
        )
    }

    pub fn is_full(&self, board: &Board) -> bool {
        !self.filled(board).0.contains(&Place::Hidden)
    }

    pub fn push(&mut self, typed: char, board: &Board) {
        self.refusal = match board.key_for(typed) {
            Err(Refusal::NotALetter) => return,
            Err(refusal) => Some(refusal),
            Ok(_) => {
                self.typed.push(typed);
                // A word that runs over is never cut to fit: that would cost a turn on a word that nobody meant.
                self.filled(board)
                    .1
                    .then(|| board.admit(&self.guess(board)).err())
                    .flatten()
            }
        };
    }

    /// Takes back the letters that were left over, or else empties the last blank that was filled.
    pub fn erase(&mut self, board: &Board) {
        let before = self.filled(board);
        while self.typed.pop().is_some() && self.filled(board) == before {}
        self.refusal = None;
    }

    pub fn guess(&self, board: &Board) -> Guess {
        let (word, left_over) = self.filled(board);
        Guess::Word(if left_over {
            self.typed.iter().collect()
        } else {
            display(&word)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Alphabet, Round, Rules, Word};

    fn typed(keys: &str) -> (WordEntry, Board) {
        let board = Round::after("zebra", Rules::LIVES, "er").board().clone();
        let mut entry = WordEntry::default();
        keys.chars().for_each(|key| {
            if key == '<' {
                entry.erase(&board)
            } else {
                entry.push(key, &board)
            }
        });
        (entry, board)
    }

    #[test]
    fn the_blanks_alone_or_the_whole_word_may_be_typed() {
        for (keys, word) in [
            ("zba", "zebra"),
            ("zebra", "zebra"),
            ("z-e ba", "zebra"),
            ("zebr<", "ze*r*"),
            ("zebras<", "zebra"),
            ("<", "*e*r*"),
        ] {
            let (entry, board) = typed(keys);
            assert_eq!(
                (entry.guess(&board), entry.refusal),
                (Guess::Word(word.into()), None),
                "{keys}"
            );
        }
    }

    #[test]
    fn oe_fills_the_one_blank_of_a_french_ligature_without_a_complaint() {
        let french = Alphabet::new("fr").unwrap();
        let round = Round::new(Word::new("cœur").unwrap(), &french, Rules::LIVES);
        let mut entry = WordEntry::default();
        "coeur"
            .chars()
            .for_each(|key| entry.push(key, round.board()));
        assert_eq!(
            (entry.guess(round.board()), entry.refusal),
            (Guess::Word("cœur".into()), None)
        );
    }

    #[test]
    fn a_word_that_does_not_fit_is_not_cut_to_fit() {
        let (entry, board) = typed("tiger");
        assert_eq!(entry.guess(&board), Guess::Word("tiger".into()));
        assert_eq!(
            entry.refusal,
            board.alphabet.fold('i').map(Refusal::Contradicts)
        );
        assert_eq!(typed("zebras").0.refusal, Some(Refusal::Length(6)));
    }
}
