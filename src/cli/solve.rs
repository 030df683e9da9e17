//! `wordveil solve`: the best next letter for a pattern.

use std::path::Path;

use super::args::SolveArgs;
use super::output::{Failure, Outcome, print, read_line, tell};
use crate::game::{Alphabet, Rules};
use crate::i18n::{imports, problems};
use crate::lists::{self, Options, Progress, Reason, Separator};
use crate::play::solver_for;
use crate::solver::{Lexicon, Solver, parse_board};

pub fn run(args: SolveArgs) -> Outcome {
    let rules = args.rules.chosen()?.unwrap_or_default();
    let (alphabet, mut solver) = match &args.list {
        Some(path) => from_list(path, args.lang)?,
        None => {
            let typed = [&args.pattern, &args.missed]
                .into_iter()
                .flatten()
                .map(String::as_str)
                .collect::<String>();
            let alphabet = args
                .lang
                .unwrap_or_else(|| Alphabet::english().or_better_for(&typed));
            let solver = solver_for(&alphabet);
            (alphabet, solver)
        }
    };
    let mut solve =
        |pattern: &str, missed: &str| answer(&mut solver, pattern, missed, &alphabet, rules);
    if let Some(pattern) = &args.pattern {
        return print(
            &solve(pattern, args.missed.as_deref().unwrap_or_default()).map_err(Failure::Usage)?,
        );
    }
    let mut malformed = 0;
    while let Some(line) = read_line()? {
        let line = line.trim_start();
        let (pattern, missed) = line
            .split_once('\t')
            .or_else(|| line.split_once(' '))
            .unwrap_or((line, ""));
        // An empty line for a bad one keeps the answers in step with the questions.
        print(
            &solve(pattern.trim(), missed.trim()).unwrap_or_else(|message| {
                tell(&message);
                malformed += 1;
                String::new()
            }),
        )?;
    }
    if malformed == 0 {
        Ok(())
    } else {
        Err(Failure::Failed(t!("solve-malformed", n = malformed)))
    }
}

fn answer(
    solver: &mut Solver,
    pattern: &str,
    missed: &str,
    alphabet: &Alphabet,
    rules: Rules,
) -> Result<String, String> {
    let board = parse_board(pattern, missed, alphabet, rules)
        .map_err(|error| problems::pattern(&error, alphabet))?;
    let advice = solver.advise(&board).ok_or_else(|| t!("pattern-over"))?;
    if advice.fitting == 0 {
        tell(&t!(
            "reason-statistics",
            letter = alphabet.label(advice.letter)
        ));
    }
    Ok(format!("{}\t{}", advice.letter, advice.fitting))
}

fn from_list(path: &Path, alphabet: Option<Alphabet>) -> Result<(Alphabet, Solver), Failure> {
    let options = Options {
        alphabet,
        header: Some(false),
        separator: Some(Separator::None),
        ..Options::default()
    };
    let list = lists::read_file(path, &options, &Progress::default()).map_err(|error| {
        Failure::Failed(format!("{}: {}", path.display(), imports::error(&error)))
    })?;
    if let Some(question) = &list.question {
        tell(&imports::topic(question.topic));
    }
    for skipped in list.skipped().filter(|it| it.reason != Reason::Duplicate) {
        tell(&imports::skipped(&skipped));
    }
    let alphabet = list
        .alphabet
        .covering(list.entries().map(|entry| &entry.word));
    let lexicon = Lexicon::new(
        &alphabet,
        list.into_entries().into_iter().map(|entry| entry.word),
    );
    Ok((alphabet, Solver::new(lexicon)))
}
