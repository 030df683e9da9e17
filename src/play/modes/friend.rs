//! A friend's word: one player types a word, the other guesses it, and they swap.

use super::{Begin, Form, Info, Offer, Slot};
use crate::game::{Alphabet, Round, Status, Word};
use crate::play::dealer::{Dealer, fresh};
use crate::play::matches::{Match, Seating};
use crate::play::{Caption, Choice, Plan, Result, Secret, SlotCommand};
use crate::store::{About, Record};

pub const INFO: Info = Info {
    tag: "friend",
    name: Some(FORM.title),
    slot: Slot::Modes,
    coach: true,
    offer: Some(Offer {
        about: Caption("friend-about"),
        emblem: "*I*",
        begin: Begin::Form(&FORM),
        has_due: false,
    }),
    resume: Some(|open| Match::resume(&SEATING, open)),
    ..Info::PLAIN
};

const FORM: Form = Form {
    title: Caption("mode-friend"),
    names: [Caption("player-n"); 2],
    teams: false,
    people: true,
    start: |plan, secret| start(&SEATING, plan, secret),
};

/// The first seat sets the first word.
static SEATING: Seating = Seating {
    info: &INFO,
    form: &FORM,
    starter: |round| round + 1,
    pace: None,
    deal,
    points,
};

pub fn start(seating: &'static Seating, plan: Plan, secret: Secret) -> SlotCommand {
    super::start(move |_| {
        let mut seats = Match::new(seating, plan.clone(), None)?;
        Word::new(&secret.word)?;
        seats.secret = secret.clone();
        Ok(seats)
    })
}

pub fn deal(seats: &Match, choice: &Choice, _: &mut Dealer<'_>) -> Result<Record> {
    let word = Word::new(&seats.secret.word)?;
    let alphabet = choice
        .lang
        .as_deref()
        .and_then(Alphabet::new)
        .unwrap_or_else(Alphabet::english);
    let alphabet = alphabet.or_better_for(word.as_str()).for_typed(&word);
    let clue = seats
        .secret
        .clue
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|part| !part.is_empty());
    let clue = Some(clue.collect::<Vec<_>>().join(" ")).filter(|clue| !clue.is_empty());
    Ok(Record {
        about: About {
            clue,
            ..fresh(seats.seating.info)
        },
        round: Round::new(word, &alphabet, choice.rules()),
    })
}

/// One for the guesser if the word is found, and one for the setter if not.
pub fn points(seats: &Match, round: &Round) -> Vec<(usize, u32)> {
    match round.status() {
        Status::Playing => Vec::new(),
        Status::Won => vec![(seats.turn(), 1)],
        Status::Lost => vec![(seats.after(seats.turn()), 1)],
    }
}
