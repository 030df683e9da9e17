//! The on-screen keyboard.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, Id, Painter, Pos2, Rect, Response, Sense, Ui, WidgetInfo, pos2,
    vec2,
};

use crate::game::{Alphabet, Board, Letter};
use crate::play::{Case, Look};
use crate::ui::kit::roving::Roving;
use crate::ui::kit::{Pressed, plate, raised, show_focus, steady_name, touched};
use crate::ui::motion::Motion;
use crate::ui::theme::{self, palette};

/// What the key that rubs out a letter types, and the key for a capital.
pub const BACKSPACE: char = '\u{8}';
pub const SHIFT: char = '\u{e}';
/// How far a key stands up, until it is pressed.
const DEPTH: f32 = 3.0;

pub struct Key {
    typed: char,
    label: String,
    /// What a screen reader says.
    name: String,
    /// Whether it was a hit, once it has been tried, and how far it has gone down since.
    tried: Option<(bool, f32)>,
    /// Ringed.
    advised: bool,
}

impl Key {
    pub fn ringed(self, advised: bool) -> Self {
        Self { advised, ..self }
    }

    pub fn plain(typed: char, name: String) -> Self {
        Self {
            typed,
            label: typed.into(),
            name,
            tried: None,
            advised: false,
        }
    }
}

pub fn rows(alphabet: &Alphabet, look: &Look) -> Vec<Vec<Letter>> {
    if look.alphabetical {
        alphabet.alphabetical_rows()
    } else {
        alphabet.usual_rows()
    }
}

/// The keys for guessing, each with what came of it.
pub fn guesses(
    rows: &[Vec<Letter>],
    board: &Board,
    advised: Option<Letter>,
    case: Case,
    motion: Motion,
) -> Vec<Vec<Key>> {
    let key = |&letter: &Letter| {
        let typed = letter.as_char();
        let capital = board.alphabet.label(letter);
        let played = board.tried(letter);
        let down = if played == board.history.last() {
            motion.guess
        } else {
            1.0
        };
        Key {
            typed,
            name: match played {
                None => capital.clone(),
                Some(played) if played.hit() => t!("key-hit", letter = &capital),
                Some(_) => t!("key-miss", letter = &capital),
            },
            label: if case == Case::Lower {
                typed.into()
            } else {
                capital
            },
            tried: played.map(|played| (played.hit(), down)),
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
    let gap = (rect.height() / rows.len() as f32 * 0.13).min(rect.width() / longest * 0.12);
    let tall = (rect.height() + gap) / rows.len() as f32;
    let step = vec2(((rect.width() + gap) / longest).min(tall * 1.24), tall);
    let roving = Roving::new(
        ui,
        Id::unique("keyboard"),
        &rows.iter().map(Vec::len).collect::<Vec<_>>(),
    );
    let mut pressed = None;
    for (row, keys) in rows.iter().enumerate() {
        let left = rect.center().x - (step.x * keys.len() as f32 - gap) / 2.0;
        for (column, key) in keys.iter().enumerate() {
            let corner = pos2(left, rect.top()) + step * vec2(column as f32, row as f32);
            let at = Rect::from_min_size(corner, step - vec2(gap, gap));
            let response = if enabled {
                roving.interact(ui, at, (row, column), Sense::click())
            } else {
                ui.interact(at, roving.id((row, column)), Sense::hover())
            };
            let name = steady_name(&response, key.name.clone());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, &name));
            let face = at.with_max_y(at.bottom() - DEPTH);
            match key.tried {
                Some((hit, down)) => {
                    tried_key(ui, face.translate(vec2(0.0, DEPTH * down)), &key.label, hit)
                }
                None => untried_key(ui, face, key, &response),
            }
            show_focus(ui, &response, rounding(at));
            if response.pressed() {
                pressed = Some(key.typed);
            }
        }
    }
    pressed
}

fn rounding(key: Rect) -> f32 {
    key.size().min_elem() * 0.22
}

fn letter_size(key: Rect) -> f32 {
    (key.height() * 0.48).max(15.0).min(key.width() * 0.7)
}

pub fn space_sign(painter: &Painter, centre: Pos2, reach: f32, ink: Color32) {
    let corners = [(-1.0, 0.0), (-1.0, 0.6), (1.0, 0.6), (1.0, 0.0)];
    painter.line(
        corners.map(|(x, y)| centre + vec2(x, y) * reach).into(),
        (2.0, ink),
    );
}

fn untried_key(ui: &Ui, face: Rect, key: &Key, response: &Response) {
    let (colours, size) = (palette(ui), letter_size(face));
    let depth = if response.is_pointer_button_down_on() {
        0.0
    } else {
        DEPTH
    };
    let face = face.translate(vec2(0.0, DEPTH - depth));
    let mut fill = colours.key;
    if response.sense.senses_click() {
        fill = touched(
            ui,
            &response.clone().on_hover_cursor(CursorIcon::PointingHand),
            fill,
        );
    }
    raised(ui, face, rounding(face), (fill, colours.lip), depth);
    if key.advised {
        plate(
            ui,
            face,
            rounding(face),
            Color32::TRANSPARENT,
            (3.5, colours.accent),
        );
    }
    let (painter, centre, back) = (ui.painter(), face.center(), vec2(-size, 0.0));
    match key.typed {
        ' ' => space_sign(painter, centre, size / 2.0, colours.text),
        SHIFT => painter.arrow(centre - back.yx() / 2.0, back.yx(), (2.0, colours.text)),
        BACKSPACE => painter.arrow(centre - back / 2.0, back, (2.0, colours.text)),
        _ => drop(painter.text(
            centre,
            Align2::CENTER_CENTER,
            &key.label,
            theme::bold(size),
            colours.text,
        )),
    }
}

/// A hit has a dot and a miss a stroke, so that neither rests on colour.
pub fn tried_key(ui: &Ui, rect: Rect, label: &str, hit: bool) {
    let (colours, painter, size) = (palette(ui), ui.painter(), letter_size(rect));
    let write = |at, ink| painter.text(at, Align2::CENTER_CENTER, label, theme::bold(size), ink);
    if hit {
        plate(ui, rect, rounding(rect), colours.accent, egui::Stroke::NONE);
        write(
            rect.center() - vec2(0.0, rect.height() * 0.08),
            colours.on_accent,
        );
        painter.circle_filled(
            rect.lerp_inside([0.5, 0.84]),
            size * 0.11,
            colours.on_accent,
        );
    } else {
        plate(ui, rect, rounding(rect), colours.spent, egui::Stroke::NONE);
        write(rect.center(), colours.faint);
        let reach = vec2(0.62, -0.56) * size;
        painter.line_segment(
            [rect.center() - reach, rect.center() + reach],
            ((size * 0.08).max(1.0), colours.faint),
        );
    }
}
