//! Learns a list of 10,000 words through the window, without a display, and times the step to each next word.

use std::error::Error;
use std::process::Command;
use std::time::{Duration, Instant};

use egui::Event;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

const WORDS: usize = 10_000;
/// The new words of a sitting.
const SITTING: usize = 5;
/// The words after the first 10,000, which are the ones that are timed.
const TIMED: usize = 250;

fn word(number: usize) -> String {
    let letters = [1, 26, 26 * 26].map(|unit| char::from(b'a' + (number / unit % 26) as u8));
    format!("wo{}", String::from_iter(letters))
}

/// Gives the time from the press to the end of the frame that acts on it, and the one that shows it.
fn press<App>(window: &mut Harness<'_, App>, name: &str) -> Duration {
    window
        .get_all_by_label(name)
        .next_back()
        .inspect(|control| control.click_accesskit());
    let start = Instant::now();
    window.run_steps(2);
    start.elapsed()
}

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let (list, data) = (folder.path().join("many.txt"), folder.path().join("data"));
    std::fs::write(
        &list,
        (0..WORDS + TIMED).fold("#language: en\n".to_owned(), |text, number| {
            text + &format!("{}\tNumber {number}.\n", word(number))
        }),
    )?;
    Command::new(env!("CARGO_BIN_EXE_wordveil"))
        .args(["packs", "import"])
        .arg(list)
        .arg("--data-dir")
        .arg(&data)
        .status()?;
    let app = |creation: &mut eframe::CreationContext<'_>| {
        wordveil::headless(&creation.egui_ctx, data).expect("the game starts")
    };
    let mut window = Harness::builder()
        .with_size(egui::vec2(960.0, 680.0))
        .with_accessibility_check(false)
        .build_eframe(app);
    press(&mut window, "Lists");
    press(&mut window, "Learn: many");
    let (mut next_words, mut next_sittings) = (Vec::new(), Vec::new());
    for first in (0..WORDS + TIMED).step_by(SITTING) {
        for step in 0..2 * SITTING {
            let is_asked = |number: &usize| {
                window
                    .query_all_by_label_contains(&format!("Number {number}."))
                    .next()
                    .is_some()
            };
            let number = (first..first + SITTING)
                .find(is_asked)
                .ok_or("no word is asked")?;
            if step < SITTING {
                press(&mut window, "Hide it, and find it");
            }
            window.event(Event::Text(word(number)));
            window.step();
            if step >= SITTING {
                press(&mut window, "Check");
            }
            let time = press(
                &mut window,
                if step + 1 < 2 * SITTING {
                    "Next word"
                } else {
                    "See the summary"
                },
            );
            next_words.extend((first >= WORDS).then_some(time));
        }
        let time = press(&mut window, "Learn more words");
        next_sittings.extend((first >= WORDS).then_some(time));
    }
    for (what, mut times) in [
        ("the next word", next_words),
        ("the first word of a sitting", next_sittings),
    ] {
        times.sort();
        println!(
            "{what:<28} median {:.1?}   slowest {:.1?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    Ok(())
}
