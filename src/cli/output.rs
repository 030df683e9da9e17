//! The only code that writes to the terminal, so that no control character gets there.

use std::io::{self, BufRead, Read, Write};

use crate::i18n::{printable, problems};
use crate::play::{Command, Event, Notice, Problem, Session};
use crate::store;

/// Far longer than any guess or pattern.
const LONGEST_LINE: u64 = 4096;

pub type Outcome = Result<(), Failure>;

pub enum Failure {
    Usage(String),
    Failed(String),
    /// Whoever was reading has all that they want.
    ClosedPipe,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Failed(problems::problem(&problem))
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        Problem::Storage(error).into()
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::Failed(error.to_string())
        }
    }
}

/// A result, on stdout.
pub fn print(line: &str) -> Outcome {
    print_part(&format!("{line}\n"))
}

pub fn print_each(lines: impl IntoIterator<Item = String>) -> Outcome {
    lines.into_iter().try_for_each(|line| print(&line))
}

/// A piece of a result that is too large to be held whole.
pub fn print_part(text: &str) -> Outcome {
    let mut stdout = io::stdout().lock();
    stdout.write_all(printable(text).as_bytes())?;
    Ok(stdout.flush()?)
}

pub fn print_json(value: &impl serde::Serialize) -> Outcome {
    print(&serde_json::to_string(value).map_err(io::Error::from)?)
}

/// A message, on stderr.
pub fn tell(message: &str) {
    prompt(&format!("{message}\n"));
}

pub fn tell_each(messages: impl IntoIterator<Item = String>) {
    for message in messages {
        tell(&message);
    }
}

pub fn tell_notices(events: &[Event]) {
    for event in events {
        match event {
            // The import has its own words for that.
            Event::Notice(Notice::ListSaved(_)) => {}
            // The command fails, and says why.
            Event::Notice(Notice::NotSaved) => {}
            Event::Notice(notice @ Notice::NotCleaned(_)) => {
                tell(&problems::notice(notice));
                let command = "wordveil bin erase-damaged";
                tell(&t!(
                    "labelled",
                    label = t!("delete-damaged"),
                    value = command
                ));
            }
            Event::Notice(notice) => tell(&problems::notice(notice)),
            _ => {}
        }
    }
}

/// Applies a command, and tells the news that it brings.
pub fn send(session: &mut Session, command: impl Into<Command>) -> Result<Vec<Event>, Failure> {
    Ok(session
        .apply(command)
        .inspect(|events| tell_notices(events))?)
}

pub fn prompt(text: &str) {
    // With stderr gone there is nobody left to tell.
    io::stderr()
        .write_all(printable(text).as_bytes())
        .unwrap_or_default();
}

/// The next line of stdin, or `None` at its end.
pub fn read_line() -> io::Result<Option<String>> {
    let mut stdin = io::stdin().lock();
    let mut line = Vec::new();
    let length = stdin
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)?;
    if length == 0 {
        return Ok(None);
    }
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&line);
    Ok(Some(line.trim_start_matches('\u{feff}').into()))
}
