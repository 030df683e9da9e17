//! What the screens are built from. Each widget allocates, interacts, describes itself for a screen reader, and paints.

mod bidi;
pub mod button;
pub mod controls;
pub mod easel;
pub mod emoji;
pub mod field;
mod focus;
mod icon;
pub mod layout;
pub mod menu;
pub mod picker;
pub mod picture;
mod press;
pub mod roving;
pub mod rows;
pub mod segmented;
pub mod stops;
pub mod text;

use egui::{Color32, Rect, Response, Stroke, StrokeKind, Ui};

use super::theme::palette;
pub use focus::{
    catch_focus, enter_is_free, focus_on_arrival, make_home, rests_at, rings_are_visible,
    set_rings_visible, show_focus, steady_id, steady_name,
};
pub use press::Pressed;
pub use text::{Style, Text};

/// A rounded rectangle with an edge.
pub fn plate(ui: &Ui, rect: Rect, corner: f32, fill: Color32, edge: impl Into<Stroke>) {
    ui.painter()
        .rect(rect, corner, fill, edge, StrokeKind::Inside);
}

/// Something that stands up from the ground, such as a key: its face, over a `lip` that shows `depth` below it.
pub fn raised(ui: &Ui, face: Rect, corner: f32, (fill, lip): (Color32, Color32), depth: f32) {
    plate(
        ui,
        face.translate(egui::vec2(0.0, depth)),
        corner,
        lip,
        Stroke::NONE,
    );
    plate(ui, face, corner, fill, palette(ui).outline);
}

/// A track, filled from the left.
pub fn progress(ui: &Ui, track: Rect, share: f32, fill: Color32) {
    ui.painter()
        .rect_filled(track, track.height() / 2.0, palette(ui).spent);
    if share > 0.0 {
        let filled = track.with_max_x(track.left() + (track.width() * share).max(track.height()));
        ui.painter().rect_filled(filled, track.height() / 2.0, fill);
    }
}

/// The same with a step for each of `all`, where they are few enough to count.
pub fn steps(ui: &Ui, track: Rect, done: usize, all: usize) {
    let (colours, step) = (palette(ui), (track.width() + 3.0) / all as f32);
    if step < 1.5 * track.height() {
        return progress(ui, track, done as f32 / all as f32, colours.accent);
    }
    for nth in 0..all {
        let left = track.left() + step * nth as f32;
        let fill = if nth < done {
            colours.accent
        } else {
            colours.spent
        };
        let place = Rect::from_x_y_ranges(left..=left + step - 3.0, track.y_range());
        plate(ui, place, track.height() / 2.0, fill, colours.outline);
    }
}

/// A fill that answers the pointer.
pub fn touched(ui: &Ui, response: &Response, fill: Color32) -> Color32 {
    let amount = if response.is_pointer_button_down_on() {
        0.16
    } else {
        0.07 * f32::from(response.hovered())
    };
    fill.lerp_to_gamma(palette(ui).text, amount)
}
