//! What a player is told of a word besides its letters: its clue, its picture and its meaning.

use super::Mode;
use super::hidden::scope_of;
use crate::store::Dealt;
use crate::words::{self, Gloss, Thing, courses};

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
pub(super) fn is_builtin(dealt: Dealt<'_>) -> Option<bool> {
    let was_dealt = dealt.about.pack.is_some() || dealt.about.day.is_some();
    was_dealt.then(|| scope_of(dealt) == dealt.alphabet.code())
}

/// What the word is a picture of. A course's words have senses of their own.
pub(super) fn thing(dealt: Dealt<'_>) -> Option<Thing> {
    let thing = Thing::named(dealt.word, dealt.alphabet.code(), is_builtin(dealt)?);
    thing.filter(|_| !dealt.about.pack.as_deref().is_some_and(courses::is_course))
}

/// The same as the id of the built-in pack, which a daily word has none of.
fn builtin_pack(dealt: Dealt<'_>) -> Option<Option<&str>> {
    Some(is_builtin(dealt)?.then(|| dealt.about.pack.as_deref().unwrap_or_default()))
}

pub(super) fn gloss(dealt: Dealt<'_>, into: &str) -> Option<Gloss> {
    Gloss::of(
        dealt.word,
        dealt.alphabet.code(),
        builtin_pack(dealt)?,
        into,
    )
}

/// Its clue, if that holds the word.
pub(super) fn sentence(dealt: Dealt<'_>) -> Option<&str> {
    dealt
        .about
        .clue
        .as_deref()
        .filter(|clue| words::masked(clue, dealt.word, dealt.alphabet).contains(words::BLANK))
}

impl Prompt {
    /// All of it, for when the word is known. `meanings` is the language that words are explained in.
    pub(super) fn whole(dealt: Dealt<'_>, meanings: &str) -> Self {
        let gloss =
            gloss(dealt, meanings).filter(|it| it.meaning.is_some() || it.article.is_some());
        let meaning = gloss.as_ref().and_then(|gloss| gloss.meaning.clone());
        // A beginner cannot read a clue in the language that they are learning.
        let is_foreign =
            meaning.is_some() && Mode::of(dealt.about).teaches() && is_builtin(dealt) == Some(true);
        let clue = dealt.about.clue.clone().filter(|_| !is_foreign);
        Self {
            picture: builtin_pack(dealt)
                .and_then(|pack| words::picture(dealt.word, dealt.alphabet.code(), pack)),
            meaning: meaning
                .filter(|meaning| clue.as_ref().is_none_or(|clue| !meaning.starts_with(clue))),
            headword: gloss.map(|gloss| gloss.headword()),
            clue,
        }
    }

    /// With a blank for the word in the clue. A meaning that holds the word, as "taxi" does, is kept for the end,
    /// unless it is all that a learner can read.
    pub(super) fn veiled(dealt: Dealt<'_>, meanings: &str) -> Self {
        let masked = |text: &str| words::masked(text, dealt.word, dealt.alphabet);
        let whole = Self::whole(dealt, meanings);
        let is_all = whole.clue.is_none() && Mode::of(dealt.about).teaches();
        Self {
            clue: whole.clue.as_deref().map(masked),
            picture: whole.picture,
            meaning: whole
                .meaning
                .filter(|meaning| is_all || masked(meaning) == *meaning),
            headword: None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
