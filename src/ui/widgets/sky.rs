//! The panel above the word: the picture, the counter or the result, and where the word is from.

use egui::{Align2, Painter, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::balloons::balloons;
use super::gallows::gallows;
use super::{layout, plate, text};
use crate::game::{Board, RuleSet, Status};
use crate::i18n::rounds;
use crate::play::{Picture, RoundView};
use crate::ui::motion::Motion;
use crate::ui::speech;
use crate::ui::theme::{self, BODY, CARD_CORNER, GAP, Palette, SMALL, palette};

pub fn sky(ui: &mut Ui, rect: Rect, view: &RoundView, picture: Picture, motion: Motion) {
    let (colours, unit) = (palette(ui), rect.height());
    plate(ui, rect, CARD_CORNER, colours.sky, Stroke::NONE);
    let painter = ui.painter_at(rect);
    let wide = rect.width() > 640.0;
    // The picture and the counter stand as a pair: in the middle, or on the left to leave room for the captions.
    let picture_width = if picture == Picture::None { 0.0 } else { (unit * 1.3).min(rect.width() * 0.36) };
    let left = if wide { rect.center().x - picture_width.max(110.0) + 10.0 } else { rect.left() + 4.0 };
    let scene = Rect::from_min_size(pos2(left, rect.top()), vec2(picture_width, unit));
    let fitted =
        Align2::CENTER_BOTTOM.align_size_within_rect(vec2(picture_width, unit.min(picture_width * 1.05)), scene);
    if picture != Picture::None {
        scenery(&painter, rect, wide, &colours);
    }
    let fate = view.ending.as_ref().map_or(Status::Playing, |end| if end.success { Status::Won } else { Status::Lost });
    match picture {
        Picture::Balloons => balloons(&painter, fitted, &view.board, fate, motion, &colours),
        Picture::Gallows => gallows(&painter, fitted, &view.board, fate, &colours),
        Picture::None => {}
    }

    let mut words = Rect::from_min_max(pos2(scene.right() + GAP, rect.top() + 6.0), rect.max - vec2(14.0, 6.0));
    let caption_room = Rect::from_x_y_ranges(
        rect.left() + 14.0..=scene.left().max(rect.left() + rect.width() * 0.33),
        words.top() + 2.0..=words.top() + 30.0,
    );
    let strip = if wide {
        Rect::from_x_y_ranges(words.x_range(), caption_room.y_range())
    } else {
        layout::take_top(&mut words, 20.0, 0.0)
    };

    let size = if wide { BODY + 1.0 } else { SMALL };
    let origin = rounds::origin(view.title, view.category.as_deref());
    let number = speech::round_number(view);
    let beside = strip.with_max_x(
        strip.right() - (text::width(ui, &number, theme::regular(size - 1.0)) + 6.0).min(strip.width() * 0.45),
    );
    text::put(
        ui,
        if wide { caption_room } else { beside },
        Align2::LEFT_CENTER,
        &origin,
        theme::bold(size),
        colours.text,
    );
    text::put(
        ui,
        strip.with_min_x(beside.right()),
        Align2::RIGHT_CENTER,
        &number,
        theme::regular(size - 1.0),
        colours.muted,
    );
    if view.ending.is_some() {
        let ink = if fate == Status::Won { colours.accent } else { colours.warning };
        let room = if wide { words.shrink2(vec2(0.0, unit * 0.16)) } else { words };
        text::put(
            ui,
            room,
            Align2::LEFT_CENTER,
            &speech::headline(view),
            theme::bold((room.height() * 0.6).clamp(18.0, 44.0)),
            ink,
        );
    } else {
        counter(ui, words, &view.board);
    }
}

fn counter(ui: &mut Ui, rect: Rect, board: &Board) {
    let colours = palette(ui);
    let size = (rect.height() * 0.46).clamp(24.0, 84.0).min(rect.width() * 0.25);
    let ink = if board.guesses <= 2 { colours.warning } else { colours.text };
    let line = pos2(rect.left(), rect.center().y - size * 0.2);
    let (count, unit) = match board.rules.set {
        RuleSet::Countdown => (board.guesses, t!("guesses-unit", n = board.guesses)),
        RuleSet::Lives => (board.guesses, t!("lives-unit", n = board.guesses)),
        RuleSet::Gentle => (board.misses() as u32, t!("misses-unit", n = board.misses())),
    };
    let figure = ui.painter().text(line, Align2::LEFT_CENTER, count, theme::bold(size), ink);
    let unit_size = (size * 0.32).max(BODY - 1.0);
    let baseline = line.y + size * 0.39;
    let room = Rect::from_x_y_ranges(
        figure.right() + size * 0.14..=rect.right(),
        baseline - unit_size * 1.1..=baseline + unit_size * 0.3,
    );
    let words = text::paint(ui, room, Align2::LEFT_CENTER, &unit, theme::regular(unit_size), ink);
    text::describe(ui, figure | words, &rounds::counter(board));
    let step = (size * 0.24).max(11.0).min(rect.width().min(size * 5.5) / board.budget().max(1) as f32);
    for index in (0..board.budget()).filter(|_| step >= 5.0 && board.rules.set != RuleSet::Gentle) {
        let centre = pos2(rect.left() + step * (index as f32 + 0.55), baseline + size * 0.36);
        if index < board.guesses {
            ui.painter().circle_filled(centre, step * 0.37, colours.accent);
        } else {
            ui.painter().circle_stroke(centre, step * 0.37 - 1.0, (1.0, colours.edge));
        }
    }
}

fn scenery(painter: &Painter, rect: Rect, wide: bool, colours: &Palette) {
    let unit = rect.height().min(200.0);
    for (x, y, size) in
        [(0.09, 0.52, 0.13), (0.23, 0.44, 0.075), (0.92, 0.5, 0.1)].into_iter().filter(|_| wide && unit > 100.0)
    {
        let (centre, size) = (rect.lerp_inside([x, y]), size * unit);
        painter.rect_filled(
            Rect::from_center_size(centre + vec2(0.0, 0.45) * size, vec2(4.0, 1.1) * size),
            size,
            colours.cloud,
        );
        painter.circle_filled(centre + vec2(-0.7, 0.0) * size, 0.75 * size, colours.cloud);
        painter.circle_filled(centre + vec2(0.45, -0.2) * size, 1.05 * size, colours.cloud);
    }
    // Hills sunk behind the lower edge, short of the rounded corners.
    for (x, reach, height) in [(0.17, 0.19, 0.13), (0.42, 0.3, 0.085), (0.83, 0.19, 0.15)] {
        let centre = pos2(rect.lerp_inside([x, 1.0]).x, rect.bottom() + height * unit * 1.4);
        painter.add(Shape::ellipse_filled(centre, vec2(reach * rect.width(), height * unit * 2.4), colours.hill));
    }
}
