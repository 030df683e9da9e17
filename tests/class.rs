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

#[test]
fn a_test_asks_each_word_once_and_ends_on_its_mark() {
    let game = Game::new();
    fs::write(
        game.path("pond.txt"),
        "otter - An otter swims.\nnewt - it crawls\nheron - it wades",
    )
    .unwrap();
    game.run("packs import pond.txt", "");
    let first = game
        .run("play --test --pack list-pond", "/letter\nnewt\n")
        .out;
    let rest = game.run("play --test --pack list-pond", "newt\nnewt\n").out;
    let mut cues: Vec<&str> = first
        .lines()
        .chain(rest.lines())
        .filter_map(|line| line.strip_prefix("Spell it: "))
        .collect();
    cues.dedup();
    cues.sort_unstable();
    assert_eq!(cues, ["it crawls", "it wades", "🦦 · An _____ swims."]);
    assert!(
        first.lines().all(|line| line.starts_with("Spell it: ")),
        "{first}"
    );
    assert!(
        rest.contains("otter (spelled “newt”)") && rest.ends_with("\n1 of 3\n"),
        "{rest}"
    );
    assert_eq!(game.run("play --test", "").code, 2);
}

#[test]
fn work_goes_to_another_computer_and_its_results_come_back() {
    let (school, home) = (class(), Game::new());
    assert_eq!(
        school
            .run("work export list-week work.wordveil --as test", "")
            .code,
        0
    );
    fs::copy(school.path("work.wordveil"), home.path("work.wordveil")).unwrap();
    assert_eq!(home.run("work results out.wordveil", "").code, 1);
    assert!(
        home.run("work import work.wordveil --profile Benny", "")
            .out
            .contains("list-week")
    );
    assert!(
        home.run("play --profile Benny", "rithm\n")
            .out
            .ends_with("\n0 of 1\n")
    );
    assert_eq!(
        home.run("work results out.wordveil --profile Benny", "")
            .code,
        0
    );
    fs::copy(home.path("out.wordveil"), school.path("ben.wordveil")).unwrap();

    let unknown = school.run("merge ben.wordveil", "");
    assert!(
        unknown.code == 1 && unknown.err.contains("--pupil"),
        "{}",
        unknown.err
    );
    assert_eq!(school.run("merge ben.wordveil --pupil Bem", "").code, 1);
    assert_eq!(
        school.run("merge ben.wordveil --pupil ben", "").err,
        "Results came from: Ben.\n"
    );
    assert_eq!(
        school.run("merge ben.wordveil", "").err,
        "Nothing new from: Ben.\n"
    );
    let page = school.json("report --pupil Ben");
    let mistakes = json!([{"word": "rhythm", "typed": "rithm"}]);
    let date = &page["tests"][0]["date"];
    assert_eq!(
        page,
        json!({
            "profile": "Ben",
            "tests": [{"date": date, "list": "week", "right": 0, "total": 1, "on_paper": false, "mistakes": mistakes}],
            "still_wrong": [{"word": "rhythm", "typed": ["rithem", "rithm"]}],
        })
    );
    assert!(
        school
            .run("report --pupil Ben --csv", "")
            .out
            .ends_with(",week,0,1,rhythm,rithm\nBen,,,,,rhythm,rithem | rithm\n")
    );
    assert_eq!(school.run("report --pupil Nobody", "").code, 1);
}

#[test]
fn the_paper_follows_lc_paper_and_not_the_language() {
    let game = class();
    for (lang, paper, size) in [
        ("en_US.UTF-8", "en_GB.UTF-8", "595.28 841.89"),
        ("de_DE.UTF-8", "en_US.UTF-8", "612 792"),
    ] {
        let mut export = game.command("packs export list-week out.pdf --sheet test");
        export.env("LANG", lang).env("LC_PAPER", paper);
        assert_eq!(common::finish(export, "").code, 0);
        let pdf = fs::read(game.path("out.pdf")).unwrap();
        assert!(String::from_utf8_lossy(&pdf).contains(size), "{paper}");
    }
}
