//! Words for what the importer found.

use std::io::ErrorKind;

use super::problems;
use crate::lists::{Concern, Doubt, ImportError, Limit, Reading, Reason, Skipped};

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

pub fn concern(concern: &Concern) -> String {
    match concern {
        Concern::Title => t!("concern-title"),
        Concern::Task => t!("concern-task"),
        Concern::Letter => t!("concern-letter"),
        Concern::Header => t!("concern-header"),
        Concern::StrayMark(mark) => t!("concern-mark", mark = mark.to_string()),
        Concern::OpenBracket => t!("concern-bracket"),
        Concern::Sentence => t!("concern-sentence"),
        Concern::RestOfClue => t!("concern-rest-of-clue"),
        Concern::ClueCut => t!("concern-clue-cut"),
        Concern::CluesLost => t!("concern-clues-lost"),
        Concern::Misspelt(word) => t!("concern-misspelt", word = word),
        Concern::TrueOrFalse => t!("concern-true-or-false"),
        Concern::NoAlphabet => t!("concern-no-alphabet"),
    }
}

/// Which encoding was used, unless it is UTF-8.
pub fn encoding(reading: &Reading) -> Option<String> {
    let other = reading
        .encoding
        .filter(|&encoding| encoding != encoding_rs::UTF_8)?;
    Some(t!("read-as", encoding = other.name()))
}

fn over(limit: Limit) -> String {
    let most = limit.most();
    let megabytes = limit.most() / 1_000_000;
    match limit {
        Limit::File | Limit::Export => t!("import-too-large", megabytes = megabytes),
        Limit::Unpacked => t!("import-too-large-unpacked", megabytes = megabytes),
        Limit::Text => t!("import-too-much-text", megabytes = megabytes),
        Limit::Entries => t!("import-too-many", most = most),
        Limit::Rows => t!("import-too-many-rows", most = most),
        Limit::Cells => t!("import-too-many-cells", most = most),
    }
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
        ImportError::Locked => t!("import-locked"),
        ImportError::Damaged(words) => t!("import-unreadable", words = words),
        ImportError::Malformed { line } => t!("import-malformed", line = line.to_string()),
        ImportError::Over(limit) => over(*limit),
        ImportError::NoColumn(column) => t!("import-no-column", column = *column),
        ImportError::NoWords(first) => t!("import-no-words", example = skipped(first)),
        ImportError::Cancelled => t!("import-cancelled"),
    }
}
