//! Dropping, editing and bringing back rows, and changing what the columns are for.

use super::*;
use crate::game::WordError;

const LIST: &str = "Week 9\notter - swims\nneccessary - needed\nheron - wades\nbadger - digs";

fn typed(word: &str, clue: &str) -> [String; 2] {
    [word.into(), clue.into()]
}

#[test]
fn changes_hold_when_the_list_is_read_again() {
    let changes = vec![
        Change::Edit("neccessary".into(), typed("necessary / needful", "must be")),
        Change::Drop("otter".into(), true),
        Change::Drop("heron".into(), true),
        Change::Drop("heron".into(), false),
        Change::Restore("Week 9".into(), typed("week", "")),
    ];
    let mut import = paste(LIST);
    assert_eq!(warned(&import).len(), 1);
    changes
        .iter()
        .for_each(|change| import.change(change).unwrap());
    assert_eq!(
        (
            warned(&import).len(),
            import.skipped().count(),
            import.kept().len()
        ),
        (0, 0, 4)
    );
    let again = paste_with(
        &format!("{LIST}\nwren - sings"),
        &Options {
            changes,
            ..Options::default()
        },
    );
    let words = |import: Import| {
        import
            .into_entries()
            .iter()
            .map(|entry| entry.answers())
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(words(import), "week, necessary / needful, heron, badger");
    assert_eq!(
        words(again),
        "week, necessary / needful, heron, badger, wren"
    );
}

#[test]
fn a_change_that_would_spoil_the_list_is_refused() {
    let mut import = paste(LIST);
    assert_eq!(
        import.change(&Change::Edit("otter".into(), typed("HERON", ""))),
        Err(Refusal::Duplicate)
    );
    assert_eq!(
        import.change(&Change::Edit("otter".into(), typed("42", ""))),
        Err(Refusal::Word(WordError::NoLetters))
    );
    assert_eq!(import, paste(LIST));
    assert_eq!(
        paste("otter").change(&Change::Drop("otter".into(), true)),
        Err(Refusal::LastWord)
    );
}

#[test]
fn words_and_clues_change_places_with_their_language() {
    let import = paste_with(
        "English,Español\ncat,gato\ndog,perro",
        &Options {
            uses: [(1, vec![Use::Clue, Use::Word])].into(),
            ..Options::default()
        },
    );
    assert_eq!(
        (shown(&import).as_str(), import.alphabet.code()),
        ("gato=cat ¦ perro=dog", "es")
    );
}
