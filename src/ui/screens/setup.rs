//! The form that starts a match.

use egui::{Id, Ui, UiBuilder};
use rand::seq::SliceRandom;

use super::choices;
use crate::game::{Alphabet, RuleSet, Word};
use crate::i18n;
use crate::lists::{MAX_CLUE_CHARS, likely_spelling};
use crate::play::{Choice, MAX_NAME, MAX_SEATS, Plan, SOLVE_BONUS, Secret};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::MatchSetup;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::Pressed;
use crate::ui::widgets::button::{self, button};
use crate::ui::widgets::layout::{self, labelled};
use crate::ui::widgets::picker::pick;
use crate::ui::widgets::segmented::segmented;
use crate::ui::widgets::{field, text};

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, MatchSetup { form, plan, secret }: &mut MatchSetup) {
    text::heading(ui, i18n::caption(form.title));
    let mut entered = false;
    let mut naming = false;
    layout::card(ui, |ui| {
        if form.people {
            naming = names(ui, cx, plan, form.teams);
        }
        // Under Gentle rules the computer could never be stumped.
        let sets: Vec<RuleSet> = RuleSet::ALL
            .into_iter()
            .filter(|&set| form.people || set != RuleSet::Gentle)
            .collect();
        let ruled = labelled(ui, &t!("rules"), |ui| {
            choices::rules(ui, &plan.choice, &sets)
        });
        plan.choice = ruled.unwrap_or(plan.choice.clone());
        if form.teams {
            dealt_words(ui, cx, plan)
        } else {
            secret_language(ui, &mut plan.choice)
        }
    });
    if !form.teams {
        layout::card(ui, |ui| {
            let ask = t!(
                "secret-from",
                name = plan.names.first().cloned().unwrap_or_default()
            );
            text::heading(ui, &ask);
            // Not while a name is being typed, when it would be said at every key.
            if !naming {
                text::say(ui, ask);
            }
            entered = secret_fields(ui, secret, form.people);
        });
    }
    if cx.view.library.too_long(&plan.choice) {
        text::warning(ui, t!("suggest-lives"));
    }
    if cx
        .view
        .round
        .as_ref()
        .is_some_and(|round| round.standings.is_some() && !round.shows_standings())
    {
        text::warning(ui, t!("replaces-match"));
    }
    cx.show_problem(ui);
    let check = SpellCheck::show(ui, secret, &plan.choice);
    match button::wrapped(
        ui,
        vec![(check.button(), true), (button(t!("cancel")), false)],
    )
    .or(entered.then_some(true))
    {
        Some(true) => cx.send(
            check
                .passes()
                .then(|| Action::submit((form.start)(plan.clone(), secret.clone()))),
        ),
        Some(false) => cx.send(Some(Action::CloseForm)),
        None => {}
    }
    if form.teams {
        text::muted(ui, t!("teams-about", bonus = SOLVE_BONUS));
    }
}

/// Asks once about a secret word that looks misspelled, in words that give nothing away.
pub struct SpellCheck {
    ctx: egui::Context,
    word: String,
    alphabet: Alphabet,
    asked: bool,
}

impl SpellCheck {
    pub fn show(ui: &mut Ui, secret: &Secret, choice: &Choice) -> Self {
        let alphabet = choice
            .lang
            .as_deref()
            .and_then(Alphabet::new)
            .unwrap_or_else(Alphabet::english)
            .or_better_for(&secret.word);
        let doubted = ui
            .data(|data| data.get_temp::<(String, String)>(Id::unique("doubted")))
            .filter(|(word, _)| *word == secret.word);
        if let Some((_, right)) = &doubted {
            let shown = ui
                .data(|data| data.get_temp(Id::unique("peek")))
                .unwrap_or(false);
            text::warning(
                ui,
                if shown {
                    t!("concern-misspelt", word = right)
                } else {
                    t!("secret-misspelt")
                },
            );
        }
        Self {
            ctx: ui.ctx().clone(),
            word: secret.word.clone(),
            alphabet,
            asked: doubted.is_some(),
        }
    }

    pub fn button(&self) -> button::Button {
        button(if self.asked {
            t!("start-anyway")
        } else {
            t!("start")
        })
        .primary()
    }

    /// Whether the round may start. If not, the question is asked.
    pub fn passes(self) -> bool {
        let Some(right) = likely_spelling(&self.word, &self.alphabet).filter(|_| !self.asked)
        else {
            return true;
        };
        self.ctx
            .data_mut(|data| data.insert_temp(Id::unique("doubted"), (self.word, right)));
        self.ctx.request_repaint();
        false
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
fn names(ui: &mut Ui, cx: &Cx<'_>, plan: &mut Plan, any_number: bool) -> bool {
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

fn dealt_words(ui: &mut Ui, cx: &Cx<'_>, plan: &mut Plan) {
    let chosen = labelled(ui, &t!("words"), |ui| {
        choices::words(ui, cx.view.library, &plan.choice, true)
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

/// The hidden word and its clue. Gives true if Enter was pressed in either.
pub fn secret_fields(ui: &mut Ui, secret: &mut Secret, with_clue: bool) -> bool {
    let peek = Id::unique("peek");
    // A new word always starts hidden.
    let shown = !secret.word.is_empty() && ui.data(|data| data.get_temp(peek)).unwrap_or(false);
    text::muted(ui, t!("secret-word"));
    let (word, toggled) = ui
        .horizontal(|ui| {
            let toggle = button(if shown { t!("hide") } else { t!("show") }).id(peek);
            let edit = field::line(&mut secret.word, 4 * Word::MAX_CHARS).password(!shown);
            let width = ui.available_width() - toggle.width(ui) - ui.spacing().item_spacing.x;
            (
                field::show(ui, &t!("secret-word"), width, edit),
                ui.add(toggle).pressed(),
            )
        })
        .inner;
    ui.data_mut(|data| data.insert_temp(peek, shown != toggled));
    field::start_here(&word);
    if !with_clue {
        return field::submitted(&word);
    }
    text::muted(ui, t!("secret-clue"));
    let clue = field::show(
        ui,
        &t!("secret-clue"),
        ui.available_width(),
        field::line(&mut secret.clue, MAX_CLUE_CHARS),
    );
    field::submitted(&word) || field::submitted(&clue)
}
