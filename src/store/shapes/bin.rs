//! How long something has been in the bin, whatever the clock has said since.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::store::ids::stable_id;

pub const BIN_DAYS: i64 = 30;
/// Two dates that are further apart than this many days are likelier to come from a wrong clock than from a wait.
const PLAUSIBLE: i64 = 366;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::store) struct Stored {
    /// What the command line calls it.
    pub ticket: String,
    deleted: Date,
    /// The day that its time is counted from while the date is not plausible beside `deleted`.
    #[serde(default)]
    doubted: Option<Date>,
    /// The day on which its time was first found to be up.
    expired: Option<Date>,
}

fn days(from: Date, to: Date) -> i64 {
    to.duration_since(from).as_hours() / 24
}

impl Stored {
    pub fn new(id: &str, today: Date) -> Self {
        Self {
            ticket: format!("{:08x}", stable_id(id) as u32),
            deleted: today,
            doubted: None,
            expired: None,
        }
    }

    pub fn days_left(&self, today: Date) -> i64 {
        let mut starts = [self.deleted].into_iter().chain(self.doubted);
        let start = starts.find(|&start| days(start, today).abs() <= PLAUSIBLE);
        (BIN_DAYS - days(start.unwrap_or(today), today)).clamp(0, BIN_DAYS)
    }

    /// As it stands today, or `None` if it is to be erased. Its time must be up on two different days, since a
    /// clock can be wrong for one.
    pub fn aged(&self, today: Date) -> Option<Self> {
        let is_plausible = |day: &Date| days(*day, today).abs() <= PLAUSIBLE;
        let mut aged = self.clone();
        aged.doubted = if is_plausible(&self.deleted) {
            None
        } else {
            self.doubted.filter(is_plausible).or(Some(today))
        };
        aged.expired = match self.expired {
            _ if self.days_left(today) > 0 => None,
            Some(first) if first < today => return None,
            _ => Some(today),
        };
        Some(aged)
    }
}
