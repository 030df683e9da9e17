//! The words being learned: when each is due, and whether it is known. All is worked out from the stored spellings.

use std::collections::{HashMap, HashSet};
use std::time::UNIX_EPOCH;

use jiff::civil::{Date, date};
use rs_fsrs::{FSRS, Parameters, Rating};

use super::known::Knowing;
use crate::play::hidden::{Hidden, scope};
use crate::play::world::World;
use crate::play::{Library, Result};
use crate::store::{Brief, Card, ListInfo, is_list};

/// When a word is due in one list or language.
struct Study {
    card: rs_fsrs::Card,
    due: Date,
    /// The day of the last spelling, and whether it was right and unaided.
    last: (Date, bool),
    was_ever_right: bool,
    /// The word's place in [`Studies::knowing`].
    knowing: usize,
    /// The built-in pack or the course that it was last spelled in.
    pack: Option<String>,
}

impl Study {
    fn new(knowing: usize) -> Self {
        Self {
            card: rs_fsrs::Card::default(),
            due: Date::MIN,
            last: (Date::MIN, false),
            was_ever_right: false,
            knowing,
            pack: None,
        }
    }

    fn spelled(&mut self, day: Date, rating: Rating) {
        // Only a day's first try says how well the word was remembered.
        if day != self.last.0 {
            self.schedule(day, rating);
        }
        self.last = (day, rating == Rating::Good);
        self.was_ever_right |= rating == Rating::Good;
    }

    /// FSRS is told whole days. A word that is new or was wrong comes tomorrow, in place of its steps of minutes.
    fn schedule(&mut self, day: Date, rating: Rating) {
        let parameters = Parameters {
            // With these on, it would pass over the days since a word in learning was last seen.
            enable_short_term: false,
            ..Parameters::default()
        };
        let now = (UNIX_EPOCH + day.duration_since(date(1970, 1, 1)).unsigned_abs()).into();
        let comes_tomorrow = self.card.reps == 0 || rating == Rating::Again;
        self.card.last_review = self.card.last_review.min(now);
        let fsrs = FSRS::new(parameters.clone());
        self.card = fsrs.next(std::mem::take(&mut self.card), now, rating).card;
        let days = if comes_tomorrow {
            1
        } else {
            // The card's own interval is stretched to differ from those of the answers that were not given.
            parameters.next_interval(self.card.stability, 0) as i64
        };
        self.due = day.saturating_add(jiff::Span::new().days(days));
    }

