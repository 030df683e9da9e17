//! `wordveil play`: the game, a line at a time.

use std::io::IsTerminal;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::output::{
    Failure, Outcome, print, print_each, prompt, read_line, send, tell, tell_each, tell_notices,
};
use crate::game::{Alphabet, Guess, display};
use crate::i18n::{challenges, dotted, flights, learning, problems, rounds};
use crate::play::scene::{Correction, Count, Dictation, Ending, Fork, Guessing, Next, Note, Recap};
use crate::play::{
    Act, Command, Event, FileCommand, Launch, Mode, Problem, Prompt, Scene, Session, SlotCommand,
};
use crate::sound::Voice;

/// Whether the game goes on.
type GoesOn = Result<bool, Failure>;

struct Terminal {
    session: Session,
    saving: bool,
    /// Whether a word has been dealt, and not been introduced yet.
    is_new: bool,
    voice: Voice,
    /// Whether there is no voice, or it failed the last time.
    is_silent: bool,
}

pub fn play(session: Session, launch: Launch) -> Outcome {
    let mut terminal = Terminal {
        session,
        saving: true,
        is_new: true,
        voice: Voice::default(),
        is_silent: !Voice::is_installed(),
    };
    terminal.apply(SlotCommand::Launch(launch))?;
    terminal.apply(FileCommand::BackUpDaily)?;
    match terminal.scene() {
        Scene::Empty(_) => {}
        scene if is_test(&scene) => tell(&t!("terminal-test-help")),
        _ => tell(&t!("terminal-help")),
    }
    while terminal.step()? {}
    terminal.rescue()
}

impl Terminal {
    fn scene(&self) -> Scene {
        self.session.view().scene
    }

    /// The main loop's body: shows the scene, and does what the player then says.
    fn step(&mut self) -> GoesOn {
        let scene = self.scene();
        if std::mem::take(&mut self.is_new) {
            introduce(&scene);
            if is_test(&scene) && !self.is_silent && std::io::stdin().is_terminal() {
                tell_each(self.hear()?);
            }
        }
        match scene {
            Scene::Guessing(guessing) => self.guess(&guessing),
            Scene::Result(ending) => self.result(&ending),
            // What is printed is fixed, so this is a message.
            Scene::Showing(new) => {
                tell(&t!(
                    "labelled",
                    label = t!("new-word"),
                    value = learning::entry(&new.word, &new.prompt)
                ));
                self.go_on()
            }
            Scene::Spelling(dictation) => self.spell(&dictation),
            Scene::Correction(correction) => self.correct(&correction),
            Scene::Recap(recap) => self.recap(&recap),
            Scene::Flight(flight) => {
                print(&flights::summary(&flight).join("\n"))?;
                tell(&flights::share(&flight));
                if flight.day.is_some() {
                    Ok(false)
                } else {
                    self.go_on_if_wanted()
                }
            }
            Scene::Fork(fork) => self.choose(&fork),
            Scene::Duel(duel) => {
                print(&challenges::summary(&duel).join("\n"))?;
                tell_each(duel.answer.as_ref().map(challenges::message));
                Ok(false)
            }
            Scene::Empty(Problem::NothingDue) => print(&t!("nothing-due")).map(|()| false),
            Scene::Empty(problem) => Err(problem.into()),
            Scene::Menu | Scene::Dealing | Scene::Child(_) | Scene::Standings(_) => Ok(false),
        }
    }

    fn apply(&mut self, command: impl Into<Command>) -> Result<Vec<Event>, Failure> {
        let events = send(&mut self.session, command)?;
        self.is_new |= events.contains(&Event::Dealt);
        let trouble = self.session.view().trouble;
        match (trouble, self.saving) {
            (Some(trouble), true) => tell(&problems::not_saving(trouble)),
            (None, false) => tell(&t!("saving-again")),
            _ => {}
        }
        self.saving = trouble.is_none();
        Ok(events)
    }

    fn go_on(&mut self) -> GoesOn {
        self.apply(Act::Next).map(|_| true)
    }

    fn go_on_if_wanted(&mut self) -> GoesOn {
        if again()? { self.go_on() } else { Ok(false) }
    }

    /// Anything that says yes takes the first way.
    fn choose(&mut self, fork: &Fork) -> GoesOn {
        tell(&flights::stock(&fork.flight));
        print(&flights::ways(fork).join("\n"))?;
        loop {
            prompt(&format!("{} [1/2] ", t!("which-way")));
            match read_line()?.as_deref().map(str::trim) {
                None => return Ok(false),
                Some("2") => return self.apply(Act::Choose(1)).map(|_| true),
                Some(line) if line == "1" || says(line, ["yes", &t!("yes")]) => {
                    return self.apply(Act::Choose(0)).map(|_| true);
                }
                Some(_) => {}
            }
        }
    }

