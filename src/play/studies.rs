//! The words being learned: when each is due, and whether it is known. All is worked out from the stored spellings.

use std::collections::{HashMap, HashSet};
use std::time::UNIX_EPOCH;

use jiff::civil::{Date, date};
use rs_fsrs::{Card, FSRS, Rating};

use super::library::scope;
use super::world::World;
use super::{Library, Profiles, Result};
use crate::store::{Ledger, ListInfo};
use crate::words;

struct Study {
    card: Card,
    due: Date,
    /// The day of the last spelling, and whether it was right and unaided.
    last: (Date, bool),
    known: bool,
}

impl Study {
    fn first(day: Date, rating: Rating) -> Self {
        let mut study = Self {
            card: Card::default(),
            due: day,
            last: (day, rating == Rating::Good),
            known: false,
        };
        study.schedule(day, rating);
        study
    }

    fn again(&mut self, day: Date, rating: Rating) {
        let clean = rating == Rating::Good;
        let another_day = day != self.last.0;
        self.known = clean && self.last.1 && another_day;
        self.last = (day, clean);
        // Only a day's first try says how well the word was remembered.
        if another_day {
            self.schedule(day, rating);
        }
    }

    /// FSRS is told whole days, and its steps of minutes mean tomorrow.
    fn schedule(&mut self, day: Date, rating: Rating) {
        let now = (UNIX_EPOCH + day.duration_since(date(1970, 1, 1)).unsigned_abs()).into();
        self.card.last_review = self.card.last_review.min(now);
        self.card = FSRS::default()
            .next(std::mem::take(&mut self.card), now, rating)
            .card;
        self.due = day.saturating_add(jiff::Span::new().days(self.card.scheduled_days.max(1)));
    }

    /// A word last spelled on a day still to come, by a clock that was wrong, is due at once.
    fn due_on(&self, today: Date) -> Date {
        if self.last.0 > today { today } else { self.due }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub known: usize,
    pub learning: usize,
    pub due: usize,
}

#[derive(Default)]
pub struct Studies {
    /// By list or language, then by word.
    words: HashMap<String, HashMap<String, Study>>,
    /// How many of the ledger's rounds have been taken in.
    read: usize,
    /// The day, the lists and the number of hidden words that `progress` and `due` hold for.
    counted: Option<(Date, Vec<ListInfo>, usize)>,
    /// The words that each scope has now. One that was edited out of its list is no longer asked.
    present: HashMap<String, HashSet<String>>,
    progress: HashMap<String, Progress>,
    due: Vec<(String, String)>,
}

impl Studies {
    /// Takes in the rounds that have ended since the last call.
    pub(super) fn read_on(&mut self, ledger: &Ledger) {
        let rounds = ledger
            .rounds()
            .iter()
            .skip(std::mem::replace(&mut self.read, ledger.rounds().len()));
        for (round, day) in rounds.filter_map(|round| Some((round, round.spelled?))) {
            let card = &ledger.cards()[round.card as usize];
            let rating = match (round.won, round.helped) {
                (true, false) => Rating::Good,
                (true, true) => Rating::Hard,
                (false, _) => Rating::Again,
            };
            let words = self
                .words
                .entry(scope(card.pack.as_deref(), &card.lang).into())
                .or_default();
            let word = words.entry(card.answer.clone());
            word.and_modify(|study| study.again(day, rating))
                .or_insert_with(|| Study::first(day, rating));
            for (day, ..) in self.counted.iter_mut() {
                *day = Date::MIN;
            }
        }
    }

    /// Brings the counts up to date.
    pub(super) fn count(
        &mut self,
        world: &mut World,
        profiles: &Profiles,
        library: &mut Library,
    ) -> Result<()> {
        let today = world.now().date();
        let same_lists = self
            .counted
            .as_ref()
            .filter(|(_, lists, _)| *lists == library.lists);
        if self.words.is_empty()
            || same_lists
                .is_some_and(|&(day, _, hidden)| (day, hidden) == (today, profiles.hidden_words()))
        {
            return Ok(());
        }
        if same_lists.is_none() {
            self.present.clear();
        }
        let hidden = world.store.hidden(profiles.current())?;
        let mut due = Vec::new();
        for (scope, studies) in &self.words {
            if !self.present.contains_key(scope) {
                let packs = match library.list(scope) {
                    Some(_) => vec![library.pack(scope, &mut world.store)?],
                    None => words::builtin(scope).to_vec(),
                };
                let entries = packs.iter().flat_map(|pack| &pack.entries);
                self.present.insert(
                    scope.clone(),
                    entries.map(|entry| entry.word.to_string()).collect(),
                );
            }
            let hidden: HashSet<&String> = hidden
                .iter()
                .filter(|(from, _)| from == scope)
                .map(|(_, word)| word)
                .collect();
            let present = &self.present[scope];
            let mut progress = Progress::default();
            for (word, study) in studies
                .iter()
                .filter(|(word, _)| present.contains(*word) && !hidden.contains(word))
            {
                *(if study.known {
                    &mut progress.known
                } else {
                    &mut progress.learning
                }) += 1;
                if study.due_on(today) <= today {
                    progress.due += 1;
                    due.push((study.due, scope, word));
                }
            }
            self.progress.insert(scope.clone(), progress);
        }
        due.sort_unstable();
        self.due = due
            .into_iter()
            .map(|(_, scope, word)| (scope.clone(), word.clone()))
            .collect();
        self.counted = Some((today, library.lists.clone(), profiles.hidden_words()));
        Ok(())
    }

    /// `None` for a word that has never been spelled.
    pub(super) fn due_on(&self, scope: &str, word: &str, today: Date) -> Option<Date> {
        Some(self.words.get(scope)?.get(word)?.due_on(today))
    }

    /// How many words were last spelled today, and wrongly or with help.
    pub(super) fn shaky(&self, scope: &str, today: Date) -> usize {
        self.words.get(scope).map_or(0, |words| {
            words
                .values()
                .filter(|study| study.last == (today, false))
                .count()
        })
    }

    /// The scope and the word of all that is due, the longest overdue first.
    pub fn due(&self) -> &[(String, String)] {
        &self.due
    }

    /// Of a list by its id, or of a language's built-in words by its code, once any has been spelled.
    pub fn progress(&self, scope: &str) -> Option<Progress> {
        self.progress.get(scope).copied()
    }
}
