//! A file's table as a grid: what each column is for, and every row in its place. Any row can be changed there.

use egui::{Key, Rect, ScrollArea, Stroke, Ui, UiBuilder, vec2};

use crate::game::Word;
use crate::i18n::imports;
use crate::lists::{Change, Fate, Item, Line, MAX_CLUE_CHARS, Table, Use};
use crate::play::View;
use crate::ui::forms::Editor;
use crate::ui::kit::button::{Icon, button};
use crate::ui::kit::picker::picker;
use crate::ui::kit::{Pressed, Style, field, layout, plate, text};
use crate::ui::theme::{CONTROL, GAP, palette};

/// The height of a row, and of the remark at its foot.
const ROW: f32 = 40.0;
const REMARK: f32 = 17.0;
/// The widths of the line numbers, of a row's small button, and the least of a column.
const NUMBERS: f32 = 38.0;
const BUTTON: f32 = 28.0;
const NARROWEST: f32 = 134.0;
/// The columns beyond these are not drawn.
const MOST_COLUMNS: usize = 256;

/// What can be picked above a column.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    /// The column that has this use now takes that of this one.
    Only(Use),
    Too(Use),
}

struct Grid<'a> {
    table: &'a Table,
    view: &'a View<'a>,
    /// The left edge of each column and the right edge of the last, from that of the row.
    edges: Vec<f32>,
    /// What the horizontal scrolling shows.
    seen: egui::Rangef,
}

/// `jump` is a row to bring into view. Gives the change that the player has made to a row.
pub fn show(
    ui: &mut Ui,
    view: &View<'_>,
    table: &Table,
    editor: &mut Editor,
    jump: Option<usize>,
) -> Option<Change> {
    let edges = edges(table, ui.available_width() - GAP);
    let width = edges[edges.len() - 1];
    let mut change = None;
    ScrollArea::horizontal()
        .id_salt(table.number)
        .auto_shrink(false)
        .show(ui, |ui| {
            let grid = Grid {
                table,
                view,
                edges,
                seen: ui.clip_rect().x_range(),
            };
            ui.set_width(width + GAP);
            ui.spacing_mut().item_spacing.y = 0.0;
            grid.head(ui, editor);
            let mut rows = ScrollArea::vertical()
                .min_scrolled_height(0.0)
                .auto_shrink(false);
            if let Some(row) = jump {
                rows = rows.vertical_scroll_offset(row.saturating_sub(1) as f32 * ROW);
            }
            rows.show_viewport(ui, |ui, seen| {
                let (_, all) = ui.allocate_space(vec2(width, ROW * table.lines.len() as f32));
                // One more at each end, for the Tab key to reach.
                let first = ((seen.top() / ROW) as usize).saturating_sub(1);
                let shown = table.lines.iter().enumerate().skip(first);
                for (nth, line) in shown.take((seen.height() / ROW) as usize + 4) {
                    let rect = Rect::from_min_size(
                        all.min + vec2(0.0, ROW * nth as f32),
                        vec2(all.width(), ROW),
                    );
                    let ui = &mut ui.new_child(UiBuilder::new().id_salt(nth).max_rect(rect));
                    change = grid
                        .row(ui, rect, line, editor, jump == Some(nth))
                        .or(change.take());
                }
            });
        });
    change
}

/// The columns that are used share the room that is spare.
fn edges(table: &Table, room: f32) -> Vec<f32> {
    let uses = || table.uses.iter().take(MOST_COLUMNS);
    let used = uses().filter(|it| **it != Use::Unused).count() as f32;
    let spare = (room - NUMBERS - NARROWEST * uses().count() as f32) / used.max(1.0);
    let next = |edge: &mut f32, it: &Use| {
        *edge += NARROWEST
            + if *it == Use::Unused {
                0.0
            } else {
                spare.max(2.0 * BUTTON)
            };
        Some(*edge)
    };
    [NUMBERS]
        .into_iter()
        .chain(uses().scan(NUMBERS, next))
        .collect()
}

fn label(pick: Pick) -> String {
    match pick {
        Pick::Too(Use::Word) => t!("use-more-words"),
        Pick::Only(Use::Word) => t!("word"),
        Pick::Only(it) | Pick::Too(it) => match it {
            Use::Clue => t!("show-clue"),
            Use::Word | Use::Also => t!("use-also"),
            Use::Name => t!("name"),
            Use::Surname => t!("use-surname"),
            Use::Unused => t!("use-none"),
        },
    }
}

