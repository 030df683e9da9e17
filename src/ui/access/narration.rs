//! A scene in sentences, for a screen reader and for the line under the word.

use crate::game::{Board, Played, display};
use crate::i18n::{challenges, flights, learning, matches, problems, rounds};
use crate::play::scene::{Company, Correction, Count, Dictation, Ending, Guessing, NewWord, Next};
use crate::play::{Act, Event, MatchKind, Offer, Pending, Scene, Stars, View};
use crate::ui::forms::WordEntry;
use crate::ui::shortcuts::Shortcut;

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

/// How a scene stands, and then what follows a result. Each is said when it changes.
pub fn status(view: &View<'_>, entry: Option<&WordEntry>, detail: Detail) -> Vec<String> {
    // A summary's headline has the focus, so it has been said.
    let summary = |headline: String, mut parts: Vec<String>| {
        if detail == Detail::Everything {
            parts.insert(0, headline);
        }
        vec![join(parts)]
    };
    match &view.scene {
        Scene::Menu | Scene::Dealing => Vec::new(),
        Scene::Empty(problem) => vec![problems::problem(problem)],
        // While a word is typed it stays the same, since a screen reader echoes keys.
        Scene::Guessing(it)
            if detail != Detail::Everything
                && let Some(word) = entry =>
        {
            let mut parts = Vec::new();
            if word.is_full(&it.stage.board) {
                parts.extend(typed(view, entry, ""));
            }
            parts.push(word_prompt(word, &it.stage.board));
            vec![join(parts)]
        }
        Scene::Guessing(it) => vec![join(guessing(it, view, detail))],
        Scene::Result(ending) => result(ending),
        Scene::Child(it) => vec![join(learning::child(it))],
        Scene::Showing(it) => vec![join(new_word(it)), press(t!("key-enter"), t!("find-it"))],
        Scene::Spelling(it) => vec![join(dictation(it))],
        Scene::Correction(it) => vec![join(correction(it)), enter(&it.next)],
        Scene::Recap(it) => summary(
            learning::recap_headline(it),
            learning::recap_missed(it)
                .into_iter()
                .chain(learning::next_due(it))
                .collect(),
        ),
        Scene::Fork(it) => {
            let ask = [flights::stock(&it.flight), t!("which-way")];
            vec![join(ask.into_iter().chain(flights::ways(it)))]
        }
        Scene::Flight(it) => summary(flights::headline(it), flights::standing(it)),
        Scene::Duel(it) => summary(
            challenges::headline(it),
            challenges::summary(it).split_off(1),
        ),
        Scene::Standings(it) => summary(
            matches::winners(it),
            vec![matches::scores(it).join(", "), matches::missed_words(it)],
        ),
    }
}

fn press(key: String, to: String) -> String {
    t!("labelled", label = key, value = to)
}

fn enter(next: &Next) -> String {
    press(t!("key-enter"), rounds::next(next))
}

fn score_line(company: &Company) -> Option<String> {
    match company {
        Company::Match(standings) => Some(matches::scores(standings).join(", ")),
        _ => None,
    }
}

/// The stars may come a moment after the rest.
fn result(ending @ Ending { stage, .. }: &Ending) -> Vec<String> {
    let mut parts = vec![
        rounds::headline(ending),
        t!("the-word-was", word = display(&ending.answer)),
    ];
    parts.extend(learning::cue(&stage.prompt));
    parts.extend(score_line(&stage.company));
    parts.extend(rounds::afterword(ending));
    parts.extend(
        ending
            .album
            .as_ref()
            .filter(|it| it.goal().is_reached() && it.new)
            .map(rounds::album_news),
    );
    let earned = ending
        .stars
        .filter(|it| ending.outcome.is_success() && it.par.is_some());
    [join(parts)]
        .into_iter()
        .chain(earned.map(stars))
        .chain([enter(&ending.next)])
        .collect()
}

fn new_word(it: &NewWord) -> Vec<String> {
    let mut parts = vec![
        t!("new-word"),
        learning::entry(&it.word, &it.prompt),
        learning::spelled_out(&it.word),
    ];
    parts.extend(it.prompt.clue.clone());
    parts
}

