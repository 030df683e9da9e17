//! Stars and medals: in colour when earned, and pale when not.

use egui::emath::easing::back_out;
use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::drawings::*;
use crate::i18n::rounds;
use crate::play::{Medal, Stars};
use crate::ui::access::narration;
use crate::ui::kit::picture::Picture;
use crate::ui::kit::{Style, plate, text};
use crate::ui::theme::palette;

/// The share of the animation that passes before the first star, and that each star takes. The chimes keep step.
const FIRST: f32 = 0.4;
const EACH: f32 = 0.17;
const LARGEST: f32 = 60.0;
const LABEL: Vec2 = vec2(124.0, 38.0);

pub fn medal(medal: Medal) -> Picture {
    match medal {
        Medal::Bronze => MEDAL_BRONZE,
        Medal::Silver => MEDAL_SILVER,
        Medal::Gold => MEDAL_GOLD,
        Medal::Crown => MEDAL_CROWN,
    }
}

fn empty(ui: &Ui) -> Picture {
    STAR_EMPTY.faded(if palette(ui).is_dark { 0.3 } else { 1.0 })
}

/// Three small ones at the right of `rect`, with this many filled.
pub fn count(ui: &Ui, rect: Rect, earned: u8) {
    for nth in 0..3 {
        let centre = rect.right_center() - vec2((2.5 - f32::from(nth)) * rect.height(), 0.0);
        let star = if nth < earned { STAR } else { empty(ui) };
        star.at(ui, centre, rect.height() / STAR.size.y);
    }
}

/// A round's three stars, with what each is for if there is room. They fill one by one as `progress` goes to 1.
pub fn stars(ui: &mut Ui, rect: Rect, stars: Stars, progress: f32) {
    let has_labels = rect.height() > 2.0 * LABEL.y && rect.width() > 2.5 * LABEL.x;
    let side = (rect.height() - if has_labels { LABEL.y } else { 0.0 })
        .min(LARGEST)
        .min(rect.width() / 3.3);
    let step = if has_labels {
        LABEL.x.min(rect.width() / 3.0)
    } else {
        side * 1.1
    };
    let mut each: Vec<_> = stars
        .earned()
        .into_iter()
        .zip(rounds::star_labels(stars))
        .collect();
    each.sort_by_key(|(earned, _)| !earned);
    for (nth, (earned, label)) in each.into_iter().enumerate() {
        let centre = rect.center_top() + vec2((nth as f32 - 1.0) * step, side / 2.0);
        let grown = ((progress - FIRST - EACH * nth as f32) / EACH).clamp(0.0, 1.0)
            * f32::from(earned && stars.par.is_some());
        empty(ui)
            .faded(1.0 - grown)
            .at(ui, centre, side / STAR.size.y);
        if earned {
            STAR.grown(back_out(grown))
                .at(ui, centre, side / STAR.size.y);
        }
        if has_labels && !label.is_empty() {
            let ink = if earned {
                palette(ui).text
            } else {
                palette(ui).faint
            };
            let words = Style::Small.of(label).centred().ink(ink);
            let width = (words.width(ui) + 16.0).min(step - 4.0);
            let size = vec2(width, words.height(ui, width - 8.0).min(LABEL.y) + 4.0);
            let place = Align2::CENTER_TOP.anchor_size(centre + vec2(0.0, side / 2.0 + 3.0), size);
            plate(ui, place, 11.0, palette(ui).surface, palette(ui).outline);
            words.paint(ui, place.shrink2(vec2(4.0, 0.0)));
        }
    }
    if stars.par.is_some() {
        text::describe_stop(ui, rect, "stars", || narration::stars(stars))
            .on_hover_text(t!("stars-about"));
    }
}
