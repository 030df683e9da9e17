//! What the importer made of a list or a register: its question, its sheets, and the grid of one of them.

use std::time::Duration;

use egui::{Rect, Ui, UiBuilder, vec2};

use super::grid;
use crate::i18n::{dotted, imports};
use crate::lists::{Choice, ENCODINGS, Import, ImportError, Item, Options, Question, Separator};
use crate::play::{Input, Pending, View};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Editor;
use crate::ui::kit::button::{Icon, button};
use crate::ui::kit::menu;
use crate::ui::kit::picker::pick;
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::{Pressed, Style, layout, progress, text};
use crate::ui::theme::{GAP, PADDING, palette};

const SEPARATORS: [&str; 10] = [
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
];
/// The least width and the height of a reading's button.
const READING: egui::Vec2 = vec2(250.0, 66.0);
/// More sheets than this are chosen from a list.
const MOST_TABS: usize = 4;

pub fn import<'a>(view: &View<'a>) -> Option<&'a Import> {
    view.library.draft.ready()?.as_ref().ok()
}

/// Asks the import's question, if it has one. Each reading is a button that shows what it gives.
pub fn question(ui: &mut Ui, view: &View<'_>, options: &mut Options) {
    let Some((import, Question { topic, readings })) =
        import(view).and_then(|it| Some((it, it.question.as_ref()?)))
    else {
        return;
    };
    let asked = Style::Warning.of(imports::topic(*topic)).show(ui);
    text::announce(&asked);
    let places = layout::grid(ui, readings.len(), READING.x, READING.y);
    for (nth, (rect, reading)) in places.into_iter().zip(readings).enumerate() {
        let name = imports::choice(&reading.choice, import);
        let rows = imports::reading(reading);
        let rect = rect.with_max_y(rect.bottom() - 3.0);
        let response = layout::card_button(
            ui,
            rect,
            ("reading", nth),
            t!("labelled", label = &name, value = &rows),
        );
        let (top, bottom) = rect
            .shrink2(vec2(PADDING, 4.0))
            .split_top_bottom_at_fraction(0.38);
        Style::Strong
            .of(name)
            .ink(palette(ui).accent)
            .paint(ui, top);
        Style::Small
            .of(rows)
            .ink(palette(ui).text)
            .paint(ui, bottom);
        if response.pressed() {
            *options = options.with(&reading.choice);
        }
    }
}

/// The menu of separators and encodings.
pub fn read_as(ui: &mut Ui, view: &View<'_>, Editor { input, options, .. }: &mut Editor) {
    let import = import(view);
    let separator = import.map_or(options.separator.clone(), |it| it.separator.clone());
    let encoding = import.map_or(options.encoding, |it| it.encoding);
    if import.is_some() && separator.is_none() && encoding.is_none() {
        return;
    }
    let items = || {
        let mut items = vec![menu::Item::<Option<Choice>>::new(t!("automatic"), None)];
        let mut add = |label, value: String, is_chosen, choice: Choice| {
            let label = t!("labelled", label = label, value = value);
            items.push(menu::Item {
                chosen: Some(is_chosen),
                ..menu::Item::new(label, Some(choice))
            });
        };
        if import.is_none() || separator.is_some() {
            for it in SEPARATORS.map(Separator::parse) {
                let (name, is_chosen) = (imports::separator(&it), Some(&it) == separator.as_ref());
                add(t!("separator"), name, is_chosen, Choice::Separator(it));
            }
        }
        if matches!(input, Input::File(_)) {
            for it in ENCODINGS {
                let (name, is_chosen) = (it.name().into(), Some(it) == encoding);
                add(t!("encoding"), name, is_chosen, Choice::Encoding(it));
            }
        }
        items
    };
    let opener = ui.add(button(t!("read-as-menu")).icon(Icon::Down));
    if let Some(choice) = menu::show(ui, &opener, &t!("read-as-menu"), items) {
        *options = read_anew(options, choice);
    }
}

