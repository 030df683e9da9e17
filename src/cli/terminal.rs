//! `wordveil play`: the game, a line at a time.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::output::{Failure, Outcome, print, prompt, read_line, send, tell};
use crate::game::{Guess, display};
use crate::i18n::{flights, problems, rounds};
use crate::play::{
    After, Command, Event, FileCommand, Launch, Problem, RoundCommand, RoundView, Session,
    SlotCommand,
};

struct Terminal {
    session: Session,
    saving: bool,
}

pub fn play(session: Session, launch: Launch) -> Outcome {
    let one_word = launch.word.is_some();
    let mut terminal = Terminal {
        session,
        saving: true,
    };
    terminal.apply(SlotCommand::Launch(launch))?;
    terminal.apply(FileCommand::BackUpDaily)?;
    tell(&t!("terminal-help"));
    while let Some(after) = terminal.round()? {
        if after == After::Summary {
            terminal.land()?;
        }
        if one_word || after == After::Elsewhere || (after != After::NextWord && !again()?) {
            break;
        }
        terminal.apply(SlotCommand::Next)?;
    }
    Ok(())
}

impl Terminal {
    fn view(&self) -> Result<RoundView, Failure> {
        let view = self.session.view();
        view.round
            .ok_or_else(|| view.vacancy.cloned().unwrap_or(Problem::NoWordsLeft).into())
    }

    fn apply(&mut self, command: impl Into<Command>) -> Result<Vec<Event>, Failure> {
        let events = send(&mut self.session, command)?;
        let trouble = self.session.view().trouble;
        match (trouble, self.saving) {
            (Some(trouble), true) => tell(&problems::not_saving(trouble)),
            (None, false) => tell(&t!("saving-again")),
            _ => {}
        }
        self.saving = trouble.is_none();
        Ok(events)
    }

    fn land(&mut self) -> Outcome {
        if !self.view()?.shows_standings() {
            self.apply(SlotCommand::Next)?;
        }
        let view = self.view()?;
        view.flight
            .iter()
            .try_for_each(|flight| print(&flights::summary(flight).join("\n")))?;
        rounds::share(&view).inspect(|text| tell(text));
        Ok(())
    }

    /// Plays to the end of the round and gives what follows it, or `None` at the end of the input.
    fn round(&mut self) -> Result<Option<After>, Failure> {
        let mut view = self.view()?;
        // A flight that was left at its summary has been shown to its end.
        if view.shows_standings() {
            self.apply(SlotCommand::Next)?;
            view = self.view()?;
        }
        tell(&rounds::heading(&view));
        if view.choice_waits {
            tell(&t!("choice-waits"));
        }
        if view.ending.is_some() && view.day.is_some() {
            tell(&t!("daily-done"));
        }
        let ending = loop {
            if let Some(ending) = &view.ending {
                break ending;
            }
            print(&format!(
                "{}  {}",
                display(&view.board.word),
                rounds::counter(&view)
            ))?;
            rounds::stakes(&view).inspect(|stakes| tell(stakes));
            prompt(&format!("{} ", t!("terminal-prompt")));
            let Some(line) = read_line()?.map(|line| line.trim().to_owned()) else {
                return Ok(None);
            };
            self.answer(&line)?.map_or(Ok(()), |said| print(&said))?;
            view = self.view()?;
        };
        let word = display(&ending.answer);
        print(&if ending.success {
            t!("terminal-won", word = word)
        } else {
            t!("terminal-lost", word = word)
        })?;
        view.clue.as_deref().map_or(Ok(()), print)?;
        rounds::dodged(ending)
            .iter()
            .chain(&view.flight.as_ref().and_then(flights::earned))
            .try_for_each(|line| print(line))?;
        if view.day.is_some() {
            // The stars wait for the coach, which other rounds in the terminal do not.
            super::tell_notices(&self.session.tick()?.0);
            rounds::share(&self.view()?).inspect(|text| tell(text));
            tell(&rounds::next_word(&self.session.view().now));
        }
        Ok(Some(ending.after))
    }

    /// Acts on one line, and gives what there is to say about it.
    fn answer(&mut self, line: &str) -> Result<Option<String>, Failure> {
        let mut letters = line.nfc().filter(|&c| !is_combining_mark(c));
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (first, rest, letters.next(), letters.next()) {
            ("/clue", "", ..) => {
                self.apply(RoundCommand::ShowClue)?;
                let RoundView {
                    clue, clues_left, ..
                } = self.view()?;
                Some(clue.unwrap_or_else(|| {
                    if clues_left == Some(0) {
                        t!("no-clues-left")
                    } else {
                        t!("terminal-no-clue")
                    }
                }))
            }
            ("/hint", "", ..) => {
                self.apply(RoundCommand::Hint)?;
                let view = self.view()?;
                Some(view.advice.ready().map_or_else(
                    || t!("terminal-no-hint"),
                    |advice| rounds::advice(advice, &view),
                ))
            }
            ("/letter", "", ..) => self
                .play(RoundCommand::ShowLetter)?
                .or_else(|| Some(t!("terminal-no-hint"))),
            ("/giveup", "", ..) => self.apply(RoundCommand::GiveUp).map(|_| None)?,
            ("/word", word, ..) if !word.is_empty() => {
                self.play(RoundCommand::Guess(Guess::Word(word.into())))?
            }
            (.., Some(typed), None) => self.play(RoundCommand::Guess(Guess::Letter(typed)))?,
            _ => Some(t!("terminal-one-letter")),
        })
    }

    fn play(&mut self, command: RoundCommand) -> Result<Option<String>, Failure> {
        let (events, board) = (self.apply(command)?, self.view()?.board);
        Ok(events.iter().find_map(|event| match event {
            // A hit names no letter here: the terminal's wording is fixed.
            Event::Revealed(played) if played.word().is_none() => Some(t!("turn-hit")),
            Event::Missed(played) => Some(rounds::miss(played, &board.alphabet)),
            Event::Refused(refusal) => Some(rounds::refusal(refusal, &board)),
            _ => None,
        }))
    }
}

fn again() -> Result<bool, Failure> {
    loop {
        prompt(&format!("{} ", t!("terminal-again")));
        let Some(line) = read_line()?.map(|line| line.trim().to_lowercase()) else {
            return Ok(false);
        };
        let says =
            |english: &str, word: String| english.starts_with(&line) || word.starts_with(&line);
        if says("yes", t!("yes").to_lowercase()) {
            return Ok(true);
        } else if says("no", t!("no").to_lowercase()) {
            return Ok(false);
        }
    }
}
