//! What a screen can ask the app to do.

use super::dialogs::Dialog;
use super::files::Ask;
use super::screens::Tab;
use super::screens::setup::Setup;
use crate::play::{After, Command, Input, Session, View};

#[derive(Clone, Debug)]
pub enum Action {
    /// A problem with it goes in the banner.
    Do(Command),
    /// From a form or dialog, which shows a problem with it, and closes if there is none.
    Submit(Command),
    Show(Tab),
    Open(Dialog),
    CloseDialog,
    CloseForm,
    SetUp(Box<Setup>),
    NewList(Input),
    EditList(String),
    Ask(Ask),
    /// The file for an [`Action::Ask`].
    Picked(Ask, std::path::PathBuf),
    Copy(String),
    Dismiss,
    Repeat,
    FullScreen(bool),
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Do(command)
    }
}

impl Action {
    /// Yes to the offer at the end of a round, if it has ended.
    pub fn next(view: &View) -> Option<Self> {
        Some(match (view.ending.as_ref()?.after, &view.standings) {
            (After::Secret(seat), Some(standings)) => Self::Open(Dialog::secret(standings.name(seat))),
            _ => Command::Next.into(),
        })
    }
}

/// What every screen is given: the session to read, and a place for its actions.
pub struct Cx<'a> {
    pub session: &'a Session,
    /// Why the open form or dialog was refused.
    pub problem: Option<&'a str>,
    pub actions: Vec<Action>,
}

impl Cx<'_> {
    pub fn send(&mut self, action: Option<impl Into<Action>>) {
        self.actions.extend(action.map(Into::into));
    }

    pub fn show_problem(&self, ui: &mut egui::Ui) {
        if let Some(problem) = self.problem {
            super::widgets::text::warning(ui, problem);
        }
    }
}
