//! The pages of a word search, and then those of its key.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::fonts::{Style, bold, regular};
use super::ink::Grey;
use super::pages::{BLACK, FAINT, MARGIN, Pages, RULE, arc};
use super::puzzle::{Cell, Puzzle, puzzles};
use crate::store::stable_id;
use crate::words::Pack;

const WORD: Style = regular(12.0);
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
    let numbered = |caption: String, number: usize| match puzzles.len() {
        1 => caption,
        _ => format!("{caption} · {number}"),
    };
    for (number, puzzle) in (1..).zip(&puzzles) {
        pages.start_for_pupil(&numbered(t!("sheet-wordsearch"), number));
        pages.paragraph(&t!("print-search-how"), regular(11.0), BLACK);
        pages.y += 10.0;
        let layout = Layout::of(puzzle, pages);
        layout.grid(pages, |_| (regular(layout.cell * 0.56), BLACK));
        layout.words(pages);
    }
    for (number, puzzle) in (1..).zip(&puzzles) {
        pages.start(&numbered(t!("print-key"), number));
        let layout = Layout::of(puzzle, pages);
        layout.key(pages);
        layout.words(pages);
    }
    if !left_out.is_empty() {
        if puzzles.is_empty() || pages.room() < 50.0 {
            pages.start(&t!("print-key"));
        }
        pages.y += 8.0;
        pages.paragraph(
            &t!("print-left-out", words = left_out.join(", ")),
            regular(10.0),
            FAINT,
        );
    }
}

/// A puzzle on the rest of a page: its grid, and its words in columns below.
struct Layout<'a> {
    puzzle: &'a Puzzle,
    left: f32,
    top: f32,
    cell: f32,
    side: f32,
    columns: usize,
    rows: usize,
}

impl<'a> Layout<'a> {
    fn of(puzzle: &'a Puzzle, pages: &mut Pages) -> Self {
        let width = |(word, _): &(String, _)| pages.fonts.line(word, WORD).width;
        let widest = puzzle.words.iter().map(width).fold(0.0, f32::max);
        let columns = ((pages.width() / (widest + 30.0)) as usize).clamp(2, 4);
        let rows = puzzle.words.len().div_ceil(columns);
        let room = pages.room() - rows as f32 * WORD_ROW - 22.0;
        let cell = ((pages.width().min(room) - 12.0) / puzzle.side as f32).min(LARGEST_CELL);
        let side = cell * puzzle.side as f32;
        Self {
            puzzle,
            left: MARGIN + (pages.width() - side) / 2.0,
            top: pages.y + 6.0,
            cell,
            side,
            columns,
            rows,
        }
    }

    fn middle(&self, (row, column): Cell) -> (f32, f32) {
        (
            self.left + (column as f32 + 0.5) * self.cell,
            self.top + (row as f32 + 0.5) * self.cell,
        )
    }

    fn grid(&self, pages: &mut Pages, look: impl Fn(Cell) -> (Style, Grey)) {
        let frame = self.side + 12.0;
        pages.frame(
            (self.left - 6.0, self.top - 6.0),
            (frame, frame),
            1.2,
            BLACK,
        );
        for (at, letter) in self.puzzle.letters.iter().enumerate() {
            let place = (at / self.puzzle.side, at % self.puzzle.side);
            let (style, grey) = look(place);
            pages.centred(letter, style, self.middle(place), self.cell, grey);
        }
    }

    /// The grid with its words in bold and ringed.
    fn key(&self, pages: &mut Pages) {
        let words = &self.puzzle.words;
        self.grid(pages, |place| {
            if words.iter().any(|(_, cells)| cells.contains(&place)) {
                (bold(self.cell * 0.52), BLACK)
            } else {
                (regular(self.cell * 0.56), RULE)
            }
        });
        for (_, cells) in words {
            let (from, to) = (self.middle(cells[0]), self.middle(cells[cells.len() - 1]));
            let along = (to.1 - from.1).atan2(to.0 - from.0) / std::f32::consts::TAU;
            // Slanting lines of letters stand closer together.
            let is_slanting = from.0 != to.0 && from.1 != to.1;
            let radius = self.cell * if is_slanting { 0.33 } else { 0.42 };
            let start = arc(from, radius, along + 0.25, along + 0.75);
            let end = arc(to, radius, along - 0.25, along + 0.25);
            pages.line(&[&start[..], &end, &start[..1]].concat(), 0.9, BLACK);
        }
    }

    fn words(&self, pages: &mut Pages) {
        pages.y = self.top + self.side + 22.0;
        let width = pages.width() / self.columns as f32;
        for (nth, (word, _)) in self.puzzle.words.iter().enumerate() {
            let x = MARGIN + (nth / self.rows) as f32 * width;
            let y = pages.y + (nth % self.rows) as f32 * WORD_ROW;
            pages.frame((x, y + 3.0), (9.0, 9.0), 0.6, FAINT);
            let line = pages.fonts.fitted(word, WORD, width - 22.0);
            pages.put(line, x + 16.0, y + 12.0, BLACK);
        }
        pages.y += self.rows as f32 * WORD_ROW;
    }
}
