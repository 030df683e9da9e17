//! The marks that a page is made of, and how each goes into the PDF.

use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use resvg::usvg;

use super::fonts::Line;

/// From black to white.
pub type Grey = u8;

pub enum Mark {
    /// At the start of its baseline. If it is turned, it runs upwards.
    Text {
        at: (f32, f32),
        line: Line,
        grey: Grey,
        turned: bool,
    },
    /// With no width, it is filled.
    Shape {
        path: Path,
        width: Option<f32>,
        grey: Grey,
    },
    /// A part of a picture.
    Patch { path: Path, fill: Fill },
}

pub fn patch(shape: &usvg::Path, place: usvg::Transform) -> Option<Mark> {
    use usvg::tiny_skia_path::PathSegment;
    let usvg::Paint::Color(colour) = shape.fill()?.paint() else {
        return None;
    };
    let mut path = PathBuilder::new();
    for segment in shape
        .data()
        .clone()
        .transform(place.pre_concat(shape.abs_transform()))?
        .segments()
    {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
            PathSegment::LineTo(to) => path.line_to(to.x, to.y),
            PathSegment::QuadTo(by, to) => path.quad_to(by.x, by.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => path.close(),
        }
    }
    let paint = rgb::Color::new(colour.red, colour.green, colour.blue).into();
    Some(Mark::Patch {
        path: path.finish()?,
        fill: Fill {
            paint,
            ..Fill::default()
        },
    })
}

impl Mark {
    fn inks(&self) -> (Option<Fill>, Option<Stroke>) {
        let paint = |grey| luma::Color::new(grey).into();
        match *self {
            Self::Patch { ref fill, .. } => (Some(fill.clone()), None),
            Self::Shape {
                width: Some(width),
                grey,
                ..
            } => {
                let stroke = Stroke {
                    paint: paint(grey),
                    width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                (None, Some(stroke))
            }
            Self::Shape { grey, .. } | Self::Text { grey, .. } => (
                Some(Fill {
                    paint: paint(grey),
                    ..Fill::default()
                }),
                None,
            ),
        }
    }

    pub fn draw(self, surface: &mut krilla::surface::Surface<'_>) {
        let (fill, stroke) = self.inks();
        surface.set_fill(fill);
        surface.set_stroke(stroke);
        match self {
            Self::Shape { path, .. } | Self::Patch { path, .. } => surface.draw_path(&path),
            Self::Text {
                at: (mut x, y),
                line,
                turned,
                ..
            } => {
                surface.push_transform(&Transform::from_rotate_at(
                    if turned { -90.0 } else { 0.0 },
                    x,
                    y,
                ));
                for run in line.runs {
                    surface.draw_glyphs(
                        Point::from_xy(x, y),
                        &run.glyphs,
                        run.font,
                        &run.text,
                        line.size,
                        false,
                    );
                    x += run.width;
                }
                surface.pop();
            }
        }
    }
}
