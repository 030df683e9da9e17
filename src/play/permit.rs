//! Who may do what. The sitting refuses the rest, and the window does not show it.

use super::{
    Access, Act, ClassCommand, Command, DraftCommand, FileCommand, HistoryCommand, Mode,
    PostCommand, Problem, ProfileCommand, Profiles, ReportCommand, Result, Role, Slot, SlotCommand,
    View, WorkFile,
};
use crate::store::ListInfo;

impl Profiles {
    /// Whether the Class screen is this player's. Format 2 let someone have a PIN without being the teacher.
    pub fn teaches(&self) -> bool {
        match self.role() {
            Role::Teacher => true,
            Role::Player => self.class.door.has_pin(),
            Role::Pupil | Role::Child => false,
        }
    }

    /// Whether this is the teacher of a class that has no PIN yet.
    pub fn must_choose_pin(&self) -> bool {
        self.role() == Role::Teacher && !self.class.door.has_pin()
    }

    /// To the report, the lists, the profiles, the bin, the backups and the PIN.
    pub fn teaching(&self) -> Access {
        if matches!(self.role(), Role::Pupil | Role::Child) {
            Access::Never
        } else if self.must_choose_pin() {
            Access::AfterPin
        } else {
            self.with_the_teachers_leave()
        }
    }

    fn with_the_teachers_leave(&self) -> Access {
        if self.class.door.is_locked() {
            Access::AfterPin
        } else {
            Access::Open
        }
    }
}

impl View<'_> {
    /// The lists that the player can choose to play. In a class, any other may be next week's test.
    pub fn own_lists(&self) -> impl Iterator<Item = &ListInfo> {
        let sees_all =
            self.profiles.class.teacher.is_none() || self.profiles.teaching() == Access::Open;
        let lists = self.library.lists.iter();
        lists.filter(move |list| sees_all || self.profiles.was_given(&list.id))
    }

    /// To anything but the set work.
    pub fn other_play(&self) -> Access {
        if self.work.as_ref().is_some_and(|work| work.left > 0) {
            self.profiles.with_the_teachers_leave()
        } else {
            Access::Open
        }
    }

    /// Whether taking in the file would leave the player with the work that they have, word for word.
    fn has_the_offered_work(&self) -> bool {
        let own = self.profiles.class.work(self.profiles.current().id);
        let (Some(own), Some(WorkFile { work, pack })) = (own, &self.post.offered) else {
            return false;
        };
        (own.id, own.how, own.day) == (work.id, work.how, work.day)
            && matches!(self.library.copy_of(pack), Ok(Some(list)) if list.id == own.list)
    }

    pub fn access(&self, command: &Command) -> Access {
        let profiles = self.profiles;
        match command {
            Command::Window(_)
            | Command::Act(Act::Pause(_))
            | Command::Slot(SlotCommand::Launch(_))
            | Command::History(HistoryCommand::Close)
            | Command::Profile(ProfileCommand::SetLook(_))
            | Command::Class(
                ClassCommand::Unlock(_)
                | ClassCommand::Lock
                | ClassCommand::SignIn(..)
                | ClassCommand::SignOut,
            )
            | Command::Post(PostCommand::Offer(_))
            | Command::File(FileCommand::BackUpDaily) => Access::Open,
            &Command::Profile(ProfileCommand::Switch(id))
                if profiles.class.teacher == Some(id) || profiles.must_sign_in(id) =>
            {
                profiles.with_the_teachers_leave()
            }
            Command::Profile(ProfileCommand::Switch(_)) => Access::Open,
            _ if profiles.is_signed_out() => Access::Never,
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
            | Command::History(_)
            | Command::Slot(SlotCommand::Work)
            | Command::Profile(ProfileCommand::UnhideWords)
            | Command::Draft(DraftCommand::Cancel)
            | Command::File(FileCommand::ExportHistory(..) | FileCommand::ExportResults(_)) => {
                Access::Open
            }
            &Command::Report(ReportCommand::Page(id, _)) if id == profiles.current().id => {
                Access::Open
            }
            Command::Post(PostCommand::Accept) if self.has_the_offered_work() => Access::Open,
            Command::Slot(SlotCommand::Go(slot)) if *slot == self.slot => Access::Open,
            Command::Slot(_) | Command::Post(PostCommand::Accept) => self.other_play(),
            Command::Class(ClassCommand::SetPin(Some(_))) if profiles.must_choose_pin() => {
                Access::Open
            }
            Command::Profile(_)
            | Command::Draft(_)
            | Command::List(_)
            | Command::Bin(_)
            | Command::File(_)
            | Command::Class(_)
            | Command::Post(_)
            | Command::Report(_) => profiles.teaching(),
        }
    }

    pub(super) fn permit(&self, command: &Command) -> Result<()> {
        let shows_words = matches!(
            command,
            Command::Report(_)
                | Command::History(HistoryCommand::Inspect(Some(_)))
                | Command::File(FileCommand::ExportHistory(..) | FileCommand::ExportResults(_))
        );
        match self.access(command) {
            Access::Never | Access::AfterPin => Err(Problem::TeacherOnly),
            Access::Open if shows_words && self.asking.is_some() => Err(Problem::WordIsAsked),
            Access::Open => Ok(()),
        }
    }
}
