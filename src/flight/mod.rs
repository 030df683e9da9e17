//! The rules of the Voyage: ten words on one bunch of balloons, with a fork after each and a dragon at the end.
//! `benches/voyage.rs` is what its numbers are tuned with.

mod effects;
mod forks;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::game::{Alphabet, Letter, Played, Round, Rules, Status, Tolls, Word};
use effects::{Hook, Show, When};
pub use effects::{Keepsake, Twist};
pub use forks::Landscape;

pub const LEGS: usize = 10;
pub const BASKET: usize = 3;
pub const HEIGHTS: usize = 5;

struct Height {
    first_balloons: u32,
    most_balloons: u32,
    /// What every solved word earns back.
    back: u32,
    /// The letters of a word on the safer way, and on the bolder one: the fewest of three lengths.
    letters: [usize; 2],
    /// From this word on, the words are less familiar.
    familiar: usize,
}

#[rustfmt::skip]
const LADDER: [Height; HEIGHTS] = [
    Height { first_balloons: 8, most_balloons: 10, back: 1, letters: [6, 5], familiar: 6 },
    Height { first_balloons: 7, most_balloons: 8, back: 1, letters: [6, 5], familiar: 5 },
    Height { first_balloons: 8, most_balloons: 10, back: 0, letters: [6, 5], familiar: 4 },
    Height { first_balloons: 7, most_balloons: 8, back: 0, letters: [6, 4], familiar: 3 },
    Height { first_balloons: 7, most_balloons: 8, back: 0, letters: [5, 4], familiar: 2 },
];

/// The points for the first word, how many more each later one is worth, and what a twist adds.
const FIRST_POINTS: u32 = 50;
const MORE_POINTS: u32 = 10;
const TWIST_POINTS: u32 = 30;
/// For each letter still hidden when the whole word is guessed. After a clue it is half.
const PER_HIDDEN: u32 = 20;
/// For each balloon and each clue that is left on arrival.
const PER_SPARE: u32 = 25;
/// For each balloon that the bunch has no room for.
const PER_OVERFLOW: u32 = 10;
/// The clues of a flight that was begun before they became a reward.
const FORMER_CLUES: u32 = 3;

/// One way on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Way {
    pub word: String,
    pub twist: Twist,
    /// For solving its word.
    pub reward: Reward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reward {
    Balloons(u32),
    Keepsake(Keepsake),
    Points(u32),
    Clue,
}

impl Reward {
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Balloons(_) => "🎈",
            Self::Keepsake(it) => it.emoji(),
            Self::Points(_) => "💎",
            Self::Clue => "💡",
        }
    }
}

impl Default for Reward {
    fn default() -> Self {
        Self::Balloons(2)
    }
}

/// A word of a flight that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub word: String,
    pub solved: bool,
    /// Whether it was won by guessing it whole.
    pub called: bool,
    pub clued: bool,
    pub misses: usize,
    pub points: u32,
    /// The balloons that it earned back, and how many there were then.
    pub earned: u32,
    pub balloons: u32,
    #[serde(default)]
    pub twist: Twist,
}

/// How far a flight has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Log {
    pub seed: u64,
    /// From 0.
    pub height: u8,
    /// How many kinds of keepsake the player has found.
    pub found: usize,
    /// The words before that of the way.
    pub legs: Vec<Leg>,
    pub way: Way,
    /// The oldest first.
    pub basket: Vec<Keepsake>,
    clues: Option<u32>,
}

impl Log {
    /// For a player who has begun so many `flights` before.
    pub fn new(seed: u64, height: u8, flights: usize) -> Self {
        let found = Keepsake::all()
            .count()
            .min(flights.saturating_mul(2).saturating_add(6));
        Self {
            seed,
            height,
            found,
            clues: Some(1),
            ..Self::default()
        }
    }

