//! The word, a tile for each letter.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use crate::game::{Board, Place, display};
use crate::i18n::rounds;
use crate::play::Case;
use crate::play::scene::Ending;
use crate::ui::kit::{plate, stops};
use crate::ui::motion::Motion;
use crate::ui::theme::{self, palette};

/// A tile's height, and the steps from one tile and one line to the next, in tile widths.
const HEIGHT: f32 = 1.16;
const STEP: f32 = 1.12;
const LINE: f32 = 1.32;
/// Narrower than this, a tile is harder to read than a word that runs on to the next line.
const LEGIBLE: f32 = 17.0;
const WIDEST: f32 = 160.0;

fn advance(place: &Place) -> f32 {
    match place {
        Place::Given(text) if !text.starts_with(char::is_numeric) => STEP * 0.5,
        _ => STEP,
    }
}

fn is_space(place: &Place) -> bool {
    matches!(place, Place::Given(text) if text == " ")
}

fn length(places: &[Place]) -> f32 {
    places.iter().map(advance).sum::<f32>()
        - places
            .last()
            .filter(|last| is_space(last))
            .map_or(0.0, advance)
        - (STEP - 1.0)
}

/// Fills lines of `room` tile widths, breaking after spaces and hyphens, or anywhere if `anywhere`.
fn wrap(word: &[Place], room: f32, anywhere: bool) -> Option<Vec<&[Place]>> {
    let mut lines = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let fitting = || (1..=rest.len()).take_while(|&end| length(&rest[..end]) <= room + 0.01);
        let breaks = |&end: &usize| {
            end == rest.len()
                || matches!(&rest[end - 1], Place::Given(text) if text == " " || text == "-")
        };
        let (line, tail) = rest.split_at(
            fitting()
                .filter(breaks)
                .last()
                .or_else(|| fitting().last().filter(|_| anywhere))?,
        );
        lines.push(line);
        rest = tail;
    }
    Some(lines)
}

/// The largest tile width at which the word fits in `room`, and its lines at that width.
fn arrange(word: &[Place], room: Vec2) -> (f32, Vec<&[Place]>) {
    // Always the same widths, so that a word given just the height it asked for is arranged the same.
    let widths = std::iter::successors(Some(WIDEST), |width| Some(width * 0.98))
        .take_while(|&width| width > 2.0);
    let widths = widths.skip_while(|width| width * HEIGHT > room.y + 0.01);
    let fit = |width: f32| {
        let lines = wrap(word, room.x / width, width < LEGIBLE)?;
        (width * (LINE * (lines.len() as f32 - 1.0) + HEIGHT) <= room.y + 0.01)
            .then_some((width, lines))
    };
    widths.filter_map(fit).next().unwrap_or((2.0, vec![word]))
}

/// The height that the word uses if it is given `room`.
pub fn height(word: &[Place], room: Vec2) -> f32 {
    let (width, lines) = arrange(word, room);
    width * (LINE * (lines.len() as f32 - 1.0) + HEIGHT)
}

/// Whether the word at this height would have to shrink much to stay on one line.
pub fn is_long(word: &[Place], room: Vec2) -> bool {
    length(word) * room.y / HEIGHT > room.x * 1.35
}

/// Where each place goes.
fn places(word: &[Place], rect: Rect) -> Vec<Rect> {
    let (width, lines) = arrange(word, rect.size());
    let top = rect.center().y - height(word, rect.size()) / 2.0;
    let line = |(row, line): (usize, &[Place])| {
        let mut at = pos2(
            rect.center().x - length(line) * width / 2.0,
            top + row as f32 * LINE * width,
        );
        let place = |place: &Place| {
            let tile = Rect::from_min_size(at, vec2(advance(place) - (STEP - 1.0), HEIGHT) * width);
            at.x += advance(place) * width;
            tile
        };
        line.iter().map(place).collect::<Vec<_>>()
    };
    lines.into_iter().enumerate().flat_map(line).collect()
}

