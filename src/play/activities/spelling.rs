//! Spelling a word whole: what counts as right, and how a mistake is laid beside the right spelling.

use std::collections::BTreeSet;

use similar::algorithms::{Capture, Compact, Replace, myers};
use unicode_normalization::UnicodeNormalization;

use crate::game::{Alphabet, Word};
use crate::play::dealer::Dealer;
use crate::play::scene::{Column, Correction, Dictation, Next};
use crate::play::table::heading;
use crate::play::{Act, Event, Mode, Offer, Outcome, Prompt, Scene, prompt};
use crate::store::{Answer, Dealt, Run, Spelling};
use crate::words::{self, Pack};

pub(super) fn offers(spelling: &Spelling) -> Vec<Offer> {
    match spelling.answer {
        None => vec![Offer::Spell, Offer::Letter, Offer::Hear, Offer::GiveUp],
        Some(_) => vec![Offer::Hear, Offer::Next],
    }
}

pub(super) fn act(spelling: &mut Spelling, act: Act, dealer: &mut Dealer) {
    match act {
        Act::Spell(typed) if !typed.trim().is_empty() => answer(spelling, &typed, dealer),
        Act::GiveUp => answer(spelling, "", dealer),
        Act::ShowLetter => spelling.shown = spelling.word.places().count().min(spelling.shown + 1),
        // Hearing a word is how a spelling is asked, and no help.
        Act::Hear => dealer.say(spelling.dealt(), true),
        _ => {}
    }
}

fn answer(spelling: &mut Spelling, typed: &str, dealer: &mut Dealer) {
    let kept = typed.trim().chars().filter(|c| !c.is_control());
    let typed: String = kept.take(2 * Word::MAX_CHARS).collect();
    let right = is_right(&typed, spelling.dealt());
    spelling.answer = Some(Answer {
        typed,
        right,
        day: dealer.today(),
    });
    dealer.tell(if right { Event::Won } else { Event::Lost });
    if dealer.profiles.look().speak {
        dealer.say(spelling.dealt(), false);
    }
}

/// `keys` are those that it may need besides the alphabet's.
pub(super) fn scene(
    spelling: &Spelling,
    keys: &[char],
    comes_again: bool,
    dealer: &Dealer,
) -> Scene {
    let Spelling {
        about,
        word,
        alphabet,
        shown,
        answer,
    } = spelling;
    let (dealt, meanings) = (spelling.dealt(), dealer.profiles.meanings());
    let Some(Answer { typed, right, .. }) = answer else {
        let prompt = Prompt::veiled(dealt, meanings);
        let is_bare = prompt.is_empty();
        return Scene::Spelling(Box::new(Dictation {
            heading: heading(dealt),
            prompt,
            alphabet: alphabet.clone(),
            keys: keys.into(),
            start: word
                .places()
                .take(shown + usize::from(is_bare && word.size() > 1))
                .collect(),
            letters: is_bare.then(|| word.size()),
        }));
    };
    let is_misspelled = !right && !typed.is_empty();
    Scene::Correction(Box::new(Correction {
        heading: heading(dealt),
        prompt: Prompt::whole(dealt, meanings),
        word: word.to_string(),
        outcome: Outcome::new(Mode::of(about), *right, *shown > 0),
        mistake: if is_misspelled {
            compare(typed, word.as_str(), alphabet)
        } else {
            Vec::new()
        },
        comes_again,
        next: if about.run.is_some_and(Run::is_at_end) {
            Next::Summary
        } else {
            Next::Word
        },
    }))
}

/// Each character that counts, with the form that it is compared in. Accents count. Case does not, nor a space
/// for a hyphen, nor any mark but an apostrophe.
fn counted(text: &str, alphabet: &Alphabet) -> Vec<(char, char)> {
    let form = |c: char| match alphabet.lower(c) {
        '-' | '‐' | '–' => Some(' '),
        '\'' | '’' | 'ʼ' => Some('\''),
        'ς' => Some('σ'),
        // Many Romanian keyboards still type the cedilla.
        'ş' if alphabet.code() == "ro" => Some('ș'),
        'ţ' if alphabet.code() == "ro" => Some('ț'),
        c if c.is_whitespace() => Some(' '),
        c => {
            (c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c)).then_some(c)
        }
    };
    let mut all: Vec<_> = text
        .nfc()
        .filter_map(|c| Some((c, form(c)?)))
        .skip_while(|&(_, form)| form == ' ')
        .collect();
    all.dedup_by(|a, b| (a.1, b.1) == (' ', ' '));
    all.pop_if(|(_, form)| *form == ' ');
    all
}

