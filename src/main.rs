//! The `wordveil` program.

// A double click opens no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    // A command uses the console that it was typed in. After a double click there is none.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).unwrap_or_default();
    wordveil::run()
}
