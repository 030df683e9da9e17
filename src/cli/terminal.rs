//! `wordveil play`: the game, a line at a time.

use std::io::IsTerminal;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::output::{Failure, Outcome, print, prompt, read_line, send, tell, tell_notices};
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
    if !matches!(terminal.scene(), Scene::Empty(_)) {
        let is_test = matches!(terminal.scene(), Scene::Spelling(it) if it.heading.mode.is_test());
        tell(&if is_test {
            t!("terminal-test-help")
        } else {
            t!("terminal-help")
        });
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
            let is_tested = matches!(&scene, Scene::Spelling(it) if it.heading.mode.is_test());
            if is_tested && !self.is_silent && std::io::stdin().is_terminal() {
                self.hear()?.iter().for_each(|why_not| tell(why_not));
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
                duel.answer
                    .iter()
                    .for_each(|answer| tell(&challenges::message(answer)));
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
        rounds::stakes(guessing)
            .iter()
            .for_each(|stakes| tell(stakes));
        prompt(&format!("{} ", t!("terminal-prompt")));
        let Some(line) = read_line()? else {
            return Ok(false);
        };
        self.answer(line.trim(), guessing)?
            .iter()
            .try_for_each(|said| print(said))?;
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
        stage.prompt.clue.iter().try_for_each(|clue| print(clue))?;
        picture_and_gloss(&stage.prompt)
            .iter()
            .for_each(|gloss| tell(gloss));
        rounds::afterword(ending)
            .iter()
            .try_for_each(|line| print(line))?;
        if let Some(Count::Day(_)) = stage.heading.count {
            // The stars wait for the coach, which other rounds in the terminal do not.
            tell_notices(&self.session.tick()?.0);
            if let Scene::Result(judged) = self.scene() {
                rounds::share(&judged).iter().for_each(|text| tell(text));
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
            learning::unspoken(dictation)
                .iter()
                .for_each(|letters| tell(letters));
        }
        prompt(&format!("{} ", t!("terminal-spell")));
        let Some(line) = read_line()? else {
            return Ok(false);
        };
        match line.trim() {
            "/hear" => self.hear()?.iter().for_each(|why_not| tell(why_not)),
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
        learning::remarks(correction)
            .iter()
            .for_each(|remark| tell(remark));
        picture_and_gloss(&correction.prompt)
            .iter()
            .for_each(|gloss| tell(gloss));
        self.go_on()
    }

    fn recap(&mut self, recap: &Recap) -> GoesOn {
        tell_notices(&self.session.tick()?.0);
        if self
            .session
            .view()
            .work
            .is_some_and(|work| work.here && work.is_from_file)
        {
            tell(&t!(
                "labelled",
                label = t!("save-results"),
                value = "wordveil work results FILE"
            ));
        }
        if recap.heading.mode.is_test() {
            let lines = [
                Some(learning::test_title(recap)),
                learning::recap_missed(recap),
                Some(learning::recap_headline(recap)),
            ];
            return lines
                .iter()
                .flatten()
                .try_for_each(|line| print(line))
                .map(|()| false);
        }
        let mut lines = vec![learning::recap_headline(recap)];
        lines.extend(learning::recap_missed(recap));
        // What ordinary play prints is fixed, so its summary is a message.
        if !recap.spelled {
            tell(&lines.join("\n"));
            return self.go_on_if_wanted();
        }
        lines.extend(
            self.session
                .view()
                .studies
                .progress(&recap.scope)
                .map(learning::progress),
        );
        let entries = recap
            .words
            .iter()
            .map(|it| learning::entry(&it.word, &it.prompt));
        entries
            .chain(learning::next_due(recap))
            .for_each(|line| tell(&line));
        // A sitting of Learn has an end.
        print(&lines.join("\n")).map(|()| false)
    }

    /// Gives why not, if the word is not spoken.
    fn hear(&mut self) -> Result<Option<String>, Failure> {
        if !Voice::is_installed() {
            return Ok(Some(t!("voice-missing")));
        }
        for event in self.apply(Act::Hear)? {
            if let Event::Say { text, lang, .. } = event {
                self.is_silent =
                    !self
                        .voice
                        .say_and_wait(&text, lang, self.session.profiles().look().volume);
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
            if guessing.note == Some(Note::ChoiceWaits) {
                tell(&t!("choice-waits"));
            }
            cues(&guessing.stage.prompt)
                .iter()
                .for_each(|cues| tell(cues));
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
            gloss.iter().for_each(|gloss| tell(gloss));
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
