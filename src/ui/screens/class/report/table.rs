//! The table of pupils by words, with its pages and its legend.

use std::ops::Range;

use crate::i18n::class;
use crate::play::{Report, State, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::button;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::roving::Roving;
use crate::ui::kit::{Pressed, plate, show_focus, text, touched};
use crate::ui::kit::{Style, Text};
use crate::ui::theme::{CONTROL, CORNER, GAP, GOLD, palette};
use egui::accesskit::Role;
use egui::{
    Color32, CursorIcon, Id, Pos2, Rect, Sense, Shape, Stroke, Ui, UiBuilder, WidgetInfo, vec2,
};

const ROW: f32 = 32.0;
const HEAD: f32 = 40.0;
const NARROWEST: f32 = 70.0;
const LEGEND: f32 = 24.0;
const WIDEST: f32 = 150.0;

/// The words in view, and how a row's width is shared: the name, a cell for each word, then the total.
struct Columns {
    words: Range<usize>,
    /// How many words fit at once.
    fitting: usize,
    name: f32,
    word: f32,
    total: f32,
}

impl Columns {
    fn new(ui: &Ui, width: f32, first_word: usize, all: usize) -> Self {
        let (name, total) = if layout::is_narrow(ui) {
            (84.0, 56.0)
        } else {
            (130.0, 72.0)
        };
        let fitting = (((width - name - total) / NARROWEST) as usize).max(1);
        let first = first_word.min(all.saturating_sub(1)) / fitting * fitting;
        let word = ((width - name - total) / fitting.min(all) as f32).min(WIDEST);
        Self {
            words: first..all.min(first + fitting),
            fitting,
            name,
            word,
            total,
        }
    }

    /// Counted from the name, which is 0.
    fn cell(&self, row: Rect, column: usize) -> Rect {
        let (left, width) = match column.checked_sub(1) {
            None => (0.0, self.name),
            Some(nth) if nth < self.words.len() => (self.name + nth as f32 * self.word, self.word),
            Some(nth) => (self.name + nth as f32 * self.word, self.total),
        };
        Rect::from_min_size(row.min + vec2(left, 0.0), vec2(width, row.height())).shrink(2.0)
    }

    /// Each word in view, after its column.
    fn of_words(&self) -> impl Iterator<Item = (usize, usize)> {
        (1..).zip(self.words.clone())
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, report: &Report, first_word: &mut usize) {
    let own_line = if layout::is_narrow(ui) { LEGEND } else { 0.0 };
    let height = CONTROL + own_line + HEAD + ROW * report.pupils.len() as f32 + 2.0 * GAP;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let mut room = layout::card_at(ui, rect);
    let columns = Columns::new(ui, room.width(), *first_word, report.words.len());
    let top = take_top(&mut room, CONTROL, 0.0);
    legend(
        ui,
        if own_line > 0.0 {
            take_top(&mut room, own_line, 0.0)
        } else {
            top
        },
    );
    *first_word = pager(ui, top, &columns.words, columns.fitting, report.words.len())
        .unwrap_or(columns.words.start);

    let table = UiBuilder::new().id_salt("table").max_rect(room);
    let mut table = ui.new_child(
        table
            .accessibility_role(Role::Table)
            .accessibility_label(t!("class-report")),
    );
    table.accesskit_node_builder(table.unique_id(), |node| {
        node.set_row_count(report.pupils.len() + 1);
        node.set_column_count(columns.words.len() + 2);
    });
    let roving = Roving::new(
        ui,
        Id::unique("report"),
        &vec![columns.words.len(); report.pupils.len()],
    );
    for row in 0..=report.pupils.len() {
        let line = take_top(&mut room, if row == 0 { HEAD } else { ROW }, 0.0);
        let ui = table.new_child(
            UiBuilder::new()
                .id_salt(row)
                .max_rect(line)
                .accessibility_role(Role::Row),
        );
        match row.checked_sub(1) {
            None => head(&ui, &columns, report),
            Some(pupil) => {
                cx.send(pupil_row(&ui, &columns, report, pupil, &roving).map(Action::open))
            }
        }
    }
    keep_words_in_view(ui, table.max_rect(), &columns, report);
}

fn label(ui: &Ui, columns: &Columns, (row, column): (usize, usize), role: Role, text: Text) {
    let rect = columns.cell(ui.max_rect(), column);
    let response = ui.interact(rect, ui.scope_id().with(column), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, &text.words));
    place_in_table(&response, row, column);
    text.paint(ui, rect);
    response.on_hover_text(text.words);
}

fn head(ui: &Ui, columns: &Columns, report: &Report) {
    let words = report.words[columns.words.clone()].iter().cloned();
    let names = [String::new()]
        .into_iter()
        .chain(words)
        .chain([t!("class-known")]);
    for (column, name) in names.enumerate() {
        label(
            ui,
            columns,
            (0, column),
            Role::ColumnHeader,
            Style::Muted.of(name).centred(),
        );
    }
}

/// Gives the tries behind a cell that was pressed.
fn pupil_row(
    ui: &Ui,
    columns: &Columns,
    report: &Report,
    pupil: usize,
    roving: &Roving,
) -> Option<Tries> {
    let (name, row, mut pressed) = (&report.pupils[pupil].name, pupil + 1, None);
    label(
        ui,
        columns,
        (row, 0),
        Role::RowHeader,
        Style::Strong.of(name),
    );
    for (column, word) in columns.of_words() {
        let (state, rect) = (
            report.state(pupil, word),
            columns.cell(ui.max_rect(), column),
        );
        let response = roving
            .interact(ui, rect, (pupil, column - 1), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        let said = || {
            t!(
                "labelled",
                label = format!("{name}, {}", report.words[word]),
                value = class::state(state)
            )
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, said()));
        place_in_table(&response, row, column);
        let tint = palette(ui).surface.lerp_to_gamma(inks(ui, state).0, 0.2);
        plate(ui, rect, CORNER, touched(ui, &response, tint), Stroke::NONE);
        sign(ui, state, rect.center());
        show_focus(ui, &response, CORNER);
        if response.pressed() {
            pressed = Some(Tries(pupil, word));
        }
    }
    let known = Style::Muted.of(class::known(report, pupil)).centred();
    label(
        ui,
        columns,
        (row, columns.words.len() + 1),
        Role::Cell,
        known,
    );
    pressed
}

/// While a long class is scrolled.
fn keep_words_in_view(ui: &Ui, table: Rect, columns: &Columns, report: &Report) {
    let top = ui.clip_rect().top();
    if table.top() < top && table.bottom() > top + HEAD + ROW {
        let head = Rect::from_x_y_ranges(table.x_range(), top..=top + HEAD);
        plate(ui, head, 0.0, palette(ui).surface, Stroke::NONE);
        ui.painter()
            .hline(head.x_range(), head.bottom(), (1.0, palette(ui).line));
        for (column, word) in columns.of_words() {
            Style::Muted
                .of(&report.words[word])
                .centred()
                .paint(ui, columns.cell(head, column));
        }
    }
}

fn place_in_table(response: &egui::Response, row: usize, column: usize) {
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_row_index(row);
        node.set_column_index(column);
    });
}

