//! The screens, one to a tab, and the dialogs that open over them.

mod bar;
mod choices;
pub mod class;
pub mod dialogs;
pub mod help;
mod lists;
mod modes;
mod record;
pub mod round;
mod settings;

use egui::{Context, Ui};

use super::action::{Action, Cx, Dialog};
use super::forms::{Editor, Forms, Tab};
use super::kit::button::button;
use super::kit::layout::{self, card, page};
use super::kit::{Pressed, Style, stops, text};
use super::motion::Motion;
use super::theme::PAGE;
use crate::i18n::problems;
use crate::play::{Act, Offer, Scene, Slot, View};
pub use bar::top_bar;
use round::{spelling, summaries, toolbars};

const WIDE_PAGE: f32 = 1100.0;
const FORM_PAGE: f32 = 720.0;
const SETTINGS_PAGE: f32 = 760.0;
const SMALL_DIALOG: f32 = 440.0;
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
    if forms.scene(cx.view).is_some() {
        return scene(ui, cx, forms, motion);
    }
    stops::page(ui, (forms.tab as u8, forms.who), &name(forms));
    match (forms.tab, &mut forms.setup, &mut forms.editor) {
        _ if forms.who => page(ui, "who", WIDE_PAGE, |ui, height| {
            class::who::show(ui, cx, height)
        }),
        (Tab::Modes, Some(setup), _) => page(ui, "setup", FORM_PAGE, |ui, _| {
            modes::setup::show(ui, cx, setup)
        }),
        (Tab::Play | Tab::Daily | Tab::Modes, ..) => {
            page(ui, "modes", PAGE, |ui, _| modes::menu(ui, cx))
        }
        (
            Tab::Lists,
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
        (Tab::Lists, _, Some(editor)) => page(ui, "editor", WIDE_PAGE, |ui, height| {
            lists::editor::show(ui, cx, editor, height)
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

fn scene(ui: &mut Ui, cx: &mut Cx<'_>, forms: &Forms, motion: Motion) {
    match &cx.view.scene {
        Scene::Guessing(it) => stage(ui, cx, |ui, cx, height| {
            round::guessing(ui, cx, height, it, forms.word.as_ref(), motion)
        }),
        Scene::Result(it) => stage(ui, cx, |ui, cx, height| {
            round::ending(ui, cx, height, it, forms.reviewing, motion)
        }),
        Scene::Spelling(it) => stage(ui, cx, |ui, cx, height| {
            spelling::dictation(ui, cx, height, it, &forms.spelled)
        }),
        Scene::Correction(it) => stage(ui, cx, |ui, cx, height| {
            spelling::correction(ui, cx, height, it)
        }),
        Scene::Recap(it) => page(ui, "recap", FORM_PAGE, |ui, _| summaries::recap(ui, cx, it)),
        Scene::Flight(it) => page(ui, "flight", FORM_PAGE, |ui, _| {
            summaries::flight(ui, cx, it)
        }),
        Scene::Standings(it) => page(ui, "standings", FORM_PAGE, |ui, _| {
            summaries::standings(ui, cx, it)
        }),
        Scene::Empty(problem) => waiting(ui, cx, forms, problems::problem(problem)),
        Scene::Dealing | Scene::Menu => waiting(ui, cx, forms, t!("thinking")),
    }
}

fn stage(ui: &mut Ui, cx: &mut Cx<'_>, add: impl FnOnce(&mut Ui, &mut Cx<'_>, f32)) {
    page(ui, "round", f32::INFINITY, |ui, height| {
        let bottom = ui.cursor().top() + height;
        // Where large text leaves little room, the word comes first and the pickers are scrolled to.
        let pickers_last = height < ROOM_FOR_PICKERS && !cx.view.offers(Offer::EndMatch);
        if !pickers_last {
            toolbars::show(ui, cx);
        }
        add(ui, cx, bottom - ui.cursor().top());
        if pickers_last {
            toolbars::show(ui, cx);
        }
    });
}

fn waiting(ui: &mut Ui, cx: &mut Cx<'_>, forms: &Forms, why: String) {
    stops::page(ui, (forms.tab as u8, forms.who), &name(forms));
    stage(ui, cx, |ui, _, height| {
        ui.add_space(height / 3.0);
        text::announce(&Style::Lead.of(why).centred().show(ui));
    });
}

/// What Enter does in a scene, where it is not typing. One too many must not sweep away a flight or the standings.
pub fn enter(view: &View<'_>) -> Option<Action> {
    match &view.scene {
        Scene::Guessing(_) => view.offers(Offer::Step).then(|| Act::Step.into()),
        Scene::Result(it) => Some(round::result::go_on(&it.next)),
        Scene::Correction(_) => Some(Act::Next.into()),
        Scene::Recap(it) => summaries::ways_on(it, view).pop().map(|(_, action)| action),
        _ => None,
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
        FORM_PAGE
    } else {
        SMALL_DIALOG
    };
    let closed = layout::dialog(ctx, dialog.id(), &dialog.title(cx.view), width, |ui| {
        dialog.show(ui, cx)
    });
    cx.send(closed.then_some(Action::CloseDialog));
}

/// Stands in for a screen that could show the word that is being asked.
fn word_is_asked(ui: &mut Ui, cx: &mut Cx<'_>, slot: Slot) {
    card(ui, |ui| {
        text::announce(&text::body(ui, t!("problem-word-is-asked")));
        let back = ui.add(button(t!("back-to-word")).primary());
        cx.send(back.pressed().then_some(Action::Show(Tab::of(slot))));
    });
}
