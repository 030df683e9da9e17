//! What a mode is handed to deal with, and dealing from packs, which several modes do.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;

use super::history::History;
use super::library::scope;
use super::modes::Info;
use super::world::World;
use super::{Choice, Library, Problem, Profiles, Result, Source};
use crate::game::{Alphabet, Round, Rules, Word};
use crate::store::{About, Mark, Record};
use crate::words::{self, Entry, Pack};

pub(super) struct Dealer<'a> {
    pub world: &'a mut World,
    pub profiles: &'a mut Profiles,
    pub library: &'a mut Library,
    pub history: &'a mut History,
}

/// Where a round's word is marked as dealt or hidden.
pub(super) fn scope_of(record: &Record) -> &str {
    scope(record.about.pack.as_deref(), record.round.alphabet().code())
}

/// Not from the seeded generator: two runs with one seed play two rounds, not the same one.
pub(super) fn fresh(mode: &Info) -> About {
    About {
        uid: rand::random_range(0..i64::MAX),
        mode: mode.tag.into(),
        ..About::default()
    }
}

/// A new round on one of a pack's words.
pub(super) fn round_on((pack, entry): Card<'_>, rules: Rules, mode: &Info) -> Record {
    let clue = entry.clue.clone();
    let category = Some(pack.name.clone());
    Record {
        about: About {
            clue,
            category,
            also: entry.also.iter().map(Word::to_string).collect(),
            pack: Some(pack.id.clone()),
            ..fresh(mode)
        },
        round: Round::new(entry.word.clone(), &pack.alphabet, rules),
    }
}

type Card<'a> = (&'a Pack, &'a Entry);

fn word_of<'a>((_, entry): &'a Card<'_>) -> &'a Word {
    &entry.word
}

impl Dealer<'_> {
    pub fn choice(&self) -> &Choice {
        self.profiles.choice()
    }

    pub fn today(&self) -> Date {
        self.world.now().date()
    }

    fn marked(&mut self, mark: Mark, scope: &str) -> Result<HashSet<String>> {
        Ok(self
            .world
            .store
            .marked(self.profiles.current(), mark, scope)?)
    }

    /// Takes the mark off some words, then puts it on one.
    pub fn mark(
        &mut self,
        mark: Mark,
        scope: &str,
        off: Vec<String>,
        on: Option<String>,
    ) -> Result<()> {
        Ok(self
            .world
            .store
            .mark(self.profiles.current(), mark, scope, off, on)?)
    }

    /// The built-in words of a language that the player has not hidden.
    pub fn unhidden(&mut self, alphabet: &Alphabet) -> Result<Vec<Word>> {
        let hidden = self.marked(Mark::Hidden, alphabet.code())?;
        Ok(words::familiar(alphabet.code())
            .into_iter()
            .filter(|word| !hidden.contains(word.as_str()))
            .collect())
    }

    /// The highest score of any finished round of a mode, in a language.
    pub fn best_score(&mut self, mode: &Info, lang: &str) -> Result<u32> {
        let ledger = self
            .history
            .current_ledger(self.world, self.profiles.current())?;
        let scores = ledger
            .rounds()
            .iter()
            .filter_map(|round| Some((round.score?, &ledger.cards()[round.card as usize])));
        Ok(scores
            .filter(|(_, card)| card.mode == mode.tag && card.lang == lang)
            .map(|(score, _)| score)
            .max()
            .unwrap_or(0))
    }

    pub fn packs(&mut self, choice: &Choice) -> Result<Vec<Arc<Pack>>> {
        Ok(match &choice.source {
            Source::Pack(id) => vec![self.library.pack(id, &mut self.world.store)?],
            Source::All | Source::Pictures => words::builtin(choice.language().code()).to_vec(),
        })
    }

    /// The words that a choice can deal, and their scope. A list is played whole, at any level and length.
    pub fn pool<'a>(
        &mut self,
        packs: &'a [Arc<Pack>],
        choice: &Choice,
    ) -> Result<(Vec<Card<'a>>, &'a str)> {
        let first = packs.first().ok_or(Problem::NoWordsLeft)?;
        let scope = scope(Some(&first.id), first.alphabet.code());
        let mut pool: Vec<Card<'_>> = packs
            .iter()
            .flat_map(|pack| pack.entries.iter().map(move |entry| (&**pack, entry)))
            .collect();
        if first.builtin {
            let rules = choice.rules();
            pool.retain(|(pack, Entry { word, level, .. })| {
                choice.level.admits(*level)
                    && choice.length.letters().contains(&word.size())
                    && !rules.too_long(word.size(), first.alphabet.keys().len())
                    && (choice.source != Source::Pictures || pack.thing(word).is_some())
            });
            if pool.is_empty() {
                return Err(Problem::NoWordsFit);
            }
        }
        let hidden = self.marked(Mark::Hidden, scope)?;
        pool.retain(|(_, entry)| !hidden.contains(entry.word.as_str()));
        Ok((pool, scope))
    }

    /// How many words the choice has to deal.
    pub fn count(&mut self, choice: &Choice) -> Result<usize> {
        let packs = self.packs(choice)?;
        Ok(self.pool(&packs, choice)?.0.len())
    }

    /// A new round on a word of the choice that is `wanted`, and not the `last` one if there is another.
    pub fn draw(
        &mut self,
        choice: &Choice,
        mode: &Info,
        last: Option<&Record>,
        wanted: impl Fn(&Word) -> bool,
    ) -> Result<Record> {
        let packs = self.packs(choice)?;
        let (mut pool, scope) = self.pool(&packs, choice)?;
        pool.retain(|(_, entry)| wanted(&entry.word));
        let dealt = self.marked(Mark::Dealt, scope)?;
        let last = last.map(|record| record.round.spelling());
        let (&(pack, entry), used_up) =
            words::draw(&pool, word_of, &dealt, last, &mut self.world.rng)
                .ok_or(Problem::NoWordsLeft)?;
        let again = if used_up {
            pool.iter()
                .map(|(_, entry)| entry.word.to_string())
                .collect()
        } else {
            Vec::new()
        };
        self.mark(Mark::Dealt, scope, again, Some(entry.word.to_string()))?;
        let mut record = round_on((pack, entry), choice.rules(), mode);
        let before = || {
            pool.iter()
                .filter(|(_, entry)| !used_up && dealt.contains(entry.word.as_str()))
                .count()
        };
        record.about.place = (!pack.builtin && mode.runs).then(|| (before() + 1, pool.len()));
        Ok(record)
    }
}
