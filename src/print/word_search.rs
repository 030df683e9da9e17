//! The pages of a word search, and then those of its key.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::fonts::{bold, regular};
use super::pages::{BLACK, FAINT, MARGIN, Pages, RULE, arc};
use super::puzzle::{Cell, Puzzle, puzzles};
use crate::store::stable_id;
use crate::words::Pack;

const WORD_ROW: f32 = 20.0;
const LARGEST_CELL: f32 = 40.0;

pub fn draw(pages: &mut Pages, pack: &Pack) {
    // The same list gives the same puzzle, so that a key printed earlier still fits.
    let seed = stable_id(
        pack.entries
            .iter()
            .map(|entry| entry.word.as_str())
            .collect::<String>(),
    );
    let (puzzles, left_out) = puzzles(
        pack.entries.iter().map(|entry| &entry.word),
        &pack.alphabet,
        &mut StdRng::seed_from_u64(seed as u64),
    );
    for is_key in [false, true] {
        for (nth, puzzle) in puzzles.iter().enumerate() {
            let caption = if is_key {
                t!("print-key")
            } else {
                t!("sheet-wordsearch")
            };
            pages.start(
                &if puzzles.len() > 1 {
                    format!("{caption} · {}", nth + 1)
                } else {
                    caption
                },
                !is_key,
            );
            if !is_key {
                pages.paragraph(&t!("print-search-how"), regular(11.0), BLACK);
                pages.y += 10.0;
            }
            page(pages, puzzle, is_key);
        }
    }
    if !left_out.is_empty() {
        if puzzles.is_empty() || pages.room() < 50.0 {
            pages.start(&t!("print-key"), false);
        }
        pages.y += 8.0;
        pages.paragraph(
            &t!("print-left-out", words = left_out.join(", ")),
            regular(10.0),
            FAINT,
        );
    }
}

fn page(pages: &mut Pages, puzzle: &Puzzle, is_key: bool) {
    let style = regular(12.0);
    let widest = puzzle
        .words
        .iter()
        .map(|(word, _)| pages.fonts.line(word, style).width)
        .fold(0.0, f32::max);
    let columns = ((pages.width() / (widest + 30.0)) as usize).clamp(2, 4);
    let rows = puzzle.words.len().div_ceil(columns);
    let room = pages.room() - rows as f32 * WORD_ROW - 22.0;
    let cell = ((pages.width().min(room) - 12.0) / puzzle.side as f32).min(LARGEST_CELL);
    let side = cell * puzzle.side as f32;
    let top = pages.y + 6.0;
    let left = MARGIN + (pages.width() - side) / 2.0;
    let middle = |(row, column): Cell| {
        (
            left + (column as f32 + 0.5) * cell,
            top + (row as f32 + 0.5) * cell,
        )
    };

    pages.frame(
        (left - 6.0, top - 6.0),
        (side + 12.0, side + 12.0),
        1.2,
        BLACK,
    );
    for (at, letter) in puzzle.letters.iter().enumerate() {
        let place = (at / puzzle.side, at % puzzle.side);
        let found = is_key && puzzle.words.iter().any(|(_, cells)| cells.contains(&place));
        let style = if found {
            bold(cell * 0.52)
        } else {
            regular(cell * 0.56)
        };
        pages.centred(
            letter,
            style,
            middle(place),
            cell,
            if is_key && !found { RULE } else { BLACK },
        );
    }
    for (_, cells) in puzzle.words.iter().filter(|_| is_key) {
        let (from, to) = (middle(cells[0]), middle(cells[cells.len() - 1]));
        let along = (to.1 - from.1).atan2(to.0 - from.0) / std::f32::consts::TAU;
        // Slanting lines of letters stand closer together.
        let radius = cell
            * if from.0 != to.0 && from.1 != to.1 {
                0.33
            } else {
                0.42
            };
        let (start, end) = (
            arc(from, radius, along + 0.25, along + 0.75),
            arc(to, radius, along - 0.25, along + 0.25),
        );
        pages.line(&[&start[..], &end, &start[..1]].concat(), 0.9, BLACK);
    }

    pages.y = top + side + 22.0;
    let width = pages.width() / columns as f32;
    for (nth, (word, _)) in puzzle.words.iter().enumerate() {
        let (x, y) = (
            MARGIN + (nth / rows) as f32 * width,
            pages.y + (nth % rows) as f32 * WORD_ROW,
        );
        pages.frame((x, y + 3.0), (9.0, 9.0), 0.6, FAINT);
        let line = pages.fonts.fitted(word, style, width - 22.0);
        pages.put(line, x + 16.0, y + 12.0, BLACK);
    }
    pages.y += rows as f32 * WORD_ROW;
}
