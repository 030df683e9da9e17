//! The sun on its way down, or at night the moon, and a mark for each step of that way.

use std::f32::consts::FRAC_PI_2;

use egui::{Pos2, Rect, Ui, vec2};

use super::drawings::{MOON, SUN};
use crate::ui::theme::{palette, rgb};

/// Marks that would be closer than this are left out.
const CLOSEST: f32 = 5.0;

/// A quarter of an ellipse, from the top left of `rect` to its bottom right.
#[derive(Clone, Copy)]
pub struct Course {
    pub rect: Rect,
    pub scale: f32,
}

impl Course {
    fn at(self, share: f32) -> Pos2 {
        // A flat ellipse is walked at an even pace only if its angle starts slowly and speeds up.
        let angle = FRAC_PI_2 * (0.72 * share + 0.28 * share.powi(3));
        self.rect.min + self.rect.size() * vec2(angle.sin(), 1.0 - angle.cos())
    }

    /// `spent` is the share of the way that lies behind it.
    pub fn sun(self, ui: &Ui, spent: f32, opacity: f32) {
        let body = if palette(ui).is_dark { MOON } else { SUN };
        body.faded(opacity)
            .at(ui, self.at(spent), self.scale * 0.66);
    }

    /// A full one for each of the `all` steps that is `left`, and a hollow one for each that has been taken.
    pub fn marks(self, ui: &Ui, left: u32, all: u32) {
        let step = self.rect.size().length() / all as f32;
        if step < CLOSEST {
            return;
        }
        let radius = (step * 0.28).min(4.6 * self.scale.max(0.7));
        let sun = all.saturating_sub(left);
        let colours = palette(ui);
        let gold = if colours.is_dark {
            rgb(0xF3E3A8)
        } else {
            rgb(0xDB8F00)
        };
        for mark in (0..=all).filter(|&mark| mark != sun) {
            // Those ahead make way for the sun, which is wider than a step.
            let ahead = if mark > sun {
                0.04 * (all - mark) as f32 / all as f32
            } else {
                0.0
            };
            let centre = self.at(mark as f32 / all as f32 + ahead);
            if mark > sun {
                ui.painter().circle_filled(centre, radius, gold);
            } else if centre.distance(self.at(sun as f32 / all as f32)) > 30.0 * self.scale {
                ui.painter()
                    .circle_stroke(centre, radius - 1.5, (1.2, colours.edge));
            }
        }
    }
}
