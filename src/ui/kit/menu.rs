//! A list that drops from a button: of things to do, or of a picker's options.

use egui::accesskit::{HasPopup, Role};
use egui::{Event, EventFilter, Id, Key, Popup, PopupCloseBehavior, Rect, Response, ScrollArea};
use egui::{Sense, Ui, WidgetInfo, vec2};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::button::{Button, button};
use super::{Pressed, Style, plate, touched};
use crate::ui::theme::{CORNER, GAP, palette};

const ITEM: f32 = 32.0;
/// A longer list is set in columns, where there is room.
const COLUMN: usize = 14;
pub const WIDEST: f32 = 320.0;
/// After this many seconds without a key, typing starts a new name.
const TYPING_PAUSE: f64 = 1.2;

pub struct Item<T> {
    pub value: T,
    pub label: String,
    /// The keys that do the same.
    pub keys: String,
    pub tip: Option<String>,
    /// For an option, whether it is the chosen one.
    pub chosen: Option<bool>,
}

impl<T> Item<T> {
    pub fn new(label: String, value: impl Into<T>) -> Self {
        Self {
            value: value.into(),
            label,
            keys: String::new(),
            tip: None,
            chosen: None,
        }
    }

    pub fn tip(self, tip: String) -> Self {
        Self {
            tip: Some(tip),
            ..self
        }
    }

    fn width(&self, ui: &Ui) -> f32 {
        let keys = if self.keys.is_empty() {
            0.0
        } else {
            Style::Small.of(&self.keys).width(ui) + 2.0 * GAP
        };
        Style::Strong.of(&self.label).width(ui) + keys + 3.0 * GAP
    }

    fn show(&self, ui: &Ui, rect: Rect, id: Id) -> Response {
        let colours = palette(ui);
        let response = ui.interact(rect, id, Sense::click());
        response.widget_info(|| match self.chosen {
            Some(on) => WidgetInfo::selected(Role::MenuItemRadio, true, on, &self.label),
            None => WidgetInfo::labeled(Role::MenuItem, true, &self.label),
        });
        let is_ringed = response.has_focus() && super::rings_are_visible(ui);
        let edge = (if is_ringed { 2.0 } else { 0.0 }, colours.text);
        plate(
            ui,
            rect,
            CORNER,
            touched(ui, &response, colours.surface),
            edge,
        );
        let room = rect.shrink2(vec2(GAP, 4.0));
        let keys = Style::Small.of(&self.keys).right().paint(ui, room);
        let label = match self.chosen {
            Some(true) => Style::Strong.of(&self.label).ink(colours.accent),
            _ => Style::Body.of(&self.label),
        };
        label.paint(ui, room.with_max_x(keys.left()));
        self.tip.iter().fold(response, Response::on_hover_text)
    }
}

#[track_caller]
pub fn more() -> Button {
    button(t!("more")).icon(super::icon::Icon::Down)
}

/// Opens and closes under `opener`, and gives the value that was chosen. The items are only built while it is open.
pub fn show<T>(
    ui: &Ui,
    opener: &Response,
    name: &str,
    items: impl FnOnce() -> Vec<Item<T>>,
) -> Option<T> {
    pressed_item(ui, opener, name, items).map(|item| item.value)
}

pub(super) fn pressed_item<T>(
    ui: &Ui,
    opener: &Response,
    name: &str,
    items: impl FnOnce() -> Vec<Item<T>>,
) -> Option<Item<T>> {
    let popup = Popup::default_response_id(opener);
    let was_open = Popup::is_id_open(ui, popup);
    let toggle = opener.toggled().then_some(egui::SetOpenCommand::Toggle);
    let menu = Popup::from_response(opener)
        .kind(egui::PopupKind::Menu)
        .open_memory(toggle)
        .gap(4.0)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let frame = egui::Frame::menu(ui.style())
        .fill(palette(ui).surface)
        .stroke((1.0, palette(ui).line));
    let picked = menu
        .frame(frame)
        .accessible_name(name)
        .show(|ui| list(ui, opener, items()))
        .and_then(|shown| shown.inner);
    if picked.is_some() || (was_open && ui.input(|input| input.key_pressed(Key::Tab))) {
        Popup::close_id(ui, popup);
    }
    let open = Popup::is_id_open(ui, popup);
    if was_open && !open && !ui.input(|input| input.pointer.any_click()) {
        opener.request_focus();
        // The items must go as the focus moves. If they go a frame later, while Orca is reading them, it says nothing.
        ui.request_discard("a menu has closed");
    }
    ui.accesskit_node_builder(opener.id, |node| {
        node.set_has_popup(HasPopup::Menu);
        node.set_expanded(open);
    });
    picked
}

