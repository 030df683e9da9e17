//! The bin, and erasing for good.

use super::*;

/// What each thing in the bin has left after a start on each of these days.
fn days_left<const N: usize>(days: [i64; N]) -> [Vec<i64>; N] {
    let site = Site::new();
    let mut store = site.open();
    store.import("pond", "otter", None);
    store.delete_list("list-pond");
    days.map(|day| {
        let mut store = site.on_day(day);
        let overdue = store.age_bin().unwrap();
        store.erase(overdue).unwrap();
        store.bin().unwrap().iter().map(|it| it.days_left).collect()
    })
}

#[test]
fn the_bin_keeps_things_for_30_days_whatever_the_clock_says_in_between() {
    assert_eq!(days_left([0, 29, 30, 31]), [&[30][..], &[1], &[0], &[]]);
    for wrong in [-TEN_YEARS, TEN_YEARS] {
        assert_eq!(
            days_left([wrong, wrong + 1, 1, 2]),
            [[30], [29], [29], [28]]
        );
    }
    assert_eq!(days_left([100, 1, 2]), [[0], [29], [28]]);
}

#[test]
fn what_is_erased_from_a_released_class_is_in_no_file() {
    let site = Site::released("v2-class");
    let secrets = ["two long tusks", "puffin", "Zebedee", "riddum"];
    let mut store = site.open();
    store.back_up_today();
    assert!(secrets.iter().all(|text| site.files_with(text).len() > 2));
    let before = store.contents();
    for binned in store.bin().unwrap() {
        assert_eq!(
            store.erase_everywhere(binned.id),
            [""; 0].map(PathBuf::from)
        );
    }
    for text in secrets {
        assert_eq!(site.files_with(text), [""; 0].map(PathBuf::from), "{text}");
    }
    drop(store);
    let mut store = site.open();
    let after = store.contents();
    assert_eq!((after.lists, after.players.len()), (before.lists, 4));
    assert_eq!((store.take_news(), after.bin), (vec![], vec![]));
}

#[test]
fn erasing_gives_the_space_back() {
    let site = Site::new();
    let size = || -> u64 {
        let files = files_in(site.dir.path());
        files
            .iter()
            .map(|file| fs::metadata(file).unwrap().len())
            .sum()
    };
    let (word, clue) = (Word::new("otter").unwrap(), "x".repeat(1 << 20));
    let entries = [(&word, Some(&*clue), &[][..])].into_iter();
    let list = NewList::new("list-big".into(), "Big".into(), "en", entries).unwrap();
    let mut store = site.open();
    store.save_list(None, list).unwrap();
    let id = store.back_up_today().delete_list("list-big");
    assert!(size() > 4 << 20);
    store.erase_everywhere(id);
    assert!(size() < 200_000, "{}", size());
}

#[test]
fn a_damaged_file_is_named_and_can_be_deleted() {
    let site = Site::new();
    site.open().import("pond", "otter", None);
    site.damage(files::MAIN, |file| file[..16].fill(0));
    let mut store = site.open();
    let id = store.delete_list("list-pond");
    let named = store.erase_everywhere(id);
    assert_eq!((named.len(), site.files_with("otter")), (1, named));
    assert_eq!(
        (store.delete_damaged(), site.files_with("otter")),
        (Ok(1), vec![])
    );
}

#[test]
fn what_is_erased_does_not_come_back_with_an_older_copy_or_a_backup() {
    let (site, elsewhere) = (Site::new(), Site::new());
    site.open().win().import("pond", "otter", None);
    site.open().back_up_to(&elsewhere.path("old.db"));
    let older = site.twin();
    let id = site.open().delete_list("list-pond");
    site.open().erase_everywhere(id);
    site.paste(older.dir.path());
    let mut store = site.open();
    assert!(store.merge_from(&elsewhere.path("old.db")).is_empty());
    assert_eq!((store.words(), store.bin()), (vec![], Ok(vec![])));
    store.scrub().unwrap()().unwrap();
    assert_eq!(site.files_with("otter"), [""; 0].map(PathBuf::from));
}
