//! The Record screen: figures, charts and the latest rounds.

mod album;
pub mod calendar;
mod chart;
mod history;
mod matches;
pub mod past;

use egui::{Ui, vec2};

use super::choices;
use super::class::report;
use crate::game::{Alphabet, RuleSet};
use crate::i18n::{grouped, rounds};
use crate::play::{Filter, HistoryCommand, HistoryPage, Mode, Role, Summary, Totals};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::{Forms, Section, Tab};
use crate::ui::kit::Pressed;
use crate::ui::kit::button::button;
use crate::ui::kit::picker::pick;
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::{layout, text};
use chart::{BAR, Bar, FRAME};

use crate::words;

const RECENT: usize = 4;

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    Forms {
        section,
        category,
        first_word,
        ..
    }: &mut Forms,
) {
    let Some(page) = cx.view.page else {
        return drop(text::muted(ui, t!("reading")));
    };
    let has = |section: &Section| match section {
        Section::Matches => !page.matches.is_empty(),
        Section::Class => {
            cx.view.profiles.all().len() > 1 && cx.view.profiles.role() != Role::Pupil
        }
        _ => true,
    };
    let all = [
        (Section::Overview, t!("overview")),
        (Section::Album, t!("album")),
        (Section::History, t!("history")),
        (Section::Matches, t!("matches")),
        (Section::Class, t!("class")),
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
            Section::Class => report::toolbar(ui, cx),
            Section::Matches => {}
            _ => toolbar(ui, cx, page, section),
        }
    });
    let summary = &page.summary;
    let in_album = *section == Section::Album;
    cx.send((page.shows_album != in_album).then_some(HistoryCommand::ShowAlbum(in_album)));
    match section {
        Section::Album => return album::show(ui, cx, album_language(cx, summary), category),
        Section::Matches => return matches::show(ui, cx, page),
        Section::Class => return report::show(ui, cx, first_word),
        Section::Overview | Section::History => {}
    }
    if summary.rounds.is_empty() {
        return layout::card(ui, |ui| {
            text::heading(ui, t!("record-empty"));
            text::muted(
                ui,
                if page.summary.filter == Filter::default() {
                    t!("record-empty-about")
                } else {
                    t!("record-empty-filtered")
                },
            );
            cx.send(
                ui.add(button(t!("play-a-round")).primary())
                    .pressed()
                    .then_some(Action::Show(Tab::Play)),
            );
        });
    }
    if *section == Section::History {
        return history::show(ui, cx, page, &t!("history"), summary.rounds.len());
    }
    overview(ui, cx, page);
}

fn overview(ui: &mut Ui, cx: &mut Cx<'_>, page @ HistoryPage { summary, .. }: &HistoryPage) {
    let Totals {
        solo, evil, rounds, ..
    } = summary.totals;
    figures(ui, &summary.totals);
    if rounds > (solo.played + evil.played) as usize {
        let which = text::muted(ui, t!("figures-about"));
        text::stop(ui, &which);
    }
    history::show(ui, cx, page, &t!("recent-rounds"), RECENT.min(rounds));
    for (name, bars) in [
        (t!("chart-misses"), misses(&summary.totals)),
        (t!("chart-categories"), categories(summary)),
    ] {
        let (_, rect) = ui.allocate_space(vec2(
            ui.available_width(),
            FRAME + BAR * bars.len().max(2) as f32,
        ));
        chart::bars(ui, rect, &name, &bars);
    }
    if evil.played > 0 {
        layout::card(ui, |ui| {
            text::heading(ui, t!("tally-evil", won = evil.won, played = evil.played))
        });
    }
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
    let name = |set: RuleSet| {
        if set == RuleSet::Lives {
            t!("lives")
        } else {
            rounds::rules(set.usual())
        }
    };
    let rules = choices::or_else(
        t!("all-rules"),
        RuleSet::ALL.map(|set| (set, name(set))).into(),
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

fn figures(
    ui: &mut Ui,
    Totals {
        solo,
        streak,
        best_streak,
        ..
    }: &Totals,
) {
    let figures = [
        (grouped(solo.played.into()), t!("figure-played")),
        (t!("percent", n = solo.percent()), t!("figure-won")),
        (grouped((*streak).into()), t!("figure-streak")),
        (grouped((*best_streak).into()), t!("figure-best-streak")),
    ];
    for (rect, (value, label)) in layout::grid(ui, figures.len(), 104.0, 82.0)
        .into_iter()
        .zip(figures)
    {
        chart::figure(ui, rect, &value, &label);
    }
}

fn misses(Totals { misses, .. }: &Totals) -> Vec<Bar> {
    let most = misses.iter().copied().max().unwrap_or(0);
    let bar = |(n, &rounds): (usize, &u32)| Bar {
        label: format!("{n}{}", if n + 1 == misses.len() { "+" } else { "" }),
        name: t!("misses", misses = n) + if n + 1 == misses.len() { " +" } else { "" },
        share: rounds as f32 / most as f32,
        value: grouped(rounds.into()),
    };
    misses
        .iter()
        .enumerate()
        .filter(|_| most > 0)
        .map(bar)
        .collect()
}

fn categories(summary: &Summary) -> Vec<Bar> {
    let bars = summary.categories.iter().map(|(category, score)| Bar {
        label: crate::i18n::category(category),
        name: crate::i18n::category(category),
        share: score.percent() as f32 / 100.0,
        value: t!("won-of", won = score.won, played = score.played),
    });
    bars.collect()
}
