//! A choice from a list that drops down.

use egui::accesskit::{HasPopup, Role};
use egui::{
    CursorIcon, Event, EventFilter, Id, Key, Popup, PopupCloseBehavior, Rect, Response, ScrollArea,
};
use egui::{Sense, Ui, WidgetInfo, pos2, vec2};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Style;
use super::{Pressed, plate, show_focus, steady_id, touched};
use crate::ui::theme::{CONTROL, CORNER, GAP, palette};

const ITEM: f32 = 30.0;
/// A longer list is set in columns, where there is room.
const COLUMN: usize = 14;
const WIDEST: f32 = 280.0;
/// After this many seconds without a key, typing starts a new name.
const TYPING_PAUSE: f64 = 1.2;

/// Gives the option that was picked, if it is not the `current` one. The options are only built while open.
#[track_caller]
pub fn picker<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    (current, shown): (&T, &str),
    options: impl FnOnce() -> Vec<(T, String)>,
) -> Option<T> {
    let colours = palette(ui);
    let width = (Style::Body.of(shown).width(ui) + 46.0)
        .min(WIDEST)
        .min(ui.max_rect().width());
    let (_, rect) = ui.allocate_space(vec2(width, CONTROL));
    let response = ui
        .interact(
            rect,
            steady_id(ui, std::panic::Location::caller()),
            Sense::click(),
        )
        .on_hover_cursor(CursorIcon::PointingHand);
    plate(
        ui,
        rect,
        CORNER,
        touched(ui, &response, colours.surface),
        (1.5, colours.line),
    );
    let label = Rect::from_min_max(rect.min + vec2(13.0, 7.0), rect.max - vec2(32.0, 7.0));
    Style::Body.of(shown).paint(ui, label);
    let tip = pos2(rect.right() - 18.0, rect.center().y + 3.0);
    ui.painter().line(
        vec![tip + vec2(-5.0, -5.0), tip, tip + vec2(5.0, -5.0)],
        (1.8, colours.muted),
    );
    show_focus(ui, &response, CORNER);

    let popup = Popup::default_response_id(&response);
    let was_open = Popup::is_id_open(ui, popup);
    let toggle = response.pressed().then_some(egui::SetOpenCommand::Toggle);
    let menu = Popup::from_response(&response)
        .kind(egui::PopupKind::Menu)
        .open_memory(toggle)
        .gap(4.0)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let picked = menu
        .accessible_name(name)
        .show(|ui| list(ui, &response, current, options()))
        .and_then(|shown| shown.inner);
    // It has its new name by the time that the focus is back, or a screen reader would say both.
    let shown = picked.as_ref().map_or(shown, |(_, label)| label);
    let said = || {
        if shown.starts_with(name) {
            shown.into()
        } else {
            t!("labelled", label = name, value = shown)
        }
    };
    // Not a combo box, whose name Orca 48 says again as its value.
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, said()));
    if picked.is_some() || (was_open && ui.input(|input| input.key_pressed(Key::Tab))) {
        Popup::close_id(ui, popup);
    }
    if was_open && !Popup::is_id_open(ui, popup) && !ui.input(|input| input.pointer.any_click()) {
        response.request_focus();
    }
    let open = Popup::is_id_open(ui, popup);
    ui.accesskit_node_builder(response.id, |node| {
        node.set_has_popup(HasPopup::Menu);
        node.set_expanded(open);
    });
    picked
        .map(|(value, _)| value)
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
    let shown = options
        .iter()
        .find(|(value, _)| value == current)
        .map(|(_, label)| label.clone())
        .unwrap_or_default();
    picker(ui, name, (current, &shown), || options)
}

