//! Words for prompts, spellings and the summary of a run.

use super::{class, rounds};
use crate::play::child::{Child, Place};
use crate::play::scene::{Column, Correction, Dictation, Mark, Recap, RecapWord};
use crate::play::{Learned, Prompt};

const MOST_CHOICES_SAID: usize = 12;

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
    let parts = [
        start,
        spelling.letters.map(|n| t!("spell-letters", n = n)),
        spelling.pattern.clone(),
    ];
    parts
        .into_iter()
        .flatten()
        .reduce(|a, b| format!("{a} {b}"))
}

/// What stands in for the voice, where the word is asked by ear.
pub fn unspoken(spelling: &Dictation) -> Option<String> {
    match &spelling.unspoken {
        Some(letters) => Some(t!("spell-unspoken", letters = letters)),
        None => spelling.heading.mode.is_test().then(|| t!("test-unspoken")),
    }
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
pub fn verdict(Correction { word, mark, .. }: &Correction) -> String {
    match mark {
        Mark::Right => t!("spell-right-is", word = word),
        Mark::Capital | Mark::Umlaut => t!("spell-nearly-is", word = word),
        Mark::Article | Mark::Wrong => t!("spell-wrong-is", word = word),
    }
}

/// What there is to say of a spelling that no row of letters shows.
pub fn remarks(it: &Correction) -> Vec<String> {
    let remark = match it.mark {
        Mark::Capital => Some(t!("spell-capital")),
        Mark::Umlaut => Some(t!("spell-umlaut")),
        _ => None,
    };
    let is_shown_whole = it.mark != Mark::Right && it.mistake.is_empty() && !it.typed.is_empty();
    let typed =
        is_shown_whole.then(|| t!("labelled", label = t!("spell-yours"), value = &it.typed));
    [
        typed,
        remark,
        it.article
            .map(|article| t!("spell-article", article = article)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// "der Gürtel · belt", or the word alone.
pub fn entry(word: &str, prompt: &Prompt) -> String {
    super::dotted(
        [prompt.headword.clone().unwrap_or(word.into())]
            .into_iter()
            .chain(prompt.meaning.clone()),
    )
}

pub fn next_due(recap: &Recap) -> Option<String> {
    recap
        .next_due
        .map(|(days, n)| t!("learn-next-due", days = days, n = n))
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

pub fn recap_headline(
    Recap {
        heading,
        spelled,
        right,
        total,
        ..
    }: &Recap,
) -> String {
    if heading.mode.is_test() {
        class::mark((*right, *total))
    } else if *spelled {
        t!("recap-spelled", n = *right, total = *total)
    } else {
        t!("recap-found", n = *right, total = *total)
    }
}

/// Which test it was, and when.
pub fn test_title(Recap { heading, day, .. }: &Recap) -> String {
    super::dotted([
        rounds::origin(heading.mode, heading.category.as_ref()),
        super::date(*day),
    ])
}

/// What a child is at, for a screen reader. It says the word, as the game's own voice would.
pub fn child(Child { place, at, .. }: &Child) -> Vec<String> {
    let Place::Word(word) = place else {
        return vec![if let Place::Path = place {
            t!("stop-n", n = at + 1)
        } else {
            t!("well-done")
        }];
    };
    let tiles = word
        .tiles
        .iter()
        .map(|tile| tile.clone().unwrap_or_else(|| t!("place-blank", n = 1)));
    let left = word
        .choices
        .iter()
        .filter(|key| !word.wrong.contains(key) && word.shown.is_none_or(|shown| shown == **key));
    let asked = match word.earned {
        Some(_) => t!("well-done"),
        None if left.clone().count() > MOST_CHOICES_SAID => t!("pick-a-letter"),
        None => t!(
            "child-choices",
            letters = spelled_out(&left.map(|key| key.as_char()).collect::<String>())
        ),
    };
    vec![
        word.sticker.word.to_string(),
        tiles.collect::<Vec<_>>().join(", "),
        asked,
    ]
}

/// The words that went wrong, in a test with what was typed.
pub fn recap_missed<'a>(recap: &'a Recap) -> Option<String> {
    let missed = recap.words.iter().filter(|word| !word.right);
    let typed = |it: &'a RecapWord| it.typed.as_deref().filter(|_| recap.heading.mode.is_test());
    let words: Vec<String> = missed.map(|it| class::slip(&it.word, typed(it))).collect();
    (!words.is_empty()).then(|| t!("recap-again", words = words.join(", ")))
}
