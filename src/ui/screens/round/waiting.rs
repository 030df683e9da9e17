//! The stage while there is nothing to play.

use egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::header;
use super::parts::lie;
use super::setting::Setting;
use crate::ui::action::Cx;
use crate::ui::art::drawings::BEAR_READING;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::{Style, stops, text};
use crate::ui::theme::GAP;

const LOWEST: f32 = 220.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, why: String) {
    stops::page(ui, "waiting", &t!("what-to-play"));
    header::show(ui, cx);
    let (_, mut rest) = ui.allocate_space(vec2(
        room.width(),
        (room.bottom() - ui.cursor().top()).max(LOWEST),
    ));
    let sky_height = rest.height() * 0.45;
    let sky = take_top(&mut rest, sky_height, 2.0 * GAP);
    setting.paint_calm(ui, sky, lie(sky, sky.bottom() + 70.0), Rect::NOTHING);
    setting.stand(
        ui,
        BEAR_READING,
        sky.center_bottom(),
        sky.height().min(sky.width() * 0.4) * 0.85,
    );
    let place = Align2::CENTER_TOP
        .align_size_within_rect(vec2(rest.width().min(560.0), rest.height()), rest);
    layout::card(&mut ui.new_child(UiBuilder::new().max_rect(place)), |ui| {
        text::announce(&Style::Lead.of(why).centred().show(ui))
    });
}
