//! A choice from a list that drops down.

use std::panic::Location;

use egui::accesskit::Role;
use egui::{CursorIcon, Sense, Ui, WidgetInfo, vec2};

use super::icon::Icon;
use super::menu::{self, Item, WIDEST};
use super::{Style, layout, plate, show_focus, steady_id, touched};
use crate::ui::theme::{CONTROL, PADDING, palette};

/// Gives the option that was picked, if it is not the `current` one. The options are only built while open.
#[track_caller]
pub fn picker<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    (current, shown): (&T, &str),
    options: impl FnOnce() -> Vec<(T, String)>,
) -> Option<T> {
    show(ui, Location::caller(), name, (current, shown), options)
}

fn show<T: PartialEq>(
    ui: &mut Ui,
    made_at: &'static Location<'static>,
    name: &str,
    (current, shown): (&T, &str),
    options: impl FnOnce() -> Vec<(T, String)>,
) -> Option<T> {
    let colours = palette(ui);
    let width = Style::Body.of(shown).width(ui) + PADDING + CONTROL;
    let (_, rect) = ui.allocate_space(vec2(width.min(WIDEST).min(ui.max_rect().width()), CONTROL));
    let id = steady_id(ui, made_at);
    let response = ui
        .interact(rect, id, Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    plate(
        ui,
        rect,
        CONTROL / 2.0,
        touched(ui, &response, colours.surface),
        (1.5, colours.line),
    );
    let (label, arrow) = rect.split_left_right_at_x(rect.right() - CONTROL);
    Style::Body
        .of(shown)
        .paint(ui, label.with_min_x(rect.left() + PADDING - 1.0));
    Icon::Down.paint(ui, arrow.shrink(7.0), colours.muted);
    show_focus(ui, &response, CONTROL / 2.0);

    let item = |(value, label): (T, String)| Item {
        chosen: Some(value == *current),
        ..Item::new(label, value)
    };
    let picked = menu::pressed_item(ui, &response, name, || {
        options().into_iter().map(item).collect()
    });
    // It has its new name by the time that the focus is back, or a screen reader would say both.
    let shown = picked.as_ref().map_or(shown, |item| &item.label);
    let said = || {
        if shown.starts_with(name) {
            shown.into()
        } else {
            t!("labelled", label = name, value = shown)
        }
    };
    // Not a combo box, whose name Orca 48 says again as its value.
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, said()));
    picked
        .map(|item| item.value)
        .filter(|picked| picked != current)
}

/// The same for a short list that is cheap to build.
#[track_caller]
pub fn pick<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: &T,
    options: Vec<(T, String)>,
) -> Option<T> {
    picker(ui, name, (current, &label(current, &options)), || options)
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
    layout::labelled(ui, name, |ui| {
        show(
            ui,
            made_at,
            name,
            (current, &label(current, &options)),
            || options,
        )
    })
}

fn label<T: PartialEq>(current: &T, options: &[(T, String)]) -> String {
    let found = options.iter().find(|(value, _)| value == current);
    found.map(|(_, label)| label.clone()).unwrap_or_default()
}
