//! Where words come from: built-in packs, the daily schedule and imported lists.

mod clue;
pub mod daily;
mod deal;
mod entry;
pub mod import;
mod pack;
#[cfg(test)]
mod tests;

pub use clue::masked;
pub use deal::{Level, draw};
pub use entry::Entry;
pub use pack::{Pack, builtin, familiar, languages};
