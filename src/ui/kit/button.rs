//! Buttons, alone or on as many lines as they need.

use std::panic::Location;

use egui::accesskit::Role;
use egui::{Color32, CursorIcon, Id, Rect, Response, Sense, Ui, Widget, WidgetInfo, vec2};

pub use super::icon::Icon;
use super::{Pressed, plate, show_focus, steady_id, touched};
use super::{Style, Text};
use crate::ui::theme::{CONTROL, PADDING, palette};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    Primary,
    Danger,
    /// Only its text, like a link.
    Quiet,
    /// The same in the colour of text, for an icon.
    Bare,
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

/// One that shows only its icon, and has its name as a tip.
#[track_caller]
pub fn sign(icon: Icon, name: String) -> Button {
    button("").icon(icon).name(name.clone()).tip(name)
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

    pub fn bare(self) -> Self {
        Self {
            kind: Kind::Bare,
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

    /// Names it "Edit: Week 9", where several things each have such a button.
    pub fn about(self, thing: &str) -> Self {
        let label = self.name.as_ref().unwrap_or(&self.label);
        let name = t!("labelled", label = label, value = thing);
        self.name(name)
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
        if self.label.is_empty() {
            return CONTROL;
        }
        let padding = match self.kind {
            Kind::Quiet | Kind::Bare => PADDING,
            Kind::Plain => 2.25 * PADDING,
            Kind::Primary | Kind::Danger => 3.0 * PADDING,
        };
        self.text().width(ui) + padding + if self.icon.is_some() { ICON } else { 0.0 }
    }

    fn face(&self, ui: &Ui, mut room: Rect, ink: Color32) {
        if let Some(icon) = self.icon {
            let side = (room.height() * 0.55).max(ICON).min(room.width());
            let words = if self.label.is_empty() {
                0.0
            } else {
                self.text().width(ui) + 10.0
            };
            room = Rect::from_center_size(
                room.center(),
                vec2((side + words).min(room.width()), room.height()),
            );
            // One that says where the button leads comes after its label.
            let place;
            if matches!(icon, Icon::Down | Icon::Arrow) {
                (room, place) = room.split_left_right_at_x(room.right() - side);
            } else {
                (place, room) = room.split_left_right_at_x(room.left() + side);
            }
            icon.paint(ui, place, ink);
        }
        if !self.label.is_empty() {
            self.text().ink(ink).paint(ui, room);
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response) {
        let colours = palette(ui);
        let (mut fill, edge, ink) = match self.kind {
            _ if !self.enabled => (colours.spent, Color32::TRANSPARENT, colours.muted),
            Kind::Plain => (colours.surface, colours.line, colours.text),
            Kind::Primary => (colours.accent, Color32::TRANSPARENT, colours.on_accent),
            Kind::Danger => (colours.warning, Color32::TRANSPARENT, colours.on_accent),
            Kind::Quiet => (Color32::TRANSPARENT, Color32::TRANSPARENT, colours.accent),
            Kind::Bare => (Color32::TRANSPARENT, Color32::TRANSPARENT, colours.text),
        };
        if self.enabled {
            fill = touched(ui, response, fill);
        }
        let corner = (rect.height() / 2.0).min(28.0);
        plate(ui, rect, corner, fill, (1.5, edge));
        self.face(ui, rect.shrink2(vec2(6.0, 1.0)), ink);
        show_focus(ui, response, corner);
    }

    pub fn at(self, ui: &Ui, rect: Rect) -> Response {
        let name = self.name.as_ref().unwrap_or(&self.label);
        // A button that is disabled by being pressed keeps the focus.
        let sense = if self.enabled {
            Sense::click()
        } else {
            Sense::focusable_noninteractive()
        };
        let id = self.id.unwrap_or_else(|| steady_id(ui, self.made_at));
        let mut response = ui.interact(rect, id, sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled, name));
        // AT-SPI clients remember whether a node has actions, so a disabled button keeps its own.
        ui.accesskit_node_builder(id, |node| node.add_action(egui::accesskit::Action::Click));
        self.paint(ui, rect, &response);
        if self.enabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        let Some(tip) = &self.tip else {
            return response;
        };
        // A tip that starts with the name would have it said twice.
        if let Some(rest) = tip.strip_prefix(name.as_str()) {
            ui.accesskit_node_builder(id, |node| node.set_description(rest.trim()));
        }
        response.on_hover_text(tip)
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let (_, rect) = ui.allocate_space(vec2(self.width(ui).min(ui.max_rect().width()), CONTROL));
        self.at(ui, rect)
    }
}

/// Lays buttons from left to right, on as many lines as they need.
pub fn wrapped<T>(ui: &mut Ui, buttons: Vec<(Button, T)>) -> Option<T> {
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        for (button, value) in buttons {
            if ui.add(button).pressed() {
                pressed = Some(value);
            }
        }
    });
    pressed
}
