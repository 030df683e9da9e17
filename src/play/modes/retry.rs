//! A second try at a reviewed round, from its worst guess. It is never stored.

use jiff::civil::Date;

use super::{Controls, Deal, Info, Mode};
use crate::play::dealer::{Dealer, fresh};
use crate::play::{After, Caption, Result, SlotCommand};
use crate::store::{About, Record};

pub const INFO: Info = Info {
    tag: "retry",
    name: Some(Caption("mode-retry")),
    coach: true,
    controls: Controls { leave: Some(Caption("back-to-game")), ..Controls::NONE },
    note: Some(Caption("retry-about")),
    ..Info::PLAIN
};

struct Retry(Record);

/// From the board after the round's first `guesses`.
pub fn start(record: &Record, guesses: usize) -> SlotCommand {
    let About { clue, category, .. } = record.about.clone();
    let record = Record { about: About { clue, category, ..fresh(&INFO) }, round: record.round.rewound(guesses) };
    super::start(move |_| Ok(Retry(record.clone())))
}

impl Mode for Retry {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, _: &mut Dealer<'_>, last: Option<&Record>) -> Result<Deal> {
        Ok(if last.is_some() { Deal::Done } else { self.0.clone().into() })
    }

    fn after(&self, _: &Record, _: Date) -> After {
        After::Elsewhere
    }
}
