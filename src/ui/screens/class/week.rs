//! This week: each piece of work that is set, with how far its pupils are.

use egui::Ui;

use super::received::Received;
use super::register::Register;
use super::report;
use super::roll::{self, Card};
use super::work::SetWork;
use crate::i18n::{class, date, dotted};
use crate::play::{Input, Progress, ReportCommand, View};
use crate::print::Sheet;
use crate::store::{How, Profile, Work};
use crate::ui::action::{Action, Cx};
use crate::ui::art::drawings::CARD_LEARN;
use crate::ui::forms::{Ask, ClassForm, Part, Printed};
use crate::ui::kit::button::{self, button};
use crate::ui::kit::menu::{self, Item};
use crate::ui::kit::{Pressed, Style, layout, text};
use crate::ui::screens::printing::Print;

fn can_set_work(view: &View<'_>) -> bool {
    view.profiles.pupils().next().is_some() && !view.library.lists.is_empty()
}

pub fn toolbar(ui: &mut Ui, cx: &mut Cx<'_>) {
    let view = cx.view;
    if can_set_work(view) && ui.add(button(t!("set-work")).primary()).pressed() {
        cx.act(Action::open(SetWork::new(view)));
    }
    let bring_in = button(t!("bring-in")).tip(t!("bring-in-about"));
    if ui.add(bring_in).pressed() {
        cx.act(Action::Ask(Ask::BringIn));
    }
    if !view.post.strangers.is_empty() && ui.add(button(t!("whose-results")).danger()).pressed() {
        cx.act(Action::open(Received::new(Vec::new())));
    }
}

/// Each work with those who have it, the most common first, and those who have none.
fn by_work<'a>(view: &View<'a>) -> (Vec<(&'a Work, Vec<&'a Profile>)>, Vec<&'a Profile>) {
    let (mut works, mut idle) = (Vec::<(&Work, Vec<&Profile>)>::new(), Vec::new());
    for pupil in view.profiles.pupils() {
        let work = view
            .profiles
            .class
            .work(pupil.id)
            .filter(|work| view.library.list(&work.list).is_some());
        match (
            work,
            works.iter_mut().find(|(other, _)| Some(*other) == work),
        ) {
            (_, Some((_, pupils))) => pupils.push(pupil),
            (Some(work), None) => works.push((work, vec![pupil])),
            (None, None) => idle.push(pupil),
        }
    }
    works.sort_by_key(|(_, pupils)| std::cmp::Reverse(pupils.len()));
    (works, idle)
}

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut ClassForm) {
    let view = cx.view;
    let (works, idle) = by_work(view);
    if works.is_empty() {
        layout::card(ui, |ui| {
            layout::illustrated(ui, CARD_LEARN, |ui| first_step(ui, cx))
        });
    }
    let week = report(cx, &view.reports.week, ReportCommand::Week);
    for (work, pupils) in works {
        let progress = |id: i64| week.and_then(|week| week.get(&id).copied());
        ui.push_id((work.id, &work.list, work.day), |ui| {
            layout::card(ui, |ui| card(ui, cx, form, (work, &pupils), progress))
        });
    }
    if !idle.is_empty() {
        layout::card(ui, |ui| {
            text::heading(ui, t!("no-work"));
            form.pupil = roll::show(ui, view, &idle, |_| Card::default()).or(form.pupil);
        });
    }
}

/// What a teacher who has set no work is to do next.
fn first_step(ui: &mut Ui, cx: &mut Cx<'_>) {
    let (about, next) = if cx.view.profiles.pupils().next().is_none() {
        let add = button(t!("add-class")).primary();
        (
            t!("step-pupils"),
            vec![(add, Action::open(Register::default()))],
        )
    } else if cx.view.library.lists.is_empty() {
        let new = Action::NewList(Input::Text(String::new()));
        (
            t!("step-list"),
            vec![(button(t!("new-list")).primary(), new)],
        )
    } else {
        (t!("step-work"), Vec::new())
    };
    text::heading(ui, t!("span-this-week"));
    super::lines(ui, [about]);
    cx.send(button::wrapped(ui, next));
}

fn card(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    form: &mut ClassForm,
    (work, pupils): (&Work, &[&Profile]),
    progress: impl Fn(i64) -> Option<Progress>,
) {
    let view = cx.view;
    let name = view.library.pack_name(&work.list).unwrap_or_default();
    let is_done = |id: i64| progress(id).is_some_and(|it| it.done == it.total);
    let finished = pupils.iter().filter(|pupil| is_done(pupil.id)).count();
    let mut facts = vec![class::how(work.how)];
    facts.extend(work.day.map(date));
    if progress(pupils[0].id).is_some() {
        let mark = class::mark((finished, pupils.len()));
        facts.push(t!("labelled", label = t!("work-finished-by"), value = mark));
    }
    Style::Heading.of(name).show_as_stop(ui);
    ui.add_space(-8.0);
    super::lines(ui, [dotted(facts)]);
    ui.horizontal_wrapped(|ui| buttons(ui, cx, form, work, pupils));
    let card = |id| Card {
        note: progress(id)
            .map(|it| class::progress(work.how, it))
            .unwrap_or_default(),
        is_done: is_done(id),
        ticked: None,
    };
    form.pupil = roll::show(ui, view, pupils, card).or(form.pupil);
}

fn buttons(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut ClassForm, work: &Work, pupils: &[&Profile]) {
    let name = cx.view.library.pack_name(&work.list).unwrap_or_default();
    if ui.add(button(t!("results")).about(name)).pressed() {
        form.part = Part::Words;
        form.list = Some(work.list.clone());
    }
    if ui.add(button(t!("print")).about(name)).pressed() {
        let sheet = match work.how {
            How::Test => Sheet::Script,
            _ => Sheet::List,
        };
        let printed = Printed::Sheet(work.list.clone(), sheet);
        cx.act(Action::open(Print::new(printed)));
    }
    if ui.add(button(t!("save-work")).about(name)).pressed() {
        cx.act(Action::Ask(Ask::Work(work.clone())));
    }
    let more = ui.add(menu::more().about(name));
    cx.send(menu::show(ui, &more, name, || {
        let ids: Vec<i64> = pupils.iter().map(|pupil| pupil.id).collect();
        let mark = Action::MarkPaper(work.list.clone(), ids.clone());
        let change = Action::open(SetWork::edit(work.clone(), ids));
        vec![
            Item::<Action>::new(t!("paper-marks"), mark),
            Item::new(t!("work-change"), change),
        ]
    }));
}
