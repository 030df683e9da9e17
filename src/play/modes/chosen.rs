//! One word, given with `--word`.

use super::{Deal, Info, Mode, solo};
use crate::game::{Alphabet, Round, Word};
use crate::play::dealer::{Dealer, fresh};
use crate::play::{Caption, Choice, Result, SlotCommand};
use crate::store::Open;
use crate::store::Record;

pub const INFO: Info = Info {
    tag: "chosen",
    name: Some(Caption("mode-chosen")),
    counts: None,
    album: false,
    hiding: false,
    resume: Some(|open| {
        let round = &open.record.round;
        Some(Box::new(Chosen(
            round.spelling().clone(),
            round.alphabet().clone(),
        )))
    }),
    ..solo::INFO
};

struct Chosen(Word, Alphabet);

pub fn start(word: Word, alphabet: Alphabet) -> SlotCommand {
    super::start(move |_| Ok(Chosen(word.clone(), alphabet.clone())))
}

impl Chosen {
    fn round(&self, choice: &Choice) -> Round {
        Round::new(self.0.clone(), &self.1.for_typed(&self.0), choice.rules())
    }
}

impl Mode for Chosen {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, last: Option<&Record>) -> Result<Deal> {
        Ok(match last {
            Some(_) => Deal::Done,
            None => Record {
                about: fresh(&INFO),
                round: self.round(dealer.choice()),
            }
            .into(),
        })
    }

    fn takes_up(&self, Open { record, .. }: &Open, dealer: &Dealer<'_>) -> bool {
        record.about.mode == INFO.tag && record.round.rewound(0) == self.round(dealer.choice())
    }
}
