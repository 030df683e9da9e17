//! The arguments, and the commands that run in the terminal.

mod args;
mod bin;
mod class;
mod import;
mod output;
mod packs;
mod record;
mod solve;
mod terminal;
mod work;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::challenge::{Challenge, Clue, MOST_WORDS, Riddle};
use crate::game::{Alphabet, Word};
use crate::i18n::{self, challenges, problems};
use crate::play::{FileCommand, Launch, Session, Setup};
use crate::ui;
use args::{ChallengeArgs, Cli, Generated, RoundOptions, Task};
use output::{Failure, Outcome, print, send, tell, tell_notices};

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    i18n::speak(i18n::system_locales());
    let outcome = match Cli::try_parse() {
        Ok(cli) => dispatch(cli),
        Err(usage) if usage.use_stderr() => {
            Err(Failure::Usage(usage.to_string().trim_end().into()))
        }
        Err(help) => print(help.to_string().trim_end()),
    };
    let (code, message) = match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Failed(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    tell(&message);
    ExitCode::from(code)
}

fn dispatch(
    Cli {
        command,
        file,
        round,
        data_dir,
        profile,
    }: Cli,
) -> Outcome {
    // A mistyped command would pass for a file.
    if let Some(file) = file
        .as_ref()
        .filter(|file| command.is_some() || !file.exists())
    {
        return Err(Failure::Usage(t!(
            "cli-no-such-file",
            name = file.display().to_string()
        )));
    }
    if command.is_some() && round != RoundOptions::default() {
        return Err(Failure::Usage(t!("cli-options-after-command")));
    }
    let open = |seed| {
        Session::open(Setup {
            in_terminal: true,
            ..setup(data_dir.clone(), profile.clone(), seed)
        })
    };
    // Unlike a game, these commands have no use for a record that could not be read.
    let stored = |task: &dyn Fn(&mut Session) -> Outcome| {
        let mut session = open(None)?;
        let outcome = session
            .readable()
            .map_err(Failure::from)
            .and_then(|()| task(&mut session));
        tell_notices(&session.take_events());
        outcome
    };
    match command {
        None => {
            let launch = Launch {
                matches: true,
                ..launch(&round)?
            };
            let unasked = round == RoundOptions::default() && profile.is_none();
            let shown = ui::run(setup(data_dir, profile, round.seed), launch, file, unasked);
            shown
                .inspect_err(|message| ui::show_failure(message))
                .map_err(Failure::Failed)
        }
        Some(Task::Play(round)) => {
            let launch = launch(&round)?;
            terminal::play(open(round.seed)?, launch)
        }
        Some(Task::Stats(format)) => stored(&|session| record::stats(session, format.json)),
        Some(Task::History { json, csv }) => {
            stored(&|session| record::history(session, json.json, csv))
        }
        Some(Task::Backup { file }) => {
            stored(&|session| send(session, FileCommand::BackUp(file.clone())).map(drop))
        }
        Some(Task::Restore { file }) => {
            let mut session = open(None)?;
            let outcome = send(&mut session, FileCommand::Restore(file)).map(drop);
            tell_notices(&session.take_events());
            outcome
        }
        Some(Task::Merge { files, pupil }) => {
            stored(&|session| work::merge(session, files.clone(), pupil.clone()))
        }
        Some(Task::Work(task)) => stored(&|session| work::run(session, &task)),
        Some(Task::Profiles(task)) => stored(&|session| class::profiles(session, &task)),
        Some(Task::Report(args)) => stored(&|session| class::report(session, &args)),
        Some(Task::Bin(task)) => stored(&|session| bin::run(session, &task)),
        Some(Task::Packs(task)) => {
            let mut session = open(None)?;
            let outcome = packs::run(&mut session, task);
            tell_notices(&session.take_events());
            outcome
        }
        Some(Task::Solve(args)) => solve::run(args),
        Some(Task::Challenge(args)) => challenge(args),
        Some(Task::Generate { what }) => generate(what),
    }
}

