//! The named styles of text, text that fits its place, and text for screen readers alone.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Galley, Label, Rect, Response, RichText, Sense, Ui, Vec2,
    WidgetInfo,
};

use super::{bidi, show_focus};
use crate::ui::theme::{
    self, BODY, CORNER, DISPLAY, FIGURE, LEAD, MINOR, SMALL, TINY, TITLE, palette,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// The headline of a summary.
    Display,
    Figure,
    Title,
    Heading,
    Lead,
    Strong,
    Body,
    Muted,
    Small,
    Warning,
}

impl Style {
    pub fn of(self, words: impl Into<String>) -> Text {
        let font = match self {
            Self::Display => theme::bold(DISPLAY),
            Self::Figure => theme::bold(FIGURE),
            Self::Title => theme::bold(TITLE),
            Self::Heading => theme::bold(LEAD),
            Self::Lead => theme::regular(LEAD),
            Self::Strong | Self::Warning => theme::bold(BODY),
            Self::Body => theme::regular(BODY),
            Self::Muted => theme::regular(MINOR),
            Self::Small => theme::regular(SMALL),
        };
        Text {
            words: words.into(),
            style: self,
            font,
            align: Align2::LEFT_CENTER,
            ink: None,
        }
    }
}

pub struct Text {
    pub words: String,
    style: Style,
    font: FontId,
    align: Align2,
    ink: Option<Color32>,
}

impl Text {
    pub fn align(self, align: Align2) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.align(Align2::CENTER_CENTER)
    }

    pub fn right(self) -> Self {
        self.align(Align2::RIGHT_CENTER)
    }

    pub fn ink(self, ink: Color32) -> Self {
        Self {
            ink: Some(ink),
            ..self
        }
    }

    /// For the stage, whose text grows with the window.
    pub fn sized(mut self, size: f32) -> Self {
        self.font.size = size;
        self
    }

    fn colour(&self, ui: &Ui) -> Color32 {
        let colours = palette(ui);
        self.ink.unwrap_or(match self.style {
            Style::Display => colours.accent,
            Style::Muted | Style::Small => colours.muted,
            Style::Warning => colours.warning,
            _ => colours.text,
        })
    }

    fn wrapped(&self, ui: &Ui, width: f32) -> Vec2 {
        let seen = bidi::visual(ui, &self.words, &self.font, width).unwrap_or(self.words.clone());
        ui.painter()
            .layout(seen, self.font.clone(), Color32::PLACEHOLDER, width)
            .size()
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        self.wrapped(ui, f32::INFINITY).x
    }

    /// When it wraps at `width`.
    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.wrapped(ui, width).y
    }

    /// Paints it inside `rect`, for a widget that describes itself, and gives the space that it took.
    pub fn paint(&self, ui: &Ui, rect: Rect) -> Rect {
        let galley = fitted(
            ui,
            &self.words,
            self.font.clone(),
            rect.size(),
            self.align.x(),
        );
        let taken = self.align.align_size_within_rect(galley.size(), rect);
        ui.painter().galley(
            taken.min - galley.rect.min.to_vec2(),
            galley,
            self.colour(ui),
        );
        taken
    }

    /// Paints it on one line that climbs to the right from `foot`, for the head of a narrow column.
    pub fn slanted(&self, ui: &Ui, foot: egui::Pos2, length: f32) {
        let line = ui.fonts_mut(|fonts| fonts.row_height(&self.font));
        let galley = fitted(
            ui,
            &self.words,
            self.font.clone(),
            Vec2::new(length, line),
            Align::Min,
        );
        let corner =
            foot - Vec2::angled(std::f32::consts::FRAC_PI_2 - Self::SLANT) * galley.size().y * 0.7;
        ui.painter().add(
            egui::epaint::TextShape::new(corner, galley, self.colour(ui)).with_angle(-Self::SLANT),
        );
    }

    /// In radians.
    pub const SLANT: f32 = 0.9;

    /// Paints as much of it as fits on one line of `rect`, at its own size.
    pub fn on_one_line(&self, ui: &Ui, rect: Rect) {
        let seen =
            bidi::visual(ui, &self.words, &self.font, f32::INFINITY).unwrap_or(self.words.clone());
        let mut job = LayoutJob::simple_singleline(seen, self.font.clone(), self.colour(ui));
        job.wrap = TextWrapping::truncate_at_width(rect.width());
        let galley = ui.painter().layout_job(job);
        let place = self.align.align_size_within_rect(galley.size(), rect);
        ui.painter().galley(place.min, galley, self.colour(ui));
    }

    /// Paints it inside `rect`, and lets a screen reader find it.
    pub fn put(&self, ui: &mut Ui, rect: Rect) -> Response {
        describe(ui, self.paint(ui, rect), &self.words)
    }

    /// Has egui lay it out, on as many lines as it needs.
    pub fn show(self, ui: &mut Ui) -> Response {
        let width = ui.max_rect().width();
        if self.align == Align2::LEFT_CENTER
            && bidi::visual(ui, &self.words, &self.font, width).is_none()
        {
            let colour = self.colour(ui);
            return ui
                .add(Label::new(RichText::new(self.words).font(self.font).color(colour)).wrap());
        }
        let mut size = self.wrapped(ui, width) + Vec2::splat(1.0);
        if self.align.x() != Align::Min {
            size.x = width;
        }
        let (_, rect) = ui.allocate_space(size);
        self.put(ui, rect)
    }

    /// The same as a [`stop`] of the Tab key.
    pub fn show_as_stop(self, ui: &mut Ui) -> Response {
        let label = self.show(ui);
        stop(ui, &label)
    }
}

