//! The two rule sets, as data for one engine.

/// What the counter starts at, and what is charged to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) per_letter: u32,
    pub(crate) fixed: u32,
    pub(crate) hits_cost: bool,
}

impl Rules {
    /// Two guesses for each letter; every guess costs one.
    pub const COUNTDOWN: Self = Self { per_letter: 2, fixed: 0, hits_cost: true };
    /// Six lives; only a miss costs one.
    pub const LIVES: Self = Self { per_letter: 0, fixed: 6, hits_cost: false };
    pub(crate) const ALL: [Self; 2] = [Self::COUNTDOWN, Self::LIVES];

    /// The name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        if self.hits_cost { "countdown" } else { "lives" }
    }

    /// The rules with this [id](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.id() == id)
    }

    /// What the counter starts at for a word of this size.
    pub fn budget(self, size: usize) -> u32 {
        self.per_letter.saturating_mul(size as u32).saturating_add(self.fixed)
    }

    /// What a guess takes off the counter.
    pub fn cost(self, hit: bool) -> u32 {
        u32::from(self.hits_cost || !hit)
    }

    /// False if the counter would last for every one of the keys.
    pub(crate) fn can_be_lost(self, size: usize, keys: usize) -> bool {
        (self.budget(size) as usize) < keys
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::COUNTDOWN
    }
}
