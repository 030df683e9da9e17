//! What the player has typed, opened or turned to, and the sitting knows nothing of.

use std::path::PathBuf;

use super::word_entry::WordEntry;
use crate::game::RuleSet;
use crate::i18n;
use crate::lists::{Change, Options};
use crate::play::{
    Choice, Command, FileCommand, Form, HistoryFormat, Input, ListCommand, Plan, RoundView, Secret,
};
use crate::play::{Slot, Source, View, teams_form};
use crate::store::Edition;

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
}

impl Forms {
    /// The round on screen, if there is one.
    pub fn round<'a>(&self, view: &'a View<'_>) -> Option<&'a RoundView> {
        let hidden_by_form = self.tab == Tab::Modes && self.setup.is_some();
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
    ExportList(String),
    History(HistoryFormat),
    BackUp,
    Restore,
}

impl Ask {
    pub fn title(&self) -> String {
        match self {
            Self::OpenList => t!("open-file"),
            Self::ExportList(_) | Self::History(_) => t!("export"),
            Self::BackUp => t!("back-up"),
            Self::Restore => t!("restore"),
        }
    }

    /// The name to suggest for a file that is to be written.
    pub fn file_name(&self) -> Option<String> {
        match self {
            Self::OpenList | Self::Restore => None,
            Self::ExportList(id) => Some(format!("{id}.json")),
            Self::History(HistoryFormat::Csv) => Some("wordveil-history.csv".into()),
            Self::History(HistoryFormat::Json) => Some("wordveil-history.json".into()),
            Self::BackUp => Some("wordveil-backup.db".into()),
        }
    }
}

/// The form that starts a match.
#[derive(Clone)]
pub struct MatchSetup {
    pub form: &'static Form,
    pub plan: Plan,
    /// The first word, where the players set the words.
    pub secret: Secret,
}

impl MatchSetup {
    /// Lives to begin with: under Countdown a team's hit would use up everyone's guesses.
    pub fn new(form: &'static Form, choice: &Choice) -> Self {
        let names = (1..)
            .zip(form.names)
            .map(|(n, name)| i18n::numbered(name, n))
            .collect();
        let source = if form.teams {
            choice.source.clone()
        } else {
            Source::All
        };
        let choice = Choice {
            set: RuleSet::Lives,
            source,
            ..choice.clone()
        };
        let plan = Plan {
            names,
            choice,
            rounds: form.teams.then_some(10),
            turn_seconds: None,
        };
        Self {
            form,
            plan,
            secret: Secret::default(),
        }
    }

    /// Teams on the whole of one list.
    pub fn for_list(id: &str, choice: &Choice) -> Self {
        let mut setup = Self::new(
            teams_form(),
            &Choice {
                source: Source::Pack(id.into()),
                ..choice.clone()
            },
        );
        setup.plan.rounds = None;
        setup
    }
}

/// A list being pasted, opened or edited.
pub struct Editor {
    /// The list that this will replace.
    pub edited: Option<Edition>,
    /// `None` until the player types one.
    pub name: Option<String>,
    pub input: Input,
    pub options: Options,
    /// Whether the player has accepted the importer's best guess.
    pub accepted: bool,
    pub show_skipped: bool,
    pub changes: Vec<Change>,
    /// The row of the preview that is being edited: its word or its skipped text, and the word and clue as typed.
    pub editing: Option<(String, [String; 2])>,
}

/// The text in the editor, as it is stored until the list is saved or cancelled.
#[derive(PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Unsaved {
    edited: Option<Edition>,
    name: Option<String>,
    input: Input,
    #[serde(default)]
    changes: Vec<Change>,
}

impl From<Unsaved> for Editor {
    fn from(
        Unsaved {
            edited,
            name,
            input,
            changes,
        }: Unsaved,
    ) -> Self {
        Self {
            edited,
            name,
            changes,
            ..Self::new(input)
        }
    }
}

impl Editor {
    /// The most bytes that the text box takes. Laying out more at each key would make typing lag.
    pub const EDITABLE: usize = 200_000;

    pub fn new(input: Input) -> Self {
        Self {
            edited: None,
            name: None,
            input,
            options: Options::default(),
            accepted: false,
            show_skipped: false,
            changes: Vec::new(),
            editing: None,
        }
    }

    /// What would be lost if the game ended now.
    pub fn unsaved(&self) -> Option<Unsaved> {
        let typed = matches!(&self.input, Input::Text(text) if !text.trim().is_empty());
        (typed || !self.changes.is_empty()).then(|| Unsaved {
            edited: self.edited.clone(),
            name: self.name.clone(),
            input: self.input.clone(),
            changes: self.changes.clone(),
        })
    }

    /// Keeps a change that has been made, for when the list is read again.
    pub fn note(&mut self, change: Change) {
        self.changes.push(change);
        self.editing = None;
    }

    pub fn read(&self) -> ListCommand {
        ListCommand::Read(
            self.input.clone(),
            Options {
                changes: self.changes.clone(),
                ..self.options.clone()
            },
        )
    }
}
