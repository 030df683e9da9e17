//! Why a file gives no list, and the limits on one.

use super::reason::Skipped;

/// A bound on what is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// In bytes, as are the next three.
    File,
    Unpacked,
    /// The words and clues of a list together.
    Text,
    /// A file that the game has written.
    Export,
    Entries,
    Rows,
    Cells,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::File | Self::Unpacked => 50_000_000,
            Self::Text => 100_000_000,
            // Escapes can double the text, and each entry has its frame.
            Self::Export => 250_000_000,
            Self::Entries => 500_000,
            // Room for a heading or a duplicate beside every entry.
            Self::Rows => 1_000_000,
            Self::Cells => 6_000_000,
        }
    }

    pub(super) fn allows(self, count: usize) -> Result<(), ImportError> {
        if count > self.most() {
            Err(ImportError::Over(self))
        } else {
            Ok(())
        }
    }
}

/// Why there is no list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the file cannot be read: {0}")]
    Unreadable(std::io::ErrorKind),
    #[error("the file is empty")]
    Empty,
    #[error("the file is not text")]
    Binary,
    /// Holds the format's usual short name, such as `PDF`.
    #[error("{0} files are not supported")]
    Unsupported(&'static str),
    #[error("the file is cut off or damaged")]
    CutOff,
    /// Holds the words of the library that reads the format.
    #[error("the file cannot be read: {0}")]
    Damaged(String),
    #[error("the file has a password")]
    Locked,
    #[error("line {line} is malformed")]
    Malformed { line: usize },
    #[error("the file is over a limit: {0:?}")]
    Over(Limit),
    /// An option names a column that the file lacks.
    #[error("there is no column {0}")]
    NoColumn(usize),
    #[error("there is no sheet {0}")]
    NoSheet(usize),
    /// Every line was skipped, and this one shows why.
    #[error("no line has a word that can be played")]
    NoWords(Skipped),
    #[error("the import was cancelled")]
    Cancelled,
}

impl ImportError {
    pub(super) fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(super::plain::label(&cause.to_string()))
    }
}
