//! The list in the editor, and what is kept of it until it is saved.

use crate::lists::{Change, Options};
use crate::play::{DraftCommand, Input, Unsaved};
use crate::store::Edition;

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

    pub fn read(&self) -> DraftCommand {
        DraftCommand::Read(
            self.input.clone(),
            Options {
                changes: self.changes.clone(),
                ..self.options.clone()
            },
        )
    }
}
