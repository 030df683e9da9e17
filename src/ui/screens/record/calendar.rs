//! A month of daily words.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, Sense, Ui, WidgetInfo, vec2};
use jiff::civil::Date;

use crate::i18n;
use crate::play::{Calendar, Command, Day, HistoryCommand, Start, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::Style;
use crate::ui::kit::button::button;
use crate::ui::kit::{Pressed, layout, show_focus, text, touched};
use crate::ui::theme::{self, CONTROL, SMALL, palette};
use crate::words::daily;

/// Shows the month of `month`, which its buttons move. A won day is filled, a lost one struck through.
/// Gives what the day that was pressed does.
fn calendar(
    ui: &mut Ui,
    rect: Rect,
    days: &Calendar,
    today: Date,
    month: &mut Option<Date>,
) -> Option<Command> {
    let colours = palette(ui);
    let mut room = layout::card_at(ui, rect);
    let first = month.unwrap_or(today).first_of_month();
    let head = layout::take_top(&mut room, 28.0, 2.0);
    let title = t!(
        "month",
        month = first.month(),
        year = first.year().to_string()
    );
    if button("‹")
        .quiet()
        .name(t!("month-previous"))
        .at(ui, head.with_max_x(head.left() + CONTROL))
        .pressed()
    {
        *month = first.yesterday().ok();
    }
    Style::Strong
        .of(&title)
        .centred()
        .paint(ui, head.shrink2(vec2(CONTROL, 0.0)));
    if button("›")
        .quiet()
        .name(t!("month-next"))
        .at(ui, head.with_min_x(head.right() - CONTROL))
        .pressed()
    {
        *month = first.last_of_month().tomorrow().ok();
    }
    let offset = first.weekday().to_monday_zero_offset();
    let weeks = (offset + first.days_in_month() + 6) / 7;
    let step = room.size() / vec2(7.0, f32::from(weeks) + 1.0);
    let cell = |index: i8| {
        Rect::from_min_size(
            room.min + step * vec2(f32::from(index % 7), f32::from(index / 7)),
            step,
        )
    };
    for (index, name) in (0..7).zip(t!("weekdays").split(' ')) {
        Style::Small.of(name).centred().paint(ui, cell(index));
    }
    let month_days = || {
        std::iter::successors(Some(first), |day| day.tomorrow().ok())
            .take(first.days_in_month() as usize)
    };
    let mut chosen = None;
    for day in month_days() {
        let centre = cell(6 + offset + day.day()).center();
        let radius = step.min_elem() * 0.45;
        let result = days.0.get(&day).map(|&(result, _)| result);
        let command = choose(days, day, today);
        if command.is_some() {
            let place = Rect::from_center_size(centre, egui::Vec2::splat(2.0 * radius));
            let response = ui
                .interact(place, ui.scope_id().with(day.to_string()), Sense::click())
                .on_hover_cursor(CursorIcon::PointingHand);
            let state = result.map_or_else(
                || t!("play"),
                |result| match result {
                    Day::Won => t!("outcome-won"),
                    Day::Lost => t!("outcome-lost"),
                    Day::Gentle | Day::Late => t!("day-played"),
                },
            );
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    t!("labelled", label = i18n::date(day), value = &state),
                )
            });
            ui.painter()
                .circle_filled(centre, radius, touched(ui, &response, colours.surface));
            show_focus(ui, &response, radius);
            chosen = chosen.or(command.clone().filter(|_| response.pressed()));
        }
        match result {
            Some(Day::Gentle | Day::Late) => {
                ui.painter()
                    .circle(centre, radius - 1.0, colours.spent, (1.5, colours.accent));
            }
            Some(Day::Won) => drop(ui.painter().circle_filled(centre, radius, colours.accent)),
            Some(Day::Lost) => drop(ui.painter().line_segment(
                [
                    centre + vec2(-0.7, 0.7) * radius,
                    centre + vec2(0.7, -0.7) * radius,
                ],
                (1.5, colours.warning),
            )),
            None => {}
        }
        if day == today {
            ui.painter()
                .circle_stroke(centre, radius, (1.5, colours.text));
        }
        let ink = match result {
            Some(Day::Won) => colours.on_accent,
            Some(Day::Lost) => colours.warning,
            _ if command.is_some() => colours.text,
            _ => colours.muted,
        };
        let font = if result.is_some() {
            theme::bold(SMALL)
        } else {
            theme::regular(SMALL)
        };
        ui.painter()
            .text(centre, Align2::CENTER_CENTER, day.day(), font, ink);
    }
    text::describe_stop(ui, room, "days", || {
        let list = |result: Day| {
            let found: Vec<String> = month_days()
                .filter(|day| days.0.get(day).is_some_and(|day| day.0 == result))
                .map(|day| day.day().to_string())
                .collect();
            if found.is_empty() {
                t!("none")
            } else {
                found.join(", ")
            }
        };
        t!(
            "month-in-words",
            month = &title,
            won = list(Day::Won),
            lost = list(Day::Lost)
        )
    });
    chosen
}

/// What choosing a day does: it shows its round, or else plays it, if it has had a word.
fn choose(days: &Calendar, day: Date, today: Date) -> Option<Command> {
    match days.0.get(&day) {
        Some(&(_, uid)) => Some(HistoryCommand::Inspect(Some(uid)).into()),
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
        cx.send(
            calendar(
                ui,
                rect,
                &cx.view.calendar(),
                cx.view.now.date(),
                &mut self.0,
            )
            .map(Action::Submit),
        );
        text::muted(ui, t!("calendar-about"));
        crate::ui::screens::dialogs::close(ui, cx);
    }
}
