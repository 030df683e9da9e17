//! What a screen is given, and what it can ask the app to do.

use super::forms::{Ask, Dialog, MatchSetup, Section, Tab};
use super::word_entry::WordKey;
use crate::play::{After, Command, Input, RoundCommand, RoundView, SlotCommand, View};

#[derive(Clone)]
pub enum Action {
    /// A problem with it goes in the banner.
    Do(Command),
    /// From a form or dialog, which shows a problem with it, and closes if there is none.
    Submit(Command),
    /// A key of either keyboard: a guess, or the next letter of a whole word.
    Letter(char),
    Word(WordKey),
    Show(Tab),
    Section(Section),
    /// Goes to the class report on this list.
    Report(String),
    /// Opens or closes the grid of names.
    Who(bool),
    /// Goes on as this profile, with any work that it has.
    PlayAs(i64),
    Open(Dialog),
    CloseDialog,
    CloseForm,
    SetUp(Box<MatchSetup>),
    NewList(Input),
    EditList(String),
    CopyList(String),
    /// Stores the text in the editor, which has just changed.
    KeepText,
    /// Changes a row of the editor's preview.
    Change(crate::lists::Change),
    Ask(Ask),
    /// The file for an [`Action::Ask`].
    Picked(Ask, std::path::PathBuf),
    Copy(String),
    /// Opens or closes the review of the round on screen.
    Review,
    Dismiss,
    Repeat,
    FullScreen(bool),
    /// Closes the window, whatever is unsaved.
    Quit,
}

impl<C: Into<Command>> From<C> for Action {
    fn from(command: C) -> Self {
        Self::Do(command.into())
    }
}

impl Action {
    pub fn submit(command: impl Into<Command>) -> Self {
        Self::Submit(command.into())
    }

    /// Yes to the offer at the end of a round, if it has ended.
    pub fn next(round: &RoundView) -> Option<Self> {
        Some(match (round.ending.as_ref()?.after, &round.standings) {
            (After::Secret(seat), Some(standings)) => {
                Self::Open(Dialog::secret(standings.name(seat)))
            }
            _ => SlotCommand::Next.into(),
        })
    }

    /// Asks first, unless it can be taken back.
    pub fn give_up(round: &RoundView) -> Self {
        if round.has_take_back {
            return RoundCommand::GiveUp.into();
        }
        let title = t!("give-up-ask");
        let warning = if round.flight.is_some() {
            t!("give-up-flight")
        } else {
            t!("give-up-warning")
        };
        Self::Open(Dialog::Confirm {
            title,
            warning,
            yes: t!("give-up"),
            command: RoundCommand::GiveUp.into(),
        })
    }
}

/// What every screen is given: a view to read, and a place for its actions.
pub struct Cx<'a> {
    pub view: &'a View<'a>,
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
