//! Entering the marks of a test on paper, a pupil at a time, by pressing the words that they missed.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{Response, Ui, WidgetInfo, vec2};
use jiff::ToSpan;
use jiff::civil::Date;

use super::{report, roll};
use crate::i18n::{class, date};
use crate::play::{ClassCommand, Markbook, PaperMark, ReportCommand, Term, TestMark, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::{self, Icon, button};
use crate::ui::kit::picker::picker;
use crate::ui::kit::{Pressed, Style, plate, show_focus, text, touched};
use crate::ui::screens::dialogs::about_list;
use crate::ui::theme::{CONTROL, CORNER, GAP, palette};
use crate::words::Pack;

/// How many days back a test can be dated.
const DAYS: i64 = 14;

pub struct PaperMarks {
    list: Arc<Pack>,
    pupils: Vec<i64>,
    /// The place of the one who is being marked.
    at: usize,
    day: Date,
    /// The places of the words. `None` until one is pressed, while it is as it was entered before.
    missed: Option<Vec<usize>>,
    /// Whether it has yet to find the first pupil who has no mark.
    is_new: bool,
}

enum Press {
    Save,
    Absent,
    Close,
}

impl PaperMarks {
    pub fn new(list: Arc<Pack>, pupils: Vec<i64>, today: Date) -> Self {
        Self {
            list,
            pupils,
            at: 0,
            day: today,
            missed: None,
            is_new: true,
        }
    }

    /// A pupil's marks on this list, on the days around that of the test.
    fn marks<'a>(&self, book: Option<&'a Markbook>, id: i64) -> Vec<&'a TestMark> {
        let own = book.and_then(|book| {
            let place = book.pupils.iter().position(|pupil| pupil.id == id)?;
            Some(&book.marks[place])
        });
        let since = self.day.saturating_sub((DAYS - 1).days());
        let is_near =
            |mark: &&TestMark| mark.day >= since && mark.list.as_ref() == Some(&self.list.id);
        own.into_iter().flatten().filter(is_near).collect()
    }

    /// Whether saving would replace this mark.
    fn is_in_hand(&self, mark: &TestMark) -> bool {
        mark.on_paper && mark.day == self.day
    }

    fn entered<'a>(&self, book: Option<&'a Markbook>, id: i64) -> Option<&'a TestMark> {
        let mut marks = self.marks(book, id).into_iter();
        marks.find(|mark| self.is_in_hand(mark))
    }

    /// Names the marks that a new one would stand beside, and offers to correct those from paper.
    fn other_marks(&mut self, ui: &mut Ui, book: Option<&Markbook>) {
        let mut others = self.marks(book, self.pupils[self.at]);
        others.retain(|mark| !self.is_in_hand(mark));
        for other in others {
            let mark = class::mark((other.right, other.total));
            let has = t!("paper-has", mark = mark, date = date(other.day));
            ui.horizontal_wrapped(|ui| {
                text::warning(ui, &has);
                if other.on_paper && ui.add(button(t!("paper-correct")).about(&has)).pressed() {
                    (self.day, self.missed) = (other.day, None);
                    ui.request_repaint();
                }
            });
        }
    }

    fn choose(&mut self, ui: &mut Ui, view: &View<'_>, book: Option<&Markbook>) {
        let label = |id: i64| {
            let name = view.profiles.with_id(id).map_or("", |pupil| &pupil.name);
            self.entered(book, id).map_or(name.into(), |it| {
                t!(
                    "labelled",
                    label = name,
                    value = class::mark((it.right, it.total))
                )
            })
        };
        let (mut at, mut day) = (None, None);
        ui.horizontal_wrapped(|ui| {
            let pupils = || {
                self.pupils
                    .iter()
                    .map(|&id| label(id))
                    .enumerate()
                    .collect()
            };
            at = picker(
                ui,
                &t!("pupil"),
                (&self.at, &label(self.pupils[self.at])),
                pupils,
            );
            let days = (0..DAYS).map(|back| view.now.date().saturating_sub(back.days()));
            let days = || days.map(|day| (day, date(day))).collect();
            day = picker(ui, &t!("print-date"), (&self.day, &date(self.day)), days);
        });
        if at.is_some() || day.is_some() {
            self.at = at.unwrap_or(self.at);
            self.day = day.unwrap_or(self.day);
            self.missed = None;
        }
    }

    /// The places of the words that the pupil in hand has missed.
    fn missed(&self, book: Option<&Markbook>) -> Vec<usize> {
        if let Some(missed) = &self.missed {
            return missed.clone();
        }
        let Some(mark) = self.entered(book, self.pupils[self.at]) else {
            return Vec::new();
        };
        let was_missed = |at: &usize| {
            let word = self.list.entries[*at].word.as_str();
            mark.mistakes.iter().any(|it| it.word == word)
        };
        (0..self.list.entries.len()).filter(was_missed).collect()
    }

    fn words(&mut self, ui: &mut Ui, missed: &mut Vec<usize>) {
        let places = roll::places(ui, self.list.entries.len(), 150.0, CONTROL);
        for (at, response) in places.iter().enumerate() {
            let label = format!("{}. {}", at + 1, self.list.entries[at].word);
            word(ui, response, label, missed.contains(&at));
            if response.toggled() {
                roll::toggle(missed, at);
                self.missed = Some(missed.clone());
                ui.request_repaint();
            }
        }
    }

    /// Stores a pupil's mark, and goes on to the next or closes.
    fn save(&mut self, missed: Option<Vec<usize>>) -> Action {
        let mark = ClassCommand::MarkPaper(PaperMark {
            list: self.list.id.clone(),
            day: self.day,
            pupil: self.pupils[self.at],
            missed,
        });
        if self.at + 1 == self.pupils.len() {
            return Action::submit(mark);
        }
        (self.at, self.missed) = (self.at + 1, None);
        mark.into()
    }
}

