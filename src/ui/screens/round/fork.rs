//! A fork of the Voyage: the bear hangs between two ways on, and a card says what each holds.

use egui::{Align2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::header;
use super::parts::{corner_width, lie};
use super::setting::Setting;
use crate::i18n::flights;
use crate::play::Act;
use crate::play::scene::{Fork, Signpost};
use crate::ui::access::narration::join;
use crate::ui::action::Cx;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::{Pressed, Style, emoji, plate};
use crate::ui::theme::{CONTROL, CORNER, GAP, PADDING, palette};

const WIDEST: f32 = 720.0;
/// With less height than this under the header, the page scrolls.
const LOWEST: f32 = 270.0;
const CARD: f32 = 224.0;
const ASK: f32 = 44.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, fork: &Fork) {
    header::show(ui, cx);
    let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(corner_width(ui), CONTROL), room);
    let (_, mut rest) = ui.allocate_space(vec2(
        room.width(),
        (room.bottom() - ui.cursor().top()).max(LOWEST),
    ));
    let sky_height = (rest.height() - CARD - ASK - GAP).max(0.0);
    let sky = take_top(&mut rest, sky_height, GAP);
    let foot = setting.paint_aloft(ui, sky, lie(sky, sky.bottom() + 70.0), &fork.flight);
    Style::Heading
        .of(flights::balloons(&fork.flight))
        .right()
        .put(ui, corner);
    let (cards, ask) = rest.split_top_bottom_at_y(rest.bottom() - ASK);
    let cards = Align2::CENTER_TOP
        .align_size_within_rect(vec2(cards.width().min(WIDEST), cards.height()), cards);
    let apart = if layout::is_narrow(ui) {
        GAP / 2.0
    } else {
        PADDING
    };
    let places = [
        cards.with_max_x(cards.center().x - apart),
        cards.with_min_x(cards.center().x + apart),
    ];
    for (side, (place, way)) in places.into_iter().zip(&fork.ways).enumerate() {
        if let Some(foot) = foot {
            let end = place.center_top() - vec2(0.0, GAP);
            let path = [
                foot.lerp(end, 0.25),
                pos2(foot.lerp(end, 0.75).x, foot.lerp(end, 0.45).y),
                end,
            ];
            ui.painter().extend(Shape::dotted_line(
                &path,
                palette(ui).text.gamma_multiply(0.6),
                11.0,
                2.0,
            ));
        }
        if card(ui, place, side, way, fork) {
            cx.act(Act::Choose(side));
        }
    }
    Style::Title.of(t!("which-way")).centred().paint(ui, ask);
}

/// Gives true if it was pressed.
fn card(ui: &Ui, rect: Rect, side: usize, way: &Signpost, Fork { flight, .. }: &Fork) -> bool {
    let (colours, is_narrow) = (palette(ui), layout::is_narrow(ui));
    let [name, word, twist, reward] = flights::signpost(way, flight);
    let response = layout::card_button(ui, rect, side, format!("{}. {name}", side + 1));
    ui.accesskit_node_builder(response.id, |node| {
        node.set_description(join([&word, &twist, &reward].map(String::clone)))
    });
    let mut room = rect.shrink(if is_narrow { GAP } else { PADDING });
    let mut top = take_top(&mut room, if is_narrow { 66.0 } else { 60.0 }, 4.0);
    // On a narrow card the word's line has the whole width.
    let beside = if is_narrow {
        take_top(&mut top, 40.0, 2.0)
    } else {
        top
    };
    let (picture, title) = beside.split_left_right_at_x(beside.left() + beside.height());
    emoji::paint(ui, picture.shrink(3.0), way.twist.emoji());
    let (title, key) = title
        .with_min_x(title.left() + GAP)
        .split_left_right_at_x(title.right() - 14.0);
    let (first, second) = if is_narrow {
        (title, top)
    } else {
        title.split_top_bottom_at_fraction(0.56)
    };
    let style = if is_narrow {
        Style::Strong
    } else {
        Style::Title
    };
    style.of(name).paint(ui, first);
    Style::Muted.of(word).paint(ui, second);
    Style::Small
        .of((side + 1).to_string())
        .align(Align2::RIGHT_TOP)
        .paint(ui, key);
    let (middle, prize) = room.split_top_bottom_at_y(room.bottom() - 76.0);
    Style::Body
        .of(twist)
        .paint(ui, middle.shrink2(vec2(0.0, 2.0)));
    plate(ui, prize, CORNER, colours.background, Stroke::NONE);
    let (sign, words) = prize
        .shrink(6.0)
        .split_left_right_at_x(prize.left() + if is_narrow { 34.0 } else { 46.0 });
    emoji::paint(
        ui,
        Rect::from_center_size(sign.center(), vec2(1.0, 1.0) * (sign.width() - 4.0)),
        way.reward.emoji(),
    );
    Style::Strong
        .of(reward)
        .ink(colours.accent)
        .paint(ui, words.with_min_x(words.left() + 6.0));
    response.pressed()
}
