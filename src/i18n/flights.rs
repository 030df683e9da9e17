//! Words for the Voyage.

use super::dotted;
use crate::flight::{HEIGHTS, Keepsake, LEGS, Landscape, Leg, Reward, Twist};
use crate::play::scene::{Flight, Fork, Signpost};

pub fn landscape(landscape: Landscape) -> String {
    match landscape {
        Landscape::Meadows => t!("land-meadows"),
        Landscape::Coast => t!("land-coast"),
        Landscape::Mountains => t!("land-mountains"),
        Landscape::Desert => t!("land-desert"),
        Landscape::Night => t!("land-night"),
    }
}

/// The name of a way, and what it does.
fn twist(twist: Twist) -> (String, String) {
    match twist {
        Twist::None => (t!("twist-none"), t!("twist-none-about")),
        Twist::Fog => (t!("twist-fog"), t!("twist-fog-about")),
        Twist::Volcano => (t!("twist-volcano"), t!("twist-volcano-about")),
        Twist::Thorns => (t!("twist-thorns"), t!("twist-thorns-about")),
        Twist::Storm => (t!("twist-storm"), t!("twist-storm-about")),
        Twist::Bridge => (t!("twist-bridge"), t!("twist-bridge-about")),
        Twist::Ice => (t!("twist-ice"), t!("twist-ice-about")),
        Twist::Cave => (t!("twist-cave"), t!("twist-cave-about")),
        Twist::Ruins => (t!("twist-ruins"), t!("twist-ruins-about")),
        Twist::Headwind => (t!("twist-headwind"), t!("twist-headwind-about")),
    }
}

/// "Spyglass: see the last letter".
pub fn keepsake(keepsake: Keepsake) -> String {
    let (label, value) = named(keepsake);
    t!("labelled", label = label, value = value)
}

fn named(keepsake: Keepsake) -> (String, String) {
    match keepsake {
        Keepsake::Spyglass => (t!("keep-spyglass"), t!("keep-spyglass-about")),
        Keepsake::Umbrella => (t!("keep-umbrella"), t!("keep-umbrella-about")),
        Keepsake::Honey => (t!("keep-honey"), t!("keep-honey-about")),
        Keepsake::Feather => (t!("keep-feather"), t!("keep-feather-about")),
        Keepsake::Clover => (t!("keep-clover"), t!("keep-clover-about")),
        Keepsake::Flag => (t!("keep-flag"), t!("keep-flag-about")),
        Keepsake::Compass => (t!("keep-compass"), t!("keep-compass-about")),
        Keepsake::Trumpet => (t!("keep-trumpet"), t!("keep-trumpet-about")),
        Keepsake::Lantern => (t!("keep-lantern"), t!("keep-lantern-about")),
        Keepsake::Shield => (t!("keep-shield"), t!("keep-shield-about")),
        Keepsake::Net => (t!("keep-net"), t!("keep-net-about")),
        Keepsake::Fiddle => (t!("keep-fiddle"), t!("keep-fiddle-about")),
    }
}

/// A way's name, its word, its twist and its reward.
pub fn signpost(way: &Signpost, Flight { log, .. }: &Flight) -> [String; 4] {
    let (name, about) = twist(way.twist);
    let kind = match &way.category {
        Some(category) => super::category(category),
        None if log.is_at_the_dragon() => t!("dragon"),
        None => t!("category-hidden"),
    };
    let about = match (log.is_at_the_dragon(), way.twist) {
        (true, Twist::None) => t!("dragon-about"),
        (true, _) => format!("{} {about}", t!("dragon-about")),
        (false, _) => about,
    };
    let name = if log.is_at_the_dragon() && way.twist == Twist::None {
        t!("dragon-lair")
    } else {
        name
    };
    let reward = match (way.reward, log.next_to_go()) {
        (Reward::Balloons(n), _) => t!("flight-earned", n = n),
        (Reward::Points(n), _) => t!("flight-points", n = n),
        (Reward::Clue, _) => t!("reward-clue"),
        (Reward::Keepsake(new), None) => keepsake(new),
        (Reward::Keepsake(new), Some(old)) => {
            t!("keep-replaces", new = keepsake(new), old = named(old).0)
        }
    };
    [
        name,
        dotted([kind, t!("board", n = way.letters)]),
        about,
        reward,
    ]
}

/// "1. The quiet forest · Birds · 8 letters. An ordinary word. Reward: +2 balloons", for each way.
pub fn ways(Fork { flight, ways }: &Fork) -> Vec<String> {
    let line = |(number, way)| {
        let [name, word, twist, reward] = signpost(way, flight);
        format!(
            "{number}. {}. {twist} {}",
            dotted([name, word]),
            t!("labelled", label = t!("reward"), value = reward)
        )
    };
    (1..).zip(ways).map(line).collect()
}

