//! Words for what happens in a round.

use jiff::ZonedDateTime;

use super::{caption, date, flights};
use crate::game::{Alphabet, Board, Guess, Place, Played, Refusal, RuleSet, Rules};
use crate::play::{Caption, Ending, RoundView, Stars};
use crate::solver::Advice;
use crate::words::{Category, daily};

pub fn rules(rules: Rules) -> String {
    match rules.set {
        RuleSet::Countdown => t!("rules-countdown"),
        RuleSet::Lives if rules == Rules::LIVES => t!("rules-lives"),
        RuleSet::Lives => t!("rules-n-lives", n = rules.fixed),
        RuleSet::Gentle => t!("rules-gentle"),
    }
}

/// "8 guesses left".
pub fn counter(view: &RoundView) -> String {
    let board = &view.board;
    match board.rules.set {
        _ if view.flight.is_some() => t!("balloons-left", n = board.guesses),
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
    if played.word().is_some() {
        t!("word-miss", word = name)
    } else {
        t!("turn-miss", letter = name)
    }
}

/// Why a guess was not a turn.
pub fn refusal(refusal: &Refusal, board: &Board) -> String {
    let alphabet = &board.alphabet;
    match refusal {
        Refusal::Over => t!("pattern-over"),
        Refusal::NotALetter => t!("turn-not-a-letter"),
        Refusal::Foreign(key) => t!(
            "turn-foreign",
            letter = alphabet.label(*key),
            language = alphabet.name()
        ),
        Refusal::Repeated(tried @ Guess::Word(_)) => {
            t!("word-repeated", word = guess(tried, alphabet))
        }
        Refusal::Repeated(tried) => t!("turn-repeated", letter = guess(tried, alphabet)),
        Refusal::Length(typed) => t!("word-length", n = board.size(), typed = *typed),
        Refusal::Contradicts(key) if board.tried(*key).is_some_and(|tried| !tried.hit()) => {
            t!("word-has-miss", letter = alphabet.label(*key))
        }
        Refusal::Contradicts(key) => t!("word-contradicts", letter = alphabet.label(*key)),
    }
}

/// Why asking for the clue shows none.
pub fn no_clue(view: &RoundView) -> String {
    if view.clues_left == Some(0) {
        t!("no-clues-left")
    } else {
        t!("aid-no-clue")
    }
}

/// The best letter, and why.
pub fn advice(advice: &Advice, view: &RoundView) -> String {
    let alphabet = &view.board.alphabet;
    let letter = alphabet.label(advice.letter);
    let reason = match advice.fitting {
        0 => t!("reason-statistics", letter = &letter),
        fitting => t!(
            "reason-words",
            letter = &letter,
            holding = advice.holding,
            fitting = fitting
        ),
    };
    if view.can_guess {
        return t!("advice", reason = reason);
    }
    if let Some(word) = &advice.only {
        return t!(
            "computer-word",
            word = guess(&Guess::Word(word.clone()), alphabet)
        );
    }
    let examples: Vec<&str> = advice.examples.iter().map(|word| word.as_str()).collect();
    let plan = t!("computer-tries", letter = letter, reason = reason);
    if examples.is_empty() {
        plan
    } else {
        format!(
            "{plan} {}",
            t!("computer-examples", words = examples.join(", "))
        )
    }
}

/// Where a word is from: "Learn · Animals".
pub fn origin(title: Option<Caption>, category: Option<&Category>) -> String {
    title
        .map(caption)
        .into_iter()
        .chain(category.map(super::category))
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Which round this is: "Round 2 of 10", or "No. 359 · 25 December 2026".
pub fn number(view: &RoundView) -> String {
    match (view.number, view.day) {
        (Some((number, Some(total))), _) if view.teaches => {
            t!("step-of", n = number, total = total)
        }
        (Some((number, Some(total))), _) if view.standings.is_none() => {
            t!("word-of", n = number, total = total)
        }
        (Some((number, Some(total))), _) => t!("round-of", n = number, total = total),
        (Some((number, None)), _) => t!("round-n", n = number),
        (None, Some(day)) if day >= daily::FIRST_DAY => {
            format!(
                "{} · {}",
                t!("daily-number", n = daily::number(day).to_string()),
                date(day)
            )
        }
        (None, day) => day.map(date).unwrap_or_default(),
    }
}

/// All that says where a round is from, on one line.
pub fn heading(view: &RoundView) -> String {
    let flight = view
        .flight
        .iter()
        .flat_map(|flight| [caption(flight.landscape.1), flights::score(flight)]);
    let number = (view.day.is_some() || view.number.is_some_and(|(_, total)| total.is_some()))
        .then(|| number(view));
    [origin(view.title, view.category.as_ref())]
        .into_iter()
        .chain(number)
        .chain(flight)
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Why the whole word is worth guessing now, if it is.
pub fn stakes(view: &RoundView) -> Option<String> {
    match &view.flight {
        _ if view.ending.is_some() || !view.can_guess => None,
        Some(flight) => Some(t!(
            "flight-prize",
            n = view.board.hidden(),
            points = flight.prize
        )),
        None => view.needs_word.then(|| t!("needs-word")),
    }
}

/// What each of the three stars is for.
pub fn star_labels(stars: Stars) -> [String; 3] {
    [
        t!("star-solved"),
        t!("star-unaided"),
        stars
            .par
            .map_or_else(|| t!("star-par-unknown"), |par| t!("star-par", n = par)),
    ]
}

pub fn dodged(ending: &Ending) -> Option<String> {
    (!ending.dodged.is_empty()).then(|| t!("dodged", words = ending.dodged.join(", ")))
}

/// The time until the next daily word.
pub fn next_word(now: &ZonedDateTime) -> String {
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    let minutes = midnight.map_or(0, |midnight| {
        (midnight.timestamp().as_second() - now.timestamp().as_second() + 59) / 60
    });
    t!("daily-next", hours = minutes / 60, minutes = minutes % 60)
}

/// One tile, or a run of `n` hidden ones, as a screen reader should say it.
pub fn place(place: &Place, n: usize, alphabet: &Alphabet) -> String {
    match place {
        Place::Hidden => t!("place-blank", n = n),
        Place::Letter(text, _) => alphabet.upper(text),
        Place::Given(text) => match text.as_str() {
            " " => t!("place-space"),
            "-" | "‐" | "–" => t!("place-hyphen"),
            "'" | "’" | "ʼ" => t!("place-apostrophe"),
            _ => text.clone(),
        },
    }
}

/// "2 blanks, L, L, blank".
pub fn pattern(word: &[Place], alphabet: &Alphabet) -> String {
    let runs = word.chunk_by(|a, b| *a == Place::Hidden && a == b);
    runs.map(|run| place(&run[0], run.len(), alphabet))
        .collect::<Vec<_>>()
        .join(", ")
}

/// "5 letters: 2 blanks, L, L, blank", or "5 letters" while there is no more to tell.
pub fn board(word: &[Place], alphabet: &Alphabet) -> String {
    let size = t!(
        "board",
        n = numbered(word).filter_map(|(nth, _)| nth).count()
    );
    if word.iter().all(|place| *place == Place::Hidden) {
        return size;
    }
    t!("labelled", label = size, value = pattern(word, alphabet))
}

/// Each tile with its position, from 1. Spaces and signs have none.
pub fn numbered(word: &[Place]) -> impl Iterator<Item = (Option<usize>, &Place)> {
    let mut positions = 1..;
    word.iter().map(move |place| match place {
        Place::Given(_) => (None, place),
        _ => (positions.next(), place),
    })
}

/// A finished round to paste to friends, with no letter of the word in it.
pub fn share(view: &RoundView) -> Option<String> {
    let Board {
        alphabet, history, ..
    } = &view.board;
    let ending = view.ending.as_ref()?;
    if let Some(flight) = &view.flight {
        let title = origin(view.title, None) + " · " + alphabet.name();
        return flight
            .landed
            .then(|| format!("Wordveil · {title}\n{}", flights::marks(flight)));
    }
    let day = view
        .day
        .map(|_| number(view))
        .into_iter()
        .chain(view.title.map(caption))
        .take(1);
    let title: Vec<String> = ["Wordveil".into()]
        .into_iter()
        .chain(day)
        .chain([alphabet.name().into(), rules(view.board.rules)])
        .collect();
    let mark = |played: &Played| match (played.word(), played.hit()) {
        (None, true) => '🟩',
        (None, false) => '⬛',
        (Some(_), true) => '🎯',
        (Some(_), false) => '❌',
    };
    let stars = ending
        .stars
        .filter(|stars| stars.count() > 0)
        .map(|stars| "⭐".repeat(stars.count().into()));
    let par = ending
        .stars
        .and_then(|stars| stars.par)
        .map(|par| t!("star-par", n = par));
    let result = [
        stars,
        Some(caption(ending.outcome)),
        Some(t!("misses", misses = view.board.misses())),
        par,
    ];
    let result = result.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    Some(format!(
        "{}\n{}\n{result}",
        title.join(" · "),
        history.iter().map(mark).collect::<String>()
    ))
}
