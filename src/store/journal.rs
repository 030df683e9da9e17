//! A second copy of each finished round, one line of JSON each, so that recovery also brings back
//! the rounds played since the last backup.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::{Finished, Profile, Result, rounds};

#[derive(Serialize, Deserialize)]
struct Line {
    profile: Profile,
    round: Finished,
}

/// A line that does not read was cut short by a crash.
fn lines(bytes: &[u8]) -> impl DoubleEndedIterator<Item = (&[u8], Line)> {
    bytes.split(|&byte| byte == b'\n').filter_map(|text| Some((text, serde_json::from_slice(text).ok()?)))
}

impl Folder {
    pub(super) fn journal(&self, profile: &Profile, round: &Finished) -> Result<()> {
        let line = serde_json::to_string(&Line { profile: profile.clone(), round: round.clone() })?;
        fs::create_dir_all(self.dir().join("backups"))?;
        let mut file = File::options().create(true).append(true).open(self.dated((self.clock)().date(), "jsonl"))?;
        // The line break comes first, so that a line cut short by a crash cannot spoil the next.
        Ok(file.write_all(format!("\n{line}").as_bytes())?)
    }

    /// Drops a deleted profile's rounds, which recovery would otherwise bring back.
    pub(super) fn purge_journals(&self, profile: i64) -> Result<()> {
        for (_, path) in self.backups("jsonl") {
            let bytes = fs::read(&path)?;
            let kept: Vec<&[u8]> =
                lines(&bytes).filter(|(_, line)| line.profile.id != profile).map(|(text, _)| text).collect();
            fs::write(path, kept.join(&b'\n'))?;
        }
        Ok(())
    }

    /// Whether the database lacks the latest round. A match's round does not tell: it may have been taken back.
    pub(super) fn journal_is_ahead(&self, db: &Connection) -> bool {
        let bytes = self.backups("jsonl").pop().and_then(|(_, path)| fs::read(path).ok()).unwrap_or_default();
        let latest = lines(&bytes)
            .map(|(_, line)| line.round.record.about)
            .rfind(|about| !["teams", "friend"].contains(&about.mode.as_str()));
        let stored =
            |uid: i64| db.query_row("SELECT EXISTS (SELECT 1 FROM round WHERE uid = ?)", [uid], |row| row.get(0));
        latest.is_some_and(|about| stored(about.uid) == Ok(false))
    }

    /// Adds the journals' rounds that the database lacks, and counts them.
    pub(super) fn replay_journals(&self, db: &Connection) -> Result<u32> {
        let files =
            self.backups("jsonl").into_iter().map(|(_, path)| fs::read(path)).collect::<std::io::Result<Vec<_>>>()?;
        // A round that was taken back and ended again has two lines, and the later one holds.
        let mut seen = HashSet::new();
        let newest_first = files.iter().flat_map(|bytes| lines(bytes)).rev().map(|(_, line)| line);
        let latest: Vec<Line> = newest_first.filter(|line| seen.insert(line.round.record.about.uid)).collect();
        latest.iter().rev().map(|line| rounds::finish(db, &line.profile, &line.round).map(u32::from)).sum()
    }
}
