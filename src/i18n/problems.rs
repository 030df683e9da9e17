//! Words for what goes wrong, and for news about the stored data.

use std::collections::BTreeSet;
use std::path::Path;

use crate::game::{Alphabet, Word, WordError};
use crate::lists::Refusal;
use crate::play::{BadParcel, MAX_CLASS, MAX_NAME, Notice, Problem, Receipt, parcel};
use crate::solver::PatternError;
use crate::store::{self, Gains, RecoveredFrom, Recovery};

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

pub fn cause(error: &store::Error) -> String {
    match error {
        store::Error::NoFolder => t!("cause-no-folder"),
        store::Error::Full => t!("cause-full"),
        store::Error::ReadOnly => t!("cause-read-only"),
        store::Error::Busy => t!("cause-busy"),
        store::Error::Newer => t!("cause-newer"),
        store::Error::Damaged => t!("cause-damaged"),
        store::Error::IllegalRound => t!("cause-illegal-round"),
        store::Error::Foreign => t!("cause-foreign"),
        store::Error::InTheWay => t!("cause-in-the-way"),
        store::Error::OverBackup => t!("cause-over-backup"),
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
        PatternError::Contradiction(letter) => {
            t!("pattern-contradiction", letter = alphabet.label(letter))
        }
        PatternError::Complete => t!("pattern-complete"),
        PatternError::Lost => t!("pattern-over"),
    }
}

fn parcel(why: BadParcel) -> String {
    match why {
        BadParcel::Foreign => t!("parcel-foreign"),
        BadParcel::Damaged => t!("cause-damaged"),
        BadParcel::Newer => t!("parcel-newer"),
        BadParcel::TooLarge => t!(
            "parcel-limits",
            words = parcel::MOST_WORDS,
            tries = parcel::MOST_TRIES,
            megabytes = parcel::MOST_MEGABYTES
        ),
        BadParcel::NotWork => t!("parcel-not-work"),
        BadParcel::NotResults => t!("parcel-not-results"),
    }
}

pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Storage(error) => t!("problem-storage", cause = cause(error)),
        Problem::File(file, error) => t!("problem-file", path = path(file), cause = cause(error)),
        Problem::Word(error) => word(*error),
        Problem::Row(Refusal::Word(error)) => word(*error),
        Problem::Row(Refusal::Duplicate) => t!("row-duplicate"),
        Problem::Row(Refusal::LastWord) => t!("row-last-word"),
        Problem::OtherFormat(ending) => t!("problem-other-format", ending = ending),
        Problem::TooManyToPrint(most) => t!("problem-too-many-to-print", most = *most),
        Problem::NameTwice(name) => t!("problem-name-twice", name = name),
        Problem::TooManyProfiles => t!("problem-too-many-profiles", most = MAX_CLASS),
        Problem::BadPin => t!("problem-bad-pin"),
        Problem::WrongPin => t!("problem-wrong-pin"),
        Problem::WrongSecret => t!("problem-wrong-secret"),
        Problem::Wait(seconds) => t!("problem-wait", n = *seconds),
        Problem::UnknownPupil(name) => t!("cli-new-profile", name = name),
        Problem::PupilGone => t!("problem-pupil-gone"),
        Problem::SeveralPupils => t!("problem-several-pupils"),
        Problem::Parcel(file, why) => t!("problem-file", path = path(file), cause = parcel(*why)),
        Problem::TooMuchToSend => parcel(BadParcel::TooLarge),
        Problem::NoWork => t!("problem-no-work"),
        Problem::NoResults => t!("problem-no-results"),
        Problem::TeacherOnly => t!("pin-ask"),
        Problem::WordIsAsked => t!("problem-word-is-asked"),
        Problem::ListGone => t!("problem-list-gone"),
        Problem::UnknownPack(id) => t!("problem-unknown-pack", id = id),
        Problem::BuiltinPack(id) => t!("problem-builtin-pack", id = id),
        Problem::NoBuiltinWords(language) => t!("problem-no-builtin-words", language = *language),
        Problem::NoWordsLeft => t!("problem-no-words-left"),
        Problem::NoWordsFit => t!("problem-no-words-fit"),
        Problem::NothingDue => t!("nothing-due"),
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
        Notice::Recovered(recovery) => recovered(recovery),
        Notice::Joined(gains) => format!("{} {}", t!("notice-joined"), gained(gains)),
        Notice::Received(it) => receipt(it).join("\n"),
        Notice::NotSaved => t!("notice-not-saved"),
        Notice::Rescued(file) => t!("notice-rescued", path = path(file)),
        Notice::NotCleaned(files) => {
            let paths: Vec<String> = files.iter().map(|file| path(file)).collect();
            t!("notice-not-cleaned", paths = paths.join(", "))
        }
        Notice::DamagedDeleted(count) => t!("notice-damaged-deleted", n = *count),
        Notice::BothKept(name) => t!("notice-both-kept", name = name),
        Notice::BackupFailed(error) => t!("notice-backup-failed", cause = cause(error)),
        Notice::NoFont(c) => t!(
            "notice-no-font",
            symbol = format!("{c} (U+{:04X})", u32::from(*c))
        ),
        Notice::OtherWord(word) => t!("spell-other-word", word = word),
        Notice::PupilsAdded(count) => t!("notice-pupils-added", n = *count),
        Notice::WorkSet(name, 0) => t!("notice-work-ended", name = name),
        Notice::WorkSet(name, count) => t!("notice-work-set", name = name, n = *count),
        Notice::MatchLost => t!("notice-match-lost"),
        Notice::SettingsReset => t!("notice-settings-reset"),
        Notice::Restored(kept) => t!("notice-restored", path = path(kept)),
        Notice::Wrote(file) => t!("notice-wrote", path = path(file)),
        Notice::ListSaved(name) => t!("notice-wrote", path = name),
    }
}

