//! Looking after a class: its card in Settings, the register, setting work, and the PIN.

use egui::accesskit::Role;
use egui::{Align2, Color32, Sense, TextEdit, Ui, WidgetInfo, vec2};

use super::choices;
use super::dialogs::finish;
use crate::game::RuleSet;
use crate::lists::register;
use crate::play::{Asking, Choice, ClassCommand, View};
use crate::store::Profile;
use crate::ui::action::{Action, Cx};
use crate::ui::forms::{Dialog, Named};
use crate::ui::theme::{self, BODY, CORNER, GAP, palette};
use crate::ui::widgets::button::{self, button};
use crate::ui::widgets::layout::{self, labelled};
use crate::ui::widgets::picker::{pick, picker};
use crate::ui::widgets::segmented::segmented;
use crate::ui::widgets::{
    Pressed, field, focus_on_arrival, picture, plate, show_focus, text, touched,
};

/// The card in Settings, for a computer with several players.
pub fn settings(ui: &mut Ui, cx: &mut Cx<'_>) {
    let profiles = cx.view.profiles;
    let class = &cx.view.profiles.class;
    let everyone = || {
        profiles
            .all()
            .iter()
            .map(|profile| (profile.id, profile.name.clone()))
            .collect::<Vec<_>>()
    };
    text::heading(ui, t!("class"));
    let times = vec![
        (Asking::Never, t!("off")),
        (Asking::AtStart, t!("asking-start")),
        (Asking::AfterEachSet, t!("asking-set")),
    ];
    cx.send(
        labelled(ui, &t!("asking"), |ui| {
            segmented(ui, &t!("asking"), &class.asking, times)
        })
        .map(ClassCommand::Ask),
    );
    let teacher = labelled(ui, &t!("teacher"), |ui| {
        pick(
            ui,
            &t!("teacher"),
            &class.teacher,
            choices::or_else(t!("nobody"), everyone()),
        )
    });
    cx.send(teacher.map(ClassCommand::Teacher));
    let chosen = labelled(ui, &t!("pupils"), |ui| {
        picker(ui, &t!("edit-pupil"), (&0, &t!("edit-pupil")), everyone)
    });
    let pupil = profiles
        .all()
        .iter()
        .find(|profile| Some(profile.id) == chosen);
    cx.send(pupil.map(|Profile { id, name }| {
        Action::Open(Dialog::Name {
            of: Named::Profile(*id),
            name: name.clone(),
        })
    }));

    let new = Action::Open(Dialog::NewPin(Default::default()));
    let label = if class.has_pin() {
        t!("pin-change")
    } else {
        t!("pin-set")
    };
    let mut buttons = vec![(button(label), new)];
    // A class cannot do without one.
    if class.has_pin() && class.teacher.is_none() {
        buttons.push((button(t!("pin-remove")), ClassCommand::SetPin(None).into()));
    }
    if class.has_pin() && !class.is_locked() {
        buttons.push((button(t!("pin-lock")), ClassCommand::Lock.into()));
    }
    cx.send(labelled(ui, &t!("pin"), |ui| button::wrapped(ui, buttons)));
    text::muted(ui, t!("pin-about"));
}

pub fn paste_register(ui: &mut Ui, cx: &mut Cx<'_>, pasted: &mut String, pin: &mut [String; 2]) {
    text::muted(ui, t!("register-about"));
    let edit = TextEdit::multiline(pasted)
        .id_salt("register")
        .char_limit(20_000)
        .desired_rows(5)
        .desired_width(f32::INFINITY)
        .margin(8.0);
    let input = egui::ScrollArea::vertical()
        .id_salt("names")
        .max_height(130.0)
        .show(ui, |ui| ui.add(edit).accessible_name(t!("pupils")))
        .inner;
    focus_on_arrival(&input);
    let names = register(pasted);
    if !names.is_empty() {
        text::muted(ui, names.join(" · "));
    }
    let (pin, entered) = if cx.view.profiles.class.has_pin() {
        (Some(None), false)
    } else {
        text::body(ui, t!("pin-needed"));
        let (pin, _, entered) = choose_pin(ui, pin);
        (pin.map(Some), entered)
    };
    let is_ready = !names.is_empty() && pin.is_some();
    let add = button(t!("register-add", n = names.len())).primary();
    finish(ui, cx, add.enabled(is_ready), entered && is_ready, || {
        Some(Action::submit(ClassCommand::Add { names, pin: pin? }))
    });
}

/// The dialog for a list, showing who has it now or else offering it to everyone.
pub fn work_dialog(list: &str, view: &View<'_>) -> Dialog {
    let given = |profile: &Profile| {
        Some((
            profile.id,
            view.profiles
                .class
                .work(profile.id)
                .filter(|work| work.list == list)?
                .rules,
        ))
    };
    let (mut pupils, rules): (Vec<i64>, Vec<_>) =
        view.profiles.all().iter().filter_map(given).unzip();
    if pupils.is_empty() {
        pupils = candidates(view).iter().map(|pupil| pupil.id).collect();
    }
    let rules = rules.first().copied().flatten().map(|(set, lives)| Choice {
        set,
        lives: if lives == 0 {
            Choice::default().lives
        } else {
            lives
        },
        ..Choice::default()
    });
    Dialog::Work {
        list: list.into(),
        rules,
        pupils,
    }
}

/// Whoever sets the first work becomes the teacher.
fn candidates<'a>(view: &View<'a>) -> Vec<&'a Profile> {
    let teacher = view
        .profiles
        .class
        .teacher
        .unwrap_or(view.profiles.current().id);
    view.profiles
        .all()
        .iter()
        .filter(|profile| profile.id != teacher)
        .collect()
}

