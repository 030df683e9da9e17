//! What the record survives, with real processes and files.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use common::Game;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// A game in progress, spoken to a line at a time.
struct Player(Child, BufReader<ChildStdout>);

impl Player {
    fn start(mut command: Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .expect("it starts");
        let out = BufReader::new(child.stdout.take().expect("stdout"));
        Self(child, out)
    }

    fn send(&mut self, lines: &str) {
        self.0
            .stdin
            .as_mut()
            .expect("stdin")
            .write_all(lines.as_bytes())
            .expect("it is listening");
    }

    /// Reads up to the first line that holds `text`.
    fn expect(&mut self, text: &str) -> String {
        self.1
            .by_ref()
            .lines()
            .map_while(Result::ok)
            .find(|line| line.contains(text))
            .unwrap_or_else(|| panic!("no {text:?}"))
    }

    /// Ends the input, and gives what was said on stderr.
    fn end(self) -> String {
        let output = self.0.wait_with_output().expect("it ends");
        assert!(output.status.success());
        String::from_utf8_lossy(&output.stderr).into()
    }
}

const PLAY: &str = "play --pack list-one --rules lives";

/// A game whose every round is "abcde".
fn with_one_word() -> Game {
    let game = Game::new();
    fs::write(game.path("one.txt"), "abcde").expect("a list");
    game.json("packs import one.txt");
    game
}

#[test]
fn a_kill_at_any_moment_loses_no_shown_move_and_counts_none_twice() {
    let (game, mut rng, mut stored) = (with_one_word(), StdRng::seed_from_u64(1), 0);
    for _ in 0..25 {
        // Every move is a hit, so the number of moves ever made says which letters come next.
        let script: String = (stored..stored + 30)
            .map(|n| ["a\n", "b\n", "c\n", "d\n", "e\ny\n"][n % 5])
            .collect();
        let mut player = Player::start(game.command(PLAY));
        player.send(&script);
        let is_hit = |line: &String| line == "You revealed a letter!";
        let mut hits = (&mut player.1).lines().map_while(Result::ok).filter(is_hit);
        // The game runs on while this reads, so the kill falls anywhere in the moves that follow.
        let awaited = rng.random_range(1..20);
        assert_eq!(hits.by_ref().take(awaited).count(), awaited);
        player.0.kill().unwrap();
        player.0.wait().unwrap();
        let shown = awaited + hits.count();

        let next = game.run(PLAY, "");
        assert!(
            !next.err.contains("damaged") && !next.err.contains("not saving"),
            "{}",
            next.err
        );
        let now = 5 * game.json("stats")["won"].as_u64().unwrap() as usize + 5
            - next.out.matches('*').count();
        assert!(
            (stored + shown..=stored + shown + 1).contains(&now),
            "{stored} stored, {shown} shown, now {now}"
        );
        stored = now;
    }
}

#[test]
fn copies_started_together_on_an_empty_folder_lose_no_round() {
    let game = Game::new();
    let mut players: Vec<Player> = (0..6)
        .map(|_| Player::start(game.command("play --profile Class")))
        .collect();
    players
        .iter_mut()
        .for_each(|player| player.send(&"/giveup\ny\n".repeat(5)));
    for said in players.into_iter().map(Player::end) {
        assert!(!said.contains("not saving"), "{said}");
    }
    assert_eq!(game.json("stats --profile class")["played"], 30);
}

#[test]
fn a_second_copy_deals_its_own_round() {
    let game = with_one_word();
    let mut first = Player::start(game.command(PLAY));
    first.send("a\n");
    first.expect("a****");
    assert!(game.run(PLAY, "a\nb\nc\nd\ne\n").out.starts_with("*****"));
    first.end();
    assert!(game.run(PLAY, "").out.starts_with("a****"));
}

#[test]
fn the_player_is_told_of_damage_and_what_came_back() {
    let game = Game::new();
    (0..3).for_each(|_| drop(game.lose()));
    fs::write(game.path("data/wordveil.db"), "not what it was").unwrap();
    let told = game.lose().err;
    assert!(
        told.contains("was damaged") && told.contains("3 rounds came back"),
        "{told}"
    );
    assert_eq!(game.json("stats")["played"], 4);
    let files = fs::read_dir(game.path("data"))
        .unwrap()
        .filter_map(|file| fs::read(file.unwrap().path()).ok());
    assert_eq!(files.filter(|bytes| bytes == b"not what it was").count(), 1);
}

