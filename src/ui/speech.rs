//! The window's sentences about a round.

use super::shortcuts::Shortcut;
use super::word_entry::WordEntry;
use crate::game::{Board, Played, Status, display};
use crate::i18n::{self, flights, learning, rounds};
use crate::play::{After, Ending, Event, Pending, RoundCommand, RoundView, Standings, Stars};

/// With more slips than this, the word's letters are enough, and the board has the rest.
const MOST_SLIPS_SAID: usize = 3;

/// How much a screen reader is told.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Detail {
    /// Also which round this is.
    #[default]
    Arrival,
    Move,
    Everything,
}

/// A round, for a screen reader.
pub fn sentences(view: &RoundView, detail: Detail) -> String {
    let board = &view.board;
    let standings = view.standings.as_ref();
    let score_line = standings.map(|standings| scores(standings).join(", "));
    let mut parts = Vec::new();
    // A summary's headline has the focus, so it has been said.
    let asked = |headline: String| {
        if detail == Detail::Everything {
            headline
        } else {
            String::new()
        }
    };
    if let Some(standings) = standings.filter(|standings| standings.ended) {
        parts.extend([
            asked(winners(standings)),
            scores(standings).join(", "),
            missed_words(standings),
        ]);
    } else if let Some(flight) = view.flight.as_ref().filter(|flight| flight.landed) {
        parts.extend(
            [
                asked(flights::headline(flight)),
                t!("flight-score", n = flight.score),
            ]
            .into_iter()
            .chain(flights::record(flight)),
        );
    } else if let Some(recap) = &view.recap {
        parts.extend(
            [asked(learning::recap_headline(recap, view.no_verdicts))]
                .into_iter()
                .chain(learning::recap_missed(recap)),
        );
    } else if let Some(spelling) = &view.spelling {
        match learning::verdict(view).zip(view.ending.as_ref()) {
            Some((verdict, ending)) => {
                let letters =
                    (!ending.success).then(|| learning::spelled_out(&display(&ending.answer)));
                parts.extend([verdict, letters.unwrap_or_default()]);
                let slips = spelling.mistake.iter().filter(|column| !column.same);
                if slips.count() <= MOST_SLIPS_SAID {
                    parts.push(learning::slips(&spelling.mistake));
                }
            }
            None => {
                parts.extend([rounds::number(view), t!("spell-it")]);
                parts.extend(
                    learning::cue(&view.prompt)
                        .into_iter()
                        .chain(learning::start(spelling)),
                );
            }
        }
    } else if let Some(ending) = &view.ending {
        parts.extend([
            headline(view),
            t!("the-word-was", word = display(&ending.answer)),
        ]);
        parts.extend(
            learning::cue(&view.prompt)
                .into_iter()
                .chain(score_line)
                .chain(rounds::dodged(ending)),
        );
        parts.extend(view.flight.as_ref().and_then(flights::earned));
    } else {
        let introduce = detail != Detail::Move;
        if introduce {
            parts.extend([
                rounds::number(view),
                rounds::origin(view.title, view.category.as_ref()),
            ]);
            parts.extend(
                view.flight
                    .iter()
                    .flat_map(|flight| [i18n::caption(flight.landscape.1), flights::score(flight)]),
            );
        }
        let alphabet = &board.alphabet;
        let counter = rounds::counter(view);
        parts.extend(match &view.last {
            _ if detail == Detail::Everything => vec![
                rounds::board(&board.word, alphabet),
                counter,
                feedback(view),
            ],
            _ if introduce => vec![
                rounds::board(&board.word, alphabet),
                counter,
                how_to_begin(view),
            ],
            _ if view.paused() && view.can_guess => vec![feedback(view)],
            Some(Event::Revealed(played)) => vec![
                hit_at(played, board),
                counter,
                rounds::pattern(&board.word, alphabet),
            ],
            Some(Event::TakenBack(_)) => vec![
                feedback(view),
                counter,
                rounds::pattern(&board.word, alphabet),
            ],
            Some(Event::Refused(_)) => vec![feedback(view)],
            _ => vec![feedback(view), counter],
        });
        parts.extend(
            rounds::stakes(view).filter(|_| view.needs_word || detail == Detail::Everything),
        );
        parts.extend(
            standings
                .filter(|standings| view.can_guess && (standings.form.teams || introduce))
                .map(whose_turn),
        );
        if detail == Detail::Everything {
            let missed = board.history.iter().filter(|played| !played.hit());
            let missed: Vec<String> = missed
                .map(|played| rounds::guess(&played.guess, &board.alphabet))
                .collect();
            parts.extend(
                (!missed.is_empty()).then(|| t!("missed-letters", letters = missed.join(", "))),
            );
            parts.extend(
                view.timer
                    .filter(|_| view.can_guess)
                    .map(|(seconds, _)| t!("seconds", n = seconds)),
            );
            parts.extend(
                score_line
                    .into_iter()
                    .chain(learning::cue(&view.prompt))
                    .chain(advice(view)),
            );
        }
    }
    parts.extend(
        afterword(view)
            .into_iter()
            .filter(|_| detail == Detail::Everything),
    );
    join(parts)
}

