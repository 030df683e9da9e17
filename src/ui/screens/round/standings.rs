//! The end of a match: the first three on a podium, and the rest under it.

use egui::{Align2, Rect, Stroke, Ui, pos2, vec2};

use super::moment::{Moment, done, share};
use super::setting::Setting;
use crate::i18n::{dotted, matches};
use crate::play::scene::Standings;
use crate::play::{Act, MatchKind, Medal, Secret, Start};
use crate::ui::action::{Action, Cx};
use crate::ui::art::confetti::confetti;
use crate::ui::art::drawings::BEAR_TROPHY;
use crate::ui::art::stars;
use crate::ui::kit::button::{Icon, button, sign};
use crate::ui::kit::{Pressed, Style, controls, plate, raised, text};
use crate::ui::theme::{self, BRIGHTS, CONTROL, CORNER, GAP, palette};

const PODIUM: f32 = 190.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, standings: &Standings) {
    let words = (matches::winners(standings), String::new());
    let moment = Moment::new(ui, room, setting, words, PODIUM);
    let corner = Rect::from_min_size(room.min, vec2(CONTROL, CONTROL));
    let back = sign(Icon::Back, t!("back-to-game"));
    if back.at(ui, corner).pressed() {
        cx.act(Act::EndMatch(false));
    }
    let others = standings.ranked().into_iter().skip(3).map(placing);
    let notes = Style::Body
        .of(dotted(others.chain([matches::missed_words(standings)])))
        .centred();
    let for_notes = notes
        .height(ui, moment.body.width())
        .min(moment.body.height() * 0.4)
        + GAP;
    let (steps, below) = moment
        .body
        .with_min_y(moment.foot.y)
        .split_top_bottom_at_y(moment.body.bottom() - for_notes);
    podium(ui, steps, setting, standings, moment.tall);
    let notes = notes.put(ui, below);
    text::stop(ui, &notes);
    let plan = standings.plan.clone();
    let again = match plan.kind {
        MatchKind::Teams => Start::Match(plan, Secret::default()).into(),
        _ => Action::SetUp(Box::new(plan.into())),
    };
    let buttons = vec![
        done(),
        share(cx.view),
        (button(t!("play-again")).primary(), again),
    ];
    cx.send(controls::row(ui, moment.buttons, buttons, Vec::new()));
    confetti(ui, setting.motion.party);
}

fn placing((place, name, score): (usize, &str, u32)) -> String {
    format!("{place}. {}", matches::seat_score(name, score))
}

/// `tall` is the height that the bear may have.
fn podium(ui: &Ui, rect: Rect, setting: &Setting, standings: &Standings, tall: f32) {
    let ranked = standings.ranked();
    let width = (rect.width() / 3.0).min(190.0);
    let shift = if ranked.len() == 2 { 0.5 } else { 0.0 };
    for (nth, (&(place, name, score), across)) in ranked.iter().zip([0.0, -1.0, 1.0]).enumerate() {
        let top = rect.top() + rect.height() * 0.2 * (place - 1) as f32;
        let left = rect.center().x + (across + shift - 0.5) * width;
        let step = Rect::from_min_max(
            pos2(left + 3.0, top),
            pos2(left + width - 3.0, rect.bottom() - 4.0),
        );
        let seat = standings.plan.names.iter().position(|it| it == name);
        let colour = BRIGHTS[seat.unwrap_or(0) % BRIGHTS.len()];
        podium_step(ui, step, colour, name, score);
        text::describe_stop(ui, step, nth, || placing((place, name, score)));
        if nth == 0 {
            setting.stand(ui, BEAR_TROPHY, step.center_top(), tall + 20.0);
        } else if let Some(&medal) = [Medal::Gold, Medal::Silver, Medal::Bronze].get(place - 1) {
            stars::medal(medal).stand(ui, step.center_top(), (tall / 220.0).min(1.0));
        }
    }
}

fn podium_step(ui: &Ui, rect: Rect, colour: egui::Color32, name: &str, score: u32) {
    raised(ui, rect, CORNER, (colour, theme::shade(colour)), 4.0);
    let sign = Align2::CENTER_CENTER.align_size_within_rect(
        vec2(
            rect.width() - 2.0 * GAP,
            (rect.height() - 2.0 * GAP).min(92.0),
        ),
        rect.shrink(GAP),
    );
    plate(ui, sign, CORNER, palette(ui).surface, Stroke::NONE);
    let (top, bottom) = sign.shrink(4.0).split_top_bottom_at_fraction(0.42);
    Style::Strong.of(name).centred().paint(ui, top);
    Style::Title
        .of(t!("points", n = score))
        .centred()
        .paint(ui, bottom);
}