#[test]
fn a_database_from_a_newer_version_is_left_untouched() {
    let game = Game::new();
    game.lose();
    let path = game.path("data/wordveil.db");
    rusqlite::Connection::open(&path)
        .unwrap()
        .pragma_update(None, "user_version", 999)
        .unwrap();
    let before = fs::read(&path).unwrap();
    let run = game.lose();
    assert!(
        run.code == 0
            && run.out.contains("Game over")
            && run.err.contains("not saving")
            && run.err.contains("newer version")
    );
    for args in [
        "stats",
        "backup out.db",
        "restore data/wordveil.db",
        "bin list",
    ] {
        let run = game.run(args, "");
        assert!(
            run.code == 1 && run.err.contains("newer version"),
            "{args}: {}",
            run.err
        );
    }
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn format_version_1_opens_whole() {
    let game = Game::new();
    fs::create_dir(game.path("data")).unwrap();
    fs::write(
        game.path("data/wordveil.db"),
        include_bytes!("formats/v1.db"),
    )
    .unwrap();
    let expected: serde_json::Value =
        serde_json::from_str(include_str!("formats/v1-history.json")).unwrap();
    let history = game.json("history");
    assert_eq!(
        history.as_array().unwrap().len(),
        expected.as_array().unwrap().len()
    );
    for (round, expected) in history
        .as_array()
        .unwrap()
        .iter()
        .zip(expected.as_array().unwrap())
    {
        assert!(
            expected
                .as_object()
                .unwrap()
                .iter()
                .all(|(field, value)| &round[field] == value),
            "{round}"
        );
    }
    assert_eq!(game.json("stats --profile Ana")["won"], 1);
    assert_eq!(
        game.json("packs show list-woche-3")["entries"][1]["clue"],
        "street"
    );
    assert_eq!(game.run("play", "").out, "*e***  5 lives left\n");
}

#[test]
fn a_journal_of_format_version_1_is_replayed() {
    let game = Game::new();
    fs::create_dir_all(game.path("data/backups")).unwrap();
    fs::write(
        game.path("data/backups/2026-12-25.jsonl"),
        include_bytes!("formats/v1.jsonl"),
    )
    .unwrap();
    assert_eq!(game.json("stats --profile Ana")["won"], 1);
}

#[cfg(unix)]
mod failing_disk {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    use super::*;

    /// Wins a round while saving fails and another after `mend`, and checks that both are stored.
    fn plays_on_and_catches_up(
        game: &Game,
        command: Command,
        mend: impl FnOnce(&Player),
    ) -> String {
        let mut player = Player::start(command);
        player.send("a\nb\nc\nd\ne\n");
        player.expect("You win!");
        mend(&player);
        player.send("y\na\nb\nc\nd\ne\n");
        player.expect("You win!");
        let said = player.end();
        assert!(
            said.contains("not saving") && said.contains("saving again"),
            "{said}"
        );
        // Both rounds reached the second copy too.
        fs::write(game.path("data/wordveil.db"), "damaged").expect("damage");
        assert_eq!(game.json("stats")["won"], 2);
        said
    }

    fn chmod(game: &Game, mode: &str) {
        assert!(
            game.launcher("chmod")
                .args(["-R", mode, "data"])
                .status()
                .expect("chmod runs")
                .success()
        );
    }

    /// No permission stops root, so as root the game runs as nobody, from a copy within its reach.
    fn unprivileged(game: &Game, args: &str) -> Command {
        if fs::metadata(game.path("data")).expect("the folder").uid() != 0 {
            return game.command(args);
        }
        fs::set_permissions(game.path(""), fs::Permissions::from_mode(0o777))
            .expect("an open folder");
        let copied = game
            .launcher("cp")
            .args(["-n", env!("CARGO_BIN_EXE_wordveil"), "game"])
            .status();
        assert!(copied.is_ok() && game.path("game").exists());
        let mut command = game.launcher(game.path("game"));
        command.args(args.split(' ')).uid(65534);
        command
    }

    /// A command that can write no file beyond this many blocks of 512 bytes.
    fn limited(game: &Game, blocks: u32, args: &str) -> Command {
        let mut command = game.launcher("sh");
        command.args([
            "-c",
            &format!("trap '' XFSZ; ulimit -S -f {blocks}; exec \"$0\" {args}"),
            env!("CARGO_BIN_EXE_wordveil"),
        ]);
        command
    }

    #[test]
    fn a_read_only_folder_is_written_when_it_can_be() {
        let game = with_one_word();
        chmod(&game, "a=rX");
        assert!(
            plays_on_and_catches_up(&game, unprivileged(&game, PLAY), |_| chmod(&game, "a=rwX"))
                .contains("read-only")
        );
    }

    #[test]
    fn a_read_only_folder_is_read_and_can_be_restored_from() {
        let game = with_one_word();
        killed_after_three_wins(&game, "");
        fs::remove_dir_all(game.path("data/second-copy")).unwrap();
        chmod(&game, "a=rX");
        assert!(
            common::finish(unprivileged(&game, "stats"), "")
                .out
                .contains("Won: 3")
        );
        assert_eq!(
            common::finish(
                unprivileged(&game, "restore data/wordveil.db --data-dir new"),
                ""
            )
            .code,
            0
        );
        assert_eq!(game.json("stats --data-dir new")["won"], 3);
        chmod(&game, "u+w");
    }

    #[test]
    fn a_file_that_cannot_be_written_whole_leaves_the_earlier_one() {
        let game = with_one_word();
        fs::write(game.path("out.csv"), "earlier").unwrap();
        assert_eq!(game.run("backup out.db", "").code, 0);
        let (files, backup) = (
            fs::read_dir(game.path("")).unwrap().count(),
            fs::read(game.path("out.db")).unwrap(),
        );
        game.lose();
        for args in [
            "packs export en-animals out.csv",
            "backup out.db",
            "restore out.db",
        ] {
            assert_eq!(
                common::finish(limited(&game, 2, args), "").code,
                1,
                "{args}"
            );
        }
        assert_eq!(
            (
                fs::read(game.path("out.csv")).unwrap(),
                fs::read(game.path("out.db")).unwrap()
            ),
            (b"earlier".into(), backup)
        );
        fs::write(game.path("data/wordveil.db"), "damaged").unwrap();
        assert!(
            fs::read_dir(game.path("")).unwrap().count() == files
                && game.json("stats")["played"] == 1
        );
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_disk_that_takes_no_more_is_written_when_it_does() {
        let game = with_one_word();
        plays_on_and_catches_up(&game, limited(&game, 0, PLAY), |player| {
            let lifted = Command::new("prlimit")
                .args(["--fsize=unlimited", "--pid", &player.0.id().to_string()])
                .status();
            assert!(lifted.unwrap().success());
        });
    }
}

#[test]
fn a_database_that_cannot_be_queried_stops_no_game_and_fakes_no_figures() {
    let game = Game::new();
    game.lose();
    rusqlite::Connection::open(game.path("data/wordveil.db"))
        .unwrap()
        .execute_batch("DROP TABLE item")
        .unwrap();
    let run = game.lose();
    assert!(
        run.out.contains("Game over") && run.err.contains("damaged"),
        "{}",
        run.err
    );
    assert_eq!(game.json("stats")["played"], 2);
}

#[test]
fn a_restore_that_is_killed_leaves_the_old_record_or_the_new_in_both_copies() {
    let (game, mut rng) = (Game::new(), StdRng::seed_from_u64(2));
    game.lose();
    assert_eq!(game.run("backup one.db", "").code, 0);
    let started = std::time::Instant::now();
    assert_eq!(game.run("restore one.db", "").code, 0);
    let takes = started.elapsed();
    for _ in 0..20 {
        game.lose();
        let before = game.json("stats")["played"].clone();
        let mut restore = game
            .command("restore one.db")
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(takes.mul_f64(rng.random_range(0.4..1.1)));
        restore.kill().and_then(|()| restore.wait()).unwrap();
        let after = game.json("stats")["played"].clone();
        assert!(
            after == before || after == 1,
            "{before} rounds became {after}"
        );
        fs::write(game.path("data/wordveil.db"), "damaged").unwrap();
        assert_eq!(game.json("stats")["played"], after);
    }
}

#[cfg(unix)]
fn killed_after_three_wins(game: &Game, options: &str) {
    let mut player = Player::start(game.command(&format!("{PLAY} {options}")));
    player.send(&"a\nb\nc\nd\ne\ny\n".repeat(3));
    (0..3).for_each(|_| drop(player.expect("You win!")));
    player.expect("*****");
    player
        .0
        .kill()
        .and_then(|()| player.0.wait())
        .expect("it dies");
}

#[test]
#[cfg(unix)]
fn a_folder_that_is_carried_away_after_a_kill_and_back_keeps_what_both_have() {
    let game = with_one_word();
    let copy = |from, to| {
        assert!(
            game.launcher("cp")
                .args(["-R", from, to])
                .status()
                .unwrap()
                .success()
        )
    };
    killed_after_three_wins(&game, "");
    copy("data", "away");
    killed_after_three_wins(&game, "--data-dir away");
    game.lose();
    copy("away/.", "data");
    let stats = game.run("stats", "");
    assert!(
        stats.err.contains("are now joined. Rounds added: 1."),
        "{}",
        stats.err
    );
    assert_eq!(
        [&game.json("stats")["won"], &game.json("stats")["lost"]],
        [6, 1]
    );
}

#[test]
fn merge_adds_what_a_backup_has_and_says_what() {
    let (game, other) = (Game::new(), with_one_word());
    game.lose();
    other.lose();
    other.run("backup other.db", "");
    fs::copy(other.path("other.db"), game.path("other.db")).unwrap();
    assert_eq!(
        game.run("merge other.db other.db", "").err,
        "The backup is merged. Rounds added: 1. Lists added or updated: 1.\n"
    );
    assert_eq!(
        game.run("merge other.db", "").err,
        "The backup has no round, list or profile that is not here already.\n"
    );
    assert_eq!(game.json("stats")["played"], 2);
    assert_eq!(game.run("merge missing.db", "").code, 1);
}
