//! The `wordveil` program.

fn main() -> std::process::ExitCode {
    wordveil::run()
}
