//! Wins, streaks and the calendar, all worked out from the finished rounds.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;

use super::flights::Flights;
use crate::game::RuleSet;
use crate::play::hidden::{Hidden, scope};
use crate::play::{Mode, Tally};
use crate::store::{Brief, Card, Ledger};
use crate::words::Category;

/// The last bar of the spread of misses takes this many and more.
const MOST_MISSES: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub rules: Option<RuleSet>,
    pub lang: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub played: u32,
    pub won: u32,
}

impl Score {
    fn of(round: &Brief) -> Self {
        Self {
            played: 1,
            won: round.won.into(),
        }
    }

    fn add(&mut self, other: Self) {
        self.played += other.played;
        self.won += other.won;
    }

    /// The share won, rounded.
    pub fn percent(self) -> u32 {
        (100.0 * f64::from(self.won) / f64::from(self.played.max(1))).round() as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Won,
    Lost,
    /// Played under Gentle rules, which neither adds to the streak nor breaks it.
    Gentle,
    /// Played on a later day, which is to the streak as if it had not been played.
    Late,
}

/// The days played in one language, each with the uid of its round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar(pub BTreeMap<Date, (Day, i64)>);

impl Calendar {
    /// Days won in a row. Today does not break it until it is lost or gone.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let results = days
            .skip(usize::from(!self.0.contains_key(&today)))
            .map_while(|day| self.0.get(&day));
        results
            .take_while(|(day, _)| matches!(day, Day::Won | Day::Gentle))
            .filter(|(day, _)| *day == Day::Won)
            .count()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    /// How many rounds and spellings there have been, and how many were in ordinary play.
    pub rounds: usize,
    pub solo_rounds: usize,
    pub has_tests: bool,
    pub solo: Score,
    pub streak: u32,
    pub best_streak: u32,
    pub evil: Score,
    /// How many of the player's words the computer did not find.
    pub stumped: u32,
    /// Rounds won with no miss, one miss, and so on.
    pub misses: [u32; MOST_MISSES + 1],
    /// By language.
    pub calendars: HashMap<String, Calendar>,
    pub flights: Flights,
}

/// What a round counts toward. One that cannot be lost counts toward nothing.
fn tally(round: &Brief, mode: Mode) -> Option<Tally> {
    mode.tally()
        .filter(|_| round.rules != Some(RuleSet::Gentle))
}

impl Totals {
    pub(super) fn add(&mut self, round: &Brief, card: &Card) {
        let mode = Mode::tagged(&card.mode);
        self.rounds += 1;
        self.solo_rounds += usize::from(mode == Mode::Solo);
        self.has_tests |= mode.is_test();
        self.stumped += u32::from(mode == Mode::Computer && !round.won);
        match tally(round, mode) {
            Some(Tally::Evil) => self.evil.add(Score::of(round)),
            Some(Tally::Solo) => {
                self.solo.add(Score::of(round));
                self.streak = if round.won { self.streak + 1 } else { 0 };
                self.best_streak = self.best_streak.max(self.streak);
                self.misses[usize::from(round.misses).min(MOST_MISSES)] += u32::from(round.won);
            }
            None => {}
        }
        if mode == Mode::Voyage {
            self.flights.add(round, &card.lang);
        }
        if let Some(day) = round.day {
            let result = match tally(round, mode) {
                Some(_) if round.won => Day::Won,
                Some(_) => Day::Lost,
                None if mode == Mode::Daily => Day::Gentle,
                None => Day::Late,
            };
            let calendar = self.calendars.entry(card.lang.clone()).or_default();
            calendar.0.insert(day, (result, round.uid));
        }
    }
}

/// The record under a filter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub filter: Filter,
    pub totals: Totals,
    /// The most played first.
    pub categories: Vec<(Category, Score)>,
    /// The uid of the latest round of each word that was lost or needed help, oldest first. One that has been
    /// won unaided, spelled or hidden since is left out.
    pub missed: Vec<i64>,
    /// The uid of every round of any kind, oldest first.
    pub rounds: Vec<i64>,
}

impl Summary {
    pub(super) fn of(ledger: &Ledger, filter: Filter, hidden: &Hidden) -> Self {
        let (cards, words) = (ledger.cards(), ledger.words());
        let modes: Vec<Mode> = cards.iter().map(|card| Mode::tagged(&card.mode)).collect();
        let mut summary = Self {
            filter,
            ..Self::default()
        };
        let mut scores = vec![Score::default(); cards.len()];
        let mut lost = vec![None; cards.len()];
        for (order, round) in ledger.rounds().iter().enumerate() {
            let (at, card) = (round.card as usize, ledger.card(round));
            let is_shown = filter.rules.is_none_or(|set| Some(set) == round.rules)
                && filter.lang.is_none_or(|lang| lang == card.lang);
            let is_solo = modes[at].tally() == Some(Tally::Solo);
            if round.spelled.is_some() || (is_solo && round.won && !round.helped) {
                lost[words[at]] = None;
            } else if is_solo && is_shown {
                lost[words[at]] = Some((order, round));
            }
            if is_shown {
                summary.rounds.push(round.uid);
                summary.totals.add(round, card);
                if tally(round, modes[at]) == Some(Tally::Solo) {
                    scores[at].add(Score::of(round));
                }
            }
        }
        let is_hidden =
            |card: &Card| hidden.has(scope(card.pack.as_deref(), &card.lang), &card.answer);
        let mut lost: Vec<_> = lost.into_iter().flatten().collect();
        lost.retain(|(_, round)| !is_hidden(ledger.card(round)));
        lost.sort_unstable_by_key(|&(order, _)| order);
        summary.missed = lost.into_iter().map(|(_, round)| round.uid).collect();
        summary.categories = by_category(cards, scores);
        summary
    }
}

fn by_category(cards: &[Card], scores: Vec<Score>) -> Vec<(Category, Score)> {
    let mut categories: BTreeMap<Category, Score> = BTreeMap::new();
    for (card, score) in cards
        .iter()
        .zip(scores)
        .filter(|(_, score)| score.played > 0)
    {
        if let Some(name) = &card.category {
            let category = Category::of(card.pack.as_deref(), &card.lang, name);
            categories.entry(category).or_default().add(score);
        }
    }
    let mut categories: Vec<_> = categories.into_iter().collect();
    categories.sort_by_key(|(_, score)| std::cmp::Reverse(score.played));
    categories
}