    fn guess(&mut self, guessing: &Guessing) -> GoesOn {
        let (.., counter) = rounds::counter(&guessing.stage);
        print(&format!(
            "{}  {counter}",
            display(&guessing.stage.board.word)
        ))?;
        tell_each(rounds::stakes(guessing));
        prompt(&format!("{} ", t!("terminal-prompt")));
        let Some(line) = read_line()? else {
            return Ok(false);
        };
        print_each(self.answer(line.trim(), guessing)?)?;
        Ok(true)
    }

    /// Acts on one line, and gives what there is to say about it.
    fn answer(&mut self, line: &str, guessing: &Guessing) -> Result<Option<String>, Failure> {
        let mut letters = line.nfc().filter(|&c| !is_combining_mark(c));
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let act = match (first, rest, letters.next(), letters.next()) {
            ("/hear", "", ..) => return self.hear(),
            ("/clue", "", ..) => Act::ShowClue,
            ("/hint", "", ..) => Act::Advice,
            ("/letter", "", ..) => Act::ShowLetter,
            ("/giveup", "", ..) => Act::GiveUp,
            ("/word", word, ..) if !word.is_empty() => Act::Guess(Guess::Word(word.into())),
            (.., Some(typed), None) => Act::Guess(typed.into()),
            _ => return Ok(Some(t!("terminal-one-letter"))),
        };
        let events = self.apply(act.clone())?;
        let board = &guessing.stage.board;
        let turn = events.iter().find_map(|event| match event {
            // A hit names no letter here: the terminal's wording is fixed.
            Event::Revealed(played) if played.word().is_none() => Some(t!("turn-hit")),
            Event::Missed(played) => Some(rounds::miss(played, &board.alphabet)),
            Event::Refused(refusal) => Some(rounds::refusal(refusal, board)),
            _ => None,
        });
        Ok(match (act, self.scene()) {
            (Act::ShowClue, Scene::Guessing(now)) => Some(clue(&now)),
            (Act::Advice, Scene::Guessing(now)) => Some(match now.advice.ready() {
                Some(advice) => rounds::advice(advice, &now),
                None => t!("aid-no-advice"),
            }),
            (Act::ShowLetter, _) => turn.or(Some(t!("aid-no-letter"))),
            _ => turn,
        })
    }

    fn result(&mut self, ending @ Ending { stage, .. }: &Ending) -> GoesOn {
        let word = display(&ending.answer);
        print(&if ending.outcome.is_success() {
            t!("terminal-won", word = word)
        } else {
            t!("terminal-lost", word = word)
        })?;
        print_each(stage.prompt.clue.clone())?;
        tell_each(picture_and_gloss(&stage.prompt));
        print_each(rounds::afterword(ending))?;
        if let Some(Count::Day(_)) = stage.heading.count {
            // The stars wait for the coach, which other rounds in the terminal do not.
            tell_notices(&self.session.tick()?.0);
            if let Scene::Result(judged) = self.scene() {
                tell_each(rounds::share(&judged));
            }
            tell(&rounds::next_word(&self.session.view().now));
        }
        match (&ending.next, stage.heading.mode) {
            (Next::Elsewhere, _) | (_, Mode::Chosen) => Ok(false),
            (Next::Summary | Next::Leg | Next::Landing, _)
            | (_, Mode::Learn | Mode::Review | Mode::Challenge | Mode::SecondTry) => self.go_on(),
            _ => self.go_on_if_wanted(),
        }
    }

    fn spell(&mut self, dictation: &Dictation) -> GoesOn {
        let cue: Vec<_> = cues(&dictation.prompt)
            .into_iter()
            .chain(learning::start(dictation))
            .collect();
        print(&t!(
            "labelled",
            label = t!("spell-it"),
            value = cue.join(" ")
        ))?;
        if self.is_silent {
            tell_each(learning::unspoken(dictation));
        }
        prompt(&format!("{} ", t!("terminal-spell")));
        let Some(line) = read_line()? else {
            return Ok(false);
        };
        match line.trim() {
            "/hear" => tell_each(self.hear()?),
            "/letter" | "/hint" if dictation.heading.mode.is_test() => tell(&t!("aid-no-letter")),
            "/letter" | "/hint" => drop(self.apply(Act::ShowLetter)?),
            "/giveup" => drop(self.apply(Act::GiveUp)?),
            line => match line.strip_prefix("/word ").unwrap_or(line) {
                command if command.starts_with('/') => {}
                typed => drop(self.apply(Act::Spell(typed.into()))?),
            },
        }
        Ok(true)
    }

