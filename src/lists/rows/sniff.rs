//! Guesses the separator from a sample of lines.

use std::collections::HashSet;

use super::Separator;
use super::share::{HALF, NEARLY_ALL, half, nearly_all, share};
use crate::game::Word;
use crate::lists::tidy::{is_capitalised, is_short, word_count};

const TAB: Separator = Separator::Char('\t');
const SPACE: Separator = Separator::Char(' ');
/// Separators that are seldom part of an answer, so that one line alone can be split at them.
const CLEAR: [Separator; 6] = [
    TAB,
    Separator::Dash,
    Separator::Char('='),
    Separator::Char(':'),
    Separator::Char('→'),
    Separator::Note,
];

/// How one separator fits the sample.
struct Fit {
    separator: Separator,
    /// For each line, where the separator is.
    places: Vec<Option<usize>>,
    coverage: f32,
    /// Whether it is a comma or semicolon with no space after it, as programs write it and prose does not.
    written: bool,
}

/// The cells of a line that has a clear separator of its own.
pub fn split_clear(line: &str) -> Option<[&str; 2]> {
    let found = CLEAR
        .iter()
        .filter_map(|separator| separator.find(line))
        .min_by_key(|found| found.start)?;
    Some([&line[..found.start], &line[found.end..]])
}

/// The separator and, if it is in doubt, the index of a line that could be read another way.
pub fn guess(lines: &[&str]) -> (Separator, Option<usize>) {
    let best = best(lines);
    if best.as_ref().is_none_or(|best| best.coverage <= NEARLY_ALL)
        && lines.len() > 1
        && let Some(separator) = mixed(lines).or_else(|| faint(lines))
    {
        return (separator, None);
    }
    let Some(Fit {
        separator,
        places,
        coverage,
        written,
    }) = best
    else {
        return spaces_or_none(lines);
    };
    let (split, whole): (Vec<_>, Vec<_>) = lines
        .iter()
        .zip(&places)
        .partition(|(_, place)| place.is_some());
    let first = places.iter().position(Option::is_some);
    let among_sayings = coverage <= HALF && half(&whole, |(line, _)| !is_short(line));
    let opens_short = half(&split, |(line, place)| {
        line.get(..place.unwrap_or(0)).is_some_and(is_short)
    });
    let ends_short = split
        .iter()
        .all(|(line, _)| line.rsplit([',', ';']).next().is_some_and(is_short));
    // As in "Washington, D.C.".
    let in_names = split
        .iter()
        .all(|(line, _)| word_count(line) <= 3 && line.split([',', ';']).count() == 2);
    match separator {
        _ if separator == TAB || written => (separator, None),
        _ if among_sayings => (Separator::None, None),
        Separator::Char(',' | ';') if !opens_short && !ends_short => (Separator::None, first),
        Separator::Char(',' | ';') if opens_short && coverage < HALF && in_names => {
            let is_rare = 1.0 - coverage > NEARLY_ALL;
            (Separator::None, if is_rare { None } else { first })
        }
        Separator::Char(',' | ';') if opens_short && coverage < HALF => (separator, first),
        _ => (separator, None),
    }
}

/// The cards of a list that has all its words and clues on one line, as Quizlet can write it: what ends each, and
/// what splits it.
pub fn cards(line: &str) -> Option<(Separator, Separator)> {
    candidates(&[line])
        .into_iter()
        .filter(|end| !CLEAR.contains(end))
        .find_map(|end| {
            let pieces: Vec<&str> = end
                .split(line)
                .filter(|piece| !piece.trim().is_empty())
                .collect();
            let fit = best(&pieces)?;
            // A clue can have the end's character in it, and the sample may stop inside a card.
            let cards = fit.places.iter().flatten().count();
            let is_sure = CLEAR.contains(&fit.separator) && fit.places[0].is_some()
                || fit.coverage > NEARLY_ALL;
            (cards > 1 && is_sure).then_some((end, fit.separator))
        })
}

