//! The categories' names in the interface's languages, from `assets/categories.txt`.

use std::sync::LazyLock;

/// A row of language codes, then a row for each category that starts with its packs' file name.
static TABLE: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    include_str!("../../assets/categories.txt")
        .lines()
        .map(|line| line.split(" | ").collect())
        .collect()
});

/// The name of the beginner's course, as a row of that table.
const BASICS: [&str; 8] = [
    "basics",
    "First 1,000 words",
    "Die ersten 1000 Wörter",
    "Las primeras 1000 palabras",
    "Les 1000 premiers mots",
    "Le prime 1000 parole",
    "As primeiras 1000 palavras",
    "Первая тысяча слов",
];

/// Whether a pack's id is that of a beginner's course.
pub fn is_basics(id: &str) -> bool {
    id.ends_with("-basics")
}

/// English stands in for a language that the interface does not have.
fn column(lang: &str) -> usize {
    TABLE[0].iter().position(|code| *code == lang).unwrap_or(1)
}

/// Where a word is from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    /// With its row.
    Builtin(usize),
    /// The beginner's course, and a topic of it with its row of names.
    Basics,
    Topic([&'static str; 7]),
    /// A player's list, whose name is never translated.
    Named(String),
}

impl Category {
    /// From a pack's id, language and name. A daily word has no pack, and goes by the name.
    pub fn of(pack: Option<&str>, lang: &str, name: &str) -> Self {
        if pack.is_some_and(is_basics) {
            return Self::Basics;
        }
        let is_it = |row: &Vec<&str>| match pack {
            Some(id) => id.split_once('-') == Some((lang, row[0])),
            None => row[column(lang)] == name,
        };
        TABLE
            .iter()
            .position(is_it)
            .map_or_else(|| Self::Named(name.into()), Self::Builtin)
    }

    /// Whether some language has this word in a category's name, as `Animals` or `Fruits`.
    pub fn is_name(word: &str) -> bool {
        let word = word.to_lowercase();
        let mut names = TABLE[1..]
            .iter()
            .flat_map(|row| &row[1..])
            .flat_map(|name| name.split([' ', ',']));
        word.chars().count() > 3 && names.any(|name| name.to_lowercase() == word)
    }

    /// The emoji on its page of the album, from `assets/pictures/covers.txt`.
    pub fn cover(&self) -> &'static str {
        let Self::Builtin(row) = self else { return "" };
        let mut covers = include_str!("../../assets/pictures/covers.txt")
            .lines()
            .filter_map(|line| line.split_once(' '));
        covers
            .find(|&(_, stem)| stem == TABLE[*row][0])
            .map_or("", |(emoji, _)| emoji)
    }

    pub fn name(&self, lang: &str) -> &str {
        match self {
            Self::Builtin(row) => TABLE[*row][column(lang)],
            Self::Basics => BASICS[column(lang)],
            Self::Topic(names) => names[column(lang) - 1],
            Self::Named(name) => name,
        }
    }
}
