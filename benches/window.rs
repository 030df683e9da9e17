//! Times the window's work without a display: frames, guesses, and a record of 100,000 rounds.
//!
//! A frame here includes updating the accessibility tree and leaves out painting. The large record is
//! left in `target/tmp/full-record` for `benches/rivals.py`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const ROUNDS: u32 = 1000;
const COPIES: u32 = 100;

struct Game<App>(Harness<'static, App>);

fn open(dir: &Path) -> Game<impl eframe::App + use<>> {
    let app = |creation: &mut eframe::CreationContext<'_>| {
        wordveil::headless(&creation.egui_ctx, dir.into()).expect("the game starts")
    };
    Game(
        Harness::builder()
            .with_size(vec2(960.0, 680.0))
            .with_accessibility_check(false)
            .build_eframe(app),
    )
}

impl<App> Game<App> {
    fn step(&mut self, events: impl IntoIterator<Item = Event>) -> Duration {
        self.0.input_mut().events.extend(events);
        let start = Instant::now();
        self.0.step();
        start.elapsed()
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) -> Duration {
        self.step([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }))
    }

    fn press(&mut self, name: &str) {
        self.0
            .query_all_by_label(name)
            .next_back()
            .inspect(|control| control.click_accesskit());
        self.0.run_steps(3);
    }

    fn has(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    /// Plays the round out by letter frequency, and gives the time from each key to its frame.
    fn finish(&mut self) -> Vec<Duration> {
        let guess = |letter: char| {
            (!self.has("Play again")).then(|| self.step([Event::Text(letter.into())]))
        };
        "eariotnslcudpmhgbfywkvxzjq"
            .chars()
            .map_while(guess)
            .collect()
    }

    fn guess_until_the_figures_are_there(mut self) -> Vec<Duration> {
        let mut times = Vec::new();
        while !self.has("Streak") {
            self.press("Play again");
            times.extend(self.finish());
        }
        times
    }

    fn await_review(&mut self) {
        self.press("How did I play?");
        self.await_text("Thinking…", false);
        self.press("Close");
    }

    fn await_text(&mut self, text: &str, shown: bool) {
        while self.has(text) != shown {
            std::thread::sleep(Duration::from_millis(5));
            self.step([]);
        }
    }

    fn frames(&mut self, screen: &str) {
        self.0.run_steps(5);
        report(
            &format!("frame: {screen}"),
            (0..200).map(|_| self.step([])).collect(),
        );
    }
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    println!(
        "{what:<44} median {:>6.2} ms   99% {:>6.2} ms   slowest {:>6.2} ms",
        at(0.5),
        at(0.99),
        at(1.0)
    );
}

fn resident() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?
            .split_whitespace()
            .next()?
            .parse::<f64>()
            .ok()
    });
    kib.map_or("unknown".into(), |kib| format!("{:.1} MiB", kib / 1024.0))
}

fn play_many(dir: &Path) {
    let mut game = open(dir);
    for round in 1..=ROUNDS {
        game.finish();
        game.await_review();
        game.press("Play again");
        if round % 200 == 0 {
            println!("memory after {round:>4} rounds: {}", resident());
        }
    }
}

/// Makes a record in format 1, which has no checksums to keep right, from each round stored again and again
/// under new uids. The game upgrades it.
fn multiply(played: &Path, dir: &Path) -> Result {
    std::fs::create_dir_all(dir)?;
    std::fs::write(
        dir.join("wordveil.db"),
        include_bytes!("../tests/formats/v1.db"),
    )?;
    let db = rusqlite::Connection::open(dir.join("wordveil.db"))?;
    db.execute_batch(
        "DELETE FROM round; DELETE FROM open_round; UPDATE profile SET settings = '{}'",
    )?;
    db.execute(
        "ATTACH ? AS played",
        [played.join("wordveil.db").to_string_lossy()],
    )?;
    let rounds = db.execute(
        "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ?)
         INSERT INTO round (uid, profile, finished_at, skill, figures, rules, lang, answer, won, misses, facts)
         SELECT n << 32 | born, 1, 1800000000000, value ->> 'skill', 1, '', '', '', 0, 0,
                json_set(value -> 'record', '$.about.uid', n << 32 | born, '$.rules', json('[2, 0, true]'),
                         '$.moves', value ->> '$.record.play.guessed.moves', '$.gave_up', json('false'))
         FROM copy, played.item WHERE shelf = 'round' ORDER BY n, born",
        [COPIES],
    )?;
    drop(db);
    let start = Instant::now();
    drop(open(dir));
    println!(
        "\nwith {rounds} stored rounds, upgraded from format 1 in {:.1} s:",
        start.elapsed().as_secs_f64()
    );
    Ok(())
}

fn main() -> Result {
    let dir = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("full-record");
    let played = dir.with_file_name("played-record");
    [&dir, &played]
        .into_iter()
        .filter(|dir| dir.exists())
        .try_for_each(std::fs::remove_dir_all)?;
    play_many(&played);
    multiply(&played, &dir)?;

    let guesses = (0..10).flat_map(|_| open(&dir).guess_until_the_figures_are_there());
    report(
        "key to frame, stored: while figures are read",
        guesses.collect(),
    );
    let (start, mut game) = (Instant::now(), open(&dir));
    game.await_text("Streak", true);
    report(
        "launch to the figures, read on the worker",
        vec![start.elapsed()],
    );
    let (mut guesses, mut last_guesses) = (Vec::new(), Vec::new());
    for _ in 0..50 {
        game.press("Play again");
        game.0.run_steps(3);
        guesses.extend(game.finish());
        last_guesses.extend(guesses.pop());
        game.await_review();
    }
    report("key to frame, stored: a guess", guesses);
    report("key to frame, stored: a round's last guess", last_guesses);
    let reopen = |_| {
        game.key(Modifiers::COMMAND, Key::Num1);
        let time = game.key(Modifiers::COMMAND, Key::Num5);
        assert!(game.has("Recent rounds"));
        time
    };
    report(
        "key to frame: the Record screen",
        (0..20).map(reopen).collect(),
    );
    game.frames("Record");
    game.press("Album");
    game.frames("album");
    game.press("History");
    game.frames("history");
    let scroll = Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: vec2(0.0, -17_000.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    report(
        "scrolling the history from end to end",
        (0..200)
            .map(|_| {
                game.step([
                    Event::PointerMoved(egui::pos2(400.0, 400.0)),
                    scroll.clone(),
                ])
            })
            .collect(),
    );
    for (key, screen) in [
        (Key::Num1, "a result"),
        (Key::Num2, "a round"),
        (Key::Num6, "Settings"),
        (Key::Num4, "Lists"),
    ] {
        game.key(Modifiers::COMMAND, key);
        game.frames(screen);
    }
    game.step([Event::Paste(
        "otter - It swims on its back\nheron - Tall, grey and patient\n".into(),
    )]);
    game.frames("list preview");
    for (control, screen) in [
        ("Modes", "Modes"),
        ("Voyage", "a flight"),
        ("All modes", "Modes again"),
        ("Teams", "match set-up"),
        ("Start", "a match"),
        ("End match", "standings"),
        ("How to play", "help"),
    ] {
        game.press(control);
        game.frames(screen);
    }
    // Leaves the folder as a player would who has just finished a round.
    game.press("Close");
    game.press("Done");
    Ok(())
}
