//! A test on paper: the teacher's script, and the pupil's numbered sheet.

use super::fonts::{bold, regular};
use super::pages::{BLACK, FAINT, MARGIN, Pages, RULE};
use crate::words::{self, Pack};

/// The height of a line of handwriting.
const HAND: f32 = 40.0;
const NUMBER: f32 = 28.0;
const BOX: f32 = 14.0;
/// Any more words stand in two columns, unless one of them is longer than so many letters.
const ONE_COLUMN: usize = 14;
const LONG: usize = 16;

pub fn script(pages: &mut Pages, pack: &Pack) {
    let caption = t!("sheet-script");
    pages.start(&caption);
    pages.paragraph(&t!("print-script-how"), regular(11.0), BLACK);
    pages.y += 8.0;
    pages.rule(1.0, BLACK);
    for (number, entry) in (1..).zip(&pack.entries) {
        let sentence = entry
            .clue
            .as_deref()
            .or_else(|| words::homophone_sentence(&entry.word, &pack.alphabet));
        let cells = [
            (&*format!("{number}."), regular(12.0), 1.2),
            (&*entry.answers(), bold(14.0), 5.0),
            (sentence.unwrap_or_default(), regular(12.0), 11.0),
        ];
        pages.row(&cells, &caption);
    }
}

/// It has no word of the list, and no line says how long its word is.
pub fn sheet(pages: &mut Pages, pack: &Pack) {
    let (count, mut first) = (pack.entries.len(), 0);
    let has_long = pack.entries.iter().any(|entry| entry.word.size() > LONG);
    let columns = if count <= ONE_COLUMN || has_long {
        1
    } else {
        2
    };
    let width = (pages.width() + NUMBER) / columns as f32 - NUMBER;
    while first < count {
        pages.start_for_pupil(&t!("spelling-test"));
        let fitting = (pages.room() / HAND - 1.0) as usize;
        let rows = (count - first).div_ceil(columns).min(fitting.max(1));
        for (nth, number) in (first + 1..=count).take(rows * columns).enumerate() {
            let x = MARGIN + (nth / rows) as f32 * (width + NUMBER);
            let y = pages.y + (nth % rows + 1) as f32 * HAND - 6.0;
            let label = pages
                .fonts
                .fitted(&format!("{number}."), regular(12.0), NUMBER - 4.0);
            pages.put(label, x, y - 2.0, BLACK);
            pages.line(&[(x + NUMBER, y), (x + width - BOX - 8.0, y)], 0.6, RULE);
            pages.frame((x + width - BOX, y - BOX), (BOX, BOX), 0.6, FAINT);
        }
        pages.y += rows as f32 * HAND;
        first += rows * columns;
    }
    let mark = pages
        .fonts
        .line(&t!("won-of", won = "______", played = count), bold(16.0));
    let left = MARGIN + pages.width() - mark.width;
    pages.put(mark, left, pages.y + HAND - 6.0, BLACK);
}
