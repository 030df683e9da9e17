//! What the screens are built from. Each widget allocates, interacts, describes itself for a screen reader, and paints.

mod bidi;
pub mod button;
pub mod emoji;
pub mod field;
mod focus;
pub mod layout;
pub mod picker;
mod press;
pub mod roving;
pub mod rows;
pub mod segmented;
pub mod stops;
pub mod text;

use egui::{Color32, Rect, Response, Stroke, StrokeKind, Ui};

use super::theme::palette;
pub use focus::{
    catch_focus, enter_is_free, focus_on_arrival, make_home, rests_at, set_rings_visible,
    show_focus, steady_id, steady_name,
};
pub use press::Pressed;
pub use text::{Style, Text};

/// A rounded rectangle with an edge.
pub fn plate(ui: &Ui, rect: Rect, corner: f32, fill: Color32, edge: impl Into<Stroke>) {
    ui.painter()
        .rect(rect, corner, fill, edge, StrokeKind::Inside);
}

/// A track, filled from the left.
pub fn progress(ui: &Ui, track: Rect, share: f32, fill: Color32) {
    ui.painter()
        .rect_filled(track, track.height() / 2.0, palette(ui).line);
    if share > 0.0 {
        let filled = track.with_max_x(track.left() + (track.width() * share).max(track.height()));
        ui.painter().rect_filled(filled, track.height() / 2.0, fill);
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
