//! A choice among a few options that are all in view. It is one stop of the Tab key, and the arrows choose.

use egui::accesskit::Role;
use egui::{CursorIcon, Rect, Sense, Ui, WidgetInfo, vec2};

use super::Style;
use super::roving::Roving;
use super::{Pressed, plate, show_focus, steady_id, touched};
use crate::ui::theme::{CONTROL, palette};

const INSET: f32 = 3.0;

/// Gives the option that was picked, if it is not the `current` one.
#[track_caller]
pub fn segmented<T: PartialEq>(
    ui: &mut Ui,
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
        .scope_id(steady_id(ui, std::panic::Location::caller()))
        .max_rect(track)
        .accessibility_role(Role::RadioGroup)
        .accessibility_label(name);
    let ui = ui.new_child(group);
    let chosen = options.iter().position(|(value, _)| value == current);
    let roving = Roving::entered_at(
        &ui,
        ui.scope_id(),
        &[options.len()],
        (0, chosen.unwrap_or_default()),
    );
    let chosen = if roving.moved {
        Some(roving.at.1)
    } else {
        chosen
    };
    let mut x = track.left() + INSET;
    let mut picked = None;
    let mut responses = Vec::new();
    for (index, ((value, label), width)) in options.into_iter().zip(widths).enumerate() {
        let rect = Rect::from_x_y_ranges(x..=x + width * squeeze, track.shrink(INSET).y_range());
        let on = chosen == Some(index);
        let response = roving
            .interact(&ui, rect, (0, index), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, &label));
        let words = if on {
            plate(
                &ui,
                rect,
                CONTROL / 2.0 - INSET,
                colours.key,
                (1.0, colours.edge),
            );
            Style::Strong.of(&label)
        } else {
            plate(
                &ui,
                rect,
                CONTROL / 2.0 - INSET,
                touched(&ui, &response, colours.spent),
                egui::Stroke::NONE,
            );
            Style::Body.of(&label).ink(colours.muted)
        };
        words.centred().paint(&ui, rect.shrink2(vec2(INSET, 0.0)));
        if (response.pressed() || (on && roving.moved)) && value != *current {
            picked = Some(value);
        }
        x = rect.right();
        responses.push(response);
    }
    // Over the neighbours.
    for response in responses.iter() {
        show_focus(&ui, response, CONTROL / 2.0 - INSET);
    }
    picked
}
