//! Pages that are filled from the top down, in points, and the PDF that they make.

use krilla::geom::PathBuilder;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use resvg::usvg;

use super::fonts::{Fonts, Line, Style, bold, regular};
use super::ink::{Grey, Mark, patch};
use crate::play::{Problem, Rendered};
use crate::words::drawing;

pub const MARGIN: f32 = 48.0;
/// A line's height, for each point of its size.
pub const LEADING: f32 = 1.32;

pub const BLACK: Grey = 0;
pub const FAINT: Grey = 110;
pub const RULE: Grey = 170;

pub struct Pages {
    pub fonts: Fonts,
    /// How far down the last page is filled.
    pub y: f32,
    size: (f32, f32),
    title: String,
    pages: Vec<Vec<Mark>>,
}

fn failed(cause: impl std::fmt::Debug) -> Problem {
    Problem::JobFailed(format!("{cause:?}"))
}

impl Pages {
    pub fn new(size: (f32, f32), title: String) -> Result<Self, Problem> {
        Ok(Self {
            fonts: Fonts::new().ok_or_else(|| failed("the font"))?,
            y: MARGIN,
            size,
            title,
            pages: Vec::new(),
        })
    }

    pub fn width(&self) -> f32 {
        self.size.0 - 2.0 * MARGIN
    }

    /// The height that is left on the last page.
    pub fn room(&self) -> f32 {
        self.size.1 - MARGIN - 8.0 - self.y
    }

    /// Starts a page with the title and a caption.
    pub fn start(&mut self, caption: &str) {
        self.turn_over();
        self.head(caption);
    }

    /// The same under lines for a name and a date.
    pub fn start_for_pupil(&mut self, caption: &str) {
        self.turn_over();
        let y = self.y + 14.0;
        for (label, from, to) in [(t!("name"), 0.0, 0.6), (t!("print-date"), 0.65, 1.0)] {
            let label = self.fonts.line(&label, regular(11.0));
            let [left, right] = [from, to].map(|share| MARGIN + self.width() * share);
            let start = left + label.width + 6.0;
            self.line(&[(start, y + 2.0), (right, y + 2.0)], 0.6, FAINT);
            self.put(label, left, y, BLACK);
        }
        self.y += 30.0;
        self.head(caption);
    }

    fn turn_over(&mut self) {
        self.pages.push(Vec::new());
        self.y = MARGIN - 8.0;
    }

    fn head(&mut self, caption: &str) {
        self.paragraph(&self.title.clone(), bold(22.0), BLACK);
        self.paragraph(caption, regular(12.0), FAINT);
        self.y += 10.0;
    }

    fn mark(&mut self, mark: Mark) {
        if let Some(page) = self.pages.last_mut() {
            page.push(mark);
        }
    }

    pub fn put(&mut self, line: Line, x: f32, baseline: f32, grey: Grey) {
        self.mark(Mark::Text {
            at: (x, baseline),
            line,
            grey,
            turned: false,
        });
    }

    pub fn put_turned(&mut self, line: Line, baseline: f32, y: f32) {
        self.mark(Mark::Text {
            at: (baseline, y),
            line,
            grey: BLACK,
            turned: true,
        });
    }

    /// With its middle at this point.
    pub fn centred(
        &mut self,
        text: &str,
        style: Style,
        (x, y): (f32, f32),
        widest: f32,
        grey: Grey,
    ) {
        let line = self.fonts.fitted(text, style, widest);
        let left = x - line.width / 2.0;
        let baseline = y + line.size * 0.36;
        self.put(line, left, baseline, grey);
    }

    /// Lines from `top` down.
    pub fn block(&mut self, lines: Vec<Line>, x: f32, mut top: f32, grey: Grey) {
        for line in lines {
            let size = line.size;
            self.put(line, x, top + size, grey);
            top += size * LEADING;
        }
    }

    pub fn paragraph(&mut self, text: &str, style: Style, grey: Grey) {
        let lines = self.fonts.wrapped(text, style, self.width());
        let top = self.y;
        let height = height(&lines);
        self.block(lines, MARGIN, top, grey);
        self.y += height;
    }

    /// Starts another page unless this one has that much room.
    pub fn make_room(&mut self, height: f32, caption: &str) {
        if self.pages.is_empty() || height > self.room() {
            self.start(caption);
        }
    }

