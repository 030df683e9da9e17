//! A word's article and its meaning in other languages: from the beginner's table, its picture or `assets/meanings`.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::courses::{Basic, column, is_basics, is_course};
use super::{Thing, text};
use crate::game::{Alphabet, Word};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/meanings");

/// Each line, by its word in small letters. It is `word | article`, and then the meanings.
type Lines = HashMap<String, &'static str>;

static TABLES: LazyLock<Vec<(Alphabet, OnceLock<Lines>)>> = LazyLock::new(|| {
    Alphabet::all()
        .map(|alphabet| (alphabet, OnceLock::new()))
        .collect()
});

/// The picture words whose meaning is not their picture's name, or needs its sense: `language | word`, then the meanings.
static SENSES: LazyLock<HashMap<(&str, &str), &str>> = LazyLock::new(|| {
    let entry = |line: &'static str| {
        let (lang, rest) = line.split_once(" | ")?;
        Some(((lang, rest.split_once(" | ")?.0), line))
    };
    text(&FILES, "senses").lines().filter_map(entry).collect()
});

/// The articles among which a learner chooses, in each language that has such.
const ARTICLES: [(&str, &[&str]); 14] = [
    ("de", &["der", "die", "das"]),
    ("es", &["el", "la"]),
    ("es", &["los", "las"]),
    ("fr", &["le", "la"]),
    ("fr", &["un", "une"]),
    ("it", &["il", "lo", "la"]),
    ("it", &["i", "gli", "le"]),
    ("pt", &["o", "a"]),
    ("pt", &["os", "as"]),
    ("nl", &["de", "het"]),
    ("sv", &["en", "ett"]),
    ("da", &["en", "et"]),
    ("el", &["ο", "η", "το"]),
    ("ro", &["un", "o"]),
];

/// The articles that this one is to be told from, with itself.
pub fn articles_like(article: &str, lang: &str) -> Option<&'static [&'static str]> {
    let found = ARTICLES
        .iter()
        .find(|(code, all)| *code == lang && all.contains(&article));
    found.map(|&(_, all)| all)
}

/// The emoji for a word. `pack` is the id of the built-in pack that it is from: a course's words have senses of their own.
pub fn picture(word: &Word, lang: &str, pack: Option<&str>) -> Option<&'static str> {
    match pack {
        Some(id) if is_basics(id) => Basic::of(word, lang)?.picture,
        Some(id) if is_course(id) => None,
        _ => Some(Thing::named(word, lang, pack.is_some())?.picture),
    }
}

fn field(line: &'static str, at: usize) -> Option<&'static str> {
    line.split(" | ").nth(at).filter(|field| *field != "-")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gloss {
    pub word: String,
    /// An article such as `der`, a gender such as `f.` where no article shows it, or both, as in `el f.`.
    pub article: Option<&'static str>,
    /// `None` in the word's own language.
    pub meaning: Option<String>,
}

impl Gloss {
    /// For a word of `lang`, explained in the language `into`. `pack` is the id of the built-in pack that it is from.
    pub fn of(word: &Word, lang: &str, pack: Option<&str>, into: &str) -> Option<Self> {
        let gloss = |word: &str, article, meaning: Option<&str>| {
            Some(Self {
                word: word.into(),
                article,
                meaning: if into == lang {
                    None
                } else {
                    meaning.map(str::to_owned)
                },
            })
        };
        if pack.is_some_and(is_basics) {
            let basic = Basic::of(word, lang)?;
            return gloss(
                word.as_str(),
                basic.article(lang),
                Some(&basic.meaning(into)),
            );
        } else if pack.is_some_and(is_course) {
            return None;
        } else if let Some(thing) = Thing::named(word, lang, pack.is_some()) {
            let sense = SENSES
                .get(&(lang, thing.word))
                .and_then(|line| field(line, 2 + column(into)?));
            return gloss(
                thing.word,
                thing.article,
                sense.or(thing.translated(into).map(|it| it.word)),
            );
        }
        let (alphabet, lines) = TABLES
            .iter()
            .find(|(alphabet, _)| alphabet.code() == lang)?;
        let keyed = |line: &'static str| Some((alphabet.small(field(line, 0)?), line));
        let line = lines
            .get_or_init(|| text(&FILES, lang).lines().filter_map(keyed).collect())
            .get(&alphabet.small(word.as_str()))?;
        gloss(
            field(line, 0)?,
            field(line, 1),
            column(into).and_then(|at| field(line, 2 + at)),
        )
    }

    /// The article alone.
    pub fn spoken_article(&self) -> Option<&'static str> {
        self.article?.split(' ').find(|part| !part.ends_with('.'))
    }

    /// `der Gürtel` or `un’ape`.
    pub fn with_article(&self) -> String {
        match self.spoken_article() {
            None => self.word.clone(),
            Some(elided) if elided.ends_with('’') => format!("{elided}{}", self.word),
            Some(article) => format!("{article} {}", self.word),
        }
    }

    /// As a dictionary would give it: `der Gürtel`, `el ala (f.)` or `pies (m.)`.
    pub fn headword(&self) -> String {
        let gender = self
            .article
            .and_then(|it| it.split(' ').find(|part| part.ends_with('.')));
        gender.map_or(self.with_article(), |gender| {
            format!("{} ({gender})", self.with_article())
        })
    }
}
