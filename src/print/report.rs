//! The class report: what to teach again, and then pupils by words, on as many pages as they need.

use super::fonts::{bold, regular};
use super::pages::{BLACK, FAINT, MARGIN, Pages, RULE, arc};
use crate::i18n::class;
use crate::play::{Report, State};

const NAMES: f32 = 112.0;
const TOTAL: f32 = 48.0;
const NARROWEST: f32 = 17.0;
/// The most height that a word gets, written upwards.
const HEAD: f32 = 92.0;
const LEGEND: f32 = 26.0;

pub fn draw(pages: &mut Pages, report: &Report) {
    let caption = format!("{} · {}", t!("class-report"), class::days(report));
    let fitting = ((pages.width() - NAMES - TOTAL) / NARROWEST) as usize;
    let across = report
        .words
        .len()
        .div_ceil(report.words.len().div_ceil(fitting).max(1))
        .max(1);
    let column = ((pages.width() - NAMES - TOTAL) / across as f32).min(44.0);
    pages.start(&caption, false);
    for line in class::findings(report) {
        pages.paragraph(&line, regular(10.5), BLACK);
    }
    pages.y += 8.0;
    for first in (0..report.words.len()).step_by(across) {
        let words = first..report.words.len().min(first + across);
        let mut pupil = 0;
        let middle = |word: usize| MARGIN + NAMES + ((word - first) as f32 + 0.5) * column;
        while pupil < report.pupils.len() {
            if first > 0 || pupil > 0 {
                pages.start(&caption, false);
            }
            let heads: Vec<_> = words
                .clone()
                .map(|word| {
                    (
                        word,
                        pages
                            .fonts
                            .fitted(&start_of(&report.words[word]), regular(10.0), HEAD),
                    )
                })
                .collect();
            pages.y += heads
                .iter()
                .map(|(_, line)| line.width)
                .fold(14.0, f32::max)
                + 6.0;
            for (word, line) in heads {
                pages.put_turned(line, middle(word) + 3.5, pages.y - 5.0);
            }
            pages.centred(
                &t!("class-known"),
                bold(9.0),
                (MARGIN + pages.width() - TOTAL / 2.0, pages.y - 9.0),
                TOTAL,
                BLACK,
            );
            pages.rule(1.0, BLACK);
            let row =
                ((pages.room() - LEGEND) / (report.pupils.len() - pupil) as f32).clamp(13.0, 24.0);
            while pupil < report.pupils.len() && pages.room() + 0.1 >= row + LEGEND {
                let y = pages.y + row / 2.0;
                let name = pages.fonts.fitted(
                    &start_of(&report.pupils[pupil].name),
                    regular(10.0),
                    NAMES - 6.0,
                );
                pages.put(name, MARGIN, y + 3.6, BLACK);
                for word in words.clone() {
                    sign(pages, report.state(pupil, word), (middle(word), y));
                }
                pages.centred(
                    &class::known(report, pupil),
                    regular(9.0),
                    (MARGIN + pages.width() - TOTAL / 2.0, y),
                    TOTAL,
                    BLACK,
                );
                pages.y += row;
                pupil += 1;
                pages.rule(0.4, RULE);
            }
            legend(pages);
        }
    }
}

/// Enough of a long phrase or name to know it by.
fn start_of(text: &str) -> String {
    text.char_indices().nth(24).map_or_else(
        || text.into(),
        |(end, _)| format!("{}…", text[..end].trim_end()),
    )
}

fn legend(pages: &mut Pages) {
    let (mut x, y) = (MARGIN + 5.0, pages.y + 16.0);
    for state in State::ALL {
        sign(pages, state, (x, y));
        let label = pages.fonts.line(&class::state(state), regular(9.5));
        let next = x + label.width + 30.0;
        pages.put(label, x + 9.0, y + 3.4, BLACK);
        x = next;
    }
}

fn sign(pages: &mut Pages, state: State, (x, y): (f32, f32)) {
    match state {
        State::Known => pages.line(
            &[(x - 4.0, y), (x - 1.3, y + 3.2), (x + 4.0, y - 3.6)],
            1.2,
            BLACK,
        ),
        State::Learning => {
            pages.line(&arc((x, y), 3.6, 0.0, 1.0), 0.7, FAINT);
            pages.fill(&arc((x, y), 3.6, 0.25, 0.75), FAINT);
        }
        State::Missed => [3.4, -3.4]
            .into_iter()
            .for_each(|rise| pages.line(&[(x - 3.4, y - rise), (x + 3.4, y + rise)], 2.0, BLACK)),
        State::Untried => pages.fill(&arc((x, y), 0.9, 0.0, 1.0), FAINT),
    }
}
