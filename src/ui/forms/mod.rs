//! What the player has typed, opened or turned to, and the sitting knows nothing of.

mod editor;
mod setup;

use std::path::PathBuf;

use super::word_entry::WordEntry;
use crate::lists::Format;
use crate::play::{Choice, Command, FileCommand, HistoryFormat, RoundView, Secret};
use crate::play::{Library, Role, Slot, View};
use crate::print::{Paper, Sheet};
pub use editor::{Editor, Unsaved};
pub use setup::MatchSetup;

#[derive(Default)]
pub struct Forms {
    pub tab: Tab,
    pub dialog: Option<Dialog>,
    pub setup: Option<MatchSetup>,
    pub editor: Option<Editor>,
    /// The whole word, while it is being typed.
    pub word: Option<WordEntry>,
    /// What has been typed of a word that is to be spelled.
    pub spelled: String,
    /// A day in the calendar's month, if not this one.
    pub month: Option<jiff::civil::Date>,
    pub section: Section,
    /// The id of the album's category that is open.
    pub category: Option<String>,
    /// Whether the player has opened or closed this round's review, against the setting.
    pub review_turned: bool,
    pub shelf: Shelf,
    /// Whether the grid of names stands in place of the screen.
    pub who: bool,
    /// The class report's first word in view.
    pub first_word: usize,
}

/// Which of the player's lists are shown.
#[derive(Default)]
pub struct Shelf {
    pub search: String,
    pub page: usize,
}

/// A part of the Record screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Overview,
    Album,
    History,
    Matches,
    Class,
}

impl Forms {
    /// The round on screen, if there is one.
    pub fn round<'a>(&self, view: &'a View<'_>) -> Option<&'a RoundView> {
        let hidden_by_form = self.who || (self.tab == Tab::Modes && self.setup.is_some());
        view.round
            .as_ref()
            .filter(|_| self.tab.slot().is_some() && !hidden_by_form)
    }

    pub fn has_dialog(&self, view: &View<'_>) -> bool {
        self.dialog.is_some() || view.inspected.is_some()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Play,
    Daily,
    Modes,
    Lists,
    Record,
    Settings,
}

impl Tab {
    pub const ALL: [Self; 6] = [
        Self::Play,
        Self::Daily,
        Self::Modes,
        Self::Lists,
        Self::Record,
        Self::Settings,
    ];

    /// A pupil has no Lists.
    pub fn shown(role: Role) -> Vec<Self> {
        let is_shown = |tab: &Self| *tab != Self::Lists || role != Role::Pupil;
        Self::ALL.into_iter().filter(is_shown).collect()
    }

    pub fn of(slot: Slot) -> Self {
        match slot {
            Slot::Play => Self::Play,
            Slot::Daily => Self::Daily,
            Slot::Modes => Self::Modes,
        }
    }

    pub fn slot(self) -> Option<Slot> {
        [Slot::Play, Slot::Daily, Slot::Modes]
            .into_iter()
            .find(|&slot| Self::of(slot) == self)
    }

    pub fn label(self) -> String {
        match self {
            Self::Play => t!("tab-play"),
            Self::Daily => t!("tab-daily"),
            Self::Modes => t!("tab-modes"),
            Self::Lists => t!("tab-lists"),
            Self::Record => t!("tab-record"),
            Self::Settings => t!("tab-settings"),
        }
    }
}

pub struct Banner {
    pub text: String,
    pub warning: bool,
    /// Stays until dismissed, and not just until the player does something.
    pub lasting: bool,
}

impl Banner {
    pub fn news(text: String) -> Self {
        Self {
            text,
            warning: false,
            lasting: false,
        }
    }

