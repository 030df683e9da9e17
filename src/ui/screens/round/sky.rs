//! The panel above the word: the picture, the counter or the result, and where the word is from.

use egui::{Align2, Rect, Stroke, Ui, lerp, pos2, vec2};

use crate::game::{RuleSet, Status};
use crate::i18n::{flights, rounds};
use crate::play::scene::{Company, Count, Ending, Flight, Heading, Stage};
use crate::play::{Look, Scenery};
use crate::ui::art::balloons::balloons;
use crate::ui::art::gallows::gallows;
use crate::ui::art::landscape::landscape;
use crate::ui::art::{route, stars};
use crate::ui::kit::Style;
use crate::ui::kit::{emoji, layout, plate, text};
use crate::ui::motion::Motion;
use crate::ui::theme::{self, BODY, CARD_CORNER, GAP, SMALL, palette};

/// From this width the captions stand in the corners, and not beside the picture.
const WIDE: f32 = 640.0;
/// From this height a result has its stars under its headline, and not beside it.
const TALL: f32 = 120.0;

/// `ending` comes with its headline. Where there is no counter to show, it gives the counter's room.
pub fn sky(
    ui: &mut Ui,
    rect: Rect,
    stage: &Stage,
    ending: Option<(&Ending, String)>,
    look: &Look,
    motion: Motion,
) -> Option<Rect> {
    let colours = palette(ui);
    let picture = look.picture;
    let flight = match &stage.company {
        Company::Flight(flight) => Some(flight),
        _ => None,
    };
    let painter = ui.painter_at(rect);
    let wide = rect.width() > WIDE;
    // A flight is about its balloons, so it has them whatever the picture.
    let picture = if flight.is_some() && picture == Scenery::Gallows {
        Scenery::Balloons
    } else {
        picture
    };
    if picture == Scenery::None {
        plate(ui, rect, CARD_CORNER, colours.sky, Stroke::NONE);
    } else {
        let land = flight.map(|flight| flight.landscape as usize);
        landscape(&painter, rect, land, wide && rect.height() > TALL, &colours);
    }
    let mut below = rect;
    if let Some(flight) = flight.filter(|_| wide) {
        let top = layout::take_top(&mut below, 40.0, -6.0);
        route::route(
            ui,
            Rect::from_center_size(
                top.center() + vec2(0.0, 2.0),
                vec2(rect.width() * 0.44, 36.0),
            ),
            flight,
        );
    }
    // The picture and the counter stand as a pair: in the middle, or on the left to leave room for the captions.
    // A thing's picture stands between the two, or in the first one's place where there is no room for all three.
    let thing = stage.prompt.picture;
    let picture = if thing.is_some() && !wide {
        Scenery::None
    } else {
        picture
    };
    let side = thing.map_or(0.0, |_| {
        (below.height() - 24.0).min(rect.width() * if wide { 0.26 } else { 0.34 })
    });
    let share = if thing.is_some() { 0.28 } else { 0.36 };
    let picture_width = if picture == Scenery::None {
        0.0
    } else {
        (below.height() * 1.3).min(rect.width() * share)
    };
    let aside = if ending.is_some() {
        40.0 * motion.ending
    } else {
        0.0
    };
    let left = match thing {
        _ if !wide => rect.left() + 4.0,
        Some(_) => rect.center().x - side / 2.0 - GAP - picture_width - aside,
        None => rect.center().x - picture_width.max(110.0) + 10.0 - aside,
    };
    let drop = if thing.is_some() && wide { 24.0 } else { 0.0 };
    let scene = Rect::from_min_size(
        pos2(left, below.top() + drop),
        vec2(picture_width, below.height() - drop),
    );
    let size = vec2(picture_width, scene.height().min(picture_width * 1.2));
    let fitted = Align2::CENTER_BOTTOM.align_size_within_rect(size, scene);
    let fate = ending.as_ref().map_or(Status::Playing, |(end, _)| {
        if end.outcome.is_success() {
            Status::Won
        } else {
            Status::Lost
        }
    });
    match picture {
        Scenery::Balloons => balloons(&painter, fitted, stage, fate, motion, &colours),
        Scenery::Gallows => gallows(&painter, fitted, &stage.board, fate, &colours),
        Scenery::None => {}
    }
    let mut words = Rect::from_min_max(
        pos2(scene.right() + GAP, below.top() + 6.0),
        rect.max - vec2(14.0, 6.0),
    );
    if let Some(thing) = thing {
        emoji::card(
            ui,
            Align2::LEFT_CENTER.align_size_within_rect(vec2(side, side), words),
            thing,
        );
        words.min.x += side + if wide { 2.0 * GAP } else { GAP };
    }
    let line = if wide {
        Rect::from_min_size(rect.min + vec2(14.0, 8.0), vec2(rect.width() - 28.0, 28.0))
    } else {
        layout::take_top(&mut words, 20.0, 0.0)
    };
    captions(ui, line, &stage.heading, flight, wide, look.no_verdicts);
    if let Some(flight) = flight.filter(|_| !wide && words.height() > 64.0) {
        route::route(ui, layout::take_top(&mut words, 22.0, 0.0), flight);
    }
    match &ending {
        Some((ending, headline)) => {
            let margin = if wide {
                lerp(0.0..=26.0, (rect.height() / TALL - 0.6).clamp(0.0, 1.0))
            } else {
                0.0
            };
            let room = words
                .with_max_x(words.right().min(words.left() + 400.0))
                .shrink2(vec2(0.0, margin));
            result(ui, room, headline, ending, motion);
        }
        None if look.no_verdicts && stage.board.rules.set == RuleSet::Gentle => {
            return Some(words);
        }
        None => counter(ui, words, stage),
    }
    None
}

