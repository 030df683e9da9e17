//! What a player is told of a word besides its letters: its clue, its picture and its meaning.

use super::dealer::scope_of;
use super::{Profiles, modes};
use crate::store::Record;
use crate::words::{self, Gloss, Thing};

/// While the round is open, the answer is masked in it.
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
fn is_builtin(record: &Record) -> Option<bool> {
    let dealt = record.about.pack.is_some() || record.about.day.is_some();
    dealt.then(|| scope_of(record) == record.round.alphabet().code())
}

/// What the round's word is a picture of.
pub(super) fn thing(record: &Record) -> Option<Thing> {
    Thing::named(
        record.round.spelling(),
        record.round.alphabet().code(),
        is_builtin(record)?,
    )
}

pub(super) fn gloss(record: &Record, into: &str) -> Option<Gloss> {
    Gloss::of(
        record.round.spelling(),
        record.round.alphabet().code(),
        is_builtin(record)?,
        into,
    )
}

/// A meaning that holds the word, as "taxi" does in most languages, is kept for the end.
fn meaning(record: &Record, profiles: &Profiles) -> Option<&'static str> {
    let hides = |meaning: &&str| {
        words::masked(meaning, record.round.spelling(), record.round.alphabet()) == *meaning
    };
    gloss(record, profiles.meanings())?
        .meaning
        .filter(|meaning| record.over() || hides(meaning))
}

/// Whether there is a clue, a picture or a meaning to show.
pub(super) fn exists(record: &Record, profiles: &Profiles) -> bool {
    record.about.clue.is_some() || thing(record).is_some() || meaning(record, profiles).is_some()
}

/// Whether the clue, and whether the picture, is shown without being asked for. Where clues are rationed, neither is.
pub(super) fn unasked(record: &Record, profiles: &Profiles, rationed: bool) -> (bool, bool) {
    let clue = modes::info(&record.about.mode).teaches || profiles.look().always_clue;
    let picture = (clue || profiles.look().always_picture) && thing(record).is_some();
    (
        !rationed && clue && exists(record, profiles),
        !rationed && picture,
    )
}

impl Prompt {
    pub(super) fn of(record: &Record, profiles: &Profiles, rationed: bool) -> Self {
        let Record { about, round } = record;
        let over = record.over();
        let (clue, picture) = unasked(record, profiles, rationed);
        let all = over || about.clue_shown || clue;
        let safe = |text: &str| {
            if over {
                text.into()
            } else {
                words::masked(text, round.spelling(), round.alphabet())
            }
        };
        let explains = |gloss: &Gloss| over && (gloss.meaning.is_some() || gloss.article.is_some());
        Self {
            clue: about.clue.as_deref().filter(|_| all).map(safe),
            picture: thing(record)
                .filter(|_| all || picture)
                .map(|thing| thing.picture),
            meaning: meaning(record, profiles)
                .filter(|&meaning| all && about.clue.as_deref() != Some(meaning))
                .map(str::to_owned),
            headword: gloss(record, profiles.meanings())
                .filter(explains)
                .map(Gloss::headword),
        }
    }
}
