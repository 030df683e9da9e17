//! The Record screen's page: the figures under a filter, and the stretch of the history that is in view.

use std::ops::Range;

use jiff::Timestamp;

use super::Figures;
use crate::game::{Rules, Word};
use crate::play::world::World;
use crate::play::{Filter, Mode, Outcome, Profiles, Result, Summary};
use crate::store::{Finished, PastMatch};
use crate::words::Category;

/// Rows loaded on either side of those in view, so that scrolling seldom waits for a query.
const MARGIN: usize = 20;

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

/// A finished round or spelling, as a line of the history.
pub struct HistoryRow {
    pub uid: i64,
    pub word: Word,
    /// `None` for a spelling.
    pub rules: Option<Rules>,
    pub outcome: Outcome,
    pub mode: Mode,
    pub category: Option<Category>,
    pub at: Timestamp,
}

impl From<&Finished> for HistoryRow {
    fn from(Finished { record, at, .. }: &Finished) -> Self {
        let (dealt, about) = (record.dealt(), record.about());
        let category =
            |name: &String| Category::of(about.pack.as_deref(), dealt.alphabet.code(), name);
        Self {
            uid: about.uid,
            word: dealt.word.clone(),
            rules: record.record().map(|it| it.round.rules()),
            outcome: Outcome::of(record),
            mode: Mode::of(about),
            category: about.category.as_ref().map(category),
            at: *at,
        }
    }
}

pub struct HistoryPage {
    pub summary: Summary,
    /// The latest first.
    pub matches: Vec<(Mode, PastMatch)>,
    pub shows_album: bool,
    /// The rows last asked for. `rows` has fewer where the history ends.
    loaded: Range<usize>,
    rows: Vec<HistoryRow>,
    /// That of the figures which it was made from.
    version: u64,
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

    pub(in crate::play) fn turn_to(
        &mut self,
        rows: Range<usize>,
        world: &mut World,
        profiles: &Profiles,
    ) -> Result<()> {
        self.loaded = rows.start.saturating_sub(MARGIN)..rows.end + MARGIN;
        self.rows.clear();
        let newest_first = self.summary.rounds.iter().rev();
        for &uid in newest_first.skip(self.loaded.start).take(self.loaded.len()) {
            let finished = world.store.listed(profiles.current(), uid)?;
            self.rows.extend(finished.as_ref().map(HistoryRow::from));
        }
        Ok(())
    }
}

#[derive(Default)]
pub(in crate::play) struct History {
    /// Set while the Record screen is open.
    pub filter: Option<Filter>,
    pub page: Option<HistoryPage>,
}

impl History {
    /// Makes the page, or makes it again if the figures have changed. The album's stars are not on it.
    pub fn renew(
        &mut self,
        figures: &Figures,
        world: &mut World,
        profiles: &Profiles,
    ) -> Result<()> {
        let Some((filter, version)) = self.filter.zip(figures.version()) else {
            return Ok(());
        };
        if self
            .page
            .as_ref()
            .is_some_and(|page| page.version == version || page.shows_album)
        {
            return Ok(());
        }
        let in_view = self.page.take().map_or(0..0, |page| page.loaded);
        let matches = world.store.matches(profiles.current())?.into_iter();
        let page = self.page.insert(HistoryPage {
            summary: figures.summary(filter, profiles.hidden()),
            matches: matches
                .map(|past| (Mode::tagged(&past.mode), past))
                .collect(),
            shows_album: false,
            loaded: 0..0,
            rows: Vec::new(),
            version,
        });
        page.turn_to(in_view, world, profiles)
    }
}
