//! The form that starts a match.

use egui::{Id, Ui, UiBuilder};
use rand::seq::SliceRandom;

use super::compose::Compose;
use super::secret::{SpellCheck, secret_fields};
use crate::game::RuleSet;
use crate::play::{MAX_NAME, MAX_SEATS, MatchKind, MatchPlan, SOLVE_BONUS, Scene, Start};
use crate::ui::action::{Action, Cx};
use crate::ui::art::drawings::{CARD_OWN_WORD, CARD_TEAMS};
use crate::ui::forms::MatchSetup;
use crate::ui::kit::button::{self, Icon, button};
use crate::ui::kit::layout::{self, labelled};
use crate::ui::kit::segmented::{self, segmented};
use crate::ui::kit::{Pressed, Style, field, text};
use crate::ui::screens::choices;
use crate::ui::theme::CONTROL;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, MatchSetup { plan, secret }: &mut MatchSetup) {
    introduction(ui, cx, plan);
    let naming = Id::unique("naming");
    let entered = plan.kind != MatchKind::Teams
        && layout::card(ui, |ui| {
            let ask = t!("secret-from", name = &plan.names[0]);
            text::heading(ui, &ask);
            // Not while a name is being typed, when it would be said at every key.
            if ui.data(|data| data.get_temp(naming)) != Some(true) {
                text::say(ui, ask);
            }
            secret_fields(ui, secret, plan.kind)
        });
    let is_naming = layout::card(ui, |ui| terms(ui, cx, plan));
    ui.data_mut(|data| data.insert_temp(naming, is_naming));
    if cx.view.library.too_long(&plan.choice) {
        text::warning(ui, t!("suggest-lives"));
    }
    if matches!(cx.view.started, Some(Start::Match(..)))
        && !matches!(cx.view.scene, Scene::Standings(_))
    {
        text::warning(ui, t!("replaces-match"));
    }
    cx.show_problem(ui);
    let check = SpellCheck::show(ui, secret, &plan.choice);
    let buttons = vec![(check.button(), true), (button(t!("cancel")), false)];
    match button::wrapped(ui, buttons).or(entered.then_some(true)) {
        Some(true) if check.passes() => {
            cx.act(Action::submit(Start::Match(plan.clone(), secret.clone())))
        }
        Some(false) => cx.act(Action::CloseForm),
        _ => {}
    }
}

/// The mode's picture, its name and how it is played.
fn introduction(ui: &mut Ui, cx: &mut Cx<'_>, plan: &mut MatchPlan) {
    let (picture, name) = match plan.kind {
        MatchKind::Teams => (CARD_TEAMS, t!("mode-teams")),
        _ => (CARD_OWN_WORD, t!("mode-own-word")),
    };
    layout::illustrated(ui, picture, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        Style::Title.of(name).show(ui);
        if plan.kind != MatchKind::Teams {
            who_guesses(ui, cx, plan);
        }
        let about = match plan.kind {
            MatchKind::Teams => t!("teams-about", bonus = SOLVE_BONUS),
            MatchKind::Friend => t!("friend-about"),
            MatchKind::Computer => t!("computer-about"),
        };
        text::muted(ui, about);
        if plan.kind == MatchKind::Friend {
            let send = ui.add(button(t!("compose-open")).icon(Icon::Emoji("💌")));
            if send.pressed() {
                cx.act(Action::open(Compose::new(plan.choice.clone())));
            }
        }
    });
}

/// The names, the rules and the words. Gives true while a name is being typed.
fn terms(ui: &mut Ui, cx: &Cx<'_>, plan: &mut MatchPlan) -> bool {
    let is_naming = plan.kind != MatchKind::Computer
        && layout::labelled_lines(ui, &t!("names"), |ui| {
            let is_naming = names(ui, plan);
            if plan.kind == MatchKind::Teams {
                teams(ui, cx, plan);
            }
            is_naming
        });
    let sets: &[RuleSet] = match plan.kind {
        // Under Gentle rules it could never be stumped.
        MatchKind::Computer => &[RuleSet::Countdown, RuleSet::Lives],
        _ => &RuleSet::ALL,
    };
    let ruled = labelled(ui, &t!("rules"), |ui| {
        choices::rules(ui, &plan.choice, sets)
    });
    plan.choice = ruled.unwrap_or(plan.choice.clone());
    match plan.kind {
        MatchKind::Teams => dealt_words(ui, cx, plan),
        _ => choices::secret_language(ui, &mut plan.choice),
    }
    is_naming
}

