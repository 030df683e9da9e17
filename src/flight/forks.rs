//! What lies ahead of a flight. All of it follows from the seed and the words on offer.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::effects::Hook;
use super::{Keepsake, LEGS, Log, Reward, Twist, Way};
use crate::words::{Entry, Level};

/// The balloons that the safer way earns back, and the bolder one if it has nothing else.
const SAFE: u32 = 2;
const BOLD: u32 = 4;
const TREASURE: u32 = 150;
/// The letters of the dragon's word, on the safer way and on the bolder one.
const DRAGON: [usize; 2] = [8, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landscape {
    Meadows,
    Coast,
    Mountains,
    Desert,
    Night,
}

impl Log {
    fn chance(&self, about: usize) -> StdRng {
        StdRng::seed_from_u64(self.seed.wrapping_add(about as u64))
    }

    /// That of a word, from 0. Each has two.
    pub fn landscape(&self, leg: usize) -> Landscape {
        use Landscape::*;
        let mut all = [Meadows, Coast, Mountains, Desert, Night];
        all.shuffle(&mut self.chance(LEGS));
        all[leg.min(LEGS - 1) * all.len() / LEGS]
    }

    /// The two ways to the next word. The first word has no fork, and is that of the safer.
    pub fn ways(&self, words: &[&Entry]) -> Option<[Way; 2]> {
        let chance = &mut self.chance(self.legs.len());
        let twists: Vec<Twist> = Twist::all().filter(|it| self.suits(*it)).collect();
        let twist = *twists.choose(chance)?;
        let safe = self.word(words, 0, Twist::None, "", chance)?;
        let bold = self.word(words, 1, twist, &safe, chance)?;
        let rewards = if self.is_at_the_dragon() {
            [Reward::Points(TREASURE), Reward::Points(3 * TREASURE)]
        } else {
            self.rewards(chance)
        };
        let mut ways = [
            Way {
                word: safe,
                twist: Twist::None,
                reward: rewards[0],
            },
            Way {
                word: bold,
                twist,
                reward: rewards[1],
            },
        ];
        if !self.legs.is_empty() {
            ways.shuffle(chance);
        }
        Some(ways)
    }

    /// No twist comes twice running, and the dragon has no category, clue or rare word to lose.
    fn suits(&self, twist: Twist) -> bool {
        let is_idle = |hook: &Hook| matches!(hook, Hook::NoCategory | Hook::Dark | Hook::RareWord);
        self.legs.last().is_none_or(|last| last.twist != twist)
            && !(self.is_at_the_dragon() && twist.hooks().iter().any(is_idle))
    }

    fn rewards(&self, chance: &mut StdRng) -> [Reward; 2] {
        let mut new: Vec<Keepsake> = Keepsake::all().take(self.found.max(6)).collect();
        new.shuffle(chance);
        new.retain(|it| !self.basket.contains(it));
        let bold = match chance.random_range(0..10) {
            0..6 => Reward::Keepsake(new[0]),
            6..9 => Reward::Balloons(BOLD),
            _ => Reward::Points(TREASURE),
        };
        let safe = match chance.random_range(0..10) {
            0 if !self.legs.is_empty() && self.clues() == 0 => Reward::Clue,
            1 if !self.legs.is_empty() => Reward::Keepsake(new[1]),
            _ => Reward::Balloons(SAFE),
        };
        [safe, bold]
    }

    /// A word for the safer way or the bolder, as far as the language has one of the right length and level.
    fn word(
        &self,
        words: &[&Entry],
        side: usize,
        twist: Twist,
        other: &str,
        chance: &mut StdRng,
    ) -> Option<String> {
        let fewest = self.rung().letters[side];
        let letters = if self.is_at_the_dragon() {
            DRAGON[side]
        } else {
            fewest + chance.random_range(0..3_u8) as usize
        };
        let level = match self.legs.len() {
            _ if twist.hooks().contains(&Hook::RareWord) => Level::Hard,
            leg if leg < self.rung().familiar => Level::Easy,
            _ => Level::Medium,
        };
        let is_new = |word: &str| word != other && self.legs.iter().all(|leg| leg.word != word);
        let misfit = |entry: &Entry| {
            2 * entry.word.size().abs_diff(letters) + usize::from(entry.level != level)
        };
        let open = || words.iter().filter(|entry| is_new(entry.word.as_str()));
        let least = open().map(|entry| misfit(entry)).min()?;
        let fitting: Vec<_> = open().filter(|entry| misfit(entry) == least).collect();
        Some(fitting.choose(chance)?.word.to_string())
    }
}
