//! Times the Class screen and the merging of results on a year of a large class, and the Lists screen with very many
//! lists.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use jiff::ToSpan;
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PUPILS: i64 = 35;
const WEEKS: i64 = 52;
/// Each week has a list of so many words. Each pupil spells them every day, and on the last day as a test.
const WORDS: i64 = 15;
const LISTS: i64 = 2_000;
const LAUNCHES: usize = 5;

fn word(list: i64, nth: i64) -> String {
    let number = list * WORDS + nth;
    let letters = (0..4).map(|place| char::from(b'a' + (number / 26_i64.pow(place) % 26) as u8));
    letters.chain("word".chars()).collect()
}

/// The lists, in format 1, which has no checksums to keep right. The game upgrades it.
fn add_lists(dir: &Path) -> Result<()> {
    std::fs::write(
        dir.join("wordveil.db"),
        include_bytes!("../tests/formats/v1.db"),
    )?;
    let db = rusqlite::Connection::open(dir.join("wordveil.db"))?;
    db.execute_batch("BEGIN; DELETE FROM round; DELETE FROM open_round; DELETE FROM list; DELETE FROM profile WHERE id > 1; UPDATE profile SET settings = '{}'")?;
    for list in (WEEKS..WEEKS + LISTS).rev() {
        let entries = json!(Vec::from_iter(
            (0..WORDS).map(|nth| (word(list, nth), "A clue"))
        ));
        let row = (
            format!("list-{list}"),
            format!("Week {list}"),
            WORDS,
            entries.to_string(),
        );
        db.execute("INSERT INTO list VALUES (?, ?, 'en', ?, 8, ?)", row)?;
    }
    Ok(db.execute_batch("COMMIT")?)
}

fn run(dir: &Path, arguments: &[&str]) -> Result<()> {
    let output = Command::new(env!("CARGO_BIN_EXE_wordveil"))
        .arg("--data-dir")
        .arg(dir)
        .args(arguments)
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(())
}

/// One spelling in seven is wrong.
fn spelling(pupil: i64, week: i64, step: i64, work: &Value) -> Value {
    let (day, nth) = (step / WORDS, step % WORDS);
    let uid = (week * PUPILS + pupil) * 7 * WORDS + step;
    let date = jiff::ZonedDateTime::now()
        .date()
        .saturating_sub((7 * (WEEKS - week) + 6 - day).days());
    let (answer, right) = (word(week, nth), (uid + day) % 7 > 0);
    let (mode, run) = if day == 6 {
        (
            "test",
            json!(work["id"].as_i64().map(|id| id + WEEKS - week)),
        )
    } else {
        ("learn", json!(uid - nth))
    };
    let typed = if right {
        answer.clone()
    } else {
        format!("{answer}e")
    };
    json!({"at": format!("{date}T00:00:00Z"), "record": {
        "about": {"uid": uid, "mode": mode, "run": {"id": run, "number": nth + 1, "total": WORDS}},
        "answer": answer, "lang": "en", "keys": "abcdefghijklmnopqrstuvwxyz",
        "play": {"spelled": {"shown": 0, "answer": {"typed": typed, "right": right, "day": date}}}}})
}