impl Grid<'_> {
    fn cell(&self, row: Rect, column: usize) -> Rect {
        let (left, right) = (self.edges[column], self.edges[column + 1] - 6.0);
        Rect::from_x_y_ranges(row.left() + left..=row.left() + right, row.y_range())
    }

    /// Those in view, and one on either side for the Tab key to reach.
    fn is_near(&self, cell: Rect) -> bool {
        self.seen.expand(NARROWEST).intersects(cell.x_range())
    }

    fn head(&self, ui: &mut Ui, editor: &mut Editor) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL + 6.0));
        let (uses, is_register) = (&self.table.uses, editor.options.is_register);
        let (main, second) = if is_register {
            (Use::Name, Use::Surname)
        } else {
            (Use::Word, Use::Clue)
        };
        let mut picks = vec![
            Pick::Only(main),
            Pick::Only(second),
            Pick::Too(main),
            Pick::Too(Use::Unused),
        ];
        picks.retain(|pick| !is_register || *pick != Pick::Too(main));
        for (column, &now) in uses
            .iter()
            .enumerate()
            .take(MOST_COLUMNS)
            .filter(|(column, _)| self.is_near(self.cell(row, *column)))
        {
            let ui = &mut ui.new_child(
                UiBuilder::new()
                    .id_salt(column)
                    .max_rect(self.cell(row, column)),
            );
            let current = if now == Use::Unused {
                Pick::Too(now)
            } else {
                Pick::Only(now)
            };
            let options = || picks.iter().map(|&pick| (pick, label(pick))).collect();
            let Some(pick) = picker(
                ui,
                &t!("column-n", n = column + 1),
                (&current, &label(current)),
                options,
            ) else {
                continue;
            };
            let mut uses = uses.clone();
            match pick {
                Pick::Only(wanted)
                    if let Some(other) = uses.iter().position(|it| *it == wanted) =>
                {
                    uses.swap(column, other)
                }
                Pick::Only(wanted) | Pick::Too(wanted) => uses[column] = wanted,
            }
            if uses.contains(&main) {
                editor.options.uses.insert(self.table.number, uses);
            }
        }
    }

    /// Why an item is left out or may be wrong, and whether that is a warning.
    fn remark(&self, item: &Item) -> Option<(String, bool)> {
        Some(match &item.fate {
            _ if item.is_dropped => (t!("row-dropped"), false),
            Fate::LeftOut(reason, _) => (
                format!("{} {}", t!("row-dropped"), imports::reason(*reason)),
                false,
            ),
            Fate::Pupil(name) => self
                .view
                .profiles
                .named(name)
                .map(|_| (t!("row-in-class"), true))?,
            Fate::Entry(..) => (imports::concern(item.concern()?), true),
        })
    }

    /// The cells as the file has them, but for the words and clues, which are as they will be stored.
    fn texts(&self, line: &Line) -> Vec<String> {
        let mut cells: Vec<String> = line.cells().collect();
        cells.resize(self.table.uses.len(), String::new());
        for item in line.items.iter().filter(|item| item.reason().is_none()) {
            let ([word, clue], column) = (self.table.typed(line, item), item.column as usize);
            match (self.table.clue_column(column), &item.fate) {
                (_, Fate::Pupil(_))
                    if self.table.uses.contains(&Use::Surname) && word.contains(&cells[column]) => {
                }
                (Some(other), _) => (cells[column], cells[other]) = (word, clue),
                (None, _) if clue.is_empty() => cells[column] = word,
                (None, _) => cells[column] = format!("{word} → {clue}"),
            }
        }
        cells
    }

    fn row(
        &self,
        ui: &mut Ui,
        rect: Rect,
        line: &Line,
        editor: &mut Editor,
        is_sought: bool,
    ) -> Option<Change> {
        let colours = palette(ui);
        if !line.items.iter().any(Item::is_kept) {
            plate(ui, rect, 0.0, colours.background, Stroke::NONE);
        }
        ui.painter()
            .hline(rect.x_range(), rect.top() + 0.5, (1.0, colours.line));
        Style::Small
            .of(line.number.to_string())
            .right()
            .paint(ui, rect.with_max_x(rect.left() + NUMBERS - GAP));
        let in_view = rect
            .intersect(Rect::from_x_y_ranges(self.seen, rect.y_range()))
            .with_min_x(self.seen.min + NUMBERS);
        let is_edited = |item: &&Item| {
            editor
                .editing
                .as_ref()
                .is_some_and(|(at, _)| *at == (line.number, item.key().into()))
        };
        if let Some(item) = line.items.iter().find(is_edited) {
            return edit(ui, in_view, item, editor);
        }
        let (texts, remark) = (
            self.texts(line),
            line.items.iter().find_map(|item| self.remark(item)),
        );
        let (top, foot) =
            rect.split_top_bottom_at_y(rect.bottom() - if remark.is_some() { REMARK } else { 0.0 });
        let said = texts
            .iter()
            .chain(remark.iter().map(|(words, _)| words))
            .filter(|it| !it.is_empty());
        let stop = text::describe_stop(ui, in_view.shrink(3.0), "row", || {
            said.clone().cloned().collect::<Vec<_>>().join(". ")
        });
        if is_sought {
            stop.request_focus();
        }
        if let Some((words, is_warning)) = &remark {
            let ink = if *is_warning {
                colours.warning
            } else {
                colours.muted
            };
            Style::Small.of(words).ink(ink).paint(
                ui,
                Rect::from_x_y_ranges(in_view.x_range(), foot.y_range()).translate(vec2(0.0, -2.0)),
            );
        }
        let mut change = None;
        for (column, words) in texts
            .iter()
            .enumerate()
            .take(MOST_COLUMNS)
            .filter(|(column, _)| self.is_near(self.cell(top, *column)))
        {
            let mut cell = self.cell(top, column);
            let item = line
                .items
                .iter()
                .find(|item| item.column as usize == column);
            if let Some(item) = item.filter(|_| self.table.is_read) {
                cell.max.x -= 2.0 * BUTTON;
                let place = Rect::from_min_size(
                    cell.right_center() - vec2(0.0, 12.0),
                    vec2(2.0 * BUTTON, 24.0),
                );
                change = self.buttons(ui, place, line, item, editor).or(change);
            }
            let is_used =
                self.table.uses[column] != Use::Unused && line.items.iter().any(Item::is_kept);
            let style = match item {
                Some(item) if item.is_kept() => Style::Strong.of(words),
                None if is_used => Style::Muted.of(words).ink(colours.text),
                _ => Style::Muted.of(words),
            };
            style.on_one_line(ui, cell);
        }
        change
    }

    fn buttons(
        &self,
        ui: &Ui,
        rect: Rect,
        line: &Line,
        item: &Item,
        editor: &mut Editor,
    ) -> Option<Change> {
        let ((first, second), key) = (
            rect.split_left_right_at_fraction(0.5),
            item.key().to_owned(),
        );
        if small(ui, first, item, Icon::Pencil, t!("edit")).toggled() {
            editor.editing = Some(((line.number, key.clone()), self.table.typed(line, item)));
        }
        let (icon, label) = if item.is_kept() {
            (Icon::Cross, t!("row-drop"))
        } else {
            (Icon::Plus, t!("bring-back"))
        };
        small(ui, second, item, icon, label)
            .toggled()
            .then(|| match item.reason() {
                Some(_) => Change::Restore(key, self.table.typed(line, item)),
                None => Change::Drop(key, !item.is_dropped),
            })
    }
}

