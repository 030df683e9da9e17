//! The bear in its basket, under its balloons. Lengths are in the drawings' own units, from the basket's foot.

use egui::{Color32, Pos2, Rect, Ui, Vec2, vec2};

use super::drawings::{BALLOON, BASKET, POP};
use crate::ui::kit::picture::Picture;
use crate::ui::motion::wobble;
use crate::ui::theme::{BRIGHTS, rgb};

pub const SIZE: Vec2 = vec2(240.0, 330.0);
/// How far the bear's own lower edge is above the foot, and where the strings are tied.
const WAIST: f32 = 50.0;
const RIM: Vec2 = vec2(44.0, -60.0);
/// The height of the front balloons' middles, and of each row over the one before.
const FRONT: f32 = -232.0;
const ROW: f32 = -48.0;
const STRING: Color32 = rgb(0x9A8F80);

pub struct Flyer {
    pub mood: Picture,
    /// How many balloons there are, and how many there is room for.
    pub balloons: usize,
    pub places: usize,
    /// How far the last one that was lost has burst, and how far a giggle is. Each is 1 at rest.
    pub burst: f32,
    pub giggle: f32,
}

/// The scale of a bunch's balloons, and their middles from the inside out, so that the outermost is lost first.
fn bunch(places: usize) -> (f32, Vec<Vec2>) {
    let rows = [3, 11].iter().filter(|&&most| places > most).count() + 1;
    let in_row = |row: usize| (places + rows - 1 - row) / rows;
    let scale = 1.18 * (3.0 / in_row(0).max(3) as f32).powf(0.6);
    let mut spots = Vec::new();
    for row in 0..rows {
        let is_stacked = row % 2 == 1 && in_row(row) == in_row(row - 1);
        let step = BALLOON.size.x * scale * if is_stacked { 0.68 } else { 0.92 };
        for nth in 0..in_row(row) {
            let x = (nth as f32 - (in_row(row) - 1) as f32 / 2.0) * step;
            let rise = ROW * row as f32 * if rows > 2 { 0.64 } else { 1.0 };
            spots.push(vec2(
                x,
                FRONT + rise + x * x / if row == 0 { 420.0 } else { 200.0 },
            ));
        }
    }
    spots.sort_by(|a, b| (a.x.abs() - a.y * 0.4).total_cmp(&(b.x.abs() - b.y * 0.4)));
    (scale, spots)
}

/// On the ground, to show how high the bear is.
pub fn shadow(ui: &Ui, centre: Pos2, unit: f32) {
    let fill = Color32::from_black_alpha(34);
    ui.painter().add(egui::Shape::ellipse_filled(
        centre,
        vec2(52.0, 7.0) * unit,
        fill,
    ));
}

impl Flyer {
    /// `unit` is the points to one unit. Gives the room of the bear and its basket.
    pub fn paint(&self, ui: &Ui, foot: Pos2, unit: f32) -> Rect {
        let (scale, spots) = bunch(self.places);
        let colours = BRIGHTS.into_iter().cycle();
        let mut afloat: Vec<_> = spots
            .iter()
            .zip(colours.clone())
            .take(self.balloons)
            .collect();
        afloat.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        for &(&spot, _) in &afloat {
            let knot = spot + vec2(0.0, BALLOON.size.y * scale / 2.0);
            let tie = vec2(RIM.x * (spot.x / 40.0).clamp(-1.0, 1.0), RIM.y);
            ui.painter().line_segment(
                [knot, tie].map(|end| foot + end * unit),
                (unit * 1.5, STRING),
            );
        }
        for (&spot, colour) in afloat {
            BALLOON
                .coloured(colour)
                .at(ui, foot + spot * unit, scale * unit);
        }
        if let Some((&spot, colour)) = spots.iter().zip(colours).nth(self.balloons) {
            let scraps = POP
                .coloured(colour)
                .grown(0.6 + self.burst)
                .faded(3.0 * (1.0 - self.burst));
            scraps.at(ui, foot + spot * unit, scale * unit);
        }
        let bear = self
            .mood
            .role("bear")
            .turned(0.16 * wobble(self.giggle, 3.0));
        let waist = foot - vec2(0.0, WAIST * unit);
        bear.stand(ui, waist, unit).shrink2(vec2(24.0 * unit, 0.0)) | BASKET.stand(ui, foot, unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bunch_of_any_size_has_a_place_for_each_balloon_within_the_bears_room() {
        for places in 1..=crate::game::Rules::MOST_LIVES as usize {
            let (scale, spots) = bunch(places);
            let half = BALLOON.size * scale / 2.0;
            assert_eq!(spots.len(), places);
            for spot in spots {
                assert!(
                    half.y - spot.y <= SIZE.y && spot.x.abs() + half.x <= SIZE.x * 0.6,
                    "{places}: {spot:?}"
                );
            }
        }
    }
}
