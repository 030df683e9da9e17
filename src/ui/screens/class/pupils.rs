//! The pupils and their groups, how they sign in, and the classes of earlier years.

use egui::Ui;

use super::lines;
use super::pin::NewPin;
use super::register::Register;
use super::roll::{self, Card};
use crate::i18n::date;
use crate::play::{Asking, BinCommand, ClassCommand, Command, View};
use crate::store::Profile;
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::forms::{ClassForm, Printed};
use crate::ui::kit::button::{self, button};
use crate::ui::kit::layout::{self, labelled};
use crate::ui::kit::picker;
use crate::ui::kit::segmented::{self, off_on, segmented};
use crate::ui::kit::{Pressed, text};
use crate::ui::screens::choices;
use crate::ui::screens::dialogs::{Confirm, finish};
use crate::ui::screens::printing::Print;
use crate::ui::screens::settings::profiles::name_field;

/// How many names an earlier class is known by.
const NAMES: usize = 5;

pub fn toolbar(ui: &mut Ui, cx: &mut Cx<'_>) {
    if ui.add(button(t!("add-pupils"))).pressed() {
        cx.act(Action::open(Register::default()));
    }
    let has_pupils = cx.view.profiles.pupils().next().is_some();
    if has_pupils && ui.add(button(t!("new-group"))).pressed() {
        cx.act(Action::open(Group::default()));
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut ClassForm) {
    let (view, class) = (cx.view, &cx.view.profiles.class);
    let groups = class.groups();
    for group in groups.iter().copied().map(Some).chain([None]) {
        let pupils: Vec<&Profile> = view
            .profiles
            .pupils()
            .filter(|pupil| class.group(pupil.id) == group)
            .collect();
        if pupils.is_empty() {
            continue;
        }
        let card = |ui: &mut Ui| {
            ui.horizontal_wrapped(|ui| {
                let rest = if groups.is_empty() {
                    t!("pupils")
                } else {
                    t!("no-group")
                };
                text::heading(ui, group.map_or(rest, str::to_owned));
                if let Some(name) = group
                    && ui.add(button(t!("edit")).quiet().about(name)).pressed()
                {
                    cx.act(Action::open(Group::of(name, &pupils)));
                }
            });
            form.pupil = roll::show(ui, view, &pupils, |_| Card::default()).or(form.pupil);
        };
        ui.push_id(group, |ui| layout::card(ui, card));
    }
    layout::card(ui, |ui| signing_in(ui, cx));
    layout::card(ui, |ui| years(ui, cx));
}

fn signing_in(ui: &mut Ui, cx: &mut Cx<'_>) {
    let (profiles, class) = (cx.view.profiles, &cx.view.profiles.class);
    text::heading(ui, t!("signing-in"));
    labelled(ui, &t!("secret-picture"), |ui| {
        let switched = segmented(ui, &t!("secret-picture"), &class.has_secrets(), off_on());
        cx.send(switched.map(ClassCommand::UseSecrets));
        if class.has_secrets() && ui.add(button(t!("print-slips"))).pressed() {
            cx.act(Action::open(Print::new(Printed::Slips)));
        }
    });
    let mut times = vec![
        (Asking::Never, t!("off")),
        (Asking::AtStart, t!("asking-start")),
        (Asking::AfterEachSet, t!("asking-set")),
    ];
    times.retain(|&(time, _)| time > Asking::Never || !class.has_secrets());
    cx.send(segmented::row(ui, &t!("asking"), &class.asking(), times).map(ClassCommand::Ask));
    let everyone = profiles
        .all()
        .iter()
        .map(|profile| (profile.id, profile.name.clone()));
    let teachers = choices::or_else(t!("nobody"), everyone.collect());
    cx.send(picker::row(ui, &t!("teacher"), &class.teacher, teachers).map(ClassCommand::Teacher));
    let mut buttons = vec![
        (button(t!("pin-change")), Action::open(NewPin::default())),
        (button(t!("pin-lock")), ClassCommand::Lock.into()),
    ];
    // A class cannot do without one.
    if class.teacher.is_none() {
        buttons.push((button(t!("pin-remove")), ClassCommand::SetPin(None).into()));
    }
    cx.send(labelled(ui, &t!("pin"), |ui| button::wrapped(ui, buttons)));
}

fn confirm(title: String, warning: String, command: impl Into<Command>) -> Action {
    Action::open(Confirm {
        yes: title.clone(),
        title,
        warning,
        command: command.into(),
    })
}

fn years(ui: &mut Ui, cx: &mut Cx<'_>) {
    let view = cx.view;
    let has_pupils = view.profiles.pupils().next().is_some();
    text::heading(ui, t!("new-year"));
    text::muted(ui, t!("new-year-about"));
    let put_away = confirm(
        t!("year-put-away"),
        t!("new-year-about"),
        ClassCommand::NewYear(None),
    );
    cx.send(button::wrapped(
        ui,
        vec![(button(t!("year-put-away")).enabled(has_pupils), put_away)],
    ));
    for (&year, pupils) in view.profiles.class.years.iter().rev() {
        let name = t!("year-name", date = date(year.day));
        let mut names: Vec<&str> = pupils.iter().map(|pupil| pupil.name.as_str()).collect();
        names.sort_unstable();
        let rest = (names.len() > NAMES).then_some("…");
        let names: Vec<&str> = names.into_iter().take(NAMES).chain(rest).collect();
        ui.separator();
        lines(
            ui,
            [t!("labelled", label = &name, value = names.join(", "))],
        );

        let open = ClassCommand::NewYear(Some(year));
        let open = if has_pupils {
            confirm(t!("open"), t!("year-open-warning"), open)
        } else {
            open.into()
        };
        let erase = confirm(
            t!("erase"),
            t!("erase-warning", name = &name),
            BinCommand::EraseYear(year),
        );
        let buttons = vec![
            (button(t!("open")).about(&name), open),
            (button(t!("erase")).about(&name), erase),
        ];
        cx.send(button::wrapped(ui, buttons));
    }
}

#[derive(Default)]
struct Group {
    edited: Option<String>,
    name: String,
    pupils: Vec<i64>,
}

impl Group {
    fn of(name: &str, pupils: &[&Profile]) -> Self {
        Self {
            edited: Some(name.into()),
            name: name.into(),
            pupils: pupils.iter().map(|pupil| pupil.id).collect(),
        }
    }
}

impl Dialog for Group {
    fn title(&self, _: &View<'_>) -> String {
        self.edited.clone().unwrap_or_else(|| t!("new-group"))
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        text::muted(ui, t!("group-about"));
        name_field(ui, &mut self.name);
        let Self {
            edited,
            name,
            pupils,
        } = self;
        let save = match pupils.len() {
            0 if edited.is_some() => button(t!("group-delete")),
            count => button(t!("save")).enabled(count > 0),
        };
        finish(ui, cx, save.primary(), false, || {
            Some(Action::submit(ClassCommand::Group {
                edited: edited.clone(),
                name: name.clone(),
                pupils: pupils.clone(),
            }))
        });
        let class = &cx.view.profiles.class;
        let other = |id| {
            class
                .group(id)
                .filter(|group| Some(*group) != edited.as_deref())
                .unwrap_or_default()
                .into()
        };
        roll::ticks(ui, cx.view, pupils, other);
    }
}
