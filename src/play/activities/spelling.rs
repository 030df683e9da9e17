//! Asking for a word to be spelled whole, so that the player can know which word is meant.

use std::collections::BTreeSet;

use super::marking::{self, Noun};
use crate::game::Word;
use crate::play::act::offered;
use crate::play::class::work;
use crate::play::dealer::Dealer;
use crate::play::scene::{Correction, Dictation, Mark, Next};
use crate::play::table::heading;
use crate::play::{Act, Event, Notice, Offer, Prompt, Result, Role, Scene, prompt};
use crate::store::{About, Answer, Dealt, Run, Spelling};
use crate::words::{self, Entry, Gloss, Pack};

/// What the rest of its list means for a word's question.
#[derive(Default)]
pub(super) struct Context {
    /// The keys that it may need besides the alphabet's.
    keys: Vec<char>,
    /// Whether the list has words with a capital and words without.
    tells_capitals: bool,
    /// The other words that have the same cue.
    rivals: Vec<Word>,
    /// The places that tell the word from them, the first among those.
    telling: BTreeSet<usize>,
}

impl Context {
    pub fn of(dealt: Dealt<'_>, dealer: &mut Dealer) -> Result<Self> {
        let id = dealt
            .about
            .pack
            .as_ref()
            .filter(|id| dealer.library.pack_name(id).is_some());
        let pack = id.map(|id| dealer.pack(id)).transpose()?;
        let pack = pack.as_deref();
        let meanings = dealer.profiles.meanings();
        let entries = pack.map_or(&[][..], |pack| &pack.entries);
        let has = |capital| {
            entries
                .iter()
                .any(|it| it.word.as_str().starts_with(char::is_uppercase) == capital)
        };
        let is_builtin = prompt::is_builtin(dealt) == Some(true);
        let cue = Prompt::veiled(dealt, meanings);
        let has_the_cue = |other: &&Entry| match (&cue.clue, &cue.meaning) {
            (Some(_), _) => other.clue.is_some() && other.clue == dealt.about.clue,
            (None, Some(_)) => {
                let id = dealt.about.pack.as_deref().filter(|_| is_builtin);
                cue.meaning
                    == Gloss::of(&other.word, dealt.alphabet.code(), id, meanings)
                        .and_then(|it| it.meaning)
            }
            (None, None) => {
                other.clue.is_none()
                    && other.word.size() == dealt.word.size()
                    && other.word.places().next() == dealt.word.places().next()
            }
        };
        let alike = entries
            .iter()
            .filter(|it| it.word != *dealt.word)
            .filter(has_the_cue);
        let rivals: Vec<Word> = alike.map(|it| it.word.clone()).collect();
        Ok(Self {
            keys: more_keys(dealt, pack),
            tells_capitals: is_builtin || (has(true) && has(false)),
            telling: telling(dealt.word, &rivals),
            rivals,
        })
    }
}

fn telling(word: &Word, rivals: &[Word]) -> BTreeSet<usize> {
    let mut places = BTreeSet::from([0]);
    for rival in rivals.iter().filter(|rival| rival.size() == word.size()) {
        let differing: Vec<usize> = word
            .places()
            .zip(rival.places())
            .enumerate()
            .filter(|(_, (a, b))| a != b)
            .map(|(at, _)| at)
            .collect();
        if !differing.iter().any(|at| places.contains(at)) {
            places.extend(differing.first());
        }
    }
    places
}

