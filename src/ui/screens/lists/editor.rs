//! Pasting, opening or editing a list, with the means to put a wrong guess right.

use egui::{Rect, ScrollArea, TextEdit, Ui, UiBuilder, vec2};
use encoding_rs::Encoding;

use super::preview;
use crate::game::{Alphabet, Rules};
use crate::i18n::imports;
use crate::lists::{Import, Options, Reading, Separator};
use crate::play::{Input, ListCommand, MAX_NAME};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Editor;
use crate::ui::kit::Pressed;
use crate::ui::kit::Style;
use crate::ui::kit::button::{self, button};
use crate::ui::kit::picker::picker;
use crate::ui::kit::{field, focus_on_arrival, layout, plate, text};
use crate::ui::screens::choices;
use crate::ui::theme::{CARD_CORNER, CONTROL, GAP, palette};

const ENCODINGS: [&Encoding; 11] = {
    use encoding_rs::*;
    [
        UTF_8,
        UTF_16LE,
        UTF_16BE,
        WINDOWS_1252,
        WINDOWS_1250,
        WINDOWS_1251,
        WINDOWS_1253,
        WINDOWS_1254,
        WINDOWS_1257,
        KOI8_R,
        MACINTOSH,
    ]
};

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, editor: &mut Editor, height: f32) {
    let import = cx
        .view
        .library
        .draft
        .ready()
        .and_then(|read| read.as_ref().ok());
    let suggested = || {
        import
            .and_then(|import| editor.input.suggested_name(import))
            .unwrap_or_else(|| t!("list-default-name"))
    };
    let mut name = editor.name.clone().unwrap_or_else(suggested);
    ui.horizontal(|ui| {
        text::heading(ui, t!("name"));
        if field::show(
            ui,
            &t!("name"),
            ui.available_width().min(420.0),
            field::line(&mut name, MAX_NAME),
        )
        .changed()
        {
            editor.name = Some(name.clone());
            cx.send(Some(Action::KeepText));
        }
    });

    let doubt = import
        .and_then(|import| import.doubt)
        .filter(|_| !editor.accepted);
    let narrow = layout::is_narrow(ui);
    // Room for the name above, and below for a remark, the buttons and two rows of pickers.
    let around = 4.0 * (CONTROL + GAP) + 30.0;
    let (_, panes) = ui.allocate_space(vec2(ui.available_width(), (height - around).max(250.0)));
    let (source, result) = match (narrow, &editor.input) {
        (true, Input::File(_)) => panes.split_top_bottom_at_y(panes.top() + 50.0),
        (true, Input::Text(_)) => panes.split_top_bottom_at_fraction(0.38),
        (false, Input::File(_)) => panes.split_top_bottom_at_y(panes.top() + 56.0),
        (false, Input::Text(_)) => panes.split_left_right_at_fraction(0.42),
    };
    let gap = if source.width() < panes.width() {
        vec2(GAP, 0.0)
    } else {
        vec2(0.0, GAP)
    };
    let encoding = import.and_then(|import| imports::encoding(&import.reading));
    let changed = source_pane(
        ui,
        Rect::from_min_max(source.min, source.max - gap),
        &mut editor.input,
        encoding,
    );
    let before = editor.options.clone();
    if let Some(doubt) = doubt {
        text::warning(ui, t!("doubt-ask", doubt = imports::doubt(doubt)));
    }

    // Only a list that a person could have read through is worth searching at every frame.
    let unlosable =
        |import: &Import| {
            import.entries.iter().take(2_000).any(|entry| {
                Rules::COUNTDOWN.too_long(entry.word.size(), import.alphabet.keys().len())
            })
        };
    if import.is_some_and(unlosable) {
        text::muted(ui, t!("suggest-lives"));
    }
    cx.show_problem(ui);
    let save = |play: bool| {
        Some(Action::submit(ListCommand::Save {
            edited: editor.edited.clone(),
            name: name.clone(),
            play,
        }))
    };
    let mut buttons = match doubt {
        Some(_) => vec![(button(t!("preview-is-right")).primary(), None)],
        None => {
            let ready = import.is_some() && !changed;
            vec![
                (
                    button(t!("save-and-play")).primary().enabled(ready),
                    save(true),
                ),
                (button(t!("save")).enabled(ready), save(false)),
            ]
        }
    };
    buttons.push((button(t!("cancel")), Some(Action::CloseForm)));
    match button::wrapped(ui, buttons) {
        Some(None) => editor.accepted = true,
        action => cx.send(action.flatten()),
    }
    ui.horizontal_wrapped(|ui| corrections(ui, import, &editor.input, &mut editor.options));
    // Last, so that the Tab key reaches Save without going through every word.
    preview::show(ui, cx, result, editor);
    if changed || editor.options != before {
        editor.accepted = false;
        editor.editing = None;
        cx.send(Some(editor.read()));
        cx.send(changed.then_some(Action::KeepText));
    }
}

