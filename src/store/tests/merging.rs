//! Copies that differ, in the ways that people come by them.

use super::*;

/// Two copies of a folder with one round. The first has gone on to win two more, and the second three.
fn played_apart() -> [Site; 2] {
    let home = Site::new();
    home.open().win().import("pond", "otter", None);
    let school = home.twin();
    home.open().win().win();
    school.open().win().win().win();
    [home, school]
}

fn rounds_gained(store: &mut Store) -> Vec<usize> {
    let rounds = |news| match news {
        News::Merged(gains) => gains.rounds,
        News::Recovered(recovery) => panic!("{recovery:?}"),
    };
    store.take_news().into_iter().map(rounds).collect()
}

#[test]
fn either_file_of_another_copy_is_joined_and_the_player_is_told() {
    for (from, to, gained) in [
        (files::MAIN, files::MAIN, 2),
        (files::SECOND, files::SECOND, 3),
        (files::MAIN, "wordveil (conflicted copy).db", 3),
    ] {
        let [home, school] = played_apart();
        fs::copy(school.path(from), home.path(to)).unwrap();
        let mut store = home.open();
        assert_eq!(
            (store.played(), rounds_gained(&mut store)),
            (6, vec![gained]),
            "{to}"
        );
        assert_eq!(home.open().take_news(), []);
    }
}

#[test]
fn a_file_that_is_replaced_under_a_running_game_is_joined_too() {
    let [home, school] = played_apart();
    let mut store = home.open();
    fs::copy(school.path(files::MAIN), home.path(files::MAIN)).unwrap();
    assert_eq!((store.win().played(), store.trouble()), (7, None));
}

#[test]
fn an_older_folder_pasted_over_a_newer_one_loses_nothing() {
    let site = Site::new();
    site.open().win().back_up_today();
    let older = site.twin();
    for day in 1..9 {
        site.on_day(day).win().back_up_today().win().win();
    }
    site.paste(older.dir.path());
    let mut store = site.on_day(9);
    assert_eq!((store.played(), rounds_gained(&mut store)), (25, vec![24]));
    store.win().back_up_today();
    assert!(site.path("backups/2027-01-24.db").exists());
}

#[test]
fn a_list_edited_on_both_sides_is_kept_twice_and_on_one_side_once() {
    let [home, school] = played_apart();
    home.open().edit("list-pond", "heron");
    let idle = school.twin();
    school.open().edit("list-pond", "newt");
    for site in [&school, &idle] {
        site.paste(home.dir.path());
    }
    assert_eq!(idle.open().words(), ["heron"]);
    let lists = school.open().contents().lists.into_values();
    let lists: Vec<_> = lists
        .map(|(name, _, words)| (name, words.concat()))
        .collect();
    assert_eq!(
        lists,
        [
            ("pond".into(), "heron".into()),
            ("pond (2)".into(), "newt".into())
        ]
    );
}

#[test]
fn merging_a_file_twice_changes_nothing_and_undoes_no_deletion() {
    let [home, school] = played_apart();
    school.open().import("sea", "whale", None);
    let mut store = home.open();
    store.delete_list("list-pond");
    let gains = store.merge_from(&school.path(files::MAIN));
    assert_eq!((gains.rounds, gains.lists, gains.profiles), (3, 1, 0));
    let once = store.contents();
    assert!(store.merge_from(&school.path(files::MAIN)).is_empty());
    assert_eq!(
        (store.contents(), store.words()),
        (once, vec!["whale".into()])
    );
}

#[test]
fn two_records_that_began_apart_share_the_profiles_of_one_name() {
    let [home, school] = [Site::new(), Site::new()];
    for (site, name) in [(&home, "Amy"), (&school, "amy"), (&school, "Ben")] {
        let open = alone(record("cat", "cat"));
        site.open().play(&Profile::new(name.into()), open);
    }
    let mut store = home.open();
    store.merge_from(&school.path(files::MAIN));
    let players = store.contents().players.into_values();
    let rounds: BTreeMap<_, _> = players.map(|it| (it.name, it.rounds.len())).collect();
    assert_eq!(rounds, [("Amy".into(), 2), ("Ben".into(), 1)].into());
}

#[test]
fn a_round_that_was_open_in_both_copies_keeps_both_its_endings() {
    let home = Site::new();
    let begun = record("cat", "c");
    let open = |keys| {
        let record = Record {
            about: begun.about.clone(),
            ..record("cat", keys)
        };
        alone(record)
    };
    home.open().play(&me(), open("c"));
    let school = home.twin();
    home.open().play(&me(), open("cat"));
    school.open().play(&me(), open("czat"));
    school.paste(home.dir.path());
    home.paste(school.dir.path());
    assert_eq!([home.open().played(), school.open().played()], [2, 2]);
}
