//! The player's own lists.

mod columns;
pub mod editor;
mod grid;
mod item;
pub mod preview;
mod school;
pub mod sharing;

use egui::{Align, Layout, Ui, vec2};

use super::dialogs::finish;
use super::printing::Print;
use super::settings::profiles::name_field;
use crate::i18n::{dotted, learning};
use crate::play::{
    BinCommand, Choice, Input, Lesson, ListCommand, MAX_NAME, SlotCommand, Source, Start, View,
};
use crate::print::Sheet;
use crate::store::ListInfo;
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::art::drawings::CARD_LEARN;
use crate::ui::forms::{Ask, MatchSetup, Printed, Shelf};
use crate::ui::kit::button::{self, button};
use crate::ui::kit::menu::{self, Item};
use crate::ui::kit::{Pressed, Style};
use crate::ui::kit::{field, focus_on_arrival, layout, progress, text};
use crate::ui::shortcuts;
use crate::ui::theme::{CONTROL, GAP, palette};

/// How many lists are shown at a time.
const PAGE: usize = 12;
/// The width of a card's three buttons together.
const BUTTONS: f32 = 340.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, shelf: &mut Shelf) {
    let library = cx.view.library;
    layout::card(ui, |ui| {
        layout::illustrated(ui, CARD_LEARN, |ui| welcome(ui, cx))
    });
    if let Some(deleted) = library.just_deleted() {
        ui.horizontal_wrapped(|ui| {
            let undo = ui.add(button(t!("undo")));
            focus_on_arrival(&undo);
            if undo.pressed() {
                cx.act(BinCommand::BringBack(deleted.id.clone()));
            }
            text::announce(&text::body(ui, t!("list-deleted", name = &deleted.name)));
        });
    }
    for list in page(ui, &library.lists, shelf) {
        ui.push_id(&list.id, |ui| layout::card(ui, |ui| card(ui, cx, list)));
    }
    super::settings::bin::show(ui, cx, |binned| binned.is_list());
}

fn welcome(ui: &mut Ui, cx: &mut Cx<'_>) {
    ui.spacing_mut().item_spacing.y = 6.0;
    text::heading(ui, t!("lists-title"));
    let about = t!("lists-about", paste = shortcuts::with_command("V"));
    Style::Body.of(about).show_as_stop(ui);
    text::muted(ui, t!("lists-formats"));
    let new = Action::NewList(Input::Text(String::new()));
    let buttons = vec![
        (button(t!("new-list")).primary(), new),
        (button(t!("open-file")), Action::Ask(Ask::OpenList)),
        (
            button(t!("school-lists")),
            Action::open(school::SchoolLists),
        ),
    ];
    cx.send(button::wrapped(ui, buttons));
}

/// The lists in view. Where there are many, it shows a box to search them and buttons to leaf through them.
fn page<'a>(ui: &mut Ui, lists: &'a [ListInfo], shelf: &mut Shelf) -> Vec<&'a ListInfo> {
    if lists.len() <= PAGE {
        return lists.iter().collect();
    }
    let search = shelf.search.trim().to_lowercase();
    let found: Vec<&ListInfo> = lists
        .iter()
        .filter(|list| search.is_empty() || list.name.to_lowercase().contains(&search))
        .collect();
    let last = found.len().saturating_sub(1) / PAGE;
    let at = shelf.page.min(last);
    ui.horizontal_wrapped(|ui| {
        let edit = field::line(&mut shelf.search, MAX_NAME).hint_text(t!("find-list"));
        if field::show(ui, &t!("find-list"), 200.0, edit).changed() {
            shelf.page = 0;
            ui.request_repaint();
        }
        for (label, to) in [
            (t!("newer"), at.checked_sub(1)),
            (t!("older"), (at < last).then_some(at + 1)),
        ] {
            if ui.add(button(label).enabled(to.is_some())).pressed() {
                shelf.page = to.unwrap_or(at);
                ui.request_repaint();
            }
        }
        let shown = t!(
            "lists-shown",
            first = (at * PAGE + 1).min(found.len()),
            last = found.len().min((at + 1) * PAGE),
            total = found.len()
        );
        text::announce(&text::muted(ui, shown));
    });
    found.into_iter().skip(at * PAGE).take(PAGE).collect()
}

