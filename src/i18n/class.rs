//! Words for the class report and the set work.

use super::date;
use crate::play::{Report, Span, State, Try, WorkView};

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
pub fn days(report: &Report) -> String {
    match report.days {
        (Some(first), last) if first != last => format!("{} – {}", date(first), date(last)),
        (_, last) => date(last),
    }
}

/// "4 of 8".
pub fn known(report: &Report, pupil: usize) -> String {
    t!(
        "won-of",
        won = report.known(pupil),
        played = report.words.len()
    )
}

/// Each word to teach again, with its commonest misspellings.
pub fn teach_again(report: &Report) -> Vec<String> {
    let with_slips = |word: usize| match &report
        .misspellings(word)
        .iter()
        .take(2)
        .map(|typed| t!("quoted", text = *typed))
        .collect::<Vec<_>>()[..]
    {
        [] => report.words[word].clone(),
        slips => t!(
            "class-slips",
            word = &report.words[word],
            slips = slips.join(", ")
        ),
    };
    report.to_teach().map(with_slips).collect()
}

pub fn not_started(report: &Report) -> Vec<&str> {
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
    lines.extend((!teach.is_empty()).then(|| {
        t!(
            "labelled",
            label = t!("class-teach"),
            value = teach.join("; ")
        )
    }));
    lines.extend((!idle.is_empty()).then(|| {
        t!(
            "labelled",
            label = t!("class-idle"),
            value = idle.join(", ")
        )
    }));
    lines
}

/// What a pupil typed at one try, and how it went.
pub fn attempt(tried: &Try) -> String {
    let what = match (&tried.spelled, tried.found) {
        (Some(typed), _) if typed.is_empty() => t!("try-passed"),
        (Some(typed), true) => t!("try-spelled", typed = typed),
        (Some(typed), false) => t!("try-misspelled", typed = typed),
        (None, right) => {
            let outcome = if right {
                t!("outcome-won")
            } else {
                t!("outcome-lost")
            };
            if tried.wrong_guesses.is_empty() {
                outcome
            } else {
                format!(
                    "{outcome} · {}",
                    t!("missed-letters", letters = tried.wrong_guesses.join(", "))
                )
            }
        }
    };
    let help = if tried.helped {
        format!(" · {}", t!("try-helped"))
    } else {
        String::new()
    };
    format!("{} · {what}{help}", date(tried.day))
}

/// "Week 9: 3 of 15 done".
pub fn work(work: &WorkView) -> String {
    let progress = if work.left > 0 {
        t!(
            "work-progress",
            n = work.total - work.left,
            total = work.total
        )
    } else {
        t!("work-all-done")
    };
    t!("labelled", label = &work.name, value = progress)
}