/// The text box, or the file's name. Gives true if the text changed.
fn source_pane(ui: &mut Ui, rect: Rect, input: &mut Input, encoding: Option<String>) -> bool {
    let colours = palette(ui);
    let words = match input {
        Input::File(path) => {
            let name = path
                .file_name()
                .unwrap_or(path.as_os_str())
                .display()
                .to_string();
            encoding
                .iter()
                .fold(name, |name, encoding| format!("{name} · {encoding}"))
        }
        Input::Text(text) if text.len() > Editor::EDITABLE => t!("too-long-to-edit"),
        Input::Text(text) => {
            let inside = rect.shrink(6.0);
            plate(ui, rect, CARD_CORNER, colours.surface, (1.0, colours.edge));
            let mut pane = ui.new_child(UiBuilder::new().id_salt("text").max_rect(inside));
            let edit = TextEdit::multiline(text)
                .hint_text(t!("paste-here"))
                .frame(egui::Frame::new().inner_margin(8.0))
                .min_size(inside.size());
            let add = |ui: &mut Ui| {
                ui.add(edit.id_salt("words").desired_width(inside.width()))
                    .accessible_name(t!("words-and-clues"))
            };
            let response = ScrollArea::vertical()
                .min_scrolled_height(0.0)
                .show(&mut pane, add)
                .inner;
            focus_on_arrival(&response);
            if text.is_empty() {
                text::say(ui, t!("paste-here"));
            }
            if response.has_focus() {
                plate(
                    ui,
                    rect,
                    CARD_CORNER,
                    egui::Color32::TRANSPARENT,
                    (2.5, colours.text),
                );
            }
            return response.changed();
        }
    };
    let room = layout::card_at(ui, rect);
    Style::Body.of(&words).ink(colours.muted).put(ui, room);
    false
}

/// A picker that shows its name with its value.
fn correct<T: PartialEq>(
    ui: &mut Ui,
    name: String,
    current: Option<T>,
    options: Vec<(T, String)>,
) -> Option<T> {
    let value = options
        .iter()
        .find(|(value, _)| Some(value) == current.as_ref())
        .map_or_else(|| t!("automatic"), |(_, label)| label.clone());
    let options = || {
        options
            .into_iter()
            .map(|(value, label)| (Some(value), label))
            .collect()
    };
    picker(
        ui,
        &name,
        (&current, &t!("labelled", label = &name, value = value)),
        options,
    )
    .flatten()
}

