//! Times `wordveil packs import` on lists of growing size, and measures its peak memory on Linux.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SIZES: [usize; 3] = [10, 10_000, 100_000];
const RUNS: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    println!("format    words   time (ms)   memory above 10 words (MiB)");
    for format in ["txt", "csv", "json", "kvtml"] {
        let mut base = None;
        for size in SIZES {
            let file = folder.path().join(format!("{size}.{format}"));
            fs::write(&file, list(format, size))?;
            let mut runs = (0..RUNS)
                .map(|_| import(&file))
                .collect::<Result<Vec<_>, _>>()?;
            runs.sort();
            let peak = runs.iter().filter_map(|&(_, peak)| peak).max();
            base = base.or(peak);
            let extra = peak
                .zip(base)
                .map(|(peak, base)| peak.saturating_sub(base) as f64 / 1024.0);
            let extra = extra.map_or("not measured".into(), |extra| format!("{extra:.1}"));
            println!(
                "{format:<6} {size:>8} {:>11} {extra:>13}",
                runs[RUNS / 2].0.as_millis()
            );
        }
    }
    let file = folder.path().join("padded.csv");
    fs::write(
        &file,
        format!(
            "{}Word,Clue\n{}",
            ",".repeat(480_000),
            "otter,Swims\n".repeat(40_000)
        ),
    )?;
    println!(
        "a header after 480,000 empty cells: {} ms",
        import(&file)?.0.as_millis()
    );
    Ok(())
}

/// A list of different words, each with a clue.
fn list(format: &str, size: usize) -> String {
    let entries = (0..size).map(|n| {
        (
            word(n),
            format!("Rhymes with {}, or very nearly", word(n + 1)),
        )
    });
    let lines = |line: fn((String, String)) -> String, between| {
        entries.map(line).collect::<Vec<_>>().join(between)
    };
    match format {
        "txt" => lines(|(word, clue)| format!("{word} - {clue}"), "\n"),
        "csv" => format!(
            "Word,Clue\n{}",
            lines(|(word, clue)| format!("{word},\"{clue}\""), "\n")
        ),
        "json" => format!(
            "[{}]",
            lines(
                |(word, clue)| format!(r#"{{"word": "{word}", "clue": "{clue}"}}"#),
                ",\n"
            )
        ),
        _ => {
            let entry = |(word, clue)| {
                format!(
                    r#"<entry><translation id="0"><text>{word}</text><comment>{clue}</comment></translation></entry>"#
                )
            };
            format!(
                "<kvtml version=\"2.0\"><entries>\n{}\n</entries></kvtml>",
                lines(entry, "\n")
            )
        }
    }
}

/// The number's four digits in base 60, each as a syllable.
fn word(number: usize) -> String {
    let syllable = |digit: usize| [b"bdfgklmnprst"[digit / 5], b"aeiou"[digit % 5]].map(char::from);
    (0..4)
        .flat_map(|place| syllable(number / 60_usize.pow(place) % 60))
        .collect()
}

/// How long an import into an empty data folder takes, and its peak memory in KiB.
fn import(file: &Path) -> Result<(Duration, Option<u64>), Box<dyn Error>> {
    let data = tempfile::tempdir()?;
    let start = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_wordveil"))
        .args(["packs", "import"])
        .arg(file)
        .arg("--data-dir")
        .arg(data.path())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let mut peak = None;
    loop {
        // The figure is gone once the process ends, so it has to be polled.
        peak = peak.max(peak_memory(child.id()));
        match child.try_wait()? {
            Some(status) if status.success() => return Ok((start.elapsed(), peak)),
            Some(status) => {
                return Err(format!("importing {} failed: {status}", file.display()).into());
            }
            None => std::thread::sleep(Duration::from_micros(500)),
        }
    }
}

fn peak_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