    pub fn warning(text: String) -> Self {
        Self {
            warning: true,
            ..Self::news(text)
        }
    }
}

#[derive(Clone)]
pub enum Dialog {
    Help,
    Calendar,
    ExportHistory,
    /// For the list with this id.
    Export(String),
    /// With no sheet, the class report is printed.
    Print {
        list: String,
        sheet: Option<Sheet>,
        paper: Paper,
    },
    /// The names as they were pasted, and the PIN of a class that has none yet.
    Register {
        pasted: String,
        pin: [String; 2],
    },
    /// The window is to close while something is unsaved.
    Closing,
    /// With no rules the list is to be learned.
    Work {
        list: String,
        rules: Option<Choice>,
        pupils: Vec<i64>,
    },
    /// A pupil and a word of the class report.
    Tries(usize, usize),
    Scores,
    Unlock(String),
    /// As typed, and typed again.
    NewPin([String; 2]),
    Name {
        of: Named,
        name: String,
    },
    Confirm {
        title: String,
        warning: String,
        yes: String,
        command: Command,
    },
    Secret {
        setter: String,
        secret: Secret,
    },
    /// `replacing` is set once the player has been told that the file exists.
    Path {
        ask: Ask,
        path: String,
        replacing: bool,
    },
}

#[derive(Clone)]
pub enum Named {
    NewProfile { child: bool },
    Profile(i64),
    List(String),
}

impl Dialog {
    pub fn secret(setter: &str) -> Self {
        Self::Secret {
            setter: setter.into(),
            secret: Secret::default(),
        }
    }

    pub fn delete(profile: &crate::store::Profile) -> Self {
        let warning = t!(
            "delete-profile-warning",
            name = &profile.name,
            days = crate::store::BIN_DAYS
        );
        Self::Confirm {
            title: t!("delete-profile"),
            warning,
            yes: t!("delete"),
            command: crate::play::ProfileCommand::Delete(profile.id).into(),
        }
    }

    /// `warning` names the files.
    pub fn delete_damaged(warning: String) -> Self {
        Self::Confirm {
            title: t!("delete-damaged"),
            warning,
            yes: t!("delete"),
            command: crate::play::BinCommand::DeleteDamaged.into(),
        }
    }

    pub fn restore(path: PathBuf) -> Self {
        let warning = t!("restore-warning", path = path.display().to_string());
        Self::Confirm {
            title: t!("restore"),
            warning,
            yes: t!("replace"),
            command: FileCommand::Restore(path).into(),
        }
    }
}

/// What a file is wanted for.
#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    OpenList,
    ExportList(String, Format),
    Sheet(String, Sheet, Paper),
    /// The class report on a list: on this paper, or else as CSV.
    Report(String, Option<Paper>),
    History(HistoryFormat),
    BackUp,
    /// A backup of what could not be saved.
    Rescue,
    Restore,
    Merge,
}

impl Ask {
    pub fn title(&self) -> String {
        match self {
            Self::OpenList => t!("open-file"),
            Self::ExportList(..) | Self::Report(_, None) | Self::History(_) => t!("export"),
            Self::Sheet(..) | Self::Report(..) => t!("save-pdf"),
            Self::BackUp | Self::Rescue => t!("back-up"),
            Self::Merge => t!("merge"),
            Self::Restore => t!("restore"),
        }
    }

    /// The name to suggest for a file that is to be written.
    pub fn file_name(&self, library: &Library) -> Option<String> {
        let of_list = |id: &str, end: &str| format!("{}{end}", library.handle(id));
        Some(match self {
            Self::OpenList | Self::Restore | Self::Merge => return None,
            Self::ExportList(id, format) => of_list(id, ".") + format.ending(),
            Self::Sheet(id, Sheet::List, _) => of_list(id, ".pdf"),
            Self::Sheet(id, Sheet::Practice, _) => of_list(id, "-practice.pdf"),
            Self::Sheet(id, Sheet::WordSearch, _) => of_list(id, "-wordsearch.pdf"),
            Self::Report(id, Some(_)) => of_list(id, "-report.pdf"),
            Self::Report(id, None) => of_list(id, "-report.csv"),
            Self::History(HistoryFormat::Csv) => "wordveil-history.csv".into(),
            Self::History(HistoryFormat::Json) => "wordveil-history.json".into(),
            Self::BackUp => "wordveil-backup.db".into(),
            Self::Rescue => "wordveil-unsaved.db".into(),
        })
    }
}
