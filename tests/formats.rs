//! What a release stored opens whole, and the commands still print every field that the release printed.

mod common;

use std::fs;
use std::path::Path;

use common::Game;
use serde_json::Value;

const FORMATS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).expect("a folder");
    for entry in from
        .read_dir()
        .expect("a folder")
        .map(|entry| entry.expect("an entry"))
    {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).expect("a copy");
        }
    }
}

fn with_folder(version: &str) -> Game {
    let game = Game::new();
    copy_folder(
        &Path::new(FORMATS).join(version).join("data"),
        &game.path("data"),
    );
    game
}

/// Whether `now` says all that `then` said. An object may have gained fields, and a `reason` is a message.
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().all(|(field, then)| {
            now.get(field)
                .is_some_and(|now| field == "reason" || keeps(then, now))
        }),
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        _ => then == now,
    }
}

/// `printed.json` maps each command to what the release printed for it on this folder.
#[track_caller]
fn prints_what_the_release_printed(game: &Game, version: &str) {
    let printed =
        fs::read(Path::new(FORMATS).join(version).join("printed.json")).expect("the fixture");
    let printed: serde_json::Map<String, Value> = serde_json::from_slice(&printed).expect("JSON");
    fs::write(game.path("new.txt"), "Week 10:\nnewt - It lives in ponds\n").expect("a list");
    assert!(printed.len() > 6);
    for (command, then) in printed {
        let mut now = game.json(&command);
        if let Some(all) = now.as_array_mut().filter(|_| command == "packs list") {
            all.retain(|pack| pack["builtin"] == false);
        }
        assert!(keeps(&then, &now), "{command}\nthen: {then}\nnow: {now}");
    }
}

#[test]
fn a_lost_field_or_a_changed_value_is_noticed() {
    let then = serde_json::json!([{ "won": 1, "category": null }]);
    assert!(keeps(
        &then,
        &serde_json::json!([{ "won": 1, "category": null, "new": 0 }])
    ));
    assert!(!keeps(&then, &serde_json::json!([{ "won": 1 }])));
    assert!(!keeps(
        &then,
        &serde_json::json!([{ "won": 2, "category": null }])
    ));
}

#[test]
fn a_folder_of_version_1_opens_whole() {
    let game = with_folder("v1");
    prints_what_the_release_printed(&game, "v1");
    assert_eq!(
        game.run("play --profile Ana", "").out,
        "*e***  5 lives left\n"
    );
    let csv = game.run("history --csv", "").out;
    assert!(csv.starts_with(
        "finished_at,word,rules,won,guesses,misses,lang,mode,category,helped,gave_up"
    ));
}

#[test]
fn a_backup_of_version_1_restores() {
    let game = Game::new();
    game.lose();
    fs::copy(
        Path::new(FORMATS).join("v1/data/wordveil.db"),
        game.path("old.db"),
    )
    .unwrap();
    assert_eq!(game.run("restore old.db", "").code, 0);
    prints_what_the_release_printed(&game, "v1");
}

#[test]
fn a_folder_of_version_2_opens_whole() {
    let game = with_folder("v2");
    prints_what_the_release_printed(&game, "v2");
    assert_eq!(
        game.run("play --profile Ana", "").out,
        "*e***  2 lives left\n"
    );
    assert!(game.run("play --voyage", "").err.contains("Word 2 of 10"));
}

/// The class has work, a PIN, two things in the bin, words in Learn, and a flight under way.
#[track_caller]
fn the_class_goes_on(game: &Game) {
    let learning = game.run("play --learn --pack list-week --profile Amy", "");
    assert!(learning.err.contains("Learn · Week"), "{}", learning.err);
    let flight = game.run("play --voyage --profile Ben", "");
    assert_eq!(flight.out, "*****e***e*  8 balloons left\n");
    for ticket in ["134", "10"] {
        assert_eq!(game.run(&format!("bin restore {ticket}"), "").code, 0);
    }
    assert_eq!(
        game.json("packs show list-week-2")["entries"][0]["word"],
        "walrus"
    );
    assert!(
        game.run("report --pack list-week --csv", "")
            .out
            .contains("riddum")
    );
}

#[test]
fn a_class_of_version_2_opens_whole() {
    let game = with_folder("v2-class");
    prints_what_the_release_printed(&game, "v2-class");
    the_class_goes_on(&game);
}

/// It is the class of version 2, after Hana has begun a challenge and a lesson, and come to a fork.
#[test]
fn a_folder_of_version_3_opens_whole() {
    let game = with_folder("v3");
    prints_what_the_release_printed(&game, "v3");
    the_class_goes_on(&game);
    assert!(
        game.run("play --voyage --profile Hana", "")
            .out
            .contains("The quiet forest")
    );
    let code = game.run("challenge ox otter", "").out;
    let challenge = game.run(
        &format!("play --profile Hana --challenge {}", code.trim()),
        "",
    );
    assert_eq!(challenge.out, "*tt**  9 guesses left\n");
}

#[test]
fn a_work_file_and_a_results_file_of_version_1_open() {
    let game = Game::new();
    for name in ["work-1.wordveil", "results-1.wordveil"] {
        fs::copy(Path::new(FORMATS).join(name), game.path(name)).unwrap();
    }
    assert_eq!(game.run("work import work-1.wordveil", "").code, 0);
    assert!(game.run("play", "otter\notter\n").out.contains("1 of 2"));
    assert_eq!(game.run("merge results-1.wordveil --pupil Amy", "").code, 0);
    assert_eq!(
        game.json("report --pupil Amy")["tests"][0]["mistakes"],
        serde_json::json!([{ "word": "rhythm", "typed": "rithum" }])
    );
}