/// The pencil and the tick are one button, as are the others, so that the focus stays.
fn small(ui: &Ui, rect: Rect, item: &Item, icon: Icon, label: String) -> egui::Response {
    let id = ui
        .scope_id()
        .with((item.column, matches!(icon, Icon::Pencil | Icon::Tick)));
    let named = button("").icon(icon).quiet().id(id).name(t!(
        "labelled",
        label = &label,
        value = item.key()
    ));
    named.tip(label).at(ui, rect)
}

/// The boxes for an item's word and clue.
fn edit(ui: &mut Ui, rect: Rect, item: &Item, editor: &mut Editor) -> Option<Change> {
    let has_clue = !editor.options.is_register;
    let (_, typed) = editor.editing.as_mut()?;
    let (boxes, buttons) = rect
        .shrink2(vec2(0.0, 4.0))
        .split_left_right_at_x(rect.right() - 2.0 * BUTTON - GAP);
    let [left, right] = layout::cells(boxes, [2.0, if has_clue { 3.0 } else { 0.0 }]);
    let name = if has_clue { t!("word") } else { t!("name") };
    let word = field::at(
        ui,
        &name,
        left,
        field::line(&mut typed[0], 2 * Word::MAX_CHARS),
    );
    field::start_here(&word);
    let clue = has_clue.then(|| {
        field::at(
            ui,
            &t!("secret-clue"),
            right,
            field::line(&mut typed[1], MAX_CLUE_CHARS).hint_text(t!("secret-clue")),
        )
    });
    let (first, second) = buttons
        .with_max_x(buttons.left() + 2.0 * BUTTON)
        .split_left_right_at_fraction(0.5);
    let (done, cancel) = (
        small(ui, first, item, Icon::Tick, t!("done")),
        small(ui, second, item, Icon::Cross, t!("cancel")),
    );
    if [Some(word), clue].iter().flatten().any(field::submitted) || done.toggled() {
        done.request_focus();
        let change = if item.reason().is_some() {
            Change::Restore
        } else {
            Change::Edit
        };
        return Some(change(item.key().into(), typed.clone()));
    } else if cancel.pressed() || ui.input(|input| input.key_pressed(Key::Escape)) {
        done.request_focus();
        editor.editing = None;
    }
    None
}
