//! Plays every word of the English list through `wordveil solve`, beside a commonest-letter baseline.
//!
//! `cargo bench --bench solver` runs both rule sets; add `-- FILE` to play another list of English letters.

use std::collections::HashMap;
use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use wordveil::game::{Alphabet, Board, Round, Rules, Status, Turn, Word, display};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lexicons/en.txt");

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let list = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
        .unwrap_or_else(|| LIST.into());
    let words = std::fs::read_to_string(&list)?
        .lines()
        .map(|line| Ok(Word::new(line)?))
        .collect::<Result<Vec<_>>>()?;
    println!(
        "{:<10} {:<17} {:>7} {:>8} {:>12} {:>12}",
        "rules", "strategy", "wins", "share", "median", "slowest"
    );
    for rules in [Rules::LIVES, Rules::COUNTDOWN] {
        let mut baseline = Baseline::new(&words);
        play("commonest letter", &words, rules, |board| {
            baseline.guess(board)
        })?;

        let mut solver = Command::new(env!("CARGO_BIN_EXE_wordveil"))
            .args([
                "solve",
                "--lang",
                "en",
                "--rules",
                rules.id(),
                "--list",
                &list,
            ])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut questions = solver.stdin.take().ok_or("no pipe to the solver")?;
        let mut answers =
            BufReader::new(solver.stdout.take().ok_or("no pipe from the solver")?).lines();
        play("wordveil solve", &words, rules, |board| {
            questions.write_all(format!("{}\n", question(board)).as_bytes())?;
            Ok(answers
                .next()
                .ok_or("the solver stopped")??
                .chars()
                .next()
                .ok_or("an empty answer")?)
        })?;
        drop(questions);
        solver.wait()?;
    }
    Ok(())
}

/// Plays each word once and prints a row of the table.
fn play(
    strategy: &str,
    words: &[Word],
    rules: Rules,
    mut guess: impl FnMut(&Board) -> Result<char>,
) -> Result<()> {
    let mut wins = 0;
    let mut times = Vec::new();
    for word in words {
        let mut round = Round::new(word.clone(), &Alphabet::english(), rules);
        while round.status() == Status::Playing {
            let board = round.board().clone();
            let start = Instant::now();
            let letter = guess(&board)?;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            if !matches!(round.turn(letter), Turn::Played(_)) {
                return Err(format!("{letter} is not a move on {}", question(&board)).into());
            }
        }
        wins += u32::from(round.status() == Status::Won);
    }
    times.sort_by(f64::total_cmp);
    let slowest = times.last().ok_or("the list is empty")?;
    let (median, share) = (
        times[times.len() / 2],
        100.0 * f64::from(wins) / words.len() as f64,
    );
    println!(
        "{:<10} {strategy:<17} {wins:>7} {share:>7.3}% {median:>9.3} ms {slowest:>9.1} ms",
        rules.id()
    );
    Ok(())
}

/// The board as `wordveil solve` reads it.
fn question(board: &Board) -> String {
    let missed: String = board
        .history
        .iter()
        .filter(|tried| !tried.hit())
        .map(|tried| tried.guess.to_string())
        .collect();
    format!("{} {missed}", display(&board.word))
        .trim_end()
        .into()
}

/// Plays the letter that most of the fitting words hold; of equals, the first in the alphabet.
struct Baseline<'a> {
    /// The words that fit each board seen so far.
    fitting: HashMap<String, Vec<&'a str>>,
    known: HashMap<String, char>,
    previous: String,
}

impl<'a> Baseline<'a> {
    fn new(words: &'a [Word]) -> Self {
        let mut fitting: HashMap<String, Vec<&str>> = HashMap::new();
        for word in words {
            fitting
                .entry("*".repeat(word.size()))
                .or_default()
                .push(word.as_str());
        }
        Self {
            fitting,
            known: HashMap::new(),
            previous: String::new(),
        }
    }

    fn guess(&mut self, board: &Board) -> Result<char> {
        let question = question(board);
        let previous = std::mem::replace(&mut self.previous, question.clone());
        if let Some(&letter) = self.known.get(&question) {
            return Ok(letter);
        }
        let pattern = display(&board.word);
        let tried: Vec<u8> = board.letters().map(|key| key.as_char() as u8).collect();
        let matches = |(letter, shown)| {
            if shown == b'*' {
                !tried.contains(&letter)
            } else {
                letter == shown
            }
        };
        let before = self.fitting.get(if tried.is_empty() {
            &question
        } else {
            &previous
        });
        let before = before
            .ok_or("the list must have only words of English letters")?
            .iter()
            .copied();
        let fitting: Vec<&str> = before
            .filter(|word| word.bytes().zip(pattern.bytes()).all(matches))
            .collect();
        let untried = ('a'..='z')
            .rev()
            .filter(|&letter| !tried.contains(&(letter as u8)));
        let letter = untried
            .max_by_key(|&letter| fitting.iter().filter(|word| word.contains(letter)).count());
        let letter = letter.ok_or("every letter has been tried")?;
        self.fitting.insert(question.clone(), fitting);
        self.known.insert(question, letter);
        Ok(letter)
    }
}
