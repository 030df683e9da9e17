//! Sets text in lines. The game's own font has every alphabet; the system's stand in for other scripts.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use egui::epaint::text::{FallbackRequest, FontData, FontFamily, FontProvider};
use egui_system_font_provider::SystemFontProvider;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use unicode_bidi::{Level, ParagraphBidiInfo};

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
}

pub const fn regular(size: f32) -> Style {
    Style { size, bold: false }
}

pub const fn bold(size: f32) -> Style {
    Style { size, bold: true }
}

struct Face {
    font: Font,
    shaper: harfrust::Font,
}

/// Text in one font and one direction.
pub struct Run {
    pub font: Font,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

/// Its runs are in the order in which they are seen.
pub struct Line {
    pub runs: Vec<Run>,
    pub size: f32,
    pub width: f32,
}

pub struct Fonts {
    /// The regular face, the bold one, and then the system's.
    faces: Vec<Face>,
    /// The face for each character that has been met, or `None` if the game's own has it.
    fallbacks: HashMap<char, Option<usize>>,
    system: Option<SystemFontProvider>,
    /// The first character that no font has.
    pub lacking: Option<char>,
}

impl Face {
    fn new(data: FontData) -> Option<Self> {
        let shaper = harfrust::Font::new(
            harfrust::font::Blob::from(Arc::clone(&data.font)),
            data.index,
        )?;
        Some(Self {
            font: Font::new(data.font.into(), data.index)?,
            shaper,
        })
    }

    fn shape(&self, text: &str, size: f32, from_right: bool) -> Run {
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if from_right {
            harfrust::Direction::RightToLeft
        } else {
            harfrust::Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        if harfrust::shape(
            &harfrust::ShaperFont::new(&self.shaper),
            &mut buffer,
            harfrust::ShapeOptions::new(),
        )
        .is_err()
        {
            buffer.clear();
        }
        let starts = || {
            buffer
                .glyph_infos()
                .iter()
                .map(|glyph| glyph.cluster as usize)
        };
        let cluster = |start: usize| {
            start
                ..starts()
                    .filter(|&next| next > start)
                    .min()
                    .unwrap_or(text.len())
        };
        let em = |units: i32| units as f32 / self.font.units_per_em();
        let glyphs = buffer
            .glyph_infos()
            .iter()
            .zip(buffer.glyph_positions())
            .map(|(glyph, at)| {
                KrillaGlyph::new(
                    GlyphId::new(glyph.glyph_id),
                    em(at.x_advance),
                    em(at.x_offset),
                    em(at.y_offset),
                    0.0,
                    cluster(glyph.cluster as usize),
                    None,
                )
            });
        let glyphs: Vec<_> = glyphs.collect();
        Run {
            font: self.font.clone(),
            text: text.into(),
            width: glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>() * size,
            glyphs,
        }
    }

    fn has(&self, c: char) -> bool {
        self.shape(&c.to_string(), 1.0, false)
            .glyphs
            .iter()
            .all(|glyph| glyph.glyph_id.to_u32() != 0)
    }
}

impl Fonts {
    pub fn new() -> Option<Self> {
        let faces = [notosans::REGULAR_TTF, notosans::BOLD_TTF]
            .into_iter()
            .map(|file| Face::new(FontData::from_static(file)));
        Some(Self {
            faces: faces.collect::<Option<_>>()?,
            fallbacks: HashMap::new(),
            system: None,
            lacking: None,
        })
    }

    fn fallback(&mut self, c: char) -> Option<usize> {
        if let Some(&known) = self.fallbacks.get(&c) {
            return known;
        }
        let mut found = self.faces.iter().position(|face| face.has(c));
        if found.is_none() {
            let request = FallbackRequest {
                cluster: &c.to_string(),
                family: &FontFamily::Proportional,
            };
            let face = self
                .system
                .get_or_insert_default()
                .font_for(&request)
                .and_then(|font| Face::new(font.data));
            found = face.filter(|face| face.has(c)).map(|face| {
                self.faces.push(face);
                self.faces.len() - 1
            });
            if found.is_none() {
                self.lacking.get_or_insert(c);
            }
        }
        *self
            .fallbacks
            .entry(c)
            .or_insert(found.filter(|&face| face > 1))
    }

