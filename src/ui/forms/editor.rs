//! The list in the editor, and what is kept of it until it is saved.

use crate::lists::Options;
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
    /// The index of the sheet in view.
    pub sheet: Option<usize>,
    /// The sheet and the row of the warning that the player was last taken to.
    pub checked: Option<(usize, usize)>,
    /// The item that is being edited, by its line and its key, and its word and clue as typed.
    pub editing: Option<((usize, String), [String; 2])>,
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
            options: Options {
                changes,
                ..Options::default()
            },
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
            sheet: None,
            checked: None,
            editing: None,
        }
    }

    /// What would be lost if the game ended now.
    pub fn unsaved(&self) -> Option<Unsaved> {
        let typed = matches!(&self.input, Input::Text(text) if !text.trim().is_empty());
        (typed || !self.options.changes.is_empty()).then(|| Unsaved {
            edited: self.edited.clone(),
            name: self.name.clone(),
            input: self.input.clone(),
            changes: self.options.changes.clone(),
        })
    }

    pub fn read(&self) -> DraftCommand {
        DraftCommand::Read(self.input.clone(), self.options.clone())
    }

    /// If the input has changed, or any option but the changes to rows, which are made in place.
    pub fn read_again(&mut self, before: &Options, has_new_input: bool) -> Option<DraftCommand> {
        let changes = self.options.changes.clone();
        if !has_new_input
            && self.options
                == (Options {
                    changes,
                    ..before.clone()
                })
        {
            return None;
        }
        self.editing = None;
        Some(self.read())
    }
}