    /// Texts side by side, each with its share of the width, and a rule under them.
    pub fn row(&mut self, cells: &[(&str, Style, f32)], caption: &str) {
        const PAD: f32 = 6.0;
        let unit = self.width() / cells.iter().map(|(.., share)| share).sum::<f32>();
        let wrapped = |&(text, style, share): &(&str, Style, f32)| {
            (
                self.fonts.wrapped(text, style, unit * share - PAD),
                unit * share,
            )
        };
        let cells: Vec<_> = cells.iter().map(wrapped).collect();
        let tall = cells
            .iter()
            .map(|(lines, _)| height(lines))
            .fold(0.0, f32::max)
            + 2.0 * PAD;
        let largest = cells
            .iter()
            .filter_map(|(lines, _)| lines.first())
            .map(|line| line.size)
            .fold(0.0, f32::max);
        self.make_room(tall, caption);
        let mut x = MARGIN;
        for (lines, width) in cells {
            // All stand on one baseline.
            let top = self.y + PAD + largest - lines.first().map_or(0.0, |line| line.size);
            self.block(lines, x, top, BLACK);
            x += width;
        }
        self.y += tall;
        self.rule(0.5, RULE);
    }

    /// An emoji, in a square with this corner.
    pub fn picture(&mut self, emoji: &str, (x, y): (f32, f32), side: f32) {
        if let Ok(tree) = usvg::Tree::from_str(
            drawing::svg(emoji),
            &Default::default(),
            &Default::default(),
        ) {
            let scale = side / tree.size().width();
            self.patches(
                tree.root(),
                usvg::Transform::from_row(scale, 0.0, 0.0, scale, x, y),
            );
        }
    }

    /// Twemoji has only shapes that are filled with one colour.
    fn patches(&mut self, group: &usvg::Group, place: usvg::Transform) {
        for node in group.children() {
            match node {
                usvg::Node::Group(inner) => self.patches(inner, place),
                usvg::Node::Path(shape) if let Some(patch) = patch(shape, place) => {
                    self.mark(patch)
                }
                _ => {}
            }
        }
    }

    fn shape(&mut self, points: &[(f32, f32)], width: Option<f32>, grey: Grey) {
        let mut path = PathBuilder::new();
        for (nth, &(x, y)) in points.iter().enumerate() {
            if nth == 0 {
                path.move_to(x, y)
            } else {
                path.line_to(x, y)
            }
        }
        if let Some(path) = path.finish() {
            self.mark(Mark::Shape { path, width, grey });
        }
    }

    pub fn line(&mut self, points: &[(f32, f32)], width: f32, grey: Grey) {
        self.shape(points, Some(width), grey);
    }

    pub fn fill(&mut self, points: &[(f32, f32)], grey: Grey) {
        self.shape(points, None, grey);
    }

    /// Across the page, where it is filled to.
    pub fn rule(&mut self, width: f32, grey: Grey) {
        self.line(
            &[(MARGIN, self.y), (MARGIN + self.width(), self.y)],
            width,
            grey,
        );
    }

    pub fn frame(
        &mut self,
        (left, top): (f32, f32),
        (width, height): (f32, f32),
        thickness: f32,
        grey: Grey,
    ) {
        let right = left + width;
        let bottom = top + height;
        self.line(
            &[
                (left, top),
                (right, top),
                (right, bottom),
                (left, bottom),
                (left, top),
            ],
            thickness,
            grey,
        );
    }

    pub fn finish(mut self, language: &str) -> Result<Rendered, Problem> {
        let mut document = krilla::Document::new();
        let count = self.pages.len();
        document.set_metadata(
            Metadata::new()
                .title(self.title.clone())
                .language(language.into())
                .creator("Wordveil".into()),
        );
        for (number, mut marks) in (1..).zip(std::mem::take(&mut self.pages)) {
            if count > 1 {
                let line = self
                    .fonts
                    .line(&format!("{number} / {count}"), regular(9.0));
                marks.push(Mark::Text {
                    at: (
                        (self.size.0 - line.width) / 2.0,
                        self.size.1 - MARGIN + 14.0,
                    ),
                    line,
                    grey: FAINT,
                    turned: false,
                });
            }
            let mut page = document.start_page_with(
                PageSettings::from_wh(self.size.0, self.size.1).ok_or_else(|| failed(self.size))?,
            );
            let mut surface = page.surface();
            for mark in marks {
                mark.draw(&mut surface);
            }
        }
        Ok(Rendered {
            bytes: document.finish().map_err(failed)?,
            lacking: self.fonts.lacking,
        })
    }
}

pub fn height(lines: &[Line]) -> f32 {
    lines.iter().map(|line| line.size * LEADING).sum()
}

/// Points on a circle, from one angle to another, clockwise in turns from the right.
pub fn arc((x, y): (f32, f32), radius: f32, from: f32, to: f32) -> Vec<(f32, f32)> {
    let angles =
        (0..=24).map(|step| (from + (to - from) * step as f32 / 24.0) * std::f32::consts::TAU);
    angles
        .map(|angle| (x + radius * angle.cos(), y + radius * angle.sin()))
        .collect()
}