/// What stands in the blanks.
#[derive(Clone, Copy)]
pub enum Fill<'a> {
    Nothing,
    /// The word with the letters that the player has put in, while the whole word is typed.
    Typed(&'a [Place]),
    Answer(&'a Ending),
}

pub fn tiles(ui: &mut Ui, rect: Rect, board: &Board, fill: Fill<'_>, case: Case, motion: Motion) {
    let colours = palette(ui);
    let (typed, ending) = match fill {
        Fill::Nothing => (None, None),
        Fill::Typed(typed) => (Some(typed), None),
        Fill::Answer(ending) => (None, Some(ending)),
    };
    let rects = places(&board.word, rect);
    let cursor = typed.and_then(|typed| typed.iter().position(|place| *place == Place::Hidden));
    for (index, (place, &tile)) in board.word.iter().zip(&rects).enumerate() {
        let corner = tile.height() * 0.15;
        let edge = (tile.height() * 0.027).max(1.3);
        let write = |text: &str, colour: Color32| {
            let font = theme::bold(tile.height() * 0.56);
            ui.painter().text(
                tile.center(),
                Align2::CENTER_CENTER,
                case.write(text, &board.alphabet),
                font,
                colour,
            );
        };
        let turned = if board.just_revealed(place) {
            motion.guess
        } else {
            1.0
        };
        let flipping = Rect::from_center_size(
            tile.center(),
            tile.size() * vec2((2.0 * turned - 1.0).abs(), 1.0),
        );
        match (place, ending.and_then(|ending| ending.answer.get(index))) {
            (Place::Given(text), _) => write(text, colours.muted),
            (Place::Letter(text, _), _) if turned >= 0.5 => {
                plate(ui, flipping, corner, colours.accent, Stroke::NONE);
                write(text, colours.on_accent.gamma_multiply(2.0 * turned - 1.0));
            }
            (Place::Hidden, Some(Place::Letter(text, _))) => {
                let ink = if ending.is_some_and(|ending| ending.outcome.is_success()) {
                    colours.accent
                } else {
                    colours.warning
                };
                let dashes = Shape::dashed_line(
                    &outline(tile.shrink(edge / 2.0), corner),
                    (edge, ink),
                    3.0 * edge,
                    2.0 * edge,
                );
                ui.painter().extend(dashes);
                write(text, ink.gamma_multiply(motion.ending));
            }
            (Place::Hidden, _) if let Some(typed) = typed => {
                let width = if cursor == Some(index) {
                    2.2 * edge
                } else {
                    edge
                };
                plate(ui, tile, corner, colours.surface, (width, colours.accent));
                if let Place::Letter(text, key) = &typed[index] {
                    write(
                        text,
                        if board.tried(*key).is_some() {
                            colours.warning
                        } else {
                            colours.text
                        },
                    );
                } else if cursor == Some(index) {
                    let bar = tile.center() + vec2(0.0, tile.height() * 0.26);
                    ui.painter().rect_filled(
                        Rect::from_center_size(bar, vec2(tile.width() * 0.5, width)),
                        edge,
                        colours.accent,
                    );
                }
            }
            _ => {
                let face = flipping.scale_from_center(0.8 + 0.2 * motion.deal);
                plate(ui, face, corner, colours.surface, (edge, colours.edge));
                asterisk(
                    ui,
                    face.center(),
                    tile.width() * 0.115,
                    Stroke::new(edge * 1.5, colours.edge),
                );
            }
        }
    }
    let whole = rects
        .iter()
        .fold(Rect::NOTHING, |whole, &tile| whole | tile);
    let (word, said) = match ending {
        Some(ending) => (
            &ending.answer[..],
            t!("the-word-was", word = display(&ending.answer)),
        ),
        None => (
            typed.unwrap_or(&board.word),
            rounds::board(typed.unwrap_or(&board.word), &board.alphabet),
        ),
    };
    let name = |(nth, place)| {
        let name = rounds::place(place, 1, &board.alphabet);
        Option::map_or(nth, name.clone(), |nth: usize| {
            t!("labelled", label = nth, value = name)
        })
    };
    stops::board(
        ui,
        whole.expand(2.0),
        &said,
        rects
            .into_iter()
            .zip(rounds::numbered(word).map(name))
            .collect(),
    );
}

/// The mask. The font's own sits at the top of the line.
fn asterisk(ui: &Ui, centre: Pos2, radius: f32, stroke: Stroke) {
    for arm in 0..3 {
        let reach = Vec2::angled((arm as f32 / 3.0 + 0.5) * std::f32::consts::PI) * radius;
        ui.painter()
            .line_segment([centre - reach, centre + reach], stroke);
    }
}

fn outline(rect: Rect, corner: f32) -> Vec<Pos2> {
    let inner = rect.shrink(corner);
    let corners = [
        inner.right_bottom(),
        inner.left_bottom(),
        inner.left_top(),
        inner.right_top(),
        inner.right_bottom(),
    ];
    let point = |step: usize| {
        let quarters = (step / 5) as f32 + (step % 5) as f32 / 4.0;
        corners[step / 5] + Vec2::angled(quarters * std::f32::consts::FRAC_PI_2) * corner
    };
    (0..=20).map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Alphabet, Round, Rules, Word};

    fn masked(text: &str) -> Vec<Place> {
        Round::new(Word::new(text).unwrap(), &Alphabet::english(), Rules::LIVES)
            .word()
            .to_vec()
    }

    #[test]
    fn tiles_stay_inside_their_room_and_apart() {
        let room = Rect::from_min_size(pos2(10.0, 10.0), vec2(456.0, 110.0));
        for text in [
            "a",
            "giraffe",
            "mother-in-law's 2nd cat",
            &"x".repeat(80),
            &"to be ".repeat(13),
        ] {
            let word = masked(text);
            let tiles: Vec<Rect> = places(&word, room)
                .into_iter()
                .zip(&word)
                .filter(|(_, place)| !is_space(place))
                .map(|(tile, _)| tile)
                .collect();
            for (index, tile) in tiles.iter().enumerate() {
                assert!(room.expand(1.0).contains_rect(*tile), "{text}");
                assert!(
                    tiles[..index].iter().all(|other| !other.intersects(*tile)),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn a_word_fills_the_height_that_it_asks_for() {
        let word = masked("a rolling stone gathers no moss in the winter");
        for room in (60..240).map(|height| vec2(870.0, height as f32)) {
            assert_eq!(
                arrange(&word, vec2(room.x, height(&word, room))),
                arrange(&word, room)
            );
        }
    }

    #[test]
    fn a_phrase_wraps_between_words() {
        let word = masked("the early bird catches the worm");
        let lines: Vec<String> = arrange(&word, vec2(456.0, 110.0))
            .1
            .into_iter()
            .map(display)
            .collect();
        assert!(
            lines.len() > 1
                && lines[..lines.len() - 1]
                    .iter()
                    .all(|line| line.ends_with(' ')),
            "{lines:?}"
        );
    }
}
