//! Which of the window's own actions and screens a role allows. The sitting has the last word on commands.

use crate::play::{Access, ProfileCommand, Role, Slot, View};
use crate::ui::action::Action;
use crate::ui::forms::{Ask, Forms, Tab};

pub fn access(action: &Action, view: &View<'_>) -> Access {
    // The Play tab leads a pupil back to the work.
    let leaves_work = |slot| slot != view.slot && slot != Slot::Play;
    match action {
        Action::Do(command) | Action::Submit(command) => view.access(command),
        Action::Open(dialog) => dialog.access(view),
        Action::PlayAs(id) => view.access(&ProfileCommand::Switch(*id).into()),
        Action::Merge(_) if let Some(teacher) = view.profiles.class.teacher => {
            view.access(&ProfileCommand::Switch(teacher).into())
        }
        Action::Show(_) if view.profiles.is_signed_out() => Access::Never,
        Action::Show(Tab::Class) if !view.profiles.teaches() => Access::Never,
        Action::Show(tab) if tab.slot().is_some_and(leaves_work) => view.other_play(),
        Action::SetUp(_) | Action::Challenge(_) => view.other_play(),
        Action::Ask(Ask::History(_) | Ask::Results)
        | Action::Picked(Ask::History(_) | Ask::Results, _) => Access::Open,
        Action::Show(Tab::Lists | Tab::Class)
        | Action::PlayAsNew(_)
        | Action::MarkPaper(..)
        | Action::Merge(_)
        | Action::NewList(_)
        | Action::EditList(_)
        | Action::CopyList(_)
        | Action::Ask(_)
        | Action::Picked(..) => view.profiles.teaching(),
        _ => Access::Open,
    }
}

/// Leaves the teacher's screens unless they are open, or the teacher is choosing their PIN just now.
pub fn leave_guarded(forms: &mut Forms, view: &View<'_>) {
    forms.who |= view.profiles.is_signed_out();
    if forms.tab == Tab::Class && !view.profiles.teaches() {
        forms.tab = Tab::of(view.slot);
    }
    if view.profiles.role() == Role::Child {
        (forms.tab, forms.setup) = (Tab::Play, None);
    }
    let is_open = view.profiles.teaching() == Access::Open
        || (view.profiles.must_choose_pin() && forms.dialog.is_some());
    if !is_open && matches!(forms.tab, Tab::Lists | Tab::Class) {
        forms.tab = Tab::of(view.slot);
    }
}
