//! Speaks a word through the system's voice, on a thread of its own.

use std::sync::mpsc::{Receiver, Sender, channel};

/// A word, its language's code, and the volume in per cent.
type Request = (String, &'static str, u8);

pub struct Voice {
    requests: Option<Sender<Request>>,
    failures: (Sender<()>, Receiver<()>),
}

impl Default for Voice {
    fn default() -> Self {
        Self {
            requests: None,
            failures: channel(),
        }
    }
}

impl Voice {
    /// Whether there is anything to speak with.
    pub fn is_installed() -> bool {
        system::is_installed()
    }

    /// `wake` is called if it fails.
    pub fn say(
        &mut self,
        word: &str,
        lang: &'static str,
        volume: u8,
        wake: impl Fn() + Send + 'static,
    ) {
        let failed = self.failures.0.clone();
        let requests = self.requests.get_or_insert_with(|| {
            let (requests, queue) = channel::<Request>();
            let serve = move || {
                while let Ok(first) = queue.recv() {
                    // A child who presses ten times hears it twice.
                    let (word, lang, volume) = queue.try_iter().last().unwrap_or(first);
                    if !system::speak(&plain(&word), lang, volume) && failed.send(()).is_ok() {
                        wake();
                    }
                }
            };
            drop(
                std::thread::Builder::new()
                    .name("voice".into())
                    .spawn(serve),
            );
            requests
        });
        requests
            .send((word.into(), lang, volume))
            .unwrap_or_default();
    }

    /// Whether a word could not be spoken since the last call.
    pub fn has_failed(&self) -> bool {
        self.failures.1.try_iter().count() > 0
    }
}

/// Speech programs read markup, phonemes in brackets and commands even in their input.
fn plain(word: &str) -> String {
    word.replace(
        |c: char| c.is_ascii_punctuation() && !matches!(c, '\'' | '-' | ',' | '.' | '?'),
        " ",
    )
}

#[cfg(target_os = "linux")]
mod system {
    use std::io::Write;
    use std::process::{Command, Stdio};

    fn has(program: &str) -> bool {
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
            .any(|dir| dir.join(program).is_file())
    }

    pub fn is_installed() -> bool {
        has("espeak-ng") || has("spd-say")
    }

    /// The word goes in through stdin, where it cannot be taken for an option.
    pub fn speak(word: &str, lang: &str, volume: u8) -> bool {
        let voice = match lang {
            "no" => "nb",
            "pt" => "pt-br",
            lang => lang,
        };
        let mut command = Command::new(if has("espeak-ng") {
            "espeak-ng"
        } else {
            "spd-say"
        });
        if has("espeak-ng") {
            command.args([
                "--stdin",
                "-b",
                "1",
                "-s",
                "135",
                "-v",
                voice,
                "-a",
                &volume.to_string(),
            ]);
        } else {
            command.args([
                "--pipe-mode",
                "--wait",
                "--rate",
                "-20",
                "--language",
                voice,
            ]);
        }
        let Ok(mut child) = command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
        else {
            return false;
        };
        let written = child
            .stdin
            .take()
            .is_some_and(|mut stdin| writeln!(stdin, "{word}").is_ok());
        child.wait().is_ok_and(|status| status.success()) && written
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::time::Duration;

    pub fn is_installed() -> bool {
        true
    }

    pub fn speak(word: &str, lang: &str, _volume: u8) -> bool {
        let spoken = || {
            let mut tts = tts::Tts::default().ok()?;
            let lang = if lang == "no" { "nb" } else { lang };
            let voice = tts
                .voices()
                .ok()?
                .into_iter()
                .find(|voice| voice.language().primary_language() == lang)?;
            tts.set_voice(&voice).ok()?;
            tts.speak(word, true).ok()?;
            // It falls silent when it is dropped.
            loop {
                std::thread::sleep(Duration::from_millis(200));
                if !tts.is_speaking().ok()? {
                    return Some(());
                }
            }
        };
        spoken().is_some()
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
}
