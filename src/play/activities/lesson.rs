//! Which words a sitting of Learn is on, and the steps that are made of them.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use crate::game::{Round, Rules};
use crate::play::dealer::{Dealer, Packed, is_from, round_on, words_of};
use crate::play::hidden::scope;
use crate::play::{Choice, Filter, Mode, Result, prompt};
use crate::store::{About, Attempt, Dealt, Record, Spelling};
use crate::words::{self, courses};

/// The most new words in a sitting, and the most that are due.
const NEW: usize = 5;
const DUE: usize = 20;

/// The words that are due, the longest overdue first, and those to begin.
type Words = [Vec<Record>; 2];

/// That of a beginner's word.
fn topic((pack, entry): Packed<'_>) -> Option<&'static str> {
    if !courses::is_basics(&pack.id) {
        return None;
    }
    Some(courses::Basic::of(&entry.word, pack.alphabet.code())?.topic[0])
}

fn gentle(word: Packed<'_>) -> Record {
    round_on(word, Rules::GENTLE, Mode::Learn)
}

pub(super) fn chosen_words(choice: &Choice, dealer: &mut Dealer) -> Result<Words> {
    let mut packs = dealer.packs(choice)?;
    let lang = choice.language().code();
    if choice.starts_with_basics(dealer.profiles.meanings()) {
        packs.splice(
            0..0,
            courses::basics(lang, dealer.profiles.is_american()).cloned(),
        );
    }
    let today = dealer.world.study_day();
    let (mut due, mut new) = (Vec::new(), Vec::new());
    let mut seen = HashSet::new();
    for word @ (pack, entry) in dealer
        .pool(&packs, choice)?
        .into_iter()
        .filter(|(_, it)| seen.insert(&it.word))
    {
        let scope = scope(Some(&pack.id), pack.alphabet.code());
        match dealer
            .figures
            .studies
            .due_on(scope, entry.word.as_str(), today)
        {
            Some(day) if day <= today => due.push((day, word)),
            Some(_) => {}
            None => new.push(word),
        }
    }
    due.sort_by_key(|&(day, _)| day);
    // A list or a course is learned in its own order, and other words from the easiest up.
    let ordered = new
        .iter()
        .take_while(|(pack, _)| !pack.builtin || courses::is_course(&pack.id))
        .count();
    new[ordered..].shuffle(&mut dealer.world.rng);
    new[ordered..].sort_by_key(|(_, entry)| entry.level);
    new.truncate(NEW);
    let first_topic = new.first().and_then(|&word| topic(word));
    new.retain(|&word| topic(word) == first_topic);
    let due = due.into_iter().take(DUE).map(|(_, word)| gentle(word));
    Ok([due.collect(), new.into_iter().map(gentle).collect()])
}

pub(super) fn due_words(dealer: &mut Dealer) -> Result<Vec<Record>> {
    let Dealer {
        figures,
        world,
        profiles,
        library,
        ..
    } = dealer;
    figures.studies.count(world, profiles.hidden(), library)?;
    let mut due = Vec::new();
    for (scope, word) in figures.studies.due().iter().take(DUE) {
        let mut packs = library.packs_in(scope, &mut world.store)?;
        // It is asked as it was learned, since another pack may have it in another sense.
        packs.sort_by_key(|pack| Some(pack.id.as_str()) != figures.studies.pack(scope, word));
        due.extend(
            words_of(&packs)
                .find(|(_, it)| it.word.as_str() == word)
                .map(gentle),
        );
    }
    Ok(due)
}

pub(super) fn missed_words(filter: Filter, dealer: &mut Dealer) -> Result<Vec<Record>> {
    let mut missed = Vec::new();
    let summary = dealer.figures.summary(filter, dealer.profiles.hidden());
    for uid in summary.missed.into_iter().take(NEW) {
        let finished = dealer.world.store.listed(dealer.profiles.current(), uid)?;
        missed.extend(finished.and_then(|it| it.record.record().cloned()));
    }
    Ok(missed)
}

/// For a new step on a word. One that has no clue is given its picture's, or a sentence that tells it from a homophone.
fn about_a_step(dealt: Dealt<'_>, mode: Mode) -> About {
    let About {
        mut clue,
        also,
        pack,
        category,
        ..
    } = dealt.about.clone();
    if clue.is_none() {
        clue = prompt::thing(dealt).map(|thing| thing.clue.into());
    }
    if clue.is_none() && !pack.as_deref().is_some_and(courses::is_basics) {
        clue = words::homophone_sentence(dealt.word, dealt.alphabet).map(str::to_owned);
    }
    About {
        clue,
        also,
        pack,
        category,
        ..mode.about()
    }
}

pub(super) fn to_meet(dealt: Dealt<'_>, mode: Mode) -> Record {
    let round = Round::new(dealt.word.clone(), dealt.alphabet, Rules::GENTLE);
    Record::new(about_a_step(dealt, mode), round)
}

pub(super) fn to_spell(dealt: Dealt<'_>, mode: Mode) -> Spelling {
    Spelling {
        about: about_a_step(dealt, mode),
        word: dealt.word.clone(),
        alphabet: dealt.alphabet.clone(),
        shown: 0,
        answer: None,
    }
}

/// A step as its list has it now. `None` if its word has been edited out.
pub(super) fn as_listed(step: &Attempt, dealer: &mut Dealer) -> Result<Option<Attempt>> {
    let dealt = step.dealt();
    let Some(id) = dealt
        .about
        .pack
        .as_ref()
        .filter(|id| dealer.library.list(id).is_some())
    else {
        return Ok(Some(step.clone()));
    };
    let list = [dealer.pack(id)?];
    let mode = Mode::of(dealt.about);
    let renewed = |word| match step {
        _ if is_from(word, dealt) => step.clone(),
        Attempt::Guessed(_) => Attempt::Guessed(to_meet(gentle(word).dealt(), mode)),
        Attempt::Spelled(_) => Attempt::Spelled(to_spell(gentle(word).dealt(), mode)),
    };
    Ok(words_of(&list)
        .find(|(_, it)| it.word == *dealt.word)
        .map(renewed))
}
