//! A drawing, as it is placed, tinted and moved.

use egui::epaint::RectShape;
use egui::{Color32, CornerRadius, Pos2, Rect, Ui, Vec2, emath::GuiRounding, pos2};

use super::easel::{self, Order};

#[derive(Clone, Copy)]
pub struct Picture {
    order: Order,
    /// In the drawing's own units.
    pub size: Vec2,
    tint: Color32,
    stretch: Vec2,
    angle: f32,
    corners: CornerRadius,
}

impl Picture {
    pub const fn new(name: &'static str, svg: &'static str, size: Vec2) -> Self {
        Self {
            order: Order {
                name,
                svg,
                pixels: [0; 2],
                colour: None,
                role: name,
            },
            size,
            tint: Color32::WHITE,
            stretch: Vec2::splat(1.0),
            angle: 0.0,
            corners: CornerRadius::ZERO,
        }
    }

    /// Pictures of one role stand in for each other while a new one is being drawn.
    pub const fn role(mut self, role: &'static str) -> Self {
        self.order.role = role;
        self
    }

    /// For a drawing that leaves its colour open.
    pub fn coloured(mut self, colour: Color32) -> Self {
        self.order.colour = Some(colour);
        self
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self {
            tint: self.tint * tint,
            ..self
        }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(Color32::WHITE.gamma_multiply(opacity.clamp(0.0, 1.0)))
    }

    /// About its middle, and without being drawn again.
    pub fn grown(self, factor: f32) -> Self {
        Self {
            stretch: self.stretch * factor,
            ..self
        }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn rounded(self, corners: impl Into<CornerRadius>) -> Self {
        Self {
            corners: corners.into(),
            ..self
        }
    }

    /// Fills `rect`, and is cut to its shape.
    pub fn cover(self, ui: &Ui, rect: Rect) {
        if !ui.is_rect_visible(rect) || !rect.is_positive() || self.tint.a() == 0 {
            return;
        }
        let density = ui.pixels_per_point();
        let whole = (rect.size() * density).round().max(Vec2::splat(1.0));
        let largest = ui.input(|input| input.max_texture_side) as f32;
        let pixels = whole * (largest / whole.max_elem()).min(1.0);
        let order = Order {
            pixels: [pixels.x as usize, pixels.y as usize],
            ..self.order
        };
        if let Some(texture) = easel::texture(ui, order) {
            let place = Rect::from_min_size(rect.min.round_to_pixels(density), whole / density);
            let shape = RectShape::filled(
                place.scale_from_center2(self.stretch),
                self.corners,
                self.tint,
            );
            let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            ui.painter()
                .add(shape.with_texture(texture, all).with_angle(self.angle));
        }
    }

    /// Whole, and as large as it can be in the middle of `rect`.
    pub fn fit(self, ui: &Ui, rect: Rect) {
        self.at(ui, rect.center(), (rect.size() / self.size).min_elem());
    }

    /// `scale` is the points to one of its units.
    pub fn at(self, ui: &Ui, centre: Pos2, scale: f32) {
        self.cover(ui, Rect::from_center_size(centre, self.size * scale));
    }

    /// With the middle of its bottom edge at `foot`. Gives the room that it takes.
    pub fn stand(self, ui: &Ui, foot: Pos2, scale: f32) -> Rect {
        let rect = egui::Align2::CENTER_BOTTOM.anchor_size(foot, self.size * scale);
        self.cover(ui, rect);
        rect
    }

    /// The share of its pixels that are painted, when it is drawn small.
    #[cfg(test)]
    pub fn inked(self) -> f32 {
        let image = Order {
            pixels: [16; 2],
            ..self.order
        }
        .rasterise()
        .unwrap();
        image.pixels().iter().filter(|pixel| pixel.a() > 16).count() as f32 / 256.0
    }
}
