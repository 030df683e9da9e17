//! What the store survives, on real files. `tests/survival.rs` does the same with real processes.

mod faults;
mod model;
mod upgrade;

use std::collections::BTreeMap;
use std::fs;
use std::sync::atomic::{AtomicI64, Ordering};

use jiff::tz::TimeZone;
use tempfile::TempDir;

use super::*;
use crate::game::{Alphabet, Round, Rules, Word};

const TEN_YEARS: i64 = 3650;

/// A data folder, and a clock that the test sets.
struct Site {
    dir: TempDir,
    day: Arc<AtomicI64>,
}

impl Site {
    fn new() -> Self {
        Self {
            dir: tempfile::tempdir().unwrap(),
            day: Arc::default(),
        }
    }

    /// A copy of a folder. If stores are open on it, that is what a kill would leave.
    fn copy_of(dir: &Path) -> Self {
        let site = Self::new();
        for folder in ["", "backups", "second-copy"]
            .into_iter()
            .filter(|folder| dir.join(folder).exists())
        {
            fs::create_dir_all(site.path(folder)).unwrap();
            for file in dir
                .join(folder)
                .read_dir()
                .unwrap()
                .flatten()
                .filter(|file| file.path().is_file())
            {
                fs::copy(file.path(), site.path(folder).join(file.file_name())).unwrap();
            }
        }
        site
    }

    fn released() -> Self {
        Self::copy_of(Path::new(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/formats/v1/data"
        )))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    fn open(&self) -> Store {
        let day = self.day.clone();
        let second = move || 1_800_000_000 + 86_400 * day.load(Ordering::Relaxed);
        let clock = move || {
            Timestamp::from_second(second())
                .unwrap()
                .to_zoned_datetime(TimeZone::UTC)
        };
        Store::open(Some(self.dir.path().into()), Arc::new(clock)).unwrap()
    }

    fn on_day(&self, day: i64) -> Store {
        self.day.store(day, Ordering::Relaxed);
        self.open()
    }

    fn damage(&self, name: &str, harm: impl FnOnce(&mut Vec<u8>)) {
        let mut bytes = fs::read(self.path(name)).unwrap();
        harm(&mut bytes);
        fs::write(self.path(name), bytes).unwrap();
    }
}

/// All that a player could be shown.
#[derive(Clone, Debug, Default, PartialEq)]
struct Contents {
    players: BTreeMap<i64, Player>,
    /// By id: the name, the language and the words.
    lists: BTreeMap<String, (String, String, Vec<String>)>,
    bin: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Player {
    name: String,
    settings: BTreeMap<String, serde_json::Value>,
    rounds: Vec<Record>,
    open: BTreeMap<i64, Open>,
    hidden: std::collections::HashSet<(String, String)>,
}

fn me() -> Profile {
    Profile::first("Me".into())
}

fn record(word: &str, keys: &str) -> Record {
    let round = Round::replay(
        Word::new(word).unwrap(),
        &Alphabet::english(),
        Rules::LIVES,
        keys.chars(),
    );
    Record {
        about: About {
            uid: rand::random_range(0..i64::MAX),
            mode: "solo".into(),
            ..About::default()
        },
        round,
    }
}

impl Store {
    fn contents(&mut self) -> Contents {
        let mut contents = Contents {
            bin: self.bin().unwrap().into_iter().map(|it| it.name).collect(),
            ..Contents::default()
        };
        for profile in self.profiles().unwrap() {
            let rounds = self
                .with_reader(|reader| reader.map_history(&profile, |round| round.record))
                .unwrap();
            let ledger = self.with_reader(|reader| reader.ledger(&profile)).unwrap();
            let brief = ledger.rounds().iter().map(|round| {
                (
                    round.uid,
                    ledger.cards()[round.card as usize].answer.as_str(),
                )
            });
            assert!(
                brief.eq(rounds
                    .iter()
                    .map(|it| (it.about.uid, it.round.spelling().as_str())))
            );
            let (settings, open) = (
                self.settings(&profile).unwrap(),
                self.open_rounds(&profile).unwrap(),
            );
            let (settings, open, hidden) = (
                settings.into_iter().collect(),
                open.into_iter().collect(),
                self.hidden(&profile).unwrap(),
            );
            contents.players.insert(
                profile.id,
                Player {
                    name: profile.name,
                    settings,
                    rounds,
                    open,
                    hidden,
                },
            );
        }
        for list in self.lists().unwrap() {
            let words = self
                .list_entries(&list.id, |word, clue, _| {
                    format!("{word}{}", clue.unwrap_or_default())
                })
                .unwrap()
                .unwrap();
            contents
                .lists
                .insert(list.id, (list.name, list.alphabet.code().into(), words));
        }
        contents
    }

    fn play(&mut self, profile: &Profile, open: Open) {
        let mut lock = self.lock_round(open.record.about.uid).unwrap();
        self.save(profile, &mut lock, open).unwrap();
    }

    fn win(&mut self) -> &mut Self {
        self.play(
            &me(),
            Open {
                record: record("cat", "cat"),
                state: None,
            },
        );
        self
    }

    fn played(&mut self) -> usize {
        self.contents()
            .players
            .get(&me().id)
            .map_or(0, |player| player.rounds.len())
    }

    fn import(&mut self, name: &str, word: &str, edited: Option<Edition>) -> String {
        let word = Word::new(word).unwrap();
        let list = NewList::new(name.into(), "en", [(&word, None, &[][..])].into_iter()).unwrap();
        self.save_list(format!("list-{name}"), edited, list)
            .unwrap()
    }

    fn back_up_today(&mut self) -> &mut Self {
        self.daily_backup()
            .into_iter()
            .for_each(|job| job().unwrap());
        self
    }

    fn restore_from(&mut self, path: &Path) -> PathBuf {
        let ready = self.prepare_restore()(Backup::check(path).unwrap()).unwrap();
        self.restore(ready).unwrap()
    }

    /// Fails every write for as long as the lock that it gives is held.
    fn fill_disk(&mut self) -> fs::File {
        self.go_to_memory(Error::Full).unwrap();
        self.folder
            .as_ref()
            .unwrap()
            .lock(disk::WRITE, Duration::ZERO)
            .unwrap()
    }
}
