//! The Record screen's figures and charts. Each has its numbers in words too.

use egui::{Rect, Ui, vec2};

use crate::ui::kit::Style;
use crate::ui::kit::{layout, text};
use crate::ui::theme::palette;

pub const BAR: f32 = 22.0;
/// The height of a chart's card without its content.
pub const FRAME: f32 = 56.0;

pub struct Bar {
    pub label: String,
    /// The label as it is read out.
    pub name: String,
    /// From 0 to 1.
    pub share: f32,
    pub value: String,
}

pub fn figure(ui: &mut Ui, rect: Rect, value: &str, label: &str) {
    let mut room = layout::card_at(ui, rect);
    Style::Figure
        .of(value)
        .paint(ui, layout::take_top(&mut room, 40.0, 0.0));
    Style::Muted.of(label).paint(ui, room);
    text::describe_stop(ui, rect.shrink(4.0), label, || {
        t!("labelled", label = label, value = value)
    });
}

/// Paints a card with its title, and gives the room under that.
fn titled(ui: &Ui, rect: Rect, title: &str, empty: bool, in_words: impl Fn() -> String) -> Rect {
    let mut room = layout::card_at(ui, rect);
    Style::Strong
        .of(title)
        .paint(ui, layout::take_top(&mut room, 28.0, 6.0));
    text::describe_stop(ui, rect.shrink(4.0), title, || {
        t!(
            "labelled",
            label = title,
            value = if empty { t!("chart-empty") } else { in_words() }
        )
    });
    if empty {
        Style::Muted.of(t!("chart-empty")).centred().paint(ui, room);
    }
    room
}

pub fn bars(ui: &Ui, rect: Rect, title: &str, bars: &[Bar]) {
    let colours = palette(ui);
    let in_words = || {
        bars.iter()
            .map(|bar| t!("labelled", label = &bar.name, value = &bar.value))
            .collect::<Vec<_>>()
            .join("; ")
    };
    let mut room = titled(ui, rect, title, bars.is_empty(), in_words);
    let widest = |text: fn(&Bar) -> &str| {
        bars.iter()
            .map(|bar| Style::Small.of(text(bar)).width(ui))
            .fold(0.0, f32::max)
            + 10.0
    };
    let labels = widest(|bar| &bar.label).min(room.width() * 0.4);
    let values = widest(|bar| &bar.value);

    for bar in bars {
        let row = layout::take_top(&mut room, BAR, 0.0);
        if !ui.is_rect_visible(row) {
            continue;
        }
        Style::Small
            .of(&bar.label)
            .paint(ui, row.with_max_x(row.left() + labels - 6.0));
        let length = ((row.width() - labels - values) * bar.share).max(2.0);
        let filled = Rect::from_min_size(row.min + vec2(labels, 3.5), vec2(length, BAR - 7.0));
        ui.painter().rect_filled(
            filled,
            5.0,
            if bar.share > 0.0 {
                colours.accent
            } else {
                colours.line
            },
        );
        Style::Small
            .of(&bar.value)
            .ink(colours.text)
            .paint(ui, row.with_min_x(filled.right() + 7.0));
    }
}
