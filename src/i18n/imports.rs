//! Words for what the importer found.

use std::io::ErrorKind;

use super::problems;
use crate::lists::{Doubt, ImportError, MAX_BYTES, MAX_ENTRIES, Reason, Skipped};

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::Heading => t!("skip-heading"),
        Reason::Duplicate => t!("skip-duplicate"),
        Reason::Word(error) => problems::word(error),
    }
}

pub fn skipped(skipped: &Skipped) -> String {
    t!(
        "skip-line",
        line = skipped.line.to_string(),
        text = &skipped.text,
        reason = reason(skipped.reason)
    )
}

pub fn doubt(doubt: Doubt) -> String {
    match doubt {
        Doubt::Encoding => t!("doubt-encoding"),
        Doubt::Separator { line } => t!("doubt-separator", line = line.to_string()),
        Doubt::Header { line } => t!("doubt-header", line = line.to_string()),
        Doubt::WordColumn => t!("doubt-word-column"),
        Doubt::Columns => t!("doubt-columns"),
    }
}

pub fn error(error: &ImportError) -> String {
    match error {
        ImportError::Unreadable(ErrorKind::NotFound) => t!("import-not-found"),
        ImportError::Unreadable(kind) => t!("import-unreadable", words = kind.to_string()),
        ImportError::Empty => t!("import-empty"),
        ImportError::Binary => t!("import-binary"),
        ImportError::Unsupported(format) => t!("import-unsupported", format = *format),
        ImportError::CutOff => t!("import-cut-off"),
        ImportError::Workbook(words) => t!("import-unreadable", words = words),
        ImportError::Malformed { line } => t!("import-malformed", line = line.to_string()),
        ImportError::TooLarge => t!("import-too-large", megabytes = MAX_BYTES / 1_000_000),
        ImportError::TooMany => t!("import-too-many", most = MAX_ENTRIES),
        ImportError::NoColumn(column) => t!("import-no-column", column = *column),
        ImportError::NoWords(first) => t!("import-no-words", example = skipped(first)),
        ImportError::Cancelled => t!("import-cancelled"),
    }
}
