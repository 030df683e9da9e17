//! Flies the Voyage through `wordveil play --voyage`, as the coach and as two weaker players.
//!
//! `cargo bench --bench voyage` flies in English; add `-- CODE` for another language.

use std::collections::HashMap;
use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use wordveil::game::{Alphabet, Letter};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FLIGHTS: usize = 300;
/// A player with clues spends one when down to this many balloons, and then knows the word.
const NERVE: u32 = 2;

fn game(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wordveil"));
    command
        .args(args)
        .env("LC_ALL", "C.UTF-8")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    command
}

struct Pipe(Child, BufReader<ChildStdout>);

impl Pipe {
    fn start(args: &[&str]) -> Result<Self> {
        let mut child = game(args).spawn()?;
        let out = BufReader::new(child.stdout.take().ok_or("no stdout")?);
        Ok(Self(child, out))
    }

    fn send(&mut self, line: &str) -> Result<()> {
        Ok(writeln!(
            self.0.stdin.as_mut().ok_or("no stdin")?,
            "{line}"
        )?)
    }

    fn line(&mut self) -> Result<String> {
        Ok((&mut self.1).lines().next().ok_or("the game ended")??)
    }
}

/// The language's words by their clues, and its letters from the one in most words down.
fn words(
    lang: &str,
    alphabet: &Alphabet,
    dir: &str,
) -> Result<(HashMap<String, String>, Vec<Letter>)> {
    let json = |args: &[&str]| -> Result<serde_json::Value> {
        Ok(serde_json::from_slice(
            &game(args)
                .args(["--json", "--data-dir", dir])
                .output()?
                .stdout,
        )?)
    };
    let text = |value: &serde_json::Value| value.as_str().unwrap_or_default().to_owned();
    let mut words = HashMap::new();
    for pack in json(&["packs", "list"])?
        .as_array()
        .into_iter()
        .flatten()
        .filter(|pack| pack["lang"] == lang)
    {
        let shown = json(&["packs", "show", &text(&pack["id"])])?;
        words.extend(
            shown["entries"]
                .as_array()
                .into_iter()
                .flatten()
                .map(|entry| (text(&entry["clue"]), text(&entry["word"]))),
        );
    }
    let mut letters = alphabet.keys().to_vec();
    let holding = |key: Letter| {
        words
            .values()
            .filter(|word| word.chars().any(|c| alphabet.fold(c) == Some(key)))
            .count()
    };
    letters.sort_by_cached_key(|&key| std::cmp::Reverse(holding(key)));
    Ok((words, letters))
}

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let lang = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
        .unwrap_or_else(|| "en".into());
    let alphabet = Alphabet::new(&lang).ok_or("no such language")?;
    // The advice depends on the balloons left, so there is a solver for each number to start a word with.
    let mut solvers: HashMap<u32, Pipe> = HashMap::new();
    for (player, coach, clues) in [
        ("the coach, with clues", true, true),
        ("the coach alone", true, false),
        ("letter frequency", false, false),
    ] {
        let folder = tempfile::tempdir()?;
        let dir = folder.path().to_string_lossy();
        let (words, letters) = words(&lang, &alphabet, &dir)?;
        let mut flight = Pipe::start(&[
            "play",
            "--voyage",
            "--lang",
            &lang,
            "--seed",
            "1",
            "--data-dir",
            &dir,
        ])?;
        let (mut flown, mut arrived, mut solved, mut missed, mut tried, mut asked) =
            (0, 0, 0, String::new(), 0, false);
        while flown < FLIGHTS {
            let line = flight.line()?;
            if let Some((board, rest)) = line.split_once("  ").filter(|_| line.ends_with(" left")) {
                let balloons: u32 = rest.split(' ').next().unwrap_or_default().parse()?;
                if clues && balloons <= NERVE && !std::mem::replace(&mut asked, true) {
                    flight.send("/clue")?;
                    if let Some(word) = words.get(&flight.line()?) {
                        flight.line()?;
                        flight.send(&format!("/word {word}"))?;
                    }
                } else if coach {
                    let lives = balloons + missed.chars().count() as u32;
                    let solver = match solvers.entry(lives) {
                        std::collections::hash_map::Entry::Occupied(solver) => solver.into_mut(),
                        vacant => vacant.or_insert(Pipe::start(&[
                            "solve",
                            "--lang",
                            &lang,
                            "--lives",
                            &lives.to_string(),
                        ])?),
                    };
                    solver.send(&format!("{board}\t{missed}"))?;
                    flight.send(solver.line()?.split('\t').next().unwrap_or_default())?;
                } else {
                    flight.send(&letters[tried].to_string())?;
                    tried += 1;
                }
            } else if let Some(letter) = line.strip_prefix("There is no ") {
                missed += letter.trim_end_matches('.');
            } else if line.contains("The word was") {
                (missed, tried, asked, solved) = (
                    String::new(),
                    0,
                    false,
                    solved + usize::from(line.starts_with("You win")),
                );
            } else if line.starts_with("You made it") {
                arrived += 1;
            } else if line.starts_with("Score ") {
                flown += 1;
                flight.send("y")?;
            }
        }
        let share = |count: usize| count as f64 / FLIGHTS as f64;
        println!(
            "{lang}: {player:<22} finishes {:>5.1}% of {FLIGHTS} flights, and solves {:.1} words in each",
            100.0 * share(arrived),
            share(solved)
        );
        flight.0.wait()?;
    }
    Ok(())
}
