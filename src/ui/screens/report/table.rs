//! The table of pupils by words, with its pages and its legend.

use crate::i18n::class;
use crate::play::{Report, State};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Dialog;
use crate::ui::theme::{self, BODY, CONTROL, CORNER, GAP, GOLD, SMALL, palette};
use crate::ui::widgets::button::button;
use crate::ui::widgets::layout::{self, take_top};
use crate::ui::widgets::roving::Roving;
use crate::ui::widgets::{Pressed, plate, show_focus, text, touched};
use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, Id, Pos2, Rect, Sense, Shape, Stroke, Ui, UiBuilder, WidgetInfo,
    vec2,
};

const ROW: f32 = 32.0;
const HEAD: f32 = 40.0;
const NARROWEST: f32 = 70.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, report: &Report, first_word: &mut usize) {
    let colours = palette(ui);
    let narrow = layout::is_narrow(ui);
    let (_, rect) = ui.allocate_space(vec2(
        ui.available_width(),
        CONTROL
            + HEAD
            + ROW * report.pupils.len() as f32
            + 2.0 * GAP
            + if narrow { 24.0 } else { 0.0 },
    ));
    let mut room = layout::card_at(ui, rect);
    let (names, total) = if narrow { (84.0, 56.0) } else { (130.0, 72.0) };
    let fitting = (((room.width() - names - total) / NARROWEST) as usize).max(1);
    let first = (*first_word).min(report.words.len().saturating_sub(1)) / fitting * fitting;
    let words = first..report.words.len().min(first + fitting);
    let column =
        ((room.width() - names - total) / fitting.min(report.words.len()) as f32).min(150.0);

    let top = take_top(&mut room, CONTROL, 0.0);
    legend(
        ui,
        if narrow {
            take_top(&mut room, 24.0, 0.0)
        } else {
            top
        },
    );
    *first_word = pager(ui, top, &words, fitting, report.words.len()).unwrap_or(first);

    let table_top = room.top();
    let table = ui.new_child(
        UiBuilder::new()
            .id_salt("table")
            .max_rect(room)
            .accessibility_role(Role::Table)
            .accessibility_label(t!("class-report")),
    );
    table.accesskit_node_builder(table.unique_id(), |node| {
        node.set_row_count(report.pupils.len() + 1);
        node.set_column_count(words.len() + 2);
    });
    let mut table = table;
    let roving = Roving::new(
        ui,
        Id::unique("report"),
        &vec![words.len(); report.pupils.len()],
    );
    for row in 0..=report.pupils.len() {
        let line = take_top(&mut room, if row == 0 { HEAD } else { ROW }, 0.0);
        let ui = table.new_child(
            UiBuilder::new()
                .id_salt(row)
                .max_rect(line)
                .accessibility_role(Role::Row),
        );
        let at = |nth: usize| {
            line.with_min_x(line.left() + names + nth as f32 * column)
                .with_max_x(line.left() + names + (nth + 1) as f32 * column)
                .shrink(2.0)
        };
        let name = line.with_max_x(line.left() + names - 4.0);
        let known = at(words.len()).with_max_x(line.right().min(at(words.len()).left() + total));
        let label = |rect: Rect, nth: usize, role, text: &str, bold: bool| {
            let response = ui.interact(rect, ui.scope_id().with(nth), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(role, true, text));
            place_in_table(&response, row, nth);
            let (align, font, ink) = if bold {
                (Align2::LEFT_CENTER, theme::bold(BODY - 1.0), colours.text)
            } else {
                (
                    Align2::CENTER_CENTER,
                    theme::regular(SMALL + 1.0),
                    colours.muted,
                )
            };
            text::paint(&ui, rect, align, text, font, ink);
            response.on_hover_text(text);
        };
        let Some(pupil) = row.checked_sub(1) else {
            label(name, 0, Role::ColumnHeader, "", false);
            for (nth, word) in words.clone().enumerate() {
                label(
                    at(nth),
                    nth + 1,
                    Role::ColumnHeader,
                    &report.words[word],
                    false,
                )
            }
            label(
                known,
                words.len() + 1,
                Role::ColumnHeader,
                &t!("class-known"),
                false,
            );
            continue;
        };
        label(name, 0, Role::RowHeader, &report.pupils[pupil].name, true);
        for (nth, word) in words.clone().enumerate() {
            let state = report.state(pupil, word);
            let response = roving
                .interact(&ui, at(nth), (pupil, nth), Sense::click())
                .on_hover_cursor(CursorIcon::PointingHand);
            let said = || {
                t!(
                    "labelled",
                    label = format!("{}, {}", report.pupils[pupil].name, report.words[word]),
                    value = class::state(state)
                )
            };
            response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, said()));
            place_in_table(&response, row, nth + 1);
            let (tint, _) = inks(&ui, state);
            plate(
                &ui,
                response.rect,
                CORNER - 3.0,
                touched(&ui, &response, colours.surface.lerp_to_gamma(tint, 0.2)),
                Stroke::NONE,
            );
            sign(&ui, state, response.rect.center());
            show_focus(&ui, &response, CORNER - 3.0);
            cx.send(
                response
                    .pressed()
                    .then_some(Action::Open(Dialog::Tries(pupil, word))),
            );
        }
        label(
            known,
            words.len() + 1,
            Role::Cell,
            &class::known(report, pupil),
            false,
        );
    }
    // The words stay in view over a long class.
    let head = Rect::from_x_y_ranges(
        room.x_range(),
        ui.clip_rect().top()..=ui.clip_rect().top() + HEAD,
    );
    if table_top < head.top() && room.top() > head.bottom() + ROW {
        plate(ui, head, 0.0, colours.surface, Stroke::NONE);
        ui.painter()
            .hline(head.x_range(), head.bottom(), (1.0, colours.line));
        for (nth, word) in words.enumerate() {
            let left = head.left() + names + nth as f32 * column;
            let cell = Rect::from_x_y_ranges(left..=left + column, head.y_range()).shrink(2.0);
            text::paint(
                ui,
                cell,
                Align2::CENTER_CENTER,
                &report.words[word],
                theme::regular(SMALL + 1.0),
                colours.muted,
            );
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
    words: &std::ops::Range<usize>,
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
    text::put(
        ui,
        room,
        Align2::RIGHT_CENTER,
        &shown,
        theme::regular(SMALL),
        palette(ui).muted,
    );
    turned
}

fn legend(ui: &mut Ui, mut rect: Rect) {
    let share = rect.width().min(520.0) / State::ALL.len() as f32;
    for state in State::ALL {
        sign(ui, state, rect.left_center() + vec2(7.0, 0.0));
        let room = rect
            .with_min_x(rect.left() + 19.0)
            .with_max_x(rect.left() + share - 4.0);
        rect.min.x = text::paint(
            ui,
            room,
            Align2::LEFT_CENTER,
            &class::state(state),
            theme::regular(SMALL),
            palette(ui).muted,
        )
        .right()
            + 14.0;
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
