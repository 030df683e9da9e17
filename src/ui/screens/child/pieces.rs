//! What the child's screens share: round buttons with a picture, the land, and the bear.

use egui::accesskit::Role;
use egui::{CursorIcon, Id, Pos2, Rect, Response, Sense, Ui, WidgetInfo};

use crate::ui::art::bear::{self, Flyer};
use crate::ui::art::drawings::BEAR_GIGGLING;
use crate::ui::kit::button::Icon;
use crate::ui::kit::picture::Picture;
use crate::ui::kit::{Pressed, emoji, raised, show_focus, touched};
use crate::ui::screens::round::parts::lie;
use crate::ui::screens::round::setting::Setting;
use crate::ui::theme::{palette, rgb, shade};

/// Rings what is to be pressed next.
pub const GOLD: egui::Color32 = rgb(0xF2A81D);
const BALLOONS: usize = 6;

/// A raised button of this colour, for the caller to draw on.
pub fn pad(
    ui: &Ui,
    rect: Rect,
    id: impl egui::AsIdSalt,
    name: String,
    corner: f32,
    fill: egui::Color32,
) -> Response {
    let response = ui.interact(rect, Id::unique("pad").with(id), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    raised(
        ui,
        rect,
        corner,
        (touched(ui, &response, fill), shade(fill)),
        4.0,
    );
    show_focus(ui, &response, corner);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Gives true if it was pressed, as does the next.
pub fn disc(
    ui: &Ui,
    rect: Rect,
    id: impl egui::AsIdSalt,
    name: String,
    picture: &'static str,
) -> bool {
    let response = pad(ui, rect, id, name, rect.width() / 2.0, egui::Color32::WHITE);
    emoji::paint(ui, rect.shrink(rect.width() * 0.19), picture);
    response.pressed()
}

pub fn arrow(ui: &Ui, rect: Rect, name: String, icon: Icon) -> bool {
    let colours = palette(ui);
    let id = ("arrow", icon == Icon::Back);
    let response = pad(ui, rect, id, name, rect.height() / 2.0, colours.accent);
    icon.paint(ui, rect.shrink(rect.height() * 0.18), colours.on_accent);
    response.pressed()
}

/// Paints the land under this much of the room, and gives the sky and the ground.
pub fn land(ui: &Ui, room: Rect, setting: &Setting, share: f32) -> (Rect, Rect) {
    let (sky, ground) = room.split_top_bottom_at_fraction(share);
    setting.paint_calm(ui, sky, lie(sky, sky.bottom() + 60.0), Rect::NOTHING);
    (sky, ground)
}

pub fn flying_bear(ui: &Ui, setting: &Setting, mood: Picture, foot: Pos2, height: f32) {
    let mood = if setting.motion.is_tickled {
        BEAR_GIGGLING
    } else {
        mood
    };
    Flyer {
        mood,
        balloons: BALLOONS,
        places: BALLOONS,
        burst: 1.0,
        giggle: setting.motion.tickle,
    }
    .paint(ui, foot, height / bear::SIZE.y);
}
