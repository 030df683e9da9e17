//! Copies the pictures in use out of Twemoji, so that the rest are not linked, and gives a Windows program its icon
//! and version. It also rebuilds the game when a pack or a translation is added, which `include_dir!` would miss.

use std::error::Error;
use std::path::Path;

use twemoji_assets::svg::SvgTwemojiAsset;

/// Those on buttons and beside figures.
const ICONS: &str = "🔊 💡 ☀️ ⏳ 🏆 🔥 🎈 😈 🏅 💌 📖 📒 🏠 🔒 🐉 💎 🌲 🌫️ 🌋 🌵 ⛈️ 🌉 🧊 🦇 🏛️ 🌬️ 🔭 ☂️ 🍯 🪶 🍀 🚩 🧭 🎺 🏮 🛡️ 🕸️ 🎻 ⭐ 🌙 🌳 🐟 🍎 🚗 🔑";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    if std::env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        winresource::WindowsResource::new()
            .set_icon("assets/desktop/icon.ico")
            .set("ProductName", "Wordveil")
            .set("FileDescription", "Wordveil")
            .compile()?;
    }
    let things = std::fs::read_to_string("assets/pictures/things.txt")?;
    let basics = std::fs::read_to_string("assets/courses/basics.txt")?;
    let path = std::fs::read_to_string("assets/courses/path-en.txt")?;
    let covers = std::fs::read_to_string("assets/pictures/covers.txt")?;
    let faces = std::fs::read_to_string("assets/pictures/faces.txt")?;
    let mut drawings = Vec::new();
    for emoji in things
        .lines()
        .chain(covers.lines())
        .filter_map(|line| line.split(' ').next())
        .chain(
            basics
                .lines()
                .filter_map(|line| line.split(' ').next())
                .filter(|first| !first.is_ascii()),
        )
        .chain(path.split_whitespace().filter(|part| !part.is_ascii()))
        .chain(ICONS.split(' '))
        .chain(faces.split_whitespace())
        .collect::<std::collections::BTreeSet<_>>()
    {
        let art = SvgTwemojiAsset::from_emoji(emoji)
            .or_else(|| SvgTwemojiAsset::from_emoji(&emoji.replace('\u{fe0f}', "")));
        drawings.push((emoji, **art.ok_or(format!("Twemoji has no {emoji}"))?));
    }
    Ok(std::fs::write(
        Path::new(&std::env::var("OUT_DIR")?).join("drawings.rs"),
        format!("&{drawings:?}"),
    )?)
}
