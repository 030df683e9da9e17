//! The pictures of things, from Twemoji.

use egui::{Rect, Stroke, Ui, Vec2};

use super::picture::Picture;
use super::plate;
use crate::ui::theme::PICTURE_GROUND;
use crate::words::drawing;

pub fn picture(emoji: &'static str) -> Picture {
    Picture::new(emoji, drawing::svg(emoji), Vec2::splat(1.0))
}

pub fn paint(ui: &Ui, rect: Rect, emoji: &'static str) {
    picture(emoji).fit(ui, rect);
}

/// On a light ground in either theme, since some are nearly black.
pub fn framed(ui: &Ui, rect: Rect, emoji: &'static str) {
    let rect = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
    plate(ui, rect, rect.width() * 0.16, PICTURE_GROUND, Stroke::NONE);
    paint(ui, rect.shrink(rect.width() * 0.13), emoji);
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_drawing_has_something_to_see() {
        assert!(super::drawing::DRAWINGS.len() > 500);
        for (emoji, _) in super::drawing::DRAWINGS {
            assert!(super::picture(emoji).inked() > 0.03, "{emoji}");
        }
    }
}