fn corrections(ui: &mut Ui, import: Option<&Import>, input: &Input, options: &mut Options) {
    if matches!(input, Input::Text(text) if text.trim().is_empty()) {
        return;
    }
    let reading = import.map(|import| &import.reading);
    let has_clues = reading.is_some_and(|reading| reading.clue_column > 0);
    if (has_clues || options.swap) && ui.add(button(t!("swap"))).toggled() {
        options.swap = !options.swap;
    }
    let code = import
        .map(|import| &import.alphabet)
        .or(options.alphabet.as_ref())
        .map(Alphabet::code);
    if let Some(code) = correct(ui, t!("language"), code, choices::by_name(Alphabet::all())) {
        options.alphabet = Alphabet::new(code);
    }
    if reading.is_none_or(|reading| reading.separator.is_some()) {
        let current = reading
            .and_then(|reading| reading.separator.clone())
            .or(options.separator.clone());
        if let Some(separator) = correct(ui, t!("separator"), current.clone(), separators(current))
        {
            *options = Options {
                separator: Some(separator),
                alphabet: options.alphabet.clone(),
                encoding: options.encoding,
                ..Options::default()
            };
        }
    }
    if let Some(reading) = reading {
        columns(ui, reading, options);
    }
    if matches!(input, Input::File(_)) && reading.is_none_or(|reading| reading.encoding.is_some()) {
        let current = reading
            .and_then(|reading| reading.encoding)
            .or(options.encoding);
        let all = ENCODINGS
            .into_iter()
            .chain(current.filter(|current| !ENCODINGS.contains(current)));
        options.encoding = correct(
            ui,
            t!("encoding"),
            current,
            all.map(|encoding| (encoding, encoding.name().into()))
                .collect(),
        )
        .or(options.encoding);
    }
    if *options != Options::default() && ui.add(button(t!("automatic")).quiet()).pressed() {
        *options = Options::default();
    }
}

fn separators(found: Option<Separator>) -> Vec<(Separator, String)> {
    let label = |separator: &Separator| match separator {
        Separator::None => t!("none"),
        Separator::Char('\t') => t!("separator-tab"),
        Separator::Char(' ') => t!("separator-space"),
        Separator::Spaces => t!("separator-spaces"),
        Separator::Char(',') => t!("separator-comma"),
        Separator::Char(';') => t!("separator-semicolon"),
        Separator::Char(':') => t!("separator-colon"),
        Separator::Dash => t!("separator-dash"),
        Separator::FirstSpace => t!("separator-first-space"),
        Separator::Note => "( )".into(),
        Separator::Char(c) => c.to_string(),
        Separator::Text(text) => text.clone(),
    };
    let usual = [
        "none",
        "tab",
        "comma",
        "semicolon",
        "dash",
        "colon",
        "equals",
        "pipe",
        "space",
        "spaces",
    ]
    .map(Separator::parse);
    let found = found.filter(|found| !usual.contains(found));
    usual
        .into_iter()
        .chain(found)
        .map(|separator| (label(&separator), separator))
        .map(|(label, separator)| (separator, label))
        .collect()
}

/// Enough of a column's first cell to know it by.
fn start_of(cell: &str) -> String {
    cell.char_indices().nth(12).map_or_else(
        || cell.into(),
        |(end, _)| format!("{}…", cell[..end].trim_end()),
    )
}

fn columns(ui: &mut Ui, reading: &Reading, options: &mut Options) {
    if reading.columns.len() > 1 {
        // Column 0 stands for every column among the words, and for none among the clues.
        let numbered = |zero: String| {
            [(0, zero)]
                .into_iter()
                .chain(
                    (1..)
                        .zip(&reading.columns)
                        .map(|(n, head)| (n, format!("“{}” ({n})", start_of(head)))),
                )
                .collect()
        };
        let current = if reading.all_columns {
            0
        } else {
            reading.word_column
        };
        if let Some(column) = correct(ui, t!("words"), Some(current), numbered(t!("all-columns"))) {
            options.swap = false;
            options.all_columns = column == 0;
            options.word_column = Some(column).filter(|&column| column > 0);
            options.clue_column = None;
        }
        if !reading.all_columns
            && let Some(column) = correct(
                ui,
                t!("clues"),
                Some(reading.clue_column),
                numbered(t!("none")),
            )
        {
            options.swap = false;
            options.word_column = Some(reading.word_column).filter(|&word| word != column);
            options.clue_column = Some(column);
        }
    }
    if !reading.columns.is_empty() {
        options.header = correct(
            ui,
            t!("header"),
            Some(reading.header),
            vec![(true, t!("yes")), (false, t!("no"))],
        )
        .or(options.header);
    }
}
