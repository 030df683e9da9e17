//! Words for what happens in a round.

use jiff::ZonedDateTime;

use super::{date, dotted, flights};
use crate::game::{Alphabet, Board, Guess, Place, Played, Refusal, RuleSet, Rules};
use crate::play::scene::{AlbumEntry, Company, Count, Ending, Guessing, Heading, Next, Stage};
use crate::play::{Goal, Medal, Mode, Outcome, Stars};
use crate::solver::Advice;
use crate::words::{Category, Pack, daily};

pub fn rules(rules: Rules) -> String {
    match rules.set {
        RuleSet::Countdown => t!("rules-countdown"),
        RuleSet::Lives if rules == Rules::LIVES => t!("rules-lives"),
        RuleSet::Lives => t!("rules-n-lives", n = rules.fixed),
        RuleSet::Gentle => t!("rules-gentle"),
    }
}

/// Without the number of lives.
pub fn rule_set(set: RuleSet) -> String {
    if set == RuleSet::Lives {
        t!("lives")
    } else {
        rules(set.usual())
    }
}

pub fn rules_about(set: RuleSet) -> String {
    match set {
        RuleSet::Countdown => t!("countdown-about"),
        RuleSet::Lives => t!("lives-about"),
        RuleSet::Gentle => t!("gentle-about"),
    }
}

/// `None` for ordinary play.
pub fn mode(mode: Mode) -> Option<String> {
    Some(match mode {
        Mode::Solo | Mode::Work | Mode::Unknown => return None,
        Mode::Album => t!("album"),
        Mode::Chosen => t!("mode-chosen"),
        Mode::Daily => t!("mode-daily"),
        Mode::Past => t!("mode-past"),
        Mode::Evil => t!("mode-evil"),
        Mode::Voyage => t!("mode-voyage"),
        Mode::FirstWords => t!("first-words"),
        Mode::DailyVoyage => t!("mode-daily-voyage"),
        Mode::Challenge => t!("mode-challenge"),
        Mode::SecondTry => dotted([t!("mode-challenge"), t!("second-try")]),
        Mode::Learn | Mode::Review => t!("mode-learn"),
        Mode::Test => t!("test"),
        Mode::PaperTest => t!("paper-test"),
        Mode::Teams => t!("mode-teams"),
        Mode::Friend => t!("mode-friend"),
        Mode::Computer => t!("mode-computer"),
    })
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won { helped: false } => t!("outcome-won"),
        Outcome::Won { helped: true } => t!("outcome-won-helped"),
        Outcome::Lost { helped: false } => t!("outcome-lost"),
        Outcome::Lost { helped: true } => t!("outcome-lost-helped"),
        Outcome::Stumped => t!("outcome-stumped"),
        Outcome::FoundByComputer => t!("outcome-found"),
    }
}

/// "You win!", or the like.
pub fn headline(ending: &Ending) -> String {
    let found = ending.stage.board.hidden() == 0;
    match (&ending.stage.company, found) {
        _ if ending.outcome == Outcome::Stumped => t!("stumped"),
        (Company::Match(standings), true) => t!("found-by", name = standings.name(standings.turn)),
        (Company::Match(_), false) => t!("not-found"),
        (Company::Flight(_), true) => t!("leg-won"),
        (_, true) => t!("you-win"),
        (_, false) => t!("game-over"),
    }
}

/// The main button under a result.
pub fn next(next: &Next) -> String {
    match next {
        Next::Again => t!("play-again"),
        Next::Word => t!("next-word"),
        Next::Summary => t!("see-summary"),
        Next::Leg => t!("fly-on"),
        Next::Landing => t!("see-flight"),
        Next::Round | Next::Secret(_) => t!("next-round"),
        Next::Standings => t!("see-standings"),
        Next::TodaysWord => t!("todays-word"),
        Next::Elsewhere => t!("keep-playing"),
    }
}

