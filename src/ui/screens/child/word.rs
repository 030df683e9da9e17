//! One word: its picture, its tiles, and the letters to build it from.

use egui::{Align2, Rect, Ui, pos2, vec2};

use super::pieces::{GOLD, arrow, disc, flying_bear, land, pad};
use crate::game::Letter;
use crate::play::Act;
use crate::play::child::{Building, Child};
use crate::ui::action::{Action, Cx};
use crate::ui::art::drawings::{BEAR_CALM, BEAR_CHEERING, BEAR_THINKING, STAR};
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
    let side = (sky.height() - GAP).min(sky.width() * 0.42);
    let picture = Align2::CENTER_CENTER.align_size_within_rect(vec2(side, side), sky);
    let mood = match it.earned {
        Some(_) => BEAR_CHEERING,
        None if it.wrong.is_empty() => BEAR_CALM,
        None => BEAR_THINKING,
    };
    let lane = picture.left() - sky.left();
    flying_bear(
        ui,
        setting,
        mood,
        pos2(picture.left() - lane / 2.0, sky.bottom() - 4.0),
        sky.height().min(lane * 1.3),
    );
    let pressed = pad(
        ui,
        picture,
        "picture",
        t!("picture-clue"),
        side * 0.16,
        egui::Color32::WHITE,
    )
    .pressed();
    emoji::paint(ui, picture.shrink(side * 0.12), it.sticker.picture);
    cx.send(pressed.then(|| Act::HearOf(it.sticker.clone())));
    let small = vec2(1.0, 1.0) * (side * 0.32).max(40.0);
    cx.send(
        disc(
            ui,
            Rect::from_center_size(picture.lerp_inside([1.0, 0.84]), small),
            "hear",
            t!("hear-it"),
            "🔊",
        )
        .then_some(Act::Hear),
    );
    if it.earned == Some(true) {
        STAR.grown(setting.motion.ending).fit(
            ui,
            Rect::from_center_size(picture.lerp_inside([0.98, 0.08]), small * 1.3),
        );
    }
    let write = |text: &str| cx.view.profiles.look().case.write(text, &child.alphabet);
    let asked = it.tiles.iter().position(Option::is_none);
    let cell = |(at, tile): (usize, &Option<String>)| match tile {
        Some(text) => (write(text).chars().next(), Face::Found),
        None => (
            None,
            if Some(at) == asked {
                Face::Cursor
            } else {
                Face::Typed
            },
        ),
    };
    let (height, cells) = (
        ground.height() * 0.33,
        it.tiles.iter().enumerate().map(cell).collect::<Vec<_>>(),
    );
    ground.min.y += GAP;
    tiles::spelled(ui, take_top(&mut ground, height, 2.0 * GAP), &cells);
    let dots = ground.with_min_y(ground.bottom() - 10.0);
    for nth in 0..it.to_come {
        ui.painter().circle_filled(
            dots.center() + vec2((nth as f32 - (it.to_come as f32 - 1.0) / 2.0) * 18.0, 0.0),
            5.0,
            palette(ui).muted,
        );
    }
    ground.max.y = dots.top() - GAP;
    if it.earned.is_some() {
        let place = Align2::CENTER_CENTER
            .align_size_within_rect(vec2(1.7, 1.0) * ground.height().min(96.0), ground);
        return cx.send(arrow(ui, place, t!("next-word"), false).then_some(Act::Next));
    }
    let pressed = keys(ui, ground, it, |key| write(&key.as_char().to_string()));
    cx.send(pressed.map(|key| Action::Letter(key.as_char())));
}

/// As large as they can be. One that was wrong fades, and when help comes all but the right one do.
fn keys(ui: &Ui, rect: Rect, it: &Building, write: impl Fn(Letter) -> String) -> Option<Letter> {
    let step = |rows: usize| {
        (rect.width() / it.choices.len().div_ceil(rows) as f32)
            .min(rect.height() / rows as f32)
            .min(LARGEST_KEY)
    };
    let rows = (1..=4)
        .rev()
        .max_by(|a, b| step(*a).total_cmp(&step(*b)))
        .unwrap_or(1);
    let (colours, step, mut pressed) = (palette(ui), step(rows), None);
    for (row, keys) in it
        .choices
        .chunks(it.choices.len().div_ceil(rows))
        .enumerate()
    {
        for (column, &key) in keys.iter().enumerate() {
            let shift = vec2(
                column as f32 - (keys.len() as f32 - 1.0) / 2.0,
                row as f32 - (rows as f32 - 1.0) / 2.0,
            );
            let (place, label) = (
                Rect::from_center_size(rect.center() + shift * step, vec2(step, step) * 0.84),
                write(key),
            );
            let is_out = it.wrong.contains(&key) || it.shown.is_some_and(|shown| shown != key);
            if it.shown == Some(key) {
                plate(
                    ui,
                    place.expand(6.0).translate(vec2(0.0, 2.0)),
                    step * 0.24,
                    GOLD,
                    egui::Stroke::NONE,
                );
            }
            if is_out {
                plate(
                    ui,
                    place,
                    step * 0.2,
                    colours.spent.gamma_multiply(0.6),
                    egui::Stroke::NONE,
                );
            } else if pad(ui, place, key, label.clone(), step * 0.2, colours.key).pressed() {
                pressed = Some(key);
            }
            let ink = if is_out {
                colours.faint.gamma_multiply(0.5)
            } else {
                colours.text
            };
            ui.painter().text(
                place.center(),
                Align2::CENTER_CENTER,
                label,
                theme::bold((step * 0.5).round()),
                ink,
            );
        }
    }
    pressed
}
