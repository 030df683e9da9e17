//! A month of daily words.

use egui::accesskit::Role;
use egui::{Color32, CursorIcon, Rect, Response, Sense, Ui, WidgetInfo, vec2};
use jiff::civil::Date;

use crate::i18n::{self, dotted};
use crate::play::{Calendar, Command, Day, HistoryCommand, Start, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::Style;
use crate::ui::kit::button::button;
use crate::ui::kit::roving::Roving;
use crate::ui::kit::{Pressed, layout, show_focus, text, touched};
use crate::ui::theme::{CONTROL, palette};
use crate::words::daily;

/// Shows the month of `month`, which its buttons move. Gives what the day that was pressed does.
pub fn calendar(
    ui: &mut Ui,
    rect: Rect,
    view: &View<'_>,
    month: &mut Option<Date>,
) -> Option<Command> {
    let mut room = layout::card_at(ui, rect);
    let first = month.unwrap_or(view.now.date()).first_of_month();
    head(ui, layout::take_top(&mut room, 32.0, 0.0), first, month);
    let offset = first.weekday().to_monday_zero_offset();
    let weeks = (offset + first.days_in_month() + 6) / 7;
    let step = room.size() / vec2(7.0, f32::from(weeks) + 1.0);
    let cell = |index: i8| {
        let corner = room.min + step * vec2(f32::from(index % 7), f32::from(index / 7));
        Rect::from_min_size(corner, step)
    };
    for (index, name) in (0..7).zip(t!("weekdays").split(' ')) {
        Style::Small.of(name).centred().paint(ui, cell(index));
    }
    text::describe_stop(ui, room, "days", || in_words(&view.calendar(), first));
    let size = egui::Vec2::splat(step.min_elem() * 0.9);
    days(ui, view, first, |day| {
        Rect::from_center_size(cell(6 + offset + day.day()).center(), size)
    })
}

fn title(first: Date) -> String {
    let year = first.year().to_string();
    t!("month", month = first.month(), year = year)
}

/// The days of the month that starts on `first`.
fn dates(first: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(first), |day| day.tomorrow().ok())
        .take(first.days_in_month() as usize)
}

fn head(ui: &Ui, rect: Rect, first: Date, month: &mut Option<Date>) {
    Style::Strong
        .of(dotted([t!("mode-daily"), title(first)]))
        .centred()
        .paint(ui, rect.shrink2(vec2(CONTROL, 0.0)));
    let left = rect.with_max_x(rect.left() + CONTROL);
    let right = rect.with_min_x(rect.right() - CONTROL);
    let last = first.last_of_month();
    for (label, name, place, to) in [
        ("‹", t!("month-previous"), left, first.yesterday()),
        ("›", t!("month-next"), right, last.tomorrow()),
    ] {
        if button(label).quiet().name(name).at(ui, place).clicked() {
            *month = to.ok();
            ui.request_repaint();
        }
    }
}

fn in_words(days: &Calendar, first: Date) -> String {
    let listed = |result: Day| {
        dates(first)
            .filter(|day| days.0.get(day).is_some_and(|day| day.0 == result))
            .map(|day| day.day().to_string())
            .reduce(|all, day| format!("{all}, {day}"))
            .unwrap_or_else(|| t!("none"))
    };
    t!(
        "month-in-words",
        month = title(first),
        won = listed(Day::Won),
        lost = listed(Day::Lost)
    )
}

/// Those that can be chosen are one stop of the Tab key, and the arrows move among them.
fn days(ui: &Ui, view: &View<'_>, first: Date, place: impl Fn(Date) -> Rect) -> Option<Command> {
    let (days, today) = (view.calendar(), view.now.date());
    let choices: Vec<_> = dates(first)
        .filter_map(|day| Some((day, choose(&days, day, today)?)))
        .collect();
    let weeks: Vec<usize> = choices.chunks(7).map(<[_]>::len).collect();
    let roving = Roving::new(ui, ui.scope_id().with(first.to_string()), &weeks);
    let mut chosen = None;
    for day in dates(first) {
        let result = days.0.get(&day).map(|it| it.0);
        let mut ink = palette(ui).faint;
        if let Some(nth) = choices.iter().position(|(it, _)| *it == day) {
            let response = roving.interact(ui, place(day), (nth / 7, nth % 7), Sense::click());
            if day_button(ui, response, day, result) {
                chosen = Some(choices[nth].1.clone());
            }
            ink = palette(ui).text;
        }
        paint_day(ui, place(day), (day, today), result, ink);
    }
    chosen
}

/// Gives true if it was pressed.
fn day_button(ui: &Ui, response: Response, day: Date, result: Option<Day>) -> bool {
    let state = match result {
        Some(Day::Won) => t!("outcome-won"),
        Some(Day::Lost) => t!("outcome-lost"),
        Some(Day::Gentle | Day::Late) => t!("day-played"),
        None => t!("play"),
    };
    let name = || t!("labelled", label = i18n::date(day), value = &state);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    let radius = response.rect.width() / 2.0;
    let fill = touched(ui, &response, palette(ui).surface);
    ui.painter()
        .circle_filled(response.rect.center(), radius, fill);
    show_focus(ui, &response, radius);
    response.on_hover_cursor(CursorIcon::PointingHand).pressed()
}

/// A won day is filled, and a lost one struck through. `ink` is for one that has no result.
fn paint_day(ui: &Ui, place: Rect, (day, today): (Date, Date), result: Option<Day>, ink: Color32) {
    let (colours, painter) = (palette(ui), ui.painter());
    let (centre, radius) = (place.center(), place.width() / 2.0);
    let (style, ink) = match result {
        Some(Day::Gentle | Day::Late) => {
            painter.circle(centre, radius - 1.0, colours.spent, (1.5, colours.accent));
            (Style::Strong, colours.text)
        }
        Some(Day::Won) => {
            painter.circle_filled(centre, radius, colours.accent);
            (Style::Strong, colours.on_accent)
        }
        Some(Day::Lost) => {
            let reach = vec2(0.7, -0.7) * radius;
            painter.line_segment([centre - reach, centre + reach], (1.5, colours.warning));
            (Style::Strong, colours.warning)
        }
        None => (Style::Body, ink),
    };
    if day == today {
        painter.circle_stroke(centre, radius, (1.5, colours.text));
    }
    let number = style.of(day.day().to_string());
    number.centred().ink(ink).paint(ui, place);
}

/// What choosing a day does: it shows its round, or else plays it, if it has had a word.
fn choose(days: &Calendar, day: Date, today: Date) -> Option<Command> {
    match days.0.get(&day) {
        Some(&(_, uid)) => Some(HistoryCommand::Inspect(Some(uid)).into()),
        None if day == today => Some(Start::Daily(None).into()),
        None => (daily::FIRST_DAY..today)
            .contains(&day)
            .then(|| Start::Daily(Some(day)).into()),
    }
}

/// With a day in the month on show, if that is not this one.
#[derive(Default)]
pub struct Days(Option<Date>);

impl Dialog for Days {
    fn title(&self, _: &View<'_>) -> String {
        t!("calendar")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 300.0));
        cx.send(calendar(ui, rect, cx.view, &mut self.0).map(Action::Submit));
        let streak = cx.view.calendar().streak(cx.view.now.date());
        text::body(ui, t!("daily-streak", n = streak));
        text::muted(ui, t!("calendar-about"));
        crate::ui::screens::dialogs::close(ui, cx);
    }
}
