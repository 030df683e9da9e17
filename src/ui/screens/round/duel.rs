//! The end of a challenge: both players' guesses, side by side.

use egui::{Rect, Stroke, Ui, vec2};

use super::setting::Setting;
use super::summaries::{Moment, done};
use crate::challenge::Kind;
use crate::game::Guess;
use crate::i18n::{challenges, dotted};
use crate::play::scene::{Duel, Side};
use crate::ui::action::{Action, Cx};
use crate::ui::art::confetti::confetti;
use crate::ui::art::drawings::{BEAR_READING, BEAR_TROPHY};
use crate::ui::kit::button::button;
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
    let moment = Moment::new(
        ui,
        room,
        setting,
        (challenges::headline(duel), line),
        duel.words.len() as f32 * WORD + 3.0 * PADDING,
    );
    let went_well = duel
        .verdict()
        .map_or(duel.tally(0).is_some_and(|(solved, ..)| solved > 0), |it| {
            it.is_ge()
        });
    setting.stand(
        ui,
        if went_well { BEAR_TROPHY } else { BEAR_READING },
        moment.foot,
        moment.tall,
    );
    moment.fill(ui, |ui| {
        for (nth, word) in duel.words.iter().enumerate() {
            layout::card(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(2.0 * GAP, 4.0);
                let title = Style::Title.of(&word.word).centred().show(ui);
                text::stop(ui, &title);
                ui.columns(sides.len().max(1), |columns| {
                    for (ui, &at) in columns.iter_mut().zip(&sides) {
                        word.sides[at]
                            .iter()
                            .for_each(|side| column(ui, duel, (nth, at), side));
                    }
                });
            });
        }
    });
    let rematch = duel
        .rematch
        .clone()
        .map(|start| (button(t!("rematch")), start.into()));
    let answer = duel.answer.as_ref().map(|answer| {
        let label = if answer.kind == Kind::ToPlay {
            t!("challenge-friend")
        } else {
            t!("copy-reply")
        };
        (button(label), Action::Copy(challenges::message(answer)))
    });
    let (main, other) = if answer.is_some() {
        (answer, rematch)
    } else {
        (rematch, None)
    };
    let main = main.map(|(button, action)| (button.primary(), action));
    cx.send(controls::row(
        ui,
        moment.buttons,
        [done()].into_iter().chain(main).chain(other).collect(),
        Vec::new(),
    ));
    if went_well {
        confetti(ui, setting.motion.party);
    }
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
