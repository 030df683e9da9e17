//! What stands above a round: the pickers, the daily streak, or a match's scores.

use egui::{Align2, Id, Ui, vec2};

use super::choices;
use crate::game::RuleSet;
use crate::i18n::{self, learning};
use crate::play::{
    Controls, RoundCommand, RoundView, Slot, SlotCommand, Source, Standings, WorkView,
};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Dialog;
use crate::ui::shortcuts::Shortcut;
use crate::ui::speech;
use crate::ui::theme::{self, FIGURE, LEAD, palette};
use crate::ui::widgets::Pressed;
use crate::ui::widgets::button::{self, button};
use crate::ui::widgets::{layout, progress, scoreboard, text};

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    if layout::is_narrow(ui) {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    }
    let choice = cx.view.profiles.choice();
    let controls = cx.view.controls.unwrap_or(Controls::NONE);
    if let Some((round, standings)) = cx
        .view
        .round
        .as_ref()
        .and_then(|round| Some((round, round.standings.as_ref()?)))
    {
        return seats(ui, cx, round, standings);
    }
    if let Some(work) = &cx.view.work {
        if work.here {
            return at_work(ui, cx, work);
        } else if work.left > 0 && cx.view.slot == Slot::Play {
            cx.send(
                ui.add(button(t!("work-go-on", name = &work.name)).primary())
                    .pressed()
                    .then_some(SlotCommand::Work),
            );
        } else if cx.view.slot == Slot::Play && !cx.view.profiles.look().first_words {
            figure(ui, &i18n::class::work(work));
        }
    }
    // An early reader's pickers are in Settings, unless they have left nothing to play.
    if cx.view.profiles.look().first_words
        && cx.view.slot == Slot::Play
        && controls.leave.is_none()
        && cx.view.round.is_some()
    {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if let Some(label) = controls.leave.map(i18n::caption) {
            cx.send(
                ui.add(button(format!("‹  {label}")).name(label))
                    .pressed()
                    .then_some(SlotCommand::Leave),
            );
        }
        if controls.rules {
            cx.send(choices::rules(ui, choice, &RuleSet::ALL).map(SlotCommand::Choose));
        }
        if controls.words {
            cx.send(choices::words(ui, cx.view.library, choice, false).map(SlotCommand::Choose));
        }
        if controls.language {
            cx.send(choices::language(ui, choice).map(SlotCommand::Choose));
        }
        if controls.calendar {
            calendar(ui, cx);
        }
        let scope = match &choice.source {
            Source::Pack(id) if cx.view.library.list(id).is_some() => id,
            _ => choice.language().code(),
        };
        if let Some(progress) = cx
            .view
            .studies
            .progress(scope)
            .filter(|_| controls.progress)
        {
            figure(ui, &learning::progress(progress));
        }
    });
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
    let label = text::put(
        ui,
        words,
        Align2::LEFT_CENTER,
        &i18n::class::work(work),
        theme::bold(theme::BODY),
        colours.text,
    );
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
            .then_some(Action::Open(Dialog::Calendar)),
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
        text::width(ui, figure, theme::bold(theme::BODY)) + 6.0,
        22.0,
    ));
    let label = text::put(
        ui,
        rect,
        Align2::RIGHT_CENTER,
        figure,
        theme::bold(theme::BODY),
        palette(ui).accent,
    );
    text::stop(ui, &label);
}

fn seats(ui: &mut Ui, cx: &mut Cx<'_>, view: &RoundView, standings: &Standings) {
    let colours = palette(ui);
    let narrow = layout::is_narrow(ui);
    let playing = view.ending.is_none();
    cx.send(scoreboard::scoreboard(ui, standings, playing).then_some(Action::Open(Dialog::Scores)));
    let mut buttons = Vec::new();
    if let Some((_, paused)) = view.timer {
        let pause = button(if paused { t!("resume") } else { t!("pause") })
            .id(Id::unique("pause"))
            .tip(Shortcut::Pause.written());
        buttons.push((
            if paused { pause.primary() } else { pause },
            RoundCommand::Pause(!paused).into(),
        ));
    }
    if view.can_guess {
        buttons.push((
            button(t!("take-back"))
                .enabled(view.can_take_back)
                .tip(Shortcut::TakeBack.written()),
            RoundCommand::TakeBack.into(),
        ));
    }
    if standings.form.people && !narrow {
        buttons.push((button(t!("scores")), Action::Open(Dialog::Scores)));
    }
    buttons.push((button(t!("end-match")), RoundCommand::EndMatch(true).into()));

    let (_, row) = ui.allocate_space(vec2(ui.available_width(), if narrow { 32.0 } else { 38.0 }));
    let width: f32 = buttons
        .iter()
        .map(|(button, _)| button.width(ui) + theme::GAP)
        .sum();
    let controls = row.with_min_x(row.right() - (width - theme::GAP).min(row.width() * 0.62));
    if playing {
        let font = theme::bold(if narrow { LEAD } else { FIGURE - 4.0 });
        let mut words = row.with_max_x(controls.left() - theme::GAP);
        if let Some((seconds, paused)) = view.timer.filter(|_| view.can_guess) {
            let ink = if seconds <= crate::ui::announcer::TIME_IS_SHORT || paused {
                colours.warning
            } else {
                colours.text
            };
            let time = if paused {
                t!("paused")
            } else {
                t!("seconds", n = seconds)
            };
            words.max.x = text::put(ui, words, Align2::RIGHT_CENTER, &time, font.clone(), ink)
                .rect
                .left()
                - 6.0;
        }
        text::put(
            ui,
            words,
            Align2::LEFT_CENTER,
            &speech::whose_turn(standings),
            font,
            colours.accent,
        );
    }
    cx.send(button::row(ui, controls, buttons));
}
