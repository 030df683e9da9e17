//! `wordveil play`: the game, a line at a time.

use std::io::IsTerminal;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::output::{Failure, Outcome, print, prompt, read_line, send, tell};
use crate::game::{Guess, display};
use crate::i18n::{flights, learning, problems, rounds};
use crate::play::{
    After, Command, Event, FileCommand, Launch, Problem, RoundCommand, RoundView, Session,
    SlotCommand,
};
use crate::sound::Voice;

struct Terminal {
    session: Session,
    saving: bool,
    voice: Voice,
}

pub fn play(session: Session, launch: Launch) -> Outcome {
    let one_word = launch.word.is_some();
    let mut terminal = Terminal {
        session,
        saving: true,
        voice: Voice::default(),
    };
    terminal.apply(SlotCommand::Launch(launch))?;
    terminal.apply(FileCommand::BackUpDaily)?;
    if terminal.session.view().vacancy == Some(&Problem::NothingDue) {
        return print(&t!("nothing-due"));
    }
    tell(&t!("terminal-help"));
    while let Some(after) = terminal.round()? {
        if after == After::Summary {
            terminal.land()?;
        }
        // A sitting of Learn has an end.
        let sitting_over = after == After::Summary && terminal.view()?.spelling.is_some();
        if one_word
            || sitting_over
            || after == After::Elsewhere
            || (after != After::NextWord && !again()?)
        {
            break;
        }
        terminal.apply(SlotCommand::Next)?;
    }
    terminal.rescue()
}

impl Terminal {
    /// Offers to save elsewhere what would be lost now, if someone is there to answer.
    fn rescue(&mut self) -> Outcome {
        while self.session.store().has_unsaved() {
            tell(&format!("{}.", t!("closing")));
            if !std::io::stdin().is_terminal() {
                break;
            }
            prompt(&format!("{} ", t!("terminal-rescue")));
            let line = read_line()?.unwrap_or_default();
            if line.trim().is_empty() {
                break;
            }
            match send(&mut self.session, FileCommand::Rescue(line.trim().into())) {
                Err(Failure::Failed(why)) => tell(&why),
                sent => return sent.map(drop),
            }
        }
        Ok(())
    }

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
        if let Some(flight) = &view.flight {
            print(&flights::summary(flight).join("\n"))?;
        }
        let Some(recap) = &view.recap else {
            if let Some(text) = rounds::share(&view) {
                tell(&text);
            }
            return Ok(());
        };
        super::tell_notices(&self.session.tick()?.0);
        let progress = self
            .session
            .view()
            .studies
            .progress(&recap.scope)
            .filter(|_| recap.spelled);
        let lines = [
            Some(learning::recap_headline(recap, false)),
            learning::recap_missed(recap),
            progress.map(learning::progress),
        ];
        let lines = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
        // What ordinary play prints is fixed, so its summary is a message.
        if recap.spelled {
            return print(&lines);
        }
        tell(&lines);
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
        if view.spelling.is_some() {
            return self.spelling();
        }
        if view.ending.is_none()
            && let Some(cues) = cues(&view)
        {
            tell(&cues);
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
            if let Some(stakes) = rounds::stakes(&view) {
                tell(&stakes);
            }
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
        view.prompt.clue.as_deref().map_or(Ok(()), print)?;
        if let Some(gloss) = picture_and_gloss(&view) {
            tell(&gloss);
        }
        rounds::dodged(ending)
            .iter()
            .chain(&view.flight.as_ref().and_then(flights::earned))
            .try_for_each(|line| print(line))?;
        if view.day.is_some() {
            // The stars wait for the coach, which other rounds in the terminal do not.
            super::tell_notices(&self.session.tick()?.0);
            if let Some(text) = rounds::share(&self.view()?) {
                tell(&text);
            }
            tell(&rounds::next_word(&self.session.view().now));
        }
        Ok(Some(ending.after))
    }

