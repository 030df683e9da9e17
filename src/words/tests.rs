//! What can be checked of the built-in words, and the rules of dealing.

use std::collections::{HashMap, HashSet};

use jiff::civil::date;
use rand::SeedableRng;
use rand::rngs::StdRng;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::*;
use crate::game::{Alphabet, Word};

/// The words of a text, in lower case and without accents.
fn tokens(text: &str) -> Vec<String> {
    let plain: String = text
        .to_lowercase()
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .collect();
    plain
        .split(|c: char| !c.is_alphabetic())
        .filter(|token| !token.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Whether the clue holds the answer, its stem, or one end of it if it is a compound.
fn leaks(answer: &str, clue: &str) -> bool {
    let (parts, long) = (tokens(answer), |text: &str| text.chars().count() >= 4);
    let main_parts = parts
        .iter()
        .filter(|part| long(part) || !parts.iter().any(|other| long(other)));
    let clue = tokens(clue);
    main_parts.into_iter().any(|part| {
        let stem: String = part
            .chars()
            .take(part.chars().count().saturating_sub(3).max(4))
            .collect();
        clue.iter().any(|token| {
            token.starts_with(&stem)
                || (long(part) && token.contains(part))
                || (long(token) && (part.starts_with(token) || part.ends_with(token)))
        })
    })
}

#[test]
fn the_leak_check_catches_stems_and_compounds() {
    assert!(
        leaks("cat", "Cats purr.")
            && leaks("teacher", "They teach.")
            && leaks("sunflower", "A tall flower.")
    );
    assert!(leaks("sea lion", "No LION.") && !leaks("sea lion", "It barks by the sea."));
}

#[test]
fn every_language_has_enough_words_and_every_line_is_read() {
    assert_eq!(languages().count(), 20);
    for code in languages().map(Alphabet::code) {
        let files = pack::FILES.get_dir(code);
        let (words, categories) = if code == "en" {
            (6000, 30)
        } else {
            (if files.is_some() { 1000 } else { 500 }, 10)
        };
        assert!(
            familiar(code).len() >= words && builtin(code).len() >= categories,
            "{code}"
        );
        assert!(
            builtin(code)
                .iter()
                .all(|pack| pack.entries.len() >= if files.is_some() { 60 } else { 25 }),
            "{code}"
        );
        for pack in builtin(code) {
            assert!(
                matches!(pack.category(), Category::Builtin(_))
                    && pack.category().name(code) == pack.name,
                "{}",
                pack.id
            );
        }
        let lines = files
            .into_iter()
            .flat_map(|dir| dir.files())
            .flat_map(|file| file.contents_utf8().unwrap().lines().skip(1));
        lines.for_each(|line| {
            assert!(
                pack::entry(line).is_some(),
                "{line:?} is not `word | level | clue`"
            )
        });
    }
}

#[test]
fn every_language_names_every_picture_and_deals_it() {
    let pictures = |code| {
        things::all(code)
            .iter()
            .map(|thing| thing.picture)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (
            pictures("en").len(),
            pictures("en").iter().collect::<HashSet<_>>().len()
        ),
        (520, 520)
    );
    for code in languages().map(Alphabet::code) {
        assert_eq!(
            (pictures(code), things::entries(code).count()),
            (pictures("en"), 520),
            "{code}"
        );
        let dealt = familiar(code)
            .into_iter()
            .filter_map(|word| Thing::named(&word, code, true));
        assert!(dealt.count() >= 500, "{code}");
    }
    let kiwi = Word::new("kiwi").unwrap();
    assert_eq!(
        [true, false].map(|builtin| Thing::named(&kiwi, "en", builtin).is_some()),
        [false, true]
    );
}

#[test]
fn every_word_of_another_language_has_a_meaning_in_each_of_the_interfaces() {
    for (code, into) in languages()
        .map(Alphabet::code)
        .flat_map(|code| ["en", "es", "fr", "de", "pt", "it", "ru"].map(|into| (code, into)))
    {
        for word in familiar(code).iter().filter(|_| code != "en") {
            assert_eq!(
                Gloss::of(word, code, Some(""), into).map(|gloss| gloss.meaning.is_some()),
                Some(code != into),
                "{word} in {into}"
            );
        }
    }
}

#[test]
fn a_headword_has_its_article_or_its_gender() {
    let bee = Thing::named(&Word::new("bee").unwrap(), "en", true).unwrap();
    let headword = |code| {
        Gloss::of(
            &Word::new(bee.translated(code).unwrap().word).unwrap(),
            code,
            Some(""),
            "en",
        )
        .unwrap()
        .headword()
    };
    assert_eq!(
        ["de", "it", "pl", "fi"].map(headword),
        ["die Biene", "un’ape", "pszczoła (f.)", "mehiläinen"]
    );
}

#[test]
fn no_word_or_clue_comes_twice_and_no_clue_leaks_its_word() {
    for alphabet in languages() {
        let (mut words, mut clues) = (HashSet::new(), HashSet::new());
        for Entry { word, clue, .. } in builtin(alphabet.code())
            .iter()
            .flat_map(|pack| &pack.entries)
        {
            let clue = clue.as_deref().unwrap();
            assert!(
                words.insert(alphabet.small(word.as_str()).replace([' ', '-'], "")),
                "{word} comes twice"
            );
            assert!(
                clues.insert(clue) && (10..=90).contains(&clue.chars().count()),
                "{word}: {clue}"
            );
            assert!(!leaks(word.as_str(), clue), "{word}: {clue}");
            assert_eq!(
                &alphabet.covering([word]),
                alphabet,
                "{word} has a letter with no key"
            );
        }
    }
}

#[test]
fn the_daily_word_is_pinned() {
    let word = |code, day| daily::word(code, day).unwrap().1.word.to_string();
    assert_eq!(word("en", date(2026, 1, 1)), "toiletries");
    assert_eq!(word("en", date(2027, 3, 14)), "brainteaser");
    assert_eq!(word("en", date(2025, 12, 31)), "shrimp");
    assert_eq!(word("ru", date(2028, 2, 29)), "листопад");
    // A clue may be corrected, but no word of any schedule may change or move.
    let days = || {
        date(2026, 1, 1)
            .series(jiff::Span::new().days(1))
            .take(1461)
    };
    let id = |codes: &'static str| {
        crate::store::stable_id(
            codes
                .split(' ')
                .flat_map(|code| days().map(move |day| word(code, day)))
                .collect::<String>(),
        )
    };
    assert_eq!(id("en es fr de pt it ru"), 1_377_969_865_254_065_680);
    assert_eq!(
        id("nl pl cs hu ro sv fi da no tr el uk bg"),
        1_990_620_877_002_176_000
    );
}

fn pool(words: &[&str]) -> Vec<Word> {
    words.iter().map(|word| Word::new(word).unwrap()).collect()
}

#[test]
fn levels_go_by_how_familiar_a_word_is() {
    let level = |word: &Word| find("en", word).unwrap().1.level;
    assert!(
        pool(&[
            "cat", "dog", "sun", "book", "house", "tree", "bird", "school"
        ])
        .iter()
        .all(|word| level(word) == Level::Easy)
    );
    assert!(
        pool(&["dormouse", "wolverine", "porcupine"])
            .iter()
            .all(|word| level(word) > Level::Easy)
    );
}

#[test]
fn each_word_not_yet_dealt_is_equally_likely() {
    let (pool, mut rng) = (
        pool(&["a", "bb", "cccccccc", "dealt"]),
        StdRng::seed_from_u64(1),
    );
    let (dealt, mut counts) = (HashSet::from(["dealt".to_owned()]), HashMap::new());
    for _ in 0..3000 {
        *counts
            .entry(draw(&pool, |word| word, &dealt, None, &mut rng).unwrap().0)
            .or_insert(0) += 1;
    }
    assert!(
        counts.len() == 3 && counts.values().all(|count| (900..1100).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_clue_shows_its_answer_masked() {
    for (answer, clue, shown) in [
        (
            "otter",
            "OTTERS hold hands; an otter floats.",
            "_____S hold hands; an _____ floats.",
        ),
        ("café", "A cafe\u{301} or a cafe.", "A _____ or a _____."),
        ("sea lion", "A sea-lion barks.", "A _____-_____ barks."),
        (
            "cat",
            "Cats cannot educate a catalogue.",
            "_____s cannot educate a catalogue.",
        ),
        (
            "der Kuchen",
            "Oma backt einen Kuchen.",
            "Oma backt einen _____.",
        ),
        (
            "to ring",
            "Bells ring to wake us.",
            "Bells _____ to wake us.",
        ),
        ("l'école", "Une école.", "Une _____."),
        ("sich freuen", "Wir freuen uns.", "Wir _____ uns."),
        (
            "a",
            "A letter and an article.",
            "_____ letter and an article.",
        ),
    ] {
        assert_eq!(
            masked(clue, &Word::new(answer).unwrap(), &Alphabet::english()),
            shown
        );
    }
}

#[test]
fn the_beginners_table_is_whole_in_every_language() {
    assert_eq!(
        (
            courses::TABLE.len(),
            courses::BASICS
                .lines()
                .filter(|it| !it.is_empty() && !it.starts_with('#'))
                .count()
        ),
        (1_000, 1_000)
    );
    for lang in courses::COLUMNS {
        let course = courses::basics(lang, false).unwrap();
        assert!(
            course.entries.len() > 970 && pack(&course.id) == Some(course),
            "{lang}"
        );
        for (entry, into) in course
            .entries
            .iter()
            .flat_map(|entry| courses::COLUMNS.map(|into| (entry, into)))
        {
            assert_eq!(
                Gloss::of(&entry.word, lang, Some(&course.id), into)
                    .unwrap()
                    .meaning
                    .is_some(),
                into != lang
            );
        }
    }
}

#[test]
fn a_meaning_belongs_to_its_word_and_a_headword_says_its_gender() {
    let gloss = |word, lang: &str, pack| {
        let gloss = Gloss::of(
            &Word::new(word).unwrap(),
            lang,
            Some(&format!("{lang}-{pack}")),
            "en",
        )
        .unwrap();
        format!("{} = {}", gloss.headword(), gloss.meaning.unwrap())
    };
    assert_eq!(gloss("ala", "es", "animals"), "el ala (f.) = wing");
    assert_eq!(gloss("sapo", "pt", "animals"), "o sapo = toad");
    assert_eq!(gloss("eau", "fr", "basics"), "l’eau (f.) = water");
    assert_eq!(gloss("Mutter", "de", "basics"), "die Mutter = mother");
    assert_eq!(
        gloss("lieben", "de", "basics"),
        "lieben = to love (someone)"
    );
}

#[test]
fn school_lists_have_a_sentence_for_each_word_in_either_spelling() {
    for (american, has, lacks) in [
        (false, "favourite", "favorite"),
        (true, "favorite", "favourite"),
    ] {
        let entries: Vec<&Entry> = courses::school(american)
            .iter()
            .flat_map(|list| &list.entries)
            .collect();
        assert_eq!(
            entries.len(),
            courses::SCHOOL
                .lines()
                .filter(|it| !it.is_empty() && !it.starts_with('#'))
                .count()
        );
        for Entry { word, clue, .. } in &entries {
            let clue = clue.as_deref().unwrap();
            assert!(
                masked(clue, word, &Alphabet::english()).contains(BLANK) && !clue.contains('~'),
                "{word}: {clue}"
            );
        }
        let is_in = |word| entries.iter().any(|it| it.word.as_str() == word);
        assert!(
            ["said", "was", "of", has].into_iter().all(is_in)
                && !is_in(lacks)
                && courses::school(american).len() >= 64
        );
    }
    assert!(!familiar("en").iter().any(|word| word.as_str() == "said"));
}

#[test]
fn each_homophone_stands_in_its_sentence() {
    for line in dictation::HOMOPHONES
        .lines()
        .filter(|line| !line.is_empty())
    {
        let [lang, word, sentence] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (word, alphabet) = (Word::new(word).unwrap(), Alphabet::new(lang).unwrap());
        assert!(
            masked(sentence, &word, &alphabet).contains(BLANK)
                && homophone_sentence(&word, &alphabet).is_some(),
            "{line}"
        );
    }
}