/// The first of several clear separators that the lines use between them.
fn mixed(lines: &[&str]) -> Option<Separator> {
    let is_pair = |[word, clue]: [&str; 2]| is_short(word) && !clue.trim().is_empty();
    if !nearly_all(lines, |line| split_clear(line).is_some_and(is_pair)) {
        return None;
    }
    CLEAR
        .into_iter()
        .find(|separator| lines.iter().any(|line| separator.find(line).is_some()))
}

/// A separator that is common inside answers too, if what follows it is plainly not one.
fn faint(lines: &[&str]) -> Option<Separator> {
    let splits = |separator: &Separator, line: &str| match separator
        .find(line)
        .map(|found| (&line[..found.start], &line[found.end..]))
    {
        Some((_, rest)) if *separator == SPACE => {
            lines.len() > 2 && rest.parse::<f64>().is_ok_and(f64::is_finite)
        }
        Some((word, rest)) if *separator == Separator::FirstSpace => {
            let is_latin = |text: &str| text.contains(|c: char| c.is_ascii_alphabetic());
            let changes_script =
                is_latin(word) != is_latin(rest) && word_count(word).min(word_count(rest)) > 0;
            changes_script || (!is_capitalised(word) && is_capitalised(rest) && !is_short(rest))
        }
        parts => parts.is_some_and(|(word, rest)| is_short(word) && !is_short(rest)),
    };
    [
        Separator::Char('-'),
        Separator::Char('.'),
        Separator::FirstSpace,
        SPACE,
    ]
    .into_iter()
    .find(|separator| nearly_all(lines, |line| splits(separator, line)))
}

fn spaces_or_none(lines: &[&str]) -> (Separator, Option<usize>) {
    let mut words = lines.iter().flat_map(|line| line.split_whitespace());
    let mut seen = HashSet::new();
    // Sayings seldom have as many words each, all of them long and none of them twice.
    let is_grid = lines.iter().all(|line| {
        !is_short(line) && word_count(line) == word_count(lines[0]) && !is_capitalised(line)
    }) && words.all(|word| word.chars().count() > 2 && seen.insert(word));
    match lines {
        [line] if line.chars().count() > Word::MAX_CHARS && !line.contains(['.', '!', '?']) => {
            (SPACE, None)
        }
        [line]
            if !is_short(line)
                && line
                    .chars()
                    .all(|c| c.is_alphabetic() || " -'’".contains(c)) =>
        {
            (SPACE, Some(0))
        }
        [_, _, _, ..] if is_grid => (SPACE, Some(0)),
        _ => (Separator::None, None),
    }
}

fn best(lines: &[&str]) -> Option<Fit> {
    let mut fits = contenders(lines);
    // Of equals, the first.
    let index = (0..fits.len())
        .rev()
        .max_by_key(|&index| rank(&fits[index], &fits, lines))?;
    Some(fits.swap_remove(index))
}

fn widest(fits: &[Fit]) -> f32 {
    fits.iter().map(|fit| fit.coverage).fold(0.0, f32::max)
}

/// The separators that are in enough of the lines.
fn contenders(lines: &[&str]) -> Vec<Fit> {
    let mut fits: Vec<Fit> = candidates(lines)
        .into_iter()
        .map(|separator| fit(separator, lines))
        .collect();
    fits.retain(|fit| {
        let is_usual = CLEAR.contains(&fit.separator)
            || matches!(fit.separator, Separator::Char(',' | ';' | '|'));
        fit.coverage > if is_usual { 0.0 } else { NEARLY_ALL }
    });
    // Padding, and the slash between alternatives, give way to a real separator.
    for weak in [Separator::Spaces, Separator::Char('/')] {
        let is_real = |fit: &Fit| {
            fit.separator != weak
                && fit.coverage > NEARLY_ALL
                && (weak == Separator::Spaces || CLEAR.contains(&fit.separator) || fit.written)
        };
        if fits.iter().any(is_real) {
            fits.retain(|fit| fit.separator != weak);
        }
    }
    // Where only some words have a clue, the commas in those clues are as common as the separator.
    let widest = widest(&fits);
    fits.retain(|fit| {
        let least = if fit.separator == TAB {
            HALF
        } else {
            NEARLY_ALL
        };
        fit.coverage >= widest * least
    });
    fits
}

