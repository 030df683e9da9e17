//! Pages, cards, rows and dialogs.

use egui::{Align, Context, Frame, Id, Key, Layout, Modal, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::Style;
use super::picture::Picture;
use super::{Pressed, text};
use crate::ui::theme::{CARD_CORNER, CONTROL, GAP, NARROW, PADDING, PAGE, palette};

pub fn is_narrow(ui: &Ui) -> bool {
    ui.content_rect().width() < NARROW
}

pub fn margin(ui: &Ui) -> f32 {
    if is_narrow(ui) { 12.0 } else { 24.0 }
}

/// A centred column, which scrolls if it must. `add` is told the height in view.
pub fn page(ui: &mut Ui, id: &str, add: impl FnOnce(&mut Ui, f32)) {
    let above = if is_narrow(ui) { 8.0 } else { 12.0 };
    let height = ui.available_height() - 2.0 * above;
    ScrollArea::vertical()
        .id_salt(id)
        .auto_shrink(false)
        .show(ui, |ui| {
            turn_pages(ui);
            let all = ui.max_rect();
            let width = (all.width() - 2.0 * margin(ui)).min(PAGE);
            let column = Rect::from_min_size(
                all.center_top() + vec2(-width / 2.0, above),
                vec2(width, height),
            );
            ui.scope_builder(
                UiBuilder::new()
                    .scope_id(Id::unique("page"))
                    .max_rect(column),
                |ui| add(ui, height),
            );
            ui.add_space(above - GAP - 1.0);
        });
}

/// Scrolls with Page Up and Page Down, unless a dialog is in front.
fn turn_pages(ui: &Ui) {
    let pages = ui.input(|input| {
        input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
    });
    if pages != 0.0 && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        ui.scroll_with_delta(vec2(0.0, pages * 0.85 * ui.clip_rect().height()));
    }
}

pub fn card<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let colours = palette(ui);
    let frame = Frame::new()
        .fill(colours.surface)
        .stroke((1.0, colours.line))
        .corner_radius(CARD_CORNER)
        .inner_margin(PADDING);
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        add(ui)
    };
    frame.show(ui, filled).inner
}

/// Paints a card in `rect`, and gives the room inside it.
pub fn card_at(ui: &Ui, rect: Rect) -> Rect {
    let colours = palette(ui);
    super::plate(ui, rect, CARD_CORNER, colours.surface, (1.0, colours.line));
    rect.shrink2(vec2(PADDING, GAP))
}

/// A card that is one button, with this name. The caller paints its face.
pub fn card_button(ui: &Ui, rect: Rect, id: impl egui::AsIdSalt, name: String) -> egui::Response {
    let colours = palette(ui);
    let response = ui.interact(rect, ui.scope_id().with(id), egui::Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Button, true, &name));
    let lip = if response.hovered() {
        colours.accent
    } else {
        colours.lip
    };
    super::raised(ui, rect, CARD_CORNER, (colours.surface, lip), 3.0);
    super::show_focus(ui, &response, CARD_CORNER);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// Scrolls what is in a dialog, so that its title and its last button stay in view.
pub fn dialog_body<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.content_rect().height() - 3.0 * PADDING - 2.0 * CONTROL - 3.0 * GAP;
    let scrolled = ScrollArea::vertical()
        .id_salt("body")
        .max_height(room)
        .min_scrolled_height(room);
    let turned = |ui: &mut Ui| {
        turn_pages(ui);
        add(ui)
    };
    scrolled.content_margin(4.0).show(ui, turned).inner
}

/// A label with its control: beside it if there is room, else under it.
pub fn labelled<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let width = ui.available_width();
    if width < 520.0 {
        if !label.is_empty() {
            text::muted(ui, label);
            ui.add_space(4.0 - GAP);
        }
        return ui.horizontal_wrapped(add).inner;
    }
    let beside = |ui: &mut Ui| {
        let (_, rect) = ui.allocate_space(vec2((width * 0.24).clamp(130.0, 230.0), CONTROL));
        Style::Body.of(label).put(ui, rect);
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTROL),
            Layout::left_to_right(Align::Center).with_main_wrap(true),
            add,
        )
        .inner
    };
    ui.horizontal_top(beside).inner
}

