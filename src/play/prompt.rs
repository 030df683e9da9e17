//! What a player is told of a word besides its letters: its clue, its picture and its meaning.

use super::hidden::scope_of;
use crate::store::Dealt;
use crate::words::{self, Gloss, Thing};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompt {
    pub clue: Option<String>,
    /// An emoji.
    pub picture: Option<&'static str>,
    /// The word in the player's own language, if that is another.
    pub meaning: Option<String>,
    /// The word with its article or gender, once the round is over.
    pub headword: Option<String>,
}

/// Whether the word is a built-in one or from a list. `None` for one that somebody typed for this round, which
/// has only the clue that they gave it.
fn is_builtin(dealt: Dealt<'_>) -> Option<bool> {
    let was_dealt = dealt.about.pack.is_some() || dealt.about.day.is_some();
    was_dealt.then(|| scope_of(dealt) == dealt.alphabet.code())
}

/// What the word is a picture of.
pub(super) fn thing(dealt: Dealt<'_>) -> Option<Thing> {
    Thing::named(dealt.word, dealt.alphabet.code(), is_builtin(dealt)?)
}

pub(super) fn gloss(dealt: Dealt<'_>, into: &str) -> Option<Gloss> {
    Gloss::of(dealt.word, dealt.alphabet.code(), is_builtin(dealt)?, into)
}

impl Prompt {
    /// All of it, for when the word is known. `meanings` is the language that words are explained in.
    pub(super) fn whole(dealt: Dealt<'_>, meanings: &str) -> Self {
        let clue = dealt.about.clue.clone();
        let gloss =
            gloss(dealt, meanings).filter(|it| it.meaning.is_some() || it.article.is_some());
        let meaning = gloss.and_then(|gloss| gloss.meaning).map(str::to_owned);
        Self {
            picture: thing(dealt).map(|thing| thing.picture),
            meaning: meaning
                .filter(|meaning| clue.as_ref().is_none_or(|clue| !meaning.starts_with(clue))),
            headword: gloss.map(Gloss::headword),
            clue,
        }
    }

    /// With the word masked in the clue. A meaning that holds the word, as "taxi" does, is kept for the end.
    pub(super) fn veiled(dealt: Dealt<'_>, meanings: &str) -> Self {
        let masked = |text: &str| words::masked(text, dealt.word, dealt.alphabet);
        let whole = Self::whole(dealt, meanings);
        Self {
            clue: whole.clue.as_deref().map(masked),
            picture: whole.picture,
            meaning: whole.meaning.filter(|meaning| masked(meaning) == *meaning),
            headword: None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
