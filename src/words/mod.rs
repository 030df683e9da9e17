//! The built-in words: packs, dealing and the daily schedule.

mod clue;
pub mod daily;
mod deal;
mod entry;
mod pack;
#[cfg(test)]
mod tests;

pub use clue::masked;
pub use deal::{Level, draw, hardest_first};
pub use entry::Entry;
pub use pack::{Pack, builtin, familiar, find, language, languages, pack};
