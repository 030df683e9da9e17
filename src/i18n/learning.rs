//! Words for prompts, spellings and the summary of a run.

use crate::play::scene::{Column, Correction, Dictation, Recap};
use crate::play::{Learned, Prompt};

/// "der Gürtel · belt", as far as either may be shown.
pub fn gloss(prompt: &Prompt) -> Option<String> {
    match (&prompt.headword, &prompt.meaning) {
        (Some(headword), Some(meaning)) => Some(format!("{headword} · {meaning}")),
        (None, Some(meaning)) => Some(t!("meaning-is", meaning = meaning)),
        (headword, None) => headword.clone(),
    }
}

/// The meaning and the clue together.
pub fn cue(prompt: &Prompt) -> Option<String> {
    gloss(prompt)
        .into_iter()
        .chain(prompt.clue.clone())
        .reduce(|gloss, clue| format!("{gloss} · {clue}"))
}

/// "It starts with n. 9 letters."
pub fn start(spelling: &Dictation) -> Option<String> {
    let start = (!spelling.start.is_empty()).then(|| t!("spell-start", start = &spelling.start));
    start
        .into_iter()
        .chain(spelling.letters.map(|n| t!("spell-letters", n = n)))
        .reduce(|a, b| format!("{a} {b}"))
}

pub fn character(c: char) -> String {
    match c {
        ' ' => t!("place-space"),
        '-' => t!("place-hyphen"),
        '\'' | '’' => t!("place-apostrophe"),
        c => c.into(),
    }
}

/// "c, a, t", so that a screen reader spells it out.
pub fn spelled_out(text: &str) -> String {
    text.chars().map(character).collect::<Vec<_>>().join(", ")
}

/// Each slip in words: "a, not e; s is missing".
pub fn slips(mistake: &[Column]) -> String {
    let slip = |column: &Column| match (column.typed.map(character), column.right.map(character)) {
        (Some(typed), Some(right)) => t!("slip-wrong", right = right, typed = typed),
        (Some(typed), None) => t!("slip-extra", typed = typed),
        (None, right) => t!("slip-missing", right = right.unwrap_or_default()),
    };
    mistake
        .iter()
        .filter(|column| !column.same)
        .map(slip)
        .collect::<Vec<_>>()
        .join("; ")
}

/// The mistake on two lines, with a third that points at the slips.
pub fn mistake_lines(mistake: &[Column]) -> String {
    let line = |cell: fn(&Column) -> char| mistake.iter().map(cell).collect::<String>();
    let marks = line(|column| if column.same { ' ' } else { '^' });
    format!(
        "{}\n{}\n{}",
        line(|column| column.typed.unwrap_or('_')),
        line(|column| column.right.unwrap_or('_')),
        marks.trim_end()
    )
}

/// How a spelling went, with the word.
pub fn verdict(Correction { word, outcome, .. }: &Correction) -> String {
    if outcome.is_success() {
        t!("spell-right-is", word = word)
    } else {
        t!("spell-wrong-is", word = word)
    }
}

/// "3 known · 5 learning · 2 due".
pub fn progress(
    Learned {
        known,
        learning,
        due,
    }: Learned,
) -> String {
    t!(
        "learn-progress",
        known = known,
        learning = learning,
        due = due
    )
}

pub fn recap_headline(recap: &Recap, no_verdicts: bool) -> String {
    match recap.spelled {
        _ if no_verdicts => t!("well-done"),
        true => t!("recap-spelled", n = recap.right, total = recap.total),
        false => t!("recap-found", n = recap.right, total = recap.total),
    }
}

/// The words that went wrong.
pub fn recap_missed(recap: &Recap) -> Option<String> {
    let words: Vec<&str> = recap
        .words
        .iter()
        .filter(|word| !word.right)
        .map(|word| word.word.as_str())
        .collect();
    (!words.is_empty()).then(|| t!("recap-again", words = words.join(", ")))
}
