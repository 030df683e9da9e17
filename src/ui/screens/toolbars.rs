//! What stands above a round: the pickers, the daily streak, or a match's scores.

use egui::{Align2, Id, Ui, vec2};

use super::choices;
use crate::play::{Command, Desk, Standings, View};
use crate::ui::action::{Action, Cx};
use crate::ui::dialogs::Dialog;
use crate::ui::keys::Shortcut;
use crate::ui::speech;
use crate::ui::theme::{self, FIGURE, LEAD, palette};
use crate::ui::widgets::button::{self, button};
use crate::ui::widgets::{layout, scoreboard, text};

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, view: Option<&View>) {
    if layout::is_narrow(ui) {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    }
    if let Some((view, standings)) = view.and_then(|view| Some((view, view.standings.as_ref()?))) {
        return contest(ui, cx, view, standings);
    }
    let (session, choice) = (cx.session, cx.session.choice());
    ui.horizontal_wrapped(|ui| match session.desk() {
        Desk::Retry => {
            cx.send(ui.add(button(t!("back-to-game"))).clicked().then_some(Command::Go(Desk::Play)));
            text::muted(ui, t!("retry-about"));
        }
        Desk::Daily => {
            cx.send(choices::rules(ui, choice).map(Command::Choose));
            cx.send(choices::language(ui, session, choice).map(Command::Choose));
            cx.send(ui.add(button(t!("calendar"))).clicked().then_some(Action::Open(Dialog::Calendar)));
            let streak = t!("daily-streak", n = session.calendar().map_or(0, |days| days.streak(session.now().date())));
            let (_, rect) = ui.allocate_space(vec2(text::width(ui, &streak, theme::bold(theme::BODY)) + 6.0, 22.0));
            let label =
                text::put(ui, rect, Align2::RIGHT_CENTER, &streak, theme::bold(theme::BODY), palette(ui).accent);
            text::stop(ui, &label);
        }
        Desk::Play | Desk::Together => {
            cx.send(choices::rules(ui, choice).map(Command::Choose));
            cx.send(choices::words(ui, session, choice, true).map(Command::Choose));
        }
    });
}

fn contest(ui: &mut Ui, cx: &mut Cx<'_>, view: &View, standings: &Standings) {
    let (colours, narrow, playing) = (palette(ui), layout::is_narrow(ui), view.ending.is_none());
    scoreboard::scoreboard(ui, standings, playing);
    let mut buttons = Vec::new();
    if let Some((_, paused)) = view.timer {
        let pause = button(if paused { t!("resume") } else { t!("pause") })
            .id(Id::unique("pause"))
            .tip(Shortcut::Pause.written());
        buttons.push((pause, Command::Pause(!paused)));
    }
    if view.can_guess {
        buttons.push((
            button(t!("take-back")).enabled(view.can_take_back).tip(Shortcut::TakeBack.written()),
            Command::TakeBack,
        ));
    }
    buttons.push((button(t!("end-match")), Command::EndMatch));

    let (_, row) = ui.allocate_space(vec2(ui.available_width(), if narrow { 32.0 } else { 38.0 }));
    let width: f32 = buttons.iter().map(|(button, _)| button.width(ui) + theme::GAP).sum();
    let controls = row.with_min_x(row.right() - (width - theme::GAP).min(row.width() * 0.62));
    if playing {
        let font = theme::bold(if narrow { LEAD } else { FIGURE - 4.0 });
        let mut words = row.with_max_x(controls.left() - theme::GAP);
        if let Some((seconds, paused)) = view.timer.filter(|_| view.can_guess) {
            let ink = if seconds <= 5 || paused { colours.warning } else { colours.text };
            let time = if paused { t!("paused") } else { t!("seconds", n = seconds) };
            words.max.x = text::put(ui, words, Align2::RIGHT_CENTER, &time, font.clone(), ink).rect.left() - 6.0;
        }
        text::put(ui, words, Align2::LEFT_CENTER, &speech::whose_turn(standings), font, colours.accent);
    }
    cx.send(button::row(ui, controls, buttons));
}
