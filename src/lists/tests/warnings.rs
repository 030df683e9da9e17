//! What the check warns of, and what it leaves alone.

use super::*;

const WORDS: &str = "otter\nheron\nbadger\nmeadow\npebble";
const PAIRS: &str = "otter - swims on its back\nheron - a tall grey bird\nbadger - digs at night\nmeadow - a field of grass";

#[test]
fn each_kind_of_doubtful_entry_has_its_warning() {
    let long = "swims ".repeat(100);
    for (list, expected) in [
        (format!("Mars\n\n{WORDS}"), "Mars: Title"),
        (format!("Farm animals\n{WORDS}"), "Farm animals: Title"),
        (
            format!("{WORDS}\nunderline the vowels in red"),
            "underline the vowels in red: Task",
        ),
        (
            format!("{PAIRS}\nHomework - use each in a sentence"),
            "Homework: Task",
        ),
        (
            format!("{WORDS}\n\nBest wishes\nSam"),
            "Best wishes: Letter|Sam: Letter",
        ),
        (
            "Sana,Käännös\nkoira,dog\nkissa,cat\ntalo,house".into(),
            "Sana: Header",
        ),
        (
            "Country,Capital\nFrance,Paris\nSpain,Madrid\nKenya,Nairobi".into(),
            "Country: Header",
        ),
        (format!("{WORDS}\nwr#en"), "wr#en: StrayMark('#')"),
        (
            format!("{WORDS}\nsolemn (silent n"),
            "solemn (silent n: OpenBracket",
        ),
        (
            format!("{WORDS}\nwe will have a test on these"),
            "we will have a test on these: Sentence",
        ),
        (
            format!("{PAIRS}\nnear the sea\nwren - tiny"),
            "near the sea: RestOfClue",
        ),
        (format!("{PAIRS}\nwren - {long}"), "wren: ClueCut"),
        (format!("{PAIRS}\nwren - a bird (small"), "wren: ClueCut"),
        (
            "otter,swims well\nheron,tall,grey bird\nwren,sings well".into(),
            "heron: ClueCut",
        ),
        (
            "word,clue,\nmast,holds the sail,\ndeck,,a floor\nhull,,the body".into(),
            "deck: CluesLost",
        ),
        (
            format!("{WORDS}\nneccessary\nrecieve"),
            "neccessary: Misspelt(\"necessary\")|recieve: Misspelt(\"receive\")",
        ),
        (
            "Otter\nHeron\nSeperate\nTommorow".into(),
            "Seperate: Misspelt(\"separate\")|Tommorow: Misspelt(\"tomorrow\")",
        ),
        ("ħobż\nġobon\nċirasa".into(), "ħobż: NoAlphabet"),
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
        "look after\ngive up\nput up with\nfind out",
    ] {
        assert_eq!(warned(&paste(list)), [""; 0], "{list}");
    }
    let expected: serde_json::Value = serde_json::from_slice(&sample("expected.json")).unwrap();
    for name in expected.as_object().unwrap().keys() {
        assert_eq!(warned(&open(&sample(name)).unwrap()), [""; 0], "{name}");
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
