//! What the player has typed, opened or turned to, and the sitting knows nothing of.

mod ask;
mod editor;
mod setup;
mod tabs;
mod word_entry;

use super::action::Dialog;
use crate::play::{Scene, Span, Term, View};
pub use ask::{Ask, Printed};
pub use editor::Editor;
pub use setup::MatchSetup;
pub use tabs::{Group, Part, Section, Tab};
pub use word_entry::{WordEntry, WordKey};

#[derive(Default)]
pub struct Forms {
    pub tab: Tab,
    pub dialog: Option<Box<dyn Dialog>>,
    pub setup: Option<MatchSetup>,
    pub editor: Option<Editor>,
    /// The whole word, while it is being typed.
    pub word: Option<WordEntry>,
    /// What has been typed of a word that is to be spelled.
    pub spelled: String,
    /// Whether there is no voice, or it failed the last time.
    pub is_silent: bool,
    pub section: Section,
    /// The id of the album's category that is open.
    pub category: Option<String>,
    /// The part of Settings that was turned to.
    pub group: Option<Group>,
    /// A day in the month that the calendar shows, if that is not this one.
    pub month: Option<jiff::civil::Date>,
    pub shelf: Shelf,
    /// The page that a child's sticker book is open at.
    pub book: Option<usize>,
    /// Whether the grid of names stands in place of the screen.
    pub who: bool,
    /// The name that is being typed there.
    pub name: String,
    pub class: ClassForm,
}

/// Where the teacher is on the Class screen.
#[derive(Default)]
pub struct ClassForm {
    pub part: Part,
    /// The pupil whose page stands in its place.
    pub pupil: Option<i64>,
    pub list: Option<String>,
    pub span: Span,
    pub term: Option<Term>,
    /// The first of a table's columns that is in view.
    pub first_column: usize,
}

/// Which of the player's lists are shown.
#[derive(Default)]
pub struct Shelf {
    pub search: String,
    pub page: usize,
}

impl Forms {
    /// The scene, unless something else is on screen.
    pub fn scene<'a>(&self, view: &'a View<'_>) -> Option<&'a Scene> {
        let is_hidden = self.who || (self.tab == Tab::Modes && self.setup.is_some());
        let is_shown =
            self.tab.slot().is_some() && !is_hidden && !matches!(view.scene, Scene::Menu);
        is_shown.then_some(&view.scene)
    }

    pub fn has_dialog(&self, view: &View<'_>) -> bool {
        self.dialog.is_some() || view.inspected.is_some()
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
