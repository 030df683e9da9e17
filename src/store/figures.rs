//! Wins, streaks and charts, all worked out from the finished rounds.

use std::collections::{HashMap, HashSet};

use rusqlite::params;

use super::{Figures, Profile, Result, Store, marks, stable_id};
use crate::game::Rules;

/// The last bar of the spread of misses takes this many and more.
const MOST_MISSES: usize = 6;
/// How many rounds a point of a chart looks back over, at least.
const WINDOW: usize = 10;
/// How many points a chart has, at most.
const POINTS: usize = 40;
/// How many rounds lie between two landmarks.
const STRIDE: u32 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub rules: Option<Rules>,
    pub lang: Option<&'static str>,
}

impl Filter {
    pub(super) fn rules_id(self) -> Option<&'static str> {
        self.rules.map(Rules::id)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub played: u32,
    pub won: u32,
}

impl Score {
    fn add(&mut self, won: bool) {
        self.played += 1;
        self.won += u32::from(won);
    }

    /// The share won, rounded.
    pub fn percent(self) -> u32 {
        (100.0 * f64::from(self.won) / f64::from(self.played.max(1))).round() as u32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: Score,
    pub streak: u32,
}

/// Everything on the Record screen but the rows of the history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub filter: Filter,
    pub solo: Tally,
    pub best_streak: u32,
    pub evil: Score,
    /// Rounds won with no miss, one miss, and so on.
    pub misses: [u32; MOST_MISSES + 1],
    /// From 0 to 100, oldest first.
    pub win_rate: Vec<f32>,
    pub skill: Vec<f32>,
    /// The most played first.
    pub categories: Vec<(String, Score)>,
    /// The latest round of each word that was lost and not won or hidden since, oldest first.
    pub missed: Vec<i64>,
    /// How many rounds of any kind the history has.
    pub rounds: u32,
    /// Row ids at even steps, oldest first, so that any stretch of the history is found without counting to it.
    landmarks: Vec<i64>,
}

impl Summary {
    /// A row id at or after the round at `index` from the newest, and how many rounds to skip back from it.
    pub(super) fn locate(&self, index: u32) -> (i64, u32) {
        let from_oldest = self.rounds.saturating_sub(index + 1);
        let landmark = self.landmarks.get(from_oldest.div_ceil(STRIDE) as usize).filter(|_| index < self.rounds);
        landmark.map_or((i64::MAX, index), |&id| (id, from_oldest.next_multiple_of(STRIDE) - from_oldest))
    }
}

impl Store {
    /// The top bar's figures, from an index alone.
    pub fn tally(&mut self, profile: &Profile, figures: Figures) -> Result<Tally> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "WITH these AS NOT MATERIALIZED (
                     SELECT id, won FROM round INDEXED BY round_tally WHERE profile = ? AND figures = ?)
                 SELECT (SELECT count(*) FROM these WHERE won = 1), (SELECT count(*) FROM these WHERE won = 0),
                        (SELECT count(*) FROM these
                         WHERE won = 1 AND id > (SELECT coalesce(max(id), 0) FROM these WHERE won = 0))",
            )?;
            let (won, lost, streak): (u32, u32, u32) =
                query.query_row(params![profile.id, figures as u8], |row| row.try_into())?;
            Ok(Tally { score: Score { played: won + lost, won }, streak })
        })
    }

    /// One pass over an index, without loading any round.
    pub fn summary(&mut self, profile: &Profile, filter: Filter) -> Result<Summary> {
        self.read(|db| {
            let mut query = db.prepare_cached(
                "SELECT id, figures, won, misses, skill, category, lang, answer FROM round INDEXED BY round_figures
                 WHERE profile = ?1 AND (?2 IS NULL OR rules = ?2) AND (?3 IS NULL OR lang = ?3) ORDER BY id",
            )?;
            let mut rows = query.query(params![profile.id, filter.rules_id(), filter.lang])?;
            let mut summary = Summary { filter, ..Summary::default() };
            let (mut wins, mut skills) = (Vec::new(), Vec::new());
            // Keyed by ids, not text: a string made for each of 100,000 rows would double the time.
            let mut categories: HashMap<i64, (String, Score)> = HashMap::new();
            let mut missed: HashMap<(i64, i64), i64> = HashMap::new();
            while let Some(row) = rows.next()? {
                let (figures, won): (u8, bool) = (row.get(1)?, row.get(2)?);
                if summary.rounds.is_multiple_of(STRIDE) {
                    summary.landmarks.push(row.get(0)?);
                }
                summary.rounds += 1;
                if figures == Figures::Evil as u8 {
                    summary.evil.add(won);
                }
                if figures != Figures::Solo as u8 {
                    continue;
                }
                summary.solo.score.add(won);
                summary.solo.streak = if won { summary.solo.streak + 1 } else { 0 };
                summary.best_streak = summary.best_streak.max(summary.solo.streak);
                wins.push(100 * u8::from(won));
                skills.extend(row.get::<_, Option<u8>>(4)?);
                if let Some(category) = row.get_ref(5)?.as_bytes_or_null()? {
                    categories
                        .entry(stable_id(category))
                        .or_insert_with(|| (String::from_utf8_lossy(category).into(), Score::default()))
                        .1
                        .add(won);
                }
                let word = (stable_id(row.get_ref(6)?.as_bytes()?), stable_id(row.get_ref(7)?.as_bytes()?));
                if won {
                    summary.misses[usize::from(row.get::<_, u16>(3)?).min(MOST_MISSES)] += 1;
                    missed.remove(&word);
                } else {
                    missed.insert(word, row.get(0)?);
                }
            }
            summary.win_rate = trend(&wins);
            summary.skill = trend(&skills);
            summary.categories = categories.into_values().collect();
            summary.categories.sort_by(|a, b| b.1.played.cmp(&a.1.played).then_with(|| a.0.cmp(&b.0)));
            let hidden: HashSet<i64> = marks::all_hidden(db, profile)?.iter().map(stable_id).collect();
            missed.retain(|(_, word), _| !hidden.contains(word));
            summary.missed = missed.into_values().collect();
            summary.missed.sort_unstable();
            Ok(summary)
        })
    }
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
