//! A file's table as a grid: what each column is for, and every row in its place. Any row can be changed there.

use egui::{Color32, Rect, ScrollArea, Stroke, Ui, UiBuilder, vec2};

use super::columns;
use super::item::{self, BUTTONS};
use crate::i18n::imports;
use crate::lists::{Change, Fate, Item, Line, Table, Use};
use crate::play::View;
use crate::ui::forms::Editor;
use crate::ui::kit::{Style, plate, text};
use crate::ui::theme::{CONTROL, GAP, palette};

/// The height of a row, and of the remark at its foot.
const ROW: f32 = 40.0;
const REMARK: f32 = 17.0;
/// The width of the line numbers, and the least of a column.
const NUMBERS: f32 = 38.0;
const NARROWEST: f32 = 134.0;
/// The columns beyond these are not drawn.
const MOST_COLUMNS: usize = 256;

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
    let mut edges = vec![NUMBERS];
    for it in uses() {
        let more = match it {
            Use::Unused => 0.0,
            _ => spare.max(BUTTONS),
        };
        edges.push(edges[edges.len() - 1] + (NARROWEST + more));
    }
    edges
}

impl Grid<'_> {
    fn cell(&self, row: Rect, column: usize) -> Rect {
        let (left, right) = (self.edges[column], self.edges[column + 1] - 6.0);
        Rect::from_x_y_ranges(row.left() + left..=row.left() + right, row.y_range())
    }

    /// The columns in view with their cells, and one on either side for the Tab key to reach.
    fn near(&self, row: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let cells = (0..self.edges.len() - 1).map(move |column| (column, self.cell(row, column)));
        cells.filter(|(_, cell)| self.seen.expand(NARROWEST).intersects(cell.x_range()))
    }

    fn head(&self, ui: &mut Ui, editor: &mut Editor) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL + 6.0));
        for (column, cell) in self.near(row) {
            let ui = &mut ui.new_child(UiBuilder::new().id_salt(column).max_rect(cell));
            columns::pick_use(ui, self.table, column, &mut editor.options);
        }
    }

    /// Why an item is left out or may be wrong, and the ink to say it in.
    fn remark(&self, ui: &Ui, item: &Item) -> Option<(String, Color32)> {
        let colours = palette(ui);
        Some(match &item.fate {
            _ if item.is_dropped => (t!("row-dropped"), colours.muted),
            Fate::LeftOut(reason, _) => {
                let why = imports::reason(*reason);
                (format!("{} {why}", t!("row-dropped")), colours.muted)
            }
            Fate::Pupil(name) if self.view.profiles.named(name).is_none() => return None,
            Fate::Pupil(_) => (t!("row-in-class"), colours.warning),
            Fate::Entry(..) => (imports::concern(item.concern()?), colours.warning),
        })
    }

    /// The cells as the file has them, but for the words and clues, which are as they will be stored.
    fn texts(&self, line: &Line) -> Vec<String> {
        let mut cells: Vec<String> = line.cells().collect();
        cells.resize(self.table.uses.len(), String::new());
        for item in line.items.iter().filter(|item| item.reason().is_none()) {
            let [word, clue] = self.table.typed(line, item);
            let column = item.column as usize;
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
        paint_ground(ui, rect, line);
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
            return item::edit(ui, in_view, item, editor);
        }
        let texts = self.texts(line);
        let remark = line.items.iter().find_map(|item| self.remark(ui, item));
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
        if let Some((words, ink)) = remark {
            let place = Rect::from_x_y_ranges(in_view.x_range(), foot.y_range());
            Style::Small
                .of(words)
                .ink(ink)
                .paint(ui, place.translate(vec2(0.0, -2.0)));
        }
        self.cells(ui, top, line, &texts, editor)
    }

    fn cells(
        &self,
        ui: &Ui,
        row: Rect,
        line: &Line,
        texts: &[String],
        editor: &mut Editor,
    ) -> Option<Change> {
        let mut change = None;
        for (column, mut cell) in self.near(row) {
            let item = line.items.iter().find(|it| it.column as usize == column);
            if self.table.is_read
                && let Some(item) = item
            {
                cell.max.x -= BUTTONS;
                let corner = cell.right_center() - vec2(0.0, 12.0);
                let place = Rect::from_min_size(corner, vec2(BUTTONS, 24.0));
                change = item::buttons(ui, place, self.table, line, item, editor).or(change);
            }
            let is_used =
                self.table.uses[column] != Use::Unused && line.items.iter().any(Item::is_kept);
            let words = match item {
                Some(item) if item.is_kept() => Style::Strong.of(&texts[column]),
                None if is_used => Style::Muted.of(&texts[column]).ink(palette(ui).text),
                _ => Style::Muted.of(&texts[column]),
            };
            words.on_one_line(ui, cell);
        }
        change
    }
}

/// A row's rule and its number. One of which nothing is kept is shaded.
fn paint_ground(ui: &Ui, rect: Rect, line: &Line) {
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
}
