//! What the check warns of, and what it leaves alone.

use super::*;

const WORDS: &str = "otter\nheron\nbadger\nmeadow\npebble";
const PAIRS: &str = "otter - swims on its back\nheron - a tall grey bird\nbadger - digs at night\nmeadow - a field of grass";

#[test]
fn each_kind_of_doubtful_entry_has_its_warning() {
    let long = "swims ".repeat(100);
    for (list, expected) in [
        (format!("{WORDS}\nwr#en"), "wr#en: StrayMark('#')"),
        (
            format!("{WORDS}\nsolemn (silent e"),
            "solemn (silent e: OpenBracket",
        ),
        (format!("{PAIRS}\nwren - {long}"), "wren: ClueCut"),
        (
            "otter,swims well\nheron,tall,grey bird\nwren,sings well".into(),
            "heron: ClueCut",
        ),
        (
            format!("{WORDS}\nneccessary\nrecieve"),
            "neccessary: Misspelt(\"necessary\")|recieve: Misspelt(\"receive\")",
        ),
        (
            "Otter\nHeron\nSeperate\nTommorow".into(),
            "Seperate: Misspelt(\"separate\")|Tommorow: Misspelt(\"tomorrow\")",
        ),
    ] {
        assert_eq!(warned(&paste(&list)).join("|"), expected, "{list}");
    }
}

#[test]
fn a_clean_list_has_no_warning() {
    for list in [
        &format!("Mars\n{WORDS}\nFebruary\ndon't\nice cream\nNew York"),
        &format!("{PAIRS}\nwren"),
        "colour\ncentre\nrealise\ntravelled\ndefence\nphotosynthesis\nmitosis\nthanks",
        "Paris\n\nLondon\nMadrid\nRome",
        "Look before you leap\nPractice makes perfect\nStar Wars: A New Hope\nLet sleeping dogs lie",
        "der Hund\tdog\ndie Katze\tcat\nsich freuen\tto be glad",
        "ingenuous\nclimatic\nadoptive\nfulfil\ncandid\nfrugal\nmodest\nsincere\ngenuine",
        "look after\ngive up\nput up with\nfind out",
    ] {
        assert_eq!(warned(&paste(list)), [""; 0], "{list}");
    }
}

#[test]
fn no_built_in_pack_has_a_warning() {
    for pack in
        crate::words::languages().flat_map(|alphabet| crate::words::builtin(alphabet.code()))
    {
        let list = paste(&export(
            &pack.name,
            &pack.alphabet,
            &pack.entries,
            Format::Text,
        ));
        assert_eq!(warned(&list), [""; 0], "{}", pack.id);
    }
}
