//! The window's sentences about a round.

use crate::game::{Status, Turn};
use crate::i18n::{self, rounds};
use crate::play::{Pending, Standings, View};

pub fn round_number(view: &View) -> String {
    match (view.number, view.day) {
        (Some((number, Some(total))), _) => t!("round-of", n = number, total = total),
        (Some((number, None)), _) => t!("round-n", n = number),
        (None, day) => day.map(i18n::date).unwrap_or_default(),
    }
}

pub fn headline(view: &View) -> String {
    match (&view.standings, view.board.status) {
        (Some(standings), Status::Won) => t!("found-by", name = standings.name(standings.turn)),
        (None, Status::Won) => t!("you-win"),
        _ if !view.can_guess => t!("stumped"),
        (Some(_), _) => t!("not-found"),
        _ => t!("game-over"),
    }
}

/// What the last key did.
pub fn feedback(view: &View) -> String {
    let alphabet = &view.board.alphabet;
    match view.last {
        _ if view.timed_out => t!("time-up"),
        Some(Turn::Played(played)) if played.hit() => {
            let (letter, n) = (alphabet.label(played.letter), played.places);
            if view.can_guess { t!("hit", letter = letter, n = n) } else { t!("computer-hit", letter = letter, n = n) }
        }
        Some(turn) => rounds::turn(turn, alphabet).unwrap_or_default(),
        None if view.can_guess => {
            view.taken_back.map_or_else(|| t!("pick-a-letter"), |key| t!("taken-back", letter = alphabet.label(key)))
        }
        None => String::new(),
    }
}

/// The hint, or what the computer is about to do.
pub fn advice(view: &View) -> Option<String> {
    match &view.advice {
        _ if view.ending.is_some() => None,
        Pending::Absent => None,
        Pending::Waiting(_) => Some(t!("thinking")),
        Pending::Ready(advice) => Some(rounds::advice(advice, view)),
    }
}

pub fn whose_turn(standings: &Standings) -> String {
    t!("turn-of", name = standings.name(standings.turn))
}

pub fn winners(standings: &Standings) -> String {
    let first: Vec<&str> =
        standings.ranked().into_iter().filter(|&(place, ..)| place == 1).map(|(_, name, _)| name).collect();
    match first[..] {
        [name] => t!("winner", name = name),
        _ => t!("tie", names = first.join(", ")),
    }
}

/// Each seat's points, best first.
pub fn scores(standings: &Standings) -> Vec<String> {
    standings.ranked().into_iter().map(|(_, name, n)| t!("seat-score", name = name, n = n)).collect()
}

pub fn missed_words(standings: &Standings) -> String {
    if standings.missed.is_empty() {
        t!("no-missed-words")
    } else {
        t!("missed-words", words = standings.missed.join(", "))
    }
}

/// What Copy gives: a finished match's standings, or a finished round without its word.
pub fn to_copy(view: &View) -> Option<String> {
    let Some(standings) = view.standings.as_ref().filter(|standings| standings.ended) else {
        return view.ending.as_ref().map(|_| rounds::share(view));
    };
    let ranks =
        standings.ranked().into_iter().zip(scores(standings)).map(|((place, ..), score)| format!("{place}. {score}"));
    Some([winners(standings)].into_iter().chain(ranks).chain([missed_words(standings)]).collect::<Vec<_>>().join("\n"))
}
