//! When a word is known. Learn and the class report both go by this.

use jiff::civil::Date;

/// How one player's spellings of one word have gone, in whatever lists. Only each day's first counts: a later one
/// may be copied from the correction.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::play) struct Knowing {
    day: Option<Date>,
    /// On how many days in a row it was right and unaided.
    days_right: u32,
}

impl Knowing {
    pub fn spelled(&mut self, day: Date, right_unaided: bool) {
        if self.day.replace(day) != Some(day) {
            self.days_right = if right_unaided {
                self.days_right + 1
            } else {
                0
            };
        }
    }

    /// Whether it was right and unaided on the last day. `None` if it has never been spelled.
    pub fn was_right(self) -> Option<bool> {
        self.day.map(|_| self.days_right > 0)
    }

    pub fn is_known(self) -> bool {
        self.days_right >= 2
    }
}
