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
    let totals = &page.summary.totals;
    let Totals { solo, evil, .. } = totals;
    let (calendar, learned) = (view.calendar(), view.studies.overall());
    let is_whole = page.summary.filter == Filter::default();
    let mut figures = Vec::new();
    if solo.played > 0 {
        let detail = t!("figure-of-played", n = solo.played, rate = solo.percent());
        figures.push(figure("🏆", solo.won, t!("figure-wins"), detail));
        let detail = t!("flight-best", n = totals.best_streak);
        figures.push(figure("🔥", totals.streak, t!("figure-streak"), detail));
    }
    if is_whole && !calendar.0.is_empty() {
        let streak = calendar.streak(view.now.date());
        let detail = t!("figure-days", n = calendar.0.len());
        figures.push(figure("☀️", streak, t!("figure-daily"), detail));
    }
    figures.extend(voyage(totals));
    if evil.played > 0 {
        let detail = t!("wins-of", won = evil.won, played = evil.played);
        figures.push(figure("😈", evil.won, t!("mode-evil"), detail));
    }
    if is_whole {
        figures.extend(teams(page));
    }
    if totals.stumped > 0 {
        let detail = t!("stumped-times", n = totals.stumped);
        figures.push(figure("💌", totals.stumped, t!("mode-own-word"), detail));
    }
    let words = learned.known + learned.learning;
    if is_whole && words > 0 {
        let detail = i18n::learning::progress(learned);
        figures.push(figure("📖", words, t!("figure-learned"), detail));
    }
    figures
}

fn voyage(totals: &Totals) -> Option<Figure> {
    let bests = totals.flights.overall()?;
    let detail = match i18n::flights::bests(bests) {
        Some(each) if bests[1..].iter().any(|&best| best > 0) => each,
        _ => t!("figure-best-score"),
    };
    let best = bests.into_iter().max().unwrap_or(0);
    Some(figure("🎈", best, t!("mode-voyage"), detail))
}

fn teams(page: &HistoryPage) -> Option<Figure> {
    let matches = page.matches.iter().filter(|(mode, _)| *mode == Mode::Teams);
    let scores = matches.flat_map(|(_, past)| &past.scores);
    let best = scores.map(|&(_, score)| score).max()?;
    let detail = t!("figure-best-score");
    Some(figure("🏅", best, t!("mode-teams"), detail))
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
    let top = ui.cursor().min;
    let width = ui.available_width() - if is_beside { CALENDAR.x + GAP } else { 0.0 };
    let room = Rect::from_min_size(top, vec2(width, 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(room), |ui| {
        let mut places = if is_beside {
            as_tall_as_the_calendar(ui, figures.len(), width)
        } else {
            let height = if figures.is_empty() { 0.0 } else { FIGURE.y };
            layout::grid(ui, figures.len(), FIGURE.x, height)
        };
        if let Some(last) = places.last_mut() {
            last.max.x = room.right();
        }
        for (rect, figure) in places.into_iter().zip(&figures) {
            paint(ui, rect, figure);
        }
    });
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
        Style::Muted.of(t!("figures-about")).show_as_stop(ui);
    }
    history::show(ui, cx, page, &t!("recent-rounds"), RECENT.min(rounds));
    chart::bars(ui, &t!("chart-misses"), &misses(&summary.totals));
    chart::bars(ui, &t!("chart-categories"), &categories(summary));
}

/// Room for so many figures. Up to three stand in one column.
fn as_tall_as_the_calendar(ui: &mut Ui, count: usize, width: f32) -> Vec<Rect> {
    let narrowest = if count > 3 { FIGURE.x } else { width };
    let rows = count.div_ceil(layout::columns(ui, count, narrowest));
    let height = (CALENDAR.y + GAP) / rows as f32 - GAP;
    layout::grid(ui, count, narrowest, height.max(FIGURE.y))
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
    if most == 0 {
        return Vec::new();
    }
    let bar = |(n, &rounds): (usize, &u32)| Bar {
        label: format!("{n}{}", if n + 1 == misses.len() { "+" } else { "" }),
        name: t!("misses", misses = n) + if n + 1 == misses.len() { " +" } else { "" },
        share: rounds as f32 / most as f32,
        value: grouped(rounds.into()),
    };
    misses.iter().enumerate().map(bar).collect()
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
