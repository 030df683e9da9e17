//! Text that fits its place, and text for screen readers alone.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Galley, Label, Rect, Response, RichText, Sense, Ui, Vec2,
    WidgetInfo,
};

use super::{bidi, show_focus};
use crate::ui::theme::{self, BODY, CORNER, LEAD, TINY, palette};

pub fn width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter()
        .layout_no_wrap(text.into(), font, Color32::PLACEHOLDER)
        .size()
        .x
}

/// The height of text that wraps at `width`.
pub fn height(ui: &Ui, text: &str, font: FontId, width: f32) -> f32 {
    ui.painter()
        .layout(text.into(), font, Color32::PLACEHOLDER, width)
        .size()
        .y
}

/// Wraps between words and shrinks until the text fits. What still does not is cut short with "…".
fn fitted(ui: &Ui, text: &str, mut font: FontId, room: Vec2, align: Align) -> Arc<Galley> {
    let smallest = (font.size * 0.55).max(TINY).min(font.size);
    loop {
        let line = ui.fonts_mut(|fonts| fonts.row_height(&font));
        let last_try = font.size <= smallest;
        let seen = bidi::visual(ui, text, &font, room.x).unwrap_or_else(|| text.into());
        let mut job = LayoutJob::simple(seen, font.clone(), Color32::PLACEHOLDER, room.x);
        let max_rows = ((room.y / line + 0.15) as usize).max(1);
        job.wrap = TextWrapping {
            max_width: room.x + 0.5,
            max_rows,
            break_anywhere: last_try && max_rows == 1,
            ..job.wrap
        };
        job.halign = if align == Align::Min && bidi::starts_right(text) {
            Align::Max
        } else {
            align
        };
        let galley = ui.painter().layout_job(job);
        let splits_a_word = galley.rows.len() > text.split([' ', '\n', '-', '/']).count();
        if last_try || !(galley.elided || splits_a_word) {
            return galley;
        }
        font.size = (font.size * 0.92).floor().max(smallest);
    }
}

/// Paints text inside `rect`, for a widget that describes itself, and gives the space it took.
pub fn paint(
    ui: &Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let galley = fitted(ui, text, font, rect.size(), align.x());
    let taken = align.align_size_within_rect(galley.size(), rect);
    ui.painter()
        .galley(taken.min - galley.rect.min.to_vec2(), galley, colour);
    taken
}

/// Paints text inside `rect`, and lets a screen reader find it.
pub fn put(
    ui: &mut Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Response {
    let taken = paint(ui, rect, align, text, font, colour);
    describe(ui, taken, text)
}

/// Says in words what is painted in `rect`.
pub fn describe(ui: &mut Ui, rect: Rect, text: &str) -> Response {
    let response = ui.interact(rect, ui.next_auto_id(), Sense::hover());
    ui.skip_ahead_auto_ids(1);
    if !text.is_empty() {
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    }
    response
}

/// The same for something worth a stop of the Tab key, such as the board or a chart.
pub fn describe_stop(
    ui: &Ui,
    rect: Rect,
    id: impl egui::AsIdSalt,
    text: impl Fn() -> String,
) -> Response {
    let response = ui.interact(
        rect,
        ui.scope_id().with(id),
        Sense::focusable_noninteractive(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
    show_focus(ui, &response, CORNER);
    response
}

/// Makes a label a stop of the Tab key, so that a screen reader gets to it.
pub fn stop(ui: &Ui, label: &Response) -> Response {
    // egui takes the focus from a plain label at every frame, so a twin stands in for it.
    let words = ui.accesskit_node_builder(label.id, |node| {
        node.set_hidden();
        node.value().map(str::to_owned)
    });
    describe_stop(
        ui,
        label.rect.expand2(egui::vec2(4.0, 0.0)),
        label.id,
        || words.clone().flatten().unwrap_or_default(),
    )
}

/// Has a screen reader say a label when it appears or changes.
pub fn announce(label: &Response) {
    let words = label
        .ctx
        .accesskit_node_builder(label.id, |node| node.value().map(str::to_owned));
    if let Some(words) = words.flatten() {
        say(&label.ctx, words);
    }
}

/// The same for words that are not on the screen.
pub fn say(ctx: &egui::Context, words: String) {
    ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Vec<String>>(egui::Id::unique("announced"))
            .push(words)
    });
}

/// All that was announced in this frame.
pub fn take_announced(ctx: &egui::Context) -> Vec<String> {
    ctx.data_mut(|data| data.remove_temp(egui::Id::unique("announced")))
        .unwrap_or_default()
}

fn wrapped(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Color32) -> Response {
    let text = text.into();
    let Some(seen) = bidi::visual(ui, &text, &font, ui.max_rect().width()) else {
        return ui.add(Label::new(RichText::new(text).font(font).color(colour)).wrap());
    };
    let (_, rect) = ui.allocate_space(
        ui.painter()
            .layout(seen, font.clone(), colour, ui.max_rect().width())
            .size()
            + Vec2::splat(1.0),
    );
    put(ui, rect, Align2::LEFT_TOP, &text, font, colour)
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    wrapped(ui, text, theme::bold(LEAD), palette(ui).text)
}

pub fn body(ui: &mut Ui, text: impl Into<String>) -> Response {
    wrapped(ui, text, theme::regular(BODY), palette(ui).text)
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    wrapped(ui, text, theme::regular(BODY - 1.0), palette(ui).muted)
}

pub fn warning(ui: &mut Ui, text: impl Into<String>) {
    announce(&wrapped(
        ui,
        text,
        theme::bold(BODY - 1.0),
        palette(ui).warning,
    ));
}