fn setup(dir: Option<PathBuf>, profile: Option<String>, seed: Option<u64>) -> Setup {
    let from_environment = || {
        std::env::var_os("WORDVEIL_DATA_DIR")
            .filter(|dir| !dir.is_empty())
            .map(PathBuf::from)
    };
    Setup {
        seed,
        profile,
        ..Setup::system(
            dir.or_else(from_environment),
            i18n::system_locales(),
            t!("player-n", n = 1),
        )
    }
}

fn launch(round: &RoundOptions) -> Result<Launch, Failure> {
    let word = round.word.as_deref().map(Word::new).transpose();
    let word =
        word.map_err(|error| Failure::Usage(format!("--word: {}", problems::word(error))))?;
    let challenge = round.challenge.as_deref().map(Challenge::read).transpose();
    let rules = round.rules.chosen()?;
    let lang = round.lang.clone();
    let pack = round.pack.clone();
    Ok(Launch {
        rules,
        lang,
        pack,
        word,
        daily: round.daily,
        voyage: round.voyage,
        challenge: challenge.map_err(|why| Failure::Failed(challenges::unreadable(why)))?,
        learn: round.learn,
        test: round.test,
        level: round.level,
        matches: false,
    })
}

/// Prints the code, and nothing else.
fn challenge(ChallengeArgs { words, rules, lang }: ChallengeArgs) -> Outcome {
    if words.len() > MOST_WORDS {
        return Err(Failure::Usage(t!("challenge-too-many", most = MOST_WORDS)));
    }
    let riddle = |(n, word): (usize, &String)| {
        let refused = |why| {
            Failure::Usage(t!(
                "labelled",
                label = t!("word-n", n = n),
                value = problems::word(why)
            ))
        };
        Ok(Riddle::new(Word::new(word).map_err(refused)?, Clue::None))
    };
    let riddles = (1..)
        .zip(&words)
        .map(riddle)
        .collect::<Result<_, Failure>>()?;
    let system = i18n::system_locales()
        .iter()
        .find_map(|locale| Alphabet::new(locale));
    let alphabet = lang.unwrap_or_else(|| {
        system
            .unwrap_or_else(Alphabet::english)
            .or_better_for(&words.concat())
    });
    print(&Challenge::new(&alphabet, rules.chosen()?.unwrap_or_default(), riddles).code())
}

fn generate(what: Generated) -> Outcome {
    let mut command = Cli::command();
    let mut text = Vec::new();
    let mut completions = |shell: clap_complete::Shell| {
        clap_complete::generate(shell, &mut command, "wordveil", &mut text)
    };
    match what {
        Generated::Bash => completions(clap_complete::Shell::Bash),
        Generated::Zsh => completions(clap_complete::Shell::Zsh),
        Generated::Fish => completions(clap_complete::Shell::Fish),
        Generated::Man => manual(&mut text)?,
    }
    print(String::from_utf8_lossy(&text).trim_end())
}

/// One page for the program, with a section for each command.
fn manual(text: &mut Vec<u8>) -> std::io::Result<()> {
    let mut command = Cli::command();
    command.build();
    let page = clap_mangen::Man::new(command.clone()).section("6");
    page.render_title(text)?;
    page.render_name_section(text)?;
    page.render_synopsis_section(text)?;
    page.render_options_section(text)?;
    let nested = command
        .get_subcommands()
        .flat_map(|task| std::iter::once(task).chain(task.get_subcommands()));
    for task in nested.filter(|task| !task.has_subcommands()) {
        let page = clap_mangen::Man::new(task.clone());
        let mut section = Vec::new();
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        page.render_options_section(&mut section)?;
        let title = task.get_bin_name().unwrap_or_default().to_uppercase();
        text.extend(
            format!(
                ".SH \"{title}\"\n{}",
                String::from_utf8_lossy(&section).replace(".SH ", ".SS ")
            )
            .bytes(),
        );
    }
    Ok(())
}
