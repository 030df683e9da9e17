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
                pages.start(&caption, false);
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
    let width = pages.width();
    let column = (width - NUMBER) / (TRIES + 1) as f32;
    let left = |nth: usize| MARGIN + NUMBER + nth as f32 * column;
    for (index, entry) in pack.entries.iter().enumerate() {
        // A child's hand is larger than print, so a long answer gets whole lines.
        let natural = pages.fonts.line(entry.word.as_str(), style).width;
        let beside = natural <= column - 2.0 * PAD;
        let word = pages.fonts.wrapped(
            entry.word.as_str(),
            style,
            if beside { column } else { width - NUMBER },
        );
        let lines_a_try = (natural * 1.5 / (width - NUMBER - 2.0 * BOX)).ceil() as usize;
        let row = if beside {
            HAND
        } else {
            height(&word) + PAD + (HAND - 6.0) * (TRIES * lines_a_try) as f32 + PAD
        };
        if index == 0 || row > pages.room() {
            pages.start(&t!("sheet-practice"), true);
            pages.paragraph(&t!("print-practice-how"), regular(11.0), BLACK);
            pages.y += 8.0;
            let heads = [t!("print-look")]
                .into_iter()
                .chain((1..=TRIES).map(|n| t!("print-try", n = n)));
            for (nth, head) in heads.enumerate() {
                let head = pages.fonts.fitted(&head, bold(10.0), column - 2.0 * PAD);
                pages.put(
                    head,
                    left(nth) + if nth == 0 { 0.0 } else { PAD },
                    pages.y + 10.0,
                    BLACK,
                );
            }
            pages.y += 17.0;
            pages.rule(1.0, BLACK);
        }
        let top = pages.y;
        let below_word = pages.y + PAD + height(&word);
        number(pages, index + 1, MARGIN, top + 9.0 + style.size);
        pages.block(word, left(0), top + 9.0, BLACK);
        for nth in 1..=TRIES {
            if beside {
                pages.line(
                    &[(left(nth), top), (left(nth), top + row)],
                    if nth == 1 { 1.0 } else { 0.5 },
                    if nth == 1 { BLACK } else { RULE },
                );
                pages.frame(
                    (left(nth + 1) - BOX - 5.0, top + row - BOX - 5.0),
                    (BOX, BOX),
                    0.6,
                    FAINT,
                );
                continue;
            }
            let baseline = |line: usize| {
                below_word + (HAND - 6.0) * ((nth - 1) * lines_a_try + line) as f32 - 2.0
            };
            for y in (1..=lines_a_try).map(baseline) {
                pages.line(
                    &[(left(0), y), (MARGIN + width - 2.0 * BOX - 5.0, y)],
                    0.5,
                    RULE,
                );
            }
            pages.frame(
                (MARGIN + width - BOX - 5.0, baseline(lines_a_try) - BOX),
                (BOX, BOX),
                0.6,
                FAINT,
            );
        }
        pages.y += row;
        pages.rule(0.6, FAINT);
    }
}
