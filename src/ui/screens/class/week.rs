//! This week: each piece of work that is set, with how far its pupils are.

use egui::Ui;

use super::received::Received;
use super::register::Register;
use super::roll::{self, Card};
use super::work::SetWork;
use super::{add_buttons, report};
use crate::i18n::{class, date, dotted};
use crate::play::{Input, Progress, ReportCommand, View};
use crate::print::Sheet;
use crate::store::{How, Profile, Work};
use crate::ui::action::{Action, Cx};
use crate::ui::art::drawings::CARD_LEARN;
use crate::ui::forms::{Ask, ClassForm, Part, Printed};
use crate::ui::kit::button::{self, Icon, button};
use crate::ui::kit::menu::{self, Item};
use crate::ui::kit::{Pressed, layout, text};
use crate::ui::screens::printing::Print;

fn can_set_work(view: &View<'_>) -> bool {
    view.profiles.pupils().next().is_some() && !view.library.lists.is_empty()
}

pub fn toolbar(ui: &mut Ui, cx: &mut Cx<'_>) {
    let view = cx.view;
    let set = can_set_work(view).then(|| {
        (
            button(t!("set-work")).primary(),
            Action::open(SetWork::new(view)),
        )
    });
    let waiting = view.post.strangers.first().map(|_| {
        (
            button(t!("whose-results")).danger(),
            Action::open(Received::new(Vec::new())),
        )
    });
    let bring_in = (
        button(t!("bring-in")).tip(t!("bring-in-about")),
        Action::Ask(Ask::Merge),
    );
    add_buttons(ui, cx, set.into_iter().chain([bring_in]).chain(waiting));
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
        (
            t!("step-pupils"),
            Some((button(t!("add-class")), Action::open(Register::default()))),
        )
    } else if cx.view.library.lists.is_empty() {
        (
            t!("step-list"),
            Some((
                button(t!("new-list")),
                Action::NewList(Input::Text(String::new())),
            )),
        )
    } else {
        (t!("step-work"), None)
    };
    text::heading(ui, t!("span-this-week"));
    super::lines(ui, [about]);
    cx.send(button::wrapped(
        ui,
        Vec::from_iter(next.map(|(button, action)| (button.primary(), action))),
    ));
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
    let facts = [
        Some(class::how(work.how)),
        work.day.map(date),
        progress(pupils[0].id).map(|_| {
            t!(
                "labelled",
                label = t!("work-finished-by"),
                value = class::mark((finished, pupils.len()))
            )
        }),
    ];
    let heading = text::heading(ui, name);
    text::stop(ui, &heading);
    ui.add_space(-8.0);
    super::lines(ui, [dotted(facts.into_iter().flatten())]);

    let ids: Vec<i64> = pupils.iter().map(|pupil| pupil.id).collect();
    let named = |label: String| button(&label).name(t!("labelled", label = label, value = name));
    ui.horizontal_wrapped(|ui| {
        if ui.add(named(t!("results"))).pressed() {
            (form.part, form.list) = (Part::Words, Some(work.list.clone()));
        }
        let sheet = if work.how == How::Test {
            Sheet::Script
        } else {
            Sheet::List
        };
        let print = Action::open(Print::new(Printed::Sheet(work.list.clone(), sheet)));
        add_buttons(
            ui,
            cx,
            [
                (named(t!("print")), print),
                (named(t!("save-work")), Action::Ask(Ask::Work(work.clone()))),
            ],
        );
        let more = ui.add(named(t!("more")).icon(Icon::Down));
        let items = || {
            vec![
                Item::<Action>::new(
                    t!("paper-marks"),
                    Action::MarkPaper(work.list.clone(), ids.clone()),
                ),
                Item::new(
                    t!("work-change"),
                    Action::open(SetWork::edit(work.clone(), ids.clone())),
                ),
            ]
        };
        cx.send(menu::show(ui, &more, name, items).map(|item| item.value));
    });
    let card = |id| Card {
        note: progress(id)
            .map(|it| class::progress(work.how, it))
            .unwrap_or_default(),
        is_done: is_done(id),
        ticked: None,
    };
    form.pupil = roll::show(ui, view, pupils, card).or(form.pupil);
}
