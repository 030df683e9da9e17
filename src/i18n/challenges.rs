//! Words for challenges.

use std::cmp::Ordering;

use super::dotted;
use super::rounds;
use crate::challenge::{Challenge, Kind, Unreadable};
use crate::play::scene::{Duel, Side};

/// What goes to the friend. It tells nothing of the words.
pub fn message(challenge: &Challenge) -> String {
    let words = match challenge.kind {
        Kind::ToPlay => t!("challenge-message", n = challenge.words.len()),
        Kind::Reply | Kind::ReplyToSecondTry => t!("reply-message"),
    };
    format!("{words}\n{}", challenge.code())
}

pub fn unreadable(why: Unreadable) -> String {
    match why {
        Unreadable::NoCode => t!("challenge-no-code"),
        Unreadable::Damaged => t!("challenge-damaged"),
        Unreadable::Newer => t!("challenge-newer"),
    }
}

pub fn name(duel: &Duel, side: usize) -> String {
    let name = match (side, duel.friend.as_str()) {
        (0, _) => t!("duel-you"),
        (_, "") => t!("duel-friend"),
        (_, name) => name.into(),
    };
    dotted(
        [name]
            .into_iter()
            .chain(duel.second_try[side].then(|| t!("second-try"))),
    )
}

pub fn headline(duel: &Duel) -> String {
    let solved = duel
        .tally(0)
        .or(duel.tally(1))
        .map_or(0, |(solved, ..)| solved);
    match duel.verdict() {
        Some(Ordering::Greater) => t!("you-win"),
        Some(Ordering::Equal) => t!("duel-tie"),
        Some(Ordering::Less) if duel.friend.is_empty() => t!("duel-friend-wins"),
        Some(Ordering::Less) => t!("winner", name = &duel.friend),
        None => t!("duel-solved", n = solved, total = duel.words.len()),
    }
}

/// "Won · 2 misses".
pub fn outcome(side: &Side) -> String {
    let misses = side.board.misses();
    let misses = (side.outcome().is_success() || misses > 0).then(|| t!("misses", misses = misses));
    dotted([rounds::outcome(side.outcome())].into_iter().chain(misses))
}

/// "You: Won · 1 miss. E, no X, T".
pub fn side(duel: &Duel, at: usize, side: &Side) -> String {
    let guesses = side.board.history.iter().map(|played| {
        let guess = rounds::guess(&played.guess, &side.board.alphabet);
        if played.hit() {
            guess
        } else {
            t!("duel-miss", guess = guess)
        }
    });
    let said = t!("labelled", label = name(duel, at), value = outcome(side));
    format!("{said}. {}", guesses.collect::<Vec<_>>().join(", "))
        .trim_end()
        .into()
}

/// The whole duel, a line at a time.
pub fn summary(duel: &Duel) -> Vec<String> {
    let mut lines = vec![headline(duel)];
    for word in &duel.words {
        lines.push(word.word.clone());
        lines.extend(
            (0..2).filter_map(|at| Some(format!("  {}", side(duel, at, word.sides[at].as_ref()?)))),
        );
    }
    lines
}
