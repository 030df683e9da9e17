//! Pasting, opening or editing a list, with the means to put a wrong guess right.

use egui::{Rect, ScrollArea, TextEdit, Ui, UiBuilder, vec2};

use super::preview;
use crate::game::{Alphabet, Rules};
use crate::i18n::imports;
use crate::lists::Import;
use crate::play::{Input, ListCommand, MAX_NAME};
use crate::ui::access::narration;
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Editor;
use crate::ui::kit::button::{self, button};
use crate::ui::kit::picker::pick;
use crate::ui::kit::{field, focus_on_arrival, layout, plate, text};
use crate::ui::screens::choices;
use crate::ui::theme::{CARD_CORNER, CONTROL, GAP, palette};

const LOWEST: f32 = 230.0;
/// So many entries are searched for one that is too long for Countdown.
const SEARCHED: usize = 2_000;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, editor: &mut Editor, height: f32) {
    let import = preview::import(cx.view);
    let before = editor.options.clone();
    let top = ui.cursor().top();
    let name = ui.horizontal_wrapped(|ui| {
        let name = name(ui, cx, editor, import);
        if let Some(import) = import {
            let languages = choices::by_name(Alphabet::all());
            if let Some(code) = pick(ui, &t!("language"), &import.alphabet.code(), languages) {
                editor.options.alphabet = Alphabet::new(code);
            }
        }
        if !matches!(&editor.input, Input::Text(text) if text.trim().is_empty()) {
            preview::read_as(ui, cx.view, editor);
        }
        name
    });
    if let Input::File(path) = &editor.input {
        let file = path
            .file_name()
            .unwrap_or(path.as_os_str())
            .display()
            .to_string();
        text::muted(
            ui,
            crate::i18n::dotted([file].into_iter().chain(import.and_then(imports::encoding))),
        );
    }
    preview::question(ui, cx.view, &mut editor.options);
    // What stands under the panes is as tall as it was in the last frame.
    let foot = egui::Id::unique("editor's foot");
    let below = ui.data(|data| data.get_temp(foot)).unwrap_or(CONTROL + GAP);
    let (_, panes) = ui.allocate_space(vec2(
        ui.available_width(),
        (top + height - ui.cursor().top() - below).max(LOWEST),
    ));
    let (changed, result) = source(
        ui,
        panes,
        &mut editor.input,
        t!("paste-here"),
        t!("words-and-clues"),
    );
    finish(ui, cx, editor, name.inner, import.filter(|_| !changed));
    let taken = ui.cursor().top() - panes.bottom() - GAP;
    ui.data_mut(|data| data.insert_temp(foot, taken));
    // Last, so that the Tab key reaches Save without going through every word.
    preview::show(ui, cx, result, editor);
    cx.send(editor.read_again(&before, changed));
    if changed {
        cx.act(Action::KeepText);
    }
}

fn name(ui: &mut Ui, cx: &mut Cx<'_>, editor: &mut Editor, import: Option<&Import>) -> String {
    let suggested = || import.and_then(|import| editor.input.suggested_name(import));
    let mut name = editor
        .name
        .clone()
        .or_else(suggested)
        .unwrap_or_else(|| cx.view.library.free_name(&t!("list-default-name")));
    text::heading(ui, t!("list-name"));
    let width = (ui.available_size_before_wrap().x - 1.0).min(380.0);
    if field::show(
        ui,
        &t!("list-name"),
        width,
        field::line(&mut name, MAX_NAME),
    )
    .changed()
    {
        editor.name = Some(name.clone());
        cx.act(Action::KeepText);
    }
    name
}

/// What there is to know before saving, and the buttons.
fn finish(ui: &mut Ui, cx: &mut Cx<'_>, editor: &Editor, name: String, import: Option<&Import>) {
    let is_unlosable = |import: &Import| {
        let mut entries = import
            .items()
            .take(SEARCHED)
            .filter_map(|(_, item)| item.entry());
        entries
            .any(|entry| Rules::COUNTDOWN.too_long(entry.word.size(), import.alphabet.keys().len()))
    };
    if import.is_some_and(is_unlosable) {
        text::muted(ui, t!("suggest-lives"));
    }
    cx.show_problem(ui);
    let is_ready = import.is_some_and(|import| import.question.is_none());
    // Where it is kept beside a namesake, it gets a number.
    let save = |label, edited: Option<_>, play| {
        let name = match edited {
            Some(_) => name.clone(),
            None => cx.view.library.free_name(&name),
        };
        (
            button(label).enabled(is_ready),
            Action::submit(ListCommand::Save { edited, name, play }),
        )
    };
    let mut buttons = vec![
        save(t!("save-and-play"), editor.edited.clone(), true),
        save(t!("save"), editor.edited.clone(), false),
    ];
    if editor.edited.is_none()
        && let Some(namesake) = cx.view.library.named(&name)
    {
        text::announce(&text::body(ui, t!("list-namesake", name = &namesake.name)));
        buttons = vec![
            save(t!("list-update"), Some(namesake.edition.clone()), false),
            save(t!("list-keep-both"), None, false),
        ];
    }
    let (main, action) = buttons.remove(0);
    buttons.insert(0, (main.primary(), action));
    buttons.push((button(t!("cancel")), Action::CloseForm));
    cx.send(button::wrapped(ui, buttons));
}

/// Has the text box take its share of `panes`. Gives whether the text changed, and the room that is left.
pub fn source(
    ui: &mut Ui,
    panes: Rect,
    input: &mut Input,
    hint: String,
    name: String,
) -> (bool, Rect) {
    let Input::Text(text) = input else {
        return (false, panes);
    };
    let (rect, rest) = if layout::is_narrow(ui) {
        let (rect, rest) = panes.split_top_bottom_at_fraction(0.28);
        (rect, rest.with_min_y(rest.top() + GAP))
    } else {
        let (rect, rest) = panes.split_left_right_at_fraction(0.34);
        (rect, rest.with_min_x(rest.left() + GAP))
    };
    let (colours, inside) = (palette(ui), rect.shrink(6.0));
    plate(ui, rect, CARD_CORNER, colours.surface, (1.0, colours.edge));
    let mut pane = ui.new_child(UiBuilder::new().id_salt("text").max_rect(inside));
    if text.len() > Editor::EDITABLE {
        text::muted(&mut pane, t!("too-long-to-edit"));
        return (false, rest);
    } else if text.is_empty() {
        text::say(ui, narration::join([name.clone(), hint.clone()]));
    }
    let edit = TextEdit::multiline(text)
        .hint_text(hint)
        .frame(egui::Frame::new().inner_margin(8.0))
        .min_size(inside.size());
    let add = |ui: &mut Ui| {
        ui.add(edit.id_salt("words").desired_width(inside.width()))
            .accessible_name(name)
    };
    let response = ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .show(&mut pane, add)
        .inner;
    focus_on_arrival(&response);
    if response.has_focus() {
        plate(
            ui,
            rect,
            CARD_CORNER,
            egui::Color32::TRANSPARENT,
            (2.5, colours.text),
        );
    }
    (response.changed(), rest)
}
