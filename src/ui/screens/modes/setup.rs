//! The form that starts a match.

use egui::{Ui, UiBuilder};
use rand::seq::SliceRandom;

use super::secret::{SpellCheck, secret_fields};
use crate::game::{Alphabet, RuleSet};
use crate::play::{Choice, MAX_NAME, MAX_SEATS, MatchKind, MatchPlan, SOLVE_BONUS, Scene, Start};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::MatchSetup;
use crate::ui::kit::button::{self, button};
use crate::ui::kit::layout::{self, labelled};
use crate::ui::kit::picker::pick;
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::{Pressed, Style, field, text};
use crate::ui::screens::choices;
use crate::ui::theme::CONTROL;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, MatchSetup { plan, secret }: &mut MatchSetup) {
    Style::Title
        .of(if plan.kind == MatchKind::Teams {
            t!("mode-teams")
        } else {
            t!("mode-own-word")
        })
        .show(ui);
    let is_naming = layout::card(ui, |ui| terms(ui, cx, plan));
    let entered = plan.kind != MatchKind::Teams
        && layout::card(ui, |ui| {
            let ask = t!("secret-from", name = &plan.names[0]);
            text::heading(ui, &ask);
            // Not while a name is being typed, when it would be said at every key.
            if !is_naming {
                text::say(ui, ask);
            }
            secret_fields(ui, secret, plan.kind == MatchKind::Friend)
        });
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
        Some(true) => cx.send(
            check
                .passes()
                .then(|| Action::submit(Start::Match(plan.clone(), secret.clone()))),
        ),
        Some(false) => cx.send(Some(Action::CloseForm)),
        None => {}
    }
    if plan.kind == MatchKind::Teams {
        text::muted(ui, t!("teams-about", bonus = SOLVE_BONUS));
    }
}

/// The names, the rules and the words. Gives true while a name is being typed.
fn terms(ui: &mut Ui, cx: &Cx<'_>, plan: &mut MatchPlan) -> bool {
    if plan.kind != MatchKind::Teams {
        who_guesses(ui, cx, plan);
    }
    let is_naming =
        plan.kind != MatchKind::Computer && names(ui, cx, plan, plan.kind == MatchKind::Teams);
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
        _ => secret_language(ui, &mut plan.choice),
    }
    is_naming
}

fn who_guesses(ui: &mut Ui, cx: &Cx<'_>, plan: &mut MatchPlan) {
    let options = vec![
        (MatchKind::Friend, t!("a-friend")),
        (MatchKind::Computer, t!("the-computer")),
    ];
    if let Some(kind) = labelled(ui, &t!("who-guesses"), |ui| {
        segmented(ui, &t!("who-guesses"), &plan.kind, options)
    }) {
        let lang = plan.choice.lang.take();
        *plan = MatchSetup::new(kind, cx.view).plan;
        plan.choice.lang = lang;
    }
    let about = if plan.kind == MatchKind::Friend {
        t!("friend-about")
    } else {
        t!("computer-about")
    };
    labelled(ui, "", |ui| text::muted(ui, about));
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
fn names(ui: &mut Ui, cx: &Cx<'_>, plan: &mut MatchPlan, any_number: bool) -> bool {
    let mut typing = false;
    text::muted(ui, t!("names"));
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
        if any_number && seat != 1 {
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
        drop(plan.names.remove(seat));
    }
    if !any_number {
        return typing;
    }
    let add = (
        button(t!("add-team")).enabled(plan.names.len() < MAX_SEATS),
        false,
    );
    let draw = (cx.view.profiles.pupils().count() > 2).then(|| (button(t!("draw-teams")), true));
    let pressed = button::wrapped(ui, [add].into_iter().chain(draw).collect());
    if pressed == Some(false) {
        plan.names.extend(
            (1..)
                .map(|n: u32| t!("team-n", n = n))
                .find(|name| !plan.names.contains(name)),
        );
    }
    if pressed == Some(true) || (!plan.members.is_empty() && plan.members.len() != plan.names.len())
    {
        plan.members = drawn(cx, plan.names.len());
    }
    for (name, members) in plan.names.iter().zip(&plan.members) {
        let line = text::body(ui, t!("labelled", label = name, value = members.join(", ")));
        text::stop(ui, &line);
    }
    typing
}

fn dealt_words(ui: &mut Ui, cx: &Cx<'_>, plan: &mut MatchPlan) {
    let chosen = labelled(ui, &t!("words"), |ui| {
        choices::words(ui, cx.view.library, &plan.choice)
    });
    plan.choice = chosen.unwrap_or(plan.choice.clone());
    let counts = [3, 5, 10, 20]
        .map(|rounds| (Some(rounds), rounds.to_string()))
        .into_iter()
        .chain([(None, t!("whole-list"))])
        .collect();
    plan.rounds = labelled(ui, &t!("rounds"), |ui| {
        segmented(ui, &t!("rounds"), &plan.rounds, counts)
    })
    .unwrap_or(plan.rounds);
    let times = choices::or_else(
        t!("off"),
        [10, 20, 30, 60]
            .map(|seconds| (seconds, t!("seconds", n = seconds)))
            .into(),
    );
    let timer = labelled(ui, &t!("turn-timer"), |ui| {
        segmented(ui, &t!("turn-timer"), &plan.turn_seconds, times)
    });
    plan.turn_seconds = timer.unwrap_or(plan.turn_seconds);
}

/// A typed word needs no pack, so every alphabet is on offer.
fn secret_language(ui: &mut Ui, choice: &mut Choice) {
    let current = choice
        .lang
        .as_deref()
        .and_then(Alphabet::new)
        .unwrap_or_else(Alphabet::english)
        .code();
    let picked = labelled(ui, &t!("words-language"), |ui| {
        pick(
            ui,
            &t!("words-language"),
            &current,
            choices::by_name(Alphabet::all()),
        )
    });
    choice.lang = Some(picked.unwrap_or(current).into());
}
