//! Text boxes.

use egui::{Key, Response, TextEdit, Ui, vec2};

use super::show_focus;
use crate::ui::theme::{CONTROL, CORNER};

/// A one-line box, to be refined and then given to [`show`].
pub fn line(text: &mut String, most_chars: usize) -> TextEdit<'_> {
    TextEdit::singleline(text).char_limit(most_chars).min_size(vec2(0.0, CONTROL)).align(egui::Align2::LEFT_CENTER)
}

pub fn show(ui: &mut Ui, name: &str, width: f32, edit: TextEdit<'_>) -> Response {
    let response = ui.add(edit.id_salt(name).desired_width(width).margin(vec2(10.0, 7.0))).accessible_name(name);
    if response.rect.height() <= 2.0 * CONTROL {
        show_focus(ui, &response, CORNER);
    }
    response
}

/// Whether Enter was pressed in a one-line box.
pub fn submitted(response: &Response) -> bool {
    response.lost_focus() && response.ctx.input(|input| input.key_pressed(Key::Enter))
}
