//! The grown-ups' side of First words: setting a child up, the gate, and what lies behind it.

use egui::Ui;

use super::pieces::disc;
use crate::i18n::problems;
use crate::play::child::Child;
use crate::play::{Access, Case, Class, Mode, ProfileCommand, Profiles, Scene, SlotCommand, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::{self, Button, button};
use crate::ui::kit::layout::{self, labelled};
use crate::ui::kit::segmented::{self, off_on};
use crate::ui::kit::{Style, field, plate, text};
use crate::ui::screens::choices;
use crate::ui::screens::dialogs::{close, finish};
use crate::ui::screens::settings::profiles::name_field;
use crate::ui::theme::palette;

const FACES: usize = 14;
const FACE: f32 = 48.0;

#[derive(Default)]
pub struct NewChild {
    name: String,
    face: usize,
}

impl Dialog for NewChild {
    fn title(&self, _: &View<'_>) -> String {
        t!("first-words")
    }

    fn access(&self, view: &View<'_>) -> Access {
        view.profiles.teaching()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        text::body(ui, t!("first-words-about"));
        text::muted(ui, t!("childs-name"));
        let entered = name_field(ui, &mut self.name);
        let faces: Vec<_> = Class::faces().take(FACES).collect();
        for (nth, place) in layout::grid(ui, faces.len(), FACE - 4.0, FACE)
            .into_iter()
            .enumerate()
        {
            let place = egui::Rect::from_center_size(
                place.center(),
                egui::Vec2::splat(place.size().min_elem() - 6.0),
            );
            if nth == self.face {
                plate(
                    ui,
                    place.expand(4.0).translate(egui::vec2(0.0, 2.0)),
                    FACE,
                    palette(ui).accent,
                    egui::Stroke::NONE,
                );
            }
            if disc(ui, place, ("face", nth), faces[nth].into(), faces[nth]) {
                self.face = nth;
                ui.request_repaint();
            }
        }
        finish(ui, cx, button(t!("start")).primary(), entered, || {
            Some(Action::submit(ProfileCommand::AddChild(
                self.name.clone(),
                faces[self.face],
            )))
        });
    }
}

/// What the lock opens: the PIN if there is one, and else a number that must be read.
pub fn knock(view: &View<'_>) -> Action {
    if view.profiles.class.door.has_pin() {
        return Action::open(GrownUps);
    }
    Action::open(Gate {
        digits: std::array::from_fn(|_| rand::random_range(1..=9)),
        typed: String::new(),
    })
}

struct Gate {
    digits: [usize; 4],
    typed: String,
}

impl Dialog for Gate {
    fn title(&self, _: &View<'_>) -> String {
        t!("grown-ups")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let names = t!("gate-digits");
        let written = self
            .digits
            .map(|digit| names.split(' ').nth(digit - 1).unwrap_or_default());
        text::muted(ui, t!("gate-about"));
        Style::Title.of(written.join(", ")).show(ui);
        let input = field::show(
            ui,
            &t!("gate-about"),
            ui.available_width(),
            field::line(&mut self.typed, 12),
        );
        field::start_here(&input);
        let typed = self
            .typed
            .chars()
            .filter(|c| !matches!(c, ' ' | ','))
            .map(|c| c.to_digit(10));
        let is_right = typed.eq(self.digits.map(|digit| Some(digit as u32)));
        // A wrong answer shuts the gate, and the next number is another.
        let next = if is_right {
            Action::open(GrownUps)
        } else {
            Action::CloseDialog
        };
        let open = button(t!("open")).primary();
        finish(ui, cx, open, field::submitted(&input), || Some(next));
    }
}

struct GrownUps;

impl Dialog for GrownUps {
    fn title(&self, _: &View<'_>) -> String {
        t!("grown-ups")
    }

    fn access(&self, view: &View<'_>) -> Access {
        view.access(&ProfileCommand::LeaveFirstWords.into())
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (Scene::Child(child), profiles) = (&cx.view.scene, cx.view.profiles) else {
            return cx.act(Action::CloseDialog);
        };
        // The child's own screens have no banner.
        if let Some(trouble) = cx.view.trouble {
            text::warning(ui, problems::not_saving(trouble));
        }
        layout::card(ui, |ui| progress(ui, profiles, child));
        layout::card(ui, |ui| settings(ui, cx));
        cx.send(button::wrapped(ui, ways_out(profiles)));
        close(ui, cx);
    }
}

fn progress(ui: &mut Ui, profiles: &Profiles, child: &Child) {
    text::heading(ui, &profiles.current().name);
    let so_far = t!(
        "child-progress",
        done = child.stops.iter().filter(|stop| stop.done).count(),
        total = child.stops.len(),
        stickers = child.stickers.len()
    );
    text::body(ui, so_far);
    let case = profiles.look().case;
    let letters: Vec<_> = child
        .hard_letters
        .iter()
        .map(|letter| case.write(&letter.to_string(), &child.alphabet))
        .collect();
    if letters.is_empty() {
        text::muted(ui, t!("child-nothing-hard"));
    } else {
        let words = child.hard_words.join(", ");
        text::body(ui, t!("child-hard-words", words = words));
        text::body(ui, t!("child-hard-letters", letters = letters.join(", ")));
    }
}

fn settings(ui: &mut Ui, cx: &mut Cx<'_>) {
    let profiles = cx.view.profiles;
    let chosen = labelled(ui, &t!("words-language"), |ui| {
        choices::language(ui, &profiles.choice(Mode::FirstWords))
    });
    cx.send(chosen.map(|choice| SlotCommand::Choose(Mode::FirstWords, choice)));
    let mut look = profiles.look().clone();
    let cases = vec![
        (Case::Lower, t!("case-lower")),
        (Case::Upper, t!("case-upper")),
    ];
    if let Some(case) = segmented::row(ui, &t!("letter-case"), &look.case, cases) {
        look.case = case;
    }
    if let Some(is_on) = segmented::row(ui, &t!("sound"), &!look.muted, off_on()) {
        look.muted = !is_on;
    }
    if look != *profiles.look() {
        cx.act(ProfileCommand::SetLook(look));
    }
    if !crate::sound::Voice::is_installed() {
        text::warning(ui, t!("voice-missing"));
    }
}

fn ways_out(profiles: &Profiles) -> Vec<(Button, Action)> {
    let child = profiles.current();
    let mut ways = match profiles.all() {
        [_] => Vec::new(),
        [a, b] => {
            let other = if a == child { b } else { a };
            let go_on = button(t!("go-on-as", name = &other.name));
            vec![(go_on, Action::PlayAs(other.id))]
        }
        _ => vec![(button(t!("names")), Action::Who(true))],
    };
    let leave = button(t!("leave-first-words", name = &child.name));
    ways.push((leave, Action::submit(ProfileCommand::LeaveFirstWords)));
    ways
}
