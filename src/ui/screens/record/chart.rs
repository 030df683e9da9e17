//! The Record screen's charts. Each has its numbers in words too.

use egui::{Rect, Ui, vec2};

use crate::ui::kit::Style;
use crate::ui::kit::{layout, text};
use crate::ui::theme::palette;

const BAR: f32 = 22.0;
/// The height of a chart's card without its content.
const FRAME: f32 = 56.0;

pub struct Bar {
    pub label: String,
    /// The label as it is read out.
    pub name: String,
    /// From 0 to 1.
    pub share: f32,
    pub value: String,
}

/// With no bars there is no chart.
pub fn bars(ui: &mut Ui, title: &str, bars: &[Bar]) {
    if bars.is_empty() {
        return;
    }
    let colours = palette(ui);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), FRAME + BAR * bars.len() as f32));
    let mut room = layout::card_at(ui, rect);
    Style::Strong
        .of(title)
        .paint(ui, layout::take_top(&mut room, 28.0, 6.0));
    text::describe_stop(ui, rect.shrink(4.0), id, || {
        let each = bars
            .iter()
            .map(|bar| t!("labelled", label = &bar.name, value = &bar.value));
        t!(
            "labelled",
            label = title,
            value = each.collect::<Vec<_>>().join("; ")
        )
    });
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
