//! Teams share dealt words. A hit keeps the turn and a miss passes it.

use super::{Begin, Form, Info, Offer, Slot};
use crate::game::{Round, Status};
use crate::play::dealer::Dealer;
use crate::play::matches::{Match, Seating};
use crate::play::{Caption, Choice, Plan, Problem, Result, SOLVE_BONUS, SlotCommand};
use crate::store::Record;

pub const INFO: Info = Info {
    tag: "teams",
    name: Some(FORM.title),
    slot: Slot::Modes,
    offer: Some(Offer {
        about: Caption("teams-about"),
        emblem: "ABC",
        begin: Begin::Form(&FORM),
        has_due: false,
    }),
    resume: Some(|open| Match::resume(&SEATING, open)),
    ..Info::PLAIN
};

const FORM: Form = Form {
    title: Caption("mode-teams"),
    names: [Caption("team-n"); 2],
    teams: true,
    people: true,
    start: |plan, _| start(plan),
};

static SEATING: Seating = Seating {
    info: &INFO,
    form: &FORM,
    starter: |round| round,
    pace: None,
    deal,
    points,
};

/// For starting on a list.
pub fn form() -> &'static Form {
    &FORM
}

fn start(plan: Plan) -> SlotCommand {
    super::start(move |dealer| {
        let words = dealer.count(&plan.choice)?;
        if words == 0 {
            return Err(Problem::NoWordsLeft);
        }
        let seats = Match::new(
            &SEATING,
            plan.clone(),
            Some(plan.rounds.map_or(words, |rounds| rounds.min(words))),
        )?;
        dealer.world.store.set_app_value("teams", &plan)?;
        dealer.profiles.class.teams = Some(plan.clone());
        Ok(seats)
    })
}

fn deal(seats: &Match, choice: &Choice, dealer: &mut Dealer<'_>) -> Result<Record> {
    dealer.draw(choice, &INFO, None, |word| !seats.has_had(word))
}

/// A point for each place that a team revealed, and more for the team that finished the word.
fn points(seats: &Match, round: &Round) -> Vec<(usize, u32)> {
    let places = seats
        .guessers()
        .iter()
        .zip(round.history())
        .map(|(&seat, played)| (seat, played.places as u32));
    places
        .chain((round.status() == Status::Won).then_some((seats.turn(), SOLVE_BONUS)))
        .collect()
}
