//! Runs the real program on a data folder of its own.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub struct Game(tempfile::TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Game {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a scratch folder"))
    }

    /// A path in the scratch folder, where commands run. The data folder is `data`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `program` with the game's environment.
    pub fn launcher(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.0.path())
            .env("WORDVEIL_DATA_DIR", self.path("data"))
            .env("LANG", "C.UTF-8");
        [
            "LC_ALL",
            "LC_MESSAGES",
            "LANGUAGE",
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
        ]
        .into_iter()
        .fold(&mut command, Command::env_remove);
        command
    }

    /// The arguments are split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.launcher(env!("CARGO_BIN_EXE_wordveil"));
        command.args(args.split_whitespace());
        command
    }

    pub fn run(&self, args: &str, input: &str) -> Run {
        finish(self.command(args), input)
    }

    pub fn json(&self, args: &str) -> Value {
        let run = self.run(&format!("{args} --json"), "");
        assert_eq!(run.code, 0, "{}", run.err);
        serde_json::from_str(&run.out).expect("JSON")
    }

    /// Plays one round that counts towards the figures, and loses it.
    pub fn lose(&self) -> Run {
        self.run("play --seed 1", "/giveup\nn\n")
    }
}

pub fn finish(command: Command, input: &str) -> Run {
    let output = assert_cmd::Command::from_std(command)
        .write_stdin(input)
        .output()
        .expect("the program runs");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Run {
        code: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
