//! A table with a row for each pupil. Its columns are turned like pages where they do not all fit.

use std::ops::Range;

use egui::accesskit::Role;
use egui::{
    Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2,
};

use crate::i18n::dotted;
use crate::store::Profile;
use crate::ui::kit::button::button;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::roving::Roving;
use crate::ui::kit::{Pressed, Style, Text, plate, show_focus, touched};
use crate::ui::theme::{CONTROL, CORNER, GAP, PADDING, palette};

const ROW: f32 = 32.0;
const LEGEND: f32 = 24.0;
const WIDEST: f32 = 150.0;
/// The longest that a column's name is drawn when it is slanted.
const LONGEST: f32 = 96.0;

/// What a table shows. A cell goes by its pupil's place and its column's.
pub trait Grid {
    /// The least width of a column.
    const NARROWEST: f32;

    /// The table's name, what its columns are, and the name of the last one.
    fn titles(&self) -> [String; 3];
    fn pupils(&self) -> &[Profile];
    /// The number of columns.
    fn width(&self) -> usize;
    fn column(&self, column: usize) -> String;
    fn said(&self, pupil: usize, column: usize) -> String;
    fn tint(&self, ui: &Ui, pupil: usize, column: usize) -> Color32;
    fn paint(&self, ui: &Ui, rect: Rect, pupil: usize, column: usize);
    fn total(&self, pupil: usize) -> String;
    fn legend(_: &mut Ui, _: Rect) {}
}

pub enum Press {
    Pupil(usize),
    Cell(usize, usize),
}

/// The columns in view, and how a row's width is shared: the name, a cell for each of those, then the total.
struct Columns {
    shown: Range<usize>,
    /// How many fit at once.
    fitting: usize,
    names: Vec<String>,
    /// The height of their names, which are slanted if it is more than a row's.
    head: f32,
    name: f32,
    each: f32,
    total: f32,
}

impl Columns {
    fn new<G: Grid>(ui: &Ui, grid: &G, width: f32, first: usize) -> Self {
        let (name, total) = if layout::is_narrow(ui) {
            (84.0, 60.0)
        } else {
            (130.0, 80.0)
        };
        let (all, room) = (grid.width(), width - name - total);
        let fitting = ((room / G::NARROWEST) as usize).max(1);
        let first = first.min(all.saturating_sub(1)) / fitting * fitting;
        let shown = first..all.min(first + fitting);
        let each = (room / fitting.min(all) as f32).min(WIDEST);
        let names: Vec<String> = shown.clone().map(|column| grid.column(column)).collect();
        let longest = names
            .iter()
            .map(|name| Style::Muted.of(name).width(ui))
            .fold(0.0, f32::max);
        let head = if longest + 4.0 > each {
            ROW.max(longest.min(LONGEST) * Text::SLANT.sin()) + GAP
        } else {
            ROW
        };
        Self {
            shown,
            fitting,
            names,
            head,
            name,
            each,
            total,
        }
    }

    /// Counted from the name, which is 0.
    fn cell(&self, row: Rect, column: usize) -> Rect {
        let (left, width) = match column.checked_sub(1) {
            None => (0.0, self.name),
            Some(nth) if nth < self.shown.len() => (self.name + nth as f32 * self.each, self.each),
            Some(nth) => (self.name + nth as f32 * self.each, self.total),
        };
        Rect::from_min_size(row.min + vec2(left, 0.0), vec2(width, row.height())).shrink(2.0)
    }

    fn paint_names(&self, ui: &Ui, head: Rect) {
        for (column, name) in (1..).zip(&self.names) {
            let (cell, name) = (self.cell(head, column), Style::Muted.of(name));
            if self.head > ROW {
                name.slanted(ui, cell.center_bottom(), LONGEST);
            } else {
                name.centred().paint(ui, cell);
            }
        }
    }
}

pub fn show<G: Grid>(ui: &mut Ui, grid: &G, first_column: &mut usize) -> Option<Press> {
    let [title, order, last] = grid.titles();
    let pupils = grid.pupils().len();
    let width = ui.available_width() - 2.0 * PADDING;
    let columns = Columns::new(ui, grid, width, *first_column);
    let own_line = if layout::is_narrow(ui) { LEGEND } else { 0.0 };
    let height = CONTROL + own_line + columns.head + ROW * pupils as f32 + 2.0 * GAP;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let mut room = layout::card_at(ui, rect);
    let top = take_top(&mut room, CONTROL, 0.0);
    G::legend(
        ui,
        if own_line > 0.0 {
            take_top(&mut room, own_line, 0.0)
        } else {
            top
        },
    );
    *first_column = pager(ui, top, &columns, grid.width(), order).unwrap_or(columns.shown.start);

    let table = UiBuilder::new().id_salt("table").max_rect(room);
    let mut table = ui.new_child(
        table
            .accessibility_role(Role::Table)
            .accessibility_label(&title),
    );
    table.accesskit_node_builder(table.unique_id(), |node| {
        node.set_row_count(pupils + 1);
        node.set_column_count(columns.shown.len() + 2);
    });
    let roving = Roving::new(
        ui,
        Id::unique(std::any::type_name::<G>()),
        &vec![columns.shown.len() + 1; pupils],
    );
    let mut pressed = None;
    for row in 0..=pupils {
        let line = take_top(&mut room, if row == 0 { columns.head } else { ROW }, 0.0);
        let ui = table.new_child(
            UiBuilder::new()
                .id_salt(row)
                .max_rect(line)
                .accessibility_role(Role::Row),
        );
        match row.checked_sub(1) {
            None => head(&ui, &columns, &last),
            Some(pupil) => pressed = pupil_row(&ui, &columns, grid, pupil, &roving).or(pressed),
        }
    }
    keep_head_in_view(ui, table.max_rect(), &columns);
    pressed
}

