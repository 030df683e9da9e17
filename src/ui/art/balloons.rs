//! The picture: a basket held up by a balloon for each guess left.

use std::f32::consts::{PI, TAU};

use egui::{Painter, Pos2, Rect, Shape, Stroke, Vec2, lerp, vec2};

use crate::game::Status;
use crate::play::MOST_BALLOONS;
use crate::play::scene::{Company, Stage};
use crate::ui::motion::Motion;
use crate::ui::theme::{BALLOONS, BASKET, BASKET_RIM, FACE, FUR, Palette, SHINE};

/// More would be a blur. A long phrase keeps this many until its counter drops below it.
const MOST: u32 = 30;

/// `fate` is how the round stands for the player, who wins against the computer by the word not being found.
pub fn balloons(
    painter: &Painter,
    rect: Rect,
    stage: &Stage,
    fate: Status,
    motion: Motion,
    colours: &Palette,
) {
    let unit = rect.height();
    let board = &stage.board;
    let (all, left) = match &stage.company {
        Company::Flight(flight) => (
            MOST_BALLOONS,
            flight
                .legs
                .get(flight.leg)
                .map_or(board.guesses, |leg| leg.balloons),
        ),
        _ => (board.budget().min(MOST), board.guesses.min(MOST)),
    };
    let left = if fate == Status::Won && board.status == Status::Lost {
        all
    } else {
        left
    };
    let lost = if fate == Status::Lost {
        motion.ending
    } else {
        0.0
    };
    let won = if fate == Status::Won {
        motion.ending
    } else {
        0.0
    };
    let lift = vec2(0.0, unit * (0.075 * lost - 0.045 * won));
    let basket = rect.center_top() + vec2(0.0, unit * 0.725) + lift;
    let size = unit * (0.27 / (all as f32).sqrt()).clamp(0.058, 0.105);
    // A sunflower spiral: each balloon keeps its place as the outer ones pop.
    let place = |index: u32| {
        let spread =
            Vec2::angled(index as f32 * 2.4 - 1.2) * ((index as f32 + 0.3) / all as f32).sqrt();
        rect.center_top()
            + vec2(
                spread.x * (0.2 + 0.009 * all as f32),
                0.325 + spread.y * 0.165,
            ) * unit
            + lift
    };
    // Giving up lets the balloons go. A win with the last guess keeps one to fly on.
    let held = (0..if fate == Status::Won {
        left.max(1)
    } else {
        left
    })
        .filter(|_| lost < 1.0);
    let away = vec2(0.0, -unit * lost);
    for index in held.clone().filter(|_| lost == 0.0) {
        let knot = place(index) + vec2(0.0, size * 1.25);
        let rim = basket + vec2((knot.x - basket.x).signum() * unit * 0.105, 0.0);
        painter.line_segment([knot, rim], (unit * 0.005, colours.edge));
    }
    for index in held.rev() {
        balloon(painter, place(index) + away, size, index);
    }
    let charged = board
        .history
        .last()
        .is_some_and(|played| board.rules.cost(played.hit()) > 0);
    if charged && motion.guess < 1.0 && left < all {
        pop(painter, place(left), size, left, motion.guess);
    }
    if won > 0.0 {
        confetti(painter, rect, won);
    }
    let mood = match fate {
        Status::Won => Mood::Delighted,
        Status::Lost => Mood::Calm,
        Status::Playing if left <= 2 && left < all => Mood::Worried,
        Status::Playing if board.history.last().is_some_and(|played| played.hit()) => Mood::Pleased,
        Status::Playing => Mood::Calm,
    };
    passenger(painter, basket, unit, mood);
}

fn balloon(painter: &Painter, centre: Pos2, size: f32, index: u32) {
    let colour = BALLOONS[index as usize % BALLOONS.len()];
    let knot = centre + vec2(0.0, size * 1.12);
    let knot = vec![
        knot,
        knot + vec2(0.17, 0.27) * size,
        knot + vec2(-0.17, 0.27) * size,
    ];
    painter.add(Shape::convex_polygon(knot, colour, Stroke::NONE));
    painter.add(Shape::ellipse_filled(centre, vec2(1.0, 1.2) * size, colour));
    painter.add(Shape::ellipse_filled(
        centre - vec2(0.38, 0.42) * size,
        vec2(0.19, 0.32) * size,
        SHINE,
    ));
}

fn pop(painter: &Painter, centre: Pos2, size: f32, index: u32, progress: f32) {
    let colour = BALLOONS[index as usize % BALLOONS.len()].gamma_multiply(1.0 - progress);
    for ray in 0..8 {
        let along = Vec2::angled(ray as f32 / 8.0 * TAU) * size;
        painter.line_segment(
            [
                centre + along * lerp(0.4..=1.5, progress),
                centre + along * lerp(1.1..=1.9, progress),
            ],
            (size * 0.22, colour),
        );
    }
}

fn confetti(painter: &Painter, rect: Rect, progress: f32) {
    let unit = rect.height();
    for (index, colour) in BALLOONS.into_iter().cycle().take(22).enumerate() {
        let turn = index as f32 * 2.4;
        let centre = rect.center()
            + Vec2::angled(turn)
                * vec2(0.66, 0.42)
                * unit
                * progress
                * (0.72 + 0.07 * (index % 5) as f32);
        let half = Vec2::angled(turn * 3.0) * unit * 0.02;
        painter.line_segment([centre - half, centre + half], (unit * 0.02, colour));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    Delighted,
    Pleased,
    Calm,
    Worried,
}

/// A small bear, whose basket's rim is at `rim`.
fn passenger(painter: &Painter, rim: Pos2, unit: f32, mood: Mood) {
    let at = |x: f32, y: f32| rim + vec2(x, y) * unit;
    for side in [-1.0, 1.0] {
        painter.circle(
            at(0.055 * side, -0.108),
            0.022 * unit,
            BASKET,
            (0.011 * unit, FUR),
        );
    }
    painter.circle_filled(at(0.0, -0.05), 0.074 * unit, FUR);
    for side in [-1.0, 1.0] {
        painter.circle_filled(at(0.029 * side, -0.072), 0.009 * unit, FACE);
        if mood == Mood::Worried {
            painter.line_segment(
                [at(0.014 * side, -0.098), at(0.044 * side, -0.087)],
                (0.006 * unit, FACE),
            );
        }
    }
    let (top, curve) = match mood {
        Mood::Delighted => (-0.046, 0.027),
        Mood::Pleased => (-0.045, 0.019),
        Mood::Calm => (-0.041, 0.007),
        Mood::Worried => (-0.03, -0.011),
    };
    let mouth = (0..=6)
        .map(|step| step as f32 / 6.0 * PI)
        .map(|angle| at(0.022 * angle.cos(), top + curve * angle.sin()));
    if mood == Mood::Delighted {
        painter.add(Shape::convex_polygon(mouth.collect(), FACE, Stroke::NONE));
    } else {
        painter.line(mouth.collect(), (0.007 * unit, FACE));
    }
    let sides = vec![
        at(-0.115, 0.0),
        at(0.115, 0.0),
        at(0.1, 0.13),
        at(0.08, 0.15),
        at(-0.08, 0.15),
        at(-0.1, 0.13),
    ];
    painter.add(Shape::convex_polygon(sides, BASKET, Stroke::NONE));
    for y in [0.062, 0.106] {
        painter.line_segment([at(-0.1, y), at(0.1, y)], (0.007 * unit, BASKET_RIM));
    }
    painter.rect_filled(
        Rect::from_min_max(at(-0.135, -0.012), at(0.135, 0.026)),
        0.019 * unit,
        BASKET_RIM,
    );
}
