//! Words for a match.

use crate::play::scene::Standings;

pub fn whose_turn(standings: &Standings) -> String {
    t!("turn-of", name = standings.name(standings.turn))
}

pub fn winners(standings: &Standings) -> String {
    let first: Vec<&str> = standings
        .ranked()
        .into_iter()
        .filter(|&(place, ..)| place == 1)
        .map(|(_, name, _)| name)
        .collect();
    match first[..] {
        [name] => t!("winner", name = name),
        _ => t!("tie", names = first.join(", ")),
    }
}

pub fn seat_score(name: &str, score: u32) -> String {
    t!("labelled", label = name, value = t!("points", n = score))
}

/// Each seat's points, best first.
pub fn scores(standings: &Standings) -> Vec<String> {
    standings
        .ranked()
        .into_iter()
        .map(|(_, name, n)| seat_score(name, n))
        .collect()
}

pub fn missed_words(standings: &Standings) -> String {
    if standings.missed.is_empty() {
        t!("no-missed-words")
    } else {
        t!("missed-words", words = standings.missed.join(", "))
    }
}

/// The standings, to paste.
pub fn share(standings: &Standings) -> String {
    let places = standings.ranked().into_iter().map(|(place, ..)| place);
    let ranks = places
        .zip(scores(standings))
        .map(|(place, score)| format!("{place}. {score}"));
    let lines = [winners(standings)]
        .into_iter()
        .chain(ranks)
        .chain([missed_words(standings)]);
    lines.collect::<Vec<_>>().join("\n")
}
