//! The rule sets, as data for one engine.

/// What the counter counts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RuleSet {
    /// Every guess costs one.
    #[default]
    Countdown,
    /// Only a miss costs one.
    Lives,
    /// Nothing costs anything, so the counter never runs out.
    Gentle,
}

impl RuleSet {
    pub const ALL: [Self; 3] = [Self::Countdown, Self::Lives, Self::Gentle];

    pub fn id(self) -> &'static str {
        match self {
            Self::Countdown => "countdown",
            Self::Lives => "lives",
            Self::Gentle => "gentle",
        }
    }

    /// The set with its usual counter.
    pub fn usual(self) -> Rules {
        match self {
            Self::Countdown => Rules::COUNTDOWN,
            Self::Lives => Rules::LIVES,
            Self::Gentle => Rules::GENTLE,
        }
    }
}

/// What the counter starts at, and what is charged to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) set: RuleSet,
    pub(crate) per_letter: u32,
    pub(crate) fixed: u32,
    pub(crate) tolls: Tolls,
}

/// What some guesses cost beyond the usual, or less. They add up, and no guess gives anything back.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(default)]
pub(crate) struct Tolls {
    pub wrong_vowel: i8,
    pub right_vowel: i8,
    pub first_miss: i8,
    /// For a miss straight after a miss, and for each from the third on.
    pub miss_again: i8,
    pub late_miss: i8,
    /// So many of the first guesses are the game's own, and cost nothing.
    pub given: u8,
}

impl Tolls {
    pub const NONE: Self = Self {
        wrong_vowel: 0,
        right_vowel: 0,
        first_miss: 0,
        miss_again: 0,
        late_miss: 0,
        given: 0,
    };

    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            wrong_vowel: self.wrong_vowel + other.wrong_vowel,
            right_vowel: self.right_vowel + other.right_vowel,
            first_miss: self.first_miss + other.first_miss,
            miss_again: self.miss_again + other.miss_again,
            late_miss: self.late_miss + other.late_miss,
            given: self.given + other.given,
        }
    }
}

impl Rules {
    /// Two guesses for each letter; every guess costs one.
    pub const COUNTDOWN: Self = Self {
        set: RuleSet::Countdown,
        per_letter: 2,
        fixed: 0,
        tolls: Tolls::NONE,
    };
    /// Six lives; only a miss costs one.
    pub const LIVES: Self = Self {
        set: RuleSet::Lives,
        per_letter: 0,
        fixed: 6,
        tolls: Tolls::NONE,
    };
    /// Cannot be lost: the counter stays at six, whatever is guessed.
    pub const GENTLE: Self = Self {
        set: RuleSet::Gentle,
        ..Self::LIVES
    };
    pub(crate) const MOST_LIVES: u32 = 20;

    /// Like [`Rules::LIVES`], with from 1 to 20 lives.
    pub fn with_lives(lives: u32) -> Option<Self> {
        (1..=Self::MOST_LIVES).contains(&lives).then_some(Self {
            fixed: lives,
            ..Self::LIVES
        })
    }

    /// How many lives a round starts with, under rules that count lives.
    pub fn lives(self) -> Option<u32> {
        (self.set == RuleSet::Lives).then_some(self.fixed)
    }

    /// The name on the command line and in JSON. It is `lives` for any number of lives.
    pub fn id(self) -> &'static str {
        self.set.id()
    }

    /// The rules with this [id](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        RuleSet::ALL
            .into_iter()
            .find(|set| set.id() == id)
            .map(RuleSet::usual)
    }

    /// What the counter starts at for a word of this size.
    pub fn budget(self, size: usize) -> u32 {
        self.per_letter
            .saturating_mul(size as u32)
            .saturating_add(self.fixed)
    }

    /// What a guess takes off the counter.
    pub fn cost(self, hit: bool) -> u32 {
        match self.set {
            RuleSet::Countdown => 1,
            RuleSet::Lives => u32::from(!hit),
            RuleSet::Gentle => 0,
        }
    }

    /// Whether a word is so long that its counter would last for every one of the keys.
    pub(crate) fn too_long(self, size: usize, keys: usize) -> bool {
        self.per_letter > 0 && self.budget(size) as usize >= keys
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::COUNTDOWN
    }
}
