//! Ordinary play: words from the chosen category or list.

use super::{Controls, Deal, Info, Mode, Slot, goes_on, info};
use crate::play::dealer::{Dealer, scope_of};
use crate::play::{Choice, Figures, Result, Source};
use crate::store::{Open, Record};

pub const INFO: Info = Info {
    tag: "solo",
    counts: Some(Figures::Solo),
    coach: true,
    album: true,
    hiding: true,
    runs: true,
    controls: Controls {
        rules: true,
        words: true,
        ..Controls::NONE
    },
    resume: Some(|_| Some(Box::new(Solo))),
    ..Info::PLAIN
};

/// How many words make a set, for a player who plays in sets.
const SET: usize = 5;

pub struct Solo;

/// Whether a round has been begun and would count in the solo figures, so that it must not be dodged.
pub fn owed(record: &Record) -> bool {
    let mode = info(&record.about.mode);
    mode.slot == Slot::Play && mode.counts == Some(Figures::Solo) && record.touched()
}

impl Mode for Solo {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, last: Option<&Record>) -> Result<Deal> {
        let mut choice = dealer.choice().clone();
        if matches!(&choice.source, Source::Pack(id) if dealer.library.pack_name(id).is_none()) {
            // The list was deleted, and the picker shows that all categories are back.
            choice.source = Source::All;
            dealer.profiles.choose_for_now(choice.clone());
        }
        let mut record = dealer.draw(&choice, &INFO, last, |_| true)?;
        if dealer.profiles.plays_in_sets() && record.about.place.is_none() {
            let before = last
                .and_then(|last| last.about.place)
                .filter(|&(_, total)| total == SET);
            record.about.place = Some((before.map_or(0, |(number, _)| number % SET) + 1, SET));
        }
        Ok(record.into())
    }

    fn fits(&self, record: &Record, choice: &Choice) -> bool {
        record.about.mode == INFO.tag
            && match &choice.source {
                Source::Pack(id) => record.about.pack.as_ref() == Some(id),
                Source::All | Source::Pictures => scope_of(record) == choice.language().code(),
            }
    }

    /// One of the player's lists may go ahead of a round that is owed, but no built-in category.
    fn takes_up(&self, Open { record, .. }: &Open, dealer: &Dealer<'_>) -> bool {
        let own_list = matches!(&dealer.choice().source, Source::Pack(id) if dealer.library.list(id).is_some());
        (owed(record) && !own_list) || goes_on(self, record, dealer.choice())
    }
}
