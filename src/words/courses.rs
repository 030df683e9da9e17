//! Words that are there to be learned, and that ordinary play does not deal: a beginner's first 1,000 in seven
//! languages, and English school lists. They are in `assets/courses`.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock, OnceLock};

pub use super::category::is_basics;
use super::{Category, Entry, Pack};
use crate::game::{Alphabet, Word};

pub(super) const BASICS: &str = include_str!("../../assets/courses/basics.txt");
pub(super) const SCHOOL: &str = include_str!("../../assets/courses/school.txt");

/// The languages of a table's columns.
pub(super) const COLUMNS: [&str; 7] = ["en", "de", "es", "fr", "it", "pt", "ru"];
/// What the ids of courses with American spelling start with. The others start with their language.
const AMERICAN: &str = "en-us";

pub(super) fn column(lang: &str) -> Option<usize> {
    COLUMNS.iter().position(|code| *code == lang)
}

/// A line of the beginner's table, under its topic.
#[derive(Clone, Copy)]
pub struct Basic {
    pub picture: Option<&'static str>,
    cells: [&'static str; 7],
    /// Its names.
    pub topic: [&'static str; 7],
}

fn fields(line: &'static str) -> Option<(&'static str, [&'static str; 7])> {
    let (first, rest) = line.split_once(" | ")?;
    Some((
        first,
        rest.split(" | ").collect::<Vec<_>>().try_into().ok()?,
    ))
}

pub(super) static TABLE: LazyLock<Vec<Basic>> = LazyLock::new(|| {
    let mut topic = [""; 7];
    let line = |(first, cells): (&'static str, _)| {
        if first.starts_with('#') {
            topic = cells;
            return None;
        }
        Some(Basic {
            picture: Some(first).filter(|it| *it != "-"),
            cells,
            topic,
        })
    };
    BASICS.lines().filter_map(fields).filter_map(line).collect()
});

impl Basic {
    /// The first line that has this word. A word's later senses are not taught again.
    pub fn of(word: &Word, lang: &str) -> Option<Self> {
        static LINES: [OnceLock<HashMap<&str, usize>>; 7] = [const { OnceLock::new() }; 7];
        let at = column(lang)?;
        let spellings =
            |(line, it): (usize, &Basic)| it.cell(at).1.split('~').map(move |word| (word, line));
        let lines =
            LINES[at].get_or_init(|| TABLE.iter().enumerate().rev().flat_map(spellings).collect());
        lines.get(word.as_str()).map(|&line| TABLE[line])
    }

    /// A cell is `[article] word (sense)`, and a word may be `British~American`.
    fn cell(&self, at: usize) -> (Option<&'static str>, &'static str, Option<&'static str>) {
        let cell = self.cells[at];
        let marked = cell
            .strip_prefix('[')
            .and_then(|rest| rest.split_once("] "));
        let (article, rest) = marked.map_or((None, cell), |(article, rest)| (Some(article), rest));
        let word = rest.split(" (").next().unwrap_or(rest);
        (article, word, rest.get(word.len() + 1..))
    }

    pub(super) fn article(&self, lang: &str) -> Option<&'static str> {
        self.cell(column(lang)?).0
    }

    /// With its sense, where the word has several.
    pub(super) fn meaning(&self, lang: &str) -> String {
        let (article, word, sense) = self.cell(column(lang).unwrap_or(0));
        let word = word.replace('~', " / ");
        let parts = [article.filter(|it| *it == "to"), Some(&word), sense];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// One side of each `British~American` pair in a text.
fn spelled(text: &str, american: bool) -> String {
    let one = |piece: &str| match piece.split_once('~') {
        Some((_, theirs)) if american => theirs.into(),
        Some((ours, theirs)) => format!("{ours}{}", theirs.trim_start_matches(char::is_alphabetic)),
        None => piece.to_owned(),
    };
    text.split_inclusive(|c: char| !c.is_alphabetic() && c != '~')
        .map(one)
        .collect()
}

fn course(id: String, name: &str, alphabet: &Alphabet, entries: Vec<Entry>) -> Arc<Pack> {
    Arc::new(Pack {
        builtin: true,
        ..Pack::list(id, name.into(), alphabet, entries)
    })
}

fn prefix(lang: &str, american: bool) -> &str {
    if american && lang == "en" {
        AMERICAN
    } else {
        lang
    }
}

/// The beginner's words of a language, in teaching order. The other country's spelling is right too.
pub fn basics(lang: &str, american: bool) -> Option<&'static Arc<Pack>> {
    static PACKS: [[OnceLock<Arc<Pack>>; 2]; 7] = [const { [const { OnceLock::new() }; 2] }; 7];
    let at = column(lang)?;
    let alphabet = Alphabet::new(lang)?;
    let american = american && lang == "en";
    Some(PACKS[at][usize::from(american)].get_or_init(|| {
        let entry = |basic: &Basic| {
            let [word, other] =
                [american, !american].map(|side| Word::new(&spelled(basic.cell(at).1, side)).ok());
            let also = other
                .filter(|other| Some(other) != word.as_ref())
                .into_iter()
                .collect();
            Some(Entry {
                also,
                ..Entry::new(word?, None)
            })
        };
        let mut seen = HashSet::new();
        let entries = TABLE
            .iter()
            .filter_map(entry)
            .filter(|it| seen.insert(it.word.clone()));
        let id = format!("{}-basics", prefix(lang, american));
        course(
            id,
            Category::Basics.name(lang),
            &alphabet,
            entries.collect(),
        )
    }))
}

/// The statutory words of each school year, and then the weekly lists.
pub fn school(american: bool) -> &'static [Arc<Pack>] {
    static PACKS: [OnceLock<Vec<Arc<Pack>>>; 2] = [const { OnceLock::new() }; 2];
    let list = |text: &str| {
        let (head, lines) = text.split_once('\n')?;
        let (stem, name) = head.trim_start_matches("# ").split_once(" | ")?;
        let entry = |(word, sentence): (&str, &str)| {
            Some(Entry::new(Word::new(word).ok()?, Some(sentence.into())))
        };
        let entries = lines
            .lines()
            .filter_map(|line| line.split_once(" | "))
            .filter_map(entry)
            .collect();
        Some(course(
            format!("{}-school-{stem}", prefix("en", american)),
            name,
            &Alphabet::english(),
            entries,
        ))
    };
    PACKS[usize::from(american)].get_or_init(|| {
        spelled(SCHOOL, american)
            .split("\n# ")
            .filter_map(list)
            .collect()
    })
}

pub fn is_course(id: &str) -> bool {
    is_basics(id) || (id.starts_with("en-") && id.contains("-school-"))
}

pub(super) fn with_id(id: &str) -> Option<&'static Arc<Pack>> {
    let (lang, american) = (id.split('-').next()?, id.starts_with(AMERICAN));
    let found = if is_basics(id) {
        basics(lang, american)
    } else {
        school(american).iter().find(|it| it.id == id)
    };
    found.filter(|pack| pack.id == id)
}

/// Those that a player is offered in a language.
pub fn all(lang: &str, american: bool) -> impl Iterator<Item = &'static Arc<Pack>> + use<> {
    let lists = if lang == "en" { school(american) } else { &[] };
    basics(lang, american).into_iter().chain(lists)
}
