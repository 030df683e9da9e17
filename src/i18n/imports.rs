//! Words for what the importer found.

use std::io::ErrorKind;

use super::problems;
use crate::lists::{
    Choice, Concern, Import, ImportError, Limit, Reading, Reason, Separator, Skipped, Table, Topic,
};

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::Title => t!("skip-title"),
        Reason::Header => t!("skip-header"),
        Reason::Task => t!("skip-task"),
        Reason::Letter => t!("skip-letter"),
        Reason::Remark => t!("skip-remark"),
        Reason::Sheet => t!("skip-sheet"),
        Reason::NoName => t!("skip-no-name"),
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
        Concern::StrayMark(mark) => t!("concern-mark", mark = mark.to_string()),
        Concern::OpenBracket => t!("concern-bracket"),
        Concern::ClueCut => t!("concern-clue-cut"),
        Concern::Misspelt(word) => t!("concern-misspelt", word = word),
        Concern::TrueOrFalse => t!("concern-true-or-false"),
    }
}

/// Which encoding was used, unless it is UTF-8.
pub fn encoding(import: &Import) -> Option<String> {
    let other = import.encoding.filter(|&it| it != encoding_rs::UTF_8)?;
    Some(t!("read-as", encoding = other.name()))
}

pub fn sheet(table: &Table) -> String {
    let title = table.title.clone().filter(|title| !title.is_empty());
    title.unwrap_or_else(|| t!("sheet-n", n = table.number))
}

pub fn separator(separator: &Separator) -> String {
    match separator {
        Separator::None => t!("none"),
        Separator::Char('\t') => t!("separator-tab"),
        Separator::Char(' ') => t!("separator-space"),
        Separator::Spaces => t!("separator-spaces"),
        Separator::Char(',') => t!("separator-comma"),
        Separator::Char(';') => t!("separator-semicolon"),
        Separator::Char(':') => t!("separator-colon"),
        Separator::Dash => t!("separator-dash"),
        Separator::FirstSpace => t!("separator-first-space"),
        Separator::Note => "( )".into(),
        Separator::Char(c) => c.to_string(),
        Separator::Text(text) => text.clone(),
    }
}

pub fn choice(choice: &Choice, import: &Import) -> String {
    match choice {
        Choice::Encoding(encoding) => encoding.name().into(),
        Choice::Separator(Separator::None) => t!("choice-whole-lines"),
        Choice::Separator(it) => t!("labelled", label = t!("separator"), value = separator(it)),
        Choice::Header(true) => t!("choice-heading"),
        Choice::Header(false) => t!("choice-entry"),
        Choice::WordColumn(n) => t!("choice-words", n = *n),
        Choice::ClueColumn(0) => t!("choice-no-clues"),
        Choice::ClueColumn(n) => t!("choice-clues", n = *n),
        Choice::AllColumns => t!("choice-all"),
        Choice::Sheets(numbers) => {
            let chosen = import
                .tables
                .iter()
                .filter(|it| numbers.contains(&it.number));
            chosen.map(sheet).collect::<Vec<_>>().join(" + ")
        }
        Choice::Language(alphabet) => alphabet.name().into(),
        Choice::NameColumns(all) => all
            .iter()
            .map(|&n| t!("column-n", n = n))
            .collect::<Vec<_>>()
            .join(" + "),
    }
}

/// "otter → swims; heron → wades; … (12)".
pub fn reading(Reading { count, rows, .. }: &Reading) -> String {
    let rest = if *count > rows.len() { "; …" } else { "" };
    format!("{}{rest} ({count})", rows.join("; "))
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

pub fn topic(topic: Topic) -> String {
    match topic {
        Topic::Encoding => t!("ask-encoding"),
        Topic::Separator { line } => t!("ask-separator", line = line.to_string()),
        Topic::Header { line } => t!("ask-header", line = line.to_string()),
        Topic::WordColumn => t!("ask-word-column"),
        Topic::ClueColumn => t!("ask-clue-column"),
        Topic::Columns => t!("ask-columns"),
        Topic::Sheets => t!("ask-sheets"),
        Topic::Language => t!("ask-language"),
        Topic::Irregular => t!("ask-irregular"),
        Topic::Names => t!("ask-names"),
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
        ImportError::NoSheet(sheet) => t!("import-no-sheet", n = *sheet),
        ImportError::NoWords(first) => t!("import-no-words", example = skipped(first)),
        ImportError::Cancelled => t!("import-cancelled"),
    }
}
