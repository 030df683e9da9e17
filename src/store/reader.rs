//! The stored data, to read on any thread. It holds a file only for moments, so that moves can be saved meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::Connection;

use super::items::Head;
use super::{Error, Result};

/// Set by whatever meets damage away from the store, which then mends it.
#[derive(Clone, Default)]
pub(super) struct Alarm(Arc<AtomicBool>);

impl Alarm {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn take(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

pub struct Reader {
    pub(super) copies: Vec<Connection>,
    pub(super) alarm: Alarm,
}

impl Reader {
    /// From the first copy or, if that is damaged, from the second.
    pub(super) fn read<T>(&self, query: impl Fn(&Connection) -> Result<T>) -> Result<T> {
        for db in &self.copies {
            match query(db) {
                Err(Error::Damaged) => self.alarm.raise(),
                read => return read,
            }
        }
        Err(Error::Damaged)
    }

    /// Reads again for as long as the result is not whole because something was changed meanwhile.
    pub(super) fn until_whole<T>(
        &self,
        query: impl Fn(&Connection) -> Result<Option<T>>,
    ) -> Result<T> {
        self.read(|db| {
            loop {
                let before = Head::read(db)?;
                match query(db)? {
                    Some(whole) => return Ok(whole),
                    None if Head::read(db)? == before => return Err(Error::Damaged),
                    None => {}
                }
            }
        })
    }
}
