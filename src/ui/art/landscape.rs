//! What lies behind the balloons: the hills of home, or one of the Voyage's landscapes.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Rect, StrokeKind, vec2};

use crate::ui::theme::{CARD_CORNER, Palette, SUN};

/// The height of the land, as a share of the tallest that it may be, at each point from 0 to 1 across the picture.
type Skyline = fn(f32) -> f32;

fn wave(x: f32, waves: f32, shift: f32) -> f32 {
    0.5 + 0.5 * (TAU * (x * waves + shift)).sin()
}

fn peaks(x: f32, count: f32, shift: f32) -> f32 {
    ((x * count + shift).fract() - 0.5).abs() * 2.0
}

const HOME: Skyline = |x| 0.08 + 0.3 * wave(x, 1.35, 0.02);

/// How many straight pieces make the one smooth hill of home, and a skyline with peaks.
const HOME_STEPS: u32 = 48;
const LAND_STEPS: u32 = 300;

/// The far and the near land of each of the Voyage's landscapes.
const LANDS: [[Skyline; 2]; 5] = [
    [
        |x| 0.3 + 0.25 * wave(x, 1.6, 0.1),
        |x| 0.1 + 0.22 * wave(x, 2.3, 0.55),
    ],
    [
        |x| 0.36 + 0.03 * wave(x, 22.0, 0.0),
        |x| (0.75 - 2.6 * x).max(2.0 * x - 1.55).clamp(0.0, 0.42) * (0.8 + 0.2 * wave(x, 3.0, 0.2)),
    ],
    [
        |x| 0.2 + peaks(x, 6.0, 0.1) * (0.25 + 2.6 * (x - 0.5).powi(2)),
        |x| 0.1 + 0.22 * peaks(x, 2.5, 0.6),
    ],
    [
        |x| 0.22 + 0.34 * wave(x, 3.0, 0.3).powi(2),
        |x| 0.08 + 0.24 * wave(x, 1.8, 0.8).powi(2),
    ],
    [
        |x| 0.24 + 0.3 * wave(x, 1.2, 0.4),
        |x| 0.1 + (0.1 + 0.9 * (x - 0.5).powi(2)) * peaks(x, 30.0, 0.0),
    ],
];

/// `land` is one of the Voyage's, from 0. The clouds keep to the edges, or away if the words need the room.
pub fn landscape(
    painter: &Painter,
    rect: Rect,
    land: Option<usize>,
    clouds: bool,
    colours: &Palette,
) {
    let home = [
        colours.sky,
        colours.sky.lerp_to_gamma(colours.background, 0.5),
        colours.hill,
        colours.hill,
    ];
    let [above, below, far, near] = land.map_or(home, |land| colours.lands[land]);
    let mut sky = Mesh::default();
    for (corner, colour) in [
        (rect.left_top(), above),
        (rect.right_top(), above),
        (rect.left_bottom(), below),
        (rect.right_bottom(), below),
    ] {
        sky.colored_vertex(corner, colour);
    }
    sky.add_triangle(0, 1, 2);
    sky.add_triangle(1, 2, 3);
    painter.add(sky);
    let unit = rect.height().min(220.0);
    match land {
        Some(2 | 3) => {
            painter.circle_filled(
                rect.lerp_inside([0.88, 1.0]) - vec2(0.0, unit * 0.26),
                unit * 0.17,
                SUN,
            );
        }
        Some(4) => night(painter, rect, unit),
        _ if clouds => {
            for (x, y, size) in [(0.08, 0.56, 0.11), (0.935, 0.42, 0.085)] {
                cloud(
                    painter,
                    rect.lerp_inside([x, y]),
                    size * unit,
                    colours.cloud,
                );
            }
        }
        _ => {}
    }
    let strip = rect.with_min_y(rect.bottom() - unit * 0.42);
    if let Some(land) = land {
        ground(painter, strip, LANDS[land][0], LAND_STEPS, far);
        ground(painter, strip, LANDS[land][1], LAND_STEPS, near);
    } else {
        ground(painter, strip, HOME, HOME_STEPS, near);
    }
    painter.rect_stroke(
        rect,
        CARD_CORNER,
        (CARD_CORNER, colours.background),
        StrokeKind::Outside,
    );
}

/// `strip` is as tall as the land may be.
fn ground(painter: &Painter, strip: Rect, skyline: Skyline, steps: u32, colour: Color32) {
    // A mesh has hard edges, so the land fades out over its topmost pixel.
    let soft = vec2(0.0, 1.5 / painter.pixels_per_point());
    let mut mesh = Mesh::default();
    for step in 0..=steps {
        let x = step as f32 / steps as f32;
        let top = strip.lerp_inside([x, 1.0 - skyline(x)]) + vec2(0.0, 1.0);
        mesh.colored_vertex(top - soft, Color32::TRANSPARENT);
        mesh.colored_vertex(top, colour);
        mesh.colored_vertex(egui::pos2(top.x, strip.bottom() + 1.0), colour);
    }
    for corner in (0..steps).flat_map(|step| [3 * step, 3 * step + 1]) {
        mesh.add_triangle(corner, corner + 1, corner + 3);
        mesh.add_triangle(corner + 1, corner + 3, corner + 4);
    }
    painter.add(mesh);
}

fn cloud(painter: &Painter, centre: egui::Pos2, size: f32, colour: Color32) {
    painter.rect_filled(
        Rect::from_center_size(centre + vec2(0.0, 0.45) * size, vec2(4.0, 1.1) * size),
        size,
        colour,
    );
    painter.circle_filled(centre + vec2(-0.7, 0.0) * size, 0.75 * size, colour);
    painter.circle_filled(centre + vec2(0.45, -0.2) * size, 1.05 * size, colour);
}

fn night(painter: &Painter, rect: Rect, unit: f32) {
    painter.circle_filled(rect.lerp_inside([0.92, 0.55]), unit * 0.085, SUN);
    for star in (0..26).map(|star| star as f32) {
        let at = [(star * 0.618).fract(), 0.4 + (star * 0.414).fract() * 0.35];
        if (at[0] - 0.55).abs() > 0.25 {
            painter.circle_filled(rect.lerp_inside(at), 1.0 + (star * 0.3).fract(), SUN);
        }
    }
}
