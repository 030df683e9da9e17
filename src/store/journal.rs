//! A second copy of each finished round, one line of JSON each, so that recovery also brings back
//! the rounds played since the last backup.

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
            let kept = |line: &&[u8]| serde_json::from_slice(line).is_ok_and(|line: Line| line.profile.id != profile);
            fs::write(path, bytes.split(|&byte| byte == b'\n').filter(kept).collect::<Vec<_>>().join(&b'\n'))?;
        }
        Ok(())
    }

    /// Adds the journals' rounds that the database lacks.
    pub(super) fn replay_journals(&self, db: &Connection) -> Result<()> {
        for (_, path) in self.backups("jsonl") {
            let bytes = fs::read(path)?;
            let lines = bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok());
            for Line { profile, round } in lines {
                rounds::finish(db, &profile, &round)?;
            }
        }
        Ok(())
    }
}
