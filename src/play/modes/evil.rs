//! Evil mode: the word changes to dodge each guess.

use rand::RngExt;

use super::{Begin, Controls, Deal, Info, Mode, Offer, Slot};
use crate::game::{Guess, Round, Word};
use crate::play::dealer::{Dealer, fresh};
use crate::play::{Caption, Choice, Figures, Problem, Result};
use crate::solver::Adversary;
use crate::store::{About, Record};

pub const INFO: Info = Info {
    tag: "evil",
    name: Some(Caption("mode-evil")),
    slot: Slot::Modes,
    counts: Some(Figures::Evil),
    hiding: true,
    controls: Controls { leave: Some(Caption("all-modes")), rules: true, language: true, ..Controls::NONE },
    note: Some(Caption("evil-about")),
    offer: Some(Offer {
        about: Caption("evil-about"),
        emblem: "?!?",
        begin: Begin::AtOnce(|| super::start(|_| Ok(Evil(None)))),
    }),
    resume: Some(|_| Some(Box::new(Evil(None)))),
    ..Info::PLAIN
};

/// The adversary is made at a round's first guess, from the seed that the round is stored with.
struct Evil(Option<Adversary>);

impl Mode for Evil {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, _: Option<&Record>) -> Result<Deal> {
        let (alphabet, rules) = (dealer.choice().language(), dealer.choice().rules());
        let (words, seed) = (dealer.unhidden(&alphabet)?, dealer.world.rng.random());
        self.0 = None;
        Ok(Deal::Slow(Box::new(move || {
            let word = Adversary::opening(&words, &alphabet, rules, seed).ok_or(Problem::Unwinnable)?;
            Ok(Record { about: About { seed: Some(seed), ..fresh(&INFO) }, round: Round::new(word, &alphabet, rules) })
        })))
    }

    fn fits(&self, record: &Record, choice: &Choice) -> bool {
        record.about.mode == INFO.tag && record.round.alphabet().code() == choice.language().code()
    }

    fn swap(&mut self, record: &Record, guess: &Guess, dealer: &mut Dealer<'_>) -> Result<Option<Word>> {
        let (round, seed) = (&record.round, record.about.seed.unwrap_or_default());
        if self.0.is_none() {
            self.0 = Some(Adversary::new(&dealer.unhidden(round.alphabet())?, round.alphabet(), round.size(), seed));
        }
        Ok(self.0.as_ref().and_then(|adversary| adversary.dodge(&round.board(), guess)))
    }
}
