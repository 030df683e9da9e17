//! Which running copy an open round belongs to: the one that holds its lock file.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::Store;

/// The right to play one open round or match. It ends when dropped, or when the program dies.
pub struct RoundLock {
    pub(super) slot: i64,
    /// `None` while the folder takes no files. Nothing is saved then either.
    lock: Option<(File, PathBuf)>,
}

impl RoundLock {
    /// Removes the lock's file once its round is no longer open, and nobody can want it.
    pub fn retire(&self) {
        if let Some((_, path)) = &self.lock {
            fs::remove_file(path).ok();
        }
    }
}

impl Store {
    /// `None` if another copy is playing this slot.
    pub fn lock_round(&self, slot: i64) -> Option<RoundLock> {
        let lock = self.folder.as_ref().and_then(|folder| folder.lock_file(&format!("round-{slot:x}")).ok());
        let taken = lock.as_ref().is_some_and(|(file, _)| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!taken).then_some(RoundLock { slot, lock })
    }

    /// Locks a slot that was claimed while the folder took no files.
    pub(super) fn renew(&self, claim: &mut RoundLock) {
        if claim.lock.is_none() {
            claim.lock = self.lock_round(claim.slot).and_then(|renewed| renewed.lock);
        }
    }
}