    fn rung(&self) -> &'static Height {
        &LADDER[usize::from(self.height).min(HEIGHTS - 1)]
    }

    pub fn is_at_the_dragon(&self) -> bool {
        self.legs.len() + 1 >= LEGS
    }

    pub fn balloons(&self) -> u32 {
        self.legs
            .last()
            .map_or(self.rung().first_balloons, |leg| leg.balloons)
    }

    pub fn most_balloons(&self) -> u32 {
        self.rung().most_balloons + self.sum(&[], Hook::room)
    }

    pub fn clues(&self) -> u32 {
        let used = self.legs.iter().filter(|leg| leg.clued).count() as u32;
        self.clues.unwrap_or(FORMER_CLUES.saturating_sub(used))
    }

    /// Those that the word of the way may take.
    pub fn clues_here(&self) -> u32 {
        if self.is_at_the_dragon() || self.has(Hook::Dark) {
            0
        } else {
            self.clues()
        }
    }

    pub fn hides_category(&self) -> bool {
        self.is_at_the_dragon() || self.has(Hook::NoCategory)
    }

    /// Whether the way has a twist that no keepsake calms.
    pub fn is_twisted(&self) -> bool {
        self.way.twist != Twist::None && !self.has(Hook::Calm)
    }

    /// The keepsake that another would push out of the basket.
    pub fn next_to_go(&self) -> Option<Keepsake> {
        if self.basket.len() >= BASKET {
            self.basket.first().copied()
        } else {
            None
        }
    }

    /// All that acts on the word of the way, of which these things are `also` true.
    fn hooks(&self, also: &[When]) -> Vec<Hook> {
        let holds = |when| match when {
            When::Always => true,
            When::Twist => self.way.twist != Twist::None,
            When::Dragon => self.is_at_the_dragon(),
            when => also.contains(&when),
        };
        let mut hooks: Vec<Hook> = self
            .basket
            .iter()
            .flat_map(|it| it.hooks(holds))
            .copied()
            .collect();
        if !hooks.contains(&Hook::Calm) {
            hooks.extend(self.way.twist.hooks());
        }
        hooks
    }

    fn has(&self, hook: Hook) -> bool {
        self.hooks(&[]).contains(&hook)
    }

    fn sum(&self, also: &[When], count: fn(Hook) -> u32) -> u32 {
        self.hooks(also).into_iter().map(count).sum()
    }

    /// The round of the way, with the letters that the keepsakes show.
    pub fn round(&self, word: Word, alphabet: &Alphabet) -> Round {
        let shown = self.shown(&word, alphabet);
        let mut tolls = Tolls {
            given: shown.len() as u8,
            ..Tolls::NONE
        };
        for hook in self.hooks(&[]) {
            if let Hook::Toll(more) = hook {
                tolls = tolls.and(more);
            }
        }
        let popped = self.sum(&[], Hook::popped);
        let rules = Rules {
            fixed: self.balloons().saturating_sub(popped).max(1),
            tolls,
            ..Rules::LIVES
        };
        let mut round = Round::new(word, alphabet, rules);
        for key in shown {
            round.turn(key.as_char());
        }
        round
    }

    /// The letters that are there from the start. At least one is left to find.
    fn shown(&self, word: &Word, alphabet: &Alphabet) -> Vec<Letter> {
        let mut shown = Vec::new();
        if self.has(Hook::Dark) {
            return shown;
        }
        let keys = alphabet.keys_of(word.as_str());
        let by_frequency = alphabet.by_frequency();
        for hook in self.hooks(&[]) {
            let key = match hook {
                Hook::Show(Show::First) => keys.first(),
                Hook::Show(Show::Last) => keys.last(),
                Hook::Show(Show::Rarest) => by_frequency.iter().rfind(|key| keys.contains(key)),
                _ => None,
            };
            if let Some(key) = key
                && !shown.contains(key)
                && keys.iter().any(|it| it != key && !shown.contains(it))
            {
                shown.push(*key);
            }
        }
        shown
    }

    /// What guessing the whole word adds, with so many letters hidden.
    pub fn prize(hidden: usize, clued: bool) -> u32 {
        hidden as u32 * PER_HIDDEN / if clued { 2 } else { 1 }
    }

    pub fn ends_with(&self, round: &Round) -> bool {
        round.status() == Status::Lost || self.is_at_the_dragon()
    }

    /// The flight with the word of the way behind it, and its reward taken if it was solved.
    pub fn after(&self, round: &Round, clued: bool) -> Self {
        let solved = round.status() == Status::Won;
        let mut next = self.clone();
        let mut back = self.earned_back(round);
        let mut points = self.points(round, clued);
        let mut clues = self.clues().saturating_sub(clued.into());
        match self.way.reward {
            _ if !solved => {}
            Reward::Balloons(n) => back += n,
            Reward::Points(n) => points += n,
            Reward::Clue => clues += 1,
            Reward::Keepsake(new) => {
                next.basket.retain(|it| Some(*it) != self.next_to_go());
                next.basket.push(new);
                back += new.hooks(|_| true).iter().map(|it| it.room()).sum::<u32>();
            }
        }
        let room = next.most_balloons().saturating_sub(round.guesses());
        points += PER_OVERFLOW * back.saturating_sub(room);
        let earned = if self.ends_with(round) {
            0
        } else {
            back.min(room)
        };
        next.legs.push(Leg {
            word: round.spelling().to_string(),
            solved,
            called: call(round).is_some(),
            clued,
            misses: round.board().misses(),
            points: if solved { points } else { 0 },
            earned,
            balloons: round.guesses() + earned,
            twist: self.way.twist,
        });
        next.clues = Some(clues);
        next.way = Way::default();
        next
    }

    /// The balloons for solving the word of the way, besides its reward.
    fn earned_back(&self, round: &Round) -> u32 {
        let mut also = Vec::new();
        if round.board().misses() <= 1 {
            also.push(When::Clean);
        }
        if call(round).is_some_and(|call| call.places >= 3) {
            also.push(When::Called);
        }
        self.rung().back + self.sum(&also, Hook::back)
    }

    /// The points for solving the word of the way, besides its reward.
    fn points(&self, round: &Round, clued: bool) -> u32 {
        FIRST_POINTS
            + MORE_POINTS * self.legs.len() as u32
            + TWIST_POINTS * u32::from(self.way.twist != Twist::None)
            + call(round).map_or(0, |call| Self::prize(call.places, clued))
    }

    pub fn has_arrived(&self) -> bool {
        self.legs.get(LEGS - 1).is_some_and(|last| last.solved)
    }

    /// The part of the score that is for balloons and clues to spare.
    pub fn spare(&self) -> u32 {
        u32::from(self.has_arrived()) * PER_SPARE * (self.balloons() + self.clues())
    }

    pub fn score(&self) -> u32 {
        self.legs.iter().map(|leg| leg.points).sum::<u32>() + self.spare()
    }
}

/// The guess of the whole word that won the round.
fn call(round: &Round) -> Option<&Played> {
    let last = round.history().last();
    last.filter(|played| played.hit() && played.word().is_some())
}