fn list<T>(ui: &mut Ui, opener: &Response, items: Vec<Item<T>>) -> Option<Item<T>> {
    let window = ui.content_rect().shrink(1.5 * GAP);
    let widest = items.iter().map(|item| item.width(ui)).fold(0.0, f32::max);
    let width = widest
        .min(WIDEST)
        .max(opener.rect.width() - GAP)
        .min(window.width());
    let columns = items
        .len()
        .div_ceil(COLUMN)
        .min((window.width() / width) as usize)
        .max(1);
    let rows = items.len().div_ceil(columns).max(1);
    let id = |index: usize| opener.id.with(index);
    let chosen = items.iter().position(|item| item.chosen == Some(true));
    let typing = steer(ui, &items, rows, id, chosen.unwrap_or(0));
    let room = (window.bottom() - opener.rect.bottom()).max(opener.rect.top() - window.top()) - GAP;
    let size = vec2(width * columns as f32, ITEM * rows as f32);
    ui.set_width(size.x);
    let is_steered = opener.clicked() || ui.input(|input| !input.keys_down.is_empty());
    let scrolled = ScrollArea::vertical()
        .max_height(room)
        .min_scrolled_height(size.y.min(room));
    let shown = scrolled.show(ui, |ui| {
        let (_, area) = ui.allocate_space(size);
        let mut picked = None;
        for (index, item) in items.into_iter().enumerate() {
            let corner =
                area.min + vec2(width * (index / rows) as f32, ITEM * (index % rows) as f32);
            let response = item.show(
                ui,
                Rect::from_min_size(corner, vec2(width, ITEM)),
                id(index),
            );
            if response.has_focus() && (is_steered || response.gained_focus()) {
                response.scroll_to_me(None);
            }
            if !typing && !opener.clicked() && response.pressed() {
                picked = Some(item);
            }
        }
        picked
    });
    shown.inner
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

/// The option that typing this much of a name leads to, from the one `at` which the focus is.
fn seek<T>(options: &[Item<T>], name: &str, at: usize) -> Option<usize> {
    let first = |name: &str, from: usize| {
        let mut order = (from..options.len()).chain(0..from);
        order.find(|&index| plain(&options[index].label).starts_with(name))
    };
    let letter = name.chars().next()?;
    if name.chars().count() > 1
        && let Some(found) = first(name, at)
    {
        return Some(found);
    }
    // One letter, typed again and again, goes through the names that start with it.
    if name.chars().all(|c| c == letter) {
        return first(&letter.to_string(), at + 1);
    }
    None
}

/// Keeps the focus in the list, and moves it with the arrows, Home, End and the start of a name. Gives true
/// if a name was being typed.
fn steer<T>(
    ui: &Ui,
    options: &[Item<T>],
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
                seek(options, &name, at).unwrap_or(at)
            }
            _ => at,
        };
    }
    // A list is first laid out unseen, when nothing in it can have the focus.
    if ui.is_enabled() {
        hold_focus(ui, id(at));
    }
    typing
}

/// Only Escape takes it away.
fn hold_focus(ui: &Ui, id: Id) {
    let keys = EventFilter {
        tab: true,
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: false,
    };
    ui.memory_mut(|memory| {
        memory.move_focus(egui::FocusDirection::None);
        if memory.focused() != Some(id) {
            memory.request_focus(id);
        }
        memory.set_focus_lock_filter(id, keys);
    });
}