fn recovered(recovery: &Recovery) -> String {
    let loss = match &recovery.set_aside {
        Some(file) => t!("recovered-damaged", path = path(file)),
        None => t!("recovered-missing"),
    };
    let rounds = t!("recovered-rounds", n = recovery.rounds);
    let source = match &recovery.source {
        RecoveredFrom::SecondCopy => return format!("{loss} {} {rounds}", t!("recovered-whole")),
        RecoveredFrom::Backup(None) => t!("recovered-no-backup"),
        RecoveredFrom::Backup(Some(file)) => t!("recovered-backup", path = path(file)),
    };
    format!("{loss} {source} {rounds} {}", t!("recovered-not"))
}

/// A line for each kind of news, and one for each file that could not be used.
pub fn receipt(
    Receipt {
        gains,
        pupils,
        repeats,
        problems,
    }: &Receipt,
) -> Vec<String> {
    let names = |names: &BTreeSet<String>| Vec::from_iter(names.iter().cloned()).join(", ");
    let merged = gains.as_ref().map(|gains| {
        if gains.is_empty() {
            t!("notice-nothing-new")
        } else {
            format!("{} {}", t!("notice-merged"), gained(gains))
        }
    });
    let came = (!pupils.is_empty()).then(|| t!("results-came", names = names(pupils)));
    let again = (!repeats.is_empty()).then(|| t!("results-again", names = names(repeats)));
    [merged, came, again]
        .into_iter()
        .flatten()
        .chain(problems.iter().map(problem))
        .collect()
}

fn gained(gains: &Gains) -> String {
    let counts = [
        (gains.rounds, t!("gained-rounds", n = gains.rounds)),
        (gains.lists, t!("gained-lists", n = gains.lists)),
        (gains.profiles, t!("gained-profiles", n = gains.profiles)),
    ];
    let counts = counts.into_iter().filter(|&(count, _)| count > 0);
    let mut sentences: Vec<String> = counts.map(|(_, sentence)| sentence).collect();
    for name in &gains.kept_twice {
        sentences.push(t!("gained-twice", name = name));
    }
    sentences.join(" ")
}

/// What something in the bin is, and how long it has left.
pub fn binned(binned: &store::Binned) -> String {
    let kind = if binned.is_list() {
        t!("list")
    } else {
        t!("profile")
    };
    format!("{kind} · {}", t!("bin-days-left", n = binned.days_left))
}
