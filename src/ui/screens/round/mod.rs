//! The stage, on which every scene is played: it fills the window.

mod basket;
mod counter;
mod duel;
mod flight;
mod fork;
mod guessing;
mod header;
pub mod keyboard;
mod moment;
pub mod parts;
mod recap;
mod result;
pub mod review;
mod scoreboard;
mod scores;
pub mod setting;
mod spelling;
mod standings;
pub mod tiles;
mod waiting;

use egui::Ui;

use crate::i18n::problems;
use crate::play::{Act, Offer, Scene, View};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Forms;
use crate::ui::kit::layout::page;
pub use guessing::give_up;
use setting::Setting;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, forms: &Forms, setting: &Setting) {
    page(ui, "round", |ui, height| {
        let room = ui.max_rect().with_max_y(ui.max_rect().top() + height);
        match &cx.view.scene {
            Scene::Guessing(it) => guessing::show(ui, cx, room, setting, it, forms.word.as_ref()),
            Scene::Result(it) => result::show(ui, cx, room, setting, it),
            Scene::Showing(it) => spelling::showing(ui, cx, room, setting, it),
            Scene::Spelling(it) => spelling::dictation(ui, cx, room, setting, it, forms),
            Scene::Correction(it) => spelling::correction(ui, cx, room, setting, it),
            Scene::Recap(it) => recap::show(ui, cx, room, setting, it),
            Scene::Flight(it) => flight::show(ui, cx, room, setting, it),
            Scene::Fork(it) => fork::show(ui, cx, room, setting, it),
            Scene::Duel(it) => duel::show(ui, cx, room, setting, it),
            Scene::Standings(it) => standings::show(ui, cx, room, setting, it),
            Scene::Empty(problem) => {
                waiting::show(ui, cx, room, setting, problems::problem(problem))
            }
            Scene::Dealing | Scene::Menu | Scene::Child(_) => {
                waiting::show(ui, cx, room, setting, t!("thinking"))
            }
        }
    });
}

/// What Enter does in a scene, where it is not typing. One too many must not sweep away a flight or the standings.
pub fn enter(view: &View<'_>) -> Option<Action> {
    match &view.scene {
        Scene::Guessing(_) => view.offers(Offer::Step).then(|| Act::Step.into()),
        Scene::Result(it) => Some(result::go_on(&it.next)),
        Scene::Showing(_) | Scene::Correction(_) => Some(Act::Next.into()),
        Scene::Child(it) if view.offers(Offer::Choose) => Some(Act::Choose(it.at).into()),
        Scene::Child(_) => Some(Act::Next.into()),
        Scene::Recap(it) => recap::ways_on(it, view).pop().map(|(_, action)| action),
        _ => None,
    }
}
