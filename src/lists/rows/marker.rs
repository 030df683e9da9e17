//! Finds the numbers and bullets that mark the items of a list.

use super::share::most;
use crate::lists::Limit;

const BULLETS: &str = "-*+>–—·•◦‣⁃▪▫■□●○◆◇►▶➢➤→✓✔☐☑★☆❖§";

/// The text after its number, bullet or tick box, if it has one.
pub fn strip(text: &str) -> Option<&str> {
    let one = |text| {
        bullet(text)
            .or_else(|| number(text).map(|(_, rest)| rest))
            .or_else(|| letter(text))
    };
    let rest = one(text.trim_start())?.trim_start();
    // A tick box or a number can follow a bullet.
    Some(
        bullet(rest)
            .or(number(rest).map(|(_, rest)| rest))
            .unwrap_or(rest)
            .trim_start(),
    )
}

/// The text after a bare number or a capital with a full stop, which only [`counts_up`] can tell from a word's start.
pub fn strip_bare(text: &str) -> Option<&str> {
    bare(text).map(|(_, rest)| rest)
}

/// Whether the lines open with bare numbers that go up by one.
pub fn counts_up(lines: &[&str]) -> bool {
    let numbers: Vec<u32> = lines
        .iter()
        .filter_map(|line| bare(line))
        .map(|(number, _)| number)
        .collect();
    numbers.len() * 2 > lines.len() && most(numbers.windows(2), |pair| pair[1] == pair[0] + 1)
}

/// The items of a line such as `1. otter 2. heron`, if it has several.
pub fn items(line: &str) -> Option<Vec<&str>> {
    let line = line.trim();
    let (mut last, rest) = number(line)?;
    let mut from = line.len() - rest.len();
    let mut items = Vec::new();
    for (at, _) in line.match_indices([' ', '\t', ',', ';']) {
        if at <= from {
            continue;
        }
        let Some((next, rest)) = number(&line[at + 1..]) else {
            continue;
        };
        let item = line[from..at].trim();
        // Side by side in columns, the numbers jump. So does a number that ends a clue's sentence.
        let in_columns = next > last && item.split(' ').nth(2).is_none();
        if (next == last + 1 || in_columns)
            && !rest.trim_start().is_empty()
            && items.len() <= Limit::Rows.most()
        {
            items.push(item);
            last = next;
            from = line.len() - rest.len();
        }
    }
    items.push(line[from..].trim());
    (items.len() > 1).then_some(items)
}

fn bullet(text: &str) -> Option<&str> {
    if let Some(rest) = ["[ ]", "[x]", "[X]", "o\t"]
        .iter()
        .find_map(|tick| text.strip_prefix(tick))
    {
        return Some(rest);
    }
    // Word's bullets are in the private use area.
    let rest =
        text.strip_prefix(|c| BULLETS.contains(c) || matches!(c, '\u{f000}'..='\u{f0ff}'))?;
    let emphasis = text.starts_with('*') && rest.contains('*');
    (rest.starts_with(char::is_whitespace) || (rest.starts_with(char::is_alphabetic) && !emphasis))
        .then_some(rest)
}

fn digits(text: &str) -> Option<(u32, &str)> {
    let length = text.bytes().take(7).take_while(u8::is_ascii_digit).count();
    Some((text[..length].parse().ok()?, &text[length..]))
}

fn number(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = digits(text.strip_prefix(['(', '[', '#']).unwrap_or(text))?;
    let closers = [".)", ".-", ".", ")", "]", ": ", "- ", " - ", " – "];
    let closed = closers.iter().find_map(|closer| rest.strip_prefix(closer));
    let rest = match closed {
        None if text.starts_with('#') => rest.strip_prefix(' ')?,
        closed => closed?,
    };
    (!rest.starts_with(|c: char| c.is_ascii_digit() || c == ',' || c == ';'))
        .then_some((number, rest))
}

fn letter(text: &str) -> Option<&str> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let roman = text
        .bytes()
        .take(5)
        .take_while(|byte| b"ivx".contains(byte))
        .count();
    let first = text.chars().next().filter(|c| c.is_alphabetic())?;
    let rest = &text[roman.max(first.len_utf8())..];
    let rest = rest.strip_prefix(|c| c == ')' || (c == '.' && first.is_lowercase()))?;
    rest.starts_with(char::is_whitespace).then_some(rest)
}

fn bare(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start();
    let (number, rest) = match text.chars().next()? {
        capital if capital.is_uppercase() => (
            capital as u32,
            text[capital.len_utf8()..].strip_prefix('.')?,
        ),
        _ => digits(text)?,
    };
    let item = rest.trim_start();
    (item.len() < rest.len() && item.starts_with(|c: char| c.is_alphabetic() || c == '*'))
        .then_some((number, item))
}