/// The same for what stands on several lines, such as a note under a control.
pub fn labelled_lines<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    labelled(ui, label, |ui| {
        let size = vec2(ui.available_width(), CONTROL);
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), add)
            .inner
    })
}

/// A picture at the left of a page's first words, where there is room for it.
pub fn illustrated(ui: &mut Ui, picture: Picture, add: impl FnOnce(&mut Ui)) {
    const SIZE: egui::Vec2 = vec2(232.0, 116.0);
    if is_narrow(ui) {
        return add(ui);
    }
    ui.horizontal_top(|ui| {
        let (_, place) = ui.allocate_space(SIZE + vec2(GAP, 0.0));
        let place = place.with_max_x(place.left() + SIZE.x);
        picture.rounded(CARD_CORNER).cover(ui, place);
        ui.vertical(add);
    });
}

/// How many columns at least `narrowest` wide hold `count` things in the fewest and evenest rows.
pub fn columns(ui: &Ui, count: usize, narrowest: f32) -> usize {
    let fitting = ((ui.available_width() + GAP) / (narrowest + GAP)) as usize;
    let rows = count.div_ceil(fitting.max(1)).max(1);
    count.div_ceil(rows).max(1)
}

/// Room for `count` things of one height, in [`columns`].
pub fn grid(ui: &mut Ui, count: usize, narrowest: f32, height: f32) -> Vec<Rect> {
    let columns = columns(ui, count, narrowest);
    let rows = count.div_ceil(columns).max(1);
    let (_, area) = ui.allocate_space(vec2(
        ui.available_width(),
        (height + GAP) * rows as f32 - GAP,
    ));
    let step = vec2((area.width() + GAP) / columns as f32, height + GAP);
    let cell =
        |index: usize| area.min + step * vec2((index % columns) as f32, (index / columns) as f32);
    (0..count)
        .map(|index| Rect::from_min_size(cell(index), step - vec2(GAP, GAP)))
        .collect()
}

/// Splits a row into cells with these shares of its width.
pub fn cells<const N: usize>(row: Rect, shares: [f32; N]) -> [Rect; N] {
    let (total, mut x): (f32, f32) = (shares.iter().sum(), row.left());
    shares.map(|share| {
        let left = x;
        x += row.width() * share / total;
        Rect::from_x_y_ranges(left..=(x - 6.0).max(left), row.y_range())
    })
}

/// Cuts a strip off the top of `rect`, and a gap after it.
pub fn take_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = Rect::from_min_size(rect.min, vec2(rect.width(), height));
    rect.min.y += height + gap;
    strip
}

/// A dialog over the rest. Gives true if Escape or a click outside asks to close it.
pub fn dialog(
    ctx: &Context,
    id: &str,
    title: &str,
    widest: f32,
    add: impl FnOnce(&mut Ui),
) -> bool {
    let colours = palette(ctx);
    let window = ctx.content_rect();
    let frame = Frame::new()
        .fill(colours.background)
        .stroke((1.0, colours.line))
        .corner_radius(CARD_CORNER)
        .inner_margin(PADDING - 9.0);
    let id = Id::unique(id);
    let area = Modal::default_area(id).accessible_name(title);
    let shown = Modal::new(id).area(area).frame(frame).show(ctx, |ui| {
        let room = window.size() - vec2(3.0, 3.0) * PADDING;
        ui.set_width(widest.min(room.x));
        // The margin leaves room for focus rings.
        ScrollArea::vertical()
            .max_height(room.y)
            .min_scrolled_height(room.y)
            .content_margin(9.0)
            .show(ui, |ui| {
                turn_pages(ui);
                // The dialog has this name itself.
                let heading = text::heading(ui, title);
                ui.accesskit_node_builder(heading.id, |node| node.set_hidden());
                add(ui);
            });
    });
    if shown.backdrop_response.clicked() {
        shown.backdrop_response.pressed()
    } else {
        shown.should_close()
    }
}
