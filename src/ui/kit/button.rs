//! Buttons, alone or in a row that always fits.

use std::panic::Location;

use egui::accesskit::Role;
use egui::{
    Align, Align2, Color32, CursorIcon, Id, Rect, Response, Sense, Ui, Widget, WidgetInfo, vec2,
};

use super::{Pressed, emoji, plate, show_focus, steady_id, touched};
use super::{Style, Text};
use crate::ui::theme::{CONTROL, CORNER, GAP, PADDING, palette};

const MAIN_WIDTH: f32 = 180.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    Primary,
    Danger,
    /// Only its text, like a link.
    Quiet,
}

/// For a child who cannot read the label, or where there is no room for one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Speaker,
    Bulb,
    Arrow,
    Picture(&'static str),
    Pencil,
    Cross,
    Plus,
    Tick,
}

const ICON: f32 = 22.0;

pub struct Button {
    icon: Option<Icon>,
    label: String,
    name: Option<String>,
    id: Option<Id>,
    tip: Option<String>,
    kind: Kind,
    enabled: bool,
    made_at: &'static Location<'static>,
}

#[track_caller]
pub fn button(label: impl Into<String>) -> Button {
    Button {
        icon: None,
        label: label.into(),
        name: None,
        id: None,
        tip: None,
        kind: Kind::Plain,
        enabled: true,
        made_at: Location::caller(),
    }
}

