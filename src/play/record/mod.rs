//! The player's record: all that is worked out from their finished rounds, kept up to date a round at a time.

pub(super) mod album;
pub(super) mod export;
pub(super) mod flights;
pub(super) mod history;
pub(super) mod known;
mod reading;
pub(super) mod studies;
pub(super) mod totals;

use super::hidden::Hidden;
use super::jobs::Job;
use super::world::World;
use super::{Album, Filter, Mode, Result, Studies, Summary, Totals};
use crate::store::{CatchUp, Ledger, Profile};

#[derive(Default)]
pub(super) struct Figures {
    ledger: Ledger,
    totals: Totals,
    pub album: Album,
    pub studies: Studies,
    pub path: reading::Reading,
    /// Goes up with each change.
    version: u64,
    /// Reads the whole record, where that is too slow to do between two frames.
    reading: Option<Job<Box<Self>>>,
}

impl Figures {
    /// `None` until the record has been read.
    pub fn totals(&self) -> Option<&Totals> {
        self.version().map(|_| &self.totals)
    }

    fn version(&self) -> Option<u64> {
        Some(self.version).filter(|&version| version > 0 && self.reading.is_none())
    }

    pub fn summary(&self, filter: Filter, hidden: &Hidden) -> Summary {
        Summary::of(&self.ledger, filter, hidden)
    }

    pub fn last_word(&self) -> Option<&str> {
        let last = self.ledger.rounds().last()?;
        Some(&self.ledger.card(last).answer)
    }

    /// Those of a mode's rounds, the latest first.
    pub fn answers(&self, mode: Mode) -> impl Iterator<Item = &str> {
        let cards = self
            .ledger
            .rounds()
            .iter()
            .rev()
            .map(|round| self.ledger.card(round));
        cards
            .filter(move |card| card.mode == mode.tag())
            .map(|card| &*card.answer)
    }

    /// Takes in the rounds at these places of the ledger, which are new or have been given their par.
    fn add(&mut self, places: impl IntoIterator<Item = usize>) {
        self.version = self.version.max(1);
        for at in places {
            let round = &self.ledger.rounds()[at];
            let card = self.ledger.card(round);
            self.album.add(round, card);
            if at == self.totals.rounds {
                self.totals.add(round, card);
                self.studies.add(round, card);
                if card.mode == Mode::FirstWords.tag() {
                    self.path.add(at, round, card);
                }
            }
            self.version += 1;
        }
    }

    /// Brings the figures up to the stored rounds, or starts the job that will.
    pub fn catch_up(&mut self, world: &mut World, profile: &Profile) -> Result<()> {
        if self.reading.is_none() {
            match world.store.catch_up(profile, &mut self.ledger)? {
                CatchUp::Done(mut places) => {
                    places.sort_unstable();
                    self.add(places);
                }
                CatchUp::FarBehind => self.read_afresh(world, profile)?,
            }
        }
        if let Some(read) = Job::collect(&mut self.reading)? {
            self.replace_with(*read);
            return self.catch_up(world, profile);
        }
        Ok(())
    }

    fn read_afresh(&mut self, world: &mut World, profile: &Profile) -> Result<()> {
        let (reader, profile) = (world.store.reader()?, profile.clone());
        self.ledger = Ledger::default();
        self.totals = Totals::default();
        self.reading = Some(world.worker.run(move || {
            let mut figures = Self {
                ledger: reader.ledger(&profile)?,
                ..Self::default()
            };
            figures.add(0..figures.ledger.rounds().len());
            Ok(Box::new(figures))
        }));
        Ok(())
    }

    fn replace_with(&mut self, read: Self) {
        *self = Self {
            version: self.version + 1,
            ..read
        };
    }

    /// The rounds as they are now, even if that means waiting for the record to be read.
    pub fn wait(&mut self, world: &mut World, profile: &Profile) -> Result<&Ledger> {
        self.catch_up(world, profile)?;
        while let Some(job) = self.reading.take() {
            self.replace_with(*job.wait()?);
            self.catch_up(world, profile)?;
        }
        Ok(&self.ledger)
    }
}
