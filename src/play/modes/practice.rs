//! Practice: the words that the player lost, until each is won.

use rand::seq::IndexedRandom;

use super::{Controls, Deal, Info, Mode, solo};
use crate::game::Round;
use crate::play::dealer::{Dealer, fresh};
use crate::play::{Caption, Filter, Notice, Result, SlotCommand};
use crate::store::{About, Record};

pub const INFO: Info = Info {
    tag: "practice",
    name: Some(Caption("mode-practice")),
    controls: Controls {
        leave: Some(Caption("back-to-game")),
        rules: true,
        ..Controls::NONE
    },
    resume: Some(|_| Some(Box::new(Practice(Filter::default())))),
    ..solo::INFO
};

struct Practice(Filter);

/// On the words lost in the rounds that the filter shows.
pub fn start(filter: Filter) -> SlotCommand {
    super::start(move |_| Ok(Practice(filter)))
}

impl Mode for Practice {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, _: Option<&Record>) -> Result<Deal> {
        let missed = dealer
            .history
            .summary(self.0, dealer.world, dealer.profiles.current())?
            .missed;
        // Not the word that was lost last, whose answer is still on the screen, unless it is the only one.
        let older = missed
            .split_last()
            .map(|(_, older)| older)
            .filter(|older| !older.is_empty())
            .unwrap_or(&missed);
        let lost = match older.choose(&mut dealer.world.rng) {
            Some(&uid) => dealer
                .world
                .store
                .finished(dealer.profiles.current(), uid)?,
            None => None,
        };
        let Some(Record {
            about:
                About {
                    clue,
                    pack,
                    category,
                    ..
                },
            round,
        }) = lost.map(|lost| lost.record)
        else {
            dealer.world.tell(Notice::PracticeDone);
            return Ok(Deal::Done);
        };
        // A word too long for the chosen rules keeps those that it was lost under.
        let chosen = dealer.choice().rules();
        let rules = if chosen.too_long(round.size(), round.alphabet().keys().len()) {
            round.rules()
        } else {
            chosen
        };
        let round = Round::new(round.spelling().clone(), round.alphabet(), rules);
        Ok(Record {
            about: About {
                clue,
                pack,
                category,
                ..fresh(&INFO)
            },
            round,
        }
        .into())
    }
}
