//! Who may do what. The sitting refuses the rest, and the window does not show it.

use super::{
    ClassCommand, Command, FileCommand, HistoryCommand, ListCommand, Problem, ProfileCommand,
    Profiles, Result, SlotCommand, View,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Anyone, where nobody is the teacher.
    Player,
    Teacher,
    /// Everyone but the teacher.
    Pupil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Open,
    /// Once the teacher's PIN has been given or, where a class has none, chosen.
    AfterPin,
    Never,
}

impl Profiles {
    pub fn role(&self) -> Role {
        match self.class.teacher {
            None => Role::Player,
            Some(id) if id == self.current().id => Role::Teacher,
            Some(_) => Role::Pupil,
        }
    }

    /// Whether this is the teacher of a class that has no PIN yet.
    pub fn must_choose_pin(&self) -> bool {
        self.role() == Role::Teacher && !self.class.has_pin()
    }

    /// To the report, the lists, the profiles, the bin, the backups and the PIN.
    pub fn teaching(&self) -> Access {
        if self.role() == Role::Pupil {
            Access::Never
        } else if self.must_choose_pin() {
            Access::AfterPin
        } else {
            self.with_the_teachers_leave()
        }
    }

    fn with_the_teachers_leave(&self) -> Access {
        if self.class.is_locked() {
            Access::AfterPin
        } else {
            Access::Open
        }
    }
}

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
            Command::Round(_)
            | Command::History(_)
            | Command::Slot(SlotCommand::Launch(_) | SlotCommand::Work | SlotCommand::Next)
            | Command::Profile(ProfileCommand::SetLook(_) | ProfileCommand::UnhideWords)
            | Command::List(ListCommand::CancelRead)
            | Command::Class(ClassCommand::Unlock(_) | ClassCommand::Lock)
            | Command::File(FileCommand::ExportHistory(..) | FileCommand::BackUpDaily) => {
                Access::Open
            }
            Command::Slot(SlotCommand::Go(slot)) if *slot == self.slot => Access::Open,
            Command::Slot(_) | Command::Profile(ProfileCommand::FirstWords(_)) => self.other_play(),
            Command::Profile(ProfileCommand::Switch(id)) if profiles.class.teacher == Some(*id) => {
                profiles.with_the_teachers_leave()
            }
            Command::Profile(ProfileCommand::Switch(_)) => Access::Open,
            Command::Class(ClassCommand::SetPin(Some(_))) if profiles.must_choose_pin() => {
                Access::Open
            }
            Command::Profile(_)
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