/// The counter's figure, its unit, and both as a sentence: "8 guesses left".
pub fn counter(Stage { board, company, .. }: &Stage) -> (usize, String, String) {
    let (n, misses) = (board.guesses as usize, board.misses());
    match (company, board.rules.set) {
        (Company::Flight(_), _) => (n, t!("balloons-unit", n = n), t!("balloons-left", n = n)),
        (_, RuleSet::Countdown) => (n, t!("guesses-unit", n = n), t!("guesses-left", n = n)),
        (_, RuleSet::Lives) => (n, t!("lives-unit", n = n), t!("lives-left", n = n)),
        (_, RuleSet::Gentle) => (
            misses,
            t!("misses-unit", n = misses),
            t!("misses", misses = misses),
        ),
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
pub fn no_clue(guessing: &Guessing) -> String {
    match &guessing.stage.company {
        Company::Flight(flight) if flight.log.clues() == 0 => t!("no-clues-left"),
        _ => t!("aid-no-clue"),
    }
}

/// The best letter, and why.
pub fn advice(advice: &Advice, guessing: &Guessing) -> String {
    let alphabet = &guessing.stage.board.alphabet;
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
    if !guessing.is_computers() {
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
pub fn origin(played_in: Mode, category: Option<&Category>) -> String {
    dotted(
        mode(played_in)
            .into_iter()
            .chain(category.map(super::category)),
    )
}

/// Which round this is: "Round 2 of 10", or "No. 359 · 25 December 2026".
pub fn count(count: Option<Count>) -> String {
    match count {
        None => String::new(),
        Some(Count::Step(n, total)) => t!("step-of", n = n, total = total),
        Some(Count::Word(n, total)) => t!("word-of", n = n, total = total),
        Some(Count::Round(n, Some(total))) => t!("round-of", n = n, total = total),
        Some(Count::Round(n, None)) => t!("round-n", n = n),
        Some(Count::Day(day)) if day < daily::FIRST_DAY => date(day),
        Some(Count::Day(day)) => dotted([
            t!("daily-number", n = daily::number(day).to_string()),
            date(day),
        ]),
    }
}

/// All that says where a word is from, on one line.
pub fn heading(heading: &Heading) -> String {
    let has_an_end = heading
        .count
        .filter(|count| !matches!(count, Count::Round(_, None)));
    dotted([
        origin(heading.mode, heading.category.as_ref()),
        count(has_an_end),
    ])
}

/// Where a flight is, and its score.
pub fn whereabouts(company: &Company) -> Vec<String> {
    match company {
        Company::Flight(flight) => {
            let place = [
                flights::height(flight.log.height),
                flights::landscape(flight.landscape()),
                flights::score(flight),
            ];
            place.into_iter().chain(flights::hazards(flight)).collect()
        }
        _ => Vec::new(),
    }
}

/// Why the whole word is worth guessing now, if it is.
pub fn stakes(guessing @ Guessing { stage, .. }: &Guessing) -> Option<String> {
    match &stage.company {
        Company::Flight(flight) => Some(t!(
            "flight-prize",
            n = stage.board.hidden(),
            points = flight.prize
        )),
        _ => (guessing.needs_word && !guessing.is_computers()).then(|| t!("needs-word")),
    }
}

/// What a finished round has to add to its word: the words that it dodged through, or what it earned.
pub fn afterword(ending: &Ending) -> Option<String> {
    match &ending.stage.company {
        Company::Flight(flight) => flights::earned(flight),
        _ => (!ending.dodged.is_empty()).then(|| t!("dodged", words = ending.dodged.join(", "))),
    }
}

/// "Birds: 7 of 10 for a medal".
pub fn goal(
    pack: &Pack,
    goal @ Goal {
        medal,
        words,
        found,
    }: Goal,
) -> String {
    let name = super::category(&pack.category());
    match medal {
        Medal::Crown if goal.is_reached() => t!("album-finished", name = name),
        _ if goal.is_reached() => t!(
            "labelled",
            label = name,
            value = t!("word-count", n = words)
        ),
        Medal::Crown => t!("goal-crown", name = name, n = found, total = words),
        _ => t!("goal-medal", name = name, n = found, total = words),
    }
}

pub fn medal_won(medal: Medal) -> String {
    match medal {
        Medal::Bronze => t!("medal-bronze"),
        Medal::Silver => t!("medal-silver"),
        Medal::Gold => t!("medal-gold"),
        Medal::Crown => t!("medal-crown"),
    }
}

/// What a word that has been won does for the album.
pub fn album_news(entry: &AlbumEntry) -> String {
    match entry.goal() {
        _ if !entry.new => t!("album-has"),
        goal if goal.is_reached() => medal_won(goal.medal),
        _ => t!("album-new"),
    }
}

/// What each of the three stars is for.
pub fn star_labels(stars: Stars) -> [String; 3] {
    [
        t!("star-solved"),
        t!("star-unaided"),
        match stars.par {
            _ if stars.coach_loses() => t!("star-beat"),
            Some(par) => t!("star-par", n = par),
            None => String::new(),
        },
    ]
}

/// How the computer does on the word, once that is known.
pub fn coach(stars: Stars) -> Option<String> {
    let par = stars.par?;
    Some(if stars.coach_loses() {
        t!("coach-loses")
    } else {
        t!("coach-misses", n = par)
    })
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

/// A finished round to paste to friends, with no letter of the word in it. A flight is shared at its end.
pub fn share(ending: &Ending) -> Option<String> {
    let Stage {
        board,
        heading,
        company,
        ..
    } = &ending.stage;
    let title = match (company, heading.count) {
        (Company::Flight(_), _) => return None,
        (_, day @ Some(Count::Day(_))) => count(day),
        _ => origin(heading.mode, None),
    };
    let title = dotted([
        "Wordveil".into(),
        title,
        board.alphabet.name().into(),
        rules(board.rules),
    ]);
    let mark = |played: &Played| match (played.word(), played.hit()) {
        (None, true) => '🟩',
        (None, false) => '⬛',
        (Some(_), true) => '🎯',
        (Some(_), false) => '❌',
    };
    let marks: String = board.history.iter().map(mark).collect();
    let stars = "⭐".repeat(ending.stars.map_or(0, Stars::count).into());
    let par = ending.stars.and_then(coach);
    let mut result = vec![stars, outcome(ending.outcome)];
    // "Lost · no misses" is what giving up at once would say.
    if ending.outcome.is_success() || board.misses() > 0 {
        result.push(t!("misses", misses = board.misses()));
    }
    Some(format!(
        "{title}\n{marks}\n{}",
        dotted(result.into_iter().chain(par))
    ))
}
