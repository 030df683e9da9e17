//! A row of a table: cells that share its width, and one stop of the Tab key that says them all.

use egui::accesskit::Role;
use egui::{CursorIcon, Rect, Response, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{Style, Text, layout, plate, show_focus, touched};
use crate::ui::theme::{CORNER, ROW, palette};

const BETWEEN_CELLS: f32 = 6.0;

#[derive(Default)]
pub struct Row {
    cells: Vec<(f32, Option<Text>)>,
    said: Option<String>,
    is_button: bool,
}

impl Row {
    /// `share` is its part of the width, beside those of the others. With none it is said, but not shown.
    pub fn cell(mut self, share: f32, text: Text) -> Self {
        self.cells.push((share, Some(text)));
        self
    }

    /// A cell that the caller paints in.
    pub fn room(mut self, share: f32) -> Self {
        self.cells.push((share, None));
        self
    }

    /// What a screen reader says, where that is not just the cells.
    pub fn said(self, said: String) -> Self {
        Self {
            said: Some(said),
            ..self
        }
    }

    pub fn button(self) -> Self {
        Self {
            is_button: true,
            ..self
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect) -> Vec<Rect> {
        let total: f32 = self.cells.iter().map(|(share, _)| share).sum();
        let mut left = rect.left();
        let place = |(share, text): &(f32, Option<Text>)| {
            let width = rect.width() * share / total;
            let cell = Rect::from_min_size(
                egui::pos2(left, rect.top()),
                vec2((width - BETWEEN_CELLS).max(0.0), rect.height()),
            );
            left += width;
            if *share > 0.0
                && let Some(text) = text
            {
                text.paint(ui, cell);
            }
            cell
        };
        self.cells.iter().map(place).collect()
    }

    /// Gives the place of each cell too.
    pub fn show(self, ui: &mut Ui, id: impl egui::AsIdSalt) -> (Response, Vec<Rect>) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let (sense, role) = if self.is_button {
            (Sense::click(), Role::Button)
        } else {
            (Sense::focusable_noninteractive(), Role::Label)
        };
        let mut response = ui.interact(
            rect.expand2(vec2(BETWEEN_CELLS, -2.0)),
            ui.scope_id().with(id),
            sense,
        );
        let words = self
            .cells
            .iter()
            .filter_map(|(_, text)| Some(text.as_ref()?.words.as_str()));
        let said = || {
            self.said
                .clone()
                .unwrap_or_else(|| words.clone().collect::<Vec<_>>().join(", "))
        };
        response.widget_info(|| WidgetInfo::labeled(role, true, said()));
        if rect.top() > ui.min_rect().top() {
            ui.painter()
                .hline(rect.x_range(), rect.top(), (1.0, palette(ui).line));
        }
        if self.is_button {
            plate(
                ui,
                response.rect,
                CORNER,
                touched(ui, &response, palette(ui).surface),
                Stroke::NONE,
            );
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        let cells = self.paint(ui, rect);
        show_focus(ui, &response, CORNER);
        (response, cells)
    }
}

/// The names of a table's columns, each with its share. A screen reader has no use for them.
pub fn head(ui: &mut Ui, columns: impl IntoIterator<Item = (f32, String)>) {
    let add = |row: Row, (share, name)| row.cell(share, Style::Small.of(name));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW * 0.75));
    columns
        .into_iter()
        .fold(Row::default(), add)
        .paint(ui, rect);
}

/// A card whose rows have no gaps between them.
pub fn table<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    layout::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        add(ui)
    })
}

/// Of so many rows, has `add` show only those in view, and a few on either side for the Tab key to move on to.
pub fn in_view(ui: &mut Ui, count: usize, add: impl FnOnce(&mut Ui, std::ops::Range<usize>)) {
    const SPARE: usize = 2;
    let top = ui.cursor().top();
    let index_at = |y: f32| (((y - top) / ROW).max(0.0) as usize).min(count);
    let first = index_at(ui.clip_rect().top()).saturating_sub(SPARE);
    let end = (index_at(ui.clip_rect().bottom()) + SPARE + 1).min(count);
    ui.add_space(ROW * first as f32);
    add(ui, first..end);
    ui.add_space(top + ROW * count as f32 - ui.cursor().top());
}
