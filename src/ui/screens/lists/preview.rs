//! What the importer made of a list: the doubtful rows, then the others, and the lines that it skipped. Any row can
//! be changed where it stands.

use std::time::Duration;

use egui::{Align, Key, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::game::Word;
use crate::i18n::imports;
use crate::lists::{Change, Import, ImportError, MAX_CLUE_CHARS};
use crate::play::{Input, Pending};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Editor;
use crate::ui::kit::Style;
use crate::ui::kit::button::{Icon, button};
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::{Pressed, field, progress, text};
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::words::masked;

/// The height of a row, and of the remark under one.
const ROW: f32 = 32.0;
const REMARK: f32 = 22.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, rect: Rect, editor: &mut Editor) {
    let colours = palette(ui);
    let room = layout::card_at(ui, rect);
    let library = cx.view.library;
    let mut say = |words: String, ink| {
        text::announce(&Style::Body.of(&words).centred().ink(ink).put(ui, room))
    };
    match &library.draft {
        Pending::Ready(Err(ImportError::Empty)) if matches!(editor.input, Input::Text(_)) => {
            say(t!("preview-empty"), colours.muted)
        }
        Pending::Ready(Err(error)) => say(imports::error(error), colours.warning),
        Pending::Ready(Ok(import)) => table(ui, cx, room, import, editor),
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

/// One line of the preview.
struct Row {
    /// Its word or its skipped text, by which a change names it.
    key: String,
    typed: [String; 2],
    shown: [String; 2],
    /// With whether it is a warning.
    remark: Option<(String, bool)>,
    out: bool,
    skipped: bool,
}

impl Row {
    fn skipped(import: &Import, index: usize) -> Self {
        let line = &import.skipped[index];
        let remark = t!(
            "labelled",
            label = t!("line-n", line = line.line.to_string()),
            value = imports::reason(line.reason)
        );
        Self {
            key: line.text.clone(),
            typed: line.as_entry(),
            shown: [line.text.clone(), String::new()],
            remark: Some((remark, false)),
            out: true,
            skipped: true,
        }
    }

    /// The `nth` of the entries, counting those with a warning first.
    fn entry(import: &Import, nth: usize) -> Self {
        let warning = import.warnings.get(nth);
        let sound = || {
            import
                .warnings
                .iter()
                .fold(nth - import.warnings.len(), |index, warning| {
                    index + usize::from(warning.entry <= index)
                })
        };
        let index = warning.map_or_else(sound, |warning| warning.entry);
        let entry = &import.entries[index];
        let out = import.origins[index].dropped;
        let remark = warning.map(|warning| match &warning.concern {
            _ if out => (t!("row-dropped"), false),
            Some(concern) => (imports::concern(concern), true),
            None => (t!("row-changed"), false),
        });
        let clue = entry.clue.clone().unwrap_or_default();
        let shown = [
            entry.answers(),
            masked(&clue, &entry.word, &import.alphabet),
        ];
        Self {
            key: entry.word.to_string(),
            typed: [entry.answers(), clue],
            shown,
            remark,
            out,
            skipped: false,
        }
    }

    fn change_to(&self, typed: [String; 2]) -> Action {
        Action::Change(if self.skipped {
            Change::Restore(self.key.clone(), typed)
        } else {
            Change::Edit(self.key.clone(), typed)
        })
    }
}

fn table(ui: &mut Ui, cx: &mut Cx<'_>, mut room: Rect, import: &Import, editor: &mut Editor) {
    heading(ui, take_top(&mut room, CONTROL, 4.0), import, editor);
    let skipped = editor.show_skipped;
    let (count, tall) = if skipped {
        (import.skipped.len(), import.skipped.len())
    } else {
        (import.entries.len(), import.warnings.len())
    };
    let top = |nth: usize| nth as f32 * ROW + nth.min(tall) as f32 * REMARK;
    let at = |y: f32| {
        if y < top(tall) {
            (y / (ROW + REMARK)) as usize
        } else {
            tall + ((y - top(tall)) / ROW) as usize
        }
    };
    let mut pane = ui.new_child(
        UiBuilder::new()
            .id_salt(skipped)
            .max_rect(room.expand2(vec2(GAP, 0.0))),
    );
    ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .show_viewport(&mut pane, |ui, seen| {
            let all = ui
                .allocate_space(vec2(ui.available_width(), top(count)))
                .1
                .shrink2(vec2(GAP, 0.0));
            // One more at each end, for the Tab key to reach.
            for nth in at(seen.top()).saturating_sub(1)..count.min(at(seen.bottom()) + 2) {
                let row = if skipped {
                    Row::skipped(import, nth)
                } else {
                    Row::entry(import, nth)
                };
                let rect = Rect::from_x_y_ranges(
                    all.x_range(),
                    all.top() + top(nth)..=all.top() + top(nth + 1),
                );
                let mut ui = ui.new_child(UiBuilder::new().id_salt(nth).max_rect(rect));
                line(&mut ui, cx, rect, &row, &mut editor.editing);
            }
        });
}

fn heading(ui: &mut Ui, rect: Rect, import: &Import, editor: &mut Editor) {
    let open = import
        .warnings
        .iter()
        .filter(|warning| warning.concern.is_some() && !import.origins[warning.entry].dropped)
        .count();
    let words = t!("word-count", n = import.kept());
    let skipped = t!("skipped-count", n = import.skipped.len());
    let words = if open == 0 {
        words
    } else {
        format!("{words} · {}", t!("to-check", n = open))
    };
    if import.skipped.is_empty() {
        editor.show_skipped = false;
        return text::announce(&Style::Strong.of(&words).put(ui, rect));
    }
    let mut row = ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::left_to_right(Align::Center)),
    );
    text::announce(&text::describe(
        &mut row,
        rect,
        &format!("{words}, {skipped}"),
    ));
    if let Some(picked) = segmented(
        &mut row,
        &t!("preview"),
        &editor.show_skipped,
        vec![(false, words), (true, skipped)],
    ) {
        editor.show_skipped = picked;
        editor.editing = None;
    }
}

