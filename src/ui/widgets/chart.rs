//! The Record screen's figures and charts. Each has its numbers in words too.

use egui::{Align2, Rect, Ui, lerp, pos2, vec2};

use super::{layout, text};
use crate::ui::theme::{self, BODY, FIGURE, SMALL, palette};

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
    let colours = palette(ui);
    let mut room = layout::card_at(ui, rect);
    text::paint(
        ui,
        layout::take_top(&mut room, 40.0, 0.0),
        Align2::LEFT_CENTER,
        value,
        theme::bold(FIGURE),
        colours.text,
    );
    text::paint(
        ui,
        room,
        Align2::LEFT_CENTER,
        label,
        theme::regular(BODY - 1.0),
        colours.muted,
    );
    text::describe_stop(ui, rect.shrink(4.0), label, || {
        t!("labelled", label = label, value = value)
    });
}

/// Paints a card with its title, and gives the room under that.
fn titled(ui: &Ui, rect: Rect, title: &str, empty: bool, in_words: impl Fn() -> String) -> Rect {
    let mut room = layout::card_at(ui, rect);
    text::paint(
        ui,
        layout::take_top(&mut room, 28.0, 6.0),
        Align2::LEFT_CENTER,
        title,
        theme::bold(BODY + 1.0),
        palette(ui).text,
    );
    text::describe_stop(ui, rect.shrink(4.0), title, || {
        t!(
            "labelled",
            label = title,
            value = if empty { t!("chart-empty") } else { in_words() }
        )
    });
    if empty {
        text::paint(
            ui,
            room,
            Align2::CENTER_CENTER,
            &t!("chart-empty"),
            theme::regular(BODY - 1.0),
            palette(ui).muted,
        );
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
            .map(|bar| text::width(ui, text(bar), theme::regular(SMALL)))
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
        text::paint(
            ui,
            row.with_max_x(row.left() + labels - 6.0),
            Align2::LEFT_CENTER,
            &bar.label,
            theme::regular(SMALL),
            colours.muted,
        );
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
        text::paint(
            ui,
            row.with_min_x(filled.right() + 7.0),
            Align2::LEFT_CENTER,
            &bar.value,
            theme::regular(SMALL),
            colours.text,
        );
    }
}

/// A line through values from 0 to 100, each written by `unit`.
pub fn trend(ui: &Ui, rect: Rect, title: &str, values: &[f32], unit: impl Fn(u32) -> String) {
    let colours = palette(ui);
    let in_words = || {
        let say = |value: Option<f32>| {
            value.map_or_else(|| t!("none"), |value| unit(value.round() as u32))
        };
        let all = || values.iter().copied();
        t!(
            "trend-in-words",
            first = say(all().next()),
            last = say(all().next_back()),
            lowest = say(all().reduce(f32::min)),
            highest = say(all().reduce(f32::max))
        )
    };
    let room = titled(ui, rect, title, values.len() < 2, in_words);
    if values.len() < 2 {
        return;
    }
    let plot = Rect::from_min_max(room.min + vec2(46.0, 8.0), room.max - vec2(6.0, 10.0));
    let height = |value: f32| lerp(plot.bottom()..=plot.top(), value / 100.0);
    for level in [0, 50, 100] {
        let y = height(level as f32);
        ui.painter().hline(plot.x_range(), y, (1.0, colours.line));
        ui.painter().text(
            pos2(plot.left() - 8.0, y),
            Align2::RIGHT_CENTER,
            unit(level),
            theme::regular(SMALL - 1.0),
            colours.muted,
        );
    }
    let point = |(index, &value): (usize, &f32)| {
        pos2(
            lerp(plot.x_range(), index as f32 / (values.len() - 1) as f32),
            height(value),
        )
    };
    let points: Vec<_> = values.iter().enumerate().map(point).collect();
    ui.painter()
        .circle_filled(points[points.len() - 1], 4.5, colours.accent);
    ui.painter().line(points, (2.5, colours.accent));
}
