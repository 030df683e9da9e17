//! What the store survives, on real files. `tests/survival.rs` does the same with real processes.

mod bin;
mod faults;
mod merging;
mod model;
mod syncing;
mod upgrade;

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use jiff::tz::TimeZone;
use tempfile::TempDir;

use super::disk::{files, folder};
use super::*;
use crate::game::{Round, Rules, Word};

const TEN_YEARS: i64 = 3650;

fn trials(usually: u64) -> std::ops::Range<u64> {
    let number =
        |name, usually| std::env::var(name).map_or(usually, |count| count.parse().unwrap());
    number("WORDVEIL_FIRST_TRIAL", 0)..number("WORDVEIL_TRIALS", usually)
}

/// Every file in a folder and below it.
fn files_in(dir: &Path) -> Vec<PathBuf> {
    let paths = dir.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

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
        site.paste(dir);
        site
    }

    /// Copies a folder over this one, as a file manager does: the files that it lacks stay.
    fn paste(&self, dir: &Path) {
        for file in files_in(dir) {
            let to = self.dir.path().join(file.strip_prefix(dir).unwrap());
            fs::create_dir_all(to.parent().unwrap()).unwrap();
            fs::copy(file, to).unwrap();
        }
    }

    fn twin(&self) -> Self {
        Self::copy_of(self.dir.path())
    }

    fn released(version: &str) -> Self {
        let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
        Self::copy_of(&formats.join(version).join("data"))
    }

    /// The files in which this text can be read.
    fn files_with(&self, text: &str) -> Vec<PathBuf> {
        let mut files = files_in(self.dir.path());
        files.retain(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).contains(text));
        files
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
    /// By handle: the name, the language and the words.
    lists: BTreeMap<String, (String, String, Vec<String>)>,
    bin: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Player {
    name: String,
    settings: BTreeMap<String, serde_json::Value>,
    rounds: Vec<Attempt>,
    open: BTreeMap<i64, Open>,
    hidden: std::collections::HashSet<(String, String)>,
}

fn me() -> Profile {
    Profile {
        id: 1,
        name: "Me".into(),
    }
}

fn record(word: &str, keys: &str) -> Record {
    let round = Round::after(word, Rules::LIVES, keys);
    let about = About {
        uid: rand::random_range(0..i64::MAX),
        mode: "solo".into(),
        ..About::default()
    };
    Record::new(about, round)
}

/// A round that is part of nothing more.
fn alone(record: Record) -> Open {
    Open {
        record: Attempt::Guessed(record),
        state: None,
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
                .reader()
                .unwrap()
                .map_history(&profile, |round| round.record)
                .unwrap();
            let ledger = self.reader().unwrap().ledger(&profile).unwrap();
            let brief = ledger.rounds().iter().map(|round| {
                (
                    round.uid,
                    ledger.cards()[round.card as usize].answer.as_str(),
                )
            });
            assert!(
                brief.eq(rounds
                    .iter()
                    .map(|it| (it.about().uid, it.dealt().word.as_str())))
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
                .insert(list.handle, (list.name, list.alphabet.code().into(), words));
        }
        contents
    }

    fn play(&mut self, profile: &Profile, open: Open) {
        let mut lock = self
            .lock_round(profile.id, open.record.about().uid)
            .unwrap();
        self.save(profile, &mut lock, open);
        self.commit().unwrap();
    }

    fn win(&mut self) -> &mut Self {
        self.play(&me(), alone(record("cat", "cat")));
        self
    }

    fn played(&mut self) -> usize {
        self.contents()
            .players
            .get(&me().id)
            .map_or(0, |player| player.rounds.len())
    }

    /// Gives the list's handle.
    fn import(&mut self, name: &str, word: &str, edited: Option<Edition>) -> String {
        let word = Word::new(word).unwrap();
        let entries = [(&word, None, &[][..])].into_iter();
        let list = NewList::new(format!("list-{name}"), name.into(), "en", entries).unwrap();
        self.save_list(edited, list).unwrap().handle
    }

    fn list(&mut self, handle: &str) -> ListInfo {
        let mut lists = self.lists().unwrap().into_iter();
        lists.find(|list| list.handle == handle).unwrap()
    }

    fn edit(&mut self, handle: &str, word: &str) {
        let list = self.list(handle);
        self.import(&list.name, word, Some(list.edition));
    }

    /// Gives its id.
    fn delete_list(&mut self, handle: &str) -> String {
        let id = self.list(handle).id;
        self.delete(id.clone());
        self.commit().unwrap();
        id
    }

    /// Gives the files that could not be cleaned.
    fn erase_everywhere(&mut self, id: String) -> Vec<PathBuf> {
        self.erase(vec![id]).unwrap();
        self.scrub().unwrap()().unwrap()
    }

    /// The words of the lists that are not in the bin, in order.
    fn words(&mut self) -> Vec<String> {
        let mut words: Vec<_> = self
            .contents()
            .lists
            .into_values()
            .flat_map(|it| it.2)
            .collect();
        words.sort();
        words
    }

    #[track_caller]
    fn take_recovery(&mut self) -> Option<Recovery> {
        self.take_news().pop().map(|news| match news {
            News::Recovered(recovery) => recovery,
            News::Merged(gains) => panic!("a merge brought {gains:?}"),
        })
    }

    fn back_up_to(&mut self, path: &Path) {
        self.reader().unwrap().back_up(path).unwrap();
    }

    fn merge_from(&mut self, path: &Path) -> Gains {
        self.merge(Backup::check(path).unwrap()).unwrap()
    }

    fn back_up_today(&mut self) -> &mut Self {
        self.backups_due()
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
            .lock(folder::WRITE, Duration::ZERO)
            .unwrap()
    }
}
