//! Stump the computer: the player types each word, and the coach guesses it.

use std::time::Duration;

use super::{Begin, Form, Info, Offer, Slot, friend};
use crate::play::Caption;
use crate::play::matches::{Match, Seating};

pub const INFO: Info = Info {
    tag: "computer",
    name: Some(FORM.title),
    slot: Slot::Modes,
    computer: true,
    offer: Some(Offer {
        about: Caption("computer-about"),
        emblem: "E??",
        begin: Begin::Form(&FORM),
        has_due: false,
    }),
    resume: Some(|open| Match::resume(&SEATING, open)),
    ..Info::PLAIN
};

const FORM: Form = Form {
    title: Caption("mode-computer"),
    names: [Caption("player-n"), Caption("computer")],
    teams: false,
    people: false,
    start: |plan, secret| friend::start(&SEATING, plan, secret),
};

/// Long enough to read the computer's reason.
const PACE: Duration = Duration::from_millis(2500);

static SEATING: Seating = Seating {
    info: &INFO,
    form: &FORM,
    starter: |_| 1,
    pace: Some(PACE),
    deal: friend::deal,
    points: friend::points,
};