    /// `paragraph` is the text that the line is from, which gives it its direction.
    fn set(&mut self, text: &str, paragraph: &str, style: Style) -> Line {
        let text = &text.replace(crate::i18n::turns_text, "");
        let from_right =
            unicode_bidi::get_base_direction(paragraph) == unicode_bidi::Direction::Rtl;
        let info = ParagraphBidiInfo::new(
            text,
            Some(if from_right {
                Level::rtl()
            } else {
                Level::ltr()
            }),
        );
        let (levels, directed) = if text.is_empty() {
            Default::default()
        } else {
            info.visual_runs(0..text.len())
        };
        let mut runs = Vec::new();
        for range in directed {
            let mut parts: Vec<(usize, Range<usize>)> = Vec::new();
            for (at, c) in text[range.clone()].char_indices() {
                let face = self.fallback(c).unwrap_or(style.bold.into());
                let at = range.start + at;
                match parts.last_mut() {
                    Some((last, part)) if *last == face => part.end = at + c.len_utf8(),
                    _ => parts.push((face, at..at + c.len_utf8())),
                }
            }
            let from_right = levels[range.start].is_rtl();
            if from_right {
                parts.reverse();
            }
            runs.extend(
                parts.into_iter().map(|(face, part)| {
                    self.faces[face].shape(&text[part], style.size, from_right)
                }),
            );
        }
        Line {
            width: runs.iter().map(|run| run.width).sum(),
            runs,
            size: style.size,
        }
    }

    pub fn line(&mut self, text: &str, style: Style) -> Line {
        self.set(text, text, style)
    }

    /// One line, made smaller if it must be.
    pub fn fitted(&mut self, text: &str, style: Style, width: f32) -> Line {
        let natural = self.line(text, style).width;
        self.line(
            text,
            Style {
                size: style.size * (width / natural).min(1.0),
                ..style
            },
        )
    }

    /// Breaks between words, or inside one that is wider than a line.
    pub fn wrapped(&mut self, text: &str, style: Style, width: f32) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let mut last_fitting = |ends: &mut dyn Iterator<Item = usize>| {
                ends.take_while(|&end| self.set(&rest[..end], text, style).width <= width)
                    .last()
            };
            let mut words = rest
                .match_indices(' ')
                .map(|(at, _)| at)
                .chain([rest.len()]);
            let end = last_fitting(&mut words)
                .or_else(|| last_fitting(&mut rest.char_indices().skip(1).map(|(at, _)| at)))
                .unwrap_or(rest.len());
            lines.push(self.set(&rest[..end], text, style));
            rest = rest[end..].trim_start();
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Alphabet;

    #[test]
    fn a_name_cannot_turn_the_names_after_it_round() {
        let mut fonts = Fonts::new().unwrap();
        let mut runs = |text| {
            let runs = fonts.line(text, bold(10.0)).runs.into_iter();
            runs.map(|run| run.width).collect::<Vec<_>>()
        };
        assert_eq!(runs("Amy\u{202e}, Ben"), runs("Amy, Ben"));
    }

    #[test]
    fn the_games_own_font_has_every_alphabet_in_both_cases() {
        let mut fonts = Fonts::new().unwrap();
        for alphabet in Alphabet::all() {
            let letters: String = ('a'..='ỹ')
                .filter(|&c| alphabet.fold(c).is_some() && c.is_lowercase() && !alphabet.lacks(c))
                .collect();
            fonts.line(
                &format!("{letters}{}", alphabet.upper(&letters)),
                bold(10.0),
            );
            assert!(
                letters.chars().count() >= alphabet.keys().len() && fonts.system.is_none(),
                "{}",
                alphabet.code()
            );
        }
    }
}
