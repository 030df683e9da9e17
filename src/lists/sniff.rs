//! Guesses the separator from a sample of lines.

use std::collections::HashSet;

use super::sheet::{mean, share};
use super::tidy::{is_capitalised, is_short, word_count};
use super::{Separator, delimited};

const TAB: Separator = Separator::Char('\t');

/// Separators that are seldom part of an answer, so that one line alone can be split at them.
const CLEAR: [Separator; 6] = [
    TAB,
    Separator::Dash,
    Separator::Char('='),
    Separator::Char(':'),
    Separator::Char('→'),
    Separator::Note,
];

pub(super) enum Guess {
    Sure(Separator),
    /// The line with this index could also be read another way.
    Unsure(Separator, usize),
}

/// How one separator fits the sample.
struct Fit {
    separator: Separator,
    /// For each line, where the separator is.
    places: Vec<Option<usize>>,
    coverage: f32,
    /// Whether it mostly has no space after it, as programs write it and prose does not.
    tight: bool,
}

/// The cells of a line that has a clear separator of its own.
pub(super) fn split_clear(line: &str) -> Option<[&str; 2]> {
    let found = CLEAR
        .iter()
        .filter_map(|separator| separator.find(line))
        .min_by_key(|found| found.start)?;
    Some([
        &line[..found.start],
        line[found.end..].trim_start_matches(['>', '=', ':']),
    ])
}

pub(super) fn guess(lines: &[&str]) -> Guess {
    let best = best(lines);
    if best.as_ref().is_none_or(|best| best.coverage <= 0.7) && lines.len() > 1 {
        let is_pair = |[word, clue]: [&str; 2]| is_short(word) && !clue.trim().is_empty();
        if share(lines, |line| split_clear(line).is_some_and(is_pair)) > 0.7 {
            let first = CLEAR
                .into_iter()
                .find(|separator| lines.iter().any(|line| separator.find(line).is_some()));
            return Guess::Sure(first.unwrap_or(Separator::Dash));
        }
        if let Some(separator) = faint(lines) {
            return Guess::Sure(separator);
        }
    }
    let Some(best) = best else {
        return without_separator(lines);
    };
    let (split, whole): (Vec<_>, Vec<_>) = lines
        .iter()
        .zip(&best.places)
        .partition(|(_, place)| place.is_some());
    let first = best.places.iter().position(Option::is_some).unwrap_or(0);
    let is_comma = matches!(best.separator, Separator::Char(',' | ';'));
    let phrases = share(&whole, |(line, _)| !is_short(line)) >= 0.5;
    if best.separator == TAB || (is_comma && best.tight) {
        Guess::Sure(best.separator)
    } else if best.coverage <= 0.5 && phrases {
        Guess::Sure(Separator::None)
    } else if !is_comma {
        Guess::Sure(best.separator)
    } else if share(&split, |(line, place)| {
        line.get(..place.unwrap_or(0)).is_some_and(is_short)
    }) < 0.5
    {
        // Sayings have commas too.
        let ends_short = share(&split, |(line, _)| {
            line.rsplit([',', ';']).next().is_some_and(is_short)
        }) > 0.9;
        if ends_short {
            Guess::Sure(best.separator)
        } else {
            Guess::Unsure(Separator::None, first)
        }
    } else if best.coverage >= 0.5 {
        Guess::Sure(best.separator)
    } else if split
        .iter()
        .all(|(line, _)| word_count(line) <= 3 && line.split([',', ';']).count() == 2)
    {
        // As in "Washington, D.C.".
        if best.coverage < 0.3 {
            Guess::Sure(Separator::None)
        } else {
            Guess::Unsure(Separator::None, first)
        }
    } else {
        Guess::Unsure(best.separator, first)
    }
}

/// What ends each card of a list that has all its words and clues on one line, as Quizlet can write it.
pub(super) fn card_end(line: &str) -> Option<Separator> {
    candidates(&[line])
        .into_iter()
        .filter(|end| !CLEAR.contains(end))
        .find(|end| {
            let cards: Vec<&str> = delimited::pieces(line, end)
                .take(50)
                .filter(|card| !card.trim().is_empty())
                .collect();
            // The sample may end inside a card.
            let cards =
                &cards[..cards.len() - usize::from(line.len() > 1_000 && !cards.is_empty())];
            cards.len() > 1 && best(cards).is_some_and(|fit| fit.coverage == 1.0)
        })
}

/// A separator that is common inside answers too, if what follows it on most lines is plainly not one.
fn faint(lines: &[&str]) -> Option<Separator> {
    let fits = |separator: &Separator| {
        let is_pair = |line: &&str| {
            let Some(found) = separator.find(line) else {
                return false;
            };
            let (word, rest) = (&line[..found.start], &line[found.end..]);
            match separator {
                Separator::Char(' ') => {
                    lines.len() > 2 && rest.parse::<f64>().is_ok_and(f64::is_finite)
                }
                Separator::FirstSpace => {
                    !is_capitalised(word) && is_capitalised(rest) && !is_short(rest)
                }
                _ => is_short(word) && !is_short(rest),
            }
        };
        share(lines, is_pair) > 0.7
    };
    [
        Separator::Char('-'),
        Separator::Char('.'),
        Separator::FirstSpace,
        Separator::Char(' '),
    ]
    .into_iter()
    .find(fits)
}

