//! A thing's picture, drawn afresh for the size at which it is shown, so that it is sharp at any.

use std::collections::HashMap;

use egui::{Color32, ColorImage, Id, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2};
use resvg::{tiny_skia, usvg};

use super::{plate, text};
use crate::ui::theme::{PICTURE_GROUND, palette};

/// Each emoji with its SVG from Twemoji.
static DRAWINGS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/drawings.rs"));

/// Sizes are rounded up to this many pixels, so that a growing picture is not drawn again at every frame.
const STEP: u32 = 16;

/// By emoji and size, each with the pass that last showed it.
#[derive(Clone, Default)]
struct Textures(HashMap<(&'static str, u32), (TextureHandle, u64)>);

fn draw(emoji: &str, side: u32) -> Option<ColorImage> {
    let (_, svg) = DRAWINGS.iter().find(|(own, _)| *own == emoji)?;
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let mut pixels = tiny_skia::Pixmap::new(side, side)?;
    let scale = side as f32 / tree.size().width();
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    Some(ColorImage::from_rgba_premultiplied(
        [side as usize; 2],
        pixels.data(),
    ))
}

/// In the middle of `rect`.
pub fn paint(ui: &Ui, rect: Rect, emoji: &'static str) {
    let rect = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
    let side = ((rect.width() * ui.pixels_per_point()).ceil() as u32)
        .next_multiple_of(STEP)
        .min(2048);
    let id = Id::unique("pictures");
    let pass = ui.cumulative_pass_nr();
    let Textures(mut textures) = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    textures.retain(|_, (_, shown)| *shown + 2 >= pass);
    let known = textures.remove(&(emoji, side)).map(|(texture, _)| texture);
    if let Some(texture) =
        known.or_else(|| Some(ui.load_texture(emoji, draw(emoji, side)?, TextureOptions::LINEAR)))
    {
        ui.painter().image(
            texture.id(),
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        textures.insert((emoji, side), (texture, pass));
    }
    ui.data_mut(|data| data.insert_temp(id, Textures(textures)));
}

/// On a card of its own. A screen reader hears that it is there, and never what it shows.
pub fn card(ui: &mut Ui, rect: Rect, emoji: &'static str) {
    text::describe(ui, rect, &t!("picture-clue"));
    framed(ui, rect, emoji);
}

/// On a light ground in either theme, since some are nearly black.
pub fn framed(ui: &Ui, rect: Rect, emoji: &'static str) {
    let rect = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
    let ground = if ui.visuals().dark_mode {
        PICTURE_GROUND
    } else {
        palette(ui).surface
    };
    plate(
        ui,
        rect,
        rect.width() * 0.14,
        ground,
        (1.0, palette(ui).line),
    );
    paint(ui, rect.shrink(rect.width() * 0.13), emoji);
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_drawing_has_something_to_see() {
        assert!(super::DRAWINGS.len() > 500);
        for (emoji, _) in super::DRAWINGS {
            assert!(
                super::draw(emoji, 16)
                    .unwrap()
                    .as_raw()
                    .chunks(4)
                    .filter(|pixel| pixel[3] > 128)
                    .count()
                    > 8,
                "{emoji}"
            );
        }
    }
}
