//! Evil mode: the word changes to dodge each guess.

use rand::RngExt;

use super::{Begin, Controls, Deal, Info, Mode, Offer, Slot};
use crate::game::{Guess, Round};
use crate::play::dealer::{Dealer, fresh};
use crate::play::{Caption, Choice, Figures, Problem, Result};
use crate::solver::Adversary;
use crate::store::{About, Record};
use crate::words;

pub const INFO: Info = Info {
    tag: "evil",
    name: Some(Caption("mode-evil")),
    slot: Slot::Modes,
    counts: Some(Figures::Evil),
    hiding: true,
    controls: Controls {
        leave: Some(Caption("all-modes")),
        rules: true,
        language: true,
        ..Controls::NONE
    },
    note: Some(Caption("evil-about")),
    offer: Some(Offer {
        about: Caption("evil-about"),
        emblem: "?!?",
        has_due: false,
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
        let alphabet = dealer.choice().language();
        let rules = dealer.choice().rules();
        let words = dealer.unhidden(&alphabet)?;
        let seed = dealer.world.rng.random();
        self.0 = None;
        Ok(Deal::Slow(Box::new(move || {
            let word =
                Adversary::opening(&words, &alphabet, rules, seed).ok_or(Problem::Unwinnable)?;
            Ok(Record {
                about: About {
                    seed: Some(seed),
                    ..fresh(&INFO)
                },
                round: Round::new(word, &alphabet, rules),
            })
        })))
    }

    fn fits(&self, record: &Record, choice: &Choice) -> bool {
        record.about.mode == INFO.tag && record.round.alphabet().code() == choice.language().code()
    }

    fn before_guess(
        &mut self,
        record: &mut Record,
        guess: &Guess,
        dealer: &mut Dealer<'_>,
    ) -> Result<()> {
        let Record { about, round } = record;
        if self.0.is_none() {
            let words = dealer.unhidden(round.alphabet())?;
            let seed = about.seed.unwrap_or_default();
            self.0 = Some(Adversary::new(&words, round.alphabet(), round.size(), seed));
        }
        let Some(word) = self
            .0
            .as_ref()
            .and_then(|adversary| adversary.dodge(round.board(), guess))
        else {
            return Ok(());
        };
        let swapped = round.with_answer(word, round.history().len());
        let shown = |round: &Round| {
            let mut round = round.clone();
            round.turn(guess.clone());
            round.word().to_vec()
        };
        // A change that this guess would not notice is no dodge.
        if shown(&swapped) != shown(round) {
            about
                .dodged
                .push(std::mem::replace(round, swapped).spelling().to_string());
        }
        Ok(())
    }

    fn finish(&self, Record { about, round }: &mut Record) {
        about.clue = words::find(round.alphabet().code(), round.spelling())
            .and_then(|(_, entry)| entry.clue.clone());
    }
}
