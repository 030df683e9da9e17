//! The daily word: one round a day for each language, by the local calendar.

use jiff::civil::Date;

use super::{Controls, Deal, Info, Mode, Slot, goes_on, solo};
use crate::game::Round;
use crate::play::dealer::{Dealer, fresh};
use crate::play::{After, Caption, Choice, Problem, Result};
use crate::store::{About, Open, Record, daily_uid};
use crate::words;

pub const INFO: Info = Info {
    tag: "daily",
    name: Some(Caption("mode-daily")),
    slot: Slot::Daily,
    hiding: false,
    controls: Controls {
        rules: true,
        language: true,
        calendar: true,
        ..Controls::NONE
    },
    resume: Some(|_| Some(Box::new(Daily))),
    ..solo::INFO
};

pub struct Daily;

/// A day's round, in the chosen language and under the chosen rules.
pub fn round(day: Date, mode: &Info, dealer: &Dealer<'_>) -> Result<Record> {
    let alphabet = dealer.choice().language();
    let (category, entry) =
        words::daily::word(alphabet.code(), day).ok_or(Problem::NoBuiltinWords(alphabet.name()))?;
    let about = About {
        uid: daily_uid(alphabet.code(), day),
        clue: entry.clue,
        category: Some(category.into()),
        day: Some(day),
        ..fresh(mode)
    };
    Ok(Record {
        about,
        round: Round::new(entry.word, &alphabet, dealer.choice().rules()),
    })
}

impl Mode for Daily {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, last: Option<&Record>) -> Result<Deal> {
        let today = dealer.today();
        if last.is_some_and(|last| last.about.day == Some(today)) {
            return Ok(Deal::Elsewhere);
        }
        round(today, &INFO, dealer).map(Deal::from)
    }

    fn fits(&self, record: &Record, choice: &Choice) -> bool {
        record.about.mode == INFO.tag && record.round.alphabet().code() == choice.language().code()
    }

    fn takes_up(&self, Open { record, .. }: &Open, dealer: &Dealer<'_>) -> bool {
        goes_on(self, record, dealer.choice()) && !self.outdated(record, dealer)
    }

    /// A round begun on an earlier day is finished first.
    fn outdated(&self, record: &Record, dealer: &Dealer<'_>) -> bool {
        let under_way = record.touched() && !record.over();
        !self.fits(record, dealer.choice())
            || (record.about.day != Some(dealer.today()) && !under_way)
    }

    fn after(&self, record: &Record, today: Date) -> After {
        if record.about.day == Some(today) {
            After::Elsewhere
        } else {
            After::TodaysWord
        }
    }
}
