//! Words for the Voyage.

use crate::play::LEGS;
use crate::play::scene::{Flight, Landscape, Leg};

pub fn landscape(landscape: Landscape) -> String {
    match landscape {
        Landscape::Meadows => t!("land-meadows"),
        Landscape::Coast => t!("land-coast"),
        Landscape::Mountains => t!("land-mountains"),
        Landscape::Desert => t!("land-desert"),
        Landscape::Night => t!("land-night"),
    }
}

pub fn score(flight: &Flight) -> String {
    let score = t!("flight-score", n = flight.score);
    if flight.best > 0 {
        format!("{score} · {}", t!("flight-best", n = flight.best))
    } else {
        score
    }
}

/// What the word on the table has earned, once it is solved.
pub fn earned(flight: &Flight) -> Option<String> {
    let leg = flight.legs.get(flight.leg).filter(|leg| leg.solved)?;
    let balloons = (leg.earned > 0).then(|| t!("flight-earned", n = leg.earned));
    Some(
        [t!("flight-points", n = leg.points)]
            .into_iter()
            .chain(balloons)
            .collect::<Vec<_>>()
            .join(" · "),
    )
}

pub fn headline(flight: &Flight) -> String {
    if flight.solved() == LEGS {
        t!("flight-arrived")
    } else {
        t!("flight-landed", n = flight.solved(), total = LEGS)
    }
}

pub fn record(flight: &Flight) -> Option<String> {
    match flight.best {
        best if flight.score > best => Some(t!("flight-new-best")),
        0 => None,
        best => Some(t!("flight-best", n = best)),
    }
}

/// How a word went, without the word.
pub fn how(leg: &Leg) -> String {
    let notes = [
        Some(t!("misses", misses = leg.misses)),
        leg.clued.then(|| t!("leg-clued")),
        leg.called.then(|| t!("leg-called")),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn leg(number: usize, leg: &Leg) -> String {
    format!(
        "{number}. {}: {} ({})",
        leg.word,
        if leg.solved {
            t!("flight-points", n = leg.points)
        } else {
            t!("outcome-lost")
        },
        how(leg)
    )
}

pub fn spare(flight: &Flight) -> Option<String> {
    (flight.spare > 0).then(|| t!("flight-spare", n = flight.spare))
}

/// The whole flight, a line at a time.
pub fn summary(flight: &Flight) -> Vec<String> {
    let legs = (1..)
        .zip(&flight.legs)
        .map(|(number, each)| leg(number, each));
    let end = spare(flight)
        .into_iter()
        .chain([t!("flight-score", n = flight.score)])
        .chain(record(flight));
    [headline(flight)]
        .into_iter()
        .chain(legs)
        .chain(end)
        .collect()
}

/// The route and the score, with no word in them.
pub fn share(flight: &Flight) -> String {
    let mark = |leg: Option<&Leg>| match leg {
        None => '⬜',
        Some(leg) if !leg.solved => '💥',
        Some(leg) if leg.called => '🎯',
        Some(_) => '🎈',
    };
    let route: String = (0..LEGS).map(|at| mark(flight.legs.get(at))).collect();
    format!(
        "Wordveil · {} · {}\n{route}\n{}/{LEGS} · {}",
        t!("mode-voyage"),
        flight.language,
        flight.solved(),
        t!("flight-score", n = flight.score)
    )
}
