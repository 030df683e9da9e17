//! What a player can do in an activity.

use super::Secret;
use crate::game::Guess;

#[derive(Clone)]
pub enum Act {
    Guess(Guess),
    /// The whole word, where it is to be spelled.
    Spell(String),
    /// Has a misspelling counted as a slip of the finger.
    Overrule,
    Hear,
    /// Has a sticker's word spoken, and its clue if it has one.
    HearOf(crate::words::path::Sticker),
    ShowClue,
    Advice,
    /// Shows a letter that is there.
    ShowLetter,
    GiveUp,
    /// Hides the finished round's word, or shows it again.
    HideWord,
    /// Goes on from a result or a summary.
    Next,
    /// Takes this way at a fork, or this stop of a child's path, from 0.
    Choose(usize),
    /// Goes on, with the word for the next round.
    Secret(Secret),
    TakeBack,
    Pause(bool),
    /// Has the computer guess now.
    Step,
    /// Goes to the standings, or back from them if the match was ended by mistake.
    EndMatch(bool),
    /// Adds points to a seat's score, or takes them off.
    Adjust(usize, i32),
}

/// A kind of act. An activity lists those that it offers now: a front end shows them, and no other is accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Guess,
    Spell,
    Overrule,
    Hear,
    Clue,
    Advice,
    Letter,
    GiveUp,
    HideWord,
    Next,
    Choose,
    Secret,
    TakeBack,
    Pause,
    Step,
    EndMatch,
    Adjust,
}

impl Act {
    pub fn offer(&self) -> Offer {
        match self {
            Self::Guess(_) => Offer::Guess,
            Self::Spell(_) => Offer::Spell,
            Self::Overrule => Offer::Overrule,
            Self::Hear | Self::HearOf(_) => Offer::Hear,
            Self::ShowClue => Offer::Clue,
            Self::Advice => Offer::Advice,
            Self::ShowLetter => Offer::Letter,
            Self::GiveUp => Offer::GiveUp,
            Self::HideWord => Offer::HideWord,
            Self::Next => Offer::Next,
            Self::Choose(_) => Offer::Choose,
            Self::Secret(_) => Offer::Secret,
            Self::TakeBack => Offer::TakeBack,
            Self::Pause(_) => Offer::Pause,
            Self::Step => Offer::Step,
            Self::EndMatch(_) => Offer::EndMatch,
            Self::Adjust(..) => Offer::Adjust,
        }
    }
}

/// Those whose conditions hold.
pub(super) fn offered<const N: usize>(all: [(Offer, bool); N]) -> Vec<Offer> {
    let holding = all.into_iter().filter(|&(_, holds)| holds);
    holding.map(|(offer, _)| offer).collect()
}
