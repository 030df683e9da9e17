//! What a screen reader is told, and when.

pub mod announcer;
pub mod narration;
#[cfg(target_os = "linux")]
pub mod screen_reader;
