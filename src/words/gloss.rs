//! A word's article and its meaning in other languages: from its picture, or else from `assets/meanings`.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::Thing;
use crate::game::{Alphabet, Word};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/meanings");

/// A line is `word | article`, and then the meaning in each of these.
const COLUMNS: [&str; 7] = ["en", "de", "es", "fr", "it", "pt", "ru"];

/// Each line, by its word in small letters.
type Lines = HashMap<String, &'static str>;

static TABLES: LazyLock<Vec<(Alphabet, OnceLock<Lines>)>> = LazyLock::new(|| {
    Alphabet::all()
        .map(|alphabet| (alphabet, OnceLock::new()))
        .collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gloss {
    pub word: &'static str,
    /// An article such as `der`, or a gender such as `f.` where no article shows it.
    pub article: Option<&'static str>,
    /// `None` in the word's own language.
    pub meaning: Option<&'static str>,
}

impl Gloss {
    /// For a word of `lang`, explained in the language `into`.
    pub fn of(word: &Word, lang: &str, builtin: bool, into: &str) -> Option<Self> {
        if let Some(thing) = Thing::named(word, lang, builtin) {
            let meaning = thing
                .translated(into)
                .filter(|_| into != lang)
                .map(|meaning| meaning.word);
            return Some(Self {
                word: thing.word,
                article: thing.article,
                meaning,
            });
        }
        let (alphabet, lines) = TABLES
            .iter()
            .find(|(alphabet, _)| alphabet.code() == lang)?;
        let lines = lines.get_or_init(|| {
            let text = FILES
                .get_file(format!("{lang}.txt"))
                .and_then(|file| file.contents_utf8())
                .unwrap_or_default();
            text.lines()
                .filter_map(|line| Some((alphabet.small(line.split_once(" | ")?.0), line)))
                .collect()
        });
        let line = lines.get(&alphabet.small(word.as_str()))?;
        let field = |at: usize| line.split(" | ").nth(at).filter(|field| *field != "-");
        let meaning = COLUMNS
            .iter()
            .position(|code| *code == into)
            .and_then(|column| field(2 + column));
        Some(Self {
            word: field(0)?,
            article: field(1),
            meaning,
        })
    }

    /// As a dictionary would give it: `der Gürtel`, `un’ape` or `pies (m.)`.
    pub fn headword(self) -> String {
        match self.article {
            None => self.word.into(),
            Some(gender) if gender.ends_with('.') => format!("{} ({gender})", self.word),
            Some(elided) if elided.ends_with('’') => format!("{elided}{}", self.word),
            Some(article) => format!("{article} {}", self.word),
        }
    }
}