fn forms(text: &str, alphabet: &Alphabet) -> Vec<char> {
    counted(text, alphabet)
        .into_iter()
        .map(|(_, form)| form)
        .collect()
}

/// The word may have its own article before it, or be one of its list's alternatives.
fn is_right(typed: &str, dealt: Dealt<'_>) -> bool {
    let with_article = prompt::gloss(dealt, "en").map(words::Gloss::headword);
    let others = with_article
        .iter()
        .chain(&dealt.about.also)
        .map(String::as_str);
    let mut right = others.chain([dealt.word.as_str()]);
    right.any(|right| forms(right, dealt.alphabet) == forms(typed, dealt.alphabet))
}

fn compare(typed: &str, right: &str, alphabet: &Alphabet) -> Vec<Column> {
    let old = forms(typed, alphabet);
    let new = forms(right, alphabet);
    // `capture_diff_slices` does the same, but links every other algorithm too.
    let mut changes = Compact::new(Replace::new(Capture::new()), &old, &new);
    let Ok(()) = myers::diff(&mut changes, &old, 0..old.len(), &new, 0..new.len());
    let changes = changes.into_inner().into_inner().into_ops();
    let typed = counted(typed, alphabet);
    let right = counted(right, alphabet);
    let mut columns = Vec::new();
    for (_, old, new) in changes.iter().map(similar::DiffOp::as_tag_tuple) {
        let old = &typed[old];
        let new = &right[new];
        columns.extend((0..old.len().max(new.len())).map(|at| Column {
            typed: old.get(at).map(|&(c, _)| c),
            right: new.get(at).map(|&(c, _)| c),
            same: old.get(at).map(|&(_, form)| form) == new.get(at).map(|&(_, form)| form),
        }));
    }
    columns
}

/// What must be typed, besides the alphabet's keys, to spell any word of the language or of the list. So no key
/// gives this word away.
pub(super) fn more_keys(dealt: Dealt<'_>, list: Option<&Pack>) -> Vec<char> {
    let alphabet = dealt.alphabet;
    let packs = words::builtin(alphabet.code())
        .iter()
        .map(|pack| &**pack)
        .chain(list);
    let words = packs
        .flat_map(|pack| &pack.entries)
        .map(|entry| &entry.word)
        .chain([dealt.word]);
    let letters = words
        .flat_map(|word| word.as_str().chars())
        .filter(|c| !c.is_ascii_alphabetic());
    let letters: BTreeSet<char> = letters.filter(|c| c.is_alphanumeric()).collect();
    let small: BTreeSet<char> = letters.into_iter().map(|c| alphabet.lower(c)).collect();
    small
        .into_iter()
        .filter(|&c| alphabet.keys().iter().all(|key| key.as_char() != c))
        .chain(['\'', '-', ' '])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_apostrophes_count_but_not_case_or_other_marks() {
        let same = |lang, a, b| {
            Alphabet::new(lang)
                .map(|alphabet| forms(a, &alphabet) == forms(b, &alphabet))
                .unwrap()
        };
        assert!(
            same("fr", " E\u{301}COLE ", "école")
                && same("en", "ice  cream", "Ice-cream!")
                && same("en", "it's", "it’s")
        );
        assert!(
            same("el", "ΉΛΙΟΣ", "ήλιος")
                && same("tr", "ILIK", "ılık")
                && same("ro", "peşte", "pește")
        );
        assert!(
            !same("fr", "ecole", "école")
                && !same("en", "its", "it's")
                && !same("en", "icecream", "ice cream")
        );
        assert!(!same("de", "Strasse", "Straße") && !same("ru", "еж", "ёж"));
    }

    #[test]
    fn a_slip_does_not_shift_the_letters_after_it() {
        let columns = compare("neccesery", "necessary", &Alphabet::english());
        let row = |side: fn(&Column) -> Option<char>| {
            columns
                .iter()
                .map(|column| side(column).unwrap_or('_'))
                .collect::<String>()
        };
        assert_eq!(row(|column| column.typed).replace('_', ""), "neccesery");
        assert_eq!(row(|column| column.right).replace('_', ""), "necessary");
        assert_eq!(columns.iter().filter(|column| column.same).count(), 7);
    }
}
