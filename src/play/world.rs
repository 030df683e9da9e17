//! What every part of a sitting works with: the store, the clock, chance and the worker.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::ZonedDateTime;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::jobs::Worker;
use super::{Event, Notice, Result};
use crate::store::{Clock, Store};

/// The world outside, passed in so that tests can choose it.
pub struct Setup {
    pub dir: Option<PathBuf>,
    pub clock: Clock,
    pub seed: Option<u64>,
    /// The system's languages, the preferred one first.
    pub locales: Vec<String>,
    /// The profile to use for this sitting, instead of the one last switched to.
    pub profile: Option<String>,
    /// What to call the profile that a new data folder starts with.
    pub first_profile: String,
    /// Whether the commands come from the terminal, where no role and no PIN holds anyone back.
    pub in_terminal: bool,
}

impl Setup {
    /// The real clock and generator, and the platform's data folder unless `dir` names another.
    pub fn system(dir: Option<PathBuf>, locales: Vec<String>, first_profile: String) -> Self {
        let dir = dir.or_else(|| {
            let dirs = directories::ProjectDirs::from("", "", "Wordveil")?;
            Some(usual_dir(dirs.data_local_dir(), dirs.data_dir()).into())
        });
        Self {
            dir,
            clock: Arc::new(ZonedDateTime::now),
            seed: None,
            locales,
            profile: None,
            first_profile,
            in_terminal: false,
        }
    }
}

/// The two differ on Windows, where a school may wipe the local one at each log-off. A release has used that one,
/// so a record that is there stays in use.
fn usual_dir<'a>(local: &'a Path, roaming: &'a Path) -> &'a Path {
    let has_record = |dir: &Path| dir.read_dir().is_ok_and(|mut files| files.next().is_some());
    if has_record(local) && !has_record(roaming) {
        local
    } else {
        roaming
    }
}

pub(super) struct World {
    pub store: Store,
    pub rng: StdRng,
    pub worker: Worker,
    /// What has happened that the front end has not heard of yet.
    pub events: Vec<Event>,
    /// The day on which the sitting began.
    pub began: jiff::civil::Date,
    clock: Clock,
}

impl World {
    pub fn open(setup: &Setup) -> Result<Self> {
        Ok(Self {
            store: Store::open(setup.dir.clone(), setup.clock.clone())?,
            rng: setup
                .seed
                .map_or_else(rand::make_rng, StdRng::seed_from_u64),
            worker: Worker::default(),
            events: Vec::new(),
            began: (setup.clock)().date(),
            clock: setup.clock.clone(),
        })
    }

    pub fn now(&self) -> ZonedDateTime {
        (self.clock)()
    }

    /// It turns at four in the morning, so that a sitting over midnight is one day's.
    pub fn study_day(&self) -> jiff::civil::Date {
        self.now()
            .datetime()
            .saturating_sub(jiff::SignedDuration::from_hours(4))
            .date()
    }

    pub fn tell(&mut self, notice: Notice) {
        self.events.push(Event::Notice(notice));
    }

    /// Tells of a change that has been made or, while nothing is being saved, that it is only in memory.
    pub fn confirm(&mut self, notice: Notice) {
        let is_saved = self.store.saving().is_ok();
        self.tell(if is_saved { notice } else { Notice::NotSaved });
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_local_folder_is_used_only_if_it_alone_has_a_record() {
        let home = tempfile::tempdir().unwrap();
        let [local, roaming] = ["local", "roaming"].map(|name| home.path().join(name));
        let mut used = vec![super::usual_dir(&local, &roaming)];
        for dir in [&local, &roaming] {
            std::fs::create_dir(dir).unwrap();
            used.push(super::usual_dir(&local, &roaming));
            std::fs::write(dir.join("wordveil.db"), "").unwrap();
            used.push(super::usual_dir(&local, &roaming));
        }
        assert_eq!(used, [&roaming, &roaming, &local, &local, &roaming]);
    }
}