impl Dialog for PaperMarks {
    fn title(&self, view: &View<'_>) -> String {
        about_list(t!("paper-test"), &self.list.id, view)
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let view = cx.view;
        let term = ReportCommand::Marks(Some(Term::of(self.day)));
        let book = report(cx, &view.reports.marks, term);
        if book.is_some() && std::mem::take(&mut self.is_new) {
            let is_unmarked = |id: &i64| self.marks(book, *id).is_empty();
            self.at = self.pupils.iter().position(is_unmarked).unwrap_or(0);
        }
        self.choose(ui, view, book);
        self.other_marks(ui, book);
        let mut missed = self.missed(book);
        let pupil = view.profiles.with_id(self.pupils[self.at]);
        let name = pupil.map_or("", |pupil| &pupil.name);
        let total = self.list.entries.len();
        let mark = class::mark((total - missed.len(), total));
        let title = Style::Title.of(t!("labelled", label = name, value = mark));
        text::announce(&title.show(ui));
        text::muted(ui, t!("paper-marks-about"));
        self.words(ui, &mut missed);
        cx.show_problem(ui);
        let save = if self.at + 1 < self.pupils.len() {
            t!("paper-next")
        } else {
            t!("save")
        };
        // Until what was entered before has been read, saving could replace it unseen.
        let can_save = book.is_some();
        let buttons = vec![
            (button(save).primary().enabled(can_save), Press::Save),
            (button(t!("paper-absent")).enabled(can_save), Press::Absent),
            (button(t!("close")), Press::Close),
        ];
        cx.send(button::wrapped(ui, buttons).map(|press| match press {
            Press::Save => self.save(Some(missed)),
            Press::Absent => self.save(None),
            Press::Close => Action::CloseDialog,
        }));
    }
}

fn word(ui: &Ui, response: &Response, label: String, is_missed: bool) {
    let colours = palette(ui);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_missed, &label));
    let (icon, ink) = if is_missed {
        (Icon::Cross, colours.warning)
    } else {
        (Icon::Tick, colours.accent)
    };
    let fill = colours
        .surface
        .lerp_to_gamma(ink, if is_missed { 0.15 } else { 0.0 });
    plate(
        ui,
        response.rect,
        CORNER,
        touched(ui, response, fill),
        (1.0, if is_missed { ink } else { colours.line }),
    );
    let (room, sign) = response
        .rect
        .split_left_right_at_x(response.rect.right() - CONTROL);
    Style::Body
        .of(label)
        .paint(ui, room.shrink2(vec2(GAP, 2.0)));
    icon.paint(ui, sign.shrink(9.0), ink);
    show_focus(ui, response, CORNER);
}
