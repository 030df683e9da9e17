//! What is asked where a file can be read in more than one way.

use std::fmt;

use encoding_rs::Encoding;

use super::Separator;
use crate::game::Alphabet;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub topic: Topic,
    /// The best guess is first.
    pub readings: Vec<Reading>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Encoding,
    /// This line could be one answer, or have parts.
    Separator {
        line: usize,
    },
    /// This line could be a header, a title or an entry.
    Header {
        line: usize,
    },
    WordColumn,
    ClueColumn,
    /// The other columns could be clues or more words.
    Columns,
    Sheets,
    Language,
    /// The rows fit no one reading well.
    Irregular,
    Names,
}

/// One answer, with what it would give.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub choice: Choice,
    pub count: usize,
    /// An entry or two, from where the readings differ.
    pub rows: Vec<String>,
}

/// One option. Columns and sheets count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Encoding(&'static Encoding),
    Separator(Separator),
    Header(bool),
    WordColumn(usize),
    ClueColumn(usize),
    AllColumns,
    Sheets(Vec<usize>),
    Language(Alphabet),
    NameColumns(Vec<usize>),
}

impl Question {
    /// Its readings are still to be tried.
    pub(super) fn new(topic: Topic, choices: impl IntoIterator<Item = Choice>) -> Self {
        let untried = |choice| Reading {
            choice,
            count: 0,
            rows: Vec::new(),
        };
        Self {
            topic,
            readings: choices.into_iter().map(untried).collect(),
        }
    }
}

/// As the command line takes it.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |all: &[usize]| {
            all.iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(",")
        };
        match self {
            Self::Encoding(encoding) => write!(f, "--encoding {}", encoding.name().to_lowercase()),
            Self::Separator(it) if it.to_string().contains(char::is_alphabetic) => {
                write!(f, "--separator {it}")
            }
            Self::Separator(it) => write!(f, "--separator '{it}'"),
            Self::Header(is) => write!(f, "--header {}", if *is { "yes" } else { "no" }),
            Self::WordColumn(column) => write!(f, "--word-column {column}"),
            Self::ClueColumn(column) => write!(f, "--clue-column {column}"),
            Self::AllColumns => write!(f, "--all-columns"),
            Self::Sheets(sheets) => write!(f, "--worksheet {}", listed(sheets)),
            Self::Language(alphabet) => write!(f, "--lang {}", alphabet.code()),
            Self::NameColumns(columns) => write!(f, "--name-columns {}", listed(columns)),
        }
    }
}
