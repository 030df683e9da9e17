//! The words that lists use about themselves, from `assets/list-names.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

static TABLES: LazyLock<Vec<(&str, Vec<String>)>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/list-names.txt")
        .lines()
        .filter_map(|line| line.split_once(" = "));
    lines
        .map(|(table, names)| (table, names.split(' ').map(plain).collect()))
        .collect()
});

/// What a column's name says that it holds. The lower the rank, the surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    // "Word type" and "Meaning of word" hold no words, but "English word" does: so the first of these wins.
    Clue { rank: usize, example: bool },
    Other,
    Word { rank: usize, plainly: bool },
    Language(&'static str),
}

static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
    let mut roles = HashMap::new();
    for (rank, (table, name)) in all_names().enumerate() {
        let role = match table {
            "word" | "answer" => Role::Word {
                rank,
                plainly: table == "word",
            },
            "clue" | "example" => Role::Clue {
                rank,
                example: table == "example",
            },
            "other" | "unit" => Role::Other,
            code if code.len() == 2 => Role::Language(code),
            _ => continue,
        };
        roles.entry(name).or_insert(role);
    }
    roles
});

/// Each name, after that of its table.
fn all_names() -> impl Iterator<Item = (&'static str, &'static str)> {
    TABLES
        .iter()
        .flat_map(|(table, names)| names.iter().map(|name| (*table, name.as_str())))
}

/// The role of a column with this name, such as `Hint` or `Spelling word`.
pub fn role(name: &str) -> Option<Role> {
    if matches!(name.trim(), "#" | "№" | "Nº" | "nº") {
        return Some(Role::Other);
    }
    let words = words(name);
    let roles: Vec<Role> = words
        .iter()
        // "en" and "de" are words too.
        .filter(|word| word.len() > 2 || words.len() == 1 || name.contains(char::is_uppercase))
        .filter_map(|word| ROLES.get(word.as_str()).copied())
        .collect();
    let is_name =
        words.len() <= 3 && (words.len() <= roles.len() + 1 || words.contains(&"of".into()));
    if is_name {
        roles.into_iter().min()
    } else {
        None
    }
}

/// Whether the text counts a part of a course, as `Week 9` does.
pub fn is_unit(text: &str) -> bool {
    let numbered = |pair: &[String]| {
        has("unit", &pair[0]) && pair[1].starts_with(|c: char| c.is_ascii_digit())
    };
    text.contains(|c: char| c.is_ascii_digit()) && words(text).windows(2).any(numbered)
}

/// Whether the text speaks of a list, as `Spelling words` does.
pub fn is_title(text: &str) -> bool {
    words(text).iter().any(|word| has("title", word))
}

/// Whether the text names a field of a worksheet, such as `Name`.
pub fn is_field(text: &str) -> bool {
    matches!(&words(text)[..], [word] if has("field", word))
}

/// Whether the text's first word or two are in a table: `order`, `task` or `letter`.
pub fn opens_as(table: &str, text: &str) -> bool {
    let words = words(text);
    (1..=words.len().min(2)).any(|count| has(table, &words[..count].join("+")))
}

/// Whether the text is a part of speech, an article or a level.
pub fn is_label(text: &str) -> bool {
    let words = words(text);
    !words.is_empty() && words.iter().all(|word| has("label", word))
}

/// Whether a table has this word, in any case and with any accents.
pub fn has(table: &str, word: &str) -> bool {
    static ALL: LazyLock<FxHashSet<(&str, &str)>> = LazyLock::new(|| all_names().collect());
    let all: &FxHashSet<(&str, &str)> = &ALL;
    all.contains(&(table, &plain(word)))
}

pub fn words(text: &str) -> Vec<String> {
    plain(text)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

fn plain(text: &str) -> String {
    text.chars()
        .take(120)
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .flat_map(char::to_lowercase)
        .collect()
}
