//! What happened, as motion, the announcer and the terminal hear of it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::{Problem, Slot};
use crate::game::{Guess, Played, Refusal};
use crate::store::{self, Gains, Recovery};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The player is now at this slot.
    Moved(Slot),
    /// A round has been dealt or resumed at the player's slot.
    Dealt,
    Revealed(Played),
    Missed(Played),
    /// The guess was not a turn.
    Refused(Refusal),
    /// The round has ended as the player would wish, which against the computer is with the word not found.
    Won,
    Lost,
    /// The round that has just been won has this many stars.
    Starred(u8),
    TimedOut,
    /// With the guess, unless it was a timeout or giving up.
    TakenBack(Option<Guess>),
    /// A flight has come to a fork.
    Forked,
    /// A match, a flight or a run of words has come to its summary.
    Ended,
    /// The text is to be spoken in this language, because the player `asked` or because a setting says so.
    Say {
        text: String,
        lang: &'static str,
        asked: bool,
    },
    Notice(Notice),
}

/// News for the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Recovered(Recovery),
    /// A copy or a backup in the data folder had these, and the database had not.
    Joined(Gains),
    Received(Receipt),
    /// The change is only in memory.
    NotSaved,
    /// All that was only in memory is now in this backup.
    Rescued(PathBuf),
    /// What has been erased may still be in these files, which cannot be read.
    NotCleaned(Vec<PathBuf>),
    DamagedDeleted(usize),
    BackupFailed(store::Error),
    /// A stored setting could not be read.
    SettingsReset,
    /// A stored match could not be read.
    MatchLost,
    /// A backup was restored, and what it replaced is kept here.
    Restored(PathBuf),
    Wrote(PathBuf),
    /// No font has this character of a page that was printed.
    NoFont(char),
    /// What was typed is another word of the list with the same cue, so it is no miss.
    OtherWord(String),
    PupilsAdded(usize),
    /// The list with this name is now the work of so many pupils.
    WorkSet(String, usize),
    /// The list with this name was stored.
    ListSaved(String),
    /// The list had been changed in another window, so this edit was stored beside it, under this name.
    BothKept(String),
}

/// What came of the files that the player gave to be merged.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Receipt {
    /// What the backups among them have added, if there were any.
    pub gains: Option<Gains>,
    /// The names of those who have new rounds, and of those whose results were all here already.
    pub pupils: BTreeSet<String>,
    pub repeats: BTreeSet<String>,
    pub problems: Vec<Problem>,
}

impl From<Played> for Event {
    fn from(played: Played) -> Self {
        if played.hit() {
            Self::Revealed(played)
        } else {
            Self::Missed(played)
        }
    }
}
