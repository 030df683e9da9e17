//! Why a command did nothing, and the rule for names.

use std::any::Any;
use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::game::{WordError, is_invisible};
use crate::store;

/// The most characters in the name of a profile, a team or a list.
pub const MAX_NAME: usize = 60;

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Storage(store::Error),
    File(PathBuf, store::Error),
    Word(WordError),
    /// A row of the preview cannot be changed like that.
    Row(crate::lists::Refusal),
    /// A file's name has this ending, of a format that is not written.
    OtherFormat(String),
    UnknownPack(String),
    /// The list has been deleted meanwhile.
    ListGone,
    BuiltinPack(String),
    /// The language with this name has an alphabet but no words.
    NoBuiltinWords(&'static str),
    /// Every word that could be dealt is hidden.
    NoWordsLeft,
    /// No word of the category has the chosen level and length.
    NoWordsFit,
    /// Every word has been begun, and none is due today.
    NothingDue,
    /// Evil mode found no round that can be won under these rules.
    Unwinnable,
    /// Another copy of the game has the round.
    OpenElsewhere,
    BadName,
    NameTaken(String),
    /// A register has this name twice.
    NameTwice(String),
    TooManyProfiles,
    LastProfile,
    BadPin,
    WrongPin,
    WrongSecret,
    /// After wrong PINs or pictures, none is taken for this many seconds.
    Wait(u64),
    UnknownPupil(String),
    /// The pupil has been deleted or put away meanwhile.
    PupilGone,
    /// Results of several names cannot all be one pupil's.
    SeveralPupils,
    Parcel(PathBuf, BadParcel),
    /// A work or results file would be over its limits.
    TooMuchToSend,
    NoWork,
    NoResults,
    TeacherOnly,
    /// It could show the word that the player is being asked.
    WordIsAsked,
    /// The list has more words than these.
    TooManyToPrint(usize),
    /// A job on the worker panicked with these words.
    JobFailed(String),
}

/// What is wrong with a work or results file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadParcel {
    Foreign,
    Damaged,
    Newer,
    TooLarge,
    NotWork,
    NotResults,
}

impl Problem {
    pub(super) fn from_panic(panic: &(dyn Any + Send)) -> Self {
        Self::JobFailed(Self::panic_text(panic).into())
    }

    pub fn panic_text(panic: &(dyn Any + Send)) -> &str {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        formatted
            .or_else(|| panic.downcast_ref::<&str>().copied())
            .unwrap_or_default()
    }
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        Self::Storage(error)
    }
}

impl From<WordError> for Problem {
    fn from(error: WordError) -> Self {
        Self::Word(error)
    }
}

/// Persian words and some emoji need these two, though they cannot be seen.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// With single spaces, and without the characters that cannot be seen or that turn a line round.
fn as_seen(name: &str) -> String {
    let is_kept = |c: &char| !is_invisible(*c) || JOINERS.contains(c) || is_combining_mark(*c);
    let name: String = name.chars().filter(is_kept).collect();
    let words: Vec<&str> = name.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

pub(super) fn same_name(one: &str, other: &str) -> bool {
    as_seen(one).to_lowercase() == as_seen(other).to_lowercase()
}

/// As much of a name as is allowed. One that was given a number, to tell it from another, may be longer.
pub(super) fn shortened(name: &str) -> String {
    name.chars().take(MAX_NAME).collect()
}

pub(super) fn tidy_name(name: &str) -> Result<String> {
    let name = as_seen(name);
    let can_be_seen = |c: char| !(c == ' ' || is_invisible(c) || is_combining_mark(c));
    let is_sound = name.chars().count() <= MAX_NAME
        && name.contains(can_be_seen)
        && !name.contains(char::is_control);
    if is_sound {
        Ok(name)
    } else {
        Err(Problem::BadName)
    }
}
