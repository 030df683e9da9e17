//! Reads the table of alphabets in `assets/alphabets.txt`.

use std::sync::{LazyLock, Mutex, PoisonError};

/// One section of the table.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Language {
    pub code: &'static str,
    pub name: &'static str,
    pub letters: &'static str,
    pub layout: &'static str,
    pub common: &'static str,
    pub accents: &'static str,
    pub domain: &'static str,
    pub folds: Vec<(char, char)>,
    pub capitals: Vec<(char, char)>,
}

pub(super) static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    include_str!("../../assets/alphabets.txt")
        .split("\n[")
        .skip(1)
        .map(section)
        .collect()
});

impl Language {
    /// A stand-in for a language that is not in the table. It goes by its code, and has English keys.
    pub fn unknown(code: &str) -> &'static Self {
        static MET: Mutex<Vec<&Language>> = Mutex::new(Vec::new());
        let mut met = MET.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(language) = met.iter().find(|language| language.code == code) {
            return language;
        }
        let code = &*code.to_owned().leak();
        let Self {
            letters,
            layout,
            common,
            ..
        } = &LANGUAGES[0];
        met.push_mut(Box::leak(Box::new(Self {
            code,
            name: code,
            letters,
            layout,
            common,
            ..Self::default()
        })))
    }
}

fn section(text: &'static str) -> Language {
    let field = |name: &str| {
        text.lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(" = "))
            .unwrap_or("")
    };
    let pairs = |name: &str| {
        field(name)
            .split_whitespace()
            .filter_map(|pair| pair.chars().next().zip(pair.chars().nth(1)))
            .collect()
    };
    Language {
        code: text.split(']').next().unwrap_or(text),
        name: field("name"),
        letters: field("letters"),
        layout: field("layout"),
        common: field("common"),
        accents: field("accents"),
        domain: field("domain"),
        folds: pairs("folds"),
        capitals: pairs("capitals"),
    }
}
