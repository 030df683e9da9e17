//! The player's own lists.

pub mod editor;
mod preview;
pub mod sharing;

use egui::Ui;

use super::dialogs::finish;
use super::settings::profiles::name_field;
use crate::i18n::learning;
use crate::play::{
    BinCommand, Choice, Input, Lesson, ListCommand, MAX_NAME, SlotCommand, Source, Start, View,
};
use crate::store::ListInfo;
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::forms::{Ask, MatchSetup, Shelf};
use crate::ui::kit::Pressed;
use crate::ui::kit::button::{self, button};
use crate::ui::kit::{field, focus_on_arrival, layout, text};
use crate::ui::shortcuts;
use crate::ui::theme::palette;

/// How many lists are shown at a time.
const PAGE: usize = 12;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, shelf: &mut Shelf) {
    let library = cx.view.library;
    layout::card(ui, |ui| {
        text::heading(ui, t!("lists-title"));
        let about = text::body(ui, t!("lists-about", paste = shortcuts::with_command("V")));
        text::stop(ui, &about);
        text::muted(ui, t!("lists-formats"));
        let new = (
            button(t!("new-list")).primary(),
            Action::NewList(Input::Text(String::new())),
        );
        cx.send(button::wrapped(
            ui,
            vec![new, (button(t!("open-file")), Action::Ask(Ask::OpenList))],
        ));
    });
    if let Some(deleted) = library.just_deleted() {
        ui.horizontal_wrapped(|ui| {
            let undo = ui.add(button(t!("undo")));
            focus_on_arrival(&undo);
            cx.send(
                undo.pressed()
                    .then(|| BinCommand::BringBack(deleted.id.clone())),
            );
            text::announce(&text::body(ui, t!("list-deleted", name = &deleted.name)));
        });
    }
    for list in page(ui, &library.lists, shelf) {
        ui.push_id(&list.id, |ui| layout::card(ui, |ui| row(ui, cx, list)));
    }
    super::settings::bin::show(ui, cx, |binned| binned.is_list());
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

fn row(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    ListInfo {
        id,
        name,
        alphabet,
        words,
        ..
    }: &ListInfo,
) {
    let source = Source::Pack(id.clone());
    text::heading(ui, name);
    ui.add_space(-8.0);
    text::muted(
        ui,
        format!("{} · {}", t!("word-count", n = *words), alphabet.name()),
    );
    if let Some(progress) = cx.view.studies.progress(id) {
        text::body(ui, learning::progress(progress));
        let (_, bar) = ui.allocate_space(egui::vec2(ui.available_width(), 8.0));
        crate::ui::kit::progress(
            ui,
            bar,
            progress.known as f32 / *words as f32,
            palette(ui).accent,
        );
    }
    if cx.view.library.too_long(&Choice {
        source: source.clone(),
        ..Choice::default()
    }) {
        text::muted(ui, t!("suggest-lives"));
    }
    let named = |label: String| button(&label).name(t!("labelled", label = label, value = name));
    let profiles = cx.view.profiles;
    let given = profiles
        .pupils()
        .filter(|pupil| {
            profiles
                .class
                .work(pupil.id)
                .is_some_and(|work| work.list == *id)
        })
        .count();
    if given > 0 {
        text::body(ui, t!("work-given", n = given));
    }
    let mut ways = vec![
        (
            named(t!("play")).primary(),
            SlotCommand::StartOn(Start::Words, source.clone()).into(),
        ),
        (
            named(t!("mode-learn")),
            SlotCommand::StartOn(Start::Learn(Lesson::Chosen), source).into(),
        ),
        (
            named(t!("mode-teams")),
            Action::SetUp(Box::new(MatchSetup::for_list(id, cx.view))),
        ),
    ];
    if profiles.all().len() > 1 {
        ways.push((
            named(t!("set-work")),
            Action::open(super::class::work::SetWork::new(id, cx.view)),
        ));
    }
    if given > 0 {
        ways.push((named(t!("class-report")), Action::Report(id.clone())));
    }
    let seldom = [
        (t!("print"), Action::open(sharing::Print::list(id.clone()))),
        (t!("export"), Action::open(sharing::Export(id.clone()))),
        (t!("edit"), Action::EditList(id.clone())),
        (t!("rename"), Action::open(Rename(id.clone(), name.clone()))),
        (t!("delete"), ListCommand::Delete(id.clone()).into()),
    ];
    ways.extend(seldom.map(|(label, action)| (named(label).quiet(), action)));
    cx.send(button::wrapped(ui, ways));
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
