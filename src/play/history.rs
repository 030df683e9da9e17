//! The player's record: its figures, kept up to date, and the stretch of it that is in view.

use std::ops::Range;

use jiff::Timestamp;

use super::coach::Coach;
use super::modes::{self, collect};
use super::worker::Job;
use super::world::World;
use super::{
    Album, Caption, Filter, Judgement, Pending, Problem, Profiles, Result, RoundView, SlotCommand,
    Studies, Summary,
};
use crate::game::Round;
use crate::store::{self, Finished, Ledger, Marks, Profile, Progress, Record};
use crate::words::Category;

/// Rows loaded on either side of those in view, so that scrolling seldom waits for a query.
const MARGIN: usize = 20;
/// How many rounds are given their par in one job, during which advice has to wait.
const RATED_AT_ONCE: usize = 25;

#[derive(Clone)]
pub enum HistoryCommand {
    Open(Filter),
    /// Loads these rows of the history.
    TurnTo(Range<usize>),
    /// Opens or closes a round of the history.
    Inspect(Option<i64>),
    /// Whether the album is in view. While it is, the rounds that its stars hang on are given their par.
    ShowAlbum(bool),
    /// The player has gone to another screen.
    Close,
}

/// A finished round, as a line of the history.
pub struct HistoryRow {
    pub uid: i64,
    pub round: Round,
    pub success: bool,
    pub outcome: Caption,
    pub title: Option<Caption>,
    pub category: Option<Category>,
    pub at: Timestamp,
}

impl From<Finished> for HistoryRow {
    fn from(Finished { record, at, .. }: Finished) -> Self {
        let mode = modes::info(&record.about.mode);
        let success = mode.is_success(&record);
        let outcome = mode.outcome(&record);
        let uid = record.about.uid;
        let category = super::view::category(&record);
        Self {
            uid,
            round: record.round,
            success,
            outcome,
            title: mode.name,
            category,
            at,
        }
    }
}

/// The figures under a filter, and the rows of the history that are in view.
pub struct HistoryPage {
    pub summary: Summary,
    /// The latest first, each with its mode's name.
    pub matches: Vec<(Option<Caption>, store::PastMatch)>,
    pub shows_album: bool,
    /// The rows last asked for. `rows` has fewer where the history ends.
    loaded: Range<usize>,
    rows: Vec<HistoryRow>,
}

impl HistoryPage {
    /// A round of the history, counted from the newest, if it is loaded.
    pub fn row(&self, index: usize) -> Option<&HistoryRow> {
        self.rows.get(index.checked_sub(self.loaded.start)?)
    }

    /// Whether [`HistoryCommand::TurnTo`] has been sent for these rows.
    pub fn holds(&self, rows: &Range<usize>) -> bool {
        self.loaded.start <= rows.start && rows.end <= self.loaded.end
    }

    /// What starts on the words that the album lacks in a category.
    pub fn collect(pack: &str) -> SlotCommand {
        collect::start(pack.into())
    }
}

#[derive(Default)]
pub(super) struct History {
    ledger: Ledger,
    /// Reads the whole record, where that is too slow to do between two frames.
    loading: Option<Job<(Ledger, Studies)>>,
    pub studies: Studies,
    totals: Option<Summary>,
    /// Set while the Record screen is open.
    filter: Option<Filter>,
    page: Option<HistoryPage>,
    inspected: Option<(Finished, Pending<Judgement>)>,
    album: Album,
    rating: Option<Job<Vec<Marks>>>,
}

impl History {
    /// Forgets the record, but not that it is being looked at.
    pub fn start_over(&mut self) {
        *self = Self {
            filter: self.filter,
            ..Self::default()
        };
    }

    pub fn totals(&self) -> Option<&Summary> {
        self.totals.as_ref()
    }

    pub fn album(&self) -> &Album {
        &self.album
    }

    pub fn page(&self) -> Option<&HistoryPage> {
        self.page.as_ref()
    }

    pub fn inspected(&self, profiles: &Profiles) -> Option<RoundView> {
        self.inspected
            .as_ref()
            .map(|(finished, review)| RoundView::of(&finished.record, review, profiles, None))
    }

    pub fn apply(
        &mut self,
        command: HistoryCommand,
        world: &mut World,
        profile: &Profile,
    ) -> Result<()> {
        match command {
            HistoryCommand::Open(filter) => {
                self.filter = Some(filter);
                self.page = None;
                self.catch_up(world, profile)?;
            }
            HistoryCommand::TurnTo(rows) => {
                self.load_rows(
                    rows.start.saturating_sub(MARGIN)..rows.end + MARGIN,
                    world,
                    profile,
                )?;
            }
            HistoryCommand::Inspect(uid) => {
                let finished = uid
                    .map(|uid| world.store.finished(profile, uid))
                    .transpose()?
                    .flatten();
                self.inspected = finished.map(|finished| (finished, Pending::Absent));
            }
            HistoryCommand::ShowAlbum(shown) => {
                if let Some(page) = &mut self.page {
                    page.shows_album = shown;
                }
            }
            HistoryCommand::Close => {
                self.filter = None;
                self.page = None;
                self.inspected = None;
            }
        }
        Ok(())
    }

