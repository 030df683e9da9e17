//! Folders of format 1, sound and not.

use super::*;

fn change_released(site: &Site, sql: &str) {
    Connection::open(site.path(files::MAIN))
        .unwrap()
        .execute_batch(sql)
        .unwrap();
}

#[test]
fn an_upgrade_is_silent_and_keeps_the_old_file() {
    let site = Site::released();
    let mut store = site.open();
    let contents = store.contents();
    assert_eq!(
        (
            store.take_recovery(),
            contents.players.len(),
            contents.players[&1].open.len()
        ),
        (None, 3, 3)
    );
    let kept = site.path("backups/before-upgrade-2027-01-15-080000.db");
    assert_eq!(
        fs::read(&kept).unwrap(),
        fs::read(Site::released().path(files::MAIN)).unwrap()
    );
    store.win().restore_from(&kept);
    assert_eq!(store.contents(), contents);
}

#[test]
fn an_unknown_language_or_mode_is_not_damage() {
    let site = Site::released();
    change_released(
        &site,
        "UPDATE round SET facts = json_set(facts, '$.lang', 'tlh', '$.about.mode', 'duel') WHERE id = 1; UPDATE list SET lang = 'tlh'",
    );
    for _ in 0..2 {
        let mut store = site.open();
        let contents = store.back_up_today().contents();
        assert_eq!(
            (
                contents.players[&1].rounds[0].round.alphabet().code(),
                contents.lists["list-pond"].1.as_str()
            ),
            ("tlh", "tlh")
        );
        assert_eq!(store.take_recovery(), None);
    }
}

#[test]
fn a_damaged_folder_gives_all_that_can_be_read_with_its_backup_and_journal() {
    let whole = Site::released().open().contents();
    let site = Site::released();
    change_released(&site, "UPDATE round SET facts = 'bit rot' WHERE id > 6");
    let mut store = site.open();
    let contents = store.contents();
    assert_eq!(
        (&contents.lists, &contents.players[&1].rounds),
        (&whole.lists, &whole.players[&1].rounds)
    );
    assert_eq!(
        store.take_recovery().unwrap().source,
        Source::Backup(Some(site.path("backups/2026-12-25.db")))
    );
}

#[test]
fn rounds_that_the_old_log_dropped_come_back_from_the_journal() {
    let site = Site::released();
    change_released(&site, "DELETE FROM round WHERE id > 5");
    assert_eq!(site.open().take_recovery().map(|told| told.rounds), Some(8));
}
