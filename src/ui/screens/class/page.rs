//! The page for one pupil: their tests, and the words that are still wrong.

use egui::{Ui, vec2};

use super::secret::Secret;
use super::{add_buttons, export_and_print, lines, report};
use crate::i18n::{class, date, dotted};
use crate::play::{Page, ReportCommand, Span, TestMark};
use crate::store::Profile;
use crate::ui::action::{Action, Cx};
use crate::ui::forms::{ClassForm, Printed};
use crate::ui::kit::button::{Icon, sign};
use crate::ui::kit::menu::{self, Item};
use crate::ui::kit::rows::{self, Row};
use crate::ui::kit::{Pressed, Style, emoji, focus_on_arrival, progress, text};
use crate::ui::screens::settings::profiles::RenameProfile;
use crate::ui::theme::{CONTROL, GAP, palette};

/// The most mistakes under a mark, and the most words that are listed. The printed page has more.
const MOST_MISTAKES: usize = 20;
const MOST_WORDS: usize = 60;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, pupil: &Profile, form: &mut ClassForm) {
    let class = &cx.view.profiles.class;
    ui.horizontal_wrapped(|ui| {
        let back = ui.add(sign(Icon::Back, t!("back-to-class")));
        focus_on_arrival(&back);
        if back.pressed() {
            form.pupil = None;
        }
        let (_, face) = ui.allocate_space(vec2(CONTROL, CONTROL));
        emoji::framed(ui, face, class.face(pupil.id));
        text::announce(&Style::Title.of(&pupil.name).show(ui));
        add_buttons(ui, cx, export_and_print(Printed::Page));
        let more = ui.add(menu::more());
        let items = || {
            let mut items = Vec::<Item<Action>>::new();
            if class.has_secrets() {
                let secret = Action::open(Secret(pupil.clone()));
                items.push(Item::new(t!("secret-picture"), secret));
            }
            let rename = Action::open(RenameProfile(pupil.clone()));
            items.push(Item::new(t!("edit-pupil"), rename));
            items
        };
        cx.send(menu::show(ui, &more, &pupil.name, items));
    });
    body(ui, cx, pupil.id);
}

/// A player sees their own in the Record.
pub fn body(ui: &mut Ui, cx: &mut Cx<'_>, id: i64) {
    let Some(page) = report(
        cx,
        &cx.view.reports.page,
        ReportCommand::Page(id, Span::Always),
    ) else {
        return drop(text::muted(ui, t!("reading")));
    };
    rows::table(ui, |ui| still_wrong(ui, page));
    rows::table(ui, |ui| {
        text::heading(
            ui,
            dotted([t!("tests")].into_iter().chain(class::in_all(&page.tests))),
        );
        ui.add_space(GAP / 2.0);
        lines(ui, page.tests.is_empty().then(|| t!("no-tests")));
        for (nth, mark) in page.tests.iter().enumerate().rev() {
            test(ui, nth, mark);
        }
    });
}

fn still_wrong(ui: &mut Ui, page: &Page) {
    Style::Heading.of(t!("still-wrong")).show_as_stop(ui);
    ui.add_space(GAP / 2.0);
    let words = page.still_wrong.iter().take(MOST_WORDS);
    let words =
        words.map(|wrong| class::slip(&wrong.word, wrong.typed.iter().take(3).map(String::as_str)));
    let rest = (page.still_wrong.len() > MOST_WORDS).then(|| "…".into());
    let all = words
        .chain(rest)
        .reduce(|all, word| format!("{all}, {word}"));
    lines(ui, [all.unwrap_or_else(|| t!("none-wrong"))]);
}

fn test(ui: &mut Ui, nth: usize, mark: &TestMark) {
    let parts = [
        date(mark.day),
        class::test_name(mark),
        class::mark((mark.right, mark.total)),
        class::mistakes(mark, MOST_MISTAKES),
    ];
    let [day, name, figure, mistakes] = &parts;
    let row = Row::default()
        .cell(3.0, Style::Muted.of(day))
        .cell(3.0, Style::Strong.of(name))
        .room(2.5)
        .cell(1.8, Style::Strong.of(figure).right());
    let (_, cells) = row.said(dotted(parts.clone())).show(ui, nth);
    let track = cells[2].shrink2(vec2(0.0, cells[2].height() / 2.0 - 4.0));
    progress(
        ui,
        track,
        mark.right as f32 / mark.total as f32,
        palette(ui).accent,
    );
    if !mistakes.is_empty() {
        text::muted(ui, mistakes);
        ui.add_space(GAP);
    }
}
