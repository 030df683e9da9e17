//! Levels, picture words and Learn, from the command line.

mod common;

use std::fs;

use common::Game;
use serde_json::json;

#[test]
fn a_pack_shows_levels_pictures_articles_and_meanings() {
    let game = Game::new();
    let entry = |pack: &str, word: &str| {
        let entries = game.json(&format!("packs show {pack}"))["entries"].take();
        let entry = entries
            .as_array()
            .and_then(|all| all.iter().find(|entry| entry["word"] == word))
            .expect("the word");
        json!([
            entry["level"],
            entry["picture"],
            entry["article"],
            entry["meaning"]
        ])
    };
    assert_eq!(
        entry("de-animals", "Frosch"),
        json!(["easy", "🐸", "der", "frog"])
    );
    assert_eq!(
        entry("de-clothes", "Gürtel"),
        json!(["easy", null, "der", "belt"])
    );
    assert_eq!(
        entry("en-animals", "dog"),
        json!(["easy", "🐕", null, null])
    );
    assert_eq!(
        entry("el-animals", "γάτα"),
        json!(["easy", "🐈", "η", "cat"])
    );
}

#[test]
fn a_level_deals_only_its_words() {
    let game = Game::new();
    game.run(
        "play --pack en-animals --level easy",
        &"/giveup\ny\n".repeat(12),
    );
    let (pack, history) = (game.json("packs show en-animals"), game.json("history"));
    assert_eq!(history.as_array().unwrap().len(), 12);
    for round in history.as_array().unwrap() {
        assert!(
            pack["entries"]
                .as_array()
                .unwrap()
                .iter()
                .any(|entry| entry["word"] == round["word"] && entry["level"] == "easy")
        );
    }
    assert_eq!(
        (game.run("play --level simple", "").code, game.lose().code),
        (2, 0)
    );
}

#[test]
fn learn_has_a_word_met_then_spelled_and_comes_to_an_end() {
    let game = Game::new();
    fs::write(game.path("week.txt"), "#language: fr\nélève\tpupil\n").unwrap();
    game.run("packs import week.txt", "");
    let run = game.run(
        "play --learn --pack list-week",
        "/word eleve\néleve\n\nÉLÈVE\n",
    );
    let spelling = "Spell it: pupil\nNot yet. It is spelled: élève\néleve\nélève\n  ^\nSpell it: pupil\nSpell it: pupil\n\
        Right! It is spelled: élève\n0 of 1 right first time\nWorth another look: élève\n0 known · 1 learning · 0 due\n";
    assert!(run.code == 0 && run.out.ends_with(spelling), "{}", run.out);
    let again = game.run("play --learn --pack list-week", "");
    assert!(
        again.code == 0 && again.out.starts_with("That is all for today."),
        "{}",
        again.out
    );
    let spelled: Vec<_> = game
        .json("history")
        .as_array()
        .unwrap()
        .iter()
        .map(|round| round["spelled"].clone())
        .collect();
    assert_eq!(json!(spelled), json!([null, "éleve", "ÉLÈVE"]));
}

#[test]
fn with_no_voice_the_message_says_what_to_install() {
    let game = Game::new();
    let mut command = game.command("play --learn");
    command.env("PATH", game.path("nowhere"));
    assert_eq!(
        common::finish(command, "/hear\n")
            .out
            .contains("Install the package espeak-ng"),
        cfg!(target_os = "linux")
    );
}

/// Each stand-in says what the real program says, and keeps the text that it is given.
#[cfg(target_os = "linux")]
#[test]
fn the_users_own_voice_comes_first_and_silence_is_reported() {
    use std::os::unix::fs::PermissionsExt;
    for (module, complaint, speaker) in [
        ("piper", "", Some("spd-say")),
        ("dummy", "", Some("espeak-ng")),
        ("dummy", "error: no device", None),
    ] {
        let game = Game::new();
        let listing = format!(
            "[ $1 = --list-output-modules ] && printf 'OUTPUT MODULES\\n{module}\\n' && exit"
        );
        for (program, first) in [
            ("spd-say", listing),
            ("espeak-ng", format!("echo {complaint} >&2")),
        ] {
            let script =
                format!("#!/bin/sh\n{first}\nread -r text; echo \"{program}: $text\" >>spoken\n");
            fs::write(game.path(program), script).unwrap();
            fs::set_permissions(game.path(program), fs::Permissions::from_mode(0o755)).unwrap();
        }
        fs::write(game.path("week.txt"), "#language: en\nsaid\n").unwrap();
        game.run("packs import week.txt", "");
        let mut command = game.command("play --learn --pack list-week");
        command.env("PATH", game.path(""));
        let told = common::finish(command, "/word said\n/hear\n").err;
        let spoken = fs::read_to_string(game.path("spoken")).unwrap();
        assert_eq!(
            spoken,
            format!(
                "{}: The word is, said. said.\n",
                speaker.unwrap_or("espeak-ng")
            )
        );
        let is_reported = told.contains("could not be spoken") && told.contains("s _ i _");
        assert_eq!(is_reported, speaker.is_none(), "{told}");
    }
}
