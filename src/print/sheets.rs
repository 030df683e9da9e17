//! The list with its clues, and the sheet to look, cover, write and check.

use super::fonts::{bold, regular};
use super::pages::{BLACK, FAINT, MARGIN, Pages, RULE, height};
use crate::words::Pack;

const NUMBER: f32 = 26.0;
const PAD: f32 = 7.0;
/// How often each word is written.
const TRIES: usize = 3;
/// The height of a line of handwriting.
const HAND: f32 = 36.0;
const BOX: f32 = 10.0;

fn number(pages: &mut Pages, number: usize, x: f32, baseline: f32) {
    let line = pages.fonts.line(&number.to_string(), regular(10.0));
    let left = x + NUMBER - 8.0 - line.width;
    pages.put(line, left, baseline, FAINT);
}

pub fn list(pages: &mut Pages, pack: &Pack) {
    let caption = t!("word-count", n = pack.entries.len());
    let few = pack.entries.len() <= 20;
    let (word_style, clue_style, pad) = if few {
        (bold(15.0), regular(12.5), PAD)
    } else {
        (bold(12.5), regular(11.0), 3.5)
    };
    let widest = pack
        .entries
        .iter()
        .map(|entry| pages.fonts.line(&entry.answers(), word_style).width)
        .fold(0.0, f32::max);
    let has_clues = pack.entries.iter().any(|entry| entry.clue.is_some());
    // Many bare words stand in two columns.
    let columns = if has_clues || few { 1 } else { 2 };
    let width = (pages.width() + 20.0) / columns as f32 - 20.0;
    let words = if has_clues {
        (widest + 1.0).clamp(90.0, width * 0.4)
    } else {
        width - NUMBER
    };
    let mut top = 0.0;
    let mut column = columns - 1;
    for (index, entry) in pack.entries.iter().enumerate() {
        let word = pages.fonts.wrapped(&entry.answers(), word_style, words);
        let clue = pages.fonts.wrapped(
            entry.clue.as_deref().unwrap_or(""),
            clue_style,
            width - NUMBER - words - 18.0,
        );
        let row = height(&word).max(height(&clue) + 2.0) + 2.0 * pad;
        if index == 0 || row > pages.room() {
            column = (column + 1) % columns;
            if column == 0 {
                pages.start(&caption);
                pages.rule(1.0, BLACK);
                top = pages.y;
            }
            pages.y = top;
        }
        let (x, y) = (MARGIN + column as f32 * (width + 20.0), pages.y + pad);
        number(pages, index + 1, x, y + word_style.size);
        pages.block(word, x + NUMBER, y, BLACK);
        pages.block(
            clue,
            x + NUMBER + words + 18.0,
            y + word_style.size - clue_style.size,
            BLACK,
        );
        pages.y += row;
        pages.line(&[(x, pages.y), (x + width, pages.y)], 0.5, RULE);
    }
}

pub fn practice(pages: &mut Pages, pack: &Pack) {
    let style = bold(14.0);
    let (whole, column) = (pages.width() - NUMBER, column_width(pages));
    for (index, entry) in pack.entries.iter().enumerate() {
        // A child's hand is larger than print, so a long answer gets whole lines.
        let natural = pages.fonts.line(entry.word.as_str(), style).width;
        let beside = natural <= column - 2.0 * PAD;
        let width = if beside { column } else { whole };
        let word = pages.fonts.wrapped(entry.word.as_str(), style, width);
        let lines_a_try = (natural * 1.5 / (whole - 2.0 * BOX)).ceil() as usize;
        let row = if beside {
            HAND
        } else {
            height(&word) + PAD + (HAND - 6.0) * (TRIES * lines_a_try) as f32 + PAD
        };
        if index == 0 || row > pages.room() {
            start_practice(pages);
        }
        let below_word = pages.y + PAD + height(&word);
        number(pages, index + 1, MARGIN, pages.y + 9.0 + style.size);
        pages.block(word, MARGIN + NUMBER, pages.y + 9.0, BLACK);
        if beside {
            tries_beside(pages);
        } else {
            tries_below(pages, below_word, lines_a_try);
        }
        pages.y += row;
        pages.rule(0.6, FAINT);
    }
}

fn column_width(pages: &Pages) -> f32 {
    (pages.width() - NUMBER) / (TRIES + 1) as f32
}

/// Where a column starts. The word is in column 0.
fn left(pages: &Pages, column: usize) -> f32 {
    MARGIN + NUMBER + column as f32 * column_width(pages)
}

fn start_practice(pages: &mut Pages) {
    pages.start_for_pupil(&t!("sheet-practice"));
    pages.paragraph(&t!("print-practice-how"), regular(11.0), BLACK);
    pages.y += 8.0;
    let widest = column_width(pages) - 2.0 * PAD;
    for column in 0..=TRIES {
        let (head, indent) = match column {
            0 => (t!("print-look"), 0.0),
            n => (t!("print-try", n = n), PAD),
        };
        let head = pages.fonts.fitted(&head, bold(10.0), widest);
        pages.put(head, left(pages, column) + indent, pages.y + 10.0, BLACK);
    }
    pages.y += 17.0;
    pages.rule(1.0, BLACK);
}

fn tries_beside(pages: &mut Pages) {
    let (top, bottom) = (pages.y, pages.y + HAND);
    for column in 1..=TRIES {
        let (x, next) = (left(pages, column), left(pages, column + 1));
        let (width, grey) = if column == 1 {
            (1.0, BLACK)
        } else {
            (0.5, RULE)
        };
        pages.line(&[(x, top), (x, bottom)], width, grey);
        tick_box(pages, next - BOX - 5.0, bottom - BOX - 5.0);
    }
}

fn tries_below(pages: &mut Pages, top: f32, lines_a_try: usize) {
    let right = MARGIN + pages.width();
    for line in 1..=TRIES * lines_a_try {
        let y = top + (HAND - 6.0) * line as f32 - 2.0;
        let ends = [(MARGIN + NUMBER, y), (right - 2.0 * BOX - 5.0, y)];
        pages.line(&ends, 0.5, RULE);
        if line % lines_a_try == 0 {
            tick_box(pages, right - BOX - 5.0, y - BOX);
        }
    }
}

fn tick_box(pages: &mut Pages, left: f32, top: f32) {
    pages.frame((left, top), (BOX, BOX), 0.6, FAINT);
}
