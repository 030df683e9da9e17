//! The on-screen keyboard.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Id, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::game::{Board, Letter, Played};
use crate::play::Case;
use crate::ui::kit::roving::Roving;
use crate::ui::kit::{Pressed, plate, show_focus, steady_name, touched};
use crate::ui::theme::{self, palette};

pub struct Key {
    pub typed: char,
    pub label: String,
    /// What a screen reader says.
    pub name: String,
    pub tried: Option<Played>,
    /// Ringed.
    pub advised: bool,
}

/// The keys for guessing, each with what came of it.
pub fn guesses(
    rows: &[Vec<Letter>],
    board: &Board,
    advised: Option<Letter>,
    case: Case,
) -> Vec<Vec<Key>> {
    let key = |&letter: &Letter| {
        let typed = letter.as_char();
        let capital = board.alphabet.label(letter);
        let tried = board.tried(letter).cloned();
        let name = name(&capital, tried.as_ref());
        Key {
            typed,
            label: if case == Case::Lower {
                typed.into()
            } else {
                capital
            },
            name,
            tried,
            advised: advised == Some(letter),
        }
    };
    rows.iter()
        .map(|row| row.iter().map(key).collect())
        .collect()
}

/// Gives the key that was pressed. It is one stop of the Tab key.
pub fn keyboard(ui: &Ui, rect: Rect, rows: &[Vec<Key>], enabled: bool) -> Option<char> {
    let longest = rows.iter().map(Vec::len).max().unwrap_or(1) as f32;
    let gap = (rect.height() / rows.len() as f32 * 0.14).min(rect.width() / longest * 0.12);
    let tall = (rect.height() + gap) / rows.len() as f32;
    let step = vec2(((rect.width() + gap) / longest).min(tall * 1.16), tall);
    let mut pressed = None;
    let roving = Roving::new(
        ui,
        Id::unique("keyboard"),
        &rows.iter().map(Vec::len).collect::<Vec<_>>(),
    );
    for (row, keys) in rows.iter().enumerate() {
        let left = rect.center().x - (step.x * keys.len() as f32 - gap) / 2.0;
        for (column, key) in keys.iter().enumerate() {
            let at = Rect::from_min_size(
                pos2(left, rect.top()) + step * vec2(column as f32, row as f32),
                step - vec2(gap, gap),
            );
            let response = match enabled {
                true => roving.interact(ui, at, (row, column), Sense::click()),
                false => ui.interact(at, roving.id((row, column)), Sense::hover()),
            };
            let name = steady_name(&response, key.name.clone());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, &name));
            let corner = at.size().min_elem() * 0.2;
            let fill = if enabled {
                touched(ui, &response, palette(ui).surface)
            } else {
                palette(ui).surface
            };
            match &key.tried {
                Some(played) => tried_key(ui, at, &key.label, played.hit()),
                None => untried_key(ui, at, &key.label, fill, key.advised),
            }
            if key.typed == ' ' {
                let corners = [(-1.0, 0.0), (-1.0, 0.6), (1.0, 0.6), (1.0, 0.0)]
                    .map(|(x, y)| at.center() + vec2(x, y) * corner * 1.2);
                ui.painter().line(corners.into(), (2.0, palette(ui).text));
            }
            show_focus(ui, &response, corner);
            if response.pressed() {
                pressed = Some(key.typed);
            }
            if enabled && key.tried.is_none() {
                response.on_hover_cursor(CursorIcon::PointingHand);
            }
        }
    }
    pressed
}

fn name(label: &str, tried: Option<&Played>) -> String {
    match tried {
        None => label.into(),
        Some(played) if played.hit() => t!("key-hit", letter = label),
        Some(_) => t!("key-miss", letter = label),
    }
}

fn letter_size(rect: Rect) -> f32 {
    (rect.height() * 0.44).max(15.0).min(rect.width() * 0.7)
}

fn untried_key(ui: &Ui, rect: Rect, label: &str, fill: egui::Color32, advised: bool) {
    let colours = palette(ui);
    let corner = rect.size().min_elem() * 0.2;
    plate(
        ui,
        rect.translate(vec2(0.0, 2.0)),
        corner,
        colours.line,
        Stroke::NONE,
    );
    plate(
        ui,
        rect,
        corner,
        fill,
        if advised {
            (3.5, colours.accent)
        } else {
            (1.0, colours.line)
        },
    );
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        label,
        theme::bold(letter_size(rect)),
        colours.text,
    );
}

/// A hit has a dot and a miss a stroke, so that neither rests on colour.
pub fn tried_key(ui: &Ui, rect: Rect, label: &str, hit: bool) {
    let colours = palette(ui);
    let size = letter_size(rect);
    let corner = rect.size().min_elem() * 0.2;
    if hit {
        plate(ui, rect, corner, colours.accent, Stroke::NONE);
        let centre = rect.center() - vec2(0.0, rect.height() * 0.07);
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            label,
            theme::bold(size),
            colours.on_accent,
        );
        ui.painter().circle_filled(
            rect.center_bottom() - vec2(0.0, rect.height() * 0.16),
            size * 0.11,
            colours.on_accent,
        );
    } else {
        plate(
            ui,
            rect,
            corner,
            colours.spent,
            (1.0, colours.spent.lerp_to_gamma(colours.line, 0.5)),
        );
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            label,
            theme::bold(size),
            colours.muted,
        );
        let reach = vec2(0.7, -0.62) * size;
        ui.painter().line_segment(
            [rect.center() - reach, rect.center() + reach],
            ((size * 0.07).max(1.0), colours.edge),
        );
    }
}
