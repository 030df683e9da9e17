//! Why storage failed, in the terms that a player can act on.

use std::io;

use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The system names no folder for this user's data.
    NoFolder,
    Full,
    ReadOnly,
    /// Another program kept the database locked.
    Busy,
    /// A later release wrote the file.
    Newer,
    Damaged,
    /// A backup holds a round that the rules do not allow.
    IllegalRound,
    /// The file is not one of this game's databases.
    Foreign,
    /// A backup would replace a file that is not an earlier backup.
    InTheWay,
    /// An export would replace a backup, or some other database.
    OverBackup,
    /// The system's own words.
    Other(String),
}

impl Error {
    /// Whether it is about what is in a file, and not about the disk that the file is on.
    pub(super) fn is_unsound(&self) -> bool {
        matches!(self, Self::Damaged | Self::Foreign)
    }
}

impl From<&rusqlite::Error> for Error {
    fn from(error: &rusqlite::Error) -> Self {
        use rusqlite::ffi::{SQLITE_IOERR_CORRUPTFS, SQLITE_IOERR_READ, SQLITE_IOERR_SHORT_READ};
        let Some(failure) = error.sqlite_error() else {
            return Self::Damaged;
        };
        match (failure.code, failure.extended_code.get()) {
            (ErrorCode::DiskFull, _) => Self::Full,
            (ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen, _) => {
                Self::ReadOnly
            }
            (
                ErrorCode::DatabaseBusy
                | ErrorCode::DatabaseLocked
                | ErrorCode::FileLockingProtocolFailed,
                _,
            ) => Self::Busy,
            (_, SQLITE_IOERR_READ | SQLITE_IOERR_SHORT_READ | SQLITE_IOERR_CORRUPTFS) => {
                Self::Damaged
            }
            (ErrorCode::SystemIoFailure | ErrorCode::OutOfMemory, _) => {
                Self::Other(error.to_string())
            }
            // The queries are fixed, so one that fails otherwise has met a file that is not as it was left.
            _ => Self::Damaged,
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::from(&error)
    }
}

impl From<rusqlite::types::FromSqlError> for Error {
    fn from(_: rusqlite::types::FromSqlError) -> Self {
        Self::Damaged
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Other(error.to_string())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull
            | io::ErrorKind::QuotaExceeded
            | io::ErrorKind::FileTooLarge => Self::Full,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}