    /// The same for a word that is to be spelled whole.
    fn spelling(&mut self) -> Result<Option<After>, Failure> {
        loop {
            let view = self.view()?;
            let spelling = view.spelling.clone().unwrap_or_default();
            if let Some((ending, verdict)) = view.ending.as_ref().zip(learning::verdict(&view)) {
                print(&verdict)?;
                if !spelling.mistake.is_empty() {
                    print(&learning::mistake_lines(&spelling.mistake))?;
                }
                if let Some(gloss) = picture_and_gloss(&view) {
                    tell(&gloss);
                }
                return Ok(Some(ending.after));
            }
            let cue: Vec<_> = cues(&view)
                .into_iter()
                .chain(learning::start(&spelling))
                .collect();
            print(&t!(
                "labelled",
                label = t!("spell-it"),
                value = cue.join(" ")
            ))?;
            prompt(&format!("{} ", t!("terminal-spell")));
            let Some(line) = read_line()? else {
                return Ok(None);
            };
            match line.trim() {
                "/hear" => {
                    if let Some(said) = self.hear()? {
                        tell(&said);
                    }
                }
                "/letter" | "/hint" => drop(self.apply(RoundCommand::ShowLetter)?),
                "/giveup" => drop(self.apply(RoundCommand::GiveUp)?),
                line => match line.strip_prefix("/word ").unwrap_or(line) {
                    command if command.starts_with('/') => {}
                    typed => drop(self.apply(RoundCommand::Spell(typed.into()))?),
                },
            }
        }
    }

    /// Gives why not, if the word is not spoken.
    fn hear(&mut self) -> Result<Option<String>, Failure> {
        if !Voice::is_installed() {
            return Ok(Some(t!("voice-missing")));
        }
        let said = |event| {
            if let Event::Say { word, lang, .. } = event {
                Some((word, lang))
            } else {
                None
            }
        };
        let Some((word, lang)) = self.apply(RoundCommand::Hear)?.into_iter().find_map(said) else {
            return Ok(Some(t!("aid-no-voice")));
        };
        self.voice
            .say(&word, lang, self.session.profiles().look().volume, || {});
        Ok(None)
    }

    /// Acts on one line, and gives what there is to say about it.
    fn answer(&mut self, line: &str) -> Result<Option<String>, Failure> {
        let mut letters = line.nfc().filter(|&c| !is_combining_mark(c));
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (first, rest, letters.next(), letters.next()) {
            ("/clue", "", ..) => {
                self.apply(RoundCommand::ShowClue)?;
                let view = self.view()?;
                if let Some(gloss) = picture_and_gloss(&view).filter(|_| view.prompt.clue.is_some())
                {
                    tell(&gloss);
                }
                Some(
                    view.prompt
                        .clue
                        .clone()
                        .or_else(|| picture_and_gloss(&view))
                        .unwrap_or_else(|| rounds::no_clue(&view)),
                )
            }
            ("/hint", "", ..) => {
                self.apply(RoundCommand::Advice)?;
                let view = self.view()?;
                Some(view.advice.ready().map_or_else(
                    || t!("aid-no-advice"),
                    |advice| rounds::advice(advice, &view),
                ))
            }
            ("/letter", "", ..) => self
                .play(RoundCommand::ShowLetter)?
                .or_else(|| Some(t!("aid-no-letter"))),
            ("/hear", "", ..) => self.hear()?,
            ("/giveup", "", ..) => self.apply(RoundCommand::GiveUp).map(|_| None)?,
            ("/word", word, ..) if !word.is_empty() => {
                self.play(RoundCommand::Guess(Guess::Word(word.into())))?
            }
            (.., Some(typed), None) => self.play(RoundCommand::Guess(Guess::Letter(typed)))?,
            _ => Some(t!("terminal-one-letter")),
        })
    }

    fn play(&mut self, command: RoundCommand) -> Result<Option<String>, Failure> {
        let events = self.apply(command)?;
        let board = self.view()?.board;
        Ok(events.iter().find_map(|event| match event {
            // A hit names no letter here: the terminal's wording is fixed.
            Event::Revealed(played) if played.word().is_none() => Some(t!("turn-hit")),
            Event::Missed(played) => Some(rounds::miss(played, &board.alphabet)),
            Event::Refused(refusal) => Some(rounds::refusal(refusal, &board)),
            _ => None,
        }))
    }
}

fn picture_and_gloss(view: &RoundView) -> Option<String> {
    view.prompt
        .picture
        .map(str::to_owned)
        .into_iter()
        .chain(learning::gloss(&view.prompt))
        .reduce(|a, b| format!("{a} {b}"))
}

fn cues(view: &RoundView) -> Option<String> {
    picture_and_gloss(view)
        .into_iter()
        .chain(view.prompt.clue.clone())
        .reduce(|a, b| format!("{a} · {b}"))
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
