//! Puts Hebrew and Arabic text in the order in which it is seen. egui shapes each word from right to left, but sets
//! the words from left to right.

use egui::{Color32, FontId, Ui};
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

/// Whether the character comes from a Hebrew or Arabic font, so that egui turns it round with its neighbours.
fn is_turned(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Whether the text as a whole runs from the right.
pub fn starts_right(text: &str) -> bool {
    !text.is_ascii() && unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

/// The lines of the text as they are seen at this width, or `None` if all of it runs from the left.
pub fn visual(ui: &Ui, text: &str, font: &FontId, width: f32) -> Option<String> {
    if text.is_ascii()
        || !text
            .chars()
            .any(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL))
    {
        return None;
    }
    let measure = |text: &str| {
        ui.painter()
            .layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER)
            .size()
            .x
    };
    Some(
        text.lines()
            .flat_map(|paragraph| lines(paragraph, |line| measure(line) <= width))
            .collect::<Vec<_>>()
            .join("\n"),
    )
}

fn lines(paragraph: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let paragraph = &paragraph.replace(crate::i18n::turns_text, "");
    let info = ParagraphBidiInfo::new(paragraph, None);
    let mut ranges = Vec::<std::ops::Range<usize>>::new();
    let mut end = 0;
    for word in paragraph.split_inclusive(' ') {
        let start = end;
        let word_end = end + word.trim_end().len();
        end += word.len();
        match ranges.last_mut() {
            _ if word_end == start => {}
            Some(line) if fits(&paragraph[line.start..word_end]) => line.end = word_end,
            _ => ranges.push(start..word_end),
        }
    }
    let seen = |line| {
        let (levels, runs) = info.visual_runs(line);
        runs.into_iter()
            .map(|run| in_order(&paragraph[run.clone()], levels[run.start].is_rtl()))
            .collect()
    };
    ranges.into_iter().map(seen).collect()
}

/// A run that has one direction, as egui must be given it.
fn in_order(run: &str, from_right: bool) -> String {
    let chars: Vec<char> = run.chars().collect();
    let pieces = chars
        .chunk_by(|&a, &b| is_turned(a) && (is_turned(b) || b == '\u{200c}') || a == '\u{200c}');
    if from_right {
        pieces.rev().flatten().map(|&c| mirrored(c)).collect()
    } else {
        // Arabic digits run from the left, though egui turns them like letters.
        pieces.flat_map(|piece| piece.iter().rev()).collect()
    }
}

fn mirrored(c: char) -> char {
    let pair = ["()", "[]", "{}", "<>", "«»"]
        .iter()
        .find(|pair| pair.contains(c));
    pair.and_then(|pair| pair.chars().find(|&other| other != c))
        .unwrap_or(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_word_is_on_the_right_of_the_first_line() {
        assert_eq!(lines("בית ספר גדול", |_| true), ["גדול ספר בית"]);
        assert_eq!(
            lines("בית ספר (גדול) מאוד.", |line| line
                .split(' ')
                .count()
                <= 2),
            ["ספר בית", ".מאוד (גדול)"]
        );
        assert_eq!(
            lines("مدرسة big school كبيرة 12", |_| true),
            ["12 كبيرة big school مدرسة"]
        );
        assert_eq!(lines("Deleted “כיתה ג”.", |_| true), ["Deleted “ג כיתה”."]);
    }
}
