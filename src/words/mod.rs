//! The built-in words: packs, dealing and the daily schedule.

mod category;
mod clue;
pub mod daily;
mod deal;
mod entry;
mod gloss;
mod level;
mod lexicon;
mod pack;
#[cfg(test)]
mod tests;
mod things;

pub use category::Category;
pub use clue::masked;
pub use deal::draw;
pub use entry::Entry;
pub use gloss::Gloss;
pub use level::{Length, Level};
pub use lexicon::{is_listed, lexicon};
pub use pack::{Pack, builtin, familiar, find, language, languages, pack, texts};
pub use things::Thing;
