//! What stands at the top of the stage: the way out, the chip that says what is being played, and how far that is.

use egui::accesskit::Role;
use egui::{CursorIcon, Id, Sense, Ui, WidgetInfo, vec2};

use super::basket::{self, Basket};
use super::parts::corner_width;
use super::scoreboard::scoreboard;
use super::scores::Scores;
use crate::i18n::{self, dotted, flights, matches, rounds};
use crate::play::scene::{Company, Count, Heading, Standings};
use crate::play::{Act, MatchKind, Mode, Scene, Slot, SlotCommand, Start, View};
use crate::ui::access::announcer::TIME_IS_SHORT;
use crate::ui::action::{Action, Cx};
use crate::ui::art::route::route;
use crate::ui::forms::Ask;
use crate::ui::kit::button::{Button, Icon, button, sign};
use crate::ui::kit::{Pressed, Style, layout, plate, show_focus, text, touched};
use crate::ui::screens::choices::WhatToPlay;
use crate::ui::screens::record::calendar::Days;
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{CONTROL, GAP, PADDING, palette};

const ROUTE: f32 = 250.0;

/// Gives the room that it takes.
pub fn show(ui: &mut Ui, cx: &mut Cx<'_>) -> egui::Rect {
    let header = |ui: &mut Ui| {
        ui.set_max_width(ui.available_width() - corner_width(ui));
        if layout::is_narrow(ui) {
            ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        }
        ui.horizontal(|ui| row(ui, cx));
        if let Some(Company::Match(standings)) = company(cx.view) {
            let pressed = scoreboard(ui, standings, matches!(cx.view.scene, Scene::Guessing(_)));
            if pressed && standings.plan.kind != MatchKind::Computer {
                cx.act(Action::open(Scores));
            }
        }
    };
    ui.scope(header).response.rect
}

fn company<'a>(view: &'a View<'_>) -> Option<&'a Company> {
    view.scene.stage().map(|stage| &stage.company)
}

fn heading<'a>(view: &'a View<'_>) -> Option<&'a Heading> {
    match &view.scene {
        Scene::Showing(it) => Some(&it.heading),
        Scene::Spelling(it) => Some(&it.heading),
        Scene::Correction(it) => Some(&it.heading),
        scene => scene.stage().map(|stage| &stage.heading),
    }
}

fn leaving(view: &View<'_>) -> Option<(Button, Action)> {
    let name = match view.started? {
        _ if view.work.as_ref().is_some_and(|work| work.here) => t!("work-stop"),
        Start::Match(..) => {
            return Some((
                sign(Icon::Cross, t!("end-match")),
                Act::EndMatch(true).into(),
            ));
        }
        Start::Missing(_) | Start::Challenge(_) | Start::Rematch(..) | Start::Test(_) => {
            t!("back-to-game")
        }
        Start::Daily(Some(_)) | Start::DailyVoyage => t!("todays-word"),
        start if start.slot() == Slot::Modes => t!("all-modes"),
        _ => return None,
    };
    Some((sign(Icon::Back, name), SlotCommand::Leave.into()))
}

fn row(ui: &mut Ui, cx: &mut Cx<'_>) {
    let view = cx.view;
    if let Some((way_out, action)) = leaving(view)
        && ui.add(way_out).pressed()
    {
        cx.act(action);
    }
    let extras = extras(ui, view);
    let flight = view.scene.flight();
    let for_extras = extras
        .iter()
        .map(|(button, _)| button.width(ui).min(ui.available_width() / 2.0) + GAP);
    let kept = for_extras.sum::<f32>() + flight.map_or(0.0, |_| basket::WIDTH + GAP);
    let (mut title, mut detail, mut facts) = words(view);
    // What has no room beside the chip takes the place of the rules, which the counter shows too.
    if layout::is_narrow(ui) && !facts.is_empty() {
        detail = std::mem::take(&mut facts);
    }
    if title.is_empty() {
        title = std::mem::take(&mut detail);
    }
    let pressed = chip(
        ui,
        &title,
        &detail,
        WhatToPlay::is_offered(view),
        ui.available_width() - kept,
    );
    if pressed {
        cx.act(Action::open(WhatToPlay));
    }
    if let Some(flight) = flight
        && basket::pill(ui, &flight.log.basket)
    {
        cx.act(Action::open(Basket));
    }
    for (button, action) in extras {
        let (_, place) =
            ui.allocate_space(vec2(button.width(ui).min(ui.available_width()), CONTROL));
        if button.at(ui, place).pressed() {
            cx.act(action);
        }
    }
    match (company(view), &view.scene) {
        _ if let Some(flight) = flight
            && ui.available_width() > ROUTE + 70.0 =>
        {
            let (_, place) = ui.allocate_space(vec2(ROUTE, CONTROL));
            route(ui, place, flight);
            facts = t!("flight-score", n = flight.log.score());
        }
        (Some(Company::Match(standings)), Scene::Guessing(_)) => return turn(ui, standings, facts),
        _ => {}
    }
    if !facts.is_empty() {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
        Style::Muted.of(facts).ink(palette(ui).text).put(ui, place);
    }
}

