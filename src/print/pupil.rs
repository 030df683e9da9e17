//! What is printed for one pupil: their page, and the slip with their secret picture.

use super::fonts::{bold, regular};
use super::pages::{BLACK, FAINT, MARGIN, Pages, RULE};
use crate::i18n::{self, class, dotted};
use crate::play::{Page, SECRETS};

const SLIP: f32 = 108.0;
const PAD: f32 = 14.0;
/// The most mistakes and ways of writing a word that a row has room for.
const IN_A_ROW: usize = 40;

pub fn page(pages: &mut Pages, page: &Page) {
    let caption = dotted([t!("spelling"), class::days(page.days)]);
    let heading = |pages: &mut Pages, text: String| {
        pages.make_room(80.0, &caption);
        pages.y += 10.0;
        pages.paragraph(&text, bold(14.0), BLACK);
        pages.y += 4.0;
        pages.rule(1.0, BLACK);
    };
    let note =
        |pages: &mut Pages, text: String| pages.row(&[(&text, regular(11.0), 1.0)], &caption);

    heading(
        pages,
        dotted([t!("tests")].into_iter().chain(class::in_all(&page.tests))),
    );
    if page.tests.is_empty() {
        note(pages, t!("no-tests"));
    }
    for mark in &page.tests {
        let cells = [
            (&*i18n::date(mark.day), regular(10.0), 3.4),
            (&*class::test_name(mark), regular(10.0), 3.2),
            (&*class::mark((mark.right, mark.total)), bold(11.0), 2.1),
            (&*class::mistakes(mark, IN_A_ROW), regular(10.0), 7.0),
        ];
        pages.row(&cells, &caption);
    }
    heading(pages, t!("still-wrong"));
    if page.still_wrong.is_empty() {
        note(pages, t!("none-wrong"));
    }
    for wrong in &page.still_wrong {
        let typed = class::typed(wrong, IN_A_ROW);
        pages.row(
            &[(&wrong.word, bold(11.0), 1.0), (&typed, regular(10.0), 2.0)],
            &caption,
        );
    }
}

/// For each pupil's name, picture and secret.
pub fn slips(pages: &mut Pages, slips: &[(String, &str, usize)]) {
    let (caption, width) = (t!("print-slips-how"), pages.width() / 2.0);
    pages.start(&caption);
    for pair in slips.chunks(2) {
        pages.make_room(SLIP, &caption);
        for (nth, (name, face, secret)) in pair.iter().enumerate() {
            let (x, y) = (MARGIN + nth as f32 * width, pages.y);
            let (side, words) = (SLIP - 2.0 * PAD - 16.0, width - SLIP - PAD);
            pages.frame((x, y), (width, SLIP), 0.5, RULE);
            pages.picture(face, (x + PAD, y + PAD), 22.0);
            let name = pages.fonts.fitted(name, bold(15.0), words);
            pages.put(name, x + PAD, y + PAD + 42.0, BLACK);
            let about = pages.fonts.wrapped(&t!("print-slip"), regular(9.5), words);
            pages.block(about, x + PAD, y + PAD + 50.0, FAINT);
            let middle = x + width - SLIP / 2.0;
            pages.picture(SECRETS[*secret], (middle - side / 2.0, y + PAD), side);
            pages.centred(
                &class::secret(*secret),
                bold(11.0),
                (middle, y + SLIP - PAD - 3.0),
                SLIP - PAD,
                BLACK,
            );
        }
        pages.y += SLIP;
    }
}