pub fn set_work(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    list: &str,
    rules: &mut Option<Choice>,
    pupils: &mut Vec<i64>,
) {
    let ways = vec![(false, t!("mode-learn")), (true, t!("play"))];
    ui.horizontal_wrapped(|ui| {
        if let Some(played) = segmented(ui, &t!("work-how"), &rules.is_some(), ways) {
            *rules = played.then(|| Choice {
                set: RuleSet::Lives,
                ..Choice::default()
            });
        }
        if let Some(choice) = rules {
            *choice = choices::rules(ui, choice, &RuleSet::ALL).unwrap_or(choice.clone());
        }
    });
    text::muted(
        ui,
        if rules.is_some() {
            t!("work-play-about")
        } else {
            t!("work-learn-about")
        },
    );

    let all = candidates(cx.view);
    let everyone = all.iter().all(|pupil| pupils.contains(&pupil.id));
    let label = match pupils.len() {
        0 => t!("work-take-back"),
        n => t!("work-give", n = n),
    };
    let command = ClassCommand::SetWork {
        list: list.into(),
        rules: rules.as_ref().map(Choice::rules),
        pupils: pupils.clone(),
    };
    finish(
        ui,
        cx,
        button(label).id(egui::Id::unique("give")).primary(),
        false,
        || Some(Action::submit(command)),
    );
    if ui
        .add(
            button(if everyone {
                t!("work-none")
            } else {
                t!("work-all")
            })
            .id(egui::Id::unique("everyone"))
            .quiet(),
        )
        .toggled()
    {
        *pupils = all
            .iter()
            .map(|pupil| pupil.id)
            .filter(|_| !everyone)
            .collect();
    }
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    for (rect, pupil) in layout::grid(ui, all.len().max(3), 124.0, 30.0)
        .into_iter()
        .zip(all)
    {
        let given = pupils.contains(&pupil.id);
        if tick_box(
            ui,
            rect,
            pupil,
            cx.view.profiles.class.face(pupil.id),
            given,
        ) {
            if given {
                pupils.retain(|&id| id != pupil.id)
            } else {
                pupils.push(pupil.id)
            }
        }
    }
}

/// Gives true if it was pressed.
fn tick_box(ui: &Ui, rect: egui::Rect, pupil: &Profile, face: &'static str, on: bool) -> bool {
    let colours = palette(ui);
    let response = ui.interact(rect, ui.scope_id().with(pupil.id), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, &pupil.name));
    plate(
        ui,
        rect,
        CORNER,
        touched(ui, &response, colours.surface),
        (1.0, if on { colours.accent } else { colours.line }),
    );
    let mark = Align2::LEFT_CENTER.align_size_within_rect(vec2(16.0, 16.0), rect.shrink(7.0));
    plate(
        ui,
        mark,
        4.0,
        if on {
            colours.accent
        } else {
            Color32::TRANSPARENT
        },
        (1.5, if on { colours.accent } else { colours.edge }),
    );
    if on {
        ui.painter().line(
            [vec2(-4.0, 0.0), vec2(-1.0, 3.0), vec2(4.0, -3.5)]
                .map(|at| mark.center() + at)
                .into(),
            (2.0, colours.on_accent),
        );
    }
    picture::paint(ui, mark.translate(vec2(22.0, 0.0)).expand(1.0), face);
    text::paint(
        ui,
        rect.shrink(4.0).with_min_x(mark.right() + 28.0),
        Align2::LEFT_CENTER,
        &pupil.name,
        theme::regular(BODY - 1.0),
        colours.text,
    );
    show_focus(ui, &response, CORNER);
    response.toggled()
}

fn digits(ui: &mut Ui, name: &str, typed: &mut String) -> egui::Response {
    field::show(
        ui,
        name,
        ui.available_width(),
        field::line(typed, 40).password(true).hint_text(name),
    )
}

pub fn unlock(ui: &mut Ui, cx: &mut Cx<'_>, typed: &mut String) {
    text::muted(ui, t!("pin-ask"));
    let input = digits(ui, &t!("pin"), typed);
    field::start_here(&input);
    finish(
        ui,
        cx,
        button(t!("pin-unlock")).primary(),
        field::submitted(&input),
        || Some(Action::submit(ClassCommand::Unlock(typed.clone()))),
    );
}

/// Gives the PIN if it has been typed the same twice, the first box, and whether Enter was pressed in the second.
fn choose_pin(
    ui: &mut Ui,
    [first, again]: &mut [String; 2],
) -> (Option<String>, egui::Response, bool) {
    text::muted(ui, t!("pin-new-about"));
    let one = digits(ui, &t!("pin"), first);
    let two = digits(ui, &t!("pin-again"), again);
    if field::submitted(&one) {
        two.request_focus();
    }
    if !first.starts_with(again.as_str()) {
        text::warning(ui, t!("pin-differs"));
    }
    let pin = (first == again).then(|| first.clone());
    (pin, one, field::submitted(&two))
}

pub fn new_pin(ui: &mut Ui, cx: &mut Cx<'_>, typed: &mut [String; 2]) {
    if cx.view.profiles.must_choose_pin() {
        text::body(ui, t!("pin-needed"));
    }
    let (pin, first_box, entered) = choose_pin(ui, typed);
    field::start_here(&first_box);
    let save = button(t!("save")).primary().enabled(pin.is_some());
    finish(ui, cx, save, entered, || {
        Some(Action::submit(ClassCommand::SetPin(Some(pin?))))
    });
}
