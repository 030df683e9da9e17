//! The class report: what to teach again, and a table of pupils by words.

mod table;

use egui::{Ui, vec2};

use crate::i18n::class;
use crate::play::{Report, ReportCommand, Span, View};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::{Ask, Tab};
use crate::ui::kit::Style;
use crate::ui::kit::button::button;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::picker::{pick, picker};
use crate::ui::kit::{Pressed, text};
use crate::ui::screens::lists::sharing::Print;
use crate::ui::theme::GAP;

const SPANS: [Span; 5] = [
    Span::Always,
    Span::Days(1),
    Span::ThisWeek,
    Span::LastWeek,
    Span::Days(30),
];

/// The list that was last asked about, else the one that was last set, else the newest.
fn wanted(view: &View<'_>) -> Option<ReportCommand> {
    let exists = |id: &&String| view.library.list(id).is_some();
    let set = view
        .profiles
        .pupils()
        .filter_map(|pupil| view.profiles.class.work(pupil.id))
        .max_by_key(|work| work.since)
        .map(|work| &work.list);
    let usual = || {
        Some(ReportCommand(
            set.filter(exists)
                .or(view.library.lists.first().map(|list| &list.id))?
                .clone(),
            Span::Always,
        ))
    };
    view.reports
        .asked
        .clone()
        .filter(|asked| exists(&&asked.0))
        .or_else(usual)
}

pub fn toolbar(ui: &mut Ui, cx: &mut Cx<'_>) {
    let (library, Some(asked)) = (cx.view.library, wanted(cx.view)) else {
        return;
    };
    cx.send((cx.view.reports.asked.as_ref() != Some(&asked)).then(|| asked.clone()));
    let ReportCommand(list, span) = asked;
    let lists = || {
        library
            .lists
            .iter()
            .map(|list| (list.id.clone(), list.name.clone()))
            .collect()
    };
    cx.send(
        picker(
            ui,
            &t!("list"),
            (&list, library.pack_name(&list).unwrap_or_default()),
            lists,
        )
        .map(|list| ReportCommand(list, span)),
    );
    cx.send(
        pick(
            ui,
            &t!("span"),
            &span,
            SPANS.map(|span| (span, class::span(span))).into(),
        )
        .map(|span| ReportCommand(list.clone(), span)),
    );
    cx.send(
        ui.add(button(t!("export")))
            .pressed()
            .then(|| Action::Ask(Ask::Report(list.clone(), None))),
    );
    cx.send(
        ui.add(button(t!("print")))
            .pressed()
            .then(|| Action::open(Print::report(list))),
    );
}

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, first_word: &mut usize) {
    if cx.view.library.lists.is_empty() {
        return layout::card(ui, |ui| {
            text::heading(ui, t!("class-empty"));
            text::muted(ui, t!("class-empty-about"));
            cx.send(
                ui.add(button(t!("new-list")).primary())
                    .pressed()
                    .then_some(Action::Show(Tab::Lists)),
            );
        });
    }
    let Some(report) = cx.view.reports.report.ready() else {
        return drop(text::muted(ui, t!("reading")));
    };
    findings(ui, report);
    table::show(ui, cx, report, first_word);
}

fn findings(ui: &mut Ui, report: &Report) {
    let narrow = layout::is_narrow(ui);
    let idle = class::not_started(report);
    let all = report.pupils.len();
    let teach: Vec<&str> = report
        .to_teach()
        .map(|word| report.words[word].as_str())
        .collect();
    let slips: Vec<String> = report
        .to_teach()
        .filter_map(|word| Some(t!("quoted", text = *report.misspellings(word).first()?)))
        .collect();
    let often = if slips.is_empty() {
        t!("class-teach")
    } else {
        t!(
            "class-slips",
            word = t!("class-teach"),
            slips = slips.join(", ")
        )
    };
    let or_none = |names: &[&str], none: String| {
        if names.is_empty() {
            none
        } else {
            names.join(", ")
        }
    };
    let cards = [
        (
            t!("class-played"),
            t!("won-of", won = all - idle.len(), played = all),
        ),
        (often, or_none(&teach, t!("none"))),
        (
            t!("class-idle"),
            if idle.len() == all {
                t!("class-everyone")
            } else {
                or_none(&idle, t!("nobody"))
            },
        ),
    ];
    let (_, area) = ui.allocate_space(vec2(
        ui.available_width(),
        if narrow { 160.0 } else { 88.0 },
    ));
    let area = area.with_max_x(area.right() + 6.0);
    let places = if narrow {
        let (top, bottom) = area.split_top_bottom_at_fraction(0.5);
        let [played, idle] = layout::cells(bottom.with_min_y(bottom.top() + 3.0), [2.0, 3.0]);
        [
            played,
            top.with_max_y(top.bottom() - 3.0)
                .with_max_x(top.right() - 6.0),
            idle,
        ]
    } else {
        layout::cells(area, [1.0, 2.3, 1.8])
    };
    for (nth, (rect, (label, value))) in places.into_iter().zip(cards).enumerate() {
        let mut room = layout::card_at(ui, rect);
        let figure = take_top(&mut room, rect.height() - 2.0 * GAP - 22.0, 0.0);
        Style::Title.of(&value).paint(ui, figure);
        Style::Muted.of(&label).paint(ui, room);
        text::describe_stop(ui, rect.shrink(3.0), nth, || {
            t!("labelled", label = &label, value = &value)
        })
        .on_hover_text(&value);
    }
}
