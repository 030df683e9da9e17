//! What a scene is set in: the sky, the land and the ground, by the light of the hour.

use egui::{Color32, Mesh, Pos2, Rect, Ui, lerp, pos2, vec2};

use super::drawings::*;
use crate::flight::Landscape;
use crate::ui::kit::picture::Picture;
use crate::ui::theme::rgb;

/// In a land's own units, from its top: where things stand, and from where down it hides the sky.
const FOOTING: f32 = 130.0;
const SKYLINE: f32 = 106.0;
/// The share of the window's height at which the sky has come to its lowest colour.
const HORIZON: f32 = 0.44;

#[derive(Clone, Copy)]
struct Light {
    high: Color32,
    middle: Color32,
    low: Color32,
    /// What the land's own colours are multiplied by.
    land: Color32,
    ground: Color32,
}

fn day(high: u32, low: u32, ground: u32) -> Light {
    Light {
        high: rgb(high),
        // Blue that turns straight to yellow is grey on the way.
        middle: rgb(high).lerp_to_gamma(Color32::WHITE, 0.55),
        low: rgb(low),
        land: Color32::WHITE,
        ground: rgb(ground),
    }
}

const NIGHT: Light = Light {
    high: rgb(0x0C1132),
    middle: rgb(0x1B2452),
    low: rgb(0x2D3872),
    land: rgb(0x5A6AAE),
    ground: rgb(0x1A2142),
};

impl Light {
    fn toward(self, other: Self, share: f32) -> Self {
        Self {
            high: self.high.lerp_to_gamma(other.high, share),
            middle: self.middle.lerp_to_gamma(other.middle, share),
            low: self.low.lerp_to_gamma(other.low, share),
            land: self.land.lerp_to_gamma(other.land, share),
            ground: self.ground.lerp_to_gamma(other.ground, share),
        }
    }

    fn at_sunset(self) -> Self {
        Self {
            high: rgb(0xC9CEF8),
            middle: rgb(0xFFD5D6),
            low: rgb(0xFFCE94),
            land: rgb(0xFFE6D0),
            ..self
        }
    }
}

#[derive(Clone, Copy)]
pub struct Backdrop {
    /// `None` is home.
    pub landscape: Option<Landscape>,
    /// How far the day has turned to sunset, and how far that has turned to night. Each is from 0 to 1.
    pub dusk: f32,
    pub night: f32,
}

/// Where the land lies in the window.
#[derive(Clone, Copy)]
pub struct Lie {
    /// The height at which things stand.
    pub footing: f32,
    /// The height from which the ground is plain, for text.
    pub plain: f32,
    /// The points to one of the land's units.
    pub scale: f32,
}

impl Backdrop {
    fn land(self) -> (Picture, Light) {
        match self.landscape {
            None => (LAND_HOME, day(0xB9E0F6, 0xF6F7E4, 0xEEF3DC)),
            Some(Landscape::Meadows) => (LAND_MEADOWS, day(0xBFE4F0, 0xFFF6D4, 0xF5F3D6)),
            Some(Landscape::Coast) => (LAND_COAST, day(0xB4E0F6, 0xF0FAF4, 0xFCF3DC)),
            Some(Landscape::Mountains) => (LAND_MOUNTAINS, day(0xCBD8F6, 0xFDEBE4, 0xE9F2E4)),
            Some(Landscape::Desert) => (LAND_DESERT, day(0xC4E3EC, 0xFFEFCF, 0xFCEED6)),
            Some(Landscape::Night) => (LAND_FOREST, day(0xD3CBEE, 0xFFD9B0, 0xE3ECD6)),
        }
    }

    fn light(self) -> Light {
        let (_, day) = self.land();
        day.toward(day.at_sunset(), self.dusk)
            .toward(NIGHT, self.night)
    }

    /// Something that is lit as the land is.
    pub fn lit(self, picture: Picture) -> Picture {
        picture.tinted(self.light().land)
    }

    /// Down to its horizon, in `rect`. It is painted before all else, since the bar lies on it.
    pub fn sky(self, ui: &Ui, rect: Rect) {
        let Light {
            high, middle, low, ..
        } = self.light();
        let mut mesh = Mesh::default();
        for (stop, colour) in [high, middle, low].into_iter().enumerate() {
            let y = rect.top() + rect.height() * stop as f32 / 2.0;
            mesh.colored_vertex(pos2(rect.left(), y), colour);
            mesh.colored_vertex(pos2(rect.right(), y), colour);
        }
        for corner in 0..4 {
            mesh.add_triangle(corner, corner + 1, corner + 2);
        }
        ui.painter().add(mesh);
    }

