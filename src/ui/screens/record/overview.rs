//! The record at a glance: wins, streaks and the calendar, then the best of each mode and the words learned.

use egui::{Rect, Ui, UiBuilder, vec2};
use jiff::civil::Date;

use super::chart::{self, Bar};
use super::{calendar, history};
use crate::i18n::{self, grouped};
use crate::play::{Filter, HistoryPage, Mode, Summary, Totals, View};
use crate::ui::action::{Action, Cx};
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::{Style, emoji, text};
use crate::ui::theme::GAP;

const RECENT: usize = 4;
const FIGURE: egui::Vec2 = vec2(200.0, 92.0);
const CALENDAR: egui::Vec2 = vec2(340.0, 3.0 * FIGURE.y + 2.0 * GAP);

struct Figure {
    emoji: &'static str,
    value: u64,
    name: String,
    detail: String,
}

fn figure(emoji: &'static str, value: impl TryInto<u64>, name: String, detail: String) -> Figure {
    Figure {
        emoji,
        value: value.try_into().unwrap_or(u64::MAX),
        name,
        detail,
    }
}

/// Only of what has been played, so that nobody is told of "0% won".
fn figures(view: &View<'_>, page: &HistoryPage) -> Vec<Figure> {
    let Totals {
        solo,
        streak,
        best_streak,
        evil,
        stumped,
        flights,
        ..
    } = &page.summary.totals;
    let (calendar, learned) = (view.calendar(), view.studies.overall());
    let mut figures = Vec::new();
    if solo.played > 0 {
        figures.push(figure(
            "🏆",
            solo.won,
            t!("figure-wins"),
            t!("figure-of-played", n = solo.played, rate = solo.percent()),
        ));
        figures.push(figure(
            "🔥",
            *streak,
            t!("figure-streak"),
            t!("flight-best", n = *best_streak),
        ));
    }
    let is_whole = page.summary.filter == Filter::default();
    if !calendar.0.is_empty() && is_whole {
        figures.push(figure(
            "☀️",
            calendar.streak(view.now.date()),
            t!("figure-daily"),
            t!("figure-days", n = calendar.0.len()),
        ));
    }
    if let Some(bests) = flights.overall() {
        let detail =
            i18n::flights::bests(bests).filter(|_| bests[1..].iter().any(|&best| best > 0));
        let best = bests.into_iter().max().unwrap_or(0);
        figures.push(figure(
            "🎈",
            best,
            t!("mode-voyage"),
            detail.unwrap_or_else(|| t!("figure-best-score")),
        ));
    }
    if evil.played > 0 {
        figures.push(figure(
            "😈",
            evil.won,
            t!("mode-evil"),
            t!("wins-of", won = evil.won, played = evil.played),
        ));
    }
    let teams = page
        .matches
        .iter()
        .filter(|(mode, _)| *mode == Mode::Teams && is_whole);
    if let Some(best) = teams
        .flat_map(|(_, past)| &past.scores)
        .map(|&(_, score)| score)
        .max()
    {
        figures.push(figure(
            "🏅",
            best,
            t!("mode-teams"),
            t!("figure-best-score"),
        ));
    }
    if *stumped > 0 {
        figures.push(figure(
            "💌",
            *stumped,
            t!("mode-own-word"),
            t!("stumped-times", n = *stumped),
        ));
    }
    if learned.known + learned.learning > 0 && is_whole {
        figures.push(figure(
            "📖",
            learned.known + learned.learning,
            t!("figure-learned"),
            i18n::learning::progress(learned),
        ));
    }
    figures
}

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    page @ HistoryPage { summary, .. }: &HistoryPage,
    month: &mut Option<Date>,
) {
    let figures = figures(cx.view, page);
    let is_beside =
        ui.available_width() > CALENDAR.x + 2.0 * (FIGURE.x + GAP) && !figures.is_empty();
    let (top, width) = (
        ui.cursor().min,
        ui.available_width() - if is_beside { CALENDAR.x + GAP } else { 0.0 },
    );
    ui.scope_builder(
        UiBuilder::new().max_rect(Rect::from_min_size(top, vec2(width, 0.0))),
        |ui| {
            let rows = figures
                .len()
                .div_ceil(layout::columns(
                    ui,
                    figures.len(),
                    if figures.len() > 3 { FIGURE.x } else { width },
                ))
                .max(1);
            let (narrowest, filling) = (
                if figures.len() > 3 || !is_beside {
                    FIGURE.x
                } else {
                    width
                },
                (CALENDAR.y + GAP) / rows as f32 - GAP,
            );
            let height = if is_beside {
                filling.max(FIGURE.y)
            } else {
                FIGURE.y * f32::from(!figures.is_empty())
            };
            let mut places = layout::grid(ui, figures.len(), narrowest, height);
            if let Some(last) = places.last_mut() {
                last.max.x = top.x + width;
            }
            for (rect, figure) in places.into_iter().zip(&figures) {
                paint(ui, rect, figure);
            }
        },
    );
    let place = if is_beside {
        Rect::from_min_size(top + vec2(width + GAP, 0.0), CALENDAR)
    } else {
        ui.allocate_space(vec2(width, CALENDAR.y)).1
    };
    cx.send(calendar::calendar(ui, place, cx.view, month).map(Action::Do));
    let Totals {
        solo, evil, rounds, ..
    } = summary.totals;
    if solo.played > 0 && rounds > (solo.played + evil.played) as usize {
        let which = text::muted(ui, t!("figures-about"));
        text::stop(ui, &which);
    }
    history::show(ui, cx, page, &t!("recent-rounds"), RECENT.min(rounds));
    chart::bars(ui, &t!("chart-misses"), &misses(&summary.totals));
    chart::bars(ui, &t!("chart-categories"), &categories(summary));
}

fn paint(
    ui: &Ui,
    rect: Rect,
    Figure {
        emoji,
        value,
        name,
        detail,
    }: &Figure,
) {
    let inside = layout::card_at(ui, rect);
    let inside = Rect::from_center_size(inside.center(), vec2(inside.width(), FIGURE.y - 14.0));
    let side = (inside.width() * 0.2).min(60.0);
    emoji::paint(ui, inside.with_max_x(inside.left() + side), emoji);
    let mut room = inside.with_min_x(inside.left() + side + 1.4 * GAP);
    Style::Strong
        .of(name)
        .paint(ui, take_top(&mut room, 20.0, 0.0));
    Style::Figure
        .of(grouped(*value))
        .paint(ui, take_top(&mut room, 38.0, 0.0));
    Style::Small.of(detail).paint(ui, room);
    text::describe_stop(ui, rect.shrink(3.0), emoji, || {
        format!("{}. {detail}", t!("labelled", label = name, value = *value))
    });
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
        label: i18n::category(category),
        name: i18n::category(category),
        share: score.percent() as f32 / 100.0,
        value: t!("won-of", won = score.won, played = score.played),
    });
    bars.collect()
}
