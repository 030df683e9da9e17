//! Wins, streaks, charts and the calendar, all worked out from the finished rounds.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;

use super::library::scope;
use super::{Command, HistoryCommand, modes};
use crate::game::RuleSet;
use crate::store::{Brief, Card, Ledger};
use crate::words::{Category, daily};

/// The last bar of the spread of misses takes this many and more.
const MOST_MISSES: usize = 6;
/// How many rounds a point of a chart looks back over, at least.
const WINDOW: usize = 10;
/// How many points a chart has, at most.
const POINTS: usize = 40;

/// Which figures a round counts toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figures {
    Solo,
    Evil,
}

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
    /// What choosing a day does: it shows its round, or else plays it, if it has had a word.
    pub fn choose(&self, day: Date, today: Date) -> Option<Command> {
        match self.0.get(&day) {
            Some(&(_, uid)) => Some(HistoryCommand::Inspect(Some(uid)).into()),
            None => (daily::FIRST_DAY..today)
                .contains(&day)
                .then(|| modes::past::start(day).into()),
        }
    }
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
pub struct Summary {
    pub filter: Filter,
    pub solo: Score,
    pub streak: u32,
    pub best_streak: u32,
    pub evil: Score,
    /// Rounds won with no miss, one miss, and so on.
    pub misses: [u32; MOST_MISSES + 1],
    /// From 0 to 100, oldest first.
    pub win_rate: Vec<f32>,
    pub skill: Vec<f32>,
    /// The most played first.
    pub categories: Vec<(Category, Score)>,
    /// The uid of the latest round of each word that was lost or needed help, oldest first. One that has been
    /// won unaided, spelled or hidden since is left out.
    pub missed: Vec<i64>,
    /// The uid of every round of any kind, oldest first.
    pub rounds: Vec<i64>,
    /// By language.
    pub calendars: HashMap<String, Calendar>,
}

impl Summary {
    /// `hidden` holds the scope and the word of each hidden word.
    pub fn of(ledger: &Ledger, filter: Filter, hidden: &HashSet<(String, String)>) -> Self {
        let cards = ledger.cards();
        let counts: Vec<Option<Figures>> = cards
            .iter()
            .map(|card| modes::info(&card.mode).counts)
            .collect();
        let words = ledger.words();

        let mut summary = Self {
            filter,
            ..Self::default()
        };
        let mut wins = Vec::new();
        let mut skills = Vec::new();
        let mut scores = vec![Score::default(); cards.len()];
        let mut lost = vec![None; cards.len()];
        for (order, round) in ledger.rounds().iter().enumerate() {
            let at = round.card as usize;
            let card = &cards[round.card as usize];
            let shown = filter.rules.is_none_or(|set| set == round.rules)
                && filter.lang.is_none_or(|lang| lang == card.lang);
            let settled = (round.won && !round.helped) || round.spelled.is_some();
            if round.spelled.is_some() || (counts[at] == Some(Figures::Solo) && (settled || shown))
            {
                lost[words[at]] = (!settled).then_some((order, round));
            }
            if !shown {
                continue;
            }
            summary.rounds.push(round.uid);
            let counts = counts[at].filter(|_| round.rules != RuleSet::Gentle);
            summary.add(round, card, counts);
            if counts == Some(Figures::Solo) {
                scores[at].add(Score {
                    played: 1,
                    won: round.won.into(),
                });
                wins.push(100 * u8::from(round.won));
                skills.extend(round.skill);
            }
        }
        summary.win_rate = trend(&wins);
        summary.skill = trend(&skills);
        summary.categories = by_category(cards, scores);
        let is_hidden = |card: &Card| {
            hidden.contains(&(
                scope(card.pack.as_deref(), &card.lang).into(),
                card.answer.clone(),
            ))
        };
        let mut lost: Vec<_> = lost
            .into_iter()
            .flatten()
            .filter(|(_, round)| !is_hidden(&cards[round.card as usize]))
            .collect();
        lost.sort_unstable_by_key(|&(order, _)| order);
        summary.missed = lost.into_iter().map(|(_, round)| round.uid).collect();
        summary
    }

    fn add(&mut self, round: &Brief, card: &Card, counts: Option<Figures>) {
        let score = Score {
            played: 1,
            won: round.won.into(),
        };
        match counts {
            Some(Figures::Evil) => self.evil.add(score),
            Some(Figures::Solo) => {
                self.solo.add(score);
                self.streak = if round.won { self.streak + 1 } else { 0 };
                self.best_streak = self.best_streak.max(self.streak);
                self.misses[usize::from(round.misses).min(MOST_MISSES)] += score.won;
            }
            None => {}
        }
        if let Some(day) = round.day {
            let result = match counts {
                Some(_) if round.won => Day::Won,
                Some(_) => Day::Lost,
                None if modes::info(&card.mode).counts.is_some() => Day::Gentle,
                None => Day::Late,
            };
            self.calendars
                .entry(card.lang.clone())
                .or_default()
                .0
                .insert(day, (result, round.uid));
        }
    }
}

fn by_category(cards: &[Card], scores: Vec<Score>) -> Vec<(Category, Score)> {
    let mut categories: BTreeMap<Category, Score> = BTreeMap::new();
    for (card, score) in cards
        .iter()
        .zip(scores)
        .filter(|(_, score)| score.played > 0)
    {
        let category = card
            .category
            .iter()
            .map(|name| Category::of(card.pack.as_deref(), &card.lang, name));
        for category in category {
            categories.entry(category).or_default().add(score);
        }
    }
    let mut categories: Vec<_> = categories.into_iter().collect();
    categories.sort_by_key(|(_, score)| std::cmp::Reverse(score.played));
    categories
}

/// A moving average at evenly spaced rounds, ending on the latest.
fn trend(values: &[u8]) -> Vec<f32> {
    let points = values.len().min(POINTS);
    let window = WINDOW.max(values.len() / POINTS);
    let average = |point: usize| {
        let end = values.len() * point / points;
        let recent = &values[end.saturating_sub(window)..end];
        recent.iter().copied().map(f32::from).sum::<f32>() / recent.len() as f32
    };
    (1..=points).map(average).collect()
}
