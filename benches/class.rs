//! Times the class report on a year of a large class, and the Lists screen with very many lists.

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use serde_json::json;

const PUPILS: i64 = 35;
const DAYS: i64 = 365;
/// Each week has a list of so many words, and each pupil plays it through every day.
const WORDS: i64 = 15;
const LISTS: i64 = 2_000;

fn word(list: i64, nth: i64) -> String {
    let number = list * WORDS + nth;
    (0..4)
        .map(|place| char::from(b'a' + (number / 26_i64.pow(place) % 26) as u8))
        .chain("word".chars())
        .collect()
}

/// In format 1, which has no checksums to keep right. The game upgrades it.
fn fill(dir: &Path) -> Result<(), Box<dyn Error>> {
    std::fs::write(
        dir.join("wordveil.db"),
        include_bytes!("../tests/formats/v1.db"),
    )?;
    let db = rusqlite::Connection::open(dir.join("wordveil.db"))?;
    db.execute_batch("BEGIN; DELETE FROM round; DELETE FROM open_round; DELETE FROM list; DELETE FROM profile WHERE id > 1; UPDATE profile SET settings = '{}'")?;
    for list in (0..LISTS).rev() {
        let entries = json!(
            (0..WORDS)
                .map(|nth| (word(list, nth), "A clue"))
                .collect::<Vec<_>>()
        );
        db.execute(
            "INSERT INTO list VALUES (?, ?, 'en', ?, 8, ?)",
            (
                format!("list-{list}"),
                format!("Week {list}"),
                WORDS,
                entries.to_string(),
            ),
        )?;
    }
    for pupil in 2..PUPILS + 2 {
        db.execute(
            "INSERT INTO profile VALUES (?, ?, '{}')",
            (pupil, format!("Pupil {pupil}")),
        )?;
    }
    let mut add = db.prepare(
        "INSERT INTO round VALUES (?1, ?1, ?2, ?3, NULL, 1, '', '', NULL, '', NULL, 0, 0, ?4)",
    )?;
    for uid in 0..DAYS * PUPILS * WORDS {
        let (day, pupil) = (uid / WORDS / PUPILS, uid / WORDS % PUPILS + 2);
        let about = json!({"uid": uid, "mode": "solo", "pack": format!("list-{}", day / 7), "clue": "A clue", "clue_shown": false, "hinted": false});
        let facts = json!({"about": about, "answer": word(day / 7, uid % WORDS), "lang": "en", "keys": "abcdefghijklmnopqrstuvwxyz",
            "rules": [0, 6, false], "moves": "word", "gave_up": true});
        add.execute((
            uid,
            pupil,
            1_760_000_000_000 + day * 86_400_000,
            facts.to_string(),
        ))?;
    }
    Ok(db.execute_batch("COMMIT")?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let dir = tempfile::tempdir()?;
    fill(dir.path())?;
    let mut times = Vec::new();
    for _ in 0..5 {
        let app = |creation: &mut eframe::CreationContext<'_>| {
            wordveil::headless(&creation.egui_ctx, dir.path().into()).expect("the game starts")
        };
        let mut game = Harness::builder()
            .with_size(egui::vec2(960.0, 680.0))
            .with_accessibility_check(false)
            .build_eframe(app);
        game.get_by_label("Lists").click_accesskit();
        game.run_steps(5);
        let start = Instant::now();
        game.run_steps(100);
        let frame = start.elapsed() / 100;
        game.get_by_label("Record").click_accesskit();
        while game.query_by_label("Class").is_none() {
            game.step();
        }
        game.get_by_label("Class").click_accesskit();
        let start = Instant::now();
        while game.query_by_label("Have played: 35 of 35").is_none() {
            game.step();
        }
        times.push((start.elapsed(), frame));
    }
    times.sort();
    println!(
        "{} rounds by {PUPILS} pupils, and {LISTS} lists, over {} launches:",
        DAYS * PUPILS * WORDS,
        times.len()
    );
    println!(
        "from the click to the class report: median {:.1?}, slowest {:.1?}",
        times[2].0, times[4].0
    );
    println!("a frame of the Lists screen: {:.2?}", times[2].1);
    Ok(())
}