/// The options for this choice, or for guessing again. What was settled about the columns was for another reading.
fn read_anew(options: &Options, choice: Option<Choice>) -> Options {
    let mut kept = Options {
        is_register: options.is_register,
        changes: options.changes.clone(),
        ..Options::default()
    };
    let Some(choice) = choice else { return kept };
    kept.alphabet = options.alphabet.clone();
    kept.separator = options.separator.clone();
    kept.encoding = options.encoding;
    kept.with(&choice)
}

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, rect: Rect, editor: &mut Editor) {
    let (colours, library) = (palette(ui), cx.view.library);
    let room = layout::card_at(ui, rect);
    let mut say = |words: String, ink| {
        text::announce(&Style::Body.of(&words).centred().ink(ink).put(ui, room))
    };
    match &library.draft {
        Pending::Ready(Err(ImportError::Empty)) if matches!(editor.input, Input::Text(_)) => {
            say(t!("preview-empty"), colours.muted)
        }
        Pending::Ready(Err(error)) => say(imports::error(error), colours.warning),
        Pending::Ready(Ok(import)) => sheets(
            &mut ui.new_child(UiBuilder::new().id_salt("preview").max_rect(room)),
            cx,
            import,
            editor,
        ),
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

fn sheets(ui: &mut Ui, cx: &mut Cx<'_>, import: &Import, editor: &mut Editor) {
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    let first_read = import
        .tables
        .iter()
        .position(|table| table.is_read)
        .unwrap_or(0);
    let mut shown = editor
        .sheet
        .filter(|&at| at < import.tables.len())
        .unwrap_or(first_read);
    let jump = ui.horizontal_wrapped(|ui| tally(ui, import, editor)).inner;
    shown = jump.map_or(shown, |(sheet, _)| sheet);
    if import.tables.len() > 1 {
        shown = ui
            .horizontal_wrapped(|ui| tabs(ui, import, shown, &mut editor.options))
            .inner;
    }
    editor.sheet = Some(shown);
    let Some(change) = grid::show(
        ui,
        cx.view,
        &import.tables[shown],
        editor,
        jump.map(|(_, row)| row),
    ) else {
        return;
    };
    if import.try_change(&change).is_ok() {
        editor.options.changes.push(change.clone());
        editor.editing = None;
    }
    cx.act(Action::Change(change));
}

/// The counts. Gives the sheet and the row of the next warning, if the player asks for it.
fn tally(ui: &mut Ui, import: &Import, editor: &mut Editor) -> Option<(usize, usize)> {
    let [mut kept, mut out, mut warned] = [0_usize; 3];
    for (_, item) in import.items() {
        *if item.is_kept() { &mut kept } else { &mut out } += 1;
        warned += usize::from(item.concern().is_some());
    }
    let kept = if editor.options.is_register {
        t!("name-count", n = kept)
    } else {
        t!("word-count", n = kept)
    };
    let counts = dotted(
        [kept]
            .into_iter()
            .chain((out > 0).then(|| t!("skipped-count", n = out))),
    );
    text::announce(&Style::Strong.of(counts).show(ui));
    if warned == 0 || !ui.add(button(t!("to-check", n = warned)).quiet()).toggled() {
        return None;
    }
    let has_one = |items: &[Item]| items.iter().any(|item| item.concern().is_some());
    let rows = import.tables.iter().enumerate().flat_map(|(sheet, table)| {
        let lines = table.lines.iter().enumerate();
        lines
            .filter(|(_, line)| has_one(&line.items))
            .map(move |(row, _)| (sheet, row))
    });
    editor.checked = rows
        .clone()
        .find(|&place| Some(place) > editor.checked)
        .or(rows.min());
    editor.checked
}

/// Gives the sheet to show.
fn tabs(ui: &mut Ui, import: &Import, shown: usize, options: &mut Options) -> usize {
    let names: Vec<_> = import
        .tables
        .iter()
        .map(imports::sheet)
        .enumerate()
        .collect();
    let picked = if names.len() > MOST_TABS {
        pick(ui, &t!("sheet"), &shown, names)
    } else {
        segmented(ui, &t!("sheet"), &shown, names)
    };
    let table = &import.tables[shown];
    let mut read: Vec<usize> = import
        .tables
        .iter()
        .filter(|it| it.is_read)
        .map(|it| it.number)
        .collect();
    let switch = if table.is_read {
        t!("sheet-off")
    } else {
        t!("sheet-on")
    };
    if ui
        .add(button(switch).enabled(read != [table.number]))
        .toggled()
    {
        read.retain(|&number| number != table.number);
        if !table.is_read {
            read.push(table.number);
        }
        options.sheets = Some(read);
    }
    picked.unwrap_or(shown)
}