fn line(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    rect: Rect,
    row: &Row,
    editing: &mut Option<(String, [String; 2])>,
) {
    let colours = palette(ui);
    let (top, below) = rect.split_top_bottom_at_y(rect.top() + ROW);
    let (words, buttons) = top.split_left_right_at_x(top.right() - 2.0 * ROW);
    let (first, second) = buttons.split_left_right_at_fraction(0.5);
    ui.painter()
        .hline(rect.x_range(), rect.top() + 0.5, (1.0, colours.line));
    if let Some((remark, warns)) = &row.remark {
        let ink = if *warns {
            colours.warning
        } else {
            colours.muted
        };
        Style::Small
            .of(remark)
            .ink(ink)
            .paint(ui, below.translate(vec2(0.0, -3.0)));
    }
    let small = |icon, id, label: String, rect: Rect| {
        let named = button("")
            .icon(icon)
            .quiet()
            .id(ui.scope_id().with(id))
            .name(t!("labelled", label = &label, value = &row.shown[0]));
        named.tip(label).at(ui, rect.shrink(1.0))
    };
    if let Some((_, typed)) = editing.as_mut().filter(|(key, _)| *key == row.key) {
        let done = small(Icon::Tick, "edit", t!("done"), first);
        let cancel = small(Icon::Cross, "cancel", t!("cancel"), second);
        if fields(ui, words, typed) || done.toggled() {
            done.request_focus();
            cx.send(Some(row.change_to(typed.clone())));
        } else if cancel.pressed() || ui.input(|input| input.key_pressed(Key::Escape)) {
            done.request_focus();
            *editing = None;
        }
        return;
    }
    let said = || {
        row.shown
            .iter()
            .chain(row.remark.iter().map(|(remark, _)| remark))
            .filter(|part| !part.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join(". ")
    };
    text::describe_stop(ui, words.shrink2(vec2(-3.0, 4.0)), "row", said);
    let edit = small(Icon::Pencil, "edit", t!("edit"), first);
    let toggle = if row.out {
        small(Icon::Plus, "out", t!("bring-back"), second)
    } else {
        small(Icon::Cross, "out", t!("row-drop"), second)
    };
    let on_words = ui.interact(words, ui.scope_id().with("words"), egui::Sense::CLICK);
    ui.accesskit_node_builder(on_words.id, |node| node.set_hidden());
    if edit.toggled() || on_words.pressed() {
        *editing = Some((row.key.clone(), row.typed.clone()));
    } else if toggle.toggled() {
        cx.send(Some(if row.skipped {
            row.change_to(row.typed.clone())
        } else {
            Action::Change(Change::Drop(row.key.clone(), !row.out))
        }));
    }
    let [left, right] = layout::cells(
        words,
        if row.shown[1].is_empty() {
            [1.0, 0.0]
        } else {
            [2.0, 3.0]
        },
    );
    let ink = if row.out { colours.muted } else { colours.text };
    let word = Style::Strong.of(&row.shown[0]).ink(ink).paint(ui, left);
    Style::Muted.of(&row.shown[1]).paint(ui, right);
    if row.out && !row.skipped {
        ui.painter()
            .hline(word.x_range(), word.center().y, (1.5, ink));
    }
}

/// The boxes for a row's word and clue. Gives true at Enter.
fn fields(ui: &mut Ui, rect: Rect, [word, clue]: &mut [String; 2]) -> bool {
    let [left, right] = layout::cells(rect.shrink2(vec2(0.0, 2.0)), [2.0, 3.0]);
    let word = field::at(
        ui,
        &t!("word"),
        left,
        field::line(word, 2 * Word::MAX_CHARS),
    );
    let clue = field::at(
        ui,
        &t!("secret-clue"),
        right,
        field::line(clue, MAX_CLUE_CHARS).hint_text(t!("secret-clue")),
    );
    field::start_here(&word);
    field::submitted(&word) || field::submitted(&clue)
}
