//! The row of buttons under a scene: all of one width, with what is seldom used in a menu at its end.

use egui::{Align2, Rect, Ui, vec2};

use super::Pressed;
use super::button::Button;
use super::menu::{self, Item};
use crate::ui::theme::GAP;

const NARROWEST: f32 = 150.0;

/// Gives the value of the button or the item that was pressed.
pub fn row<T>(ui: &Ui, rect: Rect, buttons: Vec<(Button, T)>, more: Vec<Item<T>>) -> Option<T> {
    let count = (buttons.len() + usize::from(!more.is_empty())) as f32;
    let natural = buttons
        .iter()
        .map(|(button, _)| button.width(ui))
        .fold(NARROWEST, f32::max);
    let step = (natural + GAP).min((rect.width() + GAP) / count);
    let whole =
        Align2::CENTER_CENTER.align_size_within_rect(vec2(step * count - GAP, rect.height()), rect);
    let place = |nth: usize| {
        Rect::from_min_size(
            whole.min + vec2(step * nth as f32, 0.0),
            vec2(step - GAP, rect.height()),
        )
    };
    let last = place(buttons.len());
    let mut pressed = None;
    for (nth, (button, value)) in buttons.into_iter().enumerate() {
        if button.at(ui, place(nth)).pressed() {
            pressed = Some(value);
        }
    }
    if more.is_empty() {
        return pressed;
    }
    let opener = menu::more().id(egui::Id::unique("more")).at(ui, last);
    menu::show(ui, &opener, &t!("more"), || more).or(pressed)
}