/// "c _ t".
fn pattern(word: &Word, is_shown: impl Fn(usize) -> bool) -> String {
    let place = |(at, place)| {
        if is_shown(at) || place == " " {
            place
        } else {
            "_"
        }
    };
    word.places()
        .enumerate()
        .map(place)
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn offers(spelling: &Spelling, dealer: &Dealer) -> Vec<Offer> {
    let Some(answer) = &spelling.answer else {
        return vec![Offer::Spell, Offer::Letter, Offer::Hear, Offer::GiveUp];
    };
    let may_be_a_slip = (!answer.right || answer.nearly) && !answer.typed.is_empty();
    // What a teacher is to see is not for the pupil to mark.
    let is_work =
        work::given(dealer).is_some_and(|(work, _)| spelling.about.pack == Some(work.list));
    let marks_own = dealer.profiles.role() != Role::Pupil && !is_work;
    offered([
        (Offer::Hear, true),
        (Offer::Next, true),
        (Offer::Overrule, may_be_a_slip && marks_own),
    ])
}

pub(super) fn act(spelling: &mut Spelling, context: &Context, act: Act, dealer: &mut Dealer) {
    match (act, &mut spelling.answer) {
        (Act::Spell(typed), _) if !typed.trim().is_empty() => {
            answer(spelling, &typed, context, dealer)
        }
        (Act::GiveUp, _) => answer(spelling, "", context, dealer),
        (Act::ShowLetter, _) => {
            spelling.shown = spelling.word.places().count().min(spelling.shown + 1)
        }
        // Hearing a word is how a spelling is asked, and no help.
        (Act::Hear, _) => dealer.dictate(spelling.dealt(), true),
        (Act::Overrule, Some(answer)) => {
            (answer.right, answer.nearly, answer.overruled) = (true, false, true);
            // The schedule was worked out with the miss.
            dealer.figures = Default::default();
            dealer.tell(Event::Won);
        }
        _ => {}
    }
}

/// What is kept of a text that was typed for a word, and what it is worth.
pub(super) fn marked(typed: &str, dealt: Dealt<'_>, context: &Context, dealer: &Dealer) -> Answer {
    let kept = typed.trim().chars().filter(|c| !c.is_control());
    let typed: String = kept.take(2 * Word::MAX_CHARS).collect();
    let mark = marking::mark(&typed, dealt, context.tells_capitals);
    Answer {
        typed,
        right: mark.is_right(),
        day: dealer.world.study_day(),
        nearly: mark.is_right() && mark != Mark::Right,
        overruled: false,
    }
}

fn answer(spelling: &mut Spelling, typed: &str, context: &Context, dealer: &mut Dealer) {
    let answer = marked(typed, spelling.dealt(), context, dealer);
    let is_rival = |rival: &Word| {
        let about = About {
            also: Vec::new(),
            ..spelling.about.clone()
        };
        let rival = Dealt {
            about: &about,
            word: rival,
            alphabet: &spelling.alphabet,
        };
        marking::mark(&answer.typed, rival, false).is_right()
    };
    // With no cue but the sound, a rival is another word misheard, and no more wrong.
    if !answer.right && context.rivals.iter().any(is_rival) {
        return dealer.world.tell(Notice::OtherWord(answer.typed));
    }
    dealer.tell(if answer.right {
        Event::Won
    } else {
        Event::Lost
    });
    spelling.answer = Some(answer);
    if dealer.profiles.look().speak {
        dealer.say(spelling.dealt(), false);
    }
}

pub(super) fn scene(
    spelling: &Spelling,
    context: &Context,
    comes_again: bool,
    dealer: &Dealer,
) -> Scene {
    let dealt = spelling.dealt();
    let meanings = dealer.profiles.meanings();
    let Some(Answer {
        typed,
        right,
        nearly,
        ..
    }) = &spelling.answer
    else {
        return Scene::Spelling(Box::new(dictation(spelling, context, meanings)));
    };
    let mark = match marking::mark(typed, dealt, true) {
        _ if *right && !nearly => Mark::Right,
        mark if mark.is_right() == *right => mark,
        _ => Mark::Wrong,
    };
    let (mistake, article) = if *right || typed.is_empty() {
        Default::default()
    } else {
        marking::mistake(typed, dealt)
    };
    Scene::Correction(Box::new(Correction {
        heading: heading(dealt),
        prompt: Prompt::whole(dealt, meanings),
        word: spelling.word.to_string(),
        typed: typed.clone(),
        mark,
        helped: spelling.shown > 0 || *nearly,
        mistake,
        article,
        comes_again,
        next: if spelling.about.run.is_some_and(Run::is_at_end) {
            Next::Summary
        } else {
            Next::Word
        },
    }))
}

fn dictation(
    spelling @ Spelling { word, shown, .. }: &Spelling,
    context: &Context,
    meanings: &str,
) -> Dictation {
    let dealt = spelling.dealt();
    let prompt = Prompt::veiled(dealt, meanings);
    let is_unclear = prompt.is_empty() || !context.rivals.is_empty();
    let telling = &context.telling;
    let needs_sound = prompt.is_empty()
        || (prompt::sentence(dealt).is_some()
            && prompt.meaning.is_none()
            && prompt.picture.is_none());
    let is_taught = |noun: &Noun| {
        noun.is_listed_so
            || (prompt::is_builtin(dealt) == Some(true) && dealt.alphabet.code() != meanings)
    };
    Dictation {
        heading: heading(dealt),
        alphabet: spelling.alphabet.clone(),
        keys: context.keys.clone(),
        articles: Noun::of(dealt)
            .filter(is_taught)
            .map_or(&[], |noun| noun.articles),
        start: word
            .places()
            .take(shown + usize::from(is_unclear && word.size() > 1))
            .collect(),
        letters: is_unclear.then(|| word.size()),
        pattern: (telling.len() > 1).then(|| pattern(word, |at| telling.contains(&at))),
        unspoken: needs_sound.then(|| {
            pattern(word, |at| {
                word.size() > 1 && (at % 2 == 0 || telling.contains(&at))
            })
        }),
        prompt,
    }
}

/// The same with none of its letters, as in a test. Only a word that has no cue says how long it is, and shows some
/// letters if it cannot be spoken either.
pub(super) fn unaided(spelling: &Spelling, context: &Context, dealer: &Dealer) -> Dictation {
    let aided = dictation(spelling, context, dealer.profiles.meanings());
    Dictation {
        start: String::new(),
        letters: aided.letters.filter(|_| aided.prompt.is_empty()),
        pattern: None,
        unspoken: aided.unspoken.filter(|_| aided.prompt.is_empty()),
        ..aided
    }
}

/// What must be typed, besides the alphabet's keys, to spell any word of the language or of the list. So no key
/// gives this word away.
fn more_keys(dealt: Dealt<'_>, list: Option<&Pack>) -> Vec<char> {
    let alphabet = dealt.alphabet;
    let packs = words::builtin(alphabet.code())
        .iter()
        .map(|pack| &**pack)
        .chain(list);
    let words = packs
        .flat_map(|pack| &pack.entries)
        .map(|entry| &entry.word)
        .chain([dealt.word]);
    let letters = words
        .flat_map(|word| word.as_str().chars())
        .filter(|c| !c.is_ascii_alphabetic());
    let letters: BTreeSet<char> = letters.filter(|c| c.is_alphanumeric()).collect();
    let small: BTreeSet<char> = letters.into_iter().map(|c| alphabet.lower(c)).collect();
    small
        .into_iter()
        .filter(|&c| alphabet.keys().iter().all(|key| key.as_char() != c))
        .chain(['\'', '-', ' '])
        .collect()
}