/// Whether the lines all have as many words, none of them twice, as sayings seldom do.
fn is_grid(lines: &[&str]) -> bool {
    let words: Vec<&str> = lines
        .iter()
        .flat_map(|line| line.split_whitespace())
        .collect();
    lines.iter().all(|line| {
        !is_short(line) && word_count(line) == word_count(lines[0]) && !is_capitalised(line)
    }) && words.iter().collect::<HashSet<_>>().len() == words.len()
        && words.iter().all(|word| word.chars().count() > 2)
}

fn without_separator(lines: &[&str]) -> Guess {
    match lines {
        [line]
            if line.chars().count() > crate::game::Word::MAX_CHARS
                && !line.contains(['.', '!', '?']) =>
        {
            Guess::Sure(Separator::Char(' '))
        }
        [line]
            if !is_short(line)
                && line
                    .chars()
                    .all(|c| c.is_alphabetic() || " -'’".contains(c)) =>
        {
            Guess::Unsure(Separator::Char(' '), 0)
        }
        [_, _, _, ..] if is_grid(lines) => Guess::Unsure(Separator::Char(' '), 0),
        _ => Guess::Sure(Separator::None),
    }
}

fn best(lines: &[&str]) -> Option<Fit> {
    let is_usual = |separator: &Separator| {
        CLEAR.contains(separator)
            || matches!(separator, Separator::Char(',' | ';' | '|'))
            || matches!(separator, Separator::Text(text) if text.ends_with('>') || text == "::")
    };
    let mut fits: Vec<Fit> = candidates(lines)
        .into_iter()
        .map(|separator| fit(separator, lines))
        .collect();
    fits.retain(|fit| fit.coverage > if is_usual(&fit.separator) { 0.0 } else { 0.7 });
    // Padding around a real separator is not one itself.
    if fits
        .iter()
        .any(|fit| fit.separator != Separator::Spaces && fit.coverage > 0.7)
    {
        fits.retain(|fit| fit.separator != Separator::Spaces);
    }
    let widest = fits.iter().map(|fit| fit.coverage).fold(0.0, f32::max);
    // Where only some words have a clue, the commas in those clues are as common as the separator.
    fits.retain(|fit| fit.coverage >= widest * if fit.separator == TAB { 0.5 } else { 0.75 });
    let earliest = |line: usize| fits.iter().filter_map(|fit| fit.places[line]).min();
    let rank = |fit: &Fit| {
        let firsts = (0..lines.len())
            .filter(|&line| fit.places[line].is_some() && fit.places[line] == earliest(line));
        let columns =
            matches!(fit.separator, Separator::Char('\t' | '|')) && fit.coverage >= widest * 0.75;
        let written = fit.tight
            && matches!(fit.separator, Separator::Char(',' | ';'))
            && fit.coverage >= widest;
        // "go, went, gone - gehen" has one dash on every line.
        let throughout =
            matches!(fit.separator, Separator::Dash | Separator::Char('=')) && fit.coverage == 1.0;
        let before_commas = throughout
            && fits
                .iter()
                .all(|other| other.separator != Separator::Char(':'));
        (
            columns && fit.separator == TAB,
            columns,
            written,
            before_commas,
            firsts.count(),
        )
    };
    let index = (0..fits.len())
        .rev()
        .max_by_key(|&index| rank(&fits[index]))?;
    Some(fits.swap_remove(index))
}

fn fit(separator: Separator, lines: &[&str]) -> Fit {
    let find = |line: &&str| {
        let from = delimited::quoted(line).map_or(0, |(_, rest)| line.len() - rest.len());
        let found = separator.find(&line[from..])?;
        let after = &line[from + found.end..];
        after
            .contains(char::is_alphanumeric)
            .then_some((from + found.start, !after.starts_with(' ')))
    };
    let found: Vec<Option<(usize, bool)>> = lines.iter().map(find).collect();
    Fit {
        coverage: share(&found, Option::is_some),
        tight: mean(found.iter().flatten(), |&(_, tight)| usize::from(tight)) >= 0.5,
        places: found.iter().map(|found| found.map(|(at, _)| at)).collect(),
        separator,
    }
}

/// Runs of symbols in the first lines, which come first so that `=>` wins over `=`, then the usual separators.
fn candidates(lines: &[&str]) -> Vec<Separator> {
    let is_symbol = |c: char| "~#@$%^&+=<>/\\|:;-→⇒•·".contains(c);
    let runs = lines.iter().take(5).flat_map(|line| {
        line.split(|c| !is_symbol(c))
            .filter(|run| !run.is_empty())
            .take(4)
    });
    let is_custom = |run: &&str| {
        let repeats_column =
            run.bytes().all(|byte| byte == b';') || run.bytes().all(|byte| byte == b'-');
        !repeats_column
            && run.len() < 12
            && !["&", "+", "#", "$", "%", "<", "</", "://"].contains(run)
    };
    let usual = [
        Separator::Char(';'),
        Separator::Char('|'),
        Separator::Char(','),
        Separator::Spaces,
    ];
    let mut custom: Vec<&str> = runs.filter(is_custom).collect();
    custom.sort_by_key(|run| std::cmp::Reverse(run.len()));
    let mut candidates = Vec::new();
    for separator in custom
        .into_iter()
        .map(Separator::parse)
        .chain(CLEAR)
        .chain(usual)
    {
        if !candidates.contains(&separator) {
            candidates.push(separator);
        }
    }
    candidates
}
