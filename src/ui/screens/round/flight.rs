//! The end of a flight: the bear is home or camps, over a row for each leg.

use egui::{Rect, Ui, vec2};

use super::moment::{Moment, done, share};
use super::setting::Setting;
use crate::flight::{LEGS, Leg};
use crate::i18n::{dotted, flights};
use crate::play::scene::Flight;
use crate::play::{Act, Offer};
use crate::ui::action::Cx;
use crate::ui::art::confetti::confetti;
use crate::ui::art::drawings::{BEAR_FLAG, CAMP};
use crate::ui::kit::button::button;
use crate::ui::kit::rows::Row;
use crate::ui::kit::{Style, controls, layout};
use crate::ui::theme::{GAP, PADDING, ROW, palette};

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, flight: &Flight) {
    let words = (flights::headline(flight), dotted(flights::standing(flight)));
    let needed = flight.log.legs.len() as f32 * ROW + 3.0 * PADDING;
    let moment = Moment::new(ui, room, setting, words, needed);
    let (bear, tall) = if flight.solved() == LEGS {
        (BEAR_FLAG, moment.tall)
    } else {
        (CAMP, moment.tall * 0.8)
    };
    setting.stand(ui, bear, moment.foot, tall);
    moment.fill(ui, |ui| {
        layout::card(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(3.0 * GAP, 0.0);
            let count = if layout::is_narrow(ui) || flight.log.legs.len() <= LEGS / 2 {
                1
            } else {
                2
            };
            ui.columns(count, |columns| {
                for (nth, leg) in flight.log.legs.iter().enumerate() {
                    leg_row(&mut columns[nth * count / LEGS], nth + 1, leg);
                }
            });
            if let Some(spare) = flights::spare(flight) {
                Style::Muted.of(spare).right().show(ui);
            }
        });
    });
    // Share is under the pointer that has just pressed the main button, since the other two end the summary.
    let mut buttons = vec![done(), share(cx.view)];
    if cx.view.offers(Offer::Next) {
        buttons.push((button(t!("fly-again")).primary(), Act::Next.into()));
    }
    cx.send(controls::row(ui, moment.buttons, buttons, Vec::new()));
    if flight.solved() == LEGS {
        confetti(ui, setting.motion.party);
    }
}

fn leg_row(ui: &mut Ui, number: usize, leg: &Leg) {
    let earned = if leg.solved {
        Style::Strong
            .of(format!("+{}", leg.points))
            .ink(palette(ui).accent)
    } else {
        Style::Warning.of(t!("outcome-lost"))
    };
    let row = Row::default()
        .cell(0.7, Style::Small.of(number.to_string()))
        .cell(3.8, Style::Strong.of(&leg.word))
        .cell(4.0, Style::Small.of(flights::how(leg)))
        .cell(2.0, earned.right());
    row.said(flights::leg(number, leg)).show(ui, number);
}
