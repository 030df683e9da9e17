//! What an activity is handed to read and to deal with, and dealing from packs, which several do.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::coach::Coach;
use super::hidden::{scope, scope_of};
use super::record::Figures;
use super::world::World;
use super::{Choice, Event, Library, Mode, Problem, Profiles, Result, Source, prompt};
use crate::game::{Alphabet, Round, Rules, Word};
use crate::store::{About, Dealt, Ledger, Mark, Record};
use crate::words::{self, Entry, Pack};

pub(super) struct Dealer {
    pub world: World,
    pub profiles: Profiles,
    pub library: Library,
    pub figures: Figures,
    pub coach: Coach,
}

/// A word with its pack.
pub(super) type Packed<'a> = (&'a Pack, &'a Entry);

pub(super) fn about((pack, entry): Packed<'_>, mode: Mode) -> About {
    About {
        clue: entry.clue.clone(),
        category: Some(pack.name.clone()),
        also: entry.also.iter().map(Word::to_string).collect(),
        pack: Some(pack.id.clone()),
        ..mode.about()
    }
}

pub(super) fn round_on(word @ (pack, entry): Packed<'_>, rules: Rules, mode: Mode) -> Record {
    let round = Round::new(entry.word.clone(), &pack.alphabet, rules);
    Record::new(about(word, mode), round)
}

pub(super) fn words_of(packs: &[Arc<Pack>]) -> impl Iterator<Item = Packed<'_>> {
    packs
        .iter()
        .flat_map(|pack| pack.entries.iter().map(move |entry| (&**pack, entry)))
}

/// Whether a word was dealt from this entry as it is now.
pub(super) fn is_from((pack, entry): Packed<'_>, dealt: Dealt<'_>) -> bool {
    let About {
        clue,
        category,
        pack: id,
        ..
    } = dealt.about;
    entry.word == *dealt.word
        && entry.clue == *clue
        && (id.as_ref(), category.as_ref()) == (Some(&pack.id), Some(&pack.name))
}

/// No other mode deals it on its day.
fn daily_word(alphabet: &Alphabet, day: Date) -> Option<Word> {
    words::daily::word(alphabet.code(), day).map(|(_, entry)| entry.word)
}

/// The built-in words of a language, less that day's daily word.
pub(super) fn all_but_the_daily(alphabet: &Alphabet, day: Date) -> Vec<Word> {
    let daily = daily_word(alphabet, day);
    let mut words = words::familiar(alphabet.code());
    words.retain(|word| Some(word) != daily.as_ref());
    words
}

impl Dealer {
    pub fn now(&self) -> Timestamp {
        self.world.now().timestamp()
    }

    pub fn today(&self) -> Date {
        self.world.now().date()
    }

    pub fn tell(&mut self, event: Event) {
        self.world.events.push(event);
    }

    /// Has a word spoken, because the player `asked` or because a setting says so.
    pub fn say(&mut self, dealt: Dealt<'_>, asked: bool) {
        let (text, lang) = (dealt.word.to_string(), dealt.alphabet.code());
        self.tell(Event::Say { text, lang, asked });
    }

    /// The same for someone who must make it out by ear.
    pub fn dictate(&mut self, dealt: Dealt<'_>, asked: bool) {
        let lang = dealt.alphabet.code();
        let text = words::dictation(dealt.word, lang, prompt::sentence(dealt));
        self.tell(Event::Say { text, lang, asked });
    }

    /// The finished rounds as they are now, even if that means waiting for the record to be read.
    pub fn ledger(&mut self) -> Result<&Ledger> {
        self.figures.wait(&mut self.world, self.profiles.current())
    }

    pub fn pack(&mut self, id: &str) -> Result<Arc<Pack>> {
        self.library.pack(id, &mut self.world.store)
    }

    pub fn packs(&mut self, choice: &Choice) -> Result<Vec<Arc<Pack>>> {
        Ok(match &choice.source {
            Source::Pack(id) => vec![self.pack(id)?],
            Source::All | Source::Pictures => words::builtin(choice.language().code()).to_vec(),
        })
    }

    /// The built-in words of a language that the player has not hidden, less today's daily word.
    pub fn unhidden(&self, alphabet: &Alphabet) -> Vec<Word> {
        let mut words = all_but_the_daily(alphabet, self.today());
        words.retain(|word| !self.profiles.hidden().has(alphabet.code(), word.as_str()));
        words
    }

    /// The words that a choice can deal. A list or a course is played whole, at any level and length.
    pub fn pool<'a>(&self, packs: &'a [Arc<Pack>], choice: &Choice) -> Result<Vec<Packed<'a>>> {
        let rules = choice.rules();
        let is_whole = |pack: &Pack| !pack.builtin || words::courses::is_course(&pack.id);
        let fits = |&(pack, Entry { word, level, .. }): &Packed<'_>| {
            choice.level.admits(*level)
                && choice.length.letters().contains(&word.size())
                && !rules.too_long(word.size(), pack.alphabet.keys().len())
                && (choice.source != Source::Pictures || pack.thing(word).is_some())
        };
        let mut pool: Vec<_> = words_of(packs)
            .filter(|it| is_whole(it.0) || fits(it))
            .collect();
        if pool.is_empty() {
            return Err(Problem::NoWordsFit);
        }
        let hidden = self.profiles.hidden();
        pool.retain(|(pack, entry)| {
            let scope = scope(Some(&pack.id), pack.alphabet.code());
            !hidden.has(scope, entry.word.as_str())
        });
        let daily = packs
            .first()
            .and_then(|pack| daily_word(&pack.alphabet, self.today()));
        pool.retain(|(pack, entry)| is_whole(pack) || Some(&entry.word) != daily.as_ref());
        Ok(pool)
    }

    /// A new round on one of these words. No built-in word comes again until all have been dealt.
    pub fn draw(&mut self, pool: &[Packed<'_>], rules: Rules, mode: Mode) -> Result<Record> {
        let (pack, _) = pool.first().ok_or(Problem::NoWordsLeft)?;
        let World { store, rng, .. } = &mut self.world;
        let player = self.profiles.current();
        let lang = pack.alphabet.code();
        let dealt = if pack.builtin {
            store.marked(player, Mark::Dealt, lang)?
        } else {
            HashSet::new()
        };
        let last = self.figures.last_word();
        let (&word, used_up) = words::draw(pool, |(_, entry)| &entry.word, &dealt, last, rng)
            .ok_or(Problem::NoWordsLeft)?;
        if pack.builtin {
            let mut again = Vec::new();
            if used_up {
                again.extend(pool.iter().map(|(_, entry)| entry.word.to_string()));
            }
            let drawn = word.1.word.to_string();
            store.mark(player, Mark::Dealt, lang, again, Some(drawn));
        }
        Ok(round_on(word, rules, mode))
    }

    /// Returns a word that nobody has begun on to its pack.
    pub fn put_back(&mut self, dealt: Dealt<'_>) {
        let word = vec![dealt.word.to_string()];
        let player = self.profiles.current();
        self.world
            .store
            .mark(player, Mark::Dealt, scope_of(dealt), word, None);
    }
}
