//! Filling the album: the words of one category that are still missing from it.

use std::collections::HashSet;

use super::{Controls, Deal, Info, Mode, solo};
use crate::game::{RuleSet, Word};
use crate::play::dealer::Dealer;
use crate::play::{Caption, Choice, Problem, Result, SlotCommand, Source};
use crate::store::Record;
use crate::words;

pub const INFO: Info = Info {
    tag: "album",
    name: Some(Caption("album")),
    controls: Controls {
        leave: Some(Caption("back-to-game")),
        rules: true,
        ..Controls::NONE
    },
    resume: Some(|open| Some(Box::new(Collect(open.record.about.pack.clone()?)))),
    ..solo::INFO
};

/// With the category's id.
struct Collect(String);

pub fn start(pack: String) -> SlotCommand {
    super::start(move |_| Ok(Collect(pack.clone())))
}

impl Mode for Collect {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, last: Option<&Record>) -> Result<Deal> {
        let Some(pack) = words::pack(&self.0) else {
            return Ok(Deal::Done);
        };
        let album = dealer
            .history
            .current_album(dealer.world, dealer.profiles.current())?;
        let all = pack.entries.iter().map(|entry| &entry.word);
        let missing: HashSet<&Word> = all
            .filter(|word| album.find(pack.alphabet.code(), word.as_str()).is_none())
            .collect();
        let choice = Choice {
            source: Source::Pack(self.0.clone()),
            ..dealer.choice().unfiltered()
        };
        // The words too long for Countdown come last, with lives.
        for choice in [
            choice.clone(),
            Choice {
                set: RuleSet::Lives,
                ..choice
            },
        ] {
            match dealer.draw(&choice, &INFO, last, |word| missing.contains(word)) {
                Err(Problem::NoWordsLeft | Problem::NoWordsFit) => {}
                dealt => return dealt.map(Deal::from),
            }
        }
        Ok(Deal::Done)
    }

    fn fits(&self, record: &Record, _: &Choice) -> bool {
        record.about.mode == INFO.tag && record.about.pack.as_ref() == Some(&self.0)
    }
}