    fn load_rows(
        &mut self,
        rows: Range<usize>,
        world: &mut World,
        profile: &Profile,
    ) -> Result<()> {
        let Some(page) = &mut self.page else {
            return Ok(());
        };
        page.rows.clear();
        for &uid in page
            .summary
            .rounds
            .iter()
            .rev()
            .skip(rows.start)
            .take(rows.len())
        {
            let mut round = world.store.finished(profile, uid)?;
            if round.is_none() {
                // The ledger has it, so the index has lost it.
                world.store.mend()?;
                round = world.store.finished(profile, uid)?;
            }
            page.rows.extend(round.map(HistoryRow::from));
        }
        page.loaded = rows;
        Ok(())
    }

    /// Brings the figures up to the stored rounds, or starts the job that will.
    pub fn catch_up(&mut self, world: &mut World, profile: &Profile) -> Result<()> {
        let mut changed = self.totals.is_none();
        if self.loading.is_none() {
            match world.store.catch_up(profile, &mut self.ledger)? {
                Progress::Unchanged => {}
                Progress::CaughtUp => changed = true,
                Progress::FarBehind => self.load(world, profile)?,
            }
        }
        if let Some(loaded) = self.loading.as_ref().and_then(Job::poll) {
            self.take_ledger(loaded, world, profile)?;
            changed = true;
        }
        if self.loading.is_some() {
            return Ok(());
        }
        if changed {
            self.album = Album::of(&self.ledger);
            self.studies.read_on(&self.ledger);
            self.totals = Some(Summary::of(
                &self.ledger,
                Filter::default(),
                &Default::default(),
            ));
        }
        if let Some(filter) = self.filter.filter(|_| changed || self.page.is_none()) {
            let summary = Summary::of(&self.ledger, filter, &world.store.hidden(profile)?);
            let (rows, shows_album) = self
                .page
                .take()
                .map_or((0..MARGIN, false), |page| (page.loaded, page.shows_album));
            let matches = world
                .store
                .matches(profile)?
                .into_iter()
                .map(|past| (modes::info(&past.mode).name, past))
                .collect();
            self.page = Some(HistoryPage {
                summary,
                matches,
                shows_album,
                loaded: 0..0,
                rows: Vec::new(),
            });
            self.load_rows(rows, world, profile)?;
        }
        Ok(())
    }

    fn load(&mut self, world: &mut World, profile: &Profile) -> Result<()> {
        let reader = world.store.reader()?;
        let profile = profile.clone();
        self.loading = Some(world.worker.run(move || {
            let ledger = reader.ledger(&profile)?;
            let mut studies = Studies::default();
            studies.read_on(&ledger);
            Ok((ledger, studies))
        }));
        Ok(())
    }

    fn take_ledger(
        &mut self,
        loaded: Result<(Ledger, Studies)>,
        world: &mut World,
        profile: &Profile,
    ) -> Result<()> {
        self.loading = None;
        self.totals = None;
        (self.ledger, self.studies) = match loaded {
            Err(Problem::Storage(store::Error::Damaged)) => (
                world.store.with_reader(|reader| reader.ledger(profile))?,
                Studies::default(),
            ),
            loaded => loaded?,
        };
        world.store.catch_up(profile, &mut self.ledger)?;
        Ok(())
    }

    /// The rounds as they are now, even if that means waiting for the record to be read.
    pub fn current_ledger(&mut self, world: &mut World, profile: &Profile) -> Result<&Ledger> {
        self.catch_up(world, profile)?;
        if let Some(job) = self.loading.take() {
            self.take_ledger(job.wait(), world, profile)?;
            self.catch_up(world, profile)?;
        }
        Ok(&self.ledger)
    }

    pub fn summary(
        &mut self,
        filter: Filter,
        world: &mut World,
        profile: &Profile,
    ) -> Result<Summary> {
        Ok(Summary::of(
            self.current_ledger(world, profile)?,
            filter,
            &world.store.hidden(profile)?,
        ))
    }

    pub fn current_album(&mut self, world: &mut World, profile: &Profile) -> Result<&Album> {
        self.current_ledger(world, profile)?;
        Ok(&self.album)
    }

    /// Starts the jobs that what is on screen needs. Gives true if there is more to do at once.
    pub fn ask_coach(
        &mut self,
        world: &mut World,
        profile: &Profile,
        coach: &mut Coach,
    ) -> Result<bool> {
        if let Some((finished, review)) = &mut self.inspected {
            coach.review(&world.worker, &finished.record, finished.par, review);
        }
        if self.rating.is_none()
            && self.loading.is_none()
            && self.page.as_ref().is_some_and(|page| page.shows_album)
        {
            let mut rounds: Vec<Record> = Vec::new();
            for uid in self
                .album
                .unrated
                .split_off(self.album.unrated.len().saturating_sub(RATED_AT_ONCE))
            {
                rounds.extend(
                    world
                        .store
                        .finished(profile, uid)?
                        .map(|finished| finished.record),
                );
            }
            let lang = rounds.first().map(|first| first.round.alphabet().code());
            rounds.retain(|record| Some(record.round.alphabet().code()) == lang);
            self.rating = coach.rate(&world.worker, rounds);
        }
        let Some(marks) = Job::collect(&mut self.rating)? else {
            return Ok(false);
        };
        world.store.set_marks(profile, marks)?;
        Ok(true)
    }

    pub fn take_review(&mut self, uid: i64, done: Judgement) {
        if let Some((_, review)) = self
            .inspected
            .as_mut()
            .filter(|(finished, _)| finished.record.about.uid == uid)
        {
            *review = Pending::Ready(done);
        }
    }
}