/// A folder with each pupil's results file for these weeks.
fn results(dir: &Path, weeks: std::ops::Range<i64>, work: &Value) -> Result<PathBuf> {
    let folder = dir.join(format!("results {}", weeks.end));
    std::fs::create_dir(&folder)?;
    for pupil in 0..PUPILS {
        let steps = weeks
            .clone()
            .flat_map(|week| (0..7 * WORDS).map(move |step| (week, step)));
        let tries: Vec<Value> = steps
            .map(|(week, step)| spelling(pupil, week, step, work))
            .collect();
        let file = json!({"wordveil": "results", "version": 1, "name": format!("Pupil {pupil}"), "list": work["list"], "title": "Week", "tries": tries});
        std::fs::write(folder.join(format!("{pupil}.wordveil")), file.to_string())?;
    }
    Ok(folder)
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> std::result::Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

struct Window<App>(Harness<'static, App>);

fn open(dir: &Path) -> Window<impl eframe::App + use<>> {
    let builder = Harness::builder()
        .with_size(egui::vec2(960.0, 680.0))
        .with_accessibility_check(false);
    Window(builder.build_eframe(|creation| {
        wordveil::headless(&creation.egui_ctx, dir.into()).expect("the game starts")
    }))
}

impl<App: eframe::App> Window<App> {
    fn press(&mut self, name: &str) -> &mut Self {
        self.0
            .get_all_by_label(name)
            .last()
            .expect("the control")
            .click_accesskit();
        self.0.run_steps(5);
        self
    }

    fn enter(&mut self, text: &str) -> &mut Self {
        self.0.event(egui::Event::Text(text.into()));
        self.0.key_press(egui::Key::Enter);
        self.0.run_steps(5);
        self
    }

    fn time_until(&mut self, text: &str) -> Duration {
        let start = Instant::now();
        self.0.step();
        while self.0.query_all_by_label_contains(text).next().is_none() {
            assert!(start.elapsed().as_secs() < 60, "“{text}” never came");
            // The window waits for the worker too, and must leave it its core.
            std::thread::sleep(Duration::from_millis(1));
            self.0.step();
        }
        start.elapsed()
    }

    /// From pressing a control until this text is on show.
    fn time(&mut self, name: &str, text: &str) -> Duration {
        self.0
            .get_all_by_label(name)
            .last()
            .expect("the control")
            .click_accesskit();
        self.time_until(text)
    }

    /// From entering the PIN, which takes time to check, until the Class screen has this week's results.
    fn sign_in(&mut self) -> Duration {
        self.press("Teacher");
        self.0.event(egui::Event::Text("2468".into()));
        self.0.key_press(egui::Key::Enter);
        self.time_until("Finished: ")
    }
}

/// Gives the test that the class has been set, as its work file has it.
fn set_up_class(dir: &Path) -> Result<Value> {
    add_lists(dir)?;
    let names: Vec<String> = (0..PUPILS).map(|pupil| format!("Pupil {pupil}")).collect();
    run(
        dir,
        &["profiles", "add"]
            .into_iter()
            .chain(names.iter().map(String::as_str))
            .collect::<Vec<_>>(),
    )?;
    let mut window = open(dir);
    window
        .press("Settings")
        .press("Profiles")
        .press("Add a class");
    window
        .0
        .get_all_by_label("Teacher's PIN")
        .last()
        .expect("the box")
        .focus();
    window.0.run_steps(5);
    window
        .enter("2468")
        .enter("2468")
        .press("Cancel")
        .press("Set work")
        .press("Test")
        .press(&format!("Give it to {PUPILS} pupils"));
    let file = dir.join("work.wordveil");
    run(
        dir,
        &[
            "work",
            "export",
            &format!("list-{WEEKS}"),
            &file.to_string_lossy(),
            "--as",
            "test",
        ],
    )?;
    Ok(serde_json::from_slice(&std::fs::read(file)?)?)
}

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let dir = tempfile::tempdir()?;
    let work = set_up_class(dir.path())?;
    run(
        dir.path(),
        &[
            "merge",
            &results(dir.path(), 0..WEEKS, &work)?.to_string_lossy(),
        ],
    )?;
    println!(
        "{} spellings by {PUPILS} pupils, and {LISTS} lists:",
        WEEKS * 7 * WORDS * PUPILS
    );

    let last_week = results(dir.path(), WEEKS..WEEKS + 1, &work)?;
    let mut window = open(dir.path());
    window.sign_in();
    let dropped = Arc::new(Dropped(last_week));
    window.0.input_mut().dropped_files.push(dropped);
    println!(
        "merging {PUPILS} results files of a week each: {:.2?}",
        window.time_until("Results came from")
    );
    drop(window);

    let mut times = [const { Vec::new() }; 5];
    for _ in 0..LAUNCHES {
        let mut window = open(dir.path());
        times[0].push(window.sign_in());
        times[1].push(window.time("Pupil 7", "Words still wrong"));
        times[2].push(
            window
                .press("Back to the class")
                .time("Words", "Have played"),
        );
        times[3].push(window.time("Marks", "Words right, week by week"));
        window.press("Lists");
        let start = Instant::now();
        window.0.run_steps(100);
        times[4].push(start.elapsed() / 100);
    }
    let names = [
        "from the PIN to the Class screen",
        "a pupil's page",
        "a list's words",
        "the term's marks",
        "a frame of the Lists screen",
    ];
    for (name, mut times) in names.into_iter().zip(times) {
        times.sort();
        println!(
            "{name}: median {:.1?}, slowest {:.1?}",
            times[LAUNCHES / 2],
            times[LAUNCHES - 1]
        );
    }
    Ok(())
}