    fn correct(&mut self, correction: &Correction) -> GoesOn {
        print(&learning::verdict(correction))?;
        if !correction.mistake.is_empty() {
            print(&learning::mistake_lines(&correction.mistake))?;
        }
        tell_each(learning::remarks(correction));
        tell_each(picture_and_gloss(&correction.prompt));
        self.go_on()
    }

    fn recap(&mut self, recap: &Recap) -> GoesOn {
        tell_notices(&self.session.tick()?.0);
        let view = self.session.view();
        if view.work.is_some_and(|work| work.here && work.is_from_file) {
            let command = "wordveil work results FILE";
            tell(&t!("labelled", label = t!("save-results"), value = command));
        }
        let headline = learning::recap_headline(recap);
        let missed = learning::recap_missed(recap);
        if recap.heading.mode.is_test() {
            print(&learning::test_title(recap))?;
            print_each(missed)?;
            return print(&headline).map(|()| false);
        }
        let lines = [headline].into_iter().chain(missed);
        // What ordinary play prints is fixed, so its summary is a message.
        if !recap.spelled {
            tell_each(lines);
            return self.go_on_if_wanted();
        }
        for word in &recap.words {
            tell(&learning::entry(&word.word, &word.prompt));
        }
        tell_each(learning::next_due(recap));
        let progress = view.studies.progress(&recap.scope).map(learning::progress);
        // A sitting of Learn has an end.
        print_each(lines.chain(progress)).map(|()| false)
    }

    /// Gives why not, if the word is not spoken.
    fn hear(&mut self) -> Result<Option<String>, Failure> {
        if !Voice::is_installed() {
            return Ok(Some(t!("voice-missing")));
        }
        for event in self.apply(Act::Hear)? {
            if let Event::Say { text, lang, .. } = event {
                let volume = self.session.profiles().look().volume;
                self.is_silent = !self.voice.say_and_wait(&text, lang, volume);
                return Ok(self.is_silent.then(|| t!("voice-failed")));
            }
        }
        Ok(Some(t!("aid-no-voice")))
    }

    /// Offers to save elsewhere what would be lost now, if someone is there to answer.
    fn rescue(&mut self) -> Outcome {
        while self.session.has_unsaved() {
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
}

fn is_test(scene: &Scene) -> bool {
    matches!(scene, Scene::Spelling(it) if it.heading.mode.is_test())
}

/// Says where a word that has just come up is from.
fn introduce(scene: &Scene) {
    if let Some(stage) = scene.stage() {
        let whereabouts = rounds::whereabouts(&stage.company);
        tell(&dotted(
            [rounds::heading(&stage.heading)]
                .into_iter()
                .chain(whereabouts),
        ));
    }
    match scene {
        Scene::Guessing(guessing) => {
            match guessing.note {
                Some(Note::ChoiceWaits) => tell(&t!("choice-waits")),
                Some(Note::TodayWaits) => tell(&t!("today-waits")),
                _ => {}
            }
            tell_each(cues(&guessing.stage.prompt));
        }
        Scene::Result(ending) if ending.stage.heading.mode == Mode::Daily => {
            tell(&t!("daily-done"))
        }
        Scene::Spelling(dictation) => tell(&rounds::heading(&dictation.heading)),
        _ => {}
    }
}

/// The clue, with any picture and meaning told beside it, or else why there is none.
fn clue(guessing: &Guessing) -> String {
    let prompt = &guessing.stage.prompt;
    match (prompt.clue.clone(), picture_and_gloss(prompt)) {
        (Some(clue), gloss) => {
            tell_each(gloss);
            clue
        }
        (None, gloss) => gloss.unwrap_or_else(|| rounds::no_clue(guessing)),
    }
}

fn picture_and_gloss(prompt: &Prompt) -> Option<String> {
    let parts = prompt
        .picture
        .map(str::to_owned)
        .into_iter()
        .chain(learning::gloss(prompt));
    parts.reduce(|a, b| format!("{a} {b}"))
}

fn cues(prompt: &Prompt) -> Option<String> {
    let parts = picture_and_gloss(prompt)
        .into_iter()
        .chain(prompt.clue.clone());
    parts.reduce(|a, b| format!("{a} · {b}"))
}

/// Whether a line is the start of one of these words. Case and accents do not matter.
fn says(line: &str, words: [&str; 2]) -> bool {
    let keys = |text: &str| Alphabet::english().keys_of(text);
    !keys(line).is_empty() && words.iter().any(|word| keys(word).starts_with(&keys(line)))
}

/// Enter alone says yes.
fn again() -> GoesOn {
    loop {
        prompt(&format!("{} ", t!("terminal-again")));
        let Some(line) = read_line()? else {
            return Ok(false);
        };
        if line.trim().is_empty() || says(&line, ["yes", &t!("yes")]) {
            return Ok(true);
        } else if says(&line, ["no", &t!("no")]) {
            return Ok(false);
        }
    }
}
