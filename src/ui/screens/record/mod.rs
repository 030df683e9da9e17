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

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, forms: &mut Forms) {
    let Some(page) = cx.view.page else {
        return drop(text::muted(ui, t!("reading")));
    };
    let sections = sections(cx, page);
    let is_there = sections.iter().any(|(it, _)| *it == forms.section);
    let section = if is_there {
        forms.section
    } else {
        Section::Overview
    };
    ui.horizontal_wrapped(|ui| {
        cx.send(segmented(ui, &t!("tab-record"), &section, sections).map(Action::Section));
        match section {
            Section::Matches | Section::Tests => {}
            Section::Album => album_toolbar(ui, cx, &page.summary),
            Section::Overview | Section::History => toolbar(ui, cx, &page.summary),
        }
    });
    let summary = &page.summary;
    let in_album = section == Section::Album;
    if page.shows_album != in_album {
        cx.act(HistoryCommand::ShowAlbum(in_album));
    }
    match section {
        Section::Album => album::show(ui, cx, album_language(cx, summary), &mut forms.category),
        Section::Matches => matches::show(ui, cx, page),
        Section::Tests => own_page::body(ui, cx, cx.view.profiles.current().id),
        _ if summary.rounds.is_empty() => empty(ui, cx, summary.filter),
        Section::History => history::show(ui, cx, page, &t!("history"), summary.rounds.len()),
        Section::Overview => overview::show(ui, cx, page, &mut forms.month),
    }
}

fn sections(cx: &Cx<'_>, page: &HistoryPage) -> Vec<(Section, String)> {
    let mut sections = vec![
        (Section::Overview, t!("overview")),
        (Section::Album, t!("album")),
        (Section::History, t!("history")),
    ];
    if !page.matches.is_empty() {
        sections.push((Section::Matches, t!("matches")));
    }
    if cx.view.totals.is_some_and(|totals| totals.has_tests) {
        sections.push((Section::Tests, t!("tests")));
    }
    sections
}

fn empty(ui: &mut Ui, cx: &mut Cx<'_>, filter: Filter) {
    let why = if filter == Filter::default() {
        t!("record-empty-about")
    } else {
        t!("record-empty-filtered")
    };
    layout::card(ui, |ui| {
        let (_, picture) = ui.allocate_space(vec2(ui.available_width(), 170.0));
        crate::ui::art::drawings::BEAR_READING.fit(ui, picture);
        Style::Heading.of(t!("record-empty")).centred().show(ui);
        Style::Muted.of(why).centred().show(ui);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 42.0));
        let play = button(t!("play-a-round")).primary();
        let buttons = vec![(play, Action::Show(Tab::Play))];
        cx.send(controls::row(ui, row, buttons, Vec::new()));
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

fn album_toolbar(ui: &mut Ui, cx: &mut Cx<'_>, summary: &Summary) {
    let languages = choices::by_name(words::languages().cloned());
    if let Some(lang) = pick(ui, &t!("language"), &album_language(cx, summary), languages) {
        cx.act(HistoryCommand::Open(Filter {
            lang: Some(lang),
            ..summary.filter
        }));
    }
}

fn toolbar(ui: &mut Ui, cx: &mut Cx<'_>, summary: &Summary) {
    let filter = &summary.filter;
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
    if !summary.rounds.is_empty() && ui.add(button(t!("export"))).pressed() {
        cx.act(Action::open(history::Export));
    }
}