fn dictation(it: &Dictation) -> Vec<String> {
    let mut parts = vec![rounds::count(it.heading.count), t!("spell-it")];
    parts.extend(learning::cue(&it.prompt));
    parts.extend(learning::start(it));
    if !it.articles.is_empty() {
        parts.push(t!("spell-with-article"));
    }
    // The game's own voice would speak over the screen reader, so it waits to be asked.
    if learning::unspoken(it).is_some() {
        parts.push(press(Shortcut::Hear.written(), t!("hear-it")));
    }
    parts
}

fn correction(it: &Correction) -> Vec<String> {
    let mut parts = vec![learning::verdict(it)];
    parts.extend(learning::remarks(it));
    if !it.mark.is_right() {
        parts.push(learning::spelled_out(&it.word));
    }
    if it.mistake.iter().filter(|column| !column.same).count() <= MOST_SLIPS_SAID {
        parts.push(learning::slips(&it.mistake));
    }
    parts
}

fn guessing(
    it @ Guessing { stage, .. }: &Guessing,
    view: &View<'_>,
    detail: Detail,
) -> Vec<String> {
    let (board, alphabet) = (&stage.board, &stage.board.alphabet);
    let (.., counter) = rounds::counter(stage);
    let pattern = rounds::pattern(&board.word, alphabet);
    let mut parts = match (detail, &it.last) {
        (Detail::Move, _) if it.is_paused() && !it.is_computers() => vec![feedback(it)],
        (Detail::Move, Some(Event::Revealed(played))) => {
            vec![hit_at(played, board), counter, pattern]
        }
        (Detail::Move, Some(Event::TakenBack(_))) => vec![feedback(it), counter, pattern],
        (Detail::Move, Some(Event::Refused(_))) => vec![feedback(it)],
        (Detail::Move, _) => vec![feedback(it), counter],
        _ => {
            let origin = rounds::origin(stage.heading.mode, stage.heading.category.as_ref());
            let mut parts = vec![rounds::count(stage.heading.count), origin];
            parts.extend(rounds::whereabouts(&stage.company));
            let last = if detail == Detail::Arrival {
                how_to_begin(it, view)
            } else {
                feedback(it)
            };
            parts.extend([rounds::board(&board.word, alphabet), counter, last]);
            parts
        }
    };
    if it.needs_word || detail == Detail::Everything {
        parts.extend(rounds::stakes(it));
    }
    if let Company::Match(standings) = &stage.company
        && !it.is_computers()
        && (standings.plan.kind == MatchKind::Teams || detail != Detail::Move)
    {
        parts.push(matches::whose_turn(standings));
    }
    if detail == Detail::Everything {
        parts.extend(everything_else(it));
    }
    parts
}

fn everything_else(it @ Guessing { stage, .. }: &Guessing) -> impl Iterator<Item = String> {
    let missed = stage.board.history.iter().filter(|played| !played.hit());
    let missed: Vec<String> = missed
        .map(|played| rounds::guess(&played.guess, &stage.board.alphabet))
        .collect();
    let timer = it.timer().filter(|_| !it.is_computers());
    let parts = [
        (!missed.is_empty()).then(|| t!("missed-letters", letters = missed.join(", "))),
        timer.map(|timer| t!("seconds", n = timer.seconds())),
        score_line(&stage.company),
        learning::cue(&stage.prompt),
        advice(it),
    ];
    parts.into_iter().flatten()
}

/// What to press in a round that has just come up, where that is not plain by now.
fn how_to_begin(it @ Guessing { stage, .. }: &Guessing, view: &View<'_>) -> String {
    let only_a_picture = stage.prompt.picture.is_some() && learning::cue(&stage.prompt).is_none();
    let is_later = matches!(
        stage.heading.count,
        Some(Count::Round(2.., _) | Count::Word(2.., _) | Count::Step(2.., _))
    );
    if it.is_computers() {
        press(t!("key-enter"), t!("next-guess"))
    } else if only_a_picture && view.offers(Offer::Clue) {
        join([
            t!("picture-clue"),
            press(Shortcut::Clue.written(), Shortcut::Clue.label()),
        ])
    } else if it.is_paused() || (it.last.is_none() && !is_later) {
        feedback(it)
    } else {
        String::new()
    }
}

