//! The dialogs that add, rename and delete a profile.

use egui::Ui;

use crate::play::{Access, MAX_NAME, ProfileCommand, View};
use crate::store::{BIN_DAYS, Profile};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::button;
use crate::ui::kit::{Pressed, field};
use crate::ui::screens::dialogs::{Confirm, finish};

/// Gives true if Enter was pressed in it.
pub fn name_field(ui: &mut Ui, name: &mut String) -> bool {
    let input = field::show(
        ui,
        &t!("name"),
        ui.available_width(),
        field::line(name, MAX_NAME),
    );
    field::start_here(&input);
    field::submitted(&input)
}

pub fn delete(profile: &Profile) -> Action {
    Action::open(Confirm {
        title: t!("delete-profile"),
        warning: t!(
            "delete-profile-warning",
            name = &profile.name,
            days = BIN_DAYS
        ),
        yes: t!("delete"),
        command: ProfileCommand::Delete(profile.id).into(),
    })
}

#[derive(Default)]
pub struct AddProfile(String);

impl Dialog for AddProfile {
    fn title(&self, _: &View<'_>) -> String {
        t!("add-profile")
    }

    fn access(&self, view: &View<'_>) -> Access {
        view.profiles.teaching()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let entered = name_field(ui, &mut self.0);
        finish(ui, cx, button(t!("save")).primary(), entered, || {
            Some(Action::submit(ProfileCommand::Add(self.0.clone())))
        });
    }
}

/// With the name as it is being typed.
pub struct RenameProfile(pub Profile);

impl Dialog for RenameProfile {
    fn title(&self, _: &View<'_>) -> String {
        t!("rename")
    }

    fn access(&self, view: &View<'_>) -> Access {
        view.profiles.teaching()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Profile { id, name } = &mut self.0;
        let entered = name_field(ui, name);
        finish(ui, cx, button(t!("save")).primary(), entered, || {
            Some(Action::submit(ProfileCommand::Rename(*id, name.clone())))
        });
        let profiles = cx.view.profiles;
        if profiles.all().len() > 1
            && let Some(profile) = profiles.all().iter().find(|it| it.id == *id)
            && ui.add(button(t!("delete-profile")).quiet()).pressed()
        {
            cx.act(delete(profile));
        }
    }
}