/// The chip's two parts, and what is written beside it.
fn words(view: &View<'_>) -> (String, String, String) {
    let Some(heading) = heading(view) else {
        let mode = view.started.and_then(|start| rounds::mode(start.mode()));
        return (
            mode.unwrap_or_else(|| t!("what-to-play")),
            String::new(),
            view.scene.flight().map(flights::score).unwrap_or_default(),
        );
    };
    let has_an_end = heading
        .count
        .filter(|count| !matches!(count, Count::Round(_, None)));
    let mut title = heading.category.as_ref().map(i18n::category);
    let mut facts = rounds::count(has_an_end);
    let mode = rounds::mode(heading.mode).filter(|_| heading.mode != Mode::Daily);
    let rules = view
        .scene
        .stage()
        .filter(|_| view.scene.flight().is_none())
        .map(|stage| rounds::rules(stage.board.rules));
    if let Some(Company::Flight(flight)) = company(view) {
        facts = dotted([facts, t!("flight-score", n = flight.log.score())]);
    }
    let streak = view.calendar().streak(view.now.date());
    if heading.mode == Mode::Daily && streak > 0 {
        facts = dotted([facts, t!("daily-streak", n = streak)]);
    }
    match &view.work {
        Some(work) if work.here && heading.mode != Mode::Test => {
            title = Some(i18n::class::work(work))
        }
        Some(work) if work.left == 0 && view.slot == Slot::Play => {
            facts = dotted([facts, i18n::class::work(work)])
        }
        _ => {}
    }
    let mut parts = [title, mode, rules].into_iter().flatten();
    (
        parts.next().unwrap_or_default(),
        parts.next().unwrap_or_default(),
        facts,
    )
}

/// The buttons that a scene has beside its chip.
fn extras(ui: &Ui, view: &View<'_>) -> Vec<(Button, Action)> {
    if !matches!(view.started, Some(Start::Daily(_))) {
        return Vec::from_iter(work_or_clock(view));
    }
    let calendar = sign(Icon::Calendar, t!("calendar"));
    let name = t!("mode-daily-voyage");
    let label = if layout::is_narrow(ui) { "" } else { &name };
    let voyage = button(label).icon(Icon::Emoji("🎈")).name(name);
    vec![
        (calendar, Action::open(Days::default())),
        (voyage, Start::DailyVoyage.into()),
    ]
}

fn work_or_clock(view: &View<'_>) -> Option<(Button, Action)> {
    match (&view.work, &view.scene) {
        (Some(work), _) if !work.here && work.left > 0 && view.slot == Slot::Play => Some((
            button(t!("work-go-on", name = &work.name)).primary(),
            SlotCommand::Work.into(),
        )),
        (Some(work), _)
            if work.left == 0 && work.is_from_file && !work.here && view.slot == Slot::Play =>
        {
            Some((button(t!("save-results")), Action::Ask(Ask::Results)))
        }
        (_, Scene::Guessing(it)) if !it.is_computers() => {
            let timer = it.timer().filter(|timer| !timer.paused)?;
            let clock = button(t!("seconds", n = timer.seconds()))
                .name(t!("pause"))
                .icon(Icon::Emoji("⏳"));
            let mut clock = clock.tip(format!("{} ({})", t!("pause"), Shortcut::Pause.written()));
            if timer.seconds() <= TIME_IS_SHORT {
                clock = clock.danger();
            }
            Some((clock, Act::Pause(true).into()))
        }
        _ => None,
    }
}

fn turn(ui: &mut Ui, standings: &Standings, round: String) {
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
    let whose = matches::whose_turn(standings);
    if standings.plan.kind != MatchKind::Computer
        && let Some(timer) = standings.timer
    {
        text::describe(ui, place, &t!("seconds", n = timer.seconds()));
    }
    // The marked seat says the same.
    if layout::is_narrow(ui) {
        return drop(text::describe(ui, place, &whose));
    }
    let round = Style::Muted
        .of(round)
        .right()
        .ink(palette(ui).text)
        .put(ui, place);
    Style::Title
        .of(whose)
        .ink(palette(ui).accent)
        .put(ui, place.with_max_x(round.rect.left() - GAP));
}

/// Gives true if it was pressed. One that `opens` nothing is only a label.
fn chip(ui: &mut Ui, title: &str, detail: &str, opens: bool, widest: f32) -> bool {
    let colours = palette(ui);
    let said = dotted([title.into(), detail.into()]);
    let title = Style::Strong.of(title);
    let detail = Style::Body.of(format!("· {detail}")).ink(colours.muted);
    let ends = PADDING + if opens { CONTROL } else { PADDING };
    let short = title.width(ui) + ends;
    let long = title.width(ui) + detail.width(ui) + ends + 6.0;
    let has_detail = said != title.words && long <= widest;
    let (_, rect) = ui.allocate_space(vec2(
        if has_detail { long } else { short.min(widest) },
        CONTROL,
    ));
    let response = ui.interact(
        rect,
        Id::unique("chip"),
        if opens {
            Sense::click()
        } else {
            Sense::hover()
        },
    );
    let fill = if opens {
        touched(ui, &response, colours.surface)
    } else {
        colours.surface
    };
    plate(ui, rect, CONTROL / 2.0, fill, colours.outline);
    let inside = rect
        .with_min_x(rect.left() + PADDING)
        .with_max_x(rect.right() + PADDING - ends + 2.0);
    let taken = title.paint(ui, inside);
    if has_detail {
        detail.paint(ui, inside.with_min_x(taken.right() + 5.0));
    }
    if !opens {
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &said));
        return false;
    }
    Icon::Down.paint(
        ui,
        rect.with_min_x(rect.right() - CONTROL).shrink(7.0),
        colours.muted,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("what-to-play")));
    ui.accesskit_node_builder(response.id, |node| node.set_description(said));
    show_focus(ui, &response, CONTROL / 2.0);
    response.on_hover_cursor(CursorIcon::PointingHand).pressed()
}