fn list<T: PartialEq>(
    ui: &mut Ui,
    owner: &Response,
    current: &T,
    options: Vec<(T, String)>,
) -> Option<(T, String)> {
    let colours = palette(ui);
    let window = ui.content_rect();
    let widest = options
        .iter()
        .map(|(_, label)| Style::Strong.of(label).width(ui))
        .fold(0.0, f32::max);
    let width = (widest + 3.0 * GAP)
        .min(WIDEST)
        .max(owner.rect.width() - GAP)
        .min(window.width() - 3.0 * GAP);
    let columns = options
        .len()
        .div_ceil(COLUMN)
        .min(((window.width() - 3.0 * GAP) / width) as usize)
        .max(1);
    let rows = options.len().div_ceil(columns).max(1);
    let id = |index: usize| owner.id.with(index);
    let typing = steer(
        ui,
        &options,
        rows,
        id,
        options
            .iter()
            .position(|(value, _)| value == current)
            .unwrap_or(0),
    );
    let room = (window.bottom() - owner.rect.bottom()).max(owner.rect.top()) - 3.0 * GAP;
    let size = vec2(width * columns as f32, ITEM * rows as f32);
    ui.set_width(size.x);
    let scrolled = ScrollArea::vertical()
        .max_height(room)
        .min_scrolled_height(size.y.min(room))
        .show(ui, |ui| {
            let (_, area) = ui.allocate_space(size);
            let mut picked = None;
            for (index, (value, label)) in options.into_iter().enumerate() {
                let corner =
                    area.min + vec2(width * (index / rows) as f32, ITEM * (index % rows) as f32);
                let rect = Rect::from_min_size(corner, vec2(width, ITEM));
                let on = value == *current;
                let response = ui.interact(rect, id(index), Sense::click());
                response
                    .widget_info(|| WidgetInfo::selected(Role::MenuItemRadio, true, on, &label));
                let edge = (if response.has_focus() { 2.0 } else { 0.0 }, colours.text);
                plate(
                    ui,
                    rect,
                    CORNER - 2.0,
                    touched(ui, &response, colours.surface),
                    edge,
                );
                let words = if on {
                    Style::Strong.of(&label).ink(colours.accent)
                } else {
                    Style::Body.of(&label)
                };
                words.paint(ui, rect.shrink2(vec2(GAP, 4.0)));
                if response.has_focus()
                    && (owner.clicked()
                        || ui.input(|input| !input.keys_down.is_empty())
                        || response.gained_focus())
                {
                    response.scroll_to_me(None);
                }
                if !typing && !owner.clicked() && response.pressed() {
                    picked = Some((value, label));
                }
            }
            picked
        });
    scrolled.inner
}

/// Adds to the name being typed, and gives it all. A space that no name has come before is for choosing.
fn typed_so_far(ui: &Ui, key: Id, typed: &str) -> String {
    let now = ui.input(|input| input.time);
    let before = ui
        .data(|data| data.get_temp::<(String, f64)>(key))
        .filter(|(_, then)| now - then < TYPING_PAUSE);
    let name = (before.map(|(name, _)| name).unwrap_or_default() + &plain(typed))
        .trim_start()
        .to_owned();
    ui.data_mut(|data| data.insert_temp(key, (name.clone(), now)));
    name
}

/// In lower case and without accents.
fn plain(text: &str) -> String {
    text.to_lowercase()
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .collect()
}

/// Keeps the focus in the list, and moves it with the arrows, Home, End and the start of a name. Gives true
/// if a name was being typed.
fn steer<T>(
    ui: &Ui,
    options: &[(T, String)],
    rows: usize,
    id: impl Fn(usize) -> Id,
    start: usize,
) -> bool {
    let mut typing = false;
    let focused = ui.memory(|memory| memory.focused());
    let mut at = (0..options.len())
        .find(|&index| Some(id(index)) == focused)
        .unwrap_or(start);
    let last = options.len().saturating_sub(1);
    for event in ui.input(|input| input.events.clone()) {
        at = match event {
            Event::Key {
                key, pressed: true, ..
            } => match key {
                Key::ArrowDown => (at + 1).min(last),
                Key::ArrowUp => at.saturating_sub(1),
                Key::ArrowRight if at + rows <= last => at + rows,
                Key::ArrowLeft if at >= rows => at - rows,
                Key::Home => 0,
                Key::End => last,
                _ => at,
            },
            Event::Text(typed) => {
                let name = typed_so_far(ui, id(usize::MAX), &typed);
                typing |= !name.is_empty();
                let first = |name: &str, from: usize| {
                    let mut order = (from..options.len()).chain(0..from);
                    order.find(|&index| plain(&options[index].1).starts_with(name))
                };
                // One letter, typed again and again, goes through the names that start with it.
                let again = name
                    .chars()
                    .next()
                    .filter(|&letter| name.chars().all(|c| c == letter));
                let next = again.and_then(|letter| first(&letter.to_string(), at + 1));
                let whole = first(&name, at).filter(|_| name.chars().count() > 1);
                whole.or(next).unwrap_or(at)
            }
            _ => at,
        };
    }
    // A list is first laid out unseen, when nothing in it can have the focus.
    if !ui.is_enabled() {
        return typing;
    }
    ui.memory_mut(|memory| {
        memory.move_focus(egui::FocusDirection::None);
        if focused != Some(id(at)) {
            memory.request_focus(id(at));
        }
        memory.set_focus_lock_filter(
            id(at),
            EventFilter {
                tab: true,
                horizontal_arrows: true,
                vertical_arrows: true,
                escape: false,
            },
        );
    });
    typing
}
