//! `wordveil play`: the game, a line at a time.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::output::{Failure, Outcome, print, prompt, read_line, tell};
use crate::game::{Status, display};
use crate::i18n::{self, problems, rounds};
use crate::play::{After, Command, Ending, Launch, Problem, Session, View};

struct Terminal {
    session: Session,
    saving: bool,
}

pub fn play(session: Session, launch: Launch) -> Outcome {
    let one_word = launch.word.is_some();
    let mut terminal = Terminal { session, saving: true };
    terminal.session.start(launch)?;
    terminal.session.back_up_daily()?;
    terminal.tell_news();
    tell(&t!("terminal-help"));
    while let Some(ending) = terminal.round()? {
        if one_word || ending.after == After::Elsewhere || !again()? {
            break;
        }
        terminal.apply(Command::Next)?;
    }
    Ok(())
}

impl Terminal {
    fn view(&self) -> Result<View, Failure> {
        self.session.view().ok_or_else(|| self.session.vacancy().cloned().unwrap_or(Problem::NoWordsLeft).into())
    }

    fn apply(&mut self, command: Command) -> Result<View, Failure> {
        self.session.apply(command)?;
        self.tell_news();
        self.view()
    }

    fn tell_news(&mut self) {
        super::tell_notices(&mut self.session);
        match (self.session.trouble(), self.saving) {
            (Some(trouble), true) => tell(&problems::not_saving(trouble)),
            (None, false) => tell(&t!("saving-again")),
            _ => {}
        }
        self.saving = self.session.trouble().is_none();
    }

    /// Plays to the end of the round, or gives `None` at the end of the input.
    fn round(&mut self) -> Result<Option<Ending>, Failure> {
        let mut view = self.view()?;
        let origin = rounds::origin(view.mode, view.category.as_deref());
        tell(&view.day.map_or_else(|| origin.clone(), |day| format!("{origin} · {}", i18n::date(day))));
        if view.choice_waits {
            tell(&t!("choice-waits"));
        }
        if view.ending.is_some() {
            tell(&t!("daily-done"));
        }
        while view.ending.is_none() {
            print(&format!("{}  {}", display(&view.board.word), rounds::counter(&view.board)))?;
            prompt(&format!("{} ", t!("terminal-prompt")));
            let Some(line) = read_line()? else { return Ok(None) };
            self.answer(&line)?.map_or(Ok(()), |said| print(&said))?;
            view = self.view()?;
        }
        let word = view.ending.as_ref().map(|ending| display(&ending.answer)).unwrap_or_default();
        let won = view.board.status == Status::Won;
        print(&if won { t!("terminal-won", word = word) } else { t!("terminal-lost", word = word) })?;
        view.clue.as_deref().map_or(Ok(()), print)?;
        if view.day.is_some() {
            tell(&rounds::share(&view));
        }
        Ok(view.ending)
    }

    /// Acts on one line, and gives what there is to say about it.
    fn answer(&mut self, line: &str) -> Result<Option<String>, Failure> {
        let mut letters = line.nfc().filter(|&c| !is_combining_mark(c));
        Ok(match (line, letters.next(), letters.next()) {
            ("/clue", ..) => Some(self.apply(Command::ShowClue)?.clue.unwrap_or_else(|| t!("terminal-no-clue"))),
            ("/hint", ..) => {
                let view = self.apply(Command::Hint)?;
                Some(view.advice.ready().map_or_else(|| t!("terminal-no-hint"), |advice| rounds::advice(advice, &view)))
            }
            ("/giveup", ..) => self.apply(Command::GiveUp).map(|_| None)?,
            (_, Some(typed), None) => {
                let view = self.apply(Command::Guess(typed))?;
                view.last.and_then(|turn| rounds::turn(turn, &view.board.alphabet))
            }
            _ => Some(t!("terminal-one-letter")),
        })
    }
}

fn again() -> Result<bool, Failure> {
    loop {
        prompt(&format!("{} ", t!("terminal-again")));
        let Some(line) = read_line()?.map(|line| line.to_lowercase()) else { return Ok(false) };
        let says = |english: &str, word: String| english.starts_with(&line) || word.starts_with(&line);
        if says("yes", t!("yes").to_lowercase()) {
            return Ok(true);
        } else if says("no", t!("no").to_lowercase()) {
            return Ok(false);
        }
    }
}
