//! All that a front end can ask of a sitting.

use super::{Act, BinCommand, Choice, ClassCommand, DraftCommand, FileCommand, HistoryCommand};
use super::{
    Launch, ListCommand, Mode, PostCommand, ProfileCommand, ReportCommand, Slot, Source, Start,
};

/// An act that is not on offer is ignored, and a command that the player's role does not allow is refused.
#[derive(Clone)]
pub enum Command {
    Act(Act),
    Slot(SlotCommand),
    Profile(ProfileCommand),
    Draft(DraftCommand),
    List(ListCommand),
    Bin(BinCommand),
    History(HistoryCommand),
    File(FileCommand),
    Class(ClassCommand),
    Post(PostCommand),
    Report(ReportCommand),
    Window(WindowCommand),
}

#[derive(Clone)]
pub enum SlotCommand {
    /// Resumes or deals the first round of the sitting.
    Launch(Launch),
    Go(Slot),
    Start(Start),
    /// Chooses these words for ordinary play or for Learn, and starts on them at once.
    StartOn(Start, Source),
    /// Goes on with the work that the player was set, if any is left.
    Work,
    /// Ends a match or a sitting of Learn, and leaves any other round waiting.
    Leave,
    /// Applies to this mode alone: at once to a round that has not been begun, else to the next.
    Choose(Mode, Choice),
}

/// What is remembered of the window.
#[derive(Clone, Copy)]
pub enum WindowCommand {
    Resized([f32; 2]),
    FullScreen(bool),
}

macro_rules! command_from {
    ($($part:ident($command:ty)),*) => {$(
        impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$part(command)
            }
        }
    )*};
}

command_from! {
    Act(Act), Slot(SlotCommand), Profile(ProfileCommand), Draft(DraftCommand), List(ListCommand), Bin(BinCommand),
    History(HistoryCommand), File(FileCommand), Class(ClassCommand), Post(PostCommand), Report(ReportCommand),
    Window(WindowCommand)
}

impl From<Start> for Command {
    fn from(start: Start) -> Self {
        SlotCommand::Start(start).into()
    }
}
