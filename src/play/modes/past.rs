//! The daily word of a day gone by. It counts toward no streak.

use jiff::civil::Date;

use super::{Controls, Deal, Info, Mode, daily};
use crate::play::dealer::Dealer;
use crate::play::{After, Caption, Choice, Result, SlotCommand};
use crate::store::Record;

pub const INFO: Info = Info {
    tag: "past",
    name: Some(Caption("mode-past")),
    counts: None,
    controls: Controls {
        leave: Some(Caption("todays-word")),
        rules: true,
        calendar: true,
        ..Controls::NONE
    },
    resume: Some(|open| Some(Box::new(Past(open.record.about.day?)))),
    ..daily::INFO
};

struct Past(Date);

pub fn start(day: Date) -> SlotCommand {
    super::start(move |_| Ok(Past(day)))
}

impl Mode for Past {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, last: Option<&Record>) -> Result<Deal> {
        if last.is_some() {
            Ok(Deal::Done)
        } else {
            daily::round(self.0, &INFO, dealer).map(Deal::from)
        }
    }

    /// That day's word may have been begun on the day itself.
    fn fits(&self, record: &Record, choice: &Choice) -> bool {
        record.about.day == Some(self.0)
            && record.round.alphabet().code() == choice.language().code()
    }

    fn after(&self, _: &Record, _: Date) -> After {
        After::TodaysWord
    }
}
