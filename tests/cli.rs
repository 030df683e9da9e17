//! The command line's contract.

mod common;

use std::fs;
use std::process::Stdio;

use common::{Game, finish};
use serde_json::json;

const ALPHABET: &str =
    "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nn\no\np\nq\nr\ns\nt\nu\nv\nw\nx\ny\nz\n";

#[test]
fn play_prints_the_documented_transcript() {
    let run = Game::new().run("play --word hello", "l\nz\nl\nh\ne\no\n");
    let transcript = "*****  10 guesses left\nYou revealed a letter!\n**ll*  9 guesses left\nThere is no Z.\n**ll*  8 guesses left\n\
        You already tried L.\n**ll*  8 guesses left\nYou revealed a letter!\nh*ll*  7 guesses left\nYou revealed a letter!\n\
        hell*  6 guesses left\nYou revealed a letter!\nYou win! The word was: hello\n";
    assert_eq!((run.code, run.out.as_str()), (0, transcript));
}

#[test]
fn a_loss_shows_the_word_and_one_life_is_singular() {
    let run = Game::new().run("play --word zoo --rules lives", ALPHABET);
    assert!(
        run.out
            .ends_with("***  1 life left\nThere is no F.\nGame over. The word was: zoo\n"),
        "{}",
        run.out
    );
}

#[test]
fn lines_that_are_not_turns_cost_nothing() {
    let run = Game::new().run("play --word café", "\n7\nab\nж\n E\u{301} \r\n");
    let boards: Vec<&str> = run.out.lines().step_by(2).collect();
    assert_eq!(
        boards,
        [&["****  8 guesses left"; 5][..], &["***é  7 guesses left"]].concat()
    );
    assert!(run.out.contains("Switch your keyboard layout"));
}

#[test]
fn the_whole_word_is_guessed_with_slash_word() {
    let game = Game::new();
    let run = game.run(
        "play --word hello --lives 3",
        "l\nhello\n/word\n/word hell\n/word  Jelly \n/word jelly\n/word HELLO!\n",
    );
    let said: Vec<&str> = run.out.lines().skip(7).collect();
    let (three, two) = ("**ll*  3 lives left", "**ll*  2 lives left");
    let refusals = [
        "The word has 5 letters, not 4.",
        three,
        "It is not “jelly”.",
        two,
        "You already tried “jelly”.",
        two,
    ];
    assert_eq!(
        said,
        [&refusals[..], &["You win! The word was: hello"]].concat()
    );
    let fields = ["guesses", "word_guesses", "misses", "rules", "lives"]
        .map(|field| game.json("history")[0][field].clone());
    assert_eq!(
        json!(fields),
        json!([["l"], ["jelly", "hello"], 1, "lives", 3])
    );
    assert!(
        game.run("history --csv", "")
            .out
            .ends_with(",jelly | hello,3,\n")
    );
}

#[test]
fn a_shown_letter_is_a_hit_and_marks_the_round() {
    let game = Game::new();
    let run = game.run(
        "play --word otter",
        "/letter\n/letter\nx\ny\nz\nq\nw\nv\nu\n/word otter\n",
    );
    assert!(
        run.out.contains("ott**  8 guesses left") && run.out.contains("You win!"),
        "{}",
        run.out
    );
    assert_eq!(run.err.matches("Only guessing the whole word").count(), 1);
    assert_eq!(game.json("history")[0]["helped"], true);
}

#[test]
fn a_flight_in_the_terminal_resumes_and_ends_on_its_summary() {
    let game = Game::new();
    let first = game.run("play --voyage --seed 1", "e\n").out;
    let second = game.run("play --voyage", "/letter\n/giveup\nn\n").out;
    assert_eq!(first.lines().last(), second.lines().next());
    assert!(
        second.contains("balloons left")
            && second.contains("\n1. ")
            && second.ends_with("Score 0\n"),
        "{second}"
    );
    assert!(
        game.run("play --voyage", "")
            .out
            .ends_with("  8 balloons left\n")
    );
    assert_eq!(game.run("play --voyage --lives 3", "").code, 2);
}

