//! What each twist and keepsake does, and what a fork offers.

use std::collections::HashSet;

use super::*;
use crate::game::Guess;
use crate::words;

fn on(twist: Twist, basket: &[Keepsake]) -> Log {
    let way = Way {
        twist,
        reward: Reward::Points(0),
        word: String::new(),
    };
    Log {
        way,
        basket: basket.into(),
        ..Log::new(1, 2, 9)
    }
}

fn otter(log: &Log, keys: &str) -> Round {
    let mut round = log.round(Word::new("otter").unwrap(), &Alphabet::english());
    keys.chars().for_each(|key| _ = round.turn(key));
    round
}

#[test]
fn twists_and_keepsakes_change_what_a_guess_pops() {
    use {Keepsake::*, Twist::*};
    for (twist, basket, keys, popped) in [
        (Twist::None, &[][..], "axtz", 3),
        (Volcano, &[], "ax", 3),
        (Thorns, &[], "xz", 3),
        (Storm, &[], "xztq", 4),
        (Bridge, &[], "oet", 2),
        (Ice, &[], "xzq", 4),
        (Headwind, &[], "", 1),
        (Twist::None, &[Umbrella], "xz", 1),
        (Thorns, &[Umbrella], "x", 0),
        (Volcano, &[Feather], "aix", 1),
        (Ice, &[Shield], "xzq", 3),
        (Bridge, &[Compass], "", 0),
    ] {
        let log = on(twist, basket);
        assert_eq!(
            log.balloons() - otter(&log, keys).guesses(),
            popped,
            "{twist:?} {basket:?}"
        );
    }
}

#[test]
fn keepsakes_show_letters_except_in_the_dark() {
    use Keepsake::*;
    let shown = |twist, basket| crate::game::display(otter(&on(twist, basket), "").word());
    assert_eq!(
        shown(Twist::None, &[Spyglass, Compass, Lantern][..]),
        "o***r"
    );
    assert_eq!(shown(Twist::Fog, &[Lantern]), "*tt**");
    assert_eq!(shown(Twist::Cave, &[Spyglass]), "*****");
    assert_eq!(shown(Twist::None, &[Fiddle]), "*****");
    assert_eq!(on(Twist::Cave, &[]).clues_here(), 0);
}

#[test]
fn keepsakes_give_balloons_back_when_their_time_comes() {
    use Keepsake::*;
    let earned = |twist, basket, keys| {
        let log = on(twist, basket);
        let mut round = otter(&log, keys);
        round.turn(Guess::Word("otter".into()));
        log.after(&round, false).legs[0].earned
    };
    assert_eq!(earned(Twist::None, &[Honey, Flag, Clover][..], "xyzq"), 1);
    assert_eq!(earned(Twist::Fog, &[Honey, Flag], "xyzq"), 3);
    assert_eq!(earned(Twist::None, &[Clover, Net], "x"), 2);
    assert_eq!(
        [
            earned(Twist::None, &[Trumpet], "xo"),
            earned(Twist::None, &[Trumpet], "xot")
        ],
        [2, 0]
    );
}

#[test]
fn a_fourth_keepsake_takes_the_place_of_the_oldest() {
    use Keepsake::*;
    let mut log = on(Twist::None, &[Honey, Flag, Clover]);
    log.way.reward = Reward::Keepsake(Fiddle);
    assert_eq!(
        log.after(&otter(&log, "oter"), false).basket,
        [Flag, Clover, Fiddle]
    );
}

#[test]
fn flights_start_on_familiar_words_and_cross_their_lands_in_different_orders() {
    let entries: Vec<_> = words::builtin("en")
        .iter()
        .flat_map(|pack| &pack.entries)
        .collect();
    let mut orders = HashSet::new();
    for seed in 0..12 {
        let log = Log::new(seed * 1_000, 0, 0);
        let [first, _] = log.ways(&entries).unwrap();
        let entry = entries
            .iter()
            .find(|it| it.word.as_str() == first.word)
            .unwrap();
        assert_eq!(
            (entry.level, first.twist),
            (words::Level::Easy, Twist::None)
        );
        orders.insert(
            (0..LEGS)
                .map(|leg| log.landscape(leg) as u8)
                .collect::<Vec<_>>(),
        );
    }
    assert!(orders.len() > 8);
    assert_eq!(
        [0, 1, 3, 9].map(|flights| Log::new(1, 0, flights).found),
        [6, 8, 12, 12]
    );
}