/// The reply to a call for help that is not on offer: the clue again, or why there is no such help.
pub fn not_offered(act: &Act, view: &View<'_>) -> Option<String> {
    let prompt = match &view.scene {
        Scene::Spelling(it) => Some(&it.prompt),
        scene => scene.stage().map(|stage| &stage.prompt),
    };
    match (act, &view.scene) {
        _ if view.offers(act.offer()) => None,
        (Act::ShowClue, _) if let Some(cue) = prompt.and_then(learning::cue) => Some(cue),
        _ if !view.offers(Offer::Guess) => None,
        (Act::ShowClue, Scene::Guessing(it)) => Some(rounds::no_clue(it)),
        (Act::Advice, _) => Some(t!("aid-no-advice")),
        (Act::ShowLetter, _) => Some(t!("aid-no-letter")),
        (Act::Hear, _) => Some(t!("aid-no-voice")),
        _ => None,
    }
}

/// "L at 3, 4."
fn hit_at(played: &Played, board: &Board) -> String {
    let places = rounds::numbered(&board.word).filter(|(_, place)| board.just_revealed(place));
    let places: Vec<String> = places
        .filter_map(|(nth, _)| Some(nth?.to_string()))
        .collect();
    t!(
        "hit-at",
        letter = rounds::guess(&played.guess, &board.alphabet),
        places = places.join(", ")
    )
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
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.map(sentence).collect::<Vec<_>>().join(" ")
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
pub fn typed(view: &View<'_>, entry: Option<&WordEntry>, spelled: &str) -> Option<String> {
    match &view.scene {
        Scene::Spelling(_) => Some(learning::spelled_out(spelled)),
        Scene::Guessing(it) => Some(rounds::pattern(
            &entry?.filled(&it.stage.board).0,
            &it.stage.board.alphabet,
        )),
        _ => None,
    }
}

/// "2 of 3 stars: Solved, Without help. 1 miss or none".
pub fn stars(stars: Stars) -> String {
    let labels = rounds::star_labels(stars);
    let earned = labels
        .iter()
        .zip(stars.earned())
        .filter(|(_, earned)| *earned);
    let earned: Vec<&str> = earned.map(|(label, _)| label.as_str()).collect();
    let mut said = t!("stars", n = stars.count());
    if !earned.is_empty() {
        said = t!("labelled", label = said, value = earned.join(", "));
    }
    if stars.earned()[2] {
        said
    } else {
        format!("{said}. {}", labels[2])
    }
}

/// What the last key did.
pub fn feedback(it: &Guessing) -> String {
    let board = &it.stage.board;
    let name = |guess| rounds::guess(guess, &board.alphabet);
    match (&it.last, it.is_computers()) {
        (_, false) if it.is_paused() => t!("paused-about"),
        (Some(Event::TimedOut), _) => t!("time-up"),
        (Some(Event::TakenBack(Some(guess))), _) => t!("taken-back", letter = name(guess)),
        (Some(Event::Revealed(played)), false) => {
            t!("hit", letter = name(&played.guess), n = played.places)
        }
        (Some(Event::Revealed(played)), true) => t!(
            "computer-hit",
            letter = name(&played.guess),
            n = played.places
        ),
        (Some(Event::Missed(played)), _) => rounds::miss(played, &board.alphabet),
        (Some(Event::Refused(refusal)), _) => rounds::refusal(refusal, board),
        (_, false) => t!("pick-a-letter"),
        (_, true) => String::new(),
    }
}

/// The advice, or what the computer is about to do.
pub fn advice(it: &Guessing) -> Option<String> {
    match &it.advice {
        Pending::Absent => None,
        Pending::Waiting => Some(t!("thinking")),
        Pending::Ready(advice) => Some(rounds::advice(advice, it)),
    }
}

/// What Copy gives: a summary, or a finished round without its word.
pub fn to_copy(scene: &Scene) -> Option<String> {
    match scene {
        Scene::Result(ending) => rounds::share(ending),
        Scene::Flight(flight) => Some(flights::share(flight)),
        Scene::Duel(duel) => duel.answer.as_ref().map(challenges::message),
        Scene::Standings(standings) => Some(matches::share(standings)),
        _ => None,
    }
}
