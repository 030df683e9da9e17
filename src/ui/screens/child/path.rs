//! The path: the stops that are done, the one that the bear waits over, and those still to come.

use egui::{Id, Rect, Ui, lerp, pos2, vec2};

use super::pieces::{GOLD, arrow, disc, flying_bear, land};
use crate::play::Act;
use crate::play::child::Child;
use crate::ui::action::Cx;
use crate::ui::art::drawings::{BEAR_CHEERING, STAR};
use crate::ui::kit::{emoji, layout};
use crate::ui::screens::round::setting::Setting;
use crate::ui::theme::{PICTURE_GROUND, rgb};

const SAND: egui::Color32 = rgb(0xF1DFAE);

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, child: &Child) {
    let (sky, ground) = land(ui, room, setting, 0.5);
    let count = if layout::is_narrow(ui) { 4 } else { 6 };
    let nearest = child
        .at
        .saturating_sub(count / 2)
        .min(child.stops.len() - count);
    // Looking back lasts until the child has moved on.
    let looking = Id::unique("path").with(child.at);
    let first = ui.data(|data| data.get_temp(looking)).unwrap_or(nearest);
    let step = ground.width() / count as f32;
    let side = (step * 0.66).min(ground.height() * 0.42);
    let height = |x: f32| {
        ground.top()
            + ground.height()
                * (0.44 + 0.17 * ((x - ground.left()) / step * 1.3 + first as f32 * 1.3).sin())
    };
    let across = ui.content_rect().x_range().expand(side);
    let road = (0..=80)
        .map(|nth| lerp(across, nth as f32 / 80.0))
        .map(|x| pos2(x, height(x)));
    ui.painter().line(
        road.collect(),
        (
            side * 0.62,
            SAND.gamma_multiply(if setting.is_night() { 0.3 } else { 1.0 }),
        ),
    );
    for (nth, stop) in child.stops.iter().enumerate().skip(first).take(count) {
        let x = ground.left() + step * ((nth - first) as f32 + 0.5);
        let place = Rect::from_center_size(
            pos2(x, height(x)),
            vec2(side, side) * if nth == child.at { 1.16 } else { 1.0 },
        );
        if nth > child.at {
            ui.painter().circle_filled(
                place.center(),
                side / 2.0,
                PICTURE_GROUND.gamma_multiply(0.55),
            );
            emoji::picture(stop.picture)
                .faded(0.3)
                .fit(ui, place.shrink(side * 0.19));
            continue;
        } else if nth == child.at {
            ui.painter().circle_filled(
                place.center() + vec2(0.0, 2.0),
                place.width() / 2.0 + 9.0,
                GOLD,
            );
            let foot = pos2(x.max(ground.left() + step * 0.66), place.top() - 14.0);
            flying_bear(
                ui,
                setting,
                BEAR_CHEERING,
                foot,
                (foot.y - sky.top()).min(sky.height() * 1.1).min(step * 1.9),
            );
        }
        let name = if stop.done {
            t!("stop-done", n = nth + 1)
        } else {
            t!("stop-n", n = nth + 1)
        };
        cx.send(disc(ui, place, nth, name, stop.picture).then_some(Act::Choose(nth)));
        if stop.done {
            STAR.fit(
                ui,
                Rect::from_center_size(place.lerp_inside([0.9, 0.08]), vec2(side, side) * 0.42),
            );
        }
    }
    let size = vec2(1.0, 1.0) * (side * 0.55).max(36.0);
    let corner = |align: egui::Align2| align.align_size_within_rect(size, ground);
    let back = first > 0
        && arrow(
            ui,
            corner(egui::Align2::LEFT_BOTTOM),
            t!("earlier-stops"),
            true,
        );
    let on = first < nearest
        && arrow(
            ui,
            corner(egui::Align2::RIGHT_BOTTOM),
            t!("later-stops"),
            false,
        );
    if back || on {
        ui.data_mut(|data| {
            data.insert_temp(
                looking,
                if on {
                    nearest
                } else {
                    first.saturating_sub(count)
                },
            )
        });
        ui.request_repaint();
    }
}
