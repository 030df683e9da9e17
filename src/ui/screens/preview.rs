//! What the importer made of a list: its words and clues, and each line that it skipped.

use std::time::Duration;

use egui::{Align, Align2, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::i18n::imports;
use crate::lists::{Import, ImportError};
use crate::play::{Input, Pending};
use crate::ui::action::Cx;
use crate::ui::theme::{self, BODY, CONTROL, GAP, palette};
use crate::ui::widgets::layout::{self, take_top};
use crate::ui::widgets::segmented::segmented;
use crate::ui::widgets::{progress, text};
use crate::words::masked;

const ROW: f32 = 30.0;

pub fn show(ui: &mut Ui, cx: &Cx<'_>, rect: Rect, input: &Input, show_skipped: &mut bool) {
    let (colours, room, library) = (palette(ui), layout::card_at(ui, rect), cx.view.library);
    let mut say = |words: String, ink| {
        text::announce(&text::put(
            ui,
            room,
            Align2::CENTER_CENTER,
            &words,
            theme::regular(BODY),
            ink,
        ))
    };
    match &library.draft {
        Pending::Ready(Err(ImportError::Empty)) if matches!(input, Input::Text(_)) => {
            say(t!("preview-empty"), colours.muted)
        }
        Pending::Ready(Err(error)) => say(imports::error(error), colours.warning),
        Pending::Ready(Ok(import)) => table(ui, room, import, show_skipped),
        Pending::Absent | Pending::Waiting => {
            say(t!("reading"), colours.muted);
            let track = Rect::from_center_size(
                room.center() + vec2(0.0, 26.0),
                vec2(room.width() * 0.6, 8.0),
            );
            progress(ui, track, library.progress.fraction(), colours.accent);
            ui.request_repaint_after(Duration::from_millis(50));
        }
    }
}

fn table(ui: &mut Ui, mut room: Rect, import: &Import, show_skipped: &mut bool) {
    let colours = palette(ui);
    let (words, skipped) = (
        t!("word-count", n = import.entries.len()),
        t!("skipped-count", n = import.skipped.len()),
    );
    let head = take_top(&mut room, CONTROL, 4.0);
    if import.skipped.is_empty() {
        *show_skipped = false;
        text::announce(&text::put(
            ui,
            head,
            Align2::LEFT_CENTER,
            &words,
            theme::bold(BODY + 1.0),
            colours.text,
        ));
    } else {
        let mut row = ui.new_child(
            UiBuilder::new()
                .max_rect(head)
                .layout(Layout::left_to_right(Align::Center)),
        );
        text::announce(&text::describe(
            &mut row,
            head,
            &format!("{words}, {skipped}"),
        ));
        *show_skipped = segmented(
            &mut row,
            &t!("preview"),
            show_skipped,
            vec![(false, words), (true, skipped)],
        )
        .unwrap_or(*show_skipped);
    }
    let cells = |index: usize| {
        if *show_skipped {
            (String::new(), imports::skipped(&import.skipped[index]))
        } else {
            let entry = &import.entries[index];
            (
                entry.word.to_string(),
                entry
                    .clue
                    .as_ref()
                    .map(|clue| masked(clue, &entry.word, &import.alphabet))
                    .unwrap_or_default(),
            )
        }
    };
    let mut pane = ui.new_child(
        UiBuilder::new()
            .id_salt(*show_skipped)
            .max_rect(room.expand2(vec2(GAP, 0.0))),
    );
    pane.spacing_mut().item_spacing.y = 0.0;
    let count = if *show_skipped {
        import.skipped.len()
    } else {
        import.entries.len()
    };
    ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .show_rows(&mut pane, ROW, count, |ui, rows| {
            for index in rows {
                let (row, (first, second)) = (
                    ui.allocate_space(vec2(ui.available_width(), ROW))
                        .1
                        .shrink2(vec2(GAP, 0.0)),
                    cells(index),
                );
                let [left, right] = layout::cells(
                    row,
                    if second.is_empty() {
                        [1.0, 0.0]
                    } else if first.is_empty() {
                        [0.0, 1.0]
                    } else {
                        [1.0, 2.0]
                    },
                );
                ui.painter()
                    .hline(row.x_range(), row.top() + 0.5, (1.0, colours.line));
                text::paint(
                    ui,
                    left,
                    Align2::LEFT_CENTER,
                    &first,
                    theme::bold(BODY - 1.0),
                    colours.text,
                );
                text::paint(
                    ui,
                    right,
                    Align2::LEFT_CENTER,
                    &second,
                    theme::regular(BODY - 1.0),
                    colours.muted,
                );
                text::describe_stop(ui, row.shrink2(vec2(-3.0, 4.0)), index, || {
                    if first.is_empty() {
                        second.clone()
                    } else {
                        format!("{first}. {second}")
                    }
                });
            }
        });
}
