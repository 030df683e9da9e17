//! The class's results on one list: what to teach again, and a table of pupils by words.

use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, vec2};

use super::table::{self, Grid, Press};
use super::{add_buttons, export_and_print, lines, pick_list, report};
use crate::i18n::class;
use crate::play::{Report, ReportCommand, Span, State, View};
use crate::store::Profile;
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::forms::{ClassForm, Printed};
use crate::ui::kit::picker::pick;
use crate::ui::kit::{Style, layout, text};
use crate::ui::screens::dialogs::close;
use crate::ui::theme::{GOLD, palette};

const SPANS: [Span; 5] = [
    Span::Always,
    Span::Days(1),
    Span::ThisWeek,
    Span::LastWeek,
    Span::Days(30),
];
/// The most tries that a cell opens on.
const MOST_TRIES: usize = 30;

/// The list that was chosen, else the one that was last set, else the newest.
fn list(view: &View<'_>, form: &ClassForm) -> Option<String> {
    let works = view
        .profiles
        .pupils()
        .filter_map(|pupil| view.profiles.class.work(pupil.id));
    let set = works.max_by_key(|work| work.day).map(|work| &work.list);
    let newest = view.library.lists.first().map(|list| &list.id);
    form.list
        .iter()
        .chain(set)
        .chain(newest)
        .find(|id| view.library.list(id).is_some())
        .cloned()
}

pub fn toolbar(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut ClassForm) {
    let Some(list) = list(cx.view, form) else {
        return;
    };
    if let Some(picked) = pick_list(ui, cx.view.library, &list) {
        (form.list, form.first_column) = (Some(picked), 0);
    }
    let spans = SPANS.map(|span| (span, class::span(span)));
    form.span = pick(ui, &t!("span"), &form.span, spans.into()).unwrap_or(form.span);
    add_buttons(ui, cx, export_and_print(Printed::Words));
}

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, form: &mut ClassForm) {
    let Some(list) = list(cx.view, form) else {
        return layout::card(ui, |ui| lines(ui, [t!("class-empty"), t!("step-list")]));
    };
    let Some(report) = report(
        cx,
        &cx.view.reports.words,
        ReportCommand::Words(list, form.span),
    ) else {
        return drop(text::muted(ui, t!("reading")));
    };
    layout::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        lines(ui, class::findings(report));
    });
    match table::show(ui, report, &mut form.first_column) {
        Some(Press::Pupil(pupil)) => form.pupil = Some(report.pupils[pupil].id),
        Some(Press::Cell(pupil, word)) => cx.act(Action::open(Tries::of(report, pupil, word))),
        None => {}
    }
}

impl Grid for Report {
    const NARROWEST: f32 = 32.0;

    fn titles(&self) -> [String; 3] {
        [t!("class-report"), t!("hardest-first"), t!("class-known")]
    }

    fn pupils(&self) -> &[Profile] {
        &self.pupils
    }

    fn width(&self) -> usize {
        self.words.len()
    }

    fn column(&self, word: usize) -> String {
        self.words[word].clone()
    }

    fn said(&self, pupil: usize, word: usize) -> String {
        class::state(self.state(pupil, word))
    }

    fn tint(&self, ui: &Ui, pupil: usize, word: usize) -> Color32 {
        inks(ui, self.state(pupil, word)).0
    }

    fn paint(&self, ui: &Ui, rect: Rect, pupil: usize, word: usize) {
        sign(ui, self.state(pupil, word), rect.center());
    }

    fn total(&self, pupil: usize) -> String {
        class::known(self, pupil)
    }

    fn legend(ui: &mut Ui, mut rect: Rect) {
        let share = rect.width().min(520.0) / State::ALL.len() as f32;
        for state in State::ALL {
            sign(ui, state, rect.left_center() + vec2(7.0, 0.0));
            let room = rect
                .with_min_x(rect.left() + 19.0)
                .with_max_x(rect.left() + share - 4.0);
            rect.min.x = Style::Small.of(class::state(state)).paint(ui, room).right() + 14.0;
        }
    }
}

/// The colour of a state's cell, and of its sign.
fn inks(ui: &Ui, state: State) -> (Color32, Color32) {
    let colours = palette(ui);
    match state {
        State::Known => (colours.accent, colours.accent),
        State::Learning => (GOLD, colours.text),
        State::Missed => (colours.warning, colours.warning),
        State::Untried => (colours.surface, colours.muted),
    }
}

fn sign(ui: &Ui, state: State, middle: Pos2) {
    let painter = ui.painter();
    let (_, ink) = inks(ui, state);
    let line = |points: &[(f32, f32)]| {
        _ = painter.line(
            points.iter().map(|&(x, y)| middle + vec2(x, y)).collect(),
            (2.0, ink),
        )
    };
    match state {
        State::Known => line(&[(-5.0, 0.0), (-1.5, 4.0), (5.5, -4.5)]),
        State::Missed => [4.5, -4.5]
            .into_iter()
            .for_each(|y| line(&[(-4.5, y), (4.5, -y)])),
        State::Untried => _ = painter.circle_filled(middle, 1.8, ink),
        State::Learning => {
            let half = (0..=12).map(|step| {
                middle + egui::Vec2::angled(std::f32::consts::PI * (0.5 + step as f32 / 12.0)) * 5.0
            });
            painter.add(Shape::convex_polygon(half.collect(), ink, Stroke::NONE));
            painter.circle_stroke(middle, 5.0, (1.3, ink));
        }
    }
}

/// What a pupil typed for a word, the latest try first.
struct Tries {
    title: String,
    lines: Vec<String>,
}

impl Tries {
    fn of(report: &Report, pupil: usize, word: usize) -> Self {
        let tries = report
            .tries(pupil, word)
            .iter()
            .rev()
            .take(MOST_TRIES)
            .map(class::attempt);
        Self {
            title: t!(
                "labelled",
                label = &report.pupils[pupil].name,
                value = &report.words[word]
            ),
            lines: [report.said(pupil, word)]
                .into_iter()
                .chain(tries)
                .collect(),
        }
    }
}

impl Dialog for Tries {
    fn title(&self, _: &View<'_>) -> String {
        self.title.clone()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        lines(ui, self.lines.clone());
        close(ui, cx);
    }
}
