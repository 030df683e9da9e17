//! One word: its picture, its tiles, and the letters to build it from.

use egui::{Align2, Color32, Pos2, Rect, Stroke, Ui, pos2, vec2};

use super::pieces::{GOLD, arrow, disc, flying_bear, land, pad};
use crate::game::Letter;
use crate::play::Act;
use crate::play::child::{Building, Child};
use crate::ui::action::{Action, Cx};
use crate::ui::art::drawings::{BEAR_CALM, BEAR_CHEERING, BEAR_THINKING, STAR};
use crate::ui::kit::button::Icon;
use crate::ui::kit::layout::take_top;
use crate::ui::kit::{Pressed, emoji, plate};
use crate::ui::screens::round::setting::Setting;
use crate::ui::screens::round::tiles::{self, Face};
use crate::ui::theme::{self, GAP, palette};

const LARGEST_KEY: f32 = 120.0;

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    room: Rect,
    setting: &Setting,
    child: &Child,
    it: &Building,
) {
    let (sky, mut ground) = land(ui, room, setting, 0.4);
    picture(ui, cx, sky, setting, it);
    let case = cx.view.profiles.look().case;
    let write = |text: &str| case.write(text, &child.alphabet);
    let asked = it.tiles.iter().position(Option::is_none);
    let cell = |(at, tile): (usize, &Option<String>)| match tile {
        Some(text) => (write(text).chars().next(), Face::Found),
        None if Some(at) == asked => (None, Face::Cursor),
        None => (None, Face::Typed),
    };
    let cells: Vec<_> = it.tiles.iter().enumerate().map(cell).collect();
    let height = ground.height() * 0.33;
    ground.min.y += GAP;
    tiles::spelled(ui, take_top(&mut ground, height, 2.0 * GAP), &cells);
    let dots = ground.with_min_y(ground.bottom() - 10.0);
    for nth in 0..it.to_come {
        let centre = dots.center() + vec2(from_middle(nth, it.to_come) * 18.0, 0.0);
        ui.painter().circle_filled(centre, 5.0, palette(ui).muted);
    }
    ground.max.y = dots.top() - GAP;
    if it.earned.is_some() {
        let size = vec2(1.7, 1.0) * ground.height().min(96.0);
        let place = Align2::CENTER_CENTER.align_size_within_rect(size, ground);
        if arrow(ui, place, t!("next-word"), Icon::Arrow) {
            cx.act(Act::Next);
        }
    } else if let Some(key) = keys(ui, ground, it, write) {
        cx.act(Action::Letter(key.as_char()));
    }
}

/// How many steps the `nth` of so many in a row is from its middle.
fn from_middle(nth: usize, count: usize) -> f32 {
    nth as f32 - (count as f32 - 1.0) / 2.0
}

/// With the bear beside it, the button that says the word, and the star if that is earned.
fn picture(ui: &Ui, cx: &mut Cx<'_>, sky: Rect, setting: &Setting, it: &Building) {
    let side = (sky.height() - GAP).min(sky.width() * 0.42);
    let place = Align2::CENTER_CENTER.align_size_within_rect(vec2(side, side), sky);
    let mood = match it.earned {
        Some(_) => BEAR_CHEERING,
        None if it.wrong.is_empty() => BEAR_CALM,
        None => BEAR_THINKING,
    };
    let lane = place.left() - sky.left();
    let foot = pos2(place.left() - lane / 2.0, sky.bottom() - 4.0);
    flying_bear(ui, setting, mood, foot, sky.height().min(lane * 1.3));
    let name = t!("picture-clue");
    if pad(ui, place, "picture", name, side * 0.16, Color32::WHITE).pressed() {
        cx.act(Act::HearOf(it.sticker.clone()));
    }
    emoji::paint(ui, place.shrink(side * 0.12), it.sticker.picture);
    let small = vec2(1.0, 1.0) * (side * 0.32).max(40.0);
    let speaker = Rect::from_center_size(place.lerp_inside([1.0, 0.84]), small);
    if disc(ui, speaker, "hear", t!("hear-it"), "🔊") {
        cx.act(Act::Hear);
    }
    if it.earned == Some(true) {
        let star = Rect::from_center_size(place.lerp_inside([0.98, 0.08]), small * 1.3);
        STAR.grown(setting.motion.ending).fit(ui, star);
    }
}

/// As large as they can be.
fn keys(ui: &Ui, rect: Rect, it: &Building, write: impl Fn(&str) -> String) -> Option<Letter> {
    let step = |rows: usize| {
        (rect.width() / it.choices.len().div_ceil(rows) as f32)
            .min(rect.height() / rows as f32)
            .min(LARGEST_KEY)
    };
    let rows = (1..=4)
        .rev()
        .max_by(|a, b| step(*a).total_cmp(&step(*b)))
        .unwrap_or(1);
    let step = step(rows);
    let across = it.choices.len().div_ceil(rows);
    let mut pressed = None;
    for (row, letters) in it.choices.chunks(across).enumerate() {
        for (column, &letter) in letters.iter().enumerate() {
            let shift = vec2(from_middle(column, letters.len()), from_middle(row, rows));
            let label = write(&letter.as_char().to_string());
            if key(ui, rect.center() + shift * step, step, it, letter, label) {
                pressed = Some(letter);
            }
        }
    }
    pressed
}

/// Gives true if it was pressed. One that was wrong fades, and when help comes all but the right one do.
fn key(ui: &Ui, centre: Pos2, step: f32, it: &Building, letter: Letter, label: String) -> bool {
    let colours = palette(ui);
    let place = Rect::from_center_size(centre, vec2(step, step) * 0.84);
    if it.shown == Some(letter) {
        let ring = place.expand(6.0).translate(vec2(0.0, 2.0));
        plate(ui, ring, step * 0.24, GOLD, Stroke::NONE);
    }
    let write = |ink| {
        let font = theme::bold((step * 0.5).round());
        ui.painter()
            .text(place.center(), Align2::CENTER_CENTER, &label, font, ink);
    };
    if it.wrong.contains(&letter) || it.shown.is_some_and(|shown| shown != letter) {
        let faded = colours.spent.gamma_multiply(0.6);
        plate(ui, place, step * 0.2, faded, Stroke::NONE);
        write(colours.faint.gamma_multiply(0.5));
        return false;
    }
    let response = pad(ui, place, letter, label.clone(), step * 0.2, colours.key);
    write(colours.text);
    response.pressed()
}