/// What to press in a round that has just come up, where that is not plain by now.
fn how_to_begin(view: &RoundView) -> String {
    let press = |key: String, value: String| t!("labelled", label = key, value = value);
    let only_a_picture = view.prompt.picture.is_some() && learning::cue(&view.prompt).is_none();
    let is_first = view.last.is_none() && view.number.is_none_or(|(nth, _)| nth == 1);
    if view.awaits_computer() {
        press(t!("key-enter"), t!("next-guess"))
    } else if view.paused() {
        feedback(view)
    } else if only_a_picture && view.has_clue && !view.clue_shown {
        join([
            t!("picture-clue"),
            press(Shortcut::Clue.written(), Shortcut::Clue.label()),
        ])
    } else if is_first {
        feedback(view)
    } else {
        String::new()
    }
}

/// The reply to a call for help that changes nothing on the screen: the clue again, or why there is no such help.
pub fn unchanged_by(command: &RoundCommand, view: &RoundView) -> Option<String> {
    match command {
        RoundCommand::ShowClue if let Some(cue) = learning::cue(&view.prompt) => Some(cue),
        _ if !view.takes_guesses() => None,
        RoundCommand::ShowClue if !view.has_clue || view.clues_left == Some(0) => {
            Some(rounds::no_clue(view))
        }
        // Without verdicts advice has no button, but its key still works.
        RoundCommand::Advice if !view.has_advice && !view.no_verdicts => Some(t!("aid-no-advice")),
        RoundCommand::ShowLetter if !view.has_letters => Some(t!("aid-no-letter")),
        RoundCommand::Hear if !view.can_hear => Some(t!("aid-no-voice")),
        _ => None,
    }
}

/// What follows a result: the stars, which may come a moment later, and what Enter does.
fn afterword(view: &RoundView) -> Vec<String> {
    let Some(ending) = view
        .ending
        .as_ref()
        .filter(|_| !view.shows_standings() && view.recap.is_none())
    else {
        return Vec::new();
    };
    let earned = ending
        .stars
        .filter(|stars| ending.success && stars.par.is_some())
        .map(stars);
    earned
        .into_iter()
        .chain([t!(
            "labelled",
            label = t!("key-enter"),
            value = what_next(view, ending)
        )])
        .collect()
}

/// "L at 3, 4."
fn hit_at(played: &Played, board: &Board) -> String {
    let places = rounds::numbered(&board.word)
        .filter(|(_, place)| board.just_revealed(place))
        .filter_map(|(nth, _)| nth);
    let places = places
        .map(|nth| nth.to_string())
        .collect::<Vec<_>>()
        .join(", ");
    t!(
        "hit-at",
        letter = rounds::guess(&played.guess, &board.alphabet),
        places = places
    )
}

/// The main button under a finished round.
pub fn what_next(view: &RoundView, ending: &Ending) -> String {
    match ending.after {
        After::Again if view.number.is_some_and(|(_, total)| total.is_some()) => t!("next-word"),
        After::Again => t!("play-again"),
        After::NextRound | After::Secret(_) => t!("next-round"),
        After::NextWord if view.flight.is_some() => t!("fly-on"),
        After::NextWord => t!("next-word"),
        After::Standings => t!("see-standings"),
        After::Summary if view.flight.is_some() => t!("see-flight"),
        After::Summary => t!("see-summary"),
        After::TodaysWord => t!("todays-word"),
        After::Elsewhere => t!("keep-playing"),
    }
}

/// Makes sentences of the parts that are not empty.
pub fn join(parts: impl IntoIterator<Item = String>) -> String {
    let sentence = |part: String| {
        if part.ends_with(['.', '!', '?', '…']) {
            part
        } else {
            part + "."
        }
    };
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .map(sentence)
        .collect::<Vec<_>>()
        .join(" ")
}

/// What to do next while the whole word is typed, or what is wrong with it.
pub fn word_prompt(entry: &WordEntry, board: &Board) -> String {
    match &entry.refusal {
        Some(refusal) => rounds::refusal(refusal, board),
        None if entry.is_full(board) => t!("word-ready"),
        None => t!("word-prompt"),
    }
}

