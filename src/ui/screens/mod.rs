//! The screens, one to a tab, and the dialogs that open over them.

mod bar;
mod child;
mod choices;
pub mod class;
pub mod dialogs;
pub mod help;
mod lists;
mod modes;
pub mod printing;
mod record;
pub mod round;
mod settings;

use egui::{Context, Ui};

use super::action::{Action, Cx, Dialog};
use super::art::backdrop::Backdrop;
use super::forms::{Banner, Editor, Forms, Tab};
use super::kit::button::button;
use super::kit::layout::{self, card, page};
use super::kit::{Pressed, stops, text};
use super::motion::Motion;
use super::theme;
use crate::play::{Scene, Slot, View};
use round::setting::Setting;

const SMALL_DIALOG: f32 = 440.0;
const WIDE_DIALOG: f32 = 720.0;

/// What a screen reader calls a screen with no round on it.
pub fn name(forms: &Forms) -> String {
    if forms.who {
        t!("names")
    } else {
        t!("screen", name = forms.tab.label())
    }
}

/// Whose record is in use, for a screen reader, where it could be someone else's.
pub fn player(view: &View<'_>, forms: &Forms) -> Option<String> {
    (view.profiles.all().len() > 1 && !forms.who)
        .then(|| t!("playing-as", name = &view.profiles.current().name))
}

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    forms: &mut Forms,
    banner: Option<&Banner>,
    motion: Motion,
) {
    let setting = forms
        .scene(cx.view)
        .map(|_| Setting::of(ui, cx.view, motion));
    if let Some(setting) = &setting
        && setting.has_land
    {
        setting
            .backdrop
            .sky(ui, Backdrop::sky_of(ui.content_rect()));
    }
    let is_night = setting.as_ref().is_some_and(Setting::is_night);
    match (&cx.view.scene, &setting) {
        (Scene::Child(child), Some(setting)) => {
            return theme::at_night(ui, is_night, |ui| {
                child::show(ui, cx, setting, child, &mut forms.book)
            });
        }
        // The grid of names has no tabs over it while the player is a child.
        (Scene::Child(_), None) => {}
        _ if cx.view.profiles.is_signed_out() => bar::news(ui, cx, banner),
        _ => theme::at_night(ui, is_night, |ui| bar::show(ui, cx, forms, banner)),
    }
    match setting {
        Some(setting) => theme::at_night(ui, is_night, |ui| round::show(ui, cx, forms, &setting)),
        None => screen(ui, cx, forms),
    }
}

fn screen(ui: &mut Ui, cx: &mut Cx<'_>, forms: &mut Forms) {
    stops::page(ui, (forms.tab as u8, forms.who), &name(forms));
    match (forms.tab, &mut forms.setup, &mut forms.editor) {
        _ if forms.who => page(ui, "who", |ui, height| {
            class::who::show(ui, cx, height, &mut forms.name)
        }),
        (Tab::Modes, Some(setup), _) => {
            page(ui, "setup", |ui, _| modes::setup::show(ui, cx, setup))
        }
        (Tab::Play | Tab::Daily | Tab::Modes, ..) => {
            page(ui, "modes", |ui, height| modes::menu(ui, cx, height))
        }
        (
            Tab::Lists,
            _,
            Some(Editor {
                edited: Some(_), ..
            }),
        )
        | (Tab::Record | Tab::Class, ..)
            if let Some(slot) = cx.view.asking =>
        {
            page(ui, "asked", |ui, _| word_is_asked(ui, cx, slot))
        }
        (Tab::Lists, _, Some(editor)) => page(ui, "editor", |ui, height| {
            lists::editor::show(ui, cx, editor, height)
        }),
        (Tab::Lists, ..) => page(ui, "lists", |ui, _| lists::show(ui, cx, &mut forms.shelf)),
        (Tab::Record, ..) => {
            let id = format!("{:?} {:?}", forms.section, forms.category);
            page(ui, &id, |ui, _| record::show(ui, cx, forms));
        }
        (Tab::Class, ..) => {
            let id = format!("{:?} {:?}", forms.class.part, forms.class.pupil);
            page(ui, &id, |ui, _| class::show(ui, cx, &mut forms.class));
        }
        (Tab::Settings, ..) => page(ui, "settings", |ui, _| {
            settings::show(ui, cx, &mut forms.group)
        }),
    }
}

/// Shows the round that was opened from the history, or else the open dialog.
pub fn dialog(ctx: &Context, cx: &mut Cx<'_>, forms: &mut Forms) {
    let dialog: &mut dyn Dialog = match (&cx.view.inspected, &mut forms.dialog) {
        (Some(_), _) => &mut record::past::Past,
        (None, Some(dialog)) => &mut **dialog,
        (None, None) => return,
    };
    let width = if dialog.is_wide() {
        WIDE_DIALOG
    } else {
        SMALL_DIALOG
    };
    let closed = layout::dialog(ctx, dialog.id(), &dialog.title(cx.view), width, |ui| {
        dialog.show(ui, cx)
    });
    if closed {
        cx.act(Action::CloseDialog);
    }
}

/// Stands in for a screen that could show the word that is being asked.
fn word_is_asked(ui: &mut Ui, cx: &mut Cx<'_>, slot: Slot) {
    card(ui, |ui| {
        text::announce(&text::body(ui, t!("problem-word-is-asked")));
        let back = ui.add(button(t!("back-to-word")).primary());
        if back.pressed() {
            cx.act(Action::Show(Tab::of(slot)));
        }
    });
}
