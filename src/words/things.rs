//! The things that have a picture, and what twenty languages call them, from `assets/pictures`.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::{Entry, Level};
use crate::game::{Alphabet, Word};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");

/// A thing, in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    /// An emoji.
    pub picture: &'static str,
    pub article: Option<&'static str>,
    pub word: &'static str,
    pub clue: &'static str,
    /// Its line, which is the same in every file.
    line: usize,
}

struct Names {
    things: Vec<Thing>,
    /// By the word in small letters.
    lines: HashMap<String, usize>,
}

static NAMES: LazyLock<Vec<(Alphabet, OnceLock<Names>)>> = LazyLock::new(|| {
    Alphabet::all()
        .filter(|alphabet| has_things(alphabet.code()))
        .map(|alphabet| (alphabet, OnceLock::new()))
        .collect()
});

pub(super) fn has_things(lang: &str) -> bool {
    FILES.contains(format!("{lang}.txt"))
}

/// A test holds that no line is passed over here.
fn rows<const N: usize>(file: &str) -> impl Iterator<Item = [&'static str; N]> + use<N> {
    super::text(&FILES, file)
        .lines()
        .filter_map(|line| line.split(" | ").collect::<Vec<_>>().try_into().ok())
}

fn names(lang: &str) -> Option<(&'static Alphabet, &'static Names)> {
    let (alphabet, names) = NAMES.iter().find(|(alphabet, _)| alphabet.code() == lang)?;
    let read = || {
        let thing = |(line, [picture, article, word, clue]): (usize, [&'static str; 4])| Thing {
            picture,
            article: Some(article).filter(|article| *article != "-"),
            word,
            clue,
            line,
        };
        let things: Vec<Thing> = rows(lang).enumerate().map(thing).collect();
        Names {
            lines: things
                .iter()
                .map(|thing| (alphabet.small(thing.word), thing.line))
                .collect(),
            things,
        }
    };
    Some((alphabet, names.get_or_init(read)))
}

pub(super) fn all(lang: &str) -> &'static [Thing] {
    names(lang).map_or(&[], |(_, names)| &names.things)
}

/// Each thing as a line of a pack, with the file name of the category that it belongs in.
pub(super) fn entries(lang: &str) -> impl Iterator<Item = (&'static str, Entry)> {
    rows("things")
        .zip(all(lang))
        .filter_map(|([_, category, level], thing)| {
            let word = Word::new(thing.word).ok()?;
            let level = Level::from_id(level)?;
            Some((
                category,
                Entry {
                    level,
                    ..Entry::new(word, Some(thing.clue.into()))
                },
            ))
        })
}

impl Thing {
    /// The thing that a word names exactly, whatever its case. A built-in word whose clue is about
    /// something else of the same name has none.
    pub fn named(word: &Word, lang: &str, builtin: bool) -> Option<Self> {
        static OTHER_SENSE: LazyLock<Vec<[&str; 2]>> =
            LazyLock::new(|| rows("other-sense").collect());
        let (alphabet, names) = names(lang)?;
        let thing = names.things[*names.lines.get(&alphabet.small(word.as_str()))?];
        (!builtin || !OTHER_SENSE.contains(&[lang, word.as_str()])).then_some(thing)
    }

    pub fn translated(self, lang: &str) -> Option<Self> {
        all(lang).get(self.line).copied()
    }
}
