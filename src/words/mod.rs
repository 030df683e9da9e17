//! The built-in words: packs, courses, dealing and the daily schedule.

mod category;
mod clue;
pub mod courses;
pub mod daily;
mod deal;
mod dictation;
pub mod drawing;
mod entry;
mod gloss;
mod level;
mod lexicon;
mod pack;
pub mod path;
#[cfg(test)]
mod tests;
mod things;

pub use category::Category;
pub use clue::{BLANK, masked};
pub use deal::draw;
pub use dictation::{dictation, homophone_sentence};
pub use entry::Entry;
pub use gloss::{Gloss, articles_like, picture};
pub use level::{Length, Level};
pub use lexicon::{is_listed, lexicon};
pub use pack::{Pack, builtin, familiar, find, language, languages, texts};
pub use things::Thing;

/// The built-in pack or the course with this id.
pub fn pack(id: &str) -> Option<&'static std::sync::Arc<Pack>> {
    if courses::is_course(id) {
        courses::with_id(id)
    } else {
        builtin(id.split('-').next()?)
            .iter()
            .find(|pack| pack.id == id)
    }
}

/// The text of `STEM.txt` in a folder of assets. Empty if there is none.
fn text(folder: &'static include_dir::Dir, stem: &str) -> &'static str {
    let file = folder.get_file(format!("{stem}.txt"));
    file.and_then(|it| it.contents_utf8()).unwrap_or_default()
}
