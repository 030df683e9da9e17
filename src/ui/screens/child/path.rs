//! The path: the stops that are done, the one that the bear waits over, and those still to come.

use egui::{Align2, Id, Pos2, Rect, Ui, lerp, pos2, vec2};

use super::pieces::{GOLD, arrow, disc, flying_bear, land};
use crate::play::Act;
use crate::play::child::Child;
use crate::ui::action::Cx;
use crate::ui::art::drawings::{BEAR_CHEERING, STAR};
use crate::ui::kit::button::Icon;
use crate::ui::kit::{emoji, layout};
use crate::ui::screens::round::setting::Setting;
use crate::ui::theme::{PICTURE_GROUND, rgb};

const SAND: egui::Color32 = rgb(0xF1DFAE);

/// The stretch that is in view.
struct Road {
    ground: Rect,
    /// The first stop on it, the way from one to the next, and a stop's size.
    first: usize,
    step: f32,
    side: f32,
}

impl Road {
    fn at(&self, x: f32) -> Pos2 {
        let ground = self.ground;
        let wave = ((x - ground.left()) / self.step * 1.3 + self.first as f32 * 1.3).sin();
        pos2(x, ground.top() + ground.height() * (0.44 + 0.17 * wave))
    }

    fn stop(&self, nth: usize) -> Pos2 {
        self.at(self.ground.left() + self.step * ((nth - self.first) as f32 + 0.5))
    }

    fn paint(&self, ui: &Ui, setting: &Setting) {
        let across = ui.content_rect().x_range().expand(self.side);
        let points = (0..=80).map(|nth| self.at(lerp(across, nth as f32 / 80.0)));
        let sand = SAND.gamma_multiply(if setting.is_night() { 0.3 } else { 1.0 });
        ui.painter()
            .line(points.collect(), (self.side * 0.62, sand));
    }

    /// Rings the stop that is next, and hangs the bear over it.
    fn mark(&self, ui: &Ui, setting: &Setting, sky: Rect, place: Rect) {
        let centre = place.center() + vec2(0.0, 2.0);
        ui.painter()
            .circle_filled(centre, place.width() / 2.0 + 9.0, GOLD);
        let x = centre.x.max(self.ground.left() + self.step * 0.66);
        let foot = pos2(x, place.top() - 14.0);
        let height = (foot.y - sky.top())
            .min(sky.height() * 1.1)
            .min(self.step * 1.9);
        flying_bear(ui, setting, BEAR_CHEERING, foot, height);
    }
}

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
    let road = Road {
        ground,
        first,
        step,
        side,
    };
    road.paint(ui, setting);
    for nth in (first..child.stops.len()).take(count) {
        let grown = if nth == child.at { 1.16 } else { 1.0 };
        let place = Rect::from_center_size(road.stop(nth), vec2(side, side) * grown);
        if nth == child.at {
            road.mark(ui, setting, sky, place);
        }
        if stop(ui, place, side, child, nth) {
            cx.act(Act::Choose(nth));
        }
    }
    let size = vec2(1.0, 1.0) * (side * 0.55).max(36.0);
    let left = Align2::LEFT_BOTTOM.align_size_within_rect(size, ground);
    let right = Align2::RIGHT_BOTTOM.align_size_within_rect(size, ground);
    let look_from = |first: usize| {
        ui.data_mut(|data| data.insert_temp(looking, first));
        ui.request_repaint();
    };
    if first > 0 && arrow(ui, left, t!("earlier-stops"), Icon::Back) {
        look_from(first.saturating_sub(count));
    }
    if first < nearest && arrow(ui, right, t!("later-stops"), Icon::Arrow) {
        look_from(nearest);
    }
}

/// Gives true if it was pressed. One that is still to come is pale, and no button.
fn stop(ui: &Ui, place: Rect, side: f32, child: &Child, nth: usize) -> bool {
    let stop = &child.stops[nth];
    if nth > child.at {
        let pale = PICTURE_GROUND.gamma_multiply(0.55);
        ui.painter().circle_filled(place.center(), side / 2.0, pale);
        emoji::picture(stop.picture)
            .faded(0.3)
            .fit(ui, place.shrink(side * 0.19));
        return false;
    }
    if !stop.done {
        return disc(ui, place, nth, t!("stop-n", n = nth + 1), stop.picture);
    }
    let pressed = disc(ui, place, nth, t!("stop-done", n = nth + 1), stop.picture);
    let corner = place.lerp_inside([0.9, 0.08]);
    STAR.fit(ui, Rect::from_center_size(corner, vec2(side, side) * 0.42));
    pressed
}