/// Gives the first word to show, if the player has turned to others.
fn pager(
    ui: &mut Ui,
    mut rect: Rect,
    words: &Range<usize>,
    step: usize,
    all: usize,
) -> Option<usize> {
    let mut turned = None;
    if all > step {
        let next = rect.with_min_x(rect.right() - CONTROL).shrink(2.0);
        let back = rect
            .with_min_x(rect.right() - CONTROL)
            .translate(vec2(-CONTROL, 0.0))
            .shrink(2.0);
        for (label, name, place, to) in [
            ("‹", t!("harder-words"), back, words.start.checked_sub(step)),
            (
                "›",
                t!("easier-words"),
                next,
                (words.end < all).then_some(words.end),
            ),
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
    }
    let shown = if all > step {
        format!(
            "{} · {}",
            t!("hardest-first"),
            t!(
                "lists-shown",
                first = words.start + 1,
                last = words.end,
                total = all
            )
        )
    } else {
        t!("hardest-first")
    };
    let room = if layout::is_narrow(ui) {
        rect
    } else {
        rect.with_min_x(rect.right() - 260.0)
    };
    Style::Small.of(&shown).right().put(ui, room);
    turned
}

fn legend(ui: &mut Ui, mut rect: Rect) {
    let share = rect.width().min(520.0) / State::ALL.len() as f32;
    for state in State::ALL {
        sign(ui, state, rect.left_center() + vec2(7.0, 0.0));
        let room = rect
            .with_min_x(rect.left() + 19.0)
            .with_max_x(rect.left() + share - 4.0);
        rect.min.x = Style::Small.of(class::state(state)).paint(ui, room).right() + 14.0;
    }
}

/// The colour of a state's cell, and of its sign.
fn inks(ui: &Ui, state: State) -> (Color32, Color32) {
    let colours = palette(ui);
    match state {
        State::Known => (colours.accent, colours.accent),
        State::Learning => (GOLD, colours.text),
        State::Missed => (colours.warning, colours.warning),
        State::Untried => (colours.surface, colours.muted),
    }
}

fn sign(ui: &Ui, state: State, middle: Pos2) {
    let painter = ui.painter();
    let (_, ink) = inks(ui, state);
    let line = |points: &[(f32, f32)]| {
        _ = painter.line(
            points.iter().map(|&(x, y)| middle + vec2(x, y)).collect(),
            (2.0, ink),
        )
    };
    match state {
        State::Known => line(&[(-5.0, 0.0), (-1.5, 4.0), (5.5, -4.5)]),
        State::Missed => [4.5, -4.5]
            .into_iter()
            .for_each(|y| line(&[(-4.5, y), (4.5, -y)])),
        State::Untried => _ = painter.circle_filled(middle, 1.8, ink),
        State::Learning => {
            let half = (0..=12).map(|step| {
                middle + egui::Vec2::angled(std::f32::consts::PI * (0.5 + step as f32 / 12.0)) * 5.0
            });
            painter.add(Shape::convex_polygon(half.collect(), ink, Stroke::NONE));
            painter.circle_stroke(middle, 5.0, (1.3, ink));
        }
    }
}

/// What a pupil typed for a word, the latest try first.
struct Tries(usize, usize);

impl Dialog for Tries {
    fn title(&self, view: &View<'_>) -> String {
        let report = view.reports.report.ready();
        let named = report.and_then(|it| it.pupils.get(self.0).zip(it.words.get(self.1)));
        named.map_or(String::new(), |(pupil, word)| {
            t!("labelled", label = &pupil.name, value = word)
        })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if let Some(report) = cx.view.reports.report.ready() {
            let tries = report
                .tries(self.0, self.1)
                .iter()
                .rev()
                .take(30)
                .map(class::attempt);
            for line in [class::state(report.state(self.0, self.1))]
                .into_iter()
                .chain(tries)
            {
                let label = text::body(ui, line);
                text::stop(ui, &label);
            }
        }
        crate::ui::screens::dialogs::close(ui, cx);
    }
}