fn who_guesses(ui: &mut Ui, cx: &Cx<'_>, plan: &mut MatchPlan) {
    let options = vec![
        (MatchKind::Friend, t!("a-friend")),
        (MatchKind::Computer, t!("the-computer")),
    ];
    if let Some(kind) = segmented(ui, &t!("who-guesses"), &plan.kind, options) {
        let lang = plan.choice.lang.take();
        *plan = MatchSetup::new(kind, cx.view).plan;
        plan.choice.lang = lang;
    }
}

/// Deals the pupils out to the teams, at random.
fn drawn(cx: &Cx<'_>, teams: usize) -> Vec<Vec<String>> {
    let mut pupils: Vec<&String> = cx.view.profiles.pupils().map(|pupil| &pupil.name).collect();
    pupils.shuffle(&mut rand::rng());
    (0..teams)
        .map(|team| {
            pupils
                .iter()
                .skip(team)
                .step_by(teams)
                .map(|&name| name.clone())
                .collect()
        })
        .collect()
}

/// Gives true while one of the names is being typed.
fn names(ui: &mut Ui, plan: &mut MatchPlan) -> bool {
    let mut typing = false;
    let mut removed = None;
    let removable = plan.names.len() > 2;
    for (seat, rect) in layout::grid(ui, plan.names.len(), 200.0, CONTROL)
        .into_iter()
        .enumerate()
    {
        let width = rect.width() - if removable { CONTROL + 4.0 } else { 0.0 };
        let mut cell = ui.new_child(UiBuilder::new().id_salt(seat).max_rect(rect));
        let input = field::show(
            &mut cell,
            &t!("name-n", n = seat + 1),
            width,
            field::line(&mut plan.names[seat], MAX_NAME),
        );
        typing |= input.has_focus();
        if plan.kind == MatchKind::Teams && seat != 1 {
            field::start_here(&input);
        }
        let remove = button("×").name(t!("remove-named", name = &plan.names[seat]));
        if removable
            && remove
                .at(&cell, rect.with_min_x(rect.right() - CONTROL))
                .pressed()
        {
            removed = Some(seat);
        }
    }
    if let Some(seat) = removed {
        plan.names.remove(seat);
    }
    typing
}

/// Adding a team, and dealing the pupils out to them all.
fn teams(ui: &mut Ui, cx: &Cx<'_>, plan: &mut MatchPlan) {
    let mut is_asked = false;
    ui.horizontal_wrapped(|ui| {
        let add = button(t!("add-team")).enabled(plan.names.len() < MAX_SEATS);
        if ui.add(add).pressed() {
            let mut names = (1..).map(|n: u32| t!("team-n", n = n));
            plan.names
                .extend(names.find(|name| !plan.names.contains(name)));
        }
        is_asked =
            cx.view.profiles.pupils().count() > 2 && ui.add(button(t!("draw-teams"))).pressed();
    });
    if is_asked || (!plan.members.is_empty() && plan.members.len() != plan.names.len()) {
        plan.members = drawn(cx, plan.names.len());
    }
    for (name, members) in plan.names.iter().zip(&plan.members) {
        let line = t!("labelled", label = name, value = members.join(", "));
        Style::Body.of(line).show_as_stop(ui);
    }
}

fn dealt_words(ui: &mut Ui, cx: &Cx<'_>, plan: &mut MatchPlan) {
    let chosen = labelled(ui, &t!("words"), |ui| {
        choices::words(ui, cx.view, &plan.choice)
    });
    plan.choice = chosen.unwrap_or(plan.choice.clone());
    let counts = [3, 5, 10, 20]
        .map(|rounds| (Some(rounds), rounds.to_string()))
        .into_iter()
        .chain([(None, t!("whole-list"))])
        .collect();
    plan.rounds = segmented::row(ui, &t!("rounds"), &plan.rounds, counts).unwrap_or(plan.rounds);
    let times = choices::or_else(
        t!("off"),
        [10, 20, 30, 60]
            .map(|seconds| (seconds, t!("seconds", n = seconds)))
            .into(),
    );
    let timer = segmented::row(ui, &t!("turn-timer"), &plan.turn_seconds, times);
    plan.turn_seconds = timer.unwrap_or(plan.turn_seconds);
}
