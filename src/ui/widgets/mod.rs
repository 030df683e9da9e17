//! The painted widgets. Each allocates, interacts, describes itself for a screen reader, and paints.

pub mod balloons;
pub mod button;
pub mod calendar;
pub mod chart;
pub mod field;
pub mod gallows;
pub mod keyboard;
pub mod layout;
pub mod picker;
pub mod review;
pub mod scoreboard;
pub mod segmented;
pub mod sky;
pub mod text;
pub mod tiles;

use egui::{Color32, Rect, Response, Stroke, StrokeKind, Ui};

use super::theme::palette;

/// Rings a widget that has the keyboard's focus, and scrolls to it when it gets it.
pub fn show_focus(ui: &Ui, response: &Response, corner: f32) {
    if response.has_focus() {
        let stroke = Stroke::new(2.5, palette(ui).text);
        ui.painter().rect_stroke(response.rect.expand(1.5), corner + 1.5, stroke, StrokeKind::Outside);
    }
    if response.gained_focus() {
        ui.scroll_to_rect(response.rect.expand(8.0), None);
    }
}

/// A rounded rectangle with an edge.
pub fn plate(ui: &Ui, rect: Rect, corner: f32, fill: Color32, edge: impl Into<Stroke>) {
    ui.painter().rect(rect, corner, fill, edge, StrokeKind::Inside);
}

/// A fill that answers the pointer.
pub fn touched(ui: &Ui, response: &Response, fill: Color32) -> Color32 {
    let amount = if response.is_pointer_button_down_on() { 0.16 } else { 0.07 * f32::from(response.hovered()) };
    fill.lerp_to_gamma(palette(ui).text, amount)
}

/// Gives a widget the focus in the frame that it appears in, and says whether this is that frame.
pub fn focus_on_arrival(response: &Response) -> bool {
    let pass = response.ctx.cumulative_pass_nr();
    let key = response.id.with("last seen");
    let seen = response.ctx.data(|data| data.get_temp::<u64>(key));
    // A dialog is first laid out unseen, when nothing in it can have the focus.
    if response.enabled() {
        response.ctx.data_mut(|data| data.insert_temp(key, pass));
        if seen.is_none_or(|seen| seen + 1 < pass) {
            response.request_focus();
            return true;
        }
    }
    false
}
