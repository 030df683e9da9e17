//! Looking after a class: its card in Settings, the register, the PIN, set work and the report.

pub mod pin;
pub mod register;
pub mod report;
pub mod who;
pub mod work;

use egui::Ui;

use super::choices;
use super::settings::profiles::RenameProfile;
use crate::play::{Asking, ClassCommand};
use crate::ui::action::{Action, Cx};
use crate::ui::kit::button::{self, button};
use crate::ui::kit::layout::labelled;
use crate::ui::kit::picker::{pick, picker};
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::text;

/// The card in Settings, for a computer with several players.
pub fn settings(ui: &mut Ui, cx: &mut Cx<'_>) {
    let profiles = cx.view.profiles;
    let class = &cx.view.profiles.class;
    let everyone = || {
        profiles
            .all()
            .iter()
            .map(|profile| (profile.id, profile.name.clone()))
            .collect::<Vec<_>>()
    };
    let times = vec![
        (Asking::Never, t!("off")),
        (Asking::AtStart, t!("asking-start")),
        (Asking::AfterEachSet, t!("asking-set")),
    ];
    cx.send(
        labelled(ui, &t!("asking"), |ui| {
            segmented(ui, &t!("asking"), &class.asking, times)
        })
        .map(ClassCommand::Ask),
    );
    let teacher = labelled(ui, &t!("teacher"), |ui| {
        pick(
            ui,
            &t!("teacher"),
            &class.teacher,
            choices::or_else(t!("nobody"), everyone()),
        )
    });
    cx.send(teacher.map(ClassCommand::Teacher));
    let chosen = labelled(ui, &t!("pupils"), |ui| {
        picker(ui, &t!("edit-pupil"), (&0, &t!("edit-pupil")), everyone)
    });
    let pupil = profiles
        .all()
        .iter()
        .find(|profile| Some(profile.id) == chosen);
    cx.send(pupil.map(|pupil| Action::open(RenameProfile(pupil.clone()))));

    let new = Action::open(pin::NewPin::default());
    let label = if class.has_pin() {
        t!("pin-change")
    } else {
        t!("pin-set")
    };
    let mut buttons = vec![(button(label), new)];
    // A class cannot do without one.
    if class.has_pin() && class.teacher.is_none() {
        buttons.push((button(t!("pin-remove")), ClassCommand::SetPin(None).into()));
    }
    if class.has_pin() && !class.is_locked() {
        buttons.push((button(t!("pin-lock")), ClassCommand::Lock.into()));
    }
    cx.send(labelled(ui, &t!("pin"), |ui| button::wrapped(ui, buttons)));
    text::muted(ui, t!("pin-about"));
}
