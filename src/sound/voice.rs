//! Speaks through the system's voice, on a thread of its own.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

/// A voice that takes longer than this, and so much more for each character, is taken to hang.
const PATIENCE: Duration = Duration::from_secs(6);
const PER_CHARACTER: Duration = Duration::from_millis(150);

/// A text, its language's code, the volume in per cent, and what to call when it has been tried.
type Request = (String, &'static str, u8, Box<dyn FnOnce() + Send>);

pub struct Voice {
    requests: Option<Sender<Request>>,
    /// Whether each text was spoken.
    outcomes: (Sender<bool>, Receiver<bool>),
}

impl Default for Voice {
    fn default() -> Self {
        Self {
            requests: None,
            outcomes: channel(),
        }
    }
}

impl Voice {
    /// Whether there is anything to speak with.
    pub fn is_installed() -> bool {
        system::is_installed()
    }

    /// `wake` is called when there is an [outcome](Self::outcome).
    pub fn say(
        &mut self,
        text: &str,
        lang: &'static str,
        volume: u8,
        wake: impl FnOnce() + Send + 'static,
    ) {
        let outcomes = self.outcomes.0.clone();
        let start = || super::on_thread("voice", move |queue| serve(queue, &outcomes));
        let requests = self.requests.get_or_insert_with(start);
        requests
            .send((text.into(), lang, volume, Box::new(wake)))
            .unwrap_or_default();
    }

    /// Whether the latest text was spoken, if one has been tried since the last call.
    pub fn outcome(&self) -> Option<bool> {
        self.outcomes.1.try_iter().last()
    }

    /// Says a text to its end, and gives whether that could be done.
    pub fn say_and_wait(&mut self, text: &str, lang: &'static str, volume: u8) -> bool {
        let (done, waiting) = channel::<()>();
        self.say(text, lang, volume, move || drop(done));
        waiting.recv().unwrap_or_default();
        self.outcome().unwrap_or(false)
    }
}

fn serve(queue: &Receiver<Request>, outcomes: &Sender<bool>) {
    let mut speaker = system::Speaker::default();
    while let Ok(first) = queue.recv() {
        // A child who presses ten times hears it twice.
        let (text, lang, volume, wake) = queue.try_iter().last().unwrap_or(first);
        let longest = PATIENCE + PER_CHARACTER * text.chars().count() as u32;
        let tag = tag(lang, sys_locale::get_locales());
        let was_spoken = speaker.speak(&plain(&text), &tag, volume, longest);
        if outcomes.send(was_spoken).is_ok() {
            wake();
        }
    }
}

/// The language with the player's own region, if they have one for it: `en-us`.
fn tag(lang: &str, mut locales: impl Iterator<Item = String>) -> String {
    let lang = if lang == "no" { "nb" } else { lang };
    let own = locales.find(|locale| locale.split('-').next() == Some(lang));
    // The built-in Portuguese is Brazil's.
    own.unwrap_or_else(|| if lang == "pt" { "pt-br" } else { lang }.into())
        .to_lowercase()
}

/// Speech programs read markup, phonemes in brackets and commands even in their input.
fn plain(text: &str) -> String {
    text.replace(
        |c: char| c.is_ascii_punctuation() && !matches!(c, '\'' | '-' | ',' | '.' | '?'),
        " ",
    )
}

/// Gives what `poll` comes to, unless that takes too long.
fn within<T>(longest: Duration, mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let begun = Instant::now();
    while begun.elapsed() < longest {
        std::thread::sleep(Duration::from_millis(100));
        if let Some(done) = poll() {
            return Some(done);
        }
    }
    None
}

#[cfg(target_os = "linux")]
mod system {
    use std::io::{Seek, Write};
    use std::process::{Command, Stdio};
    use std::time::Duration;

    fn has(program: &str) -> bool {
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
            .any(|dir| dir.join(program).is_file())
    }

    pub fn is_installed() -> bool {
        has("espeak-ng") || has("spd-say")
    }

    #[derive(Default)]
    pub struct Speaker {
        /// Once speech-dispatcher has failed, no later word waits for it.
        has_failed: bool,
    }

    impl Speaker {
        /// speech-dispatcher comes first, since it has the voice that the user has set up.
        pub fn speak(&mut self, text: &str, tag: &str, volume: u8, longest: Duration) -> bool {
            let loudness = (i32::from(volume) * 2 - 100).to_string();
            let dispatched = [
                "--pipe-mode",
                "--wait",
                "--rate",
                "-20",
                "--volume",
                &loudness,
                "--language",
                tag,
            ];
            let dispatch = || {
                run("spd-say", &["--list-output-modules"], "", longest)
                    .filter(|said| has_a_voice(said))?;
                run("spd-say", &dispatched, text, longest)
            };
            self.has_failed = (self.has_failed && has("espeak-ng")) || dispatch().is_none();
            // It has no voice for most regions.
            let voice = if matches!(tag, "en-us" | "pt-br") {
                tag
            } else {
                tag.split('-').next().unwrap_or(tag)
            };
            let direct = [
                "--stdin",
                "-b",
                "1",
                "-s",
                "135",
                "-v",
                voice,
                "-a",
                &volume.to_string(),
            ];
            // With no sound device it exits with 0, and says "error" on stderr.
            !self.has_failed
                || run("espeak-ng", &direct, text, longest)
                    .is_some_and(|said| !said.contains("error"))
        }
    }

    /// The modules follow a heading. With only the dummy, it plays an apology in place of the text, and reports success.
    fn has_a_voice(modules: &str) -> bool {
        modules
            .lines()
            .skip(1)
            .any(|module| module.trim() != "dummy")
    }

    /// Gives all that it wrote, if it succeeded. The text goes in through stdin, where it cannot be taken for an option.
    fn run(program: &str, arguments: &[&str], text: &str, longest: Duration) -> Option<String> {
        let mut said = tempfile::tempfile().ok()?;
        let mut command = Command::new(program);
        let mut child = command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(said.try_clone().ok()?)
            .stderr(said.try_clone().ok()?)
            .spawn()
            .ok()?;
        // A program that does not want the text may have ended by now.
        drop(
            child
                .stdin
                .take()
                .map(|mut stdin| writeln!(stdin, "{text}")),
        );
        let status = super::within(longest, || child.try_wait().ok()?);
        drop(child.kill().and_then(|()| child.wait()));
        status.filter(|status| status.success())?;
        said.rewind()
            .and_then(|()| std::io::read_to_string(said))
            .ok()
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::time::Duration;

    pub fn is_installed() -> bool {
        true
    }

    /// The one `Tts`, since macOS refuses a second, and the voice that it began with, which is the user's.
    #[derive(Default)]
    pub struct Speaker(Option<(tts::Tts, Option<tts::Voice>)>);

    impl Speaker {
        pub fn speak(&mut self, text: &str, tag: &str, _volume: u8, longest: Duration) -> bool {
            self.try_to_speak(text, tag, longest).is_some()
        }

        fn try_to_speak(&mut self, text: &str, tag: &str, longest: Duration) -> Option<()> {
            if self.0.is_none() {
                let tts = tts::Tts::default().ok()?;
                let own = tts
                    .supported_features()
                    .get_voice
                    .then(|| tts.voice().ok()?)
                    .flatten();
                self.0 = Some((tts, own));
            }
            let (tts, own) = self.0.as_mut()?;
            let speaks = |voice: &tts::Voice| {
                Some(voice.language().primary_language()) == tag.split('-').next()
            };
            let mut voices: Vec<_> = tts.voices().ok()?.into_iter().filter(speaks).collect();
            voices.sort_by_key(|voice| !voice.language().as_str().eq_ignore_ascii_case(tag));
            tts.set_voice(own.as_ref().filter(|own| speaks(own)).or(voices.first())?)
                .ok()?;
            tts.speak(text, true).ok()?;
            // On Windows it says that it is speaking for good after a playback has failed.
            super::within(longest, || {
                (!tts.is_speaking().unwrap_or(false)).then_some(())
            })
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn nothing_that_a_speech_program_obeys_gets_through() {
        assert_eq!(
            super::plain("!-!SET [[h@l]] <b>l'été</b>"),
            " - SET   h l    b l'été  b "
        );
    }

    #[test]
    fn a_language_is_spoken_with_the_players_region() {
        let tag = |lang| super::tag(lang, ["de-AT", "en-US"].map(String::from).into_iter());
        assert_eq!(
            ["en", "de", "fr", "pt", "no"].map(tag),
            ["en-us", "de-at", "fr", "pt-br", "nb"]
        );
    }
}
