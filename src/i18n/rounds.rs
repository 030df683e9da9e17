//! Words for what happens in a round.

use super::date;
use crate::game::{Alphabet, Board, Place, Rules, Status, Turn};
use crate::play::View;
use crate::solver::Advice;
use crate::store::Mode;

pub fn rules(rules: Rules) -> String {
    if rules.lives().is_none() { t!("rules-countdown") } else { t!("rules-lives") }
}

/// "8 guesses left".
pub fn counter(board: &Board) -> String {
    if board.rules.lives().is_none() {
        t!("guesses-left", n = board.guesses)
    } else {
        t!("lives-left", n = board.guesses)
    }
}

/// What a key did. A hit names no letter here: the terminal's wording is fixed.
pub fn turn(turn: Turn, alphabet: &Alphabet) -> Option<String> {
    Some(match turn {
        Turn::Played(played) if played.hit() => t!("turn-hit"),
        Turn::Played(played) => t!("turn-miss", letter = alphabet.label(played.letter)),
        Turn::Repeated(key) => t!("turn-repeated", letter = alphabet.label(key)),
        Turn::Foreign(key) => t!("turn-foreign", letter = alphabet.label(key), language = alphabet.name()),
        Turn::NotALetter => t!("turn-not-a-letter"),
        Turn::Over => return None,
    })
}

/// The best letter, and why.
pub fn advice(advice: &Advice, view: &View) -> String {
    let alphabet = &view.board.alphabet;
    let letter = alphabet.label(advice.letter);
    let reason = match advice.fitting {
        0 => t!("reason-statistics", letter = &letter),
        fitting => t!("reason-words", letter = &letter, holding = advice.holding, fitting = fitting),
    };
    if view.can_guess {
        return t!("labelled", label = t!("hint"), value = reason);
    }
    let examples: Vec<&str> = advice.examples.iter().map(|word| word.as_str()).collect();
    let plan = t!("computer-tries", letter = letter, reason = reason);
    if examples.is_empty() { plan } else { format!("{plan} {}", t!("computer-examples", words = examples.join(", "))) }
}

/// The mode's name, where it is not ordinary play.
pub fn mode(mode: Mode) -> Option<String> {
    Some(match mode {
        Mode::Solo => return None,
        Mode::Practice => t!("mode-practice"),
        Mode::Daily => t!("mode-daily"),
        Mode::Chosen => t!("mode-chosen"),
        Mode::Evil => t!("mode-evil"),
        Mode::Friend => t!("mode-friend"),
        Mode::Teams => t!("mode-teams"),
        Mode::Computer => t!("mode-computer"),
        Mode::Retry => t!("mode-retry"),
    })
}

/// Where a word is from: "Practice · Animals".
pub fn origin(of: Mode, category: Option<&str>) -> String {
    mode(of).into_iter().chain(category.map(str::to_owned)).collect::<Vec<_>>().join(" · ")
}

pub fn outcome(status: Status, helped: bool) -> String {
    match status {
        Status::Won if helped => t!("outcome-won-helped"),
        Status::Won => t!("outcome-won"),
        _ if helped => t!("outcome-lost-helped"),
        _ => t!("outcome-lost"),
    }
}

/// The board as a screen reader should say it: "5 letters: blank, blank, L, L, blank".
pub fn board(board: &Board) -> String {
    let say = |place: &Place| match place {
        Place::Hidden => t!("place-blank"),
        Place::Letter(text, _) => board.alphabet.upper(text),
        Place::Given(text) => match text.as_str() {
            " " => t!("place-space"),
            "-" | "‐" | "–" => t!("place-hyphen"),
            "'" | "’" | "ʼ" => t!("place-apostrophe"),
            _ => text.clone(),
        },
    };
    t!("board", n = board.size(), places = board.word.iter().map(say).collect::<Vec<_>>().join(", "))
}

/// A result to paste to friends, with no letter of the word in it.
pub fn share(view: &View) -> String {
    let Board { alphabet, moves, status, .. } = &view.board;
    let day = view.day.map(date).or_else(|| mode(view.mode));
    let title: Vec<String> =
        ["Wordveil".into()].into_iter().chain(day).chain([alphabet.name().into(), rules(view.board.rules)]).collect();
    let marks: String = moves.iter().map(|played| if played.hit() { '🟩' } else { '⬛' }).collect();
    let result = format!("{} · {}", outcome(*status, view.helped), t!("misses", misses = view.board.misses()));
    format!("{}\n{marks}\n{result}", title.join(" · "))
}
