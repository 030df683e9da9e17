//! What every part of a sitting works with: the store, the clock, chance and the worker.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::ZonedDateTime;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::worker::Worker;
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
        }
    }
}

/// The two differ on Windows, where a school may keep the roaming one on a network drive, on which SQLite's log is
/// unsafe. The first release used that one, so a record that is there stays in use.
fn usual_dir<'a>(local: &'a Path, roaming: &'a Path) -> &'a Path {
    let has_record = |dir: &Path| dir.read_dir().is_ok_and(|mut files| files.next().is_some());
    if has_record(roaming) { roaming } else { local }
}

pub(super) struct World {
    pub store: Store,
    pub rng: StdRng,
    pub worker: Worker,
    /// What has happened that the front end has not heard of yet.
    pub events: Vec<Event>,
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
            clock: setup.clock.clone(),
        })
    }

    pub fn now(&self) -> ZonedDateTime {
        (self.clock)()
    }

    pub fn tell(&mut self, notice: Notice) {
        self.events.push(Event::Notice(notice));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_roaming_folder_is_used_only_if_a_record_is_there() {
        let home = tempfile::tempdir().unwrap();
        let [local, roaming] = ["local", "roaming"].map(|name| home.path().join(name));
        assert_eq!(super::usual_dir(&local, &roaming), local);
        std::fs::create_dir(&roaming).unwrap();
        assert_eq!(super::usual_dir(&local, &roaming), local);
        std::fs::write(roaming.join("wordveil.db"), "").unwrap();
        assert_eq!(super::usual_dir(&local, &roaming), roaming);
    }
}