/// Wraps between words and shrinks until the text fits. What still does not is cut short with "…".
fn fitted(ui: &Ui, text: &str, mut font: FontId, room: Vec2, align: Align) -> Arc<Galley> {
    let smallest = (font.size * 0.55).max(TINY).min(font.size);
    loop {
        let line = ui.fonts_mut(|fonts| fonts.row_height(&font));
        let last_try = font.size <= smallest;
        let seen = bidi::visual(ui, text, &font, room.x).unwrap_or_else(|| text.into());
        let mut job = LayoutJob::simple(seen, font.clone(), Color32::PLACEHOLDER, room.x);
        let max_rows = ((room.y / line + 0.15) as usize).max(1);
        job.wrap = TextWrapping {
            max_width: room.x + 0.5,
            max_rows,
            break_anywhere: last_try && max_rows == 1,
            ..job.wrap
        };
        job.halign = if align == Align::Min && bidi::starts_right(text) {
            Align::Max
        } else {
            align
        };
        let galley = ui.painter().layout_job(job);
        let splits_a_word = galley.rows.len() > text.split([' ', '\n', '-', '/']).count();
        if last_try || !(galley.elided || splits_a_word) {
            return galley;
        }
        font.size = (font.size * 0.92).floor().max(smallest);
    }
}

/// Says in words what is painted in `rect`.
pub fn describe(ui: &mut Ui, rect: Rect, text: &str) -> Response {
    let response = ui.interact(rect, ui.next_auto_id(), Sense::hover());
    ui.skip_ahead_auto_ids(1);
    if !text.is_empty() {
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    }
    response
}

/// The same for something worth a stop of the Tab key, such as the board or a chart.
pub fn describe_stop(
    ui: &Ui,
    rect: Rect,
    id: impl egui::AsIdSalt,
    text: impl Fn() -> String,
) -> Response {
    let response = ui.interact(
        rect,
        ui.scope_id().with(id),
        Sense::focusable_noninteractive(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
    show_focus(ui, &response, CORNER);
    response
}

/// Makes a label a stop of the Tab key, so that a screen reader gets to it.
pub fn stop(ui: &Ui, label: &Response) -> Response {
    // egui takes the focus from a plain label at every frame, so a twin stands in for it.
    let words = ui.accesskit_node_builder(label.id, |node| {
        node.set_hidden();
        node.value().map(str::to_owned)
    });
    describe_stop(
        ui,
        label.rect.expand2(egui::vec2(4.0, 0.0)),
        label.id,
        || words.clone().flatten().unwrap_or_default(),
    )
}

/// Has a screen reader say a label when it appears or changes.
pub fn announce(label: &Response) {
    let words = label
        .ctx
        .accesskit_node_builder(label.id, |node| node.value().map(str::to_owned));
    if let Some(words) = words.flatten() {
        say(&label.ctx, words);
    }
}

/// The same for words that are not on the screen.
pub fn say(ctx: &egui::Context, words: String) {
    ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Vec<String>>(egui::Id::unique("announced"))
            .push(words)
    });
}

/// All that was announced in this frame.
pub fn take_announced(ctx: &egui::Context) -> Vec<String> {
    ctx.data_mut(|data| data.remove_temp(egui::Id::unique("announced")))
        .unwrap_or_default()
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    Style::Heading.of(text).show(ui)
}

pub fn body(ui: &mut Ui, text: impl Into<String>) -> Response {
    Style::Body.of(text).show(ui)
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    Style::Muted.of(text).show(ui)
}

pub fn warning(ui: &mut Ui, text: impl Into<String>) {
    announce(&Style::Warning.of(text).show(ui));
}