fn card(ui: &mut Ui, cx: &mut Cx<'_>, list @ ListInfo { id, name, .. }: &ListInfo) {
    let view = cx.view;
    let beside = ui.available_width() > 2.0 * BUTTONS;
    let layout = if beside {
        Layout::left_to_right(Align::Min)
    } else {
        Layout::top_down(Align::Min)
    };
    ui.with_layout(layout, |ui| {
        let width = ui.available_width() - if beside { BUTTONS + GAP } else { 0.0 };
        ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            about(ui, view, list);
        });
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
        let [play, learn, more] = layout::cells(row.with_max_x(row.right() + 6.0), [1.0; 3]);
        let start = |start| SlotCommand::StartOn(start, Source::Pack(id.clone()));
        let main = button(t!("play")).primary().about(name);
        if main.at(ui, play).pressed() {
            cx.act(start(Start::Words));
        }
        if button(t!("mode-learn")).about(name).at(ui, learn).pressed() {
            cx.act(start(Start::Learn(Lesson::Chosen)));
        }
        let opener = menu::more().about(name).at(ui, more);
        cx.send(menu::show(ui, &opener, name, || seldom(view, list)));
    });
}

fn about(ui: &mut Ui, view: &View<'_>, list @ ListInfo { id, .. }: &ListInfo) {
    ui.spacing_mut().item_spacing.y = 4.0;
    text::heading(ui, &list.name);
    // They could give away a word that is being asked.
    if view.asking.is_none() {
        let rest = if list.words as usize > list.first.len() {
            ", …"
        } else {
            ""
        };
        text::body(ui, list.first.join(", ") + rest);
    }
    let learned = view.studies.progress(id);
    let facts = [
        Some(t!("word-count", n = list.words)),
        Some(list.alphabet.name().into()),
        learned.map(learning::progress),
    ];
    text::muted(ui, dotted(facts.into_iter().flatten()));
    if let Some(learned) = learned {
        let (_, track) = ui.allocate_space(vec2(ui.available_width(), 8.0));
        let known = learned.known as f32 / list.words as f32;
        progress(ui, track, known, palette(ui).accent);
    }
    if view.library.too_long(&Choice {
        source: Source::Pack(id.clone()),
        ..Choice::default()
    }) {
        text::muted(ui, t!("suggest-lives"));
    }
}

fn seldom(view: &View<'_>, ListInfo { id, name, .. }: &ListInfo) -> Vec<Item<Action>> {
    let mut items = vec![
        (t!("take-test"), Start::Test(id.clone()).into()),
        (
            t!("mode-teams"),
            Action::SetUp(Box::new(MatchSetup::for_list(id, view))),
        ),
        (
            t!("print"),
            Action::open(Print::new(Printed::Sheet(id.clone(), Sheet::List))),
        ),
        (t!("export"), Action::open(sharing::Export(id.clone()))),
        (t!("edit"), Action::EditList(id.clone())),
        (t!("rename"), Action::open(Rename(id.clone(), name.clone()))),
        (t!("delete"), ListCommand::Delete(id.clone()).into()),
    ];
    let pupils: Vec<i64> = view.profiles.pupils().map(|pupil| pupil.id).collect();
    if view.profiles.teaches() && !pupils.is_empty() {
        items.insert(
            1,
            (t!("paper-marks"), Action::MarkPaper(id.clone(), pupils)),
        );
    }
    items
        .into_iter()
        .map(|(label, action)| Item::new(label, action))
        .collect()
}

/// A list's id, and its name as it is being typed.
struct Rename(String, String);

impl Dialog for Rename {
    fn title(&self, _: &View<'_>) -> String {
        t!("rename")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let entered = name_field(ui, &mut self.1);
        let rename = || {
            Some(Action::submit(ListCommand::Rename(
                self.0.clone(),
                self.1.clone(),
            )))
        };
        finish(ui, cx, button(t!("save")).primary(), entered, rename);
    }
}
