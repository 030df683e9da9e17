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
use crate::play::{FileCommand, HistoryFormat, Launch, Session, Setup};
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

fn dispatch(cli: Cli) -> Outcome {
    // A mistyped command would pass for a file.
    if let Some(file) = &cli.file
        && (cli.command.is_some() || !file.exists())
    {
        let name = file.display().to_string();
        return Err(Failure::Usage(t!("cli-no-such-file", name = name)));
    }
    let has_options = cli.round != RoundOptions::default();
    let setup = setup(cli.data_dir, cli.profile);
    match cli.command {
        Some(_) if has_options => Err(Failure::Usage(t!("cli-options-after-command"))),
        Some(task) => do_task(
            task,
            Setup {
                in_terminal: true,
                ..setup
            },
        ),
        None => {
            let unasked = !has_options && setup.profile.is_none();
            let seed = cli.round.seed;
            ui::run(
                Setup { seed, ..setup },
                launch(&cli.round)?,
                cli.file,
                unasked,
            )
            .inspect_err(|message| ui::show_failure(message))
            .map_err(Failure::Failed)
        }
    }
}

fn do_task(task: Task, setup: Setup) -> Outcome {
    match task {
        Task::Play(round) => {
            let launch = launch(&round)?;
            let seed = round.seed;
            terminal::play(Session::open(Setup { seed, ..setup })?, launch)
        }
        Task::Stats(format) => with_record(setup, |it| record::stats(it, format)),
        Task::History { json, csv } => with_record(setup, |it| match (json.json, csv) {
            (true, _) => record::export(it, HistoryFormat::Json),
            (_, true) => record::export(it, HistoryFormat::Csv),
            _ => record::history(it),
        }),
        Task::Backup { file } => {
            with_record(setup, |it| send(it, FileCommand::BackUp(file)).map(drop))
        }
        Task::Restore { file } => {
            with_session(setup, |it| send(it, FileCommand::Restore(file)).map(drop))
        }
        Task::Merge { files, pupil } => with_record(setup, |it| work::merge(it, files, pupil)),
        Task::Work(task) => with_record(setup, |it| work::run(it, &task)),
        Task::Profiles(task) => with_record(setup, |it| class::profiles(it, &task)),
        Task::Report(args) => with_record(setup, |it| class::report(it, &args)),
        Task::Bin(task) => with_record(setup, |it| bin::run(it, &task)),
        Task::Packs(task) => with_session(setup, |it| packs::run(it, task)),
        Task::Solve(args) => solve::run(args),
        Task::Challenge(args) => challenge(args),
        Task::Generate { what } => generate(what),
    }
}

/// Tells the news even if the task fails.
fn with_session(setup: Setup, task: impl FnOnce(&mut Session) -> Outcome) -> Outcome {
    let mut session = Session::open(setup)?;
    let outcome = task(&mut session);
    tell_notices(&session.take_events());
    outcome
}

/// The same for a task that has no use for a record that could not be read.
fn with_record(setup: Setup, task: impl FnOnce(&mut Session) -> Outcome) -> Outcome {
    with_session(setup, |session| {
        session.readable()?;
        task(session)
    })
}

fn setup(dir: Option<PathBuf>, profile: Option<String>) -> Setup {
    let from_environment = || {
        std::env::var_os("WORDVEIL_DATA_DIR")
            .filter(|dir| !dir.is_empty())
            .map(PathBuf::from)
    };
    Setup {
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
    Ok(Launch {
        rules: round.rules.chosen()?,
        lang: round.lang.clone(),
        pack: round.pack.clone(),
        word,
        daily: round.daily,
        voyage: round.voyage,
        challenge: challenge.map_err(|why| Failure::Failed(challenges::unreadable(why)))?,
        learn: round.learn,
        test: round.test,
        level: round.level,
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
