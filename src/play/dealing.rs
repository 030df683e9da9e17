//! Dealing a new round: from packs, from the missed words, or against the adversary.

use std::collections::HashSet;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::library::is_list;
use super::{Choice, Problem, Result, Session, Source};
use crate::game::{Alphabet, Round, Word};
use crate::solver::Adversary;
use crate::store::{About, Filter, Mark, Mode, Record};
use crate::words::{self, Entry, Pack};

/// Where a round's word is marked as dealt or hidden: in its list, or in its language.
pub(super) fn scope(record: &Record) -> String {
    record.about.pack.clone().filter(|id| is_list(id)).unwrap_or_else(|| record.round.alphabet().code().into())
}

/// Not from the seeded generator: two runs with one seed play two rounds, not the same one.
pub(super) fn fresh(mode: Mode) -> About {
    About { uid: rand::random_range(0..i64::MAX), mode, ..About::default() }
}

type Card<'a> = (&'a Pack, &'a Entry);

fn word_of<'a>((_, entry): &'a Card<'_>) -> &'a Word {
    &entry.word
}

impl Session {
    fn packs_of(&mut self, choice: &Choice) -> Result<Vec<Arc<Pack>>> {
        Ok(match &choice.source {
            Source::Pack(id) => vec![self.pack(id)?],
            Source::All | Source::Evil => words::builtin(self.language(choice).code()).to_vec(),
        })
    }

    /// The words that a choice can deal, and their scope. A list is played whole, at any level.
    fn pool<'a>(&mut self, packs: &'a [Arc<Pack>], choice: &Choice) -> Result<(Vec<Card<'a>>, &'a str)> {
        let first = packs.first().ok_or(Problem::NoWordsLeft)?;
        let scope = if first.builtin { first.alphabet.code() } else { &first.id };
        let mut pool: Vec<Card<'_>> =
            packs.iter().flat_map(|pack| pack.entries.iter().map(move |entry| (&**pack, entry))).collect();
        if first.builtin {
            pool.retain(|(_, entry)| !choice.rules.too_long(entry.word.size(), first.alphabet.keys().len()));
            choice.level.narrow(&mut pool, &first.alphabet, word_of);
        }
        let hidden = self.store.marked(&self.profile, Mark::Hidden, scope)?;
        pool.retain(|(_, entry)| !hidden.contains(entry.word.as_str()));
        Ok((pool, scope))
    }

    pub(super) fn dealable(&mut self, choice: &Choice) -> Result<usize> {
        let packs = self.packs_of(choice)?;
        Ok(self.pool(&packs, choice)?.0.len())
    }

    /// A new round from the choice's packs, with none of the words in `except`.
    pub(super) fn deal(&mut self, choice: &Choice, mode: Mode, except: &HashSet<&str>) -> Result<Record> {
        let packs = self.packs_of(choice)?;
        let (mut pool, scope) = self.pool(&packs, choice)?;
        pool.retain(|(_, entry)| !except.contains(entry.word.as_str()));
        let dealt = self.store.marked(&self.profile, Mark::Dealt, scope)?;
        let last = self.tables.get(&self.desk).map(|table| table.record.round.spelling());
        let (&(pack, entry), used_up) =
            words::draw(&pool, word_of, &dealt, last, &mut self.rng).ok_or(Problem::NoWordsLeft)?;
        let again = pool.iter().filter(|_| used_up).map(|(_, entry)| entry.word.to_string()).collect();
        self.store.mark(&self.profile, Mark::Dealt, scope, again, Some(entry.word.to_string()))?;
        let (clue, category) = (entry.clue.clone(), Some(pack.name.clone()));
        Ok(Record {
            about: About { clue, category, pack: Some(pack.id.clone()), ..fresh(mode) },
            round: Round::new(entry.word.clone(), &pack.alphabet, choice.rules),
        })
    }

    pub(super) fn deal_missed(&mut self, filter: Filter) -> Result<Option<Record>> {
        let missed = self.store.summary(&self.profile, filter)?.missed;
        // Not the word that was lost last, whose answer is still on the screen, unless it is the only one.
        let older = missed.split_last().map(|(_, older)| older).filter(|older| !older.is_empty()).unwrap_or(&missed);
        let Some(&id) = older.choose(&mut self.rng) else { return Ok(None) };
        let Record { about: About { clue, pack, category, .. }, round } = self.store.missed_round(id)?;
        // A word too long to be lost under the chosen rules keeps those that it was lost under.
        let losable = !self.choice.rules.too_long(round.size(), round.alphabet().keys().len());
        let round = Round::new(
            round.spelling().clone(),
            round.alphabet(),
            if losable { self.choice.rules } else { round.rules() },
        );
        Ok(Some(Record { about: About { clue, pack, category, ..fresh(Mode::Practice) }, round }))
    }

    pub(super) fn deal_evil(&mut self) -> Result<Record> {
        let (alphabet, rules, seed) = (self.language(&self.choice), self.choice.rules, self.rng.random());
        let word =
            Adversary::opening(&self.unhidden(&alphabet)?, &alphabet, rules, seed).ok_or(Problem::NoWordsLeft)?;
        Ok(Record { about: About { seed: Some(seed), ..fresh(Mode::Evil) }, round: Round::new(word, &alphabet, rules) })
    }

    pub(super) fn unhidden(&mut self, alphabet: &Alphabet) -> Result<Vec<Word>> {
        let hidden = self.store.marked(&self.profile, Mark::Hidden, alphabet.code())?;
        let mut familiar = words::familiar(alphabet.code());
        familiar.retain(|word| !hidden.contains(word.as_str()));
        Ok(familiar)
    }
}
