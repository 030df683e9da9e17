//! Practice, which Learn has taken over from. Its stored rounds still count, and one left open can be finished.

use super::{Controls, Deal, Info, Mode, solo};
use crate::play::dealer::Dealer;
use crate::play::{Caption, Result};
use crate::store::Record;

pub const INFO: Info = Info {
    tag: "practice",
    name: Some(Caption("mode-practice")),
    controls: Controls {
        leave: Some(Caption("back-to-game")),
        ..Controls::NONE
    },
    resume: Some(|_| Some(Box::new(Practice))),
    ..solo::INFO
};

struct Practice;

impl Mode for Practice {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn deal(&mut self, _: &mut Dealer<'_>, _: Option<&Record>) -> Result<Deal> {
        Ok(Deal::Done)
    }
}