/// Tells a screen reader of a cell, and where it is.
fn describe(
    response: &Response,
    (row, column): (usize, usize),
    role: Role,
    said: impl Fn() -> String,
) {
    response.widget_info(|| WidgetInfo::labeled(role, true, said()));
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_row_index(row);
        node.set_column_index(column);
    });
}

/// A cell that cannot be pressed. Gives its place.
fn label(
    ui: &Ui,
    columns: &Columns,
    (row, column): (usize, usize),
    role: Role,
    text: &str,
) -> Rect {
    let response = ui.interact(
        columns.cell(ui.max_rect(), column),
        ui.scope_id().with(column),
        Sense::hover(),
    );
    describe(&response, (row, column), role, || text.into());
    response.on_hover_text(text).rect
}

fn head(ui: &Ui, columns: &Columns, last: &str) {
    for (column, name) in (1..).zip(&columns.names) {
        label(ui, columns, (0, column), Role::ColumnHeader, name);
    }
    columns.paint_names(ui, ui.max_rect());
    let rect = label(
        ui,
        columns,
        (0, columns.names.len() + 1),
        Role::ColumnHeader,
        last,
    );
    Style::Muted
        .of(last)
        .centred()
        .paint(ui, rect.with_min_y(rect.bottom() - ROW + 4.0));
}

fn pupil_row(
    ui: &Ui,
    columns: &Columns,
    grid: &impl Grid,
    pupil: usize,
    roving: &Roving,
) -> Option<Press> {
    let name = &grid.pupils()[pupil].name;
    let row = pupil + 1;
    let mut pressed = None;
    for (place, column) in [None]
        .into_iter()
        .chain(columns.shown.clone().map(Some))
        .enumerate()
    {
        let rect = columns.cell(ui.max_rect(), place);
        let response = roving
            .interact(ui, rect, (pupil, place), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        let tint = column.map_or(palette(ui).surface, |column| grid.tint(ui, pupil, column));
        plate(
            ui,
            rect,
            CORNER,
            touched(ui, &response, palette(ui).surface.lerp_to_gamma(tint, 0.2)),
            Stroke::NONE,
        );
        if let Some(column) = column {
            let said = || {
                t!(
                    "labelled",
                    label = format!("{name}, {}", grid.column(column)),
                    value = grid.said(pupil, column)
                )
            };
            describe(&response, (row, place), Role::Cell, said);
            grid.paint(ui, rect, pupil, column);
        } else {
            describe(&response, (row, place), Role::RowHeader, || name.clone());
            Style::Strong.of(name).paint(ui, rect);
        }
        show_focus(ui, &response, CORNER);
        if response.pressed() {
            pressed = Some(column.map_or(Press::Pupil(pupil), |column| Press::Cell(pupil, column)));
        }
    }
    let total = grid.total(pupil);
    let rect = label(
        ui,
        columns,
        (row, columns.shown.len() + 1),
        Role::Cell,
        &total,
    );
    Style::Muted.of(total).centred().paint(ui, rect);
    pressed
}

/// While a long class is scrolled.
fn keep_head_in_view(ui: &Ui, table: Rect, columns: &Columns) {
    let top = ui.clip_rect().top();
    if table.top() < top && table.bottom() > top + columns.head + ROW {
        let head = Rect::from_x_y_ranges(table.x_range(), top..=top + columns.head);
        plate(ui, head, 0.0, palette(ui).surface, Stroke::NONE);
        ui.painter()
            .hline(head.x_range(), head.bottom(), (1.0, palette(ui).line));
        columns.paint_names(ui, head);
    }
}

/// Gives the first column to show, if the player has turned to others.
fn pager(
    ui: &mut Ui,
    mut rect: Rect,
    Columns { shown, fitting, .. }: &Columns,
    all: usize,
    order: String,
) -> Option<usize> {
    let (mut turned, mut words) = (None, order);
    if all > *fitting {
        let next = rect.with_min_x(rect.right() - CONTROL).shrink(2.0);
        let back = next.translate(vec2(-CONTROL, 0.0));
        let earlier = shown.start.checked_sub(*fitting);
        let later = (shown.end < all).then_some(shown.end);
        for (label, name, place, to) in [
            ("‹", t!("page-back"), back, earlier),
            ("›", t!("page-on"), next, later),
        ] {
            if button(label)
                .name(name)
                .enabled(to.is_some())
                .at(ui, place)
                .clicked()
            {
                turned = to;
                ui.request_repaint();
            }
        }
        rect.max.x = back.left() - GAP;
        words = dotted([
            words,
            t!(
                "lists-shown",
                first = shown.start + 1,
                last = shown.end,
                total = all
            ),
        ]);
    }
    let room = if layout::is_narrow(ui) {
        rect
    } else {
        rect.with_min_x(rect.right() - 260.0)
    };
    Style::Small.of(words).right().put(ui, room);
    turned
}
