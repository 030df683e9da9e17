//! The Record screen: figures, charts and the latest rounds.

mod album;
pub mod calendar;
mod chart;
mod history;
mod matches;
mod overview;
pub mod past;

use egui::{Ui, vec2};

use super::choices;
use super::class::page as own_page;
use crate::game::{Alphabet, RuleSet};
use crate::i18n::rounds;
use crate::play::{Filter, HistoryCommand, HistoryPage, Mode, Summary};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::{Forms, Section, Tab};
use crate::ui::kit::Pressed;
use crate::ui::kit::button::button;
use crate::ui::kit::picker::pick;
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::{Style, controls, layout, text};
use crate::words;

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    Forms {
        section,
        category,
        month,
        ..
    }: &mut Forms,
) {
    let Some(page) = cx.view.page else {
        return drop(text::muted(ui, t!("reading")));
    };
    let has = |section: &Section| match section {
        Section::Matches => !page.matches.is_empty(),
        Section::Tests => cx.view.totals.is_some_and(|totals| totals.has_tests),
        _ => true,
    };
    let all = [
        (Section::Overview, t!("overview")),
        (Section::Album, t!("album")),
        (Section::History, t!("history")),
        (Section::Matches, t!("matches")),
        (Section::Tests, t!("tests")),
    ];
    let sections: Vec<_> = all
        .into_iter()
        .filter(|(section, _)| has(section))
        .collect();
    let section = &if has(section) {
        *section
    } else {
        Section::Overview
    };
    ui.horizontal_wrapped(|ui| {
        cx.send(segmented(ui, &t!("tab-record"), section, sections).map(Action::Section));
        match section {
            Section::Matches | Section::Tests => {}
            _ => toolbar(ui, cx, page, section),
        }
    });
    let summary = &page.summary;
    let in_album = *section == Section::Album;
    cx.send((page.shows_album != in_album).then_some(HistoryCommand::ShowAlbum(in_album)));
    match section {
        Section::Album => return album::show(ui, cx, album_language(cx, summary), category),
        Section::Matches => return matches::show(ui, cx, page),
        Section::Tests => return own_page::body(ui, cx, cx.view.profiles.current().id),
        Section::Overview | Section::History => {}
    }
    if summary.rounds.is_empty() {
        let is_whole = summary.filter == Filter::default();
        return empty(
            ui,
            cx,
            if is_whole {
                t!("record-empty-about")
            } else {
                t!("record-empty-filtered")
            },
        );
    }
    if *section == Section::History {
        return history::show(ui, cx, page, &t!("history"), summary.rounds.len());
    }
    overview::show(ui, cx, page, month);
}

fn empty(ui: &mut Ui, cx: &mut Cx<'_>, why: String) {
    layout::card(ui, |ui| {
        let (_, picture) = ui.allocate_space(vec2(ui.available_width(), 170.0));
        crate::ui::art::drawings::BEAR_READING.fit(ui, picture);
        Style::Heading.of(t!("record-empty")).centred().show(ui);
        Style::Muted.of(why).centred().show(ui);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 42.0));
        cx.send(controls::row(
            ui,
            row,
            vec![(
                button(t!("play-a-round")).primary(),
                Action::Show(Tab::Play),
            )],
            Vec::new(),
        ));
    });
}

fn album_language(cx: &Cx<'_>, summary: &Summary) -> &'static str {
    summary
        .filter
        .lang
        .and_then(words::language)
        .unwrap_or_else(|| cx.view.profiles.choice(Mode::Solo).language())
        .code()
}

fn toolbar(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    HistoryPage { summary, .. }: &HistoryPage,
    section: &Section,
) {
    let filter = &summary.filter;
    if *section == Section::Album {
        let lang = pick(
            ui,
            &t!("language"),
            &album_language(cx, summary),
            choices::by_name(words::languages().cloned()),
        );
        return cx.send(lang.map(|lang| {
            HistoryCommand::Open(Filter {
                lang: Some(lang),
                ..*filter
            })
        }));
    }
    let rules = choices::or_else(
        t!("all-rules"),
        RuleSet::ALL.map(|set| (set, rounds::rule_set(set))).into(),
    );
    cx.send(
        pick(ui, &t!("rules"), &filter.rules, rules)
            .map(|rules| HistoryCommand::Open(Filter { rules, ..*filter })),
    );
    let languages = choices::or_else(t!("all-languages"), choices::by_name(Alphabet::all()));
    cx.send(
        pick(ui, &t!("language"), &filter.lang, languages)
            .map(|lang| HistoryCommand::Open(Filter { lang, ..*filter })),
    );
    if !summary.rounds.is_empty() {
        cx.send(
            ui.add(button(t!("export")))
                .pressed()
                .then_some(Action::open(history::Export)),
        );
    }
}