fn captions(
    ui: &mut Ui,
    line: Rect,
    heading: &Heading,
    flight: Option<&Flight>,
    wide: bool,
    dotted: bool,
) {
    let colours = palette(ui);
    let size = if wide { BODY + 1.0 } else { SMALL };
    let (origin, number) = match flight {
        Some(flight) => (flights::landscape(flight.landscape), flights::score(flight)),
        None => (
            rounds::origin(heading.mode, heading.category.as_ref()),
            rounds::count(heading.count),
        ),
    };
    let share = if wide { 0.26 } else { 0.45 };
    let width =
        (Style::Body.of(&number).sized(size - 1.0).width(ui) + 6.0).min(line.width() * share);
    let (left, right) = line.split_left_right_at_x(line.right() - width);
    let left = if wide {
        left.with_max_x(left.left() + line.width() * 0.27)
    } else {
        left
    };
    Style::Strong.of(&origin).sized(size).put(ui, left);
    if let Some(Count::Word(at, total @ ..=5)) = heading.count.filter(|_| dotted) {
        // A child who cannot read counts dots.
        let dots =
            right.with_min_x(right.right() - 24.0 * total as f32 * if wide { 1.0 } else { 0.7 });
        let step = dots.width() / total as f32;
        for dot in 1..=total {
            let centre = dots.left_center() + vec2(step * (dot as f32 - 0.5), 0.0);
            let done = dot < at;
            let edge = if dot == at { 3.0 } else { 1.3 };
            ui.painter().circle(
                centre,
                step * 0.3,
                if done {
                    colours.accent
                } else {
                    colours.surface
                },
                (edge, colours.accent),
            );
        }
        text::describe(ui, dots, &number);
        return;
    }
    let ink = if flight.is_some() {
        colours.text
    } else {
        colours.muted
    };
    Style::Body
        .of(&number)
        .sized(size - 1.0)
        .right()
        .ink(ink)
        .put(ui, right);
}

fn result(ui: &mut Ui, room: Rect, headline: &str, ending: &Ending, motion: Motion) {
    let ink = if ending.outcome.is_success() {
        palette(ui).accent
    } else {
        palette(ui).text
    };
    let (top, rest) = match ending.stars.filter(|_| ending.outcome.is_success()) {
        None => (room.with_max_y(room.bottom() - room.height() * 0.2), None),
        Some(_) if room.height() >= TALL * 0.9 => (
            room.split_top_bottom_at_fraction(0.36).0,
            Some(
                room.split_top_bottom_at_fraction(0.38)
                    .1
                    .with_max_y(room.bottom() - room.height() * 0.08),
            ),
        ),
        Some(_) => {
            let (left, right) = room.split_left_right_at_fraction(0.56);
            (
                left,
                Some(Rect::from_center_size(
                    right.center(),
                    vec2(right.width(), right.height().min(38.0)),
                )),
            )
        }
    };
    Style::Strong
        .of(headline)
        .sized((top.height() * 0.68).clamp(18.0, 50.0))
        .centred()
        .ink(ink)
        .put(ui, top);
    if let Some((earned, rect)) = ending.stars.zip(rest) {
        stars::stars(ui, rect, earned, motion.stars);
    }
}

fn counter(ui: &mut Ui, rect: Rect, stage: &Stage) {
    let colours = palette(ui);
    let board = &stage.board;
    let size = (rect.height() * 0.46)
        .clamp(24.0, 84.0)
        .min(rect.width() * 0.25);
    let ink = if board.guesses <= 2 {
        colours.warning
    } else {
        colours.text
    };
    let line = pos2(rect.left(), rect.center().y - size * 0.2);
    let (count, unit, said) = rounds::counter(stage);
    let figure = ui
        .painter()
        .text(line, Align2::LEFT_CENTER, count, theme::bold(size), ink);
    let unit_size = (size * 0.32).max(BODY - 1.0);
    let baseline = line.y + size * 0.39;
    let room = Rect::from_x_y_ranges(
        figure.right() + size * 0.14..=rect.right(),
        baseline - unit_size * 1.1..=baseline + unit_size * 0.3,
    );
    let words = Style::Body
        .of(&unit)
        .sized(unit_size)
        .ink(ink)
        .paint(ui, room);
    text::describe(ui, figure | words, &said);
    let step = (size * 0.24)
        .max(11.0)
        .min(rect.width().min(size * 5.5) / board.budget().max(1) as f32);
    for index in (0..board.budget()).filter(|_| {
        step >= 5.0
            && board.rules.set != RuleSet::Gentle
            && !matches!(stage.company, Company::Flight(_))
    }) {
        let centre = pos2(
            rect.left() + step * (index as f32 + 0.55),
            baseline + size * 0.36,
        );
        if index < board.guesses {
            ui.painter()
                .circle_filled(centre, step * 0.37, colours.accent);
        } else {
            ui.painter()
                .circle_stroke(centre, step * 0.37 - 1.0, (1.0, colours.edge));
        }
    }
}
