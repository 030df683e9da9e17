//! What a screen or a dialog is given, and what it can ask the app to do.

use std::path::PathBuf;

use egui::Ui;

use super::forms::{Ask, MatchSetup, Section, Tab, WordKey};
use crate::challenge::{Challenge, Unreadable};
use crate::lists::Change;
use crate::play::{Access, ClassCommand, Command, Input, View};

pub enum Action {
    /// A problem with it goes in the banner.
    Do(Command),
    /// From a form or dialog, which shows a problem with it, and closes if there is none.
    Submit(Command),
    /// The same for giving or choosing the PIN, after which what was waiting for it is done.
    Pin(ClassCommand),
    /// A key of either keyboard: a guess, or the next letter of a whole word.
    Letter(char),
    Word(WordKey),
    /// Puts this article before the word that is being spelled.
    Article(&'static str),
    Show(Tab),
    Section(Section),
    /// Opens or closes the grid of names.
    Who(bool),
    /// Goes on as this profile, with any work that it has.
    PlayAs(i64),
    /// The same for a pupil who has chosen this secret picture, and for someone who has just typed their name.
    SignIn(i64, usize),
    PlayAsNew(String),
    /// Opens the marking of a list's test on paper, for these pupils.
    MarkPaper(String, Vec<i64>),
    /// Files that were dropped on the window, or that it was started with.
    OpenFiles(Vec<PathBuf>),
    /// Results files and backups.
    Merge(Vec<PathBuf>),
    Open(Box<dyn Dialog>),
    CloseDialog,
    CloseForm,
    SetUp(Box<MatchSetup>),
    NewList(Input),
    EditList(String),
    CopyList(String),
    /// Stores the text in the editor, which has just changed.
    KeepText,
    /// Changes a row of the editor's preview.
    Change(Change),
    Ask(Ask),
    /// The file for an [`Action::Ask`].
    Picked(Ask, PathBuf),
    Copy(String),
    /// A pasted message with a challenge, or with what is left of one.
    Challenge(Result<Box<Challenge>, Unreadable>),
    Tickle,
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

    pub fn open(dialog: impl Dialog + 'static) -> Self {
        Self::Open(Box::new(dialog))
    }
}

/// Opens over a screen, and holds what has been typed in it.
pub trait Dialog {
    fn title(&self, view: &View<'_>) -> String;

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>);

    /// Who may open it.
    fn access(&self, _: &View<'_>) -> Access {
        Access::Open
    }

    fn is_wide(&self) -> bool {
        false
    }

    fn id(&self) -> &'static str {
        std::any::type_name::<Self>()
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
    pub fn act(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// The same for what a control gives only when it is used.
    pub fn send(&mut self, action: Option<impl Into<Action>>) {
        self.actions.extend(action.map(Into::into));
    }

    pub fn show_problem(&self, ui: &mut Ui) {
        if let Some(problem) = self.problem {
            super::kit::text::warning(ui, problem);
        }
    }
}