    /// A word last spelled on a day still to come, by a clock that was wrong, is due at once.
    fn due_on(&self, today: Date) -> Date {
        if self.last.0 > today { today } else { self.due }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Learned {
    pub known: usize,
    pub learning: usize,
    pub due: usize,
}

#[derive(Default)]
pub struct Studies {
    /// By list or language, then by word.
    words: HashMap<String, HashMap<String, Study>>,
    /// What is known of each word, whichever lists it was spelled in, and its place there by language and word.
    knowing: Vec<Knowing>,
    places: HashMap<(String, String), usize>,
    /// The day and the number of hidden words that `progress` and `due` hold for, and the lists.
    counted: Option<(Date, usize)>,
    lists: Vec<ListInfo>,
    /// The words that each scope has now. One that was edited out of its list is no longer asked.
    present: HashMap<String, HashSet<String>>,
    progress: HashMap<String, Learned>,
    overall: Learned,
    due: Vec<(String, String)>,
}

impl Studies {
    pub(super) fn add(&mut self, round: &Brief, card: &Card) {
        let Some(day) = round.spelled else { return };
        let rating = match (round.won, round.helped) {
            (true, false) => Rating::Good,
            (true, true) => Rating::Hard,
            (false, _) => Rating::Again,
        };
        let words = self
            .words
            .entry(scope(card.pack.as_deref(), &card.lang).into())
            .or_default();
        let study = words.entry(card.answer.clone()).or_insert_with(|| {
            let word = (card.lang.clone(), card.answer.to_lowercase());
            Study::new(*self.places.entry(word).or_insert_with(|| {
                self.knowing.push(Knowing::default());
                self.knowing.len() - 1
            }))
        });
        study.spelled(day, rating);
        study.pack = card.pack.clone().filter(|id| !is_list(id));
        self.knowing[study.knowing].spelled(day, rating == Rating::Good);
        self.counted = None;
    }

    /// Brings the counts up to date.
    pub(in crate::play) fn count(
        &mut self,
        world: &mut World,
        hidden: &Hidden,
        library: &mut Library,
    ) -> Result<()> {
        let today = world.study_day();
        if self.words.is_empty()
            || (self.counted == Some((today, hidden.count())) && self.lists == library.lists)
        {
            return Ok(());
        }
        if self.lists != library.lists {
            self.lists = library.lists.clone();
            self.present.clear();
        }
        let (mut due, mut all) = (Vec::new(), HashMap::new());
        for (scope, studies) in &self.words {
            if !self.present.contains_key(scope) {
                let packs = library.packs_in(scope, &mut world.store)?;
                let entries = packs.iter().flat_map(|pack| &pack.entries);
                self.present.insert(
                    scope.clone(),
                    entries.map(|it| it.word.to_string()).collect(),
                );
            }
            let mut learned = Learned::default();
            let is_asked =
                |word: &String| self.present[scope].contains(word) && !hidden.has(scope, word);
            for (word, study) in studies.iter().filter(|(word, _)| is_asked(word)) {
                let is_known = self.knowing[study.knowing].is_known();
                all.insert(study.knowing, is_known);
                learned.known += usize::from(is_known);
                learned.learning += usize::from(!is_known);
                if study.due_on(today) <= today {
                    learned.due += 1;
                    due.push((study.due, scope, word));
                }
            }
            self.progress.insert(scope.clone(), learned);
        }
        let known = all.values().filter(|&&is_known| is_known).count();
        self.overall = Learned {
            known,
            learning: all.len() - known,
            due: due.len(),
        };
        due.sort_unstable();
        self.due = due
            .into_iter()
            .map(|(_, scope, word)| (scope.clone(), word.clone()))
            .collect();
        self.counted = Some((today, hidden.count()));
        Ok(())
    }

    /// `None` for a word that has never been spelled.
    pub(in crate::play) fn due_on(&self, scope: &str, word: &str, today: Date) -> Option<Date> {
        Some(self.words.get(scope)?.get(word)?.due_on(today))
    }

    pub(in crate::play) fn was_ever_right(&self, scope: &str, word: &str) -> bool {
        let study = self.words.get(scope).and_then(|words| words.get(word));
        study.is_some_and(|study| study.was_ever_right)
    }

    pub(in crate::play) fn pack(&self, scope: &str, word: &str) -> Option<&str> {
        self.words.get(scope)?.get(word)?.pack.as_deref()
    }

    /// The first day after `today` on which a word of the scope is due, and how many are then.
    pub(in crate::play) fn next_due(&self, scope: &str, today: Date) -> Option<(Date, usize)> {
        let days = || {
            self.words
                .get(scope)
                .into_iter()
                .flat_map(HashMap::values)
                .map(|study| study.due)
        };
        let first = days().filter(|&day| day > today).min()?;
        Some((first, days().filter(|&day| day == first).count()))
    }

    /// How many words were last spelled today, and wrongly or with help.
    pub(in crate::play) fn shaky(&self, scope: &str, today: Date) -> usize {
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

    /// Of all lists and languages together. A word that is in two lists counts once.
    pub fn overall(&self) -> Learned {
        self.overall
    }

    /// Of a list by its id, or of a language's built-in words by its code, once any has been spelled.
    pub fn progress(&self, scope: &str) -> Option<Learned> {
        self.progress.get(scope).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The intervals are those of py-fsrs 3.1 with the same weights, but for the 1 after a first or a wrong answer.
    #[test]
    fn the_schedule_is_that_of_the_reference_implementation() {
        use Rating::{Again, Good, Hard};
        let histories: [&[(i64, Rating, i64)]; 4] = [
            &[(0, Good, 1), (60, Good, 68)],
            &[(0, Good, 1), (1, Good, 6), (7, Good, 21), (27, Good, 63)],
            &[(0, Again, 1), (1, Good, 3), (3, Hard, 4), (20, Good, 21)],
            &[
                (0, Good, 1),
                (1, Good, 6),
                (7, Again, 1),
                (8, Good, 4),
                (68, Good, 50),
            ],
        ];
        let on = |day: i64| date(2027, 1, 1).saturating_add(jiff::Span::new().days(day));
        for history in histories {
            let mut study = Study::new(0);
            for &(day, rating, interval) in history {
                study.spelled(on(day), rating);
                assert_eq!(study.due, on(day + interval), "day {day} of {history:?}");
            }
        }
    }
}
