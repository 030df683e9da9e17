//! Which of the window's own actions and screens a role allows. The sitting has the last word on commands.

use super::action::Action;
use super::forms::{Ask, Dialog, Forms, Section, Tab};
use crate::play::{Access, ProfileCommand, Slot, View};

pub fn access(action: &Action, view: &View<'_>) -> Access {
    // The Play tab leads a pupil back to the work.
    let leaves_work = |slot| slot != view.slot && slot != Slot::Play;
    match action {
        Action::Do(command)
        | Action::Submit(command)
        | Action::Open(Dialog::Confirm { command, .. }) => view.access(command),
        Action::PlayAs(id) => view.access(&ProfileCommand::Switch(*id).into()),
        Action::Show(tab) if tab.slot().is_some_and(leaves_work) => view.other_play(),
        Action::SetUp(_) => view.other_play(),
        Action::Ask(Ask::History(_)) | Action::Picked(Ask::History(_), _) => Access::Open,
        Action::Open(Dialog::NewPin(_)) if view.profiles.must_choose_pin() => Access::Open,
        Action::Show(Tab::Lists)
        | Action::Section(Section::Class)
        | Action::Report(_)
        | Action::NewList(_)
        | Action::EditList(_)
        | Action::CopyList(_)
        | Action::Ask(_)
        | Action::Picked(..)
        | Action::Open(Dialog::Name { .. } | Dialog::Register { .. } | Dialog::NewPin(_)) => {
            view.profiles.teaching()
        }
        _ => Access::Open,
    }
}

/// Leaves the teacher's screens unless they are open, or the teacher is choosing their PIN just now.
pub fn leave_guarded(forms: &mut Forms, view: &View<'_>) {
    if view.profiles.teaching() == Access::Open || matches!(forms.dialog, Some(Dialog::NewPin(_))) {
        return;
    }
    if forms.tab == Tab::Lists {
        forms.tab = Tab::of(view.slot);
    }
    if forms.section == Section::Class {
        forms.section = Section::Overview;
    }
}
