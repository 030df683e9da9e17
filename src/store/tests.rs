//! What the store survives, on real files. `tests/survival.rs` does the same with real processes.

use std::fs;
use std::path::Path;

use jiff::civil::date;
use jiff::tz::TimeZone;
use tempfile::tempdir;

use super::*;
use crate::game::{Alphabet, Round, Rules, Word};

fn clock(day: i8) -> Clock {
    Arc::new(move || date(2027, 1, day).at(12, 0, 0, 0).to_zoned_datetime(TimeZone::UTC).unwrap())
}

fn open(dir: &Path, day: i8) -> Store {
    Store::open(Some(dir.into()), clock(day)).unwrap()
}

fn me() -> Profile {
    Profile::first("Me".into())
}

fn record(word: &str, keys: &str) -> Record {
    let round = Round::replay(Word::new(word).unwrap(), &Alphabet::english(), Rules::LIVES, keys.chars());
    Record {
        about: About {
            uid: rand::random_range(0..i64::MAX),
            mode: "solo".into(),
            category: Some("Pets".into()),
            ..About::default()
        },
        round,
    }
}

fn save(store: &mut Store, record: Record) {
    let mut claim = store.lock_round(record.about.uid).unwrap();
    store.save(&me(), &mut claim, Open { record, state: None }).unwrap();
}

fn win(store: &mut Store) {
    save(store, record("cat", "cat"));
}

fn played(store: &mut Store) -> u32 {
    store.with_reader(|reader| reader.map_history(&me(), drop)).unwrap().len() as u32
}

fn back_up(store: &Store) {
    store.daily_backup().into_iter().for_each(|job| job().unwrap());
}

#[test]
fn a_round_stored_twice_counts_once_and_cannot_reopen() {
    let dir = tempdir().unwrap();
    let (mut store, won) = (open(dir.path(), 1), record("cat", "cat"));
    for record in [won.clone(), won.clone(), Record { round: won.round.rewound(1), ..won }] {
        save(&mut store, record);
    }
    assert_eq!(played(&mut store), 1);
    assert!(store.open_rounds(&me()).unwrap().is_empty());
}

#[test]
fn a_full_disk_is_reported_and_caught_up_with() {
    let dir = tempdir().unwrap();
    let mut store = open(dir.path(), 1);
    store.db().pragma_update(None, "max_page_count", 1).unwrap();
    // Holding this keeps the store from opening a connection without that limit.
    let obstacle = store.folder.as_ref().unwrap().lock("open", Duration::ZERO).unwrap();
    let mut wins = 0;
    while store.unsaved.len() < 2 {
        win(&mut store);
        wins += 1;
    }
    assert!(store.trouble().is_some());
    assert_eq!(played(&mut store), wins);
    drop(obstacle);
    store.retry();
    assert_eq!((store.trouble(), played(&mut open(dir.path(), 1))), (None, wins));
}

#[test]
fn backups_are_one_a_day_and_rotate() {
    let dir = tempdir().unwrap();
    for day in [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9] {
        let mut store = open(dir.path(), day);
        win(&mut store);
        back_up(&store);
    }
    let folder = Folder::new(dir.path().into(), clock(9));
    for kind in ["db", "jsonl"] {
        assert_eq!(folder.backups(kind).iter().map(|(day, _)| day.day()).collect::<Vec<_>>(), [3, 4, 5, 6, 7, 8, 9]);
    }
}

#[test]
fn any_damage_is_set_aside_and_every_finished_round_comes_back() {
    let damages: [fn(&mut Vec<u8>); 7] = [
        |file| file.truncate(1),
        |file| file[60..64].fill(0),
        |file| file[68..72].fill(0),
        |file| file.clear(),
        |file| file.truncate(9000),
        |file| file[..20].fill(7),
        |file| file[4096..].fill(0xaa),
    ];
    for damage in damages {
        let dir = tempdir().unwrap();
        for day in 1..=3 {
            let mut store = open(dir.path(), day);
            win(&mut store);
            back_up(&store);
            win(&mut store);
        }
        fs::write(dir.path().join("backups/2027-01-03.db"), "the newest backup is damaged too").unwrap();
        let mut bytes = fs::read(dir.path().join("wordveil.db")).unwrap();
        damage(&mut bytes);
        fs::write(dir.path().join("wordveil.db"), &bytes).unwrap();

        let mut store = open(dir.path(), 4);
        let Some(Recovery::Replaced { set_aside, backup, rounds }) = store.take_recovery() else {
            panic!("not replaced")
        };
        assert_eq!((backup, rounds, played(&mut store)), (Some(date(2027, 1, 2)), 6, 6));
        assert_eq!(fs::read(set_aside.unwrap()).unwrap(), bytes);
        assert_eq!(open(dir.path(), 4).take_recovery(), None);
    }
}

#[test]
fn damage_met_later_is_mended_for_every_running_copy() {
    let dir = tempdir().unwrap();
    let (mut first, mut second) = (open(dir.path(), 1), open(dir.path(), 1));
    win(&mut first);
    first.db().execute("UPDATE round SET facts = 'bit rot'", []).unwrap();
    assert_eq!(first.daily_backup().unwrap()(), Err(Error::Damaged));
    assert_eq!(played(&mut first), 1);
    assert!(matches!(first.take_recovery(), Some(Recovery::Replaced { rounds: 1, .. })));
    win(&mut second);
    drop((first, second));
    assert_eq!(played(&mut open(dir.path(), 1)), 2);
}

#[test]
fn a_migration_runs_after_a_backup_and_all_or_not_at_all() {
    let dir = tempdir().unwrap();
    win(&mut open(dir.path(), 1));
    let folder = Folder::new(dir.path().into(), clock(1));
    let upgrade = |step| folder.connect(Check::Quick, PATIENCE, &[schema::MIGRATIONS, &[step]].concat()).map(drop);
    assert!(upgrade("DELETE FROM round; not sql").is_err());
    assert_eq!(played(&mut open(dir.path(), 1)), 1);
    upgrade("DELETE FROM round").unwrap();
    assert_eq!(open(dir.path(), 1).trouble(), Some(&Error::Newer));
    let Backup(kept) = &Backup::check(&dir.path().join("backups/before-upgrade-2027-01-01-120000-2.db")).unwrap();
    assert_eq!(kept.query_row("SELECT count(*) FROM round", [], |row| row.get(0)), Ok(1));
}
