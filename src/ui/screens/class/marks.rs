//! The class's marks over a term: a table of pupils by weeks, and the words that are still wrong.

use egui::{Color32, Rect, Ui};

use super::table::{self, Grid, Press};
use super::{add_buttons, export_and_print, lines, report};
use crate::i18n::{class, short_date};
use crate::play::{Markbook, ReportCommand, marks};
use crate::store::Profile;
use crate::ui::action::Cx;
use crate::ui::forms::{ClassForm, Printed};
use crate::ui::kit::picker::picker;
use crate::ui::kit::{Style, layout, text};
use crate::ui::theme::{GOLD, palette};

pub fn toolbar(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut ClassForm) {
    let Some(book) = cx
        .view
        .reports
        .marks
        .ready
        .as_ref()
        .filter(|book| !book.terms.is_empty())
    else {
        return;
    };
    let terms = || {
        book.terms
            .iter()
            .map(|&term| (term, class::term(term)))
            .collect()
    };
    if let Some(term) = picker(
        ui,
        &t!("term"),
        (&book.term, &class::term(book.term)),
        terms,
    ) {
        (form.term, form.first_column) = (Some(term), 0);
    }
    add_buttons(ui, cx, export_and_print(Printed::Marks));
}

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut ClassForm) {
    let Some(book) = report(cx, &cx.view.reports.marks, ReportCommand::Marks(form.term)) else {
        return drop(text::muted(ui, t!("reading")));
    };
    if book.weeks.is_empty() {
        return layout::card(ui, |ui| {
            lines(ui, [t!("no-tests"), t!("marks-empty-about")])
        });
    }
    if let Some(Press::Pupil(pupil) | Press::Cell(pupil, _)) =
        table::show(ui, book, &mut form.first_column)
    {
        form.pupil = Some(book.pupils[pupil].id);
    }
    if !book.still_wrong.is_empty() {
        layout::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            Style::Heading.of(t!("still-wrong")).show_as_stop(ui);
            lines(ui, class::term_findings(book));
        });
    }
}

impl Grid for Markbook {
    const NARROWEST: f32 = 48.0;

    fn titles(&self) -> [String; 3] {
        [t!("marks"), t!("marks-by-week"), t!("in-all")]
    }

    fn pupils(&self) -> &[Profile] {
        &self.pupils
    }

    fn width(&self) -> usize {
        self.weeks.len()
    }

    fn column(&self, week: usize) -> String {
        short_date(self.weeks[week])
    }

    fn said(&self, pupil: usize, week: usize) -> String {
        self.in_week(pupil, week)
            .map_or_else(|| t!("none"), class::mark)
    }

    fn tint(&self, ui: &Ui, pupil: usize, week: usize) -> Color32 {
        match self.in_week(pupil, week) {
            Some((right, total)) if 4 * right >= 3 * total => palette(ui).accent,
            Some((right, total)) if 2 * right >= total => GOLD,
            Some(_) => palette(ui).warning,
            None => palette(ui).surface,
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, pupil: usize, week: usize) {
        let mark = class::short_mark(self.in_week(pupil, week));
        Style::Small
            .of(mark)
            .ink(palette(ui).text)
            .centred()
            .paint(ui, rect);
    }

    fn total(&self, pupil: usize) -> String {
        marks::sum(self.marks[pupil].iter())
            .map(class::mark)
            .unwrap_or_default()
    }
}
