//! Words for what happens in a round.

use super::{caption, date};
use crate::game::{Alphabet, Board, Guess, Place, Played, Refusal, RuleSet, Rules};
use crate::play::{Caption, RoundView};
use crate::solver::Advice;

pub fn rules(rules: Rules) -> String {
    match rules.set {
        RuleSet::Countdown => t!("rules-countdown"),
        RuleSet::Lives if rules == Rules::LIVES => t!("rules-lives"),
        RuleSet::Lives => t!("rules-n-lives", n = rules.fixed),
        RuleSet::Gentle => t!("rules-gentle"),
    }
}

/// "8 guesses left".
pub fn counter(board: &Board) -> String {
    match board.rules.set {
        RuleSet::Countdown => t!("guesses-left", n = board.guesses),
        RuleSet::Lives => t!("lives-left", n = board.guesses),
        RuleSet::Gentle => t!("misses", misses = board.misses()),
    }
}

/// A letter as its key shows it, or a word in quotes. In capitals, a screen reader would spell a word out.
pub fn guess(guess: &Guess, alphabet: &Alphabet) -> String {
    match guess {
        Guess::Letter(letter) => alphabet.upper(&letter.to_string()),
        Guess::Word(word) => t!("quoted", text = word),
    }
}

pub fn miss(played: &Played, alphabet: &Alphabet) -> String {
    let name = guess(&played.guess, alphabet);
    if played.word().is_some() { t!("word-miss", word = name) } else { t!("turn-miss", letter = name) }
}

/// Why a guess was not a turn.
pub fn refusal(refusal: &Refusal, board: &Board) -> String {
    let alphabet = &board.alphabet;
    match refusal {
        Refusal::Over => t!("pattern-over"),
        Refusal::NotALetter => t!("turn-not-a-letter"),
        Refusal::Foreign(key) => t!("turn-foreign", letter = alphabet.label(*key), language = alphabet.name()),
        Refusal::Repeated(tried @ Guess::Word(_)) => t!("word-repeated", word = guess(tried, alphabet)),
        Refusal::Repeated(tried) => t!("turn-repeated", letter = guess(tried, alphabet)),
        Refusal::Length(typed) => t!("word-length", n = board.size(), typed = *typed),
        Refusal::Contradicts(key) if board.tried(*key).is_some_and(|tried| !tried.hit()) => {
            t!("word-has-miss", letter = alphabet.label(*key))
        }
        Refusal::Contradicts(key) => t!("word-contradicts", letter = alphabet.label(*key)),
    }
}

/// The best letter, and why.
pub fn advice(advice: &Advice, view: &RoundView) -> String {
    let alphabet = &view.board.alphabet;
    let letter = alphabet.label(advice.letter);
    let reason = match advice.fitting {
        0 => t!("reason-statistics", letter = &letter),
        fitting => t!("reason-words", letter = &letter, holding = advice.holding, fitting = fitting),
    };
    if view.can_guess {
        return t!("labelled", label = t!("hint"), value = reason);
    }
    if let Some(word) = &advice.only {
        return t!("computer-word", word = guess(&Guess::Word(word.clone()), alphabet));
    }
    let examples: Vec<&str> = advice.examples.iter().map(|word| word.as_str()).collect();
    let plan = t!("computer-tries", letter = letter, reason = reason);
    if examples.is_empty() { plan } else { format!("{plan} {}", t!("computer-examples", words = examples.join(", "))) }
}

/// Where a word is from: "Practice · Animals".
pub fn origin(title: Option<Caption>, category: Option<&str>) -> String {
    title.map(caption).into_iter().chain(category.map(str::to_owned)).collect::<Vec<_>>().join(" · ")
}

/// The board as a screen reader should say it: "5 letters: blank, blank, L, L, blank".
pub fn board(word: &[Place], alphabet: &Alphabet) -> String {
    let say = |place: &Place| match place {
        Place::Hidden => t!("place-blank"),
        Place::Letter(text, _) => alphabet.upper(text),
        Place::Given(text) => match text.as_str() {
            " " => t!("place-space"),
            "-" | "‐" | "–" => t!("place-hyphen"),
            "'" | "’" | "ʼ" => t!("place-apostrophe"),
            _ => text.clone(),
        },
    };
    let size = word.iter().filter(|place| !matches!(place, Place::Given(_))).count();
    t!("board", n = size, places = word.iter().map(say).collect::<Vec<_>>().join(", "))
}

/// A finished round to paste to friends, with no letter of the word in it.
pub fn share(view: &RoundView) -> Option<String> {
    let (Board { alphabet, history, .. }, ending) = (&view.board, view.ending.as_ref()?);
    let day = view.day.map(date).or_else(|| view.title.map(caption));
    let title: Vec<String> =
        ["Wordveil".into()].into_iter().chain(day).chain([alphabet.name().into(), rules(view.board.rules)]).collect();
    let mark = |played: &Played| match (played.word(), played.hit()) {
        (None, true) => '🟩',
        (None, false) => '⬛',
        (Some(_), true) => '🎯',
        (Some(_), false) => '❌',
    };
    let result = format!("{} · {}", caption(ending.outcome), t!("misses", misses = view.board.misses()));
    Some(format!("{}\n{}\n{result}", title.join(" · "), history.iter().map(mark).collect::<String>()))
}
