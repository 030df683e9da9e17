//! The teacher's Class screen, and the grid from which pupils sign in.

mod marks;
pub mod page;
pub mod paper;
pub mod pin;
mod pupils;
pub mod received;
pub mod register;
mod roll;
mod secret;
mod table;
mod week;
pub mod who;
mod words;
mod work;

use egui::Ui;

use super::printing::Print;
use crate::play::{Access, Asked, Library, ReportCommand};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::{Ask, ClassForm, Part, Printed};
use crate::ui::kit::button::{Button, button};
use crate::ui::kit::picker::picker;
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::{Pressed, Style};

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut ClassForm) {
    let before = (form.part, form.pupil);
    match form.pupil.and_then(|id| cx.view.profiles.with_id(id)) {
        Some(pupil) => page::show(ui, cx, pupil, form),
        None => parts(ui, cx, form),
    }
    if (form.part, form.pupil) != before {
        form.first_column = 0;
        ui.request_repaint();
    }
}

fn parts(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut ClassForm) {
    let shown = form.part;
    let parts = vec![
        (Part::Week, t!("span-this-week")),
        (Part::Words, t!("words")),
        (Part::Marks, t!("marks")),
        (Part::Pupils, t!("pupils")),
    ];
    ui.horizontal_wrapped(|ui| {
        form.part = segmented(ui, &t!("class"), &shown, parts).unwrap_or(shown);
        match shown {
            Part::Week => week::toolbar(ui, cx),
            Part::Words => words::toolbar(ui, cx, form),
            Part::Marks => marks::toolbar(ui, cx, form),
            Part::Pupils => pupils::toolbar(ui, cx),
        }
    });
    match shown {
        Part::Week => week::show(ui, cx, form),
        Part::Words => words::show(ui, cx, form),
        Part::Marks => marks::show(ui, cx, form),
        Part::Pupils => pupils::show(ui, cx, form),
    }
}

/// A report, which is asked for if need be.
fn report<'a, T: Send + 'static>(
    cx: &mut Cx<'_>,
    asked: &'a Asked<T>,
    command: ReportCommand,
) -> Option<&'a T> {
    let may_ask =
        cx.view.asking.is_none() && cx.view.access(&command.clone().into()) == Access::Open;
    if may_ask && asked.needs(&command) {
        cx.act(command.clone());
    }
    asked.of(&command)
}

/// Gives the id of the list that was picked.
#[track_caller]
fn pick_list(ui: &mut Ui, library: &Library, current: &String) -> Option<String> {
    let shown = library.pack_name(current).unwrap_or_default();
    picker(ui, &t!("list"), (current, shown), || {
        let lists = library.lists.iter();
        lists.map(|it| (it.id.clone(), it.name.clone())).collect()
    })
}

fn add_buttons(ui: &mut Ui, cx: &mut Cx<'_>, buttons: impl IntoIterator<Item = (Button, Action)>) {
    for (button, action) in buttons {
        if ui.add(button).pressed() {
            cx.act(action);
        }
    }
}

fn export_and_print(what: Printed) -> [(Button, Action); 2] {
    [
        (button(t!("export")), Action::Ask(Ask::Csv(what.clone()))),
        (button(t!("print")), Action::open(Print::new(what))),
    ]
}

/// Each is a stop of the Tab key, so that a screen reader gets to it.
fn lines(ui: &mut Ui, lines: impl IntoIterator<Item = String>) {
    for line in lines {
        Style::Body.of(line).show_as_stop(ui);
    }
}
