//! The word, a tile for each letter.

use egui::{Align2, Color32, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};

use crate::game::{Board, Place, display};
use crate::i18n::rounds;
use crate::play::Case;
use crate::play::scene::Ending;
use crate::ui::kit::{plate, raised, stops};
use crate::ui::motion::{Motion, wobble};
use crate::ui::theme::{self, palette, shade};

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Hidden,
    Found,
    /// A letter of the answer that was never found.
    Unfound,
    Typed,
    Cursor,
    /// Struck through, so that nothing rests on colour.
    Wrong,
    /// No tile: a space, or a sign that is given.
    Gap,
}

/// `open` is how far it faces the player, from 0 edge on to 1.
pub fn tile(ui: &Ui, rect: Rect, face: Face, letter: &str, open: f32) {
    let (colours, unit) = (palette(ui), rect.height());
    let (corner, depth, stroke) = (unit * 0.17, unit * 0.06, (unit * 0.035).max(1.5));
    let front = rect
        .with_max_y(rect.bottom() - depth)
        .scale_from_center2(vec2(open, 1.0));
    let (fill, ink, ring) = match face {
        Face::Found => (colours.accent, colours.on_accent, None),
        Face::Hidden | Face::Typed | Face::Gap => (colours.tile, colours.text, None),
        Face::Cursor => (colours.tile, colours.text, Some(colours.accent)),
        Face::Unfound | Face::Wrong => (colours.surface, colours.warning, Some(colours.warning)),
    };
    let centre = front.center();
    let write = |painter: &egui::Painter, size: f32| {
        let font = theme::bold(unit * size);
        painter.text(centre, Align2::CENTER_CENTER, letter, font, ink);
    };
    if face == Face::Gap {
        // A sign has a ground of its own, since the land is behind it.
        if !letter.trim().is_empty() {
            let ground = front.scale_from_center2(vec2(1.0, 0.7));
            plate(ui, ground, corner, fill, Stroke::NONE);
        }
        return write(ui.painter(), 0.5);
    }
    let lip = match face {
        Face::Found => shade(fill),
        _ => colours.lip,
    };
    raised(ui, front, corner, (fill, lip), depth);
    if let Some(ring) = ring {
        plate(ui, front, corner, Color32::TRANSPARENT, (stroke, ring));
    }
    let painter = ui.painter_at(front.expand2(vec2(0.0, unit)));
    let mask = Stroke::new(stroke * 1.7, colours.mask);
    match face {
        Face::Hidden => asterisk(&painter, centre, unit * 0.14, mask),
        _ if letter == " " => super::keyboard::space_sign(&painter, centre, unit * 0.2, ink),
        _ => write(&painter, 0.56),
    }
    if face == Face::Wrong && !letter.is_empty() {
        let reach = vec2(0.26, -0.3) * unit;
        painter.line_segment([centre - reach, centre + reach], (1.5, ink));
    }
}

/// A word as it is being spelled, or was. A letter that is not there leaves its place empty.
pub fn spelled(ui: &Ui, rect: Rect, cells: &[(Option<char>, Face)]) {
    let shape = |&(_, face): &(_, Face)| {
        if face == Face::Gap {
            Place::Given(" ".into())
        } else {
            Place::Hidden
        }
    };
    let word: Vec<Place> = cells.iter().map(shape).collect();
    for (rect, &(letter, face)) in places(&word, rect).into_iter().zip(cells) {
        if letter.is_some() || face != Face::Found {
            tile(ui, rect, face, &String::from_iter(letter), 1.0);
        }
    }
}

/// A place's face and letter, and how far it has turned over to show them.
fn face<'a>(
    board: &'a Board,
    fill: Fill<'a>,
    index: usize,
    motion: Motion,
) -> (Face, &'a str, f32) {
    match (&board.word[index], fill) {
        (Place::Given(text), _) => (Face::Gap, text, 1.0),
        (place @ Place::Letter(text, _), _) if board.just_revealed(place) => {
            (Face::Found, text, motion.guess)
        }
        (Place::Letter(text, _), _) => (Face::Found, text, 1.0),
        (_, Fill::Answer(ending))
            if let Some(Place::Letter(text, _)) = ending.answer.get(index) =>
        {
            (Face::Unfound, text, motion.ending)
        }
        (_, Fill::Typed(typed)) if let Place::Letter(text, key) = &typed[index] => (
            if board.tried(*key).is_some() {
                Face::Wrong
            } else {
                Face::Typed
            },
            text,
            1.0,
        ),
        (_, Fill::Typed(typed)) if !typed[..index].contains(&Place::Hidden) => {
            (Face::Cursor, "", 1.0)
        }
        (_, Fill::Typed(_)) => (Face::Typed, "", 1.0),
        _ => (Face::Hidden, "", 0.5 + motion.deal / 2.0),
    }
}

pub fn tiles(ui: &mut Ui, rect: Rect, board: &Board, fill: Fill<'_>, case: Case, motion: Motion) {
    let rects = places(&board.word, rect);
    let has_missed = board.history.last().is_some_and(|played| !played.hit());
    let shake = vec2(7.0 * wobble(motion.guess, 2.5) * f32::from(has_missed), 0.0);
    for (index, rect) in rects.iter().enumerate() {
        let (face, letter, turned) = face(board, fill, index, motion);
        let face = if turned < 0.5 { Face::Hidden } else { face };
        tile(
            ui,
            rect.translate(shake),
            face,
            &case.write(letter, &board.alphabet),
            (2.0 * turned - 1.0).abs(),
        );
    }
    let whole = rects
        .iter()
        .fold(Rect::NOTHING, |whole, &tile| whole | tile);
    let (word, said) = match fill {
        Fill::Answer(ending) => (
            &ending.answer[..],
            t!("the-word-was", word = display(&ending.answer)),
        ),
        Fill::Typed(typed) => (typed, rounds::board(typed, &board.alphabet)),
        Fill::Nothing => (&board.word[..], rounds::board(&board.word, &board.alphabet)),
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
fn asterisk(painter: &egui::Painter, centre: Pos2, radius: f32, stroke: Stroke) {
    for arm in 0..3 {
        let angle = (arm as f32 / 3.0 + 0.5) * std::f32::consts::PI;
        let arm = Rect::from_center_size(
            centre,
            vec2(2.0 * radius + stroke.width / 2.0, stroke.width),
        );
        painter.add(
            egui::epaint::RectShape::filled(arm, stroke.width / 2.0, stroke.color)
                .with_round_to_pixels(false)
                .with_angle(angle),
        );
    }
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
