//! `wordveil.com`, which a Windows console prefers to `wordveil.exe`. A console does not wait for a program that has
//! a window of its own, so this one starts it and waits in its place.

use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let game = std::env::current_exe().map(|own| own.with_file_name("wordveil.exe"));
    match game.and_then(|game| {
        Command::new(game)
            .args(std::env::args_os().skip(1))
            .status()
    }) {
        Ok(status) => status
            .code()
            .and_then(|code| u8::try_from(code).ok())
            .map_or(ExitCode::FAILURE, ExitCode::from),
        Err(error) => {
            eprintln!("wordveil.exe: {error}");
            ExitCode::FAILURE
        }
    }
}
