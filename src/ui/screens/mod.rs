//! The screens, one to a tab, and the dialogs that open over them.

mod album;
mod bar;
mod bin;
mod choices;
mod class;
mod dialogs;
mod editor;
mod flight;
mod help;
mod history;
mod lists;
mod matches;
mod modes;
mod preview;
mod recap;
mod record;
mod report;
mod result;
mod round;
mod settings;
mod setup;
mod sharing;
mod spelling;
mod toolbars;
mod who;

use egui::Ui;

use super::action::{Action, Cx};
use super::forms::{Editor, Forms, Tab};
use super::motion::Motion;
use super::theme::PAGE;
use super::widgets::button::button;
use super::widgets::layout::{card, page};
use super::widgets::{Pressed, stops, text};
use crate::play::{Slot, View};
pub use bar::top_bar;
pub use dialogs::{dialog, title};

const WIDE_PAGE: f32 = 1100.0;
const FORM_PAGE: f32 = 720.0;
const SETTINGS_PAGE: f32 = 760.0;
/// The least height at which the pickers come before the word.
const ROOM_FOR_PICKERS: f32 = 450.0;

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

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, forms: &mut Forms, motion: Motion) {
    let round = forms.round(cx.view);
    if round.is_none() {
        stops::page(ui, &name(forms));
    }
    match (forms.tab, round, &mut forms.setup, &mut forms.editor) {
        _ if forms.who => page(ui, "who", WIDE_PAGE, |ui, height| who::show(ui, cx, height)),
        (Tab::Modes, _, Some(setup), _) => {
            page(ui, "setup", FORM_PAGE, |ui, _| setup::show(ui, cx, setup))
        }
        (Tab::Modes, ..) if cx.view.controls.is_none() => {
            page(ui, "modes", PAGE, |ui, _| modes::menu(ui, cx))
        }
        (_, Some(round), ..) if let Some(recap) = &round.recap => {
            page(ui, "recap", PAGE, |ui, _| recap::show(ui, cx, round, recap));
        }
        (_, Some(round), ..) if round.shows_standings() && round.flight.is_some() => {
            page(ui, "flight", PAGE, |ui, height| {
                flight::show(ui, cx, round, height)
            });
        }
        (_, Some(round), ..) if round.shows_standings() => {
            page(ui, "standings", FORM_PAGE, |ui, _| {
                modes::standings(ui, cx, round)
            });
        }
        (Tab::Play | Tab::Daily | Tab::Modes, ..) => {
            page(ui, "round", f32::INFINITY, |ui, height| {
                let bottom = ui.cursor().top() + height;
                // Where large text leaves little room, the word comes first and the pickers are scrolled to.
                let pickers_last = height < ROOM_FOR_PICKERS
                    && round.is_some_and(|round| round.standings.is_none());
                if !pickers_last {
                    toolbars::show(ui, cx);
                }
                let height = bottom - ui.cursor().top();
                match round.and_then(|round| Some((round, round.spelling.as_ref()?))) {
                    Some(spelling) => {
                        spelling::show(ui, cx, height, spelling, &forms.spelled, motion)
                    }
                    None => round::show(ui, cx, height, forms, motion),
                }
                if pickers_last {
                    toolbars::show(ui, cx);
                }
            })
        }
        (
            Tab::Lists,
            _,
            _,
            Some(Editor {
                edited: Some(_), ..
            }),
        )
        | (Tab::Record, ..)
            if let Some(slot) = cx.view.asking =>
        {
            page(ui, "asked", FORM_PAGE, |ui, _| word_is_asked(ui, cx, slot))
        }
        (Tab::Lists, _, _, Some(editor)) => page(ui, "editor", WIDE_PAGE, |ui, height| {
            editor::show(ui, cx, editor, height)
        }),
        (Tab::Lists, ..) => page(ui, "lists", PAGE, |ui, _| {
            lists::show(ui, cx, &mut forms.shelf)
        }),
        (Tab::Record, ..) => {
            let id = format!("{:?} {:?}", forms.section, forms.category);
            page(ui, &id, WIDE_PAGE, |ui, _| record::show(ui, cx, forms));
        }
        (Tab::Settings, ..) => page(ui, "settings", SETTINGS_PAGE, |ui, _| {
            settings::show(ui, cx)
        }),
    }
}

/// Stands in for a screen that could show the word that is being asked.
fn word_is_asked(ui: &mut Ui, cx: &mut Cx<'_>, slot: Slot) {
    card(ui, |ui| {
        text::announce(&text::body(ui, t!("problem-word-is-asked")));
        let back = ui.add(button(t!("back-to-word")).primary());
        cx.send(back.pressed().then_some(Action::Show(Tab::of(slot))));
    });
}
