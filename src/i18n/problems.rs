//! Words for what goes wrong, and for news about the stored data.

use std::path::Path;

use super::date;
use crate::game::{Alphabet, Word, WordError};
use crate::play::{MAX_NAME, Notice, Problem};
use crate::solver::PatternError;
use crate::store::{self, Recovery};

fn path(path: &Path) -> String {
    path.display().to_string()
}

pub fn word(error: WordError) -> String {
    match error {
        WordError::NoLetters => t!("word-no-letters"),
        WordError::TooLong => t!("word-too-long", most = Word::MAX_CHARS),
        WordError::RightToLeft(_) => t!("word-right-to-left"),
        WordError::Syllabic(_) => t!("word-syllabic"),
        WordError::Symbol(c) if c.is_ascii_graphic() => t!("word-symbol", symbol = c.to_string()),
        WordError::Symbol(c) => t!("word-symbol", symbol = format!("U+{:04X}", u32::from(c))),
    }
}

fn cause(error: &store::Error) -> String {
    match error {
        store::Error::NoFolder => t!("cause-no-folder"),
        store::Error::Full => t!("cause-full"),
        store::Error::ReadOnly => t!("cause-read-only"),
        store::Error::Busy => t!("cause-busy"),
        store::Error::Newer => t!("cause-newer"),
        store::Error::Damaged => t!("cause-damaged"),
        store::Error::Foreign => t!("cause-foreign"),
        store::Error::InTheWay => t!("cause-in-the-way"),
        store::Error::Other(words) => t!("cause-other", words = words),
    }
}

pub fn not_saving(error: &store::Error) -> String {
    t!("not-saving", cause = cause(error))
}

pub fn pattern(error: &PatternError, alphabet: &Alphabet) -> String {
    match *error {
        PatternError::Word(error) => word(error),
        PatternError::MixedMasks => t!("pattern-mixed-masks"),
        PatternError::NotALetter(c) => t!("pattern-not-a-letter", symbol = c.to_string()),
        PatternError::Contradiction(letter) => t!("pattern-contradiction", letter = alphabet.label(letter)),
        PatternError::Complete => t!("pattern-complete"),
        PatternError::Lost => t!("pattern-over"),
    }
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Storage(error) => t!("problem-storage", cause = cause(error)),
        Problem::File(file, error) => t!("problem-file", path = path(file), cause = cause(error)),
        Problem::Word(error) => word(*error),
        Problem::UnknownPack(id) => t!("problem-unknown-pack", id = id),
        Problem::BuiltinPack(id) => t!("problem-builtin-pack", id = id),
        Problem::NoBuiltinWords(language) => t!("problem-no-builtin-words", language = *language),
        Problem::NoWordsLeft => t!("problem-no-words-left"),
        Problem::Unwinnable => t!("problem-unwinnable"),
        Problem::JobFailed(words) => t!("problem-job-failed", words = words),
        Problem::OpenElsewhere => t!("problem-daily-elsewhere"),
        Problem::BadName => t!("problem-bad-name", most = MAX_NAME),
        Problem::NameTaken(name) => t!("problem-name-taken", name = name),
        Problem::LastProfile => t!("problem-last-profile"),
    }
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Recovered(Recovery::Completed { rounds }) => {
            format!("{} {}", t!("recovered-latest"), t!("recovered-rounds", n = *rounds))
        }
        Notice::Recovered(Recovery::Replaced { set_aside, backup, rounds }) => {
            let loss = set_aside
                .as_ref()
                .map_or_else(|| t!("recovered-missing"), |file| t!("recovered-damaged", path = path(file)));
            let source =
                backup.map_or_else(|| t!("recovered-no-backup"), |day| t!("recovered-backup", date = date(day)));
            format!("{loss} {source} {} {}", t!("recovered-rounds", n = *rounds), t!("recovered-not"))
        }
        Notice::BackupFailed(error) => t!("notice-backup-failed", cause = cause(error)),
        Notice::MatchLost => t!("notice-match-lost"),
        Notice::SettingsReset => t!("notice-settings-reset"),
        Notice::Restored(kept) => t!("notice-restored", path = path(kept)),
        Notice::Wrote(file) => t!("notice-wrote", path = path(file)),
        Notice::ListSaved(name) => t!("notice-wrote", path = name),
        Notice::PracticeDone => t!("notice-practice-done"),
    }
}
