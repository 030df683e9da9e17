//! Who may do what. The sitting refuses the rest, and the window does not show it.

use super::{
    Access, ClassCommand, Command, DraftCommand, FileCommand, HistoryCommand, Mode, Problem,
    ProfileCommand, Result, Role, Slot, SlotCommand, View,
};

impl View<'_> {
    /// To anything but the set work.
    pub fn other_play(&self) -> Access {
        if self.work.as_ref().is_some_and(|work| work.left > 0) {
            self.profiles.with_the_teachers_leave()
        } else {
            Access::Open
        }
    }

    pub fn access(&self, command: &Command) -> Access {
        let profiles = self.profiles;
        match command {
            Command::Slot(SlotCommand::Choose(Mode::FirstWords, _))
            | Command::Profile(ProfileCommand::LeaveFirstWords) => {
                profiles.with_the_teachers_leave()
            }
            Command::Slot(
                SlotCommand::Start(_)
                | SlotCommand::StartOn(..)
                | SlotCommand::Leave
                | SlotCommand::Choose(..)
                | SlotCommand::Go(Slot::Daily | Slot::Modes),
            ) if profiles.role() == Role::Child => Access::Never,
            Command::Act(_)
            | Command::Window(_)
            | Command::History(_)
            | Command::Slot(SlotCommand::Launch(_) | SlotCommand::Work)
            | Command::Profile(ProfileCommand::SetLook(_) | ProfileCommand::UnhideWords)
            | Command::Draft(DraftCommand::Cancel)
            | Command::Class(ClassCommand::Unlock(_) | ClassCommand::Lock)
            | Command::File(FileCommand::ExportHistory(..) | FileCommand::BackUpDaily) => {
                Access::Open
            }
            Command::Slot(SlotCommand::Go(slot)) if *slot == self.slot => Access::Open,
            Command::Slot(_) => self.other_play(),
            Command::Profile(ProfileCommand::Switch(id)) if profiles.class.teacher == Some(*id) => {
                profiles.with_the_teachers_leave()
            }
            Command::Profile(ProfileCommand::Switch(_)) => Access::Open,
            Command::Class(ClassCommand::SetPin(Some(_))) if profiles.must_choose_pin() => {
                Access::Open
            }
            Command::Profile(_)
            | Command::Draft(_)
            | Command::List(_)
            | Command::Bin(_)
            | Command::File(_)
            | Command::Class(_)
            | Command::Report(_) => profiles.teaching(),
        }
    }

    pub(super) fn permit(&self, command: &Command) -> Result<()> {
        let shows_words = matches!(
            command,
            Command::Report(_)
                | Command::History(HistoryCommand::Inspect(Some(_)))
                | Command::File(FileCommand::ExportHistory(..))
        );
        match self.access(command) {
            Access::Never | Access::AfterPin => Err(Problem::TeacherOnly),
            Access::Open if shows_words && self.asking.is_some() => Err(Problem::WordIsAsked),
            Access::Open => Ok(()),
        }
    }
}
