//! Which running copy an open round belongs to: the one that holds its lock file.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use crate::store::Store;

/// The right to play one open round or match. It ends when dropped, or when the program dies.
pub struct RoundLock {
    pub(in crate::store) id: i64,
    owner: i64,
    /// `None` while the folder takes no files. Nothing is saved then either.
    lock: Option<(File, PathBuf)>,
}

impl Store {
    /// `None` if another copy is playing this profile's round.
    pub fn lock_round(&self, owner: i64, id: i64) -> Option<RoundLock> {
        let lock = self
            .folder
            .as_ref()
            .and_then(|folder| folder.lock_file(&format!("round-{owner:x}-{id:x}")).ok());
        let taken = lock
            .as_ref()
            .is_some_and(|(file, _)| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!taken).then_some(RoundLock { id, owner, lock })
    }

    /// Has the lock's file removed once its round is no longer open, and nobody can want it.
    pub(in crate::store) fn retire(&mut self, held: &RoundLock) {
        self.spent_locks
            .extend(held.lock.iter().map(|(_, path)| path.clone()));
    }

    pub(in crate::store) fn remove_spent_locks(&mut self) {
        if self.trouble().is_none() {
            for path in self.spent_locks.drain(..) {
                // A file that stays is empty, and locks nothing.
                fs::remove_file(path).unwrap_or_default();
            }
        }
    }

    /// Takes the lock of a round that was begun while the folder took no files.
    pub(in crate::store) fn renew(&self, held: &mut RoundLock) {
        if held.lock.is_none() {
            held.lock = self
                .lock_round(held.owner, held.id)
                .and_then(|renewed| renewed.lock);
        }
    }
}
