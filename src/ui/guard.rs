//! What the teacher's PIN guards.

use super::action::Action;
use super::forms::{Ask, Dialog, Forms, Section, Tab};
use crate::play::{ClassCommand, Command, FileCommand, ProfileCommand, Slot, SlotCommand, View};

/// Whether the PIN must be given before this is done.
pub fn needs_pin(action: &Action, view: &View<'_>) -> bool {
    let has_work = view.work.as_ref().is_some_and(|work| work.left > 0);
    view.profiles.class.is_locked()
        && match action {
            Action::Do(command)
            | Action::Submit(command)
            | Action::Open(Dialog::Confirm { command, .. }) => {
                is_the_teachers(command, view, has_work)
            }
            Action::PlayAs(id) => view.profiles.class.teacher == Some(*id),
            Action::Show(Tab::Lists) | Action::Section(Section::Class) | Action::Report(_) => true,
            Action::Show(tab) => {
                has_work
                    && tab
                        .slot()
                        .is_some_and(|slot| slot != view.slot && slot != Slot::Play)
            }
            Action::SetUp(_) => has_work,
            Action::NewList(_) | Action::EditList(_) | Action::CopyList(_) => true,
            // A backup holds the lists, and everyone's record.
            Action::Ask(ask) | Action::Picked(ask, _) => !matches!(ask, Ask::History(_)),
            Action::Open(dialog) => matches!(
                dialog,
                Dialog::Name { .. } | Dialog::Register(_) | Dialog::NewPin(_)
            ),
            _ => false,
        }
}

fn is_the_teachers(command: &Command, view: &View<'_>, has_work: bool) -> bool {
    match command {
        Command::Round(_) | Command::History(_) => false,
        Command::Slot(SlotCommand::Work | SlotCommand::Next) => false,
        Command::Slot(_) => has_work,
        Command::Profile(ProfileCommand::SetLook(_) | ProfileCommand::UnhideWords) => false,
        Command::Profile(ProfileCommand::FirstWords(_)) => has_work,
        Command::Profile(ProfileCommand::Switch(id)) => view.profiles.class.teacher == Some(*id),
        Command::Class(command) => !matches!(command, ClassCommand::Unlock(_) | ClassCommand::Lock),
        Command::File(command) => !matches!(command, FileCommand::ExportHistory(..)),
        Command::Profile(_) | Command::List(_) | Command::Bin(_) | Command::Report(_) => true,
    }
}

/// Leaves the screens that a locked game must not show.
pub fn leave_guarded(forms: &mut Forms, view: &View<'_>) {
    if view.profiles.class.is_locked() {
        if forms.tab == Tab::Lists {
            forms.tab = Tab::of(view.slot);
        }
        if forms.section == Section::Class {
            forms.section = Section::Overview;
        }
    }
}
