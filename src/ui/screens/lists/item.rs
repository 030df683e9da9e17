//! Changing one item of the grid: leaving it out, bringing it back, or typing it anew.

use egui::{Key, Rect, Response, Ui, vec2};

use crate::game::Word;
use crate::lists::{Change, Item, Line, MAX_CLUE_CHARS, Table};
use crate::ui::forms::Editor;
use crate::ui::kit::button::{Icon, sign};
use crate::ui::kit::{Pressed, field, layout};
use crate::ui::theme::GAP;

/// The width of an item's two buttons together.
pub const BUTTONS: f32 = 56.0;

pub fn buttons(
    ui: &Ui,
    rect: Rect,
    table: &Table,
    line: &Line,
    item: &Item,
    editor: &mut Editor,
) -> Option<Change> {
    let (first, second) = rect.split_left_right_at_fraction(0.5);
    let key = item.key().to_owned();
    if small(ui, first, item, Icon::Pencil, t!("edit")).toggled() {
        editor.editing = Some(((line.number, key.clone()), table.typed(line, item)));
    }
    let (icon, label) = if item.is_kept() {
        (Icon::Cross, t!("row-drop"))
    } else {
        (Icon::Plus, t!("bring-back"))
    };
    if !small(ui, second, item, icon, label).toggled() {
        return None;
    }
    Some(match item.reason() {
        Some(_) => Change::Restore(key, table.typed(line, item)),
        None => Change::Drop(key, !item.is_dropped),
    })
}

/// The pencil and the tick are one button, as are the others, so that the focus stays.
fn small(ui: &Ui, rect: Rect, item: &Item, icon: Icon, label: String) -> Response {
    let is_first = matches!(icon, Icon::Pencil | Icon::Tick);
    let id = ui.scope_id().with((item.column, is_first));
    let button = sign(icon, label).about(item.key());
    button.quiet().id(id).at(ui, rect)
}

/// The boxes for an item's word and clue.
pub fn edit(ui: &mut Ui, rect: Rect, item: &Item, editor: &mut Editor) -> Option<Change> {
    let has_clue = !editor.options.is_register;
    let (_, typed) = editor.editing.as_mut()?;
    let (boxes, buttons) = rect
        .shrink2(vec2(0.0, 4.0))
        .split_left_right_at_x(rect.right() - BUTTONS - GAP);
    let [left, right] = layout::cells(boxes, [2.0, if has_clue { 3.0 } else { 0.0 }]);
    let name = if has_clue { t!("word") } else { t!("name") };
    let word = field::line(&mut typed[0], 2 * Word::MAX_CHARS);
    let word = field::at(ui, &name, left, word);
    field::start_here(&word);
    let clue = has_clue.then(|| {
        let clue = field::line(&mut typed[1], MAX_CLUE_CHARS).hint_text(t!("secret-clue"));
        field::at(ui, &t!("secret-clue"), right, clue)
    });
    let (first, second) = buttons
        .with_max_x(buttons.left() + BUTTONS)
        .split_left_right_at_fraction(0.5);
    let done = small(ui, first, item, Icon::Tick, t!("done"));
    let cancel = small(ui, second, item, Icon::Cross, t!("cancel"));
    if [Some(word), clue].iter().flatten().any(field::submitted) || done.toggled() {
        done.request_focus();
        return Some(match item.reason() {
            Some(_) => Change::Restore(item.key().into(), typed.clone()),
            None => Change::Edit(item.key().into(), typed.clone()),
        });
    }
    if cancel.pressed() || ui.input(|input| input.key_pressed(Key::Escape)) {
        done.request_focus();
        editor.editing = None;
    }
    None
}