    /// The part of a window that [`Backdrop::sky`] is for.
    pub fn sky_of(window: Rect) -> Rect {
        window.split_top_bottom_at_fraction(HORIZON).0
    }

    /// The rest of the sky, and what is in it. Clouds and stars keep within `open`, and off the `text`.
    pub fn air(self, ui: &Ui, lie: Lie, open: Rect, text: Rect) {
        let window = ui.content_rect();
        let below =
            Self::sky_of(window).bottom() - 1.0..=lie.footing - (FOOTING - SKYLINE) * lie.scale;
        if below.start() < below.end() {
            ui.painter().rect_filled(
                Rect::from_x_y_ranges(window.x_range(), below),
                0.0,
                self.light().low,
            );
        }
        let is_clear = |at: Pos2, size| !text.intersects(Rect::from_center_size(at, size));
        for (cloud, x, y, size) in [(CLOUD_1, 0.1, 0.26, 0.72), (CLOUD_2, 0.56, 0.42, 0.5)] {
            let (at, scale) = (open.lerp_inside([x, y]), size * lie.scale);
            if is_clear(at, cloud.size * scale) {
                self.lit(cloud)
                    .faded(0.9 - 0.6 * self.night)
                    .at(ui, at, scale);
            }
        }
        if self.night <= 0.0 {
            return;
        }
        for star in (1..=28).map(|star| star as f32) {
            let across = lerp(window.x_range(), (star * 0.618_034).fract());
            let at = pos2(
                across,
                lerp(open.y_range(), (star * star * 0.137).fract() * 0.62),
            );
            if is_clear(at, SPARKLE.size) {
                let size = 0.35 + 0.65 * (star * 0.37).fract().powi(2);
                SPARKLE
                    .faded(self.night * (0.4 + 0.6 * size))
                    .grown(size)
                    .at(ui, at, 0.7);
            }
        }
    }

    pub fn land_and_ground(self, ui: &Ui, lie: Lie) {
        let (land, _) = self.land();
        let ground = self.light().ground;
        let window = ui.content_rect();
        let band = |picture: Picture, top: f32| {
            Rect::from_min_size(
                pos2(window.left(), top),
                vec2(window.width(), picture.size.y * lie.scale),
            )
        };
        let hills = band(land, lie.footing - FOOTING * lie.scale);
        self.lit(land).role("land").cover(ui, hills);
        let edge = hills.bottom().min(lie.plain);
        GROUND
            .tinted(ground)
            .cover(ui, band(GROUND, edge - GROUND.size.y * lie.scale));
        let rest = window
            .with_min_y(edge - 2.0)
            .with_max_y(window.bottom().max(ui.max_rect().bottom()));
        ui.painter().rect_filled(rest, 0.0, ground);
    }

    /// The house, or on a flight the next stop. Its windows are lit from sunset on.
    /// It is drawn at `scale`, and shown at `nearness` times that.
    pub fn goal(self, ui: &Ui, foot: Pos2, (scale, nearness): (f32, f32), is_home: bool) {
        let foot = foot + vec2(0.0, HOUSE.size.y * scale * (1.0 - nearness) / 2.0);
        let stand = |picture: Picture| picture.grown(nearness).stand(ui, foot, scale);
        stand(self.lit(if is_home { HOUSE } else { SIGNPOST }));
        if is_home {
            stand(HOUSE_LIGHTS.faded(self.night.max(2.0 * self.dusk - 1.0)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::{DARK, LIGHT, tests::contrast};

    #[test]
    fn text_stands_out_on_every_sky_and_ground() {
        use Landscape::*;
        for landscape in [Meadows, Coast, Mountains, Desert, Night]
            .map(Some)
            .into_iter()
            .chain([None])
        {
            for (dusk, night, p) in [
                (0.0, 0.0, LIGHT),
                (0.5, 0.0, LIGHT),
                (1.0, 0.0, LIGHT),
                (0.0, 1.0, DARK),
            ] {
                let Light {
                    high,
                    middle,
                    low,
                    ground,
                    ..
                } = Backdrop {
                    landscape,
                    dusk,
                    night,
                }
                .light();
                for ink in [p.text, p.muted, p.accent, p.warning] {
                    let least = [high, middle, low, ground].map(|paper| contrast(ink, paper));
                    assert!(
                        least.iter().all(|&it| it >= 4.5),
                        "{landscape:?} {dusk} {ink:?}: {least:?}"
                    );
                }
            }
        }
    }
}
