//! Which words a sitting of Learn is on, and the steps that are made of them.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use crate::game::{Round, Rules};
use crate::play::dealer::{Dealer, Packed, is_from, round_on, words_of};
use crate::play::hidden::scope;
use crate::play::{Choice, Filter, Mode, Result, Source, prompt};
use crate::store::{About, Attempt, Dealt, Record, Spelling};
use crate::words::{self, Length, Level, courses};

/// The most new words in a sitting, and the most that are due.
const NEW: usize = 5;
const DUE: usize = 20;

/// The words that are due, the longest overdue first, and those to begin.
type Words = [Vec<Record>; 2];

/// That of a beginner's word.
fn topic((pack, entry): Packed<'_>) -> Option<&'static str> {
    let basic =
        courses::is_basics(&pack.id).then(|| courses::Basic::of(&entry.word, pack.alphabet.code()));
    Some(basic??.topic[0])
}

fn gentle(word: Packed<'_>) -> Record {
    round_on(word, Rules::GENTLE, Mode::Learn)
}

pub(super) fn chosen_words(choice: &Choice, dealer: &mut Dealer) -> Result<Words> {
    let (mut packs, lang, meanings) = (
        dealer.packs(choice)?,
        choice.language().code(),
        dealer.profiles.meanings(),
    );
    // Someone who has only chosen a foreign language starts with its beginner's words.
    if (&choice.source, choice.level, choice.length) == (&Source::All, Level::Any, Length::Any)
        && lang != meanings
    {
        packs.splice(
            0..0,
            courses::basics(lang, dealer.profiles.is_american()).cloned(),
        );
    }
    let (today, mut due, mut new) = (dealer.world.study_day(), Vec::new(), Vec::new());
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
    for uid in dealer
        .figures
        .summary(filter, dealer.profiles.hidden())
        .missed
        .into_iter()
        .take(NEW)
    {
        let finished = dealer.world.store.listed(dealer.profiles.current(), uid)?;
        missed.extend(finished.and_then(|it| it.record.record().cloned()));
    }
    Ok(missed)
}

/// A new step on a word: spelling it, or else meeting it.
pub(super) fn step_on(dealt: Dealt<'_>, mode: Mode, spell: bool) -> Attempt {
    let About {
        clue,
        also,
        pack,
        category,
        ..
    } = dealt.about.clone();
    let is_explained = || pack.as_deref().is_some_and(courses::is_basics);
    let sentence =
        || words::homophone_sentence(dealt.word, dealt.alphabet).filter(|_| !is_explained());
    let clue = clue.or_else(|| {
        prompt::thing(dealt)
            .map(|thing| thing.clue)
            .or_else(sentence)
            .map(str::to_owned)
    });
    let about = About {
        clue,
        also,
        pack,
        category,
        ..mode.about()
    };
    let (word, alphabet) = (dealt.word.clone(), dealt.alphabet.clone());
    if spell {
        Attempt::Spelled(Spelling {
            about,
            word,
            alphabet,
            shown: 0,
            answer: None,
        })
    } else {
        Attempt::Guessed(Record::new(
            about,
            Round::new(word, &alphabet, Rules::GENTLE),
        ))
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
    let renewed = |word| match word {
        word if is_from(word, dealt) => step.clone(),
        word => step_on(
            gentle(word).dealt(),
            Mode::of(dealt.about),
            step.record().is_none(),
        ),
    };
    Ok(words_of(&list)
        .find(|(_, it)| it.word == *dealt.word)
        .map(renewed))
}
