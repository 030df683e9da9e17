//! Particular faults, backups, and restores.

use super::*;

fn flip_in(bytes: &mut [u8], text: &str) {
    let at = bytes
        .windows(text.len())
        .position(|window| window == text.as_bytes())
        .unwrap();
    bytes[at + text.len() - 1] ^= 1;
}

fn ruin_both(site: &Site) {
    [files::MAIN, files::SECOND]
        .into_iter()
        .for_each(|name| site.damage(name, |bytes| bytes.fill(7)));
}

#[test]
fn a_round_stored_twice_counts_once_and_cannot_reopen() {
    let (site, won) = (Site::new(), record("cat", "cat"));
    let mut store = site.open();
    for record in [
        won.clone(),
        won.clone(),
        Record {
            round: won.round.rewound(1),
            ..won
        },
    ] {
        store.play(&me(), alone(record));
    }
    assert_eq!(
        (store.played(), store.open_rounds(&me()).unwrap()),
        (1, Vec::new())
    );
}

#[test]
fn a_flip_in_a_name_a_language_a_word_or_the_version_is_mended() {
    let harms: [fn(&mut Vec<u8>); 6] = [
        |file| flip_in(file, "    born"),
        |file| flip_in(file, "\"lang\":\"en"),
        |file| flip_in(file, "otter"),
        |file| file[63] ^= 1,
        |file| file[18] ^= 4,
        |file| file.clear(),
    ];
    for harm in harms {
        let site = Site::new();
        site.open().win().import("pond", "otter", None);
        let before = site.open().contents();
        site.damage(files::MAIN, harm);
        let (damaged, mut store) = (fs::read(site.path(files::MAIN)).unwrap(), site.open());
        let Recovery {
            set_aside,
            source,
            rounds,
        } = store.take_recovery().unwrap();
        assert_eq!(
            (store.contents(), source, rounds),
            (before, RecoveredFrom::SecondCopy, 1)
        );
        assert_eq!(
            (
                set_aside.map_or(Vec::new(), |file| fs::read(file).unwrap()),
                site.open().take_recovery()
            ),
            (damaged, None)
        );
    }
}

#[test]
fn a_large_database_is_checked_as_it_is_read_and_mended_for_every_running_copy() {
    let site = Site::new();
    site.open().set_app_value("ballast", "x".repeat(2 << 20));
    site.open().win().import("pond", "otter", None);
    site.damage(files::MAIN, |file| flip_in(file, "otter"));
    let (mut first, mut second) = (site.open(), site.open());
    assert_eq!(
        (first.take_recovery(), first.backups_due().unwrap()()),
        (None, Ok(()))
    );
    assert_eq!(first.contents().lists["list-pond"].2, ["otter"]);
    assert_eq!(
        first.take_recovery().unwrap().source,
        RecoveredFrom::SecondCopy
    );
    second.win();
    drop((first, second));
    assert_eq!(site.open().played(), 2);
}

#[test]
fn a_disk_that_fills_between_the_two_copies_is_caught_up_with() {
    let site = Site::new();
    let mut store = site.open();
    store.win();
    Connection::open(site.path(files::SECOND))
        .unwrap()
        .execute_batch(
            "CREATE TRIGGER full BEFORE INSERT ON item BEGIN SELECT RAISE(FAIL, 'full'); END",
        )
        .unwrap();
    assert_eq!(
        (
            store.import("pond", "otter", None).as_str(),
            store.trouble()
        ),
        ("list-pond", None)
    );
    drop(store);
    fs::remove_file(site.path(files::MAIN)).unwrap();
    assert_eq!(site.open().contents().lists.len(), 1);
}

#[test]
fn backups_rotate_by_what_they_hold_and_not_by_their_dates() {
    let site = Site::new();
    for day in [TEN_YEARS, 1, 1, 2, 3, 4, 5, 6, 7, 8] {
        site.on_day(day).win().back_up_today();
    }
    let kept = site.open().folder.as_ref().unwrap().dated("db");
    assert_eq!(
        (kept.len(), kept.last()),
        (7, Some(&site.path("backups/2027-01-23.db")))
    );
}

#[test]
fn with_both_copies_gone_the_backup_that_holds_most_is_used_and_named() {
    let site = Site::new();
    for day in [TEN_YEARS, 1, 2] {
        site.on_day(day).win().back_up_today();
    }
    ruin_both(&site);
    fs::remove_dir_all(site.path("latest")).unwrap();
    let told = site.open().take_recovery().unwrap();
    assert_eq!(
        (told.source, told.rounds),
        (
            RecoveredFrom::Backup(Some(site.path("backups/2027-01-17.db"))),
            3
        )
    );
}

