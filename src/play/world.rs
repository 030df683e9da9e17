//! What every part of a sitting works with: the store, the clock, chance and the worker.

use std::path::PathBuf;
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
            directories::ProjectDirs::from("", "", "Wordveil").map(|dirs| dirs.data_dir().into())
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