/// The word as it has been typed so far, by either way of typing one.
pub fn typed(view: &RoundView, entry: Option<&WordEntry>, spelled: &str) -> Option<String> {
    match entry {
        Some(word) => Some(rounds::pattern(
            &word.filled(&view.board).0,
            &view.board.alphabet,
        )),
        None => view.is_spelling().then(|| learning::spelled_out(spelled)),
    }
}

/// How the round on screen stands. While a word is typed it stays the same, since a screen reader echoes keys.
pub fn status(view: &RoundView, entry: Option<&WordEntry>, detail: Detail) -> Vec<String> {
    match entry {
        Some(word) => {
            let whole = typed(view, entry, "").filter(|_| word.is_full(&view.board));
            vec![join(
                whole.into_iter().chain([word_prompt(word, &view.board)]),
            )]
        }
        None => [sentences(view, detail)]
            .into_iter()
            .chain(afterword(view))
            .collect(),
    }
}

/// "2 of 3 stars: Solved, Without help. Par: 1 miss".
pub fn stars(stars: Stars) -> String {
    let labels = rounds::star_labels(stars);
    let earned: Vec<&str> = labels
        .iter()
        .zip(stars.earned())
        .filter(|(_, earned)| *earned)
        .map(|(label, _)| label.as_str())
        .collect();
    let missed_par = (!stars.earned()[2]).then(|| format!(". {}", labels[2]));
    let count = t!("stars", n = stars.count());
    (if earned.is_empty() {
        count
    } else {
        t!("labelled", label = count, value = earned.join(", "))
    }) + &missed_par.unwrap_or_default()
}

pub fn headline(view: &RoundView) -> String {
    match (&view.standings, view.board.status) {
        (Some(standings), Status::Won) => t!("found-by", name = standings.name(standings.turn)),
        (None, Status::Won) if view.no_verdicts => t!("well-done"),
        (None, Status::Won) if view.spelling.is_some() => t!("spell-right"),
        (None, _) if view.spelling.is_some() || (view.no_verdicts && view.can_guess) => {
            t!("here-it-is")
        }
        (None, Status::Won) if view.flight.is_some() => t!("leg-won"),
        (None, Status::Won) => t!("you-win"),
        _ if !view.can_guess => t!("stumped"),
        (Some(_), _) => t!("not-found"),
        _ => t!("game-over"),
    }
}

/// What the last key did.
pub fn feedback(view: &RoundView) -> String {
    let name = |guess| rounds::guess(guess, &view.board.alphabet);
    match &view.last {
        _ if view.paused() && view.can_guess => t!("paused-about"),
        Some(Event::TimedOut) => t!("time-up"),
        Some(Event::TakenBack(Some(guess))) => t!("taken-back", letter = name(guess)),
        Some(Event::Revealed(played)) if view.can_guess => {
            t!("hit", letter = name(&played.guess), n = played.places)
        }
        Some(Event::Revealed(played)) => t!(
            "computer-hit",
            letter = name(&played.guess),
            n = played.places
        ),
        Some(Event::Missed(played)) => rounds::miss(played, &view.board.alphabet),
        Some(Event::Refused(refusal)) => rounds::refusal(refusal, &view.board),
        _ if view.can_guess => t!("pick-a-letter"),
        _ => String::new(),
    }
}

/// The advice, or what the computer is about to do.
pub fn advice(view: &RoundView) -> Option<String> {
    match &view.advice {
        _ if view.ending.is_some() => None,
        Pending::Absent => None,
        Pending::Waiting => Some(t!("thinking")),
        Pending::Ready(advice) => Some(rounds::advice(advice, view)),
    }
}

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

/// Each seat's points, best first.
pub fn scores(standings: &Standings) -> Vec<String> {
    standings
        .ranked()
        .into_iter()
        .map(|(_, name, n)| t!("seat-score", name = name, n = n))
        .collect()
}

pub fn missed_words(standings: &Standings) -> String {
    if standings.missed.is_empty() {
        t!("no-missed-words")
    } else {
        t!("missed-words", words = standings.missed.join(", "))
    }
}

/// What Copy gives: a finished match's standings, or a finished round without its word.
pub fn to_copy(view: &RoundView) -> Option<String> {
    let Some(standings) = view.standings.as_ref().filter(|standings| standings.ended) else {
        return rounds::share(view);
    };
    let ranks = standings
        .ranked()
        .into_iter()
        .zip(scores(standings))
        .map(|((place, ..), score)| format!("{place}. {score}"));
    Some(
        [winners(standings)]
            .into_iter()
            .chain(ranks)
            .chain([missed_words(standings)])
            .collect::<Vec<_>>()
            .join("\n"),
    )
}
