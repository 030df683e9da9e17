//! What a front end can ask for, and what can come back besides a new view.

use std::ops::Range;
use std::path::PathBuf;

use super::{Choice, Desk, HistoryFormat, Input, Look, Plan, Secret, Source};
use crate::game::WordError;
use crate::lists::{ImportError, Options};
use crate::store::{self, Filter, Recovery};

/// A command that the current view does not offer is ignored.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Guess(char),
    ShowClue,
    Hint,
    GiveUp,
    /// Yes to the offer at the end of a round or match.
    Next,
    HideWord,
    UnhideWords,
    /// Plays the reviewed round again from its worst guess, off the record.
    Retry,
    Go(Desk),
    /// Applies at once to a round that has not been touched, else to the next.
    Choose(Choice),
    /// Starts on these words at once. A round in play waits until the player returns to the categories.
    PlayNow(Source),
    Practise,
    SetLook(Look),

    StartMatch(Plan, Option<Secret>),
    Secret(Secret),
    TakeBack,
    Pause(bool),
    /// Has the computer guess now.
    Step,
    EndMatch,
    /// Back from the standings, for a match that was ended by mistake.
    ReopenMatch,
    LeaveMatch,

    AddProfile(String),
    RenameProfile(i64, String),
    SwitchProfile(i64),
    DeleteProfile(i64),

    /// Starts reading a list for the preview.
    Read(Input, Options),
    CancelRead,
    /// Stores the previewed list, over the one with this id if there is one.
    SaveDraft {
        id: Option<String>,
        name: String,
        play: bool,
    },
    RenameList(String, String),
    DeleteList(String),
    UndoDelete,
    ExportList(String, PathBuf),

    OpenBook(Filter),
    /// Loads these rows of the history.
    TurnTo(Range<usize>),
    /// Opens or closes a round of the history.
    Inspect(Option<i64>),
    ExportHistory(HistoryFormat, PathBuf),
    BackUp(PathBuf),
    Restore(PathBuf),
}

pub type Result<T> = std::result::Result<T, Problem>;

/// Why a command did nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Storage(store::Error),
    File(PathBuf, store::Error),
    Word(WordError),
    Import(ImportError),
    UnknownPack(String),
    BuiltinPack(String),
    /// The language with this name has an alphabet but no words.
    NoBuiltinWords(&'static str),
    /// Every word that could be dealt is hidden.
    NoWordsLeft,
    DailyElsewhere,
    BadName,
    NameTaken(String),
    LastProfile,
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

/// News for the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Recovered(Recovery),
    BackupFailed(store::Error),
    /// The stored settings could not be read.
    SettingsReset,
    /// A stored match could not be read.
    MatchLost,
    /// A backup was restored, and what it replaced is kept here.
    Restored(PathBuf),
    Wrote(PathBuf),
    PracticeDone,
}