#[test]
fn two_copies_damaged_in_different_places_make_a_whole_one() {
    let site = Site::new();
    ["otter", "heron"]
        .into_iter()
        .for_each(|word| _ = site.open().win().import("pond", word, None));
    let before = site.open().contents();
    site.damage(files::MAIN, |file| flip_in(file, "otter"));
    site.damage(files::SECOND, |file| flip_in(file, "heron"));
    let mut store = site.open();
    assert_eq!(
        (store.contents(), store.take_recovery().unwrap().source),
        (before, RecoveredFrom::SecondCopy)
    );
}

#[test]
fn a_restore_works_in_any_state_keeps_what_it_replaces_and_is_not_undone() {
    let states: [fn(&Site); 3] = [
        |_| (),
        ruin_both,
        |site| {
            Connection::open(site.path(files::MAIN))
                .unwrap()
                .pragma_update(None, "user_version", 999)
                .unwrap();
        },
    ];
    for (state, spoil) in states.into_iter().enumerate() {
        let site = Site::new();
        site.open()
            .win()
            .reader()
            .unwrap()
            .back_up(&site.path("one.db"))
            .unwrap();
        site.on_day(TEN_YEARS).win().back_up_today();
        spoil(&site);
        let mut store = site.on_day(1);
        let kept = store.restore_from(&site.path("one.db"));
        assert_eq!(
            (store.played(), store.trouble(), kept.exists()),
            (1, None, true),
            "state {state}"
        );
        drop(store);
        ruin_both(&site);
        assert_eq!(site.open().played(), 1, "state {state}");
    }
}

#[test]
fn nothing_is_written_over_a_record_or_an_export_over_a_backup() {
    let (site, other) = (Site::new(), Site::new());
    let (mut store, backup) = (site.open(), site.path("mine.db"));
    other.open().win();
    fs::write(site.path("mine.db.partial"), "mine").unwrap();
    let mut back_up = |path: &Path| store.win().reader().unwrap().back_up(path);
    for path in [
        other.path(files::MAIN),
        other.path(files::SECOND),
        site.path("wordveil.db-wal"),
        site.path("locks"),
    ] {
        assert_eq!(
            [back_up(&path), write_export(&path, b"x")],
            [Err(Error::InTheWay), Err(Error::InTheWay)]
        );
    }
    // A stale log lies beside the earlier backup.
    fs::copy(site.path(files::MAIN), &backup).unwrap();
    fs::write(site.path("mine.db-wal"), "stale").unwrap();
    assert_eq!(
        (back_up(&backup), write_export(&backup, b"x")),
        (Ok(()), Err(Error::OverBackup))
    );
    let mut elsewhere = other.open();
    elsewhere.restore_from(&backup);
    assert_eq!(
        (
            elsewhere.played(),
            fs::read(site.path("mine.db.partial")).unwrap()
        ),
        (5, b"mine".into())
    );
}

#[test]
fn an_edit_of_a_list_that_has_changed_since_keeps_both() {
    let site = Site::new();
    let (mut first, mut second) = (site.open(), site.open());
    first.import("pond", "otter", None);
    assert_eq!(
        [&mut first, &mut second].map(|store| store.changed_elsewhere().unwrap()),
        [false, true]
    );
    let edition = second.lists().unwrap().pop().map(|list| list.edition);
    assert_eq!(
        [
            first.import("pond", "heron", edition.clone()),
            second.import("pond", "newt", edition)
        ],
        ["list-pond", "list-pond-2"]
    );
}

#[test]
fn a_backup_with_a_round_that_cannot_have_been_played_is_refused() {
    for (field, forged) in [
        ("/record/play/guessed/moves", "ccat"),
        ("/record/play/guessed/moves", "ca"),
        ("/record/answer", "dog"),
    ] {
        let site = Site::new();
        let mut store = site.open();
        let forge = move |db: &Connection| {
            let rounds = items::shelf(db, me().id, shelves::FINISHED);
            let (key, mut round) = rounds.all::<serde_json::Value>()?.remove(0);
            *round.pointer_mut(field).unwrap() = forged.into();
            rounds.put(&key, &round)
        };
        store.win().write(forge);
        store.back_up_to(&site.path("forged.db"));
        let checked = Backup::check(&site.path("forged.db"));
        assert_eq!(checked.err(), Some(Error::IllegalRound), "{forged}");
    }
}

#[test]
fn a_record_in_use_has_no_log_and_no_shared_memory() {
    let site = Site::new();
    let mut store = site.open();
    store.win();
    let mut files = files_in(site.dir.path());
    files.retain(|file| !file.starts_with(site.path("locks")));
    files.sort();
    assert_eq!(
        files,
        [files::SECOND, files::MAIN].map(|name| site.path(name))
    );
}

#[test]
#[cfg(unix)]
fn only_its_owner_can_read_the_folder() {
    use std::os::unix::fs::PermissionsExt;
    let site = Site::released("v2");
    fs::set_permissions(site.dir.path(), fs::Permissions::from_mode(0o755)).unwrap();
    site.open();
    assert_eq!(
        fs::metadata(site.dir.path()).unwrap().permissions().mode() & 0o777,
        0o700
    );
}