/// What is special about the word on the table, if anything is.
pub fn hazards(flight: &Flight) -> Option<String> {
    let dragon = (flight.leg + 1 == LEGS).then(|| t!("dragon-about"));
    let twisted = flight.log.is_twisted().then(|| twist(flight.twist).1);
    dragon
        .into_iter()
        .chain(twisted)
        .reduce(|a, b| format!("{a} {b}"))
}

/// "8 of 10 balloons".
pub fn balloons(Flight { log, .. }: &Flight) -> String {
    t!(
        "balloons-of",
        n = log.balloons(),
        most = log.most_balloons()
    )
}

/// What a player has at a fork, on one line.
pub fn stock(flight @ Flight { log, .. }: &Flight) -> String {
    let basket = log.basket.iter().map(|&it| named(it).0);
    dotted(
        [balloons(flight), t!("clues-left", n = log.clues())]
            .into_iter()
            .chain(basket),
    )
}

/// From 0.
pub fn height(height: u8) -> String {
    t!("height-n", n = height + 1)
}

/// "Best by height: 1240 · 980".
pub fn bests(bests: [u32; HEIGHTS]) -> Option<String> {
    let flown = &bests[..=bests.iter().rposition(|&best| best > 0)?];
    Some(match flown {
        [only] => t!("flight-best", n = *only),
        _ => t!(
            "best-by-height",
            scores = dotted(flown.iter().map(u32::to_string))
        ),
    })
}

pub fn score(flight: &Flight) -> String {
    let best = (flight.best > 0).then(|| t!("flight-best", n = flight.best));
    dotted(
        [t!("flight-score", n = flight.log.score())]
            .into_iter()
            .chain(best),
    )
}

/// What the word on the table has earned, once it is solved.
pub fn earned(flight: &Flight) -> Option<String> {
    let leg = flight.log.legs.get(flight.leg).filter(|leg| leg.solved)?;
    let balloons = (leg.earned > 0).then(|| t!("flight-earned", n = leg.earned));
    let found = match flight.reward {
        Reward::Keepsake(it) => Some(keepsake(it)),
        Reward::Clue => Some(t!("reward-clue")),
        Reward::Balloons(_) | Reward::Points(_) => None,
    };
    Some(dotted(
        [t!("flight-points", n = leg.points)]
            .into_iter()
            .chain(balloons)
            .chain(found),
    ))
}

pub fn headline(flight: &Flight) -> String {
    if flight.solved() == LEGS {
        t!("flight-arrived")
    } else {
        t!("flight-landed", n = flight.solved(), total = LEGS)
    }
}

/// The score, how it compares with the best, and the height that it has opened.
pub fn standing(flight: &Flight) -> Vec<String> {
    let score = flight.log.score();
    let record = match flight.best {
        _ if flight.day.is_some() => None,
        best if score > best => Some(t!("flight-new-best")),
        0 => None,
        best => Some(t!("flight-best", n = best)),
    };
    let opened = flight
        .opened
        .then(|| t!("height-opened", n = flight.log.height + 2));
    [t!("flight-score", n = score)]
        .into_iter()
        .chain(record)
        .chain(opened)
        .collect()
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
    let earned = if leg.solved {
        t!("flight-points", n = leg.points)
    } else {
        t!("outcome-lost")
    };
    format!("{number}. {}: {earned} ({})", leg.word, how(leg))
}

pub fn spare(flight: &Flight) -> Option<String> {
    (flight.log.spare() > 0).then(|| t!("flight-spare", n = flight.log.spare()))
}

/// The whole flight, a line at a time.
pub fn summary(flight: &Flight) -> Vec<String> {
    let legs = (1..)
        .zip(&flight.log.legs)
        .map(|(number, each)| leg(number, each));
    [headline(flight)]
        .into_iter()
        .chain(legs)
        .chain(spare(flight))
        .chain(standing(flight))
        .collect()
}

/// The ways that were taken and the score, with no word in them.
pub fn share(flight: &Flight) -> String {
    let mark = |at: usize| match flight.log.legs.get(at) {
        None => "⬜",
        Some(leg) if !leg.solved => "💥",
        Some(_) if at + 1 == LEGS => "🐉",
        Some(leg) if leg.twist != Twist::None => leg.twist.emoji(),
        Some(_) => "🎈",
    };
    let which = flight.day.map_or(height(flight.log.height), super::date);
    let title = dotted([
        "Wordveil".into(),
        t!("mode-voyage"),
        which,
        flight.language.into(),
    ]);
    let route: String = (0..LEGS).map(mark).collect();
    let score = t!("flight-score", n = flight.log.score());
    format!("{title}\n{route}\n{}/{LEGS} · {score}", flight.solved())
}
