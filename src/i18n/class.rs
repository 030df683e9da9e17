//! Words for the class: its reports, its marks and the set work.

use super::{date, dotted, rounds, short_month};
use crate::play::{
    Days, Markbook, Progress, Report, Span, State, StillWrong, Term, TestMark, Try, WorkView, marks,
};
use crate::store::How;

pub fn state(state: State) -> String {
    match state {
        State::Known => t!("state-known"),
        State::Learning => t!("state-learning"),
        State::Missed => t!("state-missed"),
        State::Untried => t!("state-untried"),
    }
}

pub fn span(span: Span) -> String {
    match span {
        Span::Always => t!("span-always"),
        Span::Days(1) => t!("span-today"),
        Span::Days(days) => t!("span-days", n = days),
        Span::ThisWeek => t!("span-this-week"),
        Span::LastWeek => t!("span-last-week"),
    }
}

/// The dates that a report covers.
pub fn days(days: Days) -> String {
    match days {
        (Some(first), last) if first != last => format!("{} – {}", date(first), date(last)),
        (_, last) => date(last),
    }
}

/// "4 of 8".
pub fn known(report: &Report, pupil: usize) -> String {
    mark((report.known(pupil), report.words.len()))
}

/// Each word to teach again, with its commonest misspellings.
fn teach_again(report: &Report) -> Vec<String> {
    let with_slips = |word: usize| {
        slip(
            &report.words[word],
            report.misspellings(word).into_iter().take(2),
        )
    };
    report.to_teach().map(with_slips).collect()
}

fn not_started(report: &Report) -> Vec<&str> {
    report
        .pupils
        .iter()
        .enumerate()
        .filter(|&(pupil, _)| !report.has_started(pupil))
        .map(|(_, pupil)| pupil.name.as_str())
        .collect()
}

/// What a teacher wants to know first, a sentence each.
pub fn findings(report: &Report) -> Vec<String> {
    let teach = teach_again(report);
    let idle = not_started(report);
    let all = report.pupils.len();
    let mut lines = vec![t!(
        "labelled",
        label = t!("class-played"),
        value = t!("won-of", won = all - idle.len(), played = all)
    )];
    if !teach.is_empty() {
        lines.push(t!(
            "labelled",
            label = t!("class-teach"),
            value = teach.join("; ")
        ));
    }
    if !idle.is_empty() {
        lines.push(t!(
            "labelled",
            label = t!("class-idle"),
            value = idle.join(", ")
        ));
    }
    lines
}

/// What a pupil typed at one try, and how it went.
pub fn attempt(tried: &Try) -> String {
    let what = match (&tried.spelled, tried.found) {
        (_, true) if tried.on_paper => t!("try-paper-right"),
        (_, false) if tried.on_paper => t!("try-paper-wrong"),
        (Some(typed), _) if typed.is_empty() => t!("try-passed"),
        (Some(typed), true) => t!("try-spelled", typed = typed),
        (Some(typed), false) => t!("try-misspelled", typed = typed),
        (None, true) => t!("outcome-won"),
        (None, false) => t!("outcome-lost"),
    };
    let mut parts = vec![date(tried.day), what];
    if tried.spelled.is_none() && !tried.wrong_guesses.is_empty() {
        parts.push(t!(
            "missed-letters",
            letters = tried.wrong_guesses.join(", ")
        ));
    }
    if tried.helped {
        parts.push(t!("try-helped"));
    }
    dotted(parts)
}

/// "Week 9: 3 of 15 done".
pub fn work(work: &WorkView) -> String {
    let done = t!("work-progress", n = work.done, total = work.total);
    let progress = match (work.left, work.again) {
        (0, _) => t!("work-all-done"),
        (_, 0) => done,
        (_, again) => format!("{done}, {}", t!("work-again", n = again)),
    };
    t!("labelled", label = &work.name, value = progress)
}

pub fn how(how: How) -> String {
    match how {
        How::Learn => t!("mode-learn"),
        How::Play(..) => dotted(
            [t!("play")]
                .into_iter()
                .chain(how.rules().map(rounds::rules)),
        ),
        How::Test => t!("test"),
    }
}

/// How far a pupil is. A finished test says its mark.
pub fn progress(
    how: How,
    Progress {
        has_started,
        done,
        right,
        total,
    }: Progress,
) -> String {
    match how {
        _ if !has_started => t!("class-idle"),
        How::Test if done == total => {
            t!("labelled", label = t!("mark"), value = mark((right, total)))
        }
        _ => t!("work-progress", n = done, total = total),
    }
}

/// "9 of 12".
pub fn mark((right, total): (usize, usize)) -> String {
    t!("won-of", won = right, played = total)
}

/// "9/12", for a narrow cell.
pub fn short_mark(mark: Option<(usize, usize)>) -> String {
    mark.map_or("–".into(), |(right, total)| format!("{right}/{total}"))
}

pub fn in_all(tests: &[TestMark]) -> Option<String> {
    if tests.len() < 2 {
        return None;
    }
    let sum = marks::sum(tests.iter())?;
    Some(t!("labelled", label = t!("in-all"), value = mark(sum)))
}

pub fn test_name(mark: &TestMark) -> String {
    dotted(
        mark.title
            .clone()
            .into_iter()
            .chain(mark.on_paper.then(|| t!("on-paper"))),
    )
}

/// "rhythm (spelled “rythm”)".
pub fn slip<'a>(word: &str, typed: impl IntoIterator<Item = &'a str>) -> String {
    let ways = quoted(typed);
    if ways.is_empty() {
        word.into()
    } else {
        t!("class-slips", word = word, slips = ways)
    }
}

fn quoted<'a>(typed: impl IntoIterator<Item = &'a str>) -> String {
    let ways = typed.into_iter().filter(|typed| !typed.is_empty());
    ways.map(|typed| t!("quoted", text = typed))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The first so many.
pub fn mistakes(mark: &TestMark, most: usize) -> String {
    let all = mark
        .mistakes
        .iter()
        .map(|it| slip(&it.word, [it.typed.as_str()]));
    let rest = (mark.mistakes.len() > most).then(|| "…".into());
    all.take(most).chain(rest).collect::<Vec<_>>().join(", ")
}

/// The commonest so many ways in which a word was written.
pub fn typed(wrong: &StillWrong, most: usize) -> String {
    quoted(wrong.typed.iter().take(most).map(String::as_str))
}

pub fn term(Term { first, last }: Term) -> String {
    format!(
        "{} – {} {}",
        short_month(first),
        short_month(last),
        last.year()
    )
}

/// The words that are still wrong for most pupils, a line each.
pub fn term_findings(book: &Markbook) -> Vec<String> {
    let line = |wrong: &StillWrong| {
        let word = slip(&wrong.word, wrong.typed.iter().take(2).map(String::as_str));
        t!("still-wrong-for", word = word, n = wrong.pupils)
    };
    book.still_wrong.iter().map(line).collect()
}

/// The name of the secret picture at this place.
pub fn secret(place: usize) -> String {
    t!("secret-pictures")
        .split(", ")
        .nth(place)
        .unwrap_or_default()
        .into()
}
