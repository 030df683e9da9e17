//! A choice among a few options that are all in view. It is one stop of the Tab key, and the arrows choose.

use std::panic::Location;

use egui::accesskit::Role;
use egui::{CursorIcon, Rect, Response, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::roving::Roving;
use super::{Pressed, Style, layout, plate, show_focus, steady_id, touched};
use crate::ui::theme::{CONTROL, palette};

const INSET: f32 = 3.0;
const CORNER: f32 = CONTROL / 2.0 - INSET;

/// The options of a switch.
pub fn off_on() -> Vec<(bool, String)> {
    vec![(false, t!("off")), (true, t!("on"))]
}

/// Gives the option that was picked, if it is not the `current` one.
#[track_caller]
pub fn segmented<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: &T,
    options: Vec<(T, String)>,
) -> Option<T> {
    show(ui, Location::caller(), name, current, options)
}

/// The same on a line of its own, with its name as a label.
#[track_caller]
pub fn row<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: &T,
    options: Vec<(T, String)>,
) -> Option<T> {
    // A closure would be taken for the caller.
    let made_at = Location::caller();
    layout::labelled(ui, name, |ui| show(ui, made_at, name, current, options))
}

fn show<T: PartialEq>(
    ui: &mut Ui,
    made_at: &'static Location<'static>,
    name: &str,
    current: &T,
    options: Vec<(T, String)>,
) -> Option<T> {
    let colours = palette(ui);
    let widths: Vec<f32> = options
        .iter()
        .map(|(_, label)| Style::Strong.of(label).width(ui) + 26.0)
        .collect();
    let natural: f32 = widths.iter().sum();
    let squeeze = ((ui.max_rect().width() - 2.0 * INSET) / natural).min(1.0);
    let (_, track) = ui.allocate_space(vec2(natural * squeeze + 2.0 * INSET, CONTROL));
    plate(ui, track, CONTROL / 2.0, colours.spent, (1.0, colours.line));
    let group = egui::UiBuilder::new()
        .scope_id(steady_id(ui, made_at))
        .max_rect(track)
        .accessibility_role(Role::RadioGroup)
        .accessibility_label(name);
    let ui = ui.new_child(group);
    let mut chosen = options.iter().position(|(value, _)| value == current);
    let start = (0, chosen.unwrap_or_default());
    let roving = Roving::entered_at(&ui, ui.scope_id(), &[options.len()], start);
    if roving.moved {
        chosen = Some(roving.at.1);
    }
    let mut x = track.left() + INSET;
    let mut picked = None;
    let mut responses = Vec::new();
    for (index, ((value, label), width)) in options.into_iter().zip(widths).enumerate() {
        let rect = Rect::from_x_y_ranges(x..=x + width * squeeze, track.shrink(INSET).y_range());
        let on = chosen == Some(index);
        let response = roving
            .interact(&ui, rect, (0, index), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        option(&ui, &response, &label, on);
        if (response.pressed() || (on && roving.moved)) && value != *current {
            picked = Some(value);
        }
        x = rect.right();
        responses.push(response);
    }
    // Over the neighbours.
    for response in &responses {
        show_focus(&ui, response, CORNER);
    }
    picked
}

fn option(ui: &Ui, response: &Response, label: &str, is_chosen: bool) {
    let (colours, rect) = (palette(ui), response.rect);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, label));
    let words = if is_chosen {
        plate(ui, rect, CORNER, colours.key, (1.0, colours.edge));
        Style::Strong.of(label)
    } else {
        let fill = touched(ui, response, colours.spent);
        plate(ui, rect, CORNER, fill, Stroke::NONE);
        Style::Body.of(label).ink(colours.muted)
    };
    words.centred().paint(ui, rect.shrink2(vec2(INSET, 0.0)));
}