#[test]
fn a_fork_is_answered_with_its_number_or_with_yes() {
    let first_word = |game: &Game| {
        game.run("play --voyage --daily", "/giveup\n")
            .out
            .split("was: ")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    let word = first_word(&Game::new());
    let after = |answer: &str| {
        Game::new()
            .run(
                "play --voyage --daily",
                &format!("/word {word}\n3\n{answer}\n/giveup\n"),
            )
            .out
    };
    assert!(
        after("1").contains("The quiet forest")
            && after("1") == after("y")
            && after("1") != after("2")
    );
}

#[test]
fn a_challenge_is_made_and_played_in_the_terminal() {
    let game = Game::new();
    let code = game.run("challenge cat ёж --lives 2 --lang ru", "").out;
    assert_eq!(code.lines().count(), 1);
    let played = game.run(
        &format!("play --challenge {}", code.trim().to_lowercase()),
        "c\na\nt\nя\nю\n",
    );
    assert!(
        played.out.contains("***  2 lives left") && played.out.contains("1 of 2 solved"),
        "{}",
        played.out
    );
    assert!(played.err.contains("I played your challenge"));
    assert_eq!(
        game.run(&format!("play --challenge {}", &code[..20]), "")
            .code,
        1
    );
    assert_eq!(game.run("challenge a b c d e f g h i j k", "").code, 2);
}

#[test]
fn the_daily_word_is_shared_with_its_number_its_rules_and_the_computers_misses() {
    let told = Game::new()
        .run("play --daily --rules lives", &"/letter\n".repeat(20))
        .err;
    assert!(
        [
            "Wordveil · No. ",
            "Six lives",
            "⭐⭐ ·",
            "The computer makes ",
            "Next word in"
        ]
        .iter()
        .all(|part| told.contains(part)),
        "{told}"
    );
}

#[test]
fn a_gentle_round_is_in_the_history_but_not_in_the_figures() {
    let game = Game::new();
    let run = game.run("play --rules gentle", ALPHABET);
    assert!(
        run.out.lines().next().unwrap().ends_with("  no misses") && run.out.contains("You win!"),
        "{}",
        run.out
    );
    assert_eq!(
        json!([
            game.json("history")[0]["rules"],
            game.json("history")[0]["lives"]
        ]),
        json!(["gentle", null])
    );
    assert_eq!(game.json("stats")["played"], 0);
}

#[test]
fn rounds_are_kept_counted_and_listed() {
    let game = Game::new();
    fs::write(game.path("=pets.txt"), "cat - It purrs\n").unwrap();
    let id = game.json("packs import =pets.txt")["id"]
        .as_str()
        .unwrap()
        .to_owned();
    assert!(
        game.run(&format!("play --pack {id}"), "c\n")
            .out
            .ends_with("c**  5 guesses left\n")
    );
    let run = game.run(
        &format!("play --pack {id}"),
        "a\nt\ny\nt\na\nc\ny\n/giveup\nn\n",
    );
    assert!(
        run.out.starts_with("c**  5 guesses left\n")
            && run.out.ends_with("The word was: cat\nIt purrs\n")
    );
    assert_eq!(run.err.matches("Play again? [y/n]").count(), 3);
    game.run("play --word =sum", "s\nu\nm\n");

    let stats = game.json("stats");
    assert_eq!(
        ["played", "won", "lost", "current_streak", "best_streak"].map(|field| &stats[field]),
        [3, 2, 1, 0, 2]
    );
    let history = game.json("history");
    let fields = ["word", "rules", "won", "guesses"].map(|field| &history[1][field]);
    assert_eq!(
        json!(fields),
        json!(["cat", "countdown", true, ["t", "a", "c"]])
    );
    assert!(
        history[3]["finished_at"]
            .as_str()
            .unwrap()
            .parse::<jiff::Timestamp>()
            .is_ok()
    );
    let csv = game.run("history --csv", "").out;
    assert!(
        csv.lines().count() == 5 && csv.contains(",'=sum,") && csv.contains(",'=pets,"),
        "{csv}"
    );
    assert_eq!(game.json("stats --profile Ana")["played"], 0);
}

#[test]
fn a_seed_deals_the_same_word_and_the_daily_word_is_everyones() {
    let word = |args| {
        Game::new()
            .run(args, "/giveup\n")
            .out
            .lines()
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        word("play --seed 5 --lang de"),
        word("play --seed 5 --lang de")
    );
    assert_ne!(word("play --seed 5"), word("play --seed 6"));
    let game = Game::new();
    for _ in 0..2 {
        assert!(
            game.run("play --daily", "/giveup\n")
                .out
                .contains("Game over.")
        );
    }
    assert_eq!(game.json("history")[0]["mode"], "daily");
}

#[test]
fn bad_input_is_named_on_stderr_with_the_right_exit_code() {
    let game = Game::new();
    fs::write(game.path("empty.txt"), "").unwrap();
    fs::write(
        game.path("columns.csv"),
        include_bytes!("lists/columns-are-lists.csv"),
    )
    .unwrap();
    for (args, code, cause) in [
        ("play --word 123", 2, "no letters"),
        (&format!("--word {}", "a".repeat(81)), 2, "80 characters"),
        ("play --word שלום", 2, "right to left"),
        ("play --rules easy", 2, "countdown, lives"),
        ("play --lives 0", 2, "from 1 to 20"),
        ("play --lives 21", 2, "from 1 to 20"),
        ("play --lives 3 --rules gentle", 2, "--rules lives only"),
        ("play --lang \u{1b}[2J", 2, "en, es"),
        ("--rules lives play", 2, "after the command"),
        ("play --pack nope", 1, "nope"),
        ("packs remove en-animals", 1, "built in"),
        ("packs import empty.txt", 1, "empty"),
        ("packs import missing.txt", 1, "not found"),
        ("packs import columns.csv", 1, "--all-columns"),
        ("restore columns.csv", 1, "not a Wordveil"),
        ("backup columns.csv", 1, "overwrite"),
        ("backup data/wordveil.db", 1, "overwrite"),
        ("solve cat", 2, "hides no letter"),
        ("solve *a* a", 2, "both"),
    ] {
        let run = game.run(args, "");
        assert!(
            run.code == code
                && run.out.is_empty()
                && run.err.contains(cause)
                && !run.err.contains('\u{1b}'),
            "{args}: {}",
            run.err
        );
    }
    assert!(
        game.json("packs list")
            .as_array()
            .unwrap()
            .iter()
            .all(|pack| pack["builtin"] == true)
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_message_offers_the_terminal() {
    let run = Game::new().run("", "");
    assert!(run.code == 1 && run.err.lines().count() == 1, "{}", run.err);
    assert!(
        ["DISPLAY", "package", "wordveil play"]
            .iter()
            .all(|part| run.err.contains(part)),
        "{}",
        run.err
    );
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let game = Game::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = game
        .command("packs show en-animals")
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
#[cfg(target_os = "linux")]
fn the_text_and_the_words_follow_the_system_apart() {
    let game = Game::new();
    let mut german = game.command("play --lang ru");
    german.env("LANG", "de_DE.UTF-8");
    let out = finish(german, "/giveup\n").out;
    assert!(
        out.contains("Das Wort") && out.contains(|c| ('а'..='я').contains(&c)),
        "{out}"
    );
    let mut catalan = game.command("play --profile Jordi");
    catalan.env("LANG", "ca_ES.UTF-8").env("LANGUAGE", "ca:es");
    assert!(finish(catalan, "/giveup\n").out.contains("La palabra"));
    assert_eq!(game.json("history --profile Jordi")[0]["lang"], "es");
    let mut script = game.command("play --word a");
    script.env("LANGUAGE", "de");
    assert_eq!(finish(script, "").out, "*  2 guesses left\n");
}

#[test]
fn an_exported_list_imports_unchanged_on_another_computer() {
    let (here, there) = (Game::new(), Game::new());
    fs::write(
        here.path("Woche 3.csv"),
        include_bytes!("lists/windows-1252.csv"),
    )
    .unwrap();
    let mut import = here.command("packs import --json");
    import.arg("Woche 3.csv");
    assert_eq!(finish(import, "").code, 0);
    let shown = here.json("packs show list-woche-3");
    assert_eq!(
        json!([
            shown["lang"],
            shown["entries"][1]["word"],
            shown["entries"][1]["clue"],
            shown["keys"][29]
        ]),
        json!(["de", "Straße", "street", "ß"])
    );
    for file in ["out.json", "out.csv", "out.txt"] {
        assert_eq!(
            here.run(&format!("packs export list-woche-3 {file}"), "")
                .code,
            0
        );
        fs::copy(here.path(file), there.path(file)).unwrap();
        let imported = there.json(&format!("packs import {file} --dry-run"));
        assert_eq!(
            (&imported["entries"], &imported["lang"]),
            (&shown["entries"], &shown["lang"]),
            "{file}"
        );
    }
    assert_eq!(there.run("packs show list-woche-3", "").code, 1);
    assert_eq!(
        [0, 1].map(|_| here.run("packs remove list-woche-3", "").code),
        [0, 1]
    );
}

#[test]
fn no_csv_or_tsv_has_a_formula_however_it_is_split() {
    let game = Game::new();
    fs::write(game.path("in.json"), r#"[["=a;-b", "c,@d;+e"]]"#).unwrap();
    let list = game.json("packs import in.json --name x;=1+1;");
    game.run("play --pack list-x-1-1", "/giveup\n");
    let mut written = vec![game.run("history --csv", "").out];
    for file in ["out.csv", "out.tsv", "out.txt"] {
        game.run(&format!("packs export list-x-1-1 {file}"), "");
        assert_eq!(
            game.json(&format!("packs import {file} --dry-run"))["entries"],
            list["entries"],
            "{file}"
        );
        written.push(fs::read_to_string(game.path(file)).unwrap());
    }
    assert!(written[0].contains(",x;'=1+1;,"));
    for cell in written
        .iter()
        .flat_map(|text| text.split([',', ';', '\t', '\n']))
    {
        assert!(
            !cell
                .trim_start_matches('"')
                .starts_with(['=', '+', '-', '@']),
            "{cell}"
        );
    }
}

#[test]
fn a_removed_list_frees_its_id_and_waits_in_the_bin() {
    let game = Game::new();
    for word in ["otter", "heron"] {
        fs::write(game.path("pond.txt"), word).unwrap();
        assert_eq!(game.json("packs import pond.txt")["id"], "list-pond");
        game.run("packs remove list-pond", "");
    }
    let bin = game.json("bin list");
    assert_eq!(
        json!([bin[1]["name"], bin[1]["kind"], bin[1]["days_left"]]),
        json!(["pond", "list", 30])
    );
    let on = |task: &str, at: usize| {
        game.run(
            &format!("bin {task} {}", bin[at]["id"].as_str().unwrap()),
            "",
        )
        .code
    };
    assert_eq!(
        [on("restore", 1), on("erase", 0), on("restore", 0)],
        [0, 0, 1]
    );
    assert_eq!(game.run("packs show list-pond", "").out, "otter\n");
}

#[test]
fn a_restore_keeps_what_it_replaces() {
    let game = Game::new();
    game.lose();
    assert_eq!(game.run("backup one.db", "").code, 0);
    game.lose();
    let bytes = fs::read(game.path("one.db")).unwrap();
    fs::write(game.path("cut.db"), &bytes[..bytes.len() / 2]).unwrap();
    assert!(
        game.run("restore cut.db", "").err.contains("damaged") && game.json("stats")["played"] == 2
    );
    let kept = game
        .run("restore one.db", "")
        .err
        .split(" kept in ")
        .nth(1)
        .unwrap()
        .trim()
        .to_owned();
    assert_eq!(game.json("stats")["played"], 1);
    let mut undo = game.command("restore");
    undo.arg(kept);
    assert!(finish(undo, "").code == 0 && game.json("stats")["played"] == 2);
}

#[test]
fn solve_answers_a_pattern_or_a_line_at_a_time() {
    let game = Game::new();
    fs::write(game.path("list.txt"), "word\nbat\nbad\nbag\ncot\nbit\n").unwrap();
    assert_eq!(game.run("solve ba* tg --list list.txt", "").out, "d\t1\n");
    let run = game.run("solve --list list.txt --rules lives", "w*rd\nbad\nb*t a\n");
    assert_eq!((run.code, run.out.as_str()), (1, "o\t1\n\ni\t1\n"));
    assert_eq!(game.run("solve walru* e", "").out, "s\t1\n");
}

#[test]
fn the_manual_and_completions_know_every_command() {
    for what in ["man", "bash", "zsh", "fish"] {
        let out = Game::new()
            .run(&format!("generate {what}"), "")
            .out
            .replace("\\-", "-");
        assert!(
            ["restore", "word-column", "daily"]
                .iter()
                .all(|word| out.contains(word)),
            "{what}"
        );
    }
}

#[test]
fn a_pattern_with_spaces_needs_no_missed_letters_after_its_tab() {
    let answered = Game::new().run("solve", "*** cream\t\r\n");
    assert_eq!(
        (answered.code, answered.out.starts_with("i\t")),
        (0, true),
        "{}",
        answered.out
    );
}

#[test]
fn an_import_gives_its_warnings_and_its_encoding_and_still_succeeds() {
    let game = Game::new();
    std::fs::write(
        game.path("list.txt"),
        b"sofa / couch - a seat\nneccessary - needed\nharbour - for ships\ncaf\xe9 - has cake",
    )
    .unwrap();
    let run = game.run("packs import list.txt --json", "");
    let told = "Read as windows-1252\nCheck line 2, “neccessary”: Did you mean “necessary”?\n";
    assert_eq!((run.code, run.err.as_str()), (0, told));
    let printed: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(
        printed["warnings"],
        json!([{"line": 2, "text": "neccessary", "reason": "Did you mean “necessary”?"}])
    );
    assert_eq!(
        game.json("packs show list-list")["entries"][0]["also"],
        json!(["couch"])
    );

    let refused = game.run("packs export list-list out.docx", "");
    assert!(
        refused.code == 1 && refused.err.contains(".docx") && !game.path("out.docx").exists(),
        "{}",
        refused.err
    );
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_language_wins_even_if_it_has_no_built_in_words() {
    let game = Game::new();
    std::fs::write(game.path("list.txt"), "hestur\nbók\nhús").unwrap();
    let mut command = game.command("packs import list.txt --json");
    command.env("LANG", "is_IS.UTF-8");
    assert!(common::finish(command, "").out.contains(r#""lang":"is""#));
}

#[cfg(target_os = "linux")]
#[test]
fn yes_is_understood_without_its_accent() {
    let game = Game::new();
    let mut command = game.command("play");
    command.env("LANG", "es_ES.UTF-8");
    common::finish(command, "/giveup\nsi\n/giveup\nSÍ\n/giveup\nno\n");
    assert_eq!(game.json("stats")["played"], 3);
}

#[test]
fn a_list_is_updated_in_place_and_a_register_is_read_from_a_file() {
    let game = Game::new();
    std::fs::write(game.path("pond.csv"), "Level,Word\n1,otter").unwrap();
    assert_eq!(
        game.json("packs import pond.csv")["unused"],
        json!([{"sheet": 1, "column": 1, "name": "Level"}])
    );
    std::fs::write(game.path("new.txt"), "otter\nheron").unwrap();
    let updated = game.json("packs import new.txt --replace list-pond");
    assert_eq!(
        (&updated["id"], &updated["name"]),
        (&json!("list-pond"), &json!("pond"))
    );
    assert_eq!(game.run("packs show list-pond", "").out, "otter\nheron\n");
    assert!(
        game.run("packs import pond.csv", "")
            .err
            .contains("--replace list-pond")
    );

    std::fs::write(game.path("class.tsv"), "Smith\tAmy\tF\nJones\tBen\tM").unwrap();
    let asked = game.run("profiles add --from class.tsv", "");
    assert!(
        asked.code == 1 && asked.err.contains("--name-columns 2,1"),
        "{}",
        asked.err
    );
    game.run("profiles add --from class.tsv --name-columns 2,1", "");
    let again = game.run("profiles add --from class.tsv --name-columns 2,1", "");
    assert!(
        again.err.contains("“Ben Jones” has a profile already"),
        "{}",
        again.err
    );
}
