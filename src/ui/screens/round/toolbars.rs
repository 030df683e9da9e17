//! What stands above a round: the pickers, the daily streak, or a match's scores.

use egui::{Ui, vec2};

use super::scoreboard::scoreboard;
use super::scores::Scores;
use crate::game::RuleSet;
use crate::i18n::{self, learning, matches};
use crate::play::scene::{Company, Standings};
use crate::play::{
    Act, Lesson, MatchKind, Mode, Offer, Scene, Slot, SlotCommand, Source, Start, WorkView,
};
use crate::ui::access::announcer::TIME_IS_SHORT;
use crate::ui::action::{Action, Cx};
use crate::ui::kit::Style;
use crate::ui::kit::button::{self, button};
use crate::ui::kit::{Pressed, layout, progress, text};
use crate::ui::screens::choices;
use crate::ui::screens::record::calendar::Days;
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{self, palette};

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    let view = cx.view;
    if layout::is_narrow(ui) {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    }
    if let Some(Company::Match(standings)) = view.scene.stage().map(|stage| &stage.company) {
        return seats(ui, cx, standings);
    }
    let is_child = view.profiles.look().first_words;
    match &view.work {
        Some(work) if work.here => return at_work(ui, cx, work),
        Some(work) if view.slot == Slot::Play && work.left > 0 => {
            let go_on = ui.add(button(t!("work-go-on", name = &work.name)).primary());
            cx.send(go_on.pressed().then_some(SlotCommand::Work));
        }
        Some(work) if view.slot == Slot::Play && !is_child => figure(ui, &i18n::class::work(work)),
        _ => {}
    }
    // An early reader's pickers are in Settings, unless they have left nothing to play.
    match view.started {
        Some(Start::Words) if is_child && view.scene.stage().is_some() => {}
        Some(start) => drop(ui.horizontal_wrapped(|ui| pickers(ui, cx, start))),
        None => {}
    }
}

fn pickers(ui: &mut Ui, cx: &mut Cx<'_>, start: &Start) {
    let leave = match start {
        Start::Missing(_) => Some(t!("back-to-game")),
        Start::Daily(Some(_)) => Some(t!("todays-word")),
        _ => (start.slot() == Slot::Modes).then(|| t!("all-modes")),
    };
    if let Some(label) = leave {
        cx.send(
            ui.add(button(format!("‹  {label}")).name(label))
                .pressed()
                .then_some(SlotCommand::Leave),
        );
    }
    let (mode, library) = (start.mode(), cx.view.library);
    let choice = &cx.view.profiles.choice(mode);
    let chosen = match start {
        Start::Words => {
            choices::rules(ui, choice, &RuleSet::ALL).or(choices::words(ui, library, choice, false))
        }
        Start::Missing(_) | Start::Chosen(..) => choices::rules(ui, choice, &RuleSet::ALL),
        Start::Evil => choices::rules(ui, choice, &RuleSet::ALL).or(choices::language(ui, choice)),
        Start::Daily(None) | Start::Voyage => choices::language(ui, choice),
        Start::Learn(Lesson::Chosen) => choices::words(ui, library, choice, false),
        _ => None,
    };
    cx.send(chosen.map(|choice| SlotCommand::Choose(mode, choice)));
    let scope = match &choice.source {
        Source::Pack(id) if library.list(id).is_some() => id,
        _ => choice.language().code(),
    };
    match (mode, cx.view.studies.progress(scope)) {
        (Mode::Daily | Mode::Past, _) => calendar(ui, cx),
        (Mode::Learn, Some(learned)) => figure(ui, &learning::progress(learned)),
        _ => {}
    }
}

/// How far the set work is, and the way out of it.
fn at_work(ui: &mut Ui, cx: &mut Cx<'_>, work: &WorkView) {
    let colours = palette(ui);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL));
    let stop = button(t!("work-stop")).quiet();
    let (left, right) =
        row.split_left_right_at_x(row.right() - stop.width(ui).min(row.width() * 0.3));
    let (words, track) = left
        .with_max_x(left.right() - theme::GAP)
        .split_top_bottom_at_y(left.bottom() - 8.0);
    let label = Style::Strong
        .of(i18n::class::work(work))
        .sized(theme::BODY)
        .put(ui, words);
    text::stop(ui, &label);
    progress(
        ui,
        track,
        1.0 - work.left as f32 / work.total as f32,
        colours.accent,
    );
    cx.send(stop.at(ui, right).pressed().then_some(SlotCommand::Leave));
}

fn calendar(ui: &mut Ui, cx: &mut Cx<'_>) {
    cx.send(
        ui.add(button(t!("calendar")))
            .pressed()
            .then_some(Action::open(Days::default())),
    );
    figure(
        ui,
        &t!(
            "daily-streak",
            n = cx.view.calendar().streak(cx.view.now.date())
        ),
    );
}

fn figure(ui: &mut Ui, figure: &str) {
    let (_, rect) = ui.allocate_space(vec2(
        Style::Strong.of(figure).sized(theme::BODY).width(ui) + 6.0,
        22.0,
    ));
    let label = Style::Strong
        .of(figure)
        .sized(theme::BODY)
        .right()
        .ink(palette(ui).accent)
        .put(ui, rect);
    text::stop(ui, &label);
}

fn seats(ui: &mut Ui, cx: &mut Cx<'_>, standings: &Standings) {
    let colours = palette(ui);
    let narrow = layout::is_narrow(ui);
    let playing = matches!(cx.view.scene, Scene::Guessing(_));
    let has_people = standings.plan.kind != MatchKind::Computer;
    cx.send((scoreboard(ui, standings, playing) && has_people).then(|| Action::open(Scores)));
    let mut buttons = Vec::new();
    if let Some(paused) = standings.timer.map(|timer| timer.paused) {
        let pause =
            button(if paused { t!("resume") } else { t!("pause") }).tip(Shortcut::Pause.written());
        buttons.push((
            if paused { pause.primary() } else { pause },
            Act::Pause(!paused).into(),
        ));
    }
    if has_people {
        buttons.push((
            button(t!("take-back"))
                .enabled(cx.view.offers(Offer::TakeBack))
                .tip(Shortcut::TakeBack.written()),
            Act::TakeBack.into(),
        ));
    }
    if has_people && !narrow {
        buttons.push((button(t!("scores")), Action::open(Scores)));
    }
    buttons.push((button(t!("end-match")), Act::EndMatch(true).into()));

    let (_, row) = ui.allocate_space(vec2(ui.available_width(), if narrow { 32.0 } else { 38.0 }));
    let width: f32 = buttons
        .iter()
        .map(|(button, _)| button.width(ui) + theme::GAP)
        .sum();
    let controls = row.with_min_x(row.right() - (width - theme::GAP).min(row.width() * 0.62));
    if playing {
        let style = if narrow {
            Style::Heading
        } else {
            Style::Figure
        };
        let mut words = row.with_max_x(controls.left() - theme::GAP);
        if let Some((seconds, paused)) = standings
            .timer
            .filter(|_| has_people)
            .map(|it| (it.seconds(), it.paused))
        {
            let ink = if seconds <= TIME_IS_SHORT || paused {
                colours.warning
            } else {
                colours.text
            };
            let time = if paused {
                t!("paused")
            } else {
                t!("seconds", n = seconds)
            };
            words.max.x = style.of(time).right().ink(ink).put(ui, words).rect.left() - theme::GAP;
        }
        style
            .of(matches::whose_turn(standings))
            .ink(colours.accent)
            .put(ui, words);
    }
    cx.send(button::row(ui, controls, buttons));
}
