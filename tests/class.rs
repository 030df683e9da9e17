//! `wordveil profiles`, `wordveil report`, and the sheets that `packs export` writes.

mod common;

use std::fs;

use common::Game;
use serde_json::json;

/// A class in which Amy has won the list's one word, and Ben has lost it.
fn class() -> Game {
    let game = Game::new();
    fs::write(game.path("week.txt"), "rhythm - a beat").expect("a list");
    assert_eq!(
        (
            game.run("packs import week.txt", "").code,
            game.run("profiles add Amy Ben =Hana", "").code
        ),
        (0, 0)
    );
    game.run("play --pack list-week --profile Amy", "/word rhythm\nn\n");
    game.run(
        "play --pack list-week --profile Ben",
        "/word rithem\n/giveup\nn\n",
    );
    game
}

#[test]
fn the_report_has_a_line_for_each_pupil_and_word() {
    let game = class();
    // A word that somebody typed for the round says nothing of what they know.
    game.run("play --word rhythm --profile Ben", "/word rhythm\nn\n");
    game.lose();
    let line = |profile, tries, right, state, slips: &[&str]| json!({"profile": profile, "word": "rhythm", "tries": tries, "right": right, "state": state, "misspellings": slips});
    let lines = json!([
        line("=Hana", 0, 0, "untried", &[]),
        line("Amy", 1, 1, "learning", &[]),
        line("Ben", 1, 0, "missed", &["rithem"])
    ]);
    assert_eq!(game.json("report --pack list-week"), lines);
    let csv = "profile,word,tries,right,state,misspellings\n'=Hana,rhythm,0,0,untried,\nAmy,rhythm,1,1,learning,\nBen,rhythm,1,0,missed,rithem\n";
    assert_eq!(game.run("report --pack list-week --csv", "").out, csv);
    let text = game.run("report --pack list-week", "").out;
    assert!(
        text.starts_with(
            "Have played: 2 of 3\nTeach again: rhythm (spelled “rithem”)\nNot started: =Hana\n"
        ),
        "{text}"
    );
    assert_eq!(game.run("report --pack list-none", "").code, 1);
}

#[test]
fn profiles_are_added_all_or_none_and_never_twice() {
    let game = class();
    assert_eq!(
        (
            game.run("profiles add Zoe zoe", "").code,
            game.run("profiles add amy Dev", "").code
        ),
        (1, 0)
    );
    assert_eq!(game.run("profiles list", "").out, "=Hana\nAmy\nBen\nDev\n");
    assert_eq!(game.json("profiles list")[1]["name"], "Amy");
}

#[test]
fn a_name_that_ends_in_pdf_gets_a_pdf() {
    let game = class();
    for command in [
        "packs export list-week out.PDF",
        "packs export list-week out.PDF --sheet wordsearch --paper letter",
        "report --pack list-week --pdf out.PDF",
    ] {
        let run = game.run(command, "");
        assert!(
            run.code == 0
                && fs::read(game.path("out.PDF"))
                    .unwrap()
                    .starts_with(b"%PDF-"),
            "{command}: {}",
            run.err
        );
        fs::remove_file(game.path("out.PDF")).unwrap();
    }
    assert_eq!(
        game.run("packs export list-week out.csv --sheet practice", "")
            .code,
        2
    );
}

#[test]
fn a_mistyped_command_is_not_taken_for_a_file() {
    let run = Game::new().run("stat", "");
    assert!(
        run.code == 2 && run.err.contains("“stat” is neither a command nor a file"),
        "{}",
        run.err
    );
}

#[test]
fn no_command_makes_a_201st_profile_or_says_that_it_has() {
    let game = Game::new();
    let names: String = (0..200).map(|n| format!(" Pupil{n}")).collect();
    assert_eq!(game.run(&format!("profiles add{names}"), "").code, 0);
    for command in ["profiles add Extra", "play --profile Extra"] {
        let run = game.run(command, "");
        assert_eq!(
            (run.code, &*run.err),
            (1, "That would be more than 200 profiles.\n")
        );
    }
}

#[test]
fn pupils_who_could_not_be_saved_are_not_called_added() {
    let game = class();
    fs::remove_dir_all(game.path("data/locks")).unwrap();
    fs::write(game.path("data/locks"), "no folder can be made here").unwrap();
    let run = game.run("profiles add Dev", "");
    assert!(run.code == 1 && !run.err.contains("Added"), "{}", run.err);
}
