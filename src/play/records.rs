//! The record as the player looks through it, and backing it up.

use std::ops::Range;
use std::path::PathBuf;

use super::table::Table;
use super::{Launch, Notice, Problem, Result, Session};
use crate::store::{Filter, Finished, Summary};

/// Rows loaded on either side of those in view, so that scrolling seldom waits for a query.
const MARGIN: usize = 20;

/// The figures, and the stretch of the history that is in view.
pub struct Book {
    pub summary: Summary,
    /// The rows last asked for. `rows` has fewer where the history ends.
    loaded: Range<usize>,
    rows: Vec<Finished>,
    pub(super) inspected: Option<Table>,
}

impl Book {
    /// A round of the history, counted from the newest, if it is loaded.
    pub fn row(&self, index: usize) -> Option<&Finished> {
        self.rows.get(index.checked_sub(self.loaded.start)?)
    }

    /// Whether [`super::Command::TurnTo`] has been sent for these rows.
    pub fn holds(&self, rows: &Range<usize>) -> bool {
        self.loaded.start <= rows.start && rows.end <= self.loaded.end
    }
}

impl Session {
    pub fn book(&self) -> Option<&Book> {
        self.book.as_ref()
    }

    pub fn summary(&mut self, filter: Filter) -> Result<Summary> {
        Ok(self.store.summary(&self.profile, filter)?)
    }

    pub(super) fn open_book(&mut self, filter: Filter) -> Result<()> {
        let summary = self.summary(filter)?;
        self.book = Some(Book { summary, loaded: 0..0, rows: Vec::new(), inspected: None });
        self.turn_to(0..0)
    }

    pub(super) fn turn_to(&mut self, rows: Range<usize>) -> Result<()> {
        let Some(book) = &mut self.book else { return Ok(()) };
        book.loaded = rows.start.saturating_sub(MARGIN)..rows.end + MARGIN;
        book.rows = self.store.history(&self.profile, &book.summary, book.loaded.clone())?;
        Ok(())
    }

    pub(super) fn inspect(&mut self, uid: Option<i64>) -> Result<()> {
        let finished = uid.map(|uid| self.store.finished(uid)).transpose()?.flatten();
        if let Some(book) = &mut self.book {
            book.inspected = finished.map(|finished| Table::new(finished.record, None));
        }
        Ok(())
    }

    pub(super) fn back_up(&mut self, path: PathBuf) -> Result<()> {
        self.readable()?;
        self.store.back_up(&path).map_err(|error| Problem::File(path.clone(), error))?;
        self.notice = Some(Notice::Wrote(path));
        Ok(())
    }

    pub(super) fn restore(&mut self, path: PathBuf) -> Result<()> {
        let backup = crate::store::Backup::check(&path).map_err(|error| Problem::File(path, error))?;
        let kept = self.store.restore(&backup)?;
        let playing = !self.tables.is_empty();
        self.profiles = self.store.profiles()?;
        let same_player = self.named(&self.profile.name).map(|profile| profile.name.clone());
        self.load(same_player.as_deref())?;
        self.notice = Some(Notice::Restored(kept));
        if playing { self.start(Launch::default()) } else { Ok(()) }
    }
}
