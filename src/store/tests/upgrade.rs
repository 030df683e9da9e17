//! Folders of the released formats, sound and not.

use super::*;

fn change_released(site: &Site, sql: &str) {
    Connection::open(site.path(files::MAIN))
        .unwrap()
        .execute_batch(sql)
        .unwrap();
}

impl Contents {
    fn first(&self) -> &Player {
        self.players
            .values()
            .find(|it| it.name == "Player 1")
            .unwrap()
    }
}

#[test]
fn an_upgrade_is_silent_and_keeps_the_old_file() {
    let site = Site::released("v1");
    let mut store = site.open();
    let contents = store.contents();
    assert_eq!(
        (
            store.take_recovery(),
            contents.players.len(),
            contents.first().open.len()
        ),
        (None, 3, 3)
    );
    let kept = site.path("backups/before-upgrade-2027-01-15-080000.db");
    assert_eq!(
        fs::read(&kept).unwrap(),
        fs::read(Site::released("v1").path(files::MAIN)).unwrap()
    );
    store.win().restore_from(&kept);
    assert_eq!(store.contents(), contents);
}

#[test]
fn an_unknown_language_or_mode_is_not_damage() {
    let site = Site::released("v1");
    change_released(
        &site,
        "UPDATE round SET facts = json_set(facts, '$.lang', 'tlh', '$.about.mode', 'duel') WHERE id = 1; UPDATE list SET lang = 'tlh'",
    );
    for _ in 0..2 {
        let mut store = site.open();
        let contents = store.back_up_today().contents();
        assert_eq!(
            (
                contents.first().rounds[0].dealt().alphabet.code(),
                contents.lists["list-pond"].1.as_str()
            ),
            ("tlh", "tlh")
        );
        assert_eq!(store.take_recovery(), None);
    }
}

#[test]
fn a_damaged_folder_gives_all_that_can_be_read_with_its_backup_and_journal() {
    let whole = Site::released("v1").open().contents();
    let site = Site::released("v1");
    change_released(&site, "UPDATE round SET facts = 'bit rot' WHERE id > 6");
    let mut store = site.open();
    let contents = store.contents();
    assert_eq!(
        (&contents.lists, &contents.first().rounds),
        (&whole.lists, &whole.first().rounds)
    );
    assert_eq!(
        store.take_recovery().unwrap().source,
        RecoveredFrom::Backup(Some(site.path("backups/2026-12-25.db")))
    );
}

#[test]
fn rounds_that_the_old_log_dropped_come_back_from_the_journal() {
    let site = Site::released("v1");
    change_released(&site, "DELETE FROM round WHERE id > 5");
    assert_eq!(site.open().take_recovery().map(|told| told.rounds), Some(8));
}

#[test]
fn two_copies_of_a_released_folder_that_are_upgraded_apart_still_join() {
    let [home, school] = ["v2-class"; 2].map(Site::released);
    let before = Site::released("v2-class").open().contents();
    home.open().import("home", "otter", None);
    school.open().import("school", "heron", None);
    school.paste(home.dir.path());
    let after = school.open().contents();
    assert_eq!((after.players, after.bin), (before.players, before.bin));
    assert_eq!(after.lists.len(), before.lists.len() + 2);
}

#[test]
fn a_released_folder_pasted_over_its_upgrade_takes_nothing_away() {
    let site = Site::released("v2-class");
    let before = site.open().win().contents();
    site.paste(Site::released("v2-class").dir.path());
    assert_eq!(site.open().contents(), before);
}

#[test]
fn a_log_that_a_release_left_behind_is_not_laid_over_a_later_copy() {
    let site = Site::released("v2");
    let stopped = Connection::open(site.path(files::MAIN)).unwrap();
    stopped
        .execute_batch("PRAGMA journal_mode = WAL; VACUUM")
        .unwrap();
    let site = site.twin();
    assert!(fs::metadata(site.path("wordveil.db-wal")).unwrap().len() > 0);
    let carried = site.twin();
    let played = carried.open().win().contents();
    site.paste(carried.dir.path());
    assert_eq!(site.open().contents(), played);
}
