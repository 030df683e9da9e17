//! The class's tables, of pupils by words and of pupils by weeks, on as many pages as they need.

use std::ops::Range;

use super::fonts::{bold, regular};
use super::pages::{BLACK, FAINT, MARGIN, Pages, RULE, arc};
use crate::i18n::{class, dotted, short_date};
use crate::play::{Markbook, Report, State, marks};
use crate::store::Profile;

const NAMES: f32 = 112.0;
const TOTAL: f32 = 56.0;
const WIDEST: f32 = 44.0;
/// The most height that a column's name gets, written upwards.
const HEAD: f32 = 92.0;
const LEGEND: f32 = 26.0;

/// Draws a pupil's cell of a column, around this point.
type Cell<'a> = &'a dyn Fn(&mut Pages, usize, usize, (f32, f32));

struct Table<'a> {
    caption: String,
    pupils: &'a [Profile],
    columns: &'a [String],
    narrowest: f32,
    /// The name of the last column, and each pupil's figure there.
    totals: (String, Vec<String>),
    cell: Cell<'a>,
    legend: fn(&mut Pages),
}

pub fn words(pages: &mut Pages, report: &Report) {
    let table = Table {
        caption: dotted([t!("class-report"), class::days(report.days)]),
        pupils: &report.pupils,
        columns: &report.words,
        narrowest: 17.0,
        totals: (
            t!("class-known"),
            (0..report.pupils.len())
                .map(|pupil| class::known(report, pupil))
                .collect(),
        ),
        cell: &|pages, pupil, word, at| sign(pages, report.state(pupil, word), at),
        legend,
    };
    table.draw(pages, &class::findings(report));
}

pub fn marks(pages: &mut Pages, book: &Markbook) {
    const NARROWEST: f32 = 25.0;
    let total = |own: &Vec<_>| marks::sum(own.iter()).map(class::mark).unwrap_or_default();
    let table = Table {
        caption: class::term(book.term),
        pupils: &book.pupils,
        columns: &book
            .weeks
            .iter()
            .map(|&week| short_date(week))
            .collect::<Vec<_>>(),
        narrowest: NARROWEST,
        totals: (t!("in-all"), book.marks.iter().map(total).collect()),
        cell: &|pages, pupil, week, at| {
            let mark = class::short_mark(book.in_week(pupil, week));
            pages.centred(&mark, regular(8.5), at, NARROWEST - 2.0, BLACK);
        },
        legend: |_| {},
    };
    let wrong = class::term_findings(book);
    let findings = (!wrong.is_empty()).then(|| {
        t!(
            "labelled",
            label = t!("still-wrong"),
            value = wrong.join("; ")
        )
    });
    table.draw(pages, findings.as_slice());
}

impl Table<'_> {
    fn draw(&self, pages: &mut Pages, findings: &[String]) {
        let (all, room) = (self.columns.len(), pages.width() - NAMES - TOTAL);
        let across = all
            .div_ceil(all.div_ceil((room / self.narrowest) as usize).max(1))
            .max(1);
        let width = (room / across as f32).min(WIDEST);
        pages.start(&self.caption);
        for line in findings {
            pages.paragraph(line, regular(10.5), BLACK);
        }
        pages.y += 8.0;
        for first in (0..all).step_by(across) {
            let mut pupil = 0;
            while pupil < self.pupils.len() {
                if first > 0 || pupil > 0 {
                    pages.start(&self.caption);
                }
                pupil = self.fill_page(pages, pupil, first..all.min(first + across), width);
            }
        }
    }

    /// Gives the first pupil who has found no room.
    fn fill_page(
        &self,
        pages: &mut Pages,
        mut pupil: usize,
        columns: Range<usize>,
        width: f32,
    ) -> usize {
        let middle =
            |column: usize| MARGIN + NAMES + ((column - columns.start) as f32 + 0.5) * width;
        let last = MARGIN + pages.width() - TOTAL / 2.0;
        let names = self.columns[columns.clone()].iter();
        let heads: Vec<_> = names
            .map(|name| pages.fonts.fitted(&start_of(name), regular(10.0), HEAD))
            .collect();
        pages.y += heads.iter().map(|line| line.width).fold(14.0, f32::max) + 6.0;
        for (column, line) in columns.clone().zip(heads) {
            pages.put_turned(line, middle(column) + 3.5, pages.y - 5.0);
        }
        pages.centred(
            &self.totals.0,
            bold(9.0),
            (last, pages.y - 9.0),
            TOTAL,
            BLACK,
        );
        pages.rule(1.0, BLACK);
        let row = ((pages.room() - LEGEND) / (self.pupils.len() - pupil) as f32).clamp(13.0, 24.0);
        while pupil < self.pupils.len() && pages.room() + 0.1 >= row + LEGEND {
            let y = pages.y + row / 2.0;
            let name = pages.fonts.fitted(
                &start_of(&self.pupils[pupil].name),
                regular(10.0),
                NAMES - 6.0,
            );
            pages.put(name, MARGIN, y + 3.6, BLACK);
            for column in columns.clone() {
                (self.cell)(pages, pupil, column, (middle(column), y));
            }
            pages.centred(&self.totals.1[pupil], regular(9.0), (last, y), TOTAL, BLACK);
            pages.y += row;
            pupil += 1;
            pages.rule(0.4, RULE);
        }
        (self.legend)(pages);
        pupil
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
