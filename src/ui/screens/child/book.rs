//! Stickers: the book that holds them all, and the party at which a stop's are handed over.

use egui::{Align2, Rect, Ui, vec2};

use super::pieces::{arrow, land, pad};
use crate::play::Act;
use crate::play::child::Child;
use crate::ui::action::Cx;
use crate::ui::art::confetti::confetti;
use crate::ui::art::drawings::BEAR_ROSETTE;
use crate::ui::kit::button::Icon;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::{Pressed, Style, emoji, plate};
use crate::ui::motion::wobble;
use crate::ui::screens::round::setting::Setting;
use crate::ui::theme::{GAP, PICTURE_GROUND, palette, rgb};
use crate::words::path::Sticker;

const INK: egui::Color32 = rgb(0x1F2430);
const ARROW: f32 = 52.0;

/// Fills `rect` with so many places across and down. One with no sticker yet is an outline.
fn sheet(
    ui: &Ui,
    cx: &mut Cx<'_>,
    rect: Rect,
    [across, down]: [usize; 2],
    child: &Child,
    stickers: &[Sticker],
) {
    let step = (rect.width() / across as f32).min(rect.height() / down as f32);
    let corner = rect.center() - vec2(across as f32, down as f32) * step / 2.0;
    for nth in 0..across * down {
        let place = Rect::from_min_size(
            corner + vec2((nth % across) as f32, (nth / across) as f32) * step,
            vec2(step, step),
        )
        .shrink(step * 0.06);
        let Some(sticker) = stickers.get(nth) else {
            plate(
                ui,
                place,
                step * 0.14,
                egui::Color32::TRANSPARENT,
                (1.5, palette(ui).line),
            );
            continue;
        };
        let case = cx.view.profiles.look().case;
        let word = case.write(sticker.word.as_str(), &child.alphabet);
        let (id, name) = (("sticker", nth), sticker.word.to_string());
        let pressed = pad(ui, place, id, name, step * 0.14, PICTURE_GROUND).pressed();
        let (picture, label) = place.shrink(step * 0.06).split_top_bottom_at_fraction(0.7);
        emoji::paint(ui, picture.shrink(2.0), sticker.picture);
        Style::Title.of(word).centred().ink(INK).paint(ui, label);
        if pressed {
            cx.act(Act::HearOf(Sticker {
                clue: None,
                ..sticker.clone()
            }));
        }
    }
}

/// Gives the page that it is open at afterwards.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    room: Rect,
    setting: &Setting,
    child: &Child,
    page: usize,
) -> usize {
    land(ui, room, setting, 0.5);
    let places = if layout::is_narrow(ui) {
        [3, 3]
    } else {
        [5, 3]
    };
    let each = places[0] * places[1];
    let (pages, arrows) = room.split_top_bottom_at_y(room.bottom() - ARROW);
    let last = child.stickers.len().saturating_sub(1) / each;
    let page = page.min(last);
    let inside = layout::card_at(ui, pages.with_max_y(pages.bottom() - GAP));
    let stickers = &child.stickers[page * each..];
    sheet(ui, cx, inside, places, child, stickers);
    let place =
        |align: Align2| align.align_size_within_rect(vec2(1.6 * ARROW, ARROW - 4.0), arrows);
    let back = page > 0 && arrow(ui, place(Align2::LEFT_TOP), t!("page-back"), Icon::Back);
    let on = page < last && arrow(ui, place(Align2::RIGHT_TOP), t!("page-on"), Icon::Arrow);
    if back || on {
        ui.request_repaint();
    }
    page + usize::from(on) - usize::from(back)
}

pub fn party(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    room: Rect,
    setting: &Setting,
    child: &Child,
    stickers: &[Sticker],
) {
    let (sky, mut ground) = land(ui, room, setting, 0.46);
    let bear = BEAR_ROSETTE.turned(0.14 * wobble(setting.motion.tickle, 3.0));
    setting.stand(
        ui,
        bear,
        sky.center_bottom(),
        sky.height().min(sky.width() * 0.5),
    );
    let height = (ground.height() * 0.56).min(ground.width() / stickers.len() as f32 + 2.0 * GAP);
    let row = take_top(&mut ground, height, GAP).shrink2(vec2(0.0, GAP));
    sheet(ui, cx, row, [stickers.len(), 1], child, stickers);
    let place = Align2::CENTER_CENTER
        .align_size_within_rect(vec2(1.7, 1.0) * (ground.height() - GAP).min(84.0), ground);
    if arrow(ui, place, t!("to-the-next-stop"), Icon::Arrow) {
        cx.act(Act::Next);
    }
    confetti(ui, setting.motion.party);
}
