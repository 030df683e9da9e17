//! Text boxes.

use egui::accesskit::Role;
use egui::text::{CCursor, CCursorRange};
use egui::{Key, LayerId, Response, TextEdit, Ui, vec2};

use super::{show_focus, steady_id, text};
use crate::ui::theme::{CONTROL, CORNER};

/// A one-line box, to be refined and then given to [`show`].
pub fn line(text: &mut String, most_chars: usize) -> TextEdit<'_> {
    TextEdit::singleline(text)
        .char_limit(most_chars)
        .min_size(vec2(0.0, CONTROL))
        .align(egui::Align2::LEFT_CENTER)
}

#[track_caller]
pub fn show(ui: &mut Ui, name: &str, width: f32, edit: TextEdit<'_>) -> Response {
    let id = steady_id(ui, std::panic::Location::caller());
    let response = ui
        .add(edit.id(id).desired_width(width).margin(vec2(10.0, 7.0)))
        .accessible_name(name);
    offer(ui, &response);
    response
}

/// The same in a given place, which may be lower than usual.
#[track_caller]
pub fn at(ui: &mut Ui, name: &str, rect: egui::Rect, edit: TextEdit<'_>) -> Response {
    ui.spacing_mut().interact_size.y = rect.height();
    let id = steady_id(ui, std::panic::Location::caller());
    let response = ui
        .put(
            rect,
            edit.id(id)
                .min_size(rect.size())
                .desired_width(rect.width())
                .margin(vec2(6.0, 2.0)),
        )
        .accessible_name(name);
    offer(ui, &response);
    response
}

/// Typing replaces what a box was offered with, unless the player clicked to a place in it.
fn offer(ui: &Ui, response: &Response) {
    show_focus(ui, response, CORNER);
    let clicked = ui.input(|input| input.pointer.any_down() || input.pointer.any_click());
    if response.gained_focus() && !clicked {
        select_all(response);
    }
    if cfg!(target_os = "linux") && response.has_focus() {
        read_out(ui, response);
    }
}

/// Orca 43 asks for a box's text with a call that AccessKit lacks, and says nothing at all of a box with a selection.
/// So the selection of the whole text is kept from it, and the text is announced. Orca 48 reads the text itself, and
/// drops an announcement that repeats it, except in a dialog.
fn read_out(ui: &Ui, response: &Response) {
    let state = TextEdit::load_state(ui, response.id).unwrap_or_default();
    let offered = ui.accesskit_node_builder(response.id, |node| {
        let mut selection = *node.text_selection()?;
        let held = node.value()?.to_owned();
        let selected = state.cursor.char_range()?.as_sorted_char_range();
        if selected.start.0 > 0 || selected.end.0 < held.chars().count() {
            return None;
        }
        selection.anchor = selection.focus;
        node.set_text_selection(selection);
        (node.role() != Role::PasswordInput).then_some(held)
    });
    if let Some(held) = offered.flatten()
        && response.layer_id == LayerId::background()
    {
        text::say(ui, held);
    }
}

/// Starts the typing in this box when it appears.
pub fn start_here(response: &Response) {
    if super::focus_on_arrival(response) {
        select_all(response);
    }
}

fn select_all(response: &Response) {
    let mut state = TextEdit::load_state(&response.ctx, response.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(
        CCursor::new(0),
        CCursor::new(u32::MAX as usize),
    )));
    state.store(&response.ctx, response.id);
}

/// Whether Enter was pressed in a one-line box. The box keeps the focus, in case its text is refused.
pub fn submitted(response: &Response) -> bool {
    let entered =
        response.lost_focus() && response.ctx.input(|input| input.key_pressed(Key::Enter));
    if entered {
        response.request_focus();
    }
    entered
}
