//! A month of daily words.

use egui::accesskit::Role;
use egui::{CursorIcon, Rect, Sense, Ui, WidgetInfo, vec2};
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
    let (days, today) = (view.calendar(), view.now.date());
    let mut room = layout::card_at(ui, rect);
    let first = month.unwrap_or(today).first_of_month();
    let title = t!(
        "month",
        month = first.month(),
        year = first.year().to_string()
    );
    let head = layout::take_top(&mut room, 32.0, 0.0);
    Style::Strong
        .of(dotted([t!("mode-daily"), title.clone()]))
        .centred()
        .paint(ui, head.shrink2(vec2(CONTROL, 0.0)));
    for (label, name, place, to) in [
        (
            "‹",
            t!("month-previous"),
            head.with_max_x(head.left() + CONTROL),
            first.yesterday(),
        ),
        (
            "›",
            t!("month-next"),
            head.with_min_x(head.right() - CONTROL),
            first.last_of_month().tomorrow(),
        ),
    ] {
        if button(label).quiet().name(name).at(ui, place).clicked() {
            *month = to.ok();
            ui.request_repaint();
        }
    }
    let offset = first.weekday().to_monday_zero_offset();
    let step = room.size()
        / vec2(
            7.0,
            f32::from((offset + first.days_in_month() + 6) / 7) + 1.0,
        );
    let cell = |index: i8| {
        Rect::from_min_size(
            room.min + step * vec2(f32::from(index % 7), f32::from(index / 7)),
            step,
        )
    };
    for (index, name) in (0..7).zip(t!("weekdays").split(' ')) {
        Style::Small.of(name).centred().paint(ui, cell(index));
    }
    let dates = std::iter::successors(Some(first), |day| day.tomorrow().ok())
        .take(first.days_in_month() as usize);
    let listed = |result: Day| {
        let found = dates
            .clone()
            .filter(|day| days.0.get(day).is_some_and(|day| day.0 == result));
        found
            .map(|day| day.day().to_string())
            .reduce(|all, day| format!("{all}, {day}"))
            .unwrap_or_else(|| t!("none"))
    };
    text::describe_stop(ui, room, "days", || {
        t!(
            "month-in-words",
            month = &title,
            won = listed(Day::Won),
            lost = listed(Day::Lost)
        )
    });
    let place = |day: Date| {
        Rect::from_center_size(
            cell(6 + offset + day.day()).center(),
            egui::Vec2::splat(step.min_elem() * 0.9),
        )
    };
    // The days that can be chosen are one stop of the Tab key, and the arrows move among them.
    let choices: Vec<_> = dates
        .clone()
        .filter_map(|day| Some((day, choose(&days, day, today)?)))
        .collect();
    let weeks: Vec<usize> = choices.chunks(7).map(<[_]>::len).collect();
    let roving = (!choices.is_empty())
        .then(|| Roving::new(ui, ui.scope_id().with(first.to_string()), &weeks));
    let mut chosen = None;
    for day in dates.clone() {
        let nth = choices.iter().position(|(it, _)| *it == day);
        let response = nth.zip(roving.as_ref()).map(|(nth, roving)| {
            roving.interact(ui, place(day), (nth / 7, nth % 7), Sense::click())
        });
        if show_day(
            ui,
            place(day),
            response,
            days.0.get(&day).map(|it| it.0),
            (day, today),
        ) {
            chosen = nth.map(|nth| choices[nth].1.clone());
        }
    }
    chosen
}

/// A won day is filled, and a lost one struck through. Gives true if it was pressed.
fn show_day(
    ui: &Ui,
    place: Rect,
    response: Option<egui::Response>,
    result: Option<Day>,
    (day, today): (Date, Date),
) -> bool {
    let (colours, painter, centre, radius) = (
        palette(ui),
        ui.painter(),
        place.center(),
        place.width() / 2.0,
    );
    let (state, style, ink) = match result {
        Some(Day::Won) => (t!("outcome-won"), Style::Strong, colours.on_accent),
        Some(Day::Lost) => (t!("outcome-lost"), Style::Strong, colours.warning),
        Some(Day::Gentle | Day::Late) => (t!("day-played"), Style::Strong, colours.text),
        None => (
            t!("play"),
            Style::Body,
            if response.is_some() {
                colours.text
            } else {
                colours.faint
            },
        ),
    };
    let mut pressed = false;
    if let Some(response) = response.map(|it| it.on_hover_cursor(CursorIcon::PointingHand)) {
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                t!("labelled", label = i18n::date(day), value = &state),
            )
        });
        painter.circle_filled(centre, radius, touched(ui, &response, colours.surface));
        show_focus(ui, &response, radius);
        pressed = response.pressed();
    }
    let reach = vec2(0.7, -0.7) * radius;
    match result {
        Some(Day::Gentle | Day::Late) => {
            _ = painter.circle(centre, radius - 1.0, colours.spent, (1.5, colours.accent))
        }
        Some(Day::Won) => _ = painter.circle_filled(centre, radius, colours.accent),
        Some(Day::Lost) => {
            _ = painter.line_segment([centre - reach, centre + reach], (1.5, colours.warning))
        }
        None => {}
    }
    if day == today {
        painter.circle_stroke(centre, radius, (1.5, colours.text));
    }
    style
        .of(day.day().to_string())
        .centred()
        .ink(ink)
        .paint(ui, place);
    pressed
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
        text::body(
            ui,
            t!(
                "daily-streak",
                n = cx.view.calendar().streak(cx.view.now.date())
            ),
        );
        text::muted(ui, t!("calendar-about"));
        crate::ui::screens::dialogs::close(ui, cx);
    }
}