impl Button {
    pub fn primary(self) -> Self {
        Self {
            kind: Kind::Primary,
            ..self
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn danger(self) -> Self {
        Self {
            kind: Kind::Danger,
            ..self
        }
    }

    pub fn quiet(self) -> Self {
        Self {
            kind: Kind::Quiet,
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// What a screen reader says, where the label alone would not tell it from its neighbours.
    pub fn name(self, name: String) -> Self {
        Self {
            name: Some(name),
            ..self
        }
    }

    /// For a button that is given the focus from elsewhere.
    pub fn id(self, id: Id) -> Self {
        Self {
            id: Some(id),
            ..self
        }
    }

    pub fn tip(self, tip: String) -> Self {
        Self {
            tip: Some(tip),
            ..self
        }
    }

    fn text(&self) -> Text {
        let style = if self.kind == Kind::Plain {
            Style::Body
        } else {
            Style::Strong
        };
        style.of(&self.label).centred()
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        let padding = match self.kind {
            Kind::Quiet => PADDING,
            Kind::Plain => 2.0 * PADDING,
            Kind::Primary | Kind::Danger => 3.0 * PADDING,
        };
        self.text().width(ui) + padding + if self.icon.is_some() { ICON } else { 0.0 }
    }

    fn face(&self, ui: &Ui, mut room: Rect, ink: Color32) {
        if let Some(icon) = self.icon {
            let side = (room.height() * 0.6).max(ICON).min(room.width());
            let words = if self.label.is_empty() {
                0.0
            } else {
                self.text().width(ui) + 10.0
            };
            room = Rect::from_center_size(
                room.center(),
                vec2((side + words).min(room.width()), room.height()),
            );
            let place = Align2::LEFT_CENTER.align_size_within_rect(vec2(side, side), room);
            let stroke = |points: &[(f32, f32)]| {
                ui.painter().line(
                    points
                        .iter()
                        .map(|&(x, y)| place.center() + vec2(x, y) * side)
                        .collect(),
                    (1.8, ink),
                );
            };
            match icon {
                Icon::Pencil => stroke(&[
                    (-0.36, 0.36),
                    (-0.3, 0.1),
                    (0.18, -0.38),
                    (0.38, -0.18),
                    (-0.1, 0.3),
                    (-0.36, 0.36),
                ]),
                Icon::Cross => [0.28, -0.28]
                    .iter()
                    .for_each(|&y| stroke(&[(-0.28, y), (0.28, -y)])),
                Icon::Plus => [(0.34, 0.0), (0.0, 0.34)]
                    .iter()
                    .for_each(|&(x, y)| stroke(&[(-x, -y), (x, y)])),
                Icon::Tick => stroke(&[(-0.36, 0.02), (-0.1, 0.28), (0.38, -0.28)]),
                Icon::Speaker => emoji::paint(ui, place, "🔊"),
                Icon::Picture(emoji) => emoji::paint(ui, place, emoji),
                Icon::Bulb => emoji::paint(ui, place, "💡"),
                Icon::Arrow => {
                    let corners = [vec2(-0.3, -0.38), vec2(0.38, 0.0), vec2(-0.3, 0.38)]
                        .map(|at| place.center() + at * side);
                    ui.painter().add(egui::Shape::convex_polygon(
                        corners.into(),
                        ink,
                        egui::Stroke::NONE,
                    ));
                }
            }
            room.min.x += side + 6.0;
        }
        if !self.label.is_empty() {
            self.text().ink(ink).paint(ui, room);
        }
    }

    pub fn at(self, ui: &Ui, rect: Rect) -> Response {
        let colours = palette(ui);
        let name = self.name.as_ref().unwrap_or(&self.label);
        // A button that is disabled by being pressed keeps the focus.
        let sense = if self.enabled {
            Sense::click()
        } else {
            Sense::focusable_noninteractive()
        };
        let response = ui.interact(
            rect,
            self.id.unwrap_or_else(|| steady_id(ui, self.made_at)),
            sense,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled, name));
        // AT-SPI clients remember whether a node has actions, so a disabled button keeps its own.
        ui.accesskit_node_builder(response.id, |node| {
            node.add_action(egui::accesskit::Action::Click)
        });
        let (fill, edge, ink) = match self.kind {
            _ if !self.enabled => (colours.spent, Color32::TRANSPARENT, colours.muted),
            Kind::Plain => (colours.surface, colours.line, colours.text),
            Kind::Primary => (colours.accent, Color32::TRANSPARENT, colours.on_accent),
            Kind::Danger => (colours.warning, Color32::TRANSPARENT, colours.on_accent),
            Kind::Quiet => (Color32::TRANSPARENT, Color32::TRANSPARENT, colours.accent),
        };
        plate(
            ui,
            rect,
            CORNER,
            if self.enabled {
                touched(ui, &response, fill)
            } else {
                fill
            },
            (1.5, edge),
        );
        self.face(ui, rect.shrink2(vec2(6.0, 1.0)), ink);
        show_focus(ui, &response, CORNER);
        let response = if self.enabled {
            response.on_hover_cursor(CursorIcon::PointingHand)
        } else {
            response
        };
        // A tip that starts with the name would have it said twice.
        if let Some(rest) = self
            .tip
            .as_ref()
            .and_then(|tip| tip.strip_prefix(name.as_str()))
        {
            ui.accesskit_node_builder(response.id, |node| node.set_description(rest.trim()));
        }
        self.tip.into_iter().fold(response, Response::on_hover_text)
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let (_, rect) = ui.allocate_space(vec2(self.width(ui).min(ui.max_rect().width()), CONTROL));
        self.at(ui, rect)
    }
}

/// Centres buttons in `rect`, squeezed if need be, and gives the value of the one that was pressed.
pub fn row<T>(ui: &Ui, rect: Rect, buttons: Vec<(Button, T)>) -> Option<T> {
    aligned(ui, rect, Align::Center, buttons)
}

/// A row whose main button is always in the middle and of one size, whatever stands beside it. So the button
/// under the pointer after a click on one main button is the next main button.
pub fn around<T>(ui: &Ui, rect: Rect, [left, main, right]: [Vec<(Button, T)>; 3]) -> Option<T> {
    let middle = Rect::from_center_size(
        rect.center(),
        vec2((rect.width() * 0.255).min(MAIN_WIDTH), rect.height()),
    );
    let before = aligned(
        ui,
        rect.with_max_x(middle.left() - gap(ui)),
        Align::Max,
        left,
    );
    let main = main
        .into_iter()
        .find_map(|(button, value)| button.at(ui, middle).pressed().then_some(value));
    before.or(main).or(aligned(
        ui,
        rect.with_min_x(middle.right() + gap(ui)),
        Align::Min,
        right,
    ))
}

fn gap(ui: &Ui) -> f32 {
    if super::layout::is_narrow(ui) {
        GAP / 2.0
    } else {
        GAP
    }
}

fn aligned<T>(ui: &Ui, rect: Rect, align: Align, buttons: Vec<(Button, T)>) -> Option<T> {
    let gaps = gap(ui) * buttons.len().saturating_sub(1) as f32;
    let natural: f32 = buttons.iter().map(|(button, _)| button.width(ui)).sum();
    // The padding gives way before the labels do.
    let trim = ((natural + gaps - rect.width()) / buttons.len() as f32).clamp(0.0, PADDING);
    let trimmed = natural - trim * buttons.len() as f32;
    let squeeze = ((rect.width() - gaps) / trimmed).min(1.0);
    let mut x = align
        .align_size_within_range(trimmed * squeeze + gaps, rect.x_range())
        .min;
    let mut pressed = None;
    for (button, value) in buttons {
        let width = (button.width(ui) - trim) * squeeze;
        if button
            .at(ui, Rect::from_x_y_ranges(x..=x + width, rect.y_range()))
            .pressed()
        {
            pressed = Some(value);
        }
        x += width + gap(ui);
    }
    pressed
}

/// Lays buttons from left to right, on as many lines as they need.
pub fn wrapped<T>(ui: &mut Ui, buttons: Vec<(Button, T)>) -> Option<T> {
    let add = |ui: &mut Ui| {
        buttons.into_iter().fold(None, |pressed, (button, value)| {
            ui.add(button).pressed().then_some(value).or(pressed)
        })
    };
    ui.horizontal_wrapped(add).inner
}
