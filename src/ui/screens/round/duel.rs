//! The end of a challenge: both players' guesses, side by side.

use egui::{Rect, Stroke, Ui, vec2};

use super::moment::{Moment, done};
use super::setting::Setting;
use crate::challenge::Kind;
use crate::game::Guess;
use crate::i18n::{challenges, dotted};
use crate::play::scene::{Duel, Side};
use crate::ui::action::{Action, Cx};
use crate::ui::art::confetti::confetti;
use crate::ui::art::drawings::{BEAR_READING, BEAR_TROPHY};
use crate::ui::kit::button::{Button, button};
use crate::ui::kit::{Style, controls, layout, plate, text};
use crate::ui::theme::{GAP, PADDING, palette};

const CHIP: f32 = 28.0;
/// About what one word takes.
const WORD: f32 = 124.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, duel: &Duel) {
    let sides: Vec<usize> = (0..2).filter(|&at| duel.tally(at).is_some()).collect();
    let line = if sides.len() == 2 {
        t!("mode-challenge")
    } else {
        dotted([t!("mode-challenge"), duel.friend.clone()])
    };
    let words = (challenges::headline(duel), line);
    let needed = duel.words.len() as f32 * WORD + 3.0 * PADDING;
    let moment = Moment::new(ui, room, setting, words, needed);
    let went_well = match duel.verdict() {
        Some(verdict) => verdict.is_ge(),
        None => duel.tally(0).is_some_and(|(solved, ..)| solved > 0),
    };
    let bear = if went_well { BEAR_TROPHY } else { BEAR_READING };
    setting.stand(ui, bear, moment.foot, moment.tall);
    moment.fill(ui, |ui| {
        for (nth, word) in duel.words.iter().enumerate() {
            layout::card(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(2.0 * GAP, 4.0);
                Style::Title.of(&word.word).centred().show_as_stop(ui);
                ui.columns(sides.len().max(1), |columns| {
                    for (ui, &at) in columns.iter_mut().zip(&sides) {
                        if let Some(side) = &word.sides[at] {
                            column(ui, duel, (nth, at), side);
                        }
                    }
                });
            });
        }
    });
    cx.send(controls::row(ui, moment.buttons, buttons(duel), Vec::new()));
    if went_well {
        confetti(ui, setting.motion.party);
    }
}

/// The main one is the answer to send, or else the rematch.
fn buttons(duel: &Duel) -> Vec<(Button, Action)> {
    let mut buttons = vec![done()];
    let mut rematch = button(t!("rematch"));
    if let Some(answer) = &duel.answer {
        let label = match answer.kind {
            Kind::ToPlay => t!("challenge-friend"),
            _ => t!("copy-reply"),
        };
        let copy = Action::Copy(challenges::message(answer));
        buttons.push((button(label).primary(), copy));
    } else {
        rematch = rematch.primary();
    }
    buttons.extend(duel.rematch.clone().map(|start| (rematch, start.into())));
    buttons
}

/// One player's round: how it ended, and a chip for each guess in turn.
fn column(ui: &mut Ui, duel: &Duel, id @ (_, at): (usize, usize), side: &Side) {
    let (colours, width) = (palette(ui), ui.available_width());
    let chips = side.board.history.iter().map(|played| {
        let label = Style::Strong
            .of(side.board.alphabet.upper(&played.guess.to_string()))
            .centred();
        let wide = if let Guess::Word(_) = played.guess {
            label.width(ui) + 2.0 * GAP
        } else {
            CHIP
        };
        (label, wide.min(width), played.hit())
    });
    let (mut next, mut placed) = (vec2(0.0, 48.0), Vec::new());
    for (label, wide, hit) in chips {
        if next.x + wide > width {
            next = vec2(0.0, next.y + CHIP + 4.0);
        }
        placed.push((
            label,
            Rect::from_min_size(next.to_pos2(), vec2(wide, CHIP)),
            hit,
        ));
        next.x += wide + 4.0;
    }
    let (_, rect) = ui.allocate_space(vec2(width, next.y + CHIP));
    let (name, outcome) = rect
        .with_max_y(rect.top() + 44.0)
        .split_top_bottom_at_fraction(0.5);
    Style::Strong.of(challenges::name(duel, at)).paint(ui, name);
    Style::Muted
        .of(challenges::outcome(side))
        .paint(ui, outcome);
    for (label, place, hit) in placed {
        let place = place.translate(rect.min.to_vec2());
        let (fill, ink) = if hit {
            (colours.accent, colours.on_accent)
        } else {
            (colours.spent, colours.text)
        };
        plate(ui, place, 6.0, fill, Stroke::NONE);
        label.ink(ink).paint(ui, place);
        if !hit {
            ui.painter().line_segment(
                [
                    place.shrink(5.0).left_bottom(),
                    place.shrink(5.0).right_top(),
                ],
                (1.5, colours.warning),
            );
        }
    }
    text::describe_stop(ui, rect, id, || challenges::side(duel, at, side));
}