/// What speaks for one of the `fits`, the weightiest first.
fn rank(fit: &Fit, fits: &[Fit], lines: &[&str]) -> impl Ord + use<> {
    const COLON: Separator = Separator::Char(':');
    let widest = widest(fits);
    let earliest = |line: usize| fits.iter().filter_map(|fit| fit.places[line]).min();
    let firsts = (0..lines.len())
        .filter(|&line| fit.places[line].is_some() && fit.places[line] == earliest(line));
    let columns =
        matches!(fit.separator, Separator::Char('\t' | '|')) && fit.coverage >= widest * NEARLY_ALL;
    // "go, went, gone - gehen" has one dash on every line.
    let throughout = fit.coverage == 1.0
        && matches!(
            fit.separator,
            Separator::Dash | Separator::Char('=' | ':' | '→')
        );
    let is_plain = if fit.separator == COLON {
        lines.iter().all(|line| line.contains(" :"))
    } else {
        fits.iter().all(|other| other.separator != COLON)
    };
    // So has "go,went,gone;gehen,laufen" one semicolon.
    let is_once = fit.separator == Separator::Char(';')
        && share(lines, |line| line.matches(';').count() == 1) > 0.9;
    let commas = |line: &str| line.matches([',', ';']).count();
    let is_even = nearly_all(lines, |line| {
        commas(line) == commas(lines[0]) || line.contains('"')
    });
    let has_dashes = lines.iter().all(|line| line.contains(" - "));
    (
        columns && fit.separator == TAB,
        columns,
        is_once && fit.written,
        fit.written && fit.coverage >= widest && (is_even || !has_dashes),
        throughout && is_plain,
        firsts.count(),
    )
}

fn fit(separator: Separator, lines: &[&str]) -> Fit {
    let find = |line: &&str| {
        let quoted = line
            .strip_prefix('"')
            .and_then(|inside| inside.replace("\"\"", "  ").find('"'));
        let from = quoted.map_or(0, |end| end + 2);
        let found = separator.find(&line[from..])?;
        let after = &line[from + found.end..];
        let is_ending =
            separator == Separator::Char('/') && after.trim_start().starts_with(['-', '¨']);
        (after.contains(char::is_alphanumeric) && !is_ending)
            .then_some((from + found.start, !after.starts_with(' ')))
    };
    let found: Vec<Option<(usize, bool)>> = lines.iter().map(find).collect();
    Fit {
        coverage: share(&found, Option::is_some),
        written: matches!(separator, Separator::Char(',' | ';'))
            && half(found.iter().flatten(), |&(_, tight)| tight),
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
    let repeats_column =
        |run: &str| run.bytes().all(|byte| byte == b';') || run.bytes().all(|byte| byte == b'-');
    let mut custom: Vec<&str> = runs
        .filter(|run| {
            !repeats_column(run)
                && run.len() < 12
                && !["&", "@", "+", "$", "%", "<", "</", "://"].contains(run)
        })
        .collect();
    custom.sort_by_key(|run| std::cmp::Reverse(run.len()));
    let usual = [
        Separator::Char(';'),
        Separator::Char('|'),
        Separator::Char(','),
        Separator::Spaces,
    ];
    let mut seen = HashSet::new();
    custom
        .into_iter()
        .map(Separator::parse)
        .chain(CLEAR)
        .chain(usual)
        .filter(|separator| seen.insert(separator.clone()))
        .collect()
}
